//! The open roster, the plan for it, and what the screen is showing of them.

use bevy::prelude::Resource;
use bevy_egui::egui::Pos2;

use super::odds::Hunting;
use super::plan::Choices;
use super::searches::Searches;
use super::stored::StoredRoster;
use crate::app::base::History;
use crate::autochess::solve::{Method, Request};
use crate::autochess::{Roster, Team, Worth};
use crate::locale::{Message, msg};

/// What a click on a unit does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Add,
    Carry,
    Lock,
    Ban,
    Own,
    Stars,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Methods,
    Top,
    Levelling,
    Tree,
    Odds,
    Saved,
}

/// What the side panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Teams,
    Synergies,
    Limits,
}

/// The team that is lit in the roster and that the synergy table is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Yours,
    /// By a method, and its rank from 0.
    Found(Method, usize),
    /// The best of this many slots.
    Size(u8),
    Saved(usize),
}

impl Shown {
    pub const BEST: Self = Self::Found(Method::Exact, 0);

    /// What tests know its row by.
    pub fn id(self) -> String {
        match self {
            Self::Yours => "team/yours".to_owned(),
            Self::Found(method, rank) => format!("team/{method:?}/{}", rank + 1).to_lowercase(),
            Self::Size(size) => format!("team/level/{size}"),
            Self::Saved(place) => format!("team/saved/{}", place + 1),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Yours => msg!("autochess-your-team"),
            Self::BEST => msg!("autochess-the-best-team"),
            Self::Found(Method::Exact, rank) => msg!("autochess-team-no-rank", rank = rank + 1),
            Self::Found(Method::Dp, _) => msg!("autochess-the-dynamic-team"),
            Self::Found(Method::Greedy, _) => msg!("autochess-the-greedy-team"),
            Self::Size(size) => msg!("autochess-level-team", size),
            Self::Saved(place) => msg!("autochess-saved-team-place", place = place + 1),
        }
    }
}

/// What one undo takes back.
#[derive(Clone, PartialEq)]
struct Step {
    plan: Choices,
    stars: Vec<u8>,
}

pub(super) fn stars_of(roster: &Roster) -> Vec<u8> {
    roster.units().iter().map(|unit| unit.stars).collect()
}

#[derive(Resource)]
pub struct Planner {
    pub(super) file: String,
    pub roster: Roster,
    history: History<Step>,
    /// As this window last loaded or saved it.
    pub(super) stored: StoredRoster,
    pub(super) is_unsaved: bool,
    pub(super) searches: Searches,
    pub(super) shown: Shown,
    pub(super) tab: Tab,
    pub(super) part: Part,
    pub(super) tool: Tool,
    pub(super) search: String,
    pub(super) wants_search: bool,
    /// Whether the workshop has just been asked for.
    pub(super) wants_steps: bool,
    /// The unit under the pointer, or else the focus.
    pub(super) pointed: Option<usize>,
    /// A unit that was dragged from the roster, and where it was let go.
    pub(super) dropped: Option<(usize, Pos2)>,
    pub(super) hunting: Hunting,
    /// The node of the search tree that is explained.
    pub(super) branch: usize,
}

impl Planner {
    pub(super) fn new(file: String, stored: StoredRoster) -> Self {
        let roster = stored.roster.clone();
        Self {
            file,
            history: History::new(Step { plan: stored.plan.placed(&roster), stars: stars_of(&roster) }),
            stored,
            roster,
            is_unsaved: false,
            searches: Searches::default(),
            shown: Shown::BEST,
            tab: Tab::Methods,
            part: Part::Teams,
            tool: Tool::Add,
            search: String::new(),
            wants_search: false,
            wants_steps: false,
            pointed: None,
            dropped: None,
            hunting: Hunting::default(),
            branch: 0,
        }
    }

    pub(super) fn to_stored(&self) -> StoredRoster {
        let (units, traits) = (self.roster.units(), self.roster.traits());
        let plan = self.plan().named(|unit| Some(units[unit].name.clone()), |each| Some(traits[each].name.clone()));
        StoredRoster { roster: self.roster.clone(), plan }
    }

