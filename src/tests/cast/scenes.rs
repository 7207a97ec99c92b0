//! Props, hotspots, actors and voices.

use std::{fs, time::Duration};

use bevy::math::{Rect, Vec2};
use serde_json::json;

use super::{flag, garden, pixel, scene_of, village};
use crate::{
    platform::{Button, DesktopEvent, Input, PointerAction, PointerEvent, SpriteId},
    tests::{
        cast_fixtures::{VILLAGE, badge},
        harness::{Desk, FLOOR},
        host::Host,
    },
};

/// The layout's top left, when the scene stands at the bottom centre of the screen.
const CORNER: Vec2 = Vec2::new(640.0, FLOOR - 400.0);
const GHOST: u32 = 5;

/// The hero, and then h1, h2, the seagull, the ghost and the walkie-talkie.
fn yard() -> Host {
    let mut host = village();
    host.ask(json!({"command": "add", "pack": "hero", "at": [100, FLOOR]}));
    host.set("stay", true);
    let pieces = host.ask(json!({"command": "add", "pack": "yard"})).pets;
    assert_eq!(pieces, ["h1", "h2", "seagull", "ghost", "talkie"]);
    host
}

impl Host {
    /// Clicks a point of the layout as a back end would. Tells whether anything took it.
    fn click(&mut self, x: f32, y: f32) -> bool {
        let at = CORNER + Vec2::new(x, y);
        let sprite = self.sprites().iter().rfind(|it| it.is_hit_at(at)).map(|it| it.id);
        let event = |action| DesktopEvent::Pointer(PointerEvent { sprite, at, action });
        self.pet_app.deliver(
            [PointerAction::Pressed, PointerAction::Released]
                .map(|it| event(it(Button::Primary)))
                .into(),
        );
        self.live(0.1);
        sprite.is_some()
    }

    /// Time passes, and the commands that rules send are carried out.
    pub(super) fn live(&mut self, seconds: f64) {
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.pet_app.read_mail(Duration::ZERO);
            self.run(0.05);
        }
    }
}

#[test]
fn a_prop_has_a_place_for_each_state_and_takes_clicks_only_on_its_image() {
    let mut host = yard();
    let area = |host: &mut Host| host.body(4).unwrap().bounds();
    let laid_out = |[left, top, right, bottom]: [f32; 4]| {
        Rect::from_corners(CORNER + Vec2::new(left, top), CORNER + Vec2::new(right, bottom))
    };
    assert_eq!(area(&mut host), laid_out([80.0, 138.0, 120.0, 200.0]));
    assert!(!host.click(160.0, 180.0) && host.click(100.0, 180.0));
    assert_eq!(host.bubbles(), ["It eyes me."]);

    host.ask(json!({"command": "pose", "name": "snap", "pet": "seagull"}));
    host.refuses(
        json!({"command": "pose", "name": "snop", "pet": "seagull"}),
        "did you mean \"snap\"",
    );
    for _ in 0..2 {
        assert_eq!(area(&mut host), laid_out([130.0, 127.0, 190.0, 220.0]));
        assert_eq!(pixel(&host.body(4).unwrap(), 1, 1), badge(2, 5));
        assert!(host.click(160.0, 180.0) && !host.click(100.0, 180.0));
        host.ask(flag("saved", true));
        host.crash_for(1.0);
    }
}

#[test]
fn hotspots_trade_places_and_a_rule_acts_on_the_whole_scene() {
    let mut host = yard();
    assert_eq!(host.body(2).unwrap().input, Input::Area);
    assert!(!host.click(440.0, 140.0) && host.click(320.0, 140.0));
    assert_eq!(
        (host.piece("seagull").state, host.piece("talkie").bubble),
        ("snap".to_owned(), Some("Over.".to_owned()))
    );
    assert!(host.piece("ghost").hidden, "it came before the line was over");
    host.live(4.0);
    assert!(!host.piece("ghost").hidden);

    assert!(!host.click(320.0, 140.0) && host.click(440.0, 140.0));
    assert_eq!(host.pet().clip, "stretch");
    host.live(3.0);
    assert_eq!(
        (host.pet().lasting_pose.as_deref(), host.piece("ghost").hidden),
        (Some("sleep"), true)
    );
}

#[test]
fn an_actor_is_seen_while_its_condition_holds_lets_clicks_through_and_fades() {
    let mut host = yard();
    assert_eq!(host.body(GHOST), None);
    host.ask(flag("ghost_seen", true));
    assert_eq!(host.body(GHOST).unwrap().input, Input::PassThrough);
    host.refuses(json!({"command": "click", "pet": "ghost"}), "takes no clicks");
    let pixels_shown = |host: &mut Host| {
        let picture = host.body(GHOST).unwrap().picture;
        picture
            .unblended_bands()
            .iter()
            .map(|it| it.as_urect().size().element_product())
            .sum::<u32>()
    };
    let whole = pixels_shown(&mut host);

    let alphas_after = |host: &mut Host, command| {
        host.ask(json!({"command": command, "pet": "ghost", "fade": 1.5}));
        [0.375, 0.375, 0.375, 0.5].map(|seconds| {
            host.run(seconds);
            host.body(GHOST).map(|it| pixel(&it, 30, 50)[3].div_ceil(8) / 8)
        })
    };
    assert_eq!(alphas_after(&mut host, "hide"), [Some(3), Some(2), Some(1), None]);
    assert_eq!(alphas_after(&mut host, "show").map(|it| it.is_some()), [true; 4]);
    host.ask(json!({"command": "hide", "pet": "ghost", "fade": 1}));
    host.run(0.5);
    let half = pixels_shown(&mut host);
    assert!(
        half.abs_diff(whole / 2) < whole / 10,
        "with no compositor it would not dissolve: {half} of {whole}"
    );
}

