//! The ways into a game of the tower, and the player's last choices for one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ai::Level;
use super::physics::{Experiment, FRICTION, FRICTIONS};
use super::play::{Game, Options, Style, read_tower};
use super::{IllegalMove, MAX_LAYERS, Place, SLOTS, STARTING_LAYERS, Tower};
use crate::game::{self, FieldError, Linked, Mode, NewGame, Player, Request, number};
use crate::locale::{Message, ToMessage, msg};

/// The farthest that a link may nudge a block either way, in centimetres.
const MOST_NUDGE: f32 = 1000.0;

/// The last choices for a game of the tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "they are the game's options, as `settings.json` names them")]
pub struct Settings {
    pub style: Style,
    pub layers: u8,
    pub opponent: Level,
    pub moves_first: bool,
    pub watched: Level,
    /// For two to four players. `None` is a person.
    pub seats: Vec<Option<Level>>,
    pub seen_intros: BTreeSet<Style>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            style: Style::Strategy,
            layers: 18,
            opponent: Level::Normal,
            moves_first: true,
            watched: Level::Master,
            seats: vec![None; 2],
            seen_intros: BTreeSet::new(),
        }
    }
}

impl game::Settings<Game> for Settings {
    fn new_game(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> NewGame<Game> {
        let against = |ai| match self.moves_first {
            true => vec![Player::Person, ai],
            false => vec![ai, Player::Person],
        };
        let players = match mode {
            Mode::HandsOn => ai.map_or(vec![Player::Person], against),
            Mode::Versus => against(ai.unwrap_or(Player::Ai(self.opponent))),
            Mode::Local => self.seats.iter().map(|seat| Player::from(*seat)).collect(),
            Mode::Watch => vec![ai.unwrap_or(Player::Ai(self.watched)), versus.unwrap_or(Player::Ai(self.opponent))],
            _ => vec![Player::Person],
        };
        let style = if mode == Mode::HandsOn { Style::HandsOn } else { self.style };
        NewGame { options: Options::new(players.len(), style, Tower::full(self.layers.into())), players, seed: None }
    }

    fn remember(&mut self, mode: Mode, NewGame { options, players, .. }: &NewGame<Game>) {
        (self.style, self.layers) = (options.style, options.start.layers().len() as u8);
        match (mode, &players[..]) {
            (Mode::Local, _) => self.seats = players.iter().map(|player| player.level()).collect(),
            (_, &[Player::Ai(watched), Player::Ai(opponent)]) => (self.watched, self.opponent) = (watched, opponent),
            (_, &[Player::Person, Player::Ai(opponent)]) => (self.moves_first, self.opponent) = (true, opponent),
            (_, &[Player::Ai(opponent), Player::Person]) => (self.moves_first, self.opponent) = (false, opponent),
            (_, &[first, _]) => self.moves_first = first == Player::Person,
            _ => {}
        }
    }

    fn check(&self) -> Result<(), Message> {
        if !STARTING_LAYERS.contains(&usize::from(self.layers)) {
            return Err(msg!("tower-layers-takes", layers = self.layers));
        }
        match self.seats.len() {
            2..=Options::MAX_PLAYERS => Ok(()),
            seats => Err(msg!("tower-seats-takes", seats)),
        }
    }
}

impl Linked for Game {
    const MODES: &'static [Mode] = &[Mode::Versus, Mode::Local, Mode::Solo, Mode::Watch, Mode::HandsOn];

    type Settings = Settings;
    /// `None` leaves the lab as it is.
    type Lab = Option<Experiment>;

    fn read_lab(Request { fields, .. }: &Request, _: &Settings) -> Result<Option<Experiment>, FieldError> {
        let Some(tower) = read_tower(fields)? else { return Ok(None) };
        let shifts = fields.read("nudges", |text| {
            text.split_terminator('*').map(|nudge| read_nudge(&tower, nudge)).collect::<Result<_, _>>()
        })?;
        let friction = fields.read("friction", number(FRICTIONS))?.unwrap_or(FRICTION);
        Ok(Some(Experiment { tower, shifts: shifts.unwrap_or_default(), friction, tilts: false }))
    }

    fn write_lab(lab: &Option<Experiment>) -> Request {
        let mut request = Request::new(Mode::Lab);
        if let Some(Experiment { tower, shifts, friction, tilts: _ }) = lab {
            let nudges: Vec<String> =
                shifts.iter().map(|(Place { layer, slot }, [x, z])| format!("{layer}_{slot}_{x}_{z}")).collect();
            request.fields.set("position", tower);
            request.fields.set("friction", friction);
            request.fields.set_some("nudges", (!nudges.is_empty()).then(|| nudges.join("*")));
        }
        request
    }
}

fn read_nudge(tower: &Tower, text: &str) -> Result<(Place, [f32; 2]), Message> {
    let [layer, slot, x, z] = text.split('_').collect::<Vec<_>>()[..] else {
        return Err(msg!("tower-expected-layer-slot"));
    };
    let (place, distance) = (
        Place { layer: number(0..=MAX_LAYERS)(layer)?, slot: number(0..=SLOTS - 1)(slot)? },
        number(-MOST_NUDGE..=MOST_NUDGE),
    );
    if tower.has(place) { Ok((place, [distance(x)?, distance(z)?])) } else { Err(IllegalMove::NoBlock.to_message()) }
}
