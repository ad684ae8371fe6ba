//! A puzzle on the coach's board, or the task of a lesson or a drill.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Ui};
use serde_json::Value;

use super::puzzles::{self, Chosen};
use super::{ASKING, Activity, Board, Bookmark, CoachThinkers, Mark, begin, doing, frame, guide, leave};
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Heading};
use crate::app::base::{Frame, Layer, Luck};
use crate::app::input::{KeyNames, Order};
use crate::app::settings::Action;
use crate::app::sharing;
use crate::app::storage::{self, Progress, Training};
use crate::app::widgets::{Button, Gui, Spoken, heading, page, paragraph, row};
use crate::coach::course::{MOST_STARS, path};
use crate::coach::hints::{STEPS, hints, is_wrong_way_round};
use crate::coach::puzzle::{Name, Outlook, Puzzle, RANKS, Source};
use crate::coach::search::{Question, Report};
use crate::game::Idea;
use crate::games::AnyMove;
use crate::games::GameKind;
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::share;

#[derive(Clone, Copy)]
enum Origin {
    Named(Name),
    Link,
    Lesson(Bookmark),
    Drill(Drilling),
}

/// The positions of one go at a drill.
const DRILLED: u8 = 5;

#[derive(Clone, Copy)]
struct Drilling {
    /// Its place on the path.
    stop: usize,
    /// The positions before this one, and those of them that took a hint or a second try.
    done: u8,
    slips: u8,
}

impl Drilling {
    fn is_last(self) -> bool {
        self.done + 1 == DRILLED
    }

    fn stars(self) -> u8 {
        MOST_STARS.saturating_sub(self.slips.div_ceil(2)).max(1)
    }

    fn deal(self, world: &mut World, game: GameKind) {
        let seed = world.resource_mut::<Luck>().number();
        start(world, Origin::Drill(self), game, Question::Drill(game, path(game)[self.stop].id(), seed));
    }
}

#[derive(Resource)]
pub struct Solving {
    origin: Origin,
    game: GameKind,
    /// From the start to the position on the board.
    pub history: Vec<Puzzle>,
    /// The last move, and what came of it, until the board has come to rest.
    played: Option<AnyMove>,
    outcome: Option<Puzzle>,
    /// The links or rounds of that move, if it had a position after it.
    steps: Option<u32>,
    /// What it did: what is wrong with it if it left the solution, or else what it did well.
    comment: Message,
    /// The idea behind what is wrong with it.
    fault: Option<Idea>,
    hints: Vec<Message>,
    /// A listed puzzle's theme and rating.
    card: Option<(Message, u16)>,
    /// Whether there has been a hint or a wrong move.
    has_slipped: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, referee.run_if(doing(Activity::Puzzle)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(doing(Activity::Puzzle)).in_set(Layer::Panel));
}

pub fn open(world: &mut World, source: Source) {
    let origin = if let Source::Named(name) = source { Origin::Named(name) } else { Origin::Link };
    let game = match &source {
        Source::Named(name) => name.game(),
        Source::Given(position, _) => position.game(),
    };
    start(
        world,
        origin,
        game,
        if let Source::Named(name) = source { Question::Card(name) } else { Question::Set(source) },
    );
}

pub(super) fn open_drill(world: &mut World, game: GameKind, stop: usize) {
    Drilling { stop, done: 0, slips: 0 }.deal(world, game);
}

pub(super) fn open_step(world: &mut World, bookmark: Bookmark, scene: Value, goal: Value) {
    start(world, Origin::Lesson(bookmark), bookmark.game(), Question::Scene(bookmark.game(), scene, Some(goal)));
}

fn start(world: &mut World, origin: Origin, game: GameKind, question: Question) {
    begin(world, Activity::Puzzle, game);
    if let Origin::Named(name) = origin {
        world.insert_resource(Chosen(name.game(), Some(name.rank())));
    }
    world.resource_mut::<CoachThinkers>().ask(ASKING, question);
    world.insert_resource(Solving {
        origin,
        game,
        history: Vec::new(),
        played: None,
        outcome: None,
        steps: None,
        comment: Message::default(),
        fault: None,
        hints: Vec::new(),
        card: None,
        has_slipped: false,
    });
}

impl Solving {
    pub(super) fn is_on_a_path(&self) -> bool {
        matches!(self.origin, Origin::Lesson(_) | Origin::Drill(_))
    }

