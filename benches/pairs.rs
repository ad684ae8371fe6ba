//! The speed of the rules and the AIs of pairs. See docs/figures.md.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use glassbox::pairs::ai::{Goal, Level, Question, analyze};
use glassbox::pairs::{Field, Instructions, Setup, queue, resolve_all_with};

/// The field that an AI has built after some pairs of seed 7, and the question about it.
fn after_pairs(pairs: usize, level: Level) -> Question {
    let (dealt, mut field) = (queue(7, 4), Field::default());
    let ask = |level, field, index: usize| Question::new(level, Goal::Chain, field, dealt[index..index + 3].to_vec());
    for (index, pair) in dealt.iter().enumerate().take(pairs) {
        field.place(*pair, analyze(ask(Level::Normal, field, index)).moves[0].action.placement);
        field.resolve();
    }
    ask(level, field, pairs)
}

fn pairs(criterion: &mut Criterion) {
    let question = after_pairs(24, Level::Normal);
    criterion.bench_function("place and resolve every move of a built field", |bencher| {
        bencher.iter(|| {
            let score = |placement| {
                let mut field = black_box(question.field);
                field.place(question.queue[0], placement);
                field.resolve().score
            };
            question.field.placements().map(score).sum::<u32>()
        });
    });
    for level in Level::ALL {
        let question = after_pairs(16, level);
        criterion.bench_function(&format!("one move of {level}"), |bencher| bencher.iter(|| analyze(question.clone())));
    }
}

/// `GLASSBOX_FIELDS` may name a file with a position a line. Otherwise the fields are those of random play.
fn fields() -> Vec<Field> {
    if let Some(path) = std::env::var_os("GLASSBOX_FIELDS") {
        let text = std::fs::read_to_string(path).expect("GLASSBOX_FIELDS names a file");
        return text
            .lines()
            .map(|line| line.parse::<Setup>().expect("each line is a position").grid.settled())
            .collect();
    }
    let pile = |seed| {
        let mut field = Field::default();
        for (index, pair) in queue(seed, 4).iter().take(26).enumerate() {
            let placements: Vec<_> = field.placements().collect();
            if let Some(placement) = placements.iter().cycle().nth(7 * index + usize::from(seed)) {
                field.place(*pair, *placement);
            }
        }
        field
    };
    (0..300).map(pile).collect()
}

fn chains(criterion: &mut Criterion) {
    let (fields, mut group) = (fields(), criterion.benchmark_group("scored chains"));
    group.throughput(Throughput::Elements(fields.len() as u64));
    group.bench_function("one at a time", |bencher| {
        bencher.iter(|| black_box(&fields).iter().map(|field| { *field }.resolve().score).sum::<u32>());
    });
    for instructions in Instructions::available() {
        group.bench_function(instructions.name(), |bencher| {
            bencher.iter(|| resolve_all_with(instructions, &mut fields.clone()))
        });
    }
}

criterion_group!(name = benches; config = Criterion::default().sample_size(20); targets = chains, pairs);
criterion_main!(benches);
