//! One team as a row: its title, its portraits and its value.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, Vec2, vec2};

use super::planner::Shown;
use super::{Planner, portrait};
use crate::app::art::{Art, Tile};
use crate::app::theme::{self, bold, mix, regular};
use crate::app::widgets::{focus_ring, is_narrow, write, write_within};
use crate::autochess::Team;
use crate::autochess::solve::Objective;

const TITLE: f32 = 196.0;
const VALUE: f32 = 84.0;

pub struct TeamRow {
    pub shown: Shown,
    pub title: String,
    pub detail: String,
    /// Or the words to stand in its place.
    pub team: Result<Team, String>,
    /// Units to draw faintly, as an earlier row has them too.
    pub familiar: Team,
}

impl TeamRow {
    pub fn new(shown: Shown, title: String, detail: String, team: Result<Team, String>) -> Self {
        Self { shown, title, detail, team, familiar: Team::default() }
    }

    /// A click shows its team. In your own, a click on a unit takes it out. Gives where each unit is.
    pub fn show(&self, ui: &mut Ui, planner: &mut Planner, art: &Art, size: Vec2) -> Vec<(usize, Rect)> {
        // In a narrow window the portraits have a line of their own.
        let second_line = if is_narrow(ui) { 52.0 } else { 0.0 };
        let (whole, response) = ui
            .allocate_exact_size(vec2(size.x, if is_narrow(ui) { 42.0 + second_line } else { size.y }), Sense::click());
        let rect = whole.with_max_y(whole.bottom() - second_line);
        crate::app::probe::note_button(ui, &self.title, &response);
        let (painter, is_shown) = (ui.painter(), planner.shown == self.shown);
        if is_shown || response.contains_pointer() {
            painter.rect_filled(whole, 10, mix(theme::PANEL, theme::TEXT, if is_shown { 0.08 } else { 0.04 }));
        }
        focus_ring(ui, &response, 8.0);
        let start = rect.left_center() + vec2(12.0, 0.0);
        write(
            painter,
            start - vec2(0.0, 9.0),
            Align2::LEFT_CENTER,
            &self.title,
            bold(14.0),
            if is_shown { theme::ACCENT } else { theme::TEXT },
        );
        write_within(
            painter,
            start + vec2(0.0, 9.0),
            Align2::LEFT_CENTER,
            &self.detail,
            (regular(11.5), theme::DIM),
            TITLE - 14.0,
        );
        let strip = if is_narrow(ui) {
            whole.with_min_y(rect.bottom() - 4.0).shrink2(vec2(6.0, 0.0))
        } else {
            rect.with_min_x(rect.left() + TITLE).with_max_x(rect.right() - VALUE)
        };
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            planner.shown = self.shown;
        }
        match &self.team {
            Ok(team) => {
                let value = planner.figure(planner.value(*team));
                write(
                    painter,
                    rect.right_center() - vec2(10.0, 0.0),
                    Align2::RIGHT_CENTER,
                    &value,
                    bold(20.0),
                    theme::TEXT,
                );
                if !team.is_empty()
                    && planner.roster.has_assumed_bonuses()
                    && planner.plan().request.objective == Objective::Power
                {
                    let under = rect.right_center() + vec2(-10.0, 17.0);
                    write(painter, under, Align2::RIGHT_CENTER, "assumed", regular(11.0), theme::DIM);
                }
                self.show_units(ui, planner, art, *team, strip)
            }
            Err(words) => {
                let galley =
                    painter.layout(words.clone(), regular(13.5), theme::DIM, rect.right() - strip.left() - 16.0);
                painter.galley(strip.left_center() + vec2(4.0, -galley.size().y / 2.0), galley, theme::DIM);
                Vec::new()
            }
        }
    }

    fn show_units(&self, ui: &Ui, planner: &mut Planner, art: &Art, team: Team, strip: Rect) -> Vec<(usize, Rect)> {
        let spare = u32::from(planner.plan().request.size).saturating_sub(planner.roster.slots(team)) as usize;
        let pitch = (strip.width() / (team.len() + spare).max(planner.plan().request.size.into()) as f32).min(58.0);
        let size = (1.1 * pitch).min(strip.height() - 14.0);
        let mut units: Vec<usize> = team.iter().collect();
        units.sort_by_key(|unit| planner.roster.units()[*unit].cost);
        let centre = |index: usize| strip.left_center() + vec2(pitch * (index as f32 + 0.5), -5.0);
        for index in (units.len()..units.len() + spare).filter(|_| self.shown == Shown::Yours) {
            art.paint(ui.painter(), Tile::HexagonEdge, centre(index), size, theme::BUTTON_LIT);
        }
        let mut places = Vec::new();
        for (index, unit) in units.into_iter().enumerate() {
            let rect = Rect::from_center_size(centre(index), vec2(pitch, size));
            portrait::paint(
                ui.painter(),
                art,
                (&planner.roster, unit),
                rect.center(),
                size,
                if self.familiar.has(unit) { 0.45 } else { 1.0 },
            );
            let (name, foot) = (&planner.roster.units()[unit].name, rect.center_bottom() - vec2(0.0, 2.0));
            write_within(ui.painter(), foot, Align2::CENTER_TOP, name, (regular(10.5), theme::DIM), pitch - 2.0);
            if planner.plan().request.locked.has(unit) {
                ui.painter().circle_filled(rect.center() - Vec2::splat(0.34 * size), 7.0, theme::WARNING);
                art.paint(ui.painter(), Tile::Padlock, rect.center() - Vec2::splat(0.34 * size), 8.0, theme::NIGHT);
            }
            // Not for the keys, which reach every unit in the roster.
            let response = ui.interact(rect, ui.id().with((&self.title, unit)), Sense::CLICK);
            let is_yours = self.shown == Shown::Yours;
            if portrait::describe(response, &planner.roster, unit, if is_yours { "Click to take it out" } else { "" })
                .clicked()
            {
                if is_yours { planner.set_yours(team.without(unit)) } else { planner.shown = self.shown }
            }
            places.push((unit, rect));
        }
        places
    }
}
