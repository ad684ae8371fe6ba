//! One WebSocket: its limits of size and rate, and the pings that show that it is alive.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error;

use super::listener::{Peer, household};
use super::{Event, Post, Shared};
use crate::locale::{Message, msg};
use crate::online::Secret;
use crate::online::protocol::MOST_BYTES;

/// What a connection may send each second, and at once. A message counts once, and once more for each KiB.
const RATE: u32 = 100;
const BURST: u32 = 600;
/// The messages that may wait for a client to read them.
const MOST_WAITING: usize = 256;
/// A browser answers these by itself, even for a hidden page.
const PING_EVERY: Duration = Duration::from_secs(3);
const SILENCE: Duration = Duration::from_secs(8);

/// A leaky bucket, as the time at which it will be empty.
struct Allowance(Instant);

impl Allowance {
    fn spend(&mut self, bytes: usize) -> Result<(), Message> {
        let (now, unit) = (Instant::now(), Duration::from_secs(1) / RATE);
        self.0 = self.0.max(now) + unit * (1 + bytes as u32 / 1024);
        (self.0 <= now + unit * BURST).then_some(()).ok_or_else(|| msg!("online-too-fast", messages = RATE))
    }
}

pub(super) async fn upgrade(
    (State(shared), Path(room), ConnectInfo(Peer(peer))): (State<Arc<Shared>>, Path<Secret>, ConnectInfo<Peer>),
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    // A client can write the header too, but the proxy's entry is the last.
    let forwarded = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| shared.is_behind_proxy);
    let address =
        forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer);
    let upgrade =
        upgrade.max_message_size(MOST_BYTES).max_frame_size(MOST_BYTES).read_buffer_size(1024).write_buffer_size(0);
    upgrade.on_upgrade(move |socket| carry(socket, shared, household(address), room))
}

async fn carry(mut socket: WebSocket, shared: Arc<Shared>, address: IpAddr, room: Secret) {
    let (line, (letters, mut waiting)) = (shared.lines.fetch_add(1, Ordering::Relaxed), mpsc::channel(MOST_WAITING));
    let post = |event| _ = shared.hub.send(Post::Event(event));
    _ = shared.hub.send(Post::Line(line, letters));
    post(Event::Opened(line, address, room));
    let (mut allowance, mut heard, mut is_read) = (Allowance(Instant::now()), Instant::now(), true);
    let mut pings = tokio::time::interval_at((heard + PING_EVERY).into(), PING_EVERY);
    loop {
        let frame = tokio::select! {
            letter = waiting.recv() => match letter {
                Some(text) => Frame::text(text),
                None => break,
            },
            _ = pings.tick() => if heard.elapsed() > SILENCE { break } else { Frame::Ping(Default::default()) },
            frame = socket.recv(), if is_read => {
                heard = Instant::now();
                let said = match frame.map(|frame| frame.map_err(|error| error.into_inner().downcast::<Error>().map(|error| *error))) {
                    Some(Ok(Frame::Text(text))) => allowance.spend(text.len()).map(|()| post(Event::Said(line, text.to_string()))),
                    Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => allowance.spend(0),
                    Some(Ok(Frame::Binary(_))) => Err(msg!("online-not-text")),
                    Some(Err(Ok(Error::Capacity(_)))) => Err(msg!("online-too-long", kib = MOST_BYTES / 1024)),
                    _ => break,
                };
                is_read = said.map_err(|cause| post(Event::Broke(line, cause))).is_ok();
                continue;
            }
        };
        if !timeout(SILENCE, socket.send(frame)).await.is_ok_and(|sent| sent.is_ok()) {
            break;
        }
    }
    post(Event::Closed(line));
    // Closing with data unread would reset the connection, and could take the last message with it.
    let part = async {
        _ = socket.send(Frame::Close(None)).await;
        while let Some(Ok(_)) = socket.recv().await {}
        if !is_read {
            std::future::pending::<()>().await;
        }
    };
    _ = timeout(Duration::from_secs(1), part).await;
}
