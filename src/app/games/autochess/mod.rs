//! Auto chess in the window: the planner here, the match in `arena`, and the counter `lab`.

pub mod arena;
mod board;
mod coach;
mod dialogs;
mod field;
pub mod lab;
mod odds;
mod options;
mod plan;
mod planner;
mod portrait;
mod roster_panel;
mod scenery;
mod screen;
mod searches;
pub mod stored;
mod synergies;
mod team_rows;
mod tree;

use crate::app::art::Art;
use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui};

use crate::app::art::Canvas;
use crate::app::base::Atmosphere;
use crate::app::base::{Dialogs, Question, Screen, go_to};
use crate::app::cast::Rival;
use crate::app::input::KeyStyle;
use crate::app::platform::Thinking;
use crate::app::play;
use crate::app::registry::{Chooser, Claim, GameUi};
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::autochess::coach::{Move, Position};
use crate::autochess::import::Imported;
use crate::autochess::play::Game;
use crate::autochess::search::MatchSearch;
use crate::autochess::set::Set;
use crate::autochess::{Bests, Roster, Selection, SharedTeam, Tool};
use crate::game::{Mode, NewGame, Settings as _};
use crate::games::GameKind;
use crate::games::Listed;
use crate::locale::{Key, Message, Separator, ToMessage, msg};
use planner::stars_of;
use stored::StoredRoster;

pub use dialogs::{PlannerDialog, offer};
pub use planner::Planner;

type MatchThinkers = Thinking<MatchSearch>;

impl GameUi for Game {
    const TAGLINE: Key = Key("autochess-draft-team-outlast");
    const ENTRANCES: &'static [(Mode, Key)] = &[
        (Mode::Versus, Key("home-play")),
        (Mode::Watch, Key("home-watch")),
        (Mode::Planner, Key("autochess-planner")),
    ];
    const HOST: Rival = Rival::Marlow;
    const MENU: &'static [(Mode, Key)] =
        &[(Mode::Versus, Key("autochess-seven-ais")), (Mode::Watch, Key("mode-watch"))];
    const OPTION_ROWS: u8 = 3;
    const PATH_TAGLINE: Key = Key("autochess-path-tagline");
    const KEYS: KeyStyle = KeyStyle::Lettered;
    const IS_LONG: bool = true;
    const HAS_RULERS: bool = false;

    fn plugin(app: &mut App) {
        app.add_plugins(MatchThinkers::plugin)
            .add_plugins((
                screen::plugin,
                searches::plugin,
                stored::plugin,
                dialogs::plugin,
                arena::plugin,
                lab::plugin,
                coach::plugin,
            ))
            .add_systems(OnExit(Screen::Play(Self::KIND)), |mut thinkers: ResMut<MatchThinkers>| {
                thinkers.cancel(arena::ADVISER_LANE)
            });
    }

    fn draw_poster(canvas: &mut Canvas, rect: Rect, air: &Atmosphere) {
        field::draw_poster(canvas, rect, air);
    }

    fn show_options(ui: &mut Ui, mode: Mode, new_game: &mut NewGame<Self>) -> Result<(), Message> {
        arena::new_game::show(ui, mode, new_game);
        Ok(())
    }

    fn show_room_options(ui: &mut Ui, options: &mut Self::Options) {
        arena::new_game::show_for_room(ui, options);
    }

    fn describe_room(options: &Self::Options) -> Message {
        options.timer.map_or(msg!("room-of-autochess"), |seconds| msg!("room-of-autochess-timed", seconds))
    }

    fn describe_options(_: Mode, _: &NewGame<Self>, _: &Bests) -> Message {
        msg!("autochess-matches-use-glassboxs")
    }

    fn open_lab(world: &mut World, tool: Tool) {
        match tool {
            Tool::Planner(None) => open(world),
            Tool::Planner(Some(roster)) => open_roster(world, roster),
            Tool::Team(team) => open_team(world, team),
            Tool::Counters(teams) => lab::open_teams(world, teams.map(|(set, teams)| (set, *teams))),
        }
    }

    /// A team asks for itself, and the counter lab keeps the teams that were built in it.
    fn replaces_own_work(_: &World, _: &Tool) -> bool {
        false
    }

    /// A set, or a roster of any form. Anything else is only its own on its screens, where it may be a team.
    fn claim(text: &str) -> Claim {
        let keys =
            ["\"units\"", "\"setData\"", "\"sets\"", "\"championId\"", "\"champions\"", "\"minUnits\"", "\"tft-"];
        Claim::of(keys.iter().any(|key| text.contains(key)), false)
    }

    fn open_text(world: &mut World, name: &Message, text: &str) -> Result<(), Message> {
        if text.contains("\"stages\"") && text.contains("\"creeps\"") {
            let mut new_game = world.resource::<Settings>().games.autochess.new_game(Mode::Versus, None, None);
            new_game.options.set = Set::read(text.as_bytes()).map_err(|error| error.to_message())?;
            play::start(world, new_game);
        } else if *world.resource::<State<Screen>>() == Screen::Lab(Self::KIND) && Self::claim(text) == Claim::None {
            world.resource_mut::<lab::Lab>().paste(text)?;
        } else {
            offer(world, name, text.as_bytes());
        }
        Ok(())
    }

    fn chooser(position: &Position, _: &[Move]) -> Chooser {
        coach::chooser(position)
    }

    fn paint_position(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position) {
        coach::paint_position(painter, art, rect, position);
    }

    fn paint_cell(
        painter: &Painter,
        art: &Art,
        rect: Rect,
        ((roster, _), board): (&Self::Subject, &Selection),
        place: (usize, usize),
    ) {
        if let Some(unit) = Selection::unit_at(roster, place) {
            portrait::paint_named(painter, art, (roster, unit), rect, board.team.has(unit) || board.free.has(unit));
        }
    }

    fn paint_move(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position, play: &Self::Move) {
        coach::paint_move(painter, art, rect, position, play);
    }
}

