//! The overlay's first depth: the coach, one sentence, and the way to the details.

use bevy_egui::egui::{Rect, Sense, WidgetType, vec2};

use super::{Insight, Overlay};
use crate::app::base::Hint;
use crate::app::base::theme::{Body, Large, regular, text_scale};
use crate::app::cast::{COACH, Pose, Posing, Puppet};
use crate::app::input::KeyNames;
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, Spoken, bubble, describe_as};
use crate::insight::Candidate;
use crate::locale::{Message, msg};

/// Where the coach, its words and its button go: in a column, or in a line if the room is low.
fn places(room: Rect, scale: f32) -> [Rect; 3] {
    if room.width() > 1.8 * room.height() {
        let (coach, rest) = room.split_left_right_at_x(room.left() + Puppet::width(room.height().min(110.0)));
        let (words, end) = rest.split_left_right_at_x(rest.right() - 76.0 * scale);
        return [coach, words.shrink2(vec2(3.0, 2.0)), end.with_min_y(end.center().y - 17.0 * scale)];
    }
    let (rest, button) = room.split_top_bottom_at_y(room.bottom() - 34.0 * scale.max(1.0));
    let (words, coach) = rest.split_top_bottom_at_y(rest.bottom() - (0.42 * rest.height()).min(170.0));
    [coach, words.with_max_y(words.bottom() + 0.14 * coach.height()), button]
}

impl Overlay {
    /// The coach, if the overlay is at that depth. It has `say` put the best move into words, and without one says `excuse`.
    pub fn show_coach<M>(
        &mut self,
        gui: &mut Gui,
        room: Rect,
        insight: Option<&Insight<M>>,
        say: impl Fn(&Candidate<M>) -> Message,
        excuse: Message,
    ) {
        if !self.is_brief() {
            return;
        }
        let pose = if insight.is_some() || excuse.is_empty() { Pose::Idle } else { Pose::Thinking };
        let selected = insight.and_then(|insight| self.selected(insight));
        let text = match selected {
            Some((_, candidate)) if candidate.loses => msg!("overlay-no-way-out"),
            Some((_, candidate)) => say(candidate),
            None => excuse,
        };
        let ([coach, words, button], painter) = (places(room, text_scale(&gui.context())), gui.painter());

        let head = COACH.draw(&painter, coach, Posing { faces_right: true, ..Posing::settled(pose, gui.air.sway()) });
        let font = regular(if gui.view.is_phone() { Body } else { Large });
        let speaker = if words.bottom() < coach.center().y { coach.center_bottom() } else { head.center() };
        let ui = &mut gui.region("coach", button);
        if !text.is_empty() {
            let said = bubble(&painter, words, speaker, &text, font).unwrap_or(coach);
            let response = ui.interact(said, ui.id().with("advice"), Sense::hover());
            describe_as(&response, text.key().unwrap_or_default(), WidgetType::Label, || text.clone());
            // Whoever listens sees no mark on the board.
            let named = || selected.map(|(_, candidate)| msg!("reader-advice", play = candidate.label, advice = text));
            response.read_as(|| named().unwrap_or_else(|| text.clone())).announced();
        }
        let details = Button::new(Action::Details.title()).snug().width(button.width().min(130.0));
        if ui.vertical_centered(|ui| details.help(msg!("overlay-details-help")).show(ui)).inner {
            self.switch_depth();
        }
    }

    /// The key that opens it, and once it is open the key for its other depth.
    pub fn hints(&self, keys: &KeyNames) -> Vec<Hint> {
        let depth = if self.wants_details { msg!("hint-less") } else { msg!("hint-details") };
        let depth = self.is_open.then(|| keys.of(&[Action::Details], depth));
        [keys.of(&[Action::Insight], msg!("common-ai-insight"))]
            .into_iter()
            .chain(depth)
            .filter(|_| !self.is_barred)
            .collect()
    }

    /// The coach in the same place with nothing to say, as company for someone who plays alone.
    pub fn show_company(&self, gui: &mut Gui, room: Rect, posing: Posing) {
        if !self.is_open && !self.is_docked() {
            let [coach, ..] = places(room, text_scale(&gui.context()));
            COACH.draw(&gui.painter(), coach, Posing { faces_right: true, ..posing });
        }
    }
}
