//! A batch of random towers: how often the verdicts agree, and how the tipping angles differ.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, CursorIcon, Sense, Stroke, Ui, WidgetType, lerp, pos2, vec2};

use super::{BENCH_LANE, Lab, Testers};
use crate::app::base::theme::{self, Body, Small, bold, mix};
use crate::app::games::tower::marks::degrees;
use crate::app::widgets::{Button, WithHelp, describe_as, from_right, label, mark, paragraph, row, strip, write_at};
use crate::locale::{msg, percent, signed};
use crate::tower::model::{Model, Statics};
use crate::tower::physics::{Experiment, Toppling};
use crate::tower::sample;

const LANE: usize = BENCH_LANE + 1;
/// Every other one is unstable. The first few that stand are then tilted, which takes far longer.
const TOWERS: usize = 40;
const TILTED: usize = 10;

struct Entry {
    experiment: Experiment,
    /// By each model: whether it stands, and its tipping angle.
    predictions: [(bool, f32); 2],
    found: Toppling,
}

impl Entry {
    /// The model's verdict and Rapier's.
    fn verdicts(&self, model: Model) -> Option<(bool, bool)> {
        Some((self.predictions[model as usize].0, self.found.level?.failure.is_none()))
    }

    /// The model's angle, and how far Rapier's is from it in percent.
    fn gap(&self, model: Model) -> Option<(f32, f32)> {
        let angle = self.predictions[model as usize].1;
        self.found.tilt.map(|tilt| (angle, 100.0 * (tilt.degrees / angle - 1.0)))
    }
}

#[derive(Resource, Default)]
pub struct Batch {
    entries: Vec<Entry>,
    /// Each an entry, and whether to tilt it. Last first.
    jobs: Vec<(usize, bool)>,
    is_asked: bool,
    next_seed: u64,
}

impl Batch {
    fn start(&mut self, friction: f32) {
        let entry = |seed: u64| {
            let tower = sample(seed, seed.is_multiple_of(2));
            let predict = |model| Statics::of(&tower, model);
            let predictions = [Model::Layers, Model::Whole]
                .map(predict)
                .map(|statics| (statics.stands(), statics.first_to_tip().tipping_angle() as f32));
            Entry {
                experiment: Experiment { friction, ..Experiment::new(tower) },
                predictions,
                found: Toppling::default(),
            }
        };
        self.entries = (self.next_seed..).take(TOWERS).map(entry).collect();
        self.jobs =
            (0..TOWERS).map(|index| (index, false)).chain((0..TILTED).map(|index| (2 * index, true))).rev().collect();
        (self.is_asked, self.next_seed) = (false, self.next_seed + TOWERS as u64);
    }

    pub fn stop(&mut self) {
        self.jobs.clear();
    }
}

pub fn advance(mut batch: ResMut<Batch>, mut testers: ResMut<Testers>) {
    let Some(&(index, tilts)) = batch.jobs.last() else {
        return testers.cancel(LANE);
    };
    if !std::mem::replace(&mut batch.is_asked, true) {
        testers.ask(LANE, Experiment { tilts, ..batch.entries[index].experiment.clone() });
    }
    if let Some(answer) = testers.answer(LANE).filter(|answer| answer.done) {
        (batch.entries[index].found, batch.is_asked) = (answer.report, false);
        batch.jobs.pop();
    }
}

pub fn show(ui: &mut Ui, batch: &mut Batch, lab: &mut Lab) {
    let verdicts: Vec<Option<(bool, bool)>> = batch.entries.iter().map(|entry| entry.verdicts(lab.model)).collect();
    row(ui, 27.0, |ui| {
        let (tested, agreed) = (
            verdicts.iter().flatten().count(),
            verdicts.iter().flatten().filter(|(model, rapier)| model == rapier).count(),
        );
        paragraph(
            ui,
            if tested == 0 { msg!("tower-half-them-stand") } else { msg!("tower-they-agree", agreed, tested) },
            Body,
            theme::TEXT,
        );
        let text = if batch.jobs.is_empty() {
            msg!("tower-test-towers", towers = TOWERS)
        } else if batch.jobs.len() > TILTED {
            msg!("common-stop")
        } else {
            msg!("tower-stop-tilting")
        };
        match from_right(ui, |ui| Button::new(&text).width(122.0).height(27.0).show(ui)) {
            true if batch.jobs.is_empty() => batch.start(lab.experiment().friction),
            true => batch.stop(),
            false => {}
        }
    });
    let shown = batch.entries.iter().position(|entry| entry.experiment == *lab.experiment());
    let mut opened = show_table(ui, &verdicts, shown);
    let rect = strip(ui, 150.0);
    opened = show_plot(ui, rect, batch, lab.model, shown).or(opened);
    if let Some(entry) = opened.and_then(|index| batch.entries.get(index)) {
        lab.load(entry.experiment.clone());
    }
}

