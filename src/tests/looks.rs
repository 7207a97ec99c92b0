//! What is drawn: bodies and bubbles.

use std::collections::BTreeSet;

use bevy::math::{Rect, Vec2};
use image::Rgba;
use serde_json::json;

use super::{
    fixtures::{CYAN, MAGENTA, WHITE, pal, statue, write_skin},
    harness::{Desk, FLOOR, load, monitor, pack_of},
};
use crate::platform::{Sprite, SpriteId};

fn pixels(sprite: &Sprite) -> &[[u8; 4]] {
    sprite.picture.pixmap().data().as_chunks().0
}

/// Where on the desktop the pixels of this colour are.
fn area_of(sprite: &Sprite, colour: [u8; 4]) -> Rect {
    let width = sprite.picture.size_px().x as usize;
    let scale = sprite.picture.logical_size().x / width as f32;
    let matching = pixels(sprite).iter().enumerate().filter(|(_, pixel)| **pixel == colour);
    let corners = matching.map(|(at, _)| Vec2::new((at % width) as f32, (at / width) as f32));
    let cells = corners.map(|corner| {
        Rect::from_corners(
            sprite.top_left + corner * scale,
            sprite.top_left + (corner + 1.0) * scale,
        )
    });
    cells.reduce(|a, b| a.union(b)).unwrap()
}

fn bubbles(desk: &mut Desk) -> Vec<Sprite> {
    desk.sprites().into_iter().filter(|sprite| matches!(sprite.id, SpriteId::Bubble(_))).collect()
}

fn bubble_for(text: &str) -> Sprite {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    desk.command(json!({"command": "say", "text": text}));
    bubbles(&mut desk).remove(0)
}

#[test]
fn the_feet_are_on_the_floor_at_every_size_and_monitor_scale() {
    for (size, scale) in [(100, 1.0), (200, 1.0), (100, 2.0)] {
        let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
        desk.change(|layout| layout.monitors[0].scale = scale);
        desk.set("size", size);
        let (sprite, zoom) = (desk.sprites().remove(0), size as f32 / 100.0);
        assert_eq!(
            area_of(&sprite, MAGENTA),
            Rect::new(500.0 - 20.0 * zoom, FLOOR - 44.0 * zoom, 500.0 + 20.0 * zoom, FLOOR)
        );
        assert_eq!(sprite.picture.size_px().x as f32, 64.0 * zoom * scale);
        assert!(sprite.picture.is_solid_at(Vec2::new(500.0, FLOOR - 5.0) - sprite.top_left));
        assert!(!sprite.picture.is_solid_at(Vec2::new(3.0, 3.0)));
    }
}

#[test]
fn the_art_is_mirrored_when_the_pet_turns() {
    for (facing, art_sign) in [("right", 1.0), ("left", -1.0)] {
        let mut manifest = pal("block");
        manifest["sprite"]["facing"] = json!(facing);
        let mut desk = Desk::with_pet(&pack_of(&manifest));
        let mut directions = BTreeSet::new();
        for _ in 0..100 {
            desk.run(1.0);
            let pet = desk.pet();
            let eye_side = (area_of(&desk.sprites()[0], WHITE).center().x - pet.x).signum();
            assert_eq!(eye_side, pet.facing.sign() * art_sign);
            directions.insert(eye_side as i32);
        }
        assert_eq!(directions.len(), 2);
    }
}

#[test]
fn frames_play_at_their_rate_and_walking_moves_30_times_a_second() {
    let mut desk = Desk::with_pet(&pack_of(&pal("block")));
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 5}));
    let mut colours = Vec::new();
    while desk.pet_app.now() - crate::pet::Moment::START < std::time::Duration::from_millis(990) {
        let next = desk.pet_app.compose().changes_at.unwrap();
        colours.push(pixels(&desk.sprites()[0])[64 * 40 + 32]);
        desk.pet_app.advance(next - desk.pet_app.now());
    }
    assert_eq!(colours.len(), 30);
    colours.dedup();
    assert_eq!(colours, [MAGENTA, CYAN, MAGENTA, CYAN]);

    desk.command(json!({"command": "pose", "name": "idle"}));
    assert_eq!(desk.pet_app.compose().changes_at, None, "a still picture needs no wake-up");
}

#[test]
fn a_landing_squashes_the_sprite_onto_its_feet() {
    let mut desk = Desk::with_windows(&[]);
    desk.add(&pack_of(&statue("statue")), 500.0, 900.0);
    while desk.pet().support.is_none() {
        desk.run(0.01);
    }
    let squashed = area_of(&desk.sprites()[0], MAGENTA);
    assert!(
        squashed.width() > 43.0 && squashed.height() < 38.0 && (squashed.max.y - FLOOR).abs() < 1.0
    );
    desk.run(0.3);
    assert_eq!(area_of(&desk.sprites()[0], MAGENTA).size(), Vec2::new(40.0, 44.0));
}

