//! What holds for every game, through the traits alone. Nim, which exists only here, shows that they are enough.

mod nim;

use glassbox::coach::{Grade, accuracy, judge, puzzle, turns};
use glassbox::game::{
    Coached, Destination, Fields, Game, Linked, Mode, Options, Outlook, Record, Recording, Request, link, play_out,
};
use glassbox::{autochess, capsules, pairs, tower};
use nim::Nim;

fn asked<G: Linked>(fields: &str) -> Recording<G> {
    let fields: Fields = form_urlencoded::parse(fields.as_bytes()).into_owned().collect();
    let Ok(Destination::New(new_game)) = (Request { mode: Mode::Watch, fields }).resolve::<G>(&Default::default())
    else {
        panic!()
    };
    new_game.start().unwrap()
}

fn played<G: Linked>(fields: &str) -> Recording<G> {
    let mut recording = asked::<G>(fields);
    let mut agents = recording.agents().unwrap();
    play_out(&mut recording.game, &mut agents).unwrap();
    recording
}

fn through_a_link<G: Linked>(destination: &Destination<G>) -> Destination<G> {
    let (game, fields) = link::read(&Request::to(destination).link(G::ID).unwrap()).unwrap();
    assert_eq!(game, G::ID);
    Request::of_fields(fields).unwrap().resolve(&Default::default()).unwrap()
}

/// A game between AIs ends, and is the same game again from its seed, its record, its link and a snapshot.
fn plays_out<G: Linked + Coached>(fields: &str) {
    for seed in [400, 401, 402] {
        let fields = format!("{fields}&seed={seed}");
        let recording = played::<G>(&fields);
        let (game, record) = (&recording.game, recording.record());
        let (places, seats) = (game.outcome().expect("it ends").places, game.options().seats());
        assert!(places.len() == seats && places.contains(&1) && G::is_finished(&record) && G::length(&record) > 0);
        assert!((0..seats).all(|seat| !game.awaits(seat)));
        assert_eq!(played::<G>(&fields).game.checksum(), game.checksum());
        assert_ne!(asked::<G>(&fields).game.checksum(), game.checksum());

        assert_eq!(Record::<G>::from_bytes(record.to_json().as_bytes()).unwrap().replay().as_ref(), Ok(game));
        let Destination::Begun(linked) = through_a_link(&Destination::Begun(Box::new(record.clone()))) else {
            panic!()
        };
        assert_eq!(linked.replay().as_ref(), Ok(game));
        goes_on_from_halfway(&record, game);
        is_reviewed(&record);
    }
}

/// A record of half the game is unfinished, and the rest of the steps lead from it to the same end.
fn goes_on_from_halfway<G: Game>(record: &Record<G>, end: &G) {
    let (mut game, mut steps) = record.rewound().unwrap();
    let half = steps.clone().count() / 2;
    steps.by_ref().take(half).for_each(|inputs| game.step(&inputs, &mut Vec::new()).unwrap());
    assert!(game.outcome().is_none() && game.moment() <= end.moment());
    let mut game = Record::<G>::from_bytes(record.up_to(&game).to_json().as_bytes()).unwrap().replay().unwrap();
    steps.for_each(|inputs| game.step(&inputs, &mut Vec::new()).unwrap());
    assert_eq!(game, *end);
}

fn is_reviewed<G: Coached>(record: &Record<G>) {
    let turns = turns(record, 0).unwrap();
    assert!(!turns.is_empty() && turns.is_sorted_by_key(|turn| turn.moment));
    let verdicts: Vec<_> = turns.iter().take(2).map(|turn| judge::<G>(&turn.position, &turn.play).unwrap()).collect();
    assert!((0.0..=100.0).contains(&accuracy(&verdicts).unwrap()));
    assert!(
        verdicts
            .iter()
            .all(|verdict| verdict.better.is_none() == verdict.grade.is_none_or(|grade| grade == Grade::Best))
    );
}

fn has_puzzles<G: Coached>() {
    let mut puzzle = puzzle::make::<G>(1, 7);
    assert!(matches!(puzzle.outlook, Outlook::Line(_)));
    while let Outlook::Line(line) = &puzzle.outlook {
        assert!(G::legal_moves(&puzzle.position).iter().any(|(play, _)| G::are_alike(
            &puzzle.position,
            play,
            &line[0]
        )));
        puzzle = puzzle::after::<G>(&puzzle.position, puzzle.goal, &line[0]);
    }
    assert_eq!(puzzle.outlook, Outlook::Solved);
}

macro_rules! suite {
    ($($name:ident: $game:ty, $fields:literal;)+) => {$(
        #[test]
        fn $name() {
            plays_out::<$game>($fields);
            has_puzzles::<$game>();
        }
    )+};
}

suite! {
    nim_plays_out: Nim, "players=greedy-master&most=9";
    pairs_plays_out: pairs::play::Game, "players=greedy-easy&first-to=1";
    capsules_plays_out: capsules::play::Game, "players=greedy-easy&first-to=1&level=3&speed=hi";
    auto_chess_plays_out: autochess::play::Game, "players=easy-greedy-greedy-greedy-greedy-greedy-greedy-greedy";
    the_tower_plays_out: tower::play::Game, "players=easy-greedy-normal&layers=8";
}

#[test]
fn master_wins_every_match_of_nim_that_starts_won() {
    let fields = |seed: u64| format!("players=master-greedy&most=9&seed={seed}");
    let won: Vec<u64> = (0..50).filter(|seed| nim::mover_wins(asked::<Nim>(&fields(*seed)).game.sight(0))).collect();
    assert!(won.len() > 30);
    assert!(won.into_iter().all(|seed| played::<Nim>(&fields(seed)).game.outcome().unwrap().winner() == Some(0)));
}

#[test]
fn a_review_of_nim_calls_just_the_moves_that_throw_a_win_away_blunders() {
    let mut blunders = 0;
    for turn in (0..20)
        .flat_map(|seed| turns(&played::<Nim>(&format!("players=greedy-master&seed={seed}")).record(), 0).unwrap())
    {
        let (left, _) = Nim::after(&turn.position, &turn.play).unwrap();
        let is_blunder = judge::<Nim>(&turn.position, &turn.play).unwrap().grade == Some(Grade::Blunder);
        assert_eq!(is_blunder, nim::mover_wins(turn.position) && nim::mover_wins(left));
        blunders += u32::from(is_blunder);
    }
    assert!(blunders > 10);
}
