//! The cost of a frame, and memory over many games. See docs/figures.md.

use std::time::Duration;

use clap::Parser;
use glassbox::app::benchmark;

const NINE: [&str; 2] = [
    "Maw*2,Aurum*2,Hoard*2,Ruckus*2,Seraph*2,Vesper*2,Wisp*2,Spore*2,Dirge*2",
    "Berg*2,Floe*2,Burrow*2,Brimstone*2,Tempest*2,Eclipse*2,Gale*2,Ballista*2,Rime*2",
];
/// The first ten seconds, while most of the eighteen still stand.
const FIGHT_FRAMES: u32 = 600;

#[derive(Parser)]
struct Arguments {
    /// The game to play, or a fight of nine units a side
    #[arg(long, default_value = "pairs", value_parser = ["pairs", "capsules", "autochess", "tower", "fight"])]
    game: String,
    /// Matches to play
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Measure memory in a real window, with the renderer and its driver
    #[arg(long)]
    window: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// Counts frames by their length, in a fixed space, so that measuring takes no more memory as it goes.
struct Histogram(Vec<u64>);

impl Histogram {
    const STEP: Duration = Duration::from_micros(10);

    fn add(&mut self, time: Duration) {
        let bucket = (time.div_duration_f64(Self::STEP) as usize).min(self.0.len() - 1);
        self.0[bucket] += 1;
    }

    fn frames(&self) -> u64 {
        self.0.iter().sum()
    }

    fn percentile(&self, percent: f64) -> Duration {
        let (wanted, mut seen) = (self.frames() as f64 * percent / 100.0, 0);
        let below = self.0.iter().take_while(|count| {
            seen += **count;
            (seen as f64) < wanted
        });
        Self::STEP * (below.count() as u32 + 1)
    }
}

fn resident_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<u64>().ok());
    kibibytes.map_or("not known on this system".to_owned(), |size| format!("{:.1} MB", size as f64 * 1024.0 / 1e6))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { game, games, window, .. } = Arguments::parse();
    let link = match game.as_str() {
        "fight" => format!("game=autochess&mode=lab&near={}&far={}", NINE[0], NINE[1]),
        "capsules" => "game=capsules&mode=versus&ai=normal&level=10&speed=med".to_owned(),
        "tower" => "game=tower&mode=versus&ai=normal&style=strategy".to_owned(),
        _ => format!("game={game}&mode=versus&ai=normal"),
    };
    let (is_fight, game) = (game == "fight", glassbox::share::read(&format!("#v=1&{link}"))?);
    let folder = tempfile::tempdir()?;
    let mut played = 0;
    let mut note_memory = move || {
        played += 1;
        if played == 1 || played % 10 == 0 {
            println!("memory after game {played}: {}", resident_memory());
        }
    };
    if window {
        return Ok(benchmark::windowed(game, games, folder.path().into(), note_memory)?);
    }
    let mut times = Histogram(vec![0; 10_000]);
    if is_fight {
        let fights = (0..games).flat_map(|_| benchmark::set_going(game.clone(), FIGHT_FRAMES, folder.path().into()));
        fights.for_each(|frame| times.add(frame));
    } else {
        benchmark::headless(game, games, folder.path().into(), |frames| {
            frames.iter().for_each(|frame| times.add(*frame));
            note_memory();
        });
    }
    let [median, p99, p999] = [50.0, 99.0, 99.9].map(|percent| times.percentile(percent));
    println!("{} frames: median {median:.2?}, 99th percentile {p99:.2?}, 99.9th {p999:.2?}", times.frames());
    Ok(())
}
