//! eSheep's animations, borders, children and sounds.

use std::{fs, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;

use super::{blues, clean, installed};
use crate::{
    pack::Pack,
    tests::{
        download_fixtures::{sheep_animation, write_sheep, write_woolly},
        harness::{Desk, FLOOR, load, sounds},
    },
};

fn woolly() -> Arc<Pack> {
    let folder = tempfile::tempdir().unwrap();
    write_woolly(folder.path());
    clean(folder.path())
}

fn sheep(animations: &[String], rest: &str) -> Arc<Pack> {
    let folder = tempfile::tempdir().unwrap();
    write_sheep(folder.path(), animations, rest);
    clean(folder.path())
}

fn desk_with(pack: &Arc<Pack>, windows: &[[f32; 4]], [x, y]: [f32; 2]) -> Desk {
    let mut desk = Desk::with_windows(windows);
    desk.set("instincts", false);
    desk.add(pack, x, y);
    desk.run(0.01);
    desk
}

fn order(desk: &mut Desk, name: &str) {
    desk.command(json!({"command": "pose", "name": name}));
}

#[test]
fn a_renamed_download_installs_with_its_name_and_tiles() {
    let folder = tempfile::tempdir().unwrap();
    write_woolly(folder.path());
    let file = folder.path().join("animations (1).xml");
    fs::rename(folder.path().join("animations.xml"), &file).unwrap();
    assert_eq!(load(&file).about.description.unwrap(), "Soft. Warm.");
    let pack = installed(&file).remove(0);
    assert_eq!(
        (pack.id.as_str(), blues(&pack, "walk"), pack.body.walk_px_per_second),
        ("woolly", vec![1, 2], 50.0)
    );
}

#[test]
fn it_goes_as_far_as_its_steps_say_whatever_their_interval() {
    for (interval, repeat, px) in
        [("80", "4", 40.0), ("30", "Convert(screenW/200,System.Int32)%4", 24.0), ("100", "-5", 8.0)]
    {
        let animations = [
            sheep_animation(1, "rest", ["0", "0", "1000"], "99", "<next>1</next></sequence>"),
            sheep_animation(
                2,
                "step",
                ["imageW/8", "0", interval],
                repeat,
                "<next>1</next></sequence>",
            ),
        ];
        let mut desk = desk_with(&sheep(&animations, ""), &[], [500.0, FLOOR]);
        order(&mut desk, "step");
        desk.run(3.0);
        let pet = desk.pet();
        assert_eq!(((pet.x - 500.0).round(), pet.state.as_str()), (px, "rest"), "{interval}");
    }
}

#[test]
fn borders_lead_on_by_their_place_and_keep_it_in_sight() {
    let pack = woolly();
    let mut desk = desk_with(&pack, &[[600.0, 500.0, 400.0, 300.0]], [800.0, 500.0]);
    let on_window = Vec::from_iter(desk.watch(40));
    assert!(
        on_window
            .iter()
            .all(|it| it.y == 500.0 && ["walk", "rotate", "stand"].contains(&it.state.as_str()))
    );
    let xs = || on_window.iter().map(|it| it.x.round() as i32);
    assert_eq!((xs().min(), xs().max()), (Some(616), Some(984)));

    let mut desk = desk_with(&pack, &[], [1850.0, FLOOR]);
    let mut states = Vec::from_iter(
        desk.watch(30)
            .map(|it| (it.state, it.x.round(), it.y.round()))
            .skip_while(|it| it.0 != "climb"),
    );
    assert!(
        states.iter().any(|it| it.2 < 60.0)
            && states.iter().all(|it| it.1 <= 1904.0 && it.2 >= 32.0)
    );
    states.dedup_by_key(|it| it.0.clone());
    assert_eq!(
        Vec::from_iter(states.iter().take(4).map(|it| it.0.as_str())),
        ["climb", "fall", "rotate", "walk"]
    );
}

#[test]
fn with_no_border_it_turns_round_and_a_sleeper_falls_when_its_window_closes() {
    let pack = sheep(
        &[sheep_animation(1, "walk", ["9", "0", "40"], "50", "<next>1</next></sequence>")],
        "",
    );
    let xs = Vec::from_iter(desk_with(&pack, &[], [1800.0, FLOOR]).watch(12).map(|it| it.x));
    assert!(xs.iter().any(|x| *x > 1880.0) && xs.iter().any(|x| *x < 40.0));

    let pack = sheep(
        &[sheep_animation(1, "sleep", ["0", "0", "900"], "50", "<next>1</next></sequence>")],
        "",
    );
    let mut desk = desk_with(&pack, &[[600.0, 500.0, 400.0, 300.0]], [800.0, 500.0]);
    desk.run(15.0);
    desk.change(|layout| layout.windows.clear());
    desk.run(3.0);
    assert_eq!(desk.pet().y, FLOOR);
}

#[test]
fn a_child_appears_ahead_of_it_is_no_pet_and_goes() {
    let mut desk = desk_with(&woolly(), &[], [500.0, FLOOR]);
    desk.set("talkativeness", 0);
    order(&mut desk, "eat");
    desk.run(1.0);
    let lefts = Vec::from_iter(desk.sprites().iter().map(|it| it.top_left.x));
    assert_eq!((lefts, desk.pets().len()), (vec![484.0, 548.0], 1));
    desk.run(2.0);
    assert_eq!((desk.sprites().len(), desk.pet().state.as_str()), (1, "eat"));
}

#[test]
fn an_mp3_plays_as_its_animation_starts() {
    // Ten silent frames: MPEG 1, layer 3, mono, 128 kbit/s.
    let mp3 = STANDARD.encode([&[0xff, 0xfb, 0x90, 0xc4][..], &[0; 413]].concat().repeat(10));
    let sound = |id, percent| {
        format!(
            "<sound animationid=\"{id}\"><probability>{percent}</probability><loop>1</loop><base64>data:audio/mp3;base64,{mp3}</base64></sound>"
        )
    };
    let animation =
        |id, name| sheep_animation(id, name, ["0", "0", "200"], "9", "<next>1</next></sequence>");
    let pack = sheep(
        &[animation(1, "rest"), animation(2, "bleat")],
        &format!("<sounds>{}{}</sounds>", sound(1, 0), sound(2, 100)),
    );
    let mut desk = desk_with(&pack, &[], [500.0, FLOOR]);
    sounds(&mut desk);
    order(&mut desk, "bleat");
    desk.run(20.0);
    assert_eq!(sounds(&mut desk), [44 + 2 * 10 * 1152 * 2]);
}

#[test]
fn slips_are_named_by_their_line() {
    let folder = tempfile::tempdir().unwrap();
    write_sheep(
        folder.path(),
        &[sheep_animation(
            1,
            "walk",
            ["scrennW", "0", "80"],
            "1",
            "<frame>8</frame><next>7</next></sequence>",
        )],
        "",
    );
    let problems = Vec::from_iter(load(folder.path()).problems.iter().map(ToString::to_string));
    let expected = [
        "line 7: \"scrennW\" is taken as 0",
        "line 8: this frame is left out; use a tile's number from 0 to 7",
        "line 8: there is no animation 7",
    ];
    assert!(
        problems.len() == 3 && problems.iter().zip(expected).all(|(it, part)| it.contains(part)),
        "{problems:#?}"
    );
}
