//! The screen of a game: its boards, and the figures around them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Painter, pos2, vec2};

use super::view::{self, Glide, Scene};
use super::{Adviser, Effects, Session};
use crate::app::art::{Art, Canvas};
use crate::app::base::theme::{self, Body, Heading, Large, Small, Title, bold, regular};
use crate::app::base::{Frame, Layer, Viewport};
use crate::app::games::falling::hud::{self, Clock, SEAT_COLOURS};
use crate::app::games::falling::{Layout, Well};
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::storage::Bests;
use crate::app::widgets::{Gui, tag, write_at, write_in};
use crate::game::Game as _;
use crate::games::Listed;
use crate::locale::{Message, ToMessage, clock, msg};
use crate::pairs::play::{BASE_POINTS, Board, Game, Stage, points_per_nuisance};

pub const PREVIEWS: egui::Vec2 = vec2(66.0, 168.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_boards.run_if(resource_exists::<Session>).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, write_boards.run_if(resource_exists::<Session>).in_set(Layer::Screen));
}

/// Beside the well, on the side that faces the middle. In a narrow layout the two share one column.
fn preview_box(layout: &Layout, seat: usize) -> egui::Rect {
    let well = layout.wells[seat].rect;
    let left = if seat == 0 { well.right() + 20.0 } else { well.left() - 20.0 - PREVIEWS.x };
    let top = if layout.is_narrow && seat > 0 { well.bottom() - PREVIEWS.y } else { well.top() };
    egui::Rect::from_min_size(pos2(left, top), PREVIEWS)
}

/// Whether marks on the field would sit on its cells.
fn is_still(board: &Board) -> bool {
    board.steering().is_some() || matches!(board.stage(), Stage::Falling { drops, .. } if drops.longest() == 0)
}

fn draw_boards(
    session: Res<Session>,
    (adviser, overlay, view): (Res<Adviser>, Res<Overlay>, Res<Viewport>),
    mut clock: Clock,
    mut glides: Local<[Glide; 2]>,
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let game = session.game();
    let (layout, mark) = (Layout::of(&session, &view, &overlay, &clock.settings), canvas.mark());
    let (wells, shown) = (&layout.wells, layout.shown());
    clock.begin_frame(&session.pace, &mut effects);
    for (seat, board) in game.boards().iter().enumerate() {
        let is_studied = overlay.is_open && adviser.seat == seat;
        let (well, seat_mark) = (effects.shaken(wells[seat], seat, view::jolt), canvas.mark());
        let scene = Scene { has_lost: board.has_lost(), ..effects.scene(seat, board.field().grid(), board.stage()) };
        canvas.wooden_frame(well.rect, 14.0, 9.0);
        view::draw_well(&mut canvas, &well, SEAT_COLOURS[seat], board.field());
        if is_studied && overlay.is_detailed() && is_still(board) {
            view::draw_groups(&mut canvas, &well, board.field(), &adviser);
        }
        view::draw_cells(&mut canvas, &well, &scene);
        if let Some(steering) = board.steering() {
            if is_studied {
                view::draw_advice(&mut canvas, &well, board.field(), &adviser, &overlay);
            }
            glides[seat].follow(steering, board.placed(), clock.glide_seconds());
            view::draw_pair(&mut canvas, &well, board.field(), steering, &glides[seat]);
        }
        match layout.inset(seat) {
            Some(inset) => canvas.transform_since(seat_mark, inset),
            None => view::draw_previews(&mut canvas, preview_box(&layout, seat), board.previews()),
        }
        view::draw_tray(&mut canvas, &shown[seat], board.incoming());
    }
    // Stars that hang over a finished or a frozen game would hide its cells for good.
    if !session.is_over() {
        effects.draw(&mut canvas, &shown);
    }
    canvas.transform_since(mark, layout.fit);
}

