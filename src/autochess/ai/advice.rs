//! The adviser: an AI's sums about one player's position, with what only a person needs besides.

use serde::{Deserialize, Serialize};

use super::appraisal::{Appraisal, SAVINGS};
use super::drill::{Drill, races};
use super::options::{TERMS, total};
use super::{Aim, Bot, Level, Move, Outfit, Plan, Positioning, TurnPlan, candidate, greedy, items, plans, turn};
use crate::autochess::lineup::Piece;
use crate::autochess::odds::{Hunt, MAX_GOLD, POOL, REROLL, SHOP_SLOTS, Shop};
use crate::autochess::play::{Action, Sight};
use crate::autochess::set::Set;

use crate::insight::{Analysis, Candidate, Progress, Search};
use crate::locale::msg;

const WANTED: usize = 5;

/// The exact odds of completing a star, in the pool as it is scouted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chance {
    /// What would be made.
    pub piece: Piece,
    /// The copies that it lacks.
    pub needed: u32,
    /// Those that seem to be left.
    pub left: u32,
    /// With the gold for one roll, with the gold over 50, and with all of it.
    pub chances: [f64; 3],
}

/// All that the adviser has to say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// What can be done next, best first. Saving scores 0.
    pub analysis: Analysis<Move>,
    /// What each unit of the shop is worth, even if it cannot be bought now.
    pub shop: [Option<f32>; SHOP_SLOTS],
    /// The units that rolling is for.
    pub odds: Vec<Chance>,
    /// This turn as a whole.
    pub turn: TurnPlan,
    /// A team to work towards.
    pub aim: Aim,
    /// Ways to spend the turn.
    pub plans: Vec<Plan>,
    /// Uses of the spare items, best first.
    pub outfits: Vec<Outfit>,
    /// Where to stand, once that search is done.
    pub positioning: Option<Positioning>,
}

/// Works out all of the advice.
pub fn advise(set: &Set, sight: &Sight, bot: Bot) -> Advice {
    Adviser::finish((set.clone(), sight.clone(), bot))
}

/// The adviser's search: the choices at once, then the plans, then where to stand.
pub(crate) struct Adviser {
    question: (Set, Sight, Bot),
    advice: Advice,
    /// `None` until the plans are made.
    drill: Option<Drill>,
}

