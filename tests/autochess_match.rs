//! The match: a turn's rules, what is conserved, the AIs, the adviser and the counter lab.

use glassbox::autochess::ai::{Bot, Level, advise, play_out, play_turns};
use glassbox::autochess::fight::LONGEST;
use glassbox::autochess::lab::{Archetypes, Equilibrium, GOLD, SIZE, Tournament};
use glassbox::autochess::lineup::{Lineup, Piece};
use glassbox::autochess::odds::POOL;
use glassbox::autochess::play::{Action, Bout, Foe, Game, Income, Player, SEATS, Spot};
use glassbox::autochess::set::Set;
use glassbox::game::Record;
use glassbox::games::AnyRecord;
use glassbox::insight::Search;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

fn kind(name: &str) -> u8 {
    Set::default().find_kind(name).unwrap()
}

fn player(board: &str, bench: &str, offer: &str) -> Player {
    let (set, mut player) = (Set::default(), Player::default());
    player.board = Lineup::read(&set, board).unwrap();
    for (seat, name) in bench.split_terminator(',').enumerate() {
        player.bench[seat] = Lineup::read(&set, name).unwrap().team().pop();
    }
    (player.level, player.gold, player.shop[0]) = (player.board.len().max(1) as u8, 3, Some(kind(offer)));
    player
}

fn after_rounds(rounds: usize, seed: u64) -> Game {
    let mut game = Game::new(Set::default(), seed);
    for _ in 0..rounds {
        play_turns(&mut game, &[Bot::new(Level::Normal); SEATS]);
        game.fight();
    }
    game
}

/// Gold in hand and in units.
fn wealth(game: &Game, seat: usize) -> u32 {
    let player = &game.players()[seat];
    player.gold + player.pieces().map(|(_, piece)| piece.gold(game.set())).sum::<u32>()
}

fn check_pool(game: &Game) {
    let mut copies = game.pool().to_vec();
    for player in game.living().map(|seat| &game.players()[seat]) {
        player.pieces().for_each(|(_, piece)| copies[usize::from(piece.kind)] += piece.copies());
        player.shop.into_iter().flatten().for_each(|kind| copies[usize::from(kind)] += 1);
        assert!(player.board.len() <= player.level.into());
    }
    assert!(game.set().units().iter().zip(copies).all(|(unit, copies)| copies == POOL[usize::from(unit.cost) - 1]));
}

fn opponent(bout: &Bout, seat: usize) -> Option<usize> {
    match (bout.side_of(seat)?, bout.foe) {
        (0, Foe::Player(other) | Foe::Copy(other)) => Some(other),
        (1, _) => Some(bout.seat),
        _ => None,
    }
}

