//! A game's path: a road of lessons, drills and rivals, and what the coach says of the stop that is selected.

mod road;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FocusDirection, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::guide::{self, Guide, Headway};
use super::pictures::Pictures;
use super::{open_puzzle, puzzles};
use crate::app::art::{Art, Canvas, Tile};
use crate::app::base::theme::{self, Body, Heading, Large, Small, Title, bold, fade, mix, text_scale};
use crate::app::base::{self, Atmosphere, Frame, Layer, Rest, Screen, ScreenOpened, Viewport, go_home, go_to};
use crate::app::cast::{COACH, Pose, Posing};
use crate::app::input::KeyNames;
use crate::app::registry::{Games, Registered};
use crate::app::widgets::{Button, Gui, even_width, heading, is_narrow, page, paragraph, row, share, write_in};
use crate::coach::course::{MOST_STARS, Next, path};
use crate::coach::puzzle::Source;
use crate::game::{Linked, Mode, Request};
use crate::games::{GameKind, with_game};
use crate::launch::Opening;
use crate::locale::{Message, Separator, msg};
use road::Road;

/// Where the player is looking.
#[derive(Resource, Default)]
struct Looking {
    /// `None` follows the next step.
    selected: Option<usize>,
    /// The place on the road that is under the coach's words. It glides to the selected stop.
    middle: Option<f32>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Looking>()
        .add_observer(|_: On<ScreenOpened>, mut looking: ResMut<Looking>| *looking = default())
        .add_systems(Update, draw_scenery.in_set(Frame::Scenery))
        .add_systems(
            EguiPrimaryContextPass,
            show.run_if(|screen: Res<State<Screen>>| matches!(**screen, Screen::Path(_))).in_set(Layer::Screen),
        );
}

fn draw_scenery(
    (screen, games): (Res<State<Screen>>, Res<Games>),
    (view, air): (Res<Viewport>, Res<Atmosphere>),
    (mut canvas, mut rest): (ResMut<Canvas>, ResMut<Rest>),
) {
    if let Screen::Path(game) = **screen {
        games.get(game).scenery.draw(&mut canvas, &view, &air);
        rest.sway(!air.is_calm);
    }
}

/// The rooms of the buttons, the coach, its words, and the road.
fn rooms(view: &Viewport, scale: f32) -> [Rect; 4] {
    if !view.is_phone() {
        let speech = view.rect(590.0, 66.0, 430.0 * scale, 268.0);
        return [
            view.rect(28.0, 88.0, 190.0 * scale, 262.0),
            view.rect(468.0, 190.0, 116.0, 138.0),
            speech,
            view.rect(0.0, 350.0, 1280.0, 338.0),
        ];
    }
    let all = view.below_title(view.stage.bottom()).shrink2(vec2(6.0, 3.0));
    let (sky, road) = all.split_top_bottom_at_y(all.bottom() - if view.is_upright() { 240.0 } else { 146.0 });
    if view.is_upright() {
        let (buttons, speech) = sky.split_top_bottom_at_y(sky.top() + 130.0);
        return [buttons, Rect::NOTHING, speech.with_max_y(speech.bottom() - 14.0), road];
    }
    let (buttons, rest) = sky.split_left_right_at_fraction(0.36);
    let (coach, speech) = rest.with_max_y(rest.bottom() - 8.0).split_left_right_at_x(rest.left() + 76.0);
    [buttons, coach, speech, road]
}

