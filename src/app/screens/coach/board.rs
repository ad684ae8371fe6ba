//! The position on the coach's board, the marks on it, and the move that a person is choosing.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Sense, Ui, WidgetType};

use super::frame::colour;
use super::{Activity, CoachThinkers, LISTING};
use crate::app::art::Canvas;
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Large, regular};
use crate::app::base::{Atmosphere, Dialogs, Frame, Hint, Layer, Viewport};
use crate::app::input::{KeyNames, Order, Seating};
use crate::app::registry::{Chooser, Cursor, Picking, Registered};
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, announce, describe_as, paragraph, row, share, spoken_button, write_in};
use crate::coach::Verdict;
use crate::coach::search::{Question, Report};
use crate::game::{Marks, Part};
use crate::games::{AnyMove, AnyPosition, GameKind, Listed};
use crate::insight::Candidate;
use crate::locale::{Message, msg};

/// A move that is shown on the board.
#[derive(Clone, PartialEq)]
pub struct Mark<Move = AnyMove> {
    pub play: Move,
    pub colour: Color32,
    pub title: Message,
    /// The moves after it that show its consequence.
    pub line: Vec<Move>,
    pub marks: Marks,
}

impl<Move> Mark<Move> {
    pub fn new(play: Move, colour: Color32, title: Message) -> Self {
        Self { play, colour, title, line: Vec::new(), marks: Marks::default() }
    }
}

impl Mark {
    /// The move of a verdict, and then the better one, each with what there is to point out.
    pub(super) fn of_verdict(verdict: &Verdict, title: Message) -> Vec<Self> {
        let sides = [
            Some((&verdict.played, colour(verdict), title)),
            verdict.better.as_ref().map(|better| (better, theme::ACCENT, msg!("common-better"))),
        ];
        let mark = |((each, colour, title), marks): ((&Candidate<AnyMove>, _, _), &Marks)| Self {
            line: each.line.clone(),
            marks: marks.clone(),
            ..Self::new(each.action.clone(), colour, title)
        };
        sides.into_iter().flatten().zip(&verdict.marks).map(mark).collect()
    }
}

#[derive(Resource)]
pub struct Board {
    pub position: Option<AnyPosition>,
    pub marks: Vec<Mark>,
    /// The form that is to be built, and a position to compare with, under its title.
    pub outline: Vec<Part>,
    pub beside: Option<(AnyPosition, Message)>,
    /// The moves that a person may make now, with their names.
    pub options: Vec<(AnyMove, Message)>,
    pub cursor: usize,
    /// A move that has just been made, for its game to take and set in motion.
    pub dropped: Option<AnyMove>,
    /// Whether the game shows what that move set off, in place of the position. It stays when it has come to rest.
    pub has_motion: bool,
    pub is_in_motion: bool,
    /// Whether its game can play the marked moves out, and the ticks that it has been doing so.
    pub can_perform: bool,
    pub performed: Option<u32>,
    /// The move that was made, until the activity takes it.
    pub(super) chosen: Option<AnyMove>,
    /// Whether the arrows move through the panel's buttons.
    pub(super) is_in_panel: bool,
    /// `Some` while a thinker is to list the moves, with whether it has been asked.
    listing: Option<bool>,
    chooser: Chooser,
    game: Registered,
}

impl Board {
    pub(super) fn new(game: Registered) -> Self {
        Self {
            position: None,
            marks: Vec::new(),
            outline: Vec::new(),
            beside: None,
            options: Vec::new(),
            cursor: 0,
            dropped: None,
            has_motion: false,
            is_in_motion: false,
            can_perform: false,
            performed: None,
            chosen: None,
            is_in_panel: false,
            listing: None,
            chooser: Chooser::default(),
            game,
        }
    }

    pub(super) fn game(&self) -> GameKind {
        self.game.kind
    }

    /// The position, if it is of this game.
    pub fn own_position<G: Listed>(&self) -> Option<&G::Position> {
        G::own_position(self.position.as_ref()?)
    }

