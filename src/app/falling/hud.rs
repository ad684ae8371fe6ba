//! What stands around any falling game: its title, verdicts, buttons and key hints.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{self, Color32, Painter, pos2};

use super::{Adviser, Effects, Falling, Session, Well, touchpad};
use crate::app::game_buttons::{self, Scrubber};
use crate::app::input::{Action, Column, KeyNames, TouchZones};
use crate::app::menu::{Choice, Dialogs, Intro};
use crate::app::overlay::Overlay;
use crate::app::pace::Pace;
use crate::app::players::victory;
use crate::app::settings::Settings;
use crate::app::theme;
use crate::app::viewport::{self, Viewport};
use crate::app::widgets::{Gui, Hint, banner, gesture, hints_at};
use crate::controls::TICKS_PER_SECOND;
use crate::falling::Phase;
use crate::text::clock;

/// Where a game's wells are drawn, and how all that is drawn around them is then fitted to a tall stage.
pub struct Layout {
    pub wells: Vec<Well>,
    pub fit: TSTransform,
    pub is_tall: bool,
    /// Shrinks the second board into a corner, to leave a phone's width to the one that is played.
    inset: Option<TSTransform>,
    has_touchpad: bool,
}

impl Layout {
    /// `scene` bounds all that is drawn on a tall stage.
    pub fn new<G: Falling>(
        wells: Vec<Well>,
        scene: egui::Rect,
        session: &Session<G>,
        (view, overlay, settings): (&Viewport, &Overlay, &Settings),
    ) -> Self {
        let has_touchpad = settings.touch_buttons && session.people() == 1;
        let (room, _) = game_buttons::split_room(view, overlay, has_touchpad || session.people() == 0);
        let fit = if view.is_tall() { viewport::fit(scene, room) } else { TSTransform::IDENTITY };
        Self { wells, fit, is_tall: view.is_tall(), inset: None, has_touchpad }
    }

    /// Whether the opponent's board should be an inset. Over the overlay's sheet, two boards fill the room as they are.
    pub fn wants_inset<G: Falling>(session: &Session<G>, view: &Viewport, overlay: &Overlay) -> bool {
        view.is_tall() && !overlay.is_open && session.titles.len() > 1 && session.people() == 1
    }

    /// Has the second well drawn in the middle of `room`.
    pub fn with_inset(self, room: egui::Rect) -> Self {
        Self { inset: Some(viewport::fit(self.wells[1].rect, room)), ..self }
    }

    /// What takes a seat's board from its place in `wells` to where it shows, if it is an inset.
    pub fn inset(&self, seat: usize) -> Option<TSTransform> {
        self.inset.filter(|_| seat == 1)
    }

    /// The wells where they show.
    pub fn shown(&self) -> Vec<Well> {
        let shown = |(seat, well): (usize, &Well)| well.transformed(self.inset(seat).unwrap_or_default());
        self.wells.iter().enumerate().map(shown).collect()
    }
}

/// How far the picture is between two ticks.
#[derive(SystemParam)]
pub struct Clock<'w> {
    time: Res<'w, Time>,
    ticks: Res<'w, Time<Fixed>>,
    dialogs: Res<'w, Dialogs>,
    pub settings: Res<'w, Settings>,
}

impl Clock<'_> {
    pub fn begin_frame<G: Falling>(&self, pace: &Pace, effects: &mut Effects<G>) {
        let fraction = if self.dialogs.top().is_some() { 0.0 } else { pace.fraction(self.ticks.overstep_fraction()) };
        effects.begin_frame(fraction, self.settings.reduced_motion);
    }

    /// With reduced motion, long enough for any glide to end at once.
    pub fn glide_seconds(&self) -> f32 {
        if self.settings.reduced_motion { 1.0 } else { self.time.delta_secs() }
    }
}

/// `alone` names a person's game with no opponent.
pub fn subtitle<G: Falling>(session: &Session<G>, alone: &str, round: u32) -> String {
    let mode = match (session.people(), &session.titles[..]) {
        _ if session.source.is_some() => "Replay".to_owned(),
        (0, names) => format!("Watching {}", names.join(" against ")),
        (1, [_, opponent]) => format!("Versus {opponent}"),
        (1, _) => alone.to_owned(),
        _ => "Two players".to_owned(),
    };
    if session.titles.len() > 1 { format!("{mode} · round {round}") } else { mode }
}

/// The word in a `band` across a board as a round begins or ends. `outcome` is what befell this board, if anything did.
pub fn write_verdict<G: Falling>(
    painter: &Painter,
    band: egui::Rect,
    session: &Session<G>,
    seat: usize,
    round_ticks: u32,
    outcome: Option<(&str, Color32)>,
) {
    let is_match = session.titles.len() > 1;
    let (word, colour) = match (session.game().phase(), outcome) {
        (Phase::Countdown(_), _) => ("Ready".to_owned(), theme::TEXT),
        (Phase::Playing, _) if round_ticks < 30 => ("Go!".to_owned(), theme::ACCENT),
        (Phase::RoundOver { winner, .. }, _) if is_match && winner == Some(seat) => {
            (victory(&session.titles[seat]), theme::ACCENT)
        }
        (Phase::RoundOver { winner: None, .. }, _) if is_match => ("Draw".to_owned(), theme::TEXT),
        (Phase::RoundOver { .. }, Some((word, colour))) => (word.to_owned(), colour),
        _ => return,
    };
    painter.rect_filled(band, 0, theme::fade(theme::WELL, 0.8));
    banner(painter, band.center(), &word, 32.0, colour);
}

