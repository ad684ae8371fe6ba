//! What stands around any falling game: its title, verdicts, buttons and key hints.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{self, Color32, Painter, pos2, vec2};

use super::{Effects, Falling, Well, touchpad};
use crate::app::base::{Choice, Dialogs, Hint, Intro, Viewport, theme, viewport};
use crate::app::input::{KeyNames, TouchZones};
use crate::app::overlay::Overlay;
use crate::app::play::{Pace, Session, show_controls, split_room, victory};
use crate::app::settings::{Action, Column, Settings};
use crate::app::widgets::{self, Gui, banner, gesture, hints_in};
use crate::falling::Phase;
use crate::game::TICKS_PER_SECOND;
use crate::locale::{Message, ToMessage, msg};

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
        let (room, _) = split_room(view, overlay, has_touchpad || session.people() == 0);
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
pub fn subtitle<G: Falling>(session: &Session<G>, alone: impl ToMessage, round: u32) -> Message {
    let mode = match (session.people(), &session.titles[..]) {
        _ if session.is_replay() => msg!("falling-replay"),
        (0, [left, right]) => msg!("falling-watching-left-against-right", left, right),
        (0, names) => msg!("falling-watching-player", player = names.first()),
        (1, [_, _]) => msg!("falling-versus-opponent", opponent = session.titles[1 - session.person().unwrap_or(0)]),
        (1, _) => alone.to_message(),
        _ => msg!("falling-two-players"),
    };
    if session.titles.len() > 1 { msg!("falling-mode-round", mode, round) } else { mode }
}

/// The word in a `band` across a board as a round begins or ends. `outcome` is what befell this board, if anything did.
pub fn write_verdict<G: Falling>(
    painter: &Painter,
    band: egui::Rect,
    session: &Session<G>,
    seat: usize,
    round_ticks: u32,
    outcome: Option<(Message, Color32)>,
) {
    let is_match = session.titles.len() > 1;
    let (word, colour) = match (session.game().phase(), outcome) {
        (Phase::Countdown(_), _) => (msg!("falling-ready"), theme::TEXT),
        (Phase::Playing, _) if round_ticks < 30 => (msg!("falling-go"), theme::ACCENT),
        (Phase::RoundOver { winner, .. }, _) if is_match && winner == Some(seat) => {
            (victory(&session.titles[seat]), theme::ACCENT)
        }
        (Phase::RoundOver { winner: None, .. }, _) if is_match => (msg!("falling-draw"), theme::TEXT),
        (Phase::RoundOver { .. }, Some((word, colour))) => (word, colour),
        _ => return,
    };
    painter.rect_filled(band, 0, theme::fade(theme::WELL, 0.8));
    banner(painter, band.center(), &word, (32.0, band.width() - 12.0), colour);
}

#[derive(SystemParam)]
pub struct Controls<'w, 's, G: Falling> {
    pub gui: Gui<'w, 's>,
    pub session: ResMut<'w, Session<G>>,

    zones: ResMut<'w, TouchZones>,
    choices: MessageWriter<'w, Choice>,
    keys: KeyNames<'w>,
}

impl<G: Falling> Controls<'_, '_, G> {
    /// The buttons go in the foot of `column`, and two players' hints under their wells.
    pub fn show(&mut self, column: egui::Rect, layout: &Layout, mut overlay: ResMut<Overlay>) {
        let replay_step = 2 * TICKS_PER_SECOND;
        let buttons =
            show_controls(&mut self.gui, column, (&mut self.session, replay_step), &mut overlay, &mut self.choices);
        self.offer_touch(buttons, layout, &overlay);
        if !self.gui.view.is_tall() && !self.keys.is_touch() {
            self.write_hints(&layout.wells, &overlay);
        }
    }

    fn offer_touch(&mut self, buttons: egui::Rect, layout: &Layout, overlay: &Overlay) {
        let (view, people) = (*self.gui.view, self.session.people());
        let (board, strip) = if view.is_tall() {
            split_room(&view, overlay, layout.has_touchpad)
        } else {
            // Clear of the panel.
            let whole = view.rect(8.0, 0.0, 830.0 + 2.0 * overlay.shift(), 712.0);
            (whole.with_max_y(whole.top() + 530.0), whole.with_min_y(whole.bottom() - 80.0))
        };
        let (left, right) = board.split_left_right_at_fraction(0.5);
        self.zones.boards = if people > 1 { vec![left, right] } else { vec![board] };
        // On a wide stage they lie over the foot of the boards, and so wait for a finger.
        let is_shown = layout.has_touchpad && (view.is_tall() || self.keys.is_touch());

        self.zones.buttons = if is_shown { touchpad::show(&self.gui.painter(), strip, buttons) } else { Vec::new() };
    }

    fn write_hints(&mut self, wells: &[Well], overlay: &Overlay) {
        let Self { gui, session, keys, .. } = self;
        let is_frozen = session.pace.is_frozen();
        let mut hints = match session.people() {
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
        let freeze = keys.of(&[Action::Freeze], if is_frozen { msg!("hint-unfreeze") } else { msg!("hint-freeze") });
        hints.extend([keys.of(&[Action::Insight], msg!("common-ai-insight")), freeze, keys.back(msg!("hint-menu"))]);
        if session.people() < 2 || is_frozen {
            return gui.footer(&hints);
        }
        for (well, column) in wells.iter().zip([Column::LeftPlayer, Column::RightPlayer]) {
            let line = egui::Rect::from_min_size(
                pos2(well.rect.left(), gui.view.at(0.0, 686.0).y),
                vec2(well.rect.width(), 30.0),
            );
            hints_in(&gui.painter(), line, &steering_hints(keys, column));
        }
        gui.title_buttons(|ui| hints.chunks(1).rev().for_each(|hint| widgets::hints(ui, hint)));
    }
}

fn steering_hints(keys: &KeyNames, column: Column) -> Vec<Hint> {
    vec![
        keys.in_column(column, &[Action::Left, Action::Right], msg!("hint-move")),
        keys.in_column(column, &[Action::Drop], msg!("hint-drop")),
        keys.in_column(column, &[Action::TurnLeft, Action::TurnRight], msg!("hint-turn")),
    ]
}

pub(super) fn intro<G: Falling>(keys: &KeyNames, people: usize) -> Intro {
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
    let mut controls = if people > 1 {
        [Column::LeftPlayer, Column::RightPlayer].map(|column| (column.title(), steering_hints(keys, column))).to_vec()
    } else {
        vec![(msg!("falling-controls"), steering_hints(keys, keys.column()))]
    };
    let others = vec![
        keys.of(&[Action::Insight], msg!("falling-see-what-ai")),
        keys.of(&[Action::Freeze], msg!("falling-freeze-study")),
        keys.back(msg!("hint-pause")),
    ];
    controls.push((msg!("falling-at-any-time"), others));
    Intro {
        title: G::INTRO.0.to_message(),
        paragraphs: G::INTRO.1.iter().map(ToMessage::to_message).collect(),
        controls,
    }
}
