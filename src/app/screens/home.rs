//! The home screen: a card for each game, with a view of its world.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Stroke, StrokeKind, Ui, vec2};

use super::coach::{Guide, follow_advice};
use super::library::{self, Catalogue};
use super::room::{self, LastVisit};
use crate::app::art::Canvas;
use crate::app::base::theme::{self, Body, Heading, Large, Small, Title, text_scale};
use crate::app::base::viewport::Shape;
use crate::app::base::{Atmosphere, Rest, Viewport};
use crate::app::base::{Dialog, Dialogs, Frame, Layer, Screen, go_to, viewport};
use crate::app::cast::{COACH, Pose, Posing};
use crate::app::input::KeyNames;
use crate::app::platform::IS_BROWSER;
use crate::app::registry::{Games, Registered};
use crate::app::storage::Bests;
use crate::app::widgets::{
    Button, Gui, describe, even_width, from_right, heading, is_narrow, mark, paragraph, row, share,
};
use crate::coach::course::Advice;
use crate::game::{Bests as _, Mode};
use crate::games::{GameKind, Listed, with_game};
use crate::locale::{Message, Separator, ToMessage, msg};

/// The size that posters are drawn at.
const POSTER: Rect = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(260.0, 278.0));
const GAP: f32 = 8.0;

/// Where the last frame's layout put each game's card and its poster. Sprites are drawn before the layout is known.
#[derive(Resource, Default)]
pub struct Cards(Vec<(GameKind, Rect, Rect)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Cards>()
        .add_systems(Update, draw_cards.run_if(in_state(Screen::Home)).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Home)).in_set(Layer::Screen));
}

/// Where a game's scenery goes, if there is room for it.
fn postcard(cards: &Cards, game: GameKind) -> Option<Rect> {
    cards.0.iter().find(|(kind, _, view)| *kind == game && view.height() > 40.0).map(|(.., view)| *view)
}

/// Where its pieces go, which leave the right of its postcard to a rival.
pub fn poster_rect(cards: &Cards, game: GameKind) -> Option<Rect> {
    postcard(cards, game).map(|view| view.with_max_x(view.left() + 0.64 * view.width()).shrink(7.0))
}

fn draw_cards(
    (mut canvas, mut rest): (ResMut<Canvas>, ResMut<Rest>),
    (cards, games): (Res<Cards>, Res<Games>),
    (view, air): (Res<Viewport>, Res<Atmosphere>),
) {
    games.all()[0].scenery.draw_shaded(&mut canvas, &view, &air, theme::hex(0x8c8cb8));
    rest.sway(!air.is_calm);
    for &(game, card, _) in &cards.0 {
        canvas.framed(card, 20.0, theme::PANEL, theme::LINE);
        if let Some((view, room)) = postcard(&cards, game).zip(poster_rect(&cards, game)) {
            games.get(game).scenery.draw_postcard(&mut canvas, view);
            let (mark, height) = (canvas.mark(), room.height().min(room.width() / POSTER.aspect_ratio()));
            (games.get(game).draw_poster)(&mut canvas, POSTER, &air);
            canvas.transform_since(mark, viewport::fit(POSTER, room.with_min_y(room.bottom() - height)));
        }
    }
}

