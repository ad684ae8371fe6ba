//! The screen of a game: the tower, the players, and what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Painter, Stroke, vec2};

use super::hands::Hands;
use super::marks;
use super::panel::Adviser;
use super::session::Session;
use super::stage::{Stage, wood};
use crate::app::bests::Bests;
use crate::app::game_buttons::{self, Scrubber};
use crate::app::input::{Action, KeyNames};
use crate::app::menu::{Choice, Dialogs};
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::theme::{self, bold, fade, mix, regular};
use crate::app::viewport::Viewport;
use crate::app::widgets::{Gui, figure, write};
use crate::app::{Frame, Layer};
use crate::tower::play::{Aim, Phase, Style};

const COLUMN_WIDTH: f32 = 216.0;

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
    mut stage: ResMut<Stage>,
) {
    let layers = session.game().tower().layers().len() as f32;
    session.orbit.follow(layers, if settings.reduced_motion { 9.0 } else { time.delta_secs() });
    let scene = stage.open(if view.is_tall() {
        let (room, _) = game_buttons::split_room(&view, &overlay, session.people() == 0);
        session
            .orbit
            .lens(room.with_min_y(room.top() + if session.titles.len() > 1 { 72.0 } else { 36.0 }), room.center().x)
    } else {
        session.orbit.lens(view.window, view.at(540.0 + overlay.shift() * 100.0 / 210.0, 0.0).x)
    });
    let fraction = if dialogs.top().is_none() && session.pace.is_running() {
        session.pace.fraction(ticks.overstep_fraction())
    } else {
        1.0
    };
    let pointed = hands.pointed.filter(|_| session.is_persons_turn() && session.table.phase() == Phase::Choosing);
    for (block, (before, now)) in session.last_poses.iter().zip(session.table.poses()).enumerate() {
        let tint = adviser.margin_without(block, &session).filter(|_| overlay.is_open && adviser.shows_tints);
        let colour = tint.map_or(wood(block), marks::margin_colour);
        let is_lit = pointed == Some(session.game().blocks()[block])
            || (session.table.held() == Some(block) && session.is_persons_turn());
        scene.block(before.lerp(now, fraction), if is_lit { mix(colour, Color32::WHITE, 0.5) } else { colour });
    }
}

