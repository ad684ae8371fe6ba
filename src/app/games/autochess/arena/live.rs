//! A match as it is played: whose board is shown, what happens on each tick, and the sounds that follow.

use bevy::prelude::*;

use super::adviser::Adviser;
use super::hands::Hands;
use super::{new_game, results};
use crate::app::audio::Sound;
use crate::app::base::Tension;
use crate::app::base::{Intro, Results};
use crate::app::cast::Pose;
use crate::app::games::autochess::field::Playback;
use crate::app::games::autochess::lab;
use crate::app::input::{KeyNames, Latches};
use crate::app::play::Deed;
use crate::app::play::{self, Played, Seats, Standing, Ticked};
use crate::autochess::Settings;
use crate::autochess::ai::forecast;
use crate::autochess::lineup::Piece;
use crate::autochess::play::{Action, Bout, Foe, Game, Options, Player, Spot};
use crate::autochess::solve::Request;
use crate::game::{Replica, TICKS_PER_SECOND};
use crate::locale::{Message, ToMessage, msg};
use crate::online::Sitting;

/// Between the actions of an AI or a replay that is watched.
const PAUSE_TICKS: u32 = 22;
pub const FLASH_TICKS: u32 = 70;

/// The observed seat is the one at the bottom of the screen.
pub type Session = play::Session<Game>;

/// The last fight of the observed seat.
pub struct ShownFight {
    pub playback: Playback,
    pub bout: Bout,
    /// The match before it, which the screen keeps to until the fight has been seen.
    pub before: Game,
}

pub struct Live {
    pub game: Game,
    pub(super) fight: Option<ShownFight>,
    /// Where a star was made, and the ticks that its flash has left.
    pub(super) flash: Option<(Spot, u32)>,
    ticks_in_turn: u32,
    idle_ticks: u32,
}

pub enum Cue {
    /// The observed seat has acted, and maybe made a unit of so many stars, or reached a level.
    Acted {
        action: Action,
        stars: Option<u8>,
        has_levelled: bool,
    },
    /// Something in its fight.
    Blow(Sound),
    /// A unit has fallen there, on its own side or the other.
    Fell {
        is_own: bool,
    },
    Decided {
        has_won: bool,
    },
}

impl Live {
    fn showing(&self) -> Option<&ShownFight> {
        self.fight.as_ref().filter(|fight| !fight.playback.is_over())
    }
}

impl Session {
    /// The fight that is on screen.
    pub fn showing(&self) -> Option<&ShownFight> {
        self.live.showing()
    }

    /// The match as far as the screen has come.
    pub(super) fn shown(&self) -> &Game {
        Game::shown_in(&self.live)
    }

    pub fn own(&self) -> &Player {
        &self.shown().players()[self.observed]
    }

    /// Whether a person has the observed seat, and is still in.
    pub(super) fn is_played(&self) -> bool {
        self.seats.is_local(self.observed) && self.own().place.is_none()
    }

    pub fn takes_orders(&self) -> bool {
        self.is_played() && !self.own().is_ready && self.showing().is_none() && !self.is_cut_short()
    }

    /// Whether a room's match has ended where it stood.
    fn is_cut_short(&self) -> bool {
        self.remote.is_some() && self.is_over()
    }

    /// In a room, the other people who are still in, and whether each has ended their turn.
    pub(super) fn friends(&self) -> impl Iterator<Item = (&Message, bool)> {
        let names = self.remote.iter().flat_map(|sitting| sitting.start.names.iter().enumerate());
        let others = names.filter(|(seat, name)| {
            !name.is_empty() && *seat != self.observed && self.shown().players()[*seat].place.is_none()
        });
        others.map(|(seat, _)| (&self.titles[seat], self.shown().players()[seat].is_ready))
    }

    pub(super) fn seconds_left(&self) -> Option<u32> {
        let timer = self.options().timer.filter(|_| self.takes_orders())?;
        Some(u32::from(timer).saturating_sub(self.live.ticks_in_turn / TICKS_PER_SECOND))
    }

    /// The name of the observed seat's opponent in a fight. It has the form `inline`.
    pub(super) fn foe_of(&self, fight: &ShownFight) -> Message {
        match fight.bout.foe {
            Foe::Creeps => msg!("autochess-creeps"),
            Foe::Copy(seat) => msg!("autochess-copy", player = self.titles[seat]),
            Foe::Player(seat) => self.titles[if fight.playback.near == 0 { seat } else { fight.bout.seat }].clone(),
        }
    }