    /// Counts the first hint or wrong move against the stars, or against the puzzle rating.
    fn slip(&mut self, commands: &mut Commands) {
        if !std::mem::replace(&mut self.has_slipped, true) {
            match &mut self.origin {
                Origin::Lesson(Bookmark { slips, .. }) | Origin::Drill(Drilling { slips, .. }) => *slips += 1,
                _ => self.rate(false, commands),
            }
        }
    }

    fn rate(&self, is_solved: bool, commands: &mut Commands) {
        let (Origin::Named(name), Some((_, rating))) = (self.origin, self.card.clone()) else { return };
        commands.queue(move |world: &mut World| {
            if !world.resource::<Progress>().puzzles.contains(&name.to_string()) {
                storage::train(world, name.game(), |career| career.try_puzzle(name.to_string(), rating, is_solved));
            }
        });
    }

    fn note_solved(&self, commands: &mut Commands) {
        let game = self.game;
        self.rate(true, commands);
        match self.origin {
            Origin::Named(name) => commands.queue(move |world: &mut World| {
                _ = storage::update(world, |progress: &mut Progress| progress.puzzles.insert(name.to_string()))
            }),
            Origin::Lesson(bookmark) => commands.queue(move |world: &mut World| bookmark.complete(world)),
            Origin::Drill(drilling) if drilling.is_last() => commands.queue(move |world: &mut World| {
                guide::award(world, game, &path(game)[drilling.stop].id(), drilling.stars())
            }),
            _ => {}
        }
    }

    /// The stars of a lesson or a drill that has just been finished.
    fn stars(&self) -> Option<u8> {
        match self.origin {
            _ if self.outlook() != Some(&Outlook::Solved) => None,
            Origin::Lesson(bookmark) => bookmark.is_last().then(|| bookmark.stars()),
            Origin::Drill(drilling) => drilling.is_last().then(|| drilling.stars()),
            _ => None,
        }
    }

    fn outlook(&self) -> Option<&Outlook> {
        self.history.last().map(|puzzle| &puzzle.outlook).filter(|_| self.played.is_none())
    }

    fn is_open(&self) -> bool {
        self.outlook().is_some_and(|outlook| !matches!(outlook, Outlook::Solved | Outlook::Failed))
    }

    /// Puts the latest position on the board. `last` is the move that led to it.
    fn present(&mut self, board: &mut Board, last: Option<AnyMove>) {
        let Some(Puzzle { position, outlook, reply, .. }) = self.history.last().cloned() else { return };
        let mark = Mark::new;
        self.hints.clear();
        match (outlook, position) {
            (Outlook::Solved | Outlook::Failed, _) if board.has_motion => {}
            (Outlook::Solved, position) => board.show(position, Vec::new()),
            (Outlook::Failed, position) => board
                .show(position, Vec::from_iter(last.map(|play| mark(play, theme::DANGER, msg!("common-your-move"))))),
            (_, position) => board
                .offer(position, Vec::from_iter(reply.map(|play| mark(play, theme::WARNING, msg!("coach-the-reply"))))),
        }
        board.outline = self.history.last().map(Puzzle::outline).unwrap_or_default();
    }

    fn take_back(&mut self, board: &mut Board, moves: usize) {
        if self.played.is_none() && self.history.len() > 1 {
            self.history.truncate(self.history.len().saturating_sub(moves).max(1));
            (self.comment, self.fault) = (Message::default(), None);
            self.present(board, None);
        }
    }

    fn hint(&mut self, board: &mut Board, commands: &mut Commands) {
        let Some(puzzle) =
            self.history.last().filter(|_| self.is_open() && self.hints.len() < STEPS && !board.is_listing())
        else {
            return;
        };
        self.hints = match &puzzle.outlook {
            Outlook::Line(line) => {
                if self.hints.len() + 1 == STEPS {
                    board.marks.push(Mark::new(line[0].clone(), theme::ACCENT, msg!("coach-hint")));
                    board.select(&line[0]);
                }
                hints(&puzzle.position, &line[0], None).into_iter().take(self.hints.len() + 1).collect()
            }
            Outlook::Unknown => {
                vec![msg!("coach-too-many-moves")]
            }
            _ if self.history.len() == 1 => vec![msg!("coach-no-line-meets")],
            _ => vec![msg!("coach-no-line-meets-goal")],
        };
        self.slip(commands);
    }

