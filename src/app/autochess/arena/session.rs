//! The match on the table: who sits at it, whose board is shown, and what happens on each tick.

use std::collections::VecDeque;

use bevy::prelude::*;
use jiff::Timestamp;

use crate::app::audio::Sound;
use crate::app::autochess::Errands;
use crate::app::autochess::field::Playback;
use crate::app::pace::Pace;
use crate::app::players;
use crate::autochess::ai::Bot;
use crate::autochess::errand::{Question, Report};
use crate::autochess::play::{Action, Bout, Foe, Game, Player, Rules, Spot};
use crate::controls::TICKS_PER_SECOND;
use crate::insight::Level;
use crate::record::Record;

const SEATS_LANE: usize = 0;
/// Between the actions of an AI or a replay that is watched.
const PAUSE_TICKS: u32 = 22;
pub const FLASH_TICKS: u32 = 30;

/// The last fight of the shown seat.
pub struct Clash {
    pub playback: Playback,
    pub bout: Bout,
    /// The match before it, which the screen keeps to until the fight has been seen.
    pub before: Game,
}

#[derive(Resource)]
pub struct Session {
    pub game: Game,
    /// `None` is a person.
    pub(super) players: Vec<Option<Level>>,
    pub(super) titles: Vec<String>,
    /// The seat at the bottom of the screen.
    pub(super) seat: usize,
    pub(super) clash: Option<Clash>,
    /// The whole match, if this is a replay of it.
    pub(super) source: Option<Game>,
    pub(super) pace: Pace,
    /// The seconds for a turn, if there is a limit.
    pub(super) timer: Option<u32>,
    pub(super) is_assisted: bool,
    /// The [`Session::steps`] at the last save.
    pub(super) saved_steps: Option<usize>,
    /// What the match did for the personal bests, once the person's place is decided.
    pub(super) remark: Option<String>,
    /// Where a star was made, and the ticks that its flash has left.
    pub(super) flash: Option<(Spot, u32)>,
    pub(super) sounds: Vec<Sound>,
    started: Timestamp,
    /// What the shown AI has decided and not yet been seen to do.
    script: VecDeque<Action>,
    is_thinking: bool,
    ticks_in_turn: u32,
    idle_ticks: u32,
}

impl Session {
    pub(super) fn new(game: Game, players: Vec<Option<Level>>, started: Timestamp) -> Self {
        Self {
            titles: players::titles(&players::names(&players)),
            seat: players.iter().position(Option::is_none).unwrap_or(0),
            clash: None,
            source: None,
            pace: Pace::default(),
            timer: None,
            is_assisted: false,
            saved_steps: None,
            remark: None,
            flash: None,
            sounds: Vec::new(),
            script: VecDeque::new(),
            is_thinking: false,
            ticks_in_turn: 0,
            idle_ticks: 0,
            game,
            players,
            started,
        }
    }

    pub(super) fn record(&self) -> Record<Rules> {
        let mut record = self.source.as_ref().unwrap_or(&self.game).record(players::names(&self.players), self.started);
        record.assisted = self.is_assisted;
        record
    }

    /// The actions and fights so far.
    pub(super) fn steps(&self) -> usize {
        self.game.played() + self.game.log().iter().map(Vec::len).sum::<usize>()
    }

    /// Whether a person has done anything, or a round has been fought.
    pub(super) fn has_begun(&self) -> bool {
        self.game.played() > 0 || self.game.log()[0].iter().any(|(seat, _)| self.players[*seat].is_none())
    }

    /// The seat of a person who is playing, rather than being replayed.
    pub(super) fn person(&self) -> Option<usize> {
        self.players.iter().position(Option::is_none).filter(|_| self.source.is_none())
    }

    /// The fight that is on screen.
    pub fn showing(&self) -> Option<&Clash> {
        self.clash.as_ref().filter(|clash| !clash.playback.is_over())
    }

    /// The match as far as the screen has come.
    pub(super) fn shown(&self) -> &Game {
        self.showing().map_or(&self.game, |clash| &clash.before)
    }

    pub fn own(&self) -> &Player {
        &self.shown().players()[self.seat]
    }

    /// Whether a person has the shown seat, and is still in.
    pub(super) fn is_played(&self) -> bool {
        self.source.is_none() && self.players[self.seat].is_none() && self.own().place.is_none()
    }

    pub fn takes_orders(&self) -> bool {
        self.is_played() && !self.own().is_ready
    }

    /// Whether there is nothing more to see.
    pub(super) fn is_over(&self) -> bool {
        self.showing().is_none()
            && (self.game.is_over() || self.source.as_ref().is_some_and(|source| source.log() == self.game.log()))
    }

    pub(super) fn seconds_left(&self) -> Option<u32> {
        self.timer
            .filter(|_| self.takes_orders())
            .map(|seconds| seconds.saturating_sub(self.ticks_in_turn / TICKS_PER_SECOND))
    }

    /// The name of the shown seat's opponent in a fight.
    pub(super) fn foe_of(&self, clash: &Clash) -> String {
        match clash.bout.foe {
            Foe::Creeps => "Creeps".to_owned(),
            Foe::Copy(seat) => format!("A copy of {}", self.titles[seat]),
            Foe::Player(seat) => self.titles[if clash.playback.near == 0 { seat } else { clash.bout.seat }].clone(),
        }
    }

