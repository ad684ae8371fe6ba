//! The built-in networks: what they make of plain positions, their files, and `review --quick`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use glassbox::autochess::ai::{Bot, forecast, play_turns};
use glassbox::autochess::set::Set;
use glassbox::game::{Coached, Game as _};
use glassbox::insight::Level;
use glassbox::tower::play::{Options, Style, Table};
use glassbox::tower::{Place, Tower};
use glassbox::{autochess, capsules, pairs, tower};
use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn run(arguments: &str, path: &Path) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glassbox"));
    let output = command.args(["--language", "en"]).args(arguments.split(' ')).arg(path).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
}

fn built_in() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/networks")
}

#[test]
fn all_of_them_fit_in_500_kb() {
    let bytes: u64 = files(&built_in()).iter().map(|file| file.metadata().unwrap().len()).sum();
    assert!(bytes <= 500_000, "{bytes}");
}

fn pairs_chance(own: &str, other: &str, nuisance: u32) -> f64 {
    use pairs::ai::{Goal, Question};
    let field = |text: &str| text.parse::<pairs::Setup>().unwrap().grid.settled();
    let queue = ["YY".parse().unwrap(), "YY".parse().unwrap()];
    let mut question = Question::new(Level::Normal, Goal::Versus, field(own), queue.to_vec());
    (question.rival, question.threat.nuisance) = (Some(pairs::play::Rival::new(field(other), queue)), nuisance);
    pairs::play::Game::forecast(&question).unwrap().win_chance
}

#[test]
fn in_pairs_nuisance_costs_chances_and_one_sides_gain_is_the_others_loss() {
    let (stairs, buried) = (".RGB..\nRGBY..\nRGBY..\nRGBR..", &"OOOOOO\n".repeat(8));
    assert!((pairs_chance(stairs, stairs, 0) - 0.5).abs() < 1e-9);
    assert!(pairs_chance(stairs, buried, 0) > 0.8);
    assert!((pairs_chance(stairs, buried, 0) + pairs_chance(buried, stairs, 0) - 1.0).abs() < 1e-6);
    assert!(pairs_chance(stairs, stairs, 90) < 0.25);
    assert_eq!(pairs_chance(&"OOOOOO\n".repeat(12), stairs, 0), 0.0);
}

#[test]
fn the_network_of_pairs_is_a_term_of_master_alone_and_knows_no_colour_from_another() {
    use pairs::ai::{Goal, Question, analyze, network_shares};
    let field = |text: &str| text.parse::<pairs::Setup>().unwrap().grid.settled();
    let (one, renamed) = (field("B.....\nRRGG.Y\nGRBGYY"), field("Y.....\nGGBB.R\nBGYBRR"));
    let shares = network_shares(&one);
    assert!(shares.iter().any(|(_, share)| *share != 0.0) && shares == network_shares(&renamed));
    assert!(shares.iter().all(|((x, y), _)| one.grid().get(*x, *y) != pairs::Cell::Empty));
    let has_term = |level| {
        let mut question = Question::new(level, Goal::Chain, one, vec!["RB".parse().unwrap()]);
        question.effort = 5;
        analyze(question).moves.iter().any(|candidate| candidate.terms.get("network") != 0.0)
    };
    assert_eq!(Level::ALL.map(has_term), [false, false, false, false, true]);
}

fn bottles(own: &[&str], other: &[&str], queue: [&str; 2]) -> capsules::ai::Question {
    let setup = json!({"rows": own, "queue": queue, "speed": "med"});
    serde_json::from_value(json!({"level": "master", "setup": setup, "is_match": true, "rival": {"rows": other}}))
        .unwrap()
}

#[test]
fn in_capsules_the_emptier_bottle_leads() {
    let (few, many) = (&["..R....."][..], &["Y.B..R.B", "..R.Y..Y", "B..Y.B.R", ".R..R.Y."][..]);
    let chance = |own, other| capsules::play::Game::forecast(&bottles(own, other, ["RB", "YY"])).unwrap().win_chance;
    assert!(chance(few, many) > 0.9 && chance(many, few) < 0.1 && (chance(many, many) - 0.5).abs() < 1e-9);
}

#[test]
fn a_bottle_takes_as_long_mirrored_and_in_other_colours_and_longer_with_a_buried_virus() {
    let frames =
        |text: &str| capsules::ai::network_shares(&text.parse().unwrap()).iter().map(|(_, share)| share).sum::<f64>();
    assert!((frames("by......\nRY..B...") - frames("......by\n...Y..BR")).abs() < 1e-6);
    assert!(frames("y.......\nb.......\nR.......") > frames("r.......\nr.......\nR......."));
}

#[test]
fn only_master_looks_at_the_other_bottle() {
    let (own, others) =
        (&["RB......", "RB......", "RB....Y.", "RYB.YB.R"][..], [&["..R....."][..], &["YRBYRBYR", "RBYRBYRB"][..]]);
    let scores = |level| {
        others.map(|other| {
            let mut question = bottles(own, other, ["RB", "YY"]);
            question.level = level;
            capsules::ai::analyze(question).moves[0].score
        })
    };
    let ([hard, hard_again], [master, master_again]) = (scores(Level::Hard), scores(Level::Master));
    assert!(hard == hard_again && master != master_again);
}

