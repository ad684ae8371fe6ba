//! Starts the engine, on a desktop or in a browser.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod mirror;
#[cfg(not(target_arch = "wasm32"))]
mod renderer;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;
#[cfg(not(target_arch = "wasm32"))]
mod window_limit;

#[cfg(target_arch = "wasm32")]
pub use browser::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{AppError, headless, off_screen, run, run_windowed};