/// Plays a match, and audits every round of it.
fn audit(seed: u64, levels: [Level; SEATS]) {
    let (mut game, mut last) = (Game::new(Set::default(), seed), [None; SEATS]);
    let mut ledger: [u32; SEATS] = game.players().each_ref().map(|player| player.income.total());
    while !game.is_over() {
        assert!(game.played() < 80, "seed {seed}");
        play_turns(&mut game, &levels.map(Bot::new));
        check_pool(&game);
        for (seat, action) in &game.log()[game.played()] {
            ledger[*seat] -= match action {
                Action::Roll => 2,
                Action::Level => 4,
                _ => 0,
            };
        }
        let (before, bouts) = (game.clone(), game.fight().unwrap());
        for seat in before.living() {
            assert_eq!(wealth(&before, seat), ledger[seat], "seed {seed}");
            ledger[seat] += game.players()[seat].income.total();
            let [bout] = bouts.iter().filter(|bout| bout.side_of(seat).is_some()).collect::<Vec<_>>()[..] else {
                panic!("seed {seed}")
            };
            let (outcome, lost) = (bout.outcome, before.players()[seat].health - game.players()[seat].health);
            assert!(outcome.milliseconds <= LONGEST);
            assert_eq!(
                lost,
                if outcome.winner == bout.side_of(seat) { 0 } else { (before.round().loss + outcome.survivors).into() }
            );
            if let Some(other) = opponent(bout, seat) {
                assert!(last[seat].replace(other) != Some(other) || before.living().count() < 4, "seed {seed}");
            }
        }
        check_pool(&game);
    }
    let mut places = game.players().each_ref().map(|player| player.place.unwrap());
    places.sort_unstable();
    assert_eq!(places, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_thousand_quick_matches_end_and_conserve_units_and_gold() {
    let levels = |seed: u64| std::array::from_fn(|seat| Level::ALL[(seed as usize + seat) % 3]);
    (0..1000).into_par_iter().for_each(|seed| audit(seed, levels(seed)));
}

#[test]
fn twenty_matches_of_master_do_too() {
    (0..20).into_par_iter().for_each(|seed| audit(seed, [Level::Master; SEATS]));
}

#[test]
fn income_has_its_base_win_interest_and_streak() {
    assert_eq!([0, 1, 2, 3, 4, 30].map(|played| Income::new(played, 0, 0, false, 0).total()), [2, 2, 3, 4, 5, 5]);
    assert_eq!([9, 10, 49, 50, 90].map(|gold| Income::new(9, gold, 0, false, 0).interest), [0, 1, 4, 5, 5]);
    assert_eq!([2, 3, -4, 5, -6, 9].map(|streak| Income::new(9, 0, streak, false, 0).streak), [0, 1, 1, 2, 3, 3]);
    assert_eq!(Income::new(9, 9, 1, true, 0).total(), 5 + 1 + 1);
}

#[test]
fn pirates_bring_gold_after_a_fight() {
    let (mut game, mut paid) = (Game::new(Set::default(), 0), 0);
    for seed in 1..20 {
        while !game.is_over() {
            play_turns(&mut game, &[Bot::new(Level::Greedy); SEATS]);
            game.fight();
            for player in game.living().map(|seat| &game.players()[seat]) {
                let has_pirates = game
                    .set()
                    .active(&player.board.team())
                    .any(|(place, _)| game.set().roster().traits()[place].name == "Pirate");
                assert_eq!(player.income.plunder > 0, has_pirates);
                paid += player.income.plunder;
            }
        }
        game = Game::new(Set::default(), seed);
    }
    assert!(paid > 0);
}

#[test]
fn a_merge_stays_on_the_board_and_keeps_its_items() {
    let set = Set::default();
    let mut own = player("Tuck+Blade@b2", "Tuck*2+Feather,Tuck*2,Tuck+Heart", "Tuck");
    own.act(&set, Action::Buy(0)).unwrap();
    assert_eq!((own.board.write(&set), own.bench), ("Tuck*3+Hawk Eye+Heart@b2".to_owned(), [None; 9]));
}

#[test]
fn a_full_bench_takes_only_a_copy_that_merges() {
    let (set, bench) = (Set::default(), "Tuck,Tuck,Quill,Hex,Maw,Wisp,Floe,Dirk,Lure");
    let mut own = player("", bench, "Tuck");
    own.act(&set, Action::Buy(0)).unwrap();
    assert_eq!((own.bench[0], own.bench[1]), (Some(Piece::new(kind("Tuck"), 2)), None));
    assert!(player("", bench, "Quill").act(&set, Action::Buy(0)).unwrap_err().to_string().contains("bench is full"));
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut own = player("Tuck+Cleaver+Cleaver+Cleaver@a1", "Quill", "Maw");
    own.items.push(0);
    for (action, cause) in [
        (Action::Buy(0), "Maw costs 4 gold, and you have 3"),
        (Action::Buy(9), "empty"),
        (Action::Level, "costs 4 gold"),
        (Action::Move(Spot::Bench(0), Spot::Board(5)), "Level 1 fields 1 unit"),
        (Action::Move(Spot::Bench(0), Spot::Board(99)), "no such spot"),
        (Action::Sell(Spot::Bench(3)), "no unit"),
        (Action::Equip(0, Spot::Board(0)), "three items"),
    ] {
        let mut after = own.clone();
        let refusal = after.act(&Set::default(), action).unwrap_err().to_string();
        assert!(refusal.contains(cause) && after == own, "{refusal}");
    }
}

#[test]
fn a_locked_shop_stays_for_one_round_and_empty_boards_stall_nothing() {
    let mut game = Game::new(Set::default(), 3);
    let shop = game.players()[0].shop;
    game.act(0, Action::Lock).unwrap();
    while !game.is_over() {
        assert_eq!(game.players()[0].shop == shop, game.played() < 2);
        game.waiting().collect::<Vec<_>>().into_iter().for_each(|seat| game.act(seat, Action::Ready).unwrap());
        assert!(game.fight().is_some() && game.played() < 40);
    }
}

#[test]
fn a_record_replays_and_an_edited_one_is_refused() {
    let game = after_rounds(12, 5);
    let mut record = Record::new(&game, 5, vec!["normal".to_owned(); SEATS], jiff::Timestamp::UNIX_EPOCH);
    assert_eq!(Record::<Game>::from_bytes(record.to_json().as_bytes()).unwrap().replay().as_ref(), Ok(&game));
    assert_eq!(game.rewound(7), after_rounds(7, 5));
    record.inputs[3].insert_str(0, "0b7 ");
    assert!(record.replay().unwrap_err().to_string().contains("in round 2-1, \"0b7\""));
    assert_eq!(AnyRecord::from_bytes(include_bytes!("fixtures/autochess-record-v1.json")).unwrap().check(), Ok(()));
}

#[test]
fn normal_outplaces_greedy() {
    let place = |seed| {
        let (mut game, mut bots) = (Game::new(Set::default(), seed), [Bot::new(Level::Greedy); SEATS]);
        bots[0] = Bot::new(Level::Normal);
        play_out(&mut game, &bots);
        u32::from(game.players()[0].place.unwrap())
    };
    assert!((0..20).map(place).sum::<u32>() <= 60);
}

#[test]
fn advice_adds_up_can_be_followed_and_counts_what_the_others_hold() {
    let (game, bot) = (after_rounds(16, 4), Bot::new(Level::Master));
    let (set, mut sight) = (game.set(), game.sight(0));
    let advice = advise(set, &sight, bot);
    for choice in &advice.analysis.moves {
        assert_eq!(
            choice.terms.iter().map(|(name, _)| name).collect::<Vec<_>>(),
            ["power", "economy", "health", "flexibility"]
        );
        assert!((choice.terms.iter().map(|(_, value)| value).sum::<f64>() - choice.score).abs() < 1e-6);
        let mut own = sight.own.clone();
        assert!(choice.action.actions.iter().all(|action| own.act(set, *action).is_ok()), "{}", choice.label);
    }
    let stand = advice.positioning.unwrap();
    assert!(stand.after >= stand.before && stand.lineup.len() == sight.own.board.len());
    assert!(advice.plans.iter().filter(|plan| plan.is_frontier).count() >= 2);
    assert_eq!((advice.aim.level, advice.aim.team.len()), (sight.own.level + 1, usize::from(sight.own.level) + 1));

    let wanted = advice.odds[0];
    sight.rivals[0].bench.push(Piece::new(wanted.piece.kind, 2));
    let scarcer = advise(set, &sight, bot).odds.into_iter().find(|chance| chance.piece == wanted.piece);
    assert!(scarcer.is_none_or(|chance| chance.left == wanted.left - 3 && chance.chances[2] < wanted.chances[2]));
}

#[test]
fn a_plan_leaves_at_least_the_gold_that_it_says_it_keeps() {
    let game = after_rounds(12, 4);
    let plans = (0..SEATS).flat_map(|seat| advise(game.set(), &game.sight(seat), Bot::new(Level::Normal)).plans);
    let rolling: Vec<_> = plans.filter(|plan| plan.rolls > 0.0 && plan.floor > Some(0)).collect();
    assert!(!rolling.is_empty());
    for plan in rolling {
        let (floor, words) = (plan.floor.unwrap(), plan.describe(plan.level).to_string());
        assert!(plan.gold >= floor as f32 && words.contains(&format!("keeping {floor} gold or more")), "{words}");
    }
}

#[test]
fn the_equilibrium_of_a_lopsided_cycle_is_the_known_one() {
    let wins = [[0.5, 0.7, 0.4, 0.9], [0.3, 0.5, 0.6, 0.9], [0.6, 0.4, 0.5, 0.9], [0.1, 0.1, 0.1, 0.5]];
    let mix = Equilibrium::of(&wins.map(Vec::from));
    assert!(
        mix.shares.iter().zip([0.25, 0.25, 0.5, 0.0]).all(|(share, known)| (share - known).abs() < 1e-3),
        "{mix:?}"
    );
}

#[test]
fn the_set_is_balanced() {
    let (set, archetypes) = (Set::default(), Archetypes::default());
    assert!(
        archetypes
            .0
            .iter()
            .flat_map(|each| &each.boards)
            .all(|board| board.len() == SIZE && board.gold(&set).abs_diff(GOLD) <= 1)
    );
    let mix = Tournament::finish((set, archetypes, 576)).equilibrium;
    assert!(mix.shares.iter().filter(|share| **share >= 0.05).count() >= 5, "{mix:?}");
    assert!(mix.shares.iter().all(|share| *share <= 0.35) && mix.exploitability < 0.001, "{mix:?}");
}

fn actions() -> impl Strategy<Value = Action> {
    let spot = || prop_oneof![(0..30u8).prop_map(Spot::Board), (0..10u8).prop_map(Spot::Bench)];
    prop_oneof![
        3 => (0..6u8).prop_map(Action::Buy),
        2 => spot().prop_map(Action::Sell),
        4 => (spot(), spot()).prop_map(|(from, to)| Action::Move(from, to)),
        4 => (0..7u8, spot()).prop_map(|(item, spot)| Action::Equip(item, spot)),
        2 => prop::sample::select(vec![Action::Roll, Action::Level, Action::Lock, Action::Ready]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_actions_keep_the_pool_whole_and_leave_a_turn_that_an_ai_can_finish(seed: u64, actions in prop::collection::vec(actions(), 600)) {
        let mut game = Game::new(Set::default(), seed);
        for turn in actions.chunks(30) {
            for action in turn {
                let before = game.clone();
                prop_assert!(game.act(0, *action).is_ok() || game == before);
                check_pool(&game);
            }
            play_turns(&mut game, &[Bot::new(Level::Normal); SEATS]);
            game.fight();
        }
        prop_assert_eq!(Record::new(&game, seed, vec![String::new(); SEATS], jiff::Timestamp::UNIX_EPOCH).replay(), Ok(game));
    }
}
