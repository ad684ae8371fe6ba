//! What differs between a desktop and a browser: where files are kept, where searches run, the clipboard, the network and fonts.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod embedded;
#[cfg(not(target_arch = "wasm32"))]
mod local;
#[cfg(test)]
mod lockstep;
mod network;
mod store;
mod thinking;
#[cfg(not(target_arch = "wasm32"))]
mod threads;

#[cfg(target_arch = "wasm32")]
use browser::hosts;
#[cfg(target_arch = "wasm32")]
pub use browser::{
    PageStore, address, ask_for_text, catalogue, copy, downloads_folder, font, home_folder, is_served, local_time,
    page, paste, secret, speak, upload,
};
#[cfg(test)]
pub use clipboard::Clipboard;
#[cfg(not(target_arch = "wasm32"))]
pub use clipboard::copy;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{address, ask_for_text, downloads_folder, home_folder, is_served, local_time, paste, secret, upload};
#[cfg(not(target_arch = "wasm32"))]
pub use embedded::{catalogue, font, speak};
#[cfg(not(target_arch = "wasm32"))]
pub use local::{FileStore, MemoryStore};
pub use network::Network;
pub use store::{Store, StoredFile, digest, numbered_names};
pub use thinking::{Hosting, OVERLAY_LANE, Thinking};
#[cfg(not(target_arch = "wasm32"))]
use threads::hosts;

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

pub fn today() -> jiff::civil::Date {
    local_time(jiff::Timestamp::now()).date()
}
