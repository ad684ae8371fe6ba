//! How the shared screens reach a game without naming it. A game implements [`GameUi`], and `games` registers it.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui};

use crate::app::art::{Art, Canvas};
use crate::app::audio::{Tune, WantedTune};
use crate::app::base::Atmosphere;
use crate::app::base::{Question, ScreenOpened};
use crate::app::cast::Rival;
use crate::app::input::KeyStyle;
use crate::app::play::{self, Played};
use crate::app::scenery::Scenery;
use crate::app::settings::Settings;
use crate::app::storage::{Bests, Training};
use crate::coach::AnyTurn;
use crate::coach::course::opponent_for;
use crate::falling::KeyRepeat;
use crate::game::{Destination, FieldError, Fields, Mode, NewGame, Player, Request, Settings as _};
use crate::games::GameKind;
use crate::games::{AllSettings, AnyMove, AnyPosition, AnyRecord};
use crate::insight::Level;
use crate::locale::{Key, Message, msg};

/// How sure a game is that a pasted text is its own. The surest gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    None,
    /// It looks like the game's, but has a fault. The game's complaint will be the most useful.
    Alike,
    /// It reads as it is.
    Sound,
}

impl Claim {
    pub fn of(is_sound: bool, is_alike: bool) -> Self {
        if is_sound {
            Self::Sound
        } else if is_alike {
            Self::Alike
        } else {
            Self::None
        }
    }
}

/// The first person's key repeat, and the second's if it differs.
pub type KeyRepeats<'a> = (&'a mut KeyRepeat, &'a mut Option<KeyRepeat>);

/// How a person picks among a position's moves on the coach's board.
#[derive(Default)]
pub struct Chooser {
    /// A line on how to choose, for a mouse and for a finger.
    pub words: [Message; 2],
    pub picking: Picking,
}

#[derive(Default)]
pub enum Picking {
    /// On the game's own drawing alone.
    #[default]
    Direct,
    /// By a button for each move.
    Buttons,
    /// By a cursor.
    Cursor(Box<Cursor>),
}

pub struct Cursor {
    /// Each move's lane, which left and right go through, and its pose, which turning or going up changes.
    pub places: Vec<(i32, usize)>,
    pub first_lane: i32,
    /// Whether down plays the move, rather than going to the pose before.
    pub drops: bool,
    /// The buttons that go to the pose before, go to the next, and play. Each has the form `inline`, for its hint.
    pub verbs: [Message; 3],
}

/// The ways into a game's free practice.
#[derive(Clone, Copy)]
pub struct Practising {
    /// Goes on with the stored one, or deals a first.
    pub resume: fn(&mut World),
    pub open: fn(&mut World, &Fields) -> Result<(), FieldError>,
    /// Opens it on the first of some turns of a review.
    pub explore: fn(&mut World, &[AnyTurn]),
}

/// A game's part of the window, beside its play.
pub trait GameUi: Played {
    /// The line under its name on the home screen.
    const TAGLINE: Key;
    /// The line beside its name on its path.
    const PATH_TAGLINE: Key;
    const PRACTICE: Option<Practising> = None;
    /// The quick ways in from its card, with their buttons.
    const ENTRANCES: &'static [(Mode, Key)] =
        &[(Mode::Solo, Key("home-play")), (Mode::Versus, Key("home-versus")), (Mode::Watch, Key("home-watch"))];
    /// The rival on its card.
    const HOST: Rival = Self::RIVALS[Level::Normal as usize];
    /// The modes of its new-game dialog, with their names.
    const MENU: &'static [(Mode, Key)];
    /// The most rows that [`GameUi::show_options`] has in any mode.
    const OPTION_ROWS: u8;

    const KEYS: KeyStyle = KeyStyle::Plain;
    /// Whether a game is played over many sittings, so that the loss of its record must not pass in silence.
    const IS_LONG: bool = false;

    /// The width of a cell of the workshop's boards, for a height of 1.
    const CELL_WIDTH: f32 = 1.0;
    /// Whether those have numbered columns and rows.
    const HAS_RULERS: bool = true;

