//! How a Shimeji moves, and what it chooses.

use std::{collections::BTreeSet, sync::Arc};

use bevy::math::Vec2;
use serde_json::json;

use super::{loaded, release};
use crate::{
    host::WorldKind,
    pack::Pack,
    platform::{Button, PointerAction},
    tests::{
        climbing::supports,
        community_fixtures::write_shimeji_images,
        harness::{Desk, FLOOR, load, sounds},
        host::Host,
    },
};

const POSE: &str =
    r#"<Animation><Pose Image="shime3.png" ImageAnchor="16,30" Duration="10"/></Animation>"#;

fn pack(actions: &str, behaviours: &str) -> Arc<Pack> {
    let loaded = loaded(&actions.replace("<POSE/>", POSE), behaviours);
    assert_eq!(loaded.problems, []);
    loaded.usable().unwrap()
}

fn standard() -> Arc<Pack> {
    let folder = tempfile::tempdir().unwrap();
    write_shimeji_images(folder.path());
    let loaded = load(folder.path());
    assert_eq!(loaded.problems, []);
    loaded.usable().unwrap()
}

fn order(desk: &mut Desk, name: &str) {
    desk.command(json!({"command": "pose", "name": name}));
}

fn states(desk: &mut Desk, seconds: u32) -> BTreeSet<String> {
    desk.watch(seconds).map(|pet| pet.state).collect()
}

#[test]
fn each_pose_has_its_own_velocity_and_anchor_which_mirror_and_scale() {
    let pack = pack(
        r#"<Action Name="Hop" Type="Move" BorderType="Floor"><Animation>
             <Pose Image="shime1.png" ImageAnchor="10,30" Velocity="0,0" Duration="25"/>
             <Pose Image="shime2.png" ImageAnchor="20,28" Velocity="-4,0" Duration="25"/></Animation></Action>"#,
        r#"<Behavior Name="Hop" Frequency="0" TargetX="${mascot.anchor.x + 150}"/>"#,
    );
    for zoom in [1.0, 2.0] {
        let mut desk = Desk::with_pet(&pack);
        desk.set("size", zoom * 100.0);
        order(&mut desk, "Hop");
        for (seconds, x, anchor) in
            [(0.5, 0.0, [22.0, 30.0]), (1.0, 50.0, [12.0, 28.0]), (1.0, 100.0, [22.0, 30.0])]
        {
            desk.run(seconds);
            let wanted = Vec2::new(500.0 + x * zoom, FLOOR) - Vec2::from(anchor) * zoom;
            assert!(desk.sprites()[0].top_left.abs_diff_eq(wanted, zoom), "{x} at {zoom}");
        }
        desk.run(1.5);
        assert_eq!((desk.pet().x, desk.pet().state.as_str()), (500.0 + 150.0 * zoom, "Stand"));
    }
}

#[test]
fn a_fall_follows_the_formats_arithmetic() {
    let mut desk = Desk::with_windows(&[]);
    desk.add(&pack("", ""), 500.0, 100.0);
    desk.run(0.4);
    let (mut y, mut speed) = (100.0, 0.0);
    for _ in 0..10 {
        speed = speed * 0.9 + 2.0;
        y += speed;
    }
    assert!((desk.pet().y - y).abs() < 1.0, "{} for {y}", desk.pet().y);
    assert_eq!(desk.landed().y, FLOOR);
}

#[test]
fn weights_conditions_and_successors_decide_what_comes() {
    let behaviour = |name: &str, weight: u32, next: &str| {
        format!(
            r#"<Behavior Name="{name}" Action="Stand" Duration="5" Frequency="{weight}">{next}</Behavior>"#
        )
    };
    let only = r#"<NextBehavior Add="false"><BehaviorReference Name="After" Frequency="1"/></NextBehavior>"#;
    let on_wall = behaviour("Never", 900, "");
    let behaviours = [
        behaviour("Often", 300, ""),
        behaviour("Seldom", 100, only),
        behaviour("After", 0, ""),
        format!(
            r##"<Condition Condition="#{{mascot.environment.wall.isOn(mascot.anchor)}}">{on_wall}</Condition>"##
        ),
    ];
    let mut desk = Desk::with_pet(&pack("", &behaviours.concat()));
    let seen: Vec<String> = desk.watch(120).map(|pet| pet.state).collect();
    let count = |name: &str| seen.iter().filter(|it| *it == name).count() as f32;
    assert!((2.3..3.9).contains(&(count("Often") / count("Seldom"))) && count("Never") == 0.0);
    assert!(
        seen.windows(2)
            .all(|it| it[0] != "Seldom" || ["Seldom", "After"].contains(&it[1].as_str()))
    );
}

