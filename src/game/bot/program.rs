//! Another program, which answers a line with a line. Nothing that it does can stall this one or fill its memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fmt, thread};

use serde::Serialize;
use serde_json::Value;
use web_time::Instant;

use super::Hosted;
use super::reply::Reply;
use crate::files::MIB;
use crate::game::QuestionOf;
use crate::insight::Analysis;
use crate::locale::{Message, msg};
use crate::text::quote;

/// How long a program whose output has ended gets to finish its last words and exit.
const PARTING: Duration = Duration::from_millis(500);
/// The lines of standard error that are kept, which hold the end of a traceback.
const LAST_LINES: usize = 8;

/// A program and its arguments, split as a shell would. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    typed: String,
    words: Vec<String>,
}

/// Doubles them, but between single quotes, where they are plain already.
#[cfg(not(target_arch = "wasm32"))]
fn with_plain_backslashes(typed: &str) -> String {
    let mut quote = None;
    let each = typed.chars().flat_map(|letter| {
        match quote {
            None if ['"', '\''].contains(&letter) => quote = Some(letter),
            Some(open) if open == letter => quote = None,
            _ => {}
        }
        std::iter::repeat_n(letter, 1 + usize::from(letter == '\\' && quote != Some('\'')))
    });
    each.collect()
}

impl Program {
    /// Splits a command, or says what is wrong with it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn parse(typed: &str) -> Result<Self, Message> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) { with_plain_backslashes(typed) } else { typed.to_owned() };
        let words = shlex::split(&escaped).ok_or_else(|| msg!("cli-unclosed-quote"))?;
        if words.is_empty() { Err(msg!("cli-expected-program")) } else { Ok(Self { typed: typed.to_owned(), words }) }
    }

    /// `patience` is how long it may take over one answer.
    pub(crate) fn start(&self, patience: Duration) -> Result<Running, Message> {
        self.spawn(patience).map_err(|cause| msg!("bot-cannot-start", program = self.typed, cause))
    }

    /// Each pipe gets a thread, as any of them can block for ever.
    fn spawn(&self, patience: Duration) -> io::Result<Running> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (guard, mut child) = (Guard::over(&mut command), command.spawn()?);
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let ((questions, asked), (answered, answers)) = (mpsc::channel::<String>(), mpsc::sync_channel(0));
        thread::spawn(move || asked.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
        thread::spawn(move || lines(output, MIB + 1).all(|line| answered.send(read(&line)).is_ok()));
        Ok(Running {
            child,
            _guard: guard,
            questions,
            answers: Mutex::new(answers),
            complaints: Complaints::of(errors),
            patience,
            asked: (Value::Null, Instant::now()),
            output: String::new(),
            ended: None,
        })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// A shell that leads a program's process group, and kills the whole group once its own input closes. That happens however
/// this process ends, so it reaches a hung bot after a `kill -9` of the game, and whatever a wrapper script has started.
struct Guard(Child);

impl Guard {
    #[cfg(unix)]
    fn over(command: &mut Command) -> Option<Self> {
        use std::os::unix::process::CommandExt;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read _; kill -s KILL 0"]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = Self(shell.process_group(0).spawn().ok()?);
        command.process_group(guard.0.id().cast_signed());
        Some(guard)
    }

    #[cfg(not(unix))]
    fn over(_: &mut Command) -> Option<Self> {
        None
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input first.
        _ = self.0.wait();
    }
}

/// The lines that are not blank. A longer one comes in pieces of `most` bytes.
fn lines(pipe: impl Read, most: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut pipe = BufReader::new(pipe);
    let line = move || {
        let mut line = Vec::new();
        (&mut pipe).take(most as u64).read_until(b'\n', &mut line).ok().filter(|length| *length > 0).map(|_| line)
    };
    std::iter::from_fn(line).filter(|line| !line.trim_ascii().is_empty())
}

/// The start of a line of output, and what the line says.
type Line = (String, Result<Reply, Message>);

fn read(line: &[u8]) -> Line {
    let text = String::from_utf8_lossy(line);
    (quote(&text, 300), if line.len() > MIB { Err(msg!("bot-long-line")) } else { Reply::read(&text) })
}

/// The last lines of a program's standard error, which usually say why it crashed.
struct Complaints {
    last: Arc<Mutex<VecDeque<String>>>,
    reader: thread::JoinHandle<()>,
}

impl Complaints {
    fn of(pipe: ChildStderr) -> Self {
        let last = Arc::<Mutex<VecDeque<String>>>::default();
        let kept = last.clone();
        let keep = move |line: Vec<u8>| {
            let (line, mut kept) =
                (quote(&String::from_utf8_lossy(&line), 200), kept.lock().expect("no holder panics"));
            if kept.len() == LAST_LINES {
                kept.pop_front();
            }
            kept.push_back(line);
        };
        Self { last, reader: thread::spawn(move || lines(pipe, 4096).for_each(keep)) }
    }

    fn last(&self) -> Vec<String> {
        self.last.lock().expect("no holder panics").clone().into()
    }
}

/// What a bot did wrong, with all that its author needs to make it happen again.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Fault {
    #[serde(serialize_with = "in_words")]
    pub cause: Message,
    /// The last that it was given.
    pub position: Value,
    /// The start of its last line of standard output.
    pub output: String,
    /// Its last lines of standard error.
    pub errors: Vec<String>,
}

