//! The ideas of the tower.

use glassbox::game::{Account, Coached, Dice, Explanation};
use glassbox::insight::Level;
use glassbox::tower::ai::{Question, solve};
use glassbox::tower::play::Game;
use glassbox::tower::{Place, Tower};
use rayon::prelude::*;

use super::{Rule, cells, check, figure, games, positions};

fn pulled(tower: &Tower, pull: Place) -> Option<Tower> {
    tower.play(pull, tower.free_places().next()?.slot).ok()?.filter(|after| after.margin() > 0.0)
}

/// The safe pulls that are left to someone who takes no middle block.
fn room(tower: &Tower) -> u32 {
    tower.pulls().filter(|pull| pull.slot != 1).find_map(|pull| pulled(tower, pull)).map_or(0, |after| 1 + room(&after))
}

#[derive(Debug)]
struct Case {
    position: Question,
    played: Place,
    /// The played pull again, where that stands by itself.
    better: Place,
    found: Explanation<Place>,
}

impl Case {
    fn after(&self, pull: Place) -> Option<Tower> {
        pulled(&self.position.tower, pull)
    }

    /// In a game for two, whether each of the pulls wins against perfect play.
    fn wins(&self) -> [Option<bool>; 2] {
        [self.played, self.better]
            .map(|pull| Some(!solve(&self.after(pull).filter(|_| self.position.players == 2)?)?.mover_wins))
    }

    /// The pulls that an account counts, which must be safe, and leave none.
    fn count(&self, pull: Place, account: &Account<Place>) -> u32 {
        let end = account.line.iter().fold(self.after(pull).unwrap(), |tower, pull| pulled(&tower, *pull).unwrap());
        assert!(
            end.pulls().all(|pull| pulled(&end, pull).is_none())
                && figure(&account.effect, "pulls") as usize == account.line.len()
        );
        account.line.len() as u32
    }

    fn counts(&self) -> [u32; 2] {
        [self.count(self.played, &self.found.played), self.count(self.better, self.found.better.as_ref().unwrap())]
    }

    fn miscounts(&self) -> bool {
        self.wins() == [Some(false), Some(true)] && self.counts().map(|pulls| pulls % 2) == [1, 0]
    }

    fn dangers(&self) -> [f64; 2] {
        [self.played, self.better]
            .map(|pull| self.position.dangers.iter().find(|(place, _)| *place == pull).map_or(0.0, |found| found.1))
    }

    fn quotes_its_risk(&self) -> bool {
        self.dangers()[0] > self.dangers()[1]
            && f64::from(figure(&self.found.played.effect, "percent")) == (100.0 * self.dangers()[0]).round()
    }

    /// How far the blocks over the played one's layer lie towards it on average, in millimetres.
    fn lean(&self) -> f64 {
        let above: Vec<Place> = self.position.tower.places().filter(|place| place.layer > self.played.layer).collect();
        let same_way = above.iter().filter(|place| (place.layer - self.played.layer).is_multiple_of(2));
        same_way.map(|place| 25.0 * (place.slot as f64 - 1.0) * (self.played.slot as f64 - 1.0)).sum::<f64>()
            / above.len() as f64
    }
}

const RULES: &[Rule<Case>] = &[
    (
        "bearing-block",
        |case| {
            let left = cells(&case.found.played);
            case.after(case.played).is_none()
                && case.after(case.better).is_some()
                && left.iter().all(|(slot, layer)| *slot != 1 && *layer == case.played.layer)
        },
        |case| {
            case.after(case.played).is_some() && case.position.tower.layers()[case.played.layer].slots().count() == 2
        },
    ),
    (
        "took-the-middle",
        |case| case.miscounts() && case.played.slot == 1,
        |case| case.played.slot == 1 && case.wins() == [Some(true); 2],
    ),
    (
        "took-a-side",
        |case| case.miscounts() && case.better.slot == 1,
        |case| case.better.slot == 1 && case.wins() == [Some(false); 2],
    ),
    (
        "took-the-wrong-side",
        |case| {
            case.miscounts() && case.played.slot != 1 && case.better.slot != 1 && case.played.layer != case.better.layer
        },
        |case| case.played.layer == case.better.layer && case.played.slot + case.better.slot == 2,
    ),
    (
        "short-count",
        |case| case.wins() == [Some(false); 2] && case.counts()[0] < case.counts()[1],
        |case| case.found.better.is_some() && case.wins()[0] == Some(true),
    ),
    (
        "closed-layer",
        |case| {
            let [own, other] = [case.played, case.better].map(|pull| room(&case.after(pull).unwrap()));
            case.played.slot == 1 && own < other && figure(&case.found.played.effect, "moves") == own
        },
        |case| case.position.players == 2 && case.played.slot == 1,
    ),
    (
        "leaning-side",
        |case| {
            case.quotes_its_risk() && (f64::from(figure(&case.found.played.effect, "lean")) - case.lean()).abs() <= 0.51
        },
        |case| case.dangers()[0] > case.dangers()[1] + 0.1 && case.lean() < 0.0,
    ),
    ("shaky-pull", Case::quotes_its_risk, |case| (0.005..0.04).contains(&(case.dangers()[0] - case.dangers()[1]))),
    (
        "left-losing-count",
        |case| case.wins()[0] == Some(true) && case.count(case.played, &case.found.played) % 2 == 0,
        |case| case.found.better.is_none() && case.wins()[0] == Some(false),
    ),
];

#[test]
fn every_idea_of_the_tower_is_true_where_it_is_named() {
    let cases = |(mut position, seed): (Question, u64)| {
        let (mut dice, pulls) = (Dice::new(seed), Vec::from_iter(position.tower.pulls()));
        position.players = 1 + usize::from(dice.passes(75));
        position.dangers =
            Vec::from_iter(pulls.iter().filter(|_| seed % 3 == 0).map(|pull| (*pull, dice.below(40) as f64 / 100.0)));
        let case = |number: usize| {
            let (played, better) = (dice.pick(&pulls).unwrap(), dice.pick(&pulls).filter(|_| number > 1));
            Case {
                found: Game::explain(&position, &played, better.as_ref()),
                position: position.clone(),
                played,
                better: better.unwrap_or(played),
            }
        };
        (0..12).map(case).collect::<Vec<_>>()
    };
    let games = (3001..3041).into_par_iter().map(|seed| (games::tower(Level::Easy, seed, 5 + seed as usize % 4), seed));
    let positions = games.flat_map_iter(|(record, seed)| positions::<Game>(record).into_iter().zip(1000 * seed..));
    check(include_str!("../../assets/locales/en/tower-ideas.ftl"), RULES, positions.flat_map_iter(cases), |case| {
        &case.found
    });
}
