//! Every room and connection of a server, with no network and no clock of its own.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::Value;

use super::bout::Ending;
use super::contest::Errand;
use super::room::Room;
use super::store::{Batch, Entry, Store, StoreError};
use super::{Limits, Line};
use crate::files::MIB;
use crate::game::Game;
use crate::games::with_game;
use crate::locale::{Message, msg};
use crate::online::Secret;
use crate::online::protocol::{Hello, ToClient, ToServer, VERSION, Wish, text_of};
use crate::text::quote;

/// How long a room is kept after its last visitor.
const KEPT: Duration = Duration::from_secs(24 * 60 * 60);
const TIME_TO_GREET: Duration = Duration::from_secs(10);
/// How long a room's commands stay in the journal before the room is stored whole.
const IN_JOURNAL: Duration = Duration::from_secs(30);
/// So many are stored whole at a time, to keep each commit short.
const STORED_AT_ONCE: usize = 4;
/// How far ahead an address may spend its greetings and choices.
const CREDIT: Duration = Duration::from_secs(8);
/// The refusals after which a connection is closed.
const MOST_REFUSALS: u8 = 20;
/// What one match may hold, which is some hours of play, and what all may.
const HEAVIEST: [usize; 2] = [4 * MIB, 256 * MIB];

/// What happens to a hub.
pub enum Event {
    /// A connection from an address has opened, for a room.
    Opened(Line, IpAddr, Secret),
    /// It has sent a message.
    Said(Line, String),
    /// It has broken a limit, and is to be told so and closed.
    Broke(Line, Message),
    /// It has closed.
    Closed(Line),
    /// A [`Job`] is done.
    Thought(Thought),
}

/// An AI's commands.
pub struct Thought {
    room: Secret,
    bout: u32,
    turn: (usize, u32),
    commands: Vec<Value>,
}

/// An AI's thinking, to be done where it keeps nobody waiting.
pub struct Job(Thought, Errand);

impl Job {
    /// Does it.
    pub fn run(self) -> Event {
        Event::Thought(Thought { commands: self.1(), ..self.0 })
    }
}

/// What a hub has to send and to do.
#[derive(Default)]
pub struct Outbox {
    /// In order. `None` closes the connection.
    pub letters: Vec<(Line, Option<String>)>,
    /// Each ends in an event for the hub.
    pub jobs: Vec<Job>,
}

struct Caller {
    address: IpAddr,
    room: Secret,
    /// When it opened, until it has been let into its room.
    opened: Option<Duration>,
    refusals: u8,
}

/// It is handed [`Event`]s and the time, which counts from the Unix epoch.
pub struct Hub {
    store: Store,
    limits: Limits,
    draw: Box<dyn FnMut() -> u64 + Send>,
    now: Duration,
    rooms: BTreeMap<Secret, Room>,
    callers: HashMap<Line, Caller>,
    /// For each address, when it will have paid for its costly messages.
    debts: HashMap<IpAddr, Duration>,
    /// The rooms that may have something to store or to tell.
    touched: BTreeSet<Secret>,
    /// Those with commands in the journal: since when, and from which row.
    journalled: BTreeMap<Secret, (Duration, i64)>,
    has_ticked: bool,
    outbox: Outbox,
    /// Why any stored room could not be read. Such a room is left in the file.
    pub losses: Vec<String>,
}

