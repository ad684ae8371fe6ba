//! An AI in a seat: it decides when to think, and presses the buttons that a person would.

use super::beam::MAX_DEPTH;
use super::level::Pace;
use super::memory::Memory;
use super::rivals::{Character, RIVALS};
use super::{Goal, Level, Move, PairsSearch, Pattern, Question, Weights};
use crate::falling::{Buttons, FallingBot};
use crate::game::Rival;
use crate::insight::{Analysis, Overrides};
use crate::pairs::piece::{Heights, Step};
use crate::pairs::play::{Game, Sight, Threat};
use crate::pairs::{Piece, Placement};

/// A press and a release: the fastest that any hand can tap.
const HURRIED: Pace = Pace { reaction: 0, tap: 2 };
/// How long past its reaction time a bot waits for a final answer before it plays its best so far.
const PATIENCE: u32 = 24;

/// Some pairs take longer than the usual, so it counts on so many fewer ticks than a chain leaves.
const LEEWAY: u32 = 12;
/// A pair that is lower than this row has lost too many placements for second thoughts.
const COMMITTED_BELOW: usize = 10;
/// After this many ticks, as behind a chain of its own, the other field is another.
const STALE: u32 = 120;

/// The [`Player`] of pairs.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    goal: Goal,
    overrides: Overrides<Weights>,
    form: Option<Pattern>,
    character: Option<Character>,
    memory: Option<Memory>,
    /// It opens each round with its second choice. Else twins would build one field, and cancel each other for minutes.
    is_second_twin: bool,
    asked: Option<Sight>,
    /// Best first.
    ranking: Vec<Placement>,
    is_sure: bool,
    ticks_since_asked: u32,
    ticks_in_play: u32,
    ticks_to_rest: u32,
}

impl Bot {
    /// A bot that has not been asked anything yet.
    pub fn new(level: Level, goal: Goal) -> Self {
        Self {
            level,
            goal,
            overrides: Overrides::default(),
            form: None,
            character: None,
            memory: (level == Level::Master && goal == Goal::Versus).then(Memory::default),
            is_second_twin: false,
            asked: None,
            ranking: Vec::new(),
            is_sure: false,
            ticks_since_asked: 0,
            ticks_in_play: 0,
            ticks_to_rest: 0,
        }
    }

    /// The same with other weights or another budget.
    pub(crate) fn overridden(self, overrides: Overrides<Weights>) -> Self {
        Self { overrides, ..self }
    }

    /// The same, told to build a form.
    pub fn building(self, form: Option<Pattern>) -> Self {
        Self { form: form.or(self.form), ..self }
    }

    /// The same, with no memory of the pairs that the other side was shown.
    pub(crate) fn forgetful(self) -> Self {
        Self { memory: None, ..self }
    }

    /// Has it play the first of these placements that it can reach, whatever it thinks.
    pub fn follow(&mut self, ranking: Vec<Placement>) {
        (self.ranking, self.is_sure) = (ranking, true);
    }

    fn pace(&self) -> Pace {
        self.character.map_or(Pace::of(self.level), |character| character.pace)
    }

    /// Where a rival with a cap may put the pair. It keeps to these even before it has an answer, or when it cannot reach one.
    fn allowed(&self, sight: &Sight) -> impl Iterator<Item = Placement> {
        let most = self.character.and_then(|character| character.limits.most_links);
        let is_allowed = move |placement: &Placement| {
            most.is_some_and(|most| Move::play(&mut { sight.field }, sight.queue[0], *placement).1.links <= most.into())
        };
        sight.field.placements().filter(is_allowed)
    }

    /// Plans afresh each time, so gravity and a change of mind need no special care.
    fn next_step(&self, piece: Piece, heights: &Heights, sight: &Sight) -> Option<Step> {
        let is_double = sight.queue[0].axis == sight.queue[0].partner;
        let serves = |piece: &Piece, target: Placement| {
            piece.placement() == target || (is_double && piece.placement() == target.swapped())
        };
        let mut targets = self.ranking.iter().copied().chain(self.allowed(sight)).peekable();
        if serves(&piece, *targets.peek()?) {
            return Some(Step::Fall);
        }
        let routes = piece.routes(heights);
        let (_, first) = targets.find_map(|target| routes.iter().find(|(to, _)| serves(to, target)))?;
        Some(first.unwrap_or(Step::Fall))
    }
}

impl FallingBot<Game> for Bot {
    type Move = Move;
    type Search = PairsSearch;

    fn of_level(level: Level, seats: usize) -> Self {
        Self::new(level, Goal::for_seats(seats))
    }