    pub fn plan(&self) -> &Choices {
        &self.history.now().plan
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Choices)) {
        self.edit_with_stars(|plan, _| change(plan));
    }

    pub(super) fn edit_with_stars(&mut self, change: impl FnOnce(&mut Choices, &mut [u8])) {
        let mut step = self.history.now().clone();
        change(&mut step.plan, &mut step.stars);
        if step != *self.history.now() {
            self.history.change(step, false);
            self.follow_history();
        }
    }

    /// Undoes, or else redoes.
    pub(super) fn travel(&mut self, is_back: bool) {
        if is_back {
            self.history.undo()
        } else {
            self.history.redo()
        }
        self.follow_history();
    }

    fn follow_history(&mut self) {
        for (unit, stars) in self.history.now().stars.iter().enumerate() {
            self.roster.set_stars(unit, *stars);
        }
        self.is_unsaved = true;
    }

    /// Takes in the teams that another window has saved, if its roster still has the same units.
    pub(super) fn take_saved_teams(&mut self, other: &StoredRoster) {
        let names = |roster: &Roster| roster.units().iter().map(|unit| unit.name.clone()).collect::<Vec<_>>();
        let mut teams = other.plan.placed(&self.roster).saved;
        teams.retain(|team| !self.plan().saved.contains(team));
        if !teams.is_empty() && names(&other.roster) == names(&self.roster) {
            self.history.amend(|Step { plan, .. }| {
                let new: Vec<Team> = teams.iter().copied().filter(|team| !plan.saved.contains(team)).collect();
                plan.saved.extend(new);
            });
            self.stored = self.to_stored();
        }
    }

    pub fn shown_team(&self) -> Team {
        match self.shown {
            Shown::Yours => Some(self.plan().yours),
            Shown::Found(method, rank) => {
                self.searches.solution(method).and_then(|found| Some(found.teams.get(rank)?.team))
            }
            Shown::Size(size) => self.searches.at_size(size).and_then(Result::ok),
            Shown::Saved(place) => self.plan().saved.get(place).copied(),
        }
        .unwrap_or_default()
    }

    pub(super) fn worth(&self, team: Team) -> Worth {
        self.roster.worth_for(team, &self.plan().request)
    }

    /// A team's worth by the objective.
    pub(super) fn value(&self, team: Team) -> f64 {
        self.plan().request.objective.of(self.worth(team))
    }

    /// A value of the objective, as it is written.
    pub(super) fn figure(&self, value: f64) -> Message {
        self.plan().request.objective.write(value)
    }

    /// The units that the search may choose.
    pub(super) fn bench(&self) -> Team {
        let (plan, units) = (self.plan(), self.roster.units());
        let is_affordable = |unit: &usize| plan.request.max_cost.is_none_or(|most| units[*unit].cost <= most);
        let all: Team = (0..units.len()).filter(is_affordable).collect();
        (if plan.only_owned { all & plan.owned } else { all } - plan.request.banned) | plan.request.locked
    }

    pub(super) fn set_yours(&mut self, team: Team) {
        self.edit(|plan| plan.yours = team);
        self.shown = Shown::Yours;
        // Only that tab has its row.
        if self.tab != Tab::Saved {
            self.tab = Tab::Methods;
        }
    }

    /// Puts a unit in your team, in place of `out` and of any variant of it.
    pub(super) fn add(&mut self, unit: usize, out: Option<usize>) -> Result<(), Message> {
        let (yours, size) = (self.plan().yours, self.plan().request.size);
        let team = (out.map_or(yours, |out| yours.without(out)) - self.roster.variants_of(unit)).with(unit);
        if self.roster.slots(team) > size.into() {
            let name = self.roster.unit_title(unit);
            return Err(msg!("autochess-team-no-room", name, slots = size));
        }
        self.set_yours(team);
        Ok(())
    }

    pub(super) fn apply(&mut self, tool: Tool, unit: usize) -> Result<(), Message> {
        let toggled = |team: Team| if team.has(unit) { team.without(unit) } else { team.with(unit) };
        let variants = self.roster.variants_of(unit);
        match tool {
            Tool::Add if self.plan().yours.has(unit) => self.set_yours(self.plan().yours.without(unit)),
            Tool::Add => return self.add(unit, None),
            Tool::Carry => {
                let request = Request { required: Vec::new(), locked: Team::default(), ..self.plan().request() };
                let built = request.around(&self.roster, unit);
                let is_carry =
                    (built.locked, &built.required) == (self.plan().request.locked, &self.plan().request.required);
                self.edit(|Choices { request, .. }| {
                    (request.locked, request.required) =
                        if is_carry { Default::default() } else { (built.locked, built.required) };
                    request.banned = request.banned.without(unit);
                });
            }
            Tool::Lock => self.edit(|Choices { request, .. }| {
                (request.locked, request.banned) = (toggled(request.locked) - variants, request.banned.without(unit));
            }),
            Tool::Ban => self.edit(|Choices { request, .. }| {
                (request.locked, request.banned) = (request.locked.without(unit), toggled(request.banned));
            }),
            Tool::Own => self.edit(|plan| plan.owned = toggled(plan.owned)),
            Tool::Stars => self.edit_with_stars(|_, stars| stars[unit] = stars[unit] % 3 + 1),
        }
        if matches!(tool, Tool::Carry | Tool::Lock | Tool::Ban) && self.shown == Shown::Yours && self.tab != Tab::Saved
        {
            self.shown = Shown::BEST;
        }
        Ok(())
    }
}
