//! Edits of components.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use serde_json::{Value, json};

use super::{lively_desk, lively_room};
use crate::{
    protocol::{Editor, RESOURCES},
    tests::harness::{Desk, FLOOR, built_in},
};

#[test]
fn an_edit_takes_effect_at_once() {
    let mut desk = lively_desk(1);
    desk.run(20.0);
    desk.command(json!({"command": "pose", "name": "sit", "seconds": 600}));
    let edits = [
        ("/Care/mood", 12.0),
        ("/Energy/level", 33.0),
        ("/Traits/lazy", 99.0),
        ("/Preferences/size_percent", 200.0),
    ];
    edits.into_iter().for_each(|(pointer, value)| _ = desk.edit("cat-1", pointer, value).unwrap());
    desk.edit("cat-1", "/Heading", "Left").unwrap();
    desk.edit(RESOURCES, "/Household/coins", 7).unwrap();
    let (pet, coins) = (desk.pet(), desk.pet_app.status().unwrap().coins);
    assert_eq!(
        (pet.care.mood, pet.energy, pet.traits.lazy, pet.size, coins),
        (12.0, 33.0, 99, 200, 7)
    );
    assert_eq!(json!(pet.facing), "left");

    desk.run(2.0);
    desk.edit("cat-1", "/Activity/ends", 0).unwrap();
    assert_ne!(desk.value("cat-1", "/Activity/cause"), "Ordered");
    desk.edit("cat-1", "/Preferences/is_hidden", true).unwrap();
    assert!(desk.pet().hidden);
}

#[test]
fn a_body_goes_on_from_where_an_edit_has_put_it() {
    let mut desk = Desk::with_windows(&[[700.0, 500.0, 500.0, 180.0]]);
    desk.add(&built_in("cat"), 900.0, 500.0);
    desk.edit("cat-1", "/Footing/Supported/x", 200).unwrap();
    assert_eq!(
        (desk.pet().support, desk.landed().y),
        (None, FLOOR),
        "there is no window at that x"
    );
    desk.add(&built_in("ball"), 1700.0, FLOOR);
    desk.run(3.0);
    desk.edit("ball-1", "/Footing/Loose/velocity/y", -1500).unwrap();
    desk.run(0.4);
    assert!(desk.toy().y < FLOOR - 300.0);

    let mut room = lively_room(1);
    room.run(1.0);
    // A real room updates at every frame.
    room.pet_app.act(|_| ());
    room.edit("cat-1", "/RoomBody/feet/y", 1).unwrap();
    assert_eq!((room.pet().y, room.pet().support), (1.0, None));
    assert!(room.landed().y < 0.1);
}

#[test]
fn an_edit_out_of_its_range_or_of_what_perch_works_out_is_refused() {
    let mut desk = lively_desk(1);
    for (pointer, value, complaint) in [
        ("/Care/mood", json!(101), "a number from 0 to 100"),
        ("/Care/mood", json!("high"), "a number from 0 to 100"),
        ("/Traits/bold", json!(1.5), "a whole number from 0 to 100"),
        ("/Heading", json!("Up"), "Left or Right"),
        ("/Preferences/stays", json!(1), "true or false"),
        ("/Activity/step", json!(9), "cannot be edited"),
        ("/Care/joy", json!(1), "has no /Care/joy"),
        ("", json!(1), "has no"),
    ] {
        let message = desk.edit("cat-1", pointer, value).unwrap_err().message;
        assert!(message.contains(complaint), "{message}");
    }
    assert_eq!(desk.pet().care.mood, 70.0);
}

#[test]
fn whatever_is_offered_can_be_set_and_the_pets_live_on() {
    for (seed, start) in (0..6).zip([lively_desk, lively_room].into_iter().cycle()) {
        let (mut world, mut rng) = (start(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..60 {
            world.run(rng.random_range(0.0..1.0));
            let listed =
                world.components(RESOURCES).entities.into_iter().filter(|it| it.known_as.is_some());
            let movers = ["cat-1", "sheep-1", "ball-1", RESOURCES].map(str::to_owned);
            let name = movers
                .into_iter()
                .chain(listed.map(|it| it.name).choose(&mut rng))
                .choose(&mut rng)
                .unwrap();
            let (pointer, editor) =
                world.components(&name).editors.into_iter().choose(&mut rng).unwrap();
            let value: Value = match editor {
                Editor::Number { least, most, .. } => {
                    [least, most, rng.random_range(least..=most).trunc()][rng.random_range(0..3)]
                        .into()
                }
                Editor::Switch => rng.random_bool(0.3).into(),
                Editor::Choice(names) => names.into_iter().choose(&mut rng).into(),
            };
            world
                .edit(&name, &pointer, value.clone())
                .unwrap_or_else(|error| panic!("{name} {pointer} {value}: {error}"));
        }
        world.command(json!({"command": "show"}));
        world.run(30.0);
        let (map, pets) = (world.inspect().monitors[0].1, world.pets());
        for pet in pets {
            let is_on_map = (map[0]..=map[2]).contains(&pet.x)
                && (map[1]..=map[3]).contains(&pet.z.unwrap_or(pet.y));
            assert!(is_on_map, "seed {seed}: {pet:?}");
        }
    }
}