    /// Does an action of the shown seat, with its sound. The error is why not.
    pub(super) fn act(&mut self, action: Action) -> Result<(), String> {
        let before = self.game.players()[self.seat].clone();
        self.game.act(self.seat, action).map_err(|refusal| format!("{refusal}."))?;
        let after = &self.game.players()[self.seat];
        let is_new = |(spot, piece): &(Spot, crate::autochess::lineup::Piece)| {
            piece.stars > before.at(*spot).map_or(1, |old| old.stars)
        };
        let merged = after.pieces().find(is_new).filter(|_| matches!(action, Action::Buy(_)));
        self.flash = merged.map(|(spot, _)| (spot, FLASH_TICKS)).or(self.flash);
        self.sounds.push(match (action, merged) {
            (_, Some((_, piece))) => Sound::Link(4 * u32::from(piece.stars)),
            (Action::Level, _) if after.level > before.level => Sound::AllClear,
            (Action::Sell(_), _) => Sound::Cancel,
            (Action::Roll, _) => Sound::Send,
            (Action::Move(..), _) => Sound::Lock,
            (Action::Ready, _) => Sound::Go,
            _ => Sound::Turn,
        });
        Ok(())
    }

    /// Shows another seat of a match that is watched.
    pub(super) fn follow(&mut self, seat: usize) {
        std::mem::take(&mut self.script).into_iter().for_each(|action| _ = self.game.act(self.seat, action));
        (self.seat, self.clash, self.flash) = (seat, None, None);
    }

    /// Moves a replay to the start of a round.
    pub(super) fn seek(&mut self, played: usize) {
        if let Some(source) = &self.source {
            (self.game, self.clash, self.flash, self.idle_ticks) = (source.rewound(played), None, None, 0);
        }
    }

    /// Moves a replay to before the shown seat's last action, and stops it there.
    pub(super) fn step_back(&mut self) {
        let is_own = |(seat, _): &(usize, Action)| *seat == self.seat;
        let mut rounds = self.shown().log().iter().enumerate().rev();
        let last = rounds.find_map(|(round, log)| Some((round, log[..log.iter().rposition(is_own)?].to_vec())));
        let (round, before) = last.unwrap_or_default();
        self.seek(round);
        before.into_iter().for_each(|(seat, action)| _ = self.game.act(seat, action));
        self.pace.freeze();
    }

    /// Goes to the end of the fight, or of a watched turn.
    pub(super) fn skip(&mut self) {
        match self.clash.as_mut().filter(|clash| !clash.playback.is_over()) {
            Some(clash) => clash.playback.skip(),
            None => self.idle_ticks = u32::MAX,
        }
    }

    pub(super) fn tick(&mut self, errands: &mut Errands) {
        self.flash = self.flash.and_then(|(spot, ticks)| Some((spot, ticks.checked_sub(1)?)));
        self.let_ais_think(errands);
        if let Some(Clash { playback, .. }) = self.clash.as_mut().filter(|clash| !clash.playback.is_over()) {
            let was_open = !playback.is_decided();
            self.sounds.extend(playback.tick());
            let verdict =
                if playback.film.outcome.winner == Some(playback.near) { Sound::AllClear } else { Sound::LightRain };
            return self.sounds.extend((was_open && playback.is_decided()).then_some(verdict));
        }
        (self.ticks_in_turn, self.idle_ticks) =
            (self.ticks_in_turn.saturating_add(1), self.idle_ticks.saturating_add(1));
        if self.seconds_left() == Some(0) {
            _ = self.act(Action::Ready);
        }
        self.play_script();
        if self.source.as_ref().is_none_or(|source| source.played() > self.game.played())
            && self.game.waiting().next().is_none()
        {
            self.fight();
        }
    }

    /// The AIs start on the next round while the last fight is still being shown.
    fn let_ais_think(&mut self, errands: &mut Errands) {
        if let Some(Report::Turns(turns)) =
            self.is_thinking.then(|| errands.answer(SEATS_LANE)).flatten().map(|answer| answer.report)
        {
            self.is_thinking = false;
            for (seat, actions) in turns {
                match seat == self.seat {
                    true => self.script.extend(actions),
                    false => actions.into_iter().for_each(|action| _ = self.game.act(seat, action)),
                }
            }
        }
        let waiting = self.game.waiting().filter(|seat| *seat != self.seat || self.script.is_empty());
        let waiting = waiting.filter(|_| !self.is_thinking && self.source.is_none());
        let seats: Vec<_> =
            waiting.filter_map(|seat| Some((seat, Bot::new(self.players[seat]?), self.game.sight(seat)))).collect();
        if !seats.is_empty() {
            errands.ask(SEATS_LANE, (self.game.set().clone(), Question::Turns(seats)));
            self.is_thinking = true;
        }
    }

    /// What comes next of an AI's turn or of a record. Only the shown seat's actions take time.
    fn play_script(&mut self) {
        loop {
            let (round, done) = (self.game.played(), self.game.log()[self.game.played()].len());
            let recorded = self.source.as_ref().and_then(|source| source.log()[round].get(done).copied());
            match recorded.or(self.script.front().map(|action| (self.seat, *action))) {
                Some((seat, action)) if seat != self.seat => _ = self.game.act(seat, action),
                Some((_, action)) if self.idle_ticks >= PAUSE_TICKS => {
                    self.script.pop_front();
                    _ = self.act(action);
                    if self.idle_ticks != u32::MAX {
                        self.idle_ticks = 0;
                        return self.pace.end_step();
                    }
                }
                _ => return,
            }
        }
    }

    fn fight(&mut self) {
        let leader = self.game.living().max_by_key(|seat| self.game.players()[*seat].health);
        self.seat = leader.filter(|_| self.game.players()[self.seat].place.is_some()).unwrap_or(self.seat);
        let before = self.game.clone();
        let Some(bouts) = self.game.fight() else { return };
        self.clash = bouts.into_iter().find_map(|bout| {
            let playback = Playback::new(before.set(), bout.film(before.set()), bout.side_of(self.seat)?);
            Some(Clash { playback, bout, before: before.clone() })
        });
        (self.ticks_in_turn, self.idle_ticks) = (0, 0);
    }
}
