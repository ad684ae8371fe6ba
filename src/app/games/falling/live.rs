//! A falling game as it is played: each tick's buttons, the overlay's moves, and the sounds that follow.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Adviser, Effects, Falling, MoveOf, SharedEvent, hud};
use crate::app::audio::Sound;
use crate::app::base::Tension;
use crate::app::base::{Dialogs, Frame, Intro, Results, theme};
use crate::app::cast::Pose;
use crate::app::input::{KeyNames, Latches, Order, Seating};
use crate::app::overlay::Overlay;
use crate::app::play::Deed;
use crate::app::play::{Played, Seat, Seats, Session, Standing, Ticked, victory};
use crate::app::settings::Action;
use crate::falling::{Buttons, Event, FallingBot, Phase};
use crate::game::Replica;
use crate::insight::Level;
use crate::locale::{Message, msg};
use crate::online::Sitting;

pub struct Live<G: Falling> {
    game: G,
    autopilot: Option<Autopilot<G>>,
}

/// Plays moves from the overlay in someone's seat, through the same buttons.
struct Autopilot<G: Falling> {
    seat: usize,
    hands: G::Bot,
    moves: VecDeque<MoveOf<G>>,
}

impl<G: Falling> Autopilot<G> {
    fn buttons(&mut self, sight: &G::Sight) -> Buttons {
        if let Some(order) = self.moves.front() {
            self.hands.obey(order);
        }
        self.hands.buttons(sight)
    }

    /// Returns whether it has more to play. An attack spoils the rest of a line.
    fn carries_on_after(&mut self, event: SharedEvent) -> bool {
        if event == SharedEvent::Locked {
            self.moves.pop_front();
        }
        !self.moves.is_empty() && event != SharedEvent::Attacked
    }
}

/// A person's own buttons take a seat back from the autopilot.
fn buttons_of<G: Falling>(
    seat: usize,
    (game, autopilot): (&G, &mut Option<Autopilot<G>>),
    seats: &mut Seats<G>,
    latches: &mut Latches,
) -> Buttons {
    let held = match seats.get(seat) {
        Seat::Local(person) => latches.take(*person),
        _ => seats.input(game, seat).unwrap_or_default(),
    };
    autopilot.take_if(|pilot| pilot.seat == seat && seats.is_local(seat) && held != Buttons::NONE);
    autopilot.as_mut().filter(|pilot| pilot.seat == seat).map_or(held, |pilot| pilot.buttons(&game.sight(seat)))
}

impl<G: Falling> Played for G {
    const IS_REAL_TIME: bool = true;

    type Live = Live<G>;
    type Cue = Event<G::EventKind>;

    fn go_live(game: G, _: &Seats<G>, _: Option<&Live<G>>) -> Live<G> {
        Live { game, autopilot: None }
    }

    fn game_in(live: &Live<G>) -> &G {
        &live.game
    }

    /// A step ends when the observed seat gets its next piece.
    fn advance(session: &mut Session<G>, latches: &mut Latches) {
        if session.is_over() {
            return;
        }
        let Session { live: Live { game, autopilot }, seats, pace, cues, observed, titles, remote, .. } = session;
        if let Some(Sitting { replica, .. }) = remote {
            // While it waits for the other side, a tap is kept for the next tick.
            _ = replica.takes_input().then(|| replica.act(latches.take(0)));
            replica.tick(cues);
            *game = replica.shown();
        } else {
            let buttons = [0, 1].map(|seat| {
                if seat < titles.len() { buttons_of(seat, (game, autopilot), seats, latches) } else { Buttons::NONE }
            });
            game.tick(buttons, cues);
        }
        for &Event { seat, kind } in &*cues {
            let event = G::shared_event(kind);
            if let (SharedEvent::Locked | SharedEvent::Spawned, Seat::Local(person)) = (event, seats.get(seat)) {
                latches.plunge(*person, false);
            }
            autopilot.take_if(|pilot| {
                matches!(event, SharedEvent::RoundEnded(_)) || (pilot.seat == seat && !pilot.carries_on_after(event))
            });
            if event == SharedEvent::Spawned && seat == *observed && autopilot.is_none() {
                pace.end_step();
            }
        }
    }

    fn is_hurried(sight: &G::Sight) -> bool {
        G::has_piece(sight)
    }

    fn has_begun(session: &Session<G>) -> bool {
        session.game().has_placed()
    }

    fn progress(live: &Live<G>) -> u64 {
        live.game.moment().into()
    }

