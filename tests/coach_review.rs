//! The review: its turns, its grades, and the blunders that it must find.

mod games;

use glassbox::autochess::coach::{Move, Position};
use glassbox::autochess::play::Action;
use glassbox::coach::{Grade, Verdict, accuracy};
use glassbox::game::Turn;
use glassbox::games::{AnyMove, AnyPosition, AnyRecord, Listed};
use glassbox::insight::Level;
use glassbox::pairs::{Cell, Colour, Field, VISIBLE_HEIGHT, WIDTH};
use glassbox::{autochess, capsules, tower};
use rayon::prelude::*;

fn moves(position: &AnyPosition) -> Vec<AnyMove> {
    position.moves().into_iter().map(|(play, _)| play).collect()
}

fn review(record: &AnyRecord) -> Vec<Verdict> {
    record.turns(0).unwrap().par_iter().map(|turn| turn.position.judge(&turn.play).unwrap()).collect()
}

/// Plants a blunder in 50 positions, at most `from_each` of them from one game, and checks that 45 are mistakes or worse.
fn assert_flagged(from_each: usize, game: impl Fn(u64) -> AnyRecord, plant: impl Fn(&AnyPosition) -> Option<AnyMove>) {
    let blunders = (3001..3400).flat_map(|seed| {
        let planted =
            game(seed).turns(0).unwrap().into_iter().filter_map(|turn| Some((plant(&turn.position)?, turn.position)));
        planted.step_by(2).take(from_each).collect::<Vec<_>>()
    });
    let blunders: Vec<_> = blunders.take(50).collect();
    let losses: Vec<_> = blunders.par_iter().map(|(play, position)| position.judge(play).unwrap()).collect();
    let flagged = losses.iter().filter(|verdict| verdict.grade >= Grade::Mistake).count();
    println!(
        "{flagged} of {} flagged; losses {:.0?}",
        losses.len(),
        losses.iter().map(|verdict| verdict.loss).collect::<Vec<_>>()
    );
    assert!(losses.len() == 50 && flagged >= 45);
}

/// The longest chain that up to three cells of one colour fire, from one column.
fn longest_chain(field: &Field) -> u32 {
    let links = |(x, colour): (usize, Colour)| {
        let mut grid = *field.grid();
        let drop = |y| {
            grid.set(x, y, Cell::Colour(colour));
            grid.settled().resolve().links
        };
        (field.heights()[x]..VISIBLE_HEIGHT).take(3).map(drop).find(|links| *links > 0)
    };
    (0..WIDTH).flat_map(|x| Colour::ALL.map(|colour| (x, colour))).filter_map(links).max().unwrap_or(0)
}

/// The longest chain of a move and the next pair, or of up to three cells after them if `goes_on`.
fn reach(position: &AnyPosition, play: &AnyMove, goes_on: bool) -> u32 {
    let ready = |position: &AnyPosition| {
        if let (AnyPosition::Pairs(asked), true) = (position, goes_on) { longest_chain(&asked.field) } else { 0 }
    };
    let (after, links) = position.after(play).unwrap();
    moves(&after)
        .iter()
        .filter_map(|next| after.after(next))
        .map(|(later, links)| links.max(ready(&later)))
        .fold(links, u32::max)
}

/// Of the moves that survive, the one that leaves least of a chain of eight or more within reach, if that is under half.
fn spoil_chain(position: &AnyPosition, goes_on: bool) -> Option<AnyMove> {
    let survivors = moves(position).into_iter().filter(|play| !position.after(play).unwrap().0.moves().is_empty());
    let mut reaches: Vec<(u32, AnyMove)> = survivors.map(|play| (reach(position, &play, goes_on), play)).collect();
    reaches.sort_by_key(|(links, _)| *links);
    let most = reaches.last()?.0;
    reaches.into_iter().next().filter(|(least, _)| most >= 8 && 2 * least < most).map(|(_, play)| play)
}

fn bury_trigger(position: &AnyPosition) -> Option<AnyMove> {
    matches!(position, AnyPosition::Pairs(asked) if longest_chain(&asked.field) >= 8)
        .then(|| spoil_chain(position, true))?
}

#[test]
fn a_buried_trigger_is_flagged() {
    assert_flagged(3, |seed| games::pairs(Level::Hard, seed, 60), bury_trigger);
}

#[test]
fn a_chain_that_is_spoilt_with_the_last_two_pairs_is_flagged() {
    let is_late = |position: &AnyPosition| matches!(position, AnyPosition::Pairs(asked) if asked.pairs_left == Some(2));
    assert_flagged(
        1,
        |seed| games::pairs(Level::Normal, seed, 28),
        |position| is_late(position).then(|| spoil_chain(position, false))?,
    );
}

#[test]
fn burying_two_viruses_in_place_of_clearing_one_is_flagged() {
    let plant = |position: &AnyPosition| {
        let AnyPosition::Capsules(asked) = position else { return None };
        let (bottle, plays) = (asked.setup.bottle, moves(position));
        let clears = |play: &AnyMove| matches!(position.after(play), Some((AnyPosition::Capsules(after), _)) if after.setup.bottle.viruses() < bottle.viruses());
        let buries = |half: &capsules::Half| matches!(bottle.get(half.0, half.1.saturating_sub(1)), capsules::Cell::Virus(colour) if colour != half.2);
        let buries_two = |play: &&AnyMove| {
            matches!(play, AnyMove::Capsules(lock) if lock.halves().iter().all(buries)) && !clears(play)
        };
        plays.iter().find(buries_two).filter(|_| plays.iter().any(clears)).cloned()
    };
    assert_flagged(3, |seed| games::capsules(Level::Normal, seed, 12), plant);
}

