//! A unit on the field: its portrait's head on a body, with the hat and the weapon of its role, on its side's base.

use std::sync::LazyLock;

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::figures::creep_tile;
use super::{SIDE_COLOURS, draw_item, on_canvas};
use crate::app::art::{Canvas, Joint, Picture, Tile, pictures};
use crate::app::base::Atmosphere;
use crate::app::base::theme::{self, fade, mix};
use crate::app::games::autochess::portrait;
use crate::autochess::lineup::Piece;
use crate::autochess::set::{Role, Set};

/// In a picture's units: the width of a hex, and the middle and the radius of a head.
const HEX: f32 = 94.0;
const HEAD: Vec2 = vec2(0.0, -62.0);
const HEAD_RADIUS: f32 = 22.0;
/// A portrait's tiles are this large round a head of that radius.
const PORTRAIT: f32 = HEAD_RADIUS / 0.32;

#[derive(Clone, Copy)]
pub struct Body {
    pub piece: Piece,
    /// 0 is the near side. One on the bench has none, and so no base.
    pub side: Option<usize>,
    pub feet: Pos2,
    /// The width of its hex.
    pub size: f32,
    pub faces_left: bool,
    /// How far it is off the ground, as a share of its size.
    pub hop: f32,
    /// In radians: forwards, and for the weapon, forwards from upright.
    pub lean: f32,
    pub swing: f32,
    /// From -1 to 1, which foot is ahead.
    pub stride: f32,
    pub squash: f32,
    pub opacity: f32,
}

fn outfit(role: Role) -> &'static Picture {
    match role {
        Role::Tank => &pictures::TANK,
        Role::Fighter => &pictures::FIGHTER,
        Role::Stalker => &pictures::STALKER,
        Role::Healer => &pictures::HEALER,
        Role::Archer => &pictures::ARCHER,
        Role::Mage => &pictures::MAGE,
    }
}

impl Body {
    /// It breathes, out of step with the others.
    pub fn at_ease(piece: Piece, (feet, size): (Pos2, f32), seconds: f32) -> Self {
        let breath = (2.4 * seconds + 1.7 * f32::from(piece.kind)).sin();
        let (squash, swing) = (0.018 * breath, 0.12 + 0.05 * breath);
        Self {
            piece,
            side: None,
            feet,
            size,
            faces_left: false,
            hop: 0.0,
            lean: 0.0,
            swing,
            stride: 0.0,
            squash,
            opacity: 1.0,
        }
    }

    fn ground(&self) -> Joint {
        Joint::new(self.feet, self.size / HEX)
    }

    fn joint(&self) -> Joint {
        let lifted = self.ground().moved(vec2(0.0, -HEX * self.hop)).mirrored(self.faces_left);
        lifted.turned(self.lean).stretched(vec2(1.0 + self.squash, 1.0 - self.squash))
    }

    pub fn face(&self) -> Rect {
        Rect::from_center_size(self.joint().point(HEAD), Vec2::splat(2.0 * HEAD_RADIUS * self.size / HEX))
    }

    /// Just over its hat, where its bars go.
    pub fn top(&self) -> Pos2 {
        self.ground().point(vec2(0.0, -102.0))
    }