    fn has_ended(session: &Session<G>) -> bool {
        session.game().phase() == Phase::Over || session.seats.has_run_out()
    }

    /// Up to the tick at which the seat last got a piece, before this one.
    fn steps_before_last_move(session: &Session<G>) -> usize {
        let Ok((mut past, steps)) = session.record().rewound() else { return 0 };
        let (mut events, mut last) = (Vec::new(), 0);
        for (tick, inputs) in (1..session.game().moment() as usize).zip(steps) {
            _ = past.step(&inputs, &mut events);
            if events
                .drain(..)
                .any(|event| event.seat == session.observed && G::shared_event(event.kind) == SharedEvent::Spawned)
            {
                last = tick;
            }
        }
        last
    }

    fn reset_views(world: &mut World, is_new: bool) {
        let session = world.resource::<Session<G>>();
        // A replay that opens frozen has come from a review, whose judge is `master`.
        let level = if session.pace.is_frozen() { Some(Level::Master) } else { session.level(session.observed) };
        let (seat, mut adviser) = (session.observed, world.resource_mut::<Adviser<G>>());
        if is_new {
            adviser.turn_to_seat(seat, level)
        } else {
            adviser.forget()
        }
        world.insert_resource(Effects::<G>::default());
    }

    /// A person's own danger counts, or else the worst. A match's last round is a climax throughout.
    fn tension(session: &Session<G>) -> Tension {
        let boards = || (0..session.titles.len()).map(|seat| (seat, session.game().shared_board(seat)));
        let felt = boards().filter(|(seat, _)| session.person().is_none_or(|own| own == *seat));
        let danger = felt.map(|(_, board)| board.danger).fold(0.0, f32::max);
        let is_last_round =
            boards().all(|(_, board)| board.wins > 0 && board.wins + 1 == G::first_to(session.options()));
        let is_climax = (session.titles.len() > 1 && is_last_round) || boards().any(|(_, board)| board.is_nearly_done);
        if session.game().phase() == Phase::Playing { Tension { danger, is_climax } } else { Tension::default() }
    }

    /// That of the left seat, and once a round is over, its result.
    fn standing(session: &Session<G>) -> Option<Standing> {
        let game = Some(session.game()).filter(|_| session.titles.len() > 1)?;
        let chance = match game.phase() {
            Phase::RoundOver { winner, .. } => winner.map_or(0.5, |winner| f64::from(winner == 0)),
            Phase::Over => f64::from(game.match_winner()? == 0),
            _ => G::win_chance(&game.sight(0))?,
        };
        Some(Standing { chance, caption: msg!("falling-chance"), is_duel: true })
    }

    fn pose(session: &Session<G>, seat: usize) -> Pose {
        let (game, board) = (session.game(), session.game().shared_board(seat));
        let winner = match game.phase() {
            Phase::RoundOver { winner, .. } => winner,
            Phase::Over => G::match_winner(game),
            _ if board.is_threatened || board.danger > 0.5 => return Pose::Thinking,
            _ => return Pose::Idle,
        };
        match winner {
            Some(winner) if winner == seat => Pose::Winning,
            None if !board.has_lost => Pose::Idle,
            _ => Pose::Losing,
        }
    }

    /// A long chain alarms the other side before anything has landed there.
    fn deeds(_: &Session<G>, &Event { seat, kind }: &Self::Cue) -> Vec<Deed> {
        let deed = |seat, pose| Deed { seat, pose, force: G::force(kind) };
        match G::force(kind) {
            0.0 => Vec::new(),
            _ if G::shared_event(kind) == SharedEvent::Attacked => vec![deed(seat, Pose::Hit)],
            ..0.45 => vec![deed(seat, Pose::Attacking)],
            _ => vec![deed(seat, Pose::Attacking), deed(1 - seat, Pose::Hit)],
        }
    }

    fn intro(_: &G::Options, people: Option<usize>, keys: &KeyNames) -> Intro {
        hud::intro::<G>(keys, people)
    }

    fn note_visit(settings: &mut G::Settings, _: &G::Options) -> bool {
        !std::mem::replace(G::has_seen_intro(settings), true)
    }

    /// Its last round has had the sound.
    fn results(session: &Session<G>, _: Option<usize>) -> (Results, Option<Sound>) {
        (G::tabulate(session), None)
    }

    fn subject(session: &Session<G>) -> G::Subject {
        G::subject_of(&session.game().sight(session.observed))
    }

    fn open_in_lab(world: &mut World) {
        let session = world.resource::<Session<G>>();
        let sight = session.game().sight(session.observed);
        G::lab_on(world, sight);
    }
}

