//! The tower in the window: its games, its physics lab, and its part of the overlay.

mod clatter;
mod coach;
mod cursor;
mod hands;
mod hud;
mod lab;
mod layout;
mod live;
mod marks;
mod new_game;
mod panel;
#[cfg(target_arch = "wasm32")]
mod probe;
mod results;
mod scenery;
mod spoken;
mod stage;

#[cfg(test)]
pub use {hands::Hands, lab::Lab, live::Session, panel::Adviser, stage::Scenes};

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui};

use crate::app::art::{Art, Canvas};
use crate::app::base::Atmosphere;
use crate::app::base::{Frame, Screen};
use crate::app::input::KeyStyle;
use crate::app::play;
use crate::app::registry::{Chooser, Claim, GameUi};
use crate::app::screens::{Cards, poster_rect};
use crate::game::{Mode, NewGame};
use crate::games::Listed;
use crate::locale::{Key, Message, msg};
use crate::text;
use crate::tower::ai::Question;
use crate::tower::physics::{Experiment, pose_at};
use crate::tower::play::Game;
use crate::tower::{Bests, HEIGHT, ParseError, Place, Tower, WIDTH, opening};

type Thinkers = play::Thinkers<Game>;

impl GameUi for Game {
    const TAGLINE: Key = Key("tower-pull-block-keep");
    const ENTRANCES: &'static [(Mode, Key)] = &[
        (Mode::Solo, Key("home-play")),
        (Mode::HandsOn, Key("tower-hands-on")),
        (Mode::Versus, Key("home-versus")),
        (Mode::Watch, Key("home-watch")),
    ];
    const MENU: &'static [(Mode, Key)] = &[
        (Mode::Versus, Key("mode-versus")),
        (Mode::Local, Key("tower-two-to-four")),
        (Mode::Solo, Key("tower-solo")),
        (Mode::Watch, Key("mode-watch")),
    ];
    const OPTION_ROWS: u8 = 7;
    const PATH_TAGLINE: Key = Key("tower-path-tagline");
    const CELL_WIDTH: f32 = (WIDTH / HEIGHT) as f32;
    const KEYS: KeyStyle = KeyStyle::Turning;

    fn plugin(app: &mut App) {
        app.add_plugins((
            stage::plugin,
            live::plugin,
            hands::plugin,
            hud::plugin,
            spoken::plugin,
            panel::plugin,
            lab::plugin,
            coach::plugin,
        ))
        .add_systems(Update, stage_poster.run_if(in_state(Screen::Home)).in_set(Frame::Draw));
        #[cfg(target_arch = "wasm32")]
        app.world_mut().get_resource_or_init::<crate::app::widgets::probe::Details>().0.push(("tower", probe::probe));
    }

    /// Its poster is a 3D scene, which [`stage_poster`] puts over the card.
    fn draw_poster(_: &mut Canvas, _: Rect, _: &Atmosphere) {}

    fn show_options(ui: &mut Ui, mode: Mode, new_game: &mut NewGame<Self>) -> Result<(), Message> {
        new_game::show(ui, mode, new_game);
        Ok(())
    }

    fn show_room_options(ui: &mut Ui, options: &mut Self::Options) {
        new_game::show_for_room(ui, options);
    }

    fn describe_room(options: &Self::Options) -> Message {
        new_game::describe_room(options)
    }

    fn describe_options(_: Mode, new_game: &NewGame<Self>, _: &Bests) -> Message {
        new_game::describe(new_game.options.style)
    }

    fn open_lab(world: &mut World, experiment: Option<Experiment>) {
        lab::open(world, experiment);
    }

    fn replaces_own_work(world: &World, experiment: &Option<Experiment>) -> bool {
        world.resource::<lab::Lab>().own_work().zip(experiment.as_ref()).is_some_and(|(own, other)| own != other)
    }

    /// A grid of it is mostly lines of a few `#` and `.`.
    fn claim(text: &str) -> Claim {
        let is_words =
            |line: &str| text::is_comment(line) && line.chars().filter(|letter| letter.is_alphanumeric()).count() > 2;
        let lines = || text.lines().filter(|line| !line.trim().is_empty() && !is_words(line));
        let is_layer =
            |line: &&str| line.contains('#') && line.chars().filter(|letter| !"| ".contains(*letter)).count() <= 4;
        let is_alike = text.contains("\"layers\"") || 2 * lines().filter(is_layer).count() >= lines().count().max(1);
        Claim::of(text.parse::<Tower>().is_ok(), is_alike)
    }

    fn open_text(world: &mut World, _: &Message, text: &str) -> Result<(), Message> {
        let tower = text.parse().map_err(|error: ParseError| msg!("tower-not-tower-glassbox", error))?;
        lab::open(world, Some(Experiment::new(tower)));
        Ok(())
    }

    fn chooser(_: &Question, pulls: &[Place]) -> Chooser {
        coach::chooser(pulls)
    }

    fn paint_position(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position) {
        coach::paint_position(painter, art, rect, position);
    }

    fn paint_cell(
        painter: &Painter,
        _: &Art,
        rect: Rect,
        (_, tower): (&Experiment, &Tower),
        (slot, layer): (usize, usize),
    ) {
        if tower.has(Place { layer, slot }) {
            painter.rect_filled(rect.shrink(0.06 * rect.height()), 0.1 * rect.height(), stage::wood(3 * layer + slot));
        }
    }

    fn paint_move(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position, play: &Self::Move) {
        coach::paint_move(painter, art, rect, position, play);
    }
}

fn stage_poster(mut scenes: ResMut<stage::Scenes>, cards: Res<Cards>, mut tower: Local<Option<Tower>>) {
    let Some(rect) = poster_rect(&cards, Game::KIND) else { return };
    let tower = tower.get_or_insert_with(|| opening(7, 9, 9));
    let scene = scenes.open(stage::Orbit::framing(tower.layers().len() as f32 - 2.5).lens(rect, rect.center().x));
    scene.table = stage::Table::Wood(0.17);
    for (index, place) in tower.places().enumerate() {
        scene.block(pose_at(place), stage::wood(index));
    }
}
