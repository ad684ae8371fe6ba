//! The lab's panel: the comparison, four tabs, and the table's tilt and friction.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, Ui, lerp, pos2};

use super::batch::{self, Batch};
use super::bench::MOST_TILT;
use super::presets::PRESETS;
use super::{Lab, comparison, copy, panes};
use crate::app::base::theme::{self, Body, Heading, Small, text_scale};
use crate::app::base::{self, Screen, go_home};
use crate::app::games::tower::marks::{self, degrees};
use crate::app::input::{Order, Seating};
use crate::app::overlay::{sentence, step_through_button};
use crate::app::sharing;
use crate::app::widgets::{
    Button, Gui, WithHelp, caption, chips, foot, from_right, heading, is_narrow, label, mark, page, paragraph, row,
    slider,
};
use crate::game::{Destination, Mode, Request};
use crate::games::Listed;
use crate::launch::Opening;
use crate::locale::{Message, ToMessage, fixed, msg};
use crate::tower::model::Statics;
use crate::tower::physics::Experiment;
use crate::tower::play::Game;
use crate::tower::{Layer, Tower, sample};

const SLIDER_WIDTH: f32 = 252.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Margins,
    Towers,
    Batch,
    Why,
}

/// What the Towers tab asks for that reaches beyond the lab.
enum Asked {
    Copy,
    Paste,
    Link,
    Play(Mode),
}

pub fn show(
    mut gui: Gui,
    (mut lab, mut batch): (ResMut<Lab>, ResMut<Batch>),
    (mut tab, mut is_sliding, mut random_seed): (Local<Tab>, Local<bool>, Local<u64>),
    seating: Res<Seating>,
    mut orders: MessageWriter<Order>,
    mut commands: Commands,
) {
    let below = gui.view.sheet().with_min_y(panes::pane(&gui.view, 0).bottom() + 6.0);
    let rect = if gui.view.is_upright() { below } else { gui.view.sheet() };
    let ui = &mut gui.panel("tower lab", rect);
    ui.spacing_mut().item_spacing = (6.0, 5.0).into();
    let statics = lab.statics();
    let mut controls = |ui: &mut Ui, lab: &mut Lab, commands: &mut Commands| {
        show_tilt(ui, lab, &statics);
        show_friction(ui, lab, &mut is_sliding);
        show_buttons(ui, lab, !seating.is_pointing, commands);
    };
    // A phone's panel is too low to keep the controls in view with large text.
    let is_all_in_page = is_narrow(ui) && text_scale(ui.ctx()) > 1.0;
    if !is_all_in_page {
        foot(ui, |ui| controls(ui, &mut lab, &mut commands));
    }
    page(ui, "comparison", |ui| {
        if !is_narrow(ui) {
            row(ui, 30.0, |ui| heading(ui, msg!("tower-model-against-physics"), Heading, theme::TEXT));
        }
        let (text, colour) = comparison::sentence(&lab, &statics);
        sentence(ui, &text, colour);
        comparison::table(ui, &lab, &statics);
        row(ui, 34.0, |ui| {
            chips(
                ui,
                &mut *tab,
                [
                    (Tab::Margins, msg!("tower-margins")),
                    (Tab::Towers, msg!("tower-towers")),
                    (Tab::Batch, msg!("tower-batch")),
                    (Tab::Why, msg!("tower-why-they-differ")),
                ],
            )
        });
        match *tab {
            Tab::Margins => {
                if step_through_button(27.0).show(ui) {
                    commands.queue(base::step_through_from::<Game>(Screen::Lab(Game::KIND), lab.experiment().clone()));
                }
                let simulated = lab.simulated_statics().map(|simulated| panes::margins(&lab, &simulated));
                marks::margin_plot(ui, 200.0, &panes::margins(&lab, &statics), &simulated.unwrap_or_default());
                paragraph(ui, msg!("tower-bars-models-margins"), Small, theme::DIM);
            }
            Tab::Towers => match show_towers(ui, &mut lab, &mut random_seed) {
                Some(Asked::Copy) => copy(&lab, &mut commands),
                Some(Asked::Link) => {
                    commands.queue(sharing::copy_link(&Destination::<Game>::Lab(Some(lab.experiment().clone()))));
                }
                Some(Asked::Paste) => _ = orders.write(Order::Paste),
                Some(Asked::Play(mode)) => {
                    let mut request = Request::new(mode);
                    request.fields.set("position", &lab.experiment().tower);
                    commands.queue(|world: &mut World| base::open(world, Opening::Game(Game::KIND, request)));
                }
                None => {}
            },
            Tab::Batch => batch::show(ui, &mut batch, &mut lab),
            Tab::Why => _ = ui.scope(|ui| comparison::reasons(ui, &lab)),
        }
        if is_all_in_page {
            controls(ui, &mut lab, &mut commands);
        }
    });
}

fn show_buttons(ui: &mut Ui, lab: &mut Lab, takes_focus: bool, commands: &mut Commands) {
    row(ui, 33.0, |ui| {
        if Button::new(if lab.is_tilting_on { msg!("tower-stop-tilting") } else { msg!("tower-tilt-until-falls") })
            .width(180.0)
            .height(33.0)
            .accent(true)
            .default_focus(takes_focus)
            .show(ui)
        {
            let (tilt, was_on) = (if lab.fall.is_some() { 0.0 } else { lab.wanted_tilt }, lab.is_tilting_on);
            lab.set_tilt(tilt);
            lab.is_tilting_on = !was_on;
        }
        if Button::new(msg!("common-reset")).width(90.0).height(33.0).help(msg!("tower-level-table-set")).show(ui) {
            lab.reset();
        }
        if Button::new(msg!("common-home")).width(90.0).height(33.0).show(ui) {
            commands.queue(go_home);
        }
    });
}

