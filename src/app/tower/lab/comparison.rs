//! The model's figures beside Rapier's, and why they differ.

use bevy_egui::egui::{Align2, Color32, Sense, Ui, pos2, vec2};

use super::{Lab, panes};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{heading, paragraph, write};
use crate::text::counted;
use crate::tower::model::Statics;
use crate::tower::physics::{Damage, Failure, Gap};

fn predicted(statics: &Statics) -> f32 {
    statics.first_to_tip().tipping_angle().max(0.0) as f32
}

fn describe_knock(damage: Damage) -> String {
    let deed = match damage {
        Damage::OnlyStruckBlock => "drove one block out of place, and the rest still stands".to_owned(),
        Damage::Shifted(others) => format!("moved its block and {}", counted(others as u64, "other")),
        Damage::Collapse => "brought it down".to_owned(),
    };
    format!("The knock {deed}. The model knows only where blocks are, not how fast they move.")
}

pub fn sentence(lab: &Lab, statics: &Statics) -> (String, Color32) {
    let (support, margin) = panes::critical(lab, statics);
    let (angle, layer) = (predicted(statics), support.layer + 1);
    let agree = |text: String| (text, theme::ACCENT);
    let differ = |text: String| (text, theme::WARNING);
    // The table tilts on while a fall gets under way, so the search's angle is the true one.
    let onset = |tilt: f32| lab.measured_angle().map_or(tilt, |measured| measured.min(tilt));
    match (lab.fall.map(|(tilt, ticks)| (onset(tilt), ticks)), lab.failure()) {
        _ if let Some(damage) = lab.damage().filter(|_| margin > 0.0) => differ(describe_knock(damage)),
        (Some((0.0, _)), _) if margin <= 0.0 => agree(format!(
            "They agree: it falls. What layer {layer} carries is {:.2} cm outside its contacts.",
            -margin
        )),
        (Some((tilt, _)), Some(failure)) => match lab.experiment().gap(lab.model, tilt, failure) {
            Gap::None => agree(Gap::None.describe(tilt, angle)),
            Gap::Unexplained if lab.struck.is_some() => {
                differ(format!("{} Only Rapier’s tower has been knocked.", Gap::Unexplained.describe(tilt, angle)))
            }
            gap => differ(gap.describe(tilt, angle)),
        },
        _ if lab.verdict().is_none() && !lab.is_tilting_on && lab.tilt() == 0.0 => (
            format!(
                "The model says that it {}. Rapier is watching it for three seconds.",
                if margin > 0.0 { "stands" } else { "falls" }
            ),
            theme::TEXT,
        ),
        _ if margin > 0.0 && lab.tilt() > 0.0 => {
            agree(format!("Both stand at {:.1}°. Layer {layer} has {margin:.2} cm of margin left.", lab.tilt()))
        }
        _ if margin > 0.0 => match lab.measured.and_then(|(found, is_done)| found.tilt.filter(|_| is_done)) {
            Some(tilt) if tilt.failure == Failure::Slides => {
                differ("Both say that it stands. But tilt it: it slides long before the model tips.".into())
            }
            _ => agree("They agree: the tower stands.".into()),
        },
        _ if lab.verdict().is_none() => {
            ("The model has tipped. Rapier is still making up its mind.".into(), theme::TEXT)
        }
        _ => {
            differ("The model says that it falls, but it is so close to the edge that Rapier has not moved yet.".into())
        }
    }
}

pub fn table(ui: &mut Ui, lab: &Lab, statics: &Statics) {
    let simulated = lab.simulated_statics();
    let word = |stands: bool| if stands { "stands" } else { "falls" }.to_owned();
    let lengths = |of: &dyn Fn(&Statics) -> f64| {
        let (model, rapier) = (of(statics), simulated.as_ref().map(of));
        let gap = rapier.map(|rapier| format!("{:+.2}", ((rapier - model) * 100.0).round() / 100.0 + 0.0));
        [
            format!("{model:.2} cm"),
            rapier.map_or("–".to_owned(), |rapier| format!("{rapier:.2} cm")),
            gap.unwrap_or_default(),
        ]
    };
    let (angle, measured) = (predicted(statics), lab.measured_angle());
    let unmeasured = if lab.measured.is_some_and(|(_, is_done)| is_done) { "over 80°" } else { "testing…" };
    let gap = measured.filter(|_| angle > 0.0).map(|measured| format!("{:+.1}%", 100.0 * (measured / angle - 1.0)));
    let verdict = lab.verdict().map_or("…".to_owned(), |verdict| match (lab.damage(), verdict.failure) {
        (Some(Damage::OnlyStruckBlock), _) => "block out".to_owned(),
        (Some(Damage::Shifted(_)), _) => "shifts".to_owned(),
        (None, Some(Failure::Slides)) => "slides".to_owned(),
        (_, failure) => word(failure.is_none()),
    });
    let rows = [
        ("", ["Model", "Rapier", "Gap"].map(String::from), "What each side makes of the tower"),
        (
            "Verdict",
            [word(panes::critical(lab, statics).1 > 0.0), verdict, String::new()],
            "Rapier’s tower has fallen once a block turns 5° or moves 2 cm.",
        ),
        (
            "Least margin",
            lengths(&|statics| panes::critical(lab, statics).1),
            "Rapier’s figure is the model’s sum, done on the blocks where the simulation has them.",
        ),
        ("Centre offset", lengths(&Statics::offset), "How far the whole centre of mass is from the axis."),
        (
            "Gives way at",
            [
                format!("{angle:.2}°"),
                measured.map_or(unmeasured.to_owned(), |measured| format!("{measured:.2}°")),
                gap.unwrap_or_default(),
            ],
            "Rapier’s angle comes from eleven more simulations, which close in on it from both sides.",
        ),
    ];
    for (name, values, help) in rows {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
        write(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, name, regular(14.5), theme::TEXT);
        for (value, inset) in values.iter().zip([168.0, 72.0, 0.0]) {
            let ink = if name.is_empty() || inset == 0.0 { theme::DIM } else { theme::TEXT };
            write(
                ui.painter(),
                pos2(rect.right() - inset, rect.center().y),
                Align2::RIGHT_CENTER,
                value,
                bold(14.0),
                ink,
            );
        }
        response.on_hover_text(help);
    }
}

pub fn reasons(ui: &mut Ui, lab: &Lab) {
    let here =
        lab.experiment().early_roll().map_or("That is not this tower’s weak point.".to_owned(), |(layer, angle)| {
            format!("Here that is layer {}: without them, {angle:.2}°.", layer + 1)
        });
    let reasons = [
        (
            "Blocks left behind: up to 8% early",
            format!(
                "The model tips a layer whole. But a tower can roll on the layer’s downhill block and leave the others behind, so they are no ballast. {here}"
            ),
        ),
        (
            "Time: about 1% late",
            "Just past its angle a tower goes very slowly, and Rapier waits only two seconds to see it.".to_owned(),
        ),
        ("Clearance: 0.4% early", "Simulated blocks are 0.1 mm narrower than the model’s.".to_owned()),
        (
            "Friction: any amount",
            "The model cannot slide. A real tower does, at the arctangent of its friction.".to_owned(),
        ),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    for (title, text) in reasons {
        heading(ui, title, 13.5, theme::WARNING);
        paragraph(ui, text, 13.0, theme::TEXT);
        ui.add_space(5.0);
    }
}