#[test]
fn pixel_art_stays_crisp_and_painted_art_smooth() {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    desk.set("size", 137);
    assert_eq!(pixels(&desk.sprites()[0]).iter().collect::<BTreeSet<_>>().len(), 3);

    let folder = tempfile::tempdir().unwrap();
    write_skin(folder.path(), "Painted", &["Idle"]);
    let painted =
        image::RgbaImage::from_fn(16, 16, |x, y| Rgba([x as u8 * 16, y as u8 * 16, 0, 255]));
    painted.save(folder.path().join("Idle/000.png")).unwrap();
    let mut desk = Desk::with_pet(&load(folder.path()).usable().unwrap());
    assert!(pixels(&desk.sprites()[0]).iter().collect::<BTreeSet<_>>().len() > 1000);
}

#[test]
fn pets_of_one_pack_share_their_pictures() {
    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&pack_of(&statue("statue")), 50);
    desk.run(3.0);
    assert_eq!(
        desk.sprites().iter().map(|sprite| sprite.picture.serial()).collect::<BTreeSet<_>>().len(),
        2
    );
}

#[test]
fn bubbles_are_whole_on_screen_and_clear_of_each_other() {
    let mut desk = Desk::with_windows(&[[0.0, 60.0, 300.0, 100.0]]);
    let pack = pack_of(&statue("statue"));
    let places = [
        (25.0, 60.0),
        (60.0, 60.0),
        (1900.0, FLOOR),
        (1890.0, FLOOR),
        (1880.0, FLOOR),
        (20.0, FLOOR),
    ];
    for (number, (x, y)) in (1..).zip(places) {
        desk.add(&pack, x, y);
        let text = "A line that is long enough to need wrapping on to another line. "
            .repeat(number % 3 + 1);
        desk.command(json!({"command": "say", "text": text, "pet": format!("statue-{number}")}));
    }
    let areas: Vec<Rect> = bubbles(&mut desk).iter().map(Sprite::bounds).collect();
    assert_eq!(areas.len(), places.len());
    for (index, area) in areas.iter().enumerate() {
        assert_eq!(area.intersect(desk.layout.monitors[0].bounds), *area);
        assert!(area.width() < 420.0 && area.height() > 50.0, "not wrapped: {area:?}");
        assert!(areas[..index].iter().all(|other| other.intersect(*area).is_empty()));
    }
}

#[test]
fn a_bubble_is_whole_at_every_monitor_scale() {
    let text = "Hello over there";
    let usual = bubble_for(text).bounds().size();
    for scale in [1.25, 1.5, 2.0] {
        let screen = Vec2::new(1920.0, FLOOR) / scale;
        for x in [20.0, screen.x - 20.0] {
            let mut desk = Desk::with_windows(&[]);
            desk.change(|layout| {
                layout.monitors[0] = monitor("main", [0.0, 0.0, screen.x, screen.y]);
                layout.monitors[0].scale = scale;
            });
            desk.add(&pack_of(&statue("statue")), x, screen.y);
            desk.command(json!({"command": "say", "text": text}));
            let bubble = bubbles(&mut desk).remove(0);
            let area = bubble.bounds();
            assert_eq!(area.intersect(desk.layout.monitors[0].bounds), area);
            // Each part is rounded to whole pixels, but no word may be lost.
            assert!(area.size().abs_diff_eq(usual, 6.0), "{area:?} at {scale}");
            assert!(bubble.picture.size_px().as_vec2().abs_diff_eq(area.size() * scale, 0.1));
        }
    }
}

#[test]
fn text_size_is_apart_from_the_pets_size() {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    desk.command(json!({"command": "say", "text": "Hello there"}));
    let usual = bubbles(&mut desk)[0].bounds().size();
    desk.set("size", 200);
    assert!(bubbles(&mut desk)[0].bounds().size().abs_diff_eq(usual, 0.01));
    desk.set("text_size", 28);
    assert!(bubbles(&mut desk)[0].bounds().width() > usual.x * 1.8);
}

#[test]
#[ignore = "needs the Noto fonts; use tests/run"]
fn chinese_arabic_and_emoji_find_their_fonts() {
    // Two missing glyphs would be the same empty box.
    assert_ne!(pixels(&bubble_for("猫")), pixels(&bubble_for("羊")));
    let width = |text| bubble_for(text).bounds().width();
    assert!(
        width("ببببببببببب")
            < width(
                "ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب"
            ) * 0.7,
        "Arabic letters join"
    );
    assert!(
        pixels(&bubble_for("🍎")).iter().any(|[red, green, ..]| *red > 200 && *green < 100),
        "emoji are in colour"
    );
}
