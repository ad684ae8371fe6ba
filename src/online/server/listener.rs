//! Accepts only so many connections, and drops those that stall. This is for any HTTP; the hub has stricter limits for rooms.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep};

use super::Limits;

/// How long a connection may go without being sent anything. A room's is pinged far more often.
const IDLE: Duration = Duration::from_secs(30);
const BUSY: &[u8] = b"HTTP/1.1 503 Too many connections\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

/// The address that limits count by. In IPv6 one household has a whole /64.
pub(super) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

impl Connected<IncomingStream<'_, Capped>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Capped>) -> Self {
        Self(stream.remote_addr().ip())
    }
}

type Counts = Arc<Mutex<HashMap<IpAddr, usize>>>;

pub(super) struct Capped {
    listener: TcpListener,
    open: Counts,
    /// In all, and from one address.
    most: [usize; 2],
}

impl Capped {
    pub fn new(listener: std::net::TcpListener, limits: Limits, is_behind_proxy: bool) -> io::Result<Self> {
        let of_one = if is_behind_proxy { limits.connections() } else { limits.connections_of_an_address() };
        Ok(Self {
            listener: TcpListener::from_std(listener)?,
            open: Counts::default(),
            most: [2 * limits.connections(), 2 * of_one],
        })
    }
}

impl Listener for Capped {
    type Io = Counted;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Counted, SocketAddr) {
        loop {
            let (stream, peer) = Listener::accept(&mut self.listener).await;
            let (address, mut open) = (household(peer.ip()), self.open.lock().expect("no holder panics"));
            if Arc::strong_count(&self.open) > self.most[0] || open.get(&address) >= Some(&self.most[1]) {
                _ = stream.into_std().and_then(|mut stream| io::Write::write(&mut stream, BUSY));
                continue;
            }
            *open.entry(address).or_default() += 1;
            _ = stream.set_nodelay(true);
            return (
                Counted { stream, address, open: self.open.clone(), idle: Box::pin(tokio::time::sleep(IDLE)) },
                peer,
            );
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

pub(super) struct Counted {
    stream: TcpStream,
    address: IpAddr,
    open: Counts,
    idle: Pin<Box<Sleep>>,
}

impl Counted {
    fn unless_idle<T>(&mut self, context: &mut Context<'_>, poll: Poll<io::Result<T>>) -> Poll<io::Result<T>> {
        if poll.is_ready() {
            poll
        } else {
            self.idle.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
        }
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut open = self.open.lock().expect("no holder panics");
        if let Some(others @ 1..) = open.remove(&self.address).map(|count| count - 1) {
            open.insert(self.address, others);
        }
    }
}

impl AsyncRead for Counted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.stream).poll_read(context, buffer);
        self.unless_idle(context, poll)
    }
}

impl AsyncWrite for Counted {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.stream).poll_write(context, bytes);
        if poll.is_ready() {
            self.idle.as_mut().reset(Instant::now() + IDLE);
        }
        self.unless_idle(context, poll)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
