//! Keys and gamepads become buttons for the game, commands for the screen, and steps through menus.
//!
//! Everything is read from messages. Polled once a frame, quick taps would merge or vanish.

mod devices;
mod hints;
mod latch;
mod navigation;
mod touch;
mod typing;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPreUpdateSet};

use crate::app::base::{Dialogs, Notices, Screen, ScreenOpened};
use crate::app::platform::IS_BROWSER;
use crate::app::settings::{Action, Bindings, Column, Control, Settings};
use crate::falling::Buttons;
use crate::locale::msg;
use devices::{Press, Presses};
use navigation::Navigation;

pub use hints::KeyNames;
pub use latch::Latches;
pub use touch::{TouchZones, UsesTouch};

/// What a key or button asks of the screen.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Go back, or pause.
    Back,
    /// An action that is not one of the game's buttons.
    Do(Action),
    Paste,
    Copy,
    Undo,
    Redo,
    Digit(u32),
    /// A letter, a digit or a slash, on a screen that has no game to steer.
    Letter(char),
    /// An arrow, while the arrows point at things on a board. Up is +y.
    Point(IVec2),
    Confirm,
}

/// Who has the controls. The running game sets it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// People at the machine: with two, the keyboard is split.
    pub people: usize,
    /// Whether arrows steer a piece now, rather than moving through a panel.
    pub is_steering: bool,
    /// Whether they point at things on a board.
    pub is_pointing: bool,
    /// Whether what they point is a piece to drop, which then also follows the controls of a game.
    pub is_dropping: bool,
}

/// What the keys do on a game's screens, beside the usual.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyStyle {
    #[default]
    Plain,
    /// The keys that turn a piece give orders, as to turn a camera.
    Turning,
    /// Letters are shortcuts.
    Lettered,
}

/// The binding that the next key or button will become.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<(Action, Column)>);

/// Whether a gamepad was the last thing used, so that hints can name its buttons.
#[derive(Resource, Default)]
pub struct UsesGamepad(pub bool);

pub fn plugin(app: &mut App) {
    // egui gets only the keys that `navigation` and `typing` hand it, so play never moves a panel's focus.
    let mut egui = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui.input_system_settings.run_write_keyboard_input_messages_system = false;
    // A page lays a field of its own over ours, which the browser's input method serves.
    egui.enable_ime = !IS_BROWSER;
    let systems = (
        devices::gather_presses,
        typing::type_text,
        rebind,
        feed_latches,
        touch::steer,
        give_orders,
        navigation::step_through_menus,
    );
    app.add_message::<Order>()
        .init_resource::<Presses>()
        .init_resource::<Latches>()
        .init_resource::<Navigation>()
        .init_resource::<Seating>()
        .init_resource::<KeyStyle>()
        .add_observer(|_: On<ScreenOpened>, mut seating: ResMut<Seating>| *seating = Seating::default())
        .init_resource::<Rebinding>()
        .init_resource::<TouchZones>()
        .init_resource::<UsesTouch>()
        .init_resource::<UsesGamepad>()
        .add_systems(
            PreUpdate,
            systems
                .chain()
                .after(InputSystems)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        );
}

fn rebind(
    mut presses: ResMut<Presses>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let Some((action, column)) = rebinding.0 else {
        return;
    };
    let Some(control) = presses.0.iter().find(|press| press.is_fresh()).map(|press| press.control) else {
        return presses.0.retain(|press| !press.is_down);
    };
    let displaced = match control {
        Control::Key(KeyCode::Backspace | KeyCode::Delete) => settings.bindings.bind(action, column, None),
        _ if control.is_reserved() || !column.takes(control) => Vec::new(),
        _ => settings.bindings.bind(action, column, Some(control)),
    };
    for (other, column) in displaced {
        let now = settings.bindings.get(other, column).map_or(msg!("input-nothing"), Control::name);
        notices.tell(msg!("input-had-one-now", now, other = other.title()));
    }
    rebinding.0 = None;
    presses.0.retain(|press| !press.is_down);
}

fn feed_latches(presses: Res<Presses>, settings: Res<Settings>, seating: Res<Seating>, mut latches: ResMut<Latches>) {
    for press in presses.0.iter().filter(|press| !press.is_repeat) {
        if !press.is_down {
            latches.release(press.source());
        } else if seating.is_steering
            && let Some((person, button)) = settings.bindings.button(press.control, seating.people > 1, press.pad_seat)
        {
            latches.press(person, press.source(), button);
        }
    }
}

