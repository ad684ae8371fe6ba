//! Gives a screen reader the screen as one list in reading order, and passes its actions on to the widgets.

use std::collections::HashMap;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, PostUpdate, PreUpdate, Res, ResMut, Single, SystemSet};
use bevy_egui::egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{Event, accesskit_root_id};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::speech::PAINTED;
use crate::app::base::Rest;
use crate::locale::Catalogue;

type Nodes = HashMap<NodeId, Node>;

/// Where a frame takes a screen reader's actions, and learns from [`AccessibilityRequested`] whether it is read.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading;

pub fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, Reading.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        // Without a window, nothing else adds it.
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, listen.in_set(Reading))
        .add_systems(PostUpdate, arrange.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}

/// bevy_egui publishes the tree, but forwards no actions.
fn listen(
    mut requests: MessageReader<ActionRequest>,
    (requested, mut rest): (Res<AccessibilityRequested>, ResMut<Rest>),
    mut egui: Single<(&mut EguiInput, &mut EguiContext)>,
) {
    let (input, context) = &mut *egui;
    if requested.get() {
        context.get_mut().enable_accesskit()
    } else {
        context.get_mut().disable_accesskit()
    }
    rest.stay_awake(!requests.is_empty());
    input.events.extend(requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
}

fn arrange(mut output: Single<&mut EguiFullOutput>) {
    if let Some(tree) = output.0.as_mut().and_then(|output| output.platform_output.accesskit_update.as_mut()) {
        flatten(tree);
    }
}

fn words(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

/// All under `id` that says something, without the boxes that only lay it out.
fn gather(nodes: &Nodes, id: NodeId) -> Vec<NodeId> {
    let each = |child: &NodeId| match &nodes[child] {
        node if node.role() == Role::Dialog => vec![*child],
        node if words(node).is_empty() && node.role() == Role::Label => Vec::new(),
        node if words(node).is_empty() => gather(nodes, *child),
        _ => vec![*child],
    };
    nodes[&id].children().iter().flat_map(each).collect()
}

/// Whether it is text that lies on a button or an announcement that has the same words.
fn is_said_already(node: &Node, others: &[&Node]) -> bool {
    let is_plain = |node: &Node| node.role() == Role::Label && node.live().is_none();
    let says_it = |other: &&Node| {
        let is_fuller = !is_plain(other) || (node.class_name() == Some(PAINTED) && other.class_name().is_none());
        let lies_on_it = node.bounds().zip(other.bounds()).is_some_and(|(own, its)| !own.intersect(its).is_empty());
        is_fuller && lies_on_it && words(other).contains(words(node))
    };
    is_plain(node) && others.iter().any(says_it)
}

/// Leaves the window with its title and then all else, or with the open dialog alone.
fn flatten(tree: &mut TreeUpdate) {
    let (root, mut nodes): (_, Nodes) = (accesskit_root_id().accesskit_id(), tree.nodes.drain(..).collect());
    let mut items = gather(&nodes, root);
    let dialog = items.iter().position(|id| nodes[id].role() == Role::Dialog).map(|place| {
        // What comes after it is painted on it, or is a notice.
        let (dialog, later) = (items[place], items.split_off(place + 1));
        items = [gather(&nodes, dialog), later].concat();
        dialog
    });
    items.retain(|id| nodes[id].role() != Role::Dialog);
    let all: Vec<&Node> = items.iter().map(|id| &nodes[id]).collect();
    items.retain(|id| !is_said_already(&nodes[id], &all));
    items.sort_by_key(|id| (nodes[id].role(), nodes[id].class_name()) != (Role::Heading, Some(PAINTED)));

    let title = items.first().map(|id| words(&nodes[id]).to_owned()).unwrap_or_default();
    if let Some(node) = dialog.and_then(|dialog| nodes.get_mut(&dialog)) {
        node.set_label(title);
        node.set_children(std::mem::replace(&mut items, Vec::from_iter(dialog)));
    }
    if let Some(node) = nodes.get_mut(&root) {
        node.set_label("Glassbox");
        node.set_language(Catalogue::current().language().tag());
        node.set_children(items);
    }
    // AccessKit refuses a node that has no parent, and a focus that is on no node.
    let mut waiting = vec![root];
    while let Some((id, node)) = waiting.pop().and_then(|id| nodes.remove_entry(&id)) {
        waiting.extend(node.children().iter().rev());
        tree.nodes.push((id, node));
    }
    if tree.nodes.iter().all(|(id, _)| *id != tree.focus) {
        tree.focus = root;
    }
}