    fn of_rival(rival: Rival, seats: usize) -> Option<Self> {
        let character = RIVALS.character(rival)?;
        Some(Self { character: Some(character), form: character.form, ..Self::of_level(Level::Normal, seats) })
    }

    /// A program is told only what is on the screen now.
    fn for_a_program(seats: usize) -> Self {
        Self::of_level(Level::Master, seats).forgetful()
    }

    fn as_second_twin(&self) -> Self {
        Self { is_second_twin: true, ..self.clone() }
    }

    fn level(&self) -> Level {
        self.level
    }

    /// It starts on a pair as the last one locks, and starts again if the other side has changed things before the pair is far down.
    fn question(&mut self, sight: &Sight) -> Option<Question> {
        self.memory.iter_mut().for_each(|memory| memory.watch(sight));
        // One more preview shows as a pair appears, and that is worth more to `master` than a head start.
        if self.level == Level::Master && sight.piece.is_none() {
            return None;
        }
        let is_committed = sight.piece.is_some_and(|piece| piece.cells()[0].1 < COMMITTED_BELOW);
        let is_stale = sight.rival.is_some() && sight.piece.is_some() && self.ticks_since_asked > STALE;
        let is_current = self.asked.as_ref().is_some_and(|asked| {
            let has_news = is_stale || asked.threat.nuisance.abs_diff(sight.threat.nuisance) > 2;
            asked.turn == sight.turn && asked.field == sight.field && (is_committed || !has_news)
        });
        if is_current {
            return None;
        }
        // Second thoughts about one pair leave the first in place until they come.
        if self.asked.replace(sight.clone()).is_none_or(|asked| (asked.turn, asked.field) != (sight.turn, sight.field))
        {
            self.ranking.clear();
        }
        (self.is_sure, self.ticks_since_asked) = (false, 0);
        let mut question = Question::about(sight, self.level, self.goal);
        question.queue.extend(self.memory.iter().flat_map(|memory| memory.beyond(sight)).take(MAX_DEPTH));
        // Slower hands have time for fewer pairs, and a higher stack for more.
        let ticks_per_pair = self.pace().ticks_per_pair(sight.field.grid().occupied().len());
        let ticks_per_pair = ticks_per_pair + self.character.map_or(0, |character| character.hesitation / 2);
        question.threat.spare_pairs = sight.spare_ticks.saturating_sub(LEEWAY) / ticks_per_pair;
        if self.character.is_some_and(|character| !character.counters) {
            (question.threat, question.due, question.rival) = (Threat::default(), 0, None);
        }
        let (Overrides { weights, effort }, limits) =
            (self.overrides, self.character.map(|character| character.limits));
        Some(Question { weights, effort, form: self.form, limits, ..question })
    }

    fn accept(&mut self, analysis: &Analysis<Move>, is_final: bool) {
        self.follow(analysis.moves.iter().map(|candidate| candidate.action.placement).collect());
        self.is_sure = is_final;
        let is_opening = self.is_second_twin && self.asked.as_ref().is_some_and(|asked| asked.turn.1 == 0);
        if is_opening && analysis.moves.get(1).is_some_and(|second| !second.loses) {
            self.ranking.swap(0, 1);
        }
    }

    fn obey(&mut self, order: &Move) {
        self.follow(vec![order.placement]);
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        self.ticks_since_asked += 1;
        let Some(piece) = sight.piece else {
            (self.ticks_in_play, self.ticks_to_rest) = (0, 0);
            return Buttons::NONE;
        };
        self.ticks_in_play += 1;
        let heights = sight.field.heights();
        // Close above the stack, dawdling would cut placements off.
        let is_low = heights.iter().any(|height| height + 2 >= piece.cells()[0].1);
        let pace = if is_low { HURRIED } else { self.pace() };
        let patience = if self.is_sure || is_low { 0 } else { PATIENCE };
        self.ticks_to_rest = self.ticks_to_rest.min(pace.tap).saturating_sub(1);
        if self.ticks_in_play <= pace.reaction + patience || self.ticks_to_rest > 0 {
            return Buttons::NONE;
        }
        let is_hesitant = self.character.is_some_and(|character| self.ticks_in_play <= character.hesitation);
        let tap = match self.next_step(piece, &heights, sight) {
            None => return Buttons::NONE,
            Some(Step::Fall) if is_hesitant => return Buttons::NONE,
            Some(Step::Fall) => return Buttons::DOWN,
            Some(Step::Shift(..0)) => Buttons::LEFT,
            Some(Step::Shift(_)) => Buttons::RIGHT,
            Some(Step::Turn(..0)) => Buttons::ANTICLOCKWISE,
            Some(Step::Turn(_) | Step::Swap) => Buttons::CLOCKWISE,
        };
        self.ticks_to_rest = pace.tap;
        tap
    }
}
