//! Keeps the desktop's window within the largest picture that the graphics card can draw.

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;

use crate::app::base::Notices;
use crate::locale::msg;

pub fn plugin(app: &mut App) {
    app.add_systems(First, shrink_to_limit.run_if(resource_exists::<RenderDevice>));
}

fn shrink_to_limit(mut window: Single<&mut Window>, device: Res<RenderDevice>, mut notices: ResMut<Notices>) {
    let limit = device.limits().max_texture_dimension_2d;
    if window.physical_size().max_element() > limit {
        let size = window.physical_size().min(UVec2::splat(limit));
        window.resolution.set_physical_resolution(size.x, size.y);
        notices.tell(msg!("start-window-shrunk", limit));
    }
}
