//! The look-ahead AIs: they survey their own field and the other, and rank the first moves by named terms.

use super::beam::{Find, Finds, Path, Sifting};
use super::level::Effort;
use super::moves::{a_chain, describe_firing};
use super::survey::{Root, Survey};
use super::tactics::{Firing, Tactics};
use super::{Goal, Intent, Move, Question};
use crate::insight::{Analysis, Candidate, Progress, TermInfo, Terms, Tracer, Untraced};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::pairs::play::Threat;
use crate::pairs::{Cell, Field, Pair};

pub(super) const TERMS: [TermInfo; 10] = [
    TermInfo { name: "outlook", words: Key("pairs-term-outlook") },
    TermInfo { name: "fires", words: Key("pairs-term-fires") },
    TermInfo { name: "exchange", words: Key("pairs-term-exchange") },
    TermInfo { name: "potential", words: Key("pairs-term-potential") },
    TermInfo { name: "connections", words: Key("pairs-term-connections") },
    TermInfo { name: "shape", words: Key("pairs-term-shape") },
    TermInfo { name: "danger", words: Key("pairs-term-danger") },
    TermInfo { name: "waste", words: Key("pairs-term-waste") },
    TermInfo { name: "form", words: Key("pairs-term-form") },
    TermInfo { name: "network", words: Key("pairs-term-network") },
];

/// Those that the beam ranks a field by.
pub(in crate::pairs) const FIELD_TERMS: [TermInfo; 5] = [TERMS[3], TERMS[4], TERMS[5], TERMS[DANGER], TERMS[7]];

/// One for each of [`TERMS`].
type Values = [i32; TERMS.len()];

/// With nobody to watch, an AI cannot tell when to strike, and so fires at this length.
const BLIND_ATTACK: u32 = 10;
const EXCHANGE: usize = 2;
const DANGER: usize = 6;
/// A plan of more pairs than this is still being built.
const SHORT_PLAN: usize = 3;
/// The field after one move says less than the search does, so its terms are scaled down by this.
const FIRST_FIELD_DIVISOR: i32 = 16;
/// It reports its best so far after this many pairs, as a report costs a message.
const REPORT_EVERY: usize = 3;

pub(super) struct Lookahead {
    question: Question,
    own: Survey,
    /// The other field, searched as if it were its own.
    rival: Option<(Question, Survey)>,
}

impl Lookahead {
    pub fn new(question: Question, effort: Effort) -> Self {
        let survey = |asked: Question| {
            // What it could fire counts, as it may not wait for the nuisance.
            let asked = Question { threat: Threat::default(), ..asked };
            let survey = Survey::new(&asked, effort.for_the_rival());
            (asked, survey)
        };
        let rival = question.as_the_rival().filter(|_| question.goal == Goal::Versus && effort.watches).map(survey);
        let attack_links = effort.attack_links.or(rival.is_none().then_some(BLIND_ATTACK));
        Self { own: Survey::new(&question, Effort { attack_links, ..effort }), rival, question }
    }

    /// Searches one pair deeper on each field.
    pub fn advance(&mut self, tracer: &mut impl Tracer<Sifting>) -> Progress {
        if !self.own.is_done() {
            self.own.advance(tracer);
        }
        if let Some((_, survey)) = self.rival.as_mut().filter(|(_, survey)| !survey.is_done()) {
            survey.advance(&mut Untraced);
        }
        if self.own.is_done() && self.rival.iter().all(|(_, survey)| survey.is_done()) {
            Progress::Done
        } else if self.own.depth() % REPORT_EVERY == 2 && !self.own.is_done() {
            Progress::Improved
        } else {
            Progress::Working
        }
    }

    /// The best first move by the survey alone, without the cost of explaining it.
    pub(crate) fn best_builder(&self) -> Option<&Root> {
        let roots = self.own.roots.iter().enumerate().rev();
        roots
            .max_by_key(|(index, root)| (!root.field.is_dead(), self.building(*index).iter().sum::<i32>()))
            .map(|(_, root)| root)
    }