    /// The seat of the observed one's opponent in its last fight, unless that was creeps.
    pub(super) fn last_foe(&self) -> Option<usize> {
        let fight = self.live.fight.as_ref()?;
        match fight.bout.foe {
            Foe::Creeps => None,
            Foe::Player(_) if fight.playback.near != 0 => Some(fight.bout.seat),
            Foe::Copy(seat) | Foe::Player(seat) => Some(seat),
        }
    }

    /// Does an action of the observed seat. The error is why not.
    pub(super) fn act(&mut self, action: Action) -> Result<(), Message> {
        // News that has come since the last tick may have ended the round.
        self.follow_room();
        if self.remote.is_some() && !self.takes_orders() {
            return Err(msg!("common-sentence", words = msg!("autochess-turn-ended")));
        }
        let Live { game, flash, .. } = &mut self.live;
        let before = game.players()[self.observed].clone();
        let acted = match &mut self.remote {
            Some(Sitting { replica, .. }) => replica.act(action).map(|()| game.clone_from(replica.game())),
            None => game.act(self.observed, action).map_err(|refusal| refusal.to_message()),
        };
        acted.map_err(|words| msg!("common-sentence", words))?;
        let after = &game.players()[self.observed];
        let is_new = |(spot, piece): &(Spot, Piece)| piece.stars > before.at(*spot).map_or(1, |old| old.stars);
        let merged = after.pieces().find(is_new).filter(|_| matches!(action, Action::Buy(_)));
        *flash = merged.map(|(spot, _)| (spot, FLASH_TICKS)).or(*flash);
        self.cues.push(Cue::Acted {
            action,
            stars: merged.map(|(_, piece)| piece.stars),
            has_levelled: after.level > before.level,
        });
        Ok(())
    }

    /// Shows another seat of a match that is watched.
    pub(super) fn follow(&mut self, seat: usize) {
        (self.observed, self.live.fight, self.live.flash) = (seat, None, None);
    }

    /// Goes to the end of the fight, or of a watched turn.
    pub(super) fn skip(&mut self) {
        match self.live.fight.as_mut().filter(|fight| !fight.playback.is_over()) {
            Some(fight) => fight.playback.skip(),
            None => self.live.idle_ticks = u32::MAX,
        }
    }

    /// Does at once whatever a seat that is not shown has ready. Returns whether there was anything.
    fn act_unseen(&mut self, seat: usize) -> bool {
        let action = self.seats.input(&self.live.game, seat);
        action.is_some_and(|action| self.live.game.act(seat, action).is_ok())
    }

    /// What comes next of an AI's turn or of a script. Only the observed seat's actions take time.
    fn play_turns(&mut self) {
        loop {
            match self.seats.next_in_script().filter(|seat| *seat != self.observed) {
                Some(seat) if self.act_unseen(seat) => continue,
                None if self.live.idle_ticks >= PAUSE_TICKS => {}
                _ => return,
            }
            let Some(action) = self.seats.input(&self.live.game, self.observed) else { return };
            _ = self.act(action);
            if self.live.idle_ticks != u32::MAX {
                self.live.idle_ticks = 0;
                return self.pace.end_step();
            }
        }
    }

    /// Takes the match as the room has it, and shows any fight that has led there.
    fn follow_room(&mut self) {
        let (Some(Sitting { replica, .. }), mut bouts) = (&mut self.remote, Vec::new()) else { return };
        replica.tick(&mut bouts);
        if replica.game().players() != self.live.game.players() || !bouts.is_empty() {
            let before = std::mem::replace(&mut self.live.game, replica.game().clone());
            if before.played() != self.live.game.played() {
                // Where AIs have run on by some rounds, their last fight does not belong to this board.
                let is_next = before.played() + 1 == self.live.game.played();
                self.show_fight(before, if is_next { bouts } else { Vec::new() });
            }
        }
    }

    fn fight(&mut self) {
        let before = self.live.game.clone();
        self.live.game.fight().into_iter().for_each(|bouts| self.show_fight(before.clone(), bouts));
    }

