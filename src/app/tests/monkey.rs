//! Random keys, clicks, drags, pastes and sizes, across every screen.

use std::collections::HashSet;

use bevy::prelude::KeyCode::*;

use super::library::RECORDS;
use super::*;
use crate::app::open::Open;
use crate::app::viewport::Viewport;
use crate::app::{coach, go_to, launch};
use crate::coach::puzzle::{Name, Source};
use crate::dice::Dice;
use crate::launch::{GameKind, Mode, Opening, Wish};
use crate::record::AnyRecord;

const SCREENS: usize = 14;
/// Left alone, it would spend its time on the screens that are hardest to leave.
const INPUTS_A_VISIT: usize = 200;
#[rustfmt::skip]
const KEYS: [(KeyCode, &str); 25] = [
    (ArrowLeft, ""), (ArrowRight, ""), (ArrowUp, ""), (ArrowDown, ""), (ArrowDown, ""), (Enter, ""), (Enter, ""), (Space, " "), (Tab, ""),
    (Backspace, ""), (ControlLeft, ""), (Minus, "-"), (Equal, "="), (KeyZ, "z"), (KeyX, "x"), (KeyN, "n"), (KeyN, "n"), (KeyD, "d"),
    (KeyF, "f"), (KeyW, "w"), (KeyE, "e"), (KeyY, "y"), (Digit1, "1"), (Digit4, "4"), (Slash, "/"),
];
const PASTED: [&str; 7] = [
    "RRG...\nqueue: RB",
    "RRY....B\nqueue: RB",
    "###\n.#.\n###",
    "Maw*2, Hex",
    "#v=1&game=tower&puzzle=2-2",
    "#v=9",
    "{\"units\": 3",
];

impl Player {
    fn visit(&mut self, number: usize, dice: &mut Dice) {
        fn wish<P>(modes: &[Mode], dice: &mut Dice) -> Wish<P> {
            Wish { seed: Some(2 + dice.below(999) as u64), ..Wish::new(modes[dice.below(modes.len())]) }
        }
        let modes = [Mode::Solo, Mode::Versus, Mode::Local, Mode::Watch];
        let (world, game) = (self.app.world_mut(), dice.below(4));
        let record = Box::new(AnyRecord::from_bytes(RECORDS[game].as_bytes()).unwrap());
        let opening = match number % 18 {
            0 => Opening::Pairs(wish(&modes, dice)),
            1 => Opening::Capsules(wish(&modes, dice), default()),
            2 => Opening::AutoChess(wish(&modes, dice)),
            3 => Opening::Tower(wish(&[Mode::Versus, Mode::HandsOn, Mode::Watch], dice)),
            4 => Opening::Pairs(wish(&[Mode::Lab], dice)),
            5 => Opening::Capsules(wish(&[Mode::Lab], dice), default()),
            6 => Opening::AutoChess(wish(&[Mode::Lab], dice)),
            7 => Opening::Tower(wish(&[Mode::Lab], dice)),
            8 => Opening::Planner(None),
            9 => Opening::Replay(record),
            10 => return coach::review(world, *record),
            11 => Opening::Puzzle(Source::Named(
                Name::new(GameKind::ALL[game], 1 + dice.below(3) as u8, dice.seed()).unwrap(),
            )),
            other => return go_to(world, [Screen::Home, Screen::Library, Screen::Puzzles, Screen::Lessons][other % 4]),
        };
        launch(world, opening);
    }

    fn fidget(&mut self, buttons: &[(String, Id, Pos2)], dice: &mut Dice) {
        let size = self.get::<Viewport>().window.size();
        let anywhere = Pos2::new(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
        let state = if dice.passes(45) { ButtonState::Pressed } else { ButtonState::Released };
        let button = if dice.passes(85) { egui::PointerButton::Primary } else { egui::PointerButton::Secondary };
        let press = |pos, pressed| egui::Event::PointerButton { pos, button, pressed, modifiers: default() };
        let click = |pos| vec![egui::Event::PointerMoved(pos), press(pos, true), press(pos, false)];
        let (world, (key_code, text)) = (self.app.world_mut(), KEYS[dice.below(KEYS.len())]);
        let key = |state| {
            let logical_key =
                if text.is_empty() { Key::Unidentified(NativeKey::Unidentified) } else { Key::Character(text.into()) };
            KeyboardInput {
                key_code,
                logical_key,
                state,
                text: (!text.is_empty()).then(|| text.into()),
                repeat: false,
                window: Entity::PLACEHOLDER,
            }
        };
        let mut pointer = Vec::new();
        match dice.below(1000) {
            ..350 => _ = world.write_message_batch([ButtonState::Pressed, ButtonState::Released].map(key)),
            350..450 => _ = world.write_message(key(state)),
            450..650 => pointer = click(dice.pick(buttons).map_or(anywhere, |(.., centre)| centre)),
            650..760 => pointer = click(anywhere),
            760..840 => pointer = vec![egui::Event::PointerMoved(anywhere)],
            840..890 => pointer = vec![press(anywhere, state.is_pressed())],
            890..945 => {
                let button = GamepadButton::all()[dice.below(GamepadButton::all().len())];
                world.write_message(GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, button, state));
            }
            945..985 => {
                use bevy::input::touch::TouchPhase::*;
                let (phase, position) =
                    ([Started, Moved, Ended, Canceled][dice.below(4)], Vec2::new(anywhere.x, anywhere.y));
                world.write_message(TouchInput {
                    phase,
                    position,
                    window: Entity::PLACEHOLDER,
                    force: None,
                    id: dice.below(2) as u64,
                });
            }
            985..996 => self.flick(Escape),
            996..999 => {
                _ = world.write_message(Open {
                    name: "it".into(),
                    text: dice.pick(&[&PASTED[..], &RECORDS].concat()).unwrap().into(),
                })
            }
            _ => {
                let (width, height) = [(1280.0, 720.0), (1280.0, 720.0), (390.0, 844.0), (320.0, 320.0)][dice.below(4)];
                world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(width, height);
            }
        }
        self.app.world_mut().resource_mut::<Pointer>().0.extend(pointer);
    }
}

/// `GLASSBOX_INPUTS` and `GLASSBOX_SEED` make a longer run, or another.
#[test]
fn random_inputs_across_all_screens_cause_no_panic() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (inputs, dice) = (number("GLASSBOX_INPUTS", 20_000), &mut Dice::new(number("GLASSBOX_SEED", 1) as u64));
    // With threads, answers arrive at any time, as they do for a person.
    let mut player = Player::hosted(Launch::default(), tempfile::tempdir().unwrap(), Hosting::Threads);
    let (mut seen, mut buttons) = (HashSet::new(), Vec::new());
    for input in 0..inputs {
        if input % INPUTS_A_VISIT == 0 {
            player.visit(input / INPUTS_A_VISIT, dice);
            player.wait(2);
            seen.insert(player.screen());
        }
        player.fidget(&buttons, dice);
        if dice.passes(40) {
            player.app.insert_resource(TimeUpdateStrategy::FixedTimesteps([1, 1, 1, 8][dice.below(4)]));
            player.wait(1);
            buttons = player.buttons();
        }
    }
    assert_eq!(seen.len(), SCREENS, "{seen:?}");
}