#[derive(SystemParam)]
pub struct Controls<'w, 's, G: Falling> {
    pub gui: Gui<'w, 's>,
    pub session: ResMut<'w, Session<G>>,
    adviser: ResMut<'w, Adviser<G>>,
    effects: ResMut<'w, Effects<G>>,
    zones: ResMut<'w, TouchZones>,
    choices: MessageWriter<'w, Choice>,
    keys: KeyNames<'w>,
}

impl<G: Falling> Controls<'_, '_, G> {
    /// The buttons go in the foot of `column`, and two players' hints under their wells.
    pub fn show(&mut self, column: egui::Rect, layout: &Layout, mut overlay: ResMut<Overlay>) {
        self.show_scrubber(&overlay, column);
        let is_watched = self.session.people() == 0;
        game_buttons::show(&mut self.gui, column, &mut self.session.pace, is_watched, &mut overlay);
        self.offer_touch(column, layout, &overlay);
        if !self.gui.view.is_tall() && !self.keys.is_touch() {
            self.write_hints(&layout.wells, &overlay);
        }
    }

    fn offer_touch(&mut self, column: egui::Rect, layout: &Layout, overlay: &Overlay) {
        let (view, people) = (*self.gui.view, self.session.people());
        let (board, strip) = if view.is_tall() {
            game_buttons::split_room(&view, overlay, layout.has_touchpad)
        } else {
            // Clear of the panel.
            let whole = view.rect(8.0, 0.0, 830.0 + 2.0 * overlay.shift(), 712.0);
            (whole.with_max_y(whole.top() + 530.0), whole.with_min_y(whole.bottom() - 80.0))
        };
        let (left, right) = board.split_left_right_at_fraction(0.5);
        self.zones.boards = if people > 1 { vec![left, right] } else { vec![board] };
        // On a wide stage they lie over the foot of the boards, and so wait for a finger.
        let is_shown = layout.has_touchpad && (view.is_tall() || self.keys.is_touch());
        let others = if view.is_tall() { egui::Rect::NOTHING } else { game_buttons::foot(column) };
        self.zones.buttons = if is_shown { touchpad::show(&self.gui.painter(), strip, others) } else { Vec::new() };
    }

    fn show_scrubber(&mut self, overlay: &Overlay, column: egui::Rect) {
        let Some(length) = self.session.source.as_ref().map(|record| G::length(&record.end)) else {
            return;
        };
        let (at, can_play_on) = (self.session.recording.ticks(), self.session.game().phase() != Phase::Over);
        let words = format!("Replay at {} of {}", clock(at), clock(length));
        let scrubber = Scrubber { at, length, step: 2 * TICKS_PER_SECOND, can_play_on };
        if let Some(tick) = scrubber.show(&mut self.gui, overlay, column, &words, &mut self.choices) {
            self.session.seek(tick.min(length.saturating_sub(1)));
            self.adviser.forget();
            *self.effects = Effects::default();
        }
    }

    fn write_hints(&mut self, wells: &[Well], overlay: &Overlay) {
        let Self { gui, session, keys, .. } = self;
        let is_frozen = session.pace.is_frozen();
        let mut hints = match session.people() {
            0 => vec![keys.of(&[Action::Step], "one move"), keys.of(&[Action::Slower, Action::Faster], "speed")],
            _ if is_frozen && overlay.is_open => vec![keys.arrows("choose"), keys.of(&[Action::Step], "play move")],
            1 if !is_frozen => steering_hints(keys, keys.column()),
            _ => Vec::new(),
        };
        let freeze = keys.of(&[Action::Freeze], if is_frozen { "unfreeze" } else { "freeze" });
        hints.extend([keys.of(&[Action::Insight], "AI insight"), freeze, keys.back("menu")]);
        if session.people() < 2 || is_frozen {
            return gui.footer(&hints);
        }
        for (well, column) in wells.iter().zip([Column::LeftPlayer, Column::RightPlayer]) {
            hints_at(&gui.painter(), pos2(well.rect.left(), gui.view.at(0.0, 700.0).y), &steering_hints(keys, column));
        }
        hints_at(&gui.painter(), gui.view.at(490.0 + overlay.shift(), 34.0), &hints);
    }
}

fn steering_hints(keys: &KeyNames, column: Column) -> Vec<Hint> {
    vec![
        keys.in_column(column, &[Action::Left, Action::Right], "move"),
        keys.in_column(column, &[Action::Drop], "drop"),
        keys.in_column(column, &[Action::TurnLeft, Action::TurnRight], "turn"),
    ]
}

pub(super) fn intro<G: Falling>(keys: &KeyNames, people: usize) -> Intro {
    if keys.is_touch() {
        let hints = vec![
            gesture("Drag", "move"),
            gesture("Tap", "left or right to turn"),
            gesture("Pull down", "drop"),
            gesture("Flick down", "drop all the way"),
        ];
        return Intro {
            title: G::INTRO.0,
            paragraphs: G::INTRO.1,
            controls: vec![("Touch. Settings has buttons too", hints)],
        };
    }
    let mut controls = if people > 1 {
        [Column::LeftPlayer, Column::RightPlayer].map(|column| (column.title(), steering_hints(keys, column))).to_vec()
    } else {
        vec![("Controls", steering_hints(keys, keys.column()))]
    };
    let others = vec![
        keys.of(&[Action::Insight], "see what the AI would do"),
        keys.of(&[Action::Freeze], "freeze, to study it"),
        keys.back("pause"),
    ];
    controls.push(("At any time", others));
    Intro { title: G::INTRO.0, paragraphs: G::INTRO.1, controls }
}
