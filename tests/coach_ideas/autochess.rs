//! The ideas of auto chess, and the adviser's plans.

use glassbox::autochess::ai::{Bot, Level, advise};
use glassbox::autochess::coach::{BENCH, BOARD, Move, Position, SHOP};
use glassbox::autochess::lineup::{Lineup, Piece};
use glassbox::autochess::odds::{POOL, SHOP_ODDS};
use glassbox::autochess::play::{Action, Game, Player, Sight, Spot};
use glassbox::autochess::set::{Role, Set};
use glassbox::autochess::solve::{Method, Request, solve};
use glassbox::game::{Coached, Dice, Explanation};
use rayon::prelude::*;

use super::{Rule, cells, check, figure, games, positions};

struct Case {
    set: Set,
    sight: Sight,
    played: Move,
    better: Option<Move>,
    found: Explanation<Move>,
}

impl std::fmt::Debug for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}", (&self.sight.own, &self.played, &self.better, &self.found))
    }
}

fn last(play: Option<&Move>) -> Option<Action> {
    if let Move::Act(actions) = play? { actions.last().copied() } else { None }
}

impl Case {
    fn own(&self) -> &Player {
        &self.sight.own
    }

    fn figure(&self, name: &str) -> u32 {
        figure(&self.found.played.effect, name)
    }

    fn after(&self, play: &Move) -> Player {
        let (mut after, Move::Act(actions)) = (self.own().clone(), play) else { return self.own().clone() };
        actions.iter().for_each(|action| after.act(&self.set, *action).unwrap());
        after
    }

    fn actions(&self) -> [Option<Action>; 2] {
        [last(Some(&self.played)), last(self.better.as_ref())]
    }

    /// The kinds that the two moves buy or sell.
    fn kinds(&self) -> [Option<u8>; 2] {
        self.actions().map(|action| match action? {
            Action::Buy(slot) => self.own().shop[usize::from(slot)],
            Action::Sell(spot) => Some(self.own().at(spot)?.kind),
            _ => None,
        })
    }

    /// The copies held of what the better move buys, if the played one leaves the shop.
    fn passed(&self) -> Option<u32> {
        matches!(self.actions(), [Some(Action::Ready | Action::Roll), Some(Action::Buy(_))])
            .then(|| self.own().copies(self.kinds()[1].unwrap()))
    }

    fn marked(&self) -> Vec<Option<u8>> {
        let kind = |(place, row): (usize, usize)| match row {
            BOARD => self.own().at(Spot::Board(place as u8)).map(|piece| piece.kind),
            BENCH => self.own().at(Spot::Bench(place as u8)).map(|piece| piece.kind),
            SHOP => self.own().shop[place],
            _ => None,
        };
        cells(&self.found.played).into_iter().map(kind).collect()
    }

    fn marks_only(&self, kind: Option<u8>) -> bool {
        !self.marked().is_empty() && self.marked().iter().all(|marked| *marked == kind)
    }

    fn ends(&self) -> bool {
        self.actions()[0] == Some(Action::Ready)
    }

    /// The copies that the others hold of what the played move trades, and all that there are.
    fn held(&self) -> Option<[u32; 2]> {
        let (kind, rivals) = (self.kinds()[0]?, self.sight.rivals.iter());
        let pieces = rivals.flat_map(|rival| [rival.board.team(), rival.bench.clone()].concat());
        Some([
            pieces.filter(|piece| piece.kind == kind).map(|piece| piece.copies()).sum(),
            POOL[usize::from(self.set.kind(kind).cost) - 1],
        ])
    }

    fn quotes_the_pool(&self) -> bool {
        self.held() == Some([self.figure("held"), self.figure("whole")])
            && 4 * self.figure("held") >= self.figure("whole")
    }

    fn is_free_in_the_pool(&self) -> bool {
        self.held().is_some_and(|[held, whole]| held > 0 && 5 * held < whole)
    }

    fn tiers(&self, player: &Player) -> usize {
        self.set.active(&player.board.team()).map(|(_, tier)| tier + 1).sum()
    }

