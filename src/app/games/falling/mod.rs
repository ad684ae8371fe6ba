//! All that pairs and capsules share in the window: play, advice, controls, the coach's board and the lab's frame.
//!
//! A game implements [`Falling`], adds [`plugin`], and draws its own boards.

mod adviser;
pub mod coach;
mod effects;
pub mod hud;
pub mod lab;
mod layout;
mod live;
pub mod new_game;
pub mod panel;
mod touchpad;
mod well;

pub use adviser::Adviser;
pub use effects::{Effects, glide_share};
pub use layout::{Dimensions, Layout};
pub use live::results;
pub use well::Well;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::base::{Layer, Results};
use crate::app::overlay::Overlay;
use crate::app::play::{Session, Staged};
use crate::falling::online::{Rollback, RollsBack};
use crate::falling::{FallingBot, FallingGame};
use crate::game::QuestionOf;
use crate::game::bot::Hosted;
use crate::games::Listed;
use crate::insight::{Level, Search, TermInfo};
use crate::locale::{Key, Message};

/// What a game's AI chooses between.
pub type MoveOf<G> = <<G as FallingGame>::Bot as FallingBot<G>>::Move;

/// An event, as far as the shared code cares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SharedEvent {
    RoundStarted,
    Spawned,
    Shifted,
    Turned,
    Locked,
    /// Something fell on the board from the other one.
    Attacked,
    RoundEnded(Option<usize>),
    Other,
}

/// A board, as far as the shared code cares.
pub struct SharedBoard {
    pub wins: u8,
    /// How near it is to losing, from 0 to 1.
    pub danger: f32,
    /// Whether an attack is on its way to it.
    pub is_threatened: bool,
    /// Whether it is a move or two from winning, if that can be told.
    pub is_nearly_done: bool,
    pub has_lost: bool,
}

pub trait Falling:
    Listed<Replica = Rollback<Self>>
    + RollsBack
    + Staged
    + Hosted<Choice = MoveOf<Self>>
    + FallingGame<Bot: FallingBot<Self, Search: Search<Question: PartialEq>>>
{
    /// What the overlay says while no piece is in play.
    const WAITING: Key;
    /// The title and the paragraphs of its first-visit card.
    const INTRO: (Key, &[Key]);

    const DIMENSIONS: Dimensions;

    /// Which of the overlay's marks the board shows.
    type Marks: Copy + Default + Send + Sync;
    /// How the overlay tells its AI to think.
    type Instruction: Copy + Default + PartialEq + Send + Sync;

    /// Whether any piece has been placed.
    fn has_placed(&self) -> bool;
    fn shared_board(&self, seat: usize) -> SharedBoard;
    fn shared_event(kind: Self::EventKind) -> SharedEvent;
    /// How great a clear or a blow is, from 0 for one that nobody need react to, up to 1.
    fn force(kind: Self::EventKind) -> f32;
    fn match_winner(&self) -> Option<usize>;
    /// The rounds that win a match.
    fn first_to(options: &Self::Options) -> u8;
    /// How far down a well's side its cards reach.
    fn cards_height(session: &Session<Self>) -> f32;
    /// For events that have no sound as a [`SharedEvent`].
    fn sounds(kind: Self::EventKind) -> Vec<Sound>;

    /// Of the seat that sees this, in a match.
    fn win_chance(sight: &Self::Sight) -> Option<f64>;
    fn question(sight: &Self::Sight, level: Level, seats: usize) -> QuestionOf<Self>;
    fn instruction(marks: &Self::Marks) -> Self::Instruction;
    /// The question with what the overlay tells its AI.
    fn instructed(question: QuestionOf<Self>, instruction: Self::Instruction) -> QuestionOf<Self>;
    /// Whether both have the same moves to choose from.
    fn is_same_position(one: &QuestionOf<Self>, other: &QuestionOf<Self>) -> bool;
    /// What a move does well, in words that follow its name, if an idea fits.
    fn praise(question: &QuestionOf<Self>, play: &MoveOf<Self>) -> Option<Message>;
    fn terms(level: Level) -> &'static [TermInfo];

    /// Whether a move of a line is for a piece that nobody has seen yet.
    fn is_guess(_: &MoveOf<Self>) -> bool {
        false
    }

    /// Whether the piece in play has fallen past a move.
    fn has_missed(_: &Self::Sight, _: &MoveOf<Self>) -> bool {
        false
    }

    /// The game's own part of the overlay, about the move of this rank.
    fn show_insight(ui: &mut Ui, adviser: &mut Adviser<Self>, overlay: &mut Overlay, art: &Art, rank: usize);

    fn has_seen_intro(settings: &mut Self::Settings) -> &mut bool;
    fn tabulate(session: &Session<Self>) -> Results;
    fn subject_of(sight: &Self::Sight) -> Self::Subject;

    fn lab_on(world: &mut World, sight: Self::Sight);
}

pub fn plugin<G: Falling>(app: &mut App) {
    app.init_resource::<Effects<G>>().add_plugins((live::plugin::<G>, adviser::plugin::<G>)).add_systems(
        EguiPrimaryContextPass,
        (hud::show_controls::<G>, panel::show_in_game::<G>)
            .chain()
            .run_if(resource_exists::<Session<G>>)
            .in_set(Layer::Panel),
    );
}