    fn status(&self) -> Option<(Message, Color32)> {
        let (usual, colour) = match self.outlook()? {
            Outlook::Solved => (msg!("coach-solved"), theme::ACCENT),
            Outlook::Failed => (msg!("coach-does-not-meet"), theme::DANGER),
            Outlook::Hopeless if !self.comment.is_empty() => (msg!("coach-no-line-meets-goal"), theme::WARNING),
            _ => return None,
        };
        let words = self.history.last()?.describe(self.steps).filter(|_| !self.is_open()).unwrap_or(usual);
        Some((Message::list(Separator::Sentence, [&self.comment, &words]), colour))
    }

    /// On a move that led from the latest position to this outlook.
    fn comment_on(&self, play: &AnyMove, outlook: &Outlook) -> Option<(Message, Option<Idea>)> {
        let puzzle @ Puzzle { position, outlook: before, .. } = self.history.last()?;
        let solution = if let Outlook::Line(line) = before { line.first() } else { None };
        let solution = solution.filter(|_| matches!(outlook, Outlook::Failed | Outlook::Hopeless));
        if solution.is_some() && is_wrong_way_round(puzzle, play) {
            return Some((msg!("coach-other-way-round"), None));
        }
        let found = position.explain(play, solution).filter(|found| solution.is_some() || found.idea.is_some())?;
        Some((msg!("coach-your-move-does", effect = found.played.effect), solution.and(found.idea)))
    }
}

fn referee(
    mut orders: MessageReader<Order>,
    (mut solving, mut board): (ResMut<Solving>, ResMut<Board>),
    mut thinkers: ResMut<CoachThinkers>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    for order in orders.read() {
        match order {
            Order::Do(Action::Step) => solving.hint(&mut board, &mut commands),
            Order::Undo | Order::Do(Action::Slower) => solving.take_back(&mut board, 1),
            _ => {}
        }
    }
    if let Some((puzzle, play)) = board.chosen.take().and_then(|play| Some((solving.history.last()?.clone(), play))) {
        solving.steps = puzzle.position.after(&play).map(|(_, steps)| steps);
        thinkers.ask(ASKING, Question::Attempt(puzzle, play.clone()));
        solving.played = Some(play);
    }
    match thinkers.answer(ASKING).map(|answer| answer.report) {
        Some(Report::Puzzle(puzzle)) => solving.outcome = Some(puzzle),
        Some(Report::Card(card)) => {
            (solving.card, solving.outcome) = (Some((card.theme, card.rating)), Some(card.puzzle))
        }
        _ => {}
    }
    let Some(puzzle) = solving.outcome.take_if(|_| !board.is_moving()) else { return };
    match puzzle.outlook {
        Outlook::Solved => {
            sounds.write(Sound::Win);
            solving.note_solved(&mut commands);
        }
        Outlook::Failed | Outlook::Hopeless => {
            sounds.write(Sound::Refusal);
            solving.slip(&mut commands);
        }
        _ => {}
    }
    let last = solving.played.take();
    (solving.comment, solving.fault) =
        last.as_ref().and_then(|play| solving.comment_on(play, &puzzle.outlook)).unwrap_or_default();
    solving.history.push(puzzle);
    solving.present(&mut board, last);
}

