//! What the coach asks of a game, for a position of whichever game.

use super::{TurningPoint, Verdict};
use crate::game::{Coached, Explanation, Ranking, RecordError, Turn};
use crate::games::{AnyMove, AnyPosition, AnyRecord, Listed, with_record};
use crate::insight::{Analysis, Level, Progress, TermInfo};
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
            let any = |Turn { moment, round, position, play }| Turn { moment, round, position: G::any_position(position), play: G::any_move(play) };
            Ok(super::turns(record, seat)?.into_iter().map(any).collect())
        })
    }

    /// As [`result`](super::result).
    pub fn result_for(&self, seat: usize) -> Option<f64> {
        with_record!(self, G, record => super::result::<G>(record, seat))
    }

    /// As [`turning_point`](super::turning_point), from the verdicts of this seat's turns.
    pub fn turning_point(
        &self,
        seat: usize,
        verdicts: &[Option<Verdict>],
        result: Option<f64>,
    ) -> Option<TurningPoint> {
        with_record!(self, G, record => {
            super::turning_point::<G, _>(&super::turns(record, seat).ok()?, verdicts, result)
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
    pub fn judge(&self, play: &AnyMove) -> Option<Verdict> {
        with_position!(self, G, own => Some(super::judge::<G>(own, G::own_move(play)?)?.map(G::any_move)))
    }

    /// As [`glance`](super::glance).
    pub fn glance(&self, play: &AnyMove) -> Option<Verdict> {
        with_position!(self, G, own => Some(super::glance::<G>(own, G::own_move(play)?)?.map(G::any_move)))
    }

    /// As [`Coached::glossary`].
    pub fn glossary(&self, level: Level) -> &'static [TermInfo] {
        with_position!(self, G, own => G::glossary(own, level))
    }

    /// As [`Coached::explain`].
    pub fn explain(&self, play: &AnyMove, better: Option<&AnyMove>) -> Option<Explanation<AnyMove>> {
        with_position!(self, G, own => Some(G::explain(own, G::own_move(play)?, better.and_then(G::own_move)).map(G::any_move)))
    }
}
