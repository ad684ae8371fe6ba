//! A game from its start to its results.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use jiff::Timestamp;

use super::{Played, Session, Thinkers, detour, guest, rating, remote};
use crate::app::audio::Sound;
use crate::app::base::{Choice, Dialog, Dialogs, Frame, Luck, Notices, Results, Screen, Unattended, go_to};
use crate::app::cast::Pose;
use crate::app::input::{KeyNames, Latches};
use crate::app::overlay::Overlay;
use crate::app::platform::{Hosting, IS_BROWSER};
use crate::app::settings::Settings;
use crate::app::sharing;
use crate::app::storage::{self, Bests, Saving, Storage};
use crate::game::{Bests as _, Counted, Destination, HUMAN, NewGame, Player, Record, Settings as _};
use crate::locale::{Message, Separator, ToMessage, msg};

/// What may stop a game's clock. A game takes the one that is set when it opens.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct PausePolicy {
    /// Whether it waits while a dialog covers it.
    pub waits_under_dialogs: bool,
    /// Whether the pause menu comes up when the window is left.
    pub pauses_when_left: bool,
    pub may_freeze: bool,
}

impl Default for PausePolicy {
    /// For a game that nobody elsewhere is waiting on.
    fn default() -> Self {
        Self { waits_under_dialogs: true, pauses_when_left: true, may_freeze: true }
    }
}

/// The window has lost the focus, or its page has been hidden.
#[derive(Message)]
pub struct LeftAlone;

/// One tick of a game has been played, with these cues.
#[derive(Message)]
pub struct Ticked<G: Played>(pub Vec<G::Cue>);

pub fn plugin(app: &mut App) {
    app.init_resource::<PausePolicy>()
        .add_message::<LeftAlone>()
        .add_systems(Update, notice_lost_focus.run_if(not(resource_exists::<Unattended>)).in_set(Frame::Obey));
}

pub fn add_flow<G: Played>(app: &mut App) {
    let each_frame = (
        obey_choices::<G>,
        pause_when_left::<G>,
        greet::<G>.run_if(not(resource_exists::<Unattended>)),
        rating::notice_help::<G>,
        guest::follow::<G>,
        conclude::<G>,
    );
    app.add_plugins(Thinkers::<G>::plugin)
        .add_plugins((super::acting::add::<G>, super::chance::add::<G>, remote::add::<G>))
        .add_message::<Ticked<G>>()
        .add_systems(FixedUpdate, play_ticks::<G>.run_if(resource_exists::<Session<G>>))
        .add_systems(Update, each_frame.chain().run_if(resource_exists::<Session<G>>).in_set(Frame::Arrange))
        .add_systems(OnExit(Screen::Play(G::KIND)), close::<G>)
        .add_systems(Last, save_changes::<G>.run_if(resource_exists::<Session<G>>).in_set(Saving));
}

/// Starts a game, with the handling of the people at this machine.
pub fn start<G: Played>(world: &mut World, mut new_game: NewGame<G>) {
    G::settings(&world.resource::<Settings>().games).personalise(&mut new_game);
    let (policy, number) = (*world.resource(), world.resource_mut::<Luck>().number());
    let session = new_game
        .start_by(number)
        .and_then(|recording| admit(world, Session::new(recording.game, recording.start, policy)));
    if begin(world, session) {
        rating::note_opening::<G>(world, true);
    }
}

/// Opens a replay. `at` stops it at a moment, with the overlay on a seat.
pub fn watch<G: Played>(world: &mut World, record: Record<G>, at: Option<(u32, usize)>) {
    let mut session = Session::replay(record, *world.resource());
    if let (Ok(session), Some((moment, seat))) = (&mut session, at) {
        session.observed = seat;
        session.seek(|game, _| game.moment() >= moment);
        session.pace.freeze();
        world.resource_mut::<Overlay>().is_open = true;
    }
    begin(world, session);
}

/// Goes on with a game from where its record stops.
pub fn resume<G: Played>(world: &mut World, record: Record<G>) {
    let policy = *world.resource();
    let session = match record.replay().map(|game| admit(world, Session::new(game, record.clone(), policy))) {
        Ok(Err(cause)) => {
            watch(world, record, None);
            return world.resource_mut::<Notices>().tell(msg!("bot-opens-as-replay", cause));
        }
        other => other.map_err(|error| error.to_message()).flatten(),
    };
    if !begin(world, session) {
        return;
    }
    rating::note_opening::<G>(world, false);
    if G::IS_REAL_TIME {
        world.resource_mut::<Dialogs>().open(Dialog::Pause);
    }
}

