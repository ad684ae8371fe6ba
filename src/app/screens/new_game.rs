//! The dialog that sets a game up. It edits the game's own options.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Frame, Margin, Rect, Ui, vec2};

use crate::app::base::theme::Large;
use crate::app::base::theme::{self, Body, Title};
use crate::app::base::{Dialog, Dialogs, Layer, Notices};
use crate::app::cast::{self, COACH, Pose, Posing, Puppet, Rival};
use crate::app::play;
use crate::app::registry::{GameUi, suggested};
use crate::app::settings::Settings;
use crate::app::storage::{Bests, Training};
use crate::app::widgets::paragraph;
use crate::app::widgets::{Button, Gui, heading, is_narrow, modal, option_row, row};
use crate::game::{Game, Mode, NewGame, Player, Settings as _};
use crate::insight::Level;
use crate::locale::{Message, Separator, ToMessage, msg};

pub fn add_new_game_dialog<G: GameUi>(app: &mut App) {
    let is_up = |dialogs: Res<Dialogs>| dialogs.top() == Some(&Dialog::NewGame(G::KIND));
    app.add_systems(EguiPrimaryContextPass, show::<G>.run_if(is_up).in_set(Layer::Dialog));
}

/// Each AI with its name, for a row of options.
pub fn level_options<T>(wrap: impl Fn(Level) -> T) -> [(T, Message); 5] {
    Level::ALL.map(|level| (wrap(level), level.title()))
}

/// Chooses a person's opponent: one of the game's rivals, or a level.
pub fn opponent_rows<G: Game>(ui: &mut Ui, name: Message, opponent: &mut Player) {
    let rivals: Vec<Rival> = G::rivals().into_iter().map(|rung| rung.rival).collect();
    let rival =
        opponent.rival().or(rivals.first().copied()).map(|rival| (Player::Rival(rival), msg!("new-game-a-rival")));
    option_row(ui, name, opponent, rival.into_iter().chain(level_options(Player::Ai)));
    if opponent.rival().is_some() {
        option_row(
            ui,
            msg!("new-game-rival"),
            opponent,
            rivals.into_iter().map(|rival| (Player::Rival(rival), rival.name())),
        );
    }
}

/// A rival's style or else a line about the game, and then the ratings of a person and their opponent.
fn describe<G: GameUi>(mode: Mode, new_game: &NewGame<G>, bests: &Bests, training: &Training) -> Message {
    let rung = G::rivals().into_iter().find(|rung| new_game.players.contains(&Player::Rival(rung.rival)));
    let words = rung
        .map_or_else(|| G::describe_options(mode, new_game, G::bests(&bests.games)), |rung| rung.style.to_message());
    let rating = new_game.players.iter().find_map(|player| player.rating::<G>()).filter(|_| mode == Mode::Versus);
    let own = training.rating::<G>(bests).describe();
    Message::list(
        Separator::Sentence,
        [Some(words), rating.map(|rating| msg!("new-game-ratings", rating = rating.to_string(), own))],
    )
}

fn show<G: GameUi>(
    mut gui: Gui,
    (mut chosen, mut picked): (Local<Option<Mode>>, Local<Option<[Player; 2]>>),
    training: Res<Training>,
    (mut settings, bests, mut notices): (ResMut<Settings>, Res<Bests>, ResMut<Notices>),
    mut commands: Commands,
) {
    // A rival of the player's own choice holds for as long as the suggested one stays the same.
    let suggested = suggested::<G>(&settings, &training, &bests);
    let mut rival =
        picked.filter(|[instead_of, _]| Some(*instead_of) == suggested).map(|[_, picked]| picked).or(suggested);
    let Settings { games, plays_levels, .. } = &mut *settings;
    let (mode, settings) = (chosen.get_or_insert(G::MENU[0].0), G::settings_mut(games));
    let seconds = gui.air.sway();
    let (started, is_back) = modal(&mut gui, "new game", 540.0, |ui| {
        heading(ui, G::TITLE, Title, theme::TEXT);
        let shown = ui.scope(|ui| {
            // The dialog keeps its height, so that the options stay under the pointer as rows come and go.
            ui.set_min_height(38.0 * f32::from(G::OPTION_ROWS + if is_narrow(ui) { 3 } else { 1 }) - 8.0);
            option_row(ui, msg!("new-game-mode"), mode, G::MENU.iter().copied());
            let is_versus = *mode == Mode::Versus;
            let mut new_game: NewGame<G> = settings.new_game(*mode, rival.filter(|_| is_versus), None);
            let outcome = G::show_options(ui, *mode, &mut new_game);
            settings.remember(*mode, &new_game);
            G::show_preferences(ui, *mode, settings);
            let opponent = new_game.players.iter().copied().find(|player| is_versus && *player != Player::Person);
            if let Some(opponent) = opponent.filter(|opponent| Some(*opponent) != rival) {
                rival = opponent.rival().map(Player::Rival);
                _ = if rival.is_some() { plays_levels.remove(&G::KIND) } else { plays_levels.insert(G::KIND) };
                *picked = suggested.zip(rival).map(Into::into);
            }
            // By way of the settings, so that the options fit the players that were just chosen.
            (NewGame { seed: new_game.seed, ..settings.new_game(*mode, rival.filter(|_| is_versus), None) }, outcome)
        });
        let (new_game, outcome) = shown.inner;
        let face = cast::seat(G::RIVALS, &new_game.players).into_iter().flatten().next();
        introduce(ui, face, describe(*mode, &new_game, &bests, &training), seconds);
        let button = |text| Button::new(text).width(150.0).height(38.0).lit_by_focus();
        row(ui, 38.0, |ui| {
            let is_started = button(msg!("new-game-start")).default_focus(true).show(ui);
            (is_started.then(|| outcome.map(|()| new_game)), button(msg!("common-back")).show(ui))
        })
    });
    match started {
        Some(Ok(new_game)) => commands.queue(|world: &mut World| play::start(world, new_game)),
        Some(Err(cause)) => notices.complain(msg!("new-game-cannot-start", cause)),
        None if is_back => gui.dialogs.close(),
        None => {}
    }
}

/// The first rival of the game that would start, or else the coach, beside a line about that game.
fn introduce(ui: &mut Ui, rival: Option<Rival>, words: Message, seconds: f32) {
    const HEIGHT: f32 = 104.0;
    let width = Puppet::width(HEIGHT);
    let shown = Frame::new().inner_margin(Margin { left: width as i8 + 10, top: 14, ..Margin::ZERO }).show(ui, |ui| {
        ui.set_min_height(HEIGHT - 14.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(rival) = rival {
            let greeting = rival.line(Pose::Idle, 0);
            heading(ui, msg!("new-game-rival-says", name = rival.name(), greeting), Large, theme::TEXT);
        }
        paragraph(ui, words, Body, theme::DIM);
    });
    let room = Rect::from_min_size(shown.response.rect.min, vec2(width, HEIGHT));
    let posing = Posing { faces_right: true, ..Posing::settled(Pose::Idle, seconds) };
    rival.map_or(COACH, Rival::puppet).draw(ui.painter(), room, posing);
}
