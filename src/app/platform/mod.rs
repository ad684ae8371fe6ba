//! What differs between a desktop and a browser.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
#[cfg(not(target_arch = "wasm32"))]
mod window_limit;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(test)]
pub(super) use clipboard::Clipboard;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use clipboard::copy;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use threads::hosts;

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
