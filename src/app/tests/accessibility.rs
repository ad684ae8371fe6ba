//! What a screen reader is told.

use bevy_egui::EguiOutput;
use egui::accesskit::{Action, Role};

use super::screens::visit_each;
use super::*;

#[test]
fn all_that_can_be_pressed_has_a_role_and_a_label_and_no_message_is_missing() {
    let (mut faults, mut pressable) = (Vec::new(), 0);
    visit_each(
        (1280, 720),
        100,
        |_| true,
        |player, visit| {
            player.context().enable_accesskit();
            player.app.world().resource::<bevy::a11y::AccessibilityRequested>().set(true);
            player.wait(2);
            let world = player.app.world_mut();
            let output = world.query::<&EguiOutput>().single(world).unwrap();
            for (_, node) in &output.platform_output.accesskit_update.as_ref().unwrap().nodes {
                let words = node.label().or(node.value()).unwrap_or_default();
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
