//! The screen of a game: where its bottles stand, and what is drawn in and around them.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, Rect, lerp, vec2};

use super::cards::Cards;
use super::view::{self, Advice, Glide, Scene};
use super::{Adviser, Effects, Session};
use crate::app::art::{Canvas, Hue, Tile};
use crate::app::base::theme::{self, Large, Small, bold};
use crate::app::base::{Frame, Layer, Viewport};
use crate::app::games::falling::Well;
use crate::app::games::falling::hud::{self, Clock, Controls, Layout};
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::storage::Bests;
use crate::app::widgets::{Gui, write_at};
use crate::capsules::play::{Board, Game, Phase, Stage};
use crate::capsules::{Combo, Piece, Places, Speed};
use crate::falling::FallingGame;
use crate::game::Game as _;
use crate::games::Listed;
use crate::locale::{Message, Separator, msg};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_boards.run_if(resource_exists::<Session>).in_set(Frame::Draw)).add_systems(
        EguiPrimaryContextPass,
        (write_boards, show_controls).chain().run_if(resource_exists::<Session>).in_set(Layer::Screen),
    );
}

fn layout(session: &Session, view: &Viewport, overlay: &Overlay, settings: &Settings) -> Layout {
    let lefts: &[f32] = match (session.titles.len(), view.is_tall()) {
        (1, _) => &[286.0],
        (_, false) => &[28.0, 536.0],
        (_, true) => &[28.0, 435.0],
    };
    let wells: Vec<Well> = lefts.iter().map(|left| view::well_at(view.at(left + overlay.shift(), 114.0))).collect();
    let (own, has_inset) = (wells[0].rect, Layout::wants_inset(session, view, overlay));
    let beside = wells.get(1).filter(|_| !has_inset).map_or(own.translate(vec2(90.0, 0.0)), |well| well.rect);
    let scene = own.union(beside).expand2(vec2(22.0, 6.0)).with_min_y(own.top() - 60.0);
    let layout = Layout::new(wells, scene, session, (view, overlay, settings));
    let corner = Rect::from_min_size(own.right_bottom() + vec2(13.0, -184.0), vec2(96.0, 187.0));
    if has_inset { layout.with_inset(corner) } else { layout }
}

fn advice(seat: usize, board: &Board, adviser: &Adviser, overlay: &Overlay) -> Option<Advice> {
    let steering = board.steering().filter(|_| overlay.is_open && adviser.seat == seat)?;
    Advice::about(board.bottle(), steering.piece(), adviser, overlay)
}

/// What the capsule in play would clear if it were dropped now.
fn threatened(board: &Board) -> Option<Places> {
    let (steering, mut bottle) = (board.steering()?, *board.bottle());
    bottle.lock(&steering.piece().dropped(&bottle).lock(steering.capsule()));
    Combo::default().next_clear(&bottle, Speed::Low).map(|clear| clear.places)
}

fn draw_boards(
    session: Res<Session>,
    (adviser, overlay, view): (Res<Adviser>, Res<Overlay>, Res<Viewport>),
    clock: Clock,
    mut glides: Local<[Glide; 2]>,
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let (game, canvas) = (session.game(), &mut *canvas);
    let (layout, mark) = (layout(&session, &view, &overlay, &clock.settings), canvas.mark());
    let wells = &layout.wells;
    let cards = Cards::around(&layout, game);
    clock.begin_frame(&session.pace, &mut effects);
    for (seat, board) in game.boards().iter().enumerate() {
        let well = effects.shaken(wells[seat], seat, view::jolt);
        // A round that ends stops the other board in the middle of its stage.
        let now = if game.phase() == Phase::Playing { effects.now() } else { effects.now().floor() };
        let scene = Scene::new(board.bottle(), board.stage(), now, effects.is_calm);
        let scene = Scene { threatened: threatened(board).unwrap_or_default(), has_lost: board.has_lost(), ..scene };
        if layout.inset(seat).is_none() {
            cards.draw(canvas, seat, board, &effects);
        }
        let seat_mark = canvas.mark();
        view::draw_glass(canvas, &well, overlay.is_open && adviser.seat == seat && wells.len() > 1, board.bottle());
        view::draw_cells(canvas, &well, &scene);
        for (index, colour) in board.incoming().iter().enumerate() {
            canvas.stamp(
                Tile::Half(Hue::from(*colour), None),
                wells[seat].tray() + vec2(21.0 * index as f32 - 14.0, -3.0),
                20.0,
            );
        }
        if let Some(advice) = advice(seat, board, &adviser, &overlay) {
            advice.draw(canvas, &well);
        }
        if let Some(steering) = board.steering() {
            glides[seat].follow(steering, board.placed(), clock.glide_seconds());
            view::draw_in_play(canvas, &well, board.bottle(), steering, &glides[seat]);
        } else {
            draw_entering(canvas, &well, board, &scene, cards.preview(seat));
        }
        canvas.transform_since(seat_mark, layout.inset(seat).unwrap_or_default());
    }
    effects.draw(canvas, &layout.shown());
    canvas.transform_since(mark, layout.fit);
}

