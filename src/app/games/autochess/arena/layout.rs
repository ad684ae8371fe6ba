//! Where the parts of a match are. A phone shows only the near half between fights, and no shop during them.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::Session;
use crate::app::base::Viewport;
use crate::app::games::autochess::field::{Field, column};
use crate::autochess::hex;
use crate::autochess::play::{BENCH, Spot};

pub struct Layout {
    pub field: Field,
    pub players: Rect,
    pub controls: Rect,
    pub panel: Rect,
    /// These four are `None` if they have no room.
    pub traits: Option<Rect>,
    pub bench: Option<Rect>,
    pub items: Option<Rect>,
    pub shop: Option<Rect>,
}

impl Layout {
    pub fn of(view: &Viewport, session: &Session) -> Self {
        if !view.is_tall() {
            return Self {
                field: Field::fitting(view.rect(208.0, 54.0, 470.0, 444.0), true),
                players: view.rect(690.0, 62.0, 148.0, 424.0),
                controls: view.rect(20.0, 556.0, 818.0, 37.0),
                panel: view.rect(850.0, 14.0, 412.0, 692.0),
                traits: Some(view.rect(22.0, 62.0, 172.0, 330.0)),
                bench: Some(view.rect(204.0, 501.0, 477.0, 53.0)),
                items: Some(view.rect(20.0, 420.0, 175.0, 70.0)),
                shop: Some(view.rect(16.0, 596.0, 826.0, 90.0)),
            };
        }
        let (players, mut rest) =
            view.below_title(view.sheet().top()).split_top_bottom_at_y(view.stage.top() + view.bands.title + 38.0);
        let mut take = |height: f32| {
            let (upper, lower) = rest.split_top_bottom_at_y(rest.bottom() - height);
            rest = upper.with_max_y(upper.bottom() - 3.0);
            lower
        };
        let is_fight = session.showing().is_some();
        let shop = (!is_fight).then(|| take(88.0));
        // The bar rises from the foot of its room, by as much as it took in the last frame.
        let bar = take(view.bands.bar);
        let controls = bar.with_min_y(bar.bottom() - 400.0);
        let (items, bench) =
            ((!is_fight).then(|| take(32.0).with_max_x(controls.right() - 96.0)), (!is_fight).then(|| take(46.0)));
        let field = Field::fitting(rest.with_min_y(rest.top() + 3.0), is_fight);
        Self { field, players, controls, panel: view.sheet(), traits: None, bench, items, shop }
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
