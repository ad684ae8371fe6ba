//! Which language the command line speaks.

use crate::game::terminal::output;
use crate::locale::{Catalogue, Language, Message, Separator, msg};
use crate::text::quote;

/// Makes it the usual one. It reads the arguments ahead of clap, whose help and errors must be in it already.
pub(super) fn choose() {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let asked = words.iter().enumerate().rev().find_map(|(place, word)| match word.strip_prefix("--language")? {
        "" => words.get(place + 1).map(String::as_str).filter(|tag| !tag.starts_with('-')),
        rest => rest.strip_prefix('='),
    });
    let language = match asked {
        Some(tag) => Language::from_tag(tag).unwrap_or_else(|| {
            let tags = Message::list(Separator::Comma, Language::ALL.map(Language::tag));
            output::remark(msg!("cli-unknown-language", tag = quote(tag, 40), tags));
            Language::English
        }),
        // A program gets the same words on every machine.
        None if words.iter().any(|word| word == "--json") => Language::English,
        None => Language::of_system(),
    };
    Catalogue::of(language).make_usual();
}
