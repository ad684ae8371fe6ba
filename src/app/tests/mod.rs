//! The whole app without a window, driven a tick at a time by keys, a mouse and a gamepad.

mod accessibility;
mod arena;
mod autochess;
#[cfg(unix)]
mod bots;
mod capsules;
mod chances;
mod coach;
mod faults;
mod flow;
mod languages;
mod layout;
mod library;
mod links;
mod monkey;
mod notices;
mod pairs_game;
mod pairs_lab;
mod path;
mod pictures;
mod practice;
mod rating;
mod rooms;
mod screens;
mod shell;
mod stages;
mod storage;
mod touch;
mod tower;
mod workshop;

use std::fs;
use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::{self, Id, Pos2};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};
use tempfile::TempDir;

use crate::app::assembly::Services;
use crate::app::base::{Dialog, Dialogs, Notices, Screen};
use crate::app::platform::{Clipboard, FileStore, Hosting, Network, Store};
use crate::app::screens::OpenText;
use crate::app::start::headless;
use crate::app::widgets::probe::{Scrolling, Widget, Widgets};
use crate::game::{Mode, Request};
use crate::launch::{GameKind, Launch, Opening};
use crate::locale::ToMessage;
use crate::online::{Received, Socket, socket};

const SEEN_INTROS: &str = r#"{"version": 1, "shows_details": true, "pairs": {"has_seen_intro": true}, "capsules": {"has_seen_intro": true},
    "autochess": {"has_seen_intro": true, "has_seen_match_intro": true},
    "tower": {"seen_intros": ["strategy", "hands-on"]}}"#;

/// What a link with these fields opens, as in `seed=5&ai=easy`.
fn asking(game: GameKind, mode: Mode, fields: &str) -> Opening {
    let fields = fields.split('&').filter_map(|field| field.split_once('='));
    Opening::Game(
        game,
        Request { mode, fields: fields.map(|(name, value)| (name.to_owned(), value.to_owned())).collect() },
    )
}

/// The field of a position, if there is one.
fn position(start: Option<&str>) -> String {
    start.map(|text| format!("&position={text}")).unwrap_or_default()
}

/// A connection that never opens.
struct Unplugged;

impl Socket for Unplugged {
    fn send(&mut self, _: String) {}

    fn receive(&mut self) -> Option<Received> {
        None
    }
}

/// No test reaches another machine, whatever it types.
fn dial_loopback(address: &str) -> Box<dyn Socket> {
    if address.starts_with("ws://127.0.0.1:") { socket::dial(address) } else { Box::new(Unplugged) }
}

#[derive(Resource, Default)]
struct Pointer(Vec<egui::Event>);

struct Player {
    app: App,
    folder: TempDir,
}

impl Player {
    fn at_home() -> Self {
        Self::opening(Launch::default(), tempfile::tempdir().unwrap())
    }

    /// Someone who has seen the first-visit cards.
    fn returning(launch: Launch) -> Self {
        Self::with_file(launch, "settings.json", SEEN_INTROS)
    }

