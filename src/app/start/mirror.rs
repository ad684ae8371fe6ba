//! Tells the page what is on the screen, for `web/page/mirror.js` to make elements of, and takes their actions.

use std::time::Duration;

use bevy::a11y::{self, AccessibilityRequested};
use bevy::prelude::*;
use bevy_egui::egui::Id;
use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use bevy_egui::{EguiContext, EguiOutput};
use serde::Serialize;

use crate::app::base::Viewport;
use crate::app::platform::page;
use crate::app::widgets::Reading;

/// A page cannot know whether a screen reader is on. So it is always told, but seldom enough to cost a game nothing.
const BETWEEN_READINGS: Duration = Duration::from_millis(250);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'a> {
    /// As text, since JavaScript's numbers are too short for it.
    id: String,
    role: &'static str,
    name: &'a str,
    help: &'a str,
    text: &'a str,
    /// A slider's value, least, most and step.
    range: [Option<f64>; 4],
    /// Left, top, width and height, as shares of the window.
    place: [f64; 4],
    is_pressed: Option<bool>,
    is_disabled: bool,
    is_live: bool,
    has_focus: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (take_actions, ask_for_a_reading).before(Reading)).add_systems(Last, publish);
}

fn take_actions(mut requests: MessageWriter<a11y::ActionRequest>) {
    while let Some(Ok([id, action, value])) = page::next_action().map(<[String; 3]>::try_from) {
        let (action, data) = match action.as_str() {
            "click" => (Action::Click, None),
            "focus" => (Action::Focus, None),
            "slide" => (Action::SetValue, value.parse().ok().map(ActionData::NumericValue)),
            _ => (Action::SetValue, Some(ActionData::Value(value.into()))),
        };
        let target_node = NodeId(id.parse().unwrap_or_default());
        requests.write(a11y::ActionRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data }));
    }
}

fn ask_for_a_reading(
    (requested, time): (Res<AccessibilityRequested>, Res<Time<Real>>),
    mut context: Single<&mut EguiContext>,
    mut last: Local<(Duration, Option<Id>)>,
) {
    let focus = context.get_mut().memory(|memory| memory.focused());
    requested.set(time.elapsed() >= last.0 + BETWEEN_READINGS || focus != last.1);
    if requested.get() {
        *last = (time.elapsed(), focus);
    }
}

fn role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Label => "text",
        Role::Heading => "heading",
        Role::Dialog => "dialog",
        Role::Slider => "slider",
        Role::TextInput => "field",
        Role::Image | Role::ProgressIndicator => "picture",
        Role::ScrollBar => return None,
        _ => return node.supports_action(Action::Click).then_some("button"),
    })
}

fn publish(output: Single<&EguiOutput>, view: Res<Viewport>) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let (width, height) = (f64::from(view.window.width()), f64::from(view.window.height()));
    let elements = tree.nodes.iter().filter_map(|(id, node)| {
        let rect = node.bounds().unwrap_or_default();
        Some(Element {
            id: id.0.to_string(),
            role: role(node)?,
            name: node.label().or(node.value()).unwrap_or_default(),
            help: node.description().unwrap_or_default(),
            text: node.value().filter(|_| node.role() == Role::TextInput).unwrap_or_default(),
            range: [
                node.numeric_value(),
                node.min_numeric_value(),
                node.max_numeric_value(),
                node.numeric_value_step(),
            ],
            place: [rect.x0 / width, rect.y0 / height, rect.width() / width, rect.height() / height],
            is_pressed: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            is_live: node.live().is_some(),
            has_focus: *id == tree.focus,
        })
    });
    page::mirror(&serde_json::to_string(&elements.collect::<Vec<_>>()).unwrap_or_default());
}
