//! The speed of the rules and the AIs of pairs. See docs/figures.md.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use glassbox::pairs::ai::{Goal, Level, Question, analyze};
use glassbox::pairs::{Field, queue};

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

criterion_group!(name = benches; config = Criterion::default().sample_size(20); targets = pairs);
criterion_main!(benches);
