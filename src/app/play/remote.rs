//! A room's match as a session. It goes on while another screen is up, so that its record still arrives.

use bevy::prelude::*;

use super::room::{Part, Room};
use super::{PausePolicy, Played, Seats, Session, flow, nickname, victory};
use crate::app::base::{Frame, Notices, Results, Screen, theme};
use crate::app::overlay::Overlay;
use crate::app::storage::Storage;
use crate::game::{Online, Record, Replica};
use crate::locale::{Message, msg};
use crate::online::Sitting;

const NEVER_STOPS: PausePolicy = PausePolicy { waits_under_dialogs: false, pauses_when_left: false, may_freeze: false };

/// The match while it is not on the screen.
#[derive(Resource)]
struct Parked<G: Played>(Sitting<G>);

pub(super) fn add<G: Played>(app: &mut App) {
    let is_in_room = |room: Option<Res<Room>>| room.is_some_and(|room| room.visit.invitation.game == G::KIND);
    app.add_systems(PreUpdate, follow::<G>.run_if(is_in_room).after(super::room::poll))
        .add_systems(Update, send::<G>.run_if(is_in_room).in_set(Frame::Present));
}

pub(super) fn park<G: Played>(world: &mut World) {
    if let Some(sitting) = world.get_resource_mut::<Session<G>>().and_then(|mut session| session.remote.take()) {
        world.insert_resource(Parked(sitting));
    }
}

impl<G: Played> Session<G> {
    /// Its seats are in the replica's order, which has a falling game's player on the left.
    fn of_sitting(sitting: Sitting<G>) -> Self {
        let (start, replica, game) = (&sitting.start, &sitting.replica, sitting.replica.game().clone());
        let by_place = |all: &[String]| (0..all.len()).map(|place| all[replica.place_of(place)].clone()).collect();
        let own = sitting.seat.map(|seat| replica.place_of(seat));
        let mut record = Record::new(&game, start.seed, by_place(&start.players), start.started);
        record.online = Some(Online { names: by_place(&start.names), own, ..default() });
        let mut session = Self::new(game.clone(), record, NEVER_STOPS);
        session.name_people();
        session.seats = Seats::remote(session.titles.len(), own);
        session.live = G::go_live(game, &session.seats, None);
        session.remote = Some(sitting);
        session
    }

    fn name_people(&mut self) {
        let own =
            self.opened.online.as_ref().and_then(|online| online.own.filter(|own| !online.stand_ins.contains(own)));
        for (place, title) in self.titles.iter_mut().enumerate() {
            let name = if own == Some(place) { Some(msg!("player-you")) } else { nickname(&self.opened, place) };
            name.into_iter().for_each(|name| *title = name);
        }
    }

    /// Gives the nicknames of the others whose seats an AI has only just taken over. A player who has resigned is a spectator from then on.
    fn follow_stand_ins(&mut self, stand_ins: Vec<usize>) -> Vec<String> {
        let Some(online) = self.opened.online.as_mut().filter(|online| online.stand_ins != stand_ins) else {
            return Vec::new();
        };
        let before = std::mem::replace(&mut online.stand_ins, stand_ins);
        let names = online
            .stand_ins
            .iter()
            .filter(|seat| !before.contains(seat) && online.own != Some(**seat))
            .filter_map(|seat| online.names.get(*seat).cloned())
            .collect();
        self.seats = Seats::remote(self.titles.len(), online.own.filter(|own| !online.stand_ins.contains(own)));
        self.name_people();
        names
    }
}

/// Says so on the results if a match has been given up or stopped.
pub(super) fn amend<G: Played>(session: &Session<G>, results: Results) -> Results {
    let Some((sitting, ended)) = session.remote.as_ref().and_then(|sitting| Some((sitting, sitting.ended.as_ref()?)))
    else {
        return results;
    };
    let Online { conceded, timed_out, stand_ins, .. } = ended.record.online.clone().unwrap_or_default();
    match conceded.map(|seat| sitting.replica.place_of(seat)) {
        Some(loser) => {
            let (winner, has_lost, player) =
                (usize::from(loser == 0), session.person() == Some(loser), &session.titles[loser]);
            let remark = if timed_out { msg!("room-timed-out", player) } else { msg!("room-resigned", player) };
            let colour = if has_lost { theme::DANGER } else { theme::ACCENT };
            Results {
                headline: victory(&session.titles[winner]),
                remark,
                colour,
                is_won: session.person() == Some(winner),
                ..results
            }
        }
        None if ended.game.outcome().is_some() => results,
        None => {
            let is_abandoned = stand_ins.len() == sitting.start.names.iter().filter(|name| !name.is_empty()).count();
            Results {
                headline: msg!("room-no-result"),
                remark: if is_abandoned { msg!("room-abandoned") } else { msg!("room-stopped") },
                ..results
            }
        }
    }
}

