//! The counter lab: what beats what, where the power formula misleads, and any two teams against each other.

mod duel;
mod formula;
mod palette;
mod table;
mod teams;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::MatchThinkers;
use crate::app::art::Art;
use crate::app::base::theme::{self, Body};
use crate::app::base::{Frame, History, Layer, Screen, go_home, go_to};
use crate::app::input::KeyNames;
use crate::app::widgets::{Button, Gui, chips, page, paragraph};
use crate::autochess::lab::{Archetypes, Counters};
use crate::autochess::play::Sight;
use crate::autochess::search::{Question, Report};
use crate::autochess::set::Set;
use crate::games::GameKind;
use crate::locale::{Message, msg};
use teams::{Pairing, Step};

pub use duel::Duelling;
pub use teams::OwnTeams;

const TABLE_LANE: usize = 2;
/// For each pair of archetypes, as on the command line.
const FIGHTS: u32 = 576;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Table,
    Formula,
    Duel,
}

#[derive(Resource)]
pub struct Lab {
    tab: Tab,
    archetypes: Archetypes,
    pub counters: Option<Counters>,
    is_asked: bool,
    /// The archetypes to find a reply to.
    pub lobby: Vec<usize>,
    pub duel: Duelling,
    history: History<Step>,
    is_unsaved: bool,
}

/// Two boards, each by its archetype and its place there.
fn pairing_of(archetypes: &Archetypes, boards: [(usize, usize); 2]) -> Pairing {
    let team = |(archetype, board): (usize, usize)| {
        archetypes.0[archetype].boards.iter().cycle().nth(board).copied().unwrap_or_default()
    };
    (Set::default(), boards.map(team))
}

impl Lab {
    fn new(own: &OwnTeams) -> Self {
        let (archetypes, own) = (Archetypes::default(), own.pairing());
        let is_by_hand = own.is_some();
        let pairing = own.unwrap_or_else(|| pairing_of(&archetypes, [(0, 0), (archetypes.0.len() - 1, 0)]));
        Self {
            tab: Tab::Table,
            archetypes,
            counters: None,
            is_asked: false,
            lobby: Vec::new(),
            duel: Duelling::new(pairing.0.clone(), pairing.1),
            history: History::new(Step { pairing, is_by_hand }),
            is_unsaved: false,
        }
    }

    /// The archetypes' names for people.
    fn titles(&self) -> Vec<Message> {
        let set = Set::default();
        self.archetypes.0.iter().map(|archetype| archetype.title(&set)).collect()
    }

    /// Sets two boards of the archetypes against each other.
    fn stage(&mut self, boards: [(usize, usize); 2]) {
        self.set_up(pairing_of(&self.archetypes, boards), false);
        self.tab = Tab::Duel;
    }

    /// Pasted text becomes the team of the side that is being edited.
    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        self.tab = Tab::Duel;
        self.duel.paste(text)
    }
}

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::Lab(GameKind::AutoChess)).and_then(resource_exists::<Lab>);
    app.add_plugins(teams::plugin)
        .add_systems(Update, (think, duel::think).run_if(in_lab()).in_set(Frame::Arrange))
        .add_systems(FixedUpdate, duel::play_ticks.run_if(in_lab()))
        .add_systems(Update, (duel::obey_orders.in_set(Frame::Obey), duel::draw.in_set(Frame::Draw)).run_if(in_lab()))
        .add_systems(EguiPrimaryContextPass, (show, duel::show).chain().run_if(in_lab()).in_set(Layer::Screen))
        .add_systems(OnExit(Screen::Lab(GameKind::AutoChess)), |mut thinkers: ResMut<MatchThinkers>| {
            thinkers.cancel_all()
        });
}