    /// The unit that a layout's idea marks, and the units in front of it in each layout.
    fn guards(&self) -> (Piece, [usize; 2]) {
        let (Move::Stand(played), Some(Move::Stand(better))) = (&self.played, &self.better) else { panic!() };
        let places =
            [&self.found.played, self.found.better.as_ref().unwrap()].map(|account| account.marks.cells[0].0 as u8);
        assert_eq!(played.at(places[0]), better.at(places[1]));
        let ahead = |lineup: &Lineup, place: u8| lineup.iter().filter(|(other, _)| other / 7 < place / 7).count();
        (played.at(places[0]).unwrap(), [ahead(played, places[0]), ahead(better, places[1])])
    }

    fn is_same_layout(&self) -> bool {
        matches!(self.played, Move::Stand(_)) && Some(&self.played) == self.better.as_ref()
    }
}

const RULES: &[Rule<Case>] = &[
    (
        "passed-star",
        |case| case.passed().unwrap() % 3 == 2 && case.marks_only(case.kinds()[1]),
        |case| case.passed() == Some(1),
    ),
    (
        "passed-copy",
        |case| case.passed() == Some(case.figure("copies")) && case.marks_only(case.kinds()[1]),
        |case| case.passed() == Some(0),
    ),
    (
        "passed-upgrade",
        |case| case.passed() == Some(0) && case.marks_only(case.kinds()[1]),
        |case| case.passed() == Some(3),
    ),
    (
        "empty-slot",
        |case| {
            case.figure("units") as usize == case.own().pieces().count()
                && case.figure("units") < case.figure("level")
                && case.figure("level") == u32::from(case.own().level)
        },
        |case| case.passed().is_some() && case.own().pieces().count() == usize::from(case.own().level),
    ),
    (
        "unused-item",
        |case| {
            case.ends()
                && matches!(case.actions()[1], Some(Action::Equip(item, _)) if case.found.played.effect.to_string().contains(&case.set.item(item).name))
        },
        |case| case.ends() && !case.own().items.is_empty() && matches!(case.actions()[1], Some(Action::Buy(_))),
    ),
    (
        "benched-unit",
        |case| {
            case.ends()
                && case
                    .after(case.better.as_ref().unwrap())
                    .board
                    .team()
                    .iter()
                    .any(|piece| [Some(piece.kind)] == case.marked()[..])
        },
        |case| {
            case.ends()
                && case.own().bench.iter().any(Option::is_some)
                && matches!(case.actions()[1], Some(Action::Sell(_)))
        },
    ),
    (
        "hoarded",
        |case| {
            case.ends()
                && [case.figure("gold"), case.figure("health")] == [case.own().gold, case.own().health as u32]
                && case.own().health <= 40
        },
        |case| case.ends() && case.better.is_some() && case.own().gold >= 20 && case.own().health > 40,
    ),
    (
        "late-level",
        |case| {
            let after = case.after(case.better.as_ref().unwrap());
            case.ends() && after.level > case.own().level && case.figure("price") == case.own().gold - after.gold
        },
        |case| {
            case.ends()
                && case.actions()[1] == Some(Action::Level)
                && case.after(case.better.as_ref().unwrap()).level == case.own().level
        },
    ),
    (
        "missed-interest",
        |case| {
            case.ends()
                && case.own().gold < case.figure("next")
                && case.after(case.better.as_ref().unwrap()).gold >= case.figure("next")
                && case.figure("next") % 10 == 0
        },
        |case| {
            case.ends()
                && matches!(case.actions()[1], Some(Action::Sell(_)))
                && case.after(case.better.as_ref().unwrap()).gold / 10 == case.own().gold / 10
        },
    ),
    (
        "broke-trait",
        |case| case.tiers(&case.after(&case.played)) < case.tiers(case.own()) && case.marks_only(case.kinds()[0]),
        |case| {
            matches!(case.actions()[0], Some(Action::Sell(Spot::Board(_))))
                && case.tiers(&case.after(&case.played)) == case.tiers(case.own())
        },
    ),
    (
        "sold-copies",
        |case| {
            case.figure("had") == case.own().copies(case.kinds()[0].unwrap())
                && case.figure("had") - case.figure("copies")
                    == case.after(&case.played).copies(case.kinds()[0].unwrap())
        },
        |case| matches!(case.actions()[0], Some(Action::Sell(_))) && case.own().copies(case.kinds()[0].unwrap()) == 1,
    ),
    ("chased-contested", Case::quotes_the_pool, Case::is_free_in_the_pool),
    (
        "broke-interest",
        |case| {
            let [from, to] = [case.own().gold, case.after(&case.played).gold];
            ["from", "to", "lost"].map(|name| case.figure(name)) == [from, to, from.min(50) / 10 - to / 10]
                && case.figure("lost") > 0
        },
        |case| (50..case.own().gold).contains(&case.after(&case.played).gold),
    ),
    (
        "rolled-early",
        |case| {
            case.actions()[0] == Some(Action::Roll)
                && case.figure("percent") == SHOP_ODDS[usize::from(case.own().level) - 1][3..].iter().sum::<u32>()
        },
        |case| case.actions()[0] == Some(Action::Roll) && case.own().level == 7,
    ),
    (
        "bought-spare",
        |case| {
            case.own().copies(case.kinds()[0].unwrap()) == 0
                && case.own().board.len() == usize::from(case.own().level)
                && case.figure("price") == case.own().gold - case.after(&case.played).gold
        },
        |case| {
            matches!(case.actions()[0], Some(Action::Buy(_))) && case.own().board.len() < usize::from(case.own().level)
        },
    ),
    (
        "exposed-carry",
        |case| matches!(case.guards(), (piece, [own, other]) if own < other && own == case.figure("guards") as usize && matches!(case.set.kind(piece.kind).role, Role::Archer | Role::Mage)),
        Case::is_same_layout,
    ),
    (
        "hid-tank",
        |case| matches!(case.guards(), (piece, [own, 0]) if own == case.figure("units") as usize && case.set.kind(piece.kind).role == Role::Tank),
        Case::is_same_layout,
    ),
    (
        "made-star",
        |case| {
            case.after(&case.played).pieces().count() < case.own().pieces().count() && case.marks_only(case.kinds()[0])
        },
        |case| {
            matches!(case.actions(), [Some(Action::Buy(_)), None]) && case.own().copies(case.kinds()[0].unwrap()) == 1
        },
    ),
    ("changed-course", Case::quotes_the_pool, Case::is_free_in_the_pool),
    (
        "timed-level",
        |case| case.figure("level") == u32::from(case.own().level) + 1 && case.own().bench.iter().any(Option::is_some),
        |case| case.after(&case.played).level > case.own().level && case.own().bench.iter().all(Option::is_none),
    ),
    (
        "earned-interest",
        |case| case.ends() && case.figure("interest") == case.own().gold.min(50) / 10,
        |case| case.ends() && case.better.is_none() && case.own().gold >= 20 && case.own().health <= 40,
    ),
];

