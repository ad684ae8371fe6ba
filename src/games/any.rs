//! The enums and structs that have a part for each game. They are made from the list, so none can lack one.

use serde::{Deserialize, Serialize};

use super::every_game;
use crate::game::trace::Traced;
use crate::game::{Coached, Game, Linked, Networked, Record, Scored};
use crate::locale::{Message, ToMessage};

/// A game of the list. It puts its values into the types that hold any game's, and takes them out.
#[allow(missing_docs, reason = "each wraps or unwraps what its name says")]
pub trait Listed: Networked + Coached + Scored + Traced {
    const KIND: GameKind;

    fn any_record(record: Record<Self>) -> AnyRecord;
    fn own_record(any: &AnyRecord) -> Option<&Record<Self>>;
    fn any_position(position: Self::Position) -> AnyPosition;
    fn own_position(any: &AnyPosition) -> Option<&Self::Position>;
    fn any_move(play: Self::Move) -> AnyMove;
    fn own_move(any: &AnyMove) -> Option<&Self::Move>;
    fn any_goal(goal: Self::Goal) -> AnyGoal;
    fn own_goal(any: &AnyGoal) -> Option<&Self::Goal>;
    fn settings(all: &AllSettings) -> &Self::Settings;
    fn settings_mut(all: &mut AllSettings) -> &mut Self::Settings;
    fn bests(all: &AllBests) -> &Self::Bests;
    fn bests_mut(all: &mut AllBests) -> &mut Self::Bests;
}

/// Evaluates an expression with `$game` as the type of a [`GameKind`], as in `with_game!(kind, G => G::ID)`.
macro_rules! with_game {
    ($kind:expr, $game:ident => $value:expr) => {
        $crate::games::every_game!(crate::games::dispatch, $kind, $game, $value)
    };
}
pub(crate) use with_game;

macro_rules! dispatch {
    ($kind:expr, $game:ident, $value:expr; $($variant:ident $id:ident $type:ty,)+) => {
        match $kind {
            $($crate::games::GameKind::$variant => {
                type $game = $type;
                $value
            })+
        }
    };
}
pub(crate) use dispatch;

/// An enum with a variant for each game.
macro_rules! any_enum {
    ($(#[$meta:meta])* $name:ident { $($variant:ident($value:ty),)+ }) => {
        $(#[$meta])*
        #[non_exhaustive]
        #[allow(missing_docs, reason = "a variant is named after its game")]
        pub enum $name {
            $($variant($value),)+
        }

        impl $name {
            /// Its game.
            pub fn game(&self) -> GameKind {
                match self {
                    $(Self::$variant(_) => GameKind::$variant,)+
                }
            }
        }
    };
}

macro_rules! define {
    (; $($variant:ident $id:ident $type:ty,)+) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
        #[serde(rename_all = "lowercase")]
        #[value(rename_all = "lower")]
        #[allow(missing_docs, reason = "a variant is named after its game")]
        pub enum GameKind {
            $($variant,)+
        }

        impl GameKind {
            /// In the order of the home screen.
            pub const ALL: [Self; [$(Self::$variant),+].len()] = [$(Self::$variant),+];
        }

        any_enum! {
            /// A record of any game.
            #[derive(Clone, Debug, PartialEq)]
            AnyRecord { $($variant(Box<Record<$type>>),)+ }
        }

        any_enum! {
            /// A position of any game.
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            AnyPosition { $($variant(Box<<$type as Coached>::Position>),)+ }
        }

        any_enum! {
            /// A move of any game.
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            AnyMove { $($variant(<$type as Coached>::Move),)+ }
        }

        any_enum! {
            /// A puzzle's goal in any game.
            #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
            AnyGoal { $($variant(<$type as Coached>::Goal),)+ }
        }

        /// The player's last choices in every game.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        #[allow(missing_docs, reason = "a field is named after its game")]
        pub struct AllSettings {
            $(pub $id: <$type as Linked>::Settings,)+
        }

        /// The player's bests in every game.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        #[allow(missing_docs, reason = "a field is named after its game")]
        pub struct AllBests {
            $(pub $id: <$type as Scored>::Bests,)+
        }

        $(impl Listed for $type {
            const KIND: GameKind = GameKind::$variant;

            fn any_record(record: Record<Self>) -> AnyRecord {
                AnyRecord::$variant(Box::new(record))
            }

            fn own_record(any: &AnyRecord) -> Option<&Record<Self>> {
                if let AnyRecord::$variant(record) = any { Some(record) } else { None }
            }

            fn any_position(position: Self::Position) -> AnyPosition {
                AnyPosition::$variant(Box::new(position))
            }

            fn own_position(any: &AnyPosition) -> Option<&Self::Position> {
                if let AnyPosition::$variant(position) = any { Some(position) } else { None }
            }

            fn any_move(play: Self::Move) -> AnyMove {
                AnyMove::$variant(play)
            }

            fn own_move(any: &AnyMove) -> Option<&Self::Move> {
                if let AnyMove::$variant(play) = any { Some(play) } else { None }
            }

            fn any_goal(goal: Self::Goal) -> AnyGoal {
                AnyGoal::$variant(goal)
            }

            fn own_goal(any: &AnyGoal) -> Option<&Self::Goal> {
                if let AnyGoal::$variant(goal) = any { Some(goal) } else { None }
            }

            fn settings(all: &AllSettings) -> &Self::Settings {
                &all.$id
            }

            fn settings_mut(all: &mut AllSettings) -> &mut Self::Settings {
                &mut all.$id
            }

            fn bests(all: &AllBests) -> &Self::Bests {
                &all.$id
            }

            fn bests_mut(all: &mut AllBests) -> &mut Self::Bests {
                &mut all.$id
            }
        })+

        impl AnyRecord {
            /// Notes when it was saved.
            pub fn set_saved(&mut self, time: jiff::Timestamp) {
                match self {
                    $(Self::$variant(record) => record.saved = Some(time),)+
                }
            }
        }
    };
}
every_game!(define,);

impl GameKind {
    /// Its name on the command line, in links and in files.
    pub fn name(self) -> &'static str {
        with_game!(self, G => G::ID)
    }

    /// Its name on screen.
    pub fn title(self) -> Message {
        with_game!(self, G => G::TITLE.to_message())
    }
}
