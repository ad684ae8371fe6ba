//! The rivals: characters who play with a person's limits, in a ladder for each game.

use clap::ValueEnum;

use crate::insight::Level;
use crate::locale::{Key, Message, ToMessage};

/// One of the cast. How it plays is each game's own affair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are names")]
pub enum Rival {
    Pip,
    Dot,
    Clover,
    Fizz,
    Bramble,
    Saffron,
    Bolt,
    Juniper,
    Rowan,
    Moss,
    Marlow,
    Velvet,
    Inka,
}

/// In the order of [`Rival`].
const CAST: [(Key, Level); 13] = [
    (Key("rival-pip"), Level::Greedy),
    (Key("rival-dot"), Level::Greedy),
    (Key("rival-clover"), Level::Easy),
    (Key("rival-fizz"), Level::Easy),
    (Key("rival-bramble"), Level::Easy),
    (Key("rival-saffron"), Level::Normal),
    (Key("rival-bolt"), Level::Normal),
    (Key("rival-juniper"), Level::Normal),
    (Key("rival-rowan"), Level::Hard),
    (Key("rival-moss"), Level::Hard),
    (Key("rival-marlow"), Level::Hard),
    (Key("rival-velvet"), Level::Master),
    (Key("rival-inka"), Level::Master),
];

impl Rival {
    /// Its name on the command line, in links and in records.
    pub fn id(self) -> &'static str {
        CAST[self as usize].0.0.trim_start_matches("rival-")
    }

    /// Its name on screen.
    pub fn name(self) -> Message {
        CAST[self as usize].0.to_message()
    }

    /// The level that it plays at in a game whose ladder lacks it.
    pub fn level(self) -> Level {
        CAST[self as usize].1
    }
}

/// A rival's place in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rung {
    /// Who it is.
    pub rival: Rival,
    /// From matches against its neighbours. A lead of 200 wins three rounds in four.
    pub rating: u16,
    /// How it plays, in a sentence.
    pub style: Key,
}

/// A game's rungs, weakest first, each with what makes that rival play as it does.
pub(crate) struct Ladder<Character: 'static>(pub &'static [(Rival, u16, Key, Character)]);

impl<Character: Copy> Ladder<Character> {
    pub fn rungs(&self) -> Vec<Rung> {
        self.0.iter().map(|&(rival, rating, style, _)| Rung { rival, rating, style }).collect()
    }

    pub fn character(&self, rival: Rival) -> Option<Character> {
        self.0.iter().find(|(other, ..)| *other == rival).map(|(.., character)| *character)
    }
}
