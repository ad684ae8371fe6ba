//! A hub and its clients on a network that is only a clock and some dice.

use std::collections::{BTreeMap, VecDeque};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use glassbox::game::{Agent, Dice, Player, Replica};
use glassbox::games::Listed;
use glassbox::insight::{Emphasis, Level, Search};
use glassbox::locale::Message;
use glassbox::online::protocol::{Choice, Hello, Wish};
use glassbox::online::server::{Event, Hub, Limits};
use glassbox::online::{Automaton, Client, Dial, Invitation, Received, Secret, Sitting, Socket};
use tempfile::TempDir;

pub const TICK: Duration = Duration::from_nanos(16_666_667);
pub const ROOM: Secret = Secret(1);

/// Messages keep their order, as on TCP. `None` is the end of the connection.
type Queue = VecDeque<(Duration, Option<String>)>;

#[derive(Default)]
pub struct Wire {
    unsent: Vec<Option<String>>,
    up: Queue,
    down: Queue,
    arrived: VecDeque<Option<String>>,
    /// Nothing passes any more, and neither end is told.
    is_dead: bool,
}

type Wires = Arc<Mutex<Vec<Arc<Mutex<Wire>>>>>;

struct End(Arc<Mutex<Wire>>);

impl Socket for End {
    fn send(&mut self, text: String) {
        self.0.lock().unwrap().unsent.push(Some(text));
    }

    fn receive(&mut self) -> Option<Received> {
        Some(
            self.0
                .lock()
                .unwrap()
                .arrived
                .pop_front()?
                .map_or(Received::Closed(Message::verbatim("cut")), Received::Text),
        )
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.0.lock().unwrap().unsent.push(None);
    }
}

/// One client's way to the server.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub round_trip: Duration,
    pub jitter: Duration,
    /// The mean ticks between stalls, and between cuts or reloads. 0 is never.
    pub stalls: usize,
    pub cuts: usize,
}

impl Weather {
    pub fn rough(dice: &mut Dice) -> Self {
        let mut milliseconds = |most: usize| Duration::from_millis(dice.below(most + 1) as u64);
        Self { round_trip: milliseconds(300), jitter: milliseconds(60), stalls: 500, cuts: 1200 }
    }
}

/// A player or a spectator, who can be put on any network.
pub struct Visitor<G: Listed> {
    pub client: Client,
    pub sitting: Option<Sitting<G>>,
    automaton: Automaton<G>,
    /// Whether it presses Ready for the first match.
    pub is_keen: bool,
    pub handicap: u8,
}

impl<G: Listed> Visitor<G> {
    pub fn new(invitation: Invitation, hello: Hello, dial: Dial) -> Self {
        let (automaton, client) = (Automaton::new(Player::named(&hello.player)), Client::new(invitation, hello, dial));
        Self { client, sitting: None, automaton, is_keen: true, handicap: 0 }
    }

    pub fn tick(&mut self, now: Duration) {
        self.client.poll(now);
        Sitting::follow(&mut self.sitting, &mut self.client);
        let is_due = self.client.lobby.as_ref().is_some_and(|lobby| lobby.matches == 0 && lobby.own.is_some());
        if is_due && self.is_keen && !self.client.choice().is_ready {
            self.client.choose(Choice { is_ready: true, handicap: self.handicap });
        }
        let Some(sitting) = &mut self.sitting else { return };
        let Ok(()) = self.automaton.act::<std::convert::Infallible>(sitting, |_, _, agent, question| {
            agent.accept(&<G::Agent as Agent<G>>::Search::finish(question), &Emphasis::default(), true);
            Ok(())
        });
        sitting.replica.tick(&mut Vec::new());
        sitting.flush(&mut self.client);
    }

    pub fn checksum(&self) -> Option<u64> {
        Some(self.sitting.as_ref()?.ended.as_ref()?.game.checksum())
    }
}

