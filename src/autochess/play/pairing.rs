//! Who meets whom.

use super::Foe;
use crate::dice::Dice;

/// While this many live, nobody has the same opponent twice running.
pub(super) const CROWD: usize = 4;

/// Each duel once. The odd one out meets a copy of another's team. `last` has each seat's last opponent.
pub(super) fn draw(mut living: Vec<usize>, last: &[Option<usize>], dice: &mut Dice) -> Vec<(usize, Foe)> {
    dice.shuffle(&mut living);
    let fresh = pair(&living, &living, &|first, second| last[first] != Some(second));
    fresh.or_else(|| pair(&living, &living, &|_, _| true)).unwrap_or_default()
}

fn pair(waiting: &[usize], living: &[usize], may_meet: &dyn Fn(usize, usize) -> bool) -> Option<Vec<(usize, Foe)>> {
    let without = |gone: &[usize]| waiting.iter().copied().filter(|seat| !gone.contains(seat)).collect::<Vec<_>>();
    let then = |rest: Vec<usize>, bout| Some([vec![bout], pair(&rest, living, may_meet)?].concat());
    match *waiting {
        [] => Some(Vec::new()),
        _ if waiting.len() % 2 == 1 => waiting.iter().find_map(|&odd| {
            let copied = living.iter().rfind(|other| **other != odd && may_meet(odd, **other))?;
            then(without(&[odd]), (odd, Foe::Copy(*copied)))
        }),
        [first, ref others @ ..] => {
            let mut others = others.iter().filter(|other| may_meet(first, **other) && may_meet(**other, first));
            others.find_map(|&other| then(without(&[first, other]), (first, Foe::Player(other))))
        }
    }
}
