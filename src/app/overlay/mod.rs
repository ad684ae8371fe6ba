//! The panel in which any game's AI shows its thinking: a sentence, the ranked moves, and their terms.
//!
//! A game opens the panel, calls [`Overlay::explain`], and adds what only it can draw.

mod axes;
mod moves;
mod plot;
mod terms;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui, Vec2, lerp, vec2};

use crate::app::base::theme::{self, Body, Heading, Small, mix, text_scale};
use crate::app::base::{Frame, ScreenOpened, Unattended, Viewport};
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
    pub emphasis: Emphasis,
    is_tuning: bool,
    /// From 0, out of sight, to 1, docked.
    slide: f32,
    /// The rank under the pointer or the focus.
    pointed: Option<usize>,
    pinned: Option<usize>,
    page: usize,
}

impl Overlay {
    /// How far the boards move right, to be centred when the panel is away.
    pub fn shift(&self) -> f32 {
        (210.0 * (1.0 - self.docking())).round()
    }

    /// On a tall stage, what the boards may take: the panel is a sheet there, which rises under them.
    pub fn room(&self, view: &Viewport) -> egui::Rect {
        view.below_title(lerp(view.stage.bottom()..=view.sheet().top(), self.docking()))
    }

    pub fn is_in_sight(&self) -> bool {
        self.slide > 0.0
    }

    fn docking(&self) -> f32 {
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

    fn reset(&mut self) {
        *self = Self { is_open: self.is_open, slide: f32::from(self.is_open), ..default() };
    }

    /// The panel, unless it is out of sight. It starts with [`Overlay::heading`].
    pub fn panel(&self, gui: &mut Gui) -> Option<Ui> {
        if self.slide == 0.0 {
            return None;
        }
        let (docked, way) = if gui.view.is_tall() {
            (gui.view.sheet(), Vec2::DOWN)
        } else {
            (gui.view.rect(850.0, 14.0, 412.0, 692.0), Vec2::RIGHT)
        };
        let away = lerp((gui.view.window.max - docked.min).dot(way)..=0.0, self.docking());
        let mut ui = gui.panel("overlay", docked.translate(away.round() * way));
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        Some(ui)
    }

    /// The name of the panel, and its choice of AI.
    pub fn heading(ui: &mut Ui, level: &mut Level) {
        row(ui, 30.0, |ui| {
            heading(ui, Action::Insight.title(), Heading, theme::TEXT);
            from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for option in Level::ALL.into_iter().rev() {
                    if Button::new(option.title()).height(27.0).snug().chosen(option == *level).show(ui) {
                        *level = option;
                    }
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

/// The box at the top of a panel. It has room for three lines, so that nothing under it jumps.
pub fn sentence(ui: &mut Ui, text: impl ToMessage, colour: Color32) {
    let height = 3.0 * 19.0 * text_scale(ui.ctx());
    card(ui, mix(theme::PANEL, theme::ACCENT, 0.11), 0.0, |ui| row(ui, height, |ui| paragraph(ui, text, Body, colour)));
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_observer(|_: On<ScreenOpened>, mut overlay: ResMut<Overlay>| overlay.reset())
        .add_systems(Update, toggle_and_slide.in_set(Frame::Obey));
}

fn toggle_and_slide(
    mut orders: MessageReader<Order>,
    mut overlay: ResMut<Overlay>,
    settings: Res<Settings>,
    unattended: Option<Res<Unattended>>,
    time: Res<Time>,
) {
    overlay.is_open ^= orders.read().filter(|order| **order == Order::Do(Action::Insight)).count() % 2 == 1;
    let step = if settings.reduced_motion || unattended.is_some() { 1.0 } else { time.delta_secs() / SLIDE_SECONDS };
    overlay.slide = (overlay.slide + if overlay.is_open { step } else { -step }).clamp(0.0, 1.0);
}
