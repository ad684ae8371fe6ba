//! Who plays a series of games: levels, rivals or outside bots. A bot that fails loses that game, and the series goes on.

use std::fmt;
use std::sync::Mutex;
use std::time::Duration;

use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::series::Series;
use super::{Failure, output, read_ai};
use crate::game::bot::{Fault, Hosted, Program, Running};
use crate::game::{Game, Player, QuestionOf, play_out_by, think};
use crate::locale::{Message, ToMessage, msg};

#[derive(Args)]
pub(crate) struct Patience {
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    #[arg(help = msg!("help-bot-timeout"))]
    bot_timeout: u16,
}

impl Patience {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.bot_timeout.into())
    }
}

#[derive(Args)]
pub(crate) struct BotArguments {
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "ai", help = msg!("help-bot"))]
    bot: Option<Program>,
    #[command(flatten)]
    patience: Patience,
}

#[derive(Args)]
pub(crate) struct Opponent {
    #[arg(long, default_value = "greedy", help = msg!("help-versus"))]
    versus: String,
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "versus")]
    #[arg(help = msg!("help-versus-bot"))]
    versus_bot: Option<Program>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Contestant {
    Ai(Player),
    Bot(Program),
}

impl Contestant {
    pub fn of(ai: Player, bot: &Option<Program>) -> Self {
        bot.clone().map_or(Self::Ai(ai), Self::Bot)
    }

    pub fn player(&self) -> Player {
        if let Self::Ai(ai) = self { *ai } else { Player::Bot }
    }

    pub fn start(&self, patience: Duration) -> Result<Option<Running>, Failure> {
        let Self::Bot(program) = self else { return Ok(None) };
        program.start(patience).map(Some).map_err(Failure::bad_input)
    }

    /// Says that it has forfeited a game. `in_full` adds what it wrote and what it was given.
    pub fn announce(&self, game: Message, Fault { cause, position, output, errors }: &Fault, in_full: bool) {
        let mut lines = vec![msg!("cli-forfeit", side = self, game, cause).to_string()];
        if in_full {
            lines.push(msg!("cli-bot-given", position = position.to_string()).into());
            lines.extend((!output.is_empty()).then(|| msg!("cli-bot-output", output).into()));
            lines.extend((!errors.is_empty()).then(|| msg!("cli-bot-errors").into()));
            lines.extend(errors.iter().map(|line| format!("  {line}")));
        }
        output::remark(lines.join("\n  "));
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

impl ToMessage for Contestant {
    fn to_message(&self) -> Message {
        Message::verbatim(self)
    }
}

#[derive(Clone, Serialize)]
struct Forfeit {
    seed: u64,
    /// `ai` or `versus`.
    side: &'static str,
    #[serde(flatten)]
    fault: Box<Fault>,
}

enum Stop {
    Rules(Message),
    Forfeit(usize, Box<Fault>),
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
        Ok(Self { sides, patience: bots.patience.duration(), forfeits: Mutex::default() })
    }

    pub fn are_twins(&self) -> bool {
        matches!(&self.sides[..], [one, other] if one == other)
    }

    pub fn has_bot(&self) -> bool {
        self.sides.iter().any(|side| matches!(side, Contestant::Bot(_)))
    }

    /// The place among the sides of whoever has a seat. With no opponent, the one that is measured has them all.
    fn side_in(&self, seat: usize, own_seat: usize) -> usize {
        usize::from(seat != own_seat && self.sides.len() > 1)
    }

    /// For so many seats, with the one that is measured in `own_seat`.
    pub fn seated(&self, seats: usize, own_seat: usize) -> impl Iterator<Item = &Contestant> {
        (0..seats).map(move |seat| &self.sides[self.side_in(seat, own_seat)])
    }

    /// The same, as a record names them.
    pub fn names(&self, seats: usize, own_seat: usize) -> Vec<String> {
        self.seated(seats, own_seat).map(|side| side.player().to_string()).collect()
    }

    /// Plays the game of a seed to its end. Gives the seat that forfeits it, if one does.
    pub fn play_out<G: Hosted>(
        &self,
        seed: u64,
        game: &mut G,
        agents: &mut [G::Agent],
        own_seat: usize,
    ) -> Result<Option<usize>, Failure> {
        let seats: Vec<&Contestant> = self.seated(agents.len(), own_seat).collect();
        let Some((seat, fault)) = referee(game, agents, &seats, self.patience)? else { return Ok(None) };
        let (side, mut forfeits) =
            (["ai", "versus"][self.side_in(seat, own_seat)], self.forfeits.lock().expect("no holder panics"));
        seats[seat].announce(
            msg!("cli-game-of-seed", seed),
            &fault,
            forfeits.iter().all(|earlier| earlier.side != side),
        );
        forfeits.push(Forfeit { seed, side, fault });
        Ok(Some(seat))
    }

    /// Adds who played to a series' results, and with a bot among them, the games that were forfeited.
    pub fn sign(&self, mut answer: Value) -> Value {
        for (field, side) in ["ai", "versus"].into_iter().zip(&self.sides) {
            answer[field] = json!(side.to_string());
        }
        if self.has_bot() {
            let mut forfeits = self.forfeits.lock().expect("no holder panics").clone();
            forfeits.sort_by_key(|forfeit| forfeit.seed);
            answer["forfeits"] = json!(forfeits);
        }
        answer
    }

    /// A sentence to follow the results, if any game was forfeited.
    pub fn footnote(&self) -> Message {
        match self.forfeits.lock().expect("no holder panics").len() {
            0 => Message::default(),
            games => msg!("cli-forfeits", games),
        }
    }
}

/// Has a bot answer an agent's question, however long that takes.
pub(crate) fn consult<G: Hosted>(
    bot: &mut Running,
    game: &G,
    seat: usize,
    agent: &mut G::Agent,
    question: &QuestionOf<G>,
) -> Result<(), Box<Fault>> {
    let Some(position) = game.position(seat, question) else { return Ok(()) };
    bot.ask(position);
    let (analysis, _) = bot.wait(game, seat, question)?;
    G::obey(agent, analysis.moves.into_iter().map(|candidate| candidate.action).collect());
    Ok(())
}

/// Plays a game to its end, with each bot started afresh. Gives the seat that forfeits it and why, if one does.
pub(super) fn referee<G: Hosted>(
    game: &mut G,
    agents: &mut [G::Agent],
    seats: &[&Contestant],
    patience: Duration,
) -> Result<Option<(usize, Box<Fault>)>, Failure> {
    let mut bots: Vec<Option<Running>> = seats.iter().map(|side| side.start(patience)).collect::<Result<_, _>>()?;
    let played = play_out_by(game, agents, |game, seat, agent, question| {
        let Some(bot) = &mut bots[seat] else {
            think::<G>(agent, question);
            return Ok(());
        };
        consult(bot, game, seat, agent, &question).map_err(|fault| Stop::Forfeit(seat, fault))
    });
    match played {
        Ok(()) => Ok(None),
        Err(Stop::Rules(cause)) => Err(Failure::bad_input(cause)),
        Err(Stop::Forfeit(seat, fault)) => Ok(Some((seat, fault))),
    }
}
