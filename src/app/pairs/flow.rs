//! A game from its start to its results: ticks, orders and saving.

use std::fmt::Display;

use bevy::prelude::*;

use super::adviser::Adviser;
use super::session::{Plan, Session};
use super::view::Effects;
use super::{Thinkers, new_game, open_lab, results};
use crate::app::audio::Sound;
use crate::app::input::{Action, KeyNames, Latches, Order, Seating};
use crate::app::menu::{Choice, Dialog, Dialogs, Unattended};
use crate::app::notices::Notices;
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::{Frame, Screen, go_to};
use crate::pairs::Setup;
use crate::pairs::play::{Event, EventKind, Phase, Rules};
use crate::record::Record;

pub fn plugin(app: &mut App) {
    let each_frame =
        (obey_orders, obey_choices, greet.run_if(not(resource_exists::<Unattended>)), conclude, seat_people);
    app.add_systems(FixedUpdate, play_ticks.run_if(resource_exists::<Session>))
        .add_systems(Update, each_frame.chain().run_if(resource_exists::<Session>).in_set(Frame::Arrange))
        .add_systems(OnExit(Screen::Pairs), close)
        .add_systems(Last, save.run_if(is_time_to_save).after(bevy::window::ExitSystems));
}

pub(super) fn start(world: &mut World, plan: Plan) {
    begin(world, Session::start(plan));
}

pub fn watch(world: &mut World, record: Record<Rules>) {
    begin(world, Session::replay(record));
}

pub fn resume(world: &mut World, record: &Record<Rules>) {
    if begin(world, Session::resume(record)) {
        world.resource_mut::<Dialogs>().open(Dialog::Pause);
    }
}

fn begin(world: &mut World, session: Result<Session, impl Display>) -> bool {
    let session = match session {
        Ok(session) => session,
        Err(cause) => {
            world.resource_mut::<Notices>().complain(format!("Cannot open the game: {cause}"));
            return false;
        }
    };
    close(world);
    go_to(world, Screen::Pairs);
    world.resource_mut::<Adviser>().turn_to_seat(0, session.plan.players[0]);
    world.insert_resource(Effects::default());
    world.insert_resource(session);
    true
}

fn close(world: &mut World) {
    save(world);
    world.remove_resource::<Session>();
    world.resource_mut::<Thinkers>().cancel_all();
}

/// Whenever play stops, so that a crash or a kill loses one round at most.
fn is_time_to_save(session: Option<Res<Session>>, dialogs: Res<Dialogs>, exits: MessageReader<AppExit>) -> bool {
    session.is_some_and(|session| {
        let is_between_rounds = matches!(session.game().phase(), Phase::RoundOver { .. });
        let is_overdue = session.recording.ticks().saturating_sub(session.saved_ticks) > 300;
        dialogs.top().is_some() || !exits.is_empty() || (is_between_rounds && is_overdue)
    })
}

fn save(world: &mut World) {
    let Some(mut session) = world.get_resource_mut::<Session>() else {
        return;
    };
    let has_begun = session.game().boards().iter().any(|board| board.tally().pairs > 0);
    if session.source.is_none() && has_begun && session.saved_ticks != session.recording.ticks() {
        session.saved_ticks = session.recording.ticks();
        let record = session.recording.record();
        world.resource_mut::<Storage>().save_record(&record.file_name(), &record);
    }
}

fn play_ticks(
    mut session: ResMut<Session>,
    mut thinkers: ResMut<Thinkers>,
    mut latches: ResMut<Latches>,
    (adviser, overlay, dialogs): (Res<Adviser>, Res<Overlay>, Res<Dialogs>),
    mut effects: ResMut<Effects>,
    mut sounds: MessageWriter<Sound>,
) {
    let due = if dialogs.top().is_some() { 0 } else { session.pace.ticks_due() };
    if due == 0 {
        latches.discard_taps();
        session.think(&mut thinkers, adviser.seat, &overlay.emphasis);
    }
    for _ in 0..due {
        if session.is_over()
            || !session.pace.is_running()
            || !session.think(&mut thinkers, adviser.seat, &overlay.emphasis)
        {
            return;
        }
        let before: Vec<_> = session.game().boards().iter().map(|board| *board.field()).collect();
        effects.tick();
        for event in session.tick(&mut latches, adviser.seat) {
            effects.note(event, &before[event.seat], session.game().boards()[event.seat].field());
            sounds.write_batch(sound_of(event, &session));
        }
    }
}

