//! The ways into a game of pairs, and the player's last choices for one.

use serde::{Deserialize, Serialize};

use super::Setup;
use super::play::{Game, Options};
use crate::falling::practice::Practice;
use crate::falling::{Handling, KeyRepeat, Opponents};
use crate::game::CheckFields;
use crate::game::{self, FieldError, Linked, Mode, NewGame, Options as _, Player, Request};
use crate::locale::Message;

/// The last choices for a game of pairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "they are the game's options, as `settings.json` names them")]
pub struct Settings {
    pub key_repeat: KeyRepeat,
    /// The second person's at one machine, if it differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_key_repeat: Option<KeyRepeat>,
    pub colours: u8,
    pub first_to: u8,
    #[serde(flatten)]
    pub rivals: Opponents,
    pub has_seen_intro: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            key_repeat: Options::REPEAT,
            second_key_repeat: None,
            colours: 4,
            first_to: 2,
            rivals: Opponents::default(),
            has_seen_intro: false,
        }
    }
}

impl game::Settings<Game> for Settings {
    fn new_game(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> NewGame<Game> {
        let players = self.rivals.players(mode, ai, versus);
        let options = Options { players: players.len(), colours: self.colours, ..Options::versus(self.first_to) };
        let mut new_game = NewGame { options, players, seed: None };
        self.personalise(&mut new_game);
        new_game
    }

    fn remember(&mut self, _: Mode, NewGame { options, players, .. }: &NewGame<Game>) {
        self.rivals.remember(players);
        (self.colours, self.first_to) = (options.colours, options.first_to);
    }

    fn personalise(&self, NewGame { options, players, .. }: &mut NewGame<Game>) {
        let people = [self.key_repeat, self.second_key_repeat.unwrap_or(self.key_repeat)];
        (options.repeat, options.second_repeat) = Handling { people, usual: Options::REPEAT }.for_seats(players);
    }

    fn check(&self) -> Result<(), Message> {
        self.new_game(Mode::Local, None, None).options.check()
    }
}

impl Linked for Game {
    const MODES: &'static [Mode] = &[Mode::Versus, Mode::Local, Mode::Solo, Mode::Watch];
    const CHECK_PRACTICE: Option<CheckFields> = Some(|fields| Practice::<Self>::read(fields).map(drop));

    type Settings = Settings;
    /// `None` leaves the lab as it is.
    type Lab = Option<Setup>;

    fn read_lab(request: &Request, _: &Settings) -> Result<Option<Setup>, FieldError> {
        request.fields.read("position", str::parse)
    }

    fn write_lab(lab: &Option<Setup>) -> Request {
        let mut request = Request::new(Mode::Lab);
        request.fields.set_some("position", lab.as_ref().map(Setup::write_whole));
        request
    }
}
