//! The power of a team, and the three methods against enumeration.

use glassbox::autochess::solve::{Fate, Method, Objective, Question, Refusal, Request, TeamSearch, solve};
use glassbox::autochess::{Roster, Team, Trait, Unit};
use glassbox::insight::Search;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn team(roster: &Roster, names: &str) -> Team {
    names.split_whitespace().map(|name| roster.find_unit(name).unwrap()).collect()
}

fn request(change: impl FnOnce(&mut Request)) -> Request {
    let mut request = Request::default();
    change(&mut request);
    request
}

/// Sixty units in which every trait overlaps many others.
fn tangle() -> Roster {
    let traits = (0..24).map(|place| Trait::new(&format!("t{place}"), vec![2, 4, 6])).collect();
    let unit = |place: usize| {
        Unit::new(
            &format!("u{place}"),
            1 + (place * 7 % 5) as u8,
            vec![format!("t{}", place % 11), format!("t{}", 11 + place % 13)],
        )
    };
    Roster::new("", traits, (0..60).map(unit).collect()).unwrap()
}

#[test]
fn the_textbooks_optima_and_greedys_shortfall() {
    let best = |size, method| {
        solve(&Roster::textbook(), &request(|request| request.size = size), method).unwrap().teams[0].worth.power()
    };
    for method in [Method::Exact, Method::Dp] {
        assert_eq!(
            (1..=9).map(|size| best(size, method)).collect::<Vec<_>>(),
            [50.0, 103.5, 161.0, 210.0, 280.0, 336.0, 416.0, 493.0, 578.0]
        );
    }
    assert_eq!(best(9, Method::Greedy), 516.0);
}

#[test]
fn copies_add_power_but_count_once_and_an_emblem_needs_a_wearer() {
    let mut roster = Roster::textbook();
    let [maw, seraph] = ["Maw", "Seraph"].map(|name| roster.find_unit(name).unwrap());
    let void = [roster.find_trait("void").unwrap()];
    assert_eq!(roster.worth([maw, maw], &[]).power(), 80.0);
    assert_eq!([roster.worth([maw, maw], &void).power(), roster.worth([maw, seraph], &void).power()], [80.0, 103.5]);
    roster.set_stars(maw, 3);
    assert_eq!((roster.worth([maw], &[]).power(), roster.gold(team(&roster, "Maw"))), (120.0, 36));
}

#[test]
fn an_exact_count_trait_goes_out_between_its_thresholds_and_leaves_an_emblem_off() {
    let mut ninja = Trait::new("Ninja", vec![1, 4]);
    ninja.max_counts = vec![Some(1), Some(4)];
    assert_eq!([0, 1, 2, 4, 5].map(|count| ninja.bonus(count)), [None, Some(4), None, Some(28), None]);
    assert_eq!([ninja.count(1, 9, 1), ninja.count(3, 9, 1)], [1, 4]);
}

fn roster(traits: &[(&str, &[u8])], units: &[(&str, u8, u8, &str)]) -> Roster {
    let unit = |&(name, cost, slots, traits): &(&str, u8, u8, &str)| {
        let mut unit = Unit::new(name, cost, traits.split_whitespace().map(str::to_owned).collect());
        unit.slots = slots;
        unit
    };
    let traits = traits.iter().map(|(name, thresholds)| Trait::new(name, thresholds.to_vec()));
    Roster::new("", traits.collect(), units.iter().map(unit).collect()).unwrap()
}

#[test]
fn a_unit_that_counts_twice_is_one_unit_to_emblems() {
    let roster = roster(&[("Tide", &[2, 3, 4])], &[("Kraken", 5, 2, "Tide Tide"), ("Gull", 1, 1, "")]);
    let count = |names, emblems: &[usize]| roster.synergies(team(&roster, names).iter(), emblems)[0].count;
    assert_eq!([count("Kraken", &[]), count("Kraken", &[0]), count("Kraken Gull", &[0, 0])], [2, 2, 3]);
    assert_eq!(roster.worth([0], &[]).power(), 55.0);
}

#[test]
fn every_method_adds_a_unit_with_no_slot_and_can_leave_unique_traits_out() {
    let roster = roster(
        &[("Solo", &[1]), ("Odd", &[1]), ("Herd", &[2])],
        &[("Monk", 5, 1, "Solo Odd"), ("Ewe", 1, 1, "Herd"), ("Ghost", 2, 0, "Herd")],
    );
    for method in [Method::Exact, Method::Dp, Method::Greedy] {
        let best = |change: fn(&mut Request)| {
            let mut request = request(change);
            request.size = 1;
            let found = solve(&roster, &request, method).unwrap().teams[0];
            (roster.names(found.team).join(" "), found.worth.active_traits, found.worth.power())
        };
        assert_eq!(best(|_| {}), ("Monk Ghost".to_owned(), 2, 75.6));
        assert_eq!(best(|request| request.no_unique = true), ("Monk Ghost".to_owned(), 0, 75.6));
        let by_traits = best(|request| {
            (request.objective, request.no_unique, request.locked) = (Objective::Traits, true, Team::from_iter([2]))
        });
        assert_eq!(by_traits, ("Ewe Ghost".to_owned(), 1, 33.0));
    }
}

