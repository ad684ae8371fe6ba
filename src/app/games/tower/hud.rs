//! The screen of a game: the tower, the players, and what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Painter, Stroke, vec2};

use super::hands::Hands;
use super::live::Session;
use super::marks;
use super::panel::Adviser;
use super::stage::{Scenes, wood};
use crate::app::base::theme::{self, Body, Large, Small, Title, bold, fade, mix, regular};
use crate::app::base::{Choice, Dialogs, Frame, Layer, Viewport};
use crate::app::input::KeyNames;
use crate::app::overlay::Overlay;
use crate::app::play;
use crate::app::settings::{Action, Settings};
use crate::app::storage::Bests;
use crate::app::widgets::{Gui, write_at, write_in};
use crate::game::Game as _;
use crate::games::Listed;
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::tower::play::{Aim, Game, Phase, Style};

const COLUMN_WIDTH: f32 = 216.0;
const BUTTONS_TOP: f32 = 420.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tower.run_if(resource_exists::<Session>).in_set(Frame::Draw)).add_systems(
        EguiPrimaryContextPass,
        (mark_blocks, write_players, show_controls, write_hints)
            .chain()
            .run_if(resource_exists::<Session>)
            .in_set(Layer::Screen),
    );
}

fn draw_tower(
    mut session: ResMut<Session>,
    (hands, adviser, overlay, dialogs): (Res<Hands>, Res<Adviser>, Res<Overlay>, Res<Dialogs>),
    (view, settings, time, ticks): (Res<Viewport>, Res<Settings>, Res<Time>, Res<Time<Fixed>>),
    mut stage: ResMut<Scenes>,
) {
    let layers = session.game().tower().layers().len() as f32;
    session.live.orbit.follow(layers, if settings.reduced_motion { 9.0 } else { time.delta_secs() });
    let scene = stage.open(if view.is_tall() {
        let (room, _) = play::split_room(&view, &overlay, session.people() == 0);
        session
            .live
            .orbit
            .lens(room.with_min_y(room.top() + if session.titles.len() > 1 { 72.0 } else { 36.0 }), room.center().x)
    } else {
        session.live.orbit.lens(view.window, view.at(540.0 + overlay.shift() * 100.0 / 210.0, 0.0).x)
    });
    let fraction = if dialogs.top().is_none() && session.pace.is_running() {
        session.pace.fraction(ticks.overstep_fraction())
    } else {
        1.0
    };
    let pointed = hands.pointed.filter(|_| session.is_persons_turn() && session.live.table.phase() == Phase::Choosing);
    for (block, (before, now)) in session.live.last_poses.iter().zip(session.live.table.poses()).enumerate() {
        let tint = adviser.margin_without(block, &session).filter(|_| overlay.is_open && adviser.shows_tints);
        let colour = tint.map_or(wood(block), marks::margin_colour);
        let is_lit = pointed == Some(session.game().blocks()[block])
            || (session.live.table.held() == Some(block) && session.is_persons_turn());
        scene.block(before.lerp(now, fraction), if is_lit { mix(colour, Color32::WHITE, 0.5) } else { colour });
    }
}

fn mark_blocks(
    mut gui: Gui,
    session: Res<Session>,
    (hands, adviser, overlay): (Res<Hands>, Res<Adviser>, Res<Overlay>),
    stage: Res<Scenes>,
) {
    let (Some(scene), table) = (stage.0.first().filter(|_| session.is_persons_turn()), &session.live.table) else {
        return;
    };
    let (painter, left) =
        (gui.painter(), gui.view.at(if gui.view.is_tall() { 0.0 } else { COLUMN_WIDTH + 50.0 }, 0.0).x);
    match table.phase() {
        Phase::Choosing => {
            if let Some((block, place)) =
                session.game().blocks().iter().enumerate().find(|(_, place)| Some(**place) == hands.pointed)
            {
                let is_legal = session.game().check_pull(*place).is_ok();
                let remark = match adviser.margin_without(block, &session).filter(|_| overlay.is_open) {
                    _ if !is_legal => Some(msg!("tower-too-near-top")),
                    Some(margin) if margin <= 0.0 => Some(msg!("tower-would-bring-down")),
                    margin => margin.map(|margin| msg!("tower-leaves-cm", margin)),
                };
                let stroke = Stroke::new(1.5, fade(if is_legal { theme::TEXT } else { theme::DANGER }, 0.75));
                marks::outline(&painter, scene, &table.poses()[block], stroke);
                marks::note(
                    &painter,
                    scene,
                    &table.poses()[block],
                    left,
                    &[place.to_message()].into_iter().chain(remark).collect::<Vec<_>>(),
                );
            }
        }
        Phase::Pulling => {
            if let Some((block, (load, strain))) = table.held().zip(table.feel()) {
                let pose = table.poses()[block];
                let way = [-9.5, 9.5].map(|along| scene.project(pose.transform_point(Vec3::X * along)));
                painter.extend(egui::Shape::dashed_line(
                    &way,
                    Stroke::new(2.0, mix(theme::ACCENT, theme::DANGER, 4.0 * strain)),
                    6.0,
                    6.0,
                ));
                let feel = if load < 0.5 { msg!("tower-loose") } else { msg!("tower-tight-bears-blocks", load) };
                marks::note(
                    &painter,
                    scene,
                    &pose,
                    left,
                    &[feel].into_iter().chain((strain > 0.0).then(|| msg!("tower-keep-line"))).collect::<Vec<_>>(),
                );
            }
        }
        Phase::Lifting | Phase::Placing => {
            for place in session.game().tower().free_places() {
                let is_aimed = place.slot == table.aim().slot;
                let seat = table.seat(if is_aimed { table.aim() } else { Aim { slot: place.slot, ..default() } });
                let stroke =
                    if is_aimed { Stroke::new(2.0, theme::ACCENT) } else { Stroke::new(1.0, fade(theme::TEXT, 0.35)) };
                seat.iter().for_each(|seat| marks::outline(&painter, scene, seat, stroke));
            }
        }
        _ => {}
    }
}