    pub fn own_marks<G: Listed>(&self) -> Vec<Mark<G::Move>> {
        let own = |Mark { play, colour, title, line, marks }: &Mark| {
            let (play, line) = (G::own_move(play)?.clone(), line.iter().filter_map(G::own_move).cloned().collect());
            Some(Mark { play, colour: *colour, title: title.clone(), line, marks: marks.clone() })
        };
        self.marks.iter().filter_map(own).collect()
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.game);
    }

    pub(super) fn show(&mut self, position: AnyPosition, marks: Vec<Mark>) {
        *self = Self { position: Some(position), marks, is_in_panel: self.is_in_panel, ..Self::new(self.game) };
    }

    /// Shows a position, and waits for a move in it.
    pub(super) fn offer(&mut self, position: AnyPosition, marks: Vec<Mark>) {
        let known = Some(std::mem::take(&mut self.options))
            .filter(|known| !known.is_empty() && self.position.as_ref() == Some(&position));
        let moves = known.or_else(|| (!position.moves_take_thought()).then(|| position.moves()));
        *self = Self { position: Some(position), marks, listing: Some(false), ..Self::new(self.game) };
        moves.into_iter().for_each(|moves| self.list(moves));
    }

    /// The same, and the arrows stay where they are.
    pub(super) fn offer_again(&mut self, position: AnyPosition, marks: Vec<Mark>) {
        let is_in_panel = self.is_in_panel;
        self.offer(position, marks);
        self.is_in_panel = is_in_panel;
    }

    fn list(&mut self, moves: Vec<(AnyMove, Message)>) {
        self.chooser = self.position.as_ref().map(|position| (self.game.chooser)(position, &moves)).unwrap_or_default();
        (self.options, self.listing) = (moves, None);
        if let Some(cursor) = self.picking_cursor() {
            self.move_to(cursor.places.iter().map(|(_, pose)| *pose).min().unwrap_or(0), cursor.first_lane);
        }
    }

    /// Whether the moves are still being listed.
    pub(super) fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub(super) fn select(&mut self, play: &AnyMove) {
        self.cursor = self.options.iter().position(|(option, _)| option == play).unwrap_or(self.cursor);
    }

    pub fn selected(&self) -> Option<&AnyMove> {
        self.options.get(self.cursor).map(|(play, _)| play)
    }

    /// Makes a move, if one is awaited.
    pub fn choose(&mut self, play: AnyMove) {
        if !std::mem::take(&mut self.options).is_empty() {
            (self.chosen, self.dropped) = (Some(play.clone()), Some(play));
        }
    }

    fn choose_selected(&mut self) {
        self.selected().cloned().into_iter().for_each(|play| self.choose(play));
    }

    pub fn is_moving(&self) -> bool {
        self.is_in_motion || self.dropped.is_some()
    }

    /// The cursor, while the arrows choose a move.
    fn picking_cursor(&self) -> Option<&Cursor> {
        if let (Picking::Cursor(cursor), false) = (&self.chooser.picking, self.options.is_empty()) {
            Some(cursor)
        } else {
            None
        }
    }

    /// Each option with its lane and its pose.
    fn places(&self) -> impl Iterator<Item = (usize, (i32, usize))> {
        self.picking_cursor().into_iter().flat_map(|cursor| cursor.places.iter().copied().enumerate())
    }

    fn place(&self) -> Option<(i32, usize)> {
        self.picking_cursor()?.places.get(self.cursor).copied()
    }

    /// The options in the same pose as the selected one.
    pub fn posed_alike(&self) -> impl Iterator<Item = usize> {
        self.places()
            .filter(|(_, (_, pose))| Some(*pose) == self.place().map(|(_, pose)| pose))
            .map(|(option, _)| option)
    }

    fn move_to(&mut self, pose: usize, lane: i32) {
        let posed = self.places().filter(|(_, place)| place.1 == pose);
        self.cursor = posed.min_by_key(|(_, place)| place.0.abs_diff(lane)).map_or(0, |(option, _)| option);
    }

    fn shift(&mut self, way: i32) {
        let Some((lane, pose)) = self.place() else { return };
        let that_way = self.places().filter(|(_, place)| place.1 == pose && (place.0 - lane) * way > 0);
        self.cursor =
            that_way.min_by_key(|(_, place)| place.0.abs_diff(lane)).map_or(self.cursor, |(option, _)| option);
    }

    /// To the next pose that has any move, and round again after the last.
    fn turn(&mut self, is_forwards: bool) {
        let Some((lane, pose)) = self.place() else { return };
        let steps =
            |other: &usize| if is_forwards { other.wrapping_sub(pose + 1) } else { pose.wrapping_sub(other + 1) };
        let next = self.places().map(|(_, place)| place.1).min_by_key(steps);
        self.move_to(next.unwrap_or(pose), lane);
    }

    /// Whether Enter would press a button.
    pub(super) fn leaves_arrows(&self) -> bool {
        self.is_in_panel || !(self.picking_cursor().is_some() || self.is_moving())
    }

    /// A line on how to choose, and the buttons that do it without keys.
    pub(super) fn controls(&mut self, ui: &mut Ui, keys: &KeyNames) {
        let words = if self.is_listing() {
            &msg!("coach-one-moment")
        } else {
            &self.chooser.words[usize::from(keys.is_touch())]
        };
        paragraph(ui, words, Body, theme::DIM);
        match &self.chooser.picking {
            Picking::Direct => {}
            Picking::Buttons => row(ui, 29.0, |ui| self.option_buttons(ui)),
            Picking::Cursor(cursor) => {
                let verbs = &cursor.verbs;
                let verbs = verbs.clone();
                row(ui, 34.0, |ui| self.cursor_buttons(ui, verbs));
            }
        }
    }

    fn option_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = (6.0, 6.0).into();
        for (play, name) in self.options.clone() {
            if Button::new(name).height(29.0).default_focus(true).show(ui) {
                self.choose(play);
            }
        }
    }

    fn cursor_buttons(&mut self, ui: &mut Ui, [backwards, forwards, play]: [Message; 3]) {
        ui.spacing_mut().item_spacing.x = 5.0;
        let width = share(ui, 5) - 5.0;
        let press = |text| Button::new(text).snug().width(width).height(34.0).show(ui);
        match [msg!("key-left"), msg!("key-right"), backwards, forwards, play].map(press) {
            [true, ..] => self.shift(-1),
            [_, true, ..] => self.shift(1),
            [_, _, true, ..] => self.turn(false),
            [.., true, _] => self.turn(true),
            [.., true] => self.choose_selected(),
            _ => {}
        }
    }

    pub(super) fn hints(&self, keys: &KeyNames) -> Vec<Hint> {
        let in_panel = vec![keys.arrows(msg!("hint-choose")), keys.confirm(msg!("hint-press"))];
        let to_panel = keys.of(&[Action::Freeze], msg!("hint-buttons"));
        let Some(Cursor { drops, verbs, .. }) = self.picking_cursor() else { return in_panel };
        let [_, turn, play] = verbs.clone().map(|verb| verb.form("inline"));
        match (self.is_in_panel, drops) {
            (true, _) => [in_panel, vec![keys.of(&[Action::Freeze], msg!("coach-board"))]].concat(),
            (false, false) => vec![keys.arrows(msg!("hint-choose")), keys.confirm(play), to_panel],
            (false, true) => vec![
                keys.of(&[Action::Left, Action::Right], msg!("hint-move")),
                keys.of(&[Action::TurnLeft, Action::TurnRight], turn),
                keys.of(&[Action::Drop], play),
                to_panel,
            ],
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey_orders.run_if(resource_exists::<Board>).in_set(Frame::Obey))
        .add_systems(Update, list_moves.run_if(resource_exists::<Board>).after(Frame::Arrange).before(Frame::Draw))
        .add_systems(Update, draw_scenery.run_if(resource_exists::<Board>).in_set(Frame::Scenery))
        .add_systems(EguiPrimaryContextPass, show_wait.run_if(resource_exists::<Board>).in_set(Layer::Screen));
}

