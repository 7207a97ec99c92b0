//! The built-in cat has art of its own for all that the engine does.

use crate::tests::harness::{Desk, FLOOR, built_in};

fn shows(desk: &mut Desk, clip: &str) -> bool {
    desk.watch(300).any(|pet| pet.clip == clip)
}

#[test]
fn it_mopes_and_begs_when_hungry() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.set("hunger", 10);
    assert!(shows(&mut desk, "mope") && shows(&mut desk, "beg"));
}

#[test]
fn it_types_in_focus_mode() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.run(1.0);
    desk.set("focus", true);
    desk.run(1.0);
    assert!(desk.watch(20).all(|pet| pet.clip == "typing"));
}

#[test]
fn it_climbs_the_screen_and_hangs_from_the_top() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    assert!(desk.watch(500).any(|pet| pet.clip == "on-wall" && pet.y < 500.0));
    assert!(shows(&mut desk, "on-ceiling"));
}

#[test]
fn it_sleeps_otherwise_in_its_bed() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.add(&built_in("furniture"), 900.0, FLOOR);
    assert!(shows(&mut desk, "bed"));
}