fn admit<G: Played>(world: &World, session: Session<G>) -> Result<Session<G>, Message> {
    session.admit(world.resource(), world.resource::<Hosting>().answers_at_once())
}

pub(super) fn begin<G: Played>(world: &mut World, session: Result<Session<G>, impl ToMessage>) -> bool {
    match session {
        Ok(session) => {
            close::<G>(world);
            go_to(world, Screen::Play(G::KIND));
            world.insert_resource(session);
            G::reset_views(world, true);
            true
        }
        Err(cause) => {
            world.resource_mut::<Notices>().complain(msg!("common-cannot-open-game", cause));
            false
        }
    }
}

fn close<G: Played>(world: &mut World) {
    if world.get_resource::<Session<G>>().is_some_and(is_unsaved) {
        save::<G>(world);
    }
    world.resource_mut::<Thinkers<G>>().cancel_all();
    remote::park::<G>(world);
    detour::keep_or_drop::<G>(world);
}

fn is_unsaved<G: Played>(session: &Session<G>) -> bool {
    session.saved != Some(G::progress(&session.live)) && G::has_begun(session)
}

/// Saves the running game as it stands, unless it is a replay or a room's.
pub fn save<G: Played>(world: &mut World) {
    if let Some(mut session) =
        world.get_resource_mut::<Session<G>>().filter(|session| !session.is_replay() && session.opened.online.is_none())
    {
        session.saved = Some(G::progress(&session.live));
        let record = G::any_record(session.record());
        world.resource_mut::<Storage>().save_record(record);
    }
}

/// A person's every turn at once, and anything else every second and whenever play stops.
/// A page that is hidden or closed gets no last frame to save in.
fn save_changes<G: Played>(world: &mut World) {
    let session = world.resource::<Session<G>>();
    let has_stopped = world.resource::<Dialogs>().top().is_some() || !world.resource::<Messages<AppExit>>().is_empty();
    let is_time = (!G::IS_REAL_TIME && session.people() > 0) || has_stopped || world.resource::<Storage>().is_due();
    if is_time && is_unsaved(session) {
        save::<G>(world);
    }
}

fn play_ticks<G: Played>(
    mut session: ResMut<Session<G>>,
    (mut thinkers, mut latches): (ResMut<Thinkers<G>>, ResMut<Latches>),
    (overlay, dialogs): (Res<Overlay>, Res<Dialogs>),
    mut ticked: MessageWriter<Ticked<G>>,
) {
    let session = &mut *session;
    let due = if dialogs.top().is_some() && session.policy.waits_under_dialogs { 0 } else { G::ticks_due(session) };
    if due == 0 {
        latches.discard_taps();
        session.think(&mut thinkers, &overlay.emphasis);
    }
    for count in 0..due {
        // A step has ended, or a card is about to come up.
        let must_stop = count > 0 && (!session.pace.is_running() || endings(session) != session.announced);
        if must_stop || !session.think(&mut thinkers, &overlay.emphasis) {
            return;
        }
        G::advance(session, &mut latches);
        ticked.write(Ticked(std::mem::take(&mut session.cues)));
    }
}

/// A window that opens without the focus has not lost it.
fn notice_lost_focus(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    mut left: MessageWriter<LeftAlone>,
) {
    let is_lost =
        changes.read().fold(false, |_, change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused);
    // A page says so itself, as its canvas also loses the focus to its own buttons and fields.
    left.write_batch((is_lost && !IS_BROWSER).then_some(LeftAlone));
}

fn pause_when_left<G: Played>(
    mut left: MessageReader<LeftAlone>,
    session: Res<Session<G>>,
    mut dialogs: ResMut<Dialogs>,
) {
    if left.read().count() > 0 && session.policy.pauses_when_left && dialogs.top().is_none() {
        dialogs.open(Dialog::Pause);
    }
}

fn obey_choices<G: Played>(
    mut choices: MessageReader<Choice>,
    session: Res<Session<G>>,
    keys: KeyNames,
    (mut dialogs, mut overlay): (ResMut<Dialogs>, ResMut<Overlay>),
    mut commands: Commands,
) {
    for choice in choices.read().copied().chain(overlay.take_step_through().then_some(Choice::StepThrough)) {
        match choice {
            Choice::Help => dialogs.open(Dialog::Intro(G::intro(
                session.options(),
                session.remote.is_none().then(|| session.people()),
                &keys,
            ))),
            _ => commands.queue(move |world: &mut World| obey::<G>(world, choice)),
        }
    }
}

