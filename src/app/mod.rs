//! The window. Nothing outside this module knows Bevy or egui.
//!
//! Data goes one way: devices → inputs → game → events → sprites and sound.
//!
//! A module imports only those that are listed after it here: `start`, `assembly`, `games`, `screens`, `registry`,
//! `play`, `overlay`, `audio`, `input`, `widgets`, `cast`, `scenery`, `art`, `sharing`, `settings`, `storage`,
//! `platform` and `base`.

mod art;
mod assembly;
mod audio;
mod base;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod benchmark;
mod cast;
mod games;
mod input;
mod overlay;
mod platform;
mod play;
mod registry;
mod scenery;
mod screens;
mod settings;
mod sharing;
mod start;
mod storage;
#[cfg(test)]
mod tests;
mod widgets;

#[cfg(target_arch = "wasm32")]
pub use start::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub use start::{AppError, run};
