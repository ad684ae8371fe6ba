//! Personal bests in the tower, and a game's line in the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ai::Level;
use super::play::{Game, Options, Style};
use crate::game::Counted;
use crate::game::{self, Count, Game as _, Record, Scored, Standing, Summary, merge_each};
use crate::locale::{Key, Message, Separator, ToMessage, msg};

/// A lower tower is won or lost before the rivals differ.
const RATED_LAYERS: usize = 9;

/// A player's bests in the tower.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// The tallest solo tower, by the way of playing and the layers at the start.
    pub(crate) heights: BTreeMap<Style, BTreeMap<usize, usize>>,
    pub(crate) versus: BTreeMap<Level, Standing>,
}

impl Bests {
    /// The tallest solo tower from these options.
    pub fn height(&self, options: &Options) -> Option<usize> {
        self.heights.get(&options.style)?.get(&options.start.layers().len()).copied()
    }
}

impl game::Bests<Game> for Bests {
    fn count(&mut self, game: &Game, seat: usize, opponent: Option<Level>) -> Counted {
        let options = game.options();
        match opponent {
            Some(level) if options.players == 2 => Standing::count(&mut self.versus, level, game.mover() != seat),
            None if game.moves() > 0 => {
                let (height, start) = (game.tower().layers().len(), options.start.layers().len());
                let best = self.heights.entry(options.style).or_default().entry(start).or_insert(start);
                let remark = if height > *best { msg!("tower-tallest-far") } else { msg!("tower-best-layers", best) };
                Counted { remark, is_best: height > std::mem::replace(best, height.max(*best)) }
            }
            _ => Counted::default(),
        }
    }

    /// The best from the usual 18 layers.
    fn headline(&self) -> Message {
        let best = self.heights.values().filter_map(|heights| heights.get(&18)).max();
        best.map(|layers| msg!("tower-best-layers-layers", layers)).unwrap_or_default()
    }

    fn standings(&self) -> Vec<(Level, [u32; 2])> {
        self.versus.iter().map(|(level, standing)| (*level, standing.tally())).collect()
    }

    fn merge(&mut self, before: &Self, now: &Self, count: Count) {
        Standing::merge(&mut self.versus, &before.versus, &now.versus, count);
        merge_each(&mut self.heights, &before.heights, &now.heights, |own, before, now| {
            merge_each(own, before, now, |own, _, now| *own = (*own).max(*now));
        });
    }
}

impl Scored for Game {
    const MEASURE: Key = Key("tower-moves-before-fall");

    type Bests = Bests;

    fn summarise(record: &Record<Self>, titles: &[Message]) -> Summary {
        let (end, against) = (&record.end, |all: Message, next: &Message| msg!("tower-against", all, next));
        let players = titles.iter().skip(1).fold(titles.first().to_message(), against);
        let state = end
            .loser
            .and_then(|seat| titles.get(seat))
            .map_or(msg!("tower-unfinished"), |player| msg!("tower-player-brought-it-down", player));
        let figures = [
            msg!("tower-layers-inline", layers = end.layers.layers().len()),
            msg!("tower-moves-inline", moves = end.moves),
            state,
        ];
        let title = match record.settings.style {
            Style::HandsOn => msg!("tower-hands", players),
            Style::Strategy => msg!("tower-tower-strategy", players),
        };
        Summary { title, outcome: Message::list(Separator::Dot, figures) }
    }

    fn result(record: &Record<Self>, seat: usize) -> Option<(Option<bool>, f32)> {
        Some(((record.players.len() > 1).then_some(record.end.loser != Some(seat)), record.end.moves as f32))
    }

    fn rounds(&self, seat: usize) -> Option<[u32; 2]> {
        let (options, has_won) = (self.options(), self.mover() != seat);
        let is_rated =
            options.players == 2 && options.style == Style::Strategy && options.start.layers().len() >= RATED_LAYERS;
        is_rated.then(|| [has_won.into(), (!has_won).into()])
    }

    fn has_standard_start(&self) -> bool {
        self.options().has_full_start()
    }
}