impl Appraisal<'_> {
    /// It leaves out the purchases of the kinds that are `passed_over`.
    pub(super) fn analysis(&self, level: Level, outfits: &[Outfit], passed_over: &[u8]) -> Analysis<Move> {
        let (set, own) = (self.set, &self.sight.own);
        // Moves that cost nothing, by what they add.
        let free = |actions, label, effect, [power, health]: [f32; 2], formula: f32| match level {
            Level::Greedy => candidate(actions, label, effect, &greedy::TERMS, [formula, 0.0, 0.0]),
            _ => candidate(actions, label, effect, &TERMS, [power, 0.0, health, 0.0]),
        };
        let mut moves: Vec<Candidate<Move>> =
            vec![free(vec![Action::Ready], msg!("autochess-saving"), self.describe_saving(), [0.0; 2], 0.0)];
        let (fielding, best) = (self.best.moves(set, own), self.best.worth);
        let joiner = self.best.spots.iter().filter(|spot| !spot.is_board()).find_map(|spot| own.at(*spot));
        if let Some(joiner) = joiner.filter(|_| !fielding.is_empty()) {
            let now =
                self.measure(&own.board.iter().map(|(_, piece)| super::fielding::bare(set, piece)).collect::<Vec<_>>());
            let effect = self.describe_gain(now, best).unwrap_or_else(|| msg!("autochess-little-stronger"));
            let others = self.best.spots.iter().filter(|spot| !spot.is_board()).count() - 1;
            let unit = joiner.title(set);
            let units = if others > 0 { msg!("autochess-unit-and-others-more", unit, others) } else { unit };
            moves.push(free(fielding, msg!("autochess-fielding", units), effect, self.gain(now, best), best - now));
        }
        if let Some((outfit, wearer)) = outfits.first().and_then(|outfit| Some((outfit, own.board.at(outfit.place)?))) {
            let (label, after) = (
                msg!("autochess-item-on-unit", item = set.item_title(outfit.item), unit = set.kind_title(wearer.kind)),
                best * (1.0 + outfit.gain),
            );
            let effect = self.describe_gain(best, after).unwrap_or_else(|| msg!("autochess-adds-little"));
            moves.push(free(outfit.actions(), label, effect, self.gain(best, after), 1.0));
        }
        match level {
            Level::Greedy => moves.extend(greedy::choices(set, own)),
            _ => moves.extend(self.choices_but(passed_over).iter().map(|choice| self.in_words(choice))),
        }
        // Two copies in the shop or on the bench are one choice.
        let mut seen = Vec::new();
        moves.retain(|choice| {
            let entry = (choice.label.clone(), choice.score);
            !seen.contains(&entry) && {
                seen.push(entry);
                true
            }
        });
        let remark = (level > Level::Greedy && self.lobby > 0.0)
            .then(|| msg!("autochess-best-team-lobbys", lobby = 100.0 * best / self.lobby));
        let nodes = moves.len() as u64;
        Analysis { remark, ..Analysis::new(moves, nodes, 1) }
    }

    fn odds(&self) -> Vec<Chance> {
        let (set, own) = (self.set, &self.sight.own);
        let goal = |kind: u8| {
            let copies = own.copies(kind);
            let (stars, whole) = [(1, 1), (2, 3), (3, 9)].into_iter().find(|(_, whole)| copies < *whole)?;
            let (piece, needed) = (Piece::new(kind, stars), whole - copies);
            let gain = self.with(piece, own.level.into()) - self.best.worth;
            Some((gain * self.chance_of(kind, needed), piece, needed)).filter(|(hope, ..)| *hope > 0.0)
        };
        let mut goals: Vec<_> = (0..set.units().len() as u8).filter_map(goal).collect();
        goals.sort_by(|a, b| b.0.total_cmp(&a.0));
        let chance = |(_, piece, needed): (f32, Piece, u32)| {
            let (cost, left) = (set.kind(piece.kind).cost, self.pool.0[usize::from(piece.kind)]);
            let whole = POOL[usize::from(cost) - 1];
            let alike = set.units().iter().zip(&self.pool.0).filter(|(unit, _)| unit.cost == cost);
            let (kinds, all_taken) = alike.fold((0, 0), |(kinds, taken), (_, left)| (kinds + 1, taken + whole - left));
            let hunt = Hunt {
                shop: Shop::Match,
                taken: whole - left,
                others_taken: all_taken - (whole - left),
                ..Hunt::new(own.level, cost, kinds)
            };
            let budgets = [REROLL + needed * u32::from(cost), own.gold.saturating_sub(SAVINGS), own.gold]
                .map(|gold| gold.min(MAX_GOLD));
            let curve = hunt.chances(needed, budgets[0].max(budgets[2])).ok()?;
            Some(Chance { piece, needed, left, chances: budgets.map(|gold| curve[gold as usize]) })
        };
        goals.into_iter().filter_map(chance).take(WANTED).collect()
    }
}

impl Search for Adviser {
    type Question = (Set, Sight, Bot);
    type Report = Advice;

    fn start(question: Self::Question) -> Self {
        let (set, sight, bot) = &question;
        let (appraisal, outfits) = (Appraisal::new(set, sight, bot), items::outfits(set, &sight.own, bot.level));
        let worth = |kind: u8| match bot.level {
            Level::Greedy => greedy::purchase(set, &sight.own, &appraisal.best, kind).iter().sum(),
            _ => total(&appraisal.purchase(kind, sight.own.gold).0),
        };
        let turn = turn::plan(set, sight, bot);
        let advice = Advice {
            analysis: appraisal.analysis(bot.level, &outfits, &turn.passed_over),
            shop: sight.own.shop.map(|kind| kind.map(worth)),
            odds: appraisal.odds(),
            aim: appraisal.aim(),
            turn,
            plans: Vec::new(),
            outfits,
            positioning: None,
        };
        Self { question, advice, drill: None }
    }

    fn advance(&mut self) -> Progress {
        let (set, sight, bot) = &self.question;
        let Some(drill) = &mut self.drill else {
            self.advice.plans = plans::plans(set, sight, bot);
            self.drill = Some(Drill::new(set, sight, races(bot.level, bot.effort)));
            return Progress::Improved;
        };
        if drill.advance() {
            return Progress::Working;
        }
        self.advice.positioning = drill.verdict(&sight.own.board);
        self.advice.analysis.nodes += self.advice.positioning.as_ref().map_or(0, |positioning| positioning.fights);
        Progress::Done
    }

    fn report(&self) -> Advice {
        self.advice.clone()
    }
}
