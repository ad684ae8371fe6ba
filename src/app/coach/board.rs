//! The position on the desk, the marks on it, and the move that a person is choosing.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use super::Activity;
use crate::app::audio::Sound;
use crate::app::falling::lab::Cascade;
use crate::app::falling::{Effects, lab};
use crate::app::input::{Action, KeyNames, Order, Seating};
use crate::app::menu::Dialogs;
use crate::app::widgets::{Button, Hint, paragraph, row};
use crate::app::{Frame, capsules, pairs, theme, tower};
use crate::coach::{Play, Position};
use crate::launch::GameKind;

/// A move that is shown on the board.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub play: Play,
    pub colour: Color32,
    pub title: &'static str,
}

/// What a move of a falling game sets off. It stays on the board when it has come to rest.
pub enum Motion {
    Pairs(pairs::Run),
    Capsules(Box<capsules::Run>),
}

#[derive(Resource, Default)]
pub struct Board {
    pub position: Option<Position>,
    pub marks: Vec<Mark>,
    /// The moves that a person may make now, with their names.
    pub options: Vec<(Play, String)>,
    pub cursor: usize,
    pub motion: Option<Motion>,
    /// The move that was made, until the activity takes it.
    pub(super) chosen: Option<Play>,
    /// A move that is about to be set in motion.
    dropped: Option<Play>,
    /// Whether the arrows move through the panel's buttons.
    pub(super) is_in_panel: bool,
}

impl Board {
    pub(super) fn show(&mut self, position: Position, marks: Vec<Mark>) {
        *self = Self { position: Some(position), marks, is_in_panel: self.is_in_panel, ..default() };
    }

    /// Shows a position, and waits for a move in it.
    pub(super) fn offer(&mut self, position: Position, marks: Vec<Mark>) {
        let (options, first) =
            (position.options(), if position.game() == GameKind::Pairs { 2 } else { 3 * LANE_WIDTH });
        *self = Self { position: Some(position), marks, options, ..default() };
        let poses = (0..self.options.len()).map(|option| self.place(option).1);
        self.move_to(poses.min().unwrap_or(0), first);
    }

    pub(super) fn select(&mut self, play: &Play) {
        self.cursor = self.options.iter().position(|(option, _)| option == play).unwrap_or(self.cursor);
    }

    pub fn selected(&self) -> Option<&Play> {
        self.options.get(self.cursor).map(|(play, _)| play)
    }

    /// Makes a move, if one is awaited.
    pub fn choose(&mut self, play: Play) {
        if !std::mem::take(&mut self.options).is_empty() {
            (self.chosen, self.dropped) = (Some(play.clone()), Some(play));
        }
    }

    pub(super) fn choose_selected(&mut self) {
        self.selected().cloned().into_iter().for_each(|play| self.choose(play));
    }

    pub fn is_moving(&self) -> bool {
        match &self.motion {
            Some(Motion::Pairs(run)) => run.is_moving(),
            Some(Motion::Capsules(run)) => run.is_moving(),
            None => self.dropped.is_some(),
        }
    }

    /// An option's lane, which left and right go through, and its pose, which turning or going up changes.
    pub(super) fn place(&self, option: usize) -> (i32, usize) {
        match (&self.options[option].0, &self.position) {
            (Play::Pair(placement), _) => (placement.column() as i32, placement.rotation() as usize),
            (Play::Capsule(lock), Some(Position::Capsules(asked))) => {
                let (first, [left, right]) = (lock.halves()[0], asked.setup.queue[0].0);
                let is_reversed = first.2 != if lock.is_flat() { left } else { right };
                (
                    LANE_WIDTH * first.0 as i32 - first.1 as i32,
                    usize::from(!lock.is_flat()) + 2 * usize::from(is_reversed),
                )
            }
            (Play::Pull(pull), _) => (tower::desk::lane(*pull), pull.layer),
            _ => (option as i32, 0),
        }
    }