    fn show_fight(&mut self, before: Game, bouts: Vec<Bout>) {
        let live = &mut self.live;
        let leader = before.living().max_by_key(|seat| before.players()[*seat].health);
        self.observed = leader.filter(|_| before.players()[self.observed].place.is_some()).unwrap_or(self.observed);

        live.fight = bouts.into_iter().find_map(|bout| {
            let side = bout.side_of(self.observed)?;
            Some(ShownFight {
                playback: Playback::new(before.set(), bout.film(before.set()), side),
                bout,
                before: before.clone(),
            })
        });
        (live.ticks_in_turn, live.idle_ticks) = (0, 0);
    }
}

/// The actions and fights of a match so far.
fn steps(game: &Game) -> usize {
    game.played() + game.log().iter().map(Vec::len).sum::<usize>()
}

impl Played for Game {
    const IS_REAL_TIME: bool = false;

    type Live = Live;
    type Cue = Cue;

    fn go_live(game: Game, _: &Seats<Game>, _: Option<&Live>) -> Live {
        Live { game, fight: None, flash: None, ticks_in_turn: 0, idle_ticks: 0 }
    }

    fn game_in(live: &Live) -> &Game {
        &live.game
    }

    fn shown_in(live: &Live) -> &Game {
        live.showing().map_or(&live.game, |fight| &fight.before)
    }

    fn advance(session: &mut Session, _: &mut Latches) {
        session.live.flash = session.live.flash.and_then(|(spot, ticks)| Some((spot, ticks.checked_sub(1)?)));
        // The other AIs start on the next round while the last fight is still being shown.
        for seat in 0..session.titles.len() {
            while seat != session.observed && !session.seats.is_scripted() && session.act_unseen(seat) {}
        }
        let live = &mut session.live;
        if let Some(ShownFight { playback, .. }) = live.fight.as_mut().filter(|fight| !fight.playback.is_over()) {
            let was_open = !playback.is_decided();
            session.cues.extend(playback.tick().into_iter().map(Cue::Blow));
            session.cues.extend(playback.fallen().map(|side| Cue::Fell { is_own: side == 0 }));
            let has_won = playback.film.outcome.winner == Some(playback.near);
            session.cues.extend((was_open && playback.is_decided()).then_some(Cue::Decided { has_won }));
            if playback.is_over() {
                session.pace.end_step();
            }
            return;
        }
        (live.ticks_in_turn, live.idle_ticks) =
            (live.ticks_in_turn.saturating_add(1), live.idle_ticks.saturating_add(1));
        if session.seconds_left() == Some(0) {
            _ = session.act(Action::Ready);
        }
        if session.remote.is_some() {
            return session.follow_room();
        }
        session.play_turns();
        if !session.game().is_over() && session.game().waiting().next().is_none() && session.seats.take_empty_step() {
            session.fight();
        }
    }

    /// The speed is for fights, and must not hurry a person's timer.
    fn ticks_due(session: &mut Session) -> u32 {
        if session.takes_orders() { 1 } else { session.pace.ticks_due() }
    }

    /// A person has done something, or a round has been fought.
    fn has_begun(session: &Session) -> bool {
        let is_seen = |(seat, _): &(usize, Action)| session.seats.is_local(*seat) || session.is_replay();
        session.game().played() > 0 || session.game().log()[0].iter().any(is_seen)
    }

    fn progress(live: &Live) -> u64 {
        steps(&live.game) as u64
    }

    fn has_ended(session: &Session) -> bool {
        session.showing().is_none() && (session.game().is_over() || session.seats.has_run_out())
    }

    fn has_ended_for(session: &Session, seat: usize) -> bool {
        session.shown().players()[seat].place.is_some()
    }

    fn steps_before_last_move(session: &Session) -> usize {
        // Each round but the first follows a fight, which is a step of nobody's.
        let rounds = session
            .shown()
            .log()
            .iter()
            .map(|round| [None].into_iter().chain(round.iter().map(|(seat, _)| Some(*seat))));
        let own = rounds.flatten().skip(1).enumerate().filter(|(_, seat)| *seat == Some(session.observed));
        own.last().map_or(0, |(step, _)| step)
    }

    fn reset_views(world: &mut World, is_new: bool) {
        if is_new {
            world.insert_resource(Adviser::default());
        }
        world.insert_resource(Hands::default());
    }

