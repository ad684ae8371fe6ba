//! The row of buttons over the shop, the title's line, and the key hints.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::egui::{Shape, vec2};

use super::Session;
use super::hands::Turn;
use super::layout::Layout;
use crate::app::base::theme::{self, Body, Small, text_scale};
use crate::app::base::{Choice, Dialog, Hint};
use crate::app::games::autochess::portrait::cost_colour;
use crate::app::input::KeyNames;
use crate::app::overlay::Overlay;
use crate::app::play::{ChanceBar, replay_in_row};
use crate::app::settings;
use crate::app::widgets::{Button, Gui, WithHelp, from_right, heading, is_narrow, paragraph, row};
use crate::autochess::odds::{MATCH_ODDS, REROLL};
use crate::autochess::play::{Action, EXPERIENCE, experience_needed};
use crate::games::GameKind;
use crate::locale::{Message, Separator, msg, percent};

pub fn show(
    mut gui: Gui,
    mut turn: Turn,
    mut overlay: ResMut<Overlay>,
    (keys, chance): (KeyNames, Res<ChanceBar>),
    mut choices: MessageWriter<Choice>,
) {
    let (layout, view) = (Layout::of(&gui.view, &turn.session, &overlay), *gui.view);
    gui.title(GameKind::AutoChess.title(), subtitle(&turn, view.is_phone()));
    chance.show(&mut gui, None);
    if view.is_sideways() {
        gui.keep_title_left_of(view.sheet().left());
    }
    if overlay.has_results() {
        return;
    }
    // A replay's own buttons take the place of the key hints.
    if turn.session.is_replay() && !view.is_phone() {
        row(
            &mut gui.region("replay", view.rect(layout.controls.left() - view.stage.left(), 692.0, 818.0, 28.0)),
            28.0,
            |ui| replay_in_row(ui, &turn.session, 1, &mut choices),
        );
    } else {
        gui.footer(&hints(&turn.session, &overlay, &keys));
    }
    let is_menu = gui.title_buttons(|ui| {
        let is_menu = Button::new(msg!("play-menu")).show(ui);
        overlay.is_open ^=
            !overlay.is_barred && Button::new(msg!("common-ai-insight")).accent(overlay.is_open).show(ui);
        if !view.is_phone() && !overlay.is_docked() {
            let report = Button::new(msg!("autochess-report")).help(msg!("autochess-report-help"));
            turn.hands.shows_report ^= report.accent(turn.hands.shows_report).show(ui);
        }
        is_menu
    });
    if is_menu {
        gui.dialogs.open(Dialog::Pause);
    }
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = (6.0, 3.0).into();
        row(ui, 32.0, |ui| {
            if turn.session.takes_orders() {
                show_turn(ui, &mut turn)
            } else {
                show_pace(ui, &mut turn.session, &mut choices)
            }
        });
    };
    if view.is_phone() {
        gui.bar(layout.controls, buttons);
    } else {
        let plate = gui.painter().add(Shape::Noop);
        let (rect, ()) = gui.dock(
            "controls",
            layout.controls.with_min_y(layout.controls.bottom() - 40.0).translate(vec2(0.0, -4.0)),
            buttons,
        );
        gui.painter().set(plate, Shape::rect_filled(rect.expand(3.0), 12, theme::VEIL));
    }
}

fn subtitle(turn: &Turn, is_narrow: bool) -> Message {
    let (session, round, own) = (&turn.session, turn.session.shown().round(), turn.session.own());
    let state = match (session.showing(), turn.hands.scouted) {
        (Some(fight), _) => msg!(
            "autochess-against-foe-seconds-s",
            foe = session.foe_of(fight).form("inline"),
            seconds = fight.playback.seconds()
        ),
        (_, Some(seat)) => msg!("autochess-scouting-player", player = session.titles[seat]),
        _ if session.takes_orders() && session.friends().map(|(_, is_ready)| is_ready).min() == Some(true) => {
            msg!("room-only-you")
        }
        _ if is_narrow => {
            let (level, experience) = (own.level, own.experience);
            let level = match experience_needed(level) {
                Some(needed) => msg!("autochess-level-experience-needed", level, experience, needed),
                None => msg!("autochess-level-inline", level),
            };
            let kind = if round.creeps.is_some() { msg!("autochess-creeps-inline") } else { msg!("autochess-duel") };
            Message::list(Separator::Dot, [kind, level, msg!("autochess-units-fielded", units = own.board.len())])
        }
        _ if round.creeps.is_some() => msg!("autochess-creeps-who-drop"),
        _ => msg!("autochess-a-duel"),
    };
    if session.shown().is_over() || (session.is_over() && session.showing().is_none()) {
        return msg!("autochess-match-over");
    }
    let whose = (!session.is_played()).then(|| session.titles[session.observed].clone());
    let round = msg!("autochess-round", round = round.to_string());
    Message::list(
        Separator::Dot,
        [session.is_replay().then(|| msg!("falling-replay")), whose, Some(round), Some(state)],
    )
}

