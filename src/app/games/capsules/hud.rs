//! The screen of a game: where its bottles stand, and what is drawn in and around them.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, lerp, vec2};

use super::cards::Cards;
use super::ghost::Race;
use super::view::{self, Advice, Glide, Scene};
use super::{Adviser, Effects, Session};
use crate::app::art::Art;
use crate::app::art::{Canvas, Hue, Tile};
use crate::app::base::theme::{self, Heading, Large, Small, bold};
use crate::app::base::{Frame, Layer, Viewport};
use crate::app::games::falling::Layout;
use crate::app::games::falling::Well;
use crate::app::games::falling::hud::{self, Clock, SEAT_COLOURS};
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
    app.add_systems(Update, draw_boards.run_if(resource_exists::<Session>).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, write_boards.run_if(resource_exists::<Session>).in_set(Layer::Screen));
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
    mut clock: Clock,
    mut glides: Local<[Glide; 2]>,
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let (game, canvas) = (session.game(), &mut *canvas);
    let (layout, mark) = (Layout::of(&session, &view, &overlay, &clock.settings), canvas.mark());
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
        view::draw_glass(canvas, &well, theme::mix(SEAT_COLOURS[seat], theme::TEXT, 0.35), board.bottle());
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
    if !session.is_over() {
        effects.draw(canvas, &layout.shown());
    }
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
    (settings, art, race): (Res<Settings>, Res<Art>, Option<Res<Race>>),
) {
    let (painter, game) = (gui.painter(), session.game());
    gui.title(Game::KIND.title(), subtitle(&session));
    let layout = Layout::of(&session, &gui.view, &overlay, &settings);
    let wells = &layout.shown();
    gui.in_scene(layout.fit, |gui| {
        Cards::around(&layout, game).write(
            &painter,
            &session,
            &bests.games.capsules,
            race.is_some_and(|race| race.has_ghost()),
        );
        for (seat, (board, well)) in game.boards().iter().zip(wells).enumerate() {
            let (title, is_inset) = (&session.titles[seat], layout.inset(seat).is_some());
            if is_inset {
                let (at, slot) = (well.rect.center_top() - vec2(0.0, 20.0), vec2(108.0, 40.0));
                let caption = msg!("capsules-player-viruses-left", player = title, viruses = board.bottle().viruses());
                write_at(&painter, at, Align2::CENTER_BOTTOM, slot, &caption, bold(Small), theme::TEXT);
            } else if wells.len() > 1 {
                let at = view::glass(well).left_top() + vec2(-6.0, -22.0);
                write_at(&painter, at, Align2::LEFT_CENTER, vec2(96.0, 32.0), title, bold(Heading), theme::TEXT);
            }
            if wells.len() > 1 {
                let level =
                    (!is_inset && game.options().start.is_none()).then(|| msg!("common-level", level = board.level()));
                hud::write_plate((&painter, &art), well, (&session, seat), (level.unwrap_or_default(), bold(Large)));
            }
            if overlay.is_detailed() && adviser.seat == seat {
                well.write_columns(&painter, -7.0);
            }
            if overlay.is_detailed() && adviser.seat == seat && !layout.is_phone {
                view::write_rows(&painter, well, seat == 0);
            }
            if let Some(advice) = advice(seat, board, &adviser, &overlay) {
                advice.write(&painter, well);
            }
            let outcome = match (board.has_lost(), board.is_cleared()) {
                (true, _) => Some((msg!("capsules-blocked"), theme::RED)),
                (_, true) => Some((msg!("capsules-verdict-cleared"), theme::ORANGE)),
                _ => None,
            };
            // Between the spawn and the highest viruses, which a player studies during the countdown.
            hud::write_verdict(gui, (well, 2.1), (&session, seat), game.round_ticks(), outcome);
        }
        // In a frozen game they would stay over the cells for good.
        if session.pace.is_running() && !session.is_over() {
            effects.write(&painter, wells);
        }
    });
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
