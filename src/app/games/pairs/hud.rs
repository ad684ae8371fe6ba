//! The screen of a game: where its boards stand, and the figures and buttons around them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Painter, pos2, vec2};

use super::view::{self, Glide, Scene};
use super::{Adviser, Effects, Session};
use crate::app::art::Canvas;
use crate::app::base::theme::{self, Body, Display, Large, Small, Title, bold, regular};
use crate::app::base::{Frame, Layer, Viewport};
use crate::app::games::falling::Well;
use crate::app::games::falling::hud::{self, Clock, Controls, Layout};
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::storage::Bests;
use crate::app::widgets::{Gui, write_at};
use crate::game::Game as _;
use crate::games::Listed;
use crate::locale::{Message, Separator, ToMessage, clock, msg};
use crate::pairs::play::{BASE_POINTS, Board, Game, Stage, points_per_nuisance};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_boards.run_if(resource_exists::<Session>).in_set(Frame::Draw)).add_systems(
        EguiPrimaryContextPass,
        (write_boards, show_controls).chain().run_if(resource_exists::<Session>).in_set(Layer::Screen),
    );
}

fn layout(session: &Session, view: &Viewport, overlay: &Overlay, settings: &Settings) -> Layout {
    let lefts: &[f32] = match (session.titles.len(), view.is_tall()) {
        (1, _) => &[296.0],
        (_, false) => &[36.0, 556.0],
        (_, true) => &[36.0, 394.0],
    };
    let wells: Vec<Well> = lefts.iter().map(|left| view::well_at(view.at(left + overlay.shift(), 92.0))).collect();
    if Layout::wants_inset(session, view, overlay) {
        let own = wells[0].rect;
        let corner = egui::Rect::from_min_size(own.right_bottom() + vec2(12.0, -294.0), vec2(140.0, 294.0));
        let scene = own.union(corner).expand2(vec2(2.0, 38.0));
        return Layout::new(wells, scene, session, (view, overlay, settings)).with_inset(corner);
    }
    let beside = wells.get(1).map_or(wells[0].rect.translate(vec2(108.0, 0.0)), |well| well.rect);
    let scene = wells[0].rect.union(beside).expand2(vec2(2.0, 38.0));
    Layout::new(wells, scene, session, (view, overlay, settings))
}

/// Beside the well, on the side that faces the middle. On a tall stage the two share one column.
fn preview_box(layout: &Layout, seat: usize) -> egui::Rect {
    let well = layout.wells[seat].rect;
    let left = if seat == 0 { well.right() + 12.0 } else { well.left() - 78.0 };
    egui::Rect::from_min_size(
        pos2(left, if layout.is_tall && seat > 0 { well.bottom() - 192.0 } else { well.top() }),
        vec2(66.0, 192.0),
    )
}

/// Whether marks on the field would sit on its cells.
fn is_still(board: &Board) -> bool {
    board.steering().is_some() || matches!(board.stage(), Stage::Falling { drops, .. } if drops.longest() == 0)
}

