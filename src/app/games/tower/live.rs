//! The tower as it is played: the table, the hand that an AI or a replay moves, and the sounds that follow.

use bevy::prelude::*;

use super::clatter::Clatter;
use super::hands::Hands;
use super::panel::Adviser;
use super::stage::Orbit;
use super::{lab, new_game, results};
use crate::app::audio::Sound;
use crate::app::base::Tension;
use crate::app::base::{Dialogs, Frame, Intro, Results};
use crate::app::cast::Pose;
use crate::app::input::{KeyNames, Latches, Order, Seating};
use crate::app::overlay::Overlay;
use crate::app::play::Deed;
use crate::app::play::{self, Played, Seats, Standing, Ticked};
use crate::app::settings::Action;
use crate::game::{Game as _, Replica};
use crate::locale::msg;
use crate::online::Sitting;
use crate::tower::ai::{Level, Move};
use crate::tower::physics::{Experiment, pose_at};
use crate::tower::play::{Event, Game, Options, Phase, Puppet, Table};
use crate::tower::{self, Place, Settings};

/// An AI or a replay waits this long before it moves, so that the turn can be seen.
const PAUSE_TICKS: u32 = 40;
/// If a room is more turns ahead than this, they are not shown one by one.
const MOST_UNSEEN: usize = 4;
/// With this many blocks that can be taken, nobody is worried.
const PLENTY: usize = 10;

pub type Session = play::Session<Game>;

pub struct Live {
    pub table: Table,
    pub(super) orbit: Orbit,
    /// The blocks a tick ago, for drawing between ticks.
    pub(super) last_poses: Vec<tower::Pose>,
    clatter: Clatter,
    puppet: Option<Puppet>,
    /// The puppet is only fetching a block for a person, such as the one that they held when the game was saved.
    is_picking_up: bool,
    idle_ticks: u32,
    /// Whether the table decides the turn, and does not only show one that is known.
    is_refereeing: bool,
}

pub enum Cue {
    Table(Event),
    /// A falling block has landed.
    Landed(Sound),
}

impl Live {
    /// Whether a block that leaves along its own x comes towards the camera.
    pub(super) fn faces_camera(&self, pull: Place) -> bool {
        let everywhere = bevy_egui::egui::Rect::from_min_size(default(), (1.0, 1.0).into());
        (pose_at(pull).rotation * Vec3::X).dot(self.orbit.lens(everywhere, 0.5).backward()) > 0.0
    }

    fn hand_over(&mut self, pull: Place, slot: usize, level: Level) {
        self.puppet =
            Some(Puppet::new(pull, slot, self.faces_camera(pull), level, self.table.game().question(level).seed));
    }
}

impl Session {
    /// The AI whose turn it is.
    pub(super) fn mover(&self) -> Option<Level> {
        self.level(self.game().mover())
    }

    /// Whether a person has the next touch.
    pub(super) fn is_persons_turn(&self) -> bool {
        self.seats.is_local(self.game().mover())
            && self.live.is_refereeing
            && self.live.puppet.is_none()
            && !self.game().is_over()
            && !self.is_over()
    }

    /// Has a steady hand play a block for the person who is to move, if one is.
    #[cfg(test)]
    pub fn play_by_hand(&mut self, pull: Place) {
        if self.is_persons_turn() && self.live.table.phase() == Phase::Choosing {
            let slot = self.game().tower().free_places().next().map_or(1, |place| place.slot);
            self.live.hand_over(pull, slot, Level::Master);
        }
    }

    /// Has a steady hand draw a block out for a person who cannot watch it slide. The game is then among no bests.
    pub(super) fn fetch(&mut self, pull: Place) {
        self.mark_assisted();
        self.live.hand_over(pull, 0, Level::Master);
        self.live.is_picking_up = true;
    }

    pub(super) fn takes_advice(&self) -> bool {
        self.live.table.phase() == Phase::Choosing
            && self.live.puppet.is_none()
            && self.may_play_for(self.game().mover())
    }

    /// Between turns: gives the room a turn that was played here, and sets the table for whoever is next.
    fn follow_room(&mut self) {
        let (Some(Sitting { replica, .. }), live) = (&mut self.remote, &mut self.live) else { return };
        if let Some([turn]) = live.table.game().turns().strip_prefix(replica.game().turns()) {
            _ = replica.act(turn.clone());
        }
        let (known, shown) = (replica.game(), live.table.game());
        let unseen = known.turns().strip_prefix(shown.turns()).map(<[_]>::len).filter(|unseen| *unseen <= MOST_UNSEEN);
        let is_refereeing = unseen.unwrap_or(0) == 0 && replica.takes_input();
        if unseen.is_none() || (is_refereeing != live.is_refereeing && !shown.is_over()) {
            let game = if unseen.is_some() { shown } else { known }.clone();
            (live.table, live.is_refereeing) =
                (if is_refereeing { Table::new(game) } else { Table::for_replay(game) }, is_refereeing);
        }
    }

