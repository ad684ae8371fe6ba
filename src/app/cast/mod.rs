//! The coach and the rivals: who they are, which of them takes a seat, and how they are drawn.

mod puppet;

use bevy_egui::egui::{Painter, Pos2, Rect};

use crate::app::art::{Picture, pictures};
use crate::game::Player;
use crate::insight::Level;
use crate::locale::{Key, Message, ToMessage};

pub use puppet::{Pose, Posing, Puppet};

pub const COACH: Puppet = Puppet(&pictures::COACH);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Pip,
    Dot,
    Clover,
    Fizz,
    Bramble,
    Saffron,
    Bolt,
    Juniper,
    Rowan,
    Moss,
    Marlow,
    Velvet,
    Inka,
}

/// In the order of [`Rival`]. A rival's lines are the attributes of its name, and its level is the one that it plays at
/// unless a game needs more seats filled.
static CAST: [(Rival, Key, &Picture, Level); 13] = [
    (Rival::Pip, Key("rival-pip"), &pictures::PIP, Level::Greedy),
    (Rival::Dot, Key("rival-dot"), &pictures::DOT, Level::Greedy),
    (Rival::Clover, Key("rival-clover"), &pictures::CLOVER, Level::Easy),
    (Rival::Fizz, Key("rival-fizz"), &pictures::FIZZ, Level::Easy),
    (Rival::Bramble, Key("rival-bramble"), &pictures::BRAMBLE, Level::Easy),
    (Rival::Saffron, Key("rival-saffron"), &pictures::SAFFRON, Level::Normal),
    (Rival::Bolt, Key("rival-bolt"), &pictures::BOLT, Level::Normal),
    (Rival::Juniper, Key("rival-juniper"), &pictures::JUNIPER, Level::Normal),
    (Rival::Rowan, Key("rival-rowan"), &pictures::ROWAN, Level::Hard),
    (Rival::Moss, Key("rival-moss"), &pictures::MOSS, Level::Hard),
    (Rival::Marlow, Key("rival-marlow"), &pictures::MARLOW, Level::Hard),
    (Rival::Velvet, Key("rival-velvet"), &pictures::VELVET, Level::Master),
    (Rival::Inka, Key("rival-inka"), &pictures::INKA, Level::Master),
];

impl Rival {
    pub fn name(self) -> Message {
        CAST[self as usize].1.to_message()
    }

    pub fn puppet(self) -> Puppet {
        Puppet(CAST[self as usize].2)
    }

    /// What it says as it takes a pose, if anything. It has two ways to say some things, and `turn` picks one.
    pub fn line(self, pose: Pose, turn: u32) -> Option<Message> {
        let forms = match pose {
            Pose::Idle => ["greeting"; 2],
            Pose::Thinking => return None,
            Pose::Attacking => ["attack", "attack-again"],
            Pose::Hit => ["hit", "hit-again"],
            Pose::Winning => ["win"; 2],
            Pose::Losing => ["loss"; 2],
        };
        Some(self.name().form(forms[turn as usize % 2]))
    }

    pub fn draw_face(self, painter: &Painter, centre: Pos2, size: f32, pose: Pose) {
        self.puppet().draw_face(painter, Rect::from_center_size(centre, (size, size).into()), pose);
    }
}

/// A rival for each AI among `players`. `regulars` are a game's own, by level. No two seats get the same one.
pub fn seat(regulars: [Rival; 5], players: &[Player]) -> Vec<Option<Rival>> {
    let first_of_level = |(seat, player): (usize, &Player)| {
        player.level().filter(|_| !players[..seat].contains(player)).map(|level| regulars[level as usize])
    };
    let mut rivals: Vec<Option<Rival>> = players.iter().enumerate().map(first_of_level).collect();
    for (seat, player) in players.iter().enumerate() {
        if let Some(level) = player.level().filter(|_| rivals[seat].is_none()) {
            let free = CAST.iter().filter(|(rival, ..)| !rivals.contains(&Some(*rival)));
            rivals[seat] = free.min_by_key(|(.., own)| (*own as u8).abs_diff(level as u8)).map(|(rival, ..)| *rival);
        }
    }
    rivals
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const REGULARS: [Rival; 5] = [Rival::Pip, Rival::Clover, Rival::Saffron, Rival::Rowan, Rival::Velvet];

    #[test]
    fn every_rival_has_a_name_and_seven_lines_of_its_own() {
        let poses = [Pose::Idle, Pose::Attacking, Pose::Hit, Pose::Winning, Pose::Losing];
        let mut words = BTreeSet::new();
        for (place, (rival, ..)) in CAST.iter().enumerate() {
            assert_eq!(*rival as usize, place);
            words.insert(rival.name().to_string());
            words.extend(poses.iter().flat_map(|pose| [0, 1].map(|turn| rival.line(*pose, turn).unwrap().to_string())));
        }
        assert_eq!(words.len(), 8 * CAST.len());
    }

    #[test]
    fn seats_of_one_level_get_different_rivals_and_never_another_levels_regular() {
        let [easy, normal] = [Level::Easy, Level::Normal].map(Player::Ai);
        let rivals = seat(REGULARS, &[Player::Person, easy, easy, easy, easy, easy, easy, normal]);
        assert_eq!([rivals[0], rivals[1], rivals[7]], [None, Some(Rival::Clover), Some(Rival::Saffron)]);
        assert_eq!(rivals.iter().flatten().map(|rival| *rival as u8).collect::<BTreeSet<_>>().len(), 7);
    }
}
