//! One frame of a fight: how each unit stands, walks, strikes, casts or falls, and what flies between them.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, lerp, vec2};

use super::playback::HARM_COLOURS;
use super::{Body, Field, Playback, SIDE_COLOURS};
use crate::app::art::{Canvas, Joint, Tile, pictures};
use crate::app::base::theme::{self, fade, mix};
use crate::autochess::fight::{Event, Pose, STEP};
use crate::autochess::hex::{self, HEXES};
use crate::autochess::set::{Kind, Role};

/// The lives of effects, in milliseconds.
const FLIGHT: f32 = 240.0;
const LUNGE: f32 = 170.0;
const BURST: f32 = 450.0;
const FALL: f32 = 1000.0;

pub(super) struct Still<'a> {
    pub playback: &'a Playback,
    field: Field,
    pub now: f32,
    pub poses: Vec<Pose>,
    pub bodies: Vec<Body>,
    pub is_calm: bool,
}

impl<'a> Still<'a> {
    pub fn new(playback: &'a Playback, field: Field, now: f32, is_calm: bool) -> Self {
        let mut still = Self { playback, field, now, poses: playback.film.at(now as u32), bodies: Vec::new(), is_calm };
        still.bodies = (0..still.poses.len()).map(|who| still.walking(who)).collect();
        (0..still.poses.len()).for_each(|who| still.face_the_enemy(who));
        if !is_calm {
            playback.between(now - BURST, now + FLIGHT).for_each(|(time, event)| still.act(now - time, event));
        }
        (0..still.poses.len()).for_each(|who| still.fall_or_cheer(who));
        still
    }

    fn footing(&self, hex: u8) -> (Pos2, f32) {
        self.field.footing(if self.playback.near == 0 { hex } else { HEXES - 1 - hex })
    }

    fn side(&self, who: usize) -> usize {
        self.playback.film.actors[who].side ^ self.playback.near
    }

