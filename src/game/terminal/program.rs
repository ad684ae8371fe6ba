//! Another program, which answers a line with a line. Nothing that it does can stall this one or fill its memory.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use crate::files::MIB;
use crate::text::shorten;

/// How long a program whose output has ended gets to finish its last words and exit.
const PARTING: Duration = Duration::from_millis(500);

/// A program and its arguments, split as a shell would. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    typed: String,
    words: Vec<String>,
}

impl Program {
    pub fn parse(typed: &str) -> Result<Self, &'static str> {
        let words = shlex::split(typed).ok_or("a quote is not closed")?;
        if words.is_empty() { Err("expected a program to run") } else { Ok(Self { typed: typed.to_owned(), words }) }
    }

    /// Each pipe gets a thread, as any of them can block for ever.
    pub(super) fn start(&self) -> io::Result<Running> {
        let mut command = Command::new(&self.words[0]);
        let mut child = command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let ((questions, asked), (answered, answers)) = (mpsc::channel::<String>(), mpsc::sync_channel(0));
        thread::spawn(move || asked.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
        thread::spawn(move || lines(output, MIB + 1).try_for_each(|line| answered.send(line)));
        Ok(Running { child, questions, answers, complaints: Complaints::of(errors) })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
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

/// A program's words as plain text, which cannot steer a terminal.
pub(super) fn quote(words: &str) -> String {
    shorten(words.trim(), 200).replace(char::is_control, "\u{fffd}")
}

/// The last line of a program's standard error, which usually says why it crashed.
struct Complaints {
    last: Arc<Mutex<Vec<u8>>>,
    reader: thread::JoinHandle<()>,
}

impl Complaints {
    fn of(pipe: ChildStderr) -> Self {
        let last = Arc::<Mutex<Vec<u8>>>::default();
        let kept = last.clone();
        let reader =
            thread::spawn(move || lines(pipe, 4096).for_each(|line| *kept.lock().expect("no holder panics") = line));
        Self { last, reader }
    }

    fn last(&self) -> String {
        quote(&String::from_utf8_lossy(&self.last.lock().expect("no holder panics")))
    }
}

/// It is killed when this is dropped.
pub(super) struct Running {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Vec<u8>>,
    complaints: Complaints,
}

impl Running {
    /// Its answer, or what it did instead.
    pub fn ask(&mut self, question: &str, patience: Duration) -> Result<String, String> {
        // If it has closed its input, the wait for its answer will tell.
        _ = self.questions.send(format!("{question}\n"));
        match self.answers.recv_timeout(patience) {
            Ok(line) if line.len() > MIB => Err("it wrote a line of more than 1 MiB".to_owned()),
            Ok(line) => Ok(String::from_utf8_lossy(&line).into_owned()),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "it gave no answer in {} s; a bot must flush its output after each line",
                patience.as_secs()
            )),
            Err(RecvTimeoutError::Disconnected) => Err(self.last_words()),
        }
    }

    fn last_words(&mut self) -> String {
        let (since, mut status) = (Instant::now(), None);
        while (status.is_none() || !self.complaints.reader.is_finished()) && since.elapsed() < PARTING {
            thread::sleep(Duration::from_millis(5));
            status = self.child.try_wait().ok().flatten();
        }
        let end = status.map_or("it closed its output".to_owned(), |status| format!("it stopped ({status})"));
        match self.complaints.last() {
            words if words.is_empty() => end,
            words => format!("{end}, saying: {words}"),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
