//! A puzzle on the coach's board, or a lesson's task.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Ui};
use serde_json::Value;

use super::menus::{self, Chosen};
use super::{ASKING, Activity, Board, Bookmark, CoachThinkers, Mark, begin, doing, frame, leave};
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Heading};
use crate::app::base::{Frame, Layer};
use crate::app::input::{KeyNames, Order};
use crate::app::settings::Action;
use crate::app::sharing;
use crate::app::storage::{self, Progress};
use crate::app::widgets::{Button, Gui, heading, page, paragraph, row};
use crate::coach::hints::{STEPS, hints};
use crate::coach::puzzle::{Name, Outlook, Puzzle, RANKS, Source};
use crate::coach::search::{Question, Report};
use crate::games::AnyMove;
use crate::games::GameKind;
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::share;

#[derive(Clone, Copy)]
enum Origin {
    Named(Name),
    Link,
    Lesson(Bookmark),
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
    hints: Vec<Message>,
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
    start(world, origin, game, Question::Set(source));
}

pub(super) fn open_step(world: &mut World, bookmark: Bookmark, scene: Value, goal: Value) {
    start(world, Origin::Lesson(bookmark), bookmark.game(), Question::Scene(bookmark.game(), scene, Some(goal)));
}

fn start(world: &mut World, origin: Origin, game: GameKind, question: Question) {
    begin(world, Activity::Puzzle, game);
    if let Origin::Named(name) = origin {
        world.insert_resource(Chosen(name.game()));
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
        hints: Vec::new(),
    });
}

impl Solving {
    pub(super) fn is_lesson(&self) -> bool {
        matches!(self.origin, Origin::Lesson(_))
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
    }

    fn take_back(&mut self, board: &mut Board, moves: usize) {
        if self.played.is_none() && self.history.len() > 1 {
            self.history.truncate(self.history.len().saturating_sub(moves).max(1));
            self.comment = Message::default();
            self.present(board, None);
        }
    }

    fn hint(&mut self, board: &mut Board) {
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
    fn comment_on(&self, play: &AnyMove, outlook: &Outlook) -> Option<Message> {
        let Puzzle { position, outlook: before, .. } = self.history.last()?;
        let solution = if let Outlook::Line(line) = before { line.first() } else { None };
        let solution = solution.filter(|_| matches!(outlook, Outlook::Failed | Outlook::Hopeless));
        let found = position.explain(play, solution).filter(|found| solution.is_some() || found.idea.is_some())?;
        Some(msg!("coach-your-move-does", effect = found.played.effect))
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
            Order::Do(Action::Step) => solving.hint(&mut board),
            Order::Undo => solving.take_back(&mut board, 1),
            _ => {}
        }
    }
    if let Some((puzzle, play)) = board.chosen.take().and_then(|play| Some((solving.history.last()?.clone(), play))) {
        solving.steps = puzzle.position.after(&play).map(|(_, steps)| steps);
        thinkers.ask(ASKING, Question::Attempt(puzzle, play.clone()));
        solving.played = Some(play);
    }
    if let Some(Report::Puzzle(puzzle)) = thinkers.answer(ASKING).map(|answer| answer.report) {
        solving.outcome = Some(puzzle);
    }
    let Some(puzzle) = solving.outcome.take_if(|_| !board.is_moving()) else { return };
    match (&puzzle.outlook, solving.origin) {
        (Outlook::Solved, Origin::Named(name)) => {
            sounds.write(Sound::Win);
            commands.queue(move |world: &mut World| {
                _ = storage::update(world, |progress: &mut Progress| progress.puzzles.insert(name.to_string()))
            });
        }
        (Outlook::Solved, Origin::Lesson(bookmark)) => {
            sounds.write(Sound::Win);
            commands.queue(move |world: &mut World| bookmark.complete(world));
        }
        (Outlook::Solved, Origin::Link) => _ = sounds.write(Sound::Win),
        (Outlook::Failed, _) => _ = sounds.write(Sound::Refusal),
        _ => {}
    }
    let last = solving.played.take();
    solving.comment = last.as_ref().and_then(|play| solving.comment_on(play, &puzzle.outlook)).unwrap_or_default();
    solving.history.push(puzzle);
    solving.present(&mut board, last);
}

fn show(
    mut gui: Gui,
    (mut solving, mut board): (ResMut<Solving>, ResMut<Board>),
    keys: KeyNames,
    mut commands: Commands,
) {
    let (title, game) = (msg!("coach-puzzle"), solving.game.title());
    let (title, detail) = match solving.origin {
        Origin::Named(name) => {
            let which = if name == menus::daily(name.game()) {
                msg!("coach-todays")
            } else {
                msg!("coach-number-seed", seed = name.seed())
            };
            (title, Message::list(Separator::Dot, [game, RANKS[usize::from(name.rank()) - 1].to_message(), which]))
        }
        Origin::Link => (title, Message::list(Separator::Dot, [game, msg!("coach-from-a-link")])),
        Origin::Lesson(bookmark) => (msg!("coach-lesson"), bookmark.subtitle()),
    };
    frame::head(&mut gui, title, detail, &mut commands);
    gui.footer(
        &[
            board.hints(&keys),
            Vec::from_iter(solving.is_open().then(|| keys.of(&[Action::Step], msg!("hint-hint")))),
            vec![keys.typed("Ctrl+Z", msg!("coach-take-back")), keys.back(msg!("hint-back"))],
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
        if let Origin::Lesson(bookmark) = solving.origin {
            paragraph(ui, bookmark.text(), Body, theme::TEXT);
        }
        if let Some((words, tint)) = solving.status() {
            frame::remark(ui, &words, tint, 0.0);
        }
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
        (Some(Outlook::Solved), _) => {
            let next = if let Origin::Named(name) = origin { menus::after(name) } else { None };
            if Button::new(if next.is_some() { msg!("coach-next-puzzle") } else { msg!("coach-more-puzzles") })
                .primary()
                .show(ui)
            {
                commands.queue(move |world: &mut World| match next {
                    Some(next) => open(world, Source::Named(next)),
                    None => leave(world),
                });
            }
        }
        (Some(Outlook::Failed), _) => {
            if Button::new(msg!("common-try-again")).primary().enabled(has_moves).show(ui) {
                solving.take_back(board, usize::MAX);
            }
        }
        _ => _ = frame::hint_button(solving.hints.len()).show(ui).then(|| solving.hint(board)),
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
