//! Short messages at the edge of the window.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Id, Order, Sense, Stroke, vec2};

use super::audio::Sound;
use super::widgets::{Gui, paragraph};
use super::{Layer, Screen, theme};

const MOST_AT_ONCE: usize = 3;

struct Notice {
    text: String,
    is_problem: bool,
    seconds_shown: f32,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.post(text.into(), false);
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.post(text.into(), true);
    }

    fn post(&mut self, text: String, is_problem: bool) {
        self.0.retain(|notice| notice.is_problem && notice.text != text);
        self.0.push(Notice { text, is_problem, seconds_shown: 0.0 });
        self.0.drain(..self.0.len().saturating_sub(MOST_AT_ONCE));
    }

    /// Drops those that have been up long enough to be about another screen or position.
    pub fn drop_old(&mut self) {
        self.0.retain(|notice| notice.seconds_shown < 1.0);
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn texts(&self) -> Vec<&str> {
        self.0.iter().map(|notice| notice.text.as_str()).collect()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(EguiPrimaryContextPass, show_notices.in_set(Layer::Notice));
}

fn show_notices(
    mut gui: Gui,
    mut notices: ResMut<Notices>,
    (time, screen): (Res<Time<Virtual>>, Res<State<Screen>>),
    mut sounds: MessageWriter<Sound>,
) {
    if notices.0.is_empty() {
        return;
    }
    let width = (gui.view.window.width() - 24.0).min(860.0);
    // The home screen has buttons along its foot.
    let (edge, inset) =
        if *screen.get() == Screen::Home { (Align2::CENTER_TOP, 8.0) } else { (Align2::CENTER_BOTTOM, -8.0) };
    let area = egui::Area::new(Id::new("notices")).order(Order::Tooltip).anchor(edge, vec2(0.0, inset));
    area.fade_in(false).show(&gui.context(), |ui| {
        ui.set_max_width(width);
        notices.0.retain_mut(|notice| {
            if notice.is_problem && notice.seconds_shown == 0.0 {
                sounds.write(Sound::Refusal);
            }
            let edge = if notice.is_problem { theme::DANGER } else { theme::ACCENT };
            let frame = egui::Frame::new().fill(theme::BUTTON).stroke(Stroke::new(1.5, edge)).corner_radius(12);
            let shown =
                frame.inner_margin(vec2(16.0, 9.0)).show(ui, |ui| paragraph(ui, &notice.text, 14.5, theme::TEXT));
            let response = shown.response.interact(Sense::CLICK);
            notice.seconds_shown += if response.hovered() { f32::EPSILON } else { time.delta_secs().max(f32::EPSILON) };
            // Long enough to read at an easy pace.
            let seconds = 2.0 + notice.text.len() as f32 / if notice.is_problem { 14.0 } else { 28.0 };
            notice.seconds_shown < seconds && !response.clicked()
        });
    });
}
