//! Any pack that has the clips climbs.

use std::sync::Arc;

use serde_json::json;

use super::{
    fixtures::pal,
    harness::{Desk, FLOOR, pack_of},
};
use crate::{pack::Pack, protocol::PetStatus};

fn climber() -> Arc<Pack> {
    let mut manifest = pal("climber");
    manifest["animations"]["climb"] = json!({"frames": ["a.png", "b.png"], "fps": 4});
    manifest["animations"]["ceiling"] = json!({"frames": ["b.png"], "fps": 4});
    pack_of(&manifest)
}

/// What holds it, each time that changes.
pub fn supports(pets: impl Iterator<Item = PetStatus>) -> Vec<String> {
    let mut supports: Vec<String> = pets.filter_map(|pet| pet.support).collect();
    supports.dedup();
    supports
}

fn on_a_window() -> Desk {
    let mut desk = Desk::with_windows(&[[700.0, 600.0, 500.0, 400.0]]);
    desk.add(&climber(), 500.0, FLOOR);
    desk.command(json!({"command": "pose", "name": "climb-window"}));
    assert!(desk.watch(10).any(|pet| pet.support.as_deref() == Some("wall")));
    desk
}

#[test]
fn it_climbs_the_screen_and_the_ceiling_by_itself_and_a_pack_without_the_clip_never_does() {
    let mut desk = Desk::with_pet(&climber());
    assert_eq!(supports(desk.watch(400))[..4], ["floor", "wall", "ceiling", "floor"]);
    assert_eq!(supports(Desk::with_pet(&pack_of(&pal("walker"))).watch(400)), ["floor"]);
}

#[test]
fn a_climb_is_pictured_by_the_climbing_clip_and_a_walk_by_its_own() {
    let pack = climber();
    let emblem = |state| pack.emblem_of(pack.state(state).unwrap()).name.as_str();
    assert_eq!(["climb-screen", "climb-window", "walk"].map(emblem), ["climb", "climb", "walk"]);
}

#[test]
fn its_art_touches_the_side_of_a_window_which_it_rides_and_tops() {
    let mut desk = on_a_window();
    // The frame's visible part ends 52 px from its left.
    assert_eq!((desk.pet().x, desk.sprites()[0].top_left.x), (700.0, 648.0));
    desk.change(|layout| {
        layout.windows[0].frame = layout.windows[0].frame.translate([90.0, 0.0].into())
    });
    assert_eq!((desk.pet().x, desk.pet().support.as_deref()), (790.0, Some("wall")));
    let top = desk.watch(15).find(|pet| pet.support.as_deref() != Some("wall")).unwrap();
    assert_eq!((top.support.as_deref(), top.y), (Some("window"), 600.0));
}

#[test]
fn it_falls_when_its_window_closes_or_is_covered_and_drops_to_obey_an_order() {
    let endings: [fn(&mut Desk); 3] = [
        |desk| desk.change(|layout| layout.windows.clear()),
        |desk| {
            desk.change(|layout| {
                layout.windows.push(super::harness::window(9, [0.0, 0.0, 1500.0, FLOOR]))
            })
        },
        |desk| _ = desk.command(json!({"command": "pose", "name": "idle", "seconds": 60})),
    ];
    for (number, ending) in endings.into_iter().enumerate() {
        let mut desk = on_a_window();
        ending(&mut desk);
        assert_eq!((desk.pet().support, desk.landed().y), (None, FLOOR), "ending {number}");
    }
}
