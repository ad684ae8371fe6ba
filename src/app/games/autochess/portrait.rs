//! A portrait for any unit: its first trait gives the colour, its second the headgear, and its name the face.
//! A champion from elsewhere has looks that we cannot know, and gets its initial on the colour of its cost.

use std::sync::LazyLock;

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Response, Vec2, vec2};

use crate::app::art::{Art, FACES, HATS, Tile};
use crate::app::base::theme::{self, Body, Small, fade, mix};
use crate::app::widgets::mark;
use crate::app::widgets::{heading, one_line, paragraph};
use crate::autochess::Roster;
use crate::autochess::Unit;
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, msg};

const SKINS: [Color32; 9] = [
    theme::PURPLE,
    theme::GREEN,
    theme::ORANGE,
    Color32::from_rgb(0xff, 0x9e, 0xd2),
    theme::YELLOW,
    theme::RED,
    theme::BLUE,
    theme::ACCENT,
    Color32::from_rgb(0xd8, 0xdd, 0xf0),
];

pub fn cost_colour(cost: u8) -> Color32 {
    let colours = [theme::NUISANCE, theme::GREEN, theme::BLUE, theme::PURPLE, theme::WARNING];
    colours.get(usize::from(cost) - 1).copied().unwrap_or(theme::DANGER)
}

/// Back to front: each tile with its offset and size as shares of the whole, and its tint.
pub fn layers(roster: &Roster, unit: usize) -> [(Tile, Vec2, f32, Color32); 5] {
    let (name, traits) = (&roster.units()[unit].name, roster.traits_of(unit));
    let own = name.bytes().fold(0usize, |hash, byte| (31 * hash + usize::from(byte)) % 65_521);
    let (first, last) = (traits.first().copied().unwrap_or(own), traits.last().copied().unwrap_or(own / 8));
    let skin = first % SKINS.len();
    // Never the skin's own colour.
    let hat = SKINS[(skin + 1 + (last + last / HATS) % (SKINS.len() - 1)) % SKINS.len()];
    let (edge, low) = (cost_colour(roster.units()[unit].cost), vec2(0.0, 0.045));
    [
        (Tile::Hexagon, Vec2::ZERO, 1.0, mix(theme::WELL, edge, 0.16)),
        (Tile::HexagonEdge, Vec2::ZERO, 1.0, edge),
        (Tile::Hat(last % HATS), low, 0.8, hat),
        (Tile::Head, low, 0.8, SKINS[skin]),
        (Tile::Face(own % FACES), low, 0.8, Color32::WHITE),
    ]
}

/// Whether one of Glassbox's own rosters has a unit of this name with one of its traits.
fn is_own(unit: &Unit) -> bool {
    static OWN: LazyLock<[Roster; 2]> = LazyLock::new(|| [Roster::textbook(), Set::default().roster().clone()]);
    let mut own = OWN.iter().flat_map(Roster::units);
    own.any(|own| own.name == unit.name && own.traits.iter().any(|name| unit.traits.contains(name)))
}

/// `light` is from 0 for one that is lost in the panel to 1 for its own colours.
pub fn paint(painter: &Painter, art: &Art, (roster, unit): (&Roster, usize), centre: Pos2, size: f32, light: f32) {
    let about = &roster.units()[unit];
    if is_own(about) {
        for (tile, offset, share, tint) in layers(roster, unit) {
            art.paint(painter, tile, centre + offset * size, share * size, mix(theme::PANEL, tint, light));
        }
    } else {
        let initial: String = about
            .name
            .chars()
            .find(|letter| letter.is_alphanumeric())
            .into_iter()
            .flat_map(char::to_uppercase)
            .collect();
        art.paint(painter, Tile::Hexagon, centre, size, mix(theme::PANEL, cost_colour(about.cost), light));
        mark(painter, centre, Align2::CENTER_CENTER, initial, (0.26 * size).round() * 2.0, theme::NIGHT);
    }
    let stars = roster.units()[unit].stars;
    for star in (0..stars).filter(|_| stars > 1) {
        let at = centre + vec2(0.22 * (f32::from(star) - f32::from(stars - 1) / 2.0), 0.4) * size;
        art.paint(painter, Tile::Star, at, 0.34 * size, theme::WELL);
        art.paint(painter, Tile::Star, at, 0.25 * size, fade(theme::WARNING, 0.5 + light));
    }
}

/// One that fills a square, over its name if there is room for that.
pub fn paint_named(painter: &Painter, art: &Art, (roster, unit): (&Roster, usize), square: Rect, is_lit: bool) {
    let (picture, name) =
        square.shrink(3.0).split_top_bottom_at_y(square.bottom() - if square.height() > 46.0 { 19.0 } else { 3.0 });
    paint(painter, art, (roster, unit), picture.center(), picture.height(), if is_lit { 1.0 } else { 0.18 });
    if name.height() > 0.0 {
        one_line(
            painter,
            name,
            roster.unit_title(unit),
            11.5,
            if is_lit { theme::TEXT } else { mix(theme::WELL, theme::DIM, 0.6) },
        );
    }
}

/// A unit's name, cost and traits, and then `remark` if there is one.
pub fn describe(response: Response, roster: &Roster, unit: usize, remark: Option<Message>) -> Response {
    response.on_hover_ui(|ui| {
        let (name, traits, unit) = (roster.unit_title(unit), roster.trait_titles(unit), &roster.units()[unit]);
        ui.spacing_mut().item_spacing.y = 2.0;
        heading(ui, name, Body, cost_colour(unit.cost));
        paragraph(ui, traits, Body, theme::TEXT);
        let facts = msg!("autochess-gold-stars-base", gold = unit.cost, stars = unit.stars, base = unit.base());
        let slots = match unit.slots {
            0 => Some(msg!("autochess-takes-no-slot")),
            1 => None,
            _ => Some(msg!("autochess-two-slots")),
        };
        paragraph(ui, Message::list(Separator::Dot, [Some(facts), slots]), Small, theme::DIM);
        if let Some(remark) = remark {
            paragraph(ui, remark, Small, theme::ACCENT);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_units_have_faces() {
        assert!([Roster::textbook(), Set::default().roster().clone()].iter().flat_map(Roster::units).all(is_own));
        let namesake = Unit { traits: vec!["Demacia".to_owned()], ..Roster::textbook().units()[0].clone() };
        assert!(!is_own(&namesake) && !is_own(&Unit::new("Garen", 1, Roster::textbook().units()[0].traits.clone())));
    }

    #[test]
    fn every_unit_of_the_set_has_a_look_of_its_own() {
        let roster = Set::default().roster().clone();
        let look = |unit: usize| layers(&roster, unit)[2..].to_vec();
        for unit in 0..roster.units().len() {
            assert_eq!((0..unit).find(|other| look(*other) == look(unit)), None, "{}", roster.units()[unit].name);
        }
    }
}