    fn mean(&self, root: usize, of: impl Fn(&Finds) -> i32) -> i32 {
        self.own.beams().map(|beam| of(&beam.finds[root])).sum::<i32>() / self.own.beams().len() as i32
    }

    /// The values of [`TERMS`] for a move that builds on, with no exchange.
    fn building(&self, index: usize) -> Values {
        let (root, judge) = (&self.own.roots[index], &self.own.judge);
        if root.chain.links >= judge.main_chain() {
            return [0, judge.fired(root.chain, 1), 0, 0, 0, 0, 0, 0, 0, 0];
        }
        let outlook = self.mean(index, |Finds { fired, unfired, .. }| fired.worth.max(unfired.worth));
        let scaled = |value: i32| if judge.has_time_after(1) { value / FIRST_FIELD_DIVISOR } else { 0 };
        let [potential, connections, shape, danger, form] = root.evaluation.terms();
        let [potential, connections, shape, danger, waste] =
            [potential, connections, shape, danger, judge.waste(root.chain.cleared)].map(scaled);
        [outlook, 0, 0, potential, connections, shape, danger, waste, form, scaled(root.network)]
    }

    pub fn report(&self) -> Analysis<Move> {
        let tactics =
            self.question.is_contested().then(|| Tactics::new(&self.question, &self.own, self.rival.as_ref()));
        let (taking, mut plans) =
            tactics.as_ref().map(|tactics| (tactics.taking(), tactics.plans())).unwrap_or_default();
        plans.resize(self.own.roots.len(), None);
        let built: Vec<Values> = (0..plans.len()).map(|root| self.building(root)).collect();
        // An exchange counts what a plan spends, so plans start from what the field is worth to its best builder.
        let worth = built.iter().map(|terms| terms.iter().sum::<i32>()).max().unwrap_or(0);
        let optional = [
            ("exchange", tactics.is_some()),
            ("form", self.question.form.is_some()),
            ("network", self.own.judge.network.is_some()),
        ];
        let candidate = |(root, (mut terms, plan)): (usize, (Values, Option<Firing>))| {
            let shortfall = worth - terms.iter().sum::<i32>();
            terms[EXCHANGE] = taking;
            let plan = plan.filter(|plan| plan.gain > taking && worth + plan.gain > terms.iter().sum());
            if let Some(plan) = &plan {
                terms = [worth - self.weigh_building(plan, shortfall), 0, plan.gain, 0, 0, 0, 0, 0, 0, 0];
            }
            terms[DANGER] += tactics.as_ref().map_or(0, |tactics| tactics.peril(&self.own.roots[root]));
            self.candidate(root, Terms::new(&TERMS, terms).where_they_apply(&optional), plan)
        };
        let moves = built.into_iter().zip(plans).enumerate().map(candidate).collect();
        let nodes = self.own.nodes + self.rival.as_ref().map_or(0, |(_, survey)| survey.nodes);
        let remark = tactics.and_then(|tactics| tactics.describe_threat());
        Analysis { remark, ..Analysis::new(moves, nodes, self.own.depth() as u32) }
    }

    /// What a counter loses by starting with a move that builds `shortfall` worse than the best: more, the more time there is.
    fn weigh_building(&self, plan: &Firing, shortfall: i32) -> i32 {
        let time = if plan.path.len() > SHORT_PLAN { self.question.threat.spare_pairs.min(16) } else { 0 };
        shortfall * time as i32 / 8
    }

