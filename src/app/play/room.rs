//! The room that this window is in, and what is shown of its connection during a match.

use std::net::SocketAddr;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, WidgetType, vec2};
use jiff::{SignedDuration, Timestamp};

use crate::app::base::theme::{self, Large, bold};
use crate::app::base::{Layer, Notices, Rest, Screen, go_to};
use crate::app::platform::{self, Network};
use crate::app::settings::Settings;
use crate::app::storage::{Storage, Visit};
use crate::app::widgets::{Aside, Gui, describe, write_in};
use crate::game::{Networked, Player};
use crate::games::{Listed, with_game};
use crate::locale::{Message, Separator, msg};
use crate::online::protocol::{GRACE, Hello, Wish};
use crate::online::{Client, Invitation};

/// What the person at this window has to do with the match on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Playing,
    /// As a spectator, or a player who is out.
    Watching,
    Ended,
}

#[derive(Resource)]
pub struct Room {
    pub client: Client,
    pub visit: Visit,
    /// `None` while no match of its is on the screen.
    pub part: Option<Part>,
    /// That match's seats, as the server numbers them.
    pub(super) titles: Vec<Message>,
    /// Whether it has only just been entered.
    pub(super) is_new: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Network>()
        .add_systems(PreUpdate, poll)
        .add_systems(EguiPrimaryContextPass, show_wait.run_if(resource_exists::<Room>).in_set(Layer::Panel));
}

/// Leaves any other room, and connects to one. `hosted` is where this machine listens, if the room is on it.
pub fn enter(world: &mut World, invitation: Invitation, wish: Wish, hosted: Option<SocketAddr>) {
    let token = (wish != Wish::Watch).then(platform::secret);
    connect(world, Visit { invitation, token, hosted, seen: 0, at: Timestamp::now() }, wish);
}

/// Goes back to a room of an earlier visit.
pub fn revisit(world: &mut World, visit: Visit) {
    let wish = if visit.token.is_some() { Wish::Return } else { Wish::Watch };
    connect(world, Visit { at: Timestamp::now(), ..visit }, wish);
}

fn connect(world: &mut World, visit: Visit, wish: Wish) {
    if world.get_resource::<Room>().is_some_and(|room| room.visit.invitation != visit.invitation) {
        leave(world);
    }
    let (settings, token) = (world.resource::<Settings>(), visit.token.unwrap_or_else(platform::secret));
    let name = Some(settings.nickname.trim().to_owned()).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| {
        if matches!(wish, Wish::Open(_)) { msg!("room-host") } else { msg!("room-guest") }.to_string()
    });
    let hello = with_game!(visit.invitation.game, G => {
        Hello::new::<G>(token, &name, (Player::Person, &G::handling(G::settings(&settings.games))), wish)
    });
    world.resource_mut::<Storage>().note_visit(&visit);
    let client = Client::new(visit.invitation.clone(), hello, Box::new(world.resource::<Network>().dial));
    world.insert_resource(Room { client, visit, part: None, titles: Vec::new(), is_new: true });
    go_to(world, Screen::Room);
}

/// Gives up the seat, and any match.
pub fn leave(world: &mut World) {
    let Some(mut room) = world.remove_resource::<Room>() else { return };
    room.client.leave();
    // A seat that has gone to another window is still wanted there.
    if room.client.refusal.as_ref().and_then(Message::key) != Some("online-seat-elsewhere") {
        world.resource_mut::<Storage>().forget_visit(&room.visit);
    }
}

pub(super) fn poll(
    (room, mut aside): (Option<ResMut<Room>>, ResMut<Aside>),
    (time, mut rest): (Res<Time<Real>>, ResMut<Rest>),
    (mut storage, mut notices): (ResMut<Storage>, ResMut<Notices>),
    (screen, mut eager): (Res<State<Screen>>, Local<Message>),
    mut commands: Commands,
) {
    aside.0 = room.as_deref().filter(|room| room.part.is_some()).map(Room::describe).unwrap_or_default();
    let Some(room) = room.map(ResMut::into_inner) else { return };
    room.client.poll(time.elapsed());
    rest.sway(true);
    // The room's own screens show this anyway.
    if std::mem::replace(&mut *eager, room.describe_eager()) != *eager
        && !eager.is_empty()
        && room.part.is_none()
        && **screen != Screen::Room
    {
        notices.tell(eager.clone());
    }
    rest.stay_awake(room.part.is_some_and(|part| part != Part::Ended));
    room.client.complaint.take().into_iter().for_each(|cause| notices.complain(msg!("room-refused", cause)));
    if room.client.refusal.is_some() && room.part.is_some() {
        commands.queue(|world: &mut World| go_to(world, Screen::Room));
    } else if room.client.is_connected()
        && Timestamp::now().duration_since(room.visit.at) > SignedDuration::from_mins(1)
    {
        room.visit.at = Timestamp::now();
        storage.note_visit(&room.visit);
    }
}

impl Room {
    /// The connection's quality, and who else is there.
    fn describe(&self) -> Message {
        let quality = self.client.round_trip.filter(|_| self.client.is_connected()).map(|time| {
            match 10 * time.as_millis().div_ceil(10) as u64 {
                milliseconds @ ..=150 => msg!("room-good", milliseconds),
                milliseconds @ ..=350 => msg!("room-fair", milliseconds),
                milliseconds => msg!("room-poor", milliseconds),
            }
        });
        let lobby = self.client.lobby.as_ref();
        let watching = lobby
            .filter(|lobby| lobby.spectators > 0)
            .map(|lobby| msg!("room-spectators", spectators = lobby.spectators));
        Message::list(Separator::Dot, [quality, watching])
    }

    /// Why the match stands still, if it does.
    fn describe_wait(&self) -> Option<Message> {
        if !self.client.is_connected() {
            let promise =
                (self.part == Some(Part::Playing)).then(|| msg!("room-waits-for-you", seconds = GRACE.as_secs()));
            return Some(Message::list(Separator::Sentence, [Some(msg!("room-reconnecting")), promise]));
        }
        let (seat, seconds) = self.client.lobby.as_ref()?.awaited?;
        Some(msg!("room-awaiting", player = self.titles.get(seat)?, seconds))
    }

    /// Those of the others who are ready for a match.
    pub fn describe_eager(&self) -> Message {
        let others = self
            .client
            .lobby
            .iter()
            .flat_map(|lobby| lobby.players.iter().enumerate().filter(|(place, _)| lobby.own != Some(*place)));
        let players = Message::list(
            Separator::And,
            others.filter(|(_, player)| player.choice.is_ready).map(|(_, player)| &player.name),
        );
        if players.is_empty() { players } else { msg!("room-eager", players) }
    }
}

fn show_wait(mut gui: Gui, room: Res<Room>) {
    let is_going = room.part.is_some_and(|part| part != Part::Ended) && gui.dialogs.top().is_none();
    let Some(words) = room.describe_wait().filter(|_| is_going) else { return };
    let (stage, ui) = (gui.view.stage, gui.region("wait", gui.view.stage));
    let rect = Rect::from_center_size(stage.lerp_inside(vec2(0.5, 0.3)), vec2((stage.width() - 24.0).min(460.0), 84.0));
    ui.painter().rect(rect, 14, theme::PANEL, Stroke::new(2.0, theme::WARNING), StrokeKind::Inside);
    write_in(ui.painter(), rect.shrink(12.0), Align2::CENTER_CENTER, &words, bold(Large), theme::TEXT);
    describe(&ui.interact(rect, ui.id(), Sense::hover()), WidgetType::Label, words);
}
