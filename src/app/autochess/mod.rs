//! Auto chess in the window: the planner here, the match in `arena`, and the counter `lab`.

pub mod arena;
mod board;
pub mod desk;
mod dialogs;
mod field;
pub mod lab;
mod odds;
mod options;
mod plan;
mod planner;
mod portrait;
mod roster_panel;
mod screen;
mod searches;
pub mod shelf;
mod synergies;
mod team_rows;
mod tree;

use bevy::prelude::*;

pub use dialogs::{PlannerDialog, offer};
pub use planner::Planner;
pub use portrait::draw_poster;

use super::fonts::Lettering;
use super::menu::{Dialog, Dialogs, Question};
use super::settings::Settings;
use super::storage::Storage;
use super::thinker::{Hosting, Thinking};
use super::{Screen, go_to};
use crate::autochess::errand::Errand;
use crate::autochess::import::Imported;
use crate::autochess::{Roster, Team};
use planner::stars_of;
use shelf::Sheet;

type Errands = Thinking<Errand>;

pub fn plugin(app: &mut App) {
    let hosting = *app.world().resource::<Hosting>();
    app.insert_resource(Errands::new(hosting));
    app.add_plugins((screen::plugin, searches::plugin, shelf::plugin, dialogs::plugin, arena::plugin, lab::plugin));
}

/// Opens the planner on the roster that was last open.
pub fn open(world: &mut World) {
    let last = world.resource::<Settings>().autochess.roster.clone();
    open_file(world, last.as_deref().unwrap_or(shelf::TEXTBOOK));
}

/// Stores a roster, opens the planner on it, and says what was left out of it.
pub fn adopt(world: &mut World, imported: Imported) {
    let notes = imported.notes();
    let (file, sheet) =
        shelf::add(&mut world.resource_mut::<Storage>(), Sheet { roster: imported.roster, plan: default() });
    show(world, file, sheet);
    if !notes.is_empty() {
        world.write_message(Lettering(notes.concat()));
        world.resource_mut::<Dialogs>().open(Dialog::Planner(PlannerDialog::Report(notes)));
    }
}

/// Opens a shared team, with its stars. A roster that is new here is stored.
/// It asks before it replaces a team or stars of the person's own.
pub fn open_team(world: &mut World, roster: Roster, team: Team) {
    let (shared, mut storage) = (stars_of(&roster), world.resource_mut::<Storage>());
    let (file, sheet) = shelf::find(&mut storage, &roster)
        .unwrap_or_else(|| shelf::add(&mut storage, Sheet { roster, plan: default() }));
    show(world, file, sheet);
    let planner = world.resource::<Planner>();
    let (yours, own) = (planner.plan().yours, stars_of(&planner.roster));
    let star = |unit: usize| if team.has(unit) || shared[unit] > 1 { shared[unit] } else { own[unit] };
    let stars: Vec<u8> = (0..own.len()).map(star).collect();
    let loses_team = !yours.is_empty() && yours != team;
    let loses_stars = own.iter().zip(&stars).any(|(own, new)| *own > 1 && own != new);
    let names = planner.roster.names(team).join(", ");
    let take = move |world: &mut World| {
        let mut planner = world.resource_mut::<Planner>();
        planner.edit_with_stars(|plan, own| {
            plan.saved.extend((loses_team && !plan.saved.contains(&yours)).then_some(yours));
            plan.yours = team;
            own.copy_from_slice(&stars);
        });
        planner.set_yours(team);
    };
    let stakes = [
        loses_team.then_some("It takes the place of your team, which is then kept under Saved."),
        loses_stars
            .then_some("It changes stars that you gave. A unit has the same stars in every team, saved ones too."),
    ];
    let stake = stakes.into_iter().flatten().collect::<Vec<_>>().join(" ");
    if stake.is_empty() {
        return take(world);
    }
    let text = format!("{}\n\n{stake}", if team.is_empty() { "It has no units." } else { &names });
    Question { title: "Open this team?", text, yes: "Open it", no: "Keep mine" }.ask(world, take);
}

/// A file that is gone or unreadable gives way to the textbook.
fn open_file(world: &mut World, file: &str) {
    let (file, sheet) = shelf::load(&mut world.resource_mut::<Storage>(), file);
    show(world, file, sheet);
}

fn show(world: &mut World, file: String, sheet: Sheet) {
    go_to(world, Screen::Planner);
    world.resource_mut::<Settings>().autochess.roster = Some(file.clone());
    let roster = &sheet.roster;
    let traits = roster.traits().iter().flat_map(|each| [each.name.as_str(), each.kind.as_deref().unwrap_or_default()]);
    let names = roster.units().iter().map(|unit| unit.name.as_str()).chain(traits).chain([roster.name()]);
    world.write_message(Lettering(names.collect()));
    world.insert_resource(Planner::new(file, sheet));
}
