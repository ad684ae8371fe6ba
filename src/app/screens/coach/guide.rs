//! Where a player stands on each path, the next step there, and how a stop is started.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Bookmark, retry, solving};
use crate::app::base::{self, Frame, Screen};
use crate::app::platform::today;
use crate::app::storage::{Bests, Progress, Storage, Training, train};
use crate::coach::course::{Advice, Career, Faults, Next, RECENT, Rating, Stop, Task, advise, opponent_for, path};
use crate::game::{Bests as _, Player};
use crate::games::{GameKind, Listed, with_game};
use crate::launch::Opening;

/// The latest reviews that are looked through for the player's own.
const SEARCHED: usize = 4 * RECENT;

/// One game's part of the [`Guide`].
pub struct Headway {
    /// For each stop.
    pub stars: Vec<u8>,
    pub rating: Rating,
    /// The rival whom they should beat about half the time.
    pub opponent: Option<Player>,
    pub advice: Advice,
}

#[derive(Resource, Default)]
pub struct Guide {
    games: BTreeMap<GameKind, Headway>,
    /// The latest reviews of games that were played here, the newest first.
    reviews: BTreeMap<GameKind, Vec<String>>,
    last_game: Option<GameKind>,
}

impl Guide {
    pub fn of(&self, game: GameKind) -> &Headway {
        &self.games[&game]
    }

    /// In the game that was played last.
    pub fn next_step(&self) -> &Advice {
        &self.of(self.last_game.unwrap_or(GameKind::ALL[0])).advice
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Guide>().add_systems(Update, refresh.after(Frame::Arrange).before(Frame::Draw));
}

/// Lessons and clears also count if they are from before there were stars.
fn stars<G: Listed>(stop: &Stop, career: &Career, progress: &Progress, bests: &Bests) -> u8 {
    career.stars(&stop.id()).max(match &stop.task {
        Task::Lesson(id) => progress.lessons.contains(id).into(),
        Task::Level(level) => G::bests(&bests.games).stars(*level),
        _ => 0,
    })
}

fn refresh(
    (training, progress, bests): (Res<Training>, Res<Progress>, Res<Bests>),
    (mut guide, mut storage, screen): (ResMut<Guide>, ResMut<Storage>, Res<State<Screen>>),
) {
    // A new screen may be on a new day.
    if !(training.is_changed() || progress.is_changed() || bests.is_changed() || screen.is_changed()) {
        return;
    }
    let Guide { games, reviews, last_game } = &mut *guide;
    *last_game = training.last_game;
    for game in GameKind::ALL {
        if progress.is_changed() {
            let latest = progress.reviews.keys().rev().filter(|name| name.contains(game.name())).take(SEARCHED);
            reviews
                .insert(game, latest.filter(|name| storage.record_bytes(name).is_ok()).take(RECENT).cloned().collect());
        }
        let reviewed = reviews[&game].iter().filter_map(|name| progress.reviews.get_key_value(name));
        let faults: Vec<Faults> = reviewed
            .map(|(name, review)| {
                (name.as_str(), review.faults.iter().map(|(idea, fault)| (idea, fault.loss)).collect())
            })
            .collect();
        let none = Career::default();
        let career = training.games.get(&game).unwrap_or(&none);
        let headway = with_game!(game, G => {
            let stars: Vec<u8> = path(game).iter().map(|stop| stars::<G>(stop, career, &progress, &bests)).collect();
            let (rating, advice) = (training.rating::<G>(&bests), advise(game, career, &stars, &faults, today()));
            Headway { stars, rating, opponent: opponent_for::<G>(rating), advice }
        });
        games.insert(game, headway);
    }
}

/// Notes that a stop has been done, so that the reviews so far no longer ask for it.
pub(super) fn award(world: &mut World, game: GameKind, stop: &str, stars: u8) {
    let review = world.resource::<Guide>().reviews.get(&game).and_then(|reviews| reviews.first()).cloned();
    train(world, game, |career| {
        career.award(stop, stars);
        career.last_stop = Some(stop.to_owned());
        career.practised.extend(review.map(|review| (stop.to_owned(), review)));
    });
}

pub(super) fn start(world: &mut World, game: GameKind, next: Next) {
    let Next::Stop(place) = next else { return retry::recall(world, game) };
    let stop = &path(game)[place];
    match (stop.lesson(), stop.request(world.resource::<Guide>().of(game).stars[place])) {
        (Some((lesson, _)), _) => Bookmark { lesson, step: 0, slips: 0 }.open(world),
        (_, Some(request)) => base::open(world, Opening::Game(game, request)),
        _ => solving::open_drill(world, game, place),
    }
}

/// A command that takes the step.
pub fn follow_advice(&Advice { game, next, .. }: &Advice) -> impl FnOnce(&mut World) + use<> {
    move |world| start(world, game, next)
}
