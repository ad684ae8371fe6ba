//! A browser's services, by way of the page.

use bevy::prelude::World;

use crate::locale::Message;

mod fetched;
pub mod page;
mod services;
mod socket;

pub use fetched::{catalogue, font, speak};
pub use page::{ask_for_text, is_served, paste, upload};
pub use services::{PageStore, hosts};
pub use socket::{dial, secret};

/// The page says `notice` once the browser has taken the text, and shows the text itself if it is refused.
pub fn copy(_: &mut World, text: &str, notice: &Message) -> Option<bool> {
    page::copy(text, &notice.to_string());
    None
}

/// What a link starts with.
pub fn address() -> Option<String> {
    Some(page::address())
}

/// A page sees no folders.
pub fn home_folder() -> Option<std::path::PathBuf> {
    None
}

pub use home_folder as downloads_folder;

/// The browser knows the time zones, so the download need not.
pub fn local_time(time: jiff::Timestamp) -> jiff::civil::DateTime {
    let minutes_behind = js_sys::Date::new(&(time.as_millisecond() as f64).into()).get_timezone_offset();
    jiff::tz::Offset::from_seconds(-60 * minutes_behind as i32).unwrap_or(jiff::tz::Offset::UTC).to_datetime(time)
}