fn show_towers(ui: &mut Ui, lab: &mut Lab, random_seed: &mut u64) -> Option<Asked> {
    let third = |text| Button::new(text).width(120.0).height(29.0);
    for (title, presets) in [(msg!("tower-to-compare"), &PRESETS[..3]), (msg!("tower-edge-where-model"), &PRESETS[3..])]
    {
        caption(ui, title);
        row(ui, 29.0, |ui| {
            for preset in presets.iter().filter(|preset| third(preset.name.to_message()).help(preset.help).show(ui)) {
                lab.model = preset.model;
                lab.load((preset.build)());
            }
        });
    }
    caption(ui, msg!("tower-your-own"));
    row(ui, 29.0, |ui| {
        let layers = lab.experiment().tower.layers().to_vec();
        for (text, layers) in [
            (msg!("tower-add-a-layer"), [&layers[..], &[Layer::FULL]].concat()),
            (msg!("tower-remove-a-layer"), layers[..layers.len() - 1].to_vec()),
        ] {
            let tower = Tower::new(layers).ok();
            if let (true, Some(tower)) = (third(text).enabled(tower.is_some()).show(ui), tower) {
                let shifts = lab.experiment().shifts.iter().filter(|(place, _)| tower.has(*place)).copied().collect();
                lab.load(Experiment { tower, shifts, ..lab.experiment().clone() });
            }
        }
        if third(msg!("common-random")).show(ui) {
            *random_seed += 1;
            lab.load(Experiment::new(sample(*random_seed, !random_seed.is_multiple_of(3))));
        }
    });
    let mut asked = None;
    let mut offer = |ui: &mut Ui, text, meaning| asked = third(text).show(ui).then_some(meaning).or(asked.take());
    row(ui, 29.0, |ui| {
        offer(ui, msg!("tower-copy-grid"), Asked::Copy);
        offer(ui, msg!("tower-paste-grid"), Asked::Paste);
        offer(ui, msg!("common-copy-link"), Asked::Link);
    });
    caption(ui, msg!("tower-play-here"));
    row(ui, 29.0, |ui| {
        offer(ui, msg!("common-alone"), Asked::Play(Mode::Solo));
        offer(ui, msg!("tower-hands-on"), Asked::Play(Mode::HandsOn));
        offer(ui, msg!("common-versus-ai"), Asked::Play(Mode::Versus));
    });
    asked
}

/// It leaves room for its value.
fn slider_width(ui: &Ui) -> f32 {
    SLIDER_WIDTH.min(ui.available_size_before_wrap().x - 50.0 * text_scale(ui.ctx()))
}

fn write_value(ui: &mut Ui, value: Message) {
    from_right(ui, |ui| heading(ui, value, Body, theme::TEXT));
}

fn show_tilt(ui: &mut Ui, lab: &mut Lab, statics: &Statics) {
    let predicted = statics.first_to_tip().tipping_angle() as f32;
    let most = (1.6 * predicted).max(lab.wanted_tilt).ceil().clamp(4.0, MOST_TILT);
    row(ui, 48.0, |ui| {
        label(ui, msg!("tower-tilt"), 58.0);
        let width = slider_width(ui);
        let (rail, y) = (ui.cursor().left() + 9.0..=ui.cursor().left() + width - 9.0, ui.cursor().center().y);
        let marks = [
            (msg!("tower-model-inline"), Some(predicted), theme::DANGER, -1.0),
            (msg!("tower-rapier"), lab.measured_angle(), theme::WARNING, 1.0),
        ];
        for (name, angle, colour, side) in marks {
            if let Some(x) =
                angle.filter(|angle| *angle > 0.0 && *angle <= most).map(|angle| lerp(rail.clone(), angle / most))
            {
                ui.painter().line_segment([pos2(x, y), pos2(x, y + 11.0 * side)], Stroke::new(2.0, colour));
                mark(ui.painter(), pos2(x, y + 18.0 * side), Align2::CENTER_CENTER, name, 11.5, colour);
            }
        }
        let mut tenths = (10.0 * lab.wanted_tilt).round() as i32;
        if slider(
            ui,
            msg!("tower-tilt"),
            &mut tenths,
            0..=(10.0 * most) as i32,
            if most > 12.0 { 5 } else { 1 },
            width,
            theme::ACCENT,
        ) {
            lab.set_tilt(tenths as f32 / 10.0);
        }
        write_value(ui, degrees(fixed(lab.tilt(), 1)));
    });
}

fn show_friction(ui: &mut Ui, lab: &mut Lab, is_sliding: &mut bool) {
    row(ui, 24.0, |ui| {
        label(ui, msg!("tower-friction"), 58.0).help(msg!("tower-between-blocks-table"));
        let mut hundredths = (100.0 * lab.experiment().friction).round() as i32;
        let has_changed =
            slider(ui, msg!("tower-friction"), &mut hundredths, 2..=100, 2, slider_width(ui), theme::BLUE);
        if has_changed {
            lab.change(Experiment { friction: hundredths as f32 / 100.0, ..lab.experiment().clone() }, *is_sliding);
        }
        *is_sliding = (*is_sliding || has_changed) && ui.input(|input| input.pointer.primary_down());
        write_value(ui, fixed(lab.experiment().friction, 2));
    });
}
