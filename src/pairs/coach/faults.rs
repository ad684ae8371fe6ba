//! What is wrong with a placement, beside a better one. Each idea names a difference between the two that the rules show.

use super::reading::{Prospect, Reading, places};
use crate::game::{Account, Explanation};
use crate::locale::{Key, Message, msg};
use crate::pairs::ai::{Question, a_chain};
use crate::pairs::{Cell, Cells, Placement, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};

/// Less nuisance than this is not worth a word.
const LEAST_NUISANCE: u32 = 3;
/// From this height, one attack or one bad pair fills the third column.
const CROWDED: usize = 9;
/// A column this far over its neighbours cannot be built beside.
const SPIRE: usize = 3;

type Found = Option<Explanation<Placement>>;

struct Case<'a> {
    position: &'a Question,
    /// The chain that was ready before either move.
    before: Prospect,
    played: &'a Reading<'a>,
    better: &'a Reading<'a>,
}

/// The first that fits. The urgent come first, then those about the chain, then those about shape.
pub(super) fn find(played: &Reading, better: &Reading) -> Found {
    let case = Case { position: played.position, before: Prospect::ready(&played.position.field), played, better };
    let ideas = [
        Case::topped_out,
        Case::missed_counter,
        Case::missed_finish,
        Case::fired_into_a_chain,
        Case::fired_early,
        Case::fired_by_accident,
        Case::spoilt_chain,
        Case::missed_chain,
        Case::missed_dig,
        Case::walled_column,
        Case::crowded_third_column,
        Case::missed_link,
        Case::ignored_next_pair,
        Case::buried_group,
        Case::split_pair,
        Case::stranded_colour,
        Case::built_spire,
    ];
    ideas.into_iter().find_map(|idea| idea(&case))
}

/// "fires a 3-chain with the next pair".
fn firing(prospect: &Prospect) -> Message {
    msg!(
        "pairs-fires-with-pairs",
        links = prospect.chain.links,
        chain = a_chain(prospect.chain.links),
        pairs = prospect.line.len()
    )
}

fn column_top(reading: &Reading, x: usize) -> Cells {
    Cells::at(x, reading.landed.heights()[x].saturating_sub(1))
}

/// An account that points at some cells, and at no chain.
fn pointing(effect: Message, cells: Cells, note: Message) -> Account<Placement> {
    Account::new(effect).marking(cells.iter(), note)
}

