//! Fingers on a phone.

use bevy::input::touch::TouchPhase;

use super::*;
use crate::app::base::Viewport;
use crate::app::input::TouchZones;
use crate::app::settings::Settings;
use crate::games::GameKind;
use crate::pairs::{Placement, Rotation};

fn on_a_phone(mode: Mode) -> Player {
    let opening = asking(GameKind::Pairs, mode, "seed=5");
    let mut player = Player::returning(Launch { opening, size: Some((390, 844)), ..Launch::default() });
    player.wait_until(|player| player.board(0).steering().is_some());
    player
}

impl Player {
    /// Places are in pixels.
    fn finger(&mut self, phase: TouchPhase, (x, y): (f32, f32), ticks: u32) {
        let (position, window) = (Vec2::new(x, y), Entity::PLACEHOLDER);
        self.app.world_mut().write_message(TouchInput { phase, position, window, force: None, id: 0 });
        self.wait(ticks);
    }

    fn stroke(&mut self, from: (f32, f32), to: (f32, f32), ticks_held: u32) {
        self.finger(TouchPhase::Started, from, 1);
        self.finger(TouchPhase::Moved, to, ticks_held);
        self.finger(TouchPhase::Ended, to, 8);
    }
}

#[test]
fn a_drag_moves_and_a_tap_turns_towards_its_side() {
    let mut player = on_a_phone(Mode::Versus);
    player.stroke((150.0, 400.0), (210.0, 400.0), 8);
    assert_eq!(Some(player.placement(0)), Placement::new(4, Rotation::Up));
    player.stroke((60.0, 400.0), (63.0, 402.0), 1);
    assert_eq!(Some(player.placement(0)), Placement::new(4, Rotation::Left));
    (0..2).for_each(|_| player.stroke((330.0, 400.0), (330.0, 400.0), 1));
    assert_eq!(Some(player.placement(0)), Placement::new(4, Rotation::Right));
}

#[test]
fn a_flick_drops_one_pair_and_no_more() {
    let mut player = on_a_phone(Mode::Solo);
    player.stroke((200.0, 300.0), (200.0, 420.0), 1);
    player.wait(100);
    assert_eq!(player.board(0).placed(), 1);
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let mut player = on_a_phone(Mode::Solo);
    player.finger(TouchPhase::Started, (330.0, 400.0), 1);
    player.finger(TouchPhase::Canceled, (330.0, 400.0), 8);
    assert_eq!(Some(player.placement(0)), Placement::new(2, Rotation::Up));
}

#[test]
fn a_button_that_is_held_repeats() {
    let mut player = on_a_phone(Mode::Solo);
    player.app.world_mut().resource_mut::<Settings>().touch_buttons = true;
    player.wait(2);
    let right = player.get::<TouchZones>().buttons[2].0.center() * player.get::<Viewport>().pixels_per_point;
    player.stroke(right.into(), right.into(), 20);
    assert_eq!(player.placement(0).column(), 5);
}

#[test]
fn on_a_sideways_phone_the_buttons_for_fingers_cover_no_other() {
    for mode in [Mode::Solo, Mode::Versus] {
        for (opening, overlay) in [asking(GameKind::Pairs, mode, ""), asking(GameKind::Capsules, mode, "")]
            .into_iter()
            .flat_map(|opening| [(opening.clone(), false), (opening, true)])
        {
            let mut player =
                Player::returning(Launch { opening, overlay, size: Some((844, 390)), ..Launch::default() });
            player.app.world_mut().resource_mut::<Settings>().touch_buttons = true;
            player.stroke((200.0, 100.0), (200.0, 100.0), 60);
            let pads = player.get::<TouchZones>().buttons.clone();
            assert_eq!(pads.len(), 5);
            for Widget { name, rect: button, .. } in player.widgets() {
                assert!(pads.iter().all(|(pad, _)| !pad.intersect(button).is_positive()), "{name} in {mode:?}");
            }
        }
    }
}
