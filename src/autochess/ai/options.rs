//! What a player can do with its gold, each choice weighed against saving it.

use super::appraisal::{Appraisal, SAVINGS};
use super::weights::hundredths;
use super::{Move, candidate};
use crate::autochess::lineup::Piece;
use crate::autochess::odds::REROLL;
use crate::autochess::play::{Action, EXPERIENCE, Spot, experience_needed, interest};
use crate::insight::{Candidate, TermInfo};

pub(super) const TERMS: [TermInfo; 4] = [
    TermInfo {
        name: "power",
        label: "Power",
        help: "The gain in the strength of the best team, priced in gold. The price rises as the match goes on.",
    },
    TermInfo {
        name: "economy",
        label: "Economy",
        help: "The gold spent, and the interest that is lost until savings are back at 50. Gold over 50 counts for \
               less, and so does all gold when few rounds are left to spend it in.",
    },
    TermInfo {
        name: "health",
        label: "Health",
        help: "The health that a stronger team should save in the next few duels. It is dearer when little is left.",
    },
    TermInfo {
        name: "flexibility",
        label: "Flexibility",
        help: "What keeps ways open: copies towards a star, by the chance that the pool still has the rest; \
               experience towards a level; and units that can be sold again.",
    },
];

/// A value for each of [`TERMS`].
pub(super) type Values = [f32; 4];

pub(super) fn total(values: &Values) -> f32 {
    values.iter().sum()
}

/// A choice before it is put in words.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub action: Action,
    pub times: u32,
    pub values: Values,
    /// Of the best team after it. For a roll, as is expected.
    strength: f32,
}

fn stars_of(copies: u32) -> u8 {
    [1, 3, 9].into_iter().filter(|least| copies >= *least).count() as u8
}