fn give_orders(
    presses: Res<Presses>,
    settings: Res<Settings>,
    seating: Res<Seating>,
    (dialogs, screen, style): (Res<Dialogs>, Res<State<Screen>>, Res<KeyStyle>),
    mut navigation: ResMut<Navigation>,
    mut orders: MessageWriter<Order>,
) {
    let in_game = matches!(**screen, Screen::Play(_) | Screen::Lab(_) | Screen::Coach) && dialogs.top().is_none();
    let is_lettered = *style == KeyStyle::Lettered && dialogs.top().is_none();
    let is_steering = in_game && seating.is_steering;
    for press in presses.0.iter().filter(|press| press.is_down) {
        let action = settings.bindings.screen_action(press.control).filter(|_| in_game);
        let dropping = dropping(press, &settings.bindings).filter(|_| in_game && seating.is_dropping);
        let order =
            shortcut(press).filter(|_| !is_steering).or(action.map(Order::Do)).or(dropping).or(match press.control {
                Control::Key(KeyCode::Escape) | Control::Pad(GamepadButton::Start) => Some(Order::Back),
                Control::Pad(GamepadButton::East) if !is_steering => Some(Order::Back),
                _ if is_lettered && !press.with_command => press.letter.map(Order::Letter),
                _ => press.letter.and_then(|letter| letter.to_digit(10)).map(Order::Digit),
            });
        let has_turn_keys = in_game && (*screen == Screen::Coach || *style == KeyStyle::Turning);
        let pointing = pointing(press).filter(|_| in_game && seating.is_pointing);
        let order = order.or(pointing).or_else(|| turn_key(press, &settings.bindings).filter(|_| has_turn_keys));
        match order {
            Some(order) if !press.is_repeat || matches!(order, Order::Undo | Order::Redo | Order::Point(_)) => {
                _ = orders.write(order)
            }
            // It fights and skips in auto chess, and one press too many would throw the results away.
            None if dialogs.has_results() && press.control == Control::Key(KeyCode::Space) => {}
            None if !is_steering => navigation.offer(press),
            _ => {}
        }
    }
}

fn dropping(press: &Press, bindings: &Bindings) -> Option<Order> {
    Some(match bindings.button(press.control, false, 0).filter(|_| !press.with_command)?.1 {
        Buttons::LEFT => Order::Point(IVec2::NEG_X),
        Buttons::RIGHT => Order::Point(IVec2::X),
        // Unlike an arrow it does not repeat, or a key that is held a little long would drop two pieces.
        Buttons::DOWN => Order::Confirm,
        Buttons::ANTICLOCKWISE => Order::Do(Action::TurnLeft),
        _ => Order::Do(Action::TurnRight),
    })
}

fn pointing(press: &Press) -> Option<Order> {
    Some(match press.control {
        Control::Key(KeyCode::ArrowLeft) | Control::Pad(GamepadButton::DPadLeft) => Order::Point(IVec2::NEG_X),
        Control::Key(KeyCode::ArrowRight) | Control::Pad(GamepadButton::DPadRight) => Order::Point(IVec2::X),
        Control::Key(KeyCode::ArrowUp) | Control::Pad(GamepadButton::DPadUp) => Order::Point(IVec2::Y),
        Control::Key(KeyCode::ArrowDown) | Control::Pad(GamepadButton::DPadDown) => Order::Point(IVec2::NEG_Y),
        Control::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Control::Pad(GamepadButton::South) => Order::Confirm,
        _ => return None,
    })
}

/// Outside a falling game the keys that turn a piece turn a camera, or a piece on the coach's board, unless menus need them.
fn turn_key(press: &Press, bindings: &Bindings) -> Option<Order> {
    let is_bound =
        |action: &Action| bindings.get(*action, Column::Key) == Some(press.control) && pointing(press).is_none();
    [Action::TurnLeft, Action::TurnRight].into_iter().find(is_bound).map(Order::Do)
}

fn shortcut(press: &Press) -> Option<Order> {
    match press.letter.filter(|_| press.with_command)? {
        // A page gets the text with the browser's own event.
        'v' if !IS_BROWSER => Some(Order::Paste),
        'c' => Some(Order::Copy),
        'z' if press.with_shift => Some(Order::Redo),
        'z' => Some(Order::Undo),
        'y' => Some(Order::Redo),
        _ => None,
    }
}
