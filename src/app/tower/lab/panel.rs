//! The lab's panel: the comparison, four tabs, and the table's tilt and friction.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, Ui, lerp, pos2};

use super::batch::{self, Batch};
use super::bench::MOST_TILT;
use super::presets::PRESETS;
use super::{Lab, comparison, copy, panes};
use crate::app::input::{Order, Seating};
use crate::app::menu::go_home;
use crate::app::overlay::sentence;
use crate::app::sharing;
use crate::app::theme::{self, bold, regular};
use crate::app::tower::{marks, open};
use crate::app::widgets::{
    Button, Gui, caption, chips, from_right, heading, is_narrow, label, page, paragraph, row, slider, write,
};
use crate::launch::{Mode, Opening, Wish};
use crate::tower::model::Statics;
use crate::tower::physics::Experiment;
use crate::tower::{Layer, Tower, sample};

const TAB_HEIGHT: f32 = 252.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Margins,
    Towers,
    Batch,
    Why,
}

/// What the Towers tab asks for that reaches beyond the lab.
enum Errand {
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
    let rect = if gui.view.is_tall() { below } else { gui.view.rect(850.0, 14.0, 412.0, 692.0) };
    let ui = &mut gui.panel("tower lab", rect);
    ui.spacing_mut().item_spacing = (6.0, 5.0).into();
    let (statics, bottom) = (lab.statics(), ui.max_rect().with_min_y(rect.bottom() - 140.0));
    page(ui, "comparison", 130.0, |ui| {
        if !is_narrow(ui) {
            row(ui, 30.0, |ui| heading(ui, "Model against physics", 19.0, theme::TEXT));
        }
        let (text, colour) = comparison::sentence(&lab, &statics);
        sentence(ui, &text, colour);
        comparison::table(ui, &lab, &statics);
        row(ui, 34.0, |ui| {
            chips(
                ui,
                &mut *tab,
                [
                    (Tab::Margins, "Margins"),
                    (Tab::Towers, "Towers"),
                    (Tab::Batch, "Batch"),
                    (Tab::Why, "Why they differ"),
                ],
            )
        });
        match *tab {
            Tab::Margins => {
                let simulated = lab.simulated_statics().map(|simulated| panes::margins(&lab, &simulated));
                marks::margin_plot(
                    ui,
                    TAB_HEIGHT - 20.0,
                    &panes::margins(&lab, &statics),
                    &simulated.unwrap_or_default(),
                );
                paragraph(ui, "Bars are the model’s margins by layer, and ticks are Rapier’s.", 12.5, theme::DIM);
            }
            Tab::Towers => match show_towers(ui, &mut lab, &mut random_seed) {
                Some(Errand::Copy) => copy(&lab, &mut commands),
                Some(Errand::Link) => {
                    let opening =
                        Opening::Tower(Wish { start: Some(lab.experiment().tower.clone()), ..Wish::new(Mode::Lab) });
                    commands.queue(move |world: &mut World| sharing::copy_link(world, &opening));
                }
                Some(Errand::Paste) => _ = orders.write(Order::Paste),
                Some(Errand::Play(mode)) => {
                    let wish = Wish { start: Some(lab.experiment().tower.clone()), ..Wish::new(mode) };
                    commands.queue(|world: &mut World| open(world, wish));
                }
                None => {}
            },
            Tab::Batch => batch::show(ui, TAB_HEIGHT, &mut batch, &mut lab),
            Tab::Why => comparison::reasons(ui, &lab),
        }
    });

    let ui = &mut gui.region("table controls", bottom);
    ui.spacing_mut().item_spacing = (6.0, 6.0).into();
    show_tilt(ui, &mut lab, &statics);
    show_friction(ui, &mut lab, &mut is_sliding);
    ui.add_space(6.0);
    row(ui, 33.0, |ui| {
        if Button::new(if lab.is_tilting_on { "Stop tilting" } else { "Tilt until it falls" })
            .width(180.0)
            .height(33.0)
            .accent(true)
            .default_focus(!seating.is_pointing)
            .show(ui)
        {
            let (tilt, was_on) = (if lab.fall.is_some() { 0.0 } else { lab.wanted_tilt }, lab.is_tilting_on);
            lab.set_tilt(tilt);
            lab.is_tilting_on = !was_on;
        }
        if Button::new("Reset").width(90.0).height(33.0).help("Level the table, and set the blocks up again").show(ui) {
            lab.reset();
        }
        if Button::new("Home").width(90.0).height(33.0).show(ui) {
            commands.queue(go_home);
        }
    });
}

