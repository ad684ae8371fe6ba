//! The review of one player's game, which is graded in the background as it is looked through.

mod details;
mod panel;
mod summary;

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Activity, Board, CoachThinkers, GRADING, Mark, begin, doing, retry};
use crate::app::base::{Frame, Layer, Notices, Screen, theme};
use crate::app::input::Order;
use crate::app::platform::today;
use crate::app::play;
use crate::app::registry::Games;
use crate::app::settings::Action;
use crate::app::storage::{self, Progress, Reviewed, Storage};
use crate::coach::search::{Question, Report};
use crate::coach::{AnyTurn, Grade, Takeaway, TurningPoint, Verdict, accuracy, takeaways};
use crate::games::{AnyRecord, GameKind, with_record};
use crate::locale::{Message, msg};

/// Moves in one question, at first glance and when checked. More would hold a closed review's thinker for longer, and
/// fewer would wait on more frames.
const GLANCED: usize = 24;
const CHECKED: usize = 4;

/// It stays when the coach's board is left, so that a look at the replay loses nothing.
#[derive(Resource)]
pub struct Review {
    record: AnyRecord,
    seat: usize,
    pub(super) turns: Vec<AnyTurn>,
    /// One for each turn.
    pub verdicts: Vec<Option<Verdict>>,
    /// The turns that have had a first verdict. They all get one before any is checked.
    glanced: usize,
    asked: Vec<usize>,
    pub takeaways: Vec<Takeaway>,
    turning_point: Option<TurningPoint>,
    /// From 0 for a lost match to 1 for a won one.
    result: Option<f64>,
    pub at: usize,
    /// It shows the first takeaway, until the person looks elsewhere.
    is_steered: bool,
    shows_details: bool,
}

impl Review {
    pub(super) fn game(&self) -> GameKind {
        self.record.game()
    }

    /// Each turn that has a verdict, by its place.
    fn graded(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> + Clone {
        self.verdicts.iter().enumerate().filter_map(|(number, verdict)| Some((number, verdict.as_ref()?)))
    }

    fn unchecked(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        self.graded().filter(|(_, verdict)| !verdict.is_checked)
    }

    pub(super) fn is_of_a_room(&self) -> bool {
        self.record.is_online()
    }

    /// Whether it is of the person who keeps the record.
    fn is_own(&self) -> bool {
        self.record.person() == Some(self.seat)
    }

    fn player(&self) -> Message {
        with_record!(&self.record, G, record => play::titles(record, &msg!("player-you"))).swap_remove(self.seat)
    }

    pub fn is_done(&self) -> bool {
        self.glanced == self.turns.len() && self.unchecked().next().is_none()
    }

    fn accuracy(&self) -> Option<f64> {
        accuracy(self.verdicts.iter().flatten())
    }

    /// The moves of this grade or worse.
    fn as_bad_as(&self, grade: Grade) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.graded().filter(move |(_, verdict)| verdict.grade >= Some(grade)).map(|(number, _)| number)
    }

    fn can_retry(&self, number: usize) -> bool {
        self.verdicts[number].as_ref().is_some_and(|verdict| verdict.better.is_some())
    }

    /// The mistakes and blunders, or the inaccuracies of a game that has none.
    fn to_retry(&self) -> Vec<usize> {
        let those = |grade| self.as_bad_as(grade).collect::<Vec<_>>();
        Some(those(Grade::Mistake)).filter(|mistakes| !mistakes.is_empty()).unwrap_or_else(|| those(Grade::Inaccuracy))
    }

    /// The moves of the round that is being looked at.
    fn round(&self) -> Range<usize> {
        let round = self.turns[self.at].round;
        self.turns.partition_point(|turn| turn.round < round)..self.turns.partition_point(|turn| turn.round <= round)
    }

    pub(super) fn go_to(&mut self, number: usize) {
        (self.at, self.is_steered) = (number.min(self.turns.len() - 1), true);
    }

    fn step(&mut self, way: isize) {
        self.go_to(self.at.saturating_add_signed(way));
    }

    /// The nearest inaccuracy or worse, after this move or before it.
    fn next_slip(&self, is_forwards: bool) -> Option<usize> {
        let mut slips = self.as_bad_as(Grade::Inaccuracy);
        if is_forwards { slips.find(|number| *number > self.at) } else { slips.rfind(|number| *number < self.at) }
    }

    /// The next stop of a tour: the takeaways, the turning point, and then the other slips.
    fn next_stop(&self) -> Option<usize> {
        let first =
            self.takeaways.iter().map(|each| each.moves[0]).chain(self.turning_point.as_ref().map(|point| point.at));
        let mut stops: Vec<usize> = Vec::new();
        first
            .chain(self.as_bad_as(Grade::Inaccuracy))
            .for_each(|stop| stops.extend(Some(stop).filter(|stop| !stops.contains(stop))));
        let place = stops.iter().position(|stop| *stop == self.at);
        place.and_then(|place| stops.get(place + 1)).or(stops.first()).copied().filter(|stop| *stop != self.at)
    }

    fn marks(&self) -> Vec<Mark> {
        let title = if self.is_own() { msg!("review-you-played") } else { msg!("common-played") };
        match &self.verdicts[self.at] {
            Some(verdict) => Mark::of_verdict(verdict, title),
            None => vec![Mark::new(self.turns[self.at].play.clone(), theme::TEXT, title)],
        }
    }

