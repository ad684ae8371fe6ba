//! Every drill, on 100 seeded positions, through the real rules.

use std::collections::BTreeSet;

use glassbox::coach::{drills, puzzle};
use glassbox::game::{Coached, Outlook};
use glassbox::{autochess, capsules, pairs, tower};

fn check<G: Coached>() {
    assert!(G::DRILLS.len() >= 5);
    for drill in G::DRILLS {
        let (mut different, mut faults) = (BTreeSet::new(), BTreeSet::new());
        for seed in 0..100 {
            let (name, dealt) = (format!("{} {seed}", drill.id()), drills::deal(drill, seed));
            let Outlook::Line(line) = dealt.outlook.clone() else { panic!("{name}") };
            let (mut puzzle, mut failing) = (dealt.clone(), 0);
            while let Outlook::Line(line) = &puzzle.outlook {
                puzzle = puzzle::after::<G>(&puzzle.position, puzzle.goal, &line[0]);
            }
            assert_eq!(puzzle.outlook, Outlook::Solved, "{name}");

            for (play, _) in G::legal_moves(&dealt.position).into_iter().filter(|_| !drill.faults.is_empty()) {
                if let Some(idea) =
                    G::explain(&dealt.position, &play, Some(&line[0])).idea.filter(|idea| drill.is_about(idea))
                {
                    let outlook = puzzle::after::<G>(&dealt.position, dealt.goal, &play).outlook;
                    assert!(matches!(outlook, Outlook::Failed | Outlook::Hopeless), "{name}: {play:?}");
                    faults.insert(idea);
                    failing += 1;
                }
            }
            assert!(failing > 0 || drill.faults.is_empty(), "{name}");
            different.insert(format!("{:?}", dealt.position));
        }
        assert!(different.len() >= 20, "{} deals only {}", drill.id(), different.len());
        assert_eq!(faults.len(), drill.faults.len(), "{} shows only {faults:?}", drill.id());
    }
}

#[test]
fn pairs() {
    check::<pairs::play::Game>();
}

#[test]
fn capsules() {
    check::<capsules::play::Game>();
}

#[test]
fn auto_chess() {
    check::<autochess::play::Game>();
}

#[test]
fn tower() {
    check::<tower::play::Game>();
}
