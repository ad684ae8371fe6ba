//! What a hub does with clients that break the rules.

use std::net::Ipv4Addr;
use std::time::Duration;

use glassbox::game::{Dice, Player};
use glassbox::games::{GameKind, Listed};
use glassbox::launch::Opening;
use glassbox::online::protocol::{Charter, Hello, ToClient, Wish};
use glassbox::online::server::{Event, Hub, Limits};
use glassbox::online::{Address, Invitation, Secret};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::{AutoChess, Capsules, Pairs, Tower, charter};

struct Bare {
    hub: Hub,
    lines: u64,
    now: Duration,
    heard: Vec<(u64, Option<ToClient>)>,
}

pub fn hello<G: Listed>(token: u128, wish: Wish) -> Value {
    json!({"hello": Hello::new::<G>(Secret(token), "Ann", (Player::Person, &Default::default()), wish)})
}

impl Bare {
    fn new(limits: Limits) -> Self {
        let mut seeds = Dice::new(1);
        Self {
            hub: Hub::open(None, limits, Duration::ZERO, Box::new(move || seeds.seed())).unwrap(),
            lines: 0,
            now: Duration::ZERO,
            heard: Vec::new(),
        }
    }

    fn flush(&mut self) {
        let outbox = self.hub.flush().unwrap();
        self.heard.extend(
            outbox
                .letters
                .into_iter()
                .map(|(line, text)| (line, text.map(|text| serde_json::from_str(&text).unwrap()))),
        );
        outbox.jobs.into_iter().for_each(|job| self.hub.handle(job.run()));
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.hub.tick(self.now);
        self.flush();
    }

    /// Gives the words of a refusal, if there is one.
    fn say(&mut self, line: u64, message: impl ToString) -> String {
        self.heard.clear();
        self.hub.handle(Event::Said(line, message.to_string()));
        self.flush();
        self.refusal(line)
    }

    fn refusal(&self, line: u64) -> String {
        let words = |(to, message): &(u64, Option<ToClient>)| match message {
            Some(ToClient::Refused { words, .. }) if *to == line => Some(words.clone()),
            _ => None,
        };
        self.heard.iter().filter_map(words).collect()
    }

    fn open(&mut self, address: u8, room: u128) -> u64 {
        self.lines += 1;
        self.hub.handle(Event::Opened(self.lines, Ipv4Addr::new(10, 0, 0, address).into(), Secret(room)));
        self.lines
    }

    fn greet(&mut self, address: u8, room: u128, hello: Value) -> String {
        let line = self.open(address, room);
        self.say(line, hello)
    }

    /// A match in this room. Gives the lines of its two players and a spectator.
    fn start<G: Listed>(&mut self, room: u128, seats: usize, fields: &str) -> [u64; 3] {
        let mut tokens = 1..;
        let lines = [Wish::Open(charter::<G>(2, seats, fields)), Wish::Join, Wish::Watch].map(|wish| {
            assert_eq!(self.greet(room as u8, room, hello::<G>(tokens.next().unwrap(), wish)), "");
            self.lines
        });
        lines[..2]
            .iter()
            .for_each(|line| _ = self.say(*line, json!({"choose": [0, {"is_ready": true, "handicap": 0}]})));
        assert!(self.heard.iter().any(|(_, message)| matches!(message, Some(ToClient::Match(..)))));
        lines
    }

    /// Says something that must be refused, and of which nobody else must hear.
    #[track_caller]
    fn refuses(&mut self, line: u64, message: Value, words: &str) {
        let refusal = self.say(line, message);
        assert!(refusal.contains(words), "{refusal:?}");
        assert!(self.heard.iter().all(|(to, _)| *to == line), "{:?}", self.heard);
    }
}

fn pull(layer: usize, slot: usize) -> Value {
    json!({"pull": {"layer": layer, "slot": slot}, "place": 1})
}

