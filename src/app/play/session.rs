//! The game on the screen, and who sits at it.

use bevy::prelude::*;

use super::seats::Script;
use super::{Brought, Guidance, Pace, PausePolicy, Played, Seats, Thinkers, titles};
use crate::app::base::Dialogs;
use crate::app::cast::{self, Rival};
use crate::app::settings::Action;
use crate::game::{Counted, Game, NewGame, Player, Record, RecordError};
use crate::insight::{Emphasis, Level};
use crate::locale::{Message, msg};
use crate::online::Sitting;

#[derive(Resource)]
pub struct Session<G: Played> {
    pub live: G::Live,
    pub seats: Seats<G>,
    /// What starts it again.
    pub new_game: NewGame<G>,
    /// The names of the seats, and the same with the levels of the rivals.
    pub titles: Vec<Message>,
    pub full_titles: Vec<Message>,
    pub rivals: Vec<Option<Rival>>,
    /// The seat that the overlay, or the screen, is about.
    pub observed: usize,
    pub guidance: Option<Guidance<G>>,
    /// Whether a bot or a person's own weights play in it.
    pub(super) has_guests: bool,
    /// Its match, if it is played in a room.
    pub remote: Option<Sitting<G>>,
    pub pace: Pace,
    pub policy: PausePolicy,
    /// What has happened since the last [`Ticked`](super::Ticked).
    pub cues: Vec<G::Cue>,
    /// Its record as it was opened: the whole game in a replay, and else how it began.
    pub(super) opened: Record<G>,
    /// A replay's start, and its last moment.
    replayed: Option<(Snapshot<G>, u32)>,
    /// The [`Played::progress`] at the last save.
    pub(super) saved: Option<u64>,
    /// What it did for the personal bests, once it is decided.
    pub(super) counted: Option<Counted>,
    /// The endings that have had their card: the person's, and the game's.
    pub(super) announced: [bool; 2],
}

/// A session's state at one step. AIs are not in it, as they need only what they see.
#[derive(Clone)]
pub struct Snapshot<G: Game> {
    game: G,
    script: Option<Script<G>>,
}

impl<G: Played> Session<G> {
    /// Goes on from where `record` has brought `game`.
    pub(super) fn new(game: G, record: Record<G>, policy: PausePolicy) -> Self {
        let new_game = NewGame::of(&record);
        let seats = Seats::new(&new_game.players, &game, None);
        let live = G::go_live(game, &seats, None);
        let (rivals, full_titles) = (cast::seat(G::RIVALS, &new_game.players), titles(&record, &msg!("player-you")));
        let title = |(rival, full): (&Option<Rival>, &Message)| rival.map_or(full.clone(), Rival::name);
        Self {
            // A game that was taken over has no file yet.
            saved: record.saved.map(|_| G::progress(&live)),
            titles: rivals.iter().zip(&full_titles).map(title).collect(),
            observed: record.person().unwrap_or(0),
            guidance: None,
            has_guests: false,
            remote: None,
            pace: Pace::default(),
            cues: Vec::new(),
            opened: record,
            replayed: None,
            counted: None,
            announced: [false; 2],
            live,
            seats,
            new_game,
            policy,
            rivals,
            full_titles,
        }
    }

    pub(super) fn replay(record: Record<G>, policy: PausePolicy) -> Result<Self, RecordError> {
        let (length, (game, steps)) = (record.replay()?.moment(), record.rewound()?);
        let mut session = Self::new(game.clone(), record, policy);
        session.restore(Snapshot { game, script: Some(Script::new(steps)) });
        session.replayed = Some((session.snapshot(), length));
        Ok(session)
    }

    /// Starts its bots, and gives its AIs any weights: a person's opponents, or the one that is watched.
    pub(super) fn admit(mut self, brought: &Brought, waits: bool) -> Result<Self, Message> {
        for (earlier, (seat, guest)) in self.seats.guests().enumerate() {
            (guest.program, guest.is_awaited, self.has_guests) =
                (Some(brought.start::<G>(seat, earlier)?), waits, true);
        }
        let people = self.people();
        if brought
            .weighting::<G>()
            .is_some_and(|weighting| self.seats.weigh(if people > 0 { usize::MAX } else { 1 }, &weighting))
        {
            // The record says so too, or a game that is continued without them would count.
            (self.has_guests, self.opened.assisted) = (true, self.opened.assisted || people > 0);
        }
        Ok(self)
    }

    pub fn game(&self) -> &G {
        G::game_in(&self.live)
    }

    pub fn options(&self) -> &G::Options {
        &self.new_game.options
    }