fn sights(level: Level, seeds: std::ops::Range<u64>, step: usize) -> impl ParallelIterator<Item = (Position, u64)> {
    seeds.into_par_iter().flat_map_iter(move |seed| {
        positions::<Game>(games::auto_chess(level, seed, 40)).into_iter().step_by(step).zip(1000 * seed..)
    })
}

#[test]
fn every_idea_of_auto_chess_is_true_where_it_is_named() {
    let cases = |(position, seed): (Position, u64)| {
        let (Position::Shop(set, sight) | Position::Layout(set, sight)) = &position else { unreachable!() };
        let (mut dice, mut moves) =
            (Dice::new(seed), Vec::from_iter(Game::legal_moves(&position).into_iter().map(|(play, _)| play)));
        let usual = if let Move::Stand(lineup) = moves[0].clone() {
            let mut turned = *lineup;
            (0..14).for_each(|place| turned.swap(place, 27 - place));
            moves.push(Move::Stand(Box::new(turned)));
            moves[0].clone()
        } else {
            moves.extend(
                dice.pick(&Vec::from_iter(sight.own.pieces())).map(|(spot, _)| Move::Act(vec![Action::Sell(spot)])),
            );
            Move::Act(vec![Action::Ready])
        };
        let each = moves.iter().flat_map(|play| {
            [(play.clone(), None), (play.clone(), Some(usual.clone())), (usual.clone(), Some(play.clone()))]
        });
        let case = |(played, better): (Move, Option<Move>)| Case {
            found: Game::explain(&position, &played, better.as_ref()),
            set: set.clone(),
            sight: *sight.clone(),
            played,
            better,
        };
        each.map(case).collect::<Vec<_>>()
    };
    let positions = sights(Level::Greedy, 3001..3007, 2).chain(sights(Level::Easy, 3007..3011, 3));
    check(include_str!("../../assets/locales/en/autochess-ideas.ftl"), RULES, positions.flat_map_iter(cases), |case| {
        &case.found
    });
}