/// Each cell opens its towers, one after another.
fn show_table(ui: &mut Ui, verdicts: &[Option<(bool, bool)>], shown: Option<usize>) -> Option<usize> {
    let mut opened = None;
    for model in [true, false] {
        row(ui, 25.0, |ui| {
            label(ui, if model { msg!("tower-model-stands") } else { msg!("tower-model-falls") }, 94.0);
            for rapier in [true, false] {
                let members: Vec<usize> =
                    (0..verdicts.len()).filter(|index| verdicts[*index] == Some((model, rapier))).collect();
                let text = if rapier {
                    msg!("tower-rapier-stands", count = members.len())
                } else {
                    msg!("tower-rapier-falls", count = members.len())
                };
                let button =
                    Button::new(&text).width(133.0).height(25.0).enabled(!members.is_empty()).warning(model != rapier);
                if button.help(msg!("tower-open-next-these")).show(ui) {
                    opened = members.iter().find(|index| Some(**index) > shown).or(members.first()).copied();
                }
            }
        });
    }
    opened
}

fn show_plot(ui: &Ui, rect: egui::Rect, batch: &Batch, model: Model, shown: Option<usize>) -> Option<usize> {
    let points: Vec<(usize, (f32, f32))> =
        batch.entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.gap(model)?))).collect();
    let painter = ui.painter();
    painter.rect_filled(rect, 10, theme::WELL);
    write_at(
        painter,
        rect.min + vec2(10.0, 13.0),
        Align2::LEFT_CENTER,
        vec2(rect.width() - 20.0, 20.0),
        msg!("tower-rapiers-tipping-angle"),
        bold(Small),
        theme::DIM,
    );
    let inner = egui::Rect::from_min_max(rect.min + vec2(46.0, 32.0), rect.max - vec2(18.0, 24.0));
    let reach = 5.0 * (points.iter().map(|(_, (_, gap))| gap.abs()).fold(1.0, f32::max) / 5.0).ceil();
    let widest = 3.0 * (points.iter().map(|(_, (angle, _))| *angle).fold(4.0, f32::max) / 3.0).ceil();
    let at = |angle: f32, gap: f32| {
        pos2(lerp(inner.x_range(), angle / widest), lerp(inner.y_range(), 0.5 - gap / reach / 2.0))
    };
    for gap in [-reach, 0.0, reach] {
        painter.hline(
            inner.x_range(),
            at(0.0, gap).y,
            Stroke::new(1.0, mix(theme::WELL, theme::LINE, if gap == 0.0 { 1.0 } else { 0.5 })),
        );
        let text = if gap == 0.0 { msg!("tower-same") } else { percent(signed(gap, 0)) };
        mark(painter, at(0.0, gap) - vec2(6.0, 0.0), Align2::RIGHT_CENTER, &text, 11.0, theme::DIM);
    }
    for angle in [0.0, 1.0, 2.0, 3.0].map(|thirds| thirds * widest / 3.0) {
        mark(painter, at(angle, -reach) + vec2(0.0, 12.0), Align2::CENTER_CENTER, degrees(angle), 11.0, theme::DIM);
    }
    points.into_iter().fold(None, |opened, (index, (angle, gap))| {
        let response = ui.interact(
            egui::Rect::from_center_size(at(angle, gap), vec2(12.0, 12.0)),
            ui.id().with(("tilted", index)),
            Sense::CLICK,
        );
        let ring = Stroke::new(if shown == Some(index) || response.hovered() { 2.0 } else { 0.0 }, theme::TEXT);
        painter.circle(at(angle, gap), 4.0, if gap.abs() < 5.0 { theme::ACCENT } else { theme::WARNING }, ring);
        let words = msg!("tower-click-open", angle, gap = signed(gap, 1));
        describe_as(&response, format_args!("tilted/{index}"), WidgetType::Button, || words.clone());
        let response = response.on_hover_cursor(CursorIcon::PointingHand).help(words);
        response.clicked().then_some(index).or(opened)
    })
}
