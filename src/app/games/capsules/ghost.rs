//! The run that a game against the clock is raced against: its bottle at the same moment, and the splits.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, vec2};

use super::Session;
use super::cards::{CARD, Cards};
use super::coach::tile_of;
use crate::app::art::Art;
use crate::app::base::theme::{self, Body, Small, bold, fade, regular};
use crate::app::base::{Frame, Layer, ScreenOpened};
use crate::app::games::falling::Layout;
use crate::app::overlay::Overlay;
use crate::app::platform::Thinking;
use crate::app::play;
use crate::app::settings::Settings;
use crate::app::storage::{Bests, Storage, is_played_here};
use crate::app::widgets::{Button, Gui, write_in};
use crate::capsules::ai::{Course, Pacer, Runner};
use crate::capsules::play::Game;
use crate::capsules::{self, Bottle, Ghost, HEIGHT, WIDTH};
use crate::game::{Game as _, Record, TICKS_PER_SECOND};
use crate::games::Listed;
use crate::locale::{Message, msg, signed, stopwatch};

/// A level is split where a quarter of its viruses have gone, a half, three quarters and all.
const SPLITS: u32 = 4;

/// A run's bottle after each change, with the ticks of play by then.
#[derive(Default)]
struct Track(Vec<(u32, Bottle)>);

impl Track {
    fn of(record: &Record<Game>) -> Self {
        let Ok((mut game, steps)) = record.rewound() else { return Self::default() };
        let mut track = vec![(0, *game.boards()[0].bottle())];
        for inputs in steps {
            _ = game.step(&inputs, &mut Vec::new());
            let bottle = game.boards()[0].bottle();
            if track.last().is_some_and(|(_, last)| last != bottle) {
                track.push((game.round_ticks(), *bottle));
            }
        }
        // The clock stops on the last virus, so that is when the level ends.
        if let Some((split, last)) =
            game.splits().first().zip(track.iter().position(|(_, bottle)| bottle.viruses() == 0))
        {
            track.truncate(last + 1);
            track[last].0 = split.ticks;
        }
        Self(track)
    }

    fn at(&self, ticks: u32) -> Option<&Bottle> {
        self.0.iter().rfind(|(since, _)| *since <= ticks).map(|(_, bottle)| bottle)
    }

    /// The viruses that are left at a split, which count from 1.
    fn left_at(&self, split: u32) -> u32 {
        self.0.first().map_or(0, |(_, bottle)| bottle.viruses() * (SPLITS - split) / SPLITS)
    }

    fn split(&self, split: u32) -> Option<u32> {
        self.0.iter().find(|(_, bottle)| bottle.viruses() <= self.left_at(split)).map(|(ticks, _)| *ticks)
    }
}

#[derive(Resource)]
pub struct Race {
    ghost: Ghost,
    record: Option<Record<Game>>,
    track: Track,
    own: Track,
    /// The player's best of this seed as the game began. It may be known without its record.
    best: Option<u32>,
}

impl Race {
    /// A seed that is new to the player has no best to race.
    pub fn has_ghost(&self) -> bool {
        self.ghost != Ghost::Best || self.best.is_some()
    }

    /// The ghost's ticks at a split, and the player's.
    pub fn split(&self, split: u32) -> [Option<u32>; 2] {
        let best = self.best.filter(|_| split == SPLITS && self.ghost == Ghost::Best);
        [self.track.split(split).or(best), self.own.split(split)]
    }

    /// The seconds that the player is behind at a split.
    fn lag(&self, split: u32) -> Option<(Message, Color32)> {
        let [ghost, own] = self.split(split);
        let lag = (own? as f32 - ghost? as f32) / TICKS_PER_SECOND as f32;
        Some((signed(lag, 1), if lag <= 0.0 { theme::ACCENT } else { theme::DANGER }))
    }

    fn follow(&mut self, record: Option<Record<Game>>) {
        (self.track, self.record) = (record.as_ref().map(Track::of).unwrap_or_default(), record);
    }

    fn write_splits(&self, painter: &Painter, card: Rect) {
        let line = |place: u32| {
            Rect::from_min_size(card.min + vec2(17.0, 13.0 + 26.0 * place as f32), vec2(card.width() - 32.0, 22.0))
        };
        write_in(
            painter,
            line(0),
            Align2::LEFT_CENTER,
            msg!("capsules-splits-against", ghost = title(self.ghost)),
            bold(Small),
            theme::DIM,
        );
        for split in 1..=SPLITS {
            let ([ghost, own], (name, figures)) = (self.split(split), line(split).split_left_right_at_fraction(0.37));
            let (lag, time) = figures.split_left_right_at_fraction(0.42);
            write_in(
                painter,
                name,
                Align2::LEFT_CENTER,
                msg!("capsules-split", viruses = self.own.left_at(split)),
                regular(Body),
                theme::DIM,
            );
            let ink = if own.is_some() { theme::TEXT } else { theme::DIM };
            write_in(painter, time, Align2::RIGHT_CENTER, own.or(ghost).map(stopwatch), bold(Body), ink);
            self.lag(split)
                .map(|(words, ink)| write_in(painter, lag, Align2::RIGHT_CENTER, words, regular(Small), ink));
        }
    }
}

pub fn title(ghost: Ghost) -> Message {
    match ghost {
        Ghost::None => msg!("falling-nobody"),
        Ghost::Best => msg!("common-your-best"),
        Ghost::Master => capsules::ai::Level::Master.title(),
        Ghost::Route => msg!("capsules-the-route"),
    }
}

