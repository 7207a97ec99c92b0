//! The parts that run most often or take longest, each by itself.
//!
//! `cargo bench --features workloads --bench parts`

use std::{fs, path::Path};

use criterion::{Criterion, criterion_group, criterion_main};
use perch::workloads;

#[path = "../tests/support/fixtures.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod fixtures;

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

/// Each at a large pack's size, and at ten times that. The time is to grow no faster than the size.
fn checking(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("checking");
    group.sample_size(10);
    let writers: [(&str, usize, fn(&Path, usize)); 4] = [
        ("frames in a folder", 900, write_frames),
        ("frames in a zip", 900, write_zipped_frames),
        ("frames of a GIF", 100, write_gif),
        ("numbers in pet.ron", 90_000, write_numbers),
    ];
    for (name, usual, write) in writers {
        for size in [usual, usual * 10] {
            let folder = tempfile::tempdir().expect("there is a temporary folder");
            write(folder.path(), size);
            let mut check = workloads::pack_checking(folder.path());
            group.bench_function(format!("{name}/{size}"), |bencher| bencher.iter(&mut check));
        }
    }
}

fn write_manifest(folder: &Path, fields: &str) {
    fs::write(folder.join("pet.ron"), format!("({fields})")).expect("the folder can be written");
}

/// The manifest names each in another letter case, which is the slower way to find it.
fn write_frames(folder: &Path, count: usize) {
    (0..count)
        .for_each(|it| fixtures::write_frame(&folder.join(format!("f{it}.png")), fixtures::CYAN));
    let frames: String = (0..count).map(|it| format!("\"F{it}.png\",")).collect();
    write_manifest(folder, &format!("clips: {{\"idle\": [{frames}]}}"));
}

fn write_zipped_frames(folder: &Path, count: usize) {
    write_frames(&folder.join("_unpacked"), count);
    fixtures::zip_folder(&folder.join("_unpacked"), &folder.join("pack.zip"), "");
}

/// Of 512 px a side.
fn write_gif(folder: &Path, count: usize) {
    let file = fs::File::create(folder.join("a.gif")).expect("the folder can be written");
    let mut encoder = gif::Encoder::new(file, 512, 512, &[0, 0, 0, 9, 9, 9]).expect("it is a GIF");
    let frame = gif::Frame {
        width: 512,
        height: 512,
        buffer: vec![1; 512 * 512].into(),
        ..Default::default()
    };
    (0..count).for_each(|_| encoder.write_frame(&frame).expect("it is a frame"));
    write_manifest(folder, r#"clips: {"idle": "a.gif"}"#);
}

fn write_numbers(folder: &Path, count: usize) {
    write_manifest(folder, &format!("clips: {{\"idle\": [{}]}}", "1,".repeat(count)));
}

criterion_group!(benches, parts, checking);
criterion_main!(benches);