#[test]
fn a_count_past_the_largest_team_is_reached_by_double_counts() {
    let names: Vec<String> = (0..17).map(|place| format!("u{place}")).collect();
    let units: Vec<_> =
        names.iter().zip(0..).map(|(name, place)| (&**name, 1, u8::from(place > 1), "All All")).collect();
    for method in [Method::Exact, Method::Dp, Method::Greedy] {
        let found = solve(&roster(&[("All", &[34])], &units), &request(|request| request.size = 15), method).unwrap();
        assert_eq!((found.teams[0].team.len(), found.teams[0].worth.active_traits), (17, 1));
    }
}

#[test]
fn the_best_swap_completes_a_trait() {
    let roster = Roster::textbook();
    let (own, all) = (team(&roster, "Maw Skitter Burrow Tuck"), (0..22).collect());
    let swap = roster.best_swap(own, all, &request(|request| request.size = 4)).unwrap();
    assert_eq!(
        (own.without(swap.out).with(swap.into), swap.worth.power()),
        (team(&roster, "Maw Skitter Burrow Dirge"), 168.0)
    );
}

#[test]
fn contradictions_are_refused_by_name() {
    let roster = Roster::textbook();
    let refusal =
        |change: &dyn Fn(&mut Request)| solve(&roster, &request(change), Method::Exact).unwrap_err().to_string();
    let (maw, dragon) = (team(&roster, "Maw"), roster.find_trait("Dragon").unwrap());
    assert_eq!(refusal(&|request| (request.locked, request.banned) = (maw, maw)), "Maw is both locked and banned");
    assert!(
        refusal(&|request| (request.locked, request.size) = (team(&roster, "Maw Hex"), 1)).contains("take 2 slots")
    );
    assert!(refusal(&|request| request.required = vec![(dragon, 1)]).contains("make Dragon active"));
    assert!(refusal(&|request| request.budget = Some(3)).contains("costs 13 gold"));
    assert_eq!(roster.find_unit("Serpah").unwrap_err().nearest.as_deref(), Some("Seraph"));
    assert_eq!(solve(&tangle(), &Request::default(), Method::Dp), Err(Refusal::TooManyStates));
}

#[test]
fn a_stopped_search_brackets_the_optimum_and_its_tree_says_why_it_cut() {
    let question = Question::new(tangle(), request(|request| request.top = 20), Method::Exact);
    let mut search = TeamSearch::start(question.clone());
    search.advance();
    let (early, whole) = (search.report().unwrap(), TeamSearch::finish(question).unwrap());
    assert!(!early.optimal && whole.optimal);
    assert!((early.teams[0].worth.power()..=early.bound.unwrap()).contains(&whole.teams[0].worth.power()));
    let cuts: Vec<_> = whole.tree.iter().filter(|branch| branch.fate == Fate::Outscored).collect();
    assert!(!cuts.is_empty() && cuts.iter().all(|branch| branch.bound <= branch.to_beat));
}

#[test]
fn a_roster_of_equals_gives_its_first_units_without_trying_every_team() {
    let units = (0..200).map(|place| Unit::new(&format!("u{place}"), 3, Vec::new())).collect();
    let roster = Roster::new("", Vec::new(), units).unwrap();
    for objective in [Objective::Power, Objective::Traits] {
        let solution =
            solve(&roster, &request(|request| (request.objective, request.top) = (objective, 2)), Method::Exact)
                .unwrap();
        assert_eq!(
            solution.teams.iter().map(|found| found.team).collect::<Vec<_>>(),
            [(0..9).collect(), (0..8).chain([9]).collect()]
        );
        assert!(solution.nodes < 1000, "{}", solution.nodes);
    }
}

const TRAITS: usize = 6;

fn rosters() -> impl Strategy<Value = Roster> {
    let tiers = prop::collection::btree_map(1u8..7, (0u32..120, prop::option::weighted(0.2, 0u8..2)), 0..4);
    let own = prop::collection::btree_map(0..TRAITS, prop::bool::weighted(0.2), 0..4);
    let slots = prop::sample::select(vec![0u8, 1, 1, 1, 1, 1, 2, 2]);
    let unit = (1u8..=5, own, slots, [0.2, 0.3].map(prop::bool::weighted), 0..2);
    (prop::collection::vec(tiers, TRAITS), prop::collection::vec(unit, 1..14)).prop_map(|(traits, units)| {
        let traits = traits.into_iter().enumerate().map(|(place, tiers)| {
            let mut each = Trait::new(&format!("t{place}"), tiers.keys().copied().collect());
            each.bonus_percent = tiers.values().map(|(bonus, _)| *bonus).collect();
            each.max_counts = tiers.iter().map(|(least, (_, more))| more.map(|more| least + more)).collect();
            each
        });
        let units =
            units.into_iter().enumerate().map(|(place, (cost, traits, slots, [is_starred, is_variant], family))| {
                let traits =
                    traits.iter().flat_map(|(each, is_double)| vec![format!("t{each}"); 1 + usize::from(*is_double)]);
                let mut unit = Unit::new(&format!("u{place}"), cost, traits.collect());
                (unit.slots, unit.stars) = (slots, 1 + u8::from(is_starred));
                unit.variant_of = is_variant.then(|| format!("u{family}"));
                unit
            });
        Roster::new("", traits.collect(), units.collect()).unwrap()
    })
}

