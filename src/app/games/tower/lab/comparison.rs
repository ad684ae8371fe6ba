//! The model's figures beside Rapier's, and why they differ.

use bevy_egui::egui::{Color32, Ui};

use super::{Lab, panes};
use crate::app::base::theme::{self, Body, Small, bold, regular};
use crate::app::games::tower::marks::{centimetres, degrees};
use crate::app::widgets::{Cell, Table, WithHelp, heading, paragraph};
use crate::locale::{Message, ToMessage, fixed, msg, percent, signed};
use crate::tower::model::Statics;
use crate::tower::physics::{Damage, Failure, Gap};

fn predicted(statics: &Statics) -> f32 {
    statics.first_to_tip().tipping_angle().max(0.0) as f32
}

fn describe_knock(damage: Damage) -> Message {
    let deed = match damage {
        Damage::OnlyStruckBlock => msg!("tower-drove-one-block"),
        Damage::Shifted(others) => msg!("tower-moved-block-others", others),
        Damage::Collapse => msg!("tower-brought-it-down"),
    };
    msg!("tower-knock-model-knows", deed)
}

pub fn sentence(lab: &Lab, statics: &Statics) -> (Message, Color32) {
    let (support, margin) = panes::critical(lab, statics);
    let (angle, layer) = (predicted(statics), support.layer + 1);
    let agree = |text: Message| (text, theme::ACCENT);
    let differ = |text: Message| (text, theme::WARNING);
    // The table tilts on while a fall gets under way, so the search's angle is the true one.
    let onset = |tilt: f32| lab.measured_angle().map_or(tilt, |measured| measured.min(tilt));
    match (lab.fall.map(|(tilt, ticks)| (onset(tilt), ticks)), lab.failure()) {
        _ if let Some(damage) = lab.damage().filter(|_| margin > 0.0) => differ(describe_knock(damage)),
        (Some((0.0, _)), _) if margin <= 0.0 => agree(msg!("tower-they-agree-falls", layer, margin = -margin)),
        (Some((tilt, _)), Some(failure)) => match lab.experiment().gap(lab.model, tilt, failure) {
            Gap::None => agree(Gap::None.describe(tilt, angle)),
            Gap::Unexplained if lab.struck.is_some() => {
                differ(msg!("tower-only-rapiers-tower", description = Gap::Unexplained.describe(tilt, angle)))
            }
            gap => differ(gap.describe(tilt, angle)),
        },
        _ if lab.verdict().is_none() && !lab.is_tilting_on && lab.tilt() == 0.0 => {
            (if margin > 0.0 { msg!("tower-model-says-stands") } else { msg!("tower-model-says-falls") }, theme::TEXT)
        }
        _ if margin > 0.0 && lab.tilt() > 0.0 => {
            agree(msg!("tower-both-stand-layer", layer, margin, tilt = lab.tilt()))
        }
        _ if margin > 0.0 => match lab.measured.and_then(|(found, is_done)| found.tilt.filter(|_| is_done)) {
            Some(tilt) if tilt.failure == Failure::Slides => differ(msg!("tower-both-say-stands")),
            _ => agree(msg!("tower-they-agree-tower")),
        },
        _ if lab.verdict().is_none() => (msg!("tower-model-tipped-rapier"), theme::TEXT),
        _ => differ(msg!("tower-model-says-falls-but")),
    }
}

pub fn table(ui: &mut Ui, lab: &Lab, statics: &Statics) {
    let simulated = lab.simulated_statics();
    let word = |stands: bool| if stands { msg!("tower-stands") } else { msg!("tower-falls") };
    let lengths = |of: &dyn Fn(&Statics) -> f64| {
        let (model, rapier) = (of(statics), simulated.as_ref().map(of));
        let gap = rapier.map(|rapier| signed(rapier - model, 2));
        [centimetres(model), rapier.map_or('–'.to_message(), centimetres), gap.unwrap_or_default()]
    };
    let (angle, measured) = (predicted(statics), lab.measured_angle());
    let unmeasured =
        if lab.measured.is_some_and(|(_, is_done)| is_done) { msg!("tower-over-80") } else { msg!("tower-testing") };
    let gap = measured.filter(|_| angle > 0.0).map(|measured| percent(signed(100.0 * (measured / angle - 1.0), 1)));
    let verdict = lab.verdict().map_or('…'.to_message(), |verdict| match (lab.damage(), verdict.failure) {
        (Some(Damage::OnlyStruckBlock), _) => msg!("tower-block-out"),
        (Some(Damage::Shifted(_)), _) => msg!("tower-shifts"),
        (None, Some(Failure::Slides)) => msg!("tower-slides"),
        (_, failure) => word(failure.is_none()),
    });
    let rows = [
        (
            Message::default(),
            [msg!("tower-model"), msg!("tower-rapier"), msg!("tower-gap")],
            msg!("tower-what-each-side"),
        ),
        (
            msg!("tower-verdict"),
            [word(panes::critical(lab, statics).1 > 0.0), verdict, Message::default()],
            msg!("tower-rapiers-tower-fallen"),
        ),
        (
            msg!("tower-least-margin"),
            lengths(&|statics| panes::critical(lab, statics).1),
            msg!("tower-rapiers-figure-models"),
        ),
        (msg!("tower-centre-offset"), lengths(&Statics::offset), msg!("tower-how-far-whole")),
        (
            msg!("tower-gives-way-at"),
            [
                degrees(fixed(angle, 2)),
                measured.map_or(unmeasured, |measured| degrees(fixed(measured, 2))),
                gap.unwrap_or_default(),
            ],
            msg!("tower-rapiers-angle-comes"),
        ),
    ];
    let cells = |(name, values, _): &(Message, [Message; 3], Message)| {
        let value = |(column, value)| {
            Cell::new(value, bold(Body), if name.is_empty() || column == 2 { theme::DIM } else { theme::TEXT })
        };
        [Cell::new(name, regular(Body), theme::TEXT)].into_iter().chain(values.iter().enumerate().map(value)).collect()
    };
    for (response, (.., help)) in Table::default().show(ui, &rows.each_ref().map(cells)).into_iter().zip(rows) {
        response.help(help);
    }
}

pub fn reasons(ui: &mut Ui, lab: &Lab) {
    let here = lab.experiment().early_roll().map_or(msg!("tower-not-towers-weak"), |(layer, angle)| {
        msg!("tower-here-layer-without", angle, layer = layer + 1)
    });
    let reasons = [
        (msg!("tower-blocks-left-behind"), msg!("tower-model-tips-layer", here)),
        (msg!("tower-time-about-1"), msg!("tower-just-past-angle")),
        (msg!("tower-clearance-0-4"), msg!("tower-simulated-blocks-0")),
        (msg!("tower-friction-any-amount"), msg!("tower-model-cannot-slide")),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    for (title, text) in reasons {
        heading(ui, title, Body, theme::WARNING);
        paragraph(ui, text, Small, theme::TEXT);
        ui.add_space(5.0);
    }
}
