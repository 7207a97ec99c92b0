//! The built-in bowl and bed.

use serde_json::json;

use crate::{
    host::WorldKind,
    platform::SpriteId,
    tests::{harness::FLOOR, host::Host},
};

fn furnished(world: WorldKind, pack: &str) -> Host {
    let mut host = Host::in_world(world);
    host.ask(json!({"command": "add", "pack": pack, "at": [if world == WorldKind::Desk { 700.0 } else { 0.0 }, FLOOR]}));
    host.ask(json!({"command": "add", "pack": "furniture"}));
    host
}

#[test]
fn a_meal_is_paid_for_once_waits_in_the_bowl_and_feeds_a_pet_that_walks_there() {
    for (world, pack) in
        [(WorldKind::Desk, "cat"), (WorldKind::Desk, "frog"), (WorldKind::Room, "cat3d")]
    {
        let mut host = furnished(world, pack);
        host.ask(json!({"command": "remove", "pet": "bed"}));
        host.set("hunger", 100);
        let fill = json!({"command": "feed", "pet": "bowl"});
        assert!(host.ask(fill.clone()).outcome.unwrap().ends_with("is served."));
        host.ask(fill.clone());
        host.refuses(fill, "Bowl is full");
        let coins = host.pet_app.status().unwrap().coins;
        assert!(coins < 50);
        if world == WorldKind::Desk {
            host.crash_for(1.0);
        }
        host.run(60.0);
        assert_eq!(
            (host.piece("bowl").state.as_str(), host.piece("bowl").meals.len()),
            ("full", 2)
        );

        host.set("hunger", 75);
        let fed = host.watch(300).find(|pet| pet.care.hunger > 76.0).expect("it never ate");
        let bowl = host.piece("bowl");
        let apart = (fed.x - bowl.x).hypot(fed.z.unwrap_or(fed.y) - bowl.z.unwrap_or(bowl.y));
        assert!(
            apart < if world == WorldKind::Desk { 50.0 } else { 0.4 },
            "{pack} ate from {apart} away"
        );
        assert!(
            world == WorldKind::Room || fed.facing.sign() * (bowl.x - fed.x) > 0.0,
            "it ate backwards"
        );
        assert_eq!((bowl.state.as_str(), host.pet_app.status().unwrap().coins), ("half", coins));
    }
}

#[test]
fn with_no_coins_the_bowl_stays_empty_and_says_why() {
    let mut host = furnished(WorldKind::Desk, "cat");
    host.pet_app.act(|world| world.resource_mut::<crate::pet::Household>().coins = 0);
    host.ask(json!({"command": "click", "pet": "bowl"}));
    host.until("the reason", |host| {
        host.piece("bowl").bubble.is_some_and(|it| it.contains("you have 0"))
    });
    assert_eq!(host.piece("bowl").state, "empty");
}

#[test]
fn one_pet_at_a_time_sleeps_in_the_bed_and_in_front_of_it() {
    let mut host = furnished(WorldKind::Desk, "cat");
    host.bring("frog", 1500.0);
    host.set("talkativeness", 0);
    let bed = host.piece("bed");
    let mut sleepers = std::collections::BTreeSet::new();
    for _ in 0..900 {
        host.run(1.0);
        let abed: Vec<_> = host
            .pets()
            .into_iter()
            .filter(|it| it.x == bed.x && ["sleep", "bed"].contains(&&*it.clip))
            .collect();
        assert!(abed.len() < 2);
        if let Some(frog) = abed.iter().find(|it| it.pack == "frog").and_then(|_| host.body(4)) {
            assert_eq!(frog.bounds().max.y, FLOOR + 4.0 - 10.0, "it is not on the mattress");
        }
        sleepers.extend(abed.into_iter().map(|it| it.pack));
    }
    assert_eq!((sleepers.len(), host.piece("bed").state.as_str()), (2, "rumpled"));
    let order: Vec<_> = host.sprites().iter().map(|it| it.id).take(4).collect();
    assert_eq!(order, [2, 3, 1, 4].map(SpriteId::Body));
}

#[test]
fn a_click_makes_the_bed_and_calls_a_pet_which_a_bed_out_of_reach_does_not() {
    let mut host = furnished(WorldKind::Desk, "frog");
    host.ask(json!({"command": "pose", "name": "rumpled", "pet": "bed"}));
    host.ask(json!({"command": "click", "pet": "bed"}));
    assert_eq!(
        (host.pet().state.as_str(), host.piece("bed").state.as_str()),
        ("go-to-bed", "made")
    );
    assert!(host.watch(30).any(|pet| pet.clip == "sleep"));

    host.change(|layout| {
        layout.windows.push(crate::tests::harness::window(1, [100.0, 200.0, 300.0, 100.0]))
    });
    host.ask(json!({"command": "place", "pet": "bed", "at": [200, 200], "held": false}));
    host.ask(json!({"command": "pose", "name": "idle"}));
    host.ask(json!({"command": "click", "pet": "bed"}));
    assert_eq!(host.pet().state, "idle");
}

#[test]
fn a_pet_of_any_speed_gets_into_bed_and_stays_there_in_either_world() {
    for (world, speed) in
        [WorldKind::Desk, WorldKind::Room].into_iter().flat_map(|it| [(it, 100), (it, 400)])
    {
        let mut host = furnished(world, "frog");
        host.set("speed", speed);
        host.run(2.0);
        host.ask(json!({"command": "click", "pet": "bed"}));
        assert!(host.watch(40).any(|pet| pet.clip == "sleep"), "{world:?} at {speed}%");
        host.run(10.0);
        // A click makes the bed only when it is empty.
        host.ask(json!({"command": "click", "pet": "bed"}));
        assert_eq!(host.piece("bed").state, "rumpled", "{world:?} at {speed}%");
    }
}
