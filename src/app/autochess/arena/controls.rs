//! The row of buttons over the shop, the title's line, and the key hints.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Session;
use super::hands::Turn;
use super::layout::Layout;
use crate::app::game_buttons::Scrubber;
use crate::app::input::{self, KeyNames};
use crate::app::menu::{Choice, Dialog};
use crate::app::overlay::Overlay;
use crate::app::theme;
use crate::app::widgets::{Button, Gui, Hint, from_right, heading, is_narrow, paragraph, row};
use crate::autochess::odds::{MATCH_ODDS, REROLL};
use crate::autochess::play::{Action, EXPERIENCE, experience_needed};

pub fn show(
    mut gui: Gui,
    mut turn: Turn,
    mut overlay: ResMut<Overlay>,
    keys: KeyNames,
    mut choices: MessageWriter<Choice>,
) {
    let (layout, view) = (Layout::of(&gui.view, &turn.session), *gui.view);
    gui.title("Auto chess", &subtitle(&turn, view.is_tall()));
    gui.footer(&hints(&turn.session, &keys));
    let is_menu = gui.title_buttons(838.0, |ui| {
        let is_menu = Button::new("Menu").show(ui);
        overlay.is_open ^= Button::new("AI insight").chosen(overlay.is_open).show(ui);
        is_menu
    });
    if is_menu {
        gui.dialogs.open(Dialog::Pause);
    }
    let ui = &mut gui.region("controls", layout.controls);
    ui.spacing_mut().item_spacing.x = 6.0;
    row(ui, layout.controls.height(), |ui| {
        if turn.session.takes_orders() {
            show_turn(ui, &mut turn)
        } else {
            show_pace(ui, &mut turn.session, &mut choices)
        }
    });
    if let Some(rect) = layout.scrubber {
        row(&mut gui.region("scrubber", rect), rect.height(), |ui| {
            show_scrubber(ui, &mut turn.session, 220.0, &mut choices)
        });
    }
}

fn subtitle(turn: &Turn, is_narrow: bool) -> String {
    let (session, round, own) = (&turn.session, turn.session.shown().round(), turn.session.own());
    let state = match (session.showing(), turn.hands.scouted) {
        (Some(clash), _) => {
            format!("against {} · {} s", session.foe_of(clash).replace("A copy", "a copy"), clash.playback.seconds())
        }
        (_, Some(seat)) => format!("scouting {}", session.titles[seat]),
        _ if is_narrow => {
            let progress = experience_needed(own.level)
                .map(|needed| format!(" ({}/{needed})", own.experience))
                .unwrap_or_default();
            format!(
                "{} · level {}{progress} · {} fielded",
                if round.creeps.is_some() { "creeps" } else { "duel" },
                own.level,
                own.board.len()
            )
        }
        _ if round.creeps.is_some() => "creeps, who drop items".to_owned(),
        _ => "a duel".to_owned(),
    };
    let whose = if session.is_played() { String::new() } else { format!("{} · ", session.titles[session.seat]) };
    let replay = if session.source.is_some() { "Replay · " } else { "" };
    if session.shown().is_over() {
        "The match is over".to_owned()
    } else {
        format!("{replay}{whose}Round {round} · {state}")
    }
}

