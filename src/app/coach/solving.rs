//! A puzzle on the desk, or a lesson's task.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Ui};

use super::menus::{self, Chosen};
use super::{ASKING, Activity, Board, Bookmark, Consultations, Mark, Progress, begin, doing, frame, leave};
use crate::app::audio::Sound;
use crate::app::input::{Action, KeyNames, Order};
use crate::app::widgets::{Button, Gui, heading, page, paragraph, row};
use crate::app::{Frame, Layer, sharing, storage, theme};
use crate::coach::consultation::{Question, Report};
use crate::coach::hints::{STEPS, hints};
use crate::coach::lessons::Scene;
use crate::coach::puzzle::{Goal, Name, Outlook, Puzzle, RANKS, Source};
use crate::coach::{Play, Position};
use crate::launch::Opening;
use crate::text::counted;

#[derive(Clone, Copy)]
enum Origin {
    Named(Name),
    Link,
    Lesson(Bookmark),
}

#[derive(Resource)]
pub struct Solving {
    origin: Origin,
    /// From the start to the position on the board.
    pub history: Vec<Puzzle>,
    /// The last move, and what came of it, until the board has come to rest.
    played: Option<Play>,
    outcome: Option<Puzzle>,
    /// The links or rounds of that move, if it had a position after it.
    steps: Option<u32>,
    hints: Vec<String>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, referee.run_if(doing(Activity::Puzzle)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(doing(Activity::Puzzle)).in_set(Layer::Panel));
}

pub fn open(world: &mut World, source: Source) {
    let origin = if let Source::Named(name) = source { Origin::Named(name) } else { Origin::Link };
    start(world, origin, Question::Set(source));
}

pub(super) fn open_step(world: &mut World, bookmark: Bookmark, scene: Scene, goal: Goal) {
    start(world, Origin::Lesson(bookmark), Question::Stage(scene, Some(goal)));
}

