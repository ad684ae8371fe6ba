//! A picture of every screen in every language, for a person to look through.

use bevy::camera::RenderTarget;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};

use super::screens::visit_each;
use super::*;
use crate::app::start::off_screen;
use crate::locale::Language;

#[derive(Resource)]
struct IsDrawing(bool);

/// Without a GPU, drawing the frames between the pictures would take an hour.
fn skip_drawing(is_drawing: Res<IsDrawing>, mut cameras: Query<(&mut Camera, Has<Camera2d>)>) {
    for (mut camera, is_flat) in &mut cameras {
        camera.is_active = is_drawing.0 && (is_flat || camera.is_active);
    }
}

#[test]
#[ignore = "it needs a graphics driver, and checks only that it runs"]
fn every_screen_is_saved_as_a_picture() {
    let folder = Path::new(&std::env::var("GLASSBOX_PICTURES").expect("a folder for the pictures")).to_owned();
    let size = if std::env::var_os("GLASSBOX_PHONE").is_some() { (390, 844) } else { (1280, 720) };
    let (mut player, mut number) = (Player::visitor(size, 100, off_screen), 0);
    player.app.insert_resource(IsDrawing(false)).add_systems(Last, skip_drawing);
    visit_each(
        player,
        |_| true,
        |player, _| {
            number += 1;
            player.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(0));
            for language in Language::ALL.into_iter().rev() {
                player.speak(language);
                player.app.insert_resource(IsDrawing(true));
                player.wait(1);
                let (world, path) =
                    (player.app.world_mut(), folder.join(format!("{}-{number:03}.png", language.tag())));
                let target = world.query_filtered::<&RenderTarget, With<Camera2d>>().single(world).unwrap().clone();
                world.spawn(Screenshot(target)).observe(save_to_disk(path.clone()));
                player.wait(1);
                player.app.insert_resource(IsDrawing(false));
                player.wait_until(|_| path.exists());
            }
            player.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        },
    );
}