#[test]
fn near_the_end_of_a_tower_the_chance_follows_perfect_play() {
    let endings = (2001..2200).map(|seed| tower::opening(seed, 7, 11));
    let decided: Vec<_> =
        endings.filter_map(|tower| Some((tower::ai::solve(&tower).filter(|end| end.moves < 6)?, tower))).collect();
    assert!(decided.len() > 20);
    for (end, tower) in decided {
        assert!((tower::win_chance(&tower, 2, 0).unwrap() - f64::from(end.mover_wins)).abs() < 0.1, "{tower}");
    }
    assert_eq!(
        [(1, 0), (5, 0), (2, 2)].map(|(players, wait)| tower::win_chance(&Tower::full(6), players, wait)),
        [None; 3]
    );
}

#[test]
fn a_shaky_hand_is_safer_where_weight_holds_the_tower_still_and_the_advice_heeds_that() {
    let start: Tower = ("###\n".repeat(14) + "##.\n###\n###").parse().unwrap();
    let table = Table::new(tower::play::Game::new(Options::new(1, Style::HandsOn, start), 1).unwrap());
    let (blocks, dangers) = (table.game().blocks(), tower::dangers(table.game(), table.poses()));
    let danger = |layer, slot| dangers[blocks.iter().position(|place| *place == Place { layer, slot }).unwrap()];
    assert_eq!((danger(16, 0), danger(2, 1)), (None, Some(1.0)));
    assert!(danger(15, 0).unwrap() > 2.0 * danger(4, 1).unwrap());

    let mut question = table.game().question(Level::Master);
    let best = |question: &tower::ai::Question| tower::ai::analyze(question).moves[0].action.pull;
    question.dangers = vec![(best(&question), 0.4)];
    assert_ne!(best(&question), question.dangers[0].0);
}

#[test]
fn in_auto_chess_health_moves_the_expected_place() {
    let mut game = autochess::play::Game::new(Set::default(), 2001);
    for _ in 0..12 {
        play_turns(&mut game, &[Bot::new(Level::Normal); 8]);
        game.fight();
    }
    let all = (0..8).map(|seat| forecast(game.set(), &game.sight(seat)));
    let (chances, places) =
        all.fold((0.0, 0.0), |(chances, places), one| (chances + one.win_chance, places + one.expected_place.unwrap()));
    assert!((3.5..4.5).contains(&chances) && (33.0..39.0).contains(&places), "{chances} {places}");
    let with = |health| {
        let mut sight = game.sight(0);
        sight.own.health = health;
        forecast(game.set(), &sight)
    };
    assert!(with(100).win_chance > with(50).win_chance + 0.2 && with(100).expected_place < with(50).expected_place);
}

#[test]
fn a_quick_review_ends_sure_of_the_result() {
    for game in ["pairs", "capsules", "tower", "autochess"] {
        let folder = tempfile::tempdir().unwrap();
        run(&format!("{game} match --ai normal --versus normal --seeds 2001..2004 --record"), folder.path());
        let miss = |file: &PathBuf| {
            let lines: Vec<Value> =
                run("review --quick --json", file).1.lines().map(|line| line.parse().unwrap()).collect();
            let (summary, moves) = lines.split_last().unwrap();
            let chances: Vec<f64> = moves.iter().map(|each| each["win_chance"].as_f64().unwrap()).collect();
            assert!(summary["moves"] == moves.len() && (0.3..0.7).contains(&chances[0]), "{game}");
            (chances[chances.len() - 1] - summary["result"].as_f64().unwrap()).abs()
        };
        let misses: Vec<f64> = files(folder.path()).iter().map(miss).collect();
        assert!(misses.len() == 4 && misses.iter().sum::<f64>() < 1.0, "{game}: {misses:?}");
    }
}

#[test]
fn a_quick_review_needs_an_opponent() {
    let folder = tempfile::tempdir().unwrap();
    run("tower selfplay --games 1 --record", folder.path());
    let (status, _, errors) = run("review --quick", &files(folder.path())[0]);
    assert!(status == Some(2) && errors.contains("no opponent"), "{errors}");
}

#[test]
fn a_network_in_a_file_stands_in_or_is_refused_by_name() {
    let (folder, sound) = (tempfile::tempdir().unwrap(), fs::read(built_in().join("tower-chance.net")).unwrap());
    run("tower match --games 1 --record", folder.path());
    let (record, path) = (files(folder.path()).remove(0), folder.path().join("mine.net"));
    let with = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        run(&format!("review --quick --network {}", path.display()), &record)
    };
    assert_eq!(with(&sound), run("review --quick", &record));
    assert_eq!(with(include_bytes!("fixtures/network-v1.net")).0, Some(0));
    let (heading, body) = sound.split_at(sound.iter().position(|byte| *byte == b'\n').unwrap());
    let zeros = vec![0; miniz_oxide::inflate::decompress_to_vec_zlib(&body[1..]).unwrap().len()];
    let blank = with(&[heading, b"\n", &miniz_oxide::deflate::compress_to_vec_zlib(&zeros, 1)].concat()).1;
    assert!(blank.matches(" 50% ").count() > blank.lines().count() - 3, "{blank}");
    for (bytes, cause) in [
        (sound[..sound.len() / 2].to_vec(), "damaged or cut short"),
        ([b"glassbox-network 2 tower-chance", body].concat(), "version 2"),
        ([b"glassbox-network 1 tower-danger", body].concat(), "bytes of numbers; expected"),
        ([b"glassbox-network 1 chess", body].concat(), "no game has one called `chess`"),
        (Vec::new(), "does not start with `glassbox-network`"),
    ] {
        let (status, _, errors) = with(&bytes);
        assert!(status == Some(2) && errors.contains(cause) && errors.contains("mine.net"), "{errors}");
    }
}
