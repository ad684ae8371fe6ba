//! What is wrong with a pull beside a better one, and what a pull does well.

use super::puzzles::best;
use super::worth::danger;
use crate::game::{Account, Coached, Explanation};
use crate::locale::{Key, Message, fixed, msg};
use crate::tower::ai::{Counts, Kind, Question, solve};
use crate::tower::play::Game;
use crate::tower::{DVec2, Place};

/// The pulls of a perfect line that are shown. A longer count is past what a person would make.
const COUNTED: usize = 20;
/// The least difference in the chance of a fall that is worth a word.
const RISKIER: f64 = 0.05;
/// A lean of less than this, in centimetres, cannot be seen.
const LEAN: f64 = 0.15;

type Found = Option<Explanation<Place>>;

fn layer_of(position: &Question, pull: Place) -> impl Iterator<Item = (usize, usize)> + '_ {
    position
        .tower
        .places()
        .filter(move |place| place.layer == pull.layer && *place != pull)
        .map(|place| (place.slot, place.layer))
}

/// The pulls of both players after this one, with perfect play, in a game for two.
fn perfect_line(position: &Question, pull: Place) -> Option<Vec<Place>> {
    let (mut position, mut line) = (Game::after(position, &pull).filter(|_| position.players == 2)?.0, Vec::new());
    solve(&position.tower).filter(|outcome| outcome.moves as usize <= COUNTED)?;
    while let Some((play, _)) = best(&position) {
        position = Game::after(&position, &play)?.0;
        line.push(play);
    }
    Some(line)
}

fn counted(line: Vec<Place>) -> Account<Place> {
    let effect = if line.len().is_multiple_of(2) {
        msg!("tower-leaves-even", pulls = line.len())
    } else {
        msg!("tower-leaves-odd", pulls = line.len())
    };
    Account { line, ..Account::new(effect) }
}

/// What it does, with no idea behind it.
pub(super) fn plain(position: &Question, pull: Place) -> Account<Place> {
    let effect = match Kind::of(&position.tower, pull) {
        None => msg!("tower-brings-tower-down"),
        Some(Kind::Middle) => msg!("tower-closes-layer"),
        Some(Kind::FirstSide) => msg!("tower-leaves-other-side"),
        Some(Kind::SecondSide) => msg!("tower-takes-last-side"),
    };
    Account::new(effect)
}

pub(super) fn fault(position: &Question, played: Place, better: Place) -> Found {
    [bearing_block, wrong_count, short_count, closed_layer, leaning_side, shaky_pull]
        .into_iter()
        .find_map(|idea| idea(position, played, better))
}

fn bearing_block(position: &Question, played: Place, better: Place) -> Found {
    (!position.tower.is_safe(played) && position.tower.is_safe(better)).then(|| {
        let left: Vec<_> = layer_of(position, played).collect();
        let own = Account::new(msg!("tower-leaves-no-support", blocks = left.len()))
            .marking(left, msg!("tower-note-cannot-carry"));
        Explanation::fault(Key("idea-bearing-block"), own, Account::new(msg!("tower-leaves-layer-sound")))
    })
}

fn wrong_count(position: &Question, played: Place, better: Place) -> Found {
    let (own, other) = (perfect_line(position, played)?, perfect_line(position, better)?);
    let idea = match (played.slot, better.slot) {
        (1, _) => Key("idea-took-the-middle"),
        (_, 1) => Key("idea-took-a-side"),
        _ => Key("idea-took-the-wrong-side"),
    };
    (own.len() % 2 == 1 && other.len().is_multiple_of(2))
        .then(|| Explanation::fault(idea, counted(own), counted(other)))
}

/// Both pulls lose to perfect play, but one leaves the opponent more to count.
fn short_count(position: &Question, played: Place, better: Place) -> Found {
    let (own, other) = (perfect_line(position, played)?, perfect_line(position, better)?);
    (own.len() % 2 == 1 && other.len() > own.len()).then(|| {
        let effect = msg!("tower-draws-out", pulls = other.len());
        Explanation::fault(Key("idea-short-count"), counted(own), counted(other).saying(effect))
    })
}

fn closed_layer(position: &Question, played: Place, better: Place) -> Found {
    let room = |pull: Place| Some(Counts::of(&position.tower).after(Kind::of(&position.tower, pull)?)?.longest());
    let [own, other] = [room(played)?, room(better)?].map(|moves| Account::new(msg!("tower-leaves-room-more", moves)));
    (position.players == 1 && room(played) < room(better)).then(|| {
        Explanation::fault(
            Key("idea-closed-layer"),
            own.marking(layer_of(position, played), msg!("tower-note-both-stay")),
            other,
        )
    })
}

fn risks(position: &Question, pulls: [Place; 2]) -> Option<[Message; 2]> {
    let dangers = pulls.map(|pull| danger(position, pull));
    (dangers[0] >= dangers[1] + RISKIER).then(|| dangers.map(|danger| fixed(100.0 * danger, 0)))
}

/// The weight over its layer already leans to the side that the block held up.
fn leaning_side(position: &Question, played: Place, better: Place) -> Found {
    let [own, other] = risks(position, [played, better])?;
    let above: Vec<Place> = position.tower.places().filter(|place| place.layer > played.layer).collect();
    let centre = above.iter().map(|place| place.centre()).sum::<DVec2>() / above.len().max(1) as f64;
    let lean = centre.dot(played.centre().normalize_or_zero());
    (lean >= LEAN).then(|| {
        let own = Account::new(msg!("tower-undercuts-lean", lean = fixed(10.0 * lean, 0), percent = own));
        Explanation::fault(Key("idea-leaning-side"), own, Account::new(msg!("tower-risks-fall", percent = other)))
    })
}

fn shaky_pull(position: &Question, played: Place, better: Place) -> Found {
    let [own, other] =
        risks(position, [played, better])?.map(|percent| Account::new(msg!("tower-risks-fall", percent)));
    Some(Explanation::fault(Key("idea-shaky-pull"), own, other))
}

/// It leaves a count that loses, where another safe pull would not.
pub(super) fn merit(position: &Question, pull: Place) -> Found {
    let line = perfect_line(position, pull).filter(|line| line.len().is_multiple_of(2))?;
    let loses = |other: Place| {
        Game::after(position, &other).and_then(|(after, _)| solve(&after.tower)).is_some_and(|reply| reply.mover_wins)
    };
    position.tower.pulls().any(loses).then(|| Explanation::merit(Key("idea-left-losing-count"), counted(line)))
}
