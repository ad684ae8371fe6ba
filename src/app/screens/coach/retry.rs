//! Mistakes, each played again until a good move is found: those of a review, or earlier ones whose day has come.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Color32;

use super::frame::{self, colour};
use super::{ASKING, Activity, Board, CoachThinkers, Mark, Review, begin, doing, leave};
use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, Heading};
use crate::app::base::{Frame, Layer, Notices};
use crate::app::input::{KeyNames, Order};
use crate::app::platform::today;
use crate::app::settings::Action;
use crate::app::storage::{Storage, Training, train};
use crate::app::widgets::{Button, Gui, heading, page, paragraph, row};
use crate::coach::hints::{STEPS, hints};
use crate::coach::search::{Question, Report};
use crate::coach::{AnyTurn, Grade, Verdict};
use crate::game::Idea;
use crate::games::AnyRecord;
use crate::games::GameKind;
use crate::locale::{Message, msg};

/// The earlier mistakes of one sitting.
const RECALLED: usize = 5;

/// One move to play again.
struct Case {
    turn: AnyTurn,
    /// Its place among the player's moves.
    number: usize,
    /// An earlier mistake is graded again when its turn comes.
    verdict: Option<Verdict>,
    /// What an earlier mistake is stored by.
    key: Option<String>,
}

#[derive(Resource, Default)]
pub(super) struct Retry {
    cases: Vec<Case>,
    /// That of the one on the board.
    place: usize,
    /// The fault that all of them share, in a practice of one.
    idea: Option<Idea>,
    hints: Vec<Message>,
    attempt: Attempt,
    /// What shows why the last try fails, until the board has come to rest.
    lesson: Option<Mark>,
    /// When an earlier mistake comes back, once it has had its first try.
    comes_back: Option<Message>,
    found: usize,
}

#[derive(Default)]
enum Attempt {
    #[default]
    Open,
    /// The move of the game is being graded.
    Recalling,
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
    let review = world.resource::<Review>();
    let case = |number: usize| Case {
        turn: review.turns[number].clone(),
        number,
        verdict: review.verdicts[number].clone(),
        key: None,
    };
    let (game, cases) = (review.game(), moves.into_iter().map(case).collect());
    begin(world, Activity::Retry, game);
    world.insert_resource(Retry { cases, idea, ..default() });
}

/// Opens the mistakes that are due. One whose game has been deleted is dropped.
pub(super) fn recall(world: &mut World, game: GameKind) {
    let (career, mut cases) = (world.resource::<Training>().games.get(&game).cloned().unwrap_or_default(), Vec::new());
    for (key, mistake) in career.due(today()).into_iter().take(RECALLED) {
        let bytes = match world.resource_mut::<Storage>().record_bytes(&mistake.record) {
            Err(cause) if cause.kind() != std::io::ErrorKind::NotFound => {
                return world.resource_mut::<Notices>().complain(msg!("common-cannot-open-game", cause));
            }
            bytes => bytes.ok(),
        };
        let record = bytes.and_then(|bytes| AnyRecord::from_bytes(&bytes).ok()).filter(|record| record.game() == game);
        match record.and_then(|record| record.turns(record.person()?).ok()?.into_iter().nth(mistake.turn)) {
            Some(turn) => cases.push(Case { turn, number: mistake.turn, verdict: None, key: Some(key.clone()) }),
            None => _ = train(world, game, |career| career.mistakes.remove(key)),
        }
    }
    if cases.is_empty() {
        return world.resource_mut::<Notices>().tell(msg!("path-mistakes-gone"));
    }
    begin(world, Activity::Retry, game);
    world.insert_resource(Retry { cases, ..default() });
}

impl Retry {
    pub fn is_of_review(&self) -> bool {
        self.case().key.is_none()
    }

    fn case(&self) -> &Case {
        &self.cases[self.place]
    }

    fn marks(&self) -> Vec<Mark> {
        let marks = self.case().verdict.iter().flat_map(|verdict| Mark::of_verdict(verdict, msg!("retry-in-the-game")));
        let bare = |Mark { play, colour, title, .. }| Mark::new(play, colour, title);
        marks.map(bare).take(1 + usize::from(self.hints.len() == STEPS)).collect()
    }

    fn set_up(&mut self, board: &mut Board) {
        (self.attempt, self.lesson) = (Attempt::Open, None);
        board.offer(self.case().turn.position.clone(), self.marks());
    }

    fn hint(&mut self, board: &mut Board) {
        let Case { turn, verdict: Some(verdict @ Verdict { better: Some(better), .. }), .. } = self.case() else {
            return;
        };
        if self.takes_hints() && !board.is_listing() {
            let (all, better) = (hints(&turn.position, &better.action, verdict.fault()), better.action.clone());
            self.hints = all.into_iter().take(self.hints.len() + 1).collect();
            self.set_up(board);
            if self.hints.len() == STEPS {
                board.select(&better);
            }
        }
    }

    fn takes_hints(&self) -> bool {
        matches!(self.attempt, Attempt::Open | Attempt::Short(..))
    }

