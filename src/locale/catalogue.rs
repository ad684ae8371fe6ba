//! The words of one language.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Content, Name};
use super::numbers::grouped;
use super::{Language, Message, Separator};

/// The files of a language. A build holds only those that it can show.
macro_rules! sources {
    ($tag:literal) => {
        sources!(
            $tag: "common", "coach", "cast", "names", "traces", "online",
            "pairs", "pairs-ideas", "capsules", "capsules-ideas",
            "autochess", "autochess-ideas", "tower", "tower-ideas",
            #[cfg(not(target_arch = "wasm32"))] "cli",
            #[cfg(not(target_arch = "wasm32"))] "help",
            #[cfg(feature = "app")] "lessons",
            #[cfg(feature = "app")] "window",
            #[cfg(feature = "app")] "path",
            #[cfg(feature = "app")] "workshop",
            #[cfg(feature = "app")] "rooms",
            #[cfg(feature = "app")] "access",
        )
    };
    ($tag:literal: $($(#[$only:meta])? $name:literal,)+) => {
        &[$($(#[$only])? include_str!(concat!("../../assets/locales/", $tag, "/", $name, ".ftl"))),+]
    };
}

static USUAL: OnceLock<&'static Catalogue> = OnceLock::new();

thread_local! {
    static CURRENT: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// Does `work` with English as this thread's language, for words that are stored or sent.
pub(crate) fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let before = CURRENT.replace(Some(Catalogue::english()));
    let result = work();
    CURRENT.set(before);
    result
}

/// Turns messages into words.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    language: Language,
    is_stretched: bool,
}

impl Catalogue {
    /// The one that Glassbox is written in.
    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English, sources!("en")));
        &CATALOGUE
    }

    /// The one of a language. A page has only English built in, and fetches the others.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(language: Language) -> &'static Self {
        static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::Chinese, sources!("zh")));
        static JAPANESE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::Japanese, sources!("ja")));
        match language {
            Language::English => Self::english(),
            Language::Chinese => &CHINESE,
            Language::Japanese => &JAPANESE,
        }
    }

    /// English made 40% longer, to see whether a screen has room for other languages.
    pub fn stretched() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue { is_stretched: true, ..Catalogue::new(Language::English, sources!("en")) });
        &CATALOGUE
    }

    /// The one that messages are displayed by on this thread.
    pub fn current() -> &'static Self {
        CURRENT.get().or_else(|| USUAL.get().copied()).unwrap_or_else(Self::english)
    }

    /// Displays this thread's messages by it from now on.
    pub fn make_current(&'static self) {
        CURRENT.set(Some(self));
    }

    /// Displays by it on every thread that has not chosen its own. Only a process's first call counts.
    pub fn make_usual(&'static self) {
        let _ = USUAL.set(self);
    }

    /// The language that it is in.
    pub fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn new(language: Language, sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("it is a language's tag")]);
        // The marks that isolate right-to-left text would end up in JSON and in the terminal.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value, number.options.minimum_fraction_digits)),
            _ => None,
        }));
        let functions =
            [bundle.add_builtins(), bundle.add_function("FIXED", fixed), bundle.add_function("DIGITS", digits)];
        functions.into_iter().for_each(|added| added.expect("each function is added once"));
        for source in sources {
            let resource = FluentResource::try_new((*source).to_owned()).map_err(|(_, errors)| errors);
            bundle.add_resource(resource.expect("the catalogue is valid")).expect("each key is there once");
        }
        Self { bundle, language, is_stretched: false }
    }

    /// The words of a message.
    pub fn words<'a>(&'a self, message: &'a Message) -> Cow<'a, str> {
        match &message.0 {
            // Names are translated to fit the small places that they have.
            Content::Keyed { key, .. } if self.is_stretched && !key.starts_with("name-") => {
                stretch(&self.render(message)).into()
            }
            Content::List(separator, parts) => self.join(*separator, parts, Self::words),
            _ => self.render(message),
        }
    }

    fn render<'a>(&'a self, message: &'a Message) -> Cow<'a, str> {
        match &message.0 {
            Content::Empty => "".into(),
            Content::Verbatim(text) => text.into(),
            Content::Number { value, decimals } => grouped(*value, decimals.map(usize::from)).into(),
            Content::List(separator, parts) => self.join(*separator, parts, Self::render),
            Content::Keyed { key, form, arguments } => self.look_up(key, form.as_deref(), arguments),
        }
    }

    fn look_up<'a>(&'a self, key: &'a str, form: Option<&str>, arguments: &'a [(Name, Message)]) -> Cow<'a, str> {
        let pattern = self.bundle.get_message(key).and_then(|entry| {
            form.and_then(|form| entry.get_attribute(form)).map(|attribute| attribute.value()).or(entry.value())
        });
        let Some(pattern) = pattern else { return key.into() };
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (&**name, self.argument(value))).collect();
        // A missing argument shows as its name, which is all that could be done about it.
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new())
    }

    fn argument<'a>(&'a self, message: &'a Message) -> FluentValue<'a> {
        match message.0 {
            Content::Number { value, decimals } => number(value, decimals.map(usize::from)),
            _ => FluentValue::String(self.render(message)),
        }
    }

    fn join<'a>(
        &'a self,
        separator: Separator,
        parts: &'a [Message],
        words: fn(&'a Self, &'a Message) -> Cow<'a, str>,
    ) -> Cow<'a, str> {
        let between = match separator {
            Separator::Comma => self.look_up("separator-comma", None, &[]),
            Separator::And => self.look_up("separator-and", None, &[]),
            Separator::Or => self.look_up("separator-or", None, &[]),
            Separator::Dot => self.look_up("separator-dot", None, &[]),
            Separator::Sentence => self.look_up("separator-sentence", None, &[]),
            Separator::Line => "\n".into(),
        };
        parts.iter().map(|part| words(self, part)).collect::<Vec<_>>().join(&between).into()
    }
}

fn number<'a>(value: f64, minimum_fraction_digits: Option<usize>) -> FluentValue<'a> {
    FluentNumber::new(value, FluentNumberOptions { minimum_fraction_digits, ..Default::default() }).into()
}

/// `FIXED($share, 1)` has one decimal.
fn fixed<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(given), FluentValue::Number(decimals)] => {
            number(given.value, Some(decimals.value as usize))
        }
        _ => values.first().cloned().unwrap_or(FluentValue::Error),
    }
}

/// `DIGITS($seed)` has no commas, for a number that is typed or searched for.
fn digits<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(given)] => given.value.to_string().into(),
        _ => values.first().cloned().unwrap_or(FluentValue::Error),
    }
}

/// Repeats letters, spread evenly, until the text is 40% longer.
fn stretch(text: &str) -> String {
    let letters = text.chars().filter(|letter| letter.is_alphabetic()).count();
    let (extra, mut seen) = ((2 * text.chars().count()).div_ceil(5), 0);
    let repeated = |letter: char| {
        let before = seen;
        seen += usize::from(letter.is_alphabetic());
        std::iter::repeat_n(letter, 1 + extra * seen / letters.max(1) - extra * before / letters.max(1))
    };
    text.chars().flat_map(repeated).collect()
}