fn mark_blocks(
    mut gui: Gui,
    session: Res<Session>,
    (hands, adviser, overlay): (Res<Hands>, Res<Adviser>, Res<Overlay>),
    stage: Res<Stage>,
) {
    let (Some(scene), table) = (stage.0.first().filter(|_| session.is_persons_turn()), &session.table) else {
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
                    _ if !is_legal => Some("too near the top".to_owned()),
                    Some(margin) if margin <= 0.0 => Some("would bring it down".to_owned()),
                    margin => margin.map(|margin| format!("leaves {margin:.2} cm")),
                };
                let stroke = Stroke::new(1.5, fade(if is_legal { theme::TEXT } else { theme::DANGER }, 0.75));
                marks::outline(&painter, scene, &table.poses()[block], stroke);
                marks::note(
                    &painter,
                    scene,
                    &table.poses()[block],
                    left,
                    &[place.to_string()].into_iter().chain(remark).collect::<Vec<_>>(),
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
                let feel = if load < 0.5 { "Loose".to_owned() } else { format!("Tight: bears {load:.0} blocks") };
                marks::note(
                    &painter,
                    scene,
                    &pose,
                    left,
                    &[feel]
                        .into_iter()
                        .chain((strain > 0.0).then(|| "Keep to the line!".to_owned()))
                        .collect::<Vec<_>>(),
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
fn prompt(session: &Session) -> String {
    let (tower, title) = (session.game().tower(), &session.titles[session.game().mover()]);
    let is_hands_on = session.plan.rules.style == Style::HandsOn;
    match session.table.phase() {
        Phase::Falling => "There it goes…".to_owned(),
        Phase::Over if 4 * session.table.fallen() < tower.places().count() => {
            "Most of it stands, but one fallen block ends the game.".to_owned()
        }
        Phase::Over => "The tower is down.".to_owned(),
        _ if session.pace.is_frozen() && session.people() > 0 => {
            "Frozen. The arrows move through the panel.".to_owned()
        }
        _ if session.source.is_some() => String::new(),
        _ if !session.is_persons_turn() => format!("{title} to move."),
        Phase::Choosing if !tower.pulls().any(|pull| tower.is_safe(pull)) => {
            "No safe block is left. Pull one, and enjoy it.".to_owned()
        }
        Phase::Choosing if is_hands_on => "Take hold of a block, and drag it along its length.".to_owned(),
        Phase::Choosing => "Choose a block to pull.".to_owned(),
        Phase::Pulling if is_hands_on && session.table.is_committed() => {
            "It is too far out to leave. Slide it the rest of the way.".to_owned()
        }
        Phase::Pulling if is_hands_on => "Slide it all the way out, or let go and try another.".to_owned(),
        Phase::Lifting | Phase::Placing => "Choose its place on top, and set it down.".to_owned(),
        _ => String::new(),
    }
}

fn write_players(mut gui: Gui, session: Res<Session>, bests: Res<Bests>) {
    let (painter, game) = (gui.painter(), session.game());
    let style = if game.rules().style == Style::HandsOn { "Hands-on" } else { "Strategy" };
    let mode = if session.source.is_some() {
        "Replay · "
    } else if session.people() == 0 {
        "Watching · "
    } else {
        ""
    };
    let detail = format!("{mode}{style} · move {}", game.moves() + usize::from(!session.is_over() || game.is_over()));
    if gui.view.is_tall() {
        gui.title("Tower", &format!("{detail} · {} layers", game.tower().layers().len()));
        return write_across(&painter, gui.view.rect(10.0, 68.0, 410.0, 32.0), &session);
    }
    gui.title("Tower", &detail);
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
    figure(&painter, pen + vec2(2.0, 16.0), Align2::LEFT_CENTER, "Layers", &game.tower().layers().len().to_string());
    if let Some(best) = bests.tower.height(game.rules()).filter(|_| session.titles.len() == 1) {
        figure(&painter, pen + vec2(110.0, 16.0), Align2::LEFT_CENTER, "Your best", &best.to_string());
    }
    let text = painter.layout(prompt(&session), regular(16.0), theme::TEXT, COLUMN_WIDTH);
    painter.galley(pen + vec2(2.0, 78.0), text, theme::TEXT);
}

/// On a tall stage, the seats share one line, and the prompt is under it.
fn write_across(painter: &Painter, line: egui::Rect, session: &Session) {
    let (seats, game) = (session.titles.len(), session.game());
    let width = (line.width() + 6.0) / seats as f32;
    for (seat, title) in session.titles.iter().enumerate().filter(|_| seats > 1) {
        let rect = line.with_max_x(line.left() + width - 6.0).translate(vec2(width * seat as f32, 0.0));
        write_seat(painter, rect, title, seat == game.mover(), game.is_over());
    }
    let text = painter.layout(prompt(session), regular(15.0), theme::TEXT, line.width());
    painter.galley(line.min + vec2(4.0, if seats > 1 { 38.0 } else { 0.0 }), text, theme::TEXT);
}

fn write_seat(painter: &Painter, rect: egui::Rect, title: &str, is_mover: bool, is_over: bool) {
    let colour = if is_over { theme::DANGER } else { theme::ACCENT };
    painter.rect(
        rect,
        11,
        theme::PANEL,
        Stroke::new(1.5, if is_mover { colour } else { theme::LINE }),
        egui::StrokeKind::Inside,
    );
    write(
        painter,
        rect.left_center() + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
        title,
        bold(15.0),
        if is_mover { theme::TEXT } else { theme::DIM },
    );
    if is_mover && rect.width() > 170.0 {
        write(
            painter,
            rect.right_center() - vec2(14.0, 0.0),
            Align2::RIGHT_CENTER,
            if is_over { "toppled it" } else { "to move" },
            bold(13.0),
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
    let column = gui.view.rect(28.0, 476.0, COLUMN_WIDTH, 196.0);
    if let Some(turns) = session.source.as_ref().map(|source| source.turns().len() as u32) {
        let (at, length) = (session.game().moves() as u32, turns.saturating_sub(1));
        let words = format!("Replay at move {} of {turns}", (at + 1).min(turns));
        let scrubber = Scrubber { at, length, step: 1, can_play_on: !session.game().is_over() };
        if let Some(turn) = scrubber.show(&mut gui, &overlay, column, &words, &mut choices) {
            session.seek(turn.min(length) as usize);
        }
    }
    let is_watched = session.people() == 0;
    game_buttons::show(&mut gui, column, &mut session.pace, is_watched, &mut overlay);
}

fn write_hints(mut gui: Gui, session: Res<Session>, keys: KeyNames) {
    let mut hints = vec![keys.typed("Drag", "orbit"), keys.typed("Wheel", "zoom"), keys.camera()];
    hints.extend(match session.table.phase() {
        Phase::Falling | Phase::Over => Default::default(),
        _ if session.people() == 0 => [keys.of(&[Action::Step], "one move"), keys.of(&[Action::Freeze], "freeze")],
        _ if session.pace.is_frozen() => [keys.arrows("choose"), keys.of(&[Action::Freeze], "unfreeze")],
        Phase::Pulling if session.table.is_committed() => [keys.arrows("slide"), Default::default()],
        Phase::Pulling if session.plan.rules.style == Style::HandsOn => [keys.arrows("slide"), keys.confirm("let go")],
        Phase::Lifting | Phase::Placing => [keys.arrows("choose"), keys.confirm("set down")],
        _ => [keys.arrows("choose"), keys.confirm("take")],
    });
    hints.extend([keys.of(&[Action::Insight], "AI insight"), keys.back("menu")]);
    gui.footer(&hints);
}