pub fn plugin<G: Falling>(app: &mut App) {
    let is_played = || resource_exists::<Session<G>>;
    app.add_systems(FixedPostUpdate, follow_ticks::<G>.run_if(is_played()))
        .add_systems(Update, obey_orders::<G>.run_if(is_played()).in_set(Frame::Obey))
        .add_systems(Update, seat_people::<G>.run_if(is_played()).in_set(Frame::Draw));
}

/// A table of figures under a headline.
pub fn results<G: Falling>(session: &Session<G>, winner: Option<usize>, rows: Vec<(Message, Vec<Message>)>) -> Results {
    let (headline, colour) = match winner {
        Some(winner) => {
            let is_defeat = session.person().is_some_and(|seat| seat != winner);
            (victory(&session.titles[winner]), if is_defeat { theme::DANGER } else { theme::ACCENT })
        }
        None if session.game().phase() == Phase::Over => (msg!("falling-game-over"), theme::TEXT),
        None => (msg!("play-record-ends"), theme::TEXT),
    };
    let columns = if session.titles.len() > 1 { session.titles.clone() } else { Vec::new() };
    Results { headline, colour, columns, rows, ..default() }
}

fn follow_ticks<G: Falling>(
    mut ticks: MessageReader<Ticked<G>>,
    session: Res<Session<G>>,
    mut effects: ResMut<Effects<G>>,
    mut sounds: MessageWriter<Sound>,
) {
    for Ticked(events) in ticks.read() {
        effects.tick();
        for &event in events.iter().filter(|event| event.seat < session.titles.len()) {
            effects.note(event);
            sounds.write_batch(sound_of(event, &session).into_iter().chain(G::sounds(event.kind)));
        }
    }
}

fn sound_of<G: Falling>(Event { seat, kind }: Event<G::EventKind>, session: &Session<G>) -> Option<Sound> {
    let is_person = |seat: usize| session.is_ours(seat);
    let has_person = (0..session.titles.len()).any(is_person);
    // The opponent's taps would drown a person's own.
    let is_near = is_person(seat) || (!has_person && seat == 0);
    Some(match G::shared_event(kind) {
        SharedEvent::RoundStarted => Sound::Go,
        SharedEvent::Shifted if is_near => Sound::Shift,
        SharedEvent::Turned if is_near => Sound::Turn,
        SharedEvent::Locked if is_near => Sound::Lock,
        SharedEvent::RoundEnded(Some(winner)) if is_person(winner) || !has_person => Sound::Win,
        SharedEvent::RoundEnded(_) => Sound::Loss,
        _ => return None,
    })
}

fn obey_orders<G: Falling>(
    mut orders: MessageReader<Order>,
    mut session: ResMut<Session<G>>,
    adviser: Res<Adviser<G>>,
    overlay: Res<Overlay>,
) {
    for order in orders.read() {
        match *order {
            Order::Do(Action::Step) if overlay.is_open => play_advice(&mut session, &adviser, &overlay, false),
            Order::Do(action) => session.obey(action),
            _ => {}
        }
    }
}

/// Plays the overlay's selected move, or the part of its line that uses pieces in sight.
pub(super) fn play_advice<G: Falling>(
    session: &mut Session<G>,
    adviser: &Adviser<G>,
    overlay: &Overlay,
    whole_line: bool,
) {
    let (is_watched, seat) = (session.people() == 0, session.observed);
    let (sight, moves) = (session.game().sight(seat), adviser.advice(overlay, whole_line));
    let is_in_reach = G::has_piece(&sight) && moves.first().is_some_and(|first| !G::has_missed(&sight, first));
    // Left alone, a watched AI plays its own move, whichever AI the overlay is asking.
    if is_in_reach && session.may_play_for(seat) && (!is_watched || whole_line || overlay.has_choice()) {
        if session.seats.is_local(seat) {
            session.mark_assisted();
        }
        session.live.autopilot =
            Some(Autopilot { seat, hands: G::Bot::of_level(Level::Master, 1), moves: moves.into() });
    } else if !is_watched {
        return;
    }
    if is_watched || session.pace.is_frozen() {
        session.pace.obey(Action::Step);
    }
}

fn seat_people<G: Falling>(session: Res<Session<G>>, dialogs: Res<Dialogs>, mut seating: ResMut<Seating>) {
    *seating = Seating { people: session.people(), is_steering: session.takes_keys(&dialogs), ..default() };
}
