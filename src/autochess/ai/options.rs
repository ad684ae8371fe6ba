//! What a player can do with its gold, each choice weighed against saving it.

use super::appraisal::{Appraisal, SAVINGS};
use super::weights::hundredths;
use super::{Move, candidate};
use crate::autochess::lineup::Piece;
use crate::autochess::odds::REROLL;
use crate::autochess::play::{Action, EXPERIENCE, Spot, experience_needed, interest};
use crate::insight::{Candidate, TermInfo};
use crate::locale::{Key, Message, fixed, msg};

pub(super) const TERMS: [TermInfo; 4] = [
    TermInfo { name: "power", words: Key("autochess-term-power") },
    TermInfo { name: "economy", words: Key("autochess-term-economy") },
    TermInfo { name: "health", words: Key("autochess-term-health") },
    TermInfo { name: "flexibility", words: Key("autochess-term-flexibility") },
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
    pub(crate) fn purchase(&self, kind: u8, gold: u32) -> (Values, f32) {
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
    pub(crate) fn sacrifice(&self, spot: Spot) -> Option<Choice> {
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
    pub(crate) fn trades(&self) -> Vec<Choice> {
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
        self.choices_but(&[])
    }

    /// The same, less the purchases of some kinds.
    pub fn choices_but(&self, kinds: &[u8]) -> Vec<Choice> {
        let (own, mut choices) = (&self.sight.own, self.trades());
        let is_left_out = |slot: u8| own.shop[usize::from(slot)].is_some_and(|kind| kinds.contains(&kind));
        choices.retain(|choice| !matches!(choice.action, Action::Buy(slot) if is_left_out(slot)));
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

    pub(crate) fn describe_gain(&self, from: f32, to: f32) -> Option<Message> {
        match 100.0 * (to / from - 1.0) {
            _ if from == 0.0 => Some(msg!("autochess-gives-team")),
            percent if percent >= 0.05 => {
                Some(msg!("autochess-adds-teams-strength", percent = fixed(percent, u8::from(percent < 9.95))))
            }
            _ => None,
        }
    }

    fn describe_purchase(&self, kind: u8, gain: Option<Message>) -> Message {
        let copies = self.sight.own.copies(kind) + 1;
        let (goal, stars) =
            if copies <= 3 { (3, msg!("autochess-two-stars")) } else { (9, msg!("autochess-three-stars")) };
        match gain {
            Some(gain) if copies == goal => msg!("autochess-makes-stars-and-gain", stars, gain),
            Some(gain) => gain,
            None if copies >= goal => msg!("autochess-makes-star-team"),
            None => msg!(
                "autochess-copy-rest-likely",
                copies,
                goal,
                stars,
                chance = 100.0 * self.chance_of(kind, goal - copies)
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
                (msg!("autochess-buying", unit = self.set.kind_title(kind)), self.describe_purchase(kind, gain))
            }
            Action::Sell(spot) => {
                let price = own.at(spot).map_or(0, |piece| piece.gold(self.set));
                let adds_interest = interest(own.gold + price) > interest(own.gold);
                let effect = match 100.0 * (1.0 - choice.strength / self.best.worth) {
                    percent if percent >= 0.5 => {
                        msg!("autochess-gives-gold-costs", price, percent)
                    }
                    _ if adds_interest => msg!("autochess-gives-gold-seat", price),
                    _ => msg!("autochess-gives-gold-seat-bench", price),
                };
                (msg!("autochess-selling", unit = name(spot)), effect)
            }
            Action::Level if experience_needed(own.level).is_some_and(|needed| own.experience + gold >= needed) => {
                let gain = gain.unwrap_or_else(|| msg!("autochess-no-unit-new"));
                (msg!("autochess-levelling", level = own.level + 1), msg!("autochess-costs-gold", gold, gain))
            }
            Action::Level => {
                (msg!("autochess-buying-experience"), msg!("autochess-brings-level-nearer", level = own.level + 1))
            }
            _ if choice.times == 0 => (msg!("autochess-rolling"), msg!("autochess-wait-until-shop")),
            _ => (
                msg!("autochess-rolling"),
                gain.map_or(msg!("autochess-unlikely-find-anything"), |gain| msg!("autochess-gain-on-average", gain)),
            ),
        };
        candidate(vec![choice.action; choice.times.max(1) as usize], label, effect, &TERMS, choice.values)
    }

    pub(crate) fn describe_saving(&self) -> Message {
        match self.sight.own.gold {
            0 => msg!("autochess-ends-turn-no"),
            gold @ ..SAVINGS => msg!("autochess-keeps-gold-interest", gold, interest = interest(gold)),
            gold => msg!("autochess-keeps-gold-most", gold),
        }
    }
}
