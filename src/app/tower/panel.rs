//! The overlay for the tower: the shared part, who wins, and the model's view of the real blocks.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Sense, Stroke, Ui, vec2};

use super::flow::play_advice;
use super::session::Session;
use super::stage::Stage;
use super::{Thinkers, marks};
use crate::app::overlay::{Insight, Overlay};
use crate::app::theme::{self, bold, regular};
use crate::app::thinker::{Hosting, Thinking};
use crate::app::widgets::{Button, Gui, caption, from_right, is_narrow, page, paragraph, row, write};
use crate::app::{Frame, Layer, players};
use crate::insight::Level;
use crate::text::counted;
use crate::tower::ai::{Forecast, Move, Outcome, Question};
use crate::tower::model::{Block, Model, Statics};
use crate::tower::play::{Aim, Phase};

const LANE: usize = 2;

#[derive(Resource)]
pub struct Adviser {
    /// `None` follows a watched AI, and is otherwise `master`.
    chosen: Option<Level>,
    pub shows_tints: bool,
    asked: Option<Question>,
    insight: Option<Insight<Move>>,
    /// The turn that `insight` is about.
    answered: Option<usize>,
    outcome: Option<Outcome>,
    /// For each block that may be pulled, the least margin without it.
    margins: Vec<Option<f64>>,
}

impl Adviser {
    pub fn forget(&mut self) {
        (self.asked, self.insight, self.answered) = (None, None, None);
    }

    fn level(&self, session: &Session) -> Level {
        self.chosen.or(session.mover().filter(|_| session.people() == 0)).unwrap_or(Level::Master)
    }

    fn is_current(&self, session: &Session) -> bool {
        self.answered == Some(session.game().turns().len())
    }

    pub fn margin_without(&self, block: usize, session: &Session) -> Option<f64> {
        self.margins.get(block).copied().flatten().filter(|_| self.asked.is_some() && !session.game().is_over())
    }

    /// The selected move and its rank.
    pub fn advice(&self, session: &Session, overlay: &Overlay) -> Option<(usize, Move)> {
        let insight = self.insight.as_ref().filter(|_| self.is_current(session))?;
        overlay.selected(insight).map(|(rank, candidate)| (rank, candidate.action))
    }
}

pub fn plugin(app: &mut App) {
    let adviser = Adviser {
        chosen: None,
        shows_tints: true,
        asked: None,
        insight: None,
        answered: None,
        outcome: None,
        margins: Vec::new(),
    };
    let hosting = *app.world().resource::<Hosting>();
    app.insert_resource(adviser)
        .insert_resource(Thinking::<Forecast>::new(hosting))
        .add_systems(Update, advise.run_if(resource_exists::<Session>).after(Frame::Arrange).before(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<Session>).in_set(Layer::Panel));
}

/// The blocks where they really are, but for one that is in the air.
fn blocks(session: &Session) -> Vec<Block> {
    let table = &session.table;
    let top = session.game().tower().free_places().next().map(|place| place.layer);
    let layer = |block: usize| match table.phase() {
        _ if table.held() != Some(block) => Some(session.game().blocks()[block].layer),
        Phase::Pulling => Some(session.game().blocks()[block].layer),
        Phase::Settling => top,
        _ => None,
    };
    table.poses().iter().enumerate().filter_map(|(block, pose)| Some(Block::posed(layer(block)?, pose))).collect()
}

fn advise(
    session: Res<Session>,
    mut adviser: ResMut<Adviser>,
    (mut thinkers, mut forecaster): (ResMut<Thinkers>, ResMut<Thinking<Forecast>>),
    mut overlay: ResMut<Overlay>,
) {
    let game = session.game();
    if !overlay.is_open || game.is_over() {
        return adviser.forget();
    }
    let question = game.question(adviser.level(&session));
    if adviser.asked.as_ref() != Some(&question) {
        let all: Vec<Block> = game
            .blocks()
            .iter()
            .zip(session.table.poses())
            .map(|(place, pose)| Block::posed(place.layer, pose))
            .collect();
        let without = |block: usize| {
            Statics::of_blocks(&[&all[..block], &all[block + 1..]].concat(), Model::Layers).weakest().margin
        };
        let is_free = |block: usize| game.check_pull(game.blocks()[block]).is_ok();
        adviser.margins = (0..all.len()).map(|block| is_free(block).then(|| without(block))).collect();
        (adviser.outcome, adviser.asked) = (None, Some(question.clone()));
        forecaster.ask(0, game.tower().clone());
        thinkers.ask(LANE, question.clone());
        overlay.forget_choice();
    }
    if let Some(answer) = forecaster.answer(0) {
        adviser.outcome = answer.report;
    }
    if let Some(answer) = thinkers.answer(LANE) {
        (adviser.insight, adviser.answered) =
            (Some(Insight::new(answer, question.glossary())), Some(game.turns().len()));
    }
    adviser.insight.iter_mut().for_each(|insight| insight.follow(&overlay.emphasis));
}