/// Dimmed, so that marks and figures stand out from it.
fn draw_scenery(board: Res<Board>, (view, air): (Res<Viewport>, Res<Atmosphere>), mut canvas: ResMut<Canvas>) {
    board.game.scenery.draw_shaded(&mut canvas, &view, &air, theme::hex(0x585878));
}

fn list_moves(mut board: ResMut<Board>, mut thinkers: ResMut<CoachThinkers>) {
    if let (Some(false), Some(position)) = (board.listing, board.position.clone()) {
        thinkers.ask(LISTING, Question::Moves(position));
        board.listing = Some(true);
    }
    if let Some(Report::Moves(moves)) = board.listing.and_then(|_| thinkers.answer(LISTING)).map(|answer| answer.report)
    {
        board.list(moves);
    }
}

fn show_wait(mut gui: Gui, board: Res<Board>, activity: Res<Activity>) {
    if board.position.is_none() {
        let room = super::room(&gui.view, *activity);
        write_in(
            &gui.painter(),
            room,
            egui::Align2::CENTER_CENTER,
            msg!("coach-one-moment"),
            regular(Large),
            theme::DIM,
        );
    }
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    (mut board, mut seating): (ResMut<Board>, ResMut<Seating>),
    (activity, dialogs): (Res<Activity>, Res<Dialogs>),
    mut sounds: MessageWriter<Sound>,
) {
    for order in orders.read() {
        let (before, drops) = (board.cursor, board.picking_cursor().is_none_or(|cursor| cursor.drops));
        match *order {
            Order::Do(Action::Freeze) => board.is_in_panel ^= true,
            Order::Point(IVec2 { x: way @ (-1 | 1), .. }) => board.shift(way),
            Order::Point(IVec2::Y) | Order::Do(Action::TurnRight) => board.turn(true),
            Order::Do(Action::TurnLeft) => board.turn(false),
            Order::Point(_) if !drops => board.turn(false),
            Order::Point(_) | Order::Confirm => board.choose_selected(),
            _ => {}
        }
        sounds.write_batch((board.cursor != before).then_some(Sound::Shift));
    }
    // While a move plays out, a key that is still down must not press a button.
    let wants_arrows = board.picking_cursor().is_some() || board.is_moving() || *activity == Activity::Review;
    let is_pointing = wants_arrows && !board.is_in_panel && dialogs.top().is_none();
    let drops = matches!(&board.chooser.picking, Picking::Cursor(cursor) if cursor.drops);
    *seating = Seating { is_pointing, is_dropping: is_pointing && drops, ..default() };
}