    fn with_file(launch: Launch, name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("records")).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Self::opening(launch, folder)
    }

    fn opening(launch: Launch, folder: TempDir) -> Self {
        Self::hosted(launch, folder, Hosting::Inline)
    }

    fn hosted(launch: Launch, folder: TempDir, thinking: Hosting) -> Self {
        let store = FileStore::new(folder.path().into());
        Self::storing_in(store, launch, folder, thinking)
    }

    /// A second copy of the game on the same files.
    fn beside(&self) -> Self {
        let store = FileStore::new(self.folder.path().into());
        Self::storing_in(store, Launch::default(), tempfile::tempdir().unwrap(), Hosting::Inline)
    }

    fn storing_in(store: impl Store + 'static, launch: Launch, folder: TempDir, thinking: Hosting) -> Self {
        let services = Services { store: Box::new(store), thinking, language: default() };
        Self::running(headless(launch, services), folder)
    }

    fn running(mut app: App, folder: TempDir) -> Self {
        let feed =
            |mut pointer: ResMut<Pointer>, mut input: Single<&mut EguiInput>| input.events.append(&mut pointer.0);
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
            // The real clipboard would carry one test's text into another.
            .insert_resource(Clipboard(Box::new(|_| Ok(()))))
            .insert_resource(Network { dial: dial_loopback, listen: ([127, 0, 0, 1], 0).into() })
            .init_resource::<Pointer>()
            .add_systems(PreUpdate, feed.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
        let mut player = Self { app, folder };
        player.wait(6);
        player
    }

    /// Quits, and opens the home screen again on the same stored files.
    fn relaunch(mut self) -> Self {
        self.app.world_mut().write_message(AppExit::Success);
        self.wait(1);
        self.kill()
    }

    /// The same with no last frame.
    fn kill(self) -> Self {
        Self::opening(Launch::default(), self.folder)
    }

    fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.context().data_mut(|data| {
                data.remove::<Widgets>(Id::NULL);
                data.remove::<Scrolling>(Id::NULL);
            });
            self.app.update();
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..30_000 {
            if is_done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it never happened");
    }

    fn wait_for_results(&mut self) -> crate::app::base::Results {
        self.wait_until(|player| matches!(player.dialog(), Some(Dialog::Results(_))));
        self.wait(6);
        let Some(Dialog::Results(results)) = self.dialog() else { unreachable!() };
        results.clone()
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        let message =
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: Entity::PLACEHOLDER };
        self.app.world_mut().write_message(message);
    }

    /// Presses and releases within one frame.
    fn flick(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for key in keys {
            self.flick(*key);
            self.wait(8);
        }
    }

    /// On a key that is bound to an action, which a text field must not set off.
    fn type_text(&mut self, text: &str) {
        self.type_with(KeyCode::KeyN, text);
    }

    fn type_with(&mut self, key: KeyCode, text: &str) {
        for (letter, state) in
            text.chars().flat_map(|letter| [(letter, ButtonState::Pressed), (letter, ButtonState::Released)])
        {
            let text = letter.to_string();
            let (logical_key, text, window) =
                (Key::Character(text.as_str().into()), Some(text.into()), Entity::PLACEHOLDER);
            let key_code = if letter == ' ' { KeyCode::Space } else { key };
            self.app.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
        }
        self.wait(4);
    }

    fn with_control(&mut self, key: KeyCode) {
        self.key(KeyCode::ControlLeft, ButtonState::Pressed);
        self.tap(&[key]);
        self.key(KeyCode::ControlLeft, ButtonState::Released);
    }

    fn tap_pad(&mut self, buttons: &[GamepadButton]) {
        for button in buttons {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.app.world_mut().write_message(GamepadButtonStateChangedEvent::new(
                    Entity::PLACEHOLDER,
                    *button,
                    state,
                ));
            }
            self.wait(8);
        }
    }

    fn point_at(&mut self, point: Pos2) {
        self.app.world_mut().resource_mut::<Pointer>().0.push(egui::Event::PointerMoved(point));
        self.wait(2);
    }

    fn drag(&mut self, path: &[Pos2]) {
        let press = |player: &mut Self, pos, pressed| {
            let event =
                egui::Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers: default() };
            player.app.world_mut().resource_mut::<Pointer>().0.push(event);
            player.wait(if pressed { 1 } else { 6 });
        };
        self.point_at(path[0]);
        press(self, path[0], true);
        path[1..].iter().for_each(|point| self.point_at(*point));
        press(self, path[path.len() - 1], false);
    }

    fn widgets(&mut self) -> Vec<Widget> {
        self.context().data(|data| data.get_temp::<Widgets>(Id::NULL)).unwrap_or_default().0
    }

    fn names(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|widget| widget.name).collect()
    }

    /// The first widget of this name, which is its label's key unless it has one of its own.
    #[track_caller]
    fn widget(&mut self, name: &str) -> Widget {
        let found = self.widgets().into_iter().find(|widget| widget.name == name);
        let Some(widget) = found else { panic!("no {name:?} among {:?}", self.names()) };
        widget
    }

    #[track_caller]
    fn place_of(&mut self, name: &str) -> Pos2 {
        self.widget(name).rect.center()
    }

    /// All that a screen reader is given.
    fn texts(&mut self) -> Vec<String> {
        self.tree().nodes.iter().filter_map(|(_, node)| node.label().or(node.value()).map(String::from)).collect()
    }

    fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    fn has(&mut self, name: &str) -> bool {
        self.names().iter().any(|other| other == name)
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        let centre = self.place_of(name);
        self.drag(&[centre]);
    }

    /// Clicks the last of several that have one name.
    fn click_last(&mut self, name: &str) {
        let widget = self.widgets().into_iter().rfind(|widget| widget.name == name).unwrap();
        self.drag(&[widget.rect.center()]);
    }

    /// Presses a widget as a screen reader does, so it need not be in view.
    #[track_caller]
    fn press(&mut self, name: &str) {
        let node = self.widget(name).id.accesskit_id();
        self.act(node, egui::accesskit::Action::Click, None);
    }

    fn focused(&mut self) -> Option<String> {
        let focus = self.context().memory(|memory| memory.focused());
        self.widgets().into_iter().find(|widget| Some(widget.id) == focus).map(|widget| widget.name)
    }

    fn open(&mut self, opening: Opening) {
        crate::app::base::open(self.app.world_mut(), opening);
    }

    fn paste(&mut self, text: &str) {
        self.app.world_mut().write_message(OpenText { name: "the pasted text".to_message(), text: text.into() });
        self.wait(6);
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    fn dialog(&self) -> Option<&Dialog> {
        self.get::<Dialogs>().top()
    }

    fn notices(&self) -> String {
        self.get::<Notices>().texts().join("\n")
    }

    fn stored(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn records(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path().join("records")).into_iter().flatten();
        entries.map(|entry| self.stored(entry.unwrap().path())).collect()
    }
}
