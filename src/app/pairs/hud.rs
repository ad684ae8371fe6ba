//! The screen of a game: where its boards stand, and the figures and buttons around them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, pos2, vec2};

use super::view::{self, Glide, Scene};
use super::{Adviser, Effects, Session};
use crate::app::bests::Bests;
use crate::app::canvas::Canvas;
use crate::app::falling::Well;
use crate::app::falling::hud::{self, Clock, Controls};
use crate::app::overlay::Overlay;
use crate::app::theme::{self, bold, regular};
use crate::app::viewport::Viewport;
use crate::app::widgets::{Gui, figure, write};
use crate::app::{Frame, Layer};
use crate::pairs::play::{BASE_POINTS, Board, Game, Stage, points_per_nuisance};
use crate::text::{clock, thousands};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_boards.run_if(resource_exists::<Session>).in_set(Frame::Draw)).add_systems(
        EguiPrimaryContextPass,
        (write_boards, write_figures, show_controls).chain().run_if(resource_exists::<Session>).in_set(Layer::Screen),
    );
}

fn wells(game: &Game, view: &Viewport, overlay: &Overlay) -> Vec<Well> {
    let lefts: &[f32] = if game.boards().len() > 1 { &[36.0, 556.0] } else { &[296.0] };
    lefts.iter().map(|left| view::well_at(view.at(left + overlay.shift(), 92.0))).collect()
}

/// Beside the well, on the side that faces the middle.
fn preview_box(well: &Well, seat: usize) -> egui::Rect {
    let left = if seat == 0 { well.rect.right() + 12.0 } else { well.rect.left() - 78.0 };
    egui::Rect::from_min_size(pos2(left, well.rect.top()), vec2(66.0, 192.0))
}

/// Whether marks on the field would sit on its cells.
fn is_still(board: &Board) -> bool {
    board.steering().is_some() || matches!(board.stage(), Stage::Falling { drops, .. } if drops.longest() == 0)
}

/// The column right of the first well.
fn side_column(wells: &[Well]) -> egui::Rect {
    let first = wells[0].rect;
    egui::Rect::from_x_y_ranges(first.right() + 18.0..=first.right() + 234.0, first.y_range())
}

fn draw_boards(
    session: Res<Session>,
    (adviser, overlay, view): (Res<Adviser>, Res<Overlay>, Res<Viewport>),
    clock: Clock,
    mut glides: Local<[Glide; 2]>,
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let game = session.game();
    let wells = wells(game, &view, &overlay);
    clock.begin_frame(&session.pace, &mut effects);
    for (seat, board) in game.boards().iter().enumerate() {
        let is_studied = overlay.is_open && adviser.seat == seat;
        let well = effects.shaken(wells[seat], seat, view::jolt);
        let scene = Scene { has_lost: board.has_lost(), ..effects.scene(seat, board.field().grid(), board.stage()) };
        view::draw_well(&mut canvas, &well, is_studied && wells.len() > 1, board.field());
        if is_studied && is_still(board) {
            view::draw_groups(&mut canvas, &well, board.field(), &adviser);
        }
        view::draw_cells(&mut canvas, &well, &scene);
        view::draw_previews(&mut canvas, preview_box(&wells[seat], seat), board.previews());
        view::draw_tray(&mut canvas, &wells[seat], board.incoming());
        if let Some(steering) = board.steering() {
            if is_studied {
                view::draw_advice(&mut canvas, &well, board.field(), &adviser, &overlay);
            }
            glides[seat].follow(steering, board.placed(), clock.glide_seconds());
            view::draw_pair(&mut canvas, &well, board.field(), steering, &glides[seat]);
        }
    }
    effects.draw(&mut canvas, &wells);
}

