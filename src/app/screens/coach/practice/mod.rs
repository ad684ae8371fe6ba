//! Free practice on the coach's board.

mod panel;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{ASKING, Activity, Board, CoachThinkers, Mark, begin, doing, guide};
use crate::app::audio::Sound;
use crate::app::base::{Frame, Layer, Luck, Notices, Question, theme};
use crate::app::input::Order;
use crate::app::registry;
use crate::app::settings::Action;
use crate::app::storage::{Training, train};
use crate::coach::AnyTurn;
use crate::coach::course::{MOST_STARS, Task, path};
use crate::coach::search::{self, Report};
use crate::falling::practice::{Practice, Practised};
use crate::game::{FieldError, Fields, Mode, Request, link, number};
use crate::games::Listed;
use crate::insight::Level;
use crate::locale::{Message, msg};

/// The moves of a reviewed game that are offered as a branch.
const EXPLORED: usize = 20;

/// The practice came from a review, and leads back to it.
#[derive(Resource)]
pub(super) struct Exploring;

#[derive(Resource)]
pub struct Practising<G: Practised> {
    pub practice: Practice<G>,
    /// The form whose outline is shown, and its side.
    form: Option<usize>,
    is_right: bool,
    /// The chain that a stop of the path asks for.
    goal: Option<u32>,
    /// What a chain would earn: less once a move has been taken back, and least after a hint.
    stars: u8,
    /// The last chain that earned any, and how many.
    feat: Option<(u32, u8)>,
    /// The branch that stands beside the board.
    compared: Option<usize>,
    /// Empty while the AI thinks.
    hint: Option<Message>,
    /// Whether it is the game's stored practice.
    is_stored: bool,
    /// Whether it becomes the stored one when a move is played in it.
    waits_for_a_move: bool,
    /// The link of the stored one, as this window last saw it.
    seen: Option<String>,
    /// Whether the board has yet to show it as it is.
    has_changed: bool,
    /// The line in words, as the board has shown it.
    summary: Message,
    /// Whether the first branch is the moves of a reviewed game.
    has_game: bool,
    typed: String,
}

impl<G: Practised + Listed> Practising<G> {
    fn read(fields: &Fields) -> Result<Self, FieldError> {
        let practice = Practice::read(fields)?;
        Ok(Self {
            form: fields.read("outline", number(0..=G::OUTLINES.len()))?.and_then(|form| form.checked_sub(1)),
            is_right: fields.read("right", number(0..=1u8))? == Some(1),
            goal: fields.read("goal", number(1..=19))?,
            stars: if fields.has("lines") { 1 } else { MOST_STARS },
            feat: None,
            compared: None,
            hint: None,
            is_stored: false,
            waits_for_a_move: false,
            seen: None,
            has_changed: true,
            summary: Message::default(),
            has_game: false,
            typed: String::new(),
            practice,
        })
    }

    /// `fields` with the outline and the goal.
    fn with_view(&self, mut fields: Fields) -> Fields {
        fields.set_some("outline", self.form.map(|form| form + 1));
        fields.set_some("right", self.is_right.then_some(1));
        fields.set_some("goal", self.goal);
        fields
    }

    fn link(&self) -> Result<String, Message> {
        Request { mode: Mode::Practice, fields: self.with_view(self.practice.write()) }.link(G::ID)
    }

    fn stored(world: &World) -> Option<Self> {
        let (_, fields) = link::read(world.resource::<Training>().games.get(&G::KIND)?.practice.as_ref()?).ok()?;
        let stored = Self::read(&fields).ok()?;
        // Only the stored link is believed about its hints.
        Some(Self { stars: fields.read("stars", number(1..=MOST_STARS)).ok()?.unwrap_or(stored.stars), ..stored })
    }

    fn name_of(&self, branch: usize) -> Message {
        if self.has_game && branch == 0 {
            msg!("practice-the-game")
        } else {
            msg!("practice-branch", number = branch + 1)
        }
    }

    fn undo(&mut self) -> bool {
        let has_undone = self.practice.undo();
        self.feat = None;
        (self.has_changed, self.stars) = (true, self.stars.min(MOST_STARS - u8::from(has_undone)));
        has_undone
    }

    fn redo(&mut self) {
        self.has_changed |= self.practice.redo();
    }

