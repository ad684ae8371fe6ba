//! Classic games with an AI that shows its thinking.
//!
//! Rules, AIs and formats are plain Rust, and build without the `app` feature.
//!
//! ```
//! use glassbox::pairs::Setup;
//! use glassbox::pairs::ai::{self, Goal, Level, Question};
//!
//! let setup: Setup = "RRRG..\nqueue: RB GG".parse()?;
//! let question = Question::new(Level::Greedy, Goal::Versus, setup.grid.settled(), setup.queue);
//! let analysis = ai::analyze(question);
//! assert_eq!(analysis.moves[0].action.chain, 1);
//! # Ok::<(), glassbox::pairs::ParseError>(())
//! ```

#![warn(missing_docs)]
#![deny(unsafe_code)]
// Much of what is private serves only the command line, which a browser lacks.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

pub use text::Located;

/// Tests the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

#[cfg(feature = "app")]
pub mod app;
pub mod autochess;
pub mod capsules;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod coach;

mod dice;
pub mod falling;
mod files;
pub mod game;
pub mod games;
pub mod insight;
pub mod launch;
pub mod learn;
pub mod locale;
pub mod online;
pub mod pairs;

pub mod share;

mod text;
pub mod tower;
pub mod worker;
