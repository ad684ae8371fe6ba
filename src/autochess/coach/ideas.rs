//! What is wrong with a choice or a layout beside a better one, and what a choice does well.

use super::Move;
use crate::autochess::ai::{carry, strength};
use crate::autochess::hex::COLUMNS;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::odds::{MATCH_ODDS, POOL, REROLL};
use crate::autochess::play::{Action, Player, Sight, Spot, interest};
use crate::autochess::set::{Role, Set};
use crate::game::{Account, Explanation};
use crate::locale::{Key, Message, msg};

/// The rows of [`Marks`](crate::game::Marks) that stand for the board's hexes, the bench's seats and the shop's slots.
pub const BOARD: usize = 0;
/// See [`BOARD`].
pub const BENCH: usize = 1;
/// See [`BOARD`].
pub const SHOP: usize = 2;

/// With no more health than this, a few losses end the match.
const DYING: i32 = 40;
const HOARD: u32 = 20;
/// A kind is contested when the others hold this share of its copies, in percent.
const CONTESTED: u32 = 25;
/// From this level, shops show four-cost units often enough to roll for.
const ROLLING_LEVEL: u8 = 7;

type Found = Option<Explanation<Move>>;

/// The place that stands for a spot in [`Marks`](crate::game::Marks).
pub fn mark(spot: Spot) -> (usize, usize) {
    match spot {
        Spot::Board(place) => (place.into(), BOARD),
        Spot::Bench(seat) => (seat.into(), BENCH),
    }
}

/// One choice of a turn.
pub(super) struct Reading<'a> {
    set: &'a Set,
    sight: &'a Sight,
    /// The last of its actions, which says what kind of choice it is.
    action: Action,
    after: Player,
}

impl<'a> Reading<'a> {
    pub fn new(set: &'a Set, sight: &'a Sight, actions: &[Action]) -> Self {
        let mut after = sight.own.clone();
        actions.iter().for_each(|action| _ = after.act(set, *action));
        Self { set, sight, action: actions.last().copied().unwrap_or(Action::Ready), after }
    }

    fn bought(&self) -> Option<(u8, u8)> {
        if let Action::Buy(slot) = self.action {
            Some((slot, (*self.sight.own.shop.get(usize::from(slot))?)?))
        } else {
            None
        }
    }

    fn sold(&self) -> Option<(Spot, Piece)> {
        if let Action::Sell(spot) = self.action { Some((spot, self.sight.own.at(spot)?)) } else { None }
    }

    fn unit(&self, kind: u8) -> Message {
        self.set.kind_title(kind)
    }

