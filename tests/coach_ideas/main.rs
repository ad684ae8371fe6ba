//! Every idea of the coach, held against the rules on seeded games. Each has a near miss, which must not be named.

mod autochess;
mod capsules;
#[path = "../games/mod.rs"]
mod games;
mod pairs;
mod tower;

use std::collections::BTreeSet;
use std::fmt::Debug;

use glassbox::game::{Account, Explanation};
use glassbox::games::{AnyRecord, Listed};
use glassbox::locale::Message;
use rayon::prelude::*;

/// An idea's id, what must be true wherever it is named, and what looks like it and is not.
type Rule<Case> = (&'static str, fn(&Case) -> bool, fn(&Case) -> bool);

/// A number that a sentence quotes.
fn figure(words: &Message, name: &str) -> u32 {
    words
        .argument(name)
        .unwrap_or_else(|| panic!("no {name} in “{words}”"))
        .to_string()
        .replace(',', "")
        .parse()
        .unwrap()
}

fn cells<Move>(account: &Account<Move>) -> BTreeSet<(usize, usize)> {
    account.marks.cells.iter().copied().collect()
}

fn positions<G: Listed>(record: AnyRecord) -> Vec<G::Position> {
    record.turns(0).unwrap().iter().map(|turn| G::own_position(&turn.position).unwrap().clone()).collect()
}

/// Checks every case, and that each rule and its near miss came up. `catalogue` names the ideas that need a rule.
fn check<Case: Debug + Send, Move>(
    catalogue: &str,
    rules: &[Rule<Case>],
    cases: impl ParallelIterator<Item = Case>,
    found: fn(&Case) -> &Explanation<Move>,
) {
    let seen = cases.flat_map_iter(|case| {
        let Explanation { idea, played, better, .. } = found(&case);
        let named = idea.as_ref().map(|idea| idea.id());
        let mut words =
            [Some(played), better.as_ref()].into_iter().flatten().flat_map(|each| [&each.effect, &each.marks.note]);
        assert!(words.all(|words| !words.to_string().contains(['{', '$'])), "{case:#?}");
        let mut seen = Vec::new();
        for (id, holds, is_near) in rules {
            if named == Some(id) {
                assert!(holds(&case), "{id} does not hold: {}\n{case:#?}", played.effect);
                assert!(idea.iter().all(|idea| idea.rule() != idea.title() && idea.rule().to_string().ends_with('.')));
                seen.push((*id, "named"));
            }
            if is_near(&case) {
                assert_ne!(named, Some(*id), "{case:#?}");
                seen.push((*id, "near"));
            }
        }
        seen
    });
    let seen: BTreeSet<_> = seen.collect();
    let ideas = catalogue.lines().filter_map(|line| line.strip_prefix("idea-")?.split(' ').next());
    let missing: Vec<_> =
        ideas.flat_map(|id| [(id, "named"), (id, "near")]).filter(|wanted| !seen.contains(wanted)).collect();
    assert_eq!(missing, []);
}