#[test]
fn an_illegal_or_out_of_turn_command_is_refused_and_the_match_goes_on() {
    let mut bare = Bare::new(Limits::default());
    let [first, second, spectator] = bare.start::<Tower>(1, 2, "");
    bare.refuses(second, json!({"play": [0, pull(3, 1)]}), "turn");
    bare.refuses(spectator, json!({"play": [0, pull(3, 1)]}), "a spectator cannot play");
    bare.refuses(spectator, json!({"resign": 1}), "a spectator cannot play");
    bare.refuses(first, json!({"play": [0, pull(17, 1)]}), "layer");
    bare.refuses(first, json!({"play": [5, pull(3, 1)]}), "number 5");
    bare.refuses(first, json!({"play": [0, {"pull": {"layer": 3, "slot": 1}}]}), "must set its block down");
    bare.refuses(first, json!({"play": [0, "L3"]}), "cannot be read");
    assert_eq!(bare.say(first, json!({"play": [0, pull(3, 1)]})), "");
    assert!(bare.heard.iter().any(|(to, message)| *to == second && matches!(message, Some(ToClient::News(_)))));

    let [first, ..] = bare.start::<Pairs>(2, 2, "");
    bare.refuses(first, json!({"play": [0, ["L69", 0]]}), "68 ticks ahead");
    bare.refuses(first, json!({"play": [0, ["Q3", 0]]}), "cannot be read");
    assert_eq!(bare.say(first, json!({"play": [0, ["L68", 0]]})), "");

    let [first, ..] = bare.start::<AutoChess>(3, 8, "");
    (0..3).for_each(|_| bare.flush());
    bare.refuses(first, json!({"play": [0, [0, {"sell": {"Board": 3}}]]}), "no unit");
    bare.refuses(first, json!({"play": [0, [4, "roll"]]}), "turn");
    (0..500).for_each(|number| assert_eq!(bare.say(first, json!({"play": [number, [0, "lock"]]})), ""));
    bare.refuses(first, json!({"play": [500, [0, "lock"]]}), "500 actions");
}

#[test]
fn a_film_of_a_tower_in_ruins_cannot_pass_for_one_that_stands() {
    let mut bare = Bare::new(Limits::default());
    let [first, ..] = bare.start::<Tower>(1, 2, "style=hands-on&layers=4");
    let mut turn = pull(0, 1);
    turn["film"] = json!(["0 0 0 0 0 0 1 ".repeat(12)]);
    bare.refuses(first, json!({"play": [0, turn]}), "outcome");
}

#[test]
fn a_greeting_that_is_wrong_says_why() {
    let mut bare = Bare::new(Limits::default());
    let [first, ..] = bare.start::<Pairs>(1, 2, "");
    let with = |field: &str, value: Value| {
        let mut greeting = hello::<Pairs>(9, Wish::Open(charter::<Pairs>(2, 2, "")));
        greeting["hello"][field] = value;
        greeting
    };
    for (room, greeting, words) in [
        (1, hello::<Pairs>(9, Wish::Return), "token holds no seat"),
        (1, hello::<Pairs>(9, Wish::Join), "under way"),
        (1, hello::<Tower>(1, Wish::Return), "the room is for"),
        (1, with("name", json!("Bo")), "somebody else has opened"),
        (2, hello::<Pairs>(9, Wish::Join), "no such room"),
        (2, json!({"hello": {"protocol": 2, "anything": []}}), "version 2 of the protocol"),
        (2, with("rules", json!(1)), "version 1 of the game’s rules"),
        (2, with("name", json!("x".repeat(17))), "1 to 16 letters"),
        (2, with("handling", json!({"delay": 0, "interval": 0})), "key repeat"),
        (2, hello::<Pairs>(9, Wish::Open(charter::<Pairs>(1, 1, ""))), "two seats"),
        (
            2,
            hello::<Tower>(9, Wish::Open(Charter { ai: "bot".into(), ..charter::<Tower>(2, 3, "") })),
            "expected one of",
        ),
        (2, json!("ping"), "greeting"),
    ] {
        let refusal = bare.greet(7, room, greeting);
        assert!(refusal.contains(words), "{refusal:?} for {words:?}");
        assert_eq!(bare.heard.last(), Some(&(bare.lines, None)));
    }
    assert_eq!(bare.hub.rooms(), 1);
    bare.greet(7, 1, hello::<Pairs>(1, Wish::Return));
    assert!(bare.refusal(first).contains("another window"));

    let silent = bare.open(7, 1);
    bare.wait(11);
    assert!(bare.refusal(silent).contains("greeting"));
}