impl Case<'_> {
    fn topped_out(&self) -> Found {
        (self.played.rest.is_dead() && !self.better.rest.is_dead()).then(|| {
            let spawn = Cells::at(SPAWN_COLUMN, VISIBLE_HEIGHT - 1);
            let played = pointing(msg!("pairs-fills-third-column"), spawn, msg!("pairs-note-come-in-above"));
            Explanation::fault(
                Key("idea-crowded-third-column"),
                played,
                self.better.plain().saying(msg!("pairs-leaves-way-in")),
            )
        })
    }

    fn missed_counter(&self) -> Found {
        let (coming, time) = (self.position.threat.nuisance, self.position.threat.spare_pairs as usize);
        let answer = |reading: &Reading| {
            let chain = reading.with_previews(time, false);
            (self.position.nuisance_for(chain.chain.score).min(coming), chain)
        };
        let [(own, played), (cancelled, better)] =
            (coming >= LEAST_NUISANCE).then(|| [self.played, self.better].map(answer))?;
        (cancelled >= own + LEAST_NUISANCE).then(|| {
            let played = played.account(msg!("pairs-lets-nuisance-fall", nuisance = coming - own));
            let effect = msg!("pairs-fires-and-cancels", fires = firing(&better), left = coming - cancelled, coming);
            Explanation::fault(Key("idea-missed-counter"), played, better.account(effect))
        })
    }

    fn missed_finish(&self) -> Found {
        let rival = self.position.rival?;
        let room = ((VISIBLE_HEIGHT - rival.field.heights()[SPAWN_COLUMN].min(VISIBLE_HEIGHT)) * WIDTH) as u32;
        let lands = |reading: &Reading| (reading.sent() + rival.incoming).saturating_sub(self.position.threat.nuisance);
        (lands(self.better) >= room && lands(self.played) < room).then(|| {
            let effect =
                msg!("pairs-sends-enough", fires = firing(&self.better.chain()), nuisance = self.better.sent());
            let played = self.played.plain().saying(msg!("pairs-lets-opponent-off", room));
            Explanation::fault(Key("idea-missed-finish"), played, self.better.plain().saying(effect))
        })
    }

    /// What a move that fires nothing keeps, to set against one that does.
    fn building_on(&self) -> Account<Placement> {
        let soon = self.better.with_previews(1, true);
        let best = if soon.chain.links > self.better.ready.chain.links { soon } else { self.better.ready.clone() };
        best.account(match best.chain.links {
            links if links > self.played.fired.links => {
                msg!("pairs-builds-on-to", chain = a_chain(links), pairs = best.line.len())
            }
            _ => msg!("pairs-keeps-cells"),
        })
    }

    fn is_hasty(&self) -> bool {
        self.played.fired.links > 1 && self.better.fired.links == 0
    }

    fn fired_into_a_chain(&self) -> Found {
        let theirs = Prospect::ready(&self.position.rival.filter(|_| self.is_hasty())?.field).chain.links;
        (theirs > self.played.fired.links && self.position.threat.nuisance == 0).then(|| {
            let effect =
                msg!("pairs-fires-into-longer", chain = a_chain(self.played.fired.links), theirs = a_chain(theirs));
            Explanation::fault(Key("idea-ignored-other-field"), self.played.plain().saying(effect), self.building_on())
        })
    }

    fn fired_early(&self) -> Found {
        let free = ((WIDTH * VISIBLE_HEIGHT) as u32).saturating_sub(self.played.landed.grid().occupied().len());
        (self.is_hasty() && self.position.threat.nuisance < LEAST_NUISANCE).then(|| {
            let effect = msg!("pairs-fires-with-room", chain = a_chain(self.played.fired.links), free);
            Explanation::fault(Key("idea-fired-early"), self.played.plain().saying(effect), self.building_on())
        })
    }

    fn fired_by_accident(&self) -> Found {
        let link =
            self.played.landed.next_link(1).filter(|_| self.played.fired.links == 1 && self.better.fired.links == 0)?;
        let is_needed = self.before.links().iter().any(|cells| !(*cells & link.coloured).is_empty());
        let effect = match is_needed {
            true => msg!("pairs-clears-part-of-chain", cells = link.coloured.len(), links = self.before.chain.links),
            false => msg!("pairs-clears-alone", cells = link.coloured.len()),
        };
        let played =
            self.played.plain().saying(effect).marking(link.coloured.iter(), msg!("pairs-note-nothing-follows"));
        Some(Explanation::fault(Key("idea-fired-by-accident"), played, self.building_on()))
    }

    /// The chain that was ready is gone or shorter. Its trigger is covered if it would still run once its first link went.
    fn spoilt_chain(&self) -> Found {
        let (links, left) = (self.before.chain.links, self.played.chain().chain.links);
        let (_, colour) = self.before.trigger.filter(|_| left < links && self.better.chain().chain.links >= links)?;
        let (chain, mut opened) = (self.before.links(), *self.played.landed.grid());
        let first = chain[0] & self.position.field.grid().occupied();
        opened.fill(first, Cell::Empty);
        let is_touched = !(self.played.cells() & (chain[0] | chain[0].neighbours())).is_empty();
        let better = self.better.plain();
        if is_touched && opened.settled().resolve().links + 1 >= links && self.played.fired.links == 0 {
            let effect = msg!("pairs-covers-trigger", colour = colour.name(), links);
            let played = pointing(effect, first, msg!("pairs-note-out-of-reach", colour = colour.name()));
            let better =
                if self.better.fired.links > 0 { better } else { better.saying(msg!("pairs-keeps-trigger-open")) };
            return Some(Explanation::fault(Key("idea-covered-trigger"), played, better));
        }
        let played = self.played.plain().saying(msg!("pairs-cuts-chain", links, left));
        let note = if left > 0 { played.marks.note.clone() } else { msg!("pairs-note-in-the-way") };
        Some(Explanation::fault(Key("idea-cut-chain"), played.marking(self.played.cells().iter(), note), better))
    }

    /// A chain was there to fire: with this pair, or with the last ones of the game.
    fn missed_chain(&self) -> Found {
        let is_ending = self.position.pairs_left.is_some_and(|left| left as usize <= self.position.queue.len().min(3));
        let [played, better] =
            [self.played, self.better].map(|reading| reading.with_previews(2 * usize::from(is_ending), false));
        (better.chain.links > played.chain.links && (is_ending || better.chain.links > 1)).then(|| {
            let played = match is_ending {
                true => played.account(msg!("pairs-last-pairs-fire", links = played.chain.links)),
                false => self.played.plain().saying(msg!("pairs-passes-up", chain = a_chain(better.chain.links))),
            };
            Explanation::fault(Key("idea-missed-chain"), played, better.account(firing(&better)))
        })
    }

    fn missed_dig(&self) -> Found {
        (self.better.dug() > self.played.dug()).then(|| {
            let dug = self.better.landed.next_link(1).map(|link| link.nuisance).unwrap_or_default();
            let played = pointing(msg!("pairs-leaves-nuisance"), dug, msg!("pairs-note-still-here"));
            let better = self.better.plain().saying(msg!("pairs-digs-out-nuisance", dug = self.better.dug()));
            Explanation::fault(
                Key("idea-missed-dig"),
                played,
                better.marking(dug.iter(), msg!("pairs-note-cleared-too")),
            )
        })
    }

    fn walled_column(&self) -> Found {
        let cut_off = self.played.walled_off();
        (cut_off.len() > self.better.walled_off().len() + 1).then(|| {
            let played =
                pointing(msg!("pairs-walls-off", places = cut_off.len()), cut_off, msg!("pairs-note-no-way-here"));
            Explanation::fault(
                Key("idea-walled-column"),
                played,
                self.better.plain().saying(msg!("pairs-keeps-way-open")),
            )
        })
    }

    fn crowded_third_column(&self) -> Found {
        let [height, other] = [self.played, self.better].map(|reading| reading.rest.heights()[SPAWN_COLUMN]);
        let coming = self.position.falling_after(self.played.fired.score) / WIDTH;
        (height + coming >= CROWDED && height > other && self.played.fired.links == 0).then(|| {
            let effect = msg!("pairs-raises-third-column", rows = VISIBLE_HEIGHT.saturating_sub(height));
            let played = pointing(effect, column_top(self.played, SPAWN_COLUMN), msg!("pairs-note-come-in-above"));
            let better = self
                .better
                .plain()
                .saying(msg!("pairs-keeps-third-column", rows = VISIBLE_HEIGHT.saturating_sub(other)));
            Explanation::fault(Key("idea-crowded-third-column"), played, better)
        })
    }

    fn missed_link(&self) -> Found {
        let [own, links] = [self.played, self.better].map(|reading| reading.chain().chain.links);
        (links > own.max(self.before.chain.links) && self.better.fired.links == 0).then(|| {
            let played = self.played.plain().saying(msg!("pairs-adds-no-link", links = own));
            Explanation::fault(Key("idea-missed-link"), played, self.better.plain())
        })
    }

    fn ignored_next_pair(&self) -> Found {
        (1..=2).filter(|_| self.played.fired.links + self.better.fired.links == 0).find_map(|pairs| {
            let [played, better] = [self.played, self.better].map(|reading| reading.with_previews(pairs, true));
            (better.chain.links > played.chain.links.max(1) && !better.line.is_empty()).then(|| {
                let played = played.account(msg!("pairs-suits-no-preview", pairs, links = played.chain.links));
                let effect = msg!("pairs-builds-on-to", chain = a_chain(better.chain.links), pairs = better.line.len());
                Explanation::fault(Key("idea-ignored-next-pair"), played, better.account(effect))
            })
        })
    }

    fn buried_group(&self) -> Found {
        let (cells, colour) = self.played.sealed().into_iter().max_by_key(|(cells, _)| cells.len())?;
        let is_in_chain = self.played.ready.links().iter().any(|link| !(*link & cells).is_empty());
        (!is_in_chain && self.better.sealed().iter().all(|(other, _)| *other != cells)).then(|| {
            let effect = msg!("pairs-buries-group", cells = cells.len(), colour = colour.name());
            let played = pointing(effect, cells, msg!("pairs-note-out-of-reach", colour = colour.name()));
            Explanation::fault(
                Key("idea-buried-group"),
                played,
                pointing(msg!("pairs-keeps-group-in-reach"), cells, Message::default()),
            )
        })
    }

    /// The better move, by the halves that it joins to their colours.
    fn joining(&self) -> Account<Placement> {
        let groups =
            self.better.landed.groups().into_iter().filter(|group| !(group.cells & self.better.cells()).is_empty());
        let joined = groups.filter(|group| !(group.cells & self.position.field.grid().occupied()).is_empty());
        let cells = joined.fold(Cells::default(), |cells, group| cells | group.cells);
        let halves = (cells & self.better.cells()).len();
        pointing(msg!("pairs-joins-halves", halves), cells, msg!("pairs-note-joined"))
    }

    fn split_pair(&self) -> Found {
        let (rows, is_for_nothing) = (self.played.split(), self.played.strays().len() == 2);
        (rows > 1 && is_for_nothing && self.better.split() == 0).then(|| {
            let played = pointing(msg!("pairs-splits-for-nothing", rows), self.played.cells(), Message::default());
            Explanation::fault(
                Key("idea-split-pair"),
                played,
                self.better.plain().saying(msg!("pairs-keeps-pair-whole")),
            )
        })
    }

    fn stranded_colour(&self) -> Found {
        let (strays, others) = (self.played.strays(), self.better.strays());
        let in_chain = self.played.chain().links().into_iter().fold(Cells::default(), |all, link| all | link);
        let is_joined_there = |colour| others.iter().all(|(_, other)| *other != colour);
        let ((x, y), colour) =
            *strays.iter().find(|((x, y), colour)| !in_chain.contains(*x, *y) && is_joined_there(*colour))?;
        (others.len() < strays.len()).then(|| {
            let note = msg!("pairs-note-on-its-own");
            let played = pointing(msg!("pairs-strands-colour", colour = colour.name()), Cells::at(x, y), note);
            Explanation::fault(Key("idea-stranded-colour"), played, self.joining())
        })
    }

    fn built_spire(&self) -> Found {
        let rise = |reading: &Reading, x: usize| {
            let heights = reading.rest.heights();
            let beside = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|other| heights.get(other)).min();
            heights[x].saturating_sub(beside.copied().unwrap_or(0))
        };
        let highest = |reading: &Reading| places(reading.cells()).into_iter().map(|(x, _)| (rise(reading, x), x)).max();
        let ((rows, x), (other, _)) = highest(self.played).zip(highest(self.better))?;
        (rows >= SPIRE && other + 1 < rows && self.played.fired.links == 0).then(|| {
            let played = pointing(
                msg!("pairs-builds-spire", column = x + 1, rows),
                column_top(self.played, x),
                Message::default(),
            );
            Explanation::fault(
                Key("idea-built-spire"),
                played,
                self.better.plain().saying(msg!("pairs-keeps-field-level")),
            )
        })
    }
}
