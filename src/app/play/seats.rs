//! Whoever gives a seat's inputs: a person at this machine, an AI, an outside bot, a room, or a list of steps from elsewhere.

use super::{Guest, Thinkers};
use crate::game::bot::{Hosted, Weighting};
use crate::game::{Agent, Game, Inputs, Player, QuestionOf, ReportOf};
use crate::insight::thinker::Answer;
use crate::insight::{Emphasis, Level};

pub enum Seat<G: Hosted> {
    /// A person at this machine, by their number here, which says which keys are theirs.
    Local(usize),
    Ai(Box<Ai<G>>),
    Bot(Box<Guest<G>>),
    /// Its inputs come from the [`Script`].
    Scripted,
    /// Its inputs come from a room.
    Remote,
}

/// An agent, and its latest thought, which the overlay shows rather than thinking again.
pub struct Ai<G: Game> {
    pub level: Level,
    agent: G::Agent,
    weighting: Option<Weighting<G>>,
    /// As the agent put it, and as it was asked.
    own_question: Option<QuestionOf<G>>,
    pub question: Option<QuestionOf<G>>,
    pub answer: Option<Answer<ReportOf<G>>>,
    /// The guidance under which it was asked, and the agent took that answer.
    revision: u32,
    emphasis: Emphasis,
}

/// What the overlay tells a watched AI.
pub struct Guidance<G: Game> {
    /// It changes when `instruct` does.
    pub revision: u32,
    pub instruct: Box<dyn Fn(QuestionOf<G>) -> QuestionOf<G> + Send + Sync>,
}

impl<G: Game> Ai<G> {
    /// Passes the agent's question on, and any answer back. Returns whether its mind is made up.
    fn think(
        &mut self,
        sight: &G::Sight,
        lane: usize,
        thinkers: &mut Thinkers<G>,
        guidance: Option<&Guidance<G>>,
        emphasis: &Emphasis,
    ) -> bool {
        let (new, revision) = (self.agent.question(sight), guidance.map_or(0, |guidance| guidance.revision));
        let new = new.map(|question| self.weighting.iter().fold(question, |question, weigh| weigh(question)));
        let is_new = new.is_some() | (std::mem::replace(&mut self.revision, revision) != revision);
        self.own_question = new.or(self.own_question.take());
        if let Some(own) = self.own_question.as_ref().filter(|_| is_new) {
            let question = guidance.map_or(own.clone(), |guidance| (guidance.instruct)(own.clone()));
            thinkers.ask(lane, question.clone());
            (self.question, self.answer) = (Some(question), None);
        }
        let news = thinkers.answer(lane);
        let has_changed = news.is_some() || self.emphasis != *emphasis;
        self.answer = news.or(self.answer.take());
        if let Some(answer) = self.answer.as_ref().filter(|_| has_changed) {
            self.emphasis = emphasis.clone();
            self.agent.accept(&answer.report, emphasis, answer.done);
        }
        self.answer.as_ref().is_some_and(|answer| answer.done)
    }
}

/// Steps that are known beforehand, as in a replay. They keep their order across seats.
#[derive(Clone)]
pub(super) struct Script<G: Game> {
    /// What is left of the step that is being taken.
    next: Option<Inputs<G>>,
    later: G::Steps,
}

impl<G: Game> Script<G> {
    pub fn new(mut later: G::Steps) -> Self {
        Self { next: later.next(), later }
    }

    /// Takes the whole of the next step.
    pub fn take_step(&mut self) -> Option<Inputs<G>> {
        std::mem::replace(&mut self.next, self.later.next())
    }

    fn take(&mut self, seat: usize) -> Option<G::Input> {
        let step = self.next.as_mut()?;
        let input = step.get_mut(seat)?.take()?;
        if step.iter().all(Option::is_none) {
            self.take_step();
        }
        Some(input)
    }
}

/// Every seat of a game. None of them need be a person's, or at this machine.
pub struct Seats<G: Hosted> {
    seats: Vec<Seat<G>>,
    pub(super) script: Option<Script<G>>,
}

impl<G: Hosted> Seats<G> {
    /// With a script, every seat follows it.
    pub(super) fn new(players: &[Player], game: &G, script: Option<Script<G>>) -> Self {
        let mut people = 0..;
        let seat = |(seat, player): (usize, &Player)| match player.level() {
            _ if script.is_some() => Seat::Scripted,
            Some(level) if *player == Player::Bot => {
                Seat::Bot(Box::new(Guest::new(G::Agent::new(level, seat, players, game))))
            }
            Some(level) => {
                let agent = G::Agent::new(level, seat, players, game);
                Seat::Ai(Box::new(Ai {
                    level,
                    agent,
                    weighting: None,
                    own_question: None,
                    question: None,
                    answer: None,
                    revision: 0,
                    emphasis: Emphasis::default(),
                }))
            }
            None => Seat::Local(people.next().unwrap_or_default()),
        };
        Self { seats: players.iter().enumerate().map(seat).collect(), script }
    }

