//! A game from its start to its results: ticks, orders and saving.

use std::fmt::Display;

use bevy::prelude::*;

use super::{Adviser, Beat, Effects, Falling, Plan, Session, Thinkers, hud};
use crate::app::audio::Sound;
use crate::app::input::{Action, KeyNames, Latches, Order, Seating};
use crate::app::menu::{Choice, Dialog, Dialogs, Unattended};
use crate::app::notices::Notices;
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::storage::{Saving, Storage};
use crate::app::{Frame, coach, go_to, players, sharing};
use crate::falling::Event;
use crate::insight::Level;
use crate::record::Record;

pub fn plugin<G: Falling>(app: &mut App) {
    let greet = greet::<G>.run_if(not(resource_exists::<Unattended>));
    let each_frame = (obey_orders::<G>, obey_choices::<G>, greet, conclude::<G>, seat_people::<G>);
    app.add_systems(FixedUpdate, play_ticks::<G>.run_if(resource_exists::<Session<G>>))
        .add_systems(Update, each_frame.chain().run_if(resource_exists::<Session<G>>).in_set(Frame::Arrange))
        .add_systems(OnExit(G::SCREEN), close::<G>)
        .add_systems(Last, save::<G>.run_if(is_time_to_save).in_set(Saving));
}

pub fn start<G: Falling>(world: &mut World, plan: Plan<G::Rules>) {
    begin(world, Session::<G>::start(plan));
}

pub fn watch<G: Falling>(world: &mut World, record: Record<G::Rules>) {
    begin(world, Session::<G>::replay(record));
}

/// Stops a replay at a tick, with an AI's thinking on a seat.
pub fn freeze_at<G: Falling>(world: &mut World, tick: u32, (seat, level): (usize, Level)) {
    let Some(mut session) = world.get_resource_mut::<Session<G>>() else { return };
    session.seek(tick);
    session.pace.freeze();
    world.resource_mut::<Adviser<G>>().turn_to_seat(seat, Some(level));
    world.insert_resource(Effects::<G>::default());
}

pub fn resume<G: Falling>(world: &mut World, record: &Record<G::Rules>) {
    if begin(world, Session::<G>::resume(record)) {
        world.resource_mut::<Dialogs>().open(Dialog::Pause);
    }
}

fn begin<G: Falling>(world: &mut World, session: Result<Session<G>, impl Display>) -> bool {
    let session = match session {
        Ok(session) => session,
        Err(cause) => {
            world.resource_mut::<Notices>().complain(format!("Cannot open the game: {cause}"));
            return false;
        }
    };
    close::<G>(world);
    go_to(world, G::SCREEN);
    world.resource_mut::<Adviser<G>>().turn_to_seat(0, session.plan.players[0]);
    world.insert_resource(Effects::<G>::default());
    world.insert_resource(session);
    true
}

fn close<G: Falling>(world: &mut World) {
    save::<G>(world);
    world.remove_resource::<Session<G>>();
    world.resource_mut::<Thinkers<G>>().cancel_all();
}

/// Every second, and whenever play stops. A page that is hidden or closed gets no last frame to save in.
fn is_time_to_save(storage: Res<Storage>, dialogs: Res<Dialogs>, exits: MessageReader<AppExit>) -> bool {
    storage.is_due() || dialogs.top().is_some() || !exits.is_empty()
}

fn save<G: Falling>(world: &mut World) {
    let Some(mut session) = world.get_resource_mut::<Session<G>>() else {
        return;
    };
    if session.source.is_none() && session.game().has_begun() && session.saved_ticks != session.recording.ticks() {
        session.saved_ticks = session.recording.ticks();
        let record = session.recording.record();
        world.resource_mut::<Storage>().save_record(G::any(record));
    }
}

fn play_ticks<G: Falling>(
    mut session: ResMut<Session<G>>,
    mut thinkers: ResMut<Thinkers<G>>,
    mut latches: ResMut<Latches>,
    (adviser, overlay, dialogs): (Res<Adviser<G>>, Res<Overlay>, Res<Dialogs>),
    mut effects: ResMut<Effects<G>>,
    mut sounds: MessageWriter<Sound>,
) {
    let coaching = (&overlay.emphasis, &adviser.marks);
    let due = if dialogs.top().is_some() { 0 } else { session.pace.ticks_due() };
    if due == 0 {
        latches.discard_taps();
        session.think(&mut thinkers, adviser.seat, coaching);
    }
    for _ in 0..due {
        if session.is_over() || !session.pace.is_running() || !session.think(&mut thinkers, adviser.seat, coaching) {
            return;
        }
        effects.tick();
        for event in session.tick(&mut latches, adviser.seat) {
            effects.note(event);
            sounds.write_batch(sound_of(event, &session).into_iter().chain(G::sounds(event.kind)));
        }
    }
}