    fn kind(&self, who: usize) -> &'a Kind {
        self.playback.set.kind(self.playback.film.actors[who].piece.kind)
    }

    fn is_ranged(&self, who: usize, whom: usize) -> bool {
        self.kind(who).range > 1 || hex::distance(self.poses[who].hex, self.poses[whom].hex) > 2
    }

    fn chest(&self, who: usize) -> Pos2 {
        self.bodies[who].feet - vec2(0.0, 0.34 * self.bodies[who].size)
    }

    /// Between its last two hexes. A leap arcs.
    fn walking(&self, who: usize) -> Body {
        let Pose { hex, left, .. } = self.poses[who];
        let (from, since) = left.unwrap_or((hex, 0));
        let (share, [start, end]) =
            (((self.now - since as f32) / STEP as f32).clamp(0.0, 1.0), [from, hex].map(|hex| self.footing(hex)));
        let (footing, seconds) = (
            (start.0.lerp(end.0, share), lerp(start.1..=end.1, share)),
            if self.is_calm { 0.0 } else { self.now / 1000.0 },
        );
        let body = Body {
            side: Some(self.side(who)),
            ..Body::at_ease(self.playback.film.actors[who].piece, footing, seconds)
        };
        match hex::distance(from, hex) {
            _ if self.is_calm => body,
            0 => body,
            1 => Body {
                stride: (2.0 * TAU * share).sin(),
                hop: 0.05 * (2.0 * TAU * share).sin().abs(),
                lean: 0.1 * (PI * share).sin(),
                ..body
            },
            _ => Body { hop: (PI * share).sin(), lean: 0.5 * (PI * share).sin(), ..body },
        }
    }

    fn face_the_enemy(&mut self, who: usize) {
        let (own, at) = (self.bodies[who].feet, self.poses[who].fell.map_or(u32::MAX, |fell| fell));
        // One that has fallen keeps facing those who stood then.
        let stands = |other: &usize| {
            self.side(*other) != self.side(who) && self.poses[*other].fell.is_none_or(|fell| fell >= at)
        };
        let nearest = (0..self.poses.len())
            .filter(stands)
            .map(|other| self.bodies[other].feet)
            .min_by_key(|feet| feet.distance(own) as u32);
        self.bodies[who].faces_left = nearest.is_some_and(|feet| feet.x < own.x - 1.0);
    }

    /// `age` is negative until the event comes.
    fn act(&mut self, age: f32, event: Event) {
        match event {
            Event::Attack { who, whom, is_dodged, .. } if self.is_ranged(who, whom) => {
                // It lets go a flight before the shot lands.
                let recoil = (1.0 - (age + FLIGHT) / FLIGHT).clamp(0.0, 1.0);
                (self.bodies[who].lean, self.bodies[who].swing) = (-0.14 * recoil, 0.12 + 0.5 * recoil);
                self.flinch(whom, age, is_dodged);
            }
            Event::Attack { who, whom, is_dodged, .. } if age.abs() < LUNGE => {
                let (way, time) = ((self.bodies[whom].feet - self.bodies[who].feet).normalized(), age / LUNGE);
                let body = &mut self.bodies[who];
                body.feet += way * 0.2 * body.size * (1.0 - time.abs());
                // Back over the shoulder, through the target, and home.
                body.swing = if time < -0.3 { -1.3 * (time + 1.0) } else { 1.7 * (1.0 - time.abs()) };
                (body.lean, body.faces_left) = (0.22 * (1.0 - time.abs()), way.x < -0.05);
                self.flinch(whom, age, is_dodged);
            }
            Event::Cast { who, .. } => {
                let (body, height) = (&mut self.bodies[who], (PI * (age + FLIGHT) / (FLIGHT + BURST)).sin());
                (body.hop, body.swing, body.squash) = (body.hop + 0.16 * height, -0.5 * height, -0.07 * height);
            }
            _ => {}
        }
    }

    fn flinch(&mut self, who: usize, age: f32, is_dodged: bool) {
        if let time @ 0.0..1.0 = age / LUNGE {
            let (body, force) = (&mut self.bodies[who], (PI * time).sin());
            body.lean -= force * if is_dodged { 0.45 } else { 0.12 };
            body.squash += 0.07 * force;
        }
    }

    fn fall_or_cheer(&mut self, who: usize) {
        let (body, over) = (&mut self.bodies[who], self.now - self.playback.film.outcome.milliseconds as f32);
        if let Some(time) = self.poses[who].fell.map(|fell| (self.now - fell as f32) / FALL) {
            body.lean = if self.is_calm { 0.0 } else { -FRAC_PI_2 * (3.0 * time).min(1.0).powi(2) };
            (body.opacity, body.squash) = ((2.0 - 2.0 * time).clamp(0.0, 1.0), 0.0);
        } else if over > 0.0 && !self.is_calm {
            (body.hop, body.swing) = (0.16 * (over / 130.0).sin().abs(), -0.4);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut order: Vec<usize> = (0..self.bodies.len()).filter(|who| self.bodies[*who].opacity > 0.0).collect();
        order.sort_by_key(|who| (self.poses[*who].fell.is_none(), self.bodies[*who].feet.y as i32));
        order.iter().for_each(|who| self.bodies[*who].draw(canvas, &self.playback.set));
        for (time, event) in self.playback.between(self.now - BURST, self.now + FLIGHT) {
            self.draw_effect(canvas, self.now - time, event);
        }
        for who in order.into_iter().filter(|who| self.poses[*who].fell.is_none()) {
            self.draw_bars(canvas, who);
            self.draw_daze(canvas, who);
        }
    }

    fn draw_daze(&self, canvas: &mut Canvas, who: usize) {
        let (face, turn) = (self.bodies[who].face(), if self.is_calm { 0.0 } else { self.now / 150.0 });
        for star in (0..3u8).filter(|_| (0.0..self.poses[who].stunned_until as f32).contains(&self.now)) {
            let round = Vec2::angled(turn + TAU * f32::from(star) / 3.0) * vec2(0.7, 0.2) * face.width();
            canvas.stamp(Tile::Star, face.center_top() + round, 0.4 * face.width()).tint(theme::YELLOW);
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, who: usize) {
        let (vitals, body) = (self.poses[who].vitals, &self.bodies[who]);
        let bar = Rect::from_center_size(body.top(), vec2(0.6 * body.size, 4.0));
        let part = |bar: Rect, amount: i32, whole: i32| {
            bar.with_max_x(bar.left() + bar.width() * (amount as f32 / whole as f32).min(1.0))
        };
        let whole = vitals.most_health.max(vitals.health + vitals.shield);
        let below = bar.translate(vec2(0.0, 5.0)).with_max_y(bar.bottom() + 3.0);
        canvas.rect(bar.union(below).expand(1.0), theme::INK);
        canvas.rect(part(bar, vitals.health + vitals.shield, whole), theme::TEXT);
        canvas.rect(part(bar, vitals.health, whole), SIDE_COLOURS[self.side(who)]);
        canvas.rect(part(below, vitals.mana(), self.kind(who).mana.into()), theme::BLUE);
    }

    /// Where a shot is at this share of its way. It arcs.
    fn in_flight(&self, who: usize, to: Pos2, share: f32) -> Pos2 {
        let from = self.chest(who);
        from.lerp(to, share) - vec2(0.0, 0.14 * from.distance(to) * (PI * share).sin())
    }

    fn draw_bolt(&self, canvas: &mut Canvas, (who, to): (usize, Pos2), share: f32, size: f32, tint: Color32) {
        for lag in (0..5u8).rev() {
            let (at, strength) =
                (self.in_flight(who, to, (share - 0.05 * f32::from(lag)).max(0.0)), 1.0 - 0.18 * f32::from(lag));
            canvas.stamp(Tile::Glow, at, 2.6 * size * strength).tint(fade(tint, strength));
        }
        canvas.stamp(Tile::Spark, self.in_flight(who, to, share), 1.3 * size).turn(4.0 * share);
    }

    fn draw_effect(&self, canvas: &mut Canvas, age: f32, event: Event) {
        let (size, share) = (self.field.size(), 1.0 + age / FLIGHT);
        match event {
            Event::Attack { who, whom, .. } if age < 0.0 && self.is_ranged(who, whom) => {
                let [at, next] = [share, share + 0.02].map(|share| self.in_flight(who, self.chest(whom), share));
                if self.kind(who).role == Role::Archer {
                    canvas.picture(&pictures::ARROW, Joint::new(at, size / 90.0).turned((next - at).angle()));
                } else {
                    let tint = mix(SIDE_COLOURS[self.side(who)], theme::TEXT, 0.3);
                    self.draw_bolt(canvas, (who, self.chest(whom)), share, 0.15 * size, tint);
                }
            }
            Event::Attack { who, whom, is_dodged: false, is_critical }
                if (0.0..LUNGE).contains(&age) && !self.is_calm =>
            {
                let (at, tint) = (self.chest(whom), fade(theme::TEXT, 1.0 - age / LUNGE));
                if !self.is_ranged(who, whom) {
                    let joint =
                        Joint::new(at.lerp(self.chest(who), 0.35), size / 110.0).mirrored(self.bodies[who].faces_left);
                    canvas.picture(&pictures::SLASH, joint.turned(age / LUNGE)).tint(tint);
                }
                canvas.stamp(Tile::Spark, at, size * if is_critical { 0.8 } else { 0.3 }).tint(tint).turn(0.6);
            }
            Event::Cast { who, hex } => {
                let (ability, (feet, _)) = (&self.kind(who).ability, self.footing(hex));
                let tint = match ability.damage {
                    _ if ability.aim.is_friendly() => theme::YELLOW,
                    0 => HARM_COLOURS[0],
                    _ => theme::PURPLE,
                };
                if age < 0.0 {
                    canvas.stamp(Tile::Glow, self.chest(who), 1.5 * size).tint(fade(tint, 0.7));
                    return self.draw_bolt(canvas, (who, feet - vec2(0.0, 0.3 * size)), share, 0.3 * size, tint);
                }
                let (growth, left) = (if self.is_calm { 1.0 } else { (age / BURST).sqrt() }, 1.0 - age / BURST);
                let (width, flat) = (size * (1.0 + 1.8 * f32::from(ability.radius.min(3)) * growth), vec2(1.0, 0.65));
                canvas.stamp(Tile::Glow, feet, 1.6 * width).stretch(flat).tint(fade(tint, 0.8 * left));
                canvas.stamp(Tile::Ring, feet, width).stretch(flat).tint(fade(mix(tint, theme::TEXT, 0.4), 0.7 * left));
            }
            _ => {}
        }
    }
}
