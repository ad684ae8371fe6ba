//! The cast and the scenery answer the play: poses, lines and light follow a game's state and its cues.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::{Played, Session, Ticked};
use crate::app::art::Canvas;
use crate::app::audio::Tune;
use crate::app::base::theme::{Body, Heading, bold};
use crate::app::base::{Atmosphere, Dialog, Dialogs, Frame, Rest, ScreenOpened, Viewport};
use crate::app::cast::{Pose, Posing, Puppet, Rival};
use crate::app::scenery::Scenery;
use crate::app::widgets::{Gui, bubble};
use crate::locale::Message;

/// In seconds: how long a deed's pose is held, a line is shown, and a rival then keeps quiet.
const DEED: f32 = 1.5;
const LINE: f32 = 2.8;
const QUIET: f32 = 7.0;
/// A deed of less force gets a pose, but no words.
const WORTH_A_LINE: f32 = 0.35;

/// Where a game is played, and by whom.
pub trait Staged {
    const SCENERY: Scenery;
    const TUNE: Tune;
    /// For each level, from the weakest.
    const RIVALS: [Rival; 5];
}

/// Something that a seat has just done or suffered. Its force is from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Deed {
    pub seat: usize,
    pub pose: Pose,
    pub force: f32,
}

#[derive(Clone)]
struct Actor {
    rival: Option<Rival>,
    /// The pose that the game's state gives it, and the one that it shows since when.
    standing: Pose,
    pose: Pose,
    since: f32,
    /// What it said last, and when.
    line: Option<(Message, f32)>,
    lines_said: u32,
}

impl Actor {
    fn take(&mut self, pose: Pose, now: f32, may_speak: bool) {
        (self.pose, self.since) = (pose, now);
        if let Some(line) = self.rival.filter(|_| may_speak).and_then(|rival| rival.line(pose, self.lines_said)) {
            (self.line, self.lines_said) = (Some((line, now)), self.lines_said + 1);
        }
    }

    fn follow(&mut self, standing: Pose, now: f32) {
        let is_ending = matches!(standing, Pose::Winning | Pose::Losing);
        let is_new = std::mem::replace(&mut self.standing, standing) != standing;
        if (is_new && is_ending) || (self.pose != standing && now - self.since > DEED) {
            self.take(standing, now, is_ending);
        }
    }

    fn perform(&mut self, Deed { pose, force, .. }: Deed, now: f32) {
        if !matches!(self.standing, Pose::Winning | Pose::Losing) {
            let has_rested = self.line.as_ref().is_none_or(|(_, said)| now - said > QUIET);
            self.take(pose, now, has_rested && force >= WORTH_A_LINE);
        }
    }
}

/// How each seat of the running game looks, and what it says.
#[derive(Resource, Default)]
pub struct Acting {
    actors: Vec<Actor>,
    /// In seconds. It stops under a dialog, so that nothing is said unseen.
    now: f32,
}

impl Acting {
    pub fn pose(&self, seat: usize) -> Pose {
        self.actors.get(seat).map_or(Pose::Idle, |actor| actor.pose)
    }

    pub fn posing(&self, seat: usize, air: &Atmosphere) -> Posing {
        let settled = Posing::settled(self.pose(seat), air.sway() + 1.3 * seat as f32);
        let since = self.actors.get(seat).filter(|_| !air.is_calm).map(|actor| actor.since);
        since.map_or(settled, |since| Posing { age: self.now - since, ..settled })
    }

    /// For the coach, who cheers where a rival would attack.
    pub fn cheering(&self, seat: usize, air: &Atmosphere) -> Posing {
        let posing = self.posing(seat, air);
        if posing.pose == Pose::Attacking { Posing { pose: Pose::Winning, ..posing } } else { posing }
    }

    /// What a seat is saying, and since when.
    pub fn line(&self, seat: usize) -> Option<&(Message, f32)> {
        self.actors.get(seat)?.line.as_ref().filter(|(_, said)| self.now - said < LINE)
    }

