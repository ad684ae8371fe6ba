//! The review: its turns, its grades, and the blunders that it must find.

mod games;

use games::playouts::{self, Slip};
use glassbox::autochess::coach::{Move, Position};
use glassbox::autochess::play::Action;
use glassbox::coach::{Grade, Verdict, accuracy, faults, judge, takeaways};
use glassbox::game::Turn;
use glassbox::games::{AnyMove, AnyPosition, AnyRecord, Listed};
use glassbox::insight::Level;
use glassbox::pairs::{Cell, Colour, Field, VISIBLE_HEIGHT, WIDTH};
use glassbox::{autochess, capsules, pairs, tower};
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn moves(position: &AnyPosition) -> Vec<AnyMove> {
    position.moves().into_iter().map(|(play, _)| play).collect()
}

fn review(record: &AnyRecord) -> Vec<Verdict> {
    record.turns(0).unwrap().par_iter().map(|turn| turn.position.judge(&turn.play).unwrap()).collect()
}

/// Plants a blunder in 50 positions, at most `from_each` of them from one game, and checks that 45 are flagged.
fn assert_flagged(
    from_each: usize,
    game: impl Fn(u64) -> AnyRecord,
    plant: impl Fn(&AnyPosition) -> Option<AnyMove>,
    is_flagged: fn(&Verdict) -> bool,
) {
    let blunders = (3001..3400).flat_map(|seed| {
        let planted =
            game(seed).turns(0).unwrap().into_iter().filter_map(|turn| Some((plant(&turn.position)?, turn.position)));
        planted.step_by(2).take(from_each).collect::<Vec<_>>()
    });
    let blunders: Vec<_> = blunders.take(50).collect();
    let losses: Vec<_> = blunders.par_iter().map(|(play, position)| position.judge(play).unwrap()).collect();
    let flagged = losses.iter().filter(|verdict| is_flagged(verdict)).count();
    println!(
        "{flagged} of {} flagged; losses {:.0?}",
        losses.len(),
        losses.iter().map(|verdict| verdict.loss).collect::<Vec<_>>()
    );
    let missed = losses.iter().filter(|verdict| !is_flagged(verdict));
    missed.for_each(|verdict| println!("{} at {}: {}", verdict.loss, verdict.evaluation, verdict.sentence));
    assert!(losses.len() == 50 && flagged >= 45);
}