impl Hub {
    /// Takes up the rooms of a file. `draw` gives the seeds, which nobody must be able to foresee.
    pub fn open(
        file: Option<&Path>,
        limits: Limits,
        now: Duration,
        draw: Box<dyn FnMut() -> u64 + Send>,
    ) -> Result<Self, StoreError> {
        let (store, (mut rooms, mut losses)) =
            (Store::open(file)?, <(BTreeMap<Secret, (i64, Room)>, Vec<String>)>::default());
        for (id, next_row, text) in store.rooms()? {
            let room = serde_json::from_str(&text).map_err(Message::verbatim).and_then(Room::restore);
            match room.and_then(|room| Ok((id.parse()?, room))) {
                Ok((id, room)) => _ = rooms.insert(id, (next_row, room)),
                Err(cause) => losses.push(cause.to_string()),
            }
        }
        for (row, text) in store.journal()? {
            let entries: Vec<Entry> =
                serde_json::from_str(&text).inspect_err(|error| losses.push(error.to_string())).unwrap_or_default();
            for (id, seat, command) in entries {
                let bout = rooms
                    .get_mut(&id)
                    .filter(|(next_row, _)| row >= *next_row)
                    .and_then(|(_, room)| room.bout.as_mut());
                losses.extend(bout.and_then(|bout| bout.contest.take(seat, command, true).err()).map(String::from));
            }
        }
        let rooms: BTreeMap<_, _> = rooms.into_iter().map(|(id, (_, room))| (id, room)).collect();
        let (touched, (callers, debts, journalled, outbox)) = (rooms.keys().copied().collect(), Default::default());
        Ok(Self {
            store,
            limits,
            draw,
            now,
            rooms,
            callers,
            debts,
            touched,
            journalled,
            has_ticked: false,
            outbox,
            losses,
        })
    }

    /// How many rooms it holds.
    pub fn rooms(&self) -> usize {
        self.rooms.len()
    }

