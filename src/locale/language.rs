//! The languages that Glassbox speaks.

use serde::{Deserialize, Serialize};

/// A language that has a catalogue. It is stored as its tag, and an unknown tag reads as English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", from = "String")]
#[non_exhaustive]
pub enum Language {
    /// The one that Glassbox is written in.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
    /// Japanese.
    Japanese,
}

impl Language {
    /// Every one, English first.
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Japanese];

    /// `en`, `zh` or `ja`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
            Self::Japanese => "ja",
        }
    }

    /// What its own readers call it.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
            Self::Japanese => "日本語",
        }
    }

    /// The language of a tag such as `ja`, `zh-Hans-CN` or `ja_JP.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['-', '_', '.']).next()?.to_ascii_lowercase();
        // These are how Unix asks for no translation.
        let tag = if ["c", "posix"].contains(&tag.as_str()) { "en" } else { &tag };
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }

    /// The first of the system's languages that Glassbox speaks, or else English.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

impl From<String> for Language {
    fn from(tag: String) -> Self {
        Self::from_tag(&tag).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, Chinese, English, Japanese};

    #[test]
    fn tags_are_read_as_systems_write_them() {
        let tags = ["ja_JP.UTF-8", "zh-Hans-CN", "ZH", "C.UTF-8", "en-GB", "jam", ""];
        let languages = [Some(Japanese), Some(Chinese), Some(Chinese), Some(English), Some(English), None, None];
        assert_eq!(tags.map(Language::from_tag), languages);
    }
}
