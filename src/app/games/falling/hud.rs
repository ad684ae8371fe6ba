//! What stands around any falling game: its title, verdicts, buttons and key hints.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, pos2, vec2};

use super::{Adviser, Effects, Falling, Layout, Well, touchpad};
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Font};
use crate::app::base::{Choice, Dialogs, Hint, Intro, Rest};
use crate::app::input::{KeyNames, TouchZones};
use crate::app::overlay::Overlay;
use crate::app::play::{self, Acting, ChanceBar, Pace, Session, victory};
use crate::app::settings::{Action, Column, Settings};
use crate::app::widgets::{self, CallOut, Gui, confetti, gesture, hints_in, write_in};
use crate::falling::Phase;
use crate::game::TICKS_PER_SECOND;
use crate::locale::{Message, ToMessage, msg};

/// The edge of each seat's board.
pub const SEAT_COLOURS: [Color32; 2] = [theme::ACCENT, theme::ORANGE];
/// A longer match shows its rounds as figures.
const MOST_STARS: u8 = 5;

/// How far the picture is between two ticks.
#[derive(SystemParam)]
pub struct Clock<'w> {
    time: Res<'w, Time>,
    ticks: Res<'w, Time<Fixed>>,
    dialogs: Res<'w, Dialogs>,
    rest: ResMut<'w, Rest>,
    pub settings: Res<'w, Settings>,
}

impl Clock<'_> {
    pub fn begin_frame<G: Falling>(&mut self, pace: &Pace, effects: &mut Effects<G>) {
        self.rest.sway(!self.settings.reduced_motion);
        let fraction = if self.dialogs.top().is_some() { 0.0 } else { pace.fraction(self.ticks.overstep_fraction()) };
        effects.begin_frame(fraction, self.settings.reduced_motion);
    }

    /// With reduced motion, long enough for any glide to end at once.
    pub fn glide_seconds(&self) -> f32 {
        if self.settings.reduced_motion { 1.0 } else { self.time.delta_secs() }
    }
}

/// `alone` names a person's game with no opponent.
pub fn subtitle<G: Falling>(session: &Session<G>, alone: impl ToMessage, round: u32) -> Message {
    let mode = match (session.people(), &session.full_titles[..]) {
        _ if session.is_replay() => msg!("falling-replay"),
        (0, [left, right]) => msg!("falling-watching-left-against-right", left, right),
        (0, names) => msg!("falling-watching-player", player = names.first()),
        (1, [_, _]) => {
            msg!("falling-versus-opponent", opponent = session.full_titles[1 - session.person().unwrap_or(0)])
        }
        (1, _) => alone.to_message(),
        _ => msg!("falling-two-players"),
    };
    if session.titles.len() > 1 { msg!("falling-mode-round", mode, round) } else { mode }
}

/// The word across a board, this far below its top, as a round begins or ends. `outcome` is what befell this board, if
/// anything did.
pub fn write_verdict<G: Falling>(
    gui: &mut Gui,
    (well, drop): (&Well, f32),
    (session, seat): (&Session<G>, usize),
    round_ticks: u32,
    outcome: Option<(Message, Color32)>,
) {
    let (is_match, painter, quiet) = (session.titles.len() > 1, gui.painter(), theme::hex(0x7d6bd6));
    let (word, colour, ticks) = match (session.game().phase(), outcome) {
        _ if gui.dialogs.top().is_some() => return,
        (Phase::Countdown(_), _) => (msg!("falling-ready"), quiet, u32::MAX),
        (Phase::Playing, _) if round_ticks < 30 => (msg!("falling-go"), theme::GREEN, round_ticks),
        (Phase::RoundOver { winner, elapsed }, _) if is_match && winner == Some(seat) => {
            (victory(&session.titles[seat]), theme::ORANGE, elapsed)
        }
        (Phase::RoundOver { winner: None, elapsed }, _) if is_match => (msg!("falling-draw"), quiet, elapsed),
        (Phase::RoundOver { elapsed, .. }, Some((word, colour))) => (word, colour, elapsed),
        _ => return,
    };
    let age = if gui.air.is_calm { f32::MAX.sqrt() } else { ticks as f32 / TICKS_PER_SECOND as f32 };
    if matches!(session.game().phase(), Phase::RoundOver { winner, .. } if winner == Some(seat)) {
        confetti(&painter, well.rect.expand(16.0), 1.5 * age);
    }
    let centre = well.rect.center_top() + vec2(0.0, drop * well.cell);
    CallOut::new(word, colour, 1.08 * well.rect.width(), age).draw(&painter, centre);
}

