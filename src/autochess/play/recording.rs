//! A match as a record: its set, its seed and every action.

use serde::{Deserialize, Serialize};

use super::{Action, Bout, Game, Options, SEATS, Sight};
use crate::autochess::ai::{Seated, TurnSearch};
use crate::autochess::search::MatchSearch;
use crate::autochess::solve::TeamSearch;
use crate::game::Rung;
use crate::game::{self, HUMAN, Inputs, Options as _, Outcome, Record, only};
use crate::insight::thinker::Server;
use crate::locale::{Key, Message, msg};
use crate::text::shorten;

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    /// The rounds fought.
    pub rounds: usize,
    /// Each seat's final place, if it is known.
    pub places: [Option<u8>; SEATS],
    /// Each seat's health.
    pub health: [i32; SEATS],
    /// Each seat's gold.
    pub gold: [u32; SEATS],
    /// Each seat's board, as text.
    pub boards: [String; SEATS],
}

impl Game {
    /// For each round, the open one included, the seats that acted and what they did.
    pub fn log(&self) -> &[Vec<(usize, Action)>] {
        &self.log
    }

    /// The same match as a round began.
    pub fn rewound(&self, played: usize) -> Self {
        let mut game = Self::with(self.options.clone(), self.seed);
        for round in &self.log[..played.min(self.played())] {
            round.iter().for_each(|&(seat, action)| game.act(seat, action).expect("it was done before"));
            game.fight();
        }
        game
    }
}

impl game::Game for Game {
    const ID: &'static str = "autochess";
    const LEVEL_RATINGS: &'static [u16] = &[1470, 1790, 2400, 2510, 2680];
    const TITLE: Key = Key("autochess-title");

    type Options = Options;
    type Input = Action;
    /// The fights of a round, which a step with no inputs plays once every seat is ready.
    type Event = Bout;
    type Sight = Sight;
    type Agent = Seated;
    /// A line for each round, of words such as `3b0`: a seat, and then its action.
    type Log = Vec<String>;
    type Steps = std::vec::IntoIter<Inputs<Self>>;
    type End = End;

    fn under(_: u32, options: Options, seed: u64) -> Result<Self, Message> {
        options.check()?;
        Ok(Self::with(options, seed))
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn awaits(&self, seat: usize) -> bool {
        self.waiting().any(|waiting| waiting == seat)
    }

    fn step(&mut self, inputs: &[Option<Action>], bouts: &mut Vec<Bout>) -> Result<(), Message> {
        if inputs.iter().all(Option::is_none) {
            bouts.extend(self.fight().ok_or_else(|| msg!("autochess-cannot-fought"))?);
        }
        for (seat, action) in inputs.iter().enumerate().filter_map(|(seat, action)| Some((seat, (*action)?))) {
            self.act(seat, action)
                .map_err(|cause| msg!("autochess-in-entry", cause, entry = format!("{seat}{action}")))?;
        }
        Ok(())
    }

    fn sight(&self, seat: usize) -> Sight {
        self.sight(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { places: self.players().iter().map(|player| player.place).collect::<Option<_>>()? })
    }

    fn moment(&self) -> u32 {
        self.played() as u32
    }

    fn describe_moment(&self) -> Message {
        msg!("autochess-round-round", round = self.round())
    }

    fn end(&self) -> End {
        let players = self.players().each_ref();
        End {
            rounds: self.played(),
            places: players.map(|player| player.place),
            health: players.map(|player| player.health),
            gold: players.map(|player| player.gold),
            boards: players.map(|player| player.board.write(self.set())),
        }
    }

    fn inputs(&self) -> Vec<String> {
        let word = |(seat, action): &(usize, Action)| format!("{seat}{action}");
        self.log.iter().map(|round| round.iter().map(word).collect::<Vec<_>>().join(" ")).collect()
    }

    fn steps(record: &Record<Self>) -> Result<Self::Steps, Message> {
        let mut steps = Vec::new();
        for (played, line) in record.inputs.iter().enumerate() {
            steps.extend((played > 0).then(Inputs::<Self>::new));
            for word in line.split_whitespace() {
                let (seat, action) = word.split_at_checked(1).unwrap_or_default();
                let read = seat.parse().ok().filter(|seat| *seat < SEATS).zip(action.parse().ok());
                let (seat, action) =
                    read.ok_or_else(|| msg!("autochess-line-inputs-no", word = shorten(word, 20), line = played + 1))?;
                steps.push(only(seat, action));
            }
        }
        Ok(steps.into_iter())
    }

    fn length(record: &Record<Self>) -> usize {
        record.inputs.iter().flat_map(|round| round.split_whitespace()).count()
    }

    /// It is finished for a person who has gone out.
    fn rivals() -> Vec<Rung> {
        crate::autochess::ai::RIVALS.rungs()
    }

    fn is_finished(record: &Record<Self>) -> bool {
        let mut seats = record.players.iter().zip(record.end.places);
        record.end.places.iter().all(Option::is_some) || seats.any(|(player, place)| player == HUMAN && place.is_some())
    }

    fn offer_searches(server: &mut impl Server) {
        server.serve::<TurnSearch>();
        server.serve::<MatchSearch>();
        server.serve::<TeamSearch>();
    }
}