    fn copies_of(&self, kind: u8) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.sight.own.pieces().filter(move |(_, piece)| piece.kind == kind).map(|(spot, _)| mark(spot))
    }

    /// The copies of a kind that the others hold and all that there are, if they hold many.
    fn contested(&self, kind: u8) -> Option<(u32, u32)> {
        let whole = POOL[usize::from(self.set.kind(kind).cost) - 1];
        let held = (whole - self.sight.pool(self.set).0[usize::from(kind)]).saturating_sub(self.sight.own.copies(kind));
        let held = held.saturating_sub(self.sight.own.shop.iter().filter(|offer| **offer == Some(kind)).count() as u32);
        (100 * held >= CONTESTED * whole).then_some((held, whole))
    }

    /// The trait that it takes down a step.
    fn broken_trait(&self) -> Option<Message> {
        let after: Vec<_> = self.set.active(&self.after.board.team()).collect();
        let is_kept =
            |(place, tier): &(usize, usize)| after.iter().any(|(other, higher)| other == place && higher >= tier);
        let (place, _) = self.set.active(&self.sight.own.board.team()).find(|active| !is_kept(active))?;
        Some(self.set.trait_title(place))
    }

    pub fn name(&self) -> Message {
        let own = &self.sight.own;
        match (self.action, self.bought(), self.sold()) {
            (_, Some((_, kind)), _) => msg!("autochess-buying", unit = self.unit(kind)),
            (.., Some((_, piece))) => msg!("autochess-selling", unit = piece.title(self.set)),
            (Action::Level, ..) if self.after.level > own.level => {
                msg!("autochess-levelling", level = self.after.level)
            }
            (Action::Level, ..) => msg!("autochess-buying-experience"),
            (Action::Roll, ..) => msg!("autochess-rolling"),
            (Action::Equip(item, spot), ..) => {
                let unit = self.after.at(spot).map(|piece| self.unit(piece.kind));
                msg!("autochess-item-on-unit", item = self.set.item_title(item), unit)
            }
            (Action::Move(..), ..) => {
                msg!("autochess-fielding", units = self.joiner().map(|(_, piece)| piece.title(self.set)))
            }
            _ => msg!("autochess-ending-turn"),
        }
    }

    /// The unit of the board that a kind would best take the place of, if that makes the team stronger.
    fn outclassed(&self, kind: u8) -> Option<Piece> {
        let team: Vec<Piece> =
            self.sight.own.board.iter().map(|(_, piece)| Piece::new(piece.kind, piece.stars)).collect();
        let instead =
            |place: usize| strength(self.set, &[&team[..place], &[Piece::new(kind, 1)], &team[place + 1..]].concat());
        let best = (0..team.len()).max_by(|a, b| instead(*a).total_cmp(&instead(*b)))?;
        (instead(best) > strength(self.set, &team)).then_some(team[best])
    }

    /// A unit of the bench that it puts on the board.
    fn joiner(&self) -> Option<(Spot, Piece)> {
        self.sight.own.pieces().find(|(spot, piece)| !spot.is_board() && self.after.at(*spot) != Some(*piece))
    }

    /// What it does, with no idea behind it.
    pub fn plain(&self) -> Account<Move> {
        let (own, gold) = (&self.sight.own, self.after.gold);
        Account::new(match (self.action, self.bought()) {
            (_, Some((_, kind))) if own.would_merge(kind) => msg!("autochess-makes-a-star", unit = self.unit(kind)),
            (_, Some((_, kind))) if own.copies(kind) > 0 => {
                msg!("autochess-adds-a-copy", copies = own.copies(kind) + 1)
            }
            (_, Some(_)) if own.has_room() => msg!("autochess-fills-a-slot"),
            (_, Some((_, kind))) => match self.outclassed(kind) {
                Some(piece) => msg!("autochess-outclasses", unit = piece.title(self.set)),
                None => msg!("autochess-adds-a-unit", gold),
            },
            (Action::Sell(_), _) => msg!("autochess-sells-for", price = gold - own.gold, gold),
            (Action::Level, _) if self.after.level > own.level => {
                msg!("autochess-opens-a-slot", level = self.after.level)
            }
            (Action::Level, _) => msg!("autochess-brings-level-nearer", level = own.level + 1),
            (Action::Roll, _) => msg!("autochess-pays-for-shop", price = REROLL, gold),
            (Action::Move(..), _) => msg!("autochess-makes-team-stronger"),
            (Action::Equip(..), _) => msg!("autochess-puts-item-to-work"),
            _ => msg!("autochess-leaves-gold", gold, interest = interest(gold)),
        })
    }
}

/// The first that fits.
pub(super) fn fault(played: &Reading, better: &Reading) -> Found {
    let (idea, own) = match played.action {
        Action::Ready => left_undone(played, better)?,
        Action::Sell(_) => bad_sale(played)?,
        Action::Roll => passed_unit(played, better).or_else(|| bad_spending(played, better))?,
        _ => bad_spending(played, better)?,
    };
    // Any choice that leaves the others open is as good as any other, so what matters is what this one does not do.
    let other = match (played.sold(), better.action) {
        (Some((_, piece)), _) => Account::new(msg!("autochess-keeps-unit", unit = piece.title(played.set))),
        (_, Action::Move(..) | Action::Equip(..) | Action::Sell(_)) if played.action != Action::Ready => {
            Account::new(msg!("autochess-spends-nothing"))
        }
        _ => better.plain(),
    };
    Some(Explanation::fault(idea, own, other))
}

