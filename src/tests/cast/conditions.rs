//! Every form of condition, as a variant's `if`.

use serde_json::json;

use super::{flag, garden, load_cast};
use crate::{
    pet::TICK,
    tests::{
        fixtures::statue,
        harness::{Desk, FLOOR, built_in, pack_of},
    },
};

/// A pet that goes by "Yes" while the condition holds.
fn judge(condition: &str) -> Desk {
    let cast = format!(
        "judge: {{ name: 'No', color: 'red', sprites: {{ idle: 'folk/r3c3' }}, variants: [{{ name: 'Yes', {condition} }}] }}"
    );
    Desk::with_pet(&load_cast(&cast)[0].usable().unwrap())
}

#[test]
fn the_formats_table_holds() {
    let flags = json!({
        "on": true, "off": false, "zero": 0, "empty": "", "three": 3, "word": "3",
        "unlocked.mill": true, "seen.recipe": true,
    });
    for (condition, holds) in [
        ("", true),
        ("if: 'on'", true),
        ("if: 'three'", true),
        ("if: 'word'", true),
        ("if: 'off'", false),
        ("if: 'zero'", false),
        ("if: 'empty'", false),
        ("if: 'unset'", false),
        ("if: '!on'", false),
        ("if: '!zero'", true),
        ("if: '!unset'", true),
        ("if: { has: 'bucket' }", false),
        ("if: { flag: 'three' }", true),
        ("if: { flag: 'three', eq: 3.0 }", true),
        ("if: { flag: 'word', eq: 3 }", false),
        ("if: { flag: 'word', eq: '3' }", true),
        ("if: { flag: 'unset', eq: false }", false),
        ("if: { flag: 'three', gte: 3 }", true),
        ("if: { flag: 'word', gte: 1 }", false),
        ("if: { flag: 'three', lt: 3 }", false),
        ("if: { flag: 'three', lt: 4 }", true),
        ("if: { flag: 'word', lt: 1 }", true),
        ("if: { flag: 'unset', lt: -1 }", true),
        ("if: { flag: 'three', gte: 1, lt: 2 }", true),
        ("if: { flag: 'three', gte: 1, eq: 2 }", false),
        ("if: { not: 'off' }", true),
        ("if: { all: [] }", true),
        ("if: { any: [] }", false),
        ("if: { all: ['on', 'off'] }", false),
        ("if: { any: ['off', { not: { all: ['zero'] } }] }", true),
        ("if: { room: 'virtual' }", true),
        ("if: { room: 'kitchen' }", false),
        ("if: { visited: 'virtual' }", true),
        ("if: { visited: 'room' }", false),
        ("if: { unlocked: 'mill' }", true),
        ("if: { unlocked: 'recipe' }", false),
        ("if: { seen: 'recipe' }", true),
        ("if: { player: 'judge' }", true),
        ("if: { player: 'sheep' }", false),
        ("if: { prop: ['bowl', 'empty'] }", true),
        ("if: { prop: ['furniture.bowl', 'empty'] }", true),
        ("if: { prop: ['yard.bowl', 'empty'] }", false),
        ("if: { prop: ['bowl', 'full'] }", false),
        ("if: { actorIn: ['sheep', 'virtual'] }", true),
        ("if: { actorIn: ['sheep', 'room'] }", false),
        ("if: { actorIn: ['cat', 'virtual'] }", false),
        ("if: { weather: 'rain' }", false),
        ("if: { flag: 'pet.hunger', eq: 80 }", true),
        ("if: { flag: 'pet.mood', lt: 70 }", false),
        ("if: { flag: 'coins', gte: 50 }", true),
        ("if: { flag: 'time.hour', eq: 12 }", true),
        ("if: 'pet.hungry'", false),
        ("if: '!time.night'", true),
    ] {
        let mut desk = judge(condition);
        desk.add(&built_in("sheep"), 900.0, FLOOR);
        desk.drop_in(&built_in("furniture"), 1);
        flags
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(name, it)| _ = desk.command(flag(name, it.clone())));
        assert_eq!(desk.pet().name == "Yes", holds, "{condition}");
    }
}

#[test]
fn an_actor_is_there_by_its_character_or_its_id_while_it_is_visible() {
    for who in ["uncle", "uncle_garden"] {
        let mut desk = judge(&format!("if: {{ actorIn: ['{who}', 'virtual'] }}"));
        desk.drop_in(&garden("'!gone'"), 1);
        for (is_gone, name) in [(false, "Yes"), (true, "No"), (false, "Yes")] {
            desk.command(flag("gone", is_gone));
            desk.run(0.2);
            assert_eq!(desk.pet().name, name, "{who}");
        }
    }
}

#[test]
fn an_actor_that_asks_about_itself_does_not_flicker() {
    let mut desk = judge("if: { actorIn: ['uncle', 'virtual'] }");
    desk.drop_in(&garden("{ not: { actorIn: ['uncle', 'virtual'] } }"), 1);
    desk.run(0.2);
    for _ in 0..5 {
        desk.pet_app.advance(TICK);
        assert_eq!(desk.pet().name, "No");
    }
}

#[test]
fn the_time_of_day_and_care_stats_change_a_variant_with_no_command() {
    let mut desk = judge("if: { flag: 'time.hour', gte: 13 }");
    desk.run(3590.0);
    assert_eq!(desk.pet().name, "No");
    desk.run(30.0);
    assert_eq!(desk.pet().name, "Yes");

    let mut desk = judge("if: { flag: 'pet.hunger', lt: 80 }");
    assert_eq!(desk.pet().name, "No");
    desk.run(600.0);
    assert_eq!(desk.pet().name, "Yes");
}

#[test]
fn a_state_of_another_format_can_wait_for_a_flag() {
    let mut manifest = statue("block");
    manifest["states"]["cheer"] = json!({"animation": "idle", "duration": [9, 9], "weight": 1000, "when": "flag.Built and not has.cake"});
    let mut desk = Desk::with_pet(&pack_of(&manifest));
    assert!(desk.watch(10).all(|pet| pet.state != "cheer"));
    desk.command(flag("built", 1));
    assert!(desk.watch(10).any(|pet| pet.state == "cheer"));
}

#[test]
fn a_flag_that_cannot_be_is_refused() {
    let mut host = crate::tests::host::Host::new();
    host.refuses(flag("pet.hunger", 3), "Perch keeps pet.hunger itself");
    host.refuses(flag("!x", true), "does not start with !");
    host.refuses(flag("x", json!([1])), "true, false, a number or a text");
    assert!(host.pet_app.status().unwrap().flags.is_empty());
}