fn requests(units: usize) -> impl Strategy<Value = Request> {
    let some = move |most: usize| prop::collection::vec(0..units, 0..=most).prop_map(Team::from_iter);
    let rarely = 0.3;
    (
        (1u8..=8, any::<bool>(), 1usize..8, some(2), some(2), prop::option::weighted(rarely, some(30))),
        prop::collection::vec(0..TRAITS, 0..4),
        prop::option::weighted(rarely, prop::collection::vec((0..TRAITS, 1u8..4), 1..3)),
        (prop::option::weighted(rarely, 2u8..5), prop::option::weighted(rarely, 5u32..35), any::<bool>()),
    )
        .prop_map(|((size, by_power, top, locked, banned, owned), emblems, required, limits)| {
            request(|request| {
                (request.size, request.top, request.locked, request.banned) = (size, top, locked, banned - locked);
                (request.owned, request.emblems, request.required) = (owned, emblems, required.unwrap_or_default());
                (request.max_cost, request.budget, request.no_unique) = limits;
                request.objective = if by_power { Objective::Power } else { Objective::Traits };
            })
        })
}

/// Every legal team, best first, from the rules alone.
fn enumerate(roster: &Roster, request: &Request) -> Vec<Vec<usize>> {
    let units = roster.units();
    let family = |unit: &usize| units[*unit].variant_of.as_ref().unwrap_or(&units[*unit].name);
    let slots = |team: &Vec<usize>| team.iter().map(|unit| units[*unit].slots).sum::<u8>();
    let is_offered = |unit: usize| {
        !request.banned.has(unit)
            && request.owned.is_none_or(|owned| owned.has(unit))
            && request.max_cost.is_none_or(|most| units[unit].cost <= most)
    };
    let mut teams: Vec<Vec<usize>> =
        (1..1 << units.len()).map(|bits| (0..units.len()).filter(|unit| bits >> unit & 1 == 1).collect()).collect();
    teams.retain(|team| {
        slots(team) <= request.size
            && request.locked.iter().all(|unit| team.contains(&unit))
            && team.iter().all(|unit| request.locked.has(*unit) || is_offered(*unit))
            && team.iter().map(family).collect::<std::collections::HashSet<_>>().len() == team.len()
    });
    let fullest = teams.iter().map(slots).max();
    teams.retain(|team| {
        let is_met = |(place, least): &(usize, u8)| {
            let synergies = roster.synergies(team.iter().copied(), &request.emblems);
            synergies
                .iter()
                .any(|synergy| synergy.place == *place && synergy.count >= *least && synergy.bonus_percent.is_some())
        };
        Some(slots(team)) == fullest
            && request.budget.is_none_or(|budget| team.iter().map(|unit| units[*unit].gold()).sum::<u32>() <= budget)
            && request.required.iter().all(is_met)
    });
    let value = |team: &Vec<usize>| roster.worth_for(team.iter().copied().collect(), request).rank(request.objective).0;
    let lacks = |team: &Vec<usize>| (0..units.len()).map(|unit| !team.contains(&unit)).collect::<Vec<_>>();
    teams.sort_by_cached_key(|team| (std::cmp::Reverse(value(team)), lacks(team)));
    teams
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn exact_and_dp_list_the_top_teams_of_enumeration_and_greedy_a_legal_one(
        (roster, request) in rosters().prop_flat_map(|roster| (requests(roster.units().len()), Just(roster)).prop_map(|(request, roster)| (roster, request)))
    ) {
        let all = enumerate(&roster, &request);
        let listed = |method| -> Vec<Vec<usize>> {
            let teams = solve(&roster, &request, method).map(|solution| solution.teams).unwrap_or_default();
            teams.iter().map(|found| found.team.iter().collect()).collect()
        };
        for method in [Method::Exact, Method::Dp] {
            prop_assert_eq!(&listed(method)[..], &all[..all.len().min(request.top)], "{:?}", method);
        }
        let greedy = listed(Method::Greedy);
        prop_assert!(greedy.iter().all(|team| all.contains(team)));
        prop_assert!(!greedy.is_empty() || all.is_empty() || !request.required.is_empty());
    }
}