    /// Stands the rivals of these seats in `room`, with the latest line over them, or between them if it is low.
    pub fn show(&self, gui: &mut Gui, room: Rect, seats: impl IntoIterator<Item = usize>) {
        let rival = |seat: usize| Some((seat, self.actors.get(seat)?.rival?));
        let rivals: Vec<(usize, Rival)> = seats.into_iter().filter_map(rival).collect();
        let (count, is_strip) = (rivals.len() as f32, room.width() > 2.6 * room.height());
        // Side by side they stand close.
        // A pose reaches a little past its place, and must not reach a board.
        let reach = if count > 1.0 && !is_strip { 0.06 * room.width() } else { 0.0 };
        let widest = (room.width() - reach) / count.max(1.0).powf(0.85) / Puppet::width(1.0);
        let height = if is_strip { room.height() } else { (room.height() - 58.0).min(widest).min(250.0) };
        if height < 56.0 {
            return;
        }
        let (painter, width) = (gui.painter(), Puppet::width(height));
        let tallest = rivals.iter().map(|(_, rival)| rival.puppet().stature()).fold(0.0, f32::max);
        let (mut words, floor) = (
            room.with_max_y(room.bottom() - tallest * height),
            room.with_min_y(room.bottom() - height).shrink2(vec2(reach, 0.0)),
        );
        let mut speakers = Vec::new();
        for (place, (seat, rival)) in (0u8..).zip(rivals) {
            let share = if count > 1.0 {
                f32::from(place) / (count - 1.0)
            } else if is_strip {
                1.0
            } else {
                0.5
            };
            let left = floor.left() + share * (floor.width() - width);
            let posing = Posing { faces_right: share < 0.5, ..self.posing(seat, &gui.air) };
            let head = rival.puppet().draw(&painter, floor.with_min_x(left).with_max_x(left + width), posing);
            speakers.extend(self.line(seat).map(|(line, said)| (*said, line, head.center())));
        }
        if is_strip {
            words =
                room.with_max_x(room.right() - width).with_min_x(room.left() + if count > 1.0 { width } else { 0.0 });
        }
        if let Some((_, line, head)) = speakers.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
            bubble(
                &painter,
                words,
                head,
                line,
                bold(if gui.view.is_phone() || height < 200.0 { Body } else { Heading }),
            );
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Acting>().add_observer(|_: On<ScreenOpened>, mut acting: ResMut<Acting>| *acting = default());
}

pub fn add<G: Played>(app: &mut App) {
    app.add_systems(FixedPostUpdate, act::<G>.run_if(resource_exists::<Session<G>>))
        .add_systems(Update, draw_scenery::<G>.run_if(resource_exists::<Session<G>>).in_set(Frame::Scenery));
}

fn act<G: Played>(
    mut ticks: MessageReader<Ticked<G>>,
    (session, dialogs, time): (Res<Session<G>>, Res<Dialogs>, Res<Time>),
    (mut acting, mut air): (ResMut<Acting>, ResMut<Atmosphere>),
) {
    let Acting { actors, now } = &mut *acting;
    if actors.is_empty() {
        actors.extend(session.rivals.iter().map(|&rival| {
            let line = rival.filter(|_| !G::has_begun(&session)).and_then(|rival| rival.line(Pose::Idle, 0));
            Actor {
                rival,
                standing: Pose::Idle,
                pose: Pose::Idle,
                since: -DEED,
                line: line.map(|line| (line, 0.0)),
                lines_said: 0,
            }
        }));
    }
    if matches!(dialogs.top(), None | Some(Dialog::Results(_))) {
        *now += time.delta_secs();
    }
    for (seat, actor) in actors.iter_mut().enumerate() {
        actor.follow(G::pose(&session, seat), *now);
    }
    for deed in ticks.read().flat_map(|Ticked(cues)| cues).flat_map(|cue| G::deeds(&session, cue)) {
        actors.get_mut(deed.seat).into_iter().for_each(|actor| actor.perform(deed, *now));
        air.light_up(deed.force);
    }
    air.tension = if session.is_over() { default() } else { G::tension(&session) };
}

fn draw_scenery<G: Played>(
    (mut canvas, mut rest): (ResMut<Canvas>, ResMut<Rest>),
    (session, dialogs, view, air): (Res<Session<G>>, Res<Dialogs>, Res<Viewport>, Res<Atmosphere>),
) {
    G::SCENERY.draw(&mut canvas, &view, &air);
    let is_waiting = dialogs.top().is_some() && session.policy.waits_under_dialogs;
    rest.stay_awake(!is_waiting && session.pace.is_running() && !session.is_over());
    rest.sway(!air.is_calm);
}