fn passed_unit(played: &Reading, better: &Reading) -> Option<(Key, Account<Move>)> {
    let ((slot, kind), own) = (better.bought()?, &played.sight.own);
    let (unit, copies) = (played.unit(kind), own.copies(kind));
    let (idea, effect) = match copies {
        _ if own.would_merge(kind) => (Key("idea-passed-star"), msg!("autochess-passes-star", unit)),
        _ if own.has_room() && own.pieces().count() < own.level.into() => (
            Key("idea-empty-slot"),
            msg!("autochess-leaves-slot-empty", units = own.pieces().count(), level = own.level),
        ),
        1.. => (Key("idea-passed-copy"), msg!("autochess-passes-copy", unit, copies)),
        0 => (
            Key("idea-passed-upgrade"),
            msg!("autochess-passes-upgrade", unit, weaker = played.outclassed(kind)?.title(played.set)),
        ),
    };
    Some((idea, Account::new(effect).marking(played.copies_of(kind).chain([(slot.into(), SHOP)]), Message::default())))
}

fn left_undone(played: &Reading, better: &Reading) -> Option<(Key, Account<Move>)> {
    let own = &played.sight.own;
    let (idea, effect) = match better.action {
        Action::Equip(item, _) => {
            (Key("idea-unused-item"), msg!("autochess-leaves-item", item = played.set.item_title(item)))
        }
        Action::Move(..) => {
            let (spot, piece) = better.joiner()?;
            let account = Account::new(msg!("autochess-leaves-on-bench", unit = piece.title(played.set)));
            return Some((Key("idea-benched-unit"), account.marking([mark(spot)], Message::default())));
        }
        _ if own.health <= DYING && own.gold >= HOARD && better.after.gold < own.gold => {
            (Key("idea-hoarded"), msg!("autochess-hoards", gold = own.gold, health = own.health))
        }
        Action::Level if better.after.level > own.level => (
            Key("idea-late-level"),
            msg!("autochess-stays-at-level", level = own.level, price = own.gold - better.after.gold),
        ),
        Action::Sell(_) if interest(better.after.gold) > interest(own.gold) => (
            Key("idea-missed-interest"),
            msg!("autochess-short-of-interest", gold = own.gold, next = 10 * interest(better.after.gold)),
        ),
        _ => return passed_unit(played, better),
    };
    Some((idea, Account::new(effect)))
}

fn bad_sale(played: &Reading) -> Option<(Key, Account<Move>)> {
    let (spot, piece) = played.sold()?;
    let (unit, copies) = (played.unit(piece.kind), played.sight.own.copies(piece.kind));
    let (idea, effect) = match played.broken_trait() {
        Some(name) => (Key("idea-broke-trait"), msg!("autochess-breaks-trait", name)),
        None if copies > 1 => {
            (Key("idea-sold-copies"), msg!("autochess-gives-up-copies", unit, copies = piece.copies(), had = copies))
        }
        None => return None,
    };
    Some((idea, Account::new(effect).marking([mark(spot)], Message::default())))
}

