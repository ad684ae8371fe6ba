//! The centre of mass, summed from the top down, against each layer's support.

use super::{blocks, cropped};
use crate::game::trace::{Figure, Plan, Table, Tone, Trace};
use crate::locale::{Key, Message, ToMessage, fixed, msg};
use crate::tower::model::{Model, Statics, Support};
use crate::tower::physics::Experiment;
use crate::tower::{DVec2, Tower};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-layer")),
    (Tone::Open, Key("trace-key-carried")),
    (Tone::Kept, Key("trace-key-support")),
];

fn point(at: DVec2) -> [f32; 2] {
    at.as_vec2().to_array()
}

pub(super) fn trace(experiment: &Experiment) -> Result<Trace<Tower>, Message> {
    let (tower, all) = (&experiment.tower, experiment.blocks());
    let statics = Statics::of_blocks(&all, Model::Layers);
    let footprints = |layer: usize| {
        all.iter().filter(|block| block.layer == layer).map(|block| block.footprint().map(point)).collect()
    };
    let plan = |&Support { layer, ref outline, centre, margin, downhill, .. }: &Support| Plan {
        blocks: footprints(layer),
        below: footprints(layer.wrapping_sub(1)),
        support: outline.iter().copied().map(point).collect(),
        centres: statics.supports()[layer..].iter().rev().map(|support| point(support.centre)).collect(),
        margin: Some((point(centre + margin * downhill), margin)),
    };
    let (mut trace, mut rows) = (Trace::new(), Vec::<[Message; 5]>::new());
    let table = |rows: &[[Message; 5]]| {
        let heading =
            [msg!("trace-layer"), msg!("trace-blocks"), "x".to_message(), "z".to_message(), msg!("trace-margin")];
        Table::new(msg!("trace-running-sums"), heading, rows.iter().cloned()).tail()
    };
    for support in statics.supports().iter().rev() {
        let (at, layer, [x, z]) =
            (support.layer, support.layer + 1, support.centre.to_array().map(|along| fixed(along, 2)));
        let (own, above) = (blocks(tower, |other| other == at), blocks(tower, |other| other > at));
        let carried = own.len() + above.len();
        rows.push([layer.to_message(), carried.to_message(), x.clone(), z.clone(), Message::default()]);
        let step = trace.step(1, msg!("trace-balance-add", layer, added = own.len(), carried, x, z), tower).round();
        step.mark(above.clone(), Tone::Open).mark(own.clone(), Tone::Current).aside(table(&rows));
        step.show(Figure::Plan(Plan { below: Vec::new(), support: Vec::new(), margin: None, ..plan(support) }));

        let margin = fixed(support.margin.abs(), 2);
        rows.last_mut().into_iter().for_each(|row| row[4] = fixed(support.margin, 2));
        let sentence = match support.margin > 0.0 {
            _ if support.outline.is_empty() => msg!("trace-balance-floats", layer),
            true => msg!("trace-balance-inside", layer, margin),
            false => msg!("trace-balance-outside", layer, margin),
        };
        let step = trace.step(2, sentence, tower).mark(above, Tone::Open);
        step.mark(blocks(tower, |other| other + 1 == at), if support.margin > 0.0 { Tone::Kept } else { Tone::Cut });
        step.mark(own, Tone::Current).show(Figure::Plan(plan(support))).aside(table(&rows));
    }
    let weakest = statics.weakest();
    let (layer, margin) = (weakest.layer + 1, fixed(weakest.margin, 2));
    let sentence = if statics.stands() {
        msg!("trace-balance-stands", layer, margin)
    } else {
        msg!("trace-balance-falls", layer, margin)
    };
    let step =
        trace.step(3, sentence, tower).round().mark(blocks(tower, |other| other == weakest.layer), Tone::Current);
    step.show(Figure::Plan(plan(weakest))).aside(table(&rows[..rows.len() - weakest.layer]));
    Ok(cropped(trace))
}
