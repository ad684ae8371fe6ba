//! The screen of a game: the tower, the players, and what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Painter, Stroke, vec2};

use super::hands::Hands;
use super::layout::{COLUMN_WIDTH, Layout};
use super::live::Session;
use super::marks;
use super::panel::{Adviser, excuse};
use super::stage::{Scenes, Table, wood};
use crate::app::base::theme::{self, Body, Large, Small, Title, bold, fade, mix, regular};
use crate::app::base::{Choice, Dialogs, Frame, Layer, Viewport};
use crate::app::input::KeyNames;
use crate::app::overlay::Overlay;
use crate::app::play;
use crate::app::play::{Acting, ChanceBar};
use crate::app::settings::{Action, Settings};
use crate::app::storage::Bests;
use crate::app::widgets::{Gui, write_at, write_in};
use crate::game::Game as _;
use crate::games::Listed;
use crate::insight::Candidate;
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::tower::ai::Move;
use crate::tower::play::{Aim, Game, Phase, Style};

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
    let (live, seconds) = (&mut session.live, if settings.reduced_motion { 9.0 } else { time.delta_secs() });
    let is_down = matches!(live.table.phase(), Phase::Falling | Phase::Over);
    live.orbit.follow(layers, seconds);
    live.orbit.follow_rubble(if is_down { live.table.poses() } else { &[] }, seconds);
    let scene = stage.open(session.live.orbit.lens_on(view.window, Layout::of(&view, &session, &overlay).tower));
    scene.table = Table::Wood(1.0);
    let fraction = if dialogs.top().is_none() && session.pace.is_running() {
        session.pace.fraction(ticks.overstep_fraction())
    } else {
        1.0
    };
    let pointed = hands.pointed.filter(|_| session.is_persons_turn() && session.live.table.phase() == Phase::Choosing);
    for (block, (before, now)) in session.live.last_poses.iter().zip(session.live.table.poses()).enumerate() {
        let colour = adviser.tint(block, &session, &overlay).unwrap_or(wood(block));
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
        (gui.painter(), gui.view.at(if gui.view.is_phone() { 0.0 } else { COLUMN_WIDTH + 50.0 }, 0.0).x);
    match table.phase() {
        Phase::Choosing => {
            if let Some((block, place)) =
                session.game().blocks().iter().enumerate().find(|(_, place)| Some(**place) == hands.pointed)
            {
                let is_legal = session.game().check_pull(*place).is_ok();
                let remark = match adviser.margin_without(block, &session).filter(|_| overlay.is_open) {
                    _ if !is_legal => Some(msg!("tower-too-near-top")),
                    Some(margin) if margin <= 0.0 => Some(msg!("tower-would-bring-down")),
                    margin => {
                        let risk = adviser
                            .danger_of(block, &session)
                            .map(|danger| msg!("tower-risk", percent = percent_of(danger)));
                        risk.or(margin.map(|margin| msg!("tower-leaves-cm", margin)))
                    }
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

/// A block that the model calls safe is never certain to stand, or to fall.
fn percent_of(danger: f64) -> f64 {
    (100.0 * danger).round().clamp(1.0, 99.0)
}

/// What is going on, or what the person should do.
pub(super) fn prompt(session: &Session) -> Message {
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
        _ if session.is_replay() || session.is_over() => Message::default(),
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

fn write_players(mut gui: Gui, session: Res<Session>, bests: Res<Bests>, overlay: Res<Overlay>) {
    let (painter, game) = (gui.painter(), session.game());
    let style = if game.options().style == Style::HandsOn { msg!("tower-hands-on") } else { msg!("tower-strategy") };
    let mode = if session.is_replay() {
        Some(msg!("falling-replay"))
    } else {
        (session.people() == 0).then(|| msg!("tower-watching"))
    };
    let number = msg!("tower-move-number", number = game.moves() + usize::from(!session.is_over() || game.is_over()));
    let (layers, is_phone) = (game.tower().layers().len(), gui.view.is_phone());
    let rivals = session
        .person()
        .filter(|_| session.titles.len() == 2 && !is_phone)
        .map(|own| msg!("falling-versus-opponent", opponent = session.full_titles[1 - own]));
    let height = is_phone.then(|| msg!("tower-layers-inline", layers));
    gui.title(Game::KIND.title(), Message::list(Separator::Dot, [mode, rivals, Some(style), Some(number), height]));
    let room = Layout::of(&gui.view, &session, &overlay).players;
    if is_phone {
        return write_across(&painter, room.shrink(3.0), &session);
    }
    let (plate, mut pen) = (painter.add(egui::Shape::Noop), room.min + vec2(8.0, 8.0));
    for seat in (0..session.titles.len()).filter(|_| session.titles.len() > 1) {
        write_seat(&painter, egui::Rect::from_min_size(pen, vec2(COLUMN_WIDTH, 36.0)), &session, seat);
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
    let slot = egui::Rect::from_min_max(pen + vec2(2.0, 72.0), room.max - vec2(8.0, 6.0));
    let words = write_in(&painter, slot, Align2::LEFT_TOP, prompt(&session), regular(Large), theme::TEXT);
    let bottom = words.bottom().max(slot.top() + 44.0).min(slot.bottom()) + 8.0;
    painter.set(plate, egui::Shape::rect_filled(room.with_max_y(bottom), 16, theme::VEIL));
}

/// On a phone, the seats share one line, and the prompt is under it.
fn write_across(painter: &Painter, room: egui::Rect, session: &Session) {
    let seats = session.titles.len();
    let (line, width) = (room.with_max_y(room.top() + 32.0), (room.width() + 6.0) / seats as f32);
    for seat in (0..seats).filter(|_| seats > 1) {
        let rect = line.with_max_x(line.left() + width - 6.0).translate(vec2(width * seat as f32, 0.0));
        write_seat(painter, rect, session, seat);
    }
    let (plate, slot) = (painter.add(egui::Shape::Noop), room.with_min_y(room.bottom() - 38.0).shrink2(vec2(6.0, 0.0)));
    let words = write_in(painter, slot, Align2::LEFT_CENTER, prompt(session), regular(Large), theme::TEXT);
    if words.width() > 0.0 {
        painter.set(plate, egui::Shape::rect_filled(words.expand2(vec2(6.0, 2.0)), 9, theme::VEIL));
    }
}

fn write_seat(painter: &Painter, rect: egui::Rect, session: &Session, seat: usize) {
    let is_over = session.game().is_over();
    let is_mover = seat == session.game().mover() && (is_over || !session.is_over());
    let (title, colour) = (&session.titles[seat], if is_over { theme::DANGER } else { theme::ACCENT });
    painter.rect(
        rect,
        11,
        theme::PANEL,
        Stroke::new(1.5, if is_mover { colour } else { theme::LINE }),
        egui::StrokeKind::Inside,
    );
    let (inner, has_state) =
        (rect.shrink2(vec2((0.06 * rect.width()).min(12.0), 3.0)), is_mover && rect.width() > 170.0);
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
    (acting, adviser, chance): (Res<Acting>, Res<Adviser>, Res<ChanceBar>),
    mut choices: MessageWriter<Choice>,
) {
    let layout = Layout::of(&gui.view, &session, &overlay);
    play::show_controls(&mut gui, layout.buttons, (&mut session, 1), &mut overlay, &mut choices);
    chance.show(&mut gui, None);
    acting.show(&mut gui, layout.rivals, 0..session.titles.len());
    let (insight, excuse) = match session.live.table.phase() {
        Phase::Choosing => (adviser.insight(&session), excuse(&session)),
        _ => (None, Message::default()),
    };
    let say = |best: &Candidate<Move>| {
        let block = session.game().blocks().iter().position(|place| *place == best.action.pull);
        let effect = adviser
            .praise
            .as_ref()
            .filter(|(pull, _)| *pull == best.action.pull)
            .map_or(&best.effect, |(_, praise)| praise);
        match block.and_then(|block| adviser.danger_of(block, &session)) {
            Some(danger) => msg!("tower-coach-advice-risk", effect, percent = percent_of(danger)),
            None => msg!("tower-coach-advice", effect),
        }
    };
    overlay.show_coach(&mut gui, layout.coach, insight, say, excuse);
    if session.rivals.iter().all(Option::is_none) && !gui.view.is_upright() {
        let posing = acting.cheering(session.observed, &gui.air);
        overlay.show_company(&mut gui, layout.coach, posing);
    }
}

fn write_hints(mut gui: Gui, session: Res<Session>, overlay: Res<Overlay>, keys: KeyNames) {
    let mut hints = vec![
        keys.typed(msg!("common-drag"), msg!("hint-orbit")),
        keys.typed(msg!("tower-wheel"), msg!("hint-zoom")),
        keys.camera(),
    ];
    hints.extend(match session.live.table.phase() {
        Phase::Falling | Phase::Over => Default::default(),
        _ if session.remote.is_some() && !session.is_persons_turn() => Default::default(),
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
    hints.extend(overlay.hints(&keys).into_iter().chain([keys.back(msg!("hint-menu"))]));
    gui.footer(&hints);
}
