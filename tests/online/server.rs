//! The binary's server, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use glassbox::game::{Player, Replica};
use glassbox::games::{AnyRecord, Listed};
use glassbox::insight::Level;
use glassbox::online::protocol::{Charter, Hello, MOST_BYTES, Wish};
use glassbox::online::{Address, Invitation, Secret, socket};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message as Frame};

use crate::guards::hello;
use crate::network::Visitor;
use crate::{AutoChess, Capsules, Tower, charter};

/// It is killed when this is dropped.
struct Process(Child, BufReader<std::process::ChildStdout>);

impl Process {
    fn start(arguments: &str, more: &[&str]) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_glassbox"))
            .args(arguments.split(' '))
            .args(more)
            .arg("--json")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn answer(&mut self) -> Value {
        serde_json::from_str(&(&mut self.1).lines().next().unwrap().unwrap()).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn serve(listen: &str, data: &Path, more: &[&str]) -> (Process, Address) {
    let mut server =
        Process::start(&format!("serve --listen {listen} --data"), &[&[data.to_str().unwrap()], more].concat());
    let address = server.answer()["address"].as_str().unwrap().parse().unwrap();
    (server, address)
}

fn run_until<G: Listed>(visitors: &mut [Visitor<G>], began: Instant, is_done: impl Fn(&[Visitor<G>]) -> bool) {
    while !is_done(visitors) {
        visitors.iter_mut().for_each(|visitor| visitor.tick(began.elapsed()));
        assert!(visitors.iter().all(|visitor| visitor.client.refusal.is_none()) && began.elapsed().as_secs() < 600);
        // Faster than life, but within the server's rate.
        std::thread::sleep(Duration::from_millis(if G::RUNS_BY_ITSELF { 5 } else { 12 }));
    }
}

fn survives_being_killed<G: Listed>(charter: Charter, level: Level, moment: u32) {
    let (data, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let (server, address) = serve("127.0.0.1:0", data.path(), &[]);
    let invitation = Invitation { server: address.clone(), game: G::KIND, room: Secret::fresh() };
    let visitor = |wish| {
        Visitor::<G>::new(
            invitation.clone(),
            Hello::new::<G>(Secret::fresh(), "Ann", (Player::Ai(level), &Default::default()), wish),
            Box::new(socket::dial),
        )
    };
    let reached = |visitor: &Visitor<G>| visitor.sitting.as_ref().map(|sitting| sitting.replica.game().moment());
    let mut visitors = vec![visitor(Wish::Open(charter))];
    run_until(&mut visitors, began, |all| all[0].client.is_connected());
    visitors.extend([visitor(Wish::Join), visitor(Wish::Watch)]);
    run_until(&mut visitors, began, |all| reached(&all[2]) >= Some(moment));
    drop(server);

    // All that the spectator was sent is confirmed. A new one must be told as much before either player has come back.
    run_until(&mut visitors[2..], began, |all| !all[0].client.is_connected());
    let catch_up = |visitor: &mut Visitor<G>| {
        (0..200).for_each(|_| visitor.sitting.as_mut().unwrap().replica.tick(&mut Vec::new()))
    };
    catch_up(&mut visitors[2]);
    let _server = serve(address.host(), data.path(), &[]);
    let mut witness = [visitor(Wish::Watch)];
    run_until(&mut witness, began, |all| all[0].sitting.is_some());
    catch_up(&mut witness[0]);
    assert!(reached(&witness[0]) >= reached(&visitors[2]) && witness[0].checksum().is_none());

    run_until(&mut visitors, began, |all| all.iter().all(|visitor| visitor.checksum().is_some()));
    assert!(visitors.iter().all(|visitor| visitor.checksum() == visitors[0].checksum()));
    assert!(visitors[0].sitting.as_ref().unwrap().ended.as_ref().unwrap().game.outcome().is_some());
}

#[test]
fn a_falling_match_survives_a_kill_of_the_server() {
    survives_being_killed::<Capsules>(charter::<Capsules>(2, 2, "level=2&speed=hi&first-to=1"), Level::Hard, 300);
}

#[test]
fn games_of_turns_survive_a_kill_of_the_server() {
    survives_being_killed::<Tower>(charter::<Tower>(2, 3, ""), Level::Easy, 5);
    survives_being_killed::<AutoChess>(charter::<AutoChess>(2, 8, ""), Level::Greedy, 6);
}

#[test]
fn an_ai_hosts_a_bot_joins_and_both_keep_one_game() {
    let folder = tempfile::tempdir().unwrap();
    let ((_server, address), [first, second]) =
        (serve("127.0.0.1:0", folder.path(), &[]), ["a", "b"].map(|name| folder.path().join(name)));
    let mut host = Process::start(
        &format!("tower host {} --ai master --layers 8 --record", address.host()),
        &[first.to_str().unwrap()],
    );
    let (link, bot) = (
        host.answer()["link"].as_str().unwrap().to_owned(),
        format!("python3 '{}/examples/bots/tower.py'", env!("CARGO_MANIFEST_DIR")),
    );
    let mut guest = Process::start("join --name Bo", &[&link, "--bot", &bot, "--record", second.to_str().unwrap()]);
    let answers = [host.answer(), guest.answer()];
    assert_eq!((&answers[0]["checksum"], &answers[0]["names"]), (&answers[1]["checksum"], &json!(["master", "Bo"])));
    assert_eq!(answers.map(|answer| answer["place"].as_u64().unwrap()).iter().sum::<u64>(), 3);
    for folder in [first, second] {
        let record =
            AnyRecord::from_bytes(&std::fs::read(folder.read_dir().unwrap().next().unwrap().unwrap().path()).unwrap())
                .unwrap();
        assert!(record.check().is_ok() && record.players() == ["master", "bot"]);
    }
}

#[test]
fn a_message_past_the_size_or_the_rate_is_refused_in_words() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, address) = serve("127.0.0.1:0", folder.path(), &[]);
    let refusal = |frames: Vec<Frame>| {
        let (mut socket, _) =
            tungstenite::connect(format!("ws://{}/rooms/{}", address.host(), Secret::fresh())).unwrap();
        socket.send(Frame::text(hello::<Tower>(1, Wish::Open(charter::<Tower>(2, 2, ""))).to_string())).unwrap();
        frames.into_iter().for_each(|frame| _ = socket.send(frame));
        std::iter::from_fn(|| socket.read().ok())
            .map(|frame| frame.to_string())
            .find(|text| text.contains("refused"))
            .unwrap_or_default()
    };
    assert!(refusal(vec![Frame::text(" ".repeat(MOST_BYTES + 1))]).contains("384 KiB"));
    assert!(
        refusal(vec![Frame::text(format!("{}{}", r#""ping""#, " ".repeat(100_000))); 12])
            .contains("100 messages a second")
    );
    assert!(refusal(vec![Frame::binary(vec![1])]).contains("must be text"));
}

#[test]
fn the_page_is_served_with_its_mark_and_the_rooms_have_one_server() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page");
    std::fs::create_dir(&page).unwrap();
    std::fs::write(page.join("index.html"), "<html><head></head></html>").unwrap();
    std::fs::write(page.join("a.js"), "let a;").unwrap();
    let (_server, address) = serve("127.0.0.1:0", folder.path(), &["--page", page.to_str().unwrap()]);
    let get = |path: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(address.host()).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).map(|_| answer).unwrap()
    };
    assert!(get("/").contains("glassbox-server") && get("/a.js").contains("text/javascript"));
    assert!(get("/../rooms.sqlite").starts_with("HTTP/1.1 404"));

    let second = Command::new(env!("CARGO_BIN_EXE_glassbox"))
        .args(["serve", "--language", "en", "--listen", "127.0.0.1:0", "--data"])
        .arg(folder.path())
        .output()
        .unwrap();
    assert!(
        second.status.code() == Some(1)
            && String::from_utf8_lossy(&second.stderr).contains("another server is using it")
    );
}
