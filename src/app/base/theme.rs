//! The one theme: colours, type, and egui's style.

use bevy::prelude::{App, Single, Startup};
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Color32, Context, FontFamily, FontId, Id, Stroke, TextStyle, vec2};

use super::Typefaces;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const NIGHT: Color32 = hex(0x0f1329);
pub const GLOW: Color32 = hex(0x222a58);
pub const PANEL: Color32 = hex(0x1b2140);
pub const WELL: Color32 = hex(0x0c1024);
pub const LINE: Color32 = hex(0x2f3868);
pub const BUTTON: Color32 = hex(0x272e5a);
pub const BUTTON_LIT: Color32 = hex(0x39437c);
pub const GLASS: Color32 = hex(0x6f86d6);
pub const TEXT: Color32 = hex(0xeef1fb);
pub const DIM: Color32 = hex(0x98a2c6);
pub const ACCENT: Color32 = hex(0x5eead4);
pub const WARNING: Color32 = hex(0xffc857);
pub const DANGER: Color32 = hex(0xff7a90);
pub const RED: Color32 = hex(0xff5d6c);
pub const GREEN: Color32 = hex(0x3ddc84);
pub const BLUE: Color32 = hex(0x4aa3ff);
pub const YELLOW: Color32 = hex(0xffd23f);
pub const PURPLE: Color32 = hex(0xb980ff);
pub const NUISANCE: Color32 = hex(0xaab1c9);
pub const ORANGE: Color32 = hex(0xff9f5a);
pub const PINK: Color32 = hex(0xff5c8f);
/// Quiet words over scenery, where [`DIM`] would be lost.
pub const MIST: Color32 = hex(0xd3d5f2);
pub const WOOD: Color32 = hex(0xb97a43);
/// The outlines of the cast, and the words that they say on [`PAPER`].
pub const INK: Color32 = hex(0x2a1740);
pub const PAPER: Color32 = hex(0xfff8ec);
/// Under figures that stand over scenery.
pub const PLATE: Color32 = hex(0x1d1636);
/// The same, with a hint of the scenery through it.
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(28, 21, 52, 246);

/// The sizes of text. The player's setting scales them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Small,
    Body,
    Large,
    Heading,
    Title,
    Display,
}
pub use TextSize::{Body, Display, Heading, Large, Small, Title};

impl TextSize {
    const fn points(self) -> f32 {
        [12.5, 14.0, 16.0, 20.0, 27.0, 38.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    size: TextSize,
    is_bold: bool,
}

impl Font {
    pub fn id(self, context: &Context) -> FontId {
        FontId::new(legible(context, self.size.points() * text_scale(context)), family(self.is_bold))
    }
}

pub fn family(is_bold: bool) -> FontFamily {
    if is_bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional }
}

/// `points`, or more if that would be too small to read on a phone.
pub fn legible(context: &Context, points: f32) -> f32 {
    points.max(least_text(context))
}

pub fn least_text(context: &Context) -> f32 {
    context.data(|data| data.get_temp(Id::new("least text"))).unwrap_or(0.0)
}

pub fn set_least_text(context: &Context, points: f32) {
    // In quarters, as each new size fills the font's atlas further.
    context.data_mut(|data| data.insert_temp(Id::new("least text"), (4.0 * points).ceil() / 4.0));
}

/// The player's text size, from 1 to 1.5.
pub fn text_scale(context: &Context) -> f32 {
    context.global_style().text_styles[&TextStyle::Body].size / Body.points()
}

pub fn set_text_scale(context: &Context, scale: f32) {
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, FontId::proportional(scale * Body.points()));
        style.spacing.tooltip_width = (280.0 * scale).min(400.0);
    });
}

pub const fn regular(size: TextSize) -> Font {
    Font { size, is_bold: false }
}

pub const fn bold(size: TextSize) -> Font {
    Font { size, is_bold: true }
}

/// `from`, moved `share` of the way to `to`.
pub fn mix(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share.clamp(0.0, 1.0))
}

pub fn fade(colour: Color32, opacity: f32) -> Color32 {
    colour.gamma_multiply(opacity.clamp(0.0, 1.0))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Typefaces>().add_systems(Startup, style_egui);
}

fn style_egui(mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    Typefaces::default().install(context);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
    set_text_scale(context, 1.0);
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.menu_margin = egui::Margin::same(10);

        style.spacing.scroll =
            egui::style::ScrollStyle { floating_width: 4.0, bar_width: 6.0, ..egui::style::ScrollStyle::thin() };
        style.spacing.scroll.floating_allocated_width = 0.0;
        style.spacing.scroll.dormant_handle_opacity = 0.8;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        // Lab cells and heat-map cells touch, so a click must not snap to a neighbour.
        style.interaction.interact_radius = 0.0;
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(TEXT);
        visuals.window_fill = BUTTON;
        visuals.window_stroke = Stroke::new(1.0, BUTTON_LIT);
        visuals.menu_corner_radius = 10.into();
        visuals.extreme_bg_color = WELL;
        visuals.selection.bg_fill = BUTTON_LIT;
        visuals.selection.stroke.color = TEXT;
        visuals.text_cursor.stroke.color = ACCENT;
        // A cursor that blinks would keep a still screen from resting.
        visuals.text_cursor.blink = false;
        visuals.weak_text_color = Some(mix(WELL, DIM, 0.7));
        // A screen behind a dialog is disabled, and the dialog's backdrop dims it enough.
        visuals.disabled_alpha = 1.0;
        for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            widget.bg_fill = BUTTON_LIT;
            widget.fg_stroke.color = DIM;
        }
    });
}
