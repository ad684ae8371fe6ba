//! Keeps the overlay's AI thinking about the board that is being looked at.

use bevy::prelude::*;

use super::{Falling, MoveOf};
use crate::app::base::Frame;
use crate::app::overlay::{Insight, Overlay};
use crate::app::platform::OVERLAY_LANE;
use crate::app::play::{Brought, Guidance, Seat, Session, Thinkers};
use crate::falling::Phase;
use crate::game::QuestionOf;
use crate::game::bot::Weighting;
use crate::insight::thinker::Answer;
use crate::insight::{Analysis, Level};
use crate::locale::Message;

const HISTORY: usize = 40;

#[derive(Resource)]
pub struct Adviser<G: Falling> {
    pub level: Level,
    /// The AI that the player last chose.
    preferred: Level,
    pub seat: usize,
    pub marks: G::Marks,
    /// The instruction that the session last got.
    passed_on: G::Instruction,
    /// How many moves of the expected line the board previews.
    pub line_shown: usize,
    /// The last answer. It stays in the panel until the next one comes.
    pub insight: Option<Insight<MoveOf<G>>>,
    /// The name of its best move and what that does well, if an idea fits.
    pub praise: Option<(Message, Message)>,
    /// Whether `insight` has come since the last round ended.
    pub is_of_this_round: bool,
    /// The best move's score in each of the last positions.
    pub history: Vec<f32>,
    /// A person's own, from the command line.
    weighting: Option<Weighting<G>>,
    /// Whether the answers are an outside bot's.
    is_bots: bool,
    asked: Option<QuestionOf<G>>,
    /// Whether `insight` is about the position that was last asked about.
    is_current: bool,
    /// The request and node count of the last answer.
    last_answer: Option<(u64, u64, bool)>,
}

impl<G: Falling> Default for Adviser<G> {
    fn default() -> Self {
        Self {
            level: Level::Normal,
            preferred: Level::Normal,
            seat: 0,
            marks: default(),
            passed_on: default(),
            line_shown: 0,
            insight: None,
            praise: None,
            is_of_this_round: false,
            history: Vec::new(),
            weighting: None,
            is_bots: false,
            asked: None,
            is_current: false,
            last_answer: None,
        }
    }
}

impl<G: Falling> Adviser<G> {
    /// Drops what it has thought, and keeps what the player chose.
    pub fn forget(&mut self) {
        let Self { level, preferred, seat, marks, passed_on, is_bots, .. } = *self;
        *self = Self {
            level,
            preferred,
            seat,
            marks,
            passed_on,
            is_bots,
            weighting: self.weighting.take(),
            ..Self::default()
        };
    }

    /// An AI's board shows that AI's own thinking at first.
    pub fn turn_to_seat(&mut self, seat: usize, player: Option<Level>) {
        (self.seat, self.level, self.is_bots) = (seat, player.unwrap_or(self.preferred), false);
        self.forget();
    }

    pub fn choose(&mut self, level: Level) {
        (self.level, self.preferred) = (level, level);
        self.forget();
    }

    /// The answer, if it is about the position that `is_shown` looks for.
    pub fn about(&self, is_shown: impl FnOnce(&QuestionOf<G>) -> bool) -> Option<&Insight<MoveOf<G>>> {
        self.insight.as_ref().filter(|_| self.question().is_some_and(is_shown))
    }

    /// The question that the answer is about.
    pub fn question(&self) -> Option<&QuestionOf<G>> {
        self.asked.as_ref().filter(|_| self.is_current)
    }

    /// The selected move, then with `whole_line` those after it that are not guesses.
    pub fn advice(&self, overlay: &Overlay, whole_line: bool) -> Vec<MoveOf<G>> {
        let selected = self.insight.as_ref().filter(|_| self.is_current).and_then(|insight| overlay.selected(insight));
        let moves = selected.into_iter().flat_map(|(_, candidate)| {
            [&candidate.action]
                .into_iter()
                .chain(candidate.line.iter().take_while(move |later| whole_line && !G::is_guess(later)))
        });
        moves.cloned().collect()
    }

    /// Has a thinker work on `question`, unless it already is.
    pub fn consult(&mut self, question: QuestionOf<G>, thinkers: &mut Thinkers<G>, overlay: &mut Overlay) {
        let question = self
            .weighting
            .iter()
            .fold(G::instructed(question, G::instruction(&self.marks)), |question, weigh| weigh(question));
        if self.turn_to(&question, overlay) {
            thinkers.ask(OVERLAY_LANE, question);
        }
        if let Some(answer) = thinkers.answer(OVERLAY_LANE) {
            self.take(&answer);
        }
    }