fn is_mistake(verdict: &Verdict) -> bool {
    verdict.grade >= Some(Grade::Mistake)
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

/// With many pairs to come, `normal` digs a trigger out at little cost. So these have few, and those in sight do not dig it out.
fn bury_trigger(position: &AnyPosition) -> Option<AnyMove> {
    let AnyPosition::Pairs(asked) = position else { return None };
    let links =
        Some(longest_chain(&asked.field)).filter(|links| *links >= 8 && matches!(asked.pairs_left, Some(3..=6)))?;
    spoil_chain(position, true).filter(|play| {
        let (after, _) = position.after(play).unwrap();
        moves(&after).iter().all(|next| 2 * reach(&after, next, true) < links)
    })
}

#[test]
fn a_buried_trigger_is_flagged() {
    assert_flagged(3, |seed| games::pairs(Level::Hard, seed, 30), bury_trigger, is_mistake);
}

#[test]
fn a_chain_that_is_spoilt_with_the_last_two_pairs_is_flagged() {
    let is_late = |position: &AnyPosition| matches!(position, AnyPosition::Pairs(asked) if asked.pairs_left == Some(2));
    assert_flagged(
        1,
        |seed| games::pairs(Level::Normal, seed, 28),
        |position| is_late(position).then(|| spoil_chain(position, false))?,
        is_mistake,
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
    // It costs a few seconds, which is not always a mistake.
    assert_flagged(
        3,
        |seed| games::capsules(Level::Normal, seed, 12),
        plant,
        |verdict| verdict.fault().is_some_and(|idea| ["covered-virus", "missed-clear"].contains(&idea.id())),
    );
}

#[test]
fn a_won_tower_thrown_away_is_flagged() {
    // An earlier slip is handed back as often as not, since `normal` counts no further.
    let is_near_win =
        |tower: &tower::Tower| tower::ai::solve(tower).is_some_and(|end| end.mover_wins && end.moves <= 10);
    let wins = |position: &AnyPosition| matches!(position, AnyPosition::Tower(asked) if is_near_win(&asked.tower));
    let plant = |position: &AnyPosition| {
        let throws_away = |play: &AnyMove| position.after(play).is_some_and(|(after, _)| wins(&after));
        moves(position).into_iter().find(throws_away).filter(|_| wins(position))
    };
    assert_flagged(3, |seed| games::tower(Level::Normal, seed, 12), plant, is_mistake);
}

#[test]
fn selling_the_dearest_merged_unit_of_a_team_is_flagged() {
    let plant = |position: &AnyPosition| {
        let Some(Position::Shop(set, sight)) = autochess::play::Game::own_position(position) else { return None };
        // Nothing costs much in a match that is as good as decided.
        let is_open = sight.round % 3 == 2 && (0.2..0.8).contains(&autochess::ai::forecast(set, sight).win_chance);
        let merged = sight.own.pieces().filter(|(spot, piece)| spot.is_board() && piece.stars > 1 && is_open);
        Some(AnyMove::AutoChess(Move::Act(vec![Action::Sell(merged.max_by_key(|(_, piece)| piece.gold(set))?.0)])))
    };
    assert_flagged(5, |seed| games::auto_chess(Level::Easy, seed, 24), plant, is_mistake);
}

#[test]
fn accuracy_runs_from_arbitrary_moves_through_normal_to_master() {
    type Game = fn(Level, u64) -> AnyRecord;
    let games: [(Game, u64); 4] = [
        (|level, seed| games::pairs(level, seed, 24), 6),
        (|level, seed| games::capsules(level, seed, 3), 4),
        (|level, seed| games::tower(level, seed, 14), 40),
        (|level, seed| games::auto_chess(level, seed, 14), 6),
    ];
    for (game, seeds) in games {
        let seeds = || 3001..3001 + seeds;
        let [master, normal] = [Level::Master, Level::Normal]
            .map(|level| Vec::from_iter(seeds().flat_map(|seed| review(&game(level, seed)))));
        let turns = Vec::from_iter(seeds().flat_map(|seed| games::at_random(&game(Level::Normal, seed), seed)));
        let arbitrary: Vec<Verdict> = turns.par_iter().filter_map(|turn| turn.position.judge(&turn.play)).collect();
        let [master, normal, arbitrary] = [master, normal, arbitrary].map(|verdicts| accuracy(&verdicts).unwrap());
        assert!(arbitrary <= 35.0 && normal >= 75.0 && master > normal, "{arbitrary} {normal} {master}");
    }
}

#[test]
fn mistakes_in_the_tower_and_in_auto_chess_cost_what_whole_games_show() {
    let tower: Vec<Slip> = (3001..3061).flat_map(|seed| playouts::tower(seed, 16)).collect();
    let auto_chess: Vec<Slip> = (3001..3017).flat_map(|seed| playouts::auto_chess(seed, seed % 2 == 0)).collect();
    for slips in [&tower, &auto_chess] {
        let [claimed, gain, margin] = playouts::means(slips);
        assert!(slips.len() > 30 && (claimed - gain).abs() <= margin + gain.abs() / 5.0, "{claimed} {gain} ± {margin}");
    }
    assert!(tower.iter().filter(|slip| slip.gain > 0.0).count() * 10 >= tower.len() * 8);
}

/// The letters of two colours, swapped wherever a position or a move has them.
fn swapped<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let is_cells = |text: &str| text.chars().all(|letter| "RGBYPOrby.".contains(letter));
    let swap = |letter| "RBrb".find(letter).map_or(letter, |place| b"BRbr"[place].into());
    let text = serde_json::to_string(value).unwrap();
    let parts =
        text.split('"').map(|part| if is_cells(part) { part.chars().map(swap).collect() } else { part.to_owned() });
    serde_json::from_str(&parts.collect::<Vec<String>>().join("\"")).unwrap()
}

#[test]
fn renaming_the_colours_changes_nothing() {
    let records = [
        games::pairs(Level::Easy, 3001, 50),
        games::pairs_match(Level::Easy, 3001),
        games::capsules(Level::Easy, 3001, 5),
        games::capsules_match(Level::Easy, 3001),
    ];
    records.iter().flat_map(|record| games::at_random(record, 1)).step_by(5).par_bridge().for_each(
        |Turn { position, play, .. }| {
            assert_ne!(swapped(&position), position);
            let [one, other] = [position.judge(&play), swapped(&position).judge(&swapped(&play))].map(Option::unwrap);
            assert_eq!(
                (one.cost, one.stake, one.grade, &one.idea),
                (other.cost, other.stake, other.grade, &other.idea),
                "{position:?}"
            );
        },
    );
}

#[test]
fn a_forced_move_has_no_grade_and_leaves_the_accuracy_as_it_is() {
    let last = games::tower(Level::Greedy, 3002, 3).turns(0).unwrap().remove(0);
    let AnyPosition::Tower(mut asked) = last.position else { panic!() };
    asked.tower = "###
.#.
#.#"
    .parse()
    .unwrap();
    let position = AnyPosition::Tower(asked);
    let forced = position.judge(&moves(&position)[0]).unwrap();
    assert!(forced.grade.is_none() && forced.better.is_none() && forced.cost == 0.0);
    let verdicts = review(&games::capsules(Level::Easy, 7, 0));
    assert_eq!(accuracy(verdicts.iter().chain([&forced])), accuracy(&verdicts));
}

#[test]
fn among_moves_that_are_about_as_good_the_coach_goes_on_with_the_form() {
    for (field, side) in [
        (
            "RG....
RGB...
RGB...",
            0..3,
        ),
        (
            "....GR
...BGR
...BGR",
            3..6,
        ),
    ] {
        let setup: pairs::Setup = format!(
            "{field}
queue: YB RG GB"
        )
        .parse()
        .unwrap();
        let position = pairs::coach::position(setup.grid.settled(), setup.queue);
        let verdicts =
            position.field.placements().map(|played| judge::<pairs::play::Game>(&position, &played).unwrap());
        // Within twice the noise, the form's move may be no better than the one that was played.
        let all: Vec<_> =
            verdicts.filter(|verdict| verdict.cost > 0.2).map(|verdict| verdict.better.unwrap().action).collect();
        assert!(all.len() >= 5, "{all:?}");
        for better in all {
            let mut after = position.field;
            after.place(position.queue[0], better);
            let (form, cells) =
                pairs::ai::study(&after).form.unwrap_or_else(|| panic!("{better:?} leaves the form\n{after:?}"));
            assert!(form == pairs::ai::Pattern::Stairs && cells.iter().all(|(x, _)| side.contains(&x)), "{better:?}");
        }
    }
}

#[test]
fn the_takeaways_are_the_costliest_faults_and_one_thing_done_well() {
    let record = games::pairs_match(Level::Greedy, 3001);
    let verdicts: Vec<_> = review(&record).into_iter().map(Some).collect();
    let (shown, all) = (takeaways(&verdicts), faults(&verdicts));
    assert!(all.len() > 2 && all.is_sorted_by(|a, b| a.cost >= b.cost) && shown[..2] == all[..2] && shown.len() == 3);
    for takeaway in &shown {
        let moves: Vec<_> = takeaway.moves.iter().map(|number| verdicts[*number].as_ref().unwrap()).collect();
        assert!(
            moves.iter().all(|verdict| verdict.idea.as_ref() == Some(&takeaway.idea) && verdict.cost <= moves[0].cost)
        );
    }
    let point = record.turning_point(0, &verdicts, record.result_for(0)).unwrap();
    let chance = |at: usize| verdicts.get(at).map_or(0.0, |verdict| verdict.as_ref().unwrap().win_chance.unwrap());
    assert!((0..verdicts.len()).all(|at| chance(at) - chance(at + 1) <= chance(point.at) - chance(point.at + 1)));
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
fn a_verdict_has_one_cost_and_its_sentence_names_no_term() {
    for verdict in
        review(&games::capsules(Level::Greedy, 7, 1)).iter().chain(&review(&games::pairs(Level::Greedy, 7, 20)))
    {
        let sentence = verdict.sentence.to_string();
        assert!(["score", "outlook", "estimate", "playouts"].iter().all(|term| !sentence.contains(term)), "{sentence}");
        assert_eq!(verdict.better.is_none(), verdict.cost == 0.0);
        if let Some(better) = &verdict.better {
            assert!((better.score - verdict.played.score - verdict.cost).abs() < 0.03);
            assert!(
                sentence.contains(&better.effect.to_string())
                    && sentence.contains(&verdict.unit.amount(verdict.cost).to_string())
            );
            assert_eq!(verdict.idea.is_none(), sentence.contains("No simple rule"));
        }
    }
}

#[test]
fn every_stored_record_has_turns_and_a_seat_that_is_not_there_has_none() {
    for name in ["pairs", "capsules", "tower", "tower-hands-on", "autochess"] {
        let path = format!("{}/tests/fixtures/{name}-record-v1.json", env!("CARGO_MANIFEST_DIR"));
        let record = AnyRecord::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        assert!(!record.turns(0).unwrap().is_empty() && record.turns(8).unwrap().is_empty(), "{name}");
    }
}
