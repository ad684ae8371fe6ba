//! How any game's AI shows its thinking, at two depths: the coach with one sentence, or a panel of ranked moves and
//! their terms.
//!
//! A game calls [`Overlay::show_coach`]. It also opens the panel, calls [`Overlay::explain`], and adds what only it
//! can draw.

mod axes;
mod brief;
mod moves;
mod plot;
mod terms;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui, Vec2, lerp, vec2};

use crate::app::base::theme::{self, Body, Heading, Small, mix, text_scale};
use crate::app::base::{Dialogs, Frame, Notices, Rest, ScreenOpened, Unattended, Viewport};
use crate::app::input::Order;
use crate::app::settings::{Action, Settings};
use crate::app::widgets::{Button, Gui, card, from_right, heading, paragraph, row};
use crate::insight::thinker::Answer;
use crate::insight::{Analysis, Candidate, Emphasis, Level, TermInfo};
use crate::locale::{ToMessage, msg};

pub use axes::Axes;
pub use moves::rank_badge;
pub use plot::plot;

const TERM_COLOURS: [Color32; 9] = [
    theme::ACCENT,
    theme::BLUE,
    theme::PURPLE,
    theme::GREEN,
    theme::YELLOW,
    theme::RED,
    theme::NUISANCE,
    theme::GLASS,
    theme::TEXT,
];
const SLIDE_SECONDS: f32 = 0.16;

fn term_colour(index: usize) -> Color32 {
    TERM_COLOURS[index % TERM_COLOURS.len()]
}

/// An AI's answer, as it came and as the sliders rank it.
pub struct Insight<M> {
    answer: Answer<Analysis<M>>,
    emphasis: Emphasis,
    pub ranked: Analysis<M>,
    glossary: &'static [TermInfo],
}

impl<M: Clone> Insight<M> {
    pub fn new(answer: Answer<Analysis<M>>, glossary: &'static [TermInfo]) -> Self {
        Self { ranked: answer.report.clone(), answer, emphasis: Emphasis::default(), glossary }
    }

    pub fn follow(&mut self, emphasis: &Emphasis) {
        if self.emphasis != *emphasis {
            self.emphasis = emphasis.clone();
            self.ranked = self.answer.report.clone().reweighted(emphasis);
        }
    }
}

impl<M> Insight<M> {
    pub fn is_final(&self) -> bool {
        self.answer.done
    }

    fn elapsed(&self) -> Duration {
        self.answer.elapsed
    }
}

#[derive(Resource, Default)]
pub struct Overlay {
    pub is_open: bool,
    /// Whether a room keeps it shut.
    pub is_barred: bool,
    /// Whether it opens on the panel in a game. Elsewhere it always does.
    pub wants_details: bool,
    /// Whether a person has just changed that, which is then remembered.
    has_switched: bool,
    is_in_game: bool,
    /// Results take the panel's place.
    has_results: bool,
    pub emphasis: Emphasis,
    is_tuning: bool,
    /// How far the boards have made way, from 0 to 1, and whether that was for the panel.
    slide: f32,
    holds_panel: bool,
    /// The rank under the pointer or the focus.
    pointed: Option<usize>,
    pinned: Option<usize>,
    page: usize,
    /// Whether the workshop has just been asked for.
    wants_steps: bool,
    /// Whether the seat in view is an outside bot's, and whether a person has asked a level about it instead.
    pub has_bot: bool,
    prefers_level: bool,
    /// The level in its heading, once the workshop has been asked for from here.
    pub stepped_level: Option<Level>,
    level: Option<Level>,
}

impl Overlay {
    pub fn is_detailed(&self) -> bool {
        self.is_open && (self.wants_details || !self.is_in_game)
    }

    pub fn is_brief(&self) -> bool {
        self.is_open && !self.is_docked()
    }

    /// Whether the panel or the results have the sheet.
    pub fn is_docked(&self) -> bool {
        self.is_detailed() || self.has_results
    }

    pub fn has_results(&self) -> bool {
        self.has_results
    }

    /// Whether it shows what an outside bot has sent.
    pub fn shows_bot(&self) -> bool {
        self.has_bot && !self.prefers_level
    }

    /// Whether the workshop has been asked for since the last call.
    pub fn take_step_through(&mut self) -> bool {
        std::mem::take(&mut self.wants_steps)
    }