    pub fn follow_weights(&mut self, overlay: &Overlay) {
        if let Some(insight) = &mut self.insight {
            insight.follow(&overlay.emphasis);
        }
    }

    /// Returns whether the question is new.
    fn turn_to(&mut self, question: &QuestionOf<G>, overlay: &mut Overlay) -> bool {
        if self.asked.as_ref() == Some(question) {
            return false;
        }
        if self.asked.as_ref().is_none_or(|asked| !G::is_same_position(asked, question)) {
            self.is_current = false;
            overlay.forget_choice();
        }
        self.asked = Some(question.clone());
        true
    }

    fn take(&mut self, answer: &Answer<Analysis<MoveOf<G>>>) {
        let mark = Some((answer.id, answer.report.nodes, answer.done));
        self.is_of_this_round = true;
        if std::mem::replace(&mut self.last_answer, mark) == mark {
            return;
        }
        if let Some(best) = answer.report.moves.first() {
            if self.is_current {
                self.history.pop();
            }
            self.history.push(best.score as f32);
            self.history.drain(..self.history.len().saturating_sub(HISTORY));
        }
        self.praise = self
            .asked
            .as_ref()
            .zip(answer.report.moves.first())
            .and_then(|(asked, best)| Some((best.label.clone(), G::praise(asked, &best.action)?)));
        self.insight = Some(Insight::new(answer.clone(), if self.is_bots { &[] } else { G::terms(self.level) }));
        self.is_current = true;
    }
}

pub fn plugin<G: Falling>(app: &mut App) {
    let weighting = app.world().resource::<Brought>().weighting::<G>();
    // On each tick too, or a fast game would pass positions by between two frames.
    app.insert_resource(Adviser::<G> { weighting, ..default() })
        .add_systems(FixedPostUpdate, advise::<G>.run_if(resource_exists::<Session<G>>))
        .add_systems(
            Update,
            advise::<G>.run_if(resource_exists::<Session<G>>).after(Frame::Arrange).before(Frame::Draw),
        );
}

/// Passes on to a watched AI what the overlay tells it.
fn guide<G: Falling>(session: &mut Session<G>, adviser: &mut Adviser<G>) {
    let instruction = G::instruction(&adviser.marks);
    if std::mem::replace(&mut adviser.passed_on, instruction) != instruction || session.guidance.is_none() {
        let revision = session.guidance.as_ref().map_or(1, |guidance| guidance.revision + 1);
        session.guidance =
            Some(Guidance { revision, instruct: Box::new(move |question| G::instructed(question, instruction)) });
    }
}

fn advise<G: Falling>(
    mut session: ResMut<Session<G>>,
    mut adviser: ResMut<Adviser<G>>,
    mut thinkers: ResMut<Thinkers<G>>,
    mut overlay: ResMut<Overlay>,
) {
    guide(&mut session, &mut adviser);
    adviser.is_of_this_round &= session.game().phase() == Phase::Playing;
    if !overlay.is_open {
        return;
    }
    if std::mem::replace(&mut adviser.is_bots, overlay.shows_bot()) != overlay.shows_bot() {
        adviser.forget();
    }
    let sight = session.game().sight(adviser.seat);
    let is_as_told = |question: &QuestionOf<G>| G::instructed(question.clone(), adviser.passed_on) == *question;
    match session.seats.get(adviser.seat) {
        // Its next thought is about a piece that has not appeared, so the last stays up until then.
        _ if !G::has_piece(&sight) => {}
        Seat::Bot(guest) if adviser.is_bots => {
            guest.question.iter().for_each(|question| _ = adviser.turn_to(question, &mut overlay));
            guest.answer.iter().for_each(|answer| adviser.take(answer));
        }
        Seat::Ai(ai) if ai.level == adviser.level && ai.question.as_ref().is_none_or(is_as_told) => {
            if let Some(question) = &ai.question {
                adviser.turn_to(question, &mut overlay);
            }
            if let Some(answer) = &ai.answer {
                adviser.take(answer);
            }
        }
        _ => {
            let question = G::question(&sight, adviser.level, session.titles.len());
            adviser.consult(question, &mut thinkers, &mut overlay);
        }
    }
    adviser.follow_weights(&overlay);
}