#[test]
fn a_nickname_is_only_text() {
    let mut bare = Bare::new(Limits::default());
    let mut greeting = hello::<Tower>(1, Wish::Open(charter::<Tower>(2, 2, "")));
    greeting["hello"]["name"] = json!("<b>{$x}\u{1b}\u{202e}\n小");
    bare.greet(1, 1, greeting);
    let Some((_, Some(ToClient::Lobby(lobby)))) = bare.heard.last() else { panic!() };
    assert_eq!(lobby.players[0].name, "<b>{$x}\u{fffd}\u{fffd}\u{fffd}小");
}

#[test]
fn rooms_and_connections_are_capped_for_each_address_and_in_all_and_empty_rooms_go() {
    let mut bare = Bare::new(Limits { rooms: 3, rooms_of_an_address: 2 });
    let mut open = |address, room| bare.greet(address, room, hello::<Tower>(1, Wish::Open(charter::<Tower>(2, 2, ""))));
    assert_eq!([open(1, 1), open(1, 2)], ["", ""]);
    assert!(open(1, 3).contains("from your address"));
    assert_eq!(open(2, 3), "");
    assert!(open(3, 4).contains("no space"));

    let lines: Vec<u64> = (0..7).map(|_| bare.open(1, 1)).collect();
    bare.flush();
    assert!(bare.refusal(lines[5]).is_empty() && bare.refusal(lines[6]).contains("too many connections"));

    bare.say(1, json!("leave"));
    assert_eq!(bare.hub.rooms(), 2);
    (1..=bare.lines).for_each(|line| bare.hub.handle(Event::Closed(line)));
    bare.wait(23 * 3600);
    assert_eq!(bare.hub.rooms(), 2);
    bare.wait(2 * 3600);
    assert_eq!(bare.hub.rooms(), 0);
}

#[test]
fn an_address_that_greets_without_end_is_slowed_and_no_other_is() {
    let mut bare = Bare::new(Limits::default());
    bare.start::<Tower>(1, 2, "");
    let greet = |bare: &mut Bare, address| bare.greet(address, 1, hello::<Tower>(1, Wish::Return));
    assert_eq!((0..200).filter(|_| greet(&mut bare, 7).contains("16 times a second")).count(), 200 - 8 * 16);
    assert_eq!(greet(&mut bare, 8), "");
    bare.wait(1);
    assert_eq!(greet(&mut bare, 7), "");
}

#[test]
fn the_first_version_of_the_rooms_file_opens_whole_and_a_newer_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.sqlite");
    let write = |sql: &str| rusqlite::Connection::open(&file).unwrap().execute_batch(sql).unwrap();
    let open = || Hub::open(Some(&file), Limits::default(), Duration::ZERO, Box::new(|| 0));
    write(include_str!("../fixtures/rooms-v1.sql"));
    let mut bare = Bare { hub: open().unwrap(), ..Bare::new(Limits::default()) };
    assert_eq!((bare.hub.rooms(), &bare.hub.losses), (4, &Vec::new()));
    bare.greet(1, 0xfaf8e44a81659579d0b278a3f7ecfff9, hello::<Pairs>(1, Wish::Watch));
    let Some((_, Some(ToClient::Match(start, None, news)))) = bare.heard.last() else { panic!("{:?}", bare.heard) };
    assert!(start.names == ["greedy", "Bo"] && news[0][0] != "");
    drop(bare);
    write("PRAGMA user_version = 2");
    assert!(open().is_err_and(|error| error.to_string().contains("newer")));
}

#[test]
fn a_link_names_its_server_as_it_is() {
    let invitation = Invitation {
        server: "HTTPS://Example.org/play/index.html?probe".parse().unwrap(),
        game: GameKind::Tower,
        room: Secret(255),
    };
    assert_eq!(invitation.socket(), "wss://example.org/play/rooms/000000000000000000000000000000ff");
    assert_eq!(glassbox::share::read(&format!(" <{}>\n", invitation.link())), Ok(Opening::Room(invitation.clone())));
    assert!((0..invitation.link().len()).all(|cut| glassbox::share::read(&invitation.link()[..cut]).is_err()));
    assert_eq!("192.168.1.20:7878".parse::<Address>().unwrap().to_string(), "http://192.168.1.20:7878/");
    assert!(
        ["https://example.org@other.test/", "ftp://example.org", "", "http://exаmple.org"]
            .iter()
            .all(|text| text.parse::<Address>().is_err())
    );
}