fn show(
    mut gui: Gui,
    (screen, games, guide, art): (Res<State<Screen>>, Res<Games>, Res<Guide>, Res<Art>),
    (mut looking, mut pictures, mut rest): (ResMut<Looking>, ResMut<Pictures>, ResMut<Rest>),
    (keys, time): (KeyNames, Res<Time<Real>>),
    mut commands: Commands,
) {
    let Screen::Path(kind) = **screen else { return };
    let (game, headway) = (games.get(kind), guide.of(kind));
    gui.title(kind.title(), game.path_tagline);
    if gui.title_buttons(|ui| Button::new(msg!("common-home")).width(72.0).show(ui)) {
        commands.queue(go_home);
    }
    show_score(&mut gui, &art, headway);
    let walk = keys.fixed(&[KeyCode::ArrowLeft, KeyCode::ArrowRight], msg!("path-hint-walk"));
    let more = keys.fixed(&[KeyCode::ArrowUp, KeyCode::ArrowDown], msg!("hint-buttons"));
    gui.footer(&[walk, keys.confirm(msg!("path-hint-start")), more, keys.back(msg!("hint-home"))]);

    let (scale, last) = (text_scale(&gui.context()), headway.stars.len() - 1);
    let [buttons, coach, speech, ground] = rooms(&gui.view, scale);
    let advised = match headway.advice.next {
        Next::Stop(place) => place,
        Next::Mistakes(_) => headway.stars.iter().position(|stars| *stars == 0).unwrap_or(last),
    };
    let selected = looking.selected.unwrap_or(advised);
    let middle = looking.middle.get_or_insert(selected as f32);
    let road = Road::new(&gui.view, ground, speech.center().x, *middle);
    let answer = road.show(&mut gui, (&game, &art, &mut pictures), &headway.stars, selected);
    let gap = selected as f32 - *middle;
    *middle = match answer.dragged_to {
        Some(place) => place,
        None if gui.air.is_calm || gap.abs() < 0.003 => selected as f32,
        None => *middle + gap * (10.0 * time.delta_secs()).min(0.6),
    };
    rest.stay_awake(gap != 0.0);

    let next = looking.selected.map_or(headway.advice.next, Next::Stop);
    let first_button =
        page(&mut gui.region("ways", buttons), "ways", |ui| show_ways(ui, &game, headway, &mut commands));
    if coach.is_positive() {
        COACH.draw(&gui.painter(), coach, Posing { faces_right: true, ..Posing::settled(Pose::Idle, gui.air.sway()) });
    }
    let start = speak(&mut gui, speech, road.over(selected), |ui| describe(ui, kind, headway, next));
    if start.clicked() || answer.pressed == Some(selected) {
        let next = if start.clicked() { next } else { Next::Stop(selected) };
        commands.queue(move |world: &mut World| guide::start(world, kind, next));
    }
    let walked = selected.saturating_add_signed(follow_arrows(&start, first_button)).min(last);
    if let Some(place) = answer.pressed.or(answer.pointed).or(Some(walked).filter(|walked| *walked != selected)) {
        looking.selected = Some(place);
    }
}

/// While Start has the focus, left and right walk along the road. Gives the way.
fn follow_arrows(start: &egui::Response, first_button: egui::Id) -> isize {
    let arrows = [egui::Key::ArrowLeft, egui::Key::ArrowRight, egui::Key::ArrowUp, egui::Key::ArrowDown];
    let [left, right, up, down] =
        arrows.map(|key| start.has_focus() && start.ctx.input(|input| input.key_pressed(key)));
    if left || right || up || down {
        start.ctx.memory_mut(|memory| {
            memory.request_focus(if up || down { first_button } else { start.id });
            memory.move_focus(FocusDirection::None);
        });
    }
    isize::from(right) - isize::from(left)
}

fn show_score(gui: &mut Gui, art: &Art, headway: &Headway) {
    let scale = text_scale(&gui.context());
    let (pill, painter) = (gui.with_title(vec2(320.0 * scale, 34.0)), gui.painter());
    painter.rect_filled(pill, 17, theme::VEIL);
    art.paint(&painter, Tile::Star, pill.left_center() + vec2(22.0, 0.0), 26.0, theme::YELLOW);
    let (stars, rating) =
        pill.shrink2(vec2(14.0, 2.0)).with_min_x(pill.left() + 42.0).split_left_right_at_fraction(0.42);
    let won: usize = headway.stars.iter().copied().map(usize::from).sum();
    let words = msg!("path-stars-of", stars = won, all = usize::from(MOST_STARS) * headway.stars.len());
    write_in(&painter, stars, Align2::LEFT_CENTER, words, bold(Large), theme::TEXT);
    write_in(
        &painter,
        rating,
        Align2::RIGHT_CENTER,
        msg!("path-rating", rating = headway.rating.describe()),
        bold(Large),
        theme::ACCENT,
    );
}

