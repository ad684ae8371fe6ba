//! The chance of winning, as a bar: in a watched game, in a replay, and while the overlay is open.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, WidgetType, vec2};

use super::{Played, Session};
use crate::app::base::theme::{self, Large, Small, bold, regular};
use crate::app::base::{Frame, Rest, ScreenOpened, Viewport};
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::widgets::{Gui, WithHelp, describe_as, write_in};
use crate::locale::{Message, Separator, fixed, msg, percent};

/// The time in which the bar closes most of a gap.
const GLIDE_SECONDS: f32 = 0.35;
const FIGURE_WIDTH: f32 = 48.0;

/// How a game stands for one player.
#[derive(Clone)]
pub struct Standing {
    /// From 0 to 1.
    pub chance: f64,
    /// What it is the chance of.
    pub caption: Message,
    /// Whether the rest is one opponent's chance.
    pub is_duel: bool,
}

#[derive(Resource, Default)]
pub struct ChanceBar {
    /// `None` while the bar is hidden.
    pub standing: Option<Standing>,
    /// The game's progress, the moment on screen and the observed seat that it was worked out for.
    about: Option<(u64, u32, usize)>,
    /// How full it is drawn.
    share: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ChanceBar>().add_observer(|_: On<ScreenOpened>, mut bar: ResMut<ChanceBar>| *bar = default());
}

pub fn add<G: Played>(app: &mut App) {
    app.add_systems(
        Update,
        follow::<G>.run_if(resource_exists::<Session<G>>).after(Frame::Arrange).before(Frame::Draw),
    );
}

fn follow<G: Played>(
    (session, overlay, view): (Res<Session<G>>, Res<Overlay>, Res<Viewport>),
    (settings, time, mut rest): (Res<Settings>, Res<Time>, ResMut<Rest>),
    mut bar: ResMut<ChanceBar>,
) {
    // Beside the details, a sideways phone has no height to spare.
    let has_room = !(overlay.has_results() || (view.is_sideways() && overlay.is_docked()));
    let is_wanted = has_room && (session.people() == 0 || overlay.is_open);
    let about = is_wanted.then(|| (G::progress(&session.live), G::shown_in(&session.live).moment(), session.observed));
    let is_at_once = bar.standing.is_none() || settings.reduced_motion;
    if std::mem::replace(&mut bar.about, about) != about {
        bar.standing = about.and_then(|_| G::standing(&session));
    }
    let Some(gap) = bar.standing.as_ref().map(|standing| standing.chance as f32 - bar.share) else { return };
    let is_gliding = !is_at_once && gap.abs() > 0.002;
    bar.share += gap * if is_gliding { (time.delta_secs() / GLIDE_SECONDS).min(0.3) } else { 1.0 };
    rest.stay_awake(is_gliding);
}

impl ChanceBar {
    /// Draws it in `place`, or else with the title.
    pub fn show(&self, gui: &mut Gui, place: Option<Rect>) {
        let Some(Standing { chance, caption, is_duel }) = &self.standing else { return };
        let (room, painter) = (place.unwrap_or_else(|| gui.with_title(vec2(280.0, 36.0))), gui.painter());
        // Rounding never calls a game that is still open certain.
        let shown = if chance.fract() == 0.0 {
            (100.0 * self.share).round()
        } else {
            (100.0 * self.share).round().clamp(1.0, 99.0)
        };
        let [own, other] = [shown, 100.0 - shown].map(|figure| percent(fixed(figure, 0)));
        painter.rect_filled(room, 12, theme::VEIL);
        let (line, under) = room.shrink2(vec2(6.0, 1.0)).split_top_bottom_at_y(room.top() + 20.0);
        let (left, rest) = line.split_left_right_at_x(line.left() + FIGURE_WIDTH);
        let (track, right) = rest.split_left_right_at_x(line.right() - if *is_duel { FIGURE_WIDTH } else { 6.0 });
        let track = Rect::from_center_size(track.center(), vec2(track.width(), 10.0));
        let fill = |rect: Rect, colour: Color32| {
            _ = painter.with_clip_rect(rect.expand2(vec2(0.0, 1.0))).rect_filled(track, 5, colour)
        };
        let (won, lost) = track.split_left_right_at_fraction(self.share);
        fill(won, theme::ACCENT);
        fill(lost, if *is_duel { theme::ORANGE } else { theme::BUTTON_LIT });
        write_in(&painter, left, Align2::CENTER_CENTER, &own, bold(Large), theme::ACCENT);
        if *is_duel {
            write_in(&painter, right, Align2::CENTER_CENTER, other, bold(Large), theme::ORANGE);
        }
        write_in(&painter, under, Align2::CENTER_CENTER, caption, regular(Small), theme::MIST);
        let ui = gui.region("chance", room);
        let response = ui.interact(room, ui.id(), Sense::hover());
        describe_as(&response, "chance", WidgetType::Label, || Message::list(Separator::Comma, [caption, &own]));
        response.help(msg!("play-chance-help"));
    }
}