    /// The next turns to grade: all of them at a glance, and then those that need checking, the costliest first.
    fn question(&mut self) -> Question {
        let is_glance = self.glanced < self.turns.len();
        let mut unchecked: Vec<_> = self.unchecked().collect();
        unchecked.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
        self.asked = match is_glance {
            true => (self.glanced..self.turns.len()).take(GLANCED).collect(),
            false => unchecked.into_iter().map(|(number, _)| number).take(CHECKED).collect(),
        };
        let moves = self
            .asked
            .iter()
            .map(|number| (self.turns[*number].position.clone(), self.turns[*number].play.clone()))
            .collect();
        if is_glance { Question::Glance(moves) } else { Question::Grade(moves) }
    }

    fn take(&mut self, verdicts: Vec<Option<Verdict>>) {
        for (number, verdict) in std::mem::take(&mut self.asked).into_iter().zip(verdicts) {
            (self.verdicts[number], self.glanced) = (verdict, self.glanced.max(number + 1));
        }
        if self.glanced == self.turns.len() {
            self.takeaways = takeaways(&self.verdicts);
            self.at = self.takeaways.first().filter(|_| !self.is_steered).map_or(self.at, |first| first.moves[0]);
        }
        if self.is_done() {
            self.turning_point = self.record.turning_point(self.seat, &self.verdicts, self.result);
        }
    }
}

pub fn plugin(app: &mut App) {
    let is_not_in_a_game = |screen: Res<State<Screen>>| !screen.is_game();
    app.add_systems(Update, grade.run_if(resource_exists::<Review>).run_if(is_not_in_a_game).in_set(Frame::Obey))
        .add_systems(Update, follow.run_if(doing(Activity::Review)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, panel::show.run_if(doing(Activity::Review)).in_set(Layer::Panel));
}

/// Reviews the person in a game, or else its first player.
pub fn open(world: &mut World, record: AnyRecord) {
    let seat = record.person().unwrap_or(0);
    open_seat(world, record, seat);
}

fn open_seat(world: &mut World, record: AnyRecord, seat: usize) {
    if world.get_resource::<Review>().is_none_or(|review| (&review.record, review.seat) != (&record, seat)) {
        let turns = match record.turns(seat) {
            Ok(turns) if !turns.is_empty() => turns,
            Ok(_) => return world.resource_mut::<Notices>().tell(msg!("review-player-made-no")),
            Err(cause) => return world.resource_mut::<Notices>().complain(msg!("review-cannot-review-game", cause)),
        };
        world.resource_mut::<CoachThinkers>().cancel(GRADING);
        world.insert_resource(Review {
            result: record.result_for(seat),
            record,
            seat,
            verdicts: vec![None; turns.len()],
            turns,
            glanced: 0,
            asked: Vec::new(),
            takeaways: Vec::new(),
            turning_point: None,
            at: 0,
            is_steered: false,
            shows_details: false,
        });
    }
    let record = &world.resource::<Review>().record;
    let (game, name) = (record.game(), record.file_name());
    storage::unrate(world, game, &name);
    resume(world);
}

pub(super) fn resume(world: &mut World) {
    begin(world, Activity::Review, world.resource::<Review>().game());
}

/// Opens the replay at the move that is being looked at, with the AI's thinking.
pub(super) fn watch(world: &mut World) {
    let review = world.resource::<Review>();
    let (record, at) = (review.record.clone(), (review.turns[review.at].moment, review.seat));
    (world.resource::<Games>().get(record.game()).watch)(world, &record, Some(at));
}

/// Opens free practice there, or in a game that has none, the replay.
fn explore(world: &mut World) {
    let review = world.resource::<Review>();
    let turns = review.turns[review.at..review.round().end].to_vec();
    match world.resource::<Games>().get(review.game()).practice {
        Some(practice) => (practice.explore)(world, &turns),
        None => watch(world),
    }
}

fn grade(mut review: ResMut<Review>, mut thinkers: ResMut<CoachThinkers>, mut commands: Commands) {
    if let Some(Report::Grades(verdicts)) =
        thinkers.answer(GRADING).filter(|answer| answer.done).map(|answer| answer.report)
    {
        review.take(verdicts);
        if let Some(reviewed) =
            (review.is_done() && review.is_own()).then(|| Reviewed::of(&review.record, &review.verdicts)).flatten()
        {
            let (game, name, verdicts) = (review.game(), review.record.file_name(), review.verdicts.clone());
            let is_unassisted = !review.record.is_assisted();
            commands.queue(move |world: &mut World| {
                // Only a game that was played here has a file of this name.
                if is_unassisted && world.resource_mut::<Storage>().record_bytes(&name).is_ok() {
                    storage::train(world, game, |career| career.note_mistakes(&name, &verdicts, today()));
                }
                storage::update(world, |progress: &mut Progress| progress.reviews.insert(name, reviewed));
            });
        }
    }
    if review.asked.is_empty() && !review.is_done() {
        thinkers.ask(GRADING, review.question());
    }
}

fn follow(
    mut orders: MessageReader<Order>,
    mut review: ResMut<Review>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    for order in orders.read() {
        match *order {
            Order::Point(IVec2 { x, y: 0 }) => review.step(x as isize),
            Order::Point(way) => review.next_slip(way.y < 0).into_iter().for_each(|slip| review.go_to(slip)),
            Order::Do(Action::Step) => review.step(1),
            Order::Confirm if review.can_retry(review.at) => {
                let only = vec![review.at];
                commands.queue(|world: &mut World| retry::open(world, only, None));
            }
            _ => {}
        }
    }
    let (position, marks) = (&review.turns[review.at].position, review.marks());
    if board.position.as_ref() != Some(position) || board.marks != marks {
        board.show(position.clone(), marks);
    }
}