pub struct Machine<G: Listed> {
    pub visitor: Visitor<G>,
    pub weather: Weather,
    /// Whether it does nothing at all, as a hidden page does, and whether its network is down.
    pub is_asleep: bool,
    pub is_offline: bool,
    pub reloads: usize,
    hello: Hello,
    dialled: Wires,
    stalled_until: Duration,
}

pub struct Network<G: Listed> {
    pub machines: Vec<Machine<G>>,
    pub now: Duration,
    pub dice: Dice,
    /// All that the server has said, by machine, if it is wanted.
    pub transcript: Option<Vec<(usize, String)>>,
    hub: Option<Hub>,
    folder: Option<TempDir>,
    lines: BTreeMap<u64, (usize, Arc<Mutex<Wire>>)>,
    next_line: u64,
    ticks: u32,
}

fn dial(dialled: &Wires) -> Dial {
    let dialled = dialled.clone();
    Box::new(move |_| {
        let wire = Arc::<Mutex<Wire>>::default();
        dialled.lock().unwrap().push(wire.clone());
        Box::new(End(wire))
    })
}

fn invitation<G: Listed>() -> Invitation {
    Invitation { server: "127.0.0.1:1".parse().unwrap(), game: G::KIND, room: ROOM }
}

impl<G: Listed> Network<G> {
    /// Only one with a file can be restarted.
    pub fn new(seed: u64, has_file: bool) -> Self {
        let (folder, now, dice) =
            (has_file.then(|| tempfile::tempdir().unwrap()), Duration::from_secs(1_800_000_000), Dice::new(seed));
        let mut network = Self {
            machines: Vec::new(),
            now,
            dice,
            transcript: None,
            hub: None,
            folder,
            lines: BTreeMap::new(),
            next_line: 0,
            ticks: 0,
        };
        network.restart();
        network
    }

    /// As if the server were killed and started again.
    pub fn restart(&mut self) {
        self.hub = None;
        std::mem::take(&mut self.lines)
            .into_values()
            .for_each(|(_, wire)| wire.lock().unwrap().arrived.push_back(None));
        let (file, mut seeds) =
            (self.folder.as_ref().map(|folder| folder.path().join("rooms")), Dice::new(self.dice.seed()));
        let hub = Hub::open(file.as_deref(), Limits::default(), self.now, Box::new(move || seeds.seed())).unwrap();
        assert_eq!(hub.losses, [""; 0]);
        self.hub = Some(hub);
    }

    pub fn add(&mut self, wish: Wish, level: Level, handling: G::Handling, weather: Weather) {
        let (number, dialled) = (self.machines.len(), Wires::default());
        let hello =
            Hello::new::<G>(Secret(100 + number as u128), &format!("P{number}"), (Player::Ai(level), &handling), wish);
        let visitor = Visitor { is_keen: false, ..Visitor::new(invitation::<G>(), hello.clone(), dial(&dialled)) };
        self.machines.push(Machine {
            visitor,
            weather,
            is_asleep: false,
            is_offline: false,
            reloads: 0,
            hello,
            dialled,
            stalled_until: Duration::ZERO,
        });
        self.run_until(|network| network.machines[number].visitor.client.lobby.is_some());
    }

    pub fn get_ready(&mut self) {
        self.machines.iter_mut().for_each(|machine| machine.visitor.is_keen = true);
    }

    /// It forgets all but its token.
    pub fn reload(&mut self, number: usize) {
        let machine = &mut self.machines[number];
        let wish = if machine.hello.wish == Wish::Watch { Wish::Watch } else { Wish::Return };
        let (is_keen, handicap) = (machine.visitor.is_keen, machine.visitor.handicap);
        machine.visitor = Visitor {
            is_keen,
            handicap,
            ..Visitor::new(invitation::<G>(), Hello { wish, ..machine.hello.clone() }, dial(&machine.dialled))
        };
        machine.reloads += 1;
    }

