//! The cost of rendering each game's stage at 1920×1080, with no display. See docs/figures.md.

use clap::Parser;
use glassbox::app::benchmark;

/// What is watched, and the ticks after which boards are full or a fight is on.
const STAGES: [(&str, &str, u32); 4] = [
    ("pairs", "ai=normal&versus=normal", 1500),
    ("capsules", "ai=normal&versus=normal&level=15", 600),
    ("autochess", "ai=easy&versus=easy", 20_000),
    ("tower", "ai=greedy&versus=greedy", 600),
];

#[derive(Parser)]
struct Arguments {
    /// Frames to time on each stage
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { frames, .. } = Arguments::parse();
    for (game, options, ticks) in STAGES {
        let (opening, folder) =
            (glassbox::share::read(&format!("#v=1&game={game}&mode=watch&seed=400&{options}"))?, tempfile::tempdir()?);
        let (adapter, mut times) = benchmark::off_screen(opening, (1920, 1080), [ticks, frames], folder.path().into());
        times.sort();
        let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        println!("{game} on {adapter}: median {median:.2?}, 99th percentile {p99:.2?}");
    }
    Ok(())
}
