//! Every fact gives the same answer in every place that takes a condition, in both worlds.

use crate::room::Backdrop;
use std::time::Duration;

use serde_json::json;

use super::{
    harness::{Desk, FLOOR, load, window},
    host::Host,
    perch_fixtures::write_perch,
};
use crate::{
    desk::CursorSample,
    host::WorldKind::{self, Desk as OnDesk, Room},
    room::{RoomBody, Viewer},
};

/// A pet with the condition in a variant, a `when`, an `offered_when` and a `next`. It keeps to
/// `idle`, or to what it is told. The probes have acts, since only those can start in the air.
const PET: &str = r#"(
    name: "Probe", clips: {"idle": "a1.png"}, jump: false,
    variants: [(when: CONDITION)],
    states: {
        "idle": (seconds: 9999, weight: 1000000, NEXT),
        "starts": (clip: "idle", weight: 0.001, when: CONDITION, act: (clip: "idle")),
        "offered": (clip: "idle", weight: 0.001, offered_when: CONDITION, act: (clip: "idle")),
        "follows": (clip: "idle", weight: 0, act: (clip: "idle")),
        "hover": (clip: "idle", weight: 0, NEXT, act: [(shift: (y: -200)), (clip: "idle")]),
        "seek": (clip: "idle", weight: 0, act: (clip: "idle", meets: (seeks: "tea"))),
        "offer": (clip: "idle", weight: 0, NEXT, act: (clip: "idle", offers: "tea")),
    },
)"#;
const NEXT: &str = r#"next_adds: true, next: [(state: "follows", weight: 0.001, when: CONDITION)]"#;

/// A piece with the condition in a `visible` and a rule. Both are its variant's own.
const SCENE: &str = r#"(id: "probe-scene", members: {"lamp": (clips: {"idle": "a1.png"}, variants: [(
    when: true,
    piece: (visible: CONDITION, rules: [
        (when: CONDITION, turns: [[(set: "answer", to: true)]]),
        (turns: [[(set: "answer", to: false)]]),
    ]),
)])})"#;

#[derive(Clone, Copy, PartialEq)]
enum Of {
    /// A piece has no needs and no acts, so it is never so of one.
    PetsOnly,
    Anything,
}

struct Case {
    condition: &'static str,
    of: Of,
    /// In any other, it stays false.
    worlds: &'static [WorldKind],
    make_true: fn(&mut Host),
}

const BOTH: &[WorldKind] = &[OnDesk, Room];

fn set(host: &mut Host, key: &str, value: u32) {
    host.ask(json!({"command": "set", "key": key, "value": value, "pet": "probe-1"}));
}

fn pose(host: &mut Host, pet: &str, name: &str) {
    host.ask(json!({"command": "pose", "name": name, "pet": pet, "seconds": 60}));
}

fn is_room(host: &Host) -> bool {
    host.pet_app.world().contains_resource::<Viewer>()
}

/// `x` is in pixels from the middle of the floor.
fn add(host: &mut Host, pack: &str, x: f32) {
    let at = if is_room(host) { [x / 220.0, 0.0] } else { [960.0 + x, FLOOR] };
    host.ask(json!({"command": "add", "pack": pack, "at": at}));
}

fn move_viewer(host: &mut Host, change: impl FnOnce(&mut Viewer)) {
    host.pet_app.act(|world| world.get_resource_mut::<Viewer>().map(|mut it| change(&mut it)));
}

fn put_both_at(host: &mut Host, at: [f32; 2]) {
    for pet in ["probe-1", "lamp"] {
        host.ask(json!({"command": "place", "pet": pet, "at": at, "held": false}));
    }
}

fn serve_a_meal(host: &mut Host) {
    add(host, "furniture", 200.0);
    host.run(1.0);
    host.ask(json!({"command": "feed", "pet": "bowl"}));
}

