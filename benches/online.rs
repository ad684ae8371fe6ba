//! What rollback costs, and what a server holds: `cargo bench --profile dev --bench online`. The second part needs Linux.

use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt, future};
use glassbox::falling::online::{Rollback, RollsBack, Stretch};
use glassbox::falling::{Buttons, FallingBot, InputLog, Phase, play_out};
use glassbox::game::{Dice, Player, Replica};
use glassbox::insight::Level;
use glassbox::online::protocol::{Charter, Choice, Hello, ToServer, Wish};
use glassbox::online::{Address, Invitation, Secret};
use glassbox::{capsules, games::GameKind, pairs};
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const MATCHES: usize = 500;
/// Three ticks, as a client sends them.
const BEAT: Duration = Duration::from_millis(50);
/// The first lasts until rooms have been stored whole. The rest only open, play and close.
const WAVES: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(2)];

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    format!("median {:.2?}, 99th percentile {:.2?}, worst {:.2?}, of {}", at(0.5), at(0.99), at(1.0), times.len())
}

/// Through a whole match of `hard` against `normal`, each tick brings news that is 20 ticks old.
fn rollback<G: RollsBack>(options: G::Options) {
    let mut game = G::new(options.clone(), 400).expect("the options are sound");
    play_out(&mut game, &[Level::Hard, Level::Normal].map(|level| G::Bot::of_level(level, 2)));
    let (logs, mut times) = (game.inputs(), Vec::new());
    let mut replica = Rollback::<G>::new((G::RULES_VERSION, options, 400), Some(0)).expect("the same");
    let late = std::iter::repeat_n(None, 20).chain(logs[1].playback().map(Some));
    for (own, other) in logs[0].playback().zip(late) {
        let began = Instant::now();
        let news = [InputLog::default(), other.into_iter().collect()].map(|log| Stretch(log, 20));
        replica.hear(news, false).and_then(|()| replica.act(own)).expect("any buttons may be held");
        replica.tick(&mut Vec::new());
        black_box(replica.shown());
        times.push(began.elapsed());
    }
    assert_eq!(replica.game().phase(), Phase::Over);
    println!("{}: 20 ticks again, and a copy to draw: {}", G::ID, percentiles(times));
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

async fn say(socket: &mut Socket, message: ToServer) {
    socket.send(Frame::text(json!(message).to_string())).await.expect("the server is up");
}

/// Reads up to a message of this kind.
async fn hear(socket: &mut Socket, kind: &str) {
    loop {
        let frame = socket.next().await.expect("the server is up").expect("the server is up");
        let text = frame.to_text().unwrap_or_default();
        assert!(!text.contains("refused") && !text.starts_with(r#"{"over"#), "{text}");
        if text.get(2..).is_some_and(|text| text.starts_with(kind)) {
            return;
        }
    }
}

async fn enter(invitation: &Invitation, wish: Wish) -> Socket {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(invitation.socket(), Some(config), true)
        .await
        .expect("the server is up");
    let hello = Hello::new::<pairs::play::Game>(Secret::fresh(), "Ann", (Player::Person, &None), wish);
    say(&mut socket, ToServer::Hello(Box::new(hello))).await;
    say(&mut socket, ToServer::Choose(0, Choice { is_ready: true, handicap: 0 })).await;
    hear(&mut socket, "welcome").await;
    socket
}

/// Two players press at random. Gives the time that each stretch of buttons took from one's socket to the other's.
async fn play(server: Address, number: usize, length: Duration) -> Vec<Duration> {
    // Spread over a second, and so over the beat.
    tokio::time::sleep(Duration::from_secs(1) * number as u32 / MATCHES as u32).await;
    let invitation = Invitation { server, game: GameKind::Pairs, room: Secret::fresh() };
    let charter =
        Charter { options: json!(pairs::play::Options::versus(9)), people: 2, ai: "normal".into(), overlay: false };
    let mut sockets = [enter(&invitation, Wish::Open(charter)).await, enter(&invitation, Wish::Join).await];
    future::join_all(sockets.iter_mut().map(|socket| hear(socket, "match"))).await;
    let (mut beats, mut dice, mut times) = (tokio::time::interval(BEAT / 2), Dice::new(number as u64), Vec::new());
    for beat in 0..2 * length.div_duration_f32(BEAT) as u32 {
        beats.tick().await;
        let (seat, all) = (beat as usize % 2, [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT, Buttons::CLOCKWISE]);
        let (buttons, began) = ((0..3).map(|_| all[dice.below(all.len())]).collect(), Instant::now());
        say(&mut sockets[seat], ToServer::Play(beat / 2 * 3, json!(Stretch(buttons, 0)))).await;
        hear(&mut sockets[1 - seat], "news").await;
        times.push(began.elapsed());
        if beat % 40 < 2 {
            say(&mut sockets[seat], ToServer::Ping).await;
        }
    }
    for socket in &mut sockets {
        say(socket, ToServer::Leave).await;
        while let Some(Ok(_)) = socket.next().await {}
    }
    times
}

fn load() {
    let data = tempfile::tempdir().expect("there is a folder for temporary files");
    let mut command = Command::new(env!("CARGO_BIN_EXE_glassbox"));
    command
        .args(["serve", "--json", "--listen", "127.0.0.1:0", "--rooms-per-address", "1000", "--data"])
        .arg(data.path());
    let mut server = command.stdout(Stdio::piped()).spawn().expect("the binary is built");
    let line = BufReader::new(server.stdout.take().expect("it is piped"))
        .lines()
        .next()
        .expect("it starts")
        .expect("it starts");
    let address: Address =
        serde_json::from_value(serde_json::from_str::<serde_json::Value>(&line).expect("it is JSON")["address"].take())
            .expect("it is one");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("the system has sockets");
    for (wave, length) in [WAVES[0]].into_iter().chain([WAVES[1]; 10]).enumerate() {
        let began = Instant::now();
        let matches = (0..MATCHES).map(|number| runtime.spawn(play(address.clone(), number, length)));
        let Ok(times) = runtime.block_on(future::try_join_all(matches)) else { break };
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
        let megabytes = |name| {
            status
                .lines()
                .find_map(|line| line.strip_prefix(name)?.trim().strip_suffix(" kB")?.parse::<f32>().ok())
                .unwrap_or(0.0)
                / 1000.0
        };
        let (now, peak, stored) = (
            megabytes("VmRSS:"),
            megabytes("VmHWM:"),
            data.path().read_dir().into_iter().flatten().flatten().flat_map(|file| file.metadata()),
        );
        let stored = stored.map(|file| file.len()).sum::<u64>() as f32 / 1e6;
        println!(
            "wave {wave}, {MATCHES} matches in {:.0?}: {}; memory {now:.1} MB, at most {peak:.1}; files {stored:.1} MB",
            began.elapsed(),
            percentiles(times.concat())
        );
    }
    _ = server.kill();
    _ = server.wait();
}

fn main() {
    rollback::<pairs::play::Game>(pairs::play::Options::versus(3));
    rollback::<capsules::play::Game>(capsules::play::Options::versus([10, 10], capsules::Speed::Med));
    load();
}
