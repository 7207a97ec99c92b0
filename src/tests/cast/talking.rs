//! Mouths, blinks, the bounce and the gesture, and the lines for a hug and a refusal.

use std::collections::BTreeSet;

use serde_json::json;

use super::{Desk, pixel, standing, village, villager};
use crate::{
    pet::TICK,
    platform::{Button, PointerAction, Sprite, SpriteId},
    tests::{
        cast_fixtures::badge,
        harness::{FLOOR, built_in},
    },
};

fn say(desk: &mut Desk, text: &str, seconds: f32) {
    desk.command(json!({"command": "say", "text": text, "seconds": seconds}));
}

/// Each thing that `read` sees of the pet in turn, with the milliseconds that it lasted.
fn film<T: PartialEq>(desk: &mut Desk, seconds: u32, read: impl Fn(Sprite) -> T) -> Vec<(T, u128)> {
    let mut shots: Vec<(T, u32)> = Vec::new();
    for _ in 0..seconds * 60 {
        let seen = read(desk.body(1).unwrap());
        match shots.last_mut().filter(|(last, _)| *last == seen) {
            Some((_, ticks)) => *ticks += 1,
            None => shots.push((seen, 1)),
        }
        desk.pet_app.advance(TICK);
    }
    shots
        .into_iter()
        .map(|(seen, ticks)| (seen, (TICK * ticks).as_micros().div_ceil(1000)))
        .collect()
}

/// The number of the mouth image, from t1 to t6.
fn mouth(sprite: Sprite) -> u8 {
    [pixel(&sprite, 22, 21), pixel(&sprite, 17, 21)].iter().find(|it| it[0] == 0).unwrap()[2] / 40
}

#[test]
fn only_the_pixels_of_the_mouth_change_during_a_line() {
    // The frog's mouth is in the lower half of its head, which is as wide as its body.
    for (pack, pose, columns, rows) in [
        (villager("grandpa"), "idle", 20..28, 20..24),
        (built_in("frog"), "idle", 26..78, 40..60),
        (built_in("frog"), "front", 22..74, 40..60),
        (built_in("frog"), "seated", 26..78, 50..70),
    ] {
        let mut desk = standing(&pack);
        desk.command(json!({"command": "pose", "name": pose, "lasting": true}));
        let rest = desk.body(1).unwrap();
        say(
            &mut desk,
            &"A line that is long enough for a gesture, were there no mouths. ".repeat(2),
            5.0,
        );
        let shots = film(&mut desk, 5, |sprite| sprite);
        assert!(shots.len() > 20);
        for (shot, _) in shots {
            let size = rest.picture.size_px();
            assert_eq!((shot.top_left, shot.picture.size_px()), (rest.top_left, size));
            let all = (0..size.x).flat_map(|x| (0..size.y).map(move |y| (x, y)));
            let changed: Vec<_> =
                all.filter(|&(x, y)| pixel(&shot, x, y) != pixel(&rest, x, y)).collect();
            assert!(!changed.is_empty());
            assert!(
                changed.iter().all(|(x, y)| columns.contains(x) && rows.contains(y)),
                "{pose}: {changed:?}"
            );
        }
    }
}

#[test]
fn open_mouths_last_160_to_220_ms_and_the_closed_one_is_the_rest_image() {
    let mut desk = standing(&villager("grandpa"));
    assert_eq!(pixel(&desk.body(1).unwrap(), 1, 1), badge(5, 1), "the sheet's idle shows");
    say(&mut desk, "Well now.", 20.0);
    let shots = film(&mut desk, 21, mouth);
    let (closed, open) = shots.split_last().unwrap();
    assert_eq!(closed.0, 1);
    assert_eq!(open.iter().map(|it| it.0).collect::<BTreeSet<_>>(), [2, 3, 4].into());
    // One that came twice running would have lasted twice as long.
    assert!(open[..open.len() - 1].iter().all(|(_, ms)| (160..=220).contains(ms)), "{open:?}");
}