/// The plate under a well: a star for each round that a match needs, lit if it is won, and a figure.
pub fn write_plate<G: Falling>(
    (painter, art): (&Painter, &Art),
    well: &Well,
    (session, seat): (&Session<G>, usize),
    (figure, font): (Message, Font),
) {
    let plate = egui::Rect::from_min_size(well.rect.left_bottom() + vec2(0.0, 11.0), vec2(well.rect.width(), 32.0));
    painter.rect_filled(plate, 12, theme::VEIL);
    let (inner, wins, needed) =
        (plate.shrink2(vec2(10.0, 0.0)), session.game().shared_board(seat).wins, G::first_to(session.options()));
    let (rounds, rest) = inner.split_left_right_at_fraction(if figure.is_empty() { 1.0 } else { 0.44 });
    write_in(painter, rest, Align2::RIGHT_CENTER, figure, font, theme::TEXT);
    if session.titles.len() == 1 {
        return;
    } else if needed > MOST_STARS {
        write_in(
            painter,
            rounds,
            Align2::LEFT_CENTER,
            msg!("falling-rounds-of", wins, needed),
            theme::bold(theme::Large),
            theme::WARNING,
        );
        return;
    }
    let pitch = (rounds.width() / f32::from(needed)).min(27.0);
    for star in 0..needed {
        let swell = match session.game().phase() {
            Phase::RoundOver { winner, elapsed } if winner == Some(seat) && star + 1 == wins => {
                2.0 * (elapsed as f32 / -12.0).exp()
            }
            _ => 0.0,
        };
        let (at, ink) = (
            rounds.left_center() + vec2(pitch * (f32::from(star) + 0.5), 0.0),
            if star < wins { theme::YELLOW } else { theme::BUTTON_LIT },
        );
        art.paint(painter, Tile::Star, at, 0.9 * pitch * (1.0 + swell), ink);
    }
}

/// The buttons, the key hints, the rivals and the coach.
pub(super) fn show_controls<G: Falling>(
    mut gui: Gui,
    (mut session, mut overlay, mut zones): (ResMut<Session<G>>, ResMut<Overlay>, ResMut<TouchZones>),
    (adviser, acting, settings, keys): (Res<Adviser<G>>, Res<Acting>, Res<Settings>, KeyNames),
    chance: Res<ChanceBar>,
    mut choices: MessageWriter<Choice>,
) {
    let layout = Layout::of(&session, &gui.view, &overlay, &settings);
    let buttons =
        play::show_controls(&mut gui, layout.buttons, (&mut session, 2 * TICKS_PER_SECOND), &mut overlay, &mut choices);
    chance.show(&mut gui, layout.chance);
    let rivals =
        if layout.rivals.intersects(buttons) { layout.rivals.with_max_y(buttons.top() - 4.0) } else { layout.rivals };
    acting.show(&mut gui, rivals, 0..session.titles.len());
    let (insight, excuse) = match session.game().phase() {
        Phase::RoundOver { .. } | Phase::Over => (None, Message::default()),
        _ => (adviser.insight.as_ref().filter(|_| adviser.is_of_this_round), G::WAITING.to_message()),
    };
    overlay.show_coach(
        &mut gui,
        layout.coach,
        insight,
        |best| {
            let praise = adviser.praise.as_ref().filter(|(label, _)| *label == best.label);
            msg!("falling-coach-advice", effect = praise.map_or(&best.effect, |(_, praise)| praise))
        },
        excuse,
    );
    if session.rivals.iter().all(Option::is_none) && !layout.is_narrow {
        let posing = acting.cheering(session.observed, &gui.air);
        overlay.show_company(&mut gui, layout.coach, posing);
    }
    if layout.is_phone && !layout.is_narrow {
        gui.keep_title_left_of(layout.coach.right() + 12.0);
    }

    let (left, right) = layout.gestures.split_left_right_at_fraction(0.5);
    zones.boards = if session.people() > 1 { vec![left, right] } else { vec![layout.gestures] };
    zones.menus = [buttons, if overlay.is_brief() { layout.coach } else { egui::Rect::NOTHING }].to_vec();
    // On a desktop they lie over the stage, and so wait for a finger.
    let pad = layout.touchpad.filter(|_| layout.is_phone || keys.is_touch());
    zones.buttons = pad.map(|(strip, pitch)| touchpad::show(&gui.painter(), strip, pitch, buttons)).unwrap_or_default();
    if !layout.is_phone && !keys.is_touch() && !overlay.has_results() {
        write_hints(&mut gui, &session, &keys, &layout.wells, &overlay);
    }
}

