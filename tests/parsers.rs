//! Every reader takes its stored examples, and survives noise and damage. What it accepts must be safe to use.

mod mutation;

use std::process::Command;

use glassbox::autochess::ai::{Bot, play_turns};
use glassbox::autochess::import::{self, Source};
use glassbox::autochess::lab::Archetypes;
use glassbox::autochess::lineup::Lineup;
use glassbox::autochess::set::Set;
use glassbox::autochess::{self, Roster, fight, solve};
use glassbox::game::{Destination, Request};
use glassbox::games::AnyRecord;
use glassbox::insight::Level;
use glassbox::insight::tuning::Tunable;
use glassbox::{capsules, pairs, share, tower};
use mutation::feed;
use serde_json::{Value, json};

const MATCH: &str = include_str!("fixtures/autochess-record-v1.json");

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn stored_set() -> String {
    serde_json::from_str::<Value>(MATCH).unwrap()["settings"]["set"].to_string()
}

#[test]
fn fields_and_their_links() {
    let examples = [
        "G.....\n|RGGG..|\nRRRO.P\nqueue: RB GG",
        r#"{"rows": ["RG...."], "queue": ["RB"], "placed": [{"column": 1, "rotation": 2}]}"#,
        "https://www.puyop.com/s/9g0_20",
        "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__w03",
        "https://puyonexus.com/chainsim/?w=6&h=12&chain=447500",
        "https://puyonexus.com/chainsim/??(6,12)447500",
        "https://ishikawapuyo.net/simu/pv.html?~1.1126_o1q1__Q14",
        "https://pndsng.com/puyo/index.html?a72b2ega2",
        "https://24ik.github.io/pon2/stable/studio/?field=0_rrgo..&steps=rb12gg&goal=2_3_4_1_",
        "# GTR\n赤＿＿＿＿＿\n#@J🔴00\nqueue: RB\ngoal: u03",
    ];
    feed(&examples, 4000, |bytes| {
        let _ = text(bytes).parse().map(|setup| pairs::coach::Goal::of_setup(&setup));
        let ask = |setup: pairs::Setup| {
            pairs::ai::Question::new(Level::Greedy, pairs::ai::Goal::Chain, setup.grid.settled(), setup.queue)
        };
        text(bytes).parse().map(ask).map(pairs::ai::analyze).is_ok()
    });
}

#[test]
fn bottles() {
    let json = r#"{"rows": ["ry..B..."], "links": ["><......"], "queue": ["RB"], "speed": "hi", "placed": 3}"#;
    feed(&["..y.....\n..RRR..B\nqueue: RB YB", json], 2000, |bytes| {
        text(bytes).parse().map(|setup| capsules::ai::analyze(capsules::ai::Question::new(Level::Easy, setup))).is_ok()
    });
}

#[test]
fn towers() {
    feed(&["###\n#.#\n.#.\n###", &json!({"layers": ["#.#", ".##", "###"]}).to_string()], 2000, |bytes| {
        text(bytes).parse().map(|tower| tower::ai::analyze(&tower::ai::Question::new(Level::Easy, tower))).is_ok()
    });
}

#[test]
fn share_links() {
    let roster = Roster::textbook().renamed("Own");
    let team =
        autochess::SharedTeam { roster, team: [1, 4].into_iter().collect(), size: Some(3), emblems: Some(vec![2]) };
    let team = Request::to(&Destination::<autochess::play::Game>::Lab(autochess::Tool::Team(team)));
    let AnyRecord::Tower(record) = AnyRecord::from_bytes(include_bytes!("fixtures/tower-record-v1.json")).unwrap()
    else {
        panic!()
    };
    let examples = [
        "#v=1&game=pairs&mode=versus&seed=7&ai=hard&position=RG....%0Aqueue%3A+RB",
        "#v=1&game=capsules&mode=clock&seed=400&level=20&versus-level=3&speed=hi",
        "#v=1&game=tower&position=%23%23%23%0A%23.%23",
        "#v=1&game=autochess&puzzle=3-7",
        &team.link("autochess").unwrap(),
        &Request::to(&Destination::Begun(record)).link("tower").unwrap(),
        "#v=2&game=tower&mode=lab&position=%23%23%23%0A%23.%23&friction=0.3&nudges=0_0_0.75_0&end=1",
        "#v=2&game=pairs&mode=local&players=human-easy&colours=5&first-to=3&repeat=8-2&second-repeat=3-1&end=1",
    ];
    feed(&examples, 4000, |bytes| share::read(&text(bytes)).is_ok());
}