fn write_boards(
    mut gui: Gui,
    session: Res<Session>,
    adviser: Res<Adviser>,
    overlay: Res<Overlay>,
    effects: Res<Effects>,
) {
    let (painter, game) = (gui.painter(), session.game());
    let wells = wells(game, &gui.view, &overlay);
    for (seat, (board, well)) in game.boards().iter().zip(&wells).enumerate() {
        let rect = well.rect;
        write(
            &painter,
            rect.left_top() + vec2(6.0, -19.0),
            Align2::LEFT_CENTER,
            &session.titles[seat],
            bold(16.0),
            theme::TEXT,
        );
        write(
            &painter,
            rect.right_bottom() + vec2(-6.0, 19.0),
            Align2::RIGHT_CENTER,
            &thousands(board.score()),
            bold(25.0),
            theme::TEXT,
        );
        write(
            &painter,
            preview_box(well, seat).center_top() + vec2(0.0, 17.0),
            Align2::CENTER_CENTER,
            "NEXT",
            bold(11.5),
            theme::DIM,
        );
        view::write_tray(&painter, well, board.incoming());
        if board.has_all_clear() && wells.len() > 1 {
            write(
                &painter,
                rect.left_bottom() + vec2(6.0, 19.0),
                Align2::LEFT_CENTER,
                "All clear +30",
                bold(13.0),
                theme::WARNING,
            );
        }
        if overlay.is_open && adviser.seat == seat {
            well.write_columns(&painter, 5.0);
        }
        if overlay.is_open && adviser.seat == seat && is_still(board) {
            view::write_advice(&painter, well, board.field(), &adviser, &overlay);
        }
        if gui.dialogs.top().is_none() {
            let outcome = board.has_lost().then_some(("Topped out", theme::DANGER));
            hud::write_verdict(&painter, well.band(211.0), &session, seat, game.round_ticks(), outcome);
        }
    }
    // In a frozen game they would stay over the cells for good.
    if session.pace.is_running() {
        effects.write(&painter, &wells);
    }
}

fn write_figures(mut gui: Gui, session: Res<Session>, overlay: Res<Overlay>, bests: Res<Bests>) {
    let (painter, game) = (gui.painter(), session.game());
    let wells = wells(game, &gui.view, &overlay);
    gui.title("Pairs", &hud::subtitle(&session, "Endless", game.round()));
    let centred = |y: f32, text: &str, font, colour| {
        write(&painter, side_column(&wells).center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, font, colour);
    };
    if let [left, right] = game.boards() {
        centred(258.0, &format!("{} – {}", left.tally().wins, right.tally().wins), bold(40.0), theme::TEXT);
        centred(
            294.0,
            &format!("first to {} · {}", game.rules().first_to, clock(game.round_ticks())),
            regular(14.0),
            theme::DIM,
        );
        let price = points_per_nuisance(game.round_ticks());
        if price < BASE_POINTS {
            centred(
                318.0,
                &format!("Margin time: attacks × {:.1}", BASE_POINTS as f32 / price as f32),
                bold(13.0),
                theme::WARNING,
            );
        }
        return;
    }
    let tally = game.boards()[0].tally();
    let mut figures = vec![
        ("Longest chain", tally.longest_chain.to_string()),
        ("Pairs placed", thousands(tally.pairs.into())),
        ("Time", clock(game.round_ticks())),
    ];
    let best = bests.pairs.endless.get(&game.rules().colours).filter(|_| session.people() > 0);
    figures.extend(best.map(|best| ("Your best", thousands(best.score))));
    for (index, (name, value)) in figures.iter().enumerate() {
        figure(
            &painter,
            wells[0].rect.left_top() + vec2(-26.0, 16.0 + 72.0 * index as f32),
            Align2::RIGHT_CENTER,
            name,
            value,
        );
    }
}

fn show_controls(mut controls: Controls<Game>, overlay: ResMut<Overlay>) {
    let wells = wells(controls.session.game(), &controls.gui.view, &overlay);
    controls.show(side_column(&wells), &wells, overlay);
}
