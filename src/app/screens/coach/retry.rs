//! A review's mistakes, each played again until a good move is found.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Color32;

use super::frame::{self, colour};
use super::{ASKING, Activity, Board, CoachThinkers, Mark, Review, begin, doing, review};
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Heading};
use crate::app::base::{Frame, Layer, Notices};
use crate::app::input::{KeyNames, Order};
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, heading, page, paragraph, row};
use crate::coach::hints::{STEPS, hints};
use crate::coach::search::{Question, Report};
use crate::coach::{Grade, Verdict};
use crate::game::Idea;
use crate::locale::{Message, msg};

#[derive(Resource, Default)]
struct Retry {
    /// The moves of the review, and the place among them of the one on the board.
    moves: Vec<usize>,
    place: usize,
    /// The fault that all of them share, in a practice of one.
    idea: Option<Idea>,
    hints: Vec<Message>,
    attempt: Attempt,
    /// What shows why the last try fails, until the board has come to rest.
    lesson: Option<Mark>,
    found: usize,
}

#[derive(Default)]
enum Attempt {
    #[default]
    Open,
    Judging,
    Good(Message),
    Short(Message, Color32),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Retry>()
        .add_systems(Update, judge.run_if(doing(Activity::Retry)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(doing(Activity::Retry)).in_set(Layer::Panel));
}

pub fn open(world: &mut World, moves: Vec<usize>, idea: Option<Idea>) {
    begin(world, Activity::Retry, world.resource::<Review>().game());
    world.insert_resource(Retry { moves, idea, ..default() });
}

impl Retry {
    fn verdict<'a>(&self, review: &'a Review) -> Option<&'a Verdict> {
        review.verdicts[self.moves[self.place]].as_ref()
    }

    fn marks(&self, review: &Review) -> Vec<Mark> {
        let marks = self
            .verdict(review)
            .map(|verdict| Mark::of_verdict(verdict, msg!("retry-in-the-game")))
            .unwrap_or_default();
        let bare = |Mark { play, colour, title, .. }| Mark::new(play, colour, title);
        marks.into_iter().map(bare).take(1 + usize::from(self.hints.len() == STEPS)).collect()
    }

    fn set_up(&mut self, review: &Review, board: &mut Board) {
        (self.attempt, self.lesson) = (Attempt::Open, None);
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
            self.hints = hints(position, &better.action, verdict.fault()).into_iter().take(count).collect();
            if self.hints.len() == STEPS {
                board.select(&better.action);
            }
        }
    }

    fn takes_hints(&self) -> bool {
        matches!(self.attempt, Attempt::Open | Attempt::Short(..))
    }

    /// A try passes if it is no slip, and wins back at least half of what the game's move cost.
    fn take(&mut self, verdict: Option<Verdict>, review: &Review) {
        let Some(verdict) = verdict else {
            return self.attempt = Attempt::Short(msg!("retry-cannot-grade"), theme::WARNING);
        };
        let (effect, to_win_back) = (&verdict.played.effect, self.verdict(review).map_or(0.0, |played| played.cost));
        self.attempt = match verdict.grade {
            None | Some(Grade::Best) => Attempt::Good(msg!("retry-best-move", effect)),
            Some(Grade::Good)
                if 2.0 * verdict.cost <= to_win_back
                    && verdict.fault().is_none_or(|fault| Some(fault) != self.idea.as_ref()) =>
            {
                let position = &review.turns[self.moves[self.place]].position;
                let effect = position.explain(&verdict.played.action, None).map(|own| own.played.effect);
                Attempt::Good(msg!("retry-good-move", effect))
            }
            _ => {
                self.lesson = Mark::of_verdict(&verdict, msg!("common-your-move")).into_iter().next();
                let words = msg!("retry-falls-short", effect, cost = verdict.unit.amount(verdict.cost));
                Attempt::Short(words, if verdict.is_slip() { colour(&verdict) } else { theme::WARNING })
            }
        };
    }
}

fn judge(
    mut orders: MessageReader<Order>,
    (mut retry, mut board, mut review): (ResMut<Retry>, ResMut<Board>, ResMut<Review>),
    mut thinkers: ResMut<CoachThinkers>,
    mut sounds: MessageWriter<Sound>,
) {
    review.go_to(retry.moves[retry.place]);
    if board.position.is_none() {
        retry.set_up(&review, &mut board);
    }
    if orders.read().filter(|order| **order == Order::Do(Action::Step)).count() > 0 {
        retry.hint(&review, &mut board);
    }
    if let Some((position, play)) = board.chosen.take().and_then(|play| Some((board.position.clone()?, play))) {
        board.marks = vec![Mark::new(play.clone(), theme::TEXT, msg!("common-your-move"))];
        thinkers.ask(ASKING, Question::Grade(vec![(position, play)]));
        retry.attempt = Attempt::Judging;
    }
    if let Some(Report::Grades(mut verdicts)) = thinkers.answer(ASKING).map(|answer| answer.report) {
        retry.take(verdicts.pop().flatten(), &review);
        let is_good = matches!(retry.attempt, Attempt::Good(_));
        retry.found += usize::from(is_good);
        sounds.write(if is_good { Sound::AllClear } else { Sound::Refusal });
    }
    if let Some(mark) = retry.lesson.take_if(|_| !board.is_moving()) {
        board.show(review.turns[review.at].position.clone(), vec![mark]);
    }
}

fn go_on(world: &mut World) {
    world.resource_mut::<CoachThinkers>().cancel(ASKING);
    let Retry { moves, place, idea, found, .. } = std::mem::take(&mut *world.resource_mut::<Retry>());
    if place + 1 < moves.len() {
        world.resource_mut::<Board>().clear();
        return world.insert_resource(Retry { moves, place: place + 1, idea, found, ..default() });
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
    page(&mut frame::panel(&mut gui), "retry", |ui| {
        let task = retry
            .idea
            .as_ref()
            .map_or(msg!("retry-find-better-move"), |idea| msg!("review-practise", aim = idea.aim()));
        heading(ui, task, Heading, theme::TEXT);
        match (&retry.attempt, retry.verdict(&review)) {
            (Attempt::Open, Some(Verdict { played, .. })) => {
                paragraph(ui, msg!("retry-game", effect = played.effect), Body, theme::TEXT);
                board.controls(ui, &keys);
            }
            (Attempt::Good(words), _) => frame::remark(ui, words, theme::ACCENT, 0.0),
            (Attempt::Short(words, tint), _) => frame::remark(ui, words, *tint, 0.0),
            _ => frame::remark(ui, msg!("retry-looking"), theme::DIM, 0.0),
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