    /// Takes an event. Nothing is sent until [`Hub::flush`].
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Opened(line, address, room) => {
                let from_there = self.callers.values().filter(|caller| caller.address == address).count();
                self.callers.insert(line, Caller { address, room, opened: Some(self.now), refusals: 0 });
                if from_there >= self.limits.connections_of_an_address()
                    || self.callers.len() > self.limits.connections()
                {
                    self.put_off(line, msg!("online-many-connections"));
                }
            }
            Event::Said(line, text) => self.hear(line, &text),
            Event::Broke(line, cause) => self.turn_away(line, cause),
            Event::Closed(line) => self.close(line),
            Event::Thought(Thought { room: id, bout, turn, commands }) => {
                let Some(room) = self.rooms.get_mut(&id) else { return };
                let is_going = room
                    .going()
                    .filter(|going| going.start.number == bout)
                    .map(|bout| bout.finish_errand(turn, commands))
                    .is_some();
                room.count_wins(is_going);
                self.touched.insert(id);
            }
        }
    }

    fn send(&mut self, line: Line, message: &ToClient) {
        self.outbox.letters.push((line, Some(text_of(message))));
    }

    fn close(&mut self, line: Line) {
        let Some(Caller { room: id, .. }) = self.callers.remove(&line) else { return };
        self.outbox.letters.push((line, None));
        if let Some(room) = self.rooms.get_mut(&id) {
            room.see_off(line);
            self.touched.insert(id);
        }
    }

    fn turn_away(&mut self, line: Line, cause: Message) {
        if self.callers.contains_key(&line) {
            self.send(line, &ToClient::refused(cause, true));
            self.close(line);
        }
    }

    /// The same where a later try may succeed.
    fn put_off(&mut self, line: Line, cause: Message) {
        self.send(line, &ToClient::refused(cause, false));
        self.close(line);
    }

    fn hear(&mut self, line: Line, text: &str) {
        let Some(&Caller { room: id, address, opened, refusals }) = self.callers.get(&line) else { return };
        let message = serde_json::from_str::<ToServer>(text)
            .map_err(|error| msg!("online-unreadable", cause = quote(&error.to_string(), 200)));
        if !matches!(message, Ok(ToServer::Play(..) | ToServer::Ping)) && !self.charge(address) {
            return self.put_off(line, msg!("online-too-eager", times = self.limits.rooms_of_an_address));
        } else if opened.is_some() {
            // Another version's greeting may have another shape.
            let theirs = serde_json::from_str::<Value>(text).ok().and_then(|json| json["hello"]["protocol"].as_u64());
            let greeted = match (theirs, message) {
                (Some(theirs), _) if theirs != u64::from(VERSION) => {
                    Err(msg!("online-other-protocol", theirs, ours = VERSION))
                }
                (_, Ok(ToServer::Hello(hello))) => self.greet(line, (id, address), &hello),
                (_, other) => other.and(Err(msg!("online-hello-first"))),
            };
            return greeted.unwrap_or_else(|cause| self.turn_away(line, cause));
        }
        let (is_ping, is_leaving) = (matches!(message, Ok(ToServer::Ping)), matches!(message, Ok(ToServer::Leave)));
        let Some(room) = self.rooms.get_mut(&id) else { return };
        self.touched.insert(id);
        match message.and_then(|message| room.hear(line, message)) {
            Ok(()) if is_ping => self.send(line, &ToClient::Pong),
            Ok(()) if is_leaving => self.close(line),
            Ok(()) => {}
            Err(cause) if refusals >= MOST_REFUSALS => self.turn_away(line, cause),
            Err(cause) => {
                room.retell(line);
                self.callers.entry(line).and_modify(|caller| caller.refusals += 1);
                self.send(line, &ToClient::refused(cause, false));
            }
        }
    }

    /// A greeting or a choice has a whole room stored or told, so an address has only so many. Returns whether it may have this one.
    fn charge(&mut self, address: IpAddr) -> bool {
        let debt = self.debts.entry(address).or_default();
        let owed = (*debt).max(self.now) + Duration::from_secs(1) / self.limits.rooms_of_an_address as u32;
        *debt = if owed <= self.now + CREDIT { owed } else { *debt };
        *debt == owed
    }

    fn greet(&mut self, line: Line, (id, address): (Secret, IpAddr), hello: &Hello) -> Result<(), Message> {
        let ours = with_game!(hello.game, G => G::RULES_VERSION);
        if hello.rules != ours {
            return Err(msg!("online-other-rules", theirs = hello.rules, ours));
        }
        let (welcome, earlier) = match (self.rooms.get_mut(&id), &hello.wish) {
            (Some(room), _) => room.admit(line, hello)?,
            (None, Wish::Open(charter)) => {
                let mut room = Room::open(hello.game, charter, address)?;
                let admitted = room.admit(line, hello)?;
                self.make_room(Some(address), self.limits.rooms_of_an_address, msg!("online-many-rooms-here"))?;
                self.make_room(None, self.limits.rooms, msg!("online-many-rooms"))?;
                self.rooms.insert(id, room);
                admitted
            }
            (None, _) => return Err(msg!("online-no-such-room")),
        };
        earlier.into_iter().for_each(|earlier| self.turn_away(earlier, msg!("online-seat-elsewhere")));
        self.callers.entry(line).and_modify(|caller| caller.opened = None);
        self.send(line, &welcome);
        self.touched.insert(id);
        Ok(())
    }

    /// At a limit, the room that has stood empty for longest goes, unless it may yet be wanted soon.
    fn make_room(&mut self, address: Option<IpAddr>, most: usize, refusal: Message) -> Result<(), Message> {
        const SOON: u64 = 10 * 60;
        let counted =
            || self.rooms.iter().filter(|(_, room)| address.is_none_or(|address| room.register.address == address));
        if counted().count() < most {
            return Ok(());
        }
        let is_spare = |room: &Room| {
            room.is_unattended()
                && ((address.is_some() && !room.is_playing()) || room.register.visited + SOON < self.now.as_secs())
        };
        let (&oldest, _) = counted()
            .filter(|(_, room)| is_spare(room))
            .min_by_key(|(_, room)| room.register.visited)
            .ok_or(refusal)?;
        self.remove(oldest);
        Ok(())
    }

    fn remove(&mut self, id: Secret) {
        let lines: Vec<Line> = self.rooms.remove(&id).iter().flat_map(Room::lines).collect();
        lines.into_iter().for_each(|line| self.turn_away(line, msg!("online-out-of-memory")));
        self.touched.insert(id);
    }

    /// Lets time pass. Call it some times a second.
    pub fn tick(&mut self, now: Duration) {
        // A server that was suspended has kept nobody waiting.
        let time = now.saturating_sub(std::mem::replace(&mut self.now, now)).min(Duration::from_secs(1));
        let is_late = |caller: &Caller| caller.opened.is_some_and(|opened| now > opened + TIME_TO_GREET);
        let late: Vec<Line> =
            self.callers.iter().filter(|(_, caller)| is_late(caller)).map(|(line, _)| *line).collect();
        late.into_iter().for_each(|line| self.turn_away(line, msg!("online-hello-first")));
        self.debts.retain(|_, paid| *paid > now);
        let (mut weight, mut gone) = (0, Vec::new());
        for (&id, room) in &mut self.rooms {
            room.wait(time);
            weight += room.weight();
            if room.weight() > HEAVIEST[0] {
                room.end(Ending::Stopped);
            }
            if !room.is_unattended() {
                self.touched.insert(id);
            } else if room.register.visited + KEPT.as_secs() < now.as_secs() {
                gone.push(id);
            } else if room.is_playing() {
                self.touched.insert(id);
            }
        }
        let spared_least = self
            .rooms
            .iter()
            .filter(|_| weight > HEAVIEST[1])
            .max_by_key(|(_, room)| (room.is_unattended() && !room.is_playing(), room.weight()));
        gone.extend(spared_least.map(|(id, _)| *id));
        gone.into_iter().for_each(|id| self.remove(id));
        self.has_ticked = true;
    }

    /// Stores all that has changed, and only then gives what there is to say of it.
    ///
    /// # Errors
    /// If the file cannot be written. Nothing more can be confirmed then, so the server must stop.
    pub fn flush(&mut self) -> Result<Outbox, StoreError> {
        let mut batch = Batch::default();
        if std::mem::take(&mut self.has_ticked) {
            let old =
                self.journalled.iter().filter(|(_, (since, _))| *since + IN_JOURNAL < self.now).take(STORED_AT_ONCE);
            for (id, _) in old {
                self.rooms.entry(*id).and_modify(|room| room.has_changed = true);
                self.touched.insert(*id);
            }
            batch.needed = Some(self.journalled.values().map(|(_, row)| *row).min().unwrap_or(self.store.next));
        }
        let started = Timestamp::from_millisecond(self.now.as_millis() as i64).unwrap_or_default();
        for id in std::mem::take(&mut self.touched) {
            let Some(room) = self.rooms.get_mut(&id).filter(|room| !room.is_deserted()) else {
                (_, _) = (self.rooms.remove(&id), self.journalled.remove(&id));
                batch.rooms.push((id, None));
                continue;
            };
            room.move_on(started, &mut self.draw);
            if !room.is_unattended() {
                room.register.visited = self.now.as_secs();
            }
            let commands = room.bout.as_mut().map(|bout| std::mem::take(&mut bout.unsaved)).unwrap_or_default();
            if std::mem::take(&mut room.has_changed) {
                self.journalled.remove(&id);
                batch.rooms.push((id, Some(room.stored())));
            } else if !commands.is_empty() {
                self.journalled.entry(id).or_insert((self.now, self.store.next));
                batch.entries.extend(commands.into_iter().map(|(seat, command)| (id, seat, command)));
            }
            room.tell(|line, message| self.outbox.letters.push((line, Some(text_of(message)))));
            if let Some(bout) = room.bout.as_mut().filter(|bout| bout.ending.is_none()) {
                let (number, errands) = (bout.start.number, bout.errands(&room.register.charter.ai));
                let job = |(turn, errand)| Job(Thought { room: id, bout: number, turn, commands: Vec::new() }, errand);
                self.outbox.jobs.extend(errands.into_iter().map(job));
            }
        }
        self.store.commit(batch)?;
        Ok(std::mem::take(&mut self.outbox))
    }
}
