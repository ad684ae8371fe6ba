//! Notices keep clear of what can be pressed.

use super::*;
use crate::launch::{Mode, Opening, Wish};

const SHORT: &str = "Copied the link. It opens by Ctrl+V in Glassbox, on the desktop or the web.";

#[test]
fn a_notice_covers_no_button_on_any_screen() {
    let opens: [fn(&mut World); 14] = [
        |world| crate::app::go_to(world, Screen::Library),
        |world| crate::app::go_to(world, Screen::Home),
        |world| crate::app::go_to(world, Screen::Puzzles),
        |world| crate::app::go_to(world, Screen::Lessons),
        |world| crate::app::launch(world, Opening::Planner(None)),
        |world| crate::app::launch(world, Opening::Pairs(Wish::new(Mode::Lab))),
        |world| crate::app::launch(world, Opening::Pairs(Wish::new(Mode::Watch))),
        |world| crate::app::launch(world, Opening::Capsules(Wish::new(Mode::Lab), default())),
        |world| crate::app::launch(world, Opening::Capsules(Wish::new(Mode::Solo), default())),
        |world| crate::app::launch(world, Opening::AutoChess(Wish::new(Mode::Lab))),
        |world| crate::app::launch(world, Opening::AutoChess(Wish::new(Mode::Versus))),
        |world| crate::app::launch(world, Opening::Tower(Wish::new(Mode::Lab))),
        |world| crate::app::launch(world, Opening::Tower(Wish::new(Mode::Solo))),
        |world| world.resource_mut::<Dialogs>().open(Dialog::Pause),
    ];
    for size in [(1280, 720), (844, 390), (390, 844)] {
        let launch = Launch { size: Some(size), ..Launch::default() };
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), SEEN_INTROS).unwrap();
        let mut player = Player::hosted(launch, folder, Hosting::Threads);
        for open in opens {
            open(player.app.world_mut());
            player.wait(6);
            player.app.world_mut().resource_mut::<Notices>().tell(SHORT);
            player.wait(4);
            let [notice] = player.get::<Notices>().places()[..] else { panic!("{}", player.notices()) };
            for (label, id, _) in player.buttons() {
                let button = player.context().read_response(id).unwrap().interact_rect;
                assert!(!button.intersect(notice).is_positive(), "{label} on {:?} at {size:?}", player.screen());
            }
        }
    }
}
