//! Words and buttons for a screen reader, where the eye has a picture or painted text.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::accesskit::{self, Action, Live, Node, Role};
use bevy_egui::egui::{Context, Id, LayerId, Painter, Rect, Response, Ui};

use crate::locale::{Message, ToMessage};

/// The class of the nodes that stand for painted text.
pub(super) const PAINTED: &str = "painted";

/// Whether this frame is told to a screen reader. Words for it alone need not be made otherwise.
pub fn is_read(context: &Context) -> bool {
    context.accesskit_node_builder(bevy_egui::egui::accesskit_root_id(), |_| ()).is_some()
}

/// A text that a screen reader treats in its own way.
pub trait Spoken {
    /// Has it said whenever its words change.
    fn announced(self) -> Self;

    /// Gives it other words.
    fn read_as(self, text: impl FnOnce() -> Message) -> Self;
}

impl Spoken for Response {
    fn announced(self) -> Self {
        self.ctx.accesskit_node_builder(self.id, |node| node.set_live(Live::Polite));
        self
    }

    fn read_as(self, text: impl FnOnce() -> Message) -> Self {
        self.ctx.accesskit_node_builder(self.id, |node| node.set_value(text().to_string()));
        self
    }
}

fn add(context: &Context, id: Id, role: Role, rect: Rect, fill: impl FnOnce(&mut Node)) {
    context.accesskit_node_builder(id, |node| {
        node.set_role(role);
        let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        fill(node);
    });
}

/// A dialog hides the screen's own words.
fn is_in_view(painter: &Painter) -> bool {
    painter.layer_id() != LayerId::background() || painter.ctx().memory(|memory| memory.top_modal_layer().is_none())
}

/// Text that was painted in `slot`, and so is no widget.
pub(super) fn painted(painter: &Painter, slot: Rect, role: Role, text: &Message) {
    if !text.is_empty() && is_read(painter.ctx()) && painter.is_visible() && is_in_view(painter) {
        let id = Id::new((PAINTED, slot.left() as i32, slot.top() as i32));
        add(painter.ctx(), id, role, slot, |node| {
            node.set_class_name(PAINTED);
            if role == Role::Label { node.set_value(text.to_string()) } else { node.set_label(text.to_string()) }
        });
    }
}

fn say(painter: &Painter, id: Id, rect: Rect, text: &impl ToMessage, live: Option<Live>) {
    if is_read(painter.ctx()) && is_in_view(painter) {
        add(painter.ctx(), id, Role::Label, rect, |node| {
            node.set_value(text.to_message().to_string());
            live.into_iter().for_each(|live| node.set_live(live));
        });
    }
}

/// Words that stand for what is drawn in `rect`.
pub fn tell(painter: &Painter, name: impl Hash + Debug, rect: Rect, text: impl ToMessage) {
    say(painter, Id::new(("told", name)), rect, &text, None);
}

/// The same, and they are said whenever they change.
pub fn announce(painter: &Painter, name: impl Hash + Debug, rect: Rect, text: impl ToMessage) {
    say(painter, Id::new(("announced", name)), rect, &text, Some(Live::Polite));
}

/// A button for what a pointer would pick in a picture. Returns whether it was pressed.
pub fn spoken_button(ui: &Ui, name: impl Hash + Debug, rect: Rect, label: impl FnOnce() -> Message) -> bool {
    let id = ui.id().with(name);
    add(ui.ctx(), id, Role::Button, rect, |node| {
        node.set_label(label().to_string());
        node.add_action(Action::Click);
        if !ui.is_enabled() {
            node.set_disabled();
        }
    });
    ui.is_enabled() && ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
}
