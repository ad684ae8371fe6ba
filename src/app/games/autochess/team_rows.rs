//! One team as a row: its title, its portraits and its value.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, Vec2, WidgetType, pos2, vec2};

use super::planner::Shown;
use super::{Planner, portrait};
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Heading, Small, bold, mix, regular, text_scale};
use crate::app::widgets::{describe_as, focus_ring, is_narrow, text_width, write_at, write_in};
use crate::autochess::Team;
use crate::autochess::solve::Objective;
use crate::locale::{Message, Separator, msg};

const TITLE: f32 = 196.0;
const VALUE: f32 = 84.0;
/// The height of a line of names in a narrow window. They take turns on two lines there, so that each has twice the width.
const NAME: f32 = 14.0;

pub struct TeamRow {
    pub shown: Shown,
    pub title: Message,
    pub detail: Message,
    /// Or the words to stand in its place.
    pub team: Result<Team, Message>,
    /// Units to draw faintly, as an earlier row has them too.
    pub familiar: Team,
}

impl TeamRow {
    pub fn new(shown: Shown, title: Message, detail: Message, team: Result<Team, Message>) -> Self {
        Self { shown, title, detail, team, familiar: Team::default() }
    }

    /// A click shows its team. In your own, a click on a unit takes it out. Gives where each unit is.
    pub fn show(&self, ui: &mut Ui, planner: &mut Planner, art: &Art, size: Vec2) -> Vec<(usize, Rect)> {
        // In a narrow window the portraits have a line of their own.
        let second_line = if is_narrow(ui) { 56.0 + NAME } else { 0.0 };
        let scale = text_scale(ui.ctx());
        let (whole, response) = ui.allocate_exact_size(
            vec2(size.x, if is_narrow(ui) { 42.0 * scale + second_line } else { size.y * scale.sqrt() }),
            Sense::click(),
        );
        let rect = whole.with_max_y(whole.bottom() - second_line);
        let name = self.shown.id();
        describe_as(&response, &name, WidgetType::Button, || {
            Message::list(Separator::Comma, [&self.title, &self.detail])
        });
        let (painter, is_shown) = (ui.painter(), planner.shown == self.shown);
        if is_shown || response.contains_pointer() {
            painter.rect_filled(whole, 10, mix(theme::PANEL, theme::TEXT, if is_shown { 0.08 } else { 0.04 }));
        }
        focus_ring(ui, &response, 8.0);
        let (start, line) = (rect.left_center() + vec2(12.0, 0.0), 18.0 * scale);
        let width = if is_narrow(ui) { rect.width() - VALUE - 16.0 } else { TITLE - 14.0 };
        write_at(
            painter,
            start - vec2(0.0, line / 2.0),
            Align2::LEFT_CENTER,
            vec2(width, line),
            &self.title,
            bold(Body),
            if is_shown { theme::ACCENT } else { theme::TEXT },
        );
        write_at(
            painter,
            start + vec2(0.0, line / 2.0),
            Align2::LEFT_CENTER,
            vec2(width, line - 2.0),
            &self.detail,
            regular(Small),
            theme::DIM,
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
                write_at(
                    painter,
                    rect.right_center() - vec2(10.0, 2.0),
                    Align2::RIGHT_CENTER,
                    vec2(VALUE - 12.0, 24.0),
                    &value,
                    bold(Heading),
                    theme::TEXT,
                );
                if !team.is_empty()
                    && planner.roster.has_assumed_bonuses()
                    && planner.plan().request.objective == Objective::Power
                {
                    let under = rect.right_center() + vec2(-10.0, 17.0);
                    write_at(
                        painter,
                        under,
                        Align2::RIGHT_CENTER,
                        vec2(VALUE - 12.0, 12.0),
                        msg!("autochess-assumed"),
                        regular(Small),
                        theme::DIM,
                    );
                }
                self.show_units(ui, planner, art, *team, strip)
            }
            Err(words) => {
                let slot = strip.with_max_x(whole.right() - 12.0).shrink2(vec2(4.0, 4.0));
                write_in(painter, slot, Align2::LEFT_CENTER, words, regular(Body), theme::DIM);
                Vec::new()
            }
        }
    }

    fn show_units(&self, ui: &Ui, planner: &mut Planner, art: &Art, team: Team, strip: Rect) -> Vec<(usize, Rect)> {
        let spare = u32::from(planner.plan().request.size).saturating_sub(planner.roster.slots(team)) as usize;
        let pitch = (strip.width() / (team.len() + spare).max(planner.plan().request.size.into()) as f32).min(58.0);
        let strip = if is_narrow(ui) { strip.with_max_y(strip.bottom() - NAME - 4.0) } else { strip };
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
            let (name, foot) = (planner.roster.unit_title(unit), rect.center_bottom() - vec2(0.0, 2.0));
            let (top, room, below) = if is_narrow(ui) {
                let width = (text_width(ui.painter(), &name, regular(Small)) + 1.0).min(2.0 * pitch - 4.0);
                let x = foot.x.max(strip.left() + width / 2.0).min(strip.right() - width / 2.0);
                (pos2(x, foot.y + (NAME - 1.0) * (index % 2) as f32), vec2(width, NAME), 0.0)
            } else {
                (foot, vec2(pitch - 2.0, 11.0), 11.0)
            };
            write_at(ui.painter(), top, Align2::CENTER_TOP, room, &name, regular(Small), theme::DIM);
            if planner.plan().request.locked.has(unit) {
                ui.painter().circle_filled(rect.center() - Vec2::splat(0.34 * size), 7.0, theme::WARNING);
                art.paint(ui.painter(), Tile::Padlock, rect.center() - Vec2::splat(0.34 * size), 8.0, theme::NIGHT);
            }
            // Not for the keys, which reach every unit in the roster.
            let response =
                ui.interact(rect.with_max_y(foot.y + below), ui.id().with((self.shown.id(), unit)), Sense::CLICK);
            let id = format!("{}/{}", self.shown.id(), planner.roster.units()[unit].name);
            describe_as(&response, id, WidgetType::Button, || name.clone());
            let is_yours = self.shown == Shown::Yours;
            if portrait::describe(response, &planner.roster, unit, is_yours.then(|| msg!("autochess-click-take-out")))
                .clicked()
            {
                if is_yours { planner.set_yours(team.without(unit)) } else { planner.shown = self.shown }
            }
            places.push((unit, rect));
        }
        places
    }
}