/// What is going on, or what the person should do.
fn prompt(session: &Session) -> Message {
    let (tower, title) = (session.game().tower(), &session.titles[session.game().mover()]);
    let is_hands_on = session.options().style == Style::HandsOn;
    match session.live.table.phase() {
        Phase::Falling => msg!("tower-there-it-goes"),
        Phase::Over if 4 * session.live.table.fallen() < tower.places().count() => {
            msg!("tower-most-stands-but")
        }
        Phase::Over => msg!("tower-down"),
        _ if session.pace.is_frozen() && session.people() > 0 => {
            msg!("tower-frozen-arrows-move")
        }
        _ if session.is_replay() => Message::default(),
        _ if !session.is_persons_turn() => msg!("tower-title-to-move", title),
        Phase::Choosing if !tower.pulls().any(|pull| tower.is_safe(pull)) => {
            msg!("tower-no-safe-block")
        }
        Phase::Choosing if is_hands_on => msg!("tower-take-hold-block"),
        Phase::Choosing => msg!("tower-choose-block-pull"),
        Phase::Pulling if is_hands_on && session.live.table.is_committed() => {
            msg!("tower-too-far-out")
        }
        Phase::Pulling if is_hands_on => msg!("tower-slide-all-way"),
        Phase::Lifting | Phase::Placing => msg!("tower-choose-place-top"),
        _ => Message::default(),
    }
}

fn write_players(mut gui: Gui, session: Res<Session>, bests: Res<Bests>) {
    let (painter, game) = (gui.painter(), session.game());
    let style = if game.options().style == Style::HandsOn { msg!("tower-hands-on") } else { msg!("tower-strategy") };
    let mode = if session.is_replay() {
        Some(msg!("falling-replay"))
    } else {
        (session.people() == 0).then(|| msg!("tower-watching"))
    };
    let number = msg!("tower-move-number", number = game.moves() + usize::from(!session.is_over() || game.is_over()));
    let (layers, is_tall) = (game.tower().layers().len(), gui.view.is_tall());
    let height = is_tall.then(|| msg!("tower-layers-inline", layers));
    gui.title(Game::KIND.title(), Message::list(Separator::Dot, [mode, Some(style), Some(number), height]));
    if is_tall {
        let room = gui.view.below_title(gui.view.stage.bottom()).shrink(4.0);
        return write_across(&painter, room.with_max_y(room.top() + 32.0), &session);
    }
    let mut pen = gui.view.at(28.0, 74.0);
    for (seat, title) in session.titles.iter().enumerate().filter(|_| session.titles.len() > 1) {
        write_seat(
            &painter,
            egui::Rect::from_min_size(pen, vec2(COLUMN_WIDTH, 36.0)),
            title,
            seat == game.mover(),
            game.is_over(),
        );
        pen.y += 42.0;
    }
    let best = bests.games.tower.height(game.options()).filter(|_| session.titles.len() == 1);
    let figures = [
        (2.0, msg!("tower-layers"), Some(layers.to_message())),
        (110.0, msg!("common-your-best"), best.map(|best| best.to_message())),
    ];
    for (x, name, value) in figures.into_iter().filter(|(.., value)| value.is_some()) {
        write_at(
            &painter,
            pen + vec2(x, 14.0),
            Align2::LEFT_CENTER,
            vec2(102.0, 24.0),
            name,
            regular(Body),
            theme::DIM,
        );
        write_at(
            &painter,
            pen + vec2(x, 45.0),
            Align2::LEFT_CENTER,
            vec2(102.0, 34.0),
            value,
            bold(Title),
            theme::TEXT,
        );
    }
    let slot = vec2(COLUMN_WIDTH, gui.view.at(0.0, BUTTONS_TOP).y - pen.y - 82.0);
    write_at(&painter, pen + vec2(2.0, 76.0), Align2::LEFT_TOP, slot, prompt(&session), regular(Large), theme::TEXT);
}

