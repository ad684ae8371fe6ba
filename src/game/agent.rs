//! Who sits in a seat, and games between AIs without a window.

use std::fmt;

use clap::ValueEnum;

use super::{Game, Inputs, Rival, TICKS_PER_SECOND};
use crate::insight::thinker::Remote;
use crate::insight::{Emphasis, Level, Search};
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::text::shorten;

/// The name of a person's seat in a record.
pub const HUMAN: &str = "human";
/// The name of an outside bot's. Its command is left out, as a record may be shared and a command may hold a path or a key.
pub const BOT: &str = "bot";

/// A game that is still going after two hours of ticks is left unfinished.
const MOST_STEPS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Person,
    /// One of the built-in AIs.
    Ai(Level),
    /// One of the game's [`rivals`](Game::rivals).
    Rival(Rival),
    /// An outside program, for which the hands of `master` steer.
    Bot,
}

impl Player {
    /// Whoever has this name in a record. A name that is no AI's is a person's.
    pub fn named(name: &str) -> Self {
        if name == BOT {
            return Self::Bot;
        }
        Rival::from_str(name, false).map_or_else(|_| Level::from_str(name, true).ok().into(), Self::Rival)
    }

    /// The name in records and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person => HUMAN,
            Self::Ai(level) => level.name(),
            Self::Rival(rival) => rival.id(),
            Self::Bot => BOT,
        }
    }

    /// Reads a level, or one of a game's rivals, in either case.
    ///
    /// # Errors
    /// If the game has no such AI.
    pub fn read_ai<G: Game>(text: &str) -> Result<Self, Message> {
        let all =
            || Level::ALL.map(Self::Ai).into_iter().chain(G::rivals().into_iter().map(|rung| Self::Rival(rung.rival)));
        all().find(|ai| ai.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            msg!("fields-expected-one", choices = Message::list(Separator::Comma, all().map(Self::name)))
        })
    }

    /// An AI's name on screen.
    pub fn title(self) -> Option<Message> {
        match self {
            Self::Person => None,
            Self::Ai(level) => Some(level.title()),
            Self::Rival(rival) => Some(rival.name()),
            Self::Bot => Some(msg!("player-bot")),
        }
    }

    /// The rival, if it is one.
    pub fn rival(self) -> Option<Rival> {
        if let Self::Rival(rival) = self { Some(rival) } else { None }
    }

    /// An AI's rating in a game, if it has one there.
    pub fn rating<G: Game>(self) -> Option<u16> {
        match self {
            Self::Person | Self::Bot => None,
            Self::Ai(level) => G::LEVEL_RATINGS.get(level as usize).copied(),
            Self::Rival(rival) => G::rivals().into_iter().find(|rung| rung.rival == rival).map(|rung| rung.rating),
        }
    }

    /// An AI's level, or the one that stands in for a rival or a bot.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Ai(level) => Some(level),
            Self::Rival(rival) => Some(rival.level()),
            Self::Bot => Some(Level::Master),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Option<Level>> for Player {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::Person, Self::Ai)
    }
}

/// The names on screen for those of a record. A lone person is called `person`, and seats that would share a name get their numbers.
pub fn titles(names: &[String], person: &Message) -> Vec<Message> {
    let title = |(seat, name): (usize, &String)| {
        let (is_shared, number) = (names.iter().filter(|other| *other == name).count() > 1, seat + 1);
        match (Player::named(name).title(), is_shared) {
            (Some(level), true) => msg!("player-numbered-ai", number, level),
            (Some(level), false) => level,
            (None, true) => msg!("player-numbered", number),
            (None, false) if name == HUMAN => person.clone(),
            (None, false) => shorten(name, 10).to_message(),
        }
    };
    names.iter().enumerate().map(title).collect()
}

/// What a game's AI asks its search.
pub type QuestionOf<G> = <<<G as Game>::Agent as Agent<G>>::Search as Search>::Question;
/// What the search answers.
pub type ReportOf<G> = <<<G as Game>::Agent as Agent<G>>::Search as Search>::Report;

/// An AI in a seat. It never thinks by itself: whoever runs it passes its questions to a search, and the answers back.
pub trait Agent<G: Game<Agent = Self>>: Sized + Send + Sync {
    /// What answers its questions.
    type Search: Remote;

    /// The AI for one of the seats of `players` in a game as it stands: the rival that they name there, or else this level.
    fn new(level: Level, seat: usize, players: &[Player], game: &G) -> Self;

    /// What it needs thought about, if that has changed.
    fn question(&mut self, sight: &G::Sight) -> Option<QuestionOf<G>>;

    /// Takes an answer to its latest question, with each term multiplied by `emphasis`. `is_final` is false for a best so far.
    fn accept(&mut self, report: &ReportOf<G>, emphasis: &Emphasis, is_final: bool);

    /// What it does in the next step, if it knows yet. Call it once a step.
    fn input(&mut self, sight: &G::Sight) -> Option<G::Input>;
}

/// Plays a game to its end with an agent in each seat. Every answer is applied in the step of its question, so the
/// game does not depend on the machine's speed.
///
/// # Errors
/// If an agent breaks the rules.
pub fn play_out<G: Game>(game: &mut G, agents: &mut [G::Agent]) -> Result<(), Message> {
    play_out_by(game, agents, |_, _, agent, question| {
        think::<G>(agent, question);
        Ok(())
    })
}

/// Has an agent's own search answer its question, to the end of its budget.
pub(crate) fn think<G: Game>(agent: &mut G::Agent, question: QuestionOf<G>) {
    agent.accept(&<G::Agent as Agent<G>>::Search::finish(question), &Emphasis::default(), true);
}

/// The same as [`play_out`], where `answer` deals with each seat's questions. Its first error stops the game.
pub(crate) fn play_out_by<G: Game, E: From<Message>>(
    game: &mut G,
    agents: &mut [G::Agent],
    mut answer: impl FnMut(&G, usize, &mut G::Agent, QuestionOf<G>) -> Result<(), E>,
) -> Result<(), E> {
    let mut events = Vec::new();
    for _ in 0..MOST_STEPS {
        if game.outcome().is_some() {
            break;
        }
        let mut inputs = Inputs::<G>::new();
        for (seat, agent) in agents.iter_mut().enumerate() {
            let sight = game.awaits(seat).then(|| game.sight(seat));
            if let Some(question) = sight.as_ref().and_then(|sight| agent.question(sight)) {
                answer(game, seat, agent, question)?;
            }
            inputs.push(sight.and_then(|sight| agent.input(&sight)));
        }
        game.step(&inputs, &mut events)?;
        events.clear();
    }
    Ok(())
}
