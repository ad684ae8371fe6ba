//! A desktop's folders, and what only a browser has to ask its page for.

/// The user's own folders, on a system that has them.
pub fn home_folder() -> Option<std::path::PathBuf> {
    Some(directories::BaseDirs::new()?.home_dir().to_owned())
}

pub fn downloads_folder() -> Option<std::path::PathBuf> {
    Some(directories::UserDirs::new()?.download_dir()?.to_owned())
}

// A desktop reaches its disk and clipboard itself, and shows no button that leads to these.
pub fn paste() {}
pub fn upload() {}

/// A desktop types into the field itself.
pub fn ask_for_text(_hint: &str, _text: &str) -> Option<String> {
    None
}

/// A desktop has no address of its own for links to start with.
pub fn address() -> Option<String> {
    None
}

/// Nor does it come from a server.
pub fn is_served() -> bool {
    false
}

pub fn secret() -> crate::online::Secret {
    crate::online::Secret::fresh()
}

/// On this machine's clock.
pub fn local_time(time: jiff::Timestamp) -> jiff::civil::DateTime {
    jiff::tz::TimeZone::system().to_datetime(time)
}