#[test]
fn it_blinks_at_rest_and_smiles_at_a_hug() {
    let mut desk = standing(&villager("grandpa"));
    let shots = film(&mut desk, 60, mouth);
    assert!(shots.len() > 16 && (2000..=6020).contains(&shots[0].1));
    for (number, ms) in &shots[1..shots.len() - 1] {
        assert!(matches!((number, ms), (5, 150) | (1, 2850..=6870)), "{shots:?}");
    }
    desk.touch(PointerAction::Pressed(Button::Primary), 500.0, 1060.0);
    desk.touch(PointerAction::Released(Button::Primary), 500.0, 1060.0);
    assert_eq!(mouth(desk.body(1).unwrap()), 6);
}

#[test]
fn it_stays_seated_to_speak_and_stops_walking_to_speak() {
    let mut desk = Desk::with_pet(&villager("grandpa"));
    desk.set("talkativeness", 0);
    for (state, shown) in [("seated", "seated"), ("walk", "idle")] {
        assert!(desk.watch(600).any(|pet| pet.state == state));
        say(&mut desk, "Hm.", 2.0);
        assert_eq!(desk.pet().clip, shown);
        assert_ne!(mouth(desk.body(1).unwrap()), 1);
    }
}

#[test]
fn it_keeps_a_pastime_with_no_mouths_to_speak() {
    let mut desk = Desk::with_pet(&villager("ghost"));
    desk.set("talkativeness", 0);
    let pastimes = ["front", "point", "use"];
    let pose = desk.watch(600).find(|pet| pastimes.contains(&pet.state.as_str())).unwrap().clip;
    say(&mut desk, "Hm.", 2.0);
    desk.run(0.1);
    let pet = desk.pet();
    assert_eq!((pet.state.as_str(), pet.clip), ("talking", pose));
}

#[test]
fn without_mouths_it_bounces_and_a_long_line_opens_with_the_gesture() {
    let mut desk = standing(&villager("grandma"));
    let read = |it: Sprite| (pixel(&it, 1, 1), FLOOR - it.bounds().max.y);
    say(&mut desk, &"x".repeat(70), 1.0);
    let idle = |lift| (badge(3, 3), lift);
    assert_eq!(
        film(&mut desk, 2, read),
        [(idle(1.5), 350), (idle(0.0), 350), (idle(1.5), 317), (idle(0.0), 984)]
    );
    desk.run(3.0);
    say(&mut desk, &"x".repeat(71), 5.0);
    assert_eq!(
        film(&mut desk, 2, read)[..3],
        [((badge(3, 4), 0.0), 450), (idle(0.0), 450), (idle(1.5), 350)]
    );
}

#[test]
fn its_bubble_takes_its_colour() {
    let mut desk = standing(&villager("grandpa"));
    say(&mut desk, "Teal.", 2.0);
    let bubble = desk.sprites().into_iter().find(|it| it.id == SpriteId::Bubble(1)).unwrap();
    let [red, green, blue, _] = pixel(&bubble, bubble.picture.size_px().x / 2, 1);
    assert!(red < 30 && green > 90 && blue > 90, "{red} {green} {blue}");
}

#[test]
fn it_answers_a_stroke_and_refuses_all_but_food() {
    let mut host = village();
    host.set("talkativeness", 100);
    host.bring("grandma", 500.0);
    host.touch(PointerAction::Pressed(Button::Primary), 500.0, 1060.0);
    host.touch(PointerAction::Released(Button::Primary), 500.0, 1060.0);
    assert_eq!(host.bubbles(), ["Mind the eggs."]);

    let shop = host.ask(json!({"command": "shop"})).shop.unwrap();
    let wares = serde_json::to_value(&shop).unwrap();
    let is_cheap_gift =
        |it: &&serde_json::Value| it["category"] != "food" && it["price"].as_u64() <= Some(40);
    let gift =
        wares["offers"].as_array().unwrap().iter().find(is_cheap_gift).unwrap()["id"].clone();
    host.ask(json!({"command": "buy", "item": gift}));
    let before = host.pet().care;
    host.refuses(json!({"command": "use", "item": gift}), "Grandma will not take");
    assert_eq!(
        (host.bubbles(), host.pet().care),
        (vec!["Keep it, dear: it's yours.".to_owned()], before)
    );
    host.bring("biscuit", 900.0);
    host.ask(json!({"command": "use", "item": gift, "pet": "biscuit"}));
    host.ask(json!({"command": "feed"}));
    assert!(host.pet().care.hunger > before.hunger);
}
