//! The ideas that keep costing a player, and how that changes.

use std::collections::BTreeMap;

use bevy_egui::egui::Ui;

use crate::app::base::theme::{self, Body, Small};
use crate::app::storage::Reviewed;
use crate::app::widgets::{WithHelp, caption, heading, paragraph};
use crate::game::Idea;
use crate::locale::{fixed, msg};

/// The latest reviews that count, and as many before them to compare with.
const RECENT: usize = 5;
const SHOWN: usize = 3;

/// An idea, with the times a game that it came up.
#[derive(Debug, PartialEq)]
struct Habit<'a> {
    idea: &'a Idea,
    lately: f32,
    /// `None` until there are two reviews.
    before: Option<f32>,
}

/// The costliest first, from reviews with the newest first.
fn habits<'a>(reviews: &[&'a Reviewed]) -> Vec<Habit<'a>> {
    let (recent, earlier) = reviews[..reviews.len().min(2 * RECENT)].split_at(reviews.len().div_ceil(2).min(RECENT));
    let mut losses: BTreeMap<&Idea, f32> = BTreeMap::new();
    recent
        .iter()
        .flat_map(|review| &review.faults)
        .for_each(|(idea, fault)| *losses.entry(idea).or_default() += fault.loss);
    let mut losses = Vec::from_iter(losses);
    losses.sort_by(|a, b| b.1.total_cmp(&a.1));
    let rate = |reviews: &[&Reviewed], idea: &Idea| {
        reviews.iter().filter_map(|review| review.faults.get(idea)).map(|fault| fault.times as f32).sum::<f32>()
            / reviews.len() as f32
    };
    let habit = |(idea, _)| Habit {
        idea,
        lately: rate(recent, idea),
        before: (!earlier.is_empty()).then(|| rate(earlier, idea)),
    };
    losses.into_iter().take(SHOWN).map(habit).collect()
}

pub fn show(ui: &mut Ui, reviews: &[&Reviewed]) {
    let habits = habits(reviews);
    if habits.is_empty() {
        return;
    }
    caption(ui, msg!("library-what-keeps-costing"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for Habit { idea, lately, before } in habits {
            let times = fixed(lately + 0.0, 1);
            let (words, ink) = match before.map(|before| (lately - before, fixed(before + 0.0, 1))) {
                Some((..-0.05, before)) => (msg!("library-habit-down", times, before), theme::ACCENT),
                Some((0.05.., before)) => (msg!("library-habit-up", times, before), theme::WARNING),
                _ => (msg!("library-habit", times), theme::DIM),
            };
            heading(ui, idea.title(), Body, theme::TEXT).help(idea.rule());
            paragraph(ui, words, Small, ink);
            ui.add_space(3.0);
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn the_costliest_idea_of_late_comes_first_with_how_often_it_was_before() {
        let review = |covered: u32, split: u32| -> Reviewed {
            let faults = json!({"covered-trigger": {"times": covered, "loss": 10 * covered}, "split-pair": {"times": split, "loss": split}});
            from_value(json!({"length": 1, "accuracy": 50, "faults": faults})).unwrap()
        };
        let reviews = [review(1, 6), review(2, 4), review(4, 0), review(5, 1)];
        let found = habits(&reviews.iter().collect::<Vec<_>>());
        let found: Vec<_> = found.iter().map(|habit| (habit.idea.id(), habit.lately, habit.before)).collect();
        assert_eq!(found, [("covered-trigger", 1.5, Some(4.5)), ("split-pair", 5.0, Some(0.5))]);
        assert_eq!(habits(&[&reviews[0]])[0].before, None);
    }
}