fn cases() -> Vec<Case> {
    use Of::*;
    let case = |condition, of, worlds, make_true| Case { condition, of, worlds, make_true };
    vec![
        case(r#""user.away""#, Anything, BOTH, |host| {
            move_viewer(host, |viewer| viewer.is_away = true);
            if !is_room(host) {
                let idle_time = Some(Duration::from_secs(400));
                host.pet_app.sample_cursor(CursorSample { position: None, idle_time });
            }
        }),
        case(r#""pet.on_window""#, Anything, &[OnDesk], |host| {
            if !is_room(host) {
                host.change(|layout| layout.windows.push(window(1, [100.0, 500.0, 600.0, 300.0])));
                put_both_at(host, [400.0, 500.0]);
            }
        }),
        case(r#""pet.hungry""#, PetsOnly, BOTH, |host| set(host, "hunger", 10)),
        case(r#""pet.sad""#, PetsOnly, BOTH, |host| set(host, "mood", 10)),
        case(r#""pet.loved""#, PetsOnly, BOTH, |host| set(host, "affinity", 90)),
        case(r#"(flag: "pet.hunger", is: 12)"#, PetsOnly, BOTH, |host| set(host, "hunger", 12)),
        case(r#"(flag: "pet.mood", at_least: 99)"#, PetsOnly, BOTH, |host| set(host, "mood", 100)),
        case(r#"(flag: "pet.affinity", is: 3)"#, PetsOnly, BOTH, |host| set(host, "affinity", 3)),
        case(r#""pet.working""#, PetsOnly, BOTH, |host| {
            let jobs = host.ask(json!({"command": "jobs"})).jobs.unwrap();
            host.ask(json!({"command": "work", "job": jobs.offers[0].id}));
        }),
        case(r#""pet.sees_food""#, PetsOnly, BOTH, serve_a_meal),
        case(r#""pet.sees_bed""#, PetsOnly, BOTH, |host| add(host, "furniture", 200.0)),
        case(r#""pet.aloft""#, PetsOnly, &[OnDesk], |host| pose(host, "probe-1", "hover")),
        case(r#""pet.has_company""#, PetsOnly, &[OnDesk], |host| add(host, "probe", 300.0)),
        case(r#""pet.sees_offer""#, PetsOnly, &[OnDesk], |host| {
            add(host, "probe", 300.0);
            pose(host, "probe-2", "offer");
        }),
        case(r#""pet.may_breed""#, Anything, &[OnDesk], |host| host.set("breed_up_to", 5)),
        case(r#""flag.wet""#, Anything, BOTH, |host| {
            host.ask(json!({"command": "flag", "name": "Wet", "value": true}));
        }),
        case(r#"(flag: "coins", below: 50)"#, Anything, BOTH, |host| {
            host.ask(json!({"command": "buy", "item": "kibble"}));
        }),
        case(r#""has.kibble""#, Anything, BOTH, |host| {
            host.ask(json!({"command": "buy", "item": "kibble"}));
        }),
        case(r#"(flag: "time.hour", is: 13)"#, Anything, BOTH, |host| host.crash_for(3700.0)),
        case(r#""flag.time.night""#, Anything, BOTH, |host| host.crash_for(12.0 * 3600.0)),
        case(r#"(calm_for: 20)"#, Anything, BOTH, |host| host.run(20.0)),
        case(r#"(present: "sheep")"#, Anything, BOTH, |host| add(host, "sheep", 600.0)),
        case(r#"(prop: "bowl", is: "half")"#, Anything, BOTH, serve_a_meal),
        case(r#"(formula: "pet.count > 1")"#, Anything, BOTH, |host| add(host, "sheep", 600.0)),
        case(r#"(formula: "pet.x > 1100")"#, Anything, BOTH, |host| match is_room(host) {
            true => move_viewer(host, |viewer| viewer.position.x -= 1.2),
            false => put_both_at(host, [1500.0, FLOOR]),
        }),
        case(r#"(formula: "cursor.x < 100")"#, Anything, &[OnDesk], |host| {
            if !is_room(host) {
                host.put_cursor(50.0, 50.0);
            }
        }),
    ]
}

fn host_asking(condition: &str, world: WorldKind) -> Host {
    let mut host = Host::in_world(world);
    // With no furniture, so that there is no bed until the test brings one.
    host.pet_app.act(|world| {
        world.get_resource_mut::<Viewer>().map(|mut it| it.backdrop = Backdrop::RealRoom)
    });
    let asking = |manifest: &str| manifest.replace("NEXT", NEXT).replace("CONDITION", condition);
    write_perch(&host.path("packs/probe"), &asking(PET));
    write_perch(&host.path("packs/probe-scene"), &asking(SCENE));
    add(&mut host, "probe", 0.0);
    add(&mut host, "probe-scene", -100.0);
    if is_room(&host) {
        host.ask(json!({"command": "place", "pet": "lamp", "at": [-0.45, 0], "held": false}));
    }
    host
}

/// What the pet's four places say, and then the piece's two.
fn answers(host: &mut Host) -> ([bool; 4], [bool; 2]) {
    host.run(2.0);
    // Before any command, since that would bring an update of its own.
    let status = host.pet_app.status().unwrap();
    let is_visible = status.pieces.iter().any(|it| it.id == "lamp" && !it.hidden);
    let inspection = host.ask(json!({"command": "inspect", "pet": "probe-1"})).inspection.unwrap();
    let states = inspection.chosen.unwrap().states;
    let may_come = |name: &str| states.iter().any(|it| it.name == name && it.chance.is_ok());
    host.ask(json!({"command": "flag", "name": "answer"}));
    host.ask(json!({"command": "click", "pet": "lamp"}));
    host.until("the rule", |it| it.pet_app.status().unwrap().flags.contains_key("answer"));
    (
        [
            status.pets[0].variant.is_some(),
            may_come("starts"),
            may_come("offered"),
            may_come("follows"),
        ],
        [is_visible, host.pet_app.status().unwrap().flags["answer"] == true],
    )
}

#[test]
fn each_fact_comes_true_in_every_place_at_once() {
    for (case, world) in cases().iter().flat_map(|case| BOTH.iter().map(move |it| (case, *it))) {
        let (mut host, place) =
            (host_asking(case.condition, world), format!("{} in {world:?}", case.condition));
        assert_eq!(answers(&mut host), ([false; 4], [false; 2]), "before {place}");
        (case.make_true)(&mut host);
        let of_pet = case.worlds.contains(&world);
        let of_piece = of_pet && case.of == Of::Anything;
        assert_eq!(answers(&mut host), ([of_pet; 4], [of_piece; 2]), "after {place}");
    }
}

#[test]
fn the_facts_of_the_world_and_the_household_are_the_same_in_every_place() {
    for (condition, worlds) in [
        (r#""pet.in_room""#, &[Room][..]),
        (r#"(flag: "pet.in_room", is: false)"#, &[OnDesk]),
        (r#"(world: "room")"#, &[Room]),
        (r#"(visited: "virtual")"#, &[OnDesk]),
        (r#"(first_pet: "probe")"#, BOTH),
        (r#"(first_pet: "cat")"#, &[]),
        (r#"(formula: "on.floor")"#, BOTH),
    ] {
        for world in BOTH {
            let is_so = worlds.contains(world);
            let found = answers(&mut host_asking(condition, *world));
            assert_eq!(found, ([is_so; 4], [is_so; 2]), "{condition} in {world:?}");
        }
    }
}

#[test]
fn looking_away_is_the_same_in_every_place() {
    let mut host = host_asking(r#""pet.looks_away""#, Room);
    for (degrees, is_away) in [(0.0_f32, false), (170.0, true)] {
        host.pet_app.act(|world| {
            let viewer = *world.resource::<Viewer>();
            for mut body in world.query::<&mut RoomBody>().iter_mut(world) {
                body.yaw = viewer.bearing_from(body.spot()) + degrees.to_radians();
            }
        });
        assert_eq!(answers(&mut host), ([is_away; 4], [is_away; 2]));
    }
}

fn desk_with(manifest: &str) -> Desk {
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), manifest);
    Desk::with_pet(&load(folder.path()).usable().unwrap())
}

#[test]
fn a_variant_follows_a_pet_across_a_line_as_it_walks() {
    let mut desk = desk_with(
        r#"(clips: {"walk": "a1.png"}, speed: 300, states: {"walk": (seconds: 30)},
            variants: [(when: (formula: "pet.x > 1200"))])"#,
    );
    let samples: Vec<_> = desk.watch(60).collect();
    assert!(samples.iter().filter(|it| it.x > 1200.0).count() > 50);
    for pet in samples {
        assert_eq!(pet.variant.is_some(), pet.x > 1200.0, "{pet:?}");
    }
}

#[test]
fn calm_is_counted_from_arrival_and_ends_with_a_touch() {
    let mut desk = Desk::with_windows(&[]);
    desk.run(100.0);
    let folder = tempfile::tempdir().unwrap();
    write_perch(
        folder.path(),
        r#"(clips: {"idle": "a1.png"}, states: {"idle": (seconds: 999)}, variants: [(when: (calm_for: 3))])"#,
    );
    desk.add(&load(folder.path()).usable().unwrap(), 500.0, FLOOR);
    for _ in 0..2 {
        let tenths_until_calm = desk.watch(9).position(|it| it.variant.is_some());
        assert!(matches!(tenths_until_calm, Some(29 | 30)), "{tenths_until_calm:?}");
        desk.command(json!({"command": "pose", "name": "idle"}));
        assert_eq!(desk.pet().variant, None);
    }
}

#[test]
fn check_warns_of_a_need_that_a_piece_cannot_have() {
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), &SCENE.replace("CONDITION", r#""pet.hungry""#));
    let problems = load(folder.path()).problems;
    assert_eq!(problems.len(), 1);
    assert!(problems[0].message.contains("lamp is no pet, so pet.hungry"), "{problems:?}");
}
