//! The overlay's marks in a bottle: the selected move, the path to it, and the cascade that follows.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke, vec2};

use crate::app::art::{Canvas, Hue, Tile};
use crate::app::base::theme::{self, fade};
use crate::app::games::capsules::Adviser;
use crate::app::games::falling::Well;
use crate::app::overlay::{Overlay, rank_badge};
use crate::app::widgets::{banner, mark};
use crate::capsules::ai::{Level, network_shares};
use crate::capsules::{Bottle, Half, Lock, Piece, Places, Speed, Way};
use crate::game::TICKS_PER_SECOND;
use crate::locale::msg;

const ROUND_COLOURS: [Color32; 3] = [theme::ACCENT, theme::PURPLE, theme::GREEN];

pub struct Advice {
    /// The coach gives no rank, as it speaks only of the best.
    rank: Option<usize>,
    lock: Lock,
    /// The move after it, while that is pointed at and the bottle will not have changed.
    reply: Option<Lock>,
    is_in_reach: bool,
    path: Vec<Piece>,
    /// What each round clears, where it is now.
    rounds: Vec<Places>,
    /// The frames that each cell costs, by the network.
    shares: Vec<((usize, usize), f64)>,
}

impl Advice {
    /// `None` unless the overlay's answer is about this bottle. `piece` is where the capsule is now.
    pub fn about(bottle: &Bottle, piece: Piece, adviser: &Adviser, overlay: &Overlay) -> Option<Self> {
        let (rank, candidate) = overlay.selected(adviser.about(|asked| asked.setup.bottle == *bottle)?)?;
        let (lock, mut locked) = (candidate.action.cells.clone(), *bottle);
        locked.lock(&lock);
        let path = Way::new(bottle, *adviser.question()?.setup.queue.first()?, &lock).path(piece);
        let rounds = locked.rounds(Speed::Low).into_iter().map(|(_, places)| places);
        let reply = candidate.line.first().filter(|_| adviser.line_shown > 1);
        let has_shares = adviser.marks.network && adviser.level == Level::Master && overlay.is_detailed();
        Some(Self {
            shares: if has_shares { network_shares(&adviser.question()?.setup) } else { Vec::new() },
            rank: overlay.is_detailed().then_some(rank),
            lock,
            reply: reply.map(|reply| reply.cells.clone()),
            is_in_reach: !path.is_empty(),
            path: if adviser.marks.path { path } else { Vec::new() },
            rounds: rounds.filter(|_| adviser.marks.cascade).collect(),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, well: &Well) {
        // Of the bottom-left half, which a turn leaves in place.
        let points: Vec<Pos2> = self.path.iter().map(|piece| well.centre(piece.places()[0])).collect();
        for ends in points.windows(2) {
            for step in 0..4 {
                canvas.stamp(Tile::Disc, ends[0].lerp(ends[1], step as f32 / 4.0), 3.6).tint(fade(theme::ACCENT, 0.7));
            }
        }
        for (round, places) in self.rounds.iter().enumerate() {
            for side in well.outline(&places.iter().collect::<Vec<_>>()) {
                canvas.rect(side, ROUND_COLOURS[round % ROUND_COLOURS.len()]);
            }
        }
        for &Half(x, y, colour) in self.lock.halves().iter().chain(self.reply.iter().flat_map(Lock::halves)) {
            let centre = well.centre((x, y));
            canvas.stamp(Tile::Disc, centre, 0.86 * well.cell).tint(theme::WELL);
            canvas
                .stamp(Tile::Half(Hue::from(colour), None), centre, 0.86 * well.cell)
                .tint(fade(Color32::WHITE, 0.16));
            canvas.stamp(Tile::Ring, centre, 0.9 * well.cell).tint(Hue::from(colour).colour());
        }
    }

    pub fn write(&self, painter: &Painter, well: &Well) {
        let seconds = |frames: f64| msg!("capsules-seconds-short", seconds = frames / f64::from(TICKS_PER_SECOND));
        well.write_shares(painter, self.shares.clone(), |frames| frames < 0.0, seconds);
        for (round, places) in self.rounds.iter().enumerate().filter(|_| self.rounds.len() > 1) {
            if let Some(first) = places.iter().next() {
                let at = well.square(first).left_bottom() + vec2(5.0, -5.0);
                painter.circle(at, 7.0, theme::WELL, Stroke::new(1.2, ROUND_COLOURS[round % ROUND_COLOURS.len()]));
                mark(painter, at, Align2::CENTER_CENTER, round + 1, 10.5, theme::TEXT);
            }
        }
        let middle = |lock: &Lock| well.middle_of(lock.halves().iter().map(|half| (half.0, half.1)));
        if let Some(reply) = &self.reply {
            banner(
                painter,
                middle(reply) - vec2(0.0, if reply.is_flat() { 0.7 } else { 1.2 } * well.cell),
                msg!("capsules-next-move-mark"),
                (13.0, 260.0),
                theme::TEXT,
            );
        }
        let places: Vec<_> = self.lock.halves().iter().map(|half| (half.0, half.1)).collect();
        match self.rank.zip(places.last()) {
            Some((rank, place)) => rank_badge(painter, well.square(*place).right_top(), rank, self.is_in_reach),
            None => well.mark_spot(painter, &places),
        }
        if !self.is_in_reach {
            banner(
                painter,
                well.rect.shrink(44.0).clamp(middle(&self.lock)),
                msg!("capsules-too-late"),
                (14.0, 260.0),
                theme::DANGER,
            );
        }
    }
}
