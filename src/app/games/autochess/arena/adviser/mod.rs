//! The overlay of a match: the ranked choices, and under them one of the adviser's pages.

mod pages;
mod pareto;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Session;
use super::hands::Turn;
use super::layout::Layout;
use crate::app::art::Art;
use crate::app::base::{Frame, Layer};
use crate::app::games::autochess::{MatchThinkers, open_team};
use crate::app::overlay::{Insight, Overlay};
use crate::app::play;
use crate::app::play::{Acting, Brought};
use crate::app::widgets::{Button, Gui, chips, foot, page, row};
use crate::autochess::SharedTeam;
use crate::autochess::ai::{self, Advice, Bot, Move};
use crate::autochess::play::Player;
use crate::autochess::play::{Action, Game, Sight};
use crate::autochess::search::{Question, Report};
use crate::insight::Level;
use crate::insight::thinker::Answer;
use crate::locale::{Message, Separator, msg};

pub const LANE: usize = 1;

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
    /// What an outside bot has last sent, while the overlay shows that instead.
    bots: Option<Insight<Move>>,
}

impl Default for Adviser {
    fn default() -> Self {
        Self { level: Level::Master, page: Page::Plans, asked: None, answer: None, is_current: false, bots: None }
    }
}

impl Adviser {
    fn current(&self, overlay: &Overlay) -> Option<&(Insight<Move>, Advice)> {
        self.answer.as_ref().filter(|_| self.is_current && overlay.is_open)
    }

    fn insight(&self) -> Option<&Insight<Move>> {
        self.answer.as_ref().map(|(insight, _)| insight).or(self.bots.as_ref())
    }

    /// The actions of the choice that the overlay has selected, or of the whole turn where the coach speaks of that.
    pub fn selected(&self, overlay: &Overlay) -> &[Action] {
        if let Some((_, advice)) = self.current(overlay).filter(|_| overlay.is_brief()) {
            return &advice.turn.actions;
        }
        self.current(overlay)
            .map(|(insight, _)| insight)
            .or(self.bots.as_ref())
            .and_then(|insight| overlay.selected(insight))
            .map_or(&[], |(_, choice)| &choice.action.actions)
    }

