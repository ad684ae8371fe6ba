//! The room that the player is in, so that a reload or a restart can go back to it. No backup has it, as it holds a seat.

use std::net::SocketAddr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Document, Storage};
use crate::games::AnyRecord;
use crate::online::{Invitation, Secret};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub invitation: Invitation,
    /// What holds the seat. A spectator has none.
    pub token: Option<Secret>,
    /// Where this machine listens, if the room is on it.
    pub hosted: Option<SocketAddr>,
    /// The number of the last match whose end has been seen.
    pub seen: u32,
    /// When the player was last there, to the minute.
    pub at: Timestamp,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct File {
    visit: Option<Visit>,
}

impl Document for File {
    const NAME: &'static str = "room";
    const VERSION: u32 = 1;

    /// The fields of two rooms do not mix.
    fn merged(self, _: &Self, now: &Self) -> Self {
        now.clone()
    }
}

impl Storage {
    pub fn visit(&mut self) -> Option<Visit> {
        self.try_load::<File>()?.visit
    }

    /// Watching a room in a second window does not give up a seat.
    pub fn note_visit(&mut self, visit: &Visit) {
        let before = self.visit();
        if visit.token.is_some() || before.as_ref().is_none_or(|before| before.token.is_none()) {
            self.save(&File { visit: before }, &File { visit: Some(visit.clone()) });
        }
    }

    /// The record is written first and at once, as nothing asks for it again once its match counts as seen.
    pub fn note_end(&mut self, visit: &Visit, record: Option<AnyRecord>) {
        if let Some(record) = record.filter(|record| self.record_bytes(&record.file_name()).is_err()) {
            self.save_record(record);
            self.write_records(false, false);
        }
        self.note_visit(visit);
    }

    /// Unless another window has noted another since.
    pub fn forget_visit(&mut self, visit: &Visit) {
        if let Some(stored) =
            self.visit().filter(|stored| (&stored.invitation, stored.token) == (&visit.invitation, visit.token))
        {
            self.save(&File { visit: Some(stored) }, &File::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_version_opens() {
        let File { visit } =
            crate::app::storage::parse(include_bytes!("../../../tests/fixtures/room-v1.json")).unwrap();
        assert_eq!(
            visit.map(|visit| (visit.token, visit.invitation.server.to_string())),
            Some((Some(Secret(2)), "https://example.org/".into()))
        );
    }
}