fn start(world: &mut World, origin: Origin, question: Question) {
    begin(world, Activity::Puzzle);
    if let Origin::Named(name) = origin {
        world.insert_resource(Chosen(name.game()));
    }
    world.resource_mut::<Consultations>().ask(ASKING, question);
    world.insert_resource(Solving {
        origin,
        history: Vec::new(),
        played: None,
        outcome: None,
        steps: None,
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
    fn present(&mut self, board: &mut Board, last: Option<Play>) {
        let Some(Puzzle { position, outlook, reply, .. }) = self.history.last().cloned() else { return };
        let mark = |play, colour, title| Mark { play, colour, title };
        self.hints.clear();
        match (outlook, position) {
            (Outlook::Solved | Outlook::Failed, Position::Pairs(_) | Position::Capsules(_))
                if board.motion.is_some() => {}
            (Outlook::Solved, position) => board.show(position, Vec::new()),
            (Outlook::Failed, position) => {
                board.show(position, Vec::from_iter(last.map(|play| mark(play, theme::DANGER, "Your move"))))
            }
            (_, position) => {
                board.offer(position, Vec::from_iter(reply.map(|play| mark(play, theme::WARNING, "The reply"))))
            }
        }
    }

    fn take_back(&mut self, board: &mut Board, moves: usize) {
        if self.played.is_none() && self.history.len() > 1 {
            self.history.truncate(self.history.len().saturating_sub(moves).max(1));
            self.present(board, None);
        }
    }

    fn hint(&mut self, board: &mut Board) {
        let Some(puzzle) = self.history.last().filter(|_| self.is_open() && self.hints.len() < STEPS) else { return };
        self.hints = match &puzzle.outlook {
            Outlook::Line(line) => {
                if self.hints.len() + 1 == STEPS {
                    board.marks.push(Mark { play: line[0].clone(), colour: theme::ACCENT, title: "Hint" });
                    board.select(&line[0]);
                }
                hints(&puzzle.position, &line[0], None).into_iter().take(self.hints.len() + 1).collect()
            }
            Outlook::Unknown => {
                vec!["Too many moves are left for the solver. It may know more after the next.".to_owned()]
            }
            _ if self.history.len() == 1 => vec!["No line meets this goal under Glassbox’s rules.".to_owned()],
            _ => vec!["No line meets the goal from here. Take a move back.".to_owned()],
        };
    }

    fn status(&self) -> Option<(String, Color32)> {
        let (outlook, position) = (self.outlook()?, &self.history.last()?.position);
        let words = match (outlook, position) {
            (Outlook::Solved, Position::Tower(_)) => "Solved. Your opponent has no safe block left.".to_owned(),
            (Outlook::Solved, _) => "Solved.".to_owned(),
            (Outlook::Failed, Position::Tower(_)) if self.steps.is_none() => {
                "That would bring the tower down.".to_owned()
            }
            (Outlook::Failed, Position::Tower(_)) => "After that pull, your opponent can force a win.".to_owned(),
            (Outlook::Failed, Position::Capsules(asked)) => {
                format!("No capsule is left for {}.", counted(asked.setup.bottle.viruses().into(), "more virus"))
            }
            (Outlook::Failed, Position::Draft(draft)) => {
                format!("This team has a power of only {:.1}.", draft.worth().power())
            }
            (Outlook::Failed, Position::Pairs(_)) if self.steps > Some(0) => {
                format!("The last pair fired {}, and the goal is not met.", counted(self.steps?.into(), "link"))
            }
            (Outlook::Failed, _) => "That does not meet the goal.".to_owned(),
            _ => return None,
        };
        Some((words, if *outlook == Outlook::Solved { theme::ACCENT } else { theme::DANGER }))
    }
}

fn referee(
    mut orders: MessageReader<Order>,
    (mut solving, mut board): (ResMut<Solving>, ResMut<Board>),
    mut consultations: ResMut<Consultations>,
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
        consultations.ask(ASKING, Question::Attempt(puzzle, play.clone()));
        solving.played = Some(play);
    }
    if let Some(Report::Puzzle(puzzle)) = consultations.answer(ASKING).map(|answer| answer.report) {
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
    solving.history.push(puzzle);
    let last = solving.played.take();
    solving.present(&mut board, last);
}

fn show(
    mut gui: Gui,
    (mut solving, mut board): (ResMut<Solving>, ResMut<Board>),
    keys: KeyNames,
    mut commands: Commands,
) {
    let (title, detail) = match solving.origin {
        Origin::Named(name) => {
            let which = if name == menus::daily(name.game()) {
                "today’s".to_owned()
            } else {
                format!("number {}", name.seed())
            };
            ("Puzzle", format!("{} · {} · {which}", name.game().title(), RANKS[usize::from(name.rank()) - 1]))
        }
        Origin::Link => ("Puzzle", "Pairs · from a link".to_owned()),
        Origin::Lesson(bookmark) => ("Lesson", bookmark.subtitle()),
    };
    frame::head(&mut gui, title, &detail, &mut commands);
    gui.footer(
        &[
            board.hints(&keys),
            Vec::from_iter(solving.is_open().then(|| keys.of(&[Action::Step], "hint"))),
            vec![keys.typed("Ctrl+Z", "take back"), keys.back("back")],
        ]
        .concat(),
    );
    page(&mut frame::panel(&mut gui, false), "puzzle", 0.0, |ui| {
        let Some(start) = solving.history.first() else { return };
        heading(ui, &start.goal.describe(&start.position), 21.0, theme::TEXT);
        if let Some(Puzzle { goal: Goal::Tally(tally), .. }) = solving.history.last()
            && let Some(progress) = tally.progress()
        {
            paragraph(ui, progress, 15.0, theme::TEXT);
        }
        if let Origin::Lesson(bookmark) = solving.origin {
            paragraph(ui, bookmark.text(), 15.0, theme::TEXT);
        }
        match solving.status() {
            Some((words, tint)) => frame::remark(ui, &words, tint, 0.0),
            None => board.controls(ui, &keys),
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
            if Button::new(if bookmark.is_last() { "Finish" } else { "Next step" }).primary().show(ui) {
                commands.queue(move |world: &mut World| bookmark.go_on(world));
            }
        }
        (Some(Outlook::Solved), _) => {
            let next = if let Origin::Named(name) = origin { menus::after(name) } else { None };
            if Button::new(if next.is_some() { "Next puzzle" } else { "More puzzles" }).primary().show(ui) {
                commands.queue(move |world: &mut World| match next {
                    Some(next) => open(world, Source::Named(next)),
                    None => leave(world),
                });
            }
        }
        (Some(Outlook::Failed), _) => {
            if Button::new("Try again").primary().enabled(has_moves).show(ui) {
                solving.take_back(board, usize::MAX);
            }
        }
        _ => _ = frame::hint_button(solving.hints.len()).show(ui).then(|| solving.hint(board)),
    }
    if Button::new("Take back").enabled(has_moves).show(ui) {
        solving.take_back(board, 1);
    }
    if let Origin::Named(name) = origin
        && Button::new("Copy link").show(ui)
    {
        commands.queue(move |world: &mut World| sharing::copy_link(world, &Opening::Puzzle(Source::Named(name))));
    }
}
