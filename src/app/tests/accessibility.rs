//! What a screen reader is told, and what it can do.

use bevy::a11y::{self, AccessibilityRequested};
use bevy_egui::EguiOutput;
use egui::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, TreeId, TreeUpdate};

use super::screens::visit_each;
use super::*;
use crate::app::settings::Settings;

fn words(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Player {
    pub fn tree(&mut self) -> TreeUpdate {
        self.get::<AccessibilityRequested>().set(true);
        self.wait(2);
        let world = self.app.world_mut();
        world.query::<&EguiOutput>().single(world).unwrap().platform_output.accesskit_update.clone().unwrap()
    }

    /// By the message that Bevy makes of a screen reader's request.
    pub fn act(&mut self, target_node: NodeId, action: Action, data: Option<ActionData>) {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.app.world_mut().write_message(a11y::ActionRequest(request));
        self.wait(6);
    }

    /// Those of a role whose words start so.
    fn nodes(&mut self, role: Role, start: &str) -> Vec<(NodeId, Node)> {
        let mut nodes = self.tree().nodes;
        nodes.retain(|(_, node)| node.role() == role && words(node).starts_with(start) && !node.is_disabled());
        nodes
    }

    /// Waits for one.
    #[track_caller]
    fn node(&mut self, role: Role, start: &str) -> NodeId {
        let found = (0..3000).find_map(|_| self.nodes(role, start).first().map(|(id, _)| *id));
        found.unwrap_or_else(|| panic!("no {role:?} {start:?} among {:?}", self.texts()))
    }

    #[track_caller]
    fn choose(&mut self, start: &str) {
        let button = self.node(Role::Button, start);
        self.act(button, Action::Click, None);
    }

    fn announced(&mut self) -> String {
        let nodes = self.tree().nodes;
        nodes.iter().filter(|(_, node)| node.live().is_some()).map(|(_, node)| format!("{}\n", words(node))).collect()
    }
}

#[test]
fn all_that_can_be_pressed_has_a_role_and_a_label_and_no_message_is_missing() {
    let (mut faults, mut pressable) = (Vec::new(), 0);
    visit_each(
        Player::visitor((1280, 720), 100, headless),
        |_| true,
        |player, visit| {
            let TreeUpdate { nodes, focus, .. } = player.tree();
            let has = |wanted: NodeId| nodes.iter().any(|(id, _)| *id == wanted);
            assert!(
                has(focus) && nodes.iter().flat_map(|(_, node)| node.children()).all(|child| has(*child)),
                "{visit}"
            );
            let unread = player.widgets().into_iter().filter(|widget| !has(widget.id.accesskit_id()));
            faults.extend(unread.map(|widget| format!("{visit}: {} is not read", widget.name)));
            for (_, node) in &nodes {
                let words = words(node);
                // Fluent shows a missing argument in braces, and a missing message shows as its key.
                let is_broken = words.contains("{$") || (words.matches('-').count() > 1 && !words.contains([' ', '.']));
                let is_pressable = node.supports_action(Action::Focus) || node.supports_action(Action::Click);
                pressable += usize::from(is_pressable);
                if is_broken || (is_pressable && (node.role() == Role::Unknown || words.trim().is_empty())) {
                    faults.push(format!("{visit}: {:?} {words:?} at {:?}", node.role(), node.bounds()));
                }
            }
        },
    );
    assert!(faults.is_empty() && pressable > 1000, "of {pressable}:\n{}", faults.join("\n"));
}

#[test]
fn a_game_of_the_tower_is_played_and_its_review_is_read_by_roles_and_names_alone() {
    let mut player = Player::at_home();
    player.choose("Tower: Versus");
    player.node(Role::Dialog, "How to play");
    assert!(player.nodes(Role::Heading, "Tower").is_empty(), "the screen behind a dialog is not read");
    player.choose("Got it");
    player.node(Role::Label, "Layer 1 has blocks in: 1, 2, 3");
    player.choose("AI insight");
    player.choose("Take Layer 1 slot 1");
    player.choose("Set it down in slot 2");
    player.node(Role::Label, "You: Layer 1 slot 1, to slot 2 on top.");
    player.node(Role::Label, "Layer 1 has blocks in: 2");
    player.node(Role::Button, "Take Layer 1 slot 2");
    player.wait(300);
    let announced = player.announced();
    assert!(
        announced.contains("Choose a block to pull.")
            && announced.lines().any(|line| line.starts_with("Layer") && line.contains("marked block")),
        "{announced}"
    );

    player.choose("Take Layer 1 slot 2");
    player.choose("Review");
    player.node(Role::Heading, "What to take away");
    while player.says("Grading") || player.says("Checking") {}
    player.node(Role::Label, "Layer 1 has blocks in: 2");
    let announced = player.announced();
    assert!(
        announced.starts_with("Move 2: The middle block of layer 1") && announced.contains("Blunder"),
        "{announced}"
    );
    player.choose("Move back");
    assert!(player.announced().starts_with("Move 1: A side block of layer 1"));
}

#[test]
fn a_steady_hand_pulls_for_a_listener_in_hands_on_play() {
    let mut player =
        Player::returning(Launch { opening: asking(GameKind::Tower, Mode::HandsOn, "seed=1"), ..default() });
    player.choose("Take Layer 9 slot 2");
    player.choose("Set it down in slot 2");
    player.node(Role::Label, "Layer 9 has blocks in: 1, 3");
}

#[test]
fn a_round_of_auto_chess_is_played_and_its_outcome_is_announced() {
    let mut player =
        Player::returning(Launch { opening: asking(GameKind::AutoChess, Mode::Versus, "seed=1"), ..default() });
    let before = player.announced();
    player.choose("Shop 1, ");
    assert_ne!(player.announced(), before);
    player.choose("Fight");
    player.node(Role::Label, "Won against");
    assert!(player.announced().contains("Won against"));
}

#[test]
fn a_puzzle_gives_its_field_in_words_and_a_button_for_each_move() {
    let mut player = Player::at_home();
    player.choose("Pairs: Learn");
    player.press("path-start");
    player.node(Role::Label, "Column 1, from the floor: ");
    assert!(player.announced().contains("Four cells of one colour clear"));
    let before = player.nodes(Role::Label, "Column ");
    player.choose("Column 6");
    player.wait(120);
    assert_ne!(player.nodes(Role::Label, "Column "), before);
}

#[test]
fn sliders_and_fields_take_values() {
    let mut player = Player::at_home();
    player.choose("Settings");
    let [music, address] = [(Role::Slider, "Music"), (Role::TextInput, "")].map(|(role, name)| player.node(role, name));
    player.act(music, Action::SetValue, Some(ActionData::NumericValue(21.0)));
    player.act(music, Action::Increment, None);
    player.act(address, Action::SetValue, Some(ActionData::Value("https://example.org/".into())));
    let settings = player.get::<Settings>();
    assert_eq!((settings.music_volume, settings.link_address.as_str()), (25, "https://example.org/"));
}
