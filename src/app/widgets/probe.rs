//! Where the widgets are, so that tests can press them as a person would.

use std::fmt::Display;

use bevy_egui::egui::scroll_area::ScrollAreaOutput;
use bevy_egui::egui::{Id, Rect, Response, Ui};

use crate::locale::Message;
#[cfg(target_arch = "wasm32")]
use bevy::prelude::*;

#[derive(Clone)]
#[cfg_attr(not(test), allow(dead_code, reason = "only tests and the page read them"))]
pub struct Widget {
    /// What tests know it by: the key of its label, or the label itself if that is a name or a number.
    pub name: String,
    pub label: Message,
    pub id: Id,
    pub rect: Rect,
}

/// The widgets of the last frame that can be pressed.
#[derive(Clone, Default)]
pub struct Widgets(pub Vec<Widget>);

/// The parts of the last frame that have more than they show, and so scroll.
#[derive(Clone, Default)]
pub struct Scrolling(pub Vec<Rect>);

pub(super) fn note_scrolling<R>(ui: &Ui, area: &ScrollAreaOutput<R>) {
    if cfg!(test) && area.content_size.y > area.inner_rect.height() + 1.0 {
        ui.data_mut(|data| data.get_temp_mut_or_default::<Scrolling>(Id::NULL).0.push(area.inner_rect));
    }
}

/// Whatever else a game lets the page's tests see, by its name there.
#[cfg(target_arch = "wasm32")]
#[derive(Resource, Default)]
pub struct Details(pub Vec<(&'static str, Detail)>);

#[cfg(target_arch = "wasm32")]
type Detail = fn(&World) -> Option<serde_json::Value>;

pub(super) fn note(response: &Response, name: Option<&dyn Display>, label: impl FnOnce() -> Message) {
    if is_watched() && response.enabled() {
        let label = label();
        let name =
            name.map_or_else(|| label.key().map_or_else(|| label.to_string(), str::to_owned), ToString::to_string);
        let widget = Widget { name, label, id: response.id, rect: response.rect };
        response.ctx.data_mut(|data| data.get_temp_mut_or_default::<Widgets>(Id::NULL).0.push(widget));
    }
}

#[cfg(target_arch = "wasm32")]
use crate::app::platform::page::is_probed as is_watched;

#[cfg(not(target_arch = "wasm32"))]
fn is_watched() -> bool {
    cfg!(test)
}

#[cfg(target_arch = "wasm32")]
pub fn take(world: &mut World) -> Widgets {
    let take = |mut context: Mut<bevy_egui::EguiContext>| context.get_mut().data_mut(|data| data.remove_temp(Id::NULL));
    world.query::<&mut bevy_egui::EguiContext>().iter_mut(world).find_map(take).unwrap_or_default()
}