    /// The level of the AI that has a seat, or had it in a replay.
    pub fn level(&self, seat: usize) -> Option<Level> {
        self.new_game.players[seat].level()
    }

    /// The people who are playing at this machine.
    pub fn people(&self) -> usize {
        self.seats.local().count()
    }

    /// The seat of the only person at this machine, unless they share it with another.
    pub fn person(&self) -> Option<usize> {
        let is_alone = self.new_game.players.iter().filter(|player| **player == Player::Person).count() == 1;
        self.seats.local().next().filter(|_| is_alone || self.remote.is_some())
    }

    /// The last moment of a replay.
    pub fn replay_length(&self) -> Option<u32> {
        self.replayed.as_ref().map(|(_, length)| *length)
    }

    pub fn is_replay(&self) -> bool {
        self.replayed.is_some()
    }

    /// Whether there is nothing more to see.
    pub fn is_over(&self) -> bool {
        match &self.remote {
            None => G::has_ended(self),
            Some(sitting) => {
                sitting.ended.as_ref().is_some_and(|ended| ended.game.outcome().is_none() || G::has_ended(self))
            }
        }
    }

    /// Whether a person has a seat, or had it in a replay, who is not somewhere else.
    pub fn is_ours(&self, seat: usize) -> bool {
        if self.remote.is_some() { self.seats.is_local(seat) } else { self.level(seat).is_none() }
    }

    /// Whether people's keys go to the game now, rather than to buttons.
    pub fn takes_keys(&self, dialogs: &Dialogs) -> bool {
        self.people() > 0 && !self.is_over() && dialogs.top().is_none() && !self.pace.is_frozen()
    }

    /// A script plays as it was, and nobody may play for a person's opponent.
    pub fn may_play_for(&self, seat: usize) -> bool {
        self.remote.is_none() && (self.seats.is_local(seat) || (self.people() == 0 && !self.seats.is_scripted()))
    }

    /// Notes that an AI has played a move for a person.
    pub fn mark_assisted(&mut self) {
        self.opened.assisted = true;
    }

    /// Freezes, steps or changes speed, as far as the policy allows. People's games only freeze.
    pub fn obey(&mut self, action: Action) {
        if self.policy.may_freeze && (action == Action::Freeze || self.people() == 0) {
            self.pace.obey(action);
        }
    }

    /// The whole game of a replay, and else the game up to now.
    pub fn record(&self) -> Record<G> {
        match self.remote.as_ref().and_then(|sitting| sitting.ended.as_ref()) {
            Some(ended) => ended.record.clone(),
            None if self.is_replay() => self.opened.clone(),
            None => self.record_of(self.game()),
        }
    }

    /// The record of this game at another point.
    pub fn record_of(&self, game: &G) -> Record<G> {
        self.opened.up_to(game)
    }

    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot { game: self.game().clone(), script: self.seats.script.clone() }
    }

    /// Goes back, or on, to a snapshot of this game. It sounds nothing.
    pub fn restore(&mut self, Snapshot { game, script }: Snapshot<G>) {
        self.seats = Seats::new(&self.new_game.players, &game, script);
        self.live = G::go_live(game, &self.seats, Some(&self.live));
        self.announced = [false; 2];
        self.cues.clear();
    }

    /// Moves a replay to the first point that `is_there`, given the game and the steps taken.
    pub(super) fn seek(&mut self, is_there: impl Fn(&G, usize) -> bool) {
        let Some((Snapshot { mut game, script: Some(mut script) }, _)) = self.replayed.clone() else { return };
        let mut events = Vec::new();
        for taken in 0.. {
            let Some(inputs) = (!is_there(&game, taken)).then(|| script.take_step()).flatten() else { break };
            game.step(&inputs, &mut events).expect("the record has been replayed");
            events.clear();
        }
        self.restore(Snapshot { game, script: Some(script) });
    }

    /// Lets the AIs think. Returns false while a watched one needs longer: with no person playing, the game waits,
    /// so that it is the same game on any machine. A bot's fault stops any game.
    pub(super) fn think(&mut self, thinkers: &mut Thinkers<G>, emphasis: &Emphasis) -> bool {
        let is_watched = !self.new_game.players.contains(&Player::Person);
        let guided = is_watched.then_some((self.observed, self.guidance.as_ref(), emphasis));
        let is_ready = self.seats.think(G::game_in(&self.live), thinkers, guided, G::is_hurried) || !is_watched;
        is_ready && self.seats.guests().all(|(_, guest)| !guest.has_failed())
    }
}
