//! Rooms: on a simulated network, against clients that break the rules, and with the real server.

mod guards;
mod matches;
mod network;
mod server;

use glassbox::game::{Mode, Request, Settings};
use glassbox::games::Listed;
use glassbox::online::protocol::Charter;
use serde_json::json;

type Pairs = glassbox::pairs::play::Game;
type Capsules = glassbox::capsules::play::Game;
type AutoChess = glassbox::autochess::play::Game;
type Tower = glassbox::tower::play::Game;

/// For so many people among so many seats, with options as a link gives them.
fn charter<G: Listed>(people: usize, seats: usize, fields: &str) -> Charter {
    let fields =
        fields.split('&').filter_map(|field| field.split_once('=')).map(|(name, value)| (name.into(), value.into()));
    let mut options = G::Settings::default().new_game(Mode::Versus, None, None).options;
    glassbox::game::Options::read(&mut options, &Request { mode: Mode::Versus, fields: fields.collect() }, seats)
        .unwrap();
    Charter { options: json!(options), people, ai: "greedy".into(), overlay: false }
}