    /// Goes to the other depth, or from closed to the details.
    pub fn switch_depth(&mut self) {
        (self.wants_details, self.is_open, self.has_switched) = (!self.is_detailed(), true, true);
        // The coach speaks of the best move.
        self.forget_choice();
    }

    /// How far the boards move right, to be centred when the sheet is free.
    pub fn shift(&self) -> f32 {
        (210.0 * (1.0 - self.docking())).round()
    }

    /// On a phone, what the boards may take.
    pub fn room(&self, view: &Viewport) -> egui::Rect {
        match view.is_upright() {
            true => view.below_title(lerp(view.stage.bottom()..=view.sheet().top(), self.docking())),
            false if self.is_docked() => view.board_room(),
            false => view.below_title(view.stage.bottom()),
        }
    }

    /// Whether any of the panel shows.
    pub fn is_in_sight(&self) -> bool {
        self.slide > 0.0 && self.holds_panel
    }

    /// From 0, with the sheet free, to 1, with it taken.
    pub fn docking(&self) -> f32 {
        self.slide * self.slide * (3.0 - 2.0 * self.slide)
    }

    /// The rank and the move that the board previews.
    pub fn selected<'a, M>(&self, insight: &'a Insight<M>) -> Option<(usize, &'a Candidate<M>)> {
        let moves = &insight.ranked.moves;
        let rank = self.pointed.or(self.pinned).filter(|rank| *rank < moves.len()).unwrap_or(0);
        moves.get(rank).map(|candidate| (rank, candidate))
    }

    /// Whether a person has singled a move out.
    pub fn has_choice(&self) -> bool {
        self.pointed.or(self.pinned).is_some()
    }

    /// Makes a widget stand for a move: hovering previews it, and a click keeps it selected.
    pub fn offer(&mut self, response: &egui::Response, rank: usize) {
        let is_focused = response.ctx.memory(|memory| memory.has_focus(response.id));
        if response.hovered() || (is_focused && self.pointed.is_none()) {
            self.pointed = Some(rank);
        }
        if response.clicked() {
            self.pin(rank);
        }
    }

    pub fn pin(&mut self, rank: usize) {
        self.pinned = (self.pinned != Some(rank)).then_some(rank);
        self.page = rank / moves::PAGE;
    }

    /// Call when the position changes, as ranks then mean other moves.
    pub fn forget_choice(&mut self) {
        (self.pointed, self.pinned, self.page) = (None, None, 0);
    }

    fn reset(&mut self, is_in_game: bool) {
        *self = Self { is_open: self.is_open, wants_details: self.wants_details, is_in_game, ..default() };
        self.slide = f32::from(self.is_detailed());
    }

    /// The panel, unless it is out of sight. It starts with [`Overlay::heading`].
    pub fn panel(&self, gui: &mut Gui) -> Option<Ui> {
        if !self.is_in_sight() {
            return None;
        }
        let (docked, way) = (gui.view.sheet(), if gui.view.is_upright() { Vec2::DOWN } else { Vec2::RIGHT });
        let away = lerp((gui.view.window.max - docked.min).dot(way)..=0.0, self.docking());
        let mut ui = gui.panel("overlay", docked.translate(away.round() * way));
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        Some(ui)
    }

    /// The name of the panel or the way back to the coach, and its choice of AI.
    pub fn heading(&mut self, ui: &mut Ui, level: &mut Level) {
        self.level = Some(*level);
        row(ui, 30.0, |ui| {
            if !self.is_in_game {
                heading(ui, Action::Insight.title(), Heading, theme::TEXT);
            } else if Button::new(msg!("overlay-less")).height(27.0).help(msg!("overlay-less-help")).show(ui) {
                self.switch_depth();
            }
            from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for option in Level::ALL.into_iter().rev() {
                    if Button::new(option.title())
                        .height(27.0)
                        .snug()
                        .chosen(option == *level && !self.shows_bot())
                        .show(ui)
                    {
                        (*level, self.prefers_level) = (option, self.has_bot);
                    }
                }
                let bot = Button::new(msg!("player-bot")).height(27.0).snug().help(msg!("bot-overlay-help"));
                if self.has_bot && bot.chosen(self.shows_bot()).show(ui) {
                    self.prefers_level = false;
                }
            });
        });
    }

    /// The sentence, the moves and the terms; or else `excuse`, and false.
    pub fn explain<M>(&mut self, ui: &mut Ui, insight: Option<&Insight<M>>, excuse: impl ToMessage) -> bool {
        let selected = insight.and_then(|insight| self.selected(insight));
        let rank = selected.map_or(0, |(rank, _)| rank);
        sentence(
            ui,
            insight.map_or_else(|| excuse.to_message(), |insight| insight.ranked.explain(rank, insight.glossary)),
            theme::TEXT,
        );
        // Whatever is pointed at claims this again while it is drawn.
        self.pointed = None;
        let (Some(insight), Some((_, candidate))) = (insight, selected) else {
            return false;
        };
        if let Some(remark) = &insight.ranked.remark {
            paragraph(ui, remark, Small, theme::WARNING);
        }
        moves::show(ui, self, insight, rank);
        terms::show(ui, self, insight, rank, candidate);
        true
    }

    pub fn tuning_button(&mut self, ui: &mut Ui) {
        let is_tuned = self.emphasis != Emphasis::default();
        let text =
            if is_tuned && !self.is_tuning { msg!("overlay-weights-tuned") } else { msg!("overlay-tune-weights") };
        let button = Button::new(text).width(108.0).height(29.0).accent(self.is_tuning);
        self.is_tuning ^= button.help(msg!("overlay-multiply-each-term")).show(ui);
    }
}