    fn ask_for_hint(&mut self, board: &Board, thinkers: &mut CoachThinkers) {
        if self.hint.is_none() && !board.options.is_empty() {
            let position = G::for_hint(self.practice.position(), self.form);
            thinkers.ask(ASKING, search::Question::Analyse(G::any_position(position), Level::Hard));
            (self.hint, self.stars) = (Some(Message::default()), 1);
        }
    }

    /// Gives stars for the chains on the path that this one is as long as, if it was built from an empty field.
    fn note_chain(&mut self, links: u32, commands: &mut Commands) -> bool {
        let is_set_up = ["position", "queue"].iter().any(|field| self.practice.dealt_by().has(field));
        let is_met = |task: &Task| matches!(task, Task::Chain(wanted) if *wanted <= links && !is_set_up);
        let (met, stars) = (Vec::from_iter(path(G::KIND).iter().filter(|stop| is_met(&stop.task))), self.stars);
        met.iter()
            .map(|stop| stop.id())
            .for_each(|id| commands.queue(move |world: &mut World| guide::award(world, G::KIND, &id, stars)));
        let is_feat = !met.is_empty() && self.goal.is_none_or(|goal| links >= goal);
        self.feat = is_feat.then_some((links, stars));
        is_feat
    }

    fn present(&mut self, board: &mut Board) {
        let (practice, selected) = (&self.practice, board.selected().cloned());
        let position = G::any_position(practice.position().clone());
        let selected = selected.filter(|_| board.position.as_ref() == Some(&position));
        board.offer_again(position, Vec::new());
        selected.iter().for_each(|play| board.select(play));
        board.outline = self
            .form
            .filter(|_| self.feat.is_none())
            .map(|form| G::form_outline(practice.position(), form, self.is_right))
            .unwrap_or_default();
        board.beside = self.compared.and_then(|place| {
            let end = practice.end_of(practice.branches().get(place)?).clone();
            Some((G::any_position(end), self.name_of(place)))
        });
        (self.has_changed, self.hint, self.summary) = (false, None, practice.describe(practice.line()));
    }
}

pub const fn practising<G: Practised + Listed>() -> registry::Practising {
    registry::Practising { resume: resume::<G>, open: open::<G>, explore: explore::<G> }
}

pub fn add<G: Practised + Listed>(app: &mut App) {
    let is_up = || doing(Activity::Practice).and_then(|board: Res<Board>| board.game() == G::KIND);
    app.add_systems(Update, referee::<G>.run_if(is_up()).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, panel::show::<G>.run_if(is_up()).in_set(Layer::Panel));
}

fn enter<G: Practised + Listed>(world: &mut World, practising: Practising<G>) {
    world.remove_resource::<Exploring>();
    begin(world, Activity::Practice, G::KIND);
    let seen = world.resource::<Training>().games.get(&G::KIND).and_then(|career| career.practice.clone());
    world.insert_resource(Practising { seen, ..practising });
}

fn resume<G: Practised + Listed>(world: &mut World) {
    match Practising::<G>::stored(world) {
        Some(stored) => enter(world, Practising { is_stored: true, ..stored }),
        None => open::<G>(world, &Fields::default()).expect("a seed alone is a sound practice"),
    }
}

/// It is stored as it goes, unless that would replace branches that were kept. Only looking at it replaces nothing.
fn open<G: Practised + Listed>(world: &mut World, fields: &Fields) -> Result<(), FieldError> {
    let mut fields = fields.clone();
    if !["seed", "position", "queue", "lines"].iter().any(|field| fields.has(field)) {
        fields.set("seed", G::seed_for(world.resource_mut::<Luck>().number()));
    }
    let stored = Practising::<G>::stored(world);
    let waits_for_a_move = stored.as_ref().is_some_and(|stored| stored.practice.branches().is_empty());
    enter(world, Practising { is_stored: stored.is_none(), waits_for_a_move, ..Practising::<G>::read(&fields)? });
    Ok(())
}

fn explore<G: Practised + Listed>(world: &mut World, turns: &[AnyTurn]) {
    let mut fields = Fields::default();
    fields.set(
        "position",
        G::write_position(&Vec::from_iter(turns.iter().filter_map(|turn| G::own_position(&turn.position)))),
    );
    match Practising::<G>::read(&fields) {
        Ok(mut practising) => {
            let moves = turns.iter().take(EXPLORED).filter_map(|turn| G::own_move(&turn.play).cloned());
            practising.practice.suggest(&Vec::from_iter(moves));
            practising.has_game = !practising.practice.branches().is_empty();
            enter(world, practising);
            world.insert_resource(Exploring);
        }
        Err(cause) => world.resource_mut::<Notices>().complain(msg!("common-cannot-open-game", cause)),
    }
}