/// The column right of the first well, under the previews and the rounds.
fn side_column(wells: &[Well]) -> egui::Rect {
    let (first, top) = (wells[0].rect, if wells.len() > 1 { 334.0 } else { 204.0 });
    egui::Rect::from_x_y_ranges(first.right() + 18.0..=first.right() + 234.0, first.top() + top..=first.bottom())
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
    let (layout, mark) = (layout(&session, &view, &overlay, &clock.settings), canvas.mark());
    let (wells, shown) = (&layout.wells, layout.shown());
    clock.begin_frame(&session.pace, &mut effects);
    for (seat, board) in game.boards().iter().enumerate() {
        let is_studied = overlay.is_open && adviser.seat == seat;
        let (well, seat_mark) = (effects.shaken(wells[seat], seat, view::jolt), canvas.mark());
        let scene = Scene { has_lost: board.has_lost(), ..effects.scene(seat, board.field().grid(), board.stage()) };
        view::draw_well(&mut canvas, &well, is_studied && wells.len() > 1, board.field());
        if is_studied && is_still(board) {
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
    effects.draw(&mut canvas, &shown);
    canvas.transform_since(mark, layout.fit);
}

fn write_boards(
    mut gui: Gui,
    session: Res<Session>,
    adviser: Res<Adviser>,
    overlay: Res<Overlay>,
    (effects, bests, settings): (Res<Effects>, Res<Bests>, Res<Settings>),
) {
    let (painter, game) = (gui.painter(), session.game());
    gui.title(Game::KIND.title(), hud::subtitle(&session, msg!("pairs-endless"), game.round()));
    let (layout, mark) = (layout(&session, &gui.view, &overlay, &settings), gui.mark());
    let wells = &layout.shown();
    for (seat, (board, well)) in game.boards().iter().zip(wells).enumerate() {
        let rect = well.rect;
        write_at(
            &painter,
            rect.left_top() + vec2(6.0, -19.0),
            Align2::LEFT_CENTER,
            vec2(0.5 * rect.width(), 26.0),
            &session.titles[seat],
            bold(Large),
            theme::TEXT,
        );
        write_at(
            &painter,
            rect.right_bottom() + vec2(-6.0, 19.0),
            Align2::RIGHT_CENTER,
            vec2(0.55 * rect.width(), 30.0),
            board.score().to_message(),
            bold(Title),
            theme::TEXT,
        );
        if layout.inset(seat).is_none() {
            let at = preview_box(&layout, seat).center_top() + vec2(0.0, 17.0);
            write_at(
                &painter,
                at,
                Align2::CENTER_CENTER,
                vec2(58.0, 18.0),
                msg!("falling-next"),
                bold(Small),
                theme::DIM,
            );
        }
        view::write_tray(&painter, well, board.incoming());
        if board.has_all_clear() && wells.len() > 1 && layout.inset(seat).is_none() {
            write_at(
                &painter,
                rect.left_bottom() + vec2(6.0, 19.0),
                Align2::LEFT_CENTER,
                vec2(0.4 * rect.width(), 30.0),
                msg!("pairs-all-clear-30"),
                bold(Small),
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
            let outcome = board.has_lost().then_some((msg!("pairs-topped-out"), theme::DANGER));
            let (band, verdict_mark) = (layout.wells[seat].band(211.0), gui.mark());
            hud::write_verdict(&painter, band, &session, seat, game.round_ticks(), outcome);
            gui.transform_since(verdict_mark, layout.inset(seat).unwrap_or_default());
        }
    }
    // In a frozen game they would stay over the cells for good.
    if session.pace.is_running() {
        effects.write(&painter, wells);
    }
    write_figures(painter, &session, &layout, &bests);
    gui.transform_since(mark, layout.fit);
}

fn write_figures(painter: Painter, session: &Session, layout: &Layout, bests: &Bests) {
    let (game, wells) = (session.game(), &layout.wells);
    if let [left, right] = game.boards() {
        let middle = match layout.inset(1) {
            Some(_) => preview_box(layout, 0).right_top() + vec2(40.0, -228.0),
            None => pos2(wells[0].rect.union(wells[1].rect).center().x, wells[0].rect.top()),
        };
        let width = if layout.is_tall { 66.0 } else { 226.0 };
        let centred = |y: f32, height: f32, text: Message, font, colour| {
            write_at(&painter, middle + vec2(0.0, y), Align2::CENTER_CENTER, vec2(width, height), text, font, colour);
        };
        let (length, time) =
            (msg!("falling-first-to-rounds", rounds = game.options().first_to), clock(game.round_ticks()));
        let rounds = msg!("falling-rounds", won = left.tally().wins, lost = right.tally().wins);
        centred(256.0, 46.0, rounds, bold(if layout.is_tall { Title } else { Display }), theme::TEXT);
        if layout.is_tall {
            centred(294.0, 24.0, length, regular(Large), theme::DIM);
            centred(319.0, 22.0, time, regular(Large), theme::DIM);
        } else {
            centred(294.0, 24.0, Message::list(Separator::Dot, [length, time]), regular(Body), theme::DIM);
        }
        let price = points_per_nuisance(game.round_ticks());
        if price < BASE_POINTS {
            let times = BASE_POINTS as f32 / price as f32;
            let (y, words) = if layout.is_tall {
                (344.0, msg!("pairs-margin-short", times))
            } else {
                (320.0, msg!("pairs-margin-time-attacks", times))
            };
            centred(y, 22.0, words, bold(Small), theme::WARNING);
        }
        return;
    }
    let tally = game.boards()[0].tally();
    let mut figures = vec![
        (msg!("pairs-longest-chain"), tally.longest_chain.to_message()),
        (msg!("pairs-placed"), tally.pairs.to_message()),
        (msg!("common-time"), clock(game.round_ticks())),
    ];
    let best = bests.games.pairs.endless.get(&game.options().colours).filter(|_| session.people() > 0);
    figures.extend(best.map(|best| (msg!("common-your-best"), best.score.to_message())));
    let (first, anchor) = if layout.is_tall {
        (wells[0].rect.right_top() + vec2(12.0, 226.0), Align2::LEFT_CENTER)
    } else {
        (wells[0].rect.left_top() + vec2(-26.0, 16.0), Align2::RIGHT_CENTER)
    };
    for (index, (name, value)) in figures.iter().enumerate() {
        let (at, width) = (first + vec2(0.0, 76.0 * index as f32), if layout.is_tall { 98.0 } else { 240.0 });
        write_at(&painter, at, anchor, vec2(width, 26.0), name, regular(Body), theme::DIM);
        write_at(&painter, at + vec2(0.0, 31.0), anchor, vec2(width, 34.0), value, bold(Title), theme::TEXT);
    }
}

fn show_controls(mut controls: Controls<Game>, overlay: ResMut<Overlay>, settings: Res<Settings>) {
    let layout = layout(&controls.session, &controls.gui.view, &overlay, &settings);
    controls.show(side_column(&layout.wells), &layout, overlay);
}
