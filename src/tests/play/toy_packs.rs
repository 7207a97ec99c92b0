//! Toys as packs: made, reloaded, saved, bought and thrown by command.

use std::{fs, path::Path};

use serde_json::json;

use crate::{
    base::error::ErrorKind,
    tests::{
        fixtures::{CYAN, write_frame},
        harness::{FLOOR, load},
        host::Host,
    },
};

fn write_toy(folder: &Path, toy: &str) {
    write_frame(&folder.join("a.png"), CYAN);
    fs::write(
        folder.join("pet.ron"),
        format!("(format: 2, name: \"Block\", toy: {toy}, clips: {{\"idle\": \"a.png\"}})"),
    )
    .unwrap();
}

#[test]
fn a_toy_of_ones_own_bounces_as_its_file_says_now() {
    let mut host = Host::new();
    let folder = host.path("packs/block");
    write_toy(&folder, "(shape: \"box\", bounce: 0)");
    host.bring("block", 500.0);
    let rebound = |host: &mut Host| {
        host.ask(json!({"command": "place", "pet": "block", "at": [500, 680], "held": false}));
        host.run(0.85);
        FLOOR - host.toy().y
    };
    assert_eq!(rebound(&mut host), 0.0);
    write_toy(&folder, "(shape: \"box\", bounce: 0.8)");
    host.until("the bounce", |host| rebound(host) > 100.0);
}

#[test]
fn a_mistake_in_a_toy_names_the_field_and_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    for (toy, words) in [
        ("(bounce: 1)", ["toy.bounce", "0.9"]),
        ("(play: \"chew\")", ["toy.play", "fetch"]),
        ("(mass: 0)", ["toy.mass", "0.001"]),
        ("(), members: {}", ["members", "a toy cannot"]),
    ] {
        write_toy(folder.path(), toy);
        let errors =
            Vec::from_iter(load(folder.path()).errors().map(ToString::to_string)).join("\n");
        assert!(
            errors.contains("pet.ron") && words.iter().all(|it| errors.contains(it)),
            "{errors}"
        );
    }
}

#[test]
fn throw_puts_the_ball_out_once_and_it_is_saved_and_can_be_taken_away() {
    let mut host = Host::new();
    assert_eq!(host.ask(json!({"command": "throw", "to": [900, FLOOR]})).pets, ["ball-1"]);
    host.run(5.0);
    assert_eq!(host.toy().x.round(), 900.0);
    assert!(host.ask(json!({"command": "throw", "to": [300, FLOOR]})).pets.is_empty());
    host.run(5.0);
    host.bring("box", 700.0);
    let before = host.toys();
    assert_eq!(Vec::from_iter(before.iter().map(|it| it.x.round())), [300.0, 700.0]);
    host.crash_for(60.0);
    host.run(2.0);
    assert_eq!(host.toys(), before);
    host.ask(json!({"command": "remove", "pet": "ball"}));
    let status = host.pet_app.status().unwrap();
    assert!(status.toys.len() == 1 && status.away.is_empty() && status.pets.is_empty());
}

#[test]
fn a_toy_is_no_pet_and_a_pet_is_no_toy() {
    let mut host = Host::new();
    host.bring("ball", 500.0);
    host.refuses(json!({"command": "say", "text": "Hello"}), "there are no pets");
    host.bring("cat", 700.0);
    host.refuses(json!({"command": "throw", "toy": "cat"}), "is no toy");
    host.refuses(json!({"command": "model", "pack": "ball"}), "only to another pet");
    host.refuses(json!({"command": "pose", "name": "sit", "pet": "ball"}), "is a toy");
    host.refuses(
        json!({"command": "set", "key": "focus", "value": true, "pet": "ball"}),
        "is a toy",
    );
    host.refuses(json!({"command": "feed", "pet": "ball"}), "no pet with needs");
    assert_eq!(
        host.try_ask(json!({"command": "throw", "toy": "nothing"})).unwrap_err().kind,
        ErrorKind::NotFound
    );
    assert_eq!((host.pets().len(), host.toys().len()), (1, 1));
}

#[test]
fn yarn_from_the_shop_is_the_real_toy() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    while host.try_ask(json!({"command": "buy", "item": "yarn"})).is_err() {
        host.ask(json!({"command": "shop", "refresh": true}));
    }
    let mood = host.pet().care.mood;
    assert!(
        host.toys().is_empty()
            && host.ask(json!({"command": "use", "item": "yarn"})).outcome.is_some()
    );
    assert!(host.toy().pack == "yarn" && host.pet().care.mood > mood);
    assert!(host.comes_to(30, |pets| pets[0].clip == "bat"));
}
