//! Playing a friend: opening a room, answering a link, and waiting between matches.

mod form;
#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod invitation;
mod lobby;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, vec2};
use jiff::{SignedDuration, Timestamp};

use crate::app::art::Canvas;
use crate::app::base::theme::{self, text_scale};
use crate::app::base::{Atmosphere, Frame, Layer, Screen, ScreenOpened, Unattended, Viewport, go_home, go_to};
use crate::app::input::KeyNames;
use crate::app::platform;
use crate::app::play::{Room, room};
use crate::app::registry::{GameUi, Games};
use crate::app::settings::Settings;
use crate::app::storage::{Storage, Visit};
use crate::app::widgets::{Button, Gui, label, row, text_field};
use crate::games::GameKind;
use crate::locale::{Message, msg};
use crate::online::protocol::LONGEST_NAME;
use crate::online::{Address, Invitation};

/// A window that opens within this long of the last visit to a room goes back there by itself.
const RECENT: SignedDuration = SignedDuration::from_mins(10);

/// What the screen shows, unless that is the room that this window is in.
#[derive(Resource, Clone, PartialEq)]
enum Door {
    Form(GameKind),
    /// With the earlier visit to that room, if it holds a seat.
    Invitation(Invitation, Option<Visit>),
    Lobby,
}

/// Whether there is a room to go back to.
#[derive(Resource, Default)]
pub struct LastVisit(pub bool);

pub fn plugin(app: &mut App) {
    let is_up = || in_state(Screen::Room);
    app.insert_resource(Door::Form(GameKind::ALL[0]))
        .init_resource::<LastVisit>()
        .add_observer(look_for_visit)
        .add_systems(Update, return_at_start.run_if(not(resource_exists::<Unattended>)).in_set(Frame::Arrange))
        .add_systems(Update, draw_scenery.run_if(is_up()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, invitation::show.run_if(is_up()).in_set(Layer::Screen));
}

pub fn add<G: GameUi>(app: &mut App) {
    let is_form = |door: Res<Door>| *door == Door::Form(G::KIND);
    let is_lobby = |door: Res<Door>, room: Option<Res<Room>>| {
        *door == Door::Lobby && room.is_some_and(|room| room.visit.invitation.game == G::KIND)
    };
    let parts = (form::show::<G>.run_if(is_form), lobby::show::<G>.run_if(is_lobby));
    app.add_systems(EguiPrimaryContextPass, parts.run_if(in_state(Screen::Room)).in_set(Layer::Screen));
}

fn look_for_visit(
    opened: On<ScreenOpened>,
    room: Option<Res<Room>>,
    mut storage: ResMut<Storage>,
    mut last: ResMut<LastVisit>,
    mut door: ResMut<Door>,
) {
    match opened.0 {
        Screen::Home => last.0 = room.is_some() || storage.visit().is_some(),
        Screen::Room if room.is_some() => *door = Door::Lobby,
        _ => {}
    }
}

/// After a frame or two, so that a link that the page was opened with comes first.
fn return_at_start(world: &mut World, mut frames: Local<u8>) {
    *frames = frames.saturating_add(1);
    if *frames == 3 && **world.resource::<State<Screen>>() == Screen::Home {
        let visit = world.resource_mut::<Storage>().visit();
        world.resource_mut::<LastVisit>().0 = visit.is_some();
        visit
            .filter(|visit| Timestamp::now().duration_since(visit.at) < RECENT)
            .into_iter()
            .for_each(|visit| revisit(world, visit));
    }
}

fn revisit(world: &mut World, visit: Visit) {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(Err(cause)) = visit.hosted.map(|listen| hosting::start(world, listen)) {
        world.resource_mut::<crate::app::base::Notices>().complain(msg!("room-cannot-host", cause));
    }
    room::revisit(world, visit);
}

/// Goes to the room that the player is in, or else to the form that opens one.
pub fn open(world: &mut World) {
    match world.resource_mut::<Storage>().visit() {
        _ if world.contains_resource::<Room>() => go_to(world, Screen::Room),
        Some(visit) => revisit(world, visit),
        None => show_form(world, GameKind::ALL[0]),
    }
}

fn show_form(world: &mut World, game: GameKind) {
    go_to(world, Screen::Room);
    world.insert_resource(Door::Form(game));
}

/// Asks whether to join. Nothing is connected to until the player says so.
pub fn invite(world: &mut World, invitation: Invitation) {
    go_to(world, Screen::Room);
    if world
        .get_resource::<Room>()
        .is_none_or(|room| room.visit.invitation != invitation || room.client.refusal.is_some())
    {
        let visit = world
            .resource_mut::<Storage>()
            .visit()
            .filter(|visit| visit.invitation == invitation && visit.token.is_some());
        world.insert_resource(Door::Invitation(invitation, visit));
    }
}

/// The server that the page came from, or else the one that has been typed.
fn own_server(settings: &Settings) -> Result<Address, Message> {
    platform::address().filter(|_| platform::is_served()).as_ref().unwrap_or(&settings.server).parse()
}

fn draw_scenery(
    mut canvas: ResMut<Canvas>,
    (door, room): (Res<Door>, Option<Res<Room>>),
    games: Res<Games>,
    (view, air): (Res<Viewport>, Res<Atmosphere>),
) {
    let game = match &*door {
        Door::Form(game) => *game,
        Door::Invitation(invitation, _) => invitation.game,
        Door::Lobby => room.map_or(GameKind::ALL[0], |room| room.visit.invitation.game),
    };
    games.get(game).scenery.draw_shaded(&mut canvas, &view, &air, theme::hex(0x8c8cb8));
}

/// The title, the way home, and the panel of about this height that each part of the screen fills.
fn frame(gui: &mut Gui, keys: &KeyNames, (detail, height): (Message, f32), commands: &mut Commands) -> Ui {
    gui.title(msg!("room-play-a-friend"), detail);
    gui.footer(&[keys.arrows(msg!("hint-choose")), keys.back(msg!("hint-back"))]);
    if gui.title_buttons(|ui| Button::new(msg!("common-home")).height(34.0).show(ui)) {
        commands.queue(go_home);
    }
    let room = if gui.view.is_phone() { gui.view.whole_page() } else { gui.view.rect(20.0, 66.0, 1240.0, 612.0) };
    let size = if gui.view.is_phone() {
        room.size()
    } else {
        room.size().min(vec2(640.0, height) * text_scale(&gui.context()))
    };
    let mut ui = gui.panel("room", Rect::from_center_size(room.center(), size));
    ui.spacing_mut().item_spacing.y = 8.0;
    ui
}

fn name_row(ui: &mut Ui, settings: &mut ResMut<Settings>, hint: Message) {
    let mut name = settings.nickname.clone();
    row(ui, 30.0, |ui| {
        label(ui, msg!("room-nickname"), 78.0);
        if text_field(ui, &mut name, hint, 200.0).changed() {
            settings.nickname = name.chars().take(LONGEST_NAME).collect();
        }
    });
}
