//! What a link or the command line asks a game to open, and the fragments that links carry it in.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::{
    BOT, FieldError, Fields, Game, HUMAN, MAX_SEATS, Mode, NewGame, Options, Player, Record, Settings, choice, name_of,
};
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::text;

/// A game that can be asked for by its fields.
pub trait Linked: Game {
    /// The modes that start a game. The first is the one that its menu opens on.
    const MODES: &'static [Mode];
    /// The modes that open its lab, or another of its tools.
    const LAB_MODES: &'static [Mode] = &[Mode::Lab];

    /// In a game that has [`Mode::Practice`], what says why some fields open none.
    const CHECK_PRACTICE: Option<CheckFields> = None;

    /// The player's last choices, which fill in whatever a request leaves out.
    type Settings: Settings<Self>;
    /// What its lab opens on.
    type Lab: Clone + Debug + PartialEq + Send + Sync;

    /// What a request in one of the [`Linked::LAB_MODES`] puts in the lab.
    fn read_lab(request: &Request, settings: &Self::Settings) -> Result<Self::Lab, FieldError>;

    /// The request that [`Linked::read_lab`] reads back.
    fn write_lab(lab: &Self::Lab) -> Request;
}

pub(crate) type CheckFields = fn(&Fields) -> Result<(), FieldError>;

/// A mode and some fields, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// How to play.
    pub mode: Mode,
    /// `seed`, `players`, `ai`, `versus`, `moves`, and the game's own.
    pub fields: Fields,
}

/// Where a [`Request`] leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination<G: Linked> {
    /// A game from its start.
    New(NewGame<G>),
    /// A game with moves in it. It is someone else's, so its record is assisted.
    Begun(Box<Record<G>>),
    /// The lab.
    Lab(G::Lab),
    /// Free practice, from fields that have been checked.
    Practice(Fields),
}

/// What a link has of a record, beside the fields that start its game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Moves<G: Game> {
    rules_version: u32,
    end: G::End,
    inputs: G::Log,
}

impl Request {
    /// One that leaves all but the mode to the player's settings.
    pub fn new(mode: Mode) -> Self {
        Self { mode, fields: Fields::default() }
    }

    /// Takes the mode from the fields. Without one, a position goes to the lab and anything else is played alone.
    pub fn of_fields(fields: Fields) -> Result<Self, FieldError> {
        let usual = if fields.has("position") { Mode::Lab } else { Mode::Solo };
        Ok(Self { mode: fields.read("mode", choice)?.unwrap_or(usual), fields })
    }

    /// The one that leads to `destination` whatever the player's settings are.
    pub fn to<G: Linked>(destination: &Destination<G>) -> Self {
        match destination {
            Destination::Lab(lab) => G::write_lab(lab),
            Destination::Practice(fields) => Self { mode: Mode::Practice, fields: fields.clone() },
            Destination::New(new_game) => Self::for_game(new_game),
            Destination::Begun(record) => {
                let mut request = Self::for_game(&NewGame { seed: Some(record.seed), ..NewGame::of(record) });
                let Record { rules_version, end, inputs, .. } = (**record).clone();
                request.fields.pack("moves", &Moves::<G> { rules_version, end, inputs });
                request
            }
        }
    }

    fn for_game<G: Linked>(new_game: &NewGame<G>) -> Self {
        let NewGame { options, players, seed } = new_game;
        let mut request =
            Self::new(Some(new_game.mode()).filter(|mode| G::MODES.contains(mode)).unwrap_or(G::MODES[0]));
        request.fields.set("players", players.iter().map(|player| player.name()).collect::<Vec<_>>().join("-"));
        request.fields.set_some("seed", *seed);
        options.write(&mut request.fields);
        request
    }

    /// Checks it, and fills in what it leaves out.
    pub fn resolve<G: Linked>(&self, settings: &G::Settings) -> Result<Destination<G>, FieldError> {
        if G::LAB_MODES.contains(&self.mode) {
            return G::read_lab(self, settings).map(Destination::Lab);
        }
        if let Some(check) = G::CHECK_PRACTICE.filter(|_| self.mode == Mode::Practice) {
            return check(&self.fields).map(|()| Destination::Practice(self.fields.clone()));
        }
        if !G::MODES.contains(&self.mode) {
            let practice = G::CHECK_PRACTICE.map(|_| &Mode::Practice);
            let modes =
                Message::list(Separator::Comma, G::MODES.iter().chain(G::LAB_MODES).chain(practice).map(name_of));
            return Err(FieldError {
                field: Some("mode"),
                cause: msg!("request-game-has-only-modes", modes, game = G::ID),
            });
        }
        let fields = &self.fields;
        let mut new_game = settings.new_game(
            self.mode,
            fields.read("ai", read_machine::<G>)?,
            fields.read("versus", read_machine::<G>)?,
        );
        new_game.players = fields.read("players", read_players::<G>)?.unwrap_or(new_game.players);
        new_game.seed = fields.read("seed", text::seed)?;
        new_game.options.read(self, new_game.players.len())?;
        let start = new_game.start()?.record();
        let Some(Moves::<G> { rules_version, end, inputs }) = fields.unpack("moves")? else {
            return Ok(Destination::New(new_game));
        };
        let record = Record { rules_version, end, inputs, assisted: true, ..start };
        record.replay().map_err(|error| FieldError { field: Some("moves"), cause: error.to_message() })?;
        Ok(Destination::Begun(Box::new(record)))
    }
}

/// A bot's seat names no program, so a link never starts one of its own.
fn read_machine<G: Game>(name: &str) -> Result<Player, Message> {
    if name.trim().eq_ignore_ascii_case(BOT) { Ok(Player::Bot) } else { Player::read_ai::<G>(name) }
}

fn read_players<G: Game>(text: &str) -> Result<Vec<Player>, Message> {
    let player = |name: &str| match name.eq_ignore_ascii_case(HUMAN) {
        true => Ok(Player::Person),
        false => read_machine::<G>(name).map_err(|cause| msg!("request-cause-or-human", cause)),
    };
    text.split(['-', ',']).take(MAX_SEATS + 1).map(player).collect()
}