#[test]
fn a_set_of_only_images_climbs_sits_on_edges_and_chases_the_cursor() {
    let mut desk = Desk::with_windows(&[[700.0, 600.0, 500.0, 400.0]]);
    desk.add(&standard(), 500.0, FLOOR);
    desk.put_cursor(200.0, 300.0);
    order(&mut desk, "ChaseMouse");
    desk.run(1.0);
    desk.put_cursor(100.0, 300.0);
    desk.run(4.0);
    assert_eq!((desk.pet().x, desk.pet().clip.as_str()), (100.0, "SitAndLookUp"));
    order(&mut desk, "ToAWindow");
    assert!(desk.watch(3).any(|pet| pet.clip == "GrabWall" && pet.x == 700.0));
    order(&mut desk, "UpAWindow");
    assert!(desk.watch(12).any(|pet| pet.y == 600.0 && pet.x > 750.0));
    order(&mut desk, "Dangle");
    assert_eq!(desk.sprites()[0].top_left.y, 600.0 - 112.0, "its legs hang over the edge");
    desk.change(|layout| layout.windows.clear());
    order(&mut desk, "ToTheWall");
    assert!(desk.watch(20).any(|pet| pet.x == 0.0 && pet.y < FLOOR - 30.0));
    order(&mut desk, "UpTheScreen");
    assert_eq!(supports(desk.watch(110))[..3], ["wall", "ceiling", "floor"]);
}

#[test]
fn its_feet_swing_behind_a_drag_and_a_throw_sticks_it_to_the_wall() {
    let mut desk = Desk::with_pet(&standard());
    desk.touch(PointerAction::Pressed(Button::Primary), 500.0, FLOOR - 10.0);
    let mut image_after = |x, seconds| {
        desk.touch(PointerAction::Moved, x, 400.0);
        desk.run(seconds);
        desk.colour_of_pet()[2]
    };
    assert_eq!(
        [
            image_after(500.0, 2.0),
            image_after(800.0, 0.1),
            image_after(800.0, 3.0),
            image_after(200.0, 0.1)
        ],
        [1, 9, 1, 10]
    );
    desk.touch(PointerAction::Moved, 200.0, 400.0);
    desk.run(0.03);
    desk.touch(PointerAction::Released(Button::Primary), 120.0, 400.0);
    let stuck = desk.landed();
    assert_eq!((stuck.support.as_deref(), stuck.x), (Some("wall"), 0.0));
}

#[test]
fn pets_meet_only_when_there_is_a_partner_and_an_offer_ends_a_long_rest() {
    let pack = pack(
        r#"<Action Name="Offer" Type="Embedded" Class="Broadcast" Affordance="Hug" BorderType="Floor">
             <Animation><Pose Image="shime1.png" Duration="500"/></Animation></Action>
           <Action Name="Seek" Type="Embedded" Class="ScanMove" Affordance="Hug" Behavior="Hugging" TargetBehavior="Hugged" BorderType="Floor">
             <Animation><Pose Image="shime1.png" Velocity="-8,0" Duration="2"/></Animation></Action>
           <Action Name="Hug" Type="Embedded" Class="Interact" BorderType="Floor"><POSE/></Action>"#,
        r#"<Behavior Name="Offer" Frequency="1"/><Behavior Name="Seek" Frequency="100000"/>
           <Behavior Name="Rest" Action="Stand" Duration="5000" Frequency="1000" Condition="${mascot.totalCount > 1}"/>
           <Behavior Name="Hugging" Action="Hug" Frequency="0"/><Behavior Name="Hugged" Action="Hug" Frequency="0"/>"#,
    );
    let mut desk = Desk::with_pet(&pack);
    assert!(states(&mut desk, 30).iter().all(|it| it != "Offer" && it != "Seek"));
    desk.add(&pack, 1100.0, FLOOR);
    assert!(desk.watch(5).any(|pet| pet.state == "Rest"));
    desk.command(json!({"command": "pose", "name": "Offer", "pet": "pip-2"}));
    assert!(desk.watch(12).any(|pet| pet.state.starts_with("Hugg")));
    let pets = desk.pets();
    assert_eq!(
        BTreeSet::from([pets[0].state.as_str(), &pets[1].state]),
        ["Hugged", "Hugging"].into()
    );
    assert_eq!(pets[0].x, pets[1].x);
}

