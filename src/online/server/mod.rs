//! The server: rooms over WebSockets, and the page over HTTP.
//!
//! One thread carries the connections, one holds the [`Hub`], and one thinks for the AIs.

mod bout;
mod connection;
mod contest;
mod hub;
mod listener;
mod page;
mod room;
mod store;

use std::collections::HashMap;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use axum::Router;
use axum::routing::get;
use tokio::sync::{mpsc as tasks, oneshot};

use super::Secret;
use crate::locale::{Catalogue, Message, ToMessage, msg};

pub use hub::{Event, Hub, Job, Outbox, Thought};
pub use store::StoreError;

/// The port that a server listens on unless it is told another.
pub const PORT: u16 = 7878;
const TICK: Duration = Duration::from_millis(100);

/// The number of a connection.
pub type Line = u64;

/// How much a server takes on.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Rooms in all.
    pub rooms: usize,
    /// Rooms that were opened from one address.
    pub rooms_of_an_address: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rooms: 1000, rooms_of_an_address: 16 }
    }
}

impl Limits {
    fn connections(self) -> usize {
        4 * self.rooms
    }

    fn connections_of_an_address(self) -> usize {
        4 * self.rooms_of_an_address
    }
}

/// How to run a server.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where it listens.
    pub listen: SocketAddr,
    /// The folder of its rooms. With none, they go with it.
    pub data: Option<PathBuf>,
    /// The folder of a build of the page.
    pub page: Option<PathBuf>,
    /// Whether the last address of `X-Forwarded-For` is the client's.
    pub is_behind_proxy: bool,
    /// How much it takes on.
    pub limits: Limits,
}

/// Why a server has not started, or has stopped.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum ServerError {
    /// Its address is taken, or is not this machine's.
    Listen(SocketAddr, io::Error),
    /// Its folder cannot be made.
    Folder(PathBuf, io::Error),
    /// Its file cannot be read or written.
    Store(PathBuf, StoreError),
    /// The page's folder has no page.
    Page(PathBuf, io::Error),
}

impl ToMessage for ServerError {
    fn to_message(&self) -> Message {
        match self {
            Self::Listen(address, cause) => msg!("cli-cannot-listen", address = address.to_string(), cause),
            Self::Folder(path, cause) => msg!("cli-cannot-make-folder", path = path.display(), cause),
            Self::Store(path, cause) => msg!("cli-cannot-keep-rooms", path = path.display(), cause),
            Self::Page(path, cause) => msg!("cli-cannot-serve-page", path = path.display(), cause),
        }
    }
}

/// What the hub's thread is handed.
enum Post {
    Event(Event),
    /// Where a connection's messages go.
    Line(Line, tasks::Sender<String>),
    Stop,
}

/// What every connection shares.
struct Shared {
    hub: Sender<Post>,
    lines: AtomicU64,
    is_behind_proxy: bool,
}

/// The hub's, and the connections'.
type Threads = (JoinHandle<Result<(), ServerError>>, JoinHandle<()>);

/// A server that is running. Dropping it stops it.
pub struct Server {
    /// Where it listens.
    pub address: SocketAddr,
    /// Why any stored room could not be read.
    pub losses: Vec<String>,
    post: Sender<Post>,
    threads: Option<Threads>,
}

impl Server {
    /// Starts one on threads of its own.
    pub fn start(Config { listen, data, page, is_behind_proxy, limits }: Config) -> Result<Self, ServerError> {
        let cannot_listen = |error| ServerError::Listen(listen, error);
        let router = page::router(page)?;
        let socket = TcpListener::bind(listen)
            .and_then(|socket| socket.set_nonblocking(true).map(|()| socket))
            .map_err(cannot_listen)?;
        data.iter().try_for_each(|folder| {
            std::fs::create_dir_all(folder).map_err(|error| ServerError::Folder(folder.clone(), error))
        })?;
        let file = data.map(|folder| folder.join("rooms.sqlite"));
        let (began, epoch) = (Instant::now(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        let opened = Hub::open(file.as_deref(), limits, epoch, Box::new(|| Secret::fresh().0 as u64));
        let cannot_store = move |error| ServerError::Store(file.clone().unwrap_or_default(), error);
        let mut hub = opened.map_err(&cannot_store)?;

        let ((post, posted), (is_running, stopped)) = (mpsc::channel(), oneshot::channel::<()>());
        let shared = Arc::new(Shared { hub: post.clone(), lines: AtomicU64::new(0), is_behind_proxy });
        let router = Router::new().route("/rooms/{room}", get(connection::upgrade)).with_state(shared).merge(router);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(8)
            .build()
            .map_err(cannot_listen)?;
        let (address, losses) = (socket.local_addr().map_err(cannot_listen)?, std::mem::take(&mut hub.losses));
        let listener = {
            let _inside = runtime.enter();
            listener::Capped::new(socket, limits, is_behind_proxy).map_err(cannot_listen)?
        };
        let carrier = thread::spawn(move || {
            runtime.spawn(
                axum::serve(listener, router.into_make_service_with_connect_info::<listener::Peer>()).into_future(),
            );
            _ = runtime.block_on(stopped);
        });
        let thoughts = post.clone();
        let holder = thread::spawn(move || {
            let _is_running = is_running;
            // Whatever it puts into words goes to clients, whose language is not this machine's.
            Catalogue::english().make_current();
            hold(hub, &posted, thoughts, || epoch + began.elapsed()).map_err(cannot_store)
        });
        Ok(Self { address, losses, post, threads: Some((holder, carrier)) })
    }

    /// Blocks for as long as it runs, which is until its rooms cannot be stored.
    pub fn wait(&mut self) -> Result<(), ServerError> {
        let Some((holder, carrier)) = self.threads.take() else { return Ok(()) };
        let result = holder.join().expect("the hub does not panic");
        _ = carrier.join();
        result
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.post.send(Post::Stop);
        _ = self.wait();
    }
}

/// Whatever has come meanwhile shares one commit, so a busier server commits more at a time and not more often.
fn hold(
    mut hub: Hub,
    posted: &Receiver<Post>,
    thoughts: Sender<Post>,
    now: impl Fn() -> Duration,
) -> Result<(), StoreError> {
    let (jobs, waiting) = mpsc::channel::<Job>();
    thread::spawn(move || waiting.into_iter().all(|job| thoughts.send(Post::Event(job.run())).is_ok()));
    let (mut lines, mut next_tick) = (HashMap::new(), now());
    loop {
        let first = posted.recv_timeout(next_tick.saturating_sub(now())).ok();
        for post in first.into_iter().chain(posted.try_iter().take(1000)) {
            match post {
                Post::Event(event) => hub.handle(event),
                Post::Line(line, letters) => _ = lines.insert(line, letters),
                Post::Stop => return hub.flush().map(drop),
            }
        }
        if now() >= next_tick {
            next_tick = now() + TICK;
            hub.tick(now());
        }
        let Outbox { letters, jobs: due } = hub.flush()?;
        for (line, letter) in letters {
            // One that does not read what it is sent is dropped. It can come back, and is then told all again.
            if lines.get(&line).zip(letter).is_none_or(|(letters, letter)| letters.try_send(letter).is_err()) {
                lines.remove(&line);
            }
        }
        due.into_iter().for_each(|job| _ = jobs.send(job));
    }
}
