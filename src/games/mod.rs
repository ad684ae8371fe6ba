//! The one list of games, and the types that hold a value of whichever of them.
//!
//! Everything else is generic over a game. `with_game!` goes from a [`GameKind`] to its type, and [`Listed`] goes back.

mod any;
mod record;

pub use any::{AllBests, AllSettings, AnyGoal, AnyMove, AnyPosition, AnyRecord, GameKind, Listed};
pub(crate) use any::{dispatch, with_game};
pub(crate) use record::with_record;

/// Passes each game's variant, id and type to a macro, in the order of the home screen.
macro_rules! every_game {
    ($($then:ident)::+, $($first:tt)*) => {
        $($then)::+! { $($first)*;
            Pairs pairs $crate::pairs::play::Game,
            Capsules capsules $crate::capsules::play::Game,
            AutoChess autochess $crate::autochess::play::Game,
            Tower tower $crate::tower::play::Game,
        }
    };
}
pub(crate) use every_game;