    pub fn worth(&self, slot: u8, overlay: &Overlay) -> Option<f32> {
        self.current(overlay).filter(|_| overlay.is_detailed())?.1.shop[usize::from(slot)]
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Adviser>()
        .add_systems(Update, consult.run_if(resource_exists::<Session>).in_set(Frame::Arrange))
        .add_systems(
            EguiPrimaryContextPass,
            (show_cast, show).chain().run_if(resource_exists::<Session>).in_set(Layer::Panel),
        );
}

fn consult(
    mut adviser: ResMut<Adviser>,
    session: Res<Session>,
    mut overlay: ResMut<Overlay>,
    mut thinkers: ResMut<MatchThinkers>,
    brought: Res<Brought>,
) {
    let guest = session.seats.guest(session.observed).filter(|_| overlay.is_open && overlay.shows_bot());
    adviser.bots = guest.and_then(|guest| guest.insight(&overlay.emphasis).or(adviser.bots.take()));
    if guest.is_some()
        || !(overlay.is_open || overlay.is_in_sight())
        || session.own().is_ready
        || session.own().place.is_some()
    {
        (adviser.asked, adviser.answer) = (None, None);
        return thinkers.cancel(LANE);
    }
    let (question, level) = ((session.live.game.sight(session.observed), adviser.level), adviser.level);
    if adviser.asked.as_ref() != Some(&question) {
        let usual = (session.live.game.set().clone(), Bot::new(level), question.0.clone());
        let (set, bot, sight) = brought.weighting::<Game>().into_iter().fold(usual, |question, weigh| weigh(question));
        thinkers.ask(LANE, (set, Question::Advice(bot, Box::new(sight))));
        (adviser.asked, adviser.is_current) = (Some(question), false);
        overlay.forget_choice();
    }
    if let Some(Answer { id, report: Report::Advice(advice), done, elapsed }) = thinkers.answer(LANE) {
        let insight = Insight::new(Answer { id, report: advice.analysis.clone(), done, elapsed }, ai::glossary(level));
        (adviser.answer, adviser.is_current) = (Some((insight, *advice)), true);
    }
    adviser.answer.iter_mut().for_each(|(insight, _)| insight.follow(&overlay.emphasis));
}

/// What is said while there is no advice.
fn excuse(own: &Player) -> Message {
    if own.place.is_some() {
        msg!("autochess-the-match-is-over-for-this")
    } else if own.is_ready {
        msg!("autochess-the-turn-has-ended")
    } else {
        msg!("common-thinking")
    }
}

/// The coach between fights if it is wanted, and else the last opponent, or before any a rival who says hello.
fn show_cast(
    mut gui: Gui,
    (session, adviser, acting): (Res<Session>, Res<Adviser>, Res<Acting>),
    mut overlay: ResMut<Overlay>,
) {
    let room = Layout::of(&gui.view, &session, &overlay).cast;
    if overlay.is_brief() && session.showing().is_none() {
        let insight = adviser.insight();
        overlay.show_coach(
            &mut gui,
            room,
            insight,
            |choice| {
                adviser
                    .answer
                    .as_ref()
                    .map(|(_, advice)| Message::list(Separator::Sentence, [&advice.turn.words, &advice.aim.words]))
                    .unwrap_or_else(|| msg!("common-sentence", words = choice.describe()))
            },
            excuse(session.own()),
        );
    } else {
        acting.show(
            &mut gui,
            room,
            session.last_foe().or(session.shown().living().find(|seat| *seat != session.observed)),
        );
    }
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
    let Some(mut ui) = turn.session.showing().is_none().then(|| overlay.panel(&mut gui)).flatten() else {
        return;
    };
    let selected = adviser.selected(&overlay).to_vec();
    let (set, own) = (turn.session.live.game.set().clone(), turn.session.own().clone());
    let (can_play, mut chosen) = (adviser.is_current && turn.session.takes_orders(), Vec::new());
    let is_pressed = foot(&mut ui, |ui| {
        row(ui, 29.0, |ui| {
            let play = Button::new(msg!("overlay-play-move")).width(108.0).height(29.0).enabled(can_play);
            let is_pressed = play.help(msg!("common-play-selected-move")).show(ui);
            overlay.tuning_button(ui);
            is_pressed
        })
    });
    page(&mut ui, "advice", |ui| {
        overlay.heading(ui, &mut adviser.level);
        overlay.explain(ui, adviser.insight(), excuse(&own));
        let Some((insight, advice)) = &adviser.answer else { return };
        let tabs = [
            (Page::Plans, msg!("autochess-trade-off")),
            (Page::Odds, msg!("autochess-odds")),
            (Page::Team, msg!("autochess-team")),
            (Page::Items, msg!("autochess-items")),
            (Page::Position, msg!("autochess-position")),
        ];
        row(ui, 30.0, |ui| chips(ui, &mut adviser.page, tabs));
        let pages = pages::Pages { art: &art, set: &set, own: &own, advice, can_play };
        match adviser.page {
            Page::Plans => {
                chosen = pages.turn(ui);
                pareto::show(ui, &advice.plans, own.level, insight.is_final());
            }
            Page::Odds => pages.odds(ui),
            Page::Items => chosen = pages.items(ui),
            Page::Position => chosen = pages.position(ui, insight.is_final()),
            Page::Team if pages.team(ui) => {
                let team = advice.aim.team.iter().map(|piece| usize::from(piece.kind)).collect();
                let team = SharedTeam { roster: set.roster().clone(), team, size: None, emblems: None };
                commands.queue(move |world: &mut World| {
                    play::save::<Game>(world);
                    open_team(world, team);
                });
            }
            Page::Team => {}
        }
    });
    if is_pressed {
        chosen = selected;
    }
    if !chosen.is_empty() {
        turn.play_advice(&chosen);
    }
}
