//! Share links, and the messages that a Web Worker serves.

use glassbox::autochess::Roster;
use glassbox::autochess::solve::{self, Method, TeamSearch};
use glassbox::insight::Level;
use glassbox::insight::thinker::{Answer, Request};
use glassbox::launch::{Course, Mode, Opening, Wish};
use glassbox::switchboard::{Remote, Switchboard};
use glassbox::tower::Tower;
use glassbox::{capsules, pairs, share, tower};

fn lab<P: std::str::FromStr<Err: std::fmt::Debug>>(position: &str) -> Wish<P> {
    let mut wish = Wish::new(Mode::Lab);
    wish.start = Some(position.parse().unwrap());
    wish
}

#[test]
fn every_kind_of_link_reads_back_from_any_address() {
    let mut roster = Roster::textbook().renamed("<b>검&객#");
    roster.set_stars(3, 2);
    for opening in [
        Opening::Pairs(lab("RRRG..\nqueue: RB GG")),
        Opening::Tower(lab("#.#\n.#.\n###")),
        Opening::Capsules(lab("rb....Y.\nqueue: RB"), Course::default()),
        Opening::Capsules(lab(r#"{"rows": ["rbY....."], "links": ["><......"], "speed": "hi"}"#), Course::default()),
        Opening::Team(Box::new(Roster::textbook()), [0, 21].into_iter().collect()),
        Opening::Team(Box::new(roster), Default::default()),
    ] {
        let link = format!(" <https://example.org/games/glassbox/{}>\n", share::fragment(&opening).unwrap());
        assert!(share::is_link(&link));
        assert_eq!(format!("{:?}", share::read(&link).unwrap()), format!("{opening:?}"));
    }
}

#[test]
fn a_version_1_link_opens_whole() {
    let link = "#v=1&game=capsules&mode=versus&seed=35208&ai=hard&level=12&versus-level=15&speed=med";
    let opening = share::read(link).unwrap();
    let Opening::Capsules(wish, course) = &opening else { panic!("{opening:?}") };
    assert_eq!((wish.seed, wish.ai, course.versus_level), (Some(0x8988), Some(Level::Hard), Some(15)));
    assert_eq!(share::fragment(&opening).unwrap(), link);
}

#[test]
fn a_damaged_link_is_refused_by_name() {
    for (link, cause) in [
        ("https://example.org/#top", "not a Glassbox link"),
        ("#v=2&game=pairs", "format version 2"),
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

fn check_line<S: Remote<Question: Clone, Report: PartialEq + std::fmt::Debug>>(question: S::Question) {
    let mut board = Switchboard::default();
    for request in [
        Request::Think { id: 1, question: question.clone() },
        Request::Cancel { id: 1 },
        Request::Think { id: 2, question: question.clone() },
    ] {
        board.receive(S::LINE, &serde_json::to_string(&request).unwrap()).unwrap();
    }
    let mut last: Option<Answer<S::Report>> = None;
    while !board.is_idle() {
        last = board.work().map(|(_, answer)| serde_json::from_str(&answer).unwrap()).or(last);
        assert!(last.as_ref().is_none_or(|answer| answer.id == 2));
    }
    assert_eq!(last.map(|answer| (answer.done, answer.report)), Some((true, S::finish(question))), "{}", S::LINE);
}

#[test]
fn each_search_gives_the_same_answer_through_json() {
    let setup: pairs::Setup = "RRG...\nqueue: RB GG".parse().unwrap();
    check_line::<pairs::ai::PairsSearch>(pairs::ai::Question::new(
        Level::Normal,
        pairs::ai::Goal::Chain,
        setup.grid.settled(),
        setup.queue,
    ));
    check_line::<capsules::ai::CapsulesSearch>(capsules::ai::Question::new(
        Level::Hard,
        "RRY....B\nqueue: RB YY".parse().unwrap(),
    ));
    check_line::<TeamSearch>(solve::Question::new(Roster::textbook(), solve::Request::default(), Method::Exact));
    check_line::<tower::ai::TowerSearch>(tower::ai::Question::new(Level::Master, Tower::full(6)));
    check_line::<tower::ai::Forecast>(Tower::full(18));
    check_line::<tower::physics::Crosscheck>(tower::physics::Experiment::new(Tower::full(2)));
    assert!(Switchboard::default().receive("pairs", "{}").unwrap_err().contains("not a request"));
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