fn sound_of<G: Falling>(Event { seat, kind }: Event<G::EventKind>, session: &Session<G>) -> Option<Sound> {
    let is_person = |seat: usize| session.plan.players[seat].is_none();
    // The opponent's taps would drown a person's own.
    let is_near = is_person(seat) || seat == 0;
    Some(match G::beat(kind) {
        Beat::RoundStarted => Sound::Go,
        Beat::Shifted if is_near => Sound::Shift,
        Beat::Turned if is_near => Sound::Turn,
        Beat::Locked if is_near => Sound::Lock,
        Beat::RoundEnded(Some(winner)) if is_person(winner) || !is_person(0) => Sound::Win,
        Beat::RoundEnded(_) => Sound::Loss,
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
            Order::Do(action) if action == Action::Freeze || session.people() == 0 => session.pace.obey(action),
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
    let is_watched = session.people() == 0;
    let (sight, moves) = (session.game().sight(adviser.seat), adviser.advice(overlay, whole_line));
    let is_in_reach = G::has_piece(&sight) && moves.first().is_some_and(|first| !G::has_missed(&sight, first));
    // Left alone, a watched AI plays its own move, whichever AI the overlay is asking.
    if is_in_reach && session.may_play_for(adviser.seat) && (!is_watched || whole_line || overlay.has_choice()) {
        session.play_for(adviser.seat, moves);
    } else if !is_watched {
        return;
    }
    if is_watched || session.pace.is_frozen() {
        session.pace.obey(Action::Step);
    }
}

fn obey_choices<G: Falling>(
    mut choices: MessageReader<Choice>,
    session: Res<Session<G>>,
    adviser: Res<Adviser<G>>,
    keys: KeyNames,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for choice in choices.read() {
        match choice {
            Choice::Retry if session.source.is_none() => {
                let plan = session.plan.clone();
                commands.queue(|world: &mut World| start::<G>(world, plan));
            }
            Choice::Retry | Choice::WatchReplay => {
                let record = session.source.clone().unwrap_or_else(|| session.recording.record());
                commands.queue(|world: &mut World| watch::<G>(world, record));
            }
            Choice::Review => {
                let record = G::any(session.source.clone().unwrap_or_else(|| session.recording.record()));
                commands.queue(|world: &mut World| coach::review(world, record));
            }
            Choice::Back => {
                let (tick, advice) = (session.last_spawn(adviser.seat), (adviser.seat, adviser.level));
                commands.queue(move |world: &mut World| freeze_at::<G>(world, tick, advice));
            }
            Choice::PlayOn => {
                let record = players::taken_over(session.recording.record(), 0);
                commands.queue(move |world: &mut World| resume::<G>(world, &record));
            }
            Choice::Help => dialogs.open(Dialog::Intro(hud::intro::<G>(&keys, session.people()))),
            Choice::CopyLink => {
                let opening = G::opening(&session);
                commands.queue(move |world: &mut World| sharing::copy_link(world, &opening));
            }
            Choice::OpenInLab => {
                let sight = session.game().sight(adviser.seat);
                commands.queue(|world: &mut World| G::open_in_lab(world, sight));
            }
        }
    }
}

fn greet<G: Falling>(
    session: Res<Session<G>>,
    mut dialogs: ResMut<Dialogs>,
    mut settings: ParamSet<(ResMut<Settings>, KeyNames)>,
) {
    if session.people() > 0 && !std::mem::replace(G::has_seen_intro(&mut settings.p0()), true) {
        dialogs.open(Dialog::Intro(hud::intro::<G>(&settings.p1(), session.people())));
    }
}

fn conclude<G: Falling>(world: &mut World) {
    let mut session = world.resource_mut::<Session<G>>();
    if session.is_over() && !std::mem::replace(&mut session.is_announced, true) {
        let results = G::announce(world);
        world.resource_mut::<Dialogs>().open(Dialog::Results(results));
    }
}

fn seat_people<G: Falling>(session: Res<Session<G>>, dialogs: Res<Dialogs>, mut seating: ResMut<Seating>) {
    let people = session.people();
    *seating = Seating {
        people,
        is_pointing: false,
        is_steering: people > 0 && !session.is_over() && dialogs.top().is_none() && !session.pace.is_frozen(),
    };
}