    /// A try passes if it is no slip, and wins back at least half of what the game's move cost.
    fn take(&mut self, verdict: Option<Verdict>) {
        let Some(verdict) = verdict else {
            return self.attempt = Attempt::Short(msg!("retry-cannot-grade"), theme::WARNING);
        };
        let (effect, to_win_back) =
            (&verdict.played.effect, self.case().verdict.as_ref().map_or(0.0, |played| played.cost));
        self.attempt = match verdict.grade {
            None | Some(Grade::Best) => Attempt::Good(msg!("retry-best-move", effect)),
            Some(Grade::Good)
                if 2.0 * verdict.cost <= to_win_back
                    && verdict.fault().is_none_or(|fault| Some(fault) != self.idea.as_ref()) =>
            {
                let position = &self.case().turn.position;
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
    (mut retry, mut board, review): (ResMut<Retry>, ResMut<Board>, Option<ResMut<Review>>),
    mut thinkers: ResMut<CoachThinkers>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    review.filter(|_| retry.is_of_review()).into_iter().for_each(|mut review| review.go_to(retry.case().number));
    if board.position.is_none() && retry.is_of_review() {
        retry.set_up(&mut board);
    } else if board.position.is_none() {
        let AnyTurn { position, play, .. } = retry.case().turn.clone();
        board.show(position.clone(), Vec::new());
        thinkers.ask(ASKING, Question::Grade(vec![(position, play)]));
        retry.attempt = Attempt::Recalling;
    }
    if orders.read().filter(|order| **order == Order::Do(Action::Step)).count() > 0 {
        retry.hint(&mut board);
    }
    if let Some((position, play)) = board.chosen.take().and_then(|play| Some((board.position.clone()?, play))) {
        board.marks = vec![Mark::new(play.clone(), theme::TEXT, msg!("common-your-move"))];
        thinkers.ask(ASKING, Question::Grade(vec![(position, play)]));
        retry.attempt = Attempt::Judging;
    }
    match thinkers.answer(ASKING).map(|answer| answer.report) {
        Some(Report::Grades(mut verdicts)) if matches!(retry.attempt, Attempt::Recalling) => {
            let place = retry.place;
            retry.cases[place].verdict = verdicts.pop().flatten();
            retry.set_up(&mut board);
        }
        Some(Report::Grades(mut verdicts)) => {
            retry.take(verdicts.pop().flatten());
            let is_good = matches!(retry.attempt, Attempt::Good(_));
            retry.found += usize::from(is_good);
            sounds.write(if is_good { Sound::AllClear } else { Sound::Refusal });
            commands.queue(schedule);
        }
        _ => {}
    }
    if let Some(mark) = retry.lesson.take_if(|_| !board.is_moving()) {
        board.show(retry.case().turn.position.clone(), vec![mark]);
    }
}

/// Sets the day on which an earlier mistake comes back, by its first try.
fn schedule(world: &mut World) {
    let retry = world.resource::<Retry>();
    let Some(key) = retry.case().key.clone().filter(|_| retry.comes_back.is_none()) else { return };
    let (game, is_mended) =
        (retry.case().turn.position.game(), matches!(retry.attempt, Attempt::Good(_)) && retry.hints.is_empty());
    let days = train(world, game, |career| career.recall(&key, is_mended, today()));
    world.resource_mut::<Retry>().comes_back =
        Some(days.map_or(msg!("path-mistake-learnt"), |days| msg!("path-mistake-comes-back", days)));
}

fn go_on(world: &mut World) {
    world.resource_mut::<CoachThinkers>().cancel(ASKING);
    schedule(world);
    let mut retry = world.resource_mut::<Retry>();
    let (place, found, positions) = (retry.place + 1, retry.found, retry.cases.len());
    if place < positions {
        *retry = Retry { cases: std::mem::take(&mut retry.cases), place, idea: retry.idea.take(), found, ..default() };
        return world.resource_mut::<Board>().clear();
    }
    leave(world);
    if positions > 1 {
        world.resource_mut::<Notices>().tell(msg!("retry-found-good-move", found, positions));
    }
}

fn show(mut gui: Gui, (mut retry, mut board): (ResMut<Retry>, ResMut<Board>), keys: KeyNames, mut commands: Commands) {
    let (number, count) = (retry.case().number + 1, retry.cases.len());
    frame::head(
        &mut gui,
        if retry.is_of_review() { msg!("common-retry") } else { msg!("path-mistakes") },
        msg!("retry-move-number-place-of", number, count, place = retry.place + 1),
        &mut commands,
    );
    gui.footer(
        &[
            board.hints(&keys),
            Vec::from_iter(retry.takes_hints().then(|| keys.of(&[Action::Step], msg!("hint-hint")))),
            vec![keys.back(if retry.is_of_review() { msg!("hint-review") } else { msg!("hint-back") })],
        ]
        .concat(),
    );
    page(&mut frame::panel(&mut gui), "retry", |ui| {
        let task = retry
            .idea
            .as_ref()
            .map_or(msg!("retry-find-better-move"), |idea| msg!("review-practise", aim = idea.aim()));
        heading(ui, task, Heading, theme::TEXT);
        match (&retry.attempt, &retry.case().verdict) {
            (Attempt::Open, Some(Verdict { played, .. })) => {
                paragraph(ui, msg!("retry-game", effect = played.effect), Body, theme::TEXT);
                board.controls(ui, &keys);
            }
            (Attempt::Good(words), _) => frame::remark(ui, words, theme::ACCENT, 0.0),
            (Attempt::Short(words, tint), _) => frame::remark(ui, words, *tint, 0.0),
            _ => frame::remark(ui, msg!("retry-looking"), theme::DIM, 0.0),
        }
        retry.comes_back.iter().for_each(|words| _ = paragraph(ui, words, Body, theme::DIM));
        row(ui, 32.0, |ui| {
            let (is_good, is_last) = (matches!(retry.attempt, Attempt::Good(_)), retry.place + 1 == count);
            if matches!(retry.attempt, Attempt::Short(..)) && Button::new(msg!("common-try-again")).primary().show(ui) {
                retry.set_up(&mut board);
            }
            if retry.takes_hints() && frame::hint_button(retry.hints.len()).show(ui) {
                retry.hint(&mut board);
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