fn show_towers(ui: &mut Ui, lab: &mut Lab, random_seed: &mut u64) -> Option<Errand> {
    let third = |text| Button::new(text).width(120.0).height(29.0);
    for (title, presets) in [("To compare", &PRESETS[..3]), ("At the edge, and where a model is wrong", &PRESETS[3..])]
    {
        caption(ui, title);
        row(ui, 29.0, |ui| {
            for preset in presets.iter().filter(|preset| third(preset.name).help(preset.help).show(ui)) {
                lab.model = preset.model;
                lab.load((preset.build)());
            }
        });
    }
    caption(ui, "Your own");
    row(ui, 29.0, |ui| {
        let layers = lab.experiment().tower.layers().to_vec();
        for (text, layers) in [
            ("Add a layer", [&layers[..], &[Layer::FULL]].concat()),
            ("Remove a layer", layers[..layers.len() - 1].to_vec()),
        ] {
            let tower = Tower::new(layers).ok();
            if let (true, Some(tower)) = (third(text).enabled(tower.is_some()).show(ui), tower) {
                let shifts = lab.experiment().shifts.iter().filter(|(place, _)| tower.has(*place)).copied().collect();
                lab.load(Experiment { tower, shifts, ..lab.experiment().clone() });
            }
        }
        if third("Random").show(ui) {
            *random_seed += 1;
            lab.load(Experiment::new(sample(*random_seed, !random_seed.is_multiple_of(3))));
        }
    });
    let mut errand = None;
    let mut offer = |ui: &mut Ui, text, meaning| errand = third(text).show(ui).then_some(meaning).or(errand.take());
    row(ui, 29.0, |ui| {
        offer(ui, "Copy grid", Errand::Copy);
        offer(ui, "Paste grid", Errand::Paste);
        offer(ui, "Copy link", Errand::Link);
    });
    caption(ui, "Play on from here");
    row(ui, 29.0, |ui| {
        offer(ui, "Alone", Errand::Play(Mode::Solo));
        offer(ui, "Hands-on", Errand::Play(Mode::HandsOn));
        offer(ui, "Versus AI", Errand::Play(Mode::Versus));
    });
    errand
}

fn write_value(ui: &mut Ui, text: &str) {
    from_right(ui, |ui| {
        write(ui.painter(), ui.max_rect().right_center(), Align2::RIGHT_CENTER, text, bold(14.0), theme::TEXT)
    });
}

fn show_tilt(ui: &mut Ui, lab: &mut Lab, statics: &Statics) {
    const WIDTH: f32 = 252.0;
    let predicted = statics.first_to_tip().tipping_angle() as f32;
    let most = (1.6 * predicted).max(lab.wanted_tilt).ceil().clamp(4.0, MOST_TILT);
    row(ui, 48.0, |ui| {
        label(ui, "Tilt", 58.0);
        let (rail, y) = (ui.cursor().left() + 9.0..=ui.cursor().left() + WIDTH - 9.0, ui.max_rect().center().y);
        let marks =
            [("model", Some(predicted), theme::DANGER, -1.0), ("Rapier", lab.measured_angle(), theme::WARNING, 1.0)];
        for (name, angle, colour, side) in marks {
            if let Some(x) =
                angle.filter(|angle| *angle > 0.0 && *angle <= most).map(|angle| lerp(rail.clone(), angle / most))
            {
                ui.painter().line_segment([pos2(x, y), pos2(x, y + 11.0 * side)], Stroke::new(2.0, colour));
                write(ui.painter(), pos2(x, y + 18.0 * side), Align2::CENTER_CENTER, name, regular(11.5), colour);
            }
        }
        let mut tenths = (10.0 * lab.wanted_tilt).round() as i32;
        if slider(ui, &mut tenths, 0..=(10.0 * most) as i32, if most > 12.0 { 5 } else { 1 }, WIDTH, theme::ACCENT) {
            lab.set_tilt(tenths as f32 / 10.0);
        }
        write_value(ui, &format!("{:.1}°", lab.tilt()));
    });
}

fn show_friction(ui: &mut Ui, lab: &mut Lab, is_sliding: &mut bool) {
    row(ui, 24.0, |ui| {
        label(ui, "Friction", 58.0)
            .on_hover_text("Between blocks, and on the table. Wood has about 0.4. The model ignores it.");
        let mut hundredths = (100.0 * lab.experiment().friction).round() as i32;
        let has_changed = slider(ui, &mut hundredths, 2..=100, 2, 252.0, theme::BLUE);
        if has_changed {
            lab.change(Experiment { friction: hundredths as f32 / 100.0, ..lab.experiment().clone() }, *is_sliding);
        }
        *is_sliding = (*is_sliding || has_changed) && ui.input(|input| input.pointer.primary_down());
        write_value(ui, &format!("{:.2}", lab.experiment().friction));
    });
}
