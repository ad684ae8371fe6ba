//! The ways into a game of capsules, and the player's last choices for one.

use serde::{Deserialize, Serialize};

use super::play::{Game, Options};
use super::{Setup, Speed, Steering, read_level};
use crate::falling::practice::Practice;
use crate::falling::{Handling, KeyRepeat, Opponents};
use crate::game::CheckFields;
use crate::game::{
    self, FieldError, Game as _, Linked, Mode, NewGame, Options as _, Player, Request, choice, fresh_number,
};
use crate::locale::{Message, ToMessage};
use crate::text;

/// The last choices for a game of capsules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "they are the game's options, as `settings.json` names them")]
pub struct Settings {
    pub key_repeat: KeyRepeat,
    /// The second person's at one machine, if it differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_key_repeat: Option<KeyRepeat>,
    pub level: u8,
    /// The second seat's level, if it differs.
    pub versus_level: Option<u8>,
    pub speed: Speed,
    pub first_to: u8,
    #[serde(flatten)]
    pub rivals: Opponents,
    pub has_seen_intro: bool,
    #[serde(skip_serializing_if = "Ghost::is_usual")]
    pub ghost: Ghost,
}

/// Whose run stands beside a game against the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ghost {
    /// Nobody's.
    None,
    /// The player's best of that seed.
    #[default]
    Best,
    /// `master`'s.
    Master,
    /// The route that is planned on the known queue.
    Route,
}

impl Ghost {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            key_repeat: Steering::REPEAT,
            second_key_repeat: None,
            level: 3,
            versus_level: None,
            speed: Speed::Low,
            first_to: 3,
            rivals: Opponents::default(),
            has_seen_intro: false,
            ghost: Ghost::default(),
        }
    }
}

impl game::Settings<Game> for Settings {
    fn new_game(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> NewGame<Game> {
        let players = self.rivals.players(mode, ai, versus);
        let levels = [self.level, self.versus_level.unwrap_or(self.level)][..players.len()].to_vec();
        let marathon = players.len() == 1 && mode != Mode::Clock;
        let options = Options { levels, marathon, first_to: self.first_to, ..Options::solo(self.level, self.speed) };
        let mut new_game = NewGame { options, players, seed: None };
        self.personalise(&mut new_game);
        new_game
    }

    fn remember(&mut self, _: Mode, NewGame { options, players, .. }: &NewGame<Game>) {
        self.rivals.remember(players);
        // The second level follows the first until it is set apart.
        if let [first, second] = options.levels[..]
            && second != self.versus_level.unwrap_or(self.level)
        {
            self.versus_level = (second != first).then_some(second);
        }
        (self.level, self.speed, self.first_to) = (options.levels[0], options.speed, options.first_to);
    }

    fn personalise(&self, NewGame { options, players, .. }: &mut NewGame<Game>) {
        let people = [self.key_repeat, self.second_key_repeat.unwrap_or(self.key_repeat)];
        (options.repeat, options.second_repeat) = Handling { people, usual: Steering::REPEAT }.for_seats(players);
    }

    fn check(&self) -> Result<(), Message> {
        self.new_game(Mode::Local, None, None).options.check()
    }
}

impl Linked for Game {
    const MODES: &'static [Mode] = &[Mode::Solo, Mode::Clock, Mode::Versus, Mode::Local, Mode::Watch];
    const CHECK_PRACTICE: Option<CheckFields> = Some(|fields| Practice::<Self>::read(fields).map(drop));

    type Settings = Settings;
    /// `None` leaves the lab as it is.
    type Lab = Option<Setup>;

    /// A seed or a level deals that bottle.
    fn read_lab(Request { fields, .. }: &Request, settings: &Settings) -> Result<Option<Setup>, FieldError> {
        let (seed, level) = (fields.read("seed", text::seed)?, fields.read("level", read_level)?);
        let speed = fields.read("speed", choice)?.unwrap_or(settings.speed);
        match fields.read("position", str::parse)? {
            None if seed.is_some() || level.is_some() => {
                let dealt = Setup::dealt(
                    seed.unwrap_or_else(|| Game::seed_for(fresh_number())),
                    level.unwrap_or(settings.level),
                    Some(speed),
                );
                Ok(Some(dealt.map_err(|error| error.to_message())?))
            }
            position => Ok(position),
        }
    }

    fn write_lab(lab: &Option<Setup>) -> Request {
        let mut request = Request::new(Mode::Lab);
        request.fields.set_some("position", lab.as_ref().map(Setup::write_whole));
        request
    }
}
