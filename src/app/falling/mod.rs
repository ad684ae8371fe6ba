//! All that pairs and capsules share in the window: seats, pausing, saving, advice, controls and the lab's frame.
//!
//! A game implements [`Falling`], adds [`plugin`], and draws its own boards.

mod adviser;
mod effects;
mod flow;
pub mod hud;
pub mod lab;
pub mod panel;
mod rivals;
mod seat;
mod session;
mod touchpad;
mod well;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use jiff::Timestamp;

pub use adviser::Adviser;
pub use effects::{Effects, glide_share};
pub use flow::{freeze_at, resume, start, watch};
pub use rivals::Rivals;
pub use session::{Plan, Session};
pub use well::Well;

use super::art::Art;
use super::audio::Sound;
use super::menu::Results;
use super::overlay::Overlay;
use super::settings::Settings;
use super::thinker::{Hosting, Thinking};
use super::{Layer, Screen};
use crate::falling::{FallingGame, Player};
use crate::insight::{Analysis, Level, TermInfo};
use crate::launch::Opening;
use crate::record::{AnyRecord, Record};
use crate::switchboard::Remote;

pub type Thinkers<G> = Thinking<<G as Falling>::Search>;

/// An event, as far as the shared code cares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beat {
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

pub trait Falling: FallingGame<EventKind: Send + Sync, Sight: Send> + Send + Sync + 'static {
    const SCREEN: Screen;
    /// What falls.
    const PIECE: &str;
    /// The title and the paragraphs of its first-visit card.
    const INTRO: (&str, &[&str]);

    type Question: serde::Serialize + serde::de::DeserializeOwned + Clone + PartialEq + Send + Sync;
    type Move: serde::Serialize + serde::de::DeserializeOwned + Clone + Send + Sync;
    type Search: Remote<Question = Self::Question, Report = Analysis<Self::Move>>;
    type Bot: Player<Self, Move = Self::Move, Search = Self::Search> + Send + Sync;
    /// Which of the overlay's marks the board shows, and how its AI is told to think.
    type Marks: Copy + Default + Send + Sync;

    fn any(record: Record<Self::Rules>) -> AnyRecord;
    fn fresh_seed(now: Timestamp) -> u64;
    fn has_begun(&self) -> bool;
    fn has_piece(sight: &Self::Sight) -> bool;
    fn beat(kind: Self::EventKind) -> Beat;
    /// For events that have no sound by their beat.
    fn sounds(kind: Self::EventKind) -> Vec<Sound>;

    fn bot(level: Level, seats: usize) -> Self::Bot;
    fn question(sight: &Self::Sight, level: Level, seats: usize) -> Self::Question;
    /// The question with what the overlay tells its AI.
    fn instructed(question: Self::Question, marks: &Self::Marks) -> Self::Question;
    /// Whether both have the same moves to choose from.
    fn is_same_position(one: &Self::Question, other: &Self::Question) -> bool;
    fn glossary(level: Level) -> &'static [TermInfo];
    /// Whether a move of a line is for a piece that nobody has seen yet.
    fn is_guess(_: &Self::Move) -> bool {
        false
    }
    /// Whether the piece in play has fallen past a move.
    fn has_missed(_: &Self::Sight, _: &Self::Move) -> bool {
        false
    }

    /// The game's own part of the overlay, about the move of this rank.
    fn show_insight(ui: &mut Ui, adviser: &mut Adviser<Self>, overlay: &mut Overlay, art: &Art, rank: usize);

    fn has_seen_intro(settings: &mut Settings) -> &mut bool;
    /// Counts the session's game among the bests, and says how it went.
    fn announce(world: &mut World) -> Results;
    /// What starts the same game afresh, for a link.
    fn opening(session: &Session<Self>) -> Opening;
    fn open_in_lab(world: &mut World, sight: Self::Sight);
}

pub fn plugin<G: Falling>(app: &mut App) {
    let hosting = *app.world().resource::<Hosting>();
    app.insert_resource(Thinkers::<G>::new(hosting))
        .init_resource::<Effects<G>>()
        .add_plugins((flow::plugin::<G>, adviser::plugin::<G>))
        .add_systems(
            EguiPrimaryContextPass,
            panel::show_in_game::<G>.run_if(resource_exists::<Session<G>>).in_set(Layer::Panel),
        );
}