fn write_boards(
    mut gui: Gui,
    (session, adviser, overlay, art): (Res<Session>, Res<Adviser>, Res<Overlay>, Res<Art>),
    (effects, bests, settings): (Res<Effects>, Res<Bests>, Res<Settings>),
) {
    let (painter, game) = (gui.painter(), session.game());
    gui.title(Game::KIND.title(), hud::subtitle(&session, msg!("pairs-endless"), game.round()));
    let layout = Layout::of(&session, &gui.view, &overlay, &settings);
    let wells = &layout.shown();
    gui.in_scene(layout.fit, |gui| {
        for (seat, (board, well)) in game.boards().iter().zip(wells).enumerate() {
            let is_inset = layout.inset(seat).is_some();
            // An inset has room only for its tray.
            if !is_inset {
                // On a desktop, large words would reach the title.
                let (rise, height) = if layout.is_phone { (27.0, 32.0) } else { (24.0, 24.0) };
                let (at, slot) = (well.rect.left_top() + vec2(2.0, -rise), vec2(124.0, height));
                write_at(&painter, at, Align2::LEFT_CENTER, slot, &session.titles[seat], bold(Heading), theme::TEXT);
            }
            let score = if is_inset { Message::default() } else { board.score().to_message() };
            hud::write_plate((&painter, &art), well, (&session, seat), (score, bold(Title)));
            view::write_tray(&painter, well, board.incoming());
            if board.has_all_clear() && wells.len() > 1 && !is_inset {
                tag(
                    &painter,
                    well.rect.center_bottom() + vec2(0.0, if layout.is_phone { -1.0 } else { 2.0 }),
                    msg!("pairs-all-clear-30"),
                    theme::WARNING,
                    theme::NIGHT,
                );
            }
            if overlay.is_open && adviser.seat == seat {
                if overlay.is_detailed() {
                    well.write_columns(&painter, 8.0);
                }
                if is_still(board) {
                    view::write_advice(&painter, well, board.field(), &adviser, &overlay);
                }
            }
            let outcome = board.has_lost().then_some((msg!("pairs-topped-out"), theme::RED));
            hud::write_verdict(gui, (well, 5.0), (&session, seat), game.round_ticks(), outcome);
        }
        if session.pace.is_running() && !session.is_over() {
            effects.write(&painter, wells);
        }
        match wells[..] {
            [_, _] => write_clock(&painter, game, &layout),
            // A phone has no room for them beside the details.
            _ if layout.is_phone && overlay.is_docked() => {}
            _ => write_figures(&painter, &session, &wells[0], layout.is_phone, &bests),
        }
    });
}

/// The round's time, and the margin once it has begun to raise attacks.
fn write_clock(painter: &Painter, game: &Game, layout: &Layout) {
    let [first, second] = [0, 1].map(|seat| preview_box(layout, seat));
    let middle = match layout.inset(1) {
        Some(_) => first.center_bottom() + vec2(20.0, 26.0),
        None if layout.is_narrow => first.center_bottom() + vec2(0.0, 90.0),
        None => first.union(second).center_top() + vec2(0.0, 18.0),
    };
    let slot = egui::Rect::from_center_size(middle, vec2(80.0, 34.0));
    painter.rect_filled(slot, 12, theme::VEIL);
    write_in(
        painter,
        slot.shrink2(vec2(3.0, 0.0)),
        Align2::CENTER_CENTER,
        clock(game.round_ticks()),
        bold(Large),
        theme::MIST,
    );
    let times = BASE_POINTS as f32 / points_per_nuisance(game.round_ticks()) as f32;
    if times > 1.0 {
        let (words, slot) = match layout.is_phone {
            true => (msg!("pairs-margin-short", times), slot.translate(vec2(0.0, 36.0))),
            false => (
                msg!("pairs-margin-time-attacks", times),
                slot.translate(vec2(0.0, 52.0)).expand(12.0).shrink2(vec2(11.0, 0.0)),
            ),
        };
        write_in(painter, slot, Align2::CENTER_CENTER, words, bold(Small), theme::WARNING);
    }
}

/// A lone player's figures: left of the well, or on a phone under the previews.
fn write_figures(painter: &Painter, session: &Session, well: &Well, is_phone: bool, bests: &Bests) {
    let (game, tally) = (session.game(), session.game().boards()[0].tally());
    let mut figures = vec![
        (msg!("pairs-longest-chain"), tally.longest_chain.to_message()),
        (msg!("pairs-placed"), tally.pairs.to_message()),
        (msg!("common-time"), clock(game.round_ticks())),
    ];
    let best = bests.games.pairs.endless.get(&game.options().colours).filter(|_| session.people() > 0);
    figures.extend(best.map(|best| (msg!("common-your-best"), best.score.to_message())));
    let (corner, size) = match is_phone {
        true => (well.rect.right_top() + vec2(16.0, PREVIEWS.y + 8.0), vec2(110.0, 96.0)),
        false => (well.rect.left_top() - vec2(190.0, 0.0), vec2(168.0, 72.0)),
    };
    let card = egui::Rect::from_min_size(corner, vec2(size.x, size.y * figures.len() as f32));
    painter.rect_filled(card, 16, theme::VEIL);
    for (place, (name, value)) in (0u8..).zip(figures) {
        let slot = egui::Rect::from_min_size(corner + vec2(0.0, size.y * f32::from(place)), size).shrink(4.0);
        let (upper, lower) = slot.split_top_bottom_at_y(slot.bottom() - 36.0);
        write_in(painter, upper, Align2::CENTER_BOTTOM, name, regular(Body), theme::MIST);
        write_in(painter, lower, Align2::CENTER_CENTER, value, bold(Title), theme::TEXT);
    }
}
