//! Cuts `INPUT` into positions, reading no further than the one that is asked for.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytes;

use serde::de::DeserializeOwned;

use super::Failure;
use crate::files::{self, MIB};
use crate::locale::{Message, ToMessage, msg};
use crate::text::{self, Located, from_json, without_comments};

/// The text of one position.
pub(crate) struct Chunk {
    pub text: String,
    /// The lines of the input that came before it.
    pub lines_before: usize,
}

type Excess = fn(usize, io::Error) -> Message;

/// A file, a link or standard input.
pub(crate) struct Positions {
    /// For messages.
    name: Message,
    reader: Box<dyn BufRead>,
    lines_read: usize,
    /// What is said of a chunk that is too large, given its line and the cause, and its most bytes.
    limit: (Excess, usize),
}

impl Positions {
    pub fn open(input: Option<&Path>) -> Result<Self, Failure> {
        let (name, bytes): (Message, Box<dyn Read>) = match input {
            None => (msg!("cli-standard-input"), Box::new(io::stdin().lock())),
            Some(path) if path == Path::new("-") => return Self::open(None),
            Some(path) if !path.exists() && text::is_address(&path.to_string_lossy()) => {
                (msg!("cli-the-link"), Box::new(Cursor::new(path.to_string_lossy().into_owned())))
            }
            Some(path) => {
                let name = text::shorten(&path.display().to_string(), 200).to_message();
                let file = File::open(path).map_err(|error| Failure::cannot_read(&name, error))?;
                (name, Box::new(file))
            }
        };
        let reader = Box::new(BufReader::new(DecodeReaderBytes::new(bytes)));
        let excess: Excess = |line, cause| msg!("cli-position-too-large", line, cause);
        Ok(Self { name, reader, lines_read: 0, limit: (excess, MIB) })
    }

    /// For inputs that are called something else, and may be larger.
    pub fn limited(self, excess: Excess, most_bytes: usize) -> Self {
        Self { limit: (excess, most_bytes), ..self }
    }

    /// The first position of an input.
    pub fn read_first<T: FromStr<Err = Located<P>>, P: ToMessage>(input: &Path) -> Result<T, Failure> {
        let mut positions = Self::open(Some(input))?;
        let chunk = positions.first()?;
        positions.parse(&chunk)
    }

    /// The first chunk. Empty input yields an empty one, for the parser to refuse.
    pub fn first(&mut self) -> Result<Chunk, Failure> {
        Ok(self.next()?.unwrap_or(Chunk { text: String::new(), lines_before: 0 }))
    }

    pub fn for_each(mut self, mut answer: impl FnMut(&Self, &Chunk) -> Result<(), Failure>) -> Result<(), Failure> {
        let mut next = Some(self.first()?);
        while let Some(chunk) = next {
            answer(&self, &chunk)?;
            next = self.next()?;
        }
        Ok(())
    }

    /// Reads a chunk. An error counts lines from the start of the whole input.
    pub fn parse<T: FromStr<Err = Located<P>>, P: ToMessage>(&self, chunk: &Chunk) -> Result<T, Failure> {
        chunk.text.parse().map_err(|error| self.refuse_in(chunk, error))
    }

    /// What a position in JSON says besides its setup. Other forms say nothing more.
    pub fn extras<T: DeserializeOwned + Default>(&self, chunk: &Chunk) -> Result<T, Failure> {
        let text = without_comments(&chunk.text);
        let extras = if text.trim_start().starts_with('{') { from_json(&text) } else { Ok(T::default()) };
        extras.map_err(|error| self.refuse_in(chunk, error))
    }

    pub fn refuse_in(&self, chunk: &Chunk, error: Located<impl ToMessage>) -> Failure {
        self.refuse(Located { line: error.line + chunk.lines_before, ..error })
    }

    /// A complaint about a whole chunk.
    pub fn refuse_whole(&self, chunk: &Chunk, cause: Message) -> Failure {
        self.refuse_in(chunk, Located::new(1, 1, cause))
    }

    /// A complaint about this input.
    pub fn refuse(&self, cause: impl ToMessage) -> Failure {
        Failure::about(&self.name, cause)
    }

    /// A link ends with its line, JSON where its brackets close, and a grid with the input.
    fn next(&mut self) -> Result<Option<Chunk>, Failure> {
        let mut chunk = Chunk { text: String::new(), lines_before: self.lines_read };
        let mut shape = None;
        while let Some(line) = self.read_line(self.limit.1.saturating_sub(chunk.text.len()))? {
            chunk.text.push_str(&line);
            let start = line.trim_start();
            if start.is_empty() || text::is_comment(start) {
                continue;
            }
            let is_complete = match shape.get_or_insert_with(|| Shape::of(start)) {
                Shape::Link => true,
                Shape::Json { depth } => {
                    *depth += bracket_balance(&line);
                    *depth <= 0
                }
                Shape::Grid => false,
            };
            if is_complete {
                break;
            }
        }
        // Every row of a grid may start with `#`. Only its own reader can tell those from comments.
        Ok((shape.is_some() || chunk.lines_before == 0).then_some(chunk))
    }

    fn read_line(&mut self, limit: usize) -> Result<Option<String>, Failure> {
        let mut bytes = Vec::new();
        loop {
            let buffer = self.reader.fill_buf().map_err(|error| Failure::cannot_read(&self.name, error))?;
            // A lone CR ends a line too. Looking past one waits for no more than the LF of a CRLF.
            if bytes.ends_with(b"\r") && !buffer.starts_with(b"\n") || buffer.is_empty() {
                break;
            }
            let taken =
                buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r')).map_or(buffer.len(), |end| end + 1);
            bytes.extend_from_slice(&buffer[..taken]);
            self.reader.consume(taken);
            if bytes.len() > limit {
                let (excess, most_bytes) = self.limit;
                return Err(self.refuse(excess(self.lines_read + 1, files::too_large(most_bytes))));
            }
            if bytes.ends_with(b"\n") {
                break;
            }
        }
        self.lines_read += 1;
        Ok((!bytes.is_empty()).then(|| text::tidy(&String::from_utf8_lossy(&bytes))))
    }
}

enum Shape {
    Link,
    Json { depth: isize },
    Grid,
}

impl Shape {
    fn of(first_line: &str) -> Self {
        if first_line.starts_with(['{', '[']) {
            Self::Json { depth: 0 }
        } else if text::is_address(first_line) {
            Self::Link
        } else {
            Self::Grid
        }
    }
}

/// Opening less closing brackets, outside strings. A string that the line leaves open cannot
/// be valid, so it ends the value at once rather than leaving a pipe waiting.
fn bracket_balance(line: &str) -> isize {
    let (mut balance, mut in_string, mut escaped) = (0, false, false);
    for byte in line.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => balance += 1,
            b'}' | b']' if !in_string => balance -= 1,
            _ => {}
        }
    }
    if in_string { isize::MIN / 2 } else { balance }
}
