//! The panels of free practice: the line and its branches on the right, and the deal and the outline on the left.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Exploring, Practising, deal, replacing, store};
use crate::app::art::Art;
use crate::app::base::Luck;
use crate::app::base::theme::{self, Body, Heading, Small, mix};
use crate::app::input::{KeyNames, Seating};
use crate::app::screens::coach::{Board, CoachThinkers, frame, leave, review};
use crate::app::settings::Action;
use crate::app::sharing;
use crate::app::widgets::{Button, Gui, caption, card, chips, heading, is_entered, page, paragraph, row, text_field};
use crate::falling::practice::Practised;
use crate::game::{Fields, number};
use crate::games::Listed;
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::text;

pub(super) fn show<G: Practised + Listed>(
    mut gui: Gui,
    (mut practising, mut board, mut thinkers): (ResMut<Practising<G>>, ResMut<Board>, ResMut<CoachThinkers>),
    (keys, art, exploring): (KeyNames, Res<Art>, Option<Res<Exploring>>),
    mut commands: Commands,
) {
    let (practising, commands) = (&mut *practising, &mut commands);
    let dealt_by = practising.practice.dealt_by();
    let start = match dealt_by.read("seed", text::seed) {
        _ if dealt_by.has("position") => msg!("practice-from-a-position"),
        Ok(Some(seed)) if !dealt_by.has("queue") => msg!("practice-seed", seed),
        _ => msg!("practice-own-queue"),
    };
    frame::head(&mut gui, msg!("practice-title"), Message::list(Separator::Dot, [G::KIND.title(), start]), commands);
    let own = vec![
        keys.of(&[Action::Slower, Action::Faster], msg!("practice-undo-redo")),
        keys.of(&[Action::Step], msg!("hint-hint")),
        keys.back(msg!("hint-back")),
    ];
    gui.footer(&[board.hints(&keys), own].concat());
    let mut aside = frame::aside(&mut gui);
    let sheet = if gui.view.is_phone() { gui.view.sheet() } else { gui.view.rect(850.0, 62.0, 412.0, 618.0) };
    page(&mut gui.panel("coach", sheet), "practice", |ui| {
        show_line(ui, practising, &art, &board, commands);
        board.controls(ui, &keys);
        row(ui, 32.0, |ui| {
            let can_undo = practising.practice.moves() > 0;
            if Button::new(msg!("common-undo")).enabled(can_undo).default_focus(board.leaves_arrows()).show(ui) {
                practising.undo();
            }
            if Button::new(msg!("common-redo")).enabled(practising.practice.can_redo()).show(ui) {
                practising.redo();
            }
            if Button::new(msg!("coach-start-over")).enabled(can_undo).show(ui) {
                while practising.undo() {}
            }
            if Button::new(msg!("coach-hint")).enabled(practising.hint.is_none() && !board.options.is_empty()).show(ui)
            {
                practising.ask_for_hint(&board, &mut thinkers);
            }
        });
        if let Some(hint) = &practising.hint {
            frame::remark(
                ui,
                if hint.is_empty() { msg!("common-thinking") } else { hint.clone() },
                theme::WARNING,
                0.0,
            );
        }
        show_branches(ui, practising, exploring.is_some(), commands);
        if aside.is_none() {
            show_setup(ui, practising, commands);
        }
    });
    aside.iter_mut().for_each(|ui| page(ui, "setup", |ui| show_setup(ui, practising, commands)));
}

fn show_line<G: Practised + Listed>(
    ui: &mut Ui,
    practising: &Practising<G>,
    art: &Art,
    board: &Board,
    commands: &mut Commands,
) {
    practising.goal.map(|links| heading(ui, msg!("practice-goal", links), Heading, theme::TEXT));
    heading(ui, &practising.summary, Body, theme::MIST);
    if let Some((links, stars)) = practising.feat.filter(|_| !board.is_moving()) {
        frame::remark(ui, msg!("practice-feat", links), theme::ACCENT, 0.0);
        frame::stars(ui, art, stars);
        if practising.goal.is_some() && Button::new(msg!("path-go-on")).accent(true).show(ui) {
            commands.queue(leave);
        }
    } else if board.options.is_empty() && !board.is_moving() && !practising.has_changed {
        frame::remark(ui, msg!("practice-no-more-moves"), theme::WARNING, 0.0);
    }
}

