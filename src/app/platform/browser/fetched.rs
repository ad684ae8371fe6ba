//! A page fetches a language's words and fonts when they are first wanted.

use std::cell::RefCell;
use std::collections::HashMap;
use std::task::{Poll, ready};

use super::page;
use crate::locale::{Catalogue, Language, Message};

thread_local! {
    static FILES: RefCell<HashMap<String, &'static [u8]>> = RefCell::default();
    static CATALOGUES: RefCell<HashMap<&'static str, &'static Catalogue>> = RefCell::default();
}

fn file(name: String) -> Poll<Result<&'static [u8], Message>> {
    if let Some(bytes) = FILES.with_borrow(|files| files.get(&name).copied()) {
        return Poll::Ready(Ok(bytes));
    }
    match page::fetched(&name) {
        Ok(None) => Poll::Pending,
        Ok(Some(bytes)) => Poll::Ready(Ok(FILES.with_borrow_mut(|files| *files.entry(name).or_insert(bytes.leak())))),
        Err(cause) => Poll::Ready(Err(Message::verbatim(cause.as_string().unwrap_or(name)))),
    }
}

pub fn font(name: &str) -> Poll<Result<&'static [u8], Message>> {
    file(format!("{name}.ttf"))
}

pub fn catalogue(language: Language) -> Poll<Result<&'static Catalogue, Message>> {
    let source = ready!(file(format!("{}.ftl", language.tag())))?;
    let read = || &*Box::leak(Box::new(Catalogue::new(language, &[&String::from_utf8_lossy(source)])));
    Poll::Ready(Ok(CATALOGUES.with_borrow_mut(|known| *known.entry(language.tag()).or_insert_with(read))))
}

/// Has the page's own words follow.
pub fn speak(language: Language) {
    page::speak(language.tag());
}