/// Two players' own hints go under their wells.
fn write_hints<G: Falling>(gui: &mut Gui, session: &Session<G>, keys: &KeyNames, wells: &[Well], overlay: &Overlay) {
    let is_frozen = session.pace.is_frozen();
    let mut hints = match session.people() {
        0 if !session.policy.may_freeze => Vec::new(),
        0 => vec![
            keys.of(&[Action::Step], msg!("falling-one-move")),
            keys.of(&[Action::Slower, Action::Faster], msg!("hint-speed")),
        ],
        _ if is_frozen && overlay.is_open => {
            vec![keys.arrows(msg!("hint-choose")), keys.of(&[Action::Step], msg!("falling-play-move"))]
        }
        1 if !is_frozen => steering_hints(keys, keys.column()),
        _ => Vec::new(),
    };
    hints.extend(overlay.hints(keys));
    let freeze = keys.of(&[Action::Freeze], if is_frozen { msg!("hint-unfreeze") } else { msg!("hint-freeze") });
    hints.extend(session.policy.may_freeze.then_some(freeze).into_iter().chain([keys.back(msg!("hint-menu"))]));
    if session.people() < 2 || is_frozen {
        return gui.footer(&hints);
    }
    for (well, column) in wells.iter().zip([Column::LeftPlayer, Column::RightPlayer]) {
        let line =
            egui::Rect::from_min_size(pos2(well.rect.left(), gui.view.at(0.0, 692.0).y), vec2(well.rect.width(), 28.0));
        hints_in(&gui.painter(), line, &steering_hints(keys, column));
    }
    gui.title_buttons(|ui| hints.chunks(1).rev().for_each(|hint| widgets::hints(ui, hint)));
}

fn steering_hints(keys: &KeyNames, column: Column) -> Vec<Hint> {
    vec![
        keys.in_column(column, &[Action::Left, Action::Right], msg!("hint-move")),
        keys.in_column(column, &[Action::Drop], msg!("hint-drop")),
        keys.in_column(column, &[Action::TurnLeft, Action::TurnRight], msg!("hint-turn")),
    ]
}

pub(super) fn intro<G: Falling>(keys: &KeyNames, people: Option<usize>) -> Intro {
    if keys.is_touch() {
        let hints = vec![
            gesture(msg!("common-drag"), msg!("hint-move")),
            gesture(msg!("common-tap"), msg!("falling-left-right-turn")),
            gesture(msg!("falling-pull-down"), msg!("hint-drop")),
            gesture(msg!("falling-flick-down"), msg!("falling-drop-all-way")),
        ];
        return Intro {
            title: G::INTRO.0.to_message(),
            paragraphs: G::INTRO.1.iter().map(ToMessage::to_message).collect(),
            controls: vec![(msg!("falling-touch-settings-buttons"), hints)],
        };
    }
    let mut controls = if people > Some(1) {
        [Column::LeftPlayer, Column::RightPlayer].map(|column| (column.title(), steering_hints(keys, column))).to_vec()
    } else {
        vec![(msg!("falling-controls"), steering_hints(keys, keys.column()))]
    };
    let others = vec![
        keys.of(&[Action::Insight], msg!("falling-see-what-ai")),
        keys.of(&[Action::Freeze], msg!("falling-freeze-study")),
        keys.back(msg!("hint-pause")),
    ];
    controls.extend(people.map(|_| (msg!("falling-at-any-time"), others)));
    Intro {
        title: G::INTRO.0.to_message(),
        paragraphs: G::INTRO.1.iter().map(ToMessage::to_message).collect(),
        controls,
    }
}
