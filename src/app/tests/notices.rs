//! Notices keep clear of what can be pressed.

use super::screens::{SIZES, Visit, visit_each};
use super::*;

const SHORT: &str = "Copied the link. It opens by Ctrl+V in Glassbox, on the desktop or the web.";

#[test]
fn a_notice_covers_no_button_on_any_screen() {
    let is_plain = |visit: &Visit| visit.presses.is_empty() && !visit.has_overlay;
    for size in SIZES {
        visit_each(Player::visitor(size, 100, headless), is_plain, |player, visit| {
            player.app.world_mut().resource_mut::<Notices>().tell(SHORT);
            player.wait(4);
            let [notice] = player.get::<Notices>().places()[..] else { panic!("{}", player.notices()) };
            for Widget { name, id, .. } in player.widgets() {
                let button = player.context().read_response(id).unwrap().interact_rect;
                // What is larger is a board.
                let is_clear = button.size().min_elem() >= 130.0 || !button.intersect(notice).is_positive();
                assert!(is_clear, "{name} on {visit} at {size:?}");
            }
        });
    }
}
