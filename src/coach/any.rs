//! What the coach asks of a game, for a position of whichever game.

use crate::game::{Coached, Ranking, RecordError, Turn};
use crate::games::{AnyMove, AnyPosition, AnyRecord, Listed, with_game, with_record};
use crate::insight::{Analysis, Candidate, Level, Progress, TermInfo};
use crate::locale::Message;

/// A decision in any game.
pub type AnyTurn = Turn<AnyPosition, AnyMove>;

/// Evaluates an expression with the position in its own type.
macro_rules! with_position {
    ($any:expr, $game:ident, $position:ident => $value:expr) => {
        $crate::games::with_game!($any.game(), $game => {
            let $position = <$game as $crate::games::Listed>::own_position($any).expect("it is of this game");
            $value
        })
    };
}
pub(super) use with_position;

/// A game's ranking, and what wraps its moves.
struct Wrapped<Move>(Box<dyn Ranking<Move>>, fn(Move) -> AnyMove);

impl<Move> Ranking<AnyMove> for Wrapped<Move> {
    fn advance(&mut self) -> Progress {
        self.0.advance()
    }

    fn report(&self) -> Analysis<AnyMove> {
        self.0.report().map(self.1)
    }
}

impl AnyRecord {
    /// As [`turns`](super::turns).
    pub fn turns(&self, seat: usize) -> Result<Vec<AnyTurn>, RecordError> {
        with_record!(self, G, record => {
            let any = |Turn { moment, position, play }| Turn { moment, position: G::any_position(position), play: G::any_move(play) };
            Ok(super::turns(record, seat)?.into_iter().map(any).collect())
        })
    }
}

impl AnyPosition {
    /// As [`Coached::legal_moves`].
    pub fn moves(&self) -> Vec<(AnyMove, Message)> {
        with_position!(self, G, own => G::legal_moves(own).into_iter().map(|(play, name)| (G::any_move(play), name)).collect())
    }

    /// As [`Coached::moves_take_thought`].
    pub fn moves_take_thought(&self) -> bool {
        with_position!(self, G, own => G::moves_take_thought(own))
    }

    /// As [`Coached::after`].
    pub fn after(&self, play: &AnyMove) -> Option<(Self, u32)> {
        with_position!(self, G, own => G::after(own, G::own_move(play)?).map(|(after, steps)| (G::any_position(after), steps)))
    }

    /// As [`Coached::analyse`].
    pub fn analyse(&self, level: Level) -> Box<dyn Ranking<AnyMove>> {
        with_position!(self, G, own => Box::new(Wrapped(G::analyse(own, level), G::any_move)))
    }

    /// As [`judge`](super::judge).
    pub fn judge(&self, play: &AnyMove) -> Option<super::Verdict> {
        with_position!(self, G, own => Some(super::judge::<G>(own, G::own_move(play)?)?.map(G::any_move)))
    }

    /// As [`Coached::glossary`].
    pub fn glossary(&self, level: Level) -> &'static [TermInfo] {
        with_position!(self, G, own => G::glossary(own, level))
    }

    /// The terms that a review may score its moves by.
    pub fn review_glossary(&self) -> Vec<TermInfo> {
        with_position!(self, G, own => super::verdict::glossary::<G>(own))
    }

    /// As [`Coached::describe_evaluation`].
    pub fn describe_evaluation(&self) -> Message {
        with_position!(self, G, own => G::describe_evaluation(own))
    }

    /// As [`Coached::misses_the_point`].
    pub fn misses_the_point(&self, played: &Candidate<AnyMove>, better: &Candidate<AnyMove>) -> bool {
        with_game!(self.game(), G => {
            G::own_move(&played.action).is_some_and(|play| G::misses_the_point(play, played.score, better.score))
        })
    }
}