/// Opens the lab as it was left. From a match, its lobby is the one to reply to, and the duel is against its leader.
pub fn open(world: &mut World, scouted: Option<(Set, Sight)>) {
    go_to(world, Screen::Lab(GameKind::AutoChess));
    let mut lab = world.remove_resource::<Lab>().unwrap_or_else(|| Lab::new(world.resource()));
    // Leaving the lab cancelled its searches.
    lab.is_asked = lab.counters.as_ref().is_some_and(|counters| counters.fights == FIGHTS);
    lab.duel = Duelling::new(lab.duel.set.clone(), lab.duel.teams);
    if let Some((set, sight)) = scouted {
        lab.lobby = sight.rivals.iter().filter_map(|rival| lab.archetypes.find(&set, &rival.board.team())).collect();
        let leader = sight.rivals.iter().max_by_key(|rival| rival.health).map(|rival| rival.board);
        lab.set_up((set, [sight.own.board, leader.unwrap_or_default()]), false);
        lab.tab = if lab.lobby.is_empty() { Tab::Duel } else { Tab::Table };
    }
    world.insert_resource(lab);
}

/// Opens the lab with two teams on its field, or as it was left.
pub fn open_teams(world: &mut World, teams: Option<Pairing>) {
    open(world, None);
    if let Some(pairing) = teams {
        let mut lab = world.resource_mut::<Lab>();
        lab.set_up(pairing, false);
        lab.tab = Tab::Duel;
    }
}

fn think(mut lab: ResMut<Lab>, mut thinkers: ResMut<MatchThinkers>) {
    if !std::mem::replace(&mut lab.is_asked, true) {
        thinkers.ask(TABLE_LANE, (Set::default(), Question::Counters(lab.archetypes.clone(), FIGHTS)));
    }
    if let Some(Report::Counters(counters)) = thinkers.answer(TABLE_LANE).map(|answer| answer.report) {
        lab.counters = Some(counters);
    }
}

fn show(mut gui: Gui, mut lab: ResMut<Lab>, art: Res<Art>, keys: KeyNames, mut commands: Commands) {
    let (view, lab) = (*gui.view, &mut *lab);
    let fights = lab.counters.as_ref().map_or(0, |counters| counters.fights);
    gui.title(
        GameKind::AutoChess.title(),
        if fights < FIGHTS {
            msg!("autochess-counter-lab-fighting", fights = 100 * fights / FIGHTS)
        } else {
            msg!("autochess-counter-lab")
        },
    );
    let editing = [
        keys.typed(msg!("common-drag"), msg!("hint-move")),
        keys.typed("S", msg!("hint-stars")),
        keys.typed("E", msg!("hint-remove")),
        keys.typed("Ctrl+C", msg!("autochess-copy-a-team")),
        keys.typed("Ctrl+V", msg!("autochess-paste-one")),
        keys.typed("Ctrl+Z", msg!("hint-undo")),
    ];
    let browsing = [keys.arrows(msg!("hint-choose")), keys.confirm(msg!("autochess-see-it-fought"))];
    gui.footer(
        &[if lab.tab == Tab::Duel { &editing[..] } else { &browsing }, &[keys.back(msg!("hint-home"))]].concat(),
    );
    gui.title_buttons(|ui| {
        if Button::new(msg!("common-home")).height(28.0).default_focus(true).show(ui) {
            commands.queue(go_home);
        }
        chips(
            ui,
            &mut lab.tab,
            [
                (Tab::Duel, msg!("autochess-any-two-teams")),
                (Tab::Formula, msg!("autochess-the-formula")),
                (Tab::Table, msg!("autochess-counters")),
            ],
        );
    });
    if lab.tab == Tab::Duel {
        return;
    }
    let [main, side] = match view.is_phone() {
        true => [view.board_room().shrink2(vec2(3.0, 0.0)), view.sheet()],
        false => [view.rect(20.0, 60.0, 818.0, 624.0), view.rect(850.0, 14.0, 412.0, 670.0)],
    };
    let (main, side) = (&mut gui.panel("lab main", main), &mut gui.panel("lab side", side));
    let Some(counters) = lab.counters.clone() else {
        paragraph(main, msg!("autochess-first-fights-being"), Body, theme::DIM);
        return;
    };
    if lab.tab == Tab::Table {
        page(main, "table", |ui| table::show(ui, lab, &counters));
        page(side, "mix", |ui| table::show_mix(ui, lab, &counters));
    } else {
        let pointed = page(main, "formula", |ui| formula::show(ui, lab, &counters));
        page(side, "surprises", |ui| formula::show_surprises(ui, &art, lab, &counters, pointed));
    }
}
