//! Short messages that come and go by themselves.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect};

use crate::locale::{Message, ToMessage};

const MOST_AT_ONCE: usize = 3;

pub struct Notice {
    pub text: Message,
    pub is_problem: bool,
    pub seconds_shown: f32,
    /// Where it is, the width that its text wraps at, and a digest of what it had to keep clear of.
    pub place: Option<(Rect, f32, Id)>,
}

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl ToMessage) {
        self.post(text.to_message(), false);
    }

    pub fn complain(&mut self, text: impl ToMessage) {
        self.post(text.to_message(), true);
    }

    fn post(&mut self, text: Message, is_problem: bool) {
        self.0.retain(|notice| notice.is_problem && notice.text != text);
        self.0.push(Notice { text, is_problem, seconds_shown: 0.0, place: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_AT_ONCE));
    }

    /// Drops those that have been up long enough to be about another screen or position.
    pub fn drop_old(&mut self) {
        self.0.retain(|notice| notice.seconds_shown < 1.0);
    }

    #[cfg(test)]
    pub fn places(&self) -> Vec<Rect> {
        self.0.iter().filter_map(|notice| Some(notice.place?.0)).collect()
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn texts(&self) -> Vec<String> {
        self.0.iter().map(|notice| notice.text.to_string()).collect()
    }
}
