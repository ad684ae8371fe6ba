//! The desktop's clipboard. egui's own does not say whether it took the text.

use bevy::prelude::*;

use crate::app::menu::Question;
use crate::app::notices::Notices;
use crate::app::sharing;

type Setter = dyn FnMut(&str) -> Result<(), arboard::Error> + Send + Sync;

#[derive(Resource)]
pub(in crate::app) struct Clipboard(pub Box<Setter>);

impl Default for Clipboard {
    fn default() -> Self {
        // It stays open, because on X11 the text is only offered for as long as it is.
        let mut open: Option<arboard::Clipboard> = None;
        Self(Box::new(move |text| open.insert(arboard::Clipboard::new()?).set_text(text)))
    }
}

pub(in crate::app) fn copy(world: &mut World, text: String, notice: &'static str) {
    let outcome = (world.get_resource_or_init::<Clipboard>().0)(&text);
    if outcome.is_ok() {
        return world.resource_mut::<Notices>().tell(notice);
    }
    let shown = format!("The clipboard refused it. Copy it by hand, or save it as a file.\n\n{text}");
    Question { title: "Not copied", text: shown, yes: "Save as a file", no: "Close" }
        .ask(world, move |world| sharing::export(world, "glassbox-copied.txt", text.as_bytes()));
}
