//! Any two teams: set them up on the field, read how often each wins, and watch a fight.

use bevy::prelude::*;
use bevy_egui::egui::{PointerButton, Pos2, Ui};

use super::teams::Pairing;
use super::{Lab, OwnTeams, Tab, palette};
use crate::app::art::{Art, Canvas};
use crate::app::audio::Sound;
use crate::app::base::Rest;
use crate::app::base::theme::{self, Body, mix, text_scale};
use crate::app::base::{Notices, Viewport};
use crate::app::games::autochess::MatchThinkers;
use crate::app::games::autochess::field::Body as Unit;
use crate::app::games::autochess::field::{Field, Playback, SIDE_COLOURS, cards, cell, draw_piece, on_canvas, tables};
use crate::app::input::Order;
use crate::app::overlay::sentence;
use crate::app::play::Pace;
use crate::app::settings::{Action, Settings};
use crate::app::sharing;
use crate::app::widgets::{Button, Gui, heading, is_narrow, page, row};
use crate::autochess::Tool;
use crate::autochess::fight::Film;
use crate::autochess::hex::{self, HALF, HEXES};
use crate::autochess::lab::Duel;
use crate::autochess::lineup::{Lineup, MAX_LEVEL, Piece, place_name};
use crate::autochess::play::Game;
use crate::autochess::search::{Question, Report};
use crate::autochess::set::Set;
use crate::game::Destination;
use crate::locale::{Key, Message, ToMessage, msg};

const LANE: usize = 1;
pub const SIDES: [Key; 2] = [Key("autochess-near-team"), Key("autochess-far-team")];

pub struct Duelling {
    pub set: Set,
    pub teams: [Lineup; 2],
    /// The side that the palette adds to.
    pub(super) side: usize,
    /// A place on that side.
    pub(super) selected: Option<u8>,
    pub result: Option<Duel>,
    pub playback: Option<Playback>,
    asked: Option<[Lineup; 2]>,
    dragged: Option<(u8, Pos2)>,
    pace: Pace,
    watched: u64,
}

fn side_and_place(hex: u8) -> (usize, u8) {
    if hex < HALF { (1, HALF - 1 - hex) } else { (0, hex - HALF) }
}

fn field(view: &Viewport) -> Field {
    Field::slanted(if view.is_phone() { view.board_room() } else { view.rect(16.0, 64.0, 500.0, 570.0) }, true)
}

impl Duelling {
    pub fn new(set: Set, teams: [Lineup; 2]) -> Self {
        Self {
            set,
            teams,
            side: 0,
            selected: None,
            result: None,
            playback: None,
            asked: None,
            dragged: None,
            pace: Pace::default(),
            watched: 0,
        }
    }

    pub(super) fn piece(&self) -> Option<Piece> {
        self.teams[self.side].at(self.selected?)
    }

    /// Replaces or removes the selected unit.
    pub(super) fn change(&mut self, change: impl FnOnce(Piece) -> Option<Piece>) {
        if let Some((place, piece)) = self.selected.zip(self.piece()) {
            self.teams[self.side].put(place, change(piece));
        }
    }

    pub(super) fn add_star(&mut self) {
        self.change(|mut piece| {
            piece.stars = piece.stars % 3 + 1;
            Some(piece)
        });
    }

    /// On the selected hex if that is empty, and else on the usual one for its role.
    pub(super) fn add(&mut self, kind: u8) -> Result<(), Message> {
        let (team, piece) = (&mut self.teams[self.side], Piece::new(kind, 1));
        let usual = team.add(&self.set, piece).ok_or(msg!("autochess-team-nine-units-most"))?;
        let place = self.selected.filter(|place| team.at(*place).is_none()).unwrap_or(usual);
        team.swap(usual, place);
        self.selected = Some(place);
        Ok(())
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), Message> {
        Lineup::read(&self.set, text).map(|team| self.teams[self.side] = team)
    }

    /// To either side, if that has room.
    fn shift(&mut self, from: u8, to: u8) {
        let ((side, place), (other, onto)) = (side_and_place(from), side_and_place(to));
        if side == other || self.teams[other].at(onto).is_some() || self.teams[other].len() < MAX_LEVEL {
            let piece = self.teams[side].put(place, None);
            let displaced = self.teams[other].put(onto, piece);
            displaced.into_iter().for_each(|piece| _ = self.teams[side].put(place, Some(piece)));
            (self.side, self.selected) = (other, None);
        }
    }

    fn is_playing(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| !playback.is_over())
    }

    /// Starts a new fight, or skips the one that is on.
    fn watch_or_skip(&mut self) {
        match self.playback.as_mut().filter(|playback| !playback.is_over()) {
            Some(playback) => playback.skip(),
            None => {
                self.watched += 1;
                self.playback =
                    Some(Playback::new(&self.set, Film::of(&self.set, self.teams.each_ref(), self.watched), 0));
            }
        }
    }
}

