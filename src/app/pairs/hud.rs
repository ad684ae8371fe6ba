//! The screen of a game: where its boards stand, and the figures and buttons around them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, pos2, vec2};

use super::adviser::Adviser;
use super::new_game::steering_hints;
use super::session::Session;
use super::view::{self, Effects, Glide, Scene, Well};
use crate::app::bests::Bests;
use crate::app::canvas::Canvas;
use crate::app::input::{Action, Column, KeyNames};
use crate::app::menu::Dialogs;
use crate::app::overlay::Overlay;
use crate::app::players::victory;
use crate::app::settings::Settings;
use crate::app::theme::{self, bold, regular};
use crate::app::viewport::Viewport;
use crate::app::widgets::{Gui, banner, caption, figure, hints_at, slider, write};
use crate::app::{Frame, Layer};
use crate::controls::TICKS_PER_SECOND;
use crate::pairs::play::{BASE_POINTS, Board, Game, Phase, Stage, points_per_nuisance};
use crate::text::{clock, thousands};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_boards.run_if(resource_exists::<Session>).in_set(Frame::Draw)).add_systems(
        EguiPrimaryContextPass,
        (write_boards, write_figures, show_controls, write_hints)
            .chain()
            .run_if(resource_exists::<Session>)
            .in_set(Layer::Screen),
    );
}

fn wells(game: &Game, view: &Viewport, overlay: &Overlay) -> Vec<Well> {
    let lefts: &[f32] = if game.boards().len() > 1 { &[36.0, 556.0] } else { &[296.0] };
    lefts.iter().map(|left| Well::at(view.at(left + overlay.shift(), 92.0))).collect()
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
    (adviser, overlay, dialogs): (Res<Adviser>, Res<Overlay>, Res<Dialogs>),
    (view, settings): (Res<Viewport>, Res<Settings>),
    (time, ticks): (Res<Time>, Res<Time<Fixed>>),
    mut glides: Local<[Glide; 2]>,
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let game = session.game();
    let wells = wells(game, &view, &overlay);
    let fraction = if dialogs.top().is_some() { 0.0 } else { session.pace.fraction(ticks.overstep_fraction()) };
    effects.begin_frame(fraction, settings.reduced_motion);
    for (seat, board) in game.boards().iter().enumerate() {
        let is_studied = overlay.is_open && adviser.seat == seat;
        let well = effects.shaken(wells[seat], seat);
        let scene = Scene { has_lost: board.has_lost(), ..effects.scene(seat, board.field().grid(), board.stage()) };
        well.draw(&mut canvas, is_studied && wells.len() > 1, board.field());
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
            glides[seat].follow(
                steering,
                board.placed(),
                if settings.reduced_motion { 1.0 } else { time.delta_secs() },
            );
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
            view::write_columns(&painter, well, 5.0);
        }
        if overlay.is_open && adviser.seat == seat && is_still(board) {
            view::write_advice(&painter, well, board.field(), &adviser, &overlay);
        }
        let word = match game.phase() {
            Phase::Countdown(_) => Some(("Ready".to_owned(), theme::TEXT)),
            Phase::Playing if game.round_ticks() < 30 => Some(("Go!".to_owned(), theme::ACCENT)),
            Phase::RoundOver { winner: Some(winner), .. } if winner == seat => {
                Some((victory(&session.titles[seat]), theme::ACCENT))
            }
            Phase::RoundOver { winner: None, .. } if wells.len() > 1 => Some(("Draw".to_owned(), theme::TEXT)),
            Phase::RoundOver { .. } if board.has_lost() => Some(("Topped out".to_owned(), theme::DANGER)),
            _ => None,
        };
        if let Some((word, colour)) = word.filter(|_| gui.dialogs.top().is_none()) {
            let band = egui::Rect::from_center_size(rect.center() - vec2(0.0, 70.0), vec2(rect.width() - 4.0, 58.0));
            painter.rect_filled(band, 0, theme::fade(theme::WELL, 0.8));
            banner(&painter, band.center(), &word, 32.0, colour);
        }
    }
    effects.write(&painter, &wells);
}

fn write_figures(mut gui: Gui, session: Res<Session>, overlay: Res<Overlay>, bests: Res<Bests>) {
    let (painter, game) = (gui.painter(), session.game());
    let wells = wells(game, &gui.view, &overlay);
    gui.title("Pairs", &subtitle(&session));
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

fn subtitle(session: &Session) -> String {
    let mode = match (session.people(), &session.titles[..]) {
        _ if session.source.is_some() => "Replay".to_owned(),
        (0, names) => format!("Watching {}", names.join(" against ")),
        (1, [_, opponent]) => format!("Versus {opponent}"),
        (1, _) => "Endless".to_owned(),
        _ => "Two players".to_owned(),
    };
    if session.titles.len() > 1 { format!("{mode} · round {}", session.game().round()) } else { mode }
}

fn show_controls(
    mut gui: Gui,
    mut session: ResMut<Session>,
    mut overlay: ResMut<Overlay>,
    mut adviser: ResMut<Adviser>,
    mut effects: ResMut<Effects>,
) {
    let column = side_column(&wells(session.game(), &gui.view, &overlay));
    let ui = &mut gui.region("controls", column.with_min_y(column.bottom() - 172.0));
    if let Some(length) = session.source.as_ref().map(|record| record.end.ticks) {
        let mut tick = session.recording.ticks() as i32;
        caption(ui, &format!("Replay at {} of {}", clock(tick as u32), clock(length)));
        if slider(ui, &mut tick, 0..=length.max(1) as i32, 2 * TICKS_PER_SECOND as i32, column.width(), theme::ACCENT) {
            session.seek((tick as u32).min(length.saturating_sub(1)));
            adviser.forget();
            *effects = Effects::default();
        }
    }
    let ui = &mut gui.region("buttons", column.with_min_y(column.bottom() - 112.0));
    let action = if session.people() == 0 { session.pace.controls(ui) } else { session.pace.freeze_button(ui) };
    action.into_iter().for_each(|action| session.pace.obey(action));
    overlay.menu_buttons(ui, &mut gui);
}

fn write_hints(mut gui: Gui, session: Res<Session>, overlay: Res<Overlay>, keys: KeyNames) {
    let is_frozen = session.pace.is_frozen();
    let mut hints = match session.people() {
        0 => vec![keys.of(&[Action::Step], "one move"), keys.of(&[Action::Slower, Action::Faster], "speed")],
        _ if is_frozen && overlay.is_open => vec![keys.arrows("choose"), keys.of(&[Action::Step], "play move")],
        1 if !is_frozen => steering_hints(&keys, keys.column()),
        _ => Vec::new(),
    };
    let freeze = keys.of(&[Action::Freeze], if is_frozen { "unfreeze" } else { "freeze" });
    hints.extend([keys.of(&[Action::Insight], "AI insight"), freeze, keys.back("menu")]);
    if session.people() < 2 || is_frozen {
        return gui.footer(&hints);
    }
    for (well, column) in
        wells(session.game(), &gui.view, &overlay).iter().zip([Column::LeftPlayer, Column::RightPlayer])
    {
        hints_at(&gui.painter(), pos2(well.rect.left(), gui.view.at(0.0, 700.0).y), &steering_hints(&keys, column));
    }
    hints_at(&gui.painter(), gui.view.at(490.0 + overlay.shift(), 34.0), &hints);
}
