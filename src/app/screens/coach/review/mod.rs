//! The review of one player's game, which is graded in the background as it is looked through.

mod panel;

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::frame::colour;
use super::{Activity, Board, CoachThinkers, GRADING, Mark, begin, doing, retry};
use crate::app::base::{Frame, Layer, Notices, Screen, theme};
use crate::app::input::Order;
use crate::app::settings::Action;
use crate::app::storage::{self, Progress};
use crate::coach::search::{Question, Report};
use crate::coach::{AnyTurn, Grade, Verdict, accuracy};
use crate::games::AnyRecord;
use crate::games::GameKind;
use crate::locale::msg;

/// Moves in one question. More would hold a closed review's thinker for longer, and fewer would wait on more frames.
const BATCH: usize = 8;

/// It stays when the coach's board is left, so that a look at the replay loses nothing.
#[derive(Resource)]
pub struct Review {
    record: AnyRecord,
    seat: usize,
    pub(super) turns: Vec<AnyTurn>,
    /// One for each turn.
    pub verdicts: Vec<Option<Verdict>>,
    /// For each turn, whether its moves can be listed.
    has_moves: Vec<bool>,
    graded: usize,
    asked: Option<Range<usize>>,
    pub at: usize,
}

impl Review {
    pub(super) fn game(&self) -> GameKind {
        self.record.game()
    }

    pub fn is_done(&self) -> bool {
        self.graded == self.turns.len()
    }

    fn accuracy(&self) -> Option<f64> {
        accuracy(self.verdicts.iter().flatten())
    }

    /// The moves of this grade or worse.
    fn as_bad_as(&self, grade: Grade) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.turns.len())
            .filter(move |number| self.verdicts[*number].as_ref().is_some_and(|verdict| verdict.grade >= grade))
    }

    /// Whether a move fell short, and can be made again. It cannot where the moves are too many to list.
    fn can_retry(&self, number: usize) -> bool {
        self.verdicts.get(number).and_then(Option::as_ref).is_some_and(|verdict| verdict.grade > Grade::Good)
            && self.has_moves[number]
    }

    /// The mistakes and blunders, or the inaccuracies of a game that has none.
    fn to_retry(&self) -> Vec<usize> {
        let those = |grade| self.as_bad_as(grade).filter(|number| self.can_retry(*number)).collect::<Vec<_>>();
        Some(those(Grade::Mistake)).filter(|mistakes| !mistakes.is_empty()).unwrap_or_else(|| those(Grade::Inaccuracy))
    }

    fn step(&mut self, way: isize) {
        self.at = self.at.saturating_add_signed(way).min(self.turns.len() - 1);
    }

    /// The nearest inaccuracy or worse, after this move or before it.
    fn next_slip(&self, is_forwards: bool) -> Option<usize> {
        let mut slips = self.as_bad_as(Grade::Inaccuracy);
        if is_forwards { slips.find(|number| *number > self.at) } else { slips.rfind(|number| *number < self.at) }
    }

    fn marks(&self) -> Vec<Mark> {
        let verdict = self.verdicts[self.at].as_ref();
        let ink = verdict.map_or(theme::TEXT, |verdict| colour(verdict.grade));
        let better = verdict.and_then(|verdict| verdict.better.as_ref());
        let better = better.map(|better| Mark {
            play: better.action.clone(),
            colour: theme::ACCENT,
            title: msg!("common-better"),
        });
        [Mark { play: self.turns[self.at].play.clone(), colour: ink, title: msg!("common-played") }]
            .into_iter()
            .chain(better)
            .collect()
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
            record,
            seat,
            verdicts: vec![None; turns.len()],
            has_moves: turns
                .iter()
                .map(|turn| turn.position.moves_take_thought() || !turn.position.moves().is_empty())
                .collect(),
            turns,
            graded: 0,
            asked: None,
            at: 0,
        });
    }
    resume(world);
}

pub(super) fn resume(world: &mut World) {
    begin(world, Activity::Review, world.resource::<Review>().game());
}

fn grade(mut review: ResMut<Review>, mut thinkers: ResMut<CoachThinkers>, mut commands: Commands) {
    if let Some((asked, answer)) = review.asked.clone().zip(thinkers.answer(GRADING))
        && let Report::Grades(verdicts) = answer.report
    {
        review.graded = asked.start + verdicts.len();
        review.verdicts[asked].iter_mut().zip(verdicts).for_each(|(slot, verdict)| *slot = verdict);
        review.asked.take_if(|_| answer.done);
        let is_own = review.record.person() == Some(review.seat);
        if let Some(percent) = review.accuracy().filter(|_| review.is_done() && is_own) {
            let (record, percent) = (review.record.clone(), (10.0 * percent).round() as f32 / 10.0);
            commands.queue(move |world: &mut World| {
                storage::update(world, |progress: &mut Progress| progress.note_review(&record, percent))
            });
        }
    }
    if review.asked.is_none() && !review.is_done() {
        let batch = review.graded..review.turns.len().min(review.graded + BATCH);
        let moves = review.turns[batch.clone()].iter().map(|turn| (turn.position.clone(), turn.play.clone()));
        thinkers.ask(GRADING, Question::Grade(moves.collect()));
        review.asked = Some(batch);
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
            Order::Point(way) => review.at = review.next_slip(way.y < 0).unwrap_or(review.at),
            Order::Do(Action::Step) => review.step(1),
            Order::Confirm if review.can_retry(review.at) => {
                let only = vec![review.at];
                commands.queue(|world: &mut World| retry::open(world, only));
            }
            _ => {}
        }
    }
    let (position, marks) = (&review.turns[review.at].position, review.marks());
    if board.position.as_ref() != Some(position) || board.marks != marks {
        board.show(position.clone(), marks);
    }
}