#[test]
fn an_actor_with_no_rule_answers_a_click_with_its_hug_line_and_says_nothing_else() {
    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&garden("true"), 1);
    desk.run(3.0);
    desk.command(json!({"command": "remark", "topic": "pickup", "pet": "uncle-garden"}));
    desk.run(0.2);
    assert_eq!(desk.piece("uncle-garden").bubble, None);
    desk.command(json!({"command": "click", "pet": "uncle-garden"}));
    desk.run(0.2);
    assert_eq!(desk.piece("uncle-garden").bubble.as_deref(), Some("Oof."));
}

#[test]
fn a_voice_has_no_body_and_speaks_in_a_frame_with_its_portrait() {
    let mut host = yard();
    host.ask(json!({"command": "say", "text": "Come in.", "pet": "the walkie-talkie"}));
    assert_eq!(host.body(6), None);
    let frame = host.sprites().into_iter().find(|it| it.id == SpriteId::Bubble(6)).unwrap();
    let size = frame.picture.size_px();
    assert!((0..size.y).any(|y| pixel(&frame, 20, y) == badge(1, 2)));
    assert!((20..size.x - 20).all(|x| pixel(&frame, x, size.y - 2)[3] > 200), "it has a tail");
}

#[test]
fn a_variant_changes_the_name_and_portrait_of_a_voice() {
    let scene = scene_of(
        "radio: { name: 'Radio', color: 'red', offscreen: true, portrait: 'folk/r1c1',
            variants: [{ if: 'known', name: 'Owl' }, { if: 'seen', portrait: 'folk/r1c2' }] }",
    );
    let radio = &scene.members[0];
    let is_own =
        |index: usize| radio.variants[index].pack.persona.portrait == radio.persona.portrait;
    assert!(is_own(0) && !is_own(1));

    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&scene, 1);
    for (raised, name) in [("seen", "Radio"), ("known", "Owl")] {
        desk.command(flag(raised, true));
        desk.run(0.2);
        assert_eq!(desk.piece("radio").name, name);
    }
}

#[test]
fn the_layout_places_a_voice_by_its_key_or_its_id() {
    for key in ["walkie_talkie", "walkie-talkie"] {
        let scene = scene_of(&format!(
            "walkie_talkie: {{ name: 'Radio', color: 'red', offscreen: true }},
            layout: {{ actors: {{ '{key}': {{ x: 100, y: 50 }} }} }}"
        ));
        let spot = scene.members[0].piece.as_ref().unwrap().spot;
        assert_eq!(spot, Vec2::new(-220.0, -350.0), "{key}");
    }
}

#[test]
fn pieces_are_no_pets_and_a_scene_comes_and_goes_whole() {
    let mut host = yard();
    assert_eq!((host.pets().len(), host.inspect().bodies.len()), (1, 1));
    host.refuses(
        json!({"command": "set", "key": "hunger", "value": 3, "pet": "seagull"}),
        "only a pet",
    );
    host.refuses(json!({"command": "model", "pack": "yard"}), "put a scene or a toy out with");
    host.ask(json!({"command": "remove", "pet": "hero"}));
    host.refuses(json!({"command": "say", "text": "Hello?"}), "there are no pets");

    host.ask(json!({"command": "pose", "name": "snap", "pet": "seagull"}));
    assert_eq!(host.ask(json!({"command": "remove", "pet": "yard"})).pets.len(), 5);
    assert_eq!((host.sprites().len(), host.pet_app.status().unwrap().away.len()), (0, 1));
    for _ in 0..2 {
        host.ask(json!({"command": "add", "pack": "yard", "at": [320, 400]}));
        let seagull = host.piece("seagull");
        assert_eq!((seagull.state.as_str(), seagull.x, seagull.y), ("snap", 160.0, 220.0));
    }
    assert_eq!(host.pet_app.status().unwrap().pieces.len(), 5);
}

#[test]
fn a_scene_follows_its_file_and_outlives_a_slip_in_it() {
    let mut host = yard();
    let file = host.path("packs/village/cast.json");
    fs::write(&file, VILLAGE.replace("props: { seagull: { name", "props: { seagull { name"))
        .unwrap();
    host.until("the complaint", |host| {
        host.bubbles().iter().any(|it| it.contains("cast.json: line 33"))
    });
    assert!(host.body(1).is_some() && host.body(4).is_some());

    let edited = VILLAGE.replace("x: 100, y: 200", "x: 50, y: 200").replace(
        "props: { seagull: { name",
        "props: { pail: { img: 'obj_yard/r1c1' }, seagull: { name",
    );
    fs::write(&file, edited).unwrap();
    host.until("the pail", |host| {
        host.pet_app.status().unwrap().pieces.len() == 6 && host.bubbles().is_empty()
    });
    host.run(1.0);
    assert_eq!((host.piece("seagull").x, host.piece("pail").y), (CORNER.x + 50.0, FLOOR));
}