#[test]
fn a_won_tower_thrown_away_is_flagged() {
    let wins = |position: &AnyPosition| matches!(position, AnyPosition::Tower(asked) if tower::ai::solve(&asked.tower).unwrap().mover_wins);
    let plant = |position: &AnyPosition| {
        let throws_away = |play: &AnyMove| position.after(play).is_some_and(|(after, _)| wins(&after));
        moves(position).into_iter().find(throws_away).filter(|_| wins(position))
    };
    assert_flagged(3, |seed| games::tower(Level::Normal, seed, 12), plant);
}

#[test]
fn late_pulls_weigh_most_and_those_with_nothing_at_stake_not_at_all() {
    let verdicts = review(&games::tower(Level::Greedy, 3001, 14));
    let (counted, free): (Vec<_>, Vec<_>) = verdicts.iter().partition(|verdict| verdict.weight > 0.0);
    assert!(!free.is_empty() && free.iter().all(|verdict| verdict.grade <= Grade::Good));
    assert!(counted.is_sorted_by(|early, late| early.weight < late.weight));
    assert_eq!(accuracy(&verdicts), accuracy(counted));
    assert!(accuracy(free).unwrap() > accuracy(&verdicts).unwrap());
}

#[test]
fn selling_the_dearest_merged_unit_of_a_team_is_flagged() {
    let plant = |position: &AnyPosition| {
        let Some(Position::Shop(set, sight)) = autochess::play::Game::own_position(position) else { return None };
        let merged =
            sight.own.pieces().filter(|(spot, piece)| spot.is_board() && piece.stars > 1 && sight.round % 6 == 5);
        Some(AnyMove::AutoChess(Move::Act(vec![Action::Sell(merged.max_by_key(|(_, piece)| piece.gold(set))?.0)])))
    };
    assert_flagged(5, |seed| games::auto_chess(Level::Normal, seed, 24), plant);
}

#[test]
fn master_scores_95_and_more_than_normal_which_scores_more_than_greedy() {
    type Game = fn(Level, u64) -> AnyRecord;
    // A tower has few pulls that count, and the better levels of auto chess score close, so one game of either tells little.
    let games: [(Game, u64); 4] = [
        (|level, seed| games::pairs(level, seed, 16), 1),
        (|level, seed| games::capsules(level, seed, 5), 1),
        (|level, seed| games::tower(level, seed, 14), 40),
        (|level, seed| games::auto_chess(level, seed, 14), 12),
    ];
    for (game, seeds) in games {
        let [master, normal, greedy] = [Level::Master, Level::Normal, Level::Greedy].map(|level| {
            (0..seeds).map(|seed| accuracy(&review(&game(level, 3001 + seed))).unwrap()).sum::<f64>() / seeds as f64
        });
        assert!(master >= 95.0 && master > normal && normal > greedy, "{master} {normal} {greedy}");
    }
}

#[test]
fn each_turn_leads_to_the_next_and_every_placed_piece_has_one() {
    let record = games::pairs(Level::Easy, 5, 30);
    for (record, count) in [(record, Some(30)), (games::capsules(Level::Easy, 5, 3), None)] {
        let turns = record.turns(0).unwrap();
        assert!(count.is_none_or(|count| count == turns.len()) && turns.len() > 10);
        for [Turn { position, play, moment, .. }, next] in turns.array_windows() {
            assert!(*moment < next.moment && moves(position).contains(play));
            match (position.after(play).unwrap().0, &next.position) {
                (AnyPosition::Pairs(after), AnyPosition::Pairs(next)) => assert_eq!(after.field, next.field),
                (AnyPosition::Capsules(after), AnyPosition::Capsules(next)) => {
                    assert!(after.setup.bottle == next.setup.bottle)
                }
                _ => panic!("the game changed"),
            }
        }
    }
}

#[test]
fn a_verdict_names_the_better_move_and_the_terms_that_differ() {
    let verdicts = review(&games::capsules(Level::Greedy, 7, 4));
    let worst = verdicts.iter().max_by(|a, b| a.loss.total_cmp(&b.loss)).unwrap();
    let better = worst.better.as_ref().unwrap();
    let sentence = worst.sentence.to_string();
    assert!(sentence.contains(&better.effect.to_string()) && sentence.contains(" better on "), "{sentence}");
    assert_eq!(worst.accuracy(), 100.0 / (1.0 + (worst.loss / 10.0).powi(2)));
    assert!(verdicts.iter().all(|verdict| verdict.better.is_none() == (verdict.grade == Grade::Best)));
}

#[test]
fn every_stored_record_has_turns_and_a_seat_that_is_not_there_has_none() {
    for name in ["pairs", "capsules", "tower", "tower-hands-on", "autochess"] {
        let path = format!("{}/tests/fixtures/{name}-record-v1.json", env!("CARGO_MANIFEST_DIR"));
        let record = AnyRecord::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        assert!(!record.turns(0).unwrap().is_empty() && record.turns(8).unwrap().is_empty(), "{name}");
    }
}
