//! The characters that people and other programs write cells with.

use super::Problem;
use crate::locale::Key;
use crate::pairs::Cell;

/// A line for each cell: our letter or its name, and then its other spellings. The digits are puyoai's and Puyo Nexus's.
const SPELLINGS: &str = include_str!("../../../assets/notations.txt");
/// The black and the white square of emoji.
pub(super) const BLANKS: [char; 2] = ['\u{2b1b}', '\u{2b1c}'];

/// Kinds of cell that other games have, by their names in a refusal.
pub(super) const WALL: Key = Key("pairs-a-wall-cell");
pub(super) const IRON: Key = Key("pairs-an-iron-cell");
pub(super) const HARD: Key = Key("pairs-a-hard-cell");
pub(super) const POINT: Key = Key("pairs-a-point-cell");
pub(super) const SUN: Key = Key("pairs-a-sun-cell");

pub(in crate::pairs) fn read_cell(letter: char) -> Result<Cell, Problem> {
    Cell::from_letter(letter).map_or_else(|| read_other_spelling(letter), Ok)
}

fn read_other_spelling(letter: char) -> Result<Cell, Problem> {
    let mut spellings = SPELLINGS.lines().filter_map(|line| line.split_once(' '));
    match spellings.find(|(_, letters)| letters.contains(letter)).map(|(name, _)| name) {
        Some("wall") => Err(Problem::SpecialCell(letter, WALL)),
        Some("iron") => Err(Problem::SpecialCell(letter, IRON)),
        Some("hard") => Err(Problem::SpecialCell(letter, HARD)),
        own => own.and_then(|own| own.chars().find_map(Cell::from_letter)).ok_or(Problem::BadCell(letter)),
    }
}

/// Whether it stands for a cell of any kind, ours or not.
pub(super) fn is_cell(letter: char) -> bool {
    !matches!(read_cell(letter), Err(Problem::BadCell(_)))
}

/// Full-width characters as ASCII, without the unseen marks that chats put after emoji.
pub(in crate::pairs) fn plain(text: &str) -> String {
    let narrow = |letter| match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xff01 + u32::from('!')),
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' => None,
        // │, ┃ and 、
        '\u{2502}' | '\u{2503}' => Some('|'),
        '\u{3001}' => Some(','),
        _ => Some(letter),
    };
    text.chars().filter_map(narrow).collect()
}