    /// Those of a room, of which one may be at this machine.
    pub(super) fn remote(seats: usize, own: Option<usize>) -> Self {
        Self {
            seats: (0..seats).map(|seat| if own == Some(seat) { Seat::Local(0) } else { Seat::Remote }).collect(),
            script: None,
        }
    }

    pub fn get(&self, seat: usize) -> &Seat<G> {
        &self.seats[seat]
    }

    pub fn guest(&self, seat: usize) -> Option<&Guest<G>> {
        if let Seat::Bot(guest) = &self.seats[seat] { Some(guest) } else { None }
    }

    pub(super) fn guests(&mut self) -> impl Iterator<Item = (usize, &mut Guest<G>)> {
        self.seats
            .iter_mut()
            .enumerate()
            .filter_map(|(place, seat)| if let Seat::Bot(guest) = seat { Some((place, &mut **guest)) } else { None })
    }

    /// Gives the AIs of the first so many seats a person's weights. Returns whether there was one.
    pub(super) fn weigh(&mut self, seats: usize, weighting: &Weighting<G>) -> bool {
        let ais =
            self.seats.iter_mut().take(seats).filter_map(|seat| if let Seat::Ai(ai) = seat { Some(ai) } else { None });
        ais.map(|ai| ai.weighting = Some(weighting.clone())).count() > 0
    }

    /// Has each AI that was still thinking put its question again.
    pub(super) fn ask_again(&mut self) {
        for seat in &mut self.seats {
            if let Seat::Ai(ai) = seat
                && !ai.answer.as_ref().is_some_and(|answer| answer.done)
            {
                ai.revision = u32::MAX;
            }
        }
    }

    pub fn is_local(&self, seat: usize) -> bool {
        matches!(self.seats[seat], Seat::Local(_))
    }

    /// The seats of the people at this machine.
    pub fn local(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|seat| self.is_local(*seat))
    }

    pub fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    /// Whether a script has run out.
    pub fn has_run_out(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.next.is_none())
    }

    /// The first seat that acts in a script's next step.
    pub fn next_in_script(&self) -> Option<usize> {
        self.script.as_ref()?.next.as_ref()?.iter().position(Option::is_some)
    }

    /// What an AI, a bot or the script does next in a seat, if it is ready. A person's inputs come from their devices instead.
    pub fn input(&mut self, game: &G, seat: usize) -> Option<G::Input> {
        match &mut self.seats[seat] {
            _ if !game.awaits(seat) => None,
            Seat::Local(_) | Seat::Remote => None,
            Seat::Ai(ai) => ai.agent.input(&game.sight(seat)),
            Seat::Bot(guest) => guest.agent.input(&game.sight(seat)),
            Seat::Scripted => self.script.as_mut()?.take(seat),
        }
    }

    /// Whether a game that awaits nobody may take its step with no inputs.
    pub fn take_empty_step(&mut self) -> bool {
        let is_next = |script: &Script<G>| script.next.as_ref().is_some_and(|step| step.iter().all(Option::is_none));
        self.script.as_mut().is_none_or(|script| is_next(script) && script.take_step().is_some())
    }

    /// Lets the AIs and bots think, one of them under the overlay's guidance. Returns whether none that `is_hurried` needs longer.
    pub(super) fn think(
        &mut self,
        game: &G,
        thinkers: &mut Thinkers<G>,
        guided: Option<(usize, Option<&Guidance<G>>, &Emphasis)>,
        is_hurried: fn(&G::Sight) -> bool,
    ) -> bool {
        let (mut is_ready, plain) = (true, Emphasis::default());
        for (index, seat) in self.seats.iter_mut().enumerate().filter(|(index, _)| game.awaits(*index)) {
            let (_, guidance, emphasis) = guided.filter(|(seat, ..)| *seat == index).unwrap_or((index, None, &plain));
            if let Seat::Ai(ai) = seat {
                let sight = game.sight(index);
                is_ready &= ai.think(&sight, index, thinkers, guidance, emphasis) || !is_hurried(&sight);
            } else if let Seat::Bot(guest) = seat {
                let sight = game.sight(index);
                is_ready &= guest.think(game, (index, &sight), emphasis) || !is_hurried(&sight);
            }
        }
        is_ready
    }
}