    fn misbehave(&mut self, number: usize) {
        let (Weather { stalls, cuts, .. }, dice) = (self.machines[number].weather, &mut self.dice);
        if stalls > 0 && dice.below(stalls) == 0 {
            self.machines[number].stalled_until = self.now + Duration::from_millis(dice.below(2500) as u64);
        }
        if cuts == 0 || dice.below(cuts) > 0 {
            return;
        }
        let kind = dice.below(3);
        if kind == 0 && self.machines[number].visitor.client.lobby.is_some() {
            return self.reload(number);
        }
        for (_, wire) in self.lines.values().filter(|(owner, _)| *owner == number) {
            let mut wire = wire.lock().unwrap();
            (wire.is_dead, wire.up, wire.down) = (true, Queue::new(), Queue::new());
            wire.arrived.extend((kind == 1).then_some(None));
        }
    }

    fn due(&mut self, number: usize) -> Duration {
        let Weather { round_trip, jitter, .. } = self.machines[number].weather;
        self.now + round_trip / 2 + jitter * self.dice.below(101) as u32 / 100
    }

    pub fn tick(&mut self) {
        (self.now, self.ticks) = (self.now + TICK, self.ticks + 1);
        let (now, mut hub) = (self.now, self.hub.take().unwrap());
        for number in 0..self.machines.len() {
            self.misbehave(number);
            let machine = &mut self.machines[number];
            if !machine.is_asleep {
                machine.visitor.tick(now);
            }
            for wire in machine.dialled.lock().unwrap().drain(..).filter(|_| !machine.is_offline) {
                self.next_line += 1;
                hub.handle(Event::Opened(self.next_line, Ipv4Addr::new(10, 0, 0, number as u8).into(), ROOM));
                self.lines.insert(self.next_line, (number, wire));
            }
        }
        for (line, (number, wire)) in self.lines.clone() {
            let (mut wire, due) = (wire.lock().unwrap(), self.due(number));
            let unsent = std::mem::take(&mut wire.unsent);
            wire.is_dead |= self.machines[number].is_offline;
            if wire.is_dead {
                // The server notices by its pings, some seconds on.
                if self.dice.below(300) == 0 || self.machines[number].is_offline {
                    hub.handle(Event::Closed(line));
                    self.lines.remove(&line);
                }
                continue;
            }
            wire.up.extend(unsent.into_iter().map(|text| (due, text)));
            let passes =
                |(due, _): &mut (Duration, Option<String>)| now >= (*due).max(self.machines[number].stalled_until);
            while let Some((_, text)) = wire.up.pop_front_if(passes) {
                hub.handle(text.map_or(Event::Closed(line), |text| Event::Said(line, text)));
            }
            while let Some((_, text)) = wire.down.pop_front_if(passes) {
                if text.is_none() {
                    self.lines.remove(&line);
                }
                wire.arrived.push_back(text);
            }
        }
        if self.ticks.is_multiple_of(6) {
            hub.tick(now);
        }
        let outbox = hub.flush().unwrap();
        for (line, letter) in outbox.letters {
            let Some((number, wire)) = self.lines.get(&line).cloned() else { continue };
            self.transcript
                .iter_mut()
                .for_each(|transcript| transcript.extend(letter.clone().map(|text| (number, text))));
            wire.lock().unwrap().down.push_back((self.due(number), letter));
        }
        outbox.jobs.into_iter().for_each(|job| hub.handle(job.run()));
        self.hub = Some(hub);
    }

    pub fn run(&mut self, seconds: u32) {
        (0..60 * seconds).for_each(|_| self.tick());
    }

    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..60 * 3600 {
            if is_done(self) {
                return;
            }
            self.tick();
            assert_eq!(
                self.machines.iter().find_map(|machine| Some(machine.visitor.client.refusal.as_ref()?.to_string())),
                None
            );
        }
        panic!("it never happened");
    }

    pub fn has_ended(&self) -> bool {
        self.machines.iter().all(|machine| machine.visitor.checksum().is_some())
    }

    pub fn sitting(&self, number: usize) -> &Sitting<G> {
        self.machines[number].visitor.sitting.as_ref().unwrap()
    }
}