impl Appraisal<'_> {
    /// Remembers the strength with a kind at each number of stars, as that is the dear part.
    fn strengths(&self, kind: u8) -> impl FnMut(u8) -> f32 {
        let mut known = [None; 4];
        move |stars| {
            *known[usize::from(stars)]
                .get_or_insert_with(|| self.with(Piece::new(kind, stars), self.sight.own.level.into()))
        }
    }

    /// One more copy of a kind for one who has `gold`, and the strength with it.
    pub fn purchase(&self, kind: u8, gold: u32) -> (Values, f32) {
        let (copies, cost, now) = (self.sight.own.copies(kind), u32::from(self.set.kind(kind).cost), self.best.worth);
        let mut with_star = self.strengths(kind);
        let is_step = stars_of(copies + 1) > stars_of(copies);
        let after = if is_step || self.best.team.len() < usize::from(self.sight.own.level) {
            with_star(if is_step { stars_of(copies + 1) } else { 1 })
        } else {
            now
        };
        let [power, health] = self.gain(now, after);
        let hope =
            self.prospect(kind, copies + 1, after, &mut with_star) - self.prospect(kind, copies, now, &mut with_star);
        // A star that is made has been hoped for already, and is no less worth buying for that.
        (
            [power, self.economy(gold.max(cost), gold.saturating_sub(cost)), health, hope.max(0.0) + self.resale(cost)],
            after,
        )
    }

    fn sale(&self, piece: Piece) -> Values {
        let (own, price, now) = (&self.sight.own, piece.gold(self.set), self.best.worth);
        let (copies, mut with_star) = (own.copies(piece.kind), self.strengths(piece.kind));
        let hope = self.prospect(piece.kind, copies, now, &mut with_star)
            - self.prospect(piece.kind, copies - piece.copies(), now, &mut with_star);
        // The next level's slot needs someone to fill it.
        let next = experience_needed(own.level)
            .map_or(0.0, |_| self.gain(now, self.with(piece, usize::from(own.level) + 1))[0]);
        let reserve = if piece.stars > 1 { 0.25 * next } else { 0.0 };
        [0.0, self.economy(own.gold, own.gold + price), 0.0, -hope.max(0.0) - reserve - self.resale(price)]
    }

    pub fn study(&self, times: u32) -> Option<Choice> {
        let (own, now) = (&self.sight.own, self.best.worth);
        let (lacking, left) =
            (experience_needed(own.level)? - own.experience, own.gold.checked_sub(times * EXPERIENCE)?);
        let mut strength = now;
        if times * EXPERIENCE >= lacking {
            let benched = own.pieces().filter(|(spot, _)| !self.best.spots.contains(spot)).map(|(_, piece)| piece);
            let offered = own.shop.into_iter().flatten().filter(|kind| u32::from(self.set.kind(*kind).cost) <= left);
            let joiners = benched
                .chain(offered.map(|kind| Piece::new(kind, 1)))
                .filter(|_| self.best.team.len() == usize::from(own.level));
            strength = joiners.map(|piece| self.with(piece, usize::from(own.level) + 1)).fold(now, f32::max);
        }
        // Free experience would bring the level soon anyway, so only the rounds gained count.
        let sooner = (lacking.div_ceil(2) as f32 / self.rounds_left.clamp(1.0, 5.0)).min(1.0);
        let [power, health] = self.gain(now, strength).map(|gain| gain * sooner);
        let price = match own.level {
            ..7 => self.weights.early_experience,
            7 => self.weights.experience_at_7,
            _ => self.weights.experience_at_8,
        };
        let progress = self.patience * self.patience * hundredths(price) * (times * EXPERIENCE) as f32;
        Some(Choice {
            action: Action::Level,
            times,
            values: [power, self.economy(own.gold, left), health, progress],
            strength,
        })
    }

    /// Selling any unit, even one that the best team needs.
    pub fn sacrifice(&self, spot: Spot) -> Option<Choice> {
        let (piece, mut poorer) = (self.sight.own.at(spot)?, self.sight.own.clone());
        poorer.act(self.set, Action::Sell(spot)).ok()?;
        let (strength, [_, economy, _, flexibility]) = (self.best_of(&poorer).min(self.best.worth), self.sale(piece));
        let [power, health] = self.gain(self.best.worth, strength);
        Some(Choice { action: Action::Sell(spot), times: 1, values: [power, economy, health, flexibility], strength })
    }

    /// The sum over the pool of what it would buy, by the chance of seeing each.
    pub fn roll(&self, left: u32) -> Choice {
        let (mut values, mut strength) = ([0.0, self.economy(self.sight.own.gold, left), 0.0, 0.0], self.best.worth);
        for kind in (0..self.set.units().len() as u8).filter(|kind| u32::from(self.set.kind(*kind).cost) <= left) {
            let seen = self.expected_in_a_shop(kind) * hundredths(self.weights.roll);
            if let Some((bought, after)) =
                (seen > 0.0).then(|| self.purchase(kind, left)).filter(|(bought, _)| total(bought) > 0.0)
            {
                values.iter_mut().zip(bought).for_each(|(sum, value)| *sum += seen * value);
                strength += seen * (after - self.best.worth);
            }
        }
        Choice { action: Action::Roll, times: 1, values, strength }
    }

    /// Buying from this shop, and selling what the best team does not need.
    pub fn trades(&self) -> Vec<Choice> {
        let (own, mut choices, mut crowded_out) = (&self.sight.own, Vec::new(), 0.0f32);
        let has_seat = own.free_seat().is_some();
        for (slot, kind) in (0..).zip(own.shop).filter_map(|(slot, kind)| Some((slot, kind?))) {
            if u32::from(self.set.kind(kind).cost) <= own.gold {
                match self.purchase(kind, own.gold) {
                    (values, strength) if has_seat || own.would_merge(kind) => {
                        choices.push(Choice { action: Action::Buy(slot), times: 1, values, strength })
                    }
                    (values, _) => crowded_out = crowded_out.max(total(&values)),
                }
            }
        }
        for (spot, piece) in own.pieces().filter(|(spot, _)| !self.best.spots.contains(spot)) {
            let mut values = self.sale(piece);
            values[3] += if spot.is_board() { 0.0 } else { crowded_out };
            choices.push(Choice { action: Action::Sell(spot), times: 1, values, strength: self.best.worth });
        }
        choices
    }

    /// The trades, experience and a new shop. A shop with something worth buying is not rolled away.
    pub fn choices(&self) -> Vec<Choice> {
        let (own, mut choices) = (&self.sight.own, self.trades());
        let is_unfinished = choices.iter().any(|choice| total(&choice.values) > 0.0);
        let to_level = experience_needed(own.level).map_or(1, |needed| (needed - own.experience).div_ceil(EXPERIENCE));
        choices
            .extend((1..=to_level).filter(|times| [1, to_level].contains(times)).filter_map(|times| self.study(times)));
        choices.extend(own.gold.checked_sub(REROLL).map(|left| match is_unfinished {
            true => Choice {
                action: Action::Roll,
                times: 0,
                values: [0.0, self.economy(own.gold, left), 0.0, 0.0],
                strength: self.best.worth,
            },
            false => self.roll(left),
        }));
        choices
    }

    pub fn describe_gain(&self, from: f32, to: f32) -> Option<String> {
        match 100.0 * (to / from - 1.0) {
            _ if from == 0.0 => Some("gives you a team".to_owned()),
            percent if percent >= 0.05 => {
                Some(format!("adds {percent:.*}% to the team’s strength", usize::from(percent < 9.95)))
            }
            _ => None,
        }
    }

    fn describe_purchase(&self, kind: u8, gain: Option<String>) -> String {
        let copies = self.sight.own.copies(kind) + 1;
        let (goal, stars) = if copies <= 3 { (3, "two") } else { (9, "three") };
        match gain {
            Some(gain) if copies == goal => format!("makes {stars} stars, and {gain}"),
            Some(gain) => gain,
            None if copies >= goal => "makes a star that the team does not need yet".to_owned(),
            None => format!(
                "is copy {copies} of {goal} for {stars} stars, and the rest are {:.0}% likely",
                100.0 * self.chance_of(kind, goal - copies)
            ),
        }
    }

    pub fn in_words(&self, choice: &Choice) -> Candidate<Move> {
        let (own, gain) = (&self.sight.own, self.describe_gain(self.best.worth, choice.strength));
        let (name, gold) = (
            |spot: Spot| own.at(spot).map(|piece| piece.title(self.set)).unwrap_or_default(),
            choice.times * EXPERIENCE,
        );
        let (label, effect) = match choice.action {
            Action::Buy(slot) => {
                let kind = own.shop[usize::from(slot)].unwrap_or_default();
                (format!("Buying {}", self.set.kind(kind).name), self.describe_purchase(kind, gain))
            }
            Action::Sell(spot) => {
                let price = own.at(spot).map_or(0, |piece| piece.gold(self.set));
                let more = if interest(own.gold + price) > interest(own.gold) { ", and more interest" } else { "" };
                let effect = match 100.0 * (1.0 - choice.strength / self.best.worth) {
                    percent if percent >= 0.5 => {
                        format!("gives {price} gold, and costs {percent:.0}% of the team’s strength")
                    }
                    _ => format!("gives {price} gold and a seat on the bench{more}"),
                };
                (format!("Selling {}", name(spot)), effect)
            }
            Action::Level if experience_needed(own.level).is_some_and(|needed| own.experience + gold >= needed) => {
                let gain = gain.unwrap_or_else(|| "has no unit for the new slot yet".to_owned());
                (format!("Levelling to {}", own.level + 1), format!("costs {gold} gold, and {gain}"))
            }
            Action::Level => ("Buying experience".to_owned(), format!("brings level {} nearer", own.level + 1)),
            _ if choice.times == 0 => {
                ("Rolling".to_owned(), "can wait until this shop and the bench are dealt with".to_owned())
            }
            _ => (
                "Rolling".to_owned(),
                gain.map_or("is unlikely to find anything".to_owned(), |gain| format!("{gain} on average")),
            ),
        };
        candidate(vec![choice.action; choice.times.max(1) as usize], label, effect, &TERMS, choice.values)
    }

    pub fn describe_saving(&self) -> String {
        match self.sight.own.gold {
            0 => "ends the turn with no gold left".to_owned(),
            gold @ ..SAVINGS => format!("keeps {gold} gold, for {} interest", interest(gold)),
            gold => format!("keeps {gold} gold, for the most interest"),
        }
    }
}