fn bad_spending(played: &Reading, better: &Reading) -> Option<(Key, Account<Move>)> {
    let (own, gold) = (&played.sight.own, played.after.gold);
    let (idea, effect) = match played.bought().map(|(_, kind)| (kind, played.contested(kind))) {
        Some((kind, Some((held, whole)))) if !own.would_merge(kind) => {
            (Key("idea-chased-contested"), msg!("autochess-chases-contested", unit = played.unit(kind), held, whole))
        }
        _ if interest(gold) < interest(own.gold) && interest(better.after.gold) > interest(gold) => (
            Key("idea-broke-interest"),
            msg!("autochess-breaks-interest", from = own.gold, to = gold, lost = interest(own.gold) - interest(gold)),
        ),
        None if played.action == Action::Roll && own.level < ROLLING_LEVEL => {
            let percent: u32 = MATCH_ODDS[usize::from(own.level).max(1) - 1][3..].iter().sum();
            (Key("idea-rolled-early"), msg!("autochess-rolls-at-level", level = own.level, percent))
        }
        Some((kind, _)) if own.copies(kind) == 0 && !own.has_room() && played.outclassed(kind).is_none() => {
            (Key("idea-bought-spare"), msg!("autochess-buys-spare", price = played.set.kind(kind).cost))
        }
        _ => return None,
    };
    Some((idea, Account::new(effect)))
}

pub(super) fn merit(reading: &Reading) -> Found {
    let own = &reading.sight.own;
    let (idea, account) =
        match (reading.bought(), reading.sold().map(|(_, piece)| (piece, reading.contested(piece.kind)))) {
            (Some((_, kind)), _) if own.would_merge(kind) => {
                (Key("idea-made-star"), reading.plain().marking(reading.copies_of(kind), Message::default()))
            }
            (_, Some((piece, Some((held, whole))))) if piece.stars == 1 => {
                let effect = msg!("autochess-gives-up-contested", unit = reading.unit(piece.kind), held, whole);
                (Key("idea-changed-course"), Account::new(effect))
            }
            _ if reading.after.level > own.level && own.pieces().count() > own.level.into() => {
                (Key("idea-timed-level"), reading.plain())
            }
            _ if reading.action == Action::Ready && own.gold >= HOARD && own.health > DYING => {
                (Key("idea-earned-interest"), reading.plain())
            }
            _ => return None,
        };
    Some(Explanation::merit(idea, account))
}

/// The carry stands nearer the front than in the better layout, or a tank stands further back.
pub(super) fn misplaced(set: &Set, played: &Lineup, better: &Lineup) -> Found {
    let place_of =
        |lineup: &Lineup, piece: Piece| lineup.iter().find(|(_, other)| *other == piece).map(|(place, _)| place);
    let rows = |piece: Piece| Some([place_of(played, piece)?, place_of(better, piece)?]);
    let account =
        |effect: Message, place: u8| Account::new(effect).marking([mark(Spot::Board(place))], Message::default());
    let guards =
        |lineup: &Lineup, place: u8| lineup.iter().filter(|(other, _)| other / COLUMNS < place / COLUMNS).count();
    let is_ranged = |piece: &Piece| matches!(set.kind(piece.kind).role, Role::Archer | Role::Mage);
    if let Some((piece, [own, other])) =
        carry(set, played.team().into_iter().filter(is_ranged)).and_then(|piece| Some((piece, rows(piece)?)))
        && 2 * guards(played, own) <= guards(better, other)
        && own / COLUMNS < other / COLUMNS
    {
        let unit = set.kind_title(piece.kind);
        let [own, other] = [(played, own), (better, other)].map(|(lineup, place)| {
            account(msg!("autochess-guards-carry", unit, guards = guards(lineup, place)), place)
        });
        return Some(Explanation::fault(Key("idea-exposed-carry"), own, other));
    }
    let tanks = played.team().into_iter().filter(|piece| set.kind(piece.kind).role == Role::Tank);
    let (piece, [own, other]) = tanks
        .filter_map(|piece| Some((piece, rows(piece)?)))
        .find(|(_, [own, other])| guards(played, *own) > 0 && guards(better, *other) == 0)?;
    let unit = set.kind_title(piece.kind);
    let own = account(msg!("autochess-hides-tank", unit, units = guards(played, own)), own);
    Some(Explanation::fault(Key("idea-hid-tank"), own, account(msg!("autochess-tank-in-front", unit), other)))
}