fn any_json() -> impl Strategy<Value = Value> {
    let numbers = prop_oneof![0..40u64, any::<u64>(), Just(255), Just(u32::MAX.into())].prop_map(Value::from);
    let words = prop_oneof![".{0,12}", "[LRDAB]{0,2}[0-9]{1,9}", "ready|roll|lock|level|leave|ping|join|watch"]
        .prop_map(Value::from);
    let leaf = prop_oneof![
        numbers,
        words,
        any::<i8>().prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
        Just(Value::Null)
    ];
    leaf.prop_recursive(3, 12, 4, |inner| {
        let keys = "play|choose|resign|buy|sell|move|equip|Board|Bench|pull|place|fell|film|layer|slot";
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map(keys, inner, 0..3).prop_map(|map| json!(map))
        ]
    })
}

/// Puts `with` in the place of the part that `path` leads to.
fn spoil(value: &mut Value, path: &[usize], with: Value) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(parts) if !parts.is_empty() && !path.is_empty() => parts.iter_mut().collect(),
        Value::Object(parts) if !parts.is_empty() && !path.is_empty() => parts.values_mut().collect(),
        _ => return *value = with,
    };
    spoil(parts.swap_remove(path[0] % parts.len()), &path[1..], with);
}

fn sound_messages(number: u32) -> Vec<Value> {
    let spot = |place: u32| json!({"Bench": place});
    let commands = [
        json!(["L3 D2", 1]),
        pull(number as usize, 1),
        json!([0, {"buy": 1}]),
        json!([0, {"move": [spot(0), {"Board": 3}]}]),
        json!([0, {"equip": [0, spot(0)]}]),
        json!([0, "ready"]),
    ];
    let others = [json!({"choose": [0, {"is_ready": true, "handicap": 1}]}), json!({"resign": 1}), json!("ping")];
    commands.into_iter().map(|command| json!({"play": [number, command]})).chain(others).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_messages_cause_no_panic_and_leave_another_room_alone(
        messages in prop::collection::vec((0..12usize, 0..3u32, 0..9usize, prop::collection::vec(0..20usize, 0..7), any_json(), prop::option::weighted(0.1, ".{0,40}")), 60),
    ) {
        let mut bare = Bare::new(Limits::default());
        let [bystander, partner, _] = bare.start::<Pairs>(9, 2, "");
        let lines = [bare.start::<Pairs>(1, 2, ""), bare.start::<Capsules>(2, 2, ""), bare.start::<AutoChess>(3, 8, ""), bare.start::<Tower>(4, 3, "")].concat();
        for (line, number, kind, path, with, noise) in messages {
            let mut message = sound_messages(number).swap_remove(kind);
            if path.len() > 1 {
                spoil(&mut message, &path, with);
            }
            bare.say(lines[line], noise.unwrap_or(message.to_string()));
            prop_assert!(bare.heard.iter().all(|(to, _)| lines.contains(to)));
        }
        bare.wait(1);
        prop_assert_eq!(bare.say(bystander, json!({"play": [0, ["L3", 0]]})), "");
        prop_assert!(bare.heard.iter().any(|(to, _)| *to == partner));
    }

    #[test]
    fn a_room_that_opens_on_arbitrary_options_can_be_played_in(game in 0..4usize, path in prop::collection::vec(0..200usize, 1..7), with in any_json()) {
        let greetings = [
            |wish| hello::<Pairs>(1, wish), |wish| hello::<Capsules>(1, wish), |wish| hello::<AutoChess>(1, wish), |wish| hello::<Tower>(1, wish),
        ];
        let mut charter = [charter::<Pairs>(2, 2, ""), charter::<Capsules>(2, 2, ""), charter::<AutoChess>(2, 8, ""), charter::<Tower>(2, 3, "")][game].clone();
        spoil(&mut charter.options, &path, with);
        let (mut bare, mut second) = (Bare::new(Limits::default()), greetings[game](Wish::Join));
        second["hello"]["token"] = json!(Secret(2));
        let is_open = bare.greet(1, 1, greetings[game](Wish::Open(charter))).is_empty();
        bare.greet(1, 1, second);
        (1..=2).for_each(|line| _ = bare.say(line, json!({"choose": [0, {"is_ready": true, "handicap": 0}]})));
        prop_assert_eq!(bare.heard.iter().any(|(_, message)| matches!(message, Some(ToClient::Match(..)))), is_open);
        (1..=2).for_each(|line| _ = bare.say(line, json!({"resign": 1})));
        (0..12).for_each(|_| bare.flush());
    }
}
