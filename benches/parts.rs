//! The parts that run most often or take longest, each by itself.
//!
//! `cargo bench --features workloads --bench parts`

use criterion::{Criterion, criterion_group, criterion_main};
use perch::workloads;

fn measure(criterion: &mut Criterion, name: &str, mut work: impl FnMut()) {
    criterion.bench_function(name, |bencher| bencher.iter(&mut work));
}

fn parts(criterion: &mut Criterion) {
    for cats in [1, 10, 100, 500] {
        measure(criterion, &format!("simulation step/{cats}"), workloads::simulation_step(cats));
    }
    for id in ["cat", "frog", "cat3d"] {
        measure(criterion, &format!("pack loading/{id}"), workloads::pack_loading(id));
    }
    measure(criterion, "palette swap", workloads::palette_swap());
    measure(criterion, "rig baking/tracks", workloads::rig_baking());
    measure(criterion, "rig baking/sprite", workloads::sprite_baking());
    for pets in [1, 10] {
        measure(criterion, &format!("bubble layout/{pets}"), workloads::bubble_layout(pets));
    }
}

criterion_group!(benches, parts);
criterion_main!(benches);