/// The button that opens the workshop on a position.
pub fn step_through_button(height: f32) -> Button {
    Button::new(msg!("workshop-step-through")).height(height).help(msg!("workshop-step-through-help"))
}

/// The box at the top of a panel. It has room for three lines, so that nothing under it jumps.
pub fn sentence(ui: &mut Ui, text: impl ToMessage, colour: Color32) {
    let height = 3.0 * 19.0 * text_scale(ui.ctx());
    card(ui, mix(theme::PANEL, theme::ACCENT, 0.11), 0.0, |ui| row(ui, height, |ui| paragraph(ui, text, Body, colour)));
}

pub fn plugin(app: &mut App) {
    let wants_details = app.world().resource::<Settings>().shows_details;
    app.insert_resource(Overlay { wants_details, ..default() })
        .add_observer(|opened: On<ScreenOpened>, mut overlay: ResMut<Overlay>| overlay.reset(opened.0.is_game()))
        .add_systems(Update, (obey_orders, slide).chain().in_set(Frame::Obey));
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    mut overlay: ResMut<Overlay>,
    (mut settings, mut notices): (ResMut<Settings>, ResMut<Notices>),
) {
    for order in orders.read() {
        match order {
            Order::Do(Action::Details | Action::Insight) if overlay.is_barred => notices.tell(msg!("room-no-insight")),
            Order::Do(Action::Details) if overlay.is_in_game => overlay.switch_depth(),
            // A lab has one depth, so whoever presses Tab and then I still gets it.
            Order::Do(Action::Details) => overlay.is_open = true,
            Order::Do(Action::Insight) => overlay.is_open ^= true,
            _ => {}
        }
    }
    if std::mem::take(&mut overlay.has_switched) {
        settings.shows_details = overlay.wants_details;
    }
}

fn slide(
    (mut overlay, mut rest): (ResMut<Overlay>, ResMut<Rest>),
    (settings, dialogs, view, time): (Res<Settings>, Res<Dialogs>, Res<Viewport>, Res<Time>),
    unattended: Option<Res<Unattended>>,
) {
    overlay.has_results = dialogs.has_results();
    overlay.holds_panel = !overlay.has_results && (overlay.holds_panel || overlay.is_detailed());
    // A sideways phone has another layout for each, with nothing between them.
    let is_at_once = settings.reduced_motion || unattended.is_some() || view.is_sideways();
    // After a rest, a frame's time is mostly that rest.
    let step = if is_at_once { 1.0 } else { (time.delta_secs() / SLIDE_SECONDS).min(0.35) };
    overlay.slide = (overlay.slide + if overlay.is_docked() { step } else { -step }).clamp(0.0, 1.0);
    rest.stay_awake(overlay.slide.fract() > 0.0);
}
