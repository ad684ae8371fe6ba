//! The buttons and the slider that move through a trace.

use bevy_egui::egui::Ui;

use super::layout::Slide;
use crate::app::base::theme::{self, Body, bold, text_scale};
use crate::app::widgets::{Button, focus_by_default, from_right, heading, is_narrow, row, slider_response, text_width};
use crate::locale::{Message, msg};

/// Gives the step to go to, if one is asked for.
pub fn show(ui: &mut Ui, &Slide { steps, at, .. }: &Slide, playing: &mut Option<f32>) -> Option<usize> {
    let (last, mut wanted, mut is_toggled) = (steps.len() - 1, None, false);
    let [earlier, later] =
        [(0..at).rfind(|step| steps[*step].begins_round), (at + 1..last).find(|step| steps[*step].begins_round)];
    let mut buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let mut offer = |ui: &mut Ui, button: Button, to: usize| {
            wanted = button.height(34.0).snug().enabled(to != at).show(ui).then_some(to).or(wanted);
        };
        let skip = |sign: char, name: Message| {
            Button::new(sign).named(name.key().unwrap_or_default()).width(36.0).help(&name).label(name)
        };
        let wide = if is_narrow(ui) { 64.0 } else { 92.0 };
        offer(ui, skip('«', msg!("workshop-skip-back")), earlier.unwrap_or(0));
        offer(ui, Button::new(msg!("workshop-previous")).width(wide), at.saturating_sub(1));
        offer(ui, Button::new(msg!("workshop-next")).width(wide).accent(at < last), (at + 1).min(last));
        offer(ui, skip('»', msg!("workshop-skip-on")), later.unwrap_or(last));
        offer(ui, Button::new(msg!("workshop-result")).width(64.0), last);
        let play = if playing.is_some() { msg!("workshop-pause") } else { msg!("workshop-play") };
        is_toggled = Button::new(play).width(64.0).height(34.0).snug().show(ui);
    };
    let scrub = |ui: &mut Ui| {
        let count = |step: usize| msg!("workshop-step-of", step = step + 1, steps = steps.len());
        let room = ui.available_size_before_wrap().x - text_width(ui.painter(), count(last), bold(Body)) - 20.0;
        let (mut step, name) = (at as i32 + 1, msg!("workshop-step"));
        let width = room.max(120.0 * text_scale(ui.ctx()));
        // With the focus here, left and right step, and may be held.
        focus_by_default(&slider_response(ui, name, &mut step, 1..=last.max(1) as i32 + 1, 1, width, theme::ACCENT));
        from_right(ui, |ui| heading(ui, count(at), Body, theme::TEXT));
        Some((step as usize - 1).min(last)).filter(|step| *step != at)
    };
    let scrubbed = match ui.available_width() < 600.0 {
        true => (row(ui, 20.0, scrub), row(ui, 34.0, buttons)).0,
        false => row(ui, 34.0, |ui| {
            buttons(ui);
            ui.add_space(8.0);
            scrub(ui)
        }),
    };
    let wanted = wanted.or(scrubbed);
    *playing = if is_toggled { playing.is_none().then_some(0.0) } else { playing.filter(|_| wanted.is_none()) };
    // Play starts again from the top once it has reached the end.
    wanted.or((is_toggled && at == last).then_some(0))
}
