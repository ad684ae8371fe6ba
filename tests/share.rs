//! Share links, and the messages that a Web Worker serves.

use glassbox::autochess::Roster;
use glassbox::autochess::solve::{self, Method, TeamSearch};
use glassbox::game::{Destination, Player};
use glassbox::games::GameKind;
use glassbox::insight::Level;
use glassbox::insight::thinker::{Answer, Remote, Request};
use glassbox::launch::Opening;
use glassbox::tower::{self, Tower};
use glassbox::worker::Worker;
use glassbox::{capsules, pairs, share};

#[test]
fn a_version_1_link_opens_whole() {
    let link = "#v=1&game=capsules&mode=versus&seed=35208&ai=hard&level=12&versus-level=15&speed=med";
    let Opening::Game(GameKind::Capsules, request) =
        share::read(&format!(" <https://example.org/glassbox/{link}>\n")).unwrap()
    else {
        panic!()
    };
    let Ok(Destination::New(game)) = request.resolve::<capsules::play::Game>(&Default::default()) else { panic!() };
    assert_eq!(
        (game.seed, game.players, game.options.levels),
        (Some(0x8988), vec![Player::Person, Player::Ai(Level::Hard)], vec![12, 15])
    );
    assert_eq!(game.options.speed, capsules::Speed::Med);
}

#[test]
fn a_damaged_link_is_refused_by_name() {
    for (link, cause) in [
        ("https://example.org/#top", "not a Glassbox link"),
        ("#v=3&game=pairs", "format version 3"),
        ("#v=2&game=pairs&seed=12", "cut off"),
        ("#v=1&ga", "names no game"),
        ("#v=1&game=chess", "called \"chess\""),
        ("#v=1&game=pairs&position=RRX...", "its position is wrong: line 1, column 3"),
        ("#v=1&game=capsules&seed=1", "locks the generator"),
        ("#v=1&game=capsules&level=99", "no level 99"),
        ("#v=1&game=tower&ai=best", "one of greedy, easy"),
        ("#v=1&game=autochess&team=3-22", "not in the roster"),
        ("#v=1&game=autochess&roster=q1bKS8xN", "cut off or damaged"),
    ] {
        let error = share::read(link).unwrap_err().to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

fn check_search<S: Remote<Question: Clone, Report: PartialEq + std::fmt::Debug>>(question: S::Question) {
    let mut worker = Worker::default();
    for request in [
        Request::Think { id: 1, question: question.clone() },
        Request::Cancel { id: 1 },
        Request::Think { id: 2, question: question.clone() },
    ] {
        worker.receive(S::NAME, &serde_json::to_string(&request).unwrap()).unwrap();
    }
    let mut last: Option<Answer<S::Report>> = None;
    while !worker.is_idle() {
        last = worker.work().map(|(_, answer)| serde_json::from_str(&answer).unwrap()).or(last);
        assert!(last.as_ref().is_none_or(|answer| answer.id == 2));
    }
    assert_eq!(last.map(|answer| (answer.done, answer.report)), Some((true, S::finish(question))), "{}", S::NAME);
}

#[test]
fn each_search_gives_the_same_answer_through_json() {
    let setup: pairs::Setup = "RRG...\nqueue: RB GG".parse().unwrap();
    check_search::<pairs::ai::PairsSearch>(pairs::ai::Question::new(
        Level::Normal,
        pairs::ai::Goal::Chain,
        setup.grid.settled(),
        setup.queue,
    ));
    check_search::<capsules::ai::CapsulesSearch>(capsules::ai::Question::new(
        Level::Hard,
        "RRY....B\nqueue: RB YY".parse().unwrap(),
    ));
    check_search::<TeamSearch>(solve::Question::new(Roster::textbook(), solve::Request::default(), Method::Exact));
    check_search::<tower::ai::TowerSearch>(tower::ai::Question::new(Level::Master, Tower::full(6)));
    check_search::<tower::ai::Forecast>(Tower::full(18));
    check_search::<tower::physics::Crosscheck>(tower::physics::Experiment::new(Tower::full(2)));
    assert!(Worker::default().receive("pairs", "{}").unwrap_err().to_string().contains("not a request"));
}

#[test]
fn a_roster_that_unpacks_past_the_limit_is_called_too_large_and_not_damaged() {
    use base64::Engine;
    let packed = miniz_oxide::deflate::compress_to_vec(&vec![b' '; 2 << 20], 1);
    let link =
        format!("#v=1&game=autochess&roster={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed));
    let message = glassbox::share::read(&link).unwrap_err().to_string();
    assert!(message.contains("limit of 1 MiB") && !message.contains("damaged"), "{message}");
}