/// Does something that replaces the stored practice, once the person agrees to lose the branches that it has.
fn replacing<G: Practised + Listed>(world: &mut World, action: impl FnOnce(&mut World) + Send + Sync + 'static) {
    match Practising::<G>::stored(world).map_or(0, |stored| stored.practice.branches().len()) {
        0 => action(world),
        branches => {
            let (title, text) = (msg!("practice-replace"), msg!("practice-replace-text", branches));
            Question { title, text, yes: msg!("practice-replace-yes"), no: msg!("question-keep-mine") }
                .ask(world, action);
        }
    }
}

/// It asks first if another window has stored a practice meanwhile.
fn store<G: Practised + Listed>(world: &mut World) {
    let practising = world.resource::<Practising<G>>();
    let mut fields = practising.with_view(practising.practice.write());
    fields.set("stars", practising.stars);
    let (Ok(link), seen) = (Request { mode: Mode::Practice, fields }.link(G::ID), practising.seen.clone()) else {
        return;
    };
    let (is_stored, seen) = train(world, G::KIND, |career| {
        let is_unchanged = career.practice == seen;
        if is_unchanged {
            career.practice = Some(link);
        }
        (is_unchanged, career.practice.clone())
    });
    let mut practising = world.resource_mut::<Practising<G>>();
    (practising.is_stored, practising.seen) = (is_stored, seen);
    if !is_stored {
        replacing::<G>(world, store::<G>);
    }
}

/// Starts again from these fields, with the same outline.
fn deal<G: Practised + Listed>(world: &mut World, fields: Fields) {
    let current = world.resource::<Practising<G>>();
    let (is_stored, waits_for_a_move) = (current.is_stored, current.waits_for_a_move);
    match Practising::<G>::read(&current.with_view(fields)) {
        Ok(new) if is_stored => replacing::<G>(world, move |world| enter(world, Practising { is_stored: true, ..new })),
        Ok(new) => enter(world, Practising { waits_for_a_move, ..new }),
        Err(cause) => world.resource_mut::<Notices>().complain(msg!("new-game-cannot-start", cause)),
    }
}

fn referee<G: Practised + Listed>(
    mut orders: MessageReader<Order>,
    (mut practising, mut board): (ResMut<Practising<G>>, ResMut<Board>),
    (mut thinkers, mut notices): (ResMut<CoachThinkers>, ResMut<Notices>),
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    if let Some(play) = board.chosen.take() {
        match G::own_move(&play).and_then(|play| practising.practice.play(play.clone())) {
            Some(links) if practising.note_chain(links, &mut commands) => _ = sounds.write(Sound::AllClear),
            Some(_) => {}
            None => notices.tell(msg!("practice-move-loses")),
        }
        practising.has_changed = true;
        practising.is_stored |= std::mem::take(&mut practising.waits_for_a_move);
    }
    for order in orders.read() {
        match order {
            Order::Undo | Order::Do(Action::Slower) => _ = practising.undo(),
            Order::Redo | Order::Do(Action::Faster) => practising.redo(),
            Order::Do(Action::Step) => practising.ask_for_hint(&board, &mut thinkers),
            _ => {}
        }
    }
    if practising.has_changed && !board.is_moving() {
        thinkers.cancel(ASKING);
        practising.present(&mut board);
        practising.is_stored.then(|| commands.queue(store::<G>));
    }
    let answer = thinkers.answer(ASKING).filter(|answer| answer.done && !practising.has_changed);
    if let Some(Report::Analysis(analysis)) = answer.map(|answer| answer.report) {
        let (position, best) = (practising.practice.position(), analysis.moves.first().map(|best| &best.action));
        let best = best.and_then(G::own_move).map(|best| (G::any_move(best.clone()), G::explain(position, best, None)));
        practising.is_stored.then(|| commands.queue(store::<G>));
        practising.hint = best.map(|(play, explained)| {
            board.select(&play);
            board.marks = vec![Mark::new(play, theme::ACCENT, msg!("coach-hint"))];
            explained
                .idea
                .map_or(msg!("practice-hint"), |_| msg!("practice-hint-why", effect = explained.played.effect))
        });
    }
}