fn show_branches<G: Practised + Listed>(
    ui: &mut Ui,
    practising: &mut Practising<G>,
    is_exploring: bool,
    commands: &mut Commands,
) {
    caption(ui, msg!("practice-branches"));
    row(ui, 32.0, |ui| {
        if Button::new(msg!("practice-keep"))
            .enabled(practising.practice.can_keep())
            .help(msg!("practice-keep-help"))
            .show(ui)
        {
            practising.practice.keep();
            let is_stored = practising.is_stored;
            commands.queue(
                move |world: &mut World| if is_stored { store::<G>(world) } else { replacing::<G>(world, store::<G>) },
            );
        }
        if Button::new(msg!("common-copy-link")).show(ui) {
            commands.queue(sharing::copy_fragment(practising.link()));
        }
        if is_exploring && Button::new(msg!("practice-replay")).help(msg!("practice-replay-help")).show(ui) {
            commands.queue(review::watch);
        }
    });
    let lines: Vec<Message> =
        practising.practice.branches().iter().map(|line| practising.practice.describe(line)).collect();
    for (place, line) in lines.into_iter().enumerate() {
        let (title, is_compared) = (practising.name_of(place), practising.compared == Some(place));
        let button = |text: Message| {
            Button::new(&text).named(format_args!("{}/{}", text.key().unwrap_or_default(), place + 1)).height(28.0)
        };
        let pressed = card(ui, mix(theme::PANEL, theme::WELL, 0.55), 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            paragraph(ui, Message::list(Separator::Dot, [title, line]), Body, theme::TEXT);
            let compare = button(msg!("practice-compare"));
            let buttons = [
                button(msg!("practice-go-there")),
                if is_compared { compare.chosen(true) } else { compare },
                button(msg!("practice-forget")),
            ];
            row(ui, 28.0, |ui| buttons.map(|button| button.show(ui)))
        });
        match pressed {
            [true, ..] => {
                practising.practice.go_to(place);
                practising.stars = practising.stars.min(2);
            }
            [_, true, _] => practising.compared = (!is_compared).then_some(place),
            [.., true] => {
                practising.practice.forget(place);
                (practising.compared, practising.has_game) = (None, practising.has_game && place > 0);
            }
            _ => continue,
        }
        practising.has_changed = true;
    }
}

fn show_setup<G: Practised + Listed>(ui: &mut Ui, practising: &mut Practising<G>, commands: &mut Commands) {
    if !G::OUTLINES.is_empty() {
        caption(ui, msg!("practice-outline"));
        let forms = G::OUTLINES.iter().enumerate().map(|(form, name)| (Some(form), name.to_message()));
        let forms = [(None, msg!("practice-no-outline"))].into_iter().chain(forms);
        practising.has_changed |= row(ui, 28.0, |ui| chips(ui, &mut practising.form, forms));
    }
    if practising.form.is_some() {
        let sides = [(false, msg!("practice-left-wall")), (true, msg!("practice-right-wall"))];
        practising.has_changed |= row(ui, 28.0, |ui| chips(ui, &mut practising.is_right, sides));
        paragraph(ui, msg!("practice-outline-help"), Small, theme::MIST);
    }
    let (field, title, choices) = G::DEAL;
    let mut kind = practising.practice.dealt_by().read(field, number(0..=u8::MAX)).ok().flatten().unwrap_or(choices[0]);
    let mut choices = choices.to_vec();
    choices.sort_unstable();
    caption(ui, title);
    let mut is_dealt = row(ui, 28.0, |ui| chips(ui, &mut kind, choices.into_iter().map(|choice| (choice, choice))));
    caption(ui, msg!("practice-seed-or-queue"));
    row(ui, 32.0, |ui| {
        let typing = text_field(ui, &mut practising.typed, msg!("practice-random"), 200.0);
        if typing.is_pointer_button_down_on() || typing.clicked() {
            // The keys go to the field, and no longer to the board.
            commands.queue(|world: &mut World| {
                world.resource_mut::<Board>().is_in_panel = true;
                world.insert_resource(Seating::default());
            });
        }
        is_dealt |= is_entered(ui, &typing) | Button::new(msg!("practice-deal")).show(ui);
    });
    paragraph(ui, msg!("practice-seed-help"), Small, theme::DIM);
    if is_dealt {
        let typed = practising.typed.trim().to_owned();
        commands.queue(move |world: &mut World| {
            let mut fields = Fields::default();
            fields.set(field, kind);
            match typed.chars().next() {
                None => fields.set("seed", G::seed_for(world.resource_mut::<Luck>().number())),
                Some(first) => fields.set(if first.is_alphabetic() { "queue" } else { "seed" }, typed),
            }
            deal::<G>(world, fields);
        });
    }
}
