//! The coach and the rivals: who they are, which of them takes a seat, and how they are drawn.

mod puppet;

use bevy_egui::egui::{Painter, Pos2, Rect};
use clap::ValueEnum;

use crate::app::art::{Picture, pictures};
use crate::game::Player;
use crate::locale::Message;

pub use crate::game::Rival;
pub use puppet::{Pose, Posing, Puppet};

pub const COACH: Puppet = Puppet(&pictures::COACH);

/// In the order of [`Rival`].
static PICTURES: [&Picture; 13] = [
    &pictures::PIP,
    &pictures::DOT,
    &pictures::CLOVER,
    &pictures::FIZZ,
    &pictures::BRAMBLE,
    &pictures::SAFFRON,
    &pictures::BOLT,
    &pictures::JUNIPER,
    &pictures::ROWAN,
    &pictures::MOSS,
    &pictures::MARLOW,
    &pictures::VELVET,
    &pictures::INKA,
];

impl Rival {
    pub(crate) fn puppet(self) -> Puppet {
        Puppet(PICTURES[self as usize])
    }

    /// What it says as it takes a pose, if anything. It has two ways to say some things, and `turn` picks one.
    pub(crate) fn line(self, pose: Pose, turn: u32) -> Option<Message> {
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

    pub(crate) fn draw_face(self, painter: &Painter, centre: Pos2, size: f32, pose: Pose) {
        self.puppet().draw_face(painter, Rect::from_center_size(centre, (size, size).into()), pose);
    }
}

/// A face for each AI among `players`, though not for an outside bot. `regulars` are those of a game's levels. No two seats get the same one.
pub fn seat(regulars: [Rival; 5], players: &[Player]) -> Vec<Option<Rival>> {
    let players: Vec<Player> =
        players.iter().map(|player| if *player == Player::Bot { Player::Person } else { *player }).collect();
    let mut rivals: Vec<Option<Rival>> = vec![None; players.len()];
    for are_rivals in [true, false] {
        for (seat, player) in players.iter().enumerate().filter(|(_, player)| player.rival().is_some() == are_rivals) {
            let own = player.rival().or(player.level().map(|level| regulars[level as usize]));
            rivals[seat] = own.filter(|own| !rivals.contains(&Some(*own)));
        }
    }
    for (seat, player) in players.iter().enumerate() {
        if let Some(level) = player.level().filter(|_| rivals[seat].is_none()) {
            let free = Rival::value_variants().iter().copied().filter(|rival| !rivals.contains(&Some(*rival)));
            rivals[seat] = free.min_by_key(|rival| (rival.level() as u8).abs_diff(level as u8));
        }
    }
    rivals
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::insight::Level;

    const REGULARS: [Rival; 5] = [Rival::Pip, Rival::Clover, Rival::Saffron, Rival::Rowan, Rival::Velvet];

    #[test]
    fn every_rival_has_a_name_and_seven_lines_of_its_own() {
        let poses = [Pose::Idle, Pose::Attacking, Pose::Hit, Pose::Winning, Pose::Losing];
        let mut words = BTreeSet::new();
        for rival in Rival::value_variants() {
            words.insert(rival.name().to_string());
            words.extend(poses.iter().flat_map(|pose| [0, 1].map(|turn| rival.line(*pose, turn).unwrap().to_string())));
        }
        assert_eq!(words.len(), 8 * PICTURES.len());
    }

    #[test]
    fn seats_of_one_level_get_different_rivals_and_never_another_levels_regular() {
        let [easy, normal] = [Level::Easy, Level::Normal].map(Player::Ai);
        let rivals = seat(REGULARS, &[Player::Person, easy, easy, easy, easy, easy, easy, normal]);
        assert_eq!([rivals[0], rivals[1], rivals[7]], [None, Some(Rival::Clover), Some(Rival::Saffron)]);
        assert_eq!(rivals.iter().flatten().map(|rival| *rival as u8).collect::<BTreeSet<_>>().len(), 7);
    }
}