    /// Adds its views, panels and lab.
    fn plugin(app: &mut App);

    /// Its pieces, in front of its scenery on its card.
    fn draw_poster(canvas: &mut Canvas, rect: Rect, air: &Atmosphere);

    /// The rows of its new-game dialog, under the mode. Gives what is wrong with them, if anything is.
    fn show_options(ui: &mut Ui, mode: Mode, new_game: &mut NewGame<Self>) -> Result<(), Message>;

    /// The rows of a room's options, in which no seat has a choice of its own.
    fn show_room_options(ui: &mut Ui, options: &mut Self::Options);

    /// The same in a few words.
    fn describe_room(options: &Self::Options) -> Message;

    /// Further rows, for choices that are no part of the game itself.
    fn show_preferences(_: &mut Ui, _: Mode, _: &mut Self::Settings) {}

    /// A line about the game that the dialog would start.
    fn describe_options(mode: Mode, new_game: &NewGame<Self>, bests: &Self::Bests) -> Message;

    /// Its key repeats, if it has any.
    fn key_repeats(_: &mut Self::Settings) -> Option<(&mut KeyRepeat, &mut Option<KeyRepeat>)> {
        None
    }

    fn open_lab(world: &mut World, lab: Self::Lab);

    /// Whether opening the lab on this would take the place of something that the person made there.
    fn replaces_own_work(world: &World, lab: &Self::Lab) -> bool;

    /// Whether it can read a pasted or dropped text.
    fn claim(text: &str) -> Claim;

    /// Opens such a text, or says what is wrong with it. `name` is what to call it.
    fn open_text(world: &mut World, name: &Message, text: &str) -> Result<(), Message>;

    /// How one of these moves is picked on the coach's board.
    fn chooser(position: &Self::Position, moves: &[Self::Move]) -> Chooser;

    /// A small picture of a move and what is round it, on a panel.
    fn paint_move(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position, play: &Self::Move);

    /// A small picture of a position.
    fn paint_position(painter: &Painter, art: &Art, rect: Rect, position: &Self::Position);

    /// Whatever is at one place of a trace's board.
    fn paint_cell(
        painter: &Painter,
        art: &Art,
        rect: Rect,
        board: (&Self::Subject, &Self::Board),
        place: (usize, usize),
    );
}

/// A [`GameUi`] with its type taken away.
#[derive(Clone, Copy)]
pub struct Registered {
    pub kind: GameKind,
    pub tagline: Key,
    pub path_tagline: Key,
    pub practice: Option<Practising>,
    pub entrances: &'static [(Mode, Key)],
    pub is_long: bool,
    pub scenery: &'static Scenery,
    /// The rival on its card.
    pub host: Rival,
    pub draw_poster: fn(&mut Canvas, Rect, &Atmosphere),
    /// Opens a mode as the player last chose it.
    pub enter: fn(&mut World, Mode),
    /// Opens a request. One from a link asks before it replaces the person's own work.
    pub open: fn(&mut World, &Request) -> Result<(), FieldError>,
    /// As [`play::watch`].
    pub watch: fn(&mut World, &AnyRecord, Option<(u32, usize)>),
    pub resume: fn(&mut World, &AnyRecord),
    pub key_repeats: fn(&mut AllSettings) -> Option<KeyRepeats<'_>>,
    pub claim: fn(&str) -> Claim,
    pub open_text: fn(&mut World, &Message, &str) -> Result<(), Message>,
    pub chooser: fn(&AnyPosition, &[(AnyMove, Message)]) -> Chooser,
    pub paint_move: fn(&Painter, &Art, Rect, &AnyPosition, &AnyMove),
    pub paint_position: fn(&Painter, &Art, Rect, &AnyPosition),
    tune: Tune,
    keys: KeyStyle,
}

/// Every game, in the order of the home screen.
#[derive(Resource, Default)]
pub struct Games(Vec<Registered>);

impl Games {
    pub fn all(&self) -> &[Registered] {
        &self.0
    }