    fn tension(session: &Session) -> Tension {
        let danger = if session.own().place.is_some() {
            0.0
        } else {
            (1.0 - session.own().health as f32 / 30.0).clamp(0.0, 0.8)
        };
        Tension { danger, is_climax: session.shown().living().count() == 2 }
    }

    fn standing(session: &Session) -> Option<Standing> {
        let forecast = forecast(session.shown().set(), &session.shown().sight(session.observed));
        let caption = msg!("autochess-chance", place = forecast.expected_place?);
        Some(Standing { chance: forecast.win_chance, caption, is_duel: false })
    }

    fn pose(session: &Session, seat: usize) -> Pose {
        match session.shown().players()[seat].place {
            Some(1) => Pose::Winning,
            Some(_) => Pose::Losing,
            None if session.showing().is_none() && !session.game().players()[seat].is_ready => Pose::Thinking,
            None => Pose::Idle,
        }
    }

    fn deeds(session: &Session, cue: &Cue) -> Vec<Deed> {
        let (poses, is_own_gain, force) = match *cue {
            Cue::Acted { stars: Some(stars), .. } => {
                return vec![Deed { seat: session.observed, pose: Pose::Winning, force: 0.25 * f32::from(stars) }];
            }
            Cue::Fell { is_own } => ([Pose::Attacking, Pose::Hit], !is_own, 0.1),
            Cue::Decided { has_won } => ([Pose::Attacking, Pose::Hit], has_won, 0.5),
            _ => return Vec::new(),
        };
        let seats = [Some(session.observed), session.last_foe()];
        let deed = |(place, seat): (usize, Option<usize>)| {
            Some(Deed { seat: seat?, pose: poses[place ^ usize::from(!is_own_gain)], force })
        };
        seats.into_iter().enumerate().filter_map(deed).collect()
    }

    fn intro(_: &Options, people: Option<usize>, keys: &KeyNames) -> Intro {
        new_game::intro(keys, people.is_none())
    }

    fn note_visit(settings: &mut Settings, _: &Options) -> bool {
        !std::mem::replace(&mut settings.has_seen_match_intro, true)
    }

    fn results(session: &Session, own: Option<usize>) -> (Results, Option<Sound>) {
        let place = own.and_then(|seat| session.shown().players()[seat].place);
        (
            results::tabulate(session, place),
            Some(if place.is_some_and(|place| place > 4) { Sound::Loss } else { Sound::Win }),
        )
    }

    /// The best team for its level, from the units that it has or is offered.
    fn subject(session: &Session) -> Self::Subject {
        let (own, mut roster) = (session.own(), session.game().set().roster().clone());
        let mut pieces: Vec<Piece> = own.pieces().map(|(_, piece)| piece).collect();
        pieces.sort_by_key(|piece| piece.stars);
        pieces.iter().for_each(|piece| roster.set_stars(piece.kind.into(), piece.stars));
        let owned = pieces.iter().map(|piece| piece.kind).chain(own.shop.into_iter().flatten()).map(usize::from);
        (roster, Request { size: own.level, owned: Some(owned.collect()), ..default() })
    }

    fn open_in_lab(world: &mut World) {
        let session = world.resource::<Session>();
        let scouted = (session.game().set().clone(), session.shown().sight(session.observed));
        lab::open(world, Some(scouted));
    }
}

pub fn sound_cues(mut ticks: MessageReader<Ticked<Game>>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(ticks.read().flat_map(|Ticked(cues)| cues).filter_map(|cue| {
        Some(match *cue {
            Cue::Acted { stars: Some(stars), .. } => Sound::Link(4 * u32::from(stars)),
            Cue::Acted { has_levelled: true, .. } | Cue::Decided { has_won: true } => Sound::AllClear,
            Cue::Acted { action: Action::Sell(_), .. } => Sound::Cancel,
            Cue::Acted { action: Action::Roll, .. } => Sound::Send,
            Cue::Acted { action: Action::Move(..), .. } => Sound::Lock,
            Cue::Acted { action: Action::Ready, .. } => Sound::Go,
            Cue::Acted { .. } => Sound::Turn,
            Cue::Blow(sound) => sound,
            Cue::Fell { .. } => return None,
            Cue::Decided { .. } => Sound::LightRain,
        })
    }));
}