pub fn think(mut lab: ResMut<Lab>, mut thinkers: ResMut<MatchThinkers>) {
    let duel = &mut lab.duel;
    if duel.asked.replace(duel.teams) != Some(duel.teams) {
        thinkers.ask(LANE, (duel.set.clone(), Question::Duel(Box::new(duel.teams))));
        (duel.result, duel.playback) = (None, None);
    }
    if let Some(Report::Duel(result)) = thinkers.answer(LANE).map(|answer| answer.report) {
        duel.result = Some(result);
    }
}

pub fn play_ticks(mut lab: ResMut<Lab>, mut rest: ResMut<Rest>, mut sounds: MessageWriter<Sound>) {
    rest.stay_awake(lab.tab == Tab::Duel && lab.duel.is_playing());
    if let Lab { tab: Tab::Duel, duel: Duelling { playback: Some(playback), pace, .. }, .. } = &mut *lab {
        (0..pace.ticks_due()).for_each(|_| _ = sounds.write_batch(playback.tick()));
    }
}

pub fn obey_orders(mut orders: MessageReader<Order>, mut lab: ResMut<Lab>, mut commands: Commands) {
    let is_shown = lab.tab == Tab::Duel;
    for order in orders.read().filter(|_| is_shown) {
        let duel = &mut lab.duel;
        match *order {
            Order::Undo | Order::Redo => lab.travel(*order == Order::Undo),
            Order::Letter('s') => duel.add_star(),
            Order::Letter('e') => duel.change(|_| None),
            Order::Do(Action::Freeze) => duel.watch_or_skip(),
            Order::Do(action @ (Action::Slower | Action::Faster)) => duel.pace.obey(action),
            Order::Copy => {
                let notice = msg!("autochess-copied-team-pasted");
                commands.queue(sharing::copy(duel.teams[duel.side].write(&duel.set), notice));
            }
            _ => {}
        }
    }
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    lab: Res<Lab>,
    view: Res<Viewport>,
    settings: Res<Settings>,
    time: Res<Time<Fixed>>,
) {
    let Lab { tab: Tab::Duel, duel, .. } = &*lab else { return };
    let field = field(&view);
    field.draw_ground(&mut canvas, SIDE_COLOURS.map(|side| mix(theme::BUTTON, side, 0.1)));
    if let Some(playback) = duel.playback.as_ref().filter(|_| duel.is_playing()) {
        return playback.draw(
            &mut canvas,
            field,
            duel.pace.fraction(time.overstep_fraction()),
            settings.reduced_motion,
        );
    }
    if let Some(place) = duel.selected {
        field.draw_hex(&mut canvas, hex::of_place(duel.side, place), mix(theme::WELL, SIDE_COLOURS[duel.side], 0.55));
    }
    let lifted = duel.dragged.map(|(hex, at)| (side_and_place(hex), at));
    for (side, team) in duel.teams.iter().enumerate().rev() {
        field.draw_team(&mut canvas, (&duel.set, team, side), 0.0, |place, body| {
            if lifted.is_some_and(|(from, _)| from == (side, place)) { Unit { opacity: 0.3, ..body } } else { body }
        });
    }
    if let Some((piece, at)) = lifted.and_then(|((side, place), at)| Some((duel.teams[side].at(place)?, at))) {
        draw_piece(&mut on_canvas(&mut canvas), &duel.set, piece, at, field.size(), 1.0);
    }
}

