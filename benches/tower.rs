//! The speed of the tower's physics and AIs. See docs/figures.md.

use criterion::{Criterion, criterion_group, criterion_main};
use glassbox::tower::Tower;
use glassbox::tower::ai::{Level, Question, analyze};
use glassbox::tower::physics::{FRICTION, Scene, Simulation};

fn tower(criterion: &mut Criterion) {
    let full = Tower::full(18);
    for (name, scene, tilt) in [
        ("level", Scene::new(&full, FRICTION), 0.0),
        ("uneven", Scene::uneven(&full, 1), 0.0),
        ("tilted", Scene::new(&full, FRICTION), 5.0),
    ] {
        let mut simulation = Simulation::new(&scene);
        // Setting the tilt each time keeps the tower awake.
        let mut tick = || {
            simulation.tilt(tilt, glassbox::tower::Vec2::X);
            simulation.tick();
        };
        criterion.bench_function(&format!("1/60 s of 54 blocks, {name}"), |bencher| bencher.iter(&mut tick));
    }
    let question = Question::new(Level::Master, full);
    criterion.bench_function("perfect analysis of 18 layers", |bencher| bencher.iter(|| analyze(&question)));
}

criterion_group!(name = benches; config = Criterion::default().sample_size(20); targets = tower);
criterion_main!(benches);