fn obey<G: Played>(world: &mut World, choice: Choice) {
    let Some(mut session) = world.get_resource_mut::<Session<G>>() else { return };
    let record = session.record();
    match choice {
        Choice::Retry if !session.is_replay() => start(world, NewGame::of(&record)),
        Choice::Retry | Choice::WatchReplay => watch(world, record, None),
        Choice::Review => detour::review::<G>(world),
        Choice::Back => {
            let steps = G::steps_before_last_move(&session);
            session.seek(|_, taken| taken >= steps);
            session.pace.freeze();
            G::reset_views(world, false);
        }
        Choice::Seek(moment) => {
            session.seek(|game, _| game.moment() >= moment);
            G::reset_views(world, false);
        }
        Choice::PlayOn => {
            // It is a second try, and so not among the bests.
            let mut record = Record {
                started: Timestamp::now(),
                assisted: true,
                online: None,
                ..session.record_of(G::shown_in(&session.live))
            };
            let seat = session.opened.person().unwrap_or(session.observed);
            HUMAN.clone_into(&mut record.players[seat]);
            resume(world, record);
        }
        Choice::CopyLink => {
            let destination = match session.is_replay() || G::has_begun(&session) {
                true => Destination::Begun(Box::new(record)),
                false => Destination::New(NewGame { seed: Some(record.seed), ..NewGame::of(&record) }),
            };
            sharing::copy_link(&destination)(world);
        }
        Choice::OpenInLab => {
            rating::forgo::<G>(world);
            G::open_in_lab(world);
        }
        Choice::StepThrough => detour::step_through::<G>(world),
        Choice::Help => {}
    }
}

fn greet<G: Played>(
    session: Res<Session<G>>,
    mut dialogs: ResMut<Dialogs>,
    mut settings: ParamSet<(ResMut<Settings>, KeyNames)>,
) {
    // Settings that are only looked at must not count as changed.
    if session.people() > 0
        && session.remote.is_none()
        && G::note_visit(G::settings_mut(&mut settings.p0().bypass_change_detection().games), session.options())
    {
        dialogs.open(Dialog::Intro(G::intro(session.options(), Some(session.people()), &settings.p1())));
    }
}

fn endings<G: Played>(session: &Session<G>) -> [bool; 2] {
    [session.person().is_some_and(|seat| G::has_ended_for(session, seat)), session.is_over()]
}

/// Counts a person's game among their bests, and says what it did for them.
fn count<G: Played>(world: &mut World, seat: usize) -> Counted {
    let session = world.resource::<Session<G>>();
    let (game, opponent) =
        (session.game().clone(), session.new_game.players.iter().find(|player| **player != Player::Person));
    let counted: Counted = match (session.opened.assisted, game.has_standard_start(), opponent.copied()) {
        _ if session.remote.is_some() => return Counted::default(),
        _ if session.has_guests => return msg!("bot-not-counted").into(),
        (true, ..) => return msg!("play-game-moves-ai").into(),
        (_, false, _) => return msg!("play-game-set-position").into(),
        // The path keeps the wins over a rival.
        (.., Some(Player::Rival(_))) => Counted::default(),
        (.., opponent) => storage::update(world, |bests: &mut Bests| {
            G::bests_mut(&mut bests.games).count(&game, seat, opponent.and_then(Player::level))
        }),
    };
    let lines = [Some(counted.remark).filter(|remark| !remark.is_empty()), rating::rate::<G>(world, seat)];
    Counted { remark: Message::list(Separator::Line, lines), ..counted }
}

fn conclude<G: Played>(world: &mut World) {
    // As soon as it is decided, so that it counts even if it is not watched to its end.
    let session = world.resource::<Session<G>>();
    if let Some(seat) = session.person().filter(|seat| session.counted.is_none() && session.game().is_decided(*seat)) {
        world.resource_mut::<Session<G>>().counted = Some(count::<G>(world, seat));
    }
    let session = world.resource::<Session<G>>();
    let (now, before) = (endings(session), session.announced);
    if now == before {
        return;
    }
    let own = session.person().filter(|_| now[0] && !before[0]);
    let (results, sound) = G::results(session, own);
    let Counted { remark, is_best } = own.and(session.counted.clone()).unwrap_or_default();
    let is_won = session.seats.local().any(|seat| G::pose(session, seat) == Pose::Winning);
    let results = Results { remark, is_best, is_won, is_replay: session.is_replay(), ..results };
    let results = remote::amend(session, results);
    world.resource_mut::<Session<G>>().announced = now;
    if own.is_some() || (now[1] && !before[1]) {
        world.write_message_batch(is_best.then_some(Sound::Best).or(sound));
        world.resource_mut::<Dialogs>().open(Dialog::Results(results));
    }
}
