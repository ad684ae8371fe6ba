//! Who plays a series of games: levels, rivals or outside bots. A bot that fails loses that game, and the series goes on.

use std::fmt;
use std::sync::Mutex;
use std::time::Duration;

use clap::Args;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::program::{Program, Running, quote};
use super::series::Series;
use super::{Failure, output, read_ai};
use crate::game::{Game, Player, QuestionOf, play_out_by, think};
use crate::insight::Level;
use crate::locale::Message;
use crate::text::from_json;

/// A game that outside bots can play. The agent of `master` asks the questions, and does the steering.
pub(crate) trait Hosted: Game {
    /// The fields of a move that say where it goes.
    type Order: DeserializeOwned;

    /// As `analyze` reads it. `None` if there is no move to make.
    fn position(&self, seat: usize, question: &QuestionOf<Self>) -> Option<Value>;

    /// Has an agent play `best`, or if that slips out of reach one of the `rest`. The error says why `best` is illegal.
    fn obey(
        agent: &mut Self::Agent,
        question: &QuestionOf<Self>,
        best: Self::Order,
        rest: Vec<Self::Order>,
    ) -> Result<(), String>;
}

#[derive(Args)]
pub(crate) struct BotArguments {
    /// A program that answers as `analyze --json` does, in place of --ai
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "ai")]
    bot: Option<Program>,
    /// How long a bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    bot_timeout: u16,
}

#[derive(Args)]
pub(crate) struct Opponent {
    /// Its opponent: a level, or one of `rivals`
    #[arg(long, default_value = "greedy")]
    versus: String,
    /// A program in place of --versus
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "versus")]
    versus_bot: Option<Program>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Contestant {
    Ai(Player),
    Bot(Program),
}

impl Contestant {
    fn of(ai: Player, bot: &Option<Program>) -> Self {
        bot.clone().map_or(Self::Ai(ai), Self::Bot)
    }

    /// The AI whose agent takes its seat.
    pub fn player(&self) -> Player {
        if let Self::Ai(ai) = self { *ai } else { Player::Ai(Level::Master) }
    }

    /// A record leaves the command out, as it may be shared and the command may hold a path or a key.
    pub fn name_in_records(&self) -> String {
        if let Self::Ai(ai) = self { ai.to_string() } else { "bot".to_owned() }
    }

    fn start(&self) -> Result<Option<Running>, Failure> {
        let Self::Bot(program) = self else { return Ok(None) };
        program
            .start()
            .map(Some)
            .map_err(|error| Failure::BadInput(format!("cannot start the bot `{program}`: {error}")))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ai(ai) => ai.fmt(f),
            Self::Bot(program) => program.fmt(f),
        }
    }
}

#[derive(Clone, Serialize)]
struct Forfeit {
    seed: u64,
    /// `ai` or `versus`.
    side: &'static str,
    cause: String,
    position: Value,
}

enum Stop {
    Rules(Message),
    Forfeit { seat: usize, cause: String, position: Value },
}

impl From<Message> for Stop {
    fn from(cause: Message) -> Self {
        Self::Rules(cause)
    }
}

/// The one that is measured, and then any opponent.
pub(crate) struct Contestants {
    pub sides: Vec<Contestant>,
    patience: Duration,
    forfeits: Mutex<Vec<Forfeit>>,
}

impl Contestants {
    pub fn new<G: Game>(series: &Series, bots: &BotArguments, opponent: Option<&Opponent>) -> Result<Self, Failure> {
        let mut sides = vec![Contestant::of(series.ai::<G>()?, &bots.bot)];
        if let Some(Opponent { versus, versus_bot }) = opponent {
            sides.push(Contestant::of(read_ai::<G>("--versus", versus)?, versus_bot));
        }
        Ok(Self { sides, patience: Duration::from_secs(bots.bot_timeout.into()), forfeits: Mutex::default() })
    }

    pub fn are_twins(&self) -> bool {
        matches!(&self.sides[..], [one, other] if one == other)
    }

    /// Seat by seat, with the one that is measured in `own_seat`.
    pub fn seated(&self, own_seat: usize) -> impl Iterator<Item = &Contestant> {
        (0..self.sides.len()).map(move |seat| &self.sides[usize::from(seat != own_seat)])
    }

    /// Plays the game of a seed to its end, with each bot started afresh. Gives the seat that forfeits it, if one does.
    pub fn play_out<G: Hosted>(
        &self,
        seed: u64,
        game: &mut G,
        agents: &mut [G::Agent],
        own_seat: usize,
    ) -> Result<Option<usize>, Failure> {
        let mut bots: Vec<Option<Running>> = self.seated(own_seat).map(Contestant::start).collect::<Result<_, _>>()?;
        let played = play_out_by(game, agents, |game, seat, agent, question| {
            let Some(bot) = &mut bots[seat] else {
                think::<G>(agent, question);
                return Ok(());
            };
            let Some(position) = game.position(seat, &question) else { return Ok(()) };
            let answer = bot.ask(&position.to_string(), self.patience);
            answer.and_then(|answer| follow::<G>(agent, &question, &answer)).map_err(|cause| Stop::Forfeit {
                seat,
                cause,
                position,
            })
        });
        match played {
            Ok(()) => Ok(None),
            Err(Stop::Rules(cause)) => Err(Failure::bad_input(cause)),
            Err(Stop::Forfeit { seat, cause, position }) => {
                let side = usize::from(seat != own_seat);
                output::remark(format!("`{}` loses the game of seed {seed}: {cause}", self.sides[side]));
                let forfeit = Forfeit { seed, side: ["ai", "versus"][side], cause, position };
                self.forfeits.lock().expect("no holder panics").push(forfeit);
                Ok(Some(seat))
            }
        }
    }

    /// Adds who played to a series' results, and with a bot among them, the games that were forfeited.
    pub fn sign(&self, mut answer: Value) -> Value {
        for (field, side) in ["ai", "versus"].into_iter().zip(&self.sides) {
            answer[field] = json!(side.to_string());
        }
        if self.sides.iter().any(|side| matches!(side, Contestant::Bot(_))) {
            let mut forfeits = self.forfeits.lock().expect("no holder panics").clone();
            forfeits.sort_by_key(|forfeit| forfeit.seed);
            answer["forfeits"] = json!(forfeits);
        }
        answer
    }

    /// A sentence to follow the results, if any game was forfeited.
    pub fn footnote(&self) -> String {
        match self.forfeits.lock().expect("no holder panics").len() {
            0 => String::new(),
            games => format!(" A bot forfeited {}.", super::counted(games as u64, "game")),
        }
    }
}

fn follow<G: Hosted>(agent: &mut G::Agent, question: &QuestionOf<G>, answer: &str) -> Result<(), String> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with `moves`")]
    struct Answer {
        moves: Vec<Value>,
    }
    let Answer { moves } = from_json(answer)
        .map_err(|error| format!("its answer `{}` cannot be read: {}", quote(answer), quote(&error.to_string())))?;
    let first = moves.first().ok_or("it listed no move")?;
    let illegal = |cause: String| format!("its move {} is illegal: {}", quote(&first.to_string()), quote(&cause));
    let best = G::Order::deserialize(first).map_err(|error| illegal(error.to_string()))?;
    let rest = moves[1..].iter().filter_map(|other| G::Order::deserialize(other).ok()).collect();
    G::obey(agent, question, best, rest).map_err(illegal)
}
