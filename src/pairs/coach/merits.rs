//! What a placement does well.

use super::reading::{Prospect, Reading};
use crate::game::Explanation;
use crate::locale::{Key, msg};
use crate::pairs::ai::{a_chain, form_kept, study};
use crate::pairs::{Cells, Placement, WIDTH};

/// Less nuisance than this is no attack.
const LEAST_ATTACK: u32 = 4;
/// A chain of this length is the one that a field was built for.
const MAIN_CHAIN: u32 = 4;

type Found = Option<Explanation<Placement>>;

pub(super) fn find(reading: &Reading) -> Found {
    let ideas = [countered, harassed, fired_chain, dug, lengthened, kept_form];
    ideas.into_iter().filter(|_| !reading.rest.is_dead()).find_map(|idea| idea(reading))
}

fn countered(reading: &Reading) -> Found {
    let (coming, chain) = (reading.position.threat.nuisance, a_chain(reading.fired.links));
    let cancelled = reading.sent().min(coming);
    (cancelled >= LEAST_ATTACK && 2 * cancelled >= coming).then(|| {
        let effect = msg!(
            "pairs-fires-and-cancels",
            fires = msg!("pairs-fires-chain", chain),
            left = coming - cancelled,
            coming
        );
        Explanation::merit(Key("idea-countered"), reading.plain().saying(effect))
    })
}

fn harassed(reading: &Reading) -> Found {
    let is_small =
        reading.fired.links < MAIN_CHAIN && reading.sent() >= LEAST_ATTACK + reading.position.threat.nuisance;
    let theirs = Prospect::ready(&reading.position.rival.filter(|_| is_small)?.field);
    (theirs.chain.links == 0).then(|| {
        let effect = msg!("pairs-harasses", chain = a_chain(reading.fired.links), nuisance = reading.sent());
        Explanation::merit(Key("idea-harassed"), reading.plain().saying(effect))
    })
}

fn fired_chain(reading: &Reading) -> Found {
    let is_whole = reading.fired.links >= Prospect::ready(&reading.position.field).chain.links;
    (reading.fired.links > 1 && is_whole).then(|| Explanation::merit(Key("idea-fired-chain"), reading.plain()))
}

fn dug(reading: &Reading) -> Found {
    let effect = msg!("pairs-digs-out-nuisance", dug = reading.dug());
    (reading.dug() > 1).then(|| Explanation::merit(Key("idea-dug"), reading.plain().saying(effect)))
}

/// Whether a chain runs to a wall, drops there, and runs back.
fn turns_round(links: &[Cells]) -> bool {
    let middle = |cells: Cells| {
        let (x, y) = cells.iter().fold((0, 0), |sum, (x, y)| (sum.0 + x as i32, sum.1 + y as i32));
        (12 * x / cells.len() as i32, 12 * y / cells.len() as i32)
    };
    links.array_windows().any(|[first, corner, last]| {
        let [from, at, to] = [*first, *corner, *last].map(middle);
        let is_at_wall = corner.iter().any(|(x, _)| x == 0 || x == WIDTH - 1);
        is_at_wall && (at.0 - from.0) * (to.0 - at.0) < 0 && from.1 >= to.1 + 24
    })
}

fn lengthened(reading: &Reading) -> Found {
    let (before, links) = (Prospect::ready(&reading.position.field).links(), reading.ready.links());
    let (chain, last) = (
        a_chain(links.len() as u32),
        *links.last().filter(|_| reading.fired.links == 0 && links.len() > before.len())?,
    );
    let keeps_its_start =
        before.first().is_some_and(|first| !(*first & links[0] & reading.position.field.grid().occupied()).is_empty());
    let (idea, effect) = match before.iter().all(|link| (*link & last).is_empty()) {
        _ if turns_round(&links) && !turns_round(&before) => {
            (Key("idea-added-transition"), msg!("pairs-adds-transition", chain))
        }
        true if keeps_its_start => (Key("idea-added-tail"), msg!("pairs-adds-tail", chain)),
        _ => (Key("idea-added-link"), msg!("pairs-adds-link", chain, had = before.len())),
    };
    Some(Explanation::merit(idea, reading.plain().saying(effect)))
}

fn kept_form(reading: &Reading) -> Found {
    let (form, cells) = form_kept(&reading.position.field, &reading.rest).filter(|_| reading.fired.links == 0)?;
    (!(cells & reading.cells()).is_empty() && study(&reading.rest).form.is_some_and(|(named, _)| named == form)).then(
        || {
            let account = reading.plain().saying(msg!("pairs-goes-on-with-form", form = form.title().form("inline")));
            Explanation::merit(Key("idea-kept-form"), account.marking(cells.iter(), form.title()))
        },
    )
}
