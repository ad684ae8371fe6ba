//! The fonts that egui draws with. A letter comes from the first of them that has it.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};

use super::theme;

/// Regular and bold.
const LATIN: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/Nunito_600SemiBold.ttf"),
    include_bytes!("../../../assets/fonts/Nunito_800ExtraBold.ttf"),
];
/// Only the languages' own names, so that the switch can be read before anything is fetched.
const SWITCH: &[u8] = include_bytes!("../../../assets/fonts/switch.ttf");

#[derive(Resource, Default)]
pub struct Typefaces {
    /// The language's regular and bold, if it has its own.
    pub own: Vec<&'static [u8]>,
    /// For names that those cannot write.
    pub borrowed: Vec<&'static [u8]>,
}

impl Typefaces {
    pub fn in_order(&self, is_bold: bool) -> impl Iterator<Item = &'static [u8]> {
        let (latin, own) = (LATIN[usize::from(is_bold)], self.own.get(usize::from(is_bold)));
        [latin].into_iter().chain(own.into_iter().chain(&self.borrowed).copied()).chain([SWITCH])
    }

    pub fn install(&self, context: &Context) {
        let mut fonts = FontDefinitions::empty();
        for (family, is_bold) in
            [(FontFamily::Monospace, false), (theme::family(false), false), (theme::family(true), true)]
        {
            for (place, bytes) in self.in_order(is_bold).enumerate() {
                // Square letters would sit lower than the Latin ones beside them.
                let tweak = FontTweak { y_offset_factor: if place == 0 { 0.0 } else { -0.07 }, ..FontTweak::default() };
                let name = format!("{is_bold} {place}");
                fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
                fonts.families.entry(family.clone()).or_default().push(name);
            }
        }
        context.set_fonts(fonts);
    }
}