fn show(
    mut gui: Gui,
    (mut solving, mut board): (ResMut<Solving>, ResMut<Board>),
    (keys, training, art): (KeyNames, Res<Training>, Res<Art>),
    mut commands: Commands,
) {
    let (title, game) = (msg!("coach-puzzle"), solving.game.title());
    let (title, detail) = match solving.origin {
        Origin::Named(name) => {
            let which = if name == puzzles::daily(name.game()) {
                msg!("coach-todays")
            } else {
                msg!("coach-number-seed", seed = name.seed())
            };
            (title, Message::list(Separator::Dot, [game, RANKS[usize::from(name.rank()) - 1].to_message(), which]))
        }
        Origin::Link => (title, Message::list(Separator::Dot, [game, msg!("coach-from-a-link")])),
        Origin::Lesson(bookmark) => (msg!("coach-lesson"), bookmark.subtitle()),
        Origin::Drill(Drilling { stop, done, .. }) => {
            let place = msg!("path-position-of", number = done + 1, count = DRILLED);
            (msg!("path-drill"), Message::list(Separator::Dot, [game, path(solving.game)[stop].title(), place]))
        }
    };
    frame::head(&mut gui, title, detail, &mut commands);
    gui.footer(
        &[
            board.hints(&keys),
            Vec::from_iter(solving.is_open().then(|| keys.of(&[Action::Step], msg!("hint-hint")))),
            vec![keys.of(&[Action::Slower], msg!("coach-take-back")), keys.back(msg!("hint-back"))],
        ]
        .concat(),
    );
    page(&mut frame::panel(&mut gui), "puzzle", |ui| {
        let Some(start) = solving.history.first() else { return };
        heading(ui, start.describe_goal(), Heading, theme::TEXT);
        if let Some(progress) =
            solving.history.last().filter(|_| solving.is_open()).and_then(|puzzle| puzzle.describe(None))
        {
            paragraph(ui, progress, Body, theme::TEXT);
        }
        match (solving.origin, &solving.card) {
            (Origin::Lesson(bookmark), _) => _ = paragraph(ui, bookmark.text(), Body, theme::TEXT).announced(),
            (Origin::Drill(Drilling { stop, .. }), _) => {
                _ = paragraph(ui, path(solving.game)[stop].title().form("how"), Body, theme::TEXT)
            }
            (_, Some((theme, rating))) => {
                let about = Message::list(Separator::Dot, [theme, &msg!("path-rating", rating = rating.to_string())]);
                let form = training.games.get(&solving.game).map(puzzles::describe_form);
                paragraph(ui, Message::list(Separator::Line, [Some(about), form]), Body, theme::DIM);
            }
            _ => {}
        }
        if let Some((words, tint)) = solving.status() {
            frame::remark(ui, &words, tint, 0.0);
        }
        if let Some(idea) = solving.fault.as_ref().filter(|_| solving.played.is_none()) {
            heading(ui, msg!("path-idea-and-rule", idea = idea.title(), rule = idea.rule()), Body, theme::WARNING);
        }
        solving.stars().into_iter().for_each(|stars| frame::stars(ui, &art, stars));
        if solving.is_open() || solving.outlook().is_none() {
            board.controls(ui, &keys);
        }
        let state = solving.outlook().map(|outlook| [Outlook::Solved, Outlook::Failed].map(|end| end == *outlook));
        // New ids at an ending, so that its own first button takes the focus.
        ui.push_id(state, |ui| row(ui, 32.0, |ui| show_buttons(ui, &mut solving, &mut board, &mut commands)));
        frame::hints(ui, &solving.hints);
    });
}

fn show_buttons(ui: &mut Ui, solving: &mut Solving, board: &mut Board, commands: &mut Commands) {
    let (origin, has_moves) = (solving.origin, solving.history.len() > 1);
    match (solving.outlook(), origin) {
        (Some(Outlook::Solved), Origin::Lesson(bookmark)) => {
            if Button::new(if bookmark.is_last() { msg!("coach-finish") } else { msg!("coach-next-step") })
                .primary()
                .show(ui)
            {
                commands.queue(move |world: &mut World| bookmark.go_on(world));
            }
        }
        (Some(Outlook::Solved), Origin::Drill(drilling)) => {
            let (game, text) =
                (solving.game, if drilling.is_last() { msg!("coach-finish") } else { msg!("path-next-position") });
            if Button::new(text).primary().show(ui) {
                commands.queue(move |world: &mut World| match drilling.is_last() {
                    true => leave(world),
                    false => Drilling { done: drilling.done + 1, ..drilling }.deal(world, game),
                });
            }
        }
        (Some(Outlook::Solved), _) => {
            let (game, is_listed) = (solving.game, matches!(origin, Origin::Named(_)));
            if Button::new(if is_listed { msg!("coach-next-puzzle") } else { msg!("coach-more-puzzles") })
                .primary()
                .show(ui)
            {
                commands.queue(move |world: &mut World| {
                    match puzzles::next_for(game, world.resource(), world.resource()).filter(|_| is_listed) {
                        Some(next) => open(world, Source::Named(next)),
                        None => leave(world),
                    }
                });
            }
        }
        (Some(Outlook::Failed), _) => {
            if Button::new(msg!("common-try-again")).primary().enabled(has_moves).show(ui) {
                solving.take_back(board, usize::MAX);
            }
        }
        _ => _ = frame::hint_button(solving.hints.len()).show(ui).then(|| solving.hint(board, commands)),
    }
    if Button::new(msg!("coach-take-back-button")).enabled(has_moves).show(ui) {
        solving.take_back(board, 1);
    }
    if let Origin::Named(name) = origin
        && Button::new(msg!("common-copy-link")).show(ui)
    {
        commands.queue(sharing::copy_fragment(share::puzzle_link(name)));
    }
}
