//! Where the coach's board's parts go, and the pieces that its panels share.

use bevy::prelude::Commands;
use bevy_egui::egui::{Color32, Frame, Rect, Sense, Ui, WidgetType, vec2};

use super::{Activity, leave};
use crate::app::art::{Art, Tile};
use crate::app::base::Viewport;
use crate::app::base::theme::{self, Body, mix, text_scale};
use crate::app::widgets::{Button, Gui, Spoken, describe, paragraph};
use crate::coach::course::MOST_STARS;
use crate::coach::{Grade, Verdict};
use crate::locale::{Message, Separator, ToMessage, msg};

pub fn colour(verdict: &Verdict) -> Color32 {
    verdict.grade.map_or(theme::MIST, grade_colour)
}

pub fn grade_colour(grade: Grade) -> Color32 {
    [theme::ACCENT, theme::BLUE, theme::YELLOW, theme::ORANGE, theme::DANGER][grade as usize]
}

/// For the board.
pub fn room(view: &Viewport, activity: Activity) -> Rect {
    match activity {
        _ if view.is_phone() => view.board_room(),
        Activity::Review => view.rect(372.0, 188.0, 890.0, 450.0),
        Activity::Tour | Activity::Practice => view.rect(276.0, 58.0, 568.0, 622.0),
        Activity::Retry | Activity::Puzzle => view.rect(20.0, 58.0, 820.0, 622.0),
    }
}

/// The title, and the button that leaves.
pub fn head(gui: &mut Gui, title: Message, detail: Message, commands: &mut Commands) {
    gui.title(title, detail);
    if gui.title_buttons(|ui| Button::new(msg!("common-back")).width(72.0).show(ui)) {
        commands.queue(leave);
    }
}

/// Right of the board.
pub fn panel(gui: &mut Gui) -> Ui {
    let height = (470.0 * text_scale(&gui.context())).min(580.0);
    gui.panel("coach", if gui.view.is_phone() { gui.view.sheet() } else { gui.view.rect(850.0, 96.0, 412.0, height) })
}

/// A second panel, left of the board. A phone has no room for it.
pub fn aside(gui: &mut Gui) -> Option<Ui> {
    (!gui.view.is_phone()).then(|| gui.panel("aside", gui.view.rect(18.0, 62.0, 252.0, 618.0)))
}

/// Words on a tinted ground, at least this high.
pub fn remark(ui: &mut Ui, text: impl ToMessage, tint: Color32, height: f32) {
    Frame::new().fill(mix(theme::PANEL, tint, 0.13)).corner_radius(12).inner_margin(11).show(ui, |ui| {
        ui.set_min_size((ui.available_width(), height - 22.0).into());
        paragraph(ui, text, Body, theme::TEXT).announced();
    });
}

/// The hints so far, one to a line.
pub fn hints(ui: &mut Ui, hints: &[Message]) {
    if !hints.is_empty() {
        remark(ui, Message::list(Separator::Line, hints), theme::WARNING, 0.0);
    }
}

/// What the button says that gives the next hint.
pub fn hint_button(given: usize) -> Button {
    let text = match given {
        0 => msg!("coach-hint"),
        1 => msg!("coach-another-hint"),
        _ => msg!("coach-show-the-move"),
    };
    Button::new(text).enabled(given < crate::coach::hints::STEPS)
}

/// The stars that have just been earned.
pub fn stars(ui: &mut Ui, art: &Art, stars: u8) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    for star in 0..MOST_STARS {
        let (at, ink) = (
            rect.center() + vec2(46.0 * (f32::from(star) - 1.0), 0.0),
            if star < stars { theme::YELLOW } else { theme::BUTTON_LIT },
        );
        art.paint(ui.painter(), Tile::Star, at, 42.0, ink);
    }
    describe(&response, WidgetType::Label, msg!("path-stars-of", stars, all = MOST_STARS));
}
