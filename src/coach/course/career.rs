//! What one player has done on one game's path.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Rating;
use crate::coach::{Grade, Verdict};
use crate::game::Idea;

pub(crate) const MOST_STARS: u8 = 3;
/// The days until a mistake comes back, after it is made and after each time that it is mended in a row.
const INTERVALS: [i32; 5] = [1, 3, 7, 21, 60];
/// Of one game, and in all.
const KEPT_MISTAKES: [usize; 2] = [3, 60];
/// The games that can be left unfinished, and still be rated when they go on.
const UNDER_WAY: usize = 50;

/// A move to play again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The record's file, and the move's place among the person's.
    pub record: String,
    pub turn: usize,
    pub idea: Option<Idea>,
    /// The times that it has been mended in a row.
    pub mended: usize,
    pub due: Date,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Career {
    pub rating: Option<Rating>,
    /// The records of games that began here with no help, and are not yet decided. Only these can move the rating.
    pub under_way: BTreeSet<String>,
    /// By the ids of the stops.
    pub stars: BTreeMap<String, u8>,
    /// For each stop, the record of the latest review when it was last done.
    pub practised: BTreeMap<String, String>,
    /// The stop that was done last, which the path goes on from.
    pub last_stop: Option<String>,
    pub puzzle_rating: Rating,
    /// Puzzles solved at the first try, in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// The puzzles that have had their first try, by name.
    pub tried: BTreeSet<String>,
    /// By record and move. One that is learnt stays as `None`, so that another review does not bring it back.
    pub mistakes: BTreeMap<String, Option<Mistake>>,
    /// The last free practice, as the fragment of its link.
    pub practice: Option<String>,
}

fn after(today: Date, days: i32) -> Date {
    today.saturating_add(days.days())
}

impl Career {
    pub fn stars(&self, stop: &str) -> u8 {
        self.stars.get(stop).copied().unwrap_or(0).min(MOST_STARS)
    }

    /// Keeps the most that a stop has earned.
    pub fn award(&mut self, stop: &str, stars: u8) {
        self.stars.insert(stop.to_owned(), self.stars(stop).max(stars.min(MOST_STARS)));
    }

    pub fn begin(&mut self, record: String) {
        self.under_way.insert(record);
        while self.under_way.len() > UNDER_WAY {
            self.under_way.pop_first();
        }
    }

    /// Counts the first try at a puzzle, and no later one. Returns whether this was it.
    pub fn try_puzzle(&mut self, name: String, rating: u16, is_solved: bool) -> bool {
        let is_first = self.tried.insert(name);
        if is_first {
            self.puzzle_rating = self.puzzle_rating.after(rating, [is_solved.into(), (!is_solved).into()]);
            self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        is_first
    }

    /// Keeps the costliest mistakes of a reviewed game, for tomorrow.
    pub fn note_mistakes(&mut self, record: &str, verdicts: &[Option<Verdict>], today: Date) {
        let graded = verdicts.iter().enumerate().filter_map(|(turn, verdict)| Some((turn, verdict.as_ref()?)));
        let mut worst: Vec<_> =
            graded.filter(|(_, verdict)| verdict.grade >= Some(Grade::Mistake) && verdict.better.is_some()).collect();
        worst.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
        let room = KEPT_MISTAKES[1].saturating_sub(self.mistakes.values().flatten().count());
        for (turn, verdict) in worst.into_iter().take(KEPT_MISTAKES[0].min(room)) {
            let (idea, due) = (verdict.fault().cloned(), after(today, INTERVALS[0]));
            let mistake = Mistake { record: record.to_owned(), turn, idea, mended: 0, due };
            self.mistakes.entry(format!("{record}#{turn}")).or_insert(Some(mistake));
        }
    }

    /// Those whose day has come, with their keys, the longest overdue first.
    pub fn due(&self, today: Date) -> Vec<(&String, &Mistake)> {
        let kept = self.mistakes.iter().filter_map(|(key, mistake)| Some((key, mistake.as_ref()?)));
        let mut due: Vec<_> = kept.filter(|(_, mistake)| mistake.due <= today).collect();
        due.sort_by_key(|(_, mistake)| mistake.due);
        due
    }

    /// After the first try of a day. Gives the days until it comes back, unless it is learnt.
    pub fn recall(&mut self, key: &str, is_mended: bool, today: Date) -> Option<i32> {
        let kept = self.mistakes.get_mut(key)?;
        let mistake = kept.take()?;
        let mended = if is_mended { mistake.mended.saturating_add(1) } else { 0 };
        let days = *INTERVALS.get(mended)?;
        *kept = Some(Mistake { mended, due: after(today, days), ..mistake });
        Some(days)
    }

    /// Adds what it lacks from a backup.
    pub fn join(&mut self, backup: Self) {
        backup.stars.iter().for_each(|(stop, stars)| self.award(stop, *stars));
        // A rating that no game has moved yet says less than the backup's.
        self.rating = self.rating.filter(|rating| *rating != Rating::default()).or(backup.rating).or(self.rating);
        if self.tried.is_empty() {
            (self.puzzle_rating, self.streak) = (backup.puzzle_rating, backup.streak);
        }
        self.best_streak = self.best_streak.max(backup.best_streak);
        self.tried.extend(backup.tried);
        backup.practised.into_iter().for_each(|(stop, review)| _ = self.practised.entry(stop).or_insert(review));
        backup.mistakes.into_iter().for_each(|(key, mistake)| _ = self.mistakes.entry(key).or_insert(mistake));
        self.last_stop = self.last_stop.take().or(backup.last_stop);
        self.practice = self.practice.take().or(backup.practice);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_mistake_comes_back_at_growing_intervals_and_a_miss_starts_them_again() {
        let (mut career, mut today) = (Career::default(), date(2026, 1, 1));
        career
            .mistakes
            .insert("a#0".into(), Some(Mistake { record: "a".into(), turn: 0, idea: None, mended: 0, due: today }));
        let mut waits = Vec::new();
        for is_mended in [true, true, false, true, true, true, true, true] {
            assert_eq!(career.due(today).len(), 1);
            waits.push(career.recall("a#0", is_mended, today));
            today = after(today, waits[waits.len() - 1].unwrap_or(1000));
            assert!(career.due(after(today, -1)).is_empty());
        }
        assert_eq!(waits, [Some(3), Some(7), Some(1), Some(3), Some(7), Some(21), Some(60), None]);
    }

    #[test]
    fn only_the_first_try_at_a_puzzle_moves_the_rating_and_the_streak() {
        let mut career = Career::default();
        career.try_puzzle("a".into(), 500, true);
        career.try_puzzle("b".into(), 500, true);
        let high = career.puzzle_rating.rating;
        career.try_puzzle("c".into(), 500, false);
        let before = career.clone();
        assert!(!career.try_puzzle("c".into(), 500, true));
        assert!(
            career == before && (career.streak, career.best_streak) == (0, 2) && career.puzzle_rating.rating < high
        );
    }
}
