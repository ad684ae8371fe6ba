//! A review's mistakes, each played again until a good move is found.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::frame::{self, colour};
use super::{ASKING, Activity, Board, CoachThinkers, Mark, Review, begin, doing, review};
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Heading};
use crate::app::base::{Frame, Layer, Notices};
use crate::app::input::{KeyNames, Order};
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, heading, page, paragraph, row};
use crate::coach::hints::{STEPS, hints, idea};
use crate::coach::search::{Question, Report};
use crate::coach::{Grade, Verdict};
use crate::locale::{Message, msg};

#[derive(Resource, Default)]
struct Retry {
    /// The moves of the review, and the place among them of the one on the board.
    moves: Vec<usize>,
    place: usize,
    hints: Vec<Message>,
    attempt: Attempt,
    found: usize,
}

#[derive(Default)]
enum Attempt {
    #[default]
    Open,
    Judging,
    Good(Message),
    Short(Message, Grade),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Retry>()
        .add_systems(Update, judge.run_if(doing(Activity::Retry)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(doing(Activity::Retry)).in_set(Layer::Panel));
}

pub fn open(world: &mut World, moves: Vec<usize>) {
    begin(world, Activity::Retry, world.resource::<Review>().game());
    world.insert_resource(Retry { moves, ..default() });
}

impl Retry {
    fn verdict<'a>(&self, review: &'a Review) -> Option<&'a Verdict> {
        review.verdicts[self.moves[self.place]].as_ref()
    }

    fn marks(&self, review: &Review) -> Vec<Mark> {
        let Some(Verdict { played, better, grade, .. }) = self.verdict(review) else { return Vec::new() };
        let shown = better.iter().filter(|_| self.hints.len() == STEPS);
        let shown = shown.map(|better| Mark {
            play: better.action.clone(),
            colour: theme::ACCENT,
            title: msg!("common-better"),
        });
        [Mark { play: played.action.clone(), colour: colour(*grade), title: msg!("common-played") }]
            .into_iter()
            .chain(shown)
            .collect()
    }

    fn set_up(&mut self, review: &Review, board: &mut Board) {
        self.attempt = Attempt::Open;
        board.offer(review.turns[self.moves[self.place]].position.clone(), self.marks(review));
    }

    fn hint(&mut self, review: &Review, board: &mut Board) {
        let (position, verdict) = (&review.turns[self.moves[self.place]].position, self.verdict(review));
        let Some((verdict, better)) = verdict.and_then(|verdict| Some((verdict, verdict.better.as_ref()?))) else {
            return;
        };
        if self.takes_hints() && !board.is_listing() {
            let count = self.hints.len() + 1;
            self.hints.resize(count.min(STEPS), Message::default());
            self.set_up(review, board);
            self.hints = hints(position, &board.options, &better.action, idea(position, verdict))
                .into_iter()
                .take(count)
                .collect();
            if self.hints.len() == STEPS {
                board.select(&better.action);
            }
        }
    }

    fn takes_hints(&self) -> bool {
        matches!(self.attempt, Attempt::Open | Attempt::Short(..))
    }

    fn take(&mut self, verdict: Option<Verdict>, review: &Review) {
        let (position, better) = (
            &review.turns[self.moves[self.place]].position,
            self.verdict(review).and_then(|verdict| verdict.better.as_ref()),
        );
        self.attempt = match verdict {
            Some(Verdict { played, grade: Grade::Best | Grade::Good, .. })
                if better.is_some_and(|better| position.misses_the_point(&played, better)) =>
            {
                Attempt::Short(msg!("retry-does-no-harm", description = played.describe()), Grade::Inaccuracy)
            }
            Some(Verdict { sentence, grade: Grade::Best, .. }) => Attempt::Good(msg!("retry-best-move", sentence)),
            Some(Verdict { sentence, grade: Grade::Good, .. }) => Attempt::Good(msg!("retry-good-move", sentence)),
            Some(Verdict { played, grade, .. }) => Attempt::Short(
                msg!("retry-there-better", grade = grade.title(), description = played.describe()),
                grade,
            ),
            None => Attempt::Short(msg!("retry-master-cannot-grade"), Grade::Inaccuracy),
        };
    }
}

