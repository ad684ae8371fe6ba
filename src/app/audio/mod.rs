//! Sound and music, synthesised as they play. Without an audio device, nothing is heard and nothing fails.

mod music;
mod sounds;
mod synth;

use std::collections::HashMap;
use std::time::Duration;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;
use bevy_egui::egui::Id;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use crate::app::base::{Atmosphere, Frame, Layer};
use crate::app::settings::Settings;
use crate::app::widgets::take_click;
use synth::{Clip, Mixer};

pub use music::Tune;
pub use sounds::Sound;

/// The tune that is to play.
#[derive(Resource)]
pub struct WantedTune(pub Tune);

#[derive(Component)]
struct Music(Tune, Mixer);

/// When to remove an effect. Bevy removes only those that it has played, which with no device is none.
#[derive(Component)]
struct Expires(Duration);

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .add_message::<Sound>()
        .insert_resource(WantedTune(Tune::Stroll))
        .add_systems(Update, (choose_tune, play_sounds, remove_finished, follow_music_volume).in_set(Frame::Present))
        .add_systems(EguiPrimaryContextPass, sound_menus.in_set(Layer::Notice));
}

/// Squared, so that a slider's steps sound even.
fn volume(percent: u8) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

fn choose_tune(
    wanted: Res<WantedTune>,
    playing: Query<(Entity, &Music)>,
    mut clips: ResMut<Assets<Clip>>,
    (settings, air): (Res<Settings>, Res<Atmosphere>),
    mut commands: Commands,
) {
    let tune = wanted.0;
    playing.iter().for_each(|(_, music)| music.1.follow(air.danger, air.climax));
    if !playing.iter().any(|(_, music)| music.0 == tune) {
        playing.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        let (mixer, playback) = (Mixer::default(), PlaybackSettings::ONCE.with_volume(volume(settings.music_volume)));
        mixer.follow(air.danger, air.climax);
        commands.spawn((AudioPlayer(clips.add(tune.clip(mixer.clone()))), Music(tune, mixer), playback));
    }
}

fn follow_music_volume(settings: Res<Settings>, mut sink: Single<&mut AudioSink, With<Music>>) {
    sink.set_volume(volume(settings.music_volume));
}

fn play_sounds(
    mut requests: MessageReader<Sound>,
    mut made: Local<HashMap<Sound, (Handle<Clip>, Duration)>>,
    mut clips: ResMut<Assets<Clip>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let mut played = Vec::new();
    for &sound in requests.read() {
        // Two of one sound in a frame would only be louder.
        if settings.effects_volume == 0 || played.contains(&sound) {
            continue;
        }
        played.push(sound);
        let (clip, length) = made.entry(sound).or_insert_with(|| {
            let clip = sound.clip();
            let length = clip.length();
            (clips.add(clip), length)
        });
        commands.spawn((
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE.with_volume(volume(settings.effects_volume)),
            Expires(time.elapsed() + *length + Duration::from_millis(500)),
        ));
    }
}

fn remove_finished(effects: Query<(Entity, &Expires)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (entity, _) in effects.iter().filter(|(_, expires)| expires.0 < time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

fn sound_menus(
    mut context: Single<&mut EguiContext>,
    mut last_focus: Local<Option<Id>>,
    mut sounds: MessageWriter<Sound>,
) {
    let context = context.get_mut();
    let focus = context.memory(|memory| memory.focused());
    if take_click(context) {
        sounds.write(Sound::Click);
    } else if focus.zip(*last_focus).is_some_and(|(now, before)| now != before) {
        sounds.write(Sound::Shift);
    }
    *last_focus = focus;
}
