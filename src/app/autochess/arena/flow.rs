//! A match from its start to its results: ticks, the shared dialogs and saving.

use bevy::prelude::*;
use jiff::Timestamp;

use super::adviser::Adviser;
use super::hands::Hands;
use super::{Session, new_game, results};
use crate::app::audio::Sound;
use crate::app::autochess::{Errands, lab};
use crate::app::fonts::Lettering;
use crate::app::input::KeyNames;
use crate::app::menu::{Choice, Dialog, Dialogs, Unattended};
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::storage::{Saving, Storage};
use crate::app::{Frame, Screen, coach, go_to, players, sharing};
use crate::autochess::play::{Game, Rules, SEATS};
use crate::autochess::set::Set;
use crate::launch::{Mode, Opening, Wish};
use crate::record::{AnyRecord, Record};

/// The endings that have had their card: the person's, and the match's.
#[derive(Resource, Default, PartialEq)]
struct Announced([bool; 2]);

pub fn plugin(app: &mut App) {
    let each_frame = (obey_choices, greet.run_if(not(resource_exists::<Unattended>)), conclude);
    app.init_resource::<Announced>()
        .add_systems(FixedUpdate, play_ticks.run_if(resource_exists::<Session>))
        .add_systems(Update, each_frame.chain().run_if(resource_exists::<Session>).in_set(Frame::Arrange))
        .add_systems(OnExit(Screen::AutoChess), close)
        .add_systems(Last, (sound, save_as_it_goes).run_if(resource_exists::<Session>).in_set(Saving));
}

pub fn open(world: &mut World, wish: Wish<Set>) {
    let (choices, now) = (&world.resource::<Settings>().autochess, Timestamp::now());
    let (first, others) = match wish.mode {
        Mode::Lab => return lab::open(world, None),
        Mode::Watch => (wish.ai.or(Some(choices.watched)), wish.versus.unwrap_or(choices.opponents)),
        _ => (None, wish.ai.unwrap_or(choices.opponents)),
    };
    let players = [first].into_iter().chain([Some(others); SEATS - 1]).collect();
    let game = Game::new(wish.start.unwrap_or_default(), wish.seed.unwrap_or_else(|| players::fresh_seed(now)));
    begin(world, Session::new(game, players, now));
}

fn reopen(world: &mut World, record: &Record<Rules>, is_replay: bool) {
    let game = match Game::replay(record) {
        Ok(game) => game,
        Err(cause) => return world.resource_mut::<Notices>().complain(format!("Cannot open the match: {cause}")),
    };
    let mut session = Session::new(game.clone(), players::levels(&record.players), record.started);
    (session.is_assisted, session.source) = (record.assisted, is_replay.then_some(game));
    session.seek(0);
    // A match that was taken over from a replay has no file yet.
    session.saved_steps = record.saved.map(|_| session.steps());
    begin(world, session);
}

pub fn watch(world: &mut World, record: &Record<Rules>) {
    reopen(world, record, true);
}

/// Stops a replay at the start of a round, on a seat.
pub fn freeze_at(world: &mut World, round: usize, seat: usize) {
    if let Some(mut session) = world.get_resource_mut::<Session>() {
        session.follow(seat);
        session.seek(round);
        session.pace.freeze();
    }
}

pub fn resume(world: &mut World, record: &Record<Rules>) {
    reopen(world, record, false);
}

fn begin(world: &mut World, mut session: Session) {
    close(world);
    go_to(world, Screen::AutoChess);
    session.timer = world.resource::<Settings>().autochess.timer.map(u32::from);
    world.write_message(Lettering(serde_json::json!(session.game.set()).to_string()));
    world.insert_resource(Adviser::default());
    world.insert_resource(Hands::default());
    world.insert_resource(Announced::default());
    world.insert_resource(session);
}

fn close(world: &mut World) {
    // The way to the planner promises that Continue brings the match back, even before its first move.
    let is_for_planner = *world.resource::<State<Screen>>() == Screen::Planner;
    if let Some(mut session) =
        world.get_resource_mut::<Session>().filter(|session| session.has_begun() || is_for_planner)
    {
        session.saved_steps.take_if(|_| is_for_planner);
        save(world);
    }
    world.remove_resource::<Session>();
    world.resource_mut::<Errands>().cancel_all();
}