    fn candidate(&self, index: usize, terms: Terms, plan: Option<Firing>) -> Candidate<Move> {
        let root = &self.own.roots[index];
        let (intent, effect, line) = match plan {
            Some(plan) => (plan.intent, self.describe_plan(&plan), self.retrace(root, &plan.path, &plan.pairs).0),
            None => {
                let (line, end) = self.expected_line(index);
                let (intent, effect) = self.describe_building(index, &end);
                (intent, effect, line)
            }
        };
        let action = Move { intent: Some(intent), ..root.action };
        Candidate {
            loses: root.field.is_dead(),
            line,
            ..Candidate::new(action, action.placement.to_message(), effect, terms)
        }
    }

    fn describe_plan(&self, plan: &Firing) -> Message {
        let action = match plan.path.len() {
            1 => describe_firing(plan.chain),
            pairs => msg!("pairs-fires-pairs", pairs, chain = a_chain(plan.chain.links)),
        };
        match plan.intent {
            Intent::Counter => {
                msg!("pairs-against-coming-nuisance", action, nuisance = self.question.threat.nuisance)
            }
            Intent::Harass => {
                msg!("pairs-harass-nuisance", action, nuisance = self.question.nuisance_for(plan.chain.score))
            }
            Intent::Finish => msg!("pairs-more-than-opponent", action),
            _ => action,
        }
    }

    /// `soon` is the field a few pairs down the expected line.
    fn describe_building(&self, index: usize, soon: &Field) -> (Intent, Message) {
        let (root, nuisance) = (&self.own.roots[index], |field: &Field| field.grid().holding(Cell::Nuisance).len());
        let dug = nuisance(&self.question.field).saturating_sub(nuisance(soon).min(nuisance(&root.field)));
        let expected_links = (self.mean(index, |finds| 100 * finds.fired.chain.links as i32) as u32 + 50) / 100;
        let ready = u32::from(root.evaluation.ready.links);
        if root.chain.links >= self.own.judge.main_chain() {
            (Intent::Fire, describe_firing(root.chain))
        } else if dug > 0 {
            (
                Intent::Dig,
                if root.chain.links > 0 {
                    msg!("pairs-digs-out-nuisance", dug)
                } else {
                    msg!("pairs-prepares-dig-out", dug)
                },
            )
        } else if root.chain.links > 0 {
            (Intent::Build, describe_firing(root.chain))
        } else if expected_links > ready.max(1) {
            (Intent::Build, msg!("pairs-builds-towards-chain", chain = a_chain(expected_links)))
        } else if ready > 1 {
            (Intent::Build, msg!("pairs-leaves-chain-ready", chain = a_chain(ready)))
        } else {
            (Intent::Build, msg!("pairs-no-chain-two"))
        }
    }

    fn expected_line(&self, index: usize) -> (Vec<Move>, Field) {
        let root = &self.own.roots[index];
        let finds = self
            .own
            .beams()
            .flat_map(|beam| [&beam.finds[index].fired, &beam.finds[index].unfired].map(|find| (find, beam)));
        let own = finds.filter(|(find, _)| find.path.first() == Some(&root.action.placement));
        match own.max_by_key(|(Find { worth, chain, .. }, _)| (chain.links >= self.own.judge.main_chain(), *worth)) {
            Some((find, beam)) => self.retrace(root, &find.path, &beam.pairs),
            None => (Vec::new(), root.field),
        }
    }

    /// The moves after the first, and the field after the last small chain among the known pairs.
    fn retrace(&self, root: &Root, path: &Path, pairs: &[Pair]) -> (Vec<Move>, Field) {
        let (mut field, mut soon) = (root.field, root.field);
        // The beam's field is another once the nuisance has fallen.
        let shown = self.own.judge.rain.map_or(usize::MAX, |(after, _)| after);
        let moves = path.iter().zip(pairs).take(shown).enumerate().skip(1).map(|(index, (&placement, &pair))| {
            let (action, chain) = Move::play(&mut field, pair, placement);
            if index < 3 && chain.links < self.own.judge.main_chain() {
                soon = field;
            }
            Move { guessed: self.own.is_guess(index), ..action }
        });
        (moves.filter(|_| path[0] == root.action.placement).collect(), soon)
    }
}
