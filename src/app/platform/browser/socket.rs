//! The browser's WebSocket.

use super::page;
use crate::locale::msg;
use crate::online::{Received, Secret, Socket};

struct PageSocket(u32);

impl Socket for PageSocket {
    fn send(&mut self, text: String) {
        page::send_on(self.0, &text);
    }

    /// A browser does not say why a connection has failed.
    fn receive(&mut self) -> Option<Received> {
        page::receive_on(self.0)
            .map(|text| if text.is_empty() { Received::Closed(msg!("online-no-answer")) } else { Received::Text(text) })
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        page::close_socket(self.0);
    }
}

pub fn dial(address: &str) -> Box<dyn Socket> {
    Box::new(PageSocket(page::open_socket(address)))
}

pub fn secret() -> Secret {
    page::secret().parse().expect("the page gives 32 digits")
}