/// The name at the top and the buttons at the bottom take what they need, and the cards share the rest.
fn show(
    mut gui: Gui,
    (games, bests, catalogue, guide): (Res<Games>, Res<Bests>, Res<Catalogue>, Res<Guide>),
    (mut cards, mut rest): (ResMut<Cards>, ResMut<Rest>),
    (keys, last_visit): (KeyNames, Res<LastVisit>),
    mut commands: Commands,
) {
    let view = *gui.view;
    let room = match view.is_phone() {
        true => view.stage.shrink2(vec2(7.0, 8.0)),
        false => view.stage.shrink2(vec2(27.0, 18.0)).with_max_y(view.stage.bottom() - 54.0),
    };
    let name = show_name(&mut gui, room);
    let foot = if view.is_phone() {
        room
    } else {
        Rect::from_center_size(room.center(), vec2(940.0 * text_scale(&gui.context()), room.height())).intersect(room)
    };
    let (foot, ()) =
        gui.dock("home", foot, |ui| show_foot(ui, &catalogue, guide.next_step(), last_visit.0, &mut commands));
    gui.footer(&[
        keys.arrows(msg!("hint-choose")),
        keys.confirm(msg!("hint-open")),
        keys.typed("Ctrl+V", msg!("home-open-link-position")),
    ]);

    let (gap, across) =
        (if view.is_phone() { GAP } else { 20.0 }, if view.is_upright() { 2 } else { games.all().len() });
    let grid = room.with_min_y(name.bottom() + 0.7 * gap).with_max_y(foot.top() - gap);
    let pitch = (grid.size() + egui::Vec2::splat(gap)) / vec2(across as f32, games.all().len().div_ceil(across) as f32);
    let before = std::mem::take(&mut cards.0);
    for (place, game) in games.all().iter().enumerate() {
        let corner = grid.min + pitch * vec2((place % across) as f32, (place / across) as f32);
        let card = Rect::from_min_size(corner.round(), (pitch - egui::Vec2::splat(gap)).floor());
        let inner = card.shrink(if view.is_phone() { 6.0 } else { 10.0 });
        let best = with_game!(game.kind, G => G::bests(&bests.games).headline());
        let (words, has_focus) =
            gui.dock(game.kind.name(), inner.shrink(4.0), |ui| show_card(ui, game, best, place == 0, &mut commands));
        if has_focus {
            gui.painter().rect_stroke(card, 20, Stroke::new(3.0, theme::ACCENT), StrokeKind::Middle);
        }
        cards.0.push((game.kind, card, inner.with_max_y(words.top() - 4.0)));
        if let Some(view) = postcard(&cards, game.kind) {
            let pose = if gui.context().rect_contains_pointer(egui::LayerId::background(), card) {
                Pose::Winning
            } else {
                Pose::Idle
            };
            let stand = view.with_min_x(view.left() + 0.56 * view.width()).shrink(3.0);
            game.host.puppet().draw(&gui.painter(), stand, Posing::settled(pose, gui.air.sway() + place as f32));
        }
    }
    rest.stay_awake(before != cards.0);
}

/// The name and the line under it, with the coach beside them. Gives where they are.
fn show_name(gui: &mut Gui, room: Rect) -> Rect {
    let view = *gui.view;
    let points = match view.shape {
        Shape::Desktop => 54.0,
        Shape::Upright => 40.0,
        Shape::Sideways => 30.0,
    };
    let shown = gui.region("name", room).vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        mark_name(ui, points);
        if !view.is_sideways() {
            paragraph(ui, msg!("home-classic-games-ai"), if view.is_phone() { Body } else { Large }, theme::MIST);
        }
    });
    let perch = Rect::from_center_size(room.center_top() + points * vec2(-2.9, 0.5), egui::Vec2::splat(1.4 * points));
    COACH.draw(&gui.painter(), perch, Posing { faces_right: true, ..Posing::settled(Pose::Idle, gui.air.sway()) });
    shown.response.rect
}

/// The product's name is a logo, which keeps its size.
fn mark_name(ui: &mut Ui, points: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 1.3 * points), egui::Sense::hover());
    mark(ui.painter(), rect.center(), egui::Align2::CENTER_CENTER, "Glassbox", points, theme::TEXT);
    describe(&response, egui::WidgetType::Label, "Glassbox");
}

/// Where a card's button leads.
#[derive(Clone, Copy)]
enum Way {
    Mode(Mode),
    Path,
    Modes,
}

