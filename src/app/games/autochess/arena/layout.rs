//! Where the parts of a match are. A phone has no shop during fights, and may show only the near half between them.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::Session;
use crate::app::base::Viewport;
use crate::app::games::autochess::field::{Field, column};
use crate::app::overlay::Overlay;
use crate::autochess::hex;
use crate::autochess::play::{BENCH, Spot};

/// A phone's strip of players, its shop, and its line for the coach.
const PLAYERS: f32 = 50.0;
const SHOP: f32 = 96.0;
const COACH: f32 = 92.0;

pub struct Layout {
    pub field: Field,
    pub controls: Rect,
    /// For the coach, or else the rival of the last fight.
    pub cast: Rect,
    /// The rest are `None` if they have no room.
    pub players: Option<Rect>,
    /// For what is selected, a scouted player, or the round's report. On a desktop it takes the place of the traits.
    pub card: Option<Rect>,
    pub traits: Option<Rect>,
    pub level: Option<Rect>,
    pub gold: Option<Rect>,
    pub bench: Option<Rect>,
    pub items: Option<Rect>,
    pub shop: Option<Rect>,
}

/// Cuts a band off the foot of `room`.
fn take(room: &mut Rect, height: f32) -> Rect {
    let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - height);
    *room = upper.with_max_y(upper.bottom() - 3.0);
    lower
}

impl Layout {
    pub fn of(view: &Viewport, session: &Session, overlay: &Overlay) -> Self {
        let is_fight = session.showing().is_some();
        if view.is_phone() {
            Self::on_a_phone(view, is_fight, overlay)
        } else {
            Self::on_a_desktop(view, is_fight, overlay)
        }
    }

    /// Each part has a place on the whole stage, and one left of the sheet.
    fn on_a_desktop(view: &Viewport, is_fight: bool, overlay: &Overlay) -> Self {
        let between = |whole: [f32; 4], docked: [f32; 4]| {
            let [whole, docked] = [whole, docked].map(|[x, y, width, height]| view.rect(x, y, width, height));
            whole.lerp_towards(&docked, overlay.docking())
        };
        let card = match overlay.is_docked() {
            true => (is_fight && !overlay.has_results()).then(|| view.sheet()),
            false => Some(view.rect(14.0, 60.0, 316.0, 430.0)),
        };
        Self {
            field: Field::slanted(between([336.0, 54.0, 608.0, 438.0], [212.0, 70.0, 456.0, 410.0]), true),
            controls: between([226.0, 517.0, 828.0, 80.0], [22.0, 517.0, 816.0, 80.0]),
            cast: if overlay.is_docked() { Rect::ZERO } else { view.rect(1072.0, 440.0, 200.0, 246.0) },
            players: Some(between([1092.0, 60.0, 174.0, 376.0], [684.0, 62.0, 158.0, 424.0])),
            traits: Some(view.rect(14.0, 60.0, 178.0, 360.0)),
            level: Some(between([18.0, 612.0, 184.0, 62.0], [14.0, 496.0, 184.0, 56.0])),
            gold: Some(between([900.0, 496.0, 150.0, 56.0], [690.0, 496.0, 150.0, 56.0])),
            bench: Some(between([401.0, 498.0, 477.0, 53.0], [204.0, 498.0, 477.0, 53.0])),
            items: Some(between([200.0, 492.0, 190.0, 64.0], [16.0, 426.0, 175.0, 64.0])),
            shop: (!overlay.has_results()).then(|| between([226.0, 600.0, 828.0, 86.0], [22.0, 600.0, 816.0, 86.0])),
            card,
        }
    }

    /// The field and what is dragged to it go where a board does. On a sideways phone the sheet takes the rest if it can.
    fn on_a_phone(view: &Viewport, is_fight: bool, overlay: &Overlay) -> Self {
        let (mut board, mut sheet) = (view.board_room(), view.sheet());
        if view.is_upright() && !overlay.is_docked() {
            // The card gives way to a whole field.
            sheet = sheet.with_min_y(sheet.bottom() - (view.stage.height() - 690.0).clamp(190.0, 280.0));
            board = view.below_title(sheet.top());
        }
        let is_sheet_free = view.is_sideways() && !overlay.has_results() && (is_fight || !overlay.is_docked());
        let side = if is_sheet_free { &mut sheet } else { &mut board };
        let shop = (!is_fight && !overlay.has_results()).then(|| take(side, SHOP));
        // The bar rises from the foot of its room, by as much as it took in the last frame.
        let bar = take(side, view.bands.bar);
        let players = (view.is_upright() || is_sheet_free).then(|| {
            let players = side.with_max_y(side.top() + PLAYERS);
            *side = side.with_min_y(players.bottom() + 3.0);
            players
        });
        let line = (!is_fight).then(|| take(&mut board, 32.0).split_left_right_at_x(board.right() - 86.0));
        let bench = (!is_fight).then(|| take(&mut board, 46.0));
        let has_cast = if is_fight { view.is_upright() && !overlay.is_docked() } else { overlay.is_brief() };
        let (cast, card) =
            sheet.split_top_bottom_at_y(sheet.top() + if has_cast { COACH.min(sheet.height()) } else { 0.0 });
        Self {
            field: Field::slanted(board.shrink2(vec2(10.0, 0.0)), is_fight || board.height() > 0.66 * board.width()),
            controls: bar.with_min_y(bar.bottom() - 400.0),
            card: Some(card)
                .filter(|card| card.height() > 88.0 && !overlay.has_results() && (is_fight || !overlay.is_docked())),
            traits: None,
            level: None,
            items: line.map(|(items, _)| items),
            gold: line.map(|(_, gold)| gold),
            cast,
            players,
            bench,
            shop,
        }
    }

    pub fn spot(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Board(place) => self.field.rect(hex::of_place(0, place)),
            Spot::Bench(seat) => self.bench.map_or(Rect::NOTHING, |bench| column(bench, seat.into(), BENCH)),
        }
    }

    pub fn spot_at(&self, point: Pos2) -> Option<Spot> {
        Spot::all().find(|spot| self.spot(*spot).contains(point))
    }

    /// In one or two rows, which close up if there are many.
    pub fn item(&self, index: usize, count: usize) -> Rect {
        let room = self.items.unwrap_or(Rect::ZERO);
        let rows = (room.height() / 32.0).max(1.0) as usize;
        let (side, columns) =
            (room.height() / rows as f32, count.div_ceil(rows).max((room.width() / 35.0) as usize).max(1));
        column(room.with_max_y(room.top() + side), index % columns, columns)
            .translate(vec2(0.0, side * (index / columns) as f32))
    }
}