    /// Hands the turn of an AI, a script or a room to the puppet, if it is ready.
    fn find_move(&mut self) {
        let (game, is_scripted) = (self.live.table.game(), self.seats.is_scripted());
        let heard =
            self.remote.as_ref().and_then(|sitting| sitting.replica.game().turns().get(game.turns().len()).cloned());
        let is_scripted = is_scripted || heard.is_some();
        let Some(turn) = heard.or_else(|| self.seats.input(game, game.mover())).filter(|turn| !turn.is_open()) else {
            return;
        };
        let slot = turn.place.or(game.tower().free_places().next().map(|place| place.slot));
        if let Some((pull, slot)) = turn.pull.zip(slot) {
            self.live.hand_over(pull, slot, self.mover().filter(|_| !is_scripted).unwrap_or(Level::Master));
        }
        if is_scripted {
            self.live.table.expect(turn);
        }
    }
}

/// Up to [`PLENTY`].
fn safe_pulls(session: &Session) -> usize {
    let tower = session.game().tower();
    tower.pulls().filter(|pull| tower.is_safe(*pull)).take(PLENTY).count()
}

impl Played for Game {
    const IS_REAL_TIME: bool = false;

    type Live = Live;
    type Cue = Cue;

    fn go_live(game: Game, seats: &Seats<Game>, before: Option<&Live>) -> Live {
        let in_hand = game.in_hand().filter(|_| seats.is_local(game.mover()));
        let layers = if seats.is_scripted() { &game.options().start } else { game.tower() }.layers().len();
        let orbit = before.map_or(Orbit::framing(layers as f32), |before| before.orbit);
        let table = if seats.is_scripted() { Table::for_replay(game) } else { Table::new(game) };
        let (last_poses, is_picking_up) = (table.poses().to_vec(), in_hand.is_some());
        let mut live = Live {
            table,
            orbit,
            last_poses,
            clatter: Clatter::default(),
            puppet: None,
            is_picking_up,
            idle_ticks: 0,
            is_refereeing: !seats.is_scripted(),
        };
        in_hand.into_iter().for_each(|pull| live.hand_over(pull, 0, Level::Master));
        live
    }

    fn game_in(live: &Live) -> &Game {
        live.table.game()
    }

    fn advance(session: &mut Session, _: &mut Latches) {
        if matches!(session.live.table.phase(), Phase::Choosing | Phase::Over) && session.live.puppet.is_none() {
            session.follow_room();
        }
        if session.live.table.phase() == Phase::Choosing && session.live.puppet.is_none() {
            session.live.idle_ticks = session.live.idle_ticks.saturating_add(1);
            if session.live.idle_ticks >= PAUSE_TICKS {
                session.find_move();
            }
        }
        let live = &mut session.live;
        if let Some(puppet) = &mut live.puppet {
            puppet.drive(&mut live.table);
        }
        live.last_poses = live.table.poses().to_vec();
        let event = live.table.tick();
        match event {
            Some(Event::TurnEnded | Event::Fell) => (live.puppet, live.idle_ticks) = (None, 0),
            Some(Event::CameOut) if std::mem::take(&mut live.is_picking_up) => live.puppet = None,
            None if live.table.game().is_over() => {
                session.cues.extend(live.clatter.listen(live.table.poses()).map(Cue::Landed))
            }
            _ => {}
        }
        if event == Some(Event::TurnEnded) {
            session.pace.end_step();
        }
        session.observed = live.table.game().mover();
        session.cues.extend(event.map(Cue::Table));
    }

    fn has_begun(session: &Session) -> bool {
        !session.game().turns().is_empty() || session.game().in_hand().is_some()
    }

    /// The turns, the block in hand, and whether the film of a fall is whole.
    fn progress(Live { table, .. }: &Live) -> u64 {
        4 * u64::from(table.game().moment())
            + 2 * u64::from(table.game().in_hand().is_some())
            + u64::from(table.phase() == Phase::Over)
    }

    fn has_ended(session: &Session) -> bool {
        let is_cut_short = session.replay_length() == Some(session.game().moment()) && !session.game().is_over();
        session.live.table.phase() == Phase::Over || is_cut_short
    }

    fn steps_before_last_move(session: &Session) -> usize {
        session.game().turns().len().saturating_sub(usize::from(session.live.table.held().is_none()))
    }

    fn reset_views(world: &mut World, _: bool) {
        world.resource_mut::<Adviser>().forget();
        world.insert_resource(Hands::default());
    }

    /// The fewer blocks that can be taken, the tenser.
    fn tension(session: &Session) -> Tension {
        let safe = safe_pulls(session);
        Tension { danger: 0.6 * (1.0 - safe as f32 / PLENTY as f32), is_climax: safe <= 2 }
    }

