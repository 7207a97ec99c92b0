//! What the inspector lists and shows, and what it must not.

use std::{collections::BTreeSet, fs, time::Duration};

use bevy::{ecs::resource::IsResource, prelude::*};
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::{lively_desk, lively_room, path};
use crate::{
    pet::Identity,
    platform::DesktopEvent,
    protocol::{Command, EntityKind, RESOURCES},
    tests::{
        fixtures::speaker,
        harness::{Desk, built_in, pack_of},
        layers::source_folder,
    },
};

/// The path of each type in `src/` that derives `Component` or `Resource`.
fn declared_types() -> BTreeSet<String> {
    let mut types = BTreeSet::new();
    for file in WalkDir::new(source_folder()).into_iter().map(|it| it.unwrap().into_path()) {
        let module = file.strip_prefix(source_folder()).unwrap().with_extension("");
        // `render/` holds the GPU's buffers and what feeds them, which no inspected world has.
        let is_left_out = ["tests", "render"].iter().any(|it| module.starts_with(it))
            || module.starts_with("xr") && !cfg!(feature = "xr");
        if is_left_out || file.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        let module =
            Vec::from_iter(module.iter().map(|it| it.to_str().unwrap()).filter(|it| *it != "mod"));
        for after in fs::read_to_string(&file).unwrap().split("#[derive(").skip(1) {
            let (traits, rest) = after.split_once(")]").unwrap();
            let lines = rest.lines().filter(|it| !it.trim_start().starts_with(['#', '/']));
            let words = lines.flat_map(|it| it.split(|it: char| !it.is_alphanumeric()));
            if traits.split(',').any(|it| ["Component", "Resource"].contains(&it.trim())) {
                let name = words.skip_while(|it| !["struct", "enum"].contains(it)).nth(1).unwrap();
                types.insert(format!("perch::{}::{name}", module.join("::")));
            }
        }
    }
    types
}

#[test]
fn every_component_and_resource_is_registered_but_not_before_it_is_asked_for() {
    let mut desk = lively_desk(1);
    let registered = |desk: &Desk| {
        let registry = desk.pet_app.world().resource::<AppTypeRegistry>().read();
        let types = registry.iter().map(|it| it.type_info().type_path());
        BTreeSet::from_iter(types.filter(|it| it.starts_with("perch::")).map(str::to_owned))
    };
    desk.inspect();
    assert_eq!(registered(&desk), BTreeSet::new());
    desk.components("cat-1");
    let (declared, registered) = (declared_types(), registered(&desk));
    let missing = Vec::from_iter(declared.difference(&registered));
    assert!(missing.is_empty(), "derive Reflect, and name in register_types!: {missing:#?}");

    for mut host in [desk, lively_room(1)] {
        host.components("cat-1");
        let world = host.pet_app.world();
        let registry = world.resource::<AppTypeRegistry>().read();
        let in_use =
            world.components().iter_registered().filter_map(|it| registry.get(it.type_id()?));
        let in_use = in_use.map(|it| it.type_info().type_path().to_owned());
        let ours = BTreeSet::from_iter(in_use.filter(|it| it.starts_with("perch::")));
        assert!(ours.contains(Identity::type_path()));
        assert!(ours.is_subset(&declared), "this test no longer finds every type in the source");
    }
}

#[test]
fn every_entity_of_ours_is_listed_under_a_name_of_its_own() {
    for (mut world, piece, scenery) in
        [(lively_desk(1), "bowl", "ledge 2"), (lively_room(1), "sofa", "collider 1")]
    {
        world.run(3.0);
        let listed = world.components("cat-1").entities;
        let kind_of =
            |name: &str| listed.iter().find(|it| it.name.contains(name)).map(|it| it.kind);
        let kinds = ["sheep-1", "ball-1", piece, scenery, "body of ball-1"].map(kind_of);
        assert_eq!(
            kinds,
            [
                EntityKind::Pet,
                EntityKind::Toy,
                EntityKind::Piece,
                EntityKind::World,
                EntityKind::World
            ]
            .map(Some)
        );
        assert_eq!(BTreeSet::from_iter(listed.iter().map(|it| &it.name)).len(), listed.len());

        let world = world.pet_app.world();
        let registry = world.resource::<AppTypeRegistry>().read();
        let mut nameless =
            world.try_query_filtered::<Entity, (Without<Name>, Without<IsResource>)>().unwrap();
        for entity in nameless.iter(world) {
            let types =
                world.inspect_entity(entity).unwrap().filter_map(|it| registry.get(it.type_id()?));
            let ours =
                types.map(|it| it.type_info().type_path()).find(|it| it.starts_with("perch::"));
            assert_eq!(ours, None, "an entity with this has no Name");
        }
    }
}