pub fn plugin(app: &mut App) {
    let is_played = || resource_exists::<Session>;
    app.add_plugins(Thinking::<Pacer>::plugin)
        .add_observer(|_: On<ScreenOpened>, mut thinkers: ResMut<Thinking<Pacer>>, mut commands: Commands| {
            thinkers.cancel_all();
            commands.remove_resource::<Race>();
        })
        .add_systems(
            Update,
            (start.run_if(not(resource_exists::<Race>)), follow.run_if(resource_exists::<Race>))
                .chain()
                .run_if(is_played())
                .in_set(Frame::Arrange),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show.run_if(is_played())
                .run_if(|race: Option<Res<Race>>| race.is_some_and(|race| race.has_ghost()))
                .in_set(Layer::Panel),
        );
}

/// The record of the player's best run of a course, if the library still has it.
fn best_run(storage: &mut Storage, Course { level, speed, seed }: Course, ticks: u32) -> Option<Record<Game>> {
    let ending = format!("-{}-{seed}.json", Game::ID);
    let files =
        storage.record_files().0.into_iter().filter(|file| is_played_here(&file.name) && file.name.ends_with(&ending));
    files.filter_map(|file| Game::own_record(&storage.load_record(&file.name).ok()?).cloned()).find(|record| {
        let is_the_clear = record.end.splits.first().is_some_and(|split| (split.level, split.ticks) == (level, ticks));
        is_the_clear && record.settings.speed == speed && record.players.len() == 1
    })
}

fn start(
    (session, settings, bests): (Res<Session>, Res<Settings>, Res<Bests>),
    (mut storage, mut thinkers): (ResMut<Storage>, ResMut<Thinking<Pacer>>),
    mut commands: Commands,
) {
    let (options, ghost) = (session.options(), settings.games.capsules.ghost);
    let is_against_the_clock =
        options.levels.len() == 1 && !options.marathon && options.start.is_none() && session.people() == 1;
    if !is_against_the_clock || ghost == Ghost::None || session.is_over() {
        return;
    }
    let course = Course { level: options.levels[0], speed: options.speed, seed: session.game().round_seed() };
    let best = bests.games.capsules.seed_time(course);
    let mut race = Race { ghost, record: None, track: Track::default(), own: Track::default(), best };
    match ghost {
        Ghost::Master => thinkers.ask(0, (course, Runner::Master)),
        Ghost::Route => thinkers.ask(0, (course, Runner::Route)),
        _ => race.follow(best.and_then(|ticks| best_run(&mut storage, course, ticks))),
    }
    commands.insert_resource(race);
}

fn follow(session: Res<Session>, mut race: ResMut<Race>, mut thinkers: ResMut<Thinking<Pacer>>) {
    thinkers.answer(0).into_iter().for_each(|answer| race.follow(answer.report));
    let game = session.game();
    let (viruses, end) = (game.boards()[0].bottle().viruses(), game.splits().first().map(|split| split.ticks));
    if race
        .own
        .0
        .last()
        .is_none_or(|(ticks, bottle)| bottle.viruses() != viruses || end.is_some_and(|end| end != *ticks))
    {
        race.own = Track::of(&session.record());
    }
}

fn paint_bottle(painter: &Painter, art: &Art, room: Rect, bottle: &Bottle) {
    let cell = (room.size() / vec2(WIDTH as f32, HEIGHT as f32)).min_elem();
    let glass = Rect::from_center_size(room.center(), cell * vec2(WIDTH as f32, HEIGHT as f32));
    painter.rect_filled(glass.expand(2.0), 6, theme::WELL);
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let Some(tile) = tile_of(bottle.get(x, y)) else { continue };
        art.paint(
            painter,
            tile,
            glass.left_bottom() + cell * vec2(x as f32 + 0.5, -0.5 - y as f32),
            cell,
            fade(Color32::WHITE, 0.7),
        );
    }
}

fn show(
    mut gui: Gui,
    (session, race, art): (Res<Session>, Res<Race>, Res<Art>),
    (overlay, settings): (Res<Overlay>, Res<Settings>),
    mut commands: Commands,
) {
    let (layout, painter, game) = (Layout::of(&session, &gui.view, &overlay, &settings), gui.painter(), session.game());
    let (splits, card) = Cards::around(&layout, game).race();
    let is_stopped = session.pace.is_frozen() || session.is_over();
    let watchable = race.record.as_ref().filter(|_| is_stopped && !overlay.has_results());
    // The buttons come under the splits while the details are open.
    let bottle = race.track.at(game.round_ticks()).filter(|_| !overlay.is_detailed());
    gui.in_scene(layout.fit, |_| {
        splits.into_iter().for_each(|card| race.write_splits(&painter, card));
        let Some(bottle) = bottle else { return };
        painter.rect_filled(card, 16, CARD);
        let (head, rest) = card.shrink(6.0).split_top_bottom_at_y(card.top() + 32.0);
        let latest = (1..=SPLITS).rev().find_map(|split| race.lag(split)).filter(|_| splits.is_none());
        let (words, ink) = latest.unwrap_or((title(race.ghost), theme::MIST));
        write_in(&painter, head, Align2::CENTER_CENTER, words, bold(Body), ink);
        let foot = rest.bottom() - if watchable.is_some() { 34.0 } else { 0.0 };
        paint_bottle(&painter, &art, rest.with_max_y(foot).shrink(2.0), bottle);
    });
    if let Some(record) = watchable.filter(|_| bottle.is_some()) {
        let watch =
            |ui: &mut _| Button::new(msg!("capsules-watch-ghost")).snug().width((layout.fit * card).width()).show(ui);
        if gui.dock("ghost", layout.fit * card, watch).1 {
            let record = record.clone();
            commands.queue(move |world: &mut World| play::watch(world, record, None));
        }
    }
}
