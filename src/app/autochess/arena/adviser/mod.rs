//! The overlay of a match: the ranked choices, and under them one of the adviser's pages.

mod pages;
mod pareto;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Session;
use super::hands::Turn;
use crate::app::art::Art;
use crate::app::autochess::{Errands, open_team};
use crate::app::overlay::{Insight, Overlay};
use crate::app::widgets::{Button, Gui, chips, page, row};
use crate::app::{Frame, Layer};
use crate::autochess::ai::{self, Advice, Bot, Move};
use crate::autochess::errand::{Question, Report};
use crate::autochess::play::{Action, Sight};
use crate::insight::Level;
use crate::insight::thinker::Answer;

const LANE: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Plans,
    Odds,
    Team,
    Items,
    Position,
}

#[derive(Resource)]
pub struct Adviser {
    level: Level,
    page: Page,
    asked: Option<(Sight, Level)>,
    /// The last answer stays up until the next comes, but is not acted on.
    answer: Option<(Insight<Move>, Advice)>,
    is_current: bool,
}

impl Default for Adviser {
    fn default() -> Self {
        Self { level: Level::Master, page: Page::Plans, asked: None, answer: None, is_current: false }
    }
}

impl Adviser {
    fn current(&self, overlay: &Overlay) -> Option<&(Insight<Move>, Advice)> {
        self.answer.as_ref().filter(|_| self.is_current && overlay.is_open)
    }

    /// The actions of the choice that the overlay has selected.
    pub fn selected(&self, overlay: &Overlay) -> &[Action] {
        self.current(overlay)
            .and_then(|(insight, _)| overlay.selected(insight))
            .map_or(&[], |(_, choice)| &choice.action.actions)
    }

    pub fn worth(&self, slot: u8, overlay: &Overlay) -> Option<f32> {
        self.current(overlay)?.1.shop[usize::from(slot)]
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Adviser>()
        .add_systems(Update, consult.run_if(resource_exists::<Session>).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<Session>).in_set(Layer::Panel));
}

fn consult(
    mut adviser: ResMut<Adviser>,
    session: Res<Session>,
    mut overlay: ResMut<Overlay>,
    mut errands: ResMut<Errands>,
) {
    if !overlay.is_in_sight() || session.own().is_ready || session.own().place.is_some() {
        (adviser.asked, adviser.answer) = (None, None);
        return errands.cancel(LANE);
    }
    let (question, level) = ((session.game.sight(session.seat), adviser.level), adviser.level);
    if adviser.asked.as_ref() != Some(&question) {
        errands
            .ask(LANE, (session.game.set().clone(), Question::Advice(Bot::new(level), Box::new(question.0.clone()))));
        (adviser.asked, adviser.is_current) = (Some(question), false);
        overlay.forget_choice();
    }
    if let Some(Answer { id, report: Report::Advice(advice), done, elapsed }) = errands.answer(LANE) {
        let insight = Insight::new(Answer { id, report: advice.analysis.clone(), done, elapsed }, ai::glossary(level));
        (adviser.answer, adviser.is_current) = (Some((insight, *advice)), true);
    }
    adviser.answer.iter_mut().for_each(|(insight, _)| insight.follow(&overlay.emphasis));
}

fn show(
    mut gui: Gui,
    mut adviser: ResMut<Adviser>,
    mut turn: Turn,
    mut overlay: ResMut<Overlay>,
    art: Res<Art>,
    mut commands: Commands,
) {
    let adviser = &mut *adviser;
    let Some(mut ui) = turn.session.showing().is_none().then(|| overlay.panel(&mut gui, &mut adviser.level)).flatten()
    else {
        return;
    };
    let (foot, selected) =
        (ui.max_rect().with_min_y(ui.max_rect().bottom() - 29.0), adviser.selected(&overlay).to_vec());
    let (set, own) = (turn.session.game.set().clone(), turn.session.own().clone());
    let (can_play, mut chosen) = (adviser.is_current && turn.session.takes_orders(), Vec::new());
    page(&mut ui, "advice", 34.0, |ui| {
        let excuse = if own.place.is_some() {
            "The match is over for this player."
        } else if own.is_ready {
            "The turn has ended."
        } else {
            "Thinking…"
        };
        overlay.explain(ui, adviser.answer.as_ref().map(|(insight, _)| insight), excuse);
        let Some((insight, advice)) = &adviser.answer else { return };
        let pages = [
            (Page::Plans, "Trade-off"),
            (Page::Odds, "Odds"),
            (Page::Team, "Team"),
            (Page::Items, "Items"),
            (Page::Position, "Position"),
        ];
        row(ui, 30.0, |ui| chips(ui, &mut adviser.page, pages));
        let sheet = pages::Sheet { art: &art, set: &set, own: &own, advice, can_play };
        match adviser.page {
            Page::Plans => pareto::show(ui, &advice.plans, own.level, insight.is_final()),
            Page::Odds => sheet.odds(ui),
            Page::Items => chosen = sheet.items(ui),
            Page::Position => chosen = sheet.position(ui, insight.is_final()),
            Page::Team if sheet.team(ui) => {
                let (roster, team) =
                    (set.roster().clone(), advice.within_reach.iter().map(|piece| usize::from(piece.kind)).collect());
                commands.queue(move |world: &mut World| open_team(world, roster, team));
            }
            Page::Team => {}
        }
    });
    row(&mut gui.region("advice buttons", foot), 29.0, |ui| {
        let play = Button::new("Play move")
            .width(108.0)
            .height(29.0)
            .enabled(can_play)
            .help("Do the selected choice, as N does");
        if play.show(ui) {
            chosen = selected;
        }
        overlay.tuning_button(ui);
    });
    if !chosen.is_empty() {
        turn.play_advice(&chosen);
    }
}
