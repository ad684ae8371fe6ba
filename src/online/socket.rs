//! A desktop's WebSocket, on a thread of its own.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use super::{Received, Socket};
use crate::files::MIB;
use crate::locale::{ToMessage, msg};
use crate::text::quote;

/// So that the thread of a connection that has been given up ends too.
const PATIENCE: Duration = Duration::from_secs(10);

struct Threaded {
    outgoing: UnboundedSender<String>,
    incoming: Mutex<Receiver<Received>>,
}

impl Socket for Threaded {
    fn send(&mut self, text: String) {
        // If the thread has ended, its last message says why.
        _ = self.outgoing.send(text);
    }

    fn receive(&mut self) -> Option<Received> {
        self.incoming.get_mut().expect("it is never locked").try_recv().ok()
    }
}

/// Starts a connection to a `ws` or `wss` address. Dropping it sends what is waiting, and closes it.
pub fn dial(address: &str) -> Box<dyn Socket> {
    let (address, (outgoing, unsent), (received, incoming)) =
        (address.to_owned(), unbounded_channel(), mpsc::channel());
    std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Io);
        let cause = match runtime.and_then(|runtime| runtime.block_on(carry(&address, unsent, &received))) {
            Ok(()) => msg!("online-closed"),
            Err(Error::Io(error)) => error.to_message(),
            Err(Error::Http(answer)) => msg!("online-not-a-server", status = answer.status().to_string()),
            Err(error) => quote(&error.to_string(), 200).to_message(),
        };
        _ = received.send(Received::Closed(cause));
    });
    Box::new(Threaded { outgoing, incoming: Mutex::new(incoming) })
}

async fn in_time<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|late| Error::Io(late.into()))?
}

async fn carry(address: &str, mut unsent: UnboundedReceiver<String>, received: &Sender<Received>) -> Result<(), Error> {
    let config = WebSocketConfig::default().max_message_size(Some(16 * MIB));
    let (mut stream, _) = in_time(tokio_tungstenite::connect_async_with_config(address, Some(config), true)).await?;
    // It has been given up while it opened. Its greeting would now take the seat from a newer connection.
    if unsent.is_closed() {
        return Ok(());
    }
    loop {
        tokio::select! {
            text = unsent.recv() => match text {
                Some(text) => in_time(stream.send(Frame::text(text))).await?,
                None => return in_time(stream.close(None)).await,
            },
            frame = stream.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => _ = received.send(Received::Text(text.to_string())),
                Some(Frame::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}
