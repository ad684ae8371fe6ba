//! A game from its start to its results: ticks, orders and saving.

use std::fmt::Display;

use bevy::prelude::*;

use super::hands::Hands;
use super::panel::Adviser;
use super::session::{Plan, Session, milestone};
use super::{Thinkers, new_game, open_lab, results};
use crate::app::audio::Sound;
use crate::app::input::{Action, KeyNames, Order, Seating};
use crate::app::menu::{Choice, Dialog, Dialogs, Unattended};
use crate::app::notices::Notices;
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::storage::{Saving, Storage};
use crate::app::{Frame, Screen, coach, go_to, players, sharing};
use crate::launch::{Mode, Opening, Wish};
use crate::record::{AnyRecord, Record};
use crate::tower::play::{Event, Rules, Style};

pub fn plugin(app: &mut App) {
    let each_frame =
        (obey_orders, obey_choices, greet.run_if(not(resource_exists::<Unattended>)), conclude, seat_people);
    app.add_systems(FixedUpdate, play_ticks.run_if(resource_exists::<Session>))
        .add_systems(Update, each_frame.chain().run_if(resource_exists::<Session>).in_set(Frame::Arrange))
        .add_systems(OnExit(Screen::Tower), close)
        .add_systems(Last, save.in_set(Saving));
}

pub(super) fn start(world: &mut World, plan: Plan) {
    begin(world, Session::start(plan));
}

pub fn watch(world: &mut World, record: &Record<Rules>) {
    begin(world, Session::replay(record));
}

/// Stops a replay at the start of a turn.
pub fn freeze_at(world: &mut World, turn: usize) {
    if let Some(mut session) = world.get_resource_mut::<Session>() {
        session.seek(turn);
        session.pace.freeze();
    }
}

pub fn resume(world: &mut World, record: &Record<Rules>) {
    begin(world, Session::resume(record));
}

fn begin(world: &mut World, session: Result<Session, impl Display>) {
    match session {
        Ok(session) => {
            close(world);
            go_to(world, Screen::Tower);
            world.resource_mut::<Adviser>().forget();
            world.insert_resource(Hands::default());
            world.insert_resource(session);
        }
        Err(cause) => world.resource_mut::<Notices>().complain(format!("Cannot open the game: {cause}")),
    }
}

fn close(world: &mut World) {
    save(world);
    world.remove_resource::<Session>();
    world.resource_mut::<Thinkers>().cancel_all();
}

fn save(world: &mut World) {
    let Some(mut session) = world.get_resource_mut::<Session>().filter(|session| session.source.is_none()) else {
        return;
    };
    let now = milestone(&session.table);
    if std::mem::replace(&mut session.saved, now) != now {
        let record = AnyRecord::Tower(session.record());
        world.resource_mut::<Storage>().save_record(record);
    }
}

fn play_ticks(
    mut session: ResMut<Session>,
    mut thinkers: ResMut<Thinkers>,
    overlay: Res<Overlay>,
    dialogs: Res<Dialogs>,
    mut sounds: MessageWriter<Sound>,
) {
    let session = &mut *session;
    let due = if dialogs.top().is_some() { 0 } else { session.pace.ticks_due() };
    for _ in 0..due {
        if !session.pace.is_running() {
            return;
        }
        sounds.write_batch(match session.tick(&mut thinkers, &overlay.emphasis) {
            Some(Event::Slid) => Some(Sound::Scrape),
            Some(Event::CameOut) => Some(Sound::Turn),
            Some(Event::Placed) => Some(Sound::Knock { pitch: 3, force: 2 }),
            Some(Event::Fell) => Some(Sound::Creak),
            _ if session.game().is_over() => session.clatter.listen(session.table.poses()),
            _ => None,
        });
    }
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
            Order::Do(action) if action == Action::Freeze || session.people() == 0 => session.pace.obey(action),
            _ => {}
        }
    }
}

pub(super) fn play_advice(session: &mut Session, adviser: &Adviser, overlay: &Overlay) {
    let is_watched = session.people() == 0;
    // Left alone, a watched AI plays its own move, whichever AI the overlay is asking.
    match adviser.advice(session, overlay).filter(|_| session.takes_advice() && (!is_watched || overlay.has_choice())) {
        Some((_, advice)) => session.play_advice(advice),
        None if !is_watched => return,
        None => {}
    }
    if is_watched || session.pace.is_frozen() {
        session.pace.obey(Action::Step);
    }
}

fn obey_choices(
    mut choices: MessageReader<Choice>,
    session: Res<Session>,
    keys: KeyNames,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for choice in choices.read() {
        let (plan, record) = (session.plan.clone(), session.record());
        let tower = session.game().tower().clone();
        match choice {
            Choice::Retry if session.source.is_none() => commands.queue(|world: &mut World| start(world, plan)),
            Choice::Retry | Choice::WatchReplay => commands.queue(move |world: &mut World| watch(world, &record)),
            Choice::Review => commands.queue(|world: &mut World| coach::review(world, AnyRecord::Tower(record))),
            Choice::Back => {
                let turn = session.game().turns().len().saturating_sub(usize::from(session.table.held().is_none()));
                commands.queue(move |world: &mut World| freeze_at(world, turn));
            }
            Choice::PlayOn => {
                let seat = plan.players.iter().position(Option::is_none).unwrap_or(session.game().mover());
                let record = players::taken_over(session.game().record(record.players, record.started), seat);
                commands.queue(move |world: &mut World| resume(world, &record));
            }
            Choice::Help => dialogs.open(Dialog::Intro(new_game::intro(&keys, plan.rules.style))),
            Choice::CopyLink => {
                let wish = players::wish(&plan.players, record.seed, Some(plan.rules.start));
                let is_hands_on = plan.rules.style == Style::HandsOn && session.people() == 1;
                let opening =
                    Opening::Tower(Wish { mode: if is_hands_on { Mode::HandsOn } else { wish.mode }, ..wish });
                commands.queue(move |world: &mut World| sharing::copy_link(world, &opening));
            }
            Choice::OpenInLab => commands.queue(|world: &mut World| open_lab(world, Some(tower))),
        }
    }
}

fn greet(session: Res<Session>, mut dialogs: ResMut<Dialogs>, mut settings: ParamSet<(ResMut<Settings>, KeyNames)>) {
    let style = session.plan.rules.style;
    if session.people() > 0 && settings.p0().tower.seen_intros.insert(style) {
        dialogs.open(Dialog::Intro(new_game::intro(&settings.p1(), style)));
    }
}

fn conclude(world: &mut World) {
    // At the first creak, so that it counts even if the fall is not watched to its end.
    let session = world.resource::<Session>();
    if session.game().is_over() && session.remark.is_none() {
        world.resource_mut::<Session>().remark = Some(results::count(world));
    }
    let mut session = world.resource_mut::<Session>();
    if session.is_over() && !std::mem::replace(&mut session.is_announced, true) {
        let has_person_lost =
            session.people() > 0 && session.mover().is_none() && session.plan.players.len() > session.people();
        world.write_message(if has_person_lost { Sound::Loss } else { Sound::Win });
        let results = results::tabulate(world.resource());
        world.resource_mut::<Dialogs>().open(Dialog::Results(results));
    }
}

fn seat_people(session: Res<Session>, dialogs: Res<Dialogs>, mut seating: ResMut<Seating>) {
    let is_pointing =
        session.people() > 0 && !session.is_over() && dialogs.top().is_none() && !session.pace.is_frozen();
    *seating = Seating { is_pointing, ..default() };
}
