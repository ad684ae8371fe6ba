//! Capsules in the window: its games, its lab, and its part of the overlay.

mod cards;
mod coach;
mod game;
mod ghost;
mod hud;
mod lab;
mod new_game;
mod panel;
mod results;
mod scenery;
mod view;

use lab::Run;
#[cfg(test)]
pub use {ghost::Race, lab::Lab};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, Rect, Ui};

use crate::app::art::{self, Art, Canvas, Hue};
use crate::app::base::Atmosphere;
use crate::app::games::falling;
use crate::app::registry::{Chooser, Claim, GameUi, Practising};
use crate::app::screens::coach::practising;
use crate::app::{base, play};
use crate::capsules::ai::Question;
use crate::capsules::play::Game;
use crate::capsules::{self, Bests, Settings, Setup};
use crate::falling::KeyRepeat;
use crate::game::{Mode, NewGame, Request};
use crate::games::Listed;
use crate::launch::Opening;
use crate::locale::{Key, Message, msg};

pub type Session = play::Session<Game>;
pub type Adviser = falling::Adviser<Game>;
type Effects = falling::Effects<Game>;

impl GameUi for Game {
    const TAGLINE: Key = Key("capsules-clear-every-virus");
    const MENU: &'static [(Mode, Key)] = &[
        (Mode::Solo, Key("capsules-marathon")),
        (Mode::Clock, Key("capsules-clock")),
        (Mode::Versus, Key("mode-versus-short")),
        (Mode::Local, Key("mode-two-players")),
        (Mode::Watch, Key("home-watch")),
    ];
    const OPTION_ROWS: u8 = 7;
    const PATH_TAGLINE: Key = Key("capsules-path-tagline");
    const PRACTICE: Option<Practising> = Some(practising::<Self>());

    fn plugin(app: &mut App) {
        app.add_plugins((
            falling::plugin::<Self>,
            falling::coach::plugin::<Self>,
            hud::plugin,
            ghost::plugin,
            lab::plugin,
        ));
    }

    fn draw_poster(canvas: &mut Canvas, rect: Rect, air: &Atmosphere) {
        view::draw_poster(canvas, rect, air.seconds, air.is_calm);
    }

    fn show_options(ui: &mut Ui, mode: Mode, new_game: &mut NewGame<Self>) -> Result<(), Message> {
        new_game::show(ui, mode, new_game)
    }

    fn show_preferences(ui: &mut Ui, mode: Mode, settings: &mut Settings) {
        if mode == Mode::Clock {
            new_game::show_ghost(ui, &mut settings.ghost);
        }
    }

    fn show_room_options(ui: &mut Ui, options: &mut Self::Options) {
        new_game::show_for_room(ui, options);
    }

    fn describe_room(options: &Self::Options) -> Message {
        msg!(
            "room-of-capsules",
            rounds = options.first_to,
            level = options.levels.first(),
            speed = options.speed.title()
        )
    }

    fn describe_options(mode: Mode, new_game: &NewGame<Self>, bests: &Bests) -> Message {
        new_game::describe(mode, new_game, bests)
    }

    fn key_repeats(settings: &mut Settings) -> Option<(&mut KeyRepeat, &mut Option<KeyRepeat>)> {
        Some((&mut settings.key_repeat, &mut settings.second_key_repeat))
    }

    fn open_lab(world: &mut World, setup: Option<Setup>) {
        open_lab(world, setup);
    }

    fn replaces_own_work(world: &World, setup: &Option<Setup>) -> bool {
        falling::lab::replaces_own_work::<Run>(world, setup.as_ref())
    }

    fn claim(text: &str) -> Claim {
        let is_row = |line: &str| {
            let cells: Vec<char> = line.chars().filter(|letter| !"| \t\r".contains(*letter)).collect();
            cells.len() == capsules::WIDTH && cells.iter().all(|cell| ".RYBryb".contains(*cell))
        };
        Claim::of(text.parse::<Setup>().is_ok(), text.split(['\n', '"']).any(is_row))
    }

    fn open_text(world: &mut World, _: &Message, text: &str) -> Result<(), Message> {
        let setup = text.parse().map_err(|error: capsules::ParseError| msg!("capsules-not-bottle-glassbox", error))?;
        open_lab(world, Some(setup));
        Ok(())
    }

    fn chooser(position: &Question, moves: &[capsules::Lock]) -> Chooser {
        coach::chooser(position, moves)
    }

    fn paint_position(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position) {
        falling::coach::paint_position::<Self>(painter, art, rect, position);
    }

    fn paint_cell(
        painter: &Painter,
        art: &Art,
        rect: Rect,
        (_, setup): (&Self::Subject, &Setup),
        (x, y): (usize, usize),
    ) {
        coach::tile_of(setup.bottle.get(x, y))
            .into_iter()
            .for_each(|tile| art.paint(painter, tile, rect.center(), rect.width(), Color32::WHITE));
    }

    fn paint_move(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position, play: &Self::Move) {
        falling::coach::paint_move::<Self>(painter, art, rect, position, play);
    }
}

fn open_lab(world: &mut World, setup: Option<Setup>) {
    falling::lab::open::<Run>(world, setup);
}

/// Starts a game from a position of the lab.
fn play_from(world: &mut World, mode: Mode, start: &Setup) {
    let mut request = Request::new(mode);
    request.fields.set("position", start.write_whole());
    base::open(world, Opening::Game(Game::KIND, request));
}

impl From<capsules::Colour> for Hue {
    fn from(colour: capsules::Colour) -> Self {
        [Self::Yellow, Self::Red, Self::Blue][colour as usize]
    }
}

impl From<capsules::Side> for art::Side {
    fn from(side: capsules::Side) -> Self {
        match side {
            capsules::Side::Left => Self::Left,
            capsules::Side::Right => Self::Right,
            capsules::Side::Above => Self::Above,
            capsules::Side::Below => Self::Below,
        }
    }
}
