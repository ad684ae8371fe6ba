//! Pairs in the window: its games, its lab, and its part of the overlay.

mod coach;
mod game;
mod hud;
mod lab;
mod new_game;
mod panel;
mod results;
mod scenery;
mod view;

#[cfg(test)]
pub use lab::Lab;
use lab::Run;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, Rect, Ui};

use crate::app::art::{Art, Canvas, Hue};
use crate::app::base::Atmosphere;
use crate::app::base::{self, Notices, theme};
use crate::app::cast::Rival;
use crate::app::games::falling;
use crate::app::play;
use crate::app::registry::{Chooser, Claim, GameUi, Practising};
use crate::app::screens::coach::practising;
use crate::coach::puzzle::Source;
use crate::falling::KeyRepeat;
use crate::game::{Mode, NewGame, Request};
use crate::games::Listed;
use crate::launch::Opening;
use crate::locale::{Key, Message, Separator, msg};
use crate::pairs::ai::Question;
use crate::pairs::play::Game;
use crate::pairs::{self, Bests, Reading, Settings, Setup};
use crate::text;

pub type Session = play::Session<Game>;
pub type Adviser = falling::Adviser<Game>;
type Effects = falling::Effects<Game>;

impl GameUi for Game {
    const TAGLINE: Key = Key("pairs-build-long-chain");
    const MENU: &'static [(Mode, Key)] = &[
        (Mode::Versus, Key("mode-versus")),
        (Mode::Local, Key("mode-two-players")),
        (Mode::Solo, Key("pairs-endless")),
        (Mode::Watch, Key("mode-watch")),
    ];
    const HOST: Rival = Rival::Saffron;
    const OPTION_ROWS: u8 = 5;
    const PATH_TAGLINE: Key = Key("pairs-path-tagline");
    const PRACTICE: Option<Practising> = Some(practising::<Self>());

    fn plugin(app: &mut App) {
        app.add_plugins((falling::plugin::<Self>, falling::coach::plugin::<Self>, hud::plugin, lab::plugin));
    }

    fn draw_poster(canvas: &mut Canvas, rect: Rect, air: &Atmosphere) {
        view::draw_poster(canvas, rect, air.seconds, air.is_calm);
    }

    fn show_options(ui: &mut Ui, mode: Mode, new_game: &mut NewGame<Self>) -> Result<(), Message> {
        new_game::show(ui, mode, new_game);
        Ok(())
    }

    fn show_room_options(ui: &mut Ui, options: &mut Self::Options) {
        new_game::show_for_room(ui, options);
    }

    fn describe_room(options: &Self::Options) -> Message {
        msg!("room-of-pairs", rounds = options.first_to, colours = options.colours)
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
        let is_alike = text.split(['\n', '"']).any(pairs::is_row) || text.lines().any(text::is_address);
        Claim::of(text.parse::<Setup>().is_ok(), is_alike)
    }

    /// A position with a goal opens as a puzzle, and any other in the lab.
    fn open_text(world: &mut World, _: &Message, text: &str) -> Result<(), Message> {
        let reading: Reading = text.parse().map_err(|error: pairs::ParseError| msg!("pairs-not-share-link", error))?;
        let (mut remarks, setup) = (Vec::from_iter(reading.remark()), reading.setup);
        match pairs::coach::Goal::of_setup(&setup) {
            Ok(Some(goal)) => {
                remarks.extend((!setup.placed.is_empty()).then(|| msg!("pairs-puzzle-starts-before")));
                let position = Self::any_position(pairs::coach::position(setup.grid.settled(), setup.queue));
                base::open(world, Opening::Puzzle(Source::Given(position, Self::any_goal(goal))));
            }
            goal => {
                remarks.extend(goal.err().map(|cause| msg!("pairs-link-opens-lab", cause)));
                open_lab(world, Some(setup));
            }
        }
        if !remarks.is_empty() {
            let sentences = remarks.iter().map(|words| msg!("common-sentence", words));
            world.resource_mut::<Notices>().tell(Message::list(Separator::Sentence, sentences));
        }
        Ok(())
    }

    fn chooser(_: &Question, moves: &[pairs::Placement]) -> Chooser {
        coach::chooser(moves)
    }

    fn paint_position(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position) {
        falling::coach::paint_position::<Self>(painter, art, rect, position);
    }

    fn paint_cell(painter: &Painter, art: &Art, rect: Rect, (_, grid): (&Setup, &pairs::Grid), (x, y): (usize, usize)) {
        coach::tile_of(grid.get(x, y))
            .into_iter()
            .for_each(|tile| art.paint(painter, tile, rect.center(), 0.92 * rect.width(), Color32::WHITE));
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

impl From<pairs::Colour> for Hue {
    fn from(colour: pairs::Colour) -> Self {
        [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple][colour as usize]
    }
}

/// Nuisance has none.
fn hue_of(cell: pairs::Cell) -> Option<Hue> {
    if let pairs::Cell::Colour(colour) = cell { Some(colour.into()) } else { None }
}

fn colour_of(cell: pairs::Cell) -> Color32 {
    hue_of(cell).map_or(theme::NUISANCE, Hue::colour)
}
