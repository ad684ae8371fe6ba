//! Text as people save it, and numbers as people read them.

use serde::de::DeserializeOwned;

use crate::locale::{Key, Message, ToMessage, msg};

/// What a reader says of text with zero bytes in it.
pub(crate) const ZERO_BYTES: Key = Key("text-zero-bytes");

/// Decodes UTF-8, or UTF-16 after its byte-order mark, and makes every line end in `\n`.
/// Bytes that do not fit become U+FFFD, so an accent in a comment spoils nothing.
pub(crate) fn decode(bytes: &[u8]) -> String {
    tidy(&characters(bytes))
}

#[cfg(not(target_arch = "wasm32"))]
fn characters(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// By the browser, as the crate's decoder would bring the tables of every old encoding into the download.
#[cfg(target_arch = "wasm32")]
fn characters(bytes: &[u8]) -> String {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }
    TextDecoder::new(encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(encoding, _)| encoding.name()))
        .decode(bytes)
}

/// Makes every line end in `\n`, and drops the marks that editors put at the ends of a file.
pub(crate) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The line and column of the first zero byte, which no text that is read here may have.
pub(crate) fn first_zero(text: &str) -> Option<(usize, usize)> {
    let before = &text[..text.find('\0')?];
    Some((before.split('\n').count(), before.chars().rev().take_while(|letter| *letter != '\n').count() + 1))
}

/// A comment, or the fence that a chat puts round a pasted grid.
pub(crate) fn is_comment(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// Whether a line of a grid is a comment, and not a row of `width` cells that starts with `#`.
/// A near miss counts as a row, so that it is refused rather than dropped.
pub(crate) fn is_comment_in_grid(line: &str, width: usize, is_cell: impl Fn(char) -> bool) -> bool {
    if !line.trim_start().starts_with('#') {
        return is_comment(line);
    }
    let marks: Vec<char> = line.chars().filter(|letter| !letter.is_whitespace() && *letter != '|').collect();
    let strays = marks.iter().filter(|mark| **mark != '#' && !is_cell(**mark)).count();
    let (fits, has_lower_case) = (marks.len() == width, marks.iter().any(|mark| mark.is_lowercase()));
    let words = line.trim_start().trim_start_matches('#');
    let is_row = if marks.iter().all(|mark| *mark == '#') {
        fits
    } else if words.starts_with(char::is_whitespace) && words.split_whitespace().any(|word| word.chars().count() > 1) {
        // Words may be spelt with the letters of cells, as in "# by Bob".
        fits && strays == 0 && !has_lower_case && !marks.iter().any(char::is_ascii_digit)
    } else if strays == 0 {
        (width - 1..=width + 2).contains(&marks.len()) || marks.ends_with(&['#'])
    } else {
        fits && strays == 1 && !has_lower_case
    };
    !is_row
}

/// Blanks the comment lines, which keeps the numbers of the others.
pub(crate) fn without_comments(text: &str) -> String {
    text.lines().map(|line| if is_comment(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// A blank line, or a drawn floor or lid such as `+------+`.
pub(crate) fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() || matches!(letter, '+' | '-' | '='))
}

/// The items of a list with commas, semicolons or spaces between them.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';')).filter(|word| !word.is_empty())
}

/// Reads a grid's row of `width` cells, passing over spaces and `|` borders. Between borders, in a row of
/// exactly that width, a space is read as a dot. An error comes with its column.
pub(crate) fn read_row<T, P>(
    line: &str,
    width: usize,
    read: impl Fn(char) -> Result<T, P>,
    wrong_width: fn(usize) -> P,
) -> Result<Vec<T>, (usize, P)> {
    let bordered = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let spaces_are_cells = bordered.is_some_and(|inside| inside.chars().count() == width);
    let (mut cells, mut borders, mut end) = (Vec::new(), 0, 0);
    for (column, letter) in (1..).zip(line.chars()) {
        borders += usize::from(letter == '|');
        if letter == '|' || (letter.is_whitespace() && !(spaces_are_cells && borders == 1)) {
            continue;
        }
        if cells.len() < width {
            end = column;
        }
        cells.push(read(if letter.is_whitespace() { '.' } else { letter }).map_err(|problem| (column, problem))?);
    }
    if cells.len() == width { Ok(cells) } else { Err((end + 1, wrong_width(cells.len()))) }
}

/// A problem and its place in the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub struct Located<P: ToMessage> {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is wrong there.
    pub problem: P,
}