/// Returns whether one of its buttons has the focus.
fn show_card(ui: &mut Ui, game: &Registered, best: Message, is_first: bool, commands: &mut Commands) -> bool {
    let (Registered { kind, enter, .. }, is_phone) = (*game, is_narrow(ui));
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, 28.0, |ui| {
        heading(ui, kind.title(), if is_phone { Heading } else { Title }, theme::TEXT);
        if !best.is_empty() {
            from_right(ui, |ui| heading(ui, best, Small, theme::WARNING));
        }
    });
    if Shape::of(ui.ctx()) != Shape::Sideways {
        paragraph(ui, game.tagline, if is_phone { Small } else { Body }, theme::DIM);
    }
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    // Only the last row has tooltips, as they would cover the rows under them.
    let entrances = game.entrances.iter().map(|(mode, text)| (text.to_message(), Message::default(), Way::Mode(*mode)));
    let modes = (msg!("home-modes"), msg!("home-choose-whom-play"), Way::Modes);
    let lab = (msg!("home-lab"), msg!("home-edit-test-position"), Way::Mode(Mode::Lab));
    let mut has_focus = false;
    row(ui, 33.0, |ui| {
        let mut buttons: Vec<_> = entrances.chain([modes, lab]).collect();
        buttons.insert(1, (msg!("home-learn"), Message::default(), Way::Path));
        let texts: Vec<Message> = buttons.iter().map(|(text, ..)| text.clone()).collect();
        let (half, third) = (even_width(ui, 2, &texts), even_width(ui, 3, &texts[..3]));
        let is_odd = buttons.len() % 2 == 1;
        for (place, (text, help, way)) in buttons.into_iter().enumerate() {
            // An odd number starts with a row of three if they fit, and else with a row of one.
            let width = match place {
                0..3 if is_odd && third < half => third,
                0 if is_odd => share(ui, 1),
                _ => half,
            };
            let name = format!("{}/{}", kind.name(), text.key().unwrap_or_default());
            let label = msg!("reader-entrance", game = kind.title(), button = text);
            let button = Button::new(text).label(label).named(name).help(help).snug().width(width).height(33.0);
            let response = button.lit_by_focus().default_focus(is_first && place == 0).respond(ui);
            has_focus |= response.has_focus();
            if response.clicked() {
                commands.queue(move |world: &mut World| match way {
                    Way::Mode(mode) => enter(world, mode),
                    Way::Path => go_to(world, Screen::Path(kind)),
                    Way::Modes => world.resource_mut::<Dialogs>().open(Dialog::NewGame(kind)),
                });
            }
        }
    });
    has_focus
}

fn show_foot(ui: &mut Ui, catalogue: &Catalogue, advice: &Advice, has_room: bool, commands: &mut Commands) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let step = Message::list(Separator::Dot, [advice.game.title(), advice.title()]);
    let next = Button::new(msg!("path-next-step", step)).help(&advice.reason).warning(true).lit_by_focus();
    if next.width(share(ui, 1)).height(33.0).show(ui) {
        commands.queue(follow_advice(advice));
    }
    let unfinished = catalogue.to_continue();
    let count = 5 + usize::from(!IS_BROWSER) + usize::from(unfinished.is_some());
    let width = share(ui, if Shape::of(ui.ctx()) == Shape::Upright { count.div_ceil(2) } else { count });
    row(ui, 33.0, |ui| {
        let button = |text| Button::new(text).lit_by_focus().snug().width(width).height(33.0);
        if let Some((file, title)) = unfinished
            && button(msg!("common-continue")).help(title).show(ui)
        {
            let file = file.to_owned();
            commands.queue(move |world: &mut World| library::resume(world, &file));
        }
        let friend = if has_room { msg!("room-back-to") } else { msg!("room-play-a-friend") };
        if button(friend).show(ui) {
            commands.queue(room::open);
        }
        let screens = [
            (msg!("common-puzzles"), Screen::Puzzles),
            (msg!("workshop-title"), Screen::Workshop(GameKind::ALL[0])),
            (msg!("common-library"), Screen::Library),
        ];
        for (text, screen) in screens {
            if button(text).show(ui) {
                commands.queue(move |world: &mut World| go_to(world, screen));
            }
        }
        if button(msg!("common-settings")).show(ui) {
            commands.queue(|world: &mut World| world.resource_mut::<Dialogs>().open(Dialog::Settings));
        }
        if !IS_BROWSER && button(msg!("home-quit")).show(ui) {
            commands.write_message(AppExit::Success);
        }
    });
}
