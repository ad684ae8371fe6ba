//! The desktop's clipboard. egui's own does not say whether it took the text.

use bevy::prelude::*;

use crate::locale::Message;

type Setter = dyn FnMut(&str) -> Result<(), arboard::Error> + Send + Sync;

#[derive(Resource)]
pub struct Clipboard(pub Box<Setter>);

impl Default for Clipboard {
    fn default() -> Self {
        // It stays open, because on X11 the text is only offered for as long as it is.
        let mut open: Option<arboard::Clipboard> = None;
        Self(Box::new(move |text| open.insert(arboard::Clipboard::new()?).set_text(text)))
    }
}

/// Gives whether the clipboard took the text. A browser cannot tell yet, and gives `None`.
pub fn copy(world: &mut World, text: &str, _notice: &Message) -> Option<bool> {
    Some((world.get_resource_or_init::<Clipboard>().0)(text).is_ok())
}
