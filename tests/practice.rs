//! Free practice: its moves, its branches and its links.

use glassbox::falling::practice::{MOST_BRANCHES, Practice, Practised};
use glassbox::game::{Dice, Fields};
use glassbox::{capsules, pairs};

fn fields(text: &str) -> Fields {
    text.split('&').filter_map(|field| field.split_once('=')).map(|(name, value)| (name.into(), value.into())).collect()
}

fn wanders_and_reads_back<G: Practised + Clone + PartialEq + std::fmt::Debug>() {
    for seed in 0..20 {
        let (dice, start) = (&mut Dice::new(seed), fields(&format!("seed={}", 400 + 2 * seed)));
        let mut practice = Practice::<G>::read(&start).unwrap();
        for _ in 0..80 {
            let before = practice.position().clone();
            match dice.below(8) {
                0 if practice.undo() => assert!(practice.redo() && *practice.position() == before),
                1 => _ = practice.undo(),
                2 => practice.keep(),
                3 => practice.go_to(dice.below(MOST_BRANCHES)),
                _ => {
                    let moves = G::legal_moves(&before);
                    if let Some((play, _)) = moves.get(dice.below(moves.len().max(1))) {
                        practice.play(play.clone());
                    }
                }
            }
        }
        let replayed =
            practice.line().moves().iter().fold(G::start(&start).unwrap(), |at, play| G::after(&at, play).unwrap().0);
        let shared = Practice::<G>::read(&practice.write()).unwrap();
        assert!(
            replayed == *shared.position() && shared.branches() == practice.branches() && !shared.branches().is_empty()
        );
    }
}

#[test]
fn any_line_and_its_branches_come_back_from_their_link() {
    wanders_and_reads_back::<pairs::play::Game>();
    wanders_and_reads_back::<capsules::play::Game>();
}

#[test]
fn a_seed_deals_the_bottle_and_the_capsules_of_a_game() {
    let (dealt, practice) = (
        capsules::Setup::dealt(35208, 5, None).unwrap(),
        capsules::play::Game::start(&fields("seed=35208&level=5")).unwrap(),
    );
    assert!(practice.setup.bottle == dealt.bottle && practice.setup.queue.starts_with(&dealt.queue));
}

#[test]
fn a_bad_queue_or_line_is_refused_with_its_cause() {
    let refusal = |fields: Fields| Practice::<pairs::play::Game>::read(&fields).unwrap_err().to_string();
    assert!(refusal(fields("queue=RG RX")).contains("queue"));
    assert!(refusal(fields(&format!("queue={}", "RG ".repeat(257)))).contains("256 at most"));
    let (mut too_high, upright) =
        (fields("queue=RG BY RG BY RG BY RG BY"), pairs::Placement::new(2, pairs::Rotation::Up));
    too_high.pack("lines", &serde_json::json!({"played": vec![upright; 8], "kept": []}));
    assert!(refusal(too_high).contains("move 7"));
}