impl<P: ToMessage> Located<P> {
    pub(crate) fn new(line: usize, column: usize, problem: P) -> Self {
        Self { line, column, problem }
    }
}

impl<P: ToMessage> ToMessage for Located<P> {
    fn to_message(&self) -> Message {
        msg!("text-located", line = self.line, column = self.column, problem = self.problem)
    }
}

/// What is wrong with a piece of JSON, and where.
pub(crate) type JsonError = Located<Message>;

/// Reads one JSON value. An error names the field, as in `volume.music`.
pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    if let Some((line, column)) = first_zero(text) {
        return Err(Located::new(line, column, ZERO_BYTES.to_message()));
    }
    let describe = |path: &str, error: &serde_json::Error| {
        let full = error.to_string();
        let cause = full.rsplit_once(" at line ").map_or(&*full, |(cause, _)| cause);
        let message = if error.is_eof() {
            msg!("text-json-cut-off")
        } else if error.is_syntax() {
            msg!("text-not-valid-json", cause)
        } else if path == "." {
            shorten(cause, 200).to_message()
        } else {
            msg!("text-in-path", path, cause = shorten(cause, 200))
        };
        Located::new(error.line().max(1), error.column().max(1), message)
    };
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| describe(&error.path().to_string(), error.inner()))?;
    reader.end().map_err(|error| describe(".", &error))?;
    Ok(value)
}

/// At most `most` characters of `text`, so that a message never quotes a whole file.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Somebody else's words as plain text of one line, which can neither steer a terminal nor turn the text round it.
pub(crate) fn quote(words: &str, most: usize) -> String {
    let steers =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    shorten(words.trim_end(), most).replace(steers, "\u{fffd}")
}

/// Reads a seed in decimal, or in hexadecimal after `0x` or `$`. The console's seeds are also written as bare
/// hexadecimal, such as `34BA`, which a letter tells from decimal.
pub(crate) fn seed(text: &str) -> Result<u64, Message> {
    let text = text.trim().to_ascii_lowercase();
    let is_bare = text.len() <= 4 && text.contains(|digit: char| digit.is_ascii_alphabetic());
    let hexadecimal = text.strip_prefix("0x").or(text.strip_prefix('$')).or(is_bare.then_some(&text));
    let number = hexadecimal.map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16));
    number.map_err(|_| msg!("text-expected-whole-number"))
}

/// In quotes, with anything unprintable spelt out.
pub(crate) fn quoted(text: impl std::fmt::Debug) -> String {
    format!("{text:?}")
}

/// Whether a line is meant as a link, to a site that we know or not.
pub(crate) fn is_address(line: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    let host = line.split('/').next().unwrap_or_default();
    line.contains("://") || [".com", ".net", ".jp", ".io", ".org"].iter().any(|ending| host.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_what_editors_save() {
        let wide = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [
            b"\xef\xbb\xbfa\r\nb".to_vec(),
            b"a\rb".to_vec(),
            wide(u16::to_le_bytes, "\u{feff}a\r\nb"),
            wide(u16::to_be_bytes, "\u{feff}a\nb"),
        ] {
            assert_eq!(decode(&bytes), "a\nb", "{bytes:?}");
        }
    }

    #[test]
    fn a_seed_is_hexadecimal_only_where_it_cannot_be_decimal() {
        for (text, number) in [("1234", 1234), ("0x1234", 0x1234), ("$1234", 0x1234), ("9c0F", 0x9c0f), ("00A1", 0xa1)]
        {
            assert_eq!(seed(text), Ok(number), "{text}");
        }
        assert!(["", "0x", "12G4", "-1", "decade"].iter().all(|text| seed(text).is_err()));
    }

    #[test]
    fn writes_numbers_for_people() {}
}
