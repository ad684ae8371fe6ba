//! The options of a game of capsules.

use bevy_egui::egui::{Id, Ui};

use crate::app::base::theme::{self, Small};
use crate::app::games::falling::new_game::{describe_rival, show_length, show_players};
use crate::app::widgets::{is_narrow, label, option_row, paragraph, row, slider, text_field};
use crate::capsules::ai::{Course, Level};
use crate::capsules::play::{Game, Options};
use crate::capsules::{Bests, Ghost, Speed, check_seed};
use crate::game::{Mode, NewGame};
use crate::locale::{Message, Separator, ToMessage, msg, stopwatch};
use crate::text::{self, shorten};

/// As on the console. Play goes on past it.
const HIGHEST_LEVEL: u8 = 20;

/// A typed seed; `None` if it is blank.
pub fn read_seed(typed: &str) -> Result<Option<u64>, Message> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let seed = text::seed(typed).map_err(|_| msg!("capsules-not-seed-expected", typed = shorten(typed.trim(), 20)))?;
    check_seed(seed).map(|_| Some(seed)).map_err(|error| error.to_message())
}

pub fn show(ui: &mut Ui, mode: Mode, NewGame { options, players, seed }: &mut NewGame<Game>) -> Result<(), Message> {
    show_players::<Game>(ui, mode, players, &mut options.first_to);
    let names = match (mode, options.levels.len()) {
        (_, 1) => vec![msg!("capsules-level")],
        (Mode::Versus, _) => vec![msg!("capsules-your-level"), msg!("capsules-ais-level")],
        _ => vec![msg!("capsules-left-level"), msg!("capsules-right-level")],
    };
    names.into_iter().zip(&mut options.levels).for_each(|(name, level)| level_row(ui, name, level));
    speed_row(ui, &mut options.speed);
    if mode == Mode::Clock {
        *seed = row(ui, 30.0, seed_field)?;
    }
    Ok(())
}

pub fn show_for_room(ui: &mut Ui, options: &mut Options) {
    show_length(ui, &mut options.first_to);
    level_row(ui, msg!("capsules-level"), &mut options.levels[0]);
    options.levels[1] = options.levels[0];
    speed_row(ui, &mut options.speed);
}

fn speed_row(ui: &mut Ui, speed: &mut Speed) {
    option_row(ui, msg!("capsules-speed"), speed, Speed::ALL.map(|speed| (speed, speed.title())));
}

pub fn show_ghost(ui: &mut Ui, ghost: &mut Ghost) {
    let choices = [Ghost::Best, Ghost::Master, Ghost::Route, Ghost::None];
    option_row(ui, msg!("capsules-ghost"), ghost, choices.map(|ghost| (ghost, super::ghost::title(ghost))));
    let words = match ghost {
        Ghost::None => return,
        Ghost::Best => msg!("capsules-ghost-best"),
        Ghost::Master => msg!("capsules-ghost-master"),
        Ghost::Route => msg!("capsules-ghost-route"),
    };
    paragraph(ui, words, Small, theme::DIM);
}

fn seed_field(ui: &mut Ui) -> Result<Option<u64>, Message> {
    let id = Id::new("the typed seed");
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    label(ui, msg!("capsules-seed"), 78.0);
    text_field(ui, &mut typed, msg!("capsules-random"), 130.0);
    let seed = read_seed(&typed);
    match &seed {
        Ok(_) => paragraph(ui, msg!("capsules-seed-range"), Small, theme::DIM),
        Err(cause) => paragraph(ui, cause, Small, theme::DANGER),
    };
    ui.data_mut(|data| data.insert_temp(id, typed));
    seed
}

fn level_row(ui: &mut Ui, name: Message, level: &mut u8) {
    row(ui, 30.0, |ui| {
        label(ui, &name, 78.0);
        let (mut wide, width) = (i32::from(*level), if is_narrow(ui) { 150.0 } else { 300.0 });
        if slider(ui, name, &mut wide, 0..=HIGHEST_LEVEL.max(*level).into(), 1, width, theme::ACCENT) {
            *level = wide as u8;
        }
        label(ui, msg!("capsules-level-viruses", level, viruses = 4 * (HIGHEST_LEVEL.min(*level) + 1)), 120.0);
    });
}

fn habit(level: Level) -> Message {
    match level {
        Level::Greedy => msg!("capsules-matches-colours-where"),
        Level::Easy => msg!("capsules-plans-one-capsule"),
        Level::Normal => msg!("capsules-plans-preview-persons"),
        Level::Hard => msg!("capsules-looks-capsule-further"),
        Level::Master => msg!("capsules-widest-search-fastest"),
    }
}

pub fn describe(mode: Mode, NewGame { options, players, seed }: &NewGame<Game>, bests: &Bests) -> Message {
    if let Some(level) = players.iter().find_map(|player| player.level()) {
        let standing = bests.versus.get(&level).filter(|_| mode == Mode::Versus);
        let handicap = (mode == Mode::Versus && standing.is_none()).then(|| msg!("capsules-unequal-levels-handicap"));
        return Message::list(Separator::Sentence, [Some(describe_rival(level, habit(level), standing)), handicap]);
    }
    let course =
        |seed: u64| Some(Course { level: options.levels[0], speed: options.speed, seed: seed.try_into().ok()? });
    if let Some(ticks) = seed.and_then(course).and_then(|course| bests.seed_time(course)) {
        return msg!("capsules-best-of-seed", time = stopwatch(ticks));
    }
    match (mode, bests.time(options.speed, options.levels[0]), bests.marathon.get(&options.speed)) {
        (Mode::Local, ..) => msg!("capsules-share-keyboard-use"),
        (Mode::Clock, Some(best), _) => {
            msg!("capsules-best-here-seed", time = stopwatch(best.ticks), seed = best.seed)
        }
        (Mode::Clock, ..) => msg!("capsules-clear-one-level"),
        (.., Some(points)) => msg!("capsules-best-speed-points", points),
        _ => msg!("capsules-clear-level-after"),
    }
}