fn sound_of(Event { seat, kind }: Event, session: &Session) -> Option<Sound> {
    let is_person = |seat: usize| session.plan.players[seat].is_none();
    // The opponent's taps would drown a person's own.
    let is_near = is_person(seat) || seat == 0;
    Some(match kind {
        EventKind::RoundStarted => Sound::Go,
        EventKind::Shifted if is_near => Sound::Shift,
        EventKind::Turned if is_near => Sound::Turn,
        EventKind::Locked if is_near => Sound::Lock,
        EventKind::Burst { link, .. } => Sound::Link(link.number),
        EventKind::AllClear => Sound::AllClear,
        EventKind::Cancelled(_) => Sound::Cancel,
        EventKind::Sent(_) => Sound::Send,
        EventKind::Rained(..12) => Sound::LightRain,
        EventKind::Rained(_) => Sound::HeavyRain,
        EventKind::RoundEnded(Some(winner)) if is_person(winner) || !is_person(0) => Sound::Win,
        EventKind::RoundEnded(_) => Sound::Loss,
        _ => return None,
    })
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    mut session: ResMut<Session>,
    adviser: Res<Adviser>,
    overlay: Res<Overlay>,
) {
    for order in orders.read() {
        match *order {
            Order::Do(Action::Step) if overlay.is_open => play_advice(&mut session, &adviser, &overlay, false),
            Order::Do(action) if action == Action::Freeze || session.people() == 0 => session.pace.obey(action),
            _ => {}
        }
    }
}

/// Plays the overlay's selected move, or the part of its line that uses pairs in sight.
pub(super) fn play_advice(session: &mut Session, adviser: &Adviser, overlay: &Overlay, whole_line: bool) {
    let is_watched = session.people() == 0;
    let is_ready = session.may_play_for(adviser.seat) && session.game().boards()[adviser.seat].steering().is_some();
    let moves = adviser.advice(overlay, whole_line);
    // Left alone, a watched AI plays its own move, whichever AI the overlay is asking.
    if is_ready && !moves.is_empty() && (!is_watched || whole_line || overlay.has_choice()) {
        session.play_for(adviser.seat, moves);
    } else if !is_watched {
        return;
    }
    if is_watched || session.pace.is_frozen() {
        session.pace.obey(Action::Step);
    }
}

fn obey_choices(
    mut choices: MessageReader<Choice>,
    session: Res<Session>,
    adviser: Res<Adviser>,
    keys: KeyNames,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for choice in choices.read() {
        match choice {
            Choice::Retry if session.source.is_none() => {
                let plan = session.plan.clone();
                commands.queue(|world: &mut World| start(world, plan));
            }
            Choice::Retry | Choice::WatchReplay => {
                let record = session.source.clone().unwrap_or_else(|| session.recording.record());
                commands.queue(|world: &mut World| watch(world, record));
            }
            Choice::Help => dialogs.open(Dialog::Intro(new_game::intro(&keys, session.people()))),
            Choice::OpenInLab => {
                let sight = session.game().sight(adviser.seat);
                let setup = Setup::new(*sight.field.grid(), sight.queue.to_vec());
                commands.queue(|world: &mut World| open_lab(world, Some(setup)));
            }
        }
    }
}

fn greet(session: Res<Session>, mut dialogs: ResMut<Dialogs>, mut settings: ParamSet<(ResMut<Settings>, KeyNames)>) {
    if session.people() > 0 && !settings.p0().pairs.has_seen_intro {
        settings.p0().pairs.has_seen_intro = true;
        dialogs.open(Dialog::Intro(new_game::intro(&settings.p1(), session.people())));
    }
}

fn conclude(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if session.is_over() && !std::mem::replace(&mut session.is_announced, true) {
        let results = results::announce(world);
        world.resource_mut::<Dialogs>().open(Dialog::Results(results));
    }
}

fn seat_people(session: Res<Session>, dialogs: Res<Dialogs>, mut seating: ResMut<Seating>) {
    let people = session.people();
    *seating = Seating {
        people,
        is_pointing: false,
        is_steering: people > 0 && !session.is_over() && dialogs.top().is_none() && !session.pace.is_frozen(),
    };
}
