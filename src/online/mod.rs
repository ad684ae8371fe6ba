//! Playing over a network. A server holds the rooms, and plays every command by the same rules as the players.
//!
//! Only [`server::Server`] and [`socket`] touch a network or a clock. The rest is told the time and handed its messages.

mod automaton;
mod client;
mod invitation;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
mod sitting;
#[cfg(not(target_arch = "wasm32"))]
pub mod socket;

pub use automaton::Automaton;
pub use client::{Client, Dial, Received, Socket};
pub use invitation::{Address, Invitation, Secret};
pub use sitting::{Ended, Sitting};
