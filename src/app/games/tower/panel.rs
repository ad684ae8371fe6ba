//! The overlay for the tower: the shared part, who wins, and the model's view of the real blocks.

use crate::game::Coached;
use crate::tower::Place;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Stroke, Ui};

use super::live::{Session, play_advice};
use super::stage::Scenes;
use super::{Thinkers, marks};
use crate::app::base::theme::{self, Body, Small};
use crate::app::base::{Frame, Layer};
use crate::app::overlay::{Insight, Overlay};
use crate::app::platform::{OVERLAY_LANE, Thinking};
use crate::app::play::victory;
use crate::app::widgets::{Button, Gui, WithHelp, caption, foot, from_right, legend, mark, page, paragraph, row};
use crate::game::Game as _;
use crate::insight::Level;
use crate::locale::{Key, Message, Separator, msg};
use crate::tower::ai::{Forecast, Move, Outcome, Question};
use crate::tower::dangers;
use crate::tower::model::{Block, Model, Statics};
use crate::tower::play::Game;
use crate::tower::play::{Aim, Phase, Style};

const LANE: usize = OVERLAY_LANE;

#[derive(Resource)]
pub struct Adviser {
    /// `None` follows a watched AI, and is otherwise `master`.
    chosen: Option<Level>,
    shows_tints: bool,
    /// Whether the answer is to be an outside bot's.
    is_bots: bool,
    asked: Option<Question>,
    insight: Option<Insight<Move>>,
    /// Its best pull and what that does well, if an idea fits.
    pub praise: Option<(Place, Message)>,
    /// The turn that `insight` is about.
    answered: Option<usize>,
    outcome: Option<Outcome>,
    /// For each block that may be pulled, the least margin without it.
    margins: Vec<Option<f64>>,
    /// In hands-on play, the same for the chance that moving it brings the tower down.
    dangers: Vec<Option<f64>>,
}

impl Adviser {
    pub fn forget(&mut self) {
        (self.asked, self.insight, self.answered) = (None, None, None);
    }