    fn move_to(&mut self, pose: usize, lane: i32) {
        let posed = (0..self.options.len()).filter(|option| self.place(*option).1 == pose);
        self.cursor = posed.min_by_key(|option| self.place(*option).0.abs_diff(lane)).unwrap_or(0);
    }

    fn shift(&mut self, way: i32) {
        let Some((lane, pose)) = self.selected().map(|_| self.place(self.cursor)) else { return };
        let is_that_way = |option: &usize| self.place(*option).1 == pose && (self.place(*option).0 - lane) * way > 0;
        let nearest =
            (0..self.options.len()).filter(is_that_way).min_by_key(|option| self.place(*option).0.abs_diff(lane));
        self.cursor = nearest.unwrap_or(self.cursor);
    }

    /// To the next pose that has any move, and round again after the last.
    pub(super) fn turn(&mut self, is_forwards: bool) {
        let Some((lane, pose)) = self.selected().map(|_| self.place(self.cursor)) else { return };
        let steps =
            |other: &usize| if is_forwards { other.wrapping_sub(pose + 1) } else { pose.wrapping_sub(other + 1) };
        let next = (0..self.options.len()).map(|option| self.place(option).1).min_by_key(steps);
        self.move_to(next.unwrap_or(pose), lane);
    }

    fn game(&self) -> Option<GameKind> {
        self.position.as_ref().map(Position::game).filter(|_| !self.options.is_empty())
    }

    /// Whether Enter would press a button.
    pub(super) fn leaves_arrows(&self) -> bool {
        self.is_in_panel || !(self.takes_arrows() || self.is_moving())
    }

    /// Whether the arrows choose a move. In auto chess the moves are buttons.
    fn takes_arrows(&self) -> bool {
        self.game().is_some_and(|game| game != GameKind::AutoChess)
    }

    /// A line on how to choose, and the buttons that do it without keys.
    pub(super) fn controls(&mut self, ui: &mut Ui, keys: &KeyNames) {
        let words = match (&self.position, keys.is_touch()) {
            (Some(Position::Draft(_)), _) => {
                "Choose a unit to add it. Base power is 10 for each gold. The table has your count of each trait, and \
                 the bonus at each count that gives one. Other traits give none."
            }
            (Some(Position::Shop(..)), _) => "Your choices:",
            (Some(Position::Tower(_)), true) => "Tap a block, and again to pull it.",
            (Some(Position::Tower(_)), false) => "Click a block to pull it. It goes on top by itself.",
            (_, true) => "Tap a column, and again to drop there.",
            (_, false) => "Point at a column and click. A right click turns.",
        };
        paragraph(ui, words, 14.0, theme::DIM);
        match self.position {
            Some(Position::Draft(_)) => {}
            Some(Position::Shop(..)) => _ = ui.horizontal_wrapped(|ui| self.option_buttons(ui)),
            Some(Position::Tower(_)) => row(ui, 34.0, |ui| self.cursor_buttons(ui, ["Down", "Up", "Pull"])),
            _ => row(ui, 34.0, |ui| self.cursor_buttons(ui, ["Turn back", "Turn", "Drop"])),
        }
    }

    fn option_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = (6.0, 6.0).into();
        for (play, name) in self.options.clone() {
            if Button::new(&name).height(29.0).default_focus(true).show(ui) {
                self.choose(play);
            }
        }
    }

    fn cursor_buttons(&mut self, ui: &mut Ui, [backwards, forwards, play]: [&str; 3]) {
        ui.spacing_mut().item_spacing.x = 5.0;
        let width = ((ui.available_width() - 35.0) / 5.0).floor();
        let press = |text: &str| {
            Button::new(text).width(if text.len() > 5 { width + 14.0 } else { width }).height(34.0).show(ui)
        };
        match ["Left", "Right", backwards, forwards, play].map(press) {
            [true, ..] => self.shift(-1),
            [_, true, ..] => self.shift(1),
            [_, _, true, ..] => self.turn(false),
            [.., true, _] => self.turn(true),
            [.., true] => self.choose_selected(),
            _ => {}
        }
    }

    pub(super) fn hints(&self, keys: &KeyNames) -> Vec<Hint> {
        let arrows = |names: &[&str], meaning| (names.iter().map(|name| (*name).to_owned()).collect(), meaning);
        let to_panel = keys.of(&[Action::Freeze], "buttons");
        match self.game() {
            Some(GameKind::AutoChess) | None => vec![keys.arrows("choose"), keys.confirm("press")],
            _ if self.is_in_panel => {
                vec![keys.arrows("choose"), keys.confirm("press"), keys.of(&[Action::Freeze], "board")]
            }
            Some(GameKind::Tower) => vec![keys.arrows("choose"), keys.confirm("pull"), to_panel],
            _ => vec![arrows(&["Left", "Right"], "move"), arrows(&["Up"], "turn"), arrows(&["Down"], "drop"), to_panel],
        }
    }
}

