//! The operating system's errors as messages.

use std::io::{self, ErrorKind};

use super::{Message, ToMessage, msg};

impl ToMessage for io::Error {
    /// The commonest are in the catalogue, and the others keep the system's own words.
    fn to_message(&self) -> Message {
        if let Some(message) = self.get_ref().and_then(|cause| cause.downcast_ref::<Message>()) {
            return message.clone();
        }
        match (self.kind(), self.raw_os_error()) {
            (ErrorKind::NotFound, Some(code)) => msg!("cli-no-such-file", code),
            (ErrorKind::PermissionDenied, Some(code)) => msg!("cli-permission-denied", code),
            (ErrorKind::IsADirectory, Some(code)) => msg!("cli-is-a-folder", code),
            (ErrorKind::NotADirectory, Some(code)) => msg!("cli-not-a-folder", code),
            (ErrorKind::StorageFull, Some(code)) => msg!("cli-disk-full", code),
            (ErrorKind::AddrInUse, Some(code)) => msg!("cli-address-in-use", code),
            (ErrorKind::ConnectionRefused, Some(code)) => msg!("cli-connection-refused", code),
            _ => Message::verbatim(self),
        }
    }
}