/// On a tall stage, the seats share one line, and the prompt is under it.
fn write_across(painter: &Painter, line: egui::Rect, session: &Session) {
    let (seats, game) = (session.titles.len(), session.game());
    let width = (line.width() + 6.0) / seats as f32;
    for (seat, title) in session.titles.iter().enumerate().filter(|_| seats > 1) {
        let rect = line.with_max_x(line.left() + width - 6.0).translate(vec2(width * seat as f32, 0.0));
        write_seat(painter, rect, title, seat == game.mover(), game.is_over());
    }
    let at = line.min + vec2(4.0, if seats > 1 { 38.0 } else { 0.0 });
    write_at(
        painter,
        at,
        Align2::LEFT_TOP,
        vec2(line.width() - 8.0, 40.0),
        prompt(session),
        regular(Large),
        theme::TEXT,
    );
}

fn write_seat(painter: &Painter, rect: egui::Rect, title: &Message, is_mover: bool, is_over: bool) {
    let colour = if is_over { theme::DANGER } else { theme::ACCENT };
    painter.rect(
        rect,
        11,
        theme::PANEL,
        Stroke::new(1.5, if is_mover { colour } else { theme::LINE }),
        egui::StrokeKind::Inside,
    );
    let (inner, has_state) = (rect.shrink2(vec2(12.0, 3.0)), is_mover && rect.width() > 170.0);
    let (name, state) = inner.split_left_right_at_fraction(if has_state { 0.55 } else { 1.0 });
    write_in(painter, name, Align2::LEFT_CENTER, title, bold(Large), if is_mover { theme::TEXT } else { theme::DIM });
    if has_state {
        write_in(
            painter,
            state,
            Align2::RIGHT_CENTER,
            if is_over { msg!("tower-toppled-it") } else { msg!("tower-to-move") },
            bold(Small),
            colour,
        );
    }
}

fn show_controls(
    mut gui: Gui,
    mut session: ResMut<Session>,
    mut overlay: ResMut<Overlay>,
    mut choices: MessageWriter<Choice>,
) {
    let column = gui.view.rect(28.0, BUTTONS_TOP, COLUMN_WIDTH, 672.0 - BUTTONS_TOP);
    play::show_controls(&mut gui, column, (&mut session, 1), &mut overlay, &mut choices);
}

fn write_hints(mut gui: Gui, session: Res<Session>, keys: KeyNames) {
    let mut hints = vec![
        keys.typed(msg!("common-drag"), msg!("hint-orbit")),
        keys.typed(msg!("tower-wheel"), msg!("hint-zoom")),
        keys.camera(),
    ];
    hints.extend(match session.live.table.phase() {
        Phase::Falling | Phase::Over => Default::default(),
        _ if session.people() == 0 => {
            [keys.of(&[Action::Step], msg!("common-one-move")), keys.of(&[Action::Freeze], msg!("hint-freeze"))]
        }
        _ if session.pace.is_frozen() => {
            [keys.arrows(msg!("hint-choose")), keys.of(&[Action::Freeze], msg!("hint-unfreeze"))]
        }
        Phase::Pulling if session.live.table.is_committed() => [keys.arrows(msg!("hint-slide")), Default::default()],
        Phase::Pulling if session.options().style == Style::HandsOn => {
            [keys.arrows(msg!("hint-slide")), keys.confirm(msg!("tower-let-go"))]
        }
        Phase::Lifting | Phase::Placing => [keys.arrows(msg!("hint-choose")), keys.confirm(msg!("tower-set-down"))],
        _ => [keys.arrows(msg!("hint-choose")), keys.confirm(msg!("hint-take"))],
    });
    hints.extend([keys.of(&[Action::Insight], msg!("common-ai-insight")), keys.back(msg!("hint-menu"))]);
    gui.footer(&hints);
}