    /// That of the only person, or else of the first seat.
    fn standing(session: &Session) -> Option<Standing> {
        let (game, players, own) = (session.game(), session.titles.len(), session.person().unwrap_or(0));
        let wait = (own + players - game.mover()) % players;
        let chance = tower::win_chance(game.tower(), players, wait)?;
        let caption = match &session.titles[..] {
            [_, _] => msg!("tower-chance-duel", left = session.titles[own], right = session.titles[1 - own]),
            titles => msg!("tower-chance", player = titles[own]),
        };
        Some(Standing {
            chance: if game.is_over() { f64::from(wait > 0) } else { chance },
            caption,
            is_duel: players == 2,
        })
    }

    fn pose(session: &Session, seat: usize) -> Pose {
        let is_mover = seat == session.game().mover();
        match session.live.table.phase() {
            Phase::Falling => Pose::Hit,
            Phase::Over if is_mover => Pose::Losing,
            Phase::Over => Pose::Winning,
            Phase::Choosing | Phase::Pulling if is_mover && session.level(seat).is_some() => Pose::Thinking,
            _ => Pose::Idle,
        }
    }

    /// A block that is set down is a challenge to whoever is next, and the greater the fewer there are left.
    fn deeds(session: &Session, cue: &Cue) -> Vec<Deed> {
        let (seats, seat) = (session.titles.len(), session.game().mover());
        let force = 0.5 * (1.0 - safe_pulls(session) as f32 / PLENTY as f32);
        match cue {
            Cue::Table(Event::TurnEnded) => {
                let alarm = (seats > 1 && force >= 0.35).then_some(Deed { seat, pose: Pose::Hit, force });
                [Deed { seat: (seat + seats - 1) % seats, pose: Pose::Attacking, force }]
                    .into_iter()
                    .chain(alarm)
                    .collect()
            }
            Cue::Table(Event::Fell) => {
                (0..seats).map(|other| Deed { seat: other, pose: Pose::Hit, force: f32::from(other == seat) }).collect()
            }
            _ => Vec::new(),
        }
    }

    fn intro(options: &Options, people: Option<usize>, keys: &KeyNames) -> Intro {
        new_game::intro(keys, options.style, people.is_none())
    }

    fn note_visit(settings: &mut Settings, options: &Options) -> bool {
        settings.seen_intros.insert(options.style)
    }

    fn results(session: &Session, _: Option<usize>) -> (Results, Option<Sound>) {
        let has_person_lost = session.seats.is_local(session.game().mover()) && session.titles.len() > session.people();
        (results::tabulate(session), Some(if has_person_lost { Sound::Loss } else { Sound::Win }))
    }

    fn subject(session: &Session) -> Experiment {
        Experiment::new(session.game().tower().clone())
    }

    fn open_in_lab(world: &mut World) {
        lab::open(world, Some(Self::subject(world.resource())));
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(FixedPostUpdate, sound_cues)
        .add_systems(Update, obey_orders.run_if(resource_exists::<Session>).in_set(Frame::Obey))
        .add_systems(Update, seat_people.run_if(resource_exists::<Session>).in_set(Frame::Draw));
}

fn sound_cues(mut ticks: MessageReader<Ticked<Game>>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(ticks.read().flat_map(|Ticked(cues)| cues).filter_map(|cue| match cue {
        Cue::Table(Event::Slid) => Some(Sound::Scrape),
        Cue::Table(Event::CameOut) => Some(Sound::Turn),
        Cue::Table(Event::Placed) => Some(Sound::Knock { pitch: 3, force: 2 }),
        Cue::Table(Event::Fell) => Some(Sound::Creak),
        Cue::Table(_) => None,
        Cue::Landed(knock) => Some(*knock),
    }));
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    mut session: ResMut<Session>,
    adviser: Res<Adviser>,
    overlay: Res<Overlay>,
) {
    for order in orders.read() {
        match *order {
            Order::Do(Action::Step) if overlay.is_open => play_advice(&mut session, &adviser, &overlay),
            Order::Do(action) => session.obey(action),
            _ => {}
        }
    }
}

pub(super) fn play_advice(session: &mut Session, adviser: &Adviser, overlay: &Overlay) {
    let is_watched = session.people() == 0;
    // Left alone, a watched AI plays its own move, whichever AI the overlay is asking.
    match adviser.advice(session, overlay).filter(|_| session.takes_advice() && (!is_watched || overlay.has_choice())) {
        Some((_, Move { pull, place, .. })) => {
            if !is_watched {
                session.mark_assisted();
            }
            session.live.hand_over(pull, place, Level::Master);
        }
        None if !is_watched => return,
        None => {}
    }
    if is_watched || session.pace.is_frozen() {
        session.pace.obey(Action::Step);
    }
}

fn seat_people(session: Res<Session>, dialogs: Res<Dialogs>, mut seating: ResMut<Seating>) {
    *seating = Seating { is_pointing: session.takes_keys(&dialogs), ..default() };
}