#[test]
fn components_show_their_live_values_and_ledges_follow_the_windows() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 2}));
    desk.run(0.5);
    assert_eq!(desk.value("cat-1", "/Activity/state"), "walk");
    assert_eq!(desk.value("Cat", "/CurrentPack"), "cat");
    assert!((desk.value("cat-1", "/Activity/ends").as_f64().unwrap() - 1.5).abs() < 0.03);
    let pins = vec![
        path("cat-1", "/Body/path/now/x"),
        path("cat-1", "/Activity/state"),
        path("nobody", "/Care/mood"),
    ];
    let pinned = desk
        .try_command(Command::Components { entity: None, pins })
        .unwrap()
        .entity_report
        .unwrap()
        .pinned;
    assert_eq!(pinned.len(), 1);
    assert!((pinned[0].1 as f32 - desk.pet().x).abs() < 0.51 && desk.pet().x != 500.0);
    assert_eq!(desk.value(RESOURCES, "/Household/coins"), 50);

    desk.change(|layout| {
        layout.windows.push(crate::tests::harness::window(1, [900.0, 400.0, 300.0, 200.0]))
    });
    assert_eq!(desk.value("ledge 2", "/Ledge/y"), 400.0);
    desk.change(|layout| layout.windows.clear());
    assert_eq!(desk.components("ledge 2").entity, None);
}

#[test]
fn looking_changes_no_story() {
    for start in [lively_desk, lively_room] {
        let story = |is_watched: bool| {
            let mut world = start(3);
            world.try_command(Command::Profile { on: is_watched }).unwrap();
            let moment = |second| {
                world.run(1.0);
                (second % 20 == 5)
                    .then(|| world.try_command(Command::Throw { toy: None, to: None }).unwrap());
                is_watched.then(|| world.components(RESOURCES));
                let status = world.pet_app.status().unwrap();
                (
                    Vec::from_iter(status.pets.into_iter().map(|it| (it.state, it.x, it.y))),
                    Vec::from_iter(status.toys.iter().map(|it| [it.x, it.y].map(|it| it.round()))),
                )
            };
            Vec::from_iter((0..60).map(moment))
        };
        assert_eq!(story(true), story(false));
    }
}

fn everything(desk: &mut Desk) -> String {
    let names = desk
        .components(RESOURCES)
        .entities
        .into_iter()
        .map(|it| it.name)
        .chain([RESOURCES.to_owned()]);
    format!(
        "{:#}",
        Value::from_iter(Vec::from_iter(names).iter().map(|it| desk.components(it).components))
    )
}

#[test]
fn a_window_title_is_nowhere_even_while_a_pet_says_it() {
    let mut desk = Desk::with_windows(&[[100.0, 100.0, 400.0, 300.0]]);
    desk.add(
        &pack_of(&speaker("gossip", json!({"title": ["I see {title}"]}), false)),
        900.0,
        1080.0,
    );
    desk.set("window_titles", true);
    desk.change(|layout| (layout.focus, layout.title) = (Some(1), Some("secret plans".to_owned())));
    desk.command(json!({"command": "remark", "topic": "title"}));
    assert_eq!(desk.bubbles(), ["I see secret plans"]);
    let shown = everything(&mut desk);
    assert!(shown.contains("I see …") && !shown.contains("secret"));
}

#[test]
fn two_rhythms_of_typing_look_the_same() {
    let after_typing = |gaps_ms: [u64; 3]| {
        let mut desk = Desk::with_pet(&built_in("cat"));
        desk.set("focus", true);
        desk.set("key_speed", true);
        desk.run(5.0);
        let mut at = Duration::ZERO;
        for gap in gaps_ms.map(Duration::from_millis) {
            at += gap;
            desk.pet_app.advance(gap);
            desk.pet_app.deliver(vec![DesktopEvent::KeyDown { at }]);
        }
        desk.pet_app.advance(Duration::from_secs(1) - at);
        assert!(desk.bubbles()[0].contains(&format!("{}ms", gaps_ms[2])));
        everything(&mut desk)
    };
    let (one, other) = (after_typing([100, 137, 411]), after_typing([310, 220, 83]));
    assert_eq!(one.lines().zip(other.lines()).find(|it| it.0 != it.1), None);
}