#[test]
fn records() {
    let examples = [
        include_str!("fixtures/pairs-record-v1.json"),
        include_str!("fixtures/capsules-record-v1.json"),
        include_str!("fixtures/tower-record-v1.json"),
        include_str!("fixtures/tower-hands-on-record-v1.json"),
        MATCH,
    ];
    feed(&examples, 3000, |bytes| AnyRecord::from_bytes(bytes).and_then(|record| record.turns(0)).is_ok());
}

#[test]
fn rosters() {
    let dragon = json!({"setData": [{"number": 1, "mutator": "TFTSet1", "name": "One",
        "champions": [{"name": "A", "apiName": "TFT1_A", "cost": 1, "traits": ["T"]}, {"name": "B", "apiName": "TFT1_B", "cost": 2, "traits": ["T"]}],
        "traits": [{"name": "T", "apiName": "TFT1_T", "effects": [{"minUnits": 2, "maxUnits": 3, "style": 1}]}]}]});
    let champions = json!([{"name": "A", "championId": "TFT5_A", "cost": 1, "traits": ["Set5_T"]}]).to_string();
    let traits =
        json!([{"key": "Set5_T", "name": "T", "type": "origin", "sets": [{"min": 1, "max": 2, "style": "bronze"}]}])
            .to_string();
    feed(&[&json!(Roster::textbook()).to_string(), &dragon.to_string(), &champions, &traits], 2000, |bytes| {
        let sources = Source::read(bytes).map(|source| match source {
            Source::Champions(_) => vec![source, Source::read(traits.as_bytes()).unwrap()],
            Source::Traits(_) => vec![source, Source::read(champions.as_bytes()).unwrap()],
            _ => vec![source],
        });
        let imported = sources.and_then(|sources| import::import(&sources, None));
        imported
            .map(|imported| solve::solve(&imported.roster, &solve::Request::default(), solve::Method::Greedy))
            .is_ok()
    });
}

#[test]
fn sets() {
    feed(&[&stored_set()], 1500, |bytes| {
        let play = |set| {
            let mut game = autochess::play::Game::new(set, 1);
            for _ in 0..6 {
                play_turns(&mut game, &[Bot::new(Level::Normal); _]);
                game.fight();
            }
        };
        Set::read(bytes).map(play).is_ok()
    });
}

#[test]
fn teams_and_archetypes() {
    let set = Set::read(stored_set().as_bytes()).unwrap();
    feed(&["Maw*2+Blade@a1, Quill*3; Hex+Assassin Emblem"], 3000, |bytes| {
        Lineup::read(&set, &text(bytes)).map(|team| fight::fight(&set, [&team, &team], 1)).is_ok()
    });
    feed(&[include_str!("fixtures/archetypes-v1.json")], 1500, |bytes| Archetypes::read(&set, bytes).is_ok());
}

#[test]
fn weights() {
    feed(&[include_str!("fixtures/pairs-weights-v1.json")], 1000, |bytes| {
        let mut question = pairs::ai::Question::new(
            Level::Easy,
            pairs::ai::Goal::Chain,
            Default::default(),
            pairs::queue(1, 4)[..2].to_vec(),
        );
        Tunable::read(&text(bytes))
            .map(|weights| question.weights = Some(weights))
            .map(|()| pairs::ai::analyze(question))
            .is_ok()
    });
    feed(&[include_str!("fixtures/capsules-weights-v1.json")], 1000, |bytes| {
        capsules::ai::Weights::read(&text(bytes)).is_ok()
    });
    feed(&[include_str!("fixtures/autochess-weights-v1.json")], 1000, |bytes| {
        autochess::ai::Weights::read(&text(bytes)).is_ok()
    });
}

#[test]
fn tuning_runs() {
    let folder = tempfile::tempdir().unwrap();
    let run = folder.path().join("run.json");
    feed(&[include_str!("fixtures/tuning-run-v1.json")], 60, |bytes| {
        std::fs::write(&run, bytes).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_glassbox"));
        let output = command.args(["pairs", "tune", "--generations", "1"]).arg(&run).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 2)), "{}", text(&output.stderr));
        output.status.success()
    });
}
