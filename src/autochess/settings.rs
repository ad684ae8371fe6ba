//! The ways into a match, the planner and the counter lab, and the player's last choices for them.

use serde::{Deserialize, Serialize};

use super::ai::Level;
use super::lineup::Lineup;
use super::play::{Game, Options, SEATS, read_set, write_set};
use super::set::Set;
use super::{MAX_SIZE, Roster, Team};
use crate::game::{self, FieldError, Linked, Mode, NewGame, Options as _, Player, Request, number};
use crate::locale::{Message, msg};

/// The last choices for auto chess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "they are the game's options, as `settings.json` names them")]
pub struct Settings {
    /// The file of the roster that was last open.
    pub roster: Option<String>,
    pub has_seen_intro: bool,
    pub has_seen_match_intro: bool,
    pub opponents: Level,
    pub watched: Level,
    pub timer: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            roster: None,
            has_seen_intro: false,
            has_seen_match_intro: false,
            opponents: Level::Easy,
            watched: Level::Master,
            timer: None,
        }
    }
}

impl game::Settings<Game> for Settings {
    fn new_game(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> NewGame<Game> {
        let (first, others) = match mode {
            Mode::Watch => (ai.unwrap_or(Player::Ai(self.watched)), versus),
            _ => (Player::Person, ai),
        };
        let players = [first].into_iter().chain([others.unwrap_or(Player::Ai(self.opponents)); SEATS - 1]).collect();
        NewGame { options: Options { timer: self.timer, ..Options::default() }, players, seed: None }
    }

    fn remember(&mut self, _: Mode, NewGame { options, players, .. }: &NewGame<Game>) {
        self.watched = players[0].level().unwrap_or(self.watched);
        if let Player::Ai(level) = players[1] {
            self.opponents = level;
        }
        self.timer = options.timer;
    }

    fn check(&self) -> Result<(), Message> {
        self.new_game(Mode::Versus, None, None)
            .options
            .check()
            .map_err(|cause| msg!("autochess-autochess-timer", cause))
    }
}

/// A team of the planner, with the choices that its power rests on.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedTeam {
    /// Its roster, with the stars.
    pub roster: Roster,
    /// Its units.
    pub team: Team,
    /// Its slots. `None` leaves the planner's as they are.
    pub size: Option<u8>,
    /// The traits of its emblems. `None` leaves the planner's as they are.
    pub emblems: Option<Vec<usize>>,
}

/// What auto chess opens beside a match.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    /// The planner, on this roster or else the last one.
    Planner(Option<Roster>),
    /// The planner, with this as your team.
    Team(SharedTeam),
    /// The counter lab, with these two teams on its field or else as it was left.
    Counters(Option<(Set, Box<[Lineup; 2]>)>),
}

const SIDES: [&str; 2] = ["near", "far"];
/// More than the planner can give a team.
const MOST_EMBLEMS: usize = 256;

impl Linked for Game {
    const MODES: &'static [Mode] = &[Mode::Versus, Mode::Watch];
    const LAB_MODES: &'static [Mode] = &[Mode::Planner, Mode::Lab, Mode::Solo];

    type Settings = Settings;
    type Lab = Tool;

    fn read_lab(Request { mode, fields }: &Request, _: &Settings) -> Result<Tool, FieldError> {
        let given: Option<Roster> = fields.unpack("roster")?;
        if fields.has("team") {
            let roster = given.unwrap_or_else(Roster::textbook);
            let (units, traits) = (roster.units().len(), roster.traits().len());
            let team = fields
                .read("team", |text| read_places(text, units).ok_or_else(|| msg!("autochess-unit-not-roster")))?;
            let emblems = fields.read("emblems", |text| {
                read_places(text, traits)
                    .filter(|all| all.len() <= MOST_EMBLEMS)
                    .ok_or_else(|| msg!("autochess-trait-not-roster"))
            })?;
            let (team, size) = (team.into_iter().flatten().collect(), fields.read("size", number(1..=MAX_SIZE))?);
            return Ok(Tool::Team(SharedTeam { roster, team, size, emblems }));
        }
        if *mode != Mode::Lab || given.is_some() {
            return Ok(Tool::Planner(given));
        }
        let set = read_set(fields)?;
        let [near, far] = SIDES.map(|side| fields.read(side, |text| Lineup::read(&set, text)));
        let teams = [near?, far?];
        Ok(Tool::Counters(
            teams.iter().any(Option::is_some).then(|| (set, Box::new(teams.map(Option::unwrap_or_default)))),
        ))
    }

    fn write_lab(tool: &Tool) -> Request {
        let mut request = Request::new(if matches!(tool, Tool::Counters(_)) { Mode::Lab } else { Mode::Planner });
        let fields = &mut request.fields;
        match tool {
            Tool::Planner(roster) => roster.iter().for_each(|roster| fields.pack("roster", roster)),
            Tool::Team(SharedTeam { roster, team, size, emblems }) => {
                fields.set("team", write_places(team.iter()));
                fields.set_some("size", *size);
                fields.set_some("emblems", emblems.as_ref().map(|emblems| write_places(emblems.iter().copied())));
                if *roster != Roster::textbook() {
                    fields.pack("roster", roster);
                }
            }
            Tool::Counters(Some((set, teams))) => {
                SIDES.into_iter().zip(**teams).for_each(|(side, team)| fields.set(side, team.write(set)));
                write_set(fields, set);
            }
            Tool::Counters(None) => {}
        }
        request
    }
}

fn read_places(text: &str, count: usize) -> Option<Vec<usize>> {
    text.split_terminator('-').map(|place| place.parse().ok().filter(|place| *place < count)).collect()
}

fn write_places(places: impl Iterator<Item = usize>) -> String {
    places.map(|place| place.to_string()).collect::<Vec<_>>().join("-")
}