/// A lone player's capsule is thrown from its card into the neck. In a match it is there at once.
fn draw_entering(canvas: &mut Canvas, well: &Well, board: &Board, scene: &Scene, (card, card_size): (Pos2, f32)) {
    let Some(capsule) = board.in_hand() else {
        return;
    };
    let (neck, spawn) = (view::neck(well), well.middle_of(Piece::SPAWN.places().into_iter()));
    let (middle, size, angle) = match *board.stage() {
        Stage::Entering { elapsed, throw } if elapsed > 0 || board.placed() > 0 => {
            let left = (board.stage().duration() - elapsed) as f32 - scene.now.fract();
            let flies = throw > 0 && board.placed() > 0 && !scene.is_calm;
            let flight = if flies { ((left - 8.0) / (throw + 1) as f32).max(0.0) } else { 0.0 };
            let over_the_lip = vec2(0.0, -58.0 * (PI * flight.sqrt()).sin());
            let middle = neck.lerp(card, flight * flight).lerp(spawn, (1.0 - left / 8.0).max(0.0)) + over_the_lip;
            (middle, lerp(well.cell..=card_size, flight), -TAU * flight)
        }
        _ => (neck, well.cell, 0.0),
    };
    view::draw_capsule(canvas, capsule, middle, size, angle, 1.0);
}

fn write_boards(
    mut gui: Gui,
    session: Res<Session>,
    (adviser, overlay, effects, bests): (Res<Adviser>, Res<Overlay>, Res<Effects>, Res<Bests>),
    settings: Res<Settings>,
) {
    let (painter, game) = (gui.painter(), session.game());
    gui.title(Game::KIND.title(), subtitle(&session));
    let (layout, mark) = (layout(&session, &gui.view, &overlay, &settings), gui.mark());
    let wells = &layout.wells;
    Cards::around(&layout, game).write(&painter, &session, &bests.games.capsules);
    for (seat, (board, well)) in game.boards().iter().zip(wells).enumerate() {
        if let Some(inset) = layout.inset(seat) {
            let caption =
                msg!("capsules-player-viruses-left", player = session.titles[seat], viruses = board.bottle().viruses());
            let at = inset * view::neck(well) - vec2(0.0, 22.0);
            write_at(&painter, at, Align2::CENTER_CENTER, vec2(98.0, 18.0), &caption, bold(Small), theme::TEXT);
        } else if wells.len() > 1 {
            let corner = view::glass(well).left_top();
            write_at(
                &painter,
                corner + vec2(8.0, -33.0),
                Align2::LEFT_CENTER,
                vec2(82.0, 22.0),
                &session.titles[seat],
                bold(Large),
                theme::TEXT,
            );
            if game.options().start.is_none() {
                write_at(
                    &painter,
                    corner + vec2(8.0, -12.0),
                    Align2::LEFT_CENTER,
                    vec2(82.0, 16.0),
                    msg!("common-level", level = board.level()),
                    bold(Small),
                    theme::DIM,
                );
            }
        }
        if overlay.is_open && adviser.seat == seat {
            view::write_rulers(&painter, well, seat == 0);
        }
        if let Some(advice) = advice(seat, board, &adviser, &overlay) {
            advice.write(&painter, well);
        }
        let outcome = match (board.has_lost(), board.is_cleared()) {
            (true, _) => Some((msg!("capsules-blocked"), theme::DANGER)),
            (_, true) => Some((msg!("capsules-verdict-cleared"), theme::ACCENT)),
            _ => None,
        };
        if gui.dialogs.top().is_none() {
            // Between the spawn and the highest viruses, which a player studies during the countdown.
            let verdict_mark = gui.mark();
            hud::write_verdict(&painter, well.band(76.0), &session, seat, game.round_ticks(), outcome);
            gui.transform_since(verdict_mark, layout.inset(seat).unwrap_or_default());
        }
    }
    // In a frozen game they would stay over the cells for good.
    if session.pace.is_running() {
        effects.write(&painter, &layout.shown());
    }
    gui.transform_since(mark, layout.fit);
}

fn subtitle(session: &Session) -> Message {
    let (game, rules) = (session.game(), session.game().options());
    let alone = match (rules.marathon, &rules.start) {
        (true, _) => msg!("capsules-marathon"),
        (_, None) => msg!("capsules-against-the-clock"),
        _ => msg!("capsules-from-a-position"),
    };
    let mut parts = vec![hud::subtitle(session, alone, game.round())];
    if let ([board], None) = (game.boards(), &rules.start) {
        parts.extend([
            msg!("common-level", level = board.level()),
            msg!("capsules-seed-hex", seed = game.round_seed(), hex = format!("{:#06x}", game.round_seed())),
        ]);
    }
    parts.insert(parts.len().min(2), rules.speed.title());
    Message::list(Separator::Dot, parts)
}

fn show_controls(mut controls: Controls<Game>, overlay: ResMut<Overlay>, settings: Res<Settings>) {
    let layout = layout(&controls.session, &controls.gui.view, &overlay, &settings);
    let column = Cards::around(&layout, controls.session.game()).room_for_buttons();
    controls.show(column, &layout, overlay);
}