/// Passes the room's news to its match, and puts that on the screen when it begins or is asked for.
fn follow<G: Played>(world: &mut World) {
    let (screen, is_shown) = (
        **world.resource::<State<Screen>>(),
        world.get_resource::<Session<G>>().is_some_and(|session| session.remote.is_some()),
    );
    park::<G>(world);
    let mut current = world.remove_resource::<Parked<G>>().map(|Parked(sitting)| sitting);
    let mut room = world.resource_mut::<Room>();
    // What is left of another room's match is dropped.
    let is_new = std::mem::take(&mut room.is_new);
    current.take_if(|_| is_new);
    let identity = |sitting: &Sitting<G>| (sitting.start.number, sitting.restarts);
    let before = current.as_ref().map(identity);
    Sitting::follow(&mut current, &mut room.client);
    room.part = None;
    let Some(sitting) = current else { return };

    let (is_fresh, is_unseen) = (before != Some(identity(&sitting)), sitting.start.number > room.visit.seen);
    if let Some(ended) = sitting.ended.as_ref().filter(|_| is_unseen) {
        room.visit.seen = sitting.start.number;
        let (visit, record) = (room.visit.clone(), sitting.seat.map(|_| G::any_record(ended.record.clone())));
        world.resource_mut::<Storage>().note_end(&visit, record);
    }
    let is_called = screen == Screen::Room || (is_fresh && (is_shown || sitting.seat.is_some()));
    if is_shown && !is_fresh {
        world.resource_mut::<Session<G>>().remote = Some(sitting);
    } else if is_called && is_unseen {
        flow::begin(world, Ok::<_, Message>(Session::of_sitting(sitting)));
    } else {
        return world.insert_resource(Parked(sitting));
    }
    note_part::<G>(world);
}

fn note_part<G: Played>(world: &mut World) {
    let stand_ins = world.resource::<Room>().client.lobby.iter().flat_map(|lobby| lobby.stand_ins.clone()).collect();
    let gone = world.resource_mut::<Session<G>>().follow_stand_ins(stand_ins);
    let session = world.resource::<Session<G>>();
    let part = match session.person() {
        _ if session.remote.as_ref().is_some_and(|sitting| sitting.ended.is_some()) => Part::Ended,
        Some(seat) if !G::shown_in(&session.live).is_decided(seat) => Part::Playing,
        _ => Part::Watching,
    };
    let names = session.remote.iter().flat_map(|sitting| {
        (0..session.titles.len()).map(|seat| session.titles[sitting.replica.place_of(seat)].clone())
    });
    let names = names.collect();
    for name in gone.into_iter().filter(|_| part != Part::Ended) {
        world.resource_mut::<Notices>().tell(msg!("room-stand-in", name));
    }
    let mut room = world.resource_mut::<Room>();
    (room.part, room.titles) = (Some(part), names);
    let is_barred = part == Part::Playing && !room.client.charter.as_ref().is_some_and(|charter| charter.overlay);
    let mut overlay = world.resource_mut::<Overlay>();
    (overlay.is_barred, overlay.is_open) = (is_barred, overlay.is_open && !is_barred);
}

fn send<G: Played>(mut room: ResMut<Room>, session: Option<ResMut<Session<G>>>, parked: Option<ResMut<Parked<G>>>) {
    let shown = session.and_then(|session| session.into_inner().remote.as_mut());
    shown
        .or(parked.map(|parked| &mut parked.into_inner().0))
        .filter(|_| !room.is_new)
        .into_iter()
        .for_each(|sitting| sitting.flush(&mut room.client));
}