    pub fn get(&self, kind: GameKind) -> Registered {
        *self.0.iter().find(|game| game.kind == kind).expect("every game is registered")
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Games>().add_observer(follow_screen);
}

fn follow_screen(
    opened: On<ScreenOpened>,
    games: Res<Games>,
    mut tune: ResMut<WantedTune>,
    mut keys: ResMut<KeyStyle>,
) {
    let game = opened.0.game().map(|kind| games.get(kind));
    (tune.0, *keys) = game.map_or((Tune::Stroll, KeyStyle::Plain), |game| (game.tune, game.keys));
}

pub fn register<G: GameUi>(app: &mut App) {
    play::add_flow::<G>(app);
    G::plugin(app);
    app.world_mut().resource_mut::<Games>().0.push(Registered {
        kind: G::KIND,
        tagline: G::TAGLINE,
        path_tagline: G::PATH_TAGLINE,
        practice: G::PRACTICE,
        entrances: G::ENTRANCES,
        is_long: G::IS_LONG,
        scenery: &G::SCENERY,
        host: G::HOST,
        draw_poster: G::draw_poster,
        enter: enter::<G>,
        open: open::<G>,
        watch: |world, record, at| {
            G::own_record(record).into_iter().for_each(|record| play::watch(world, record.clone(), at))
        },
        resume: |world, record| {
            G::own_record(record).into_iter().for_each(|record| play::resume(world, record.clone()))
        },
        key_repeats: |settings| G::key_repeats(G::settings_mut(settings)),
        claim: G::claim,
        open_text: G::open_text,
        chooser: |position, moves| {
            let moves: Vec<G::Move> = moves.iter().filter_map(|(play, _)| G::own_move(play).cloned()).collect();
            G::own_position(position).map(|position| G::chooser(position, &moves)).unwrap_or_default()
        },
        paint_move: |painter, art, rect, position, play| {
            if let Some((position, play)) = G::own_position(position).zip(G::own_move(play)) {
                G::paint_move(painter, art, rect, position, play);
            }
        },
        paint_position: |painter, art, rect, position| {
            G::own_position(position).into_iter().for_each(|position| G::paint_position(painter, art, rect, position))
        },
        tune: G::TUNE,
        keys: G::KEYS,
    });
}

/// The rival that fits a person's rating, unless they have chosen to play a level.
pub fn suggested<G: GameUi>(settings: &Settings, training: &Training, bests: &Bests) -> Option<Player> {
    opponent_for::<G>(training.rating::<G>(bests)).filter(|_| !settings.plays_levels.contains(&G::KIND))
}

fn enter<G: GameUi>(world: &mut World, mode: Mode) {
    let settings = G::settings(&world.resource::<Settings>().games);
    if G::MODES.contains(&mode) {
        let rival =
            suggested::<G>(world.resource(), world.resource(), world.resource()).filter(|_| mode == Mode::Versus);
        let new_game = settings.new_game(mode, rival, None);
        play::start(world, new_game);
    } else if let Ok(lab) = G::read_lab(&Request::new(mode), settings) {
        G::open_lab(world, lab);
    }
}

fn open<G: GameUi>(world: &mut World, request: &Request) -> Result<(), FieldError> {
    match request.resolve::<G>(G::settings(&world.resource::<Settings>().games))? {
        Destination::New(new_game) => play::start(world, new_game),
        Destination::Begun(record) if G::is_finished(&record) => play::watch(world, *record, None),
        Destination::Begun(record) => play::resume(world, *record),
        Destination::Lab(lab) if G::replaces_own_work(world, &lab) => {
            let text = msg!("registry-lab-position-made");
            Question {
                title: msg!("registry-open-this-link"),
                text,
                yes: msg!("question-open"),
                no: msg!("question-keep-mine"),
            }
            .ask(world, |world| G::open_lab(world, lab));
        }
        Destination::Lab(lab) => G::open_lab(world, lab),
        Destination::Practice(fields) => return G::PRACTICE.map_or(Ok(()), |practice| (practice.open)(world, &fields)),
    }
    Ok(())
}