#[test]
fn breeding_is_off_until_it_is_allowed_and_stops_at_the_cap() {
    let mut desk = Desk::with_pet(&pack(
        r#"<Action Name="Split" Type="Embedded" Class="Breed" BornX="-40" BornCount="2" BornBehavior="Born"><POSE/></Action>"#,
        r#"<Behavior Name="Split" Frequency="50"/><Behavior Name="Born" Action="Stand" Duration="25" Frequency="0"/>"#,
    ));
    assert!(!states(&mut desk, 20).contains("Split"));
    order(&mut desk, "Split");
    desk.run(0.5);
    assert_eq!(desk.pets().len(), 1);
    desk.set("breed_up_to", 6);
    order(&mut desk, "Split");
    desk.run(0.5);
    let pets = desk.pets();
    assert_eq!((pets.len(), pets[2].x, pets[2].state.as_str()), (3, 540.0, "Born"));
    desk.run(30.0);
    assert_eq!(desk.pets().len(), 6);

    desk.set("breed_up_to", 7);
    for pet in desk.pets() {
        desk.command(json!({"command": "pose", "name": "Split", "pet": pet.id}));
    }
    desk.run(0.5);
    assert_eq!(desk.pets().len(), 7);
}

#[test]
fn loops_of_instant_actions_hold_nothing_up() {
    let mut desk = Desk::with_pet(&pack(
        r#"<Action Name="Spin" Type="Sequence" Loop="true"><ActionReference Name="Look"/><ActionReference Name="Stand" Duration="0"/></Action>
           <Action Name="Void" Type="Sequence" Loop="true"/>"#,
        r#"<Behavior Name="Spin" Frequency="5"/><Behavior Name="Void" Frequency="5"/>"#,
    ));
    assert!(states(&mut desk, 15).is_superset(&["Spin", "Stand", "Void"].map(String::from).into()));
}

#[test]
fn a_pose_plays_its_sound_and_a_hotspot_starts_its_behaviour() {
    let folder = release(
        r#"<Action Name="Hum" Type="Stay"><Animation>
             <Pose Image="shime1.png" ImageAnchor="16,30" Duration="25" Sound="/hum.wav" Volume="-6"/>
             <Hotspot Shape="Rectangle" Origin="0,0" Size="32,14" Behavior="Patted"/></Animation></Action>"#,
        r#"<Behavior Name="Hum" Frequency="0"/><Behavior Name="Patted" Action="Stand" Frequency="0"/>"#,
    );
    std::fs::create_dir(folder.path().join("sound")).unwrap();
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    hound::WavWriter::create(folder.path().join("sound/Hum.WAV"), spec)
        .unwrap()
        .finalize()
        .unwrap();
    let mut desk = Desk::with_pet(&load(folder.path()).usable().unwrap());
    sounds(&mut desk);
    order(&mut desk, "Hum");
    desk.run(2.5);
    assert_eq!(sounds(&mut desk).len(), 3);
    for (above_feet, state) in [(20.0, "Patted"), (5.0, "stroked")] {
        order(&mut desk, "Hum");
        desk.touch(PointerAction::Pressed(Button::Primary), 500.0, FLOOR - above_feet);
        desk.touch(PointerAction::Released(Button::Primary), 500.0, FLOOR - above_feet);
        assert_eq!(desk.pet().state, state);
    }
}

#[test]
fn one_that_must_stay_stays_and_one_in_the_room_walks_about() {
    let mut desk = Desk::with_pet(&standard());
    desk.set("stay", true);
    assert!(desk.watch(120).all(|pet| pet.x == 500.0));

    let mut room = Host::in_world(WorldKind::Room);
    room.add(&standard(), 0.0, 0.0);
    let seen: Vec<_> = room.watch(180).collect();
    assert!(seen.iter().any(|pet| pet.clip == "Walk" && pet.x.abs() > 0.2));
    assert!(
        seen.iter().all(|pet| !pet.clip.contains("Wall") && pet.support.is_some() && pet.y < 0.1)
    );
}
