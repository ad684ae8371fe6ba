//! `ishikawapuyo.net/simu/pn.html?FIELD_STEPS__GOAL`. A position leaves the goal out.

use super::link::{Packed, Part, nuisance_in_queue, numbered_pair};
use super::{ParseError, Problem};
use crate::pairs::{Pair, Placement, Rotation, Setup, WIDTH};

const LAYOUT: Packed =
    Packed { alphabet: "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-", read_pair, write_pair };
const NOT_PLACED: usize = 1;

pub(super) fn parse(page: Part<'_>) -> Result<Setup, ParseError> {
    let (name, code) = page.split('?');
    if !["pn.html", "pe.html", "ps.html"].iter().any(|known| name.text.eq_ignore_ascii_case(known)) {
        return Err(name.error(0, Problem::UnknownLink));
    }
    let (field, rest) = code.split('&').0.split('_');
    LAYOUT.parse(field, rest.split('_').0)
}

/// The digits of a link's goal, if it has one: the kind, the colour and the number.
pub(crate) fn goal_of_link(link: &str) -> Option<Vec<usize>> {
    let (_, goal) = link.split_once("/simu/")?.1.split_once("__")?;
    Some(goal.chars().map_while(|letter| LAYOUT.alphabet.find(letter)).collect()).filter(|_| !goal.trim().is_empty())
}

pub(super) fn write(setup: &Setup) -> String {
    // `pe` is the site's editor, and `ps` its page for placing pairs.
    let page = if setup.queue.is_empty() { "pe" } else { "ps" };
    format!("https://ishikawapuyo.net/simu/{page}.html?{}", LAYOUT.write(setup))
}

fn read_pair([colours, place]: [usize; 2]) -> Result<(Pair, Option<Placement>), Problem> {
    if colours % 2 == 1 {
        return Err(nuisance_in_queue());
    }
    let placement = if place == NOT_PLACED {
        None
    } else {
        let rotation = Rotation::ALL.get(place / 2 / WIDTH).filter(|_| place % 2 == 0);
        Some(rotation.and_then(|rotation| Placement::new(place / 2 % WIDTH, *rotation)).ok_or(Problem::BadLinkMove)?)
    };
    Ok((numbered_pair(colours / 2 % 6, colours / 2 / 6)?, placement))
}

fn write_pair(pair: Pair, placement: Option<Placement>) -> [usize; 2] {
    let place = placement.map(|placement| 2 * (placement.column() + WIDTH * placement.rotation() as usize));
    [2 * (pair.axis as usize + 6 * pair.partner as usize), place.unwrap_or(NOT_PLACED)]
}
