//! Keeps the three methods, and the best team of each size, at work on the plan as it changes.

use bevy::prelude::*;

use super::Planner;
use super::planner::Tab;
use crate::app::base::{Frame, Screen};
use crate::app::platform::Thinking;
use crate::autochess::solve::{Method, Question, Refusal, Request, Solution, TeamSearch};
use crate::autochess::{Roster, Team};
use crate::games::GameKind;
use crate::insight::thinker::Answer;

type Thinkers = Thinking<TeamSearch>;
pub type Outcome = Answer<Result<Solution, Refusal>>;

/// Each has the lane of its number. Greedy is done at once, so the sizes then take its lane, one after another.
pub const METHODS: [Method; 3] = [Method::Exact, Method::Dp, Method::Greedy];
const SIZES_LANE: usize = Method::Greedy as usize;

#[derive(Default)]
pub struct Searches {
    asked: Option<(Roster, Request)>,
    /// The last answers, which stay up until the next come.
    outcomes: [Option<Outcome>; 3],
    is_running: [bool; 3],
    /// The best team of each size from 1.
    by_size: Vec<Result<Team, Refusal>>,
    is_sizing: bool,
    /// The lanes whose exact search has gone on long enough for a person to want to stop it.
    is_slow: [bool; 3],
    pub is_stopped: bool,
}

impl Searches {
    pub fn outcome(&self, method: Method) -> Option<&Outcome> {
        self.outcomes[method as usize].as_ref()
    }

    pub fn solution(&self, method: Method) -> Option<&Solution> {
        self.outcome(method)?.report.as_ref().ok()
    }

    pub fn at_size(&self, size: u8) -> Option<Result<Team, Refusal>> {
        self.by_size.get(usize::from(size).checked_sub(1)?).cloned()
    }

    pub fn is_slow(&self) -> bool {
        !self.is_stopped && self.is_slow.contains(&true)
    }

    pub fn restart(&mut self) {
        self.asked = None;
    }

    fn ask(&mut self, roster: &Roster, request: Request, thinkers: &mut Thinkers) {
        // Greedy goes first, as it is the quickest.
        for method in METHODS.into_iter().rev() {
            let top = if method == Method::Exact { request.top } else { 1 };
            thinkers.ask(method as usize, Question::new(roster.clone(), Request { top, ..request.clone() }, method));
        }
        let outcomes = std::mem::take(&mut self.outcomes);
        *self = Self { asked: Some((roster.clone(), request)), outcomes, is_running: [true; 3], ..default() };
    }

    fn listen(&mut self, thinkers: &mut Thinkers) {
        for lane in 0..METHODS.len() {
            let answer = thinkers.answer(lane);
            if let Some(answer) = answer.as_ref().filter(|_| lane != Method::Dp as usize) {
                self.is_slow[lane] = !answer.done && answer.elapsed.as_millis() > 250;
            }
            match answer {
                Some(answer) if self.is_running[lane] => {
                    (self.is_running[lane], self.outcomes[lane]) = (!answer.done, Some(answer))
                }
                Some(answer) if answer.done => {
                    self.by_size.push(answer.report.map(|solution| solution.teams[0].team));
                    self.is_sizing = false;
                }
                _ => {}
            }
        }
    }

    fn ask_next_size(&mut self, thinkers: &mut Thinkers) {
        let (size, is_free) = (self.by_size.len() as u8 + 1, !self.is_running[SIZES_LANE] && !self.is_sizing);
        if let Some((roster, request)) = self.asked.as_ref().filter(|(_, request)| is_free && size <= request.size) {
            thinkers.ask(
                SIZES_LANE,
                Question::new(
                    roster.clone(),
                    Request { top: 1, ..request.clone() }.at_level(roster, size),
                    Method::Exact,
                ),
            );
            self.is_sizing = true;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(Thinkers::plugin)
        .add_systems(Update, think.run_if(in_state(Screen::Planner(GameKind::AutoChess))).in_set(Frame::Arrange))
        .add_systems(OnExit(Screen::Planner(GameKind::AutoChess)), |mut thinkers: ResMut<Thinkers>| {
            thinkers.cancel_all()
        });
}

fn think(mut planner: ResMut<Planner>, mut thinkers: ResMut<Thinkers>) {
    let mut request = planner.plan().request();
    let Planner { searches, roster, tab, .. } = &mut *planner;
    // Elsewhere the methods race for the one best team, so that their figures can be compared.
    request.top = if *tab == Tab::Top { request.top } else { 1 };
    if searches.asked.as_ref().is_none_or(|asked| (&asked.0, &asked.1) != (roster, &request)) {
        searches.ask(roster, request, &mut thinkers);
    }
    if searches.is_stopped {
        return thinkers.cancel_all();
    }
    searches.listen(&mut thinkers);
    if *tab == Tab::Levelling {
        searches.ask_next_size(&mut thinkers);
    }
}