#[test]
fn advice_that_is_followed_step_by_step_never_sells_what_it_has_bought() {
    let purchases = sights(Level::Normal, 3001..3005, 5).map(|(position, _)| {
        let Position::Shop(set, mut sight) = position else { return 0 };
        let mut bought = Vec::new();
        loop {
            let advice = advise(&set, &sight, Bot::new(Level::Normal));
            let (aim, own) = (&advice.aim, &sight.own);
            assert!(
                aim.carry.is_none_or(|carry| own.copies(carry) > 0 && aim.team.iter().any(|piece| piece.kind == carry))
            );
            let is_near = |piece: &Piece| own.copies(piece.kind) > 0 || own.shop.contains(&Some(piece.kind));
            assert!(aim.team.iter().all(|piece| is_near(piece)
                || SHOP_ODDS[usize::from(own.level) - 1][usize::from(set.kind(piece.kind).cost) - 1] >= 10));
            let Some(action) = advice.turn.actions.first().copied().filter(|action| *action != Action::Roll) else {
                return bought.len();
            };
            match action {
                Action::Buy(slot) => bought.push(own.shop[usize::from(slot)].unwrap()),
                Action::Sell(spot) => assert!(!bought.contains(&own.at(spot).unwrap().kind), "{}", advice.turn.words),
                _ => {}
            }
            sight.own.act(&set, action).unwrap();
        }
    });
    assert!(purchases.sum::<usize>() > 30);
}

#[test]
fn a_turn_begins_with_the_purchase_that_heads_the_list() {
    let compared = sights(Level::Normal, 3001..3005, 5).filter(|(position, _)| {
        let Position::Shop(set, sight) = position else { return false };
        let advice = advise(set, sight, Bot::new(Level::Normal));
        let firsts = [&advice.turn.actions, &advice.analysis.moves[0].action.actions].map(|actions| actions.first());
        let [Some(Action::Buy(planned)), Some(Action::Buy(listed))] = firsts else { return false };
        assert_eq!(planned, listed, "{}", advice.turn.words);
        true
    });
    assert!(compared.count() > 10);
}

#[test]
fn a_turn_is_put_in_one_sentence() {
    let scene = r#"{"shop": {"gold": 22, "board": "Tuck, Quill", "bench": [], "shop": ["Quill", "Quill", "Quill", "Quill", "Quill"]}}"#;
    let Ok(Position::Shop(set, mut sight)) = Game::scene(&scene.parse().unwrap()) else { panic!() };
    sight.own.shop[2..].fill(None);
    let words = advise(&set, &sight, Bot::new(Level::Normal)).turn.words.to_string();
    assert!(
        words.starts_with("This turn, buy both copies of Quill for two stars") && words.contains(", then "),
        "{words}"
    );
}

#[test]
fn the_planner_builds_round_a_carry_and_levels_by_what_shops_offer() {
    let set = Set::default();
    let roster = set.roster();
    for carry in 0..roster.units().len() {
        let request = Request::default().around(roster, carry);
        let team = solve(roster, &request, Method::Exact).unwrap().teams[0].team;
        let shares_a_trait = |unit: usize| {
            unit != carry && roster.units()[unit].traits.iter().any(|name| roster.units()[carry].traits.contains(name))
        };
        assert!(team.has(carry) && team.iter().any(shares_a_trait), "{}", roster.units()[carry].name);
        for (level, dearest) in [(2, 1), (3, 2), (6, 3)] {
            let team = solve(roster, &request.clone().at_level(roster, level), Method::Exact).unwrap().teams[0].team;
            assert!(team.len() == usize::from(level) && team.iter().all(|unit| roster.units()[unit].cost <= dearest));
            assert_eq!(team.has(carry), roster.units()[carry].cost <= dearest);
        }
    }
}
