//! What a player sees, as the JSON that bots are sent and `analyze` reads. Units and items go by their names.

use serde::{Deserialize, Serialize};

use super::{Player, Rival, SEATS, Sight, Spot, experience_needed};
use crate::autochess::lineup::{MAX_LEVEL, Piece};
use crate::autochess::odds::SHOP_SLOTS;
use crate::autochess::set::{Role, Set};
use crate::locale::{Message, ToMessage, msg};

/// No match comes near these.
const MOST_GOLD: u32 = 10_000;
const MOST_ROUNDS: usize = 1000;
const MOST_ITEMS: usize = 100;

#[derive(Serialize, Deserialize)]
struct Unit {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spot: Option<usize>,
    #[serde(default = "one")]
    stars: u8,
    #[serde(default)]
    items: Vec<String>,
    /// What its name says already, so that a bot needs no table of units.
    #[serde(skip_deserializing)]
    cost: u8,
    #[serde(skip_deserializing)]
    role: Option<Role>,
    #[serde(skip_deserializing)]
    traits: Vec<String>,
}

fn one() -> u8 {
    1
}

impl Unit {
    fn of(set: &Set, piece: Piece, spot: Option<Spot>) -> Self {
        let (kind, items) = (set.kind(piece.kind), piece.items().map(|item| set.item(item).name.clone()).collect());
        let (name, traits) = (kind.name.clone(), kind.traits.clone());
        Self {
            name,
            spot: spot.map(Spot::number),
            stars: piece.stars,
            items,
            cost: kind.cost,
            role: Some(kind.role),
            traits,
        }
    }

    fn piece(&self, set: &Set) -> Result<Piece, Message> {
        let kind = set.find_kind(&self.name).map_err(|unknown| unknown.to_message())?;
        within("stars", (1..=3).contains(&self.stars))?;
        if usize::from(kind) >= set.units().len() {
            return Err(msg!("bot-not-a-unit", name = set.kind_title(kind)));
        }
        self.items.iter().try_fold(Piece::new(kind, self.stars), |piece, item| {
            piece.wearing(set.find_item(item).map_err(|unknown| unknown.to_message())?, set)
        })
    }
}

fn within(field: &str, holds: bool) -> Result<(), Message> {
    holds.then_some(()).ok_or_else(|| msg!("bot-out-of-range", field))
}

/// What anybody can see of a player.
#[derive(Serialize, Deserialize)]
struct Public {
    health: i16,
    gold: u32,
    level: u8,
    #[serde(default)]
    board: Vec<Unit>,
    #[serde(default)]
    bench: Vec<Unit>,
}

impl Public {
    fn of(set: &Set, player: &Player) -> Self {
        let units = |is_board: bool| {
            let own = player.pieces().filter(|(spot, _)| spot.is_board() == is_board);
            own.map(|(spot, piece)| Unit::of(set, piece, Some(spot))).collect()
        };
        Self {
            health: player.health as i16,
            gold: player.gold,
            level: player.level,
            board: units(true),
            bench: units(false),
        }
    }

    fn player(&self, set: &Set) -> Result<Player, Message> {
        let Self { health, gold, level, .. } = *self;
        within("health", health > 0).and(within("gold", gold <= MOST_GOLD))?;
        within("level", (self.board.len().max(1)..=MAX_LEVEL).contains(&level.into()))?;
        let mut player = Player { health: health.into(), gold, level, ..Player::default() };
        for (unit, is_board) in
            self.board.iter().map(|unit| (unit, true)).chain(self.bench.iter().map(|unit| (unit, false)))
        {
            let piece = unit.piece(set)?;
            let usual =
                if is_board { player.board.usual_place(set, &piece).map(Spot::Board) } else { player.free_seat() };
            let spot = unit.spot.map_or(usual, |number| Spot::all().nth(number));
            let free = spot.filter(|spot| spot.is_board() == is_board && player.at(*spot).is_none());
            player.put(free.ok_or_else(|| msg!("bot-spot-taken", name = set.kind_title(piece.kind)))?, Some(piece));
        }
        Ok(player)
    }
}

#[derive(Serialize, Deserialize)]
struct Scouted {
    #[serde(flatten)]
    public: Public,
    #[serde(default)]
    may_be_next: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with `health`, `gold`, `level` and `shop`")]
pub(in crate::autochess) struct View {
    /// The rounds that have been fought.
    #[serde(default)]
    round: usize,
    #[serde(flatten)]
    public: Public,
    #[serde(default)]
    experience: u32,
    #[serde(default)]
    streak: i16,
    shop: Vec<Option<Unit>>,
    #[serde(default)]
    locked: bool,
    #[serde(default)]
    items: Vec<String>,
    #[serde(default)]
    rivals: Vec<Scouted>,
}

impl View {
    pub fn of(set: &Set, Sight { round, own, rivals }: &Sight) -> Self {
        let scout = |&Rival { health, level, gold, board, ref bench, may_be_next, .. }: &Rival| {
            let bench = std::array::from_fn(|seat| bench.get(seat).copied());
            Scouted {
                public: Public::of(set, &Player { health, level, gold, board, bench, ..Player::default() }),
                may_be_next,
            }
        };
        Self {
            round: *round,
            public: Public::of(set, own),
            experience: own.experience,
            streak: own.streak as i16,
            shop: own.shop.iter().map(|kind| Some(Unit::of(set, Piece::new((*kind)?, 1), None))).collect(),
            locked: own.is_locked,
            items: own.items.iter().map(|item| set.item(*item).name.clone()).collect(),
            rivals: rivals.iter().map(scout).collect(),
        }
    }

    pub fn sight(&self, set: &Set) -> Result<Sight, Message> {
        let mut own = self.public.player(set)?;
        within("round", self.round <= MOST_ROUNDS).and(within("items", self.items.len() <= MOST_ITEMS))?;
        within("shop", self.shop.len() <= SHOP_SLOTS).and(within("rivals", self.rivals.len() < SEATS))?;
        within("experience", self.experience < experience_needed(own.level).unwrap_or(1))?;
        (own.experience, own.streak, own.is_locked) = (self.experience, self.streak.into(), self.locked);
        for (slot, unit) in own.shop.iter_mut().zip(&self.shop) {
            *slot = unit.as_ref().map(|unit| unit.piece(set)).transpose()?.map(|piece| piece.kind);
        }
        let items = self.items.iter().map(|name| set.find_item(name).map_err(|unknown| unknown.to_message()));
        own.items = items.collect::<Result<_, _>>()?;
        let rival = |(seat, Scouted { public, may_be_next }): (usize, &Scouted)| {
            let Player { health, level, gold, board, bench, .. } = public.player(set)?;
            Ok(Rival {
                seat,
                health,
                level,
                gold,
                board,
                bench: bench.into_iter().flatten().collect(),
                may_be_next: *may_be_next,
            })
        };
        Ok(Sight {
            round: self.round,
            own,
            rivals: (1..).zip(&self.rivals).map(rival).collect::<Result<_, Message>>()?,
        })
    }
}
