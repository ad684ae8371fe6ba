//! Who sits in a seat, and games between AIs without a window.

use clap::ValueEnum;

use super::{Game, Inputs, TICKS_PER_SECOND};
use crate::insight::thinker::Remote;
use crate::insight::{Emphasis, Level, Search};
use crate::locale::{Message, ToMessage, msg};
use crate::text::shorten;

/// The name of a person's seat in a record.
pub const HUMAN: &str = "human";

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
}

impl Player {
    /// Whoever has this name in a record. A name that is no AI's is a person's.
    pub fn named(name: &str) -> Self {
        Level::from_str(name, true).ok().into()
    }

    /// The name in records and links.
    pub fn name(self) -> &'static str {
        self.level().map_or(HUMAN, Level::name)
    }

    /// An AI's level.
    pub fn level(self) -> Option<Level> {
        if let Self::Ai(level) = self { Some(level) } else { None }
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
        match (Player::named(name).level(), is_shared) {
            (Some(level), true) => msg!("player-numbered-ai", number, level = level.title()),
            (Some(level), false) => level.title(),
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

    /// The AI of this level, for one of the seats of `players` in a game as it stands.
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
pub(super) fn think<G: Game>(agent: &mut G::Agent, question: QuestionOf<G>) {
    agent.accept(&<G::Agent as Agent<G>>::Search::finish(question), &Emphasis::default(), true);
}

/// The same as [`play_out`], where `answer` deals with each seat's questions. Its first error stops the game.
pub(super) fn play_out_by<G: Game, E: From<Message>>(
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
