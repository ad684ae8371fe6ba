//! The rooms in an SQLite file: each room as it last stood, and a journal of the commands since.
//!
//! A commit adds one row to the journal however many rooms it is for, so it writes a page or two.

use std::path::Path;

use rusqlite::Connection;
use serde_json::Value;

use super::room::Stored;
use crate::locale::{Message, ToMessage, msg};
use crate::online::Secret;
use crate::online::protocol::text_of;

const VERSION: u32 = 1;

/// Why the rooms cannot be kept.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum StoreError {
    /// SQLite's own cause.
    Sqlite(#[from] rusqlite::Error),
    /// A later Glassbox wrote the file.
    Newer(u32),
    /// Another server has it.
    Busy,
}

impl ToMessage for StoreError {
    fn to_message(&self) -> Message {
        match self {
            Self::Sqlite(cause) => Message::verbatim(cause),
            Self::Newer(version) => msg!("cli-store-newer", version),
            Self::Busy => msg!("cli-store-busy"),
        }
    }
}

/// A room, a seat and its command.
pub(super) type Entry = (Secret, usize, Value);

/// What one commit changes.
#[derive(Default)]
pub(super) struct Batch {
    pub entries: Vec<Entry>,
    /// Rooms as they stand after those entries, or `None` for one that has gone.
    pub rooms: Vec<(Secret, Option<Stored>)>,
    /// The first row of the journal that any room still needs, if earlier ones should go.
    pub needed: Option<i64>,
}

pub(super) struct Store {
    connection: Connection,
    /// The number of the journal's next row.
    pub next: i64,
}

impl Store {
    /// `None` keeps nothing past this process.
    pub fn open(path: Option<&Path>) -> Result<Self, StoreError> {
        let connection = path.map_or_else(Connection::open_in_memory, Connection::open)?;
        connection.busy_timeout(std::time::Duration::ZERO)?;
        let version = connection
            .execute_batch("PRAGMA locking_mode = EXCLUSIVE")
            .and_then(|()| connection.pragma_query_value(None, "user_version", |row| row.get(0)));
        match version {
            Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy) => {
                return Err(StoreError::Busy);
            }
            Ok(version) if version > VERSION => return Err(StoreError::Newer(version)),
            other => other?,
        };
        // A commit has reached the system when it returns, so it outlives a killed process. A power cut may lose the last ones.
        connection.execute_batch(&format!(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA user_version = {VERSION};
             CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, next_row INTEGER NOT NULL, room TEXT NOT NULL);
             CREATE TABLE IF NOT EXISTS journal (number INTEGER PRIMARY KEY, entries TEXT NOT NULL);"
        ))?;
        let last = "SELECT max(coalesce((SELECT max(number) + 1 FROM journal), 0), coalesce((SELECT max(next_row) FROM rooms), 0))";
        Ok(Self { next: connection.query_row(last, [], |row| row.get(0))?, connection })
    }

    /// Each room's id and text, with the first row of the journal that it lacks.
    pub fn rooms(&self) -> rusqlite::Result<Vec<(String, i64, String)>> {
        self.connection.prepare("SELECT id, next_row, room FROM rooms")?.query_map([], |row| row.try_into())?.collect()
    }

    /// Each row's number and text, in order.
    pub fn journal(&self) -> rusqlite::Result<Vec<(i64, String)>> {
        self.connection
            .prepare("SELECT number, entries FROM journal ORDER BY number")?
            .query_map([], |row| row.try_into())?
            .collect()
    }

    /// All of it, or none.
    pub fn commit(&mut self, Batch { entries, rooms, needed }: Batch) -> rusqlite::Result<()> {
        if entries.is_empty() && rooms.is_empty() && needed.is_none() {
            return Ok(());
        }
        let transaction = self.connection.transaction()?;
        if !entries.is_empty() {
            transaction.prepare_cached("INSERT INTO journal VALUES (?, ?)")?.execute((self.next, text_of(&entries)))?;
            self.next += 1;
        }
        for (id, room) in rooms {
            match room {
                Some(room) => transaction.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?)")?.execute((
                    id.to_string(),
                    self.next,
                    text_of(&room),
                ))?,
                None => transaction.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id.to_string()])?,
            };
        }
        if let Some(needed) = needed {
            transaction.prepare_cached("DELETE FROM journal WHERE number < ?")?.execute([needed])?;
        }
        transaction.commit()
    }
}