fn judge(
    mut orders: MessageReader<Order>,
    (mut retry, mut board, mut review): (ResMut<Retry>, ResMut<Board>, ResMut<Review>),
    mut thinkers: ResMut<CoachThinkers>,
    mut sounds: MessageWriter<Sound>,
) {
    review.at = retry.moves[retry.place];
    if board.position.is_none() {
        retry.set_up(&review, &mut board);
    }
    if orders.read().filter(|order| **order == Order::Do(Action::Step)).count() > 0 {
        retry.hint(&review, &mut board);
    }
    if let Some((position, play)) = board.chosen.take().and_then(|play| Some((board.position.clone()?, play))) {
        board.marks = vec![Mark { play: play.clone(), colour: theme::TEXT, title: msg!("common-your-move") }];
        thinkers.ask(ASKING, Question::Grade(vec![(position, play)]));
        retry.attempt = Attempt::Judging;
    }
    if let Some(Report::Grades(mut verdicts)) = thinkers.answer(ASKING).map(|answer| answer.report) {
        retry.take(verdicts.pop().flatten(), &review);
        let is_good = matches!(retry.attempt, Attempt::Good(_));
        retry.found += usize::from(is_good);
        sounds.write(if is_good { Sound::AllClear } else { Sound::Refusal });
    }
}

fn go_on(world: &mut World) {
    world.resource_mut::<CoachThinkers>().cancel(ASKING);
    let Retry { moves, place, found, .. } = std::mem::take(&mut *world.resource_mut::<Retry>());
    if place + 1 < moves.len() {
        world.resource_mut::<Board>().clear();
        return world.insert_resource(Retry { moves, place: place + 1, found, ..default() });
    }
    review::resume(world);
    if moves.len() > 1 {
        world.resource_mut::<Notices>().tell(msg!("retry-found-good-move", found, positions = moves.len()));
    }
}

fn show(
    mut gui: Gui,
    (mut retry, mut board, review): (ResMut<Retry>, ResMut<Board>, Res<Review>),
    keys: KeyNames,
    mut commands: Commands,
) {
    let (number, count) = (retry.moves[retry.place] + 1, retry.moves.len());
    frame::head(
        &mut gui,
        msg!("common-retry"),
        msg!("retry-move-number-place-of", number, count, place = retry.place + 1),
        &mut commands,
    );
    gui.footer(
        &[
            board.hints(&keys),
            Vec::from_iter(retry.takes_hints().then(|| keys.of(&[Action::Step], msg!("hint-hint")))),
            vec![keys.back(msg!("hint-review"))],
        ]
        .concat(),
    );
    page(&mut frame::panel(&mut gui, false), "retry", |ui| {
        heading(ui, msg!("retry-find-better-move"), Heading, theme::TEXT);
        match (&retry.attempt, retry.verdict(&review)) {
            (Attempt::Open, Some(Verdict { played, grade, .. })) => {
                let played = played.describe();
                let words = match grade {
                    Grade::Inaccuracy => msg!("retry-game-inaccuracy", played),
                    _ => msg!("retry-game", played, grade = grade.title().form("inline")),
                };
                paragraph(ui, words, Body, theme::TEXT);
                board.controls(ui, &keys);
            }
            (Attempt::Good(words), _) => frame::remark(ui, words, theme::ACCENT, 0.0),
            (Attempt::Short(words, grade), _) => frame::remark(ui, words, colour(*grade), 0.0),
            _ => frame::remark(ui, msg!("retry-master-looking"), theme::DIM, 0.0),
        }
        row(ui, 32.0, |ui| {
            let (is_good, is_last) = (matches!(retry.attempt, Attempt::Good(_)), retry.place + 1 == count);
            if matches!(retry.attempt, Attempt::Short(..)) && Button::new(msg!("common-try-again")).primary().show(ui) {
                retry.set_up(&review, &mut board);
            }
            if retry.takes_hints() && frame::hint_button(retry.hints.len()).show(ui) {
                retry.hint(&review, &mut board);
            }
            let on = if is_good {
                Button::new(if is_last { msg!("common-done") } else { msg!("retry-next-mistake") }).primary()
            } else {
                Button::new(msg!("retry-skip"))
            };
            if ui.push_id(is_good, |ui| on.show(ui)).inner {
                commands.queue(go_on);
            }
        });
        frame::hints(ui, &retry.hints);
    });
}