fn show(
    mut gui: Gui,
    mut session: ResMut<Session>,
    mut adviser: ResMut<Adviser>,
    mut overlay: ResMut<Overlay>,
    stage: Res<Stage>,
) {
    let statics =
        (overlay.is_open && !session.game().is_over()).then(|| Statics::of_blocks(&blocks(&session), Model::Layers));
    if let Some((scene, statics)) = stage.0.first().zip(statics.as_ref()) {
        let painter = gui
            .painter()
            .with_clip_rect(gui.view.window.with_max_x(gui.view.at(846.0, 0.0).x.min(gui.view.window.right())));
        marks::support(&painter, scene, statics.weakest(), "Weakest", statics.weakest().margin);
        if let Some((rank, advice)) =
            adviser.advice(&session, &overlay).filter(|_| session.table.phase() == Phase::Choosing)
        {
            let block = session.game().blocks().iter().position(|place| *place == advice.pull).unwrap_or(0);
            let (pose, seat) =
                (session.table.poses()[block], session.table.seat(Aim { slot: advice.place, ..default() }));
            seat.iter()
                .chain([&pose])
                .for_each(|pose| marks::outline(&painter, scene, pose, Stroke::new(2.0, theme::TEXT)));
            painter.circle(marks::near_end(scene, &pose), 10.5, theme::NIGHT, Stroke::new(1.5, theme::TEXT));
            write(
                &painter,
                marks::near_end(scene, &pose),
                Align2::CENTER_CENTER,
                &(rank + 1).to_string(),
                bold(12.0),
                theme::TEXT,
            );
        }
    }

    let mut level = adviser.level(&session);
    let Some(ui) = &mut overlay.panel(&mut gui, &mut level) else {
        return;
    };
    if level != adviser.level(&session) {
        adviser.chosen = Some(level);
    }
    let line = adviser
        .insight
        .as_ref()
        .and_then(|insight| overlay.selected(insight))
        .map(|(_, candidate)| candidate.line.clone());
    let excuse = if session.game().is_over() { "There is no move: the tower is down." } else { "Thinking…" };
    let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - 29.0);
    page(ui, "insight", 35.0, |ui| {
        overlay.explain(ui, adviser.insight.as_ref(), excuse);
        if let Some((statics, line)) = statics.zip(line) {
            write_forecast(ui, &session, adviser.outcome, &line);
            row(ui, 20.0, |ui| {
                caption(ui, "Margin by layer");
                let figures = format!(
                    "leans {:.2}° · tips at {:.1}°",
                    statics.lean(),
                    statics.first_to_tip().tipping_angle().max(0.0)
                );
                from_right(ui, |ui| paragraph(ui, figures, 12.5, theme::DIM));
            });
            let margins: Vec<f64> = statics.supports().iter().map(|support| support.margin).collect();
            marks::margin_plot(
                ui,
                if is_narrow(ui) { 170.0 } else { bottom.top() - ui.cursor().top() - 30.0 },
                &margins,
                &[],
            );
            write_key(ui);
        }
    });
    let is_pressed = row(&mut gui.region("overlay buttons", bottom), 29.0, |ui| {
        let can_play = session.takes_advice() || session.people() == 0;
        let is_pressed =
            Button::new("Play move").height(29.0).enabled(can_play).help("Play the selected move").show(ui);
        let help = "Colour each block by the least margin that the tower would have without it";
        adviser.shows_tints ^= Button::new("Tint blocks").height(29.0).chosen(adviser.shows_tints).help(help).show(ui);
        from_right(ui, |ui| overlay.tuning_button(ui));
        is_pressed
    });
    if is_pressed {
        play_advice(&mut session, &adviser, &overlay);
    }
}

fn write_forecast(ui: &mut Ui, session: &Session, outcome: Option<Outcome>, line: &[Move]) {
    if let Some(outcome) = outcome.filter(|_| session.titles.len() == 2 && session.table.phase() == Phase::Choosing) {
        let winner = &session.titles[(session.game().mover() + usize::from(!outcome.mover_wins)) % 2];
        let text = format!(
            "With perfect play: {} after {}.",
            players::victory(winner),
            counted(outcome.moves.into(), "more move")
        );
        paragraph(ui, text, 14.0, theme::WARNING)
            .on_hover_text("By minimax. Both players’ safe moves count, until the loser has none.");
    }
    if !line.is_empty() {
        let steps: Vec<String> =
            line.iter().map(|step| format!("layer {} slot {}", step.pull.layer + 1, step.pull.slot + 1)).collect();
        paragraph(ui, format!("Then {}", steps.join(", ")), 13.0, theme::DIM)
            .on_hover_text("The line that the AI expects after the selected move.");
    }
}

fn write_key(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let mut pen = rect.left_center() + vec2(6.0, 0.0);
    for (colour, _, name) in marks::MARGIN_COLOURS {
        ui.painter().circle_filled(pen, 4.5, colour);
        pen.x = write(ui.painter(), pen + vec2(9.0, 0.0), Align2::LEFT_CENTER, name, regular(12.5), theme::DIM).right()
            + 20.0;
    }
}