    /// The answer, if it is about this turn.
    pub fn insight(&self, session: &Session) -> Option<&Insight<Move>> {
        self.insight.as_ref().filter(|_| self.is_current(session))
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

    pub fn danger_of(&self, block: usize, session: &Session) -> Option<f64> {
        self.margin_without(block, session).and(self.dangers.get(block).copied().flatten())
    }

    /// Hands-on play shows each block's danger at either depth. Strategy has none, and shows the margins with the details.
    pub fn tint(&self, block: usize, session: &Session, overlay: &Overlay) -> Option<Color32> {
        let margin = self.margin_without(block, session).filter(|_| overlay.is_detailed());
        self.danger_of(block, session)
            .map(marks::danger_colour)
            .or(margin.map(marks::margin_colour))
            .filter(|_| self.shows_tints)
    }

    /// The selected move and its rank.
    pub fn advice(&self, session: &Session, overlay: &Overlay) -> Option<(usize, Move)> {
        overlay.selected(self.insight(session)?).map(|(rank, candidate)| (rank, candidate.action))
    }
}

pub fn plugin(app: &mut App) {
    let adviser = Adviser {
        chosen: None,
        shows_tints: true,
        is_bots: false,
        asked: None,
        insight: None,
        praise: None,
        answered: None,
        outcome: None,
        margins: Vec::new(),
        dangers: Vec::new(),
    };

    app.insert_resource(adviser)
        .add_plugins(Thinking::<Forecast>::plugin)
        .add_systems(Update, advise.run_if(resource_exists::<Session>).after(Frame::Arrange).before(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<Session>).in_set(Layer::Panel));
}

/// The blocks where they really are, but for one that is in the air.
fn blocks(session: &Session) -> Vec<Block> {
    let table = &session.live.table;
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
    let (question, guest) =
        (game.question(adviser.level(&session)), session.seats.guest(game.mover()).filter(|_| overlay.shows_bot()));
    if std::mem::replace(&mut adviser.is_bots, guest.is_some()) != guest.is_some() {
        (adviser.asked, adviser.answered) = (None, None);
    }
    if adviser.asked.as_ref() != Some(&question) {
        let all: Vec<Block> = game
            .blocks()
            .iter()
            .zip(session.live.table.poses())
            .map(|(place, pose)| Block::posed(place.layer, pose))
            .collect();
        let without = |block: usize| {
            Statics::of_blocks(&[&all[..block], &all[block + 1..]].concat(), Model::Layers).weakest().margin
        };
        let is_free = |block: usize| game.check_pull(game.blocks()[block]).is_ok();
        adviser.margins = (0..all.len()).map(|block| is_free(block).then(|| without(block))).collect();
        let is_hands_on = game.options().style == Style::HandsOn;
        adviser.dangers = if is_hands_on { dangers(game, session.live.table.poses()) } else { Vec::new() };
        (adviser.outcome, adviser.asked) = (None, Some(question.clone()));
        forecaster.ask(0, game.tower().clone());
        // A watched AI does not weigh them, and the overlay shows what it thinks.
        let weighed = game.blocks().iter().zip(&adviser.dangers).filter(|_| session.people() > 0);
        let dangers = weighed.filter_map(|(place, danger)| Some((*place, (*danger)?))).collect();
        match guest {
            Some(_) => thinkers.cancel(LANE),
            None => thinkers.ask(LANE, Question { dangers, ..question.clone() }),
        }
        overlay.forget_choice();
    }
    if let Some(answer) = forecaster.answer(0) {
        adviser.outcome = answer.report;
    }
    let insight = match guest {
        None => thinkers.answer(LANE).map(|answer| Insight::new(answer, question.glossary())),
        Some(_) if adviser.is_current(&session) => None,
        Some(guest) => guest
            .question
            .as_ref()
            .filter(|asked| asked.tower == question.tower)
            .and_then(|_| guest.insight(&default())),
    };
    if let Some(insight) = insight {
        let best = insight.ranked.moves.first().map(|best| best.action.pull);
        adviser.praise = best.and_then(|pull| Some((pull, Game::explain(&question, &pull, None).praise()?)));
        (adviser.insight, adviser.answered) = (Some(insight), Some(game.turns().len()));
    }
    adviser.insight.iter_mut().for_each(|insight| insight.follow(&overlay.emphasis));
}

/// What is said while there is no advice.
pub fn excuse(session: &Session) -> Message {
    if session.game().is_over() { msg!("tower-there-no-move") } else { msg!("common-thinking") }
}

fn show(
    mut gui: Gui,
    mut session: ResMut<Session>,
    mut adviser: ResMut<Adviser>,
    mut overlay: ResMut<Overlay>,
    stage: Res<Scenes>,
) {
    let statics =
        (overlay.is_open && !session.game().is_over()).then(|| Statics::of_blocks(&blocks(&session), Model::Layers));
    if let Some((scene, statics)) = stage.0.first().zip(statics.as_ref()) {
        let room = if gui.view.is_phone() {
            overlay.room(&gui.view).with_min_y(0.0)
        } else {
            gui.view.window.with_max_x(gui.view.sheet().left() - 4.0)
        };
        let painter = gui.painter().with_clip_rect(room);
        if overlay.is_detailed() {
            marks::support(&painter, scene, statics.weakest(), msg!("tower-weakest"), statics.weakest().margin);
        }
        if let Some((rank, advice)) =
            adviser.advice(&session, &overlay).filter(|_| session.live.table.phase() == Phase::Choosing)
        {
            let block = session.game().blocks().iter().position(|place| *place == advice.pull).unwrap_or(0);
            let (pose, seat) =
                (session.live.table.poses()[block], session.live.table.seat(Aim { slot: advice.place, ..default() }));
            seat.iter().chain([&pose]).for_each(|pose| {
                marks::outline(
                    &painter,
                    scene,
                    pose,
                    Stroke::new(2.5, if overlay.is_detailed() { theme::TEXT } else { theme::ACCENT }),
                )
            });
            painter.circle(marks::near_end(scene, &pose), 10.5, theme::NIGHT, Stroke::new(1.5, theme::TEXT));
            mark(&painter, marks::near_end(scene, &pose), Align2::CENTER_CENTER, rank + 1, 12.0, theme::TEXT);
        }
    }

    let mut level = adviser.level(&session);
    let Some(ui) = &mut overlay.panel(&mut gui) else {
        return;
    };

    let line = adviser
        .insight
        .as_ref()
        .and_then(|insight| overlay.selected(insight))
        .map(|(_, candidate)| candidate.line.clone());

    let can_play = session.takes_advice() || session.people() == 0;
    let is_pressed = foot(ui, |ui| show_buttons(ui, &mut adviser, &mut overlay, can_play));
    page(ui, "insight", |ui| {
        overlay.heading(ui, &mut level);
        overlay.explain(ui, adviser.insight.as_ref(), excuse(&session));
        if let Some((statics, line)) = statics.zip(line) {
            write_forecast(ui, &session, adviser.outcome, &line);
            if !adviser.dangers.is_empty() && adviser.shows_tints {
                caption(ui, msg!("tower-risk-by-block")).help(msg!("tower-colour-by-risk"));
                write_key(ui, marks::DANGER_COLOURS);
            }
            row(ui, 20.0, |ui| {
                caption(ui, msg!("tower-margin-by-layer"));
                let figures = msg!(
                    "tower-leans-tips",
                    lean = statics.lean(),
                    tipping_angle = statics.first_to_tip().tipping_angle().max(0.0)
                );
                from_right(ui, |ui| paragraph(ui, figures, Small, theme::DIM));
            });
            let margins: Vec<f64> = statics.supports().iter().map(|support| support.margin).collect();
            marks::margin_plot(ui, (ui.available_height() - 30.0).max(150.0), &margins, &[]);
            write_key(ui, marks::MARGIN_COLOURS);
        }
    });
    if level != adviser.level(&session) {
        adviser.chosen = Some(level);
    }
    if is_pressed {
        play_advice(&mut session, &adviser, &overlay);
    }
}

/// Returns whether the selected move is to be played.
fn show_buttons(ui: &mut Ui, adviser: &mut Adviser, overlay: &mut Overlay, can_play: bool) -> bool {
    row(ui, 29.0, |ui| {
        let is_pressed = Button::new(msg!("overlay-play-move"))
            .height(29.0)
            .enabled(can_play)
            .help(msg!("common-play-selected-move"))
            .show(ui);
        let help =
            if adviser.dangers.is_empty() { msg!("tower-colour-each-block") } else { msg!("tower-colour-by-risk") };
        adviser.shows_tints ^=
            Button::new(msg!("tower-tint-blocks")).height(29.0).chosen(adviser.shows_tints).help(help).show(ui);
        from_right(ui, |ui| overlay.tuning_button(ui));
        is_pressed
    })
}

fn write_forecast(ui: &mut Ui, session: &Session, outcome: Option<Outcome>, line: &[Move]) {
    if let Some(outcome) =
        outcome.filter(|_| session.titles.len() == 2 && session.live.table.phase() == Phase::Choosing)
    {
        let winner = &session.titles[(session.game().mover() + usize::from(!outcome.mover_wins)) % 2];
        let text = msg!("tower-perfect-play-after", victory = victory(winner), moves = outcome.moves);
        paragraph(ui, text, Body, theme::WARNING).help(msg!("tower-minimax-both-players"));
    }
    if !line.is_empty() {
        let steps: Vec<Message> = line
            .iter()
            .map(|step| msg!("tower-layer-slot", layer = step.pull.layer + 1, slot = step.pull.slot + 1))
            .collect();
        paragraph(ui, msg!("tower-then-list", list = Message::list(Separator::Comma, steps)), Small, theme::DIM)
            .help(msg!("tower-line-ai-expects"));
    }
}

fn write_key(ui: &mut Ui, colours: [(Color32, f64, Key); 4]) {
    row(ui, 18.0, |ui| colours.into_iter().for_each(|(colour, _, name)| legend(ui, colour, name)));
}