fn show_turn(ui: &mut Ui, turn: &mut Turn) {
    let (own, mut pressed) = (turn.session.own().clone(), None);
    let mut offer = |ui: &mut Ui, button: Button, action| pressed = button.show(ui).then_some(action).or(pressed);
    let (level, roll) = (format!("Buy XP · {EXPERIENCE}"), format!("Roll · {REROLL}"));
    let can_learn = own.gold >= EXPERIENCE && experience_needed(own.level).is_some();
    offer(
        ui,
        Button::new(&level)
            .quiet(!can_learn)
            .help("4 gold buys 4 experience. Each level fields one more unit, and finds dearer ones"),
        Action::Level,
    );
    offer(ui, Button::new(&roll).quiet(own.gold < REROLL).help("A new shop"), Action::Roll);
    let lock = Button::new(if own.is_locked { "Locked" } else { "Lock" }).width(66.0).warning(own.is_locked);
    offer(ui, lock.help("Keep this shop for the next round"), Action::Lock);
    let sale = turn
        .piece(turn.hands.selected)
        .map(|(spot, piece)| (spot, format!("Sell · {}", piece.gold(turn.session.game.set()))));
    for (cost, percent) in
        (1..).zip(MATCH_ODDS[usize::from(own.level) - 1]).filter(|_| !is_narrow(ui)).collect::<Vec<_>>()
    {
        let help = format!("The share of the shop’s slots that cost {cost} gold at your level");
        heading(ui, &format!(" {percent}%"), 13.0, crate::app::autochess::portrait::cost_colour(cost))
            .on_hover_text(help);
    }
    from_right(ui, |ui| {
        let fight = turn.session.seconds_left().map_or("Fight".to_owned(), |seconds| format!("Fight · {seconds}"));
        offer(ui, Button::new(&fight).width(if is_narrow(ui) { 80.0 } else { 148.0 }).accent(true), Action::Ready);
        sale.into_iter()
            .for_each(|(spot, text)| offer(ui, Button::new(&text).snug().warning(true), Action::Sell(spot)));
    });
    pressed.into_iter().for_each(|action| turn.act([action]));
}

fn show_scrubber(ui: &mut Ui, session: &mut Session, width: f32, choices: &mut MessageWriter<Choice>) {
    let Some(length) = session.source.as_ref().map(|source| source.played() as u32) else { return };
    let at = session.shown().played() as u32;
    let scrubber = Scrubber { at, length, step: 1, can_play_on: session.own().place.is_none() };
    scrubber.slider(ui, width).into_iter().for_each(|round| session.seek(round as usize));
    Scrubber { at: at + session.shown().log()[0].len() as u32, ..scrubber }.buttons(ui, 88.0, choices);
}

fn show_pace(ui: &mut Ui, session: &mut Session, choices: &mut MessageWriter<Choice>) {
    if session.is_played() && session.showing().is_none() {
        paragraph(ui, "The others are finishing their turns…", 14.0, theme::DIM);
        return;
    }
    let mut pressed = session.pace.speed_buttons(ui, if is_narrow(ui) { 30.0 } else { 40.0 }, 76.0);
    if !session.is_played() {
        let is_frozen = session.pace.is_frozen();
        let freeze = Button::new(if is_frozen { "Unfreeze" } else { "Freeze" })
            .width(if is_narrow(ui) { 72.0 } else { 88.0 })
            .accent(is_frozen);
        pressed = freeze.show(ui).then_some(input::Action::Freeze).or(pressed);
        pressed = Button::new("One move").snug().show(ui).then_some(input::Action::Step).or(pressed);
    }
    if !is_narrow(ui) {
        show_scrubber(ui, session, 190.0, choices);
    }
    if from_right(ui, |ui| {
        Button::new("Skip")
            .width(if is_narrow(ui) || session.source.is_some() { 60.0 } else { 148.0 })
            .default_focus(true)
            .show(ui)
    }) {
        session.skip();
    }
    pressed.into_iter().for_each(|action| session.pace.obey(action));
}

fn hints(session: &Session, keys: &KeyNames) -> Vec<Hint> {
    use input::Action::{Faster, Freeze, Insight, Slower, Step};
    let mut hints = if session.takes_orders() {
        let typed = [("1–5", "buy"), ("D", "roll"), ("F", "XP"), ("W", "field"), ("E", "sell")]
            .map(|(key, meaning)| keys.typed(key, meaning));
        [&typed[..], &[keys.of(&[Slower, Faster], "scout"), keys.of(&[Freeze], "fight")]].concat()
    } else if session.is_played() {
        vec![keys.of(&[Slower, Faster], "speed"), keys.of(&[Freeze], "skip")]
    } else {
        vec![
            keys.of(&[Slower, Faster], "speed"),
            keys.of(&[Freeze], if session.pace.is_frozen() { "unfreeze" } else { "freeze" }),
            keys.of(&[Step], "one move"),
        ]
    };
    hints.extend([keys.of(&[Insight], "AI insight"), keys.back("menu")]);
    hints
}
