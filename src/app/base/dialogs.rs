//! What covers the screen, as plain data. Higher layers draw it.

use std::any::Any;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::games::GameKind;
use crate::locale::Message;

/// The names of some keys, and what they do.
pub type Hint = (Vec<Message>, Message);

/// A game's goal and controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Intro {
    pub title: Message,
    pub paragraphs: Vec<Message>,
    /// Rows of hints, each under a caption.
    pub controls: Vec<(Message, Vec<Hint>)>,
}

/// How a game ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub headline: Message,
    pub colour: Color32,
    /// A line about personal bests, or empty.
    pub remark: Message,
    /// Whether that is of a new best.
    pub is_best: bool,
    /// Whether someone at this machine has won.
    pub is_won: bool,
    /// The players' names, if there is more than one column.
    pub columns: Vec<Message>,
    pub rows: Vec<(Message, Vec<Message>)>,
    pub is_replay: bool,
}

/// What is asked before something is done.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: Message,
    pub text: Message,
    pub yes: Message,
    /// It has the focus, so that a stray Enter changes nothing.
    pub no: Message,
}

/// What a yes to the open question does.
#[derive(Resource)]
struct Consequence(Box<dyn FnOnce(&mut World) + Send + Sync>);

impl Question {
    /// It takes the place of any question that is still open.
    pub fn ask(self, world: &mut World, if_yes: impl FnOnce(&mut World) + Send + Sync + 'static) {
        world.insert_resource(Consequence(Box::new(if_yes)));
        let mut dialogs = world.resource_mut::<Dialogs>();
        dialogs.stack.retain(|dialog| !matches!(dialog, Dialog::Question(_)));
        dialogs.open(Dialog::Question(self));
    }

    pub fn answer(world: &mut World, is_yes: bool) {
        if let Some(Consequence(action)) = world.remove_resource().filter(|_| is_yes) {
            action(world);
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    NewGame(GameKind),
    Intro(Intro),
    Pause,
    Results(Results),
    Settings,
    Files,
    Question(Question),
    /// One that a game draws itself. See [`Dialogs::open_own`].
    Own,
}

/// The open dialogs. Only the last is shown.
#[derive(Resource, Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    /// One for each [`Dialog::Own`].
    own: Vec<Box<dyn Any + Send + Sync>>,
}

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    /// Whether a game's results are up, even under another dialog.
    pub fn has_results(&self) -> bool {
        self.stack.iter().any(|dialog| matches!(dialog, Dialog::Results(_)))
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.stack.push(dialog);
    }

    pub fn close(&mut self) {
        if self.stack.pop() == Some(Dialog::Own) {
            self.own.pop();
        }
    }

    /// Opens a dialog of a game's own type.
    pub fn open_own(&mut self, dialog: impl Any + Send + Sync) {
        self.own.push(Box::new(dialog));
        self.open(Dialog::Own);
    }

    /// The dialog that is shown, if it is of this type.
    pub fn own<T: Any>(&self) -> Option<&T> {
        self.own.last().filter(|_| self.top() == Some(&Dialog::Own))?.downcast_ref()
    }
}

/// What a shared dialog or button asks of the running game.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Retry,
    Help,
    OpenInLab,
    /// Open the workshop on the position.
    StepThrough,
    CopyLink,
    WatchReplay,
    Review,
    /// In a replay, go back a move.
    Back,
    /// In a replay, go to a moment.
    Seek(u32),
    /// Take a replay over where it stands.
    PlayOn,
}
