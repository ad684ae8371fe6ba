//! The choices that a game starts with.

use serde::{Deserialize, Serialize};

use crate::game::{self, FieldError, Fields, Flag, Mode, Request, choice, name_of, number};
use crate::locale::{Key, Message, msg};
use crate::tower::{IllegalMove, MAX_LAYERS, STARTING_LAYERS, Tower};

/// Who referees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// Choose a block and a slot, and the model decides.
    #[default]
    Strategy,
    /// Move the block yourself, and Rapier decides.
    HandsOn,
}

/// The settings of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// 1 to 4. One plays for height.
    pub players: usize,
    /// Who referees.
    pub style: Style,
    /// A legal position.
    pub start: Tower,
}

impl Options {
    /// The most players.
    pub const MAX_PLAYERS: usize = 4;

    /// A game checks them as it starts.
    pub fn new(players: usize, style: Style, start: Tower) -> Self {
        Self { players, style, start }
    }

    /// Whether the tower starts with every layer full.
    pub(crate) fn has_full_start(&self) -> bool {
        self.start == Tower::full(self.start.layers().len())
    }
}

impl game::Options for Options {
    const FLAGS: &'static [Flag] = &[
        Flag { name: "layers", help: Key("help-flag-layers"), replaces_input: true },
        Flag { name: "style", help: Key("help-flag-style"), replaces_input: false },
    ];

    fn seats(&self) -> usize {
        self.players
    }

    fn check(&self) -> Result<(), Message> {
        if !(1..=Self::MAX_PLAYERS).contains(&self.players) {
            return Err(msg!("tower-bad-players", players = self.players));
        }
        // Every layer under the top two keeps a block, and one of those two is complete.
        let room = if self.start.places().count() > MAX_LAYERS { Err(IllegalMove::TooManyBlocks) } else { Ok(()) };
        self.start.check_legal().and(room).map_err(|cause| msg!("tower-no-game-start", cause))
    }

    fn write(&self, fields: &mut Fields) {
        let Self { players: _, style, start } = self;
        fields.set("style", name_of(style));
        if self.has_full_start() && STARTING_LAYERS.contains(&start.layers().len()) {
            fields.set("layers", start.layers().len());
        } else {
            fields.set("position", start);
        }
    }

    fn read(&mut self, request: &Request, seats: usize) -> Result<(), FieldError> {
        let usual = if request.mode == Mode::HandsOn { Style::HandsOn } else { Style::Strategy };
        self.players = seats;
        self.style = request.fields.read("style", choice)?.unwrap_or(usual);
        self.start = read_tower(&request.fields)?.unwrap_or_else(|| self.start.clone());
        Ok(())
    }
}

/// A `position`, or else a full tower of so many `layers`.
pub(in crate::tower) fn read_tower(fields: &Fields) -> Result<Option<Tower>, FieldError> {
    let full = fields.read("layers", number(STARTING_LAYERS))?.map(Tower::full);
    Ok(fields.read("position", str::parse)?.or(full))
}
