//! A team to aim for: the best one round the player's carry, from the units that it owns and that shops will offer.

use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use crate::autochess::Team;
use crate::autochess::lineup::{MAX_LEVEL, Piece};
use crate::autochess::odds::Shop;
use crate::autochess::set::{Role, Set};
use crate::autochess::solve::{Method, Request, solve};
use crate::locale::{Message, Separator, msg};

/// A unit is within reach if the shops to come are at least this likely to show it.
const LIKELY: f32 = 0.5;

/// A team to work towards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Aim {
    /// The unit that it is built on, if the player has one that deals damage.
    pub carry: Option<u8>,
    /// The level that it fills: the next one, if there is one.
    pub level: u8,
    /// Each with the stars that the player has it at, or with one.
    pub team: Vec<Piece>,
    /// Its carry, its traits and the units to look for, in a sentence or two.
    pub words: Message,
}

/// Of the units that deal damage, the one with most gold and items in it.
pub(crate) fn carry(set: &Set, pieces: impl Iterator<Item = Piece>) -> Option<Piece> {
    let dealers = pieces.filter(|piece| !matches!(set.kind(piece.kind).role, Role::Tank | Role::Healer));
    dealers.max_by_key(|piece| (piece.gold(set) + 2 * piece.items().count() as u32, piece.kind))
}

impl Appraisal<'_> {
    pub(super) fn aim(&self) -> Aim {
        let (set, own, mut roster) = (self.set, &self.sight.own, self.set.roster().clone());
        own.pieces().for_each(|(_, piece)| {
            roster.set_stars(piece.kind.into(), piece.stars.max(roster.units()[usize::from(piece.kind)].stars))
        });
        let (carry, level) = (carry(set, own.pieces().map(|(_, piece)| piece)), (own.level + 1).min(MAX_LEVEL as u8));
        let is_near = |kind: &u8| {
            let is_offered =
                set.kind(*kind).cost <= Shop::Match.dearest_at(own.level) && self.chance_of(*kind, 1) >= LIKELY;
            own.copies(*kind) > 0 || own.shop.contains(&Some(*kind)) || is_offered
        };
        // Half of the team stays, or the aim would be another team.
        let mut kept: Vec<Piece> = self.best.team.clone();
        kept.sort_by_key(|piece| std::cmp::Reverse(piece.gold(set)));
        kept.truncate(kept.len() / 2);
        let locked: Team = kept.iter().chain(&carry).map(|piece| usize::from(piece.kind)).collect();
        let owned = Some((0..set.units().len() as u8).filter(is_near).map(usize::from).collect());
        let request = Request { size: level, owned, locked, ..Request::default() };
        let around = carry
            .and_then(|carry| solve(&roster, &request.clone().around(&roster, carry.kind.into()), Method::Exact).ok());
        let found = around.or_else(|| solve(&roster, &request, Method::Exact).ok()).unwrap_or_default();
        let team: Vec<Piece> = found
            .teams
            .iter()
            .flat_map(|found| found.team.iter())
            .map(|unit| Piece::new(unit as u8, roster.units()[unit].stars))
            .collect();

        let name = |piece: &Piece| set.kind_title(piece.kind);
        let wanted = Message::list(Separator::And, team.iter().filter(|piece| own.copies(piece.kind) == 0).map(name));
        let words = [
            carry.map(|carry| msg!("autochess-aim-carry", unit = name(&carry))),
            (!wanted.is_empty()).then(|| msg!("autochess-aim-look-for", level, units = wanted)),
        ];
        Aim { carry: carry.map(|carry| carry.kind), level, team, words: Message::list(Separator::Sentence, words) }
    }
}