/// Opens the planner on the roster that was last open.
pub fn open(world: &mut World) {
    let last = world.resource::<Settings>().games.autochess.roster.clone();
    open_file(world, last.as_deref().unwrap_or(stored::TEXTBOOK));
}

/// Stores a roster, opens the planner on it, and says what was left out of it.
pub fn adopt(world: &mut World, imported: Imported) {
    let notes = imported.notes();
    open_roster(world, imported.roster);
    if !notes.is_empty() {
        world.resource_mut::<Dialogs>().open_own(PlannerDialog::Report(notes));
    }
}

fn open_roster(world: &mut World, roster: Roster) {
    let (file, stored_roster) =
        stored::add(&mut world.resource_mut::<Storage>(), StoredRoster { roster, plan: default() });
    show(world, file, stored_roster);
}

/// Opens a shared team, with its stars, its size and its emblems. A roster that is new here is stored.
/// It asks before it replaces a team or stars of the person's own.
pub fn open_team(world: &mut World, SharedTeam { roster, team, size, emblems }: SharedTeam) {
    let (shared, mut storage) = (stars_of(&roster), world.resource_mut::<Storage>());
    let (file, stored_roster) = stored::find(&mut storage, &roster)
        .unwrap_or_else(|| stored::add(&mut storage, StoredRoster { roster, plan: default() }));
    show(world, file, stored_roster);
    let planner = world.resource::<Planner>();
    let (yours, own) = (planner.plan().yours, stars_of(&planner.roster));
    let star = |unit: usize| if team.has(unit) || shared[unit] > 1 { shared[unit] } else { own[unit] };
    let stars: Vec<u8> = (0..own.len()).map(star).collect();
    let loses_team = !yours.is_empty() && yours != team;
    let loses_stars = own.iter().zip(&stars).any(|(own, new)| *own > 1 && own != new);
    let names = planner.roster.team_titles(team);
    let take = move |world: &mut World| {
        let mut planner = world.resource_mut::<Planner>();
        planner.edit_with_stars(|plan, own| {
            plan.saved.extend((loses_team && !plan.saved.contains(&yours)).then_some(yours));
            plan.yours = team;
            plan.request.size = size.unwrap_or(plan.request.size);
            plan.request.emblems = emblems.unwrap_or_else(|| plan.request.emblems.clone());
            own.copy_from_slice(&stars);
        });
        planner.set_yours(team);
    };
    let stakes = [
        loses_team.then_some(msg!("autochess-takes-place-team")),
        loses_stars.then_some(msg!("autochess-changes-stars-gave")),
    ];
    let stake = Message::list(Separator::Sentence, stakes);
    if stake.is_empty() {
        return take(world);
    }
    let text =
        Message::list(Separator::Line, [if team.is_empty() { msg!("autochess-no-units") } else { names }, stake]);
    Question {
        title: msg!("autochess-open-this-team"),
        text,
        yes: msg!("question-open"),
        no: msg!("question-keep-mine"),
    }
    .ask(world, take);
}

/// A file that is gone or unreadable gives way to the textbook.
fn open_file(world: &mut World, file: &str) {
    let (file, stored_roster) = stored::load(&mut world.resource_mut::<Storage>(), file);
    show(world, file, stored_roster);
}

fn show(world: &mut World, file: String, stored_roster: StoredRoster) {
    go_to(world, Screen::Planner(GameKind::AutoChess));
    world.resource_mut::<Settings>().games.autochess.roster = Some(file.clone());
    world.insert_resource(Planner::new(file, stored_roster));
}