fn in_words<S: serde::Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(message)
}

/// It is killed when this is dropped.
pub(crate) struct Running {
    child: Child,
    _guard: Option<Guard>,
    questions: Sender<String>,
    /// The lock only lets the window keep this among its resources.
    answers: Mutex<Receiver<Line>>,
    complaints: Complaints,
    patience: Duration,
    asked: (Value, Instant),
    output: String,
    /// When its output was found closed.
    ended: Option<Instant>,
}

/// A bot's ranked moves, and the time that it took.
pub(crate) type Answered<G> = Result<(Analysis<<G as Hosted>::Choice>, Duration), Box<Fault>>;

impl Running {
    /// Sends a position. It must have answered the last.
    pub fn ask(&mut self, position: Value) {
        // If it has closed its input, the wait for its answer will tell.
        _ = self.questions.send(format!("{position}\n"));
        self.asked = (position, Instant::now());
    }

    /// Its answer to the question of that position, or what it did instead, if either comes within `wait`.
    pub fn listen<G: Hosted>(
        &mut self,
        game: &G,
        seat: usize,
        question: &QuestionOf<G>,
        wait: Duration,
    ) -> Option<Answered<G>> {
        let reply = match self.answers.get_mut().expect("it is never locked").recv_timeout(wait) {
            Ok((output, reply)) => {
                self.output = output;
                reply
            }
            Err(RecvTimeoutError::Timeout) if self.asked.1.elapsed() < self.patience => return None,
            Err(RecvTimeoutError::Timeout) => Err(msg!("bot-no-answer", seconds = self.patience.as_secs())),
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(wait);
                Err(self.last_words()?)
            }
        };
        let (position, since) = &self.asked;
        Some(reply.and_then(|reply| Ok((reply.rank(game, seat, question)?, since.elapsed()))).map_err(|cause| {
            Box::new(Fault {
                cause,
                position: position.clone(),
                output: self.output.clone(),
                errors: self.complaints.last(),
            })
        }))
    }

    /// The same, however long it takes.
    pub fn wait<G: Hosted>(&mut self, game: &G, seat: usize, question: &QuestionOf<G>) -> Answered<G> {
        loop {
            if let Some(answer) = self.listen(game, seat, question, Duration::from_millis(10)) {
                return answer;
            }
        }
    }

    /// `None` while it may have more to say.
    fn last_words(&mut self) -> Option<Message> {
        let (since, status) = (*self.ended.get_or_insert_with(Instant::now), self.child.try_wait().ok().flatten());
        if (status.is_none() || !self.complaints.reader.is_finished()) && since.elapsed() < PARTING {
            return None;
        }
        let end = status.map_or(msg!("bot-closed"), |status| msg!("bot-stopped", status = status.to_string()));
        Some(self.complaints.last().pop().map_or(end.clone(), |words| msg!("bot-saying", end, words = words.trim())))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn paths_of_windows_keep_their_backslashes() {
        let words = shlex::split(&super::with_plain_backslashes(r#"bots\a.exe "C:\Bo's bots\b" '\d'"#));
        assert_eq!(words.unwrap(), [r"bots\a.exe", r"C:\Bo's bots\b", r"\d"]);
    }
}