/// The ways off the road. Gives the first button.
fn show_ways(ui: &mut Ui, game: &Registered, headway: &Headway, commands: &mut Commands) -> egui::Id {
    type Way = (Message, Box<dyn FnOnce(&mut World) + Send>);
    let (kind, enter) = (game.kind, game.enter);
    let practice = game.practice.map(|practice| -> Way { (msg!("practice-title"), Box::new(practice.resume)) });
    let opponent = headway.opponent.map(|opponent| -> Way {
        // In the kind of match that its stop has.
        let stop =
            path(kind).iter().find(|stop| stop.rung(kind).is_some_and(|rung| Some(rung.rival) == opponent.rival()));
        let mut request = stop.and_then(|stop| stop.request(0)).unwrap_or(Request::new(Mode::Versus));
        request.fields.set("ai", opponent);
        let words = msg!("path-even-match", rival = opponent.title());
        (words, Box::new(move |world| base::open(world, Opening::Game(kind, request))))
    });
    let daily: Way =
        (msg!("path-daily-puzzle"), Box::new(move |world| open_puzzle(world, Source::Named(puzzles::daily(kind)))));
    let more: Way = (
        msg!("common-puzzles"),
        Box::new(move |world| {
            world.insert_resource(puzzles::Chosen::of(kind));
            go_to(world, Screen::Puzzles);
        }),
    );
    let has_friends = with_game!(kind, G => G::MODES.contains(&Mode::Local));
    let friend =
        has_friends.then(|| -> Way { (msg!("path-play-a-friend"), Box::new(move |world| enter(world, Mode::Local))) });
    let ways: Vec<Way> = [practice, opponent, Some(daily), Some(more), friend].into_iter().flatten().collect();
    let texts: Vec<Message> = ways.iter().map(|(text, _)| text.clone()).collect();
    let (width, height) = if is_narrow(ui) { (even_width(ui, 2, &texts), 34.0) } else { (share(ui, 1), 42.0) };
    row(ui, height, |ui| {
        let show = |(text, go): Way| {
            let response = Button::new(text).width(width).height(height).lit_by_focus().respond(ui);
            response.clicked().then(|| commands.queue(go));
            response.id
        };
        ways.into_iter().map(show).collect::<Vec<_>>()[0]
    })
}

/// A paper bubble at the foot of `room`, with a tail down to `target`.
fn speak<R>(gui: &mut Gui, room: Rect, target: egui::Pos2, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (painter, margin) = (gui.painter(), if gui.view.is_phone() { vec2(16.0, 10.0) } else { vec2(22.0, 16.0) });
    let ground = painter.add(Shape::Noop);
    let (words, result) = gui.dock("stop", room.shrink2(margin), add);
    let paper = words.expand2(margin);
    let root = paper.shrink2(vec2(44.0, 1.0)).clamp(pos2(target.x, paper.bottom()));
    let tip = pos2(target.x.clamp(root.x - 30.0, root.x + 30.0), target.y.max(root.y + 8.0));
    let shapes = vec![
        Shape::rect_filled(paper.translate(vec2(0.0, 4.0)), 22, fade(theme::INK, 0.35)),
        Shape::rect_filled(paper, 22, theme::PAPER),
        Shape::convex_polygon(vec![root - vec2(16.0, 0.0), root + vec2(16.0, 0.0), tip], theme::PAPER, Stroke::NONE),
    ];
    painter.set(ground, shapes);
    result
}

/// Gives the button that starts it.
fn describe(ui: &mut Ui, game: GameKind, headway: &Headway, next: Next) -> egui::Response {
    let (advice, quiet) =
        (Some(&headway.advice).filter(|advice| advice.next == next), mix(theme::INK, theme::PURPLE, 0.45));
    let (mut kinds, mut words) = (vec![advice.map(|_| msg!("path-next-for-you"))], vec![None]);
    let (title, stars, is_done) = match next {
        Next::Mistakes(_) => (headway.advice.title(), None, false),
        Next::Stop(place) => {
            let stop = &path(game)[place];
            let [kind, stars] = stop.kind();
            kinds.extend([
                Some(kind),
                stop.rung(game).map(|rung| msg!("path-rating", rating = rung.rating.to_string())),
            ]);
            words.push(Some(stop.summary(game)));
            (stop.title(), Some(stars), headway.stars[place] > 0)
        }
    };
    words.push(advice.map(|advice| advice.reason.clone()).filter(|reason| !reason.is_empty()));
    ui.spacing_mut().item_spacing.y = 3.0;
    heading(ui, Message::list(Separator::Dot, kinds), Small, quiet);
    heading(ui, title, if is_narrow(ui) { Heading } else { Title }, theme::INK);
    paragraph(ui, Message::list(Separator::Sentence, words), if is_narrow(ui) { Body } else { Large }, theme::INK);
    stars.map(|stars| paragraph(ui, stars, Small, quiet));
    ui.add_space(3.0);
    let start = Button::new(if is_done { msg!("coach-again") } else { msg!("coach-start") }).named("path-start");
    // Its id stays the same from stop to stop, and so it keeps the focus.
    let builder = egui::UiBuilder::new().id(ui.id().with("start"));
    ui.scope_builder(builder, |ui| {
        start.width(170.0).height(if is_narrow(ui) { 36.0 } else { 42.0 }).accent(true).default_focus(true).respond(ui)
    })
    .inner
}
