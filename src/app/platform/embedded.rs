//! A desktop has every language's words and fonts in its binary.

use std::task::Poll;

use crate::locale::{Catalogue, Language, Message};

macro_rules! fonts {
    ($($name:literal),+) => {
        [$(($name, include_bytes!(concat!("../../../assets/fonts/", $name, ".ttf")))),+]
    };
}
static FONTS: [(&str, &[u8]); 6] = fonts!("zh-regular", "zh-bold", "zh-names", "ja-regular", "ja-bold", "ja-names");

pub fn font(name: &str) -> Poll<Result<&'static [u8], Message>> {
    Poll::Ready(FONTS.iter().find(|(known, _)| *known == name).map(|(_, font)| *font).ok_or(Message::verbatim(name)))
}

pub fn catalogue(language: Language) -> Poll<Result<&'static Catalogue, Message>> {
    Poll::Ready(Ok(Catalogue::of(language)))
}

/// Only a page has words of its own.
pub fn speak(_: Language) {}