/// A column of a bottle has a lane for each row, as a capsule can be tucked under others.
const LANE_WIDTH: i32 = 2 * crate::capsules::HEIGHT as i32;

pub fn plugin(app: &mut App) {
    let at_the_desk = || resource_exists::<Activity>;
    app.init_resource::<Board>()
        .add_systems(FixedUpdate, set_in_motion.run_if(at_the_desk()))
        .add_systems(Update, obey_orders.run_if(at_the_desk()).in_set(Frame::Obey));
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    (mut board, mut seating): (ResMut<Board>, ResMut<Seating>),
    (activity, dialogs): (Res<Activity>, Res<Dialogs>),
    mut sounds: MessageWriter<Sound>,
) {
    for order in orders.read() {
        let (before, is_tower) = (board.cursor, board.game() == Some(GameKind::Tower));
        match *order {
            Order::Do(Action::Freeze) => board.is_in_panel ^= true,
            Order::Point(IVec2 { x: way @ (-1 | 1), .. }) => board.shift(way),
            Order::Point(IVec2::Y) | Order::Do(Action::TurnRight) => board.turn(true),
            Order::Do(Action::TurnLeft) => board.turn(false),
            Order::Point(_) if is_tower => board.turn(false),
            Order::Point(_) | Order::Confirm => board.choose_selected(),
            _ => {}
        }
        sounds.write_batch((board.cursor != before).then_some(Sound::Shift));
    }
    // While a move plays out, a key that is still down must not press a button.
    let wants_arrows = board.takes_arrows() || board.is_moving() || *activity == Activity::Review;
    *seating = Seating { is_pointing: wants_arrows && !board.is_in_panel && dialogs.top().is_none(), ..default() };
}

fn set_in_motion(
    mut board: ResMut<Board>,
    mut in_field: ResMut<Effects<crate::pairs::play::Game>>,
    mut in_bottle: ResMut<Effects<crate::capsules::play::Game>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut field_event, mut bottle_event) = (None, None);
    let dropped = board.dropped.take();
    match (dropped.clone(), dropped.and_then(|_| board.position.clone())) {
        (Some(Play::Pair(placement)), Some(Position::Pairs(asked))) => {
            let placed = pairs::Run::place(&crate::pairs::Setup::new(*asked.field.grid(), asked.queue), placement);
            (board.motion, field_event) = placed.map(|(_, run, kind)| (Motion::Pairs(run), kind)).unzip();
        }
        (Some(Play::Capsule(lock)), Some(Position::Capsules(asked))) => {
            let placed = capsules::Run::place(&asked.setup, lock);
            (board.motion, bottle_event) = placed.map(|(_, run, kind)| (Motion::Capsules(Box::new(run)), kind)).unzip();
        }
        (Some(Play::Pull(_)), _) => _ = sounds.write(Sound::Knock { pitch: 3, force: 2 }),
        _ => match &mut board.motion {
            Some(Motion::Pairs(run)) => field_event = run.tick(u32::MAX),
            Some(Motion::Capsules(run)) => bottle_event = run.tick(u32::MAX),
            None => {}
        },
    }
    sounds.write_batch(
        lab::show_tick(&mut in_field, field_event).into_iter().chain(lab::show_tick(&mut in_bottle, bottle_event)),
    );
}