/// Lets a pointer choose within `rect`. A mouse selects by moving, and plays by a click. A finger selects by one tap,
/// and plays by a second. `under` gives the option at a point.
pub fn point(ui: &Ui, rect: Rect, board: &mut Board, keys: &KeyNames, under: impl Fn(&Board, Pos2) -> Option<usize>) {
    let response = ui.interact(rect, ui.id().with("pointing"), Sense::CLICK);
    let selected = || board.options.get(board.cursor).map(|(_, name)| name.clone());
    describe_as(&response, "board", WidgetType::Image, || msg!("coach-the-board"));
    announce(ui.painter(), "selected", rect, selected());
    let is_pressed =
        |(place, (_, name)): &(usize, &(AnyMove, Message))| spoken_button(ui, place, rect, || name.clone());
    if let Some((_, (play, _))) = board.options.iter().enumerate().find(is_pressed) {
        return board.choose(play.clone());
    }
    if response.secondary_clicked() {
        return board.turn(true);
    }
    let has_moved = !keys.is_touch() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    let pointer =
        response.interact_pointer_pos().filter(|_| response.clicked()).or(response.hover_pos().filter(|_| has_moved));
    if let Some(option) = pointer.and_then(|pointer| under(board, pointer)) {
        let was_selected = std::mem::replace(&mut board.cursor, option) == option;
        if response.clicked() && (was_selected || !keys.is_touch()) {
            board.choose_selected();
        }
    }
}
