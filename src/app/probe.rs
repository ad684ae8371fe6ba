//! Where the buttons are, so that tests can press them as a person would.

use bevy_egui::egui::{Id, Pos2, Response, Ui};

/// The buttons of the last frame that can be pressed.
#[derive(Clone, Default)]
pub struct Buttons(pub Vec<(String, Id, Pos2)>);

pub fn note_button(ui: &Ui, text: &str, response: &Response) {
    if cfg!(any(test, target_arch = "wasm32")) && ui.is_enabled() {
        let button = (text.to_owned(), response.id, response.rect.center());
        ui.data_mut(|data| data.get_temp_mut_or_default::<Buttons>(Id::NULL).0.push(button));
    }
}

#[cfg(target_arch = "wasm32")]
pub use page::{describe, take_buttons};

#[cfg(target_arch = "wasm32")]
mod page {
    use bevy::prelude::*;
    use bevy_egui::EguiContext;
    use serde_json::{Value, json};

    use super::{Buttons, Id};
    use crate::app::Screen;
    use crate::app::menu::Dialogs;
    use crate::app::notices::Notices;
    use crate::app::viewport::Viewport;

    pub fn take_buttons(world: &mut World) -> Buttons {
        let take = |mut context: Mut<EguiContext>| context.get_mut().data_mut(|data| data.remove_temp(Id::NULL));
        world.query::<&mut EguiContext>().iter_mut(world).find_map(take).unwrap_or_default()
    }

    /// Places are shares of the window's width and height.
    pub fn describe(world: &World, buttons: Buttons, frames: u64) -> Value {
        let window = world.resource::<Viewport>().window.size();
        let buttons = buttons
            .0
            .iter()
            .map(|(text, _, at)| json!({"text": text.trim(), "x": at.x / window.x, "y": at.y / window.y}));
        let dialog = world.resource::<Dialogs>().top().map(|dialog| format!("{dialog:?}"));
        json!({
            "frames": frames,
            "screen": format!("{:?}", world.resource::<State<Screen>>().get()),
            "dialog": dialog.as_deref().and_then(|dialog| dialog.split('(').next()),
            "notices": world.resource::<Notices>().texts(),
            "buttons": buttons.collect::<Vec<_>>(),
            "tower": crate::app::tower::probe(world),
        })
    }
}
