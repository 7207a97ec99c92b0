//! Adding, removing, naming, hiding and summoning.

use serde_json::{Value, json};

use super::{
    fixtures::statue,
    harness::{Desk, FLOOR, pack_of},
};
use crate::pack::PackKey;

fn three_statues() -> Desk {
    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&pack_of(&statue("statue")), 3);
    desk.run(2.0);
    desk
}

fn refusal(desk: &mut Desk, command: Value) -> String {
    desk.try_command(serde_json::from_value(command).unwrap()).unwrap_err().message
}

#[test]
fn a_removed_pet_comes_back_first_until_it_is_forgotten() {
    let mut desk = three_statues();
    desk.command(json!({"command": "set", "key": "name", "value": "Miso", "pet": "statue-2"}));
    desk.command(json!({"command": "set", "key": "size", "value": 150, "pet": "miso"}));
    desk.command(json!({"command": "remove", "pet": "Miso"}));
    assert_eq!(
        (desk.pets().len(), desk.pet_app.status().unwrap().away[0].reason.as_str()),
        (2, "dismissed")
    );

    let pack = pack_of(&statue("statue"));
    desk.drop_in(&pack, 1);
    let back = desk.pets().remove(1);
    assert_eq!((back.id.as_str(), back.name.as_str(), back.size), ("statue-2", "Miso", 150));

    desk.command(json!({"command": "remove", "all": true}));
    desk.command(json!({"command": "forget", "pet": "Miso"}));
    desk.drop_in(&pack, 3);
    assert!(desk.pets().iter().all(|pet| pet.name == "Block" && pet.size == 100));
}

#[test]
fn hide_leaves_no_pet_or_bubble_until_show() {
    let mut desk = three_statues();
    desk.command(json!({"command": "say", "text": "Before"}));
    desk.command(json!({"command": "hide"}));
    assert!(desk.command(json!({"command": "say", "text": "During"})).note.is_some());
    desk.drop_in(&pack_of(&statue("statue")), 1);
    desk.command(json!({"command": "summon"}));
    assert_eq!((desk.sprites().len(), desk.bubbles().len()), (0, 0));
    desk.command(json!({"command": "show", "pet": "statue-2"}));
    assert_eq!(
        desk.pets().iter().map(|pet| pet.hidden).collect::<Vec<_>>(),
        [true, false, true, true]
    );
    desk.command(json!({"command": "show"}));
    assert_eq!(desk.sprites().len(), 4);
}

#[test]
fn summon_drops_pets_in_above_the_cursor() {
    let mut desk = three_statues();
    desk.command(json!({"command": "hide", "pet": "statue-1"}));
    desk.put_cursor(300.0, 300.0);
    desk.command(json!({"command": "summon"}));
    desk.run(2.0);
    assert!(
        desk.pets()
            .iter()
            .all(|pet| (pet.x - 300.0).abs() <= 120.0 && pet.y == FLOOR && !pet.hidden)
    );
}

#[test]
fn mistakes_are_refused_with_a_remedy_and_change_nothing() {
    let mut desk = three_statues();
    let before = desk.pets();
    for (command, remedy) in [
        (json!({"command": "remove", "pet": "statue-9"}), "did you mean"),
        (json!({"command": "remove"}), "name one pet"),
        (json!({"command": "say", "text": "  "}), "give some text"),
        (json!({"command": "say", "text": "Hi", "seconds": -1}), "above 0"),
        (json!({"command": "set", "key": "size", "value": 9000}), "25 to 400"),
        (json!({"command": "set", "key": "sped", "value": 100}), "did you mean \"speed\""),
        (json!({"command": "time_scale", "scale": 0}), "0.05 to 16"),
    ] {
        assert!(refusal(&mut desk, command.clone()).contains(remedy), "{command}");
    }
    let pack = pack_of(&statue("statue"));
    assert!(
        desk.pet_app
            .add(&PackKey::Id(pack.id.clone()), pack, 498, None)
            .unwrap_err()
            .message
            .contains("limit is 500 pets")
    );
    assert_eq!(desk.pets(), before);
}