pub fn show(
    mut gui: Gui,
    mut lab: ResMut<Lab>,
    (art, settings, time): (Res<Art>, Res<Settings>, Res<Time<Fixed>>),
    (own, mut kept): (Res<OwnTeams>, Local<Option<Option<Pairing>>>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Lab { tab: Tab::Duel, duel, .. } = &mut *lab else { return };
    if own.is_changed() || kept.is_none() {
        *kept = Some(own.pairing());
    }
    let yours = kept.iter().flatten().find(|(set, teams)| (set, teams) != (&duel.set, &duel.teams));
    let (mut wants_yours, link) = (false, (duel.set.clone(), Box::new(duel.teams)));
    let mut offer_yours = |ui: &mut Ui| {
        row(ui, 26.0, |ui| {
            if Button::new(msg!("common-copy-link")).height(26.0).help(msg!("autochess-link-these-two")).show(ui) {
                commands.queue(sharing::copy_link(&Destination::<Game>::Lab(Tool::Counters(Some(link.clone())))));
            }
            let button = Button::new(msg!("autochess-back-teams")).height(26.0).help(msg!("autochess-two-last-built"));
            wants_yours = yours.is_some() && button.show(ui);
        });
    };
    let (view, field) = (*gui.view, field(&gui.view));
    match duel.playback.as_ref().filter(|_| duel.is_playing()) {
        Some(playback) => {
            playback.write(&gui.painter(), field, duel.pace.fraction(time.overstep_fraction()), settings.reduced_motion)
        }
        None => show_hexes(&gui.region("duel hexes", view.stage), &art, duel, field),
    }
    let outcome = if view.is_phone() {
        page(&mut gui.panel("duel", view.sheet()), "duel", |ui| {
            show_verdict(ui, duel);
            offer_yours(ui);
            let outcome = if duel.is_playing() { Ok(()) } else { palette::show(ui, &art, duel) };
            show_teams(ui, &art, duel);
            outcome
        })
    } else {
        page(&mut gui.panel("duel", view.rect(524.0, 60.0, 316.0, 624.0)), "duel", |ui| {
            show_verdict(ui, duel);
            offer_yours(ui);
            show_teams(ui, &art, duel);
        });
        page(&mut gui.panel("palette", view.rect(850.0, 14.0, 412.0, 670.0)), "palette", |ui| {
            palette::show(ui, &art, duel)
        })
    };
    outcome.unwrap_or_else(|cause| notices.complain(cause));
    if let Some(pairing) = yours.filter(|_| wants_yours) {
        lab.set_up(pairing.clone(), true);
    }
}

fn show_hexes(ui: &Ui, art: &Art, duel: &mut Duelling, field: Field) {
    duel.dragged = None;
    for hex in 0..HEXES {
        let (side, place) = side_and_place(hex);
        let (team, name) = (duel.teams[side], format!("{}/{}", ["near", "far"][side], place_name(place)));
        let unit = team.at(place).map(|piece| piece.title(&duel.set));
        let response = cell(
            ui,
            &name,
            field.rect(hex),
            [Some(SIDES[side].to_message()), Some(place_name(place).to_message()), unit],
        );
        match (team.at(place), response.interact_pointer_pos()) {
            (Some(_), Some(at)) if response.dragged() => duel.dragged = Some((hex, at)),
            (Some(_), Some(at)) if response.drag_stopped() => {
                field.hex_at(at).into_iter().for_each(|to| duel.shift(hex, to))
            }
            (Some(_), _) if response.clicked_by(PointerButton::Secondary) => _ = duel.teams[side].put(place, None),
            (None, _) if response.clicked() && duel.piece().is_some() => {
                duel.shift(hex::of_place(duel.side, duel.selected.unwrap_or(0)), hex)
            }
            _ if response.clicked() => {
                (duel.selected, duel.side) =
                    (Some(place).filter(|_| (duel.side, duel.selected) != (side, Some(place))), side)
            }
            (Some(piece), _) => {
                _ = response.on_hover_ui(|ui| cards::unit(ui, art, &duel.set, piece, Some((&team, place))))
            }
            _ => {}
        }
    }
}

fn show_verdict(ui: &mut Ui, duel: &mut Duelling) {
    let has_both = duel.teams.iter().all(|team| !team.is_empty());
    let words = match duel.result {
        _ if !has_both => msg!("autochess-give-each-side"),
        Some(result) => {
            msg!("autochess-near-team-fight", description = result.describe(), seconds = result.seconds)
        }
        None => msg!("autochess-simulating-fights"),
    };
    sentence(ui, &words, theme::TEXT);
    row(ui, 32.0, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if Button::new(if duel.is_playing() { msg!("autochess-skip") } else { msg!("autochess-watch-a-fight") })
            .width(118.0)
            .accent(true)
            .enabled(has_both)
            .show(ui)
        {
            duel.watch_or_skip();
        }
        // The speed's three parts stay together.
        if ui.available_size_before_wrap().x < 165.0 * text_scale(ui.ctx()) {
            ui.end_row();
        }
        duel.pace
            .speed_buttons(ui, 30.0, 82.0 * text_scale(ui.ctx()))
            .into_iter()
            .for_each(|action| duel.pace.obey(action));
    });
}

fn show_teams(ui: &mut Ui, art: &Art, duel: &Duelling) {
    if let Some(playback) = &duel.playback {
        return tables::damage(ui, art, playback, SIDES, 23.0);
    }
    for (side, team) in duel.teams.iter().enumerate().rev() {
        let title = msg!(
            "autochess-side-gold-power",
            side = SIDES[side],
            gold = team.gold(&duel.set),
            power = duel.set.power(&team.team())
        );
        heading(ui, &title, Body, SIDE_COLOURS[side]);
        tables::traits(ui, art, &duel.set, &team.team(), if is_narrow(ui) { 9 } else { 7 });
    }
}
