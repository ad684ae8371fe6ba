//! Random keys, clicks, drags, pastes and sizes, across every screen.

use std::collections::HashSet;

use bevy::prelude::KeyCode::*;

use super::library::RECORDS;
use super::*;
use crate::app::base::{Luck, Viewport, go_to};
use crate::coach::puzzle::{Name, Source};
use crate::dice::Dice;
use crate::game::Linked;
use crate::games::{AnyRecord, with_game};
use crate::launch::{GameKind, Opening};

/// Those of one round of all the screens.
const VISITS: usize = 26;
const SCREENS: usize = 22;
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
        let (game, other) = (GameKind::ALL[dice.below(4)], dice.below(4));
        let record = AnyRecord::from_bytes(RECORDS[other].as_bytes()).unwrap();
        let opening = match number % VISITS {
            0..4 => {
                let game = GameKind::ALL[number % VISITS];
                asking(game, dice.pick(with_game!(game, G => G::MODES)).unwrap(), "")
            }
            4..8 => asking(GameKind::ALL[number % VISITS - 4], Mode::Lab, ""),
            8 => asking(GameKind::AutoChess, Mode::Planner, ""),
            9 => Opening::Replay(record),
            10 => Opening::Review(record),
            11 => Opening::Puzzle(Source::Named(Name::new(game, 1 + dice.below(3) as u8, dice.seed()).unwrap())),
            12..16 => return go_to(self.app.world_mut(), Screen::Path(GameKind::ALL[number % VISITS - 12])),
            16..18 => asking(GameKind::ALL[number % VISITS - 16], Mode::Practice, "seed=400"),
            18..22 => asking(GameKind::ALL[number % VISITS - 18], Mode::Workshop, ""),
            22 => return crate::app::screens::room::open(self.app.world_mut()),
            other => {
                return go_to(self.app.world_mut(), [Screen::Home, Screen::Library, Screen::Puzzles][other % 3]);
            }
        };
        self.open(opening);
    }

    fn fidget(&mut self, buttons: &[Pos2], dice: &mut Dice) {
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
            450..650 => pointer = click(dice.pick(buttons).unwrap_or(anywhere)),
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
                _ = world.write_message(OpenText {
                    name: "it".to_message(),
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

/// Gives the screen and where its widgets are after each frame, and the screens that were visited.
fn run(seed: u64, inputs: usize) -> (Vec<(Screen, Vec<Pos2>)>, HashSet<Screen>) {
    let (mut player, dice) =
        (Player::hosted(Launch::default(), tempfile::tempdir().unwrap(), Hosting::Lockstep), &mut Dice::new(seed));
    // A real connection would make one run differ from the next.
    player.app.world_mut().resource_mut::<Network>().dial = |_| Box::new(Unplugged);
    player.app.insert_resource(Luck(Dice::new(dice.seed())));
    let (mut seen, mut frames) = (HashSet::new(), vec![(Screen::Home, Vec::new())]);
    for input in 0..inputs {
        if input % INPUTS_A_VISIT == 0 {
            player.visit(input / INPUTS_A_VISIT, dice);
            player.wait(2);
            seen.insert(player.screen());
        }
        player.fidget(&frames[frames.len() - 1].1, dice);
        if dice.passes(40) {
            player.app.insert_resource(TimeUpdateStrategy::FixedTimesteps([1, 1, 1, 8][dice.below(4)]));
            player.wait(1);
            frames.push((player.screen(), player.widgets().iter().map(|widget| widget.rect.center()).collect()));
        }
    }
    (frames, seen)
}

/// `GLASSBOX_INPUTS` and `GLASSBOX_SEED` make a longer run, or another.
#[test]
fn random_inputs_across_all_screens_cause_no_panic() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (_, seen) = run(number("GLASSBOX_SEED", 1) as u64, number("GLASSBOX_INPUTS", 20_000));
    assert_eq!(seen.len(), SCREENS, "{seen:?}");
}

#[test]
fn a_run_of_random_inputs_is_the_same_for_the_same_seed() {
    let [first, second] = [(); 2].map(|()| run(2, VISITS * INPUTS_A_VISIT).0);
    assert_eq!(first.iter().zip(&second).enumerate().find(|(_, (one, other))| one != other), None);
}