fn sound(mut session: ResMut<Session>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(std::mem::take(&mut session.sounds));
}

/// A person's every action at once, and a watched match every second.
fn save_as_it_goes(world: &mut World) {
    let (session, is_exiting) = (world.resource::<Session>(), !world.resource::<Messages<AppExit>>().is_empty());
    if session.has_begun() && (session.person().is_some() || is_exiting || world.resource::<Storage>().is_due()) {
        save(world);
    }
}

fn save(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    let steps = session.steps();
    if session.source.is_none() && session.saved_steps.replace(steps) != Some(steps) {
        let record = AnyRecord::AutoChess(Box::new(session.record()));
        world.resource_mut::<Storage>().save_record(record);
    }
}

fn play_ticks(mut session: ResMut<Session>, mut errands: ResMut<Errands>, dialogs: Res<Dialogs>) {
    // The speed is for fights, and must not hurry a person's timer.
    let due = if session.takes_orders() { 1 } else { session.pace.ticks_due() };
    for _ in (0..due).filter(|_| dialogs.top().is_none()) {
        // A person who has just gone out must get the results before the match moves on.
        let was_showing = session.showing().is_some();
        session.tick(&mut errands);
        if was_showing && session.showing().is_none() {
            return session.pace.end_step();
        }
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
        let record = session.record();
        let wish = players::wish(&session.players, record.seed, Some(record.settings.set.clone()));
        match choice {
            Choice::Retry if session.source.is_none() => {
                commands.queue(move |world: &mut World| open(world, Wish { seed: None, ..wish }))
            }
            Choice::Retry | Choice::WatchReplay => commands.queue(move |world: &mut World| watch(world, &record)),
            Choice::Review => {
                commands.queue(|world: &mut World| coach::review(world, AnyRecord::AutoChess(Box::new(record))))
            }
            Choice::Back => commands.queue(|world: &mut World| world.resource_mut::<Session>().step_back()),
            Choice::PlayOn => {
                let seat = session.players.iter().position(Option::is_none).unwrap_or(session.seat);
                let record = players::taken_over(session.shown().record(record.players, record.started), seat);
                commands.queue(move |world: &mut World| resume(world, &record));
            }
            Choice::Help => dialogs.open(Dialog::Intro(new_game::intro(&keys))),
            Choice::CopyLink => {
                let opening =
                    Opening::AutoChess(Wish { versus: wish.versus.filter(|_| wish.mode == Mode::Watch), ..wish });
                commands.queue(move |world: &mut World| sharing::copy_link(world, &opening));
            }
            Choice::OpenInLab => {
                let scouted = (record.settings.set, session.shown().sight(session.seat));
                commands.queue(|world: &mut World| lab::open(world, Some(scouted)));
            }
        }
    }
}

fn greet(session: Res<Session>, mut dialogs: ResMut<Dialogs>, mut settings: ParamSet<(ResMut<Settings>, KeyNames)>) {
    if session.is_played() && !std::mem::replace(&mut settings.p0().autochess.has_seen_match_intro, true) {
        dialogs.open(Dialog::Intro(new_game::intro(&settings.p1())));
    }
}

fn conclude(world: &mut World) {
    // As soon as the last fight is decided, so that it counts even if it is not watched to its end.
    let session = world.resource::<Session>();
    let decided = session.person().and_then(|seat| session.game.players()[seat].place);
    if let Some(place) = decided.filter(|_| session.remark.is_none()) {
        world.resource_mut::<Session>().remark = Some(results::count(world, place));
    }
    let session = world.resource::<Session>();
    let place = session.person().and_then(|seat| session.shown().players()[seat].place);
    let endings = Announced([place.is_some(), session.is_over()]);
    let Announced(before) = std::mem::replace(&mut *world.resource_mut::<Announced>(), Announced(endings.0));
    if endings.0.into_iter().zip(before).any(|(now, before)| now && !before) {
        let fresh_place = place.filter(|_| !before[0]);
        world.write_message(if fresh_place.is_some_and(|place| place > 4) { Sound::Loss } else { Sound::Win });
        let results = results::tabulate(world.resource(), fresh_place);
        world.resource_mut::<Dialogs>().open(Dialog::Results(results));
    }
}