fn show_turn(ui: &mut Ui, turn: &mut Turn) {
    let (own, mut pressed) = (turn.session.own().clone(), None);
    let mut offer = |ui: &mut Ui, button: Button, action| pressed = button.show(ui).then_some(action).or(pressed);
    let (level, roll) = (msg!("autochess-buy-xp", gold = EXPERIENCE), msg!("autochess-roll-for", gold = REROLL));
    let can_learn = own.gold >= EXPERIENCE && experience_needed(own.level).is_some();
    offer(ui, Button::new(&level).quiet(!can_learn).help(msg!("autochess-buy-xp-help")), Action::Level);
    offer(ui, Button::new(&roll).quiet(own.gold < REROLL).help(msg!("autochess-a-new-shop")), Action::Roll);
    let lock = Button::new(if own.is_locked { msg!("autochess-locked") } else { msg!("autochess-lock") })
        .width(66.0)
        .warning(own.is_locked);
    offer(ui, lock.help(msg!("autochess-keep-shop-next")), Action::Lock);
    let sale = turn
        .piece(turn.hands.selected)
        .map(|(spot, piece)| (spot, msg!("autochess-sell-gold", gold = piece.gold(turn.session.live.game.set()))));
    let has_room = !is_narrow(ui) && text_scale(ui.ctx()) < 1.2;
    if has_room {
        paragraph(ui, msg!("autochess-odds"), Small, theme::MIST).help(msg!("autochess-odds-by-cost"));
    }
    for (cost, share) in (1..).zip(MATCH_ODDS[usize::from(own.level) - 1]).filter(|_| has_room) {
        let help = msg!("autochess-share-shops-slots", cost);
        heading(ui, percent(share), Small, cost_colour(cost)).help(help);
    }
    from_right(ui, |ui| {
        let fight = turn
            .session
            .seconds_left()
            .map_or(msg!("autochess-fight"), |seconds| msg!("autochess-fight-seconds", seconds));
        offer(ui, Button::new(&fight).width(if is_narrow(ui) { 80.0 } else { 148.0 }).accent(true), Action::Ready);
        sale.into_iter()
            .for_each(|(spot, text)| offer(ui, Button::new(&text).snug().warning(true), Action::Sell(spot)));
    });
    pressed.into_iter().for_each(|action| turn.act([action]));
}

fn show_pace(ui: &mut Ui, session: &mut Session, choices: &mut MessageWriter<Choice>) {
    if session.is_played() && session.showing().is_none() {
        let players =
            Message::list(Separator::And, session.friends().filter(|(_, is_ready)| !is_ready).map(|(name, _)| name));
        ui.add_space(8.0);
        paragraph(
            ui,
            if players.is_empty() {
                msg!("autochess-others-finishing-their")
            } else {
                msg!("room-still-planning", players)
            },
            Body,
            theme::DIM,
        );
        return;
    }
    let mut pressed = session.pace.speed_buttons(ui, if is_narrow(ui) { 30.0 } else { 40.0 }, 76.0);
    if !session.is_played() {
        let is_frozen = session.pace.is_frozen();
        let freeze = Button::new(if is_frozen { msg!("play-unfreeze") } else { settings::Action::Freeze.title() })
            .width(if is_narrow(ui) { 72.0 } else { 88.0 })
            .accent(is_frozen);
        pressed = freeze.show(ui).then_some(settings::Action::Freeze).or(pressed);
        pressed =
            Button::new(settings::Action::Step.title()).snug().show(ui).then_some(settings::Action::Step).or(pressed);
    }

    if is_narrow(ui) {
        replay_in_row(ui, session, 1, choices);
    }
    if from_right(ui, |ui| {
        Button::new(msg!("autochess-skip"))
            .width(if is_narrow(ui) || session.is_replay() { 60.0 } else { 148.0 })
            .default_focus(true)
            .show(ui)
    }) {
        session.skip();
    }
    pressed.into_iter().for_each(|action| session.pace.obey(action));
}

fn hints(session: &Session, overlay: &Overlay, keys: &KeyNames) -> Vec<Hint> {
    use crate::app::settings::Action::{Faster, Freeze, Slower, Step};
    let mut hints = if session.takes_orders() {
        let typed = [
            ("1–5", msg!("autochess-buy")),
            ("D", msg!("autochess-hint-roll")),
            ("F", msg!("autochess-xp")),
            ("W", msg!("autochess-hint-field")),
            ("E", msg!("autochess-sell")),
        ]
        .map(|(key, meaning)| keys.typed(key, meaning));
        [&typed[..], &[keys.of(&[Slower, Faster], msg!("hint-scout")), keys.of(&[Freeze], msg!("hint-fight"))]].concat()
    } else if session.is_played() && session.showing().is_none() {
        Vec::new()
    } else if session.is_played() {
        vec![keys.of(&[Slower, Faster], msg!("hint-speed")), keys.of(&[Freeze], msg!("hint-skip"))]
    } else {
        vec![
            keys.of(&[Slower, Faster], msg!("hint-speed")),
            keys.of(&[Freeze], if session.pace.is_frozen() { msg!("hint-unfreeze") } else { msg!("hint-freeze") }),
            keys.of(&[Step], msg!("common-one-move")),
        ]
    };
    hints.extend(overlay.hints(keys).into_iter().chain([keys.back(msg!("hint-menu"))]));
    hints
}