    pub fn draw(&self, canvas: &mut Canvas, set: &Set) {
        let (joint, tint) = (self.joint(), |colour| fade(colour, self.opacity));
        let team = self.side.map_or(theme::TEXT, |side| SIDE_COLOURS[side]);
        // The sides' bases differ in shape too.
        if let Some(side) = self.side {
            canvas.picture([&pictures::ROUND_BASE, &pictures::SPIKED_BASE][side], self.ground()).tint(tint(team));
        }
        let stamp = |canvas: &mut Canvas, tile, at: Vec2, size: f32, colour| {
            let stretch = vec2(joint.scale.x.abs(), joint.scale.y);
            canvas.stamp(tile, joint.point(at), size).stretch(stretch).turn(joint.angle).tint(tint(colour));
        };
        if let Some(tile) = creep_tile(set, self.piece) {
            return stamp(canvas, tile, vec2(0.0, -36.0), 70.0, Color32::WHITE);
        }
        let [_, _, (ears, .., cloth), (head, .., skin), (face, ..)] =
            portrait::layers(set.roster(), self.piece.kind.into());
        let wear = |canvas: &mut Canvas, name, angle, colour| {
            if let Some(part) = outfit(set.kind(self.piece.kind).role).part(name) {
                canvas.picture(part, joint.moved(part.pivot).turned(angle)).tint(tint(colour));
            }
        };
        for way in [-1.0, 1.0] {
            let step = way * self.stride;
            canvas
                .picture(&pictures::BOOT, joint.moved(vec2(9.0 * way + 6.0 * step, -5.0 * step.max(0.0))))
                .tint(tint(Color32::WHITE));
        }
        // In a fight the side matters more than the unit.
        wear(canvas, "body", 0.0, self.side.map_or(cloth, |_| mix(team, theme::INK, 0.2)));
        canvas.picture(&pictures::SASH, joint.moved(vec2(0.0, -22.0))).tint(tint(cloth));
        stamp(canvas, ears, HEAD, PORTRAIT, cloth);
        stamp(canvas, Tile::Disc, HEAD, 2.0 * HEAD_RADIUS + 4.4, theme::INK);
        stamp(canvas, head, HEAD, PORTRAIT, skin);
        stamp(canvas, face, HEAD + vec2(1.5, 1.0), PORTRAIT, Color32::WHITE);
        wear(canvas, "hat", 0.0, Color32::WHITE);
        wear(canvas, "shield", -0.2 * self.swing, mix(team, Color32::WHITE, 0.45));
        wear(canvas, "weapon", self.swing, Color32::WHITE);
        self.draw_badges(canvas, set);
    }

    /// Its stars at its feet, and its items beside them.
    fn draw_badges(&self, canvas: &mut Canvas, set: &Set) {
        let (ground, stars, scale) = (self.ground(), self.piece.stars, self.size / HEX);
        for star in (0..stars).filter(|_| stars > 1) {
            let at = ground.point(vec2(16.0 * (f32::from(star) - f32::from(stars - 1) / 2.0), 8.0));
            canvas.stamp(Tile::Star, at, 25.0 * scale).tint(fade(theme::INK, self.opacity));
            canvas
                .stamp(Tile::Star, at, 18.0 * scale)
                .tint(fade(if stars == 3 { theme::YELLOW } else { theme::TEXT }, self.opacity));
        }
        for (slot, item) in (0u8..).zip(self.piece.items()) {
            let faded = &mut |tile, at, size, tint| on_canvas(canvas)(tile, at, size, fade(tint, self.opacity));
            draw_item(faded, set, item, ground.point(vec2(-37.0, -2.0 - 19.0 * f32::from(slot))), 22.0 * scale);
        }
    }
}

/// The picture on the game's card.
pub fn draw_poster(canvas: &mut Canvas, rect: Rect, air: &Atmosphere) {
    static SET: LazyLock<Set> = LazyLock::new(Set::default);
    let island = Joint::new(rect.center() + vec2(14.0, 40.0), 0.38).stretched(vec2(1.0, 0.55));
    canvas.picture(&pictures::ISLAND, island);
    for (role, side, at) in
        [(Role::Mage, 1, vec2(170.0, -90.0)), (Role::Archer, 0, vec2(-210.0, 20.0)), (Role::Tank, 0, vec2(30.0, 170.0))]
    {
        let kind = SET.units().iter().position(|unit| unit.role == role).unwrap_or(0);
        let body = Body::at_ease(Piece::new(kind as u8, 1), (island.point(at), 118.0), air.sway());
        Body { side: Some(side), faces_left: side == 1, ..body }.draw(canvas, &SET);
    }
}
