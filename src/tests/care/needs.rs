//! The care tick, events, dialogue, and how care shows.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{HOUR, House, MINUTE, content};
use crate::{
    pack::CareContent,
    platform::{Button, PointerAction},
    tests::{
        fixtures::pal,
        harness::{FLOOR, built_in, pack_of, skin_with},
    },
};

fn with_events(events: Value) -> House {
    House::new(&[("/care_events", events), ("/mood_bubble_rules", json!([]))])
}

#[test]
fn needs_move_every_15_seconds_and_stand_still_when_no_one_is_there() {
    let mut house = House::new(&[]);
    house.desk.run(14.9);
    assert_eq!(house.care().hunger, 80.0);
    house.desk.run(0.2);
    assert_eq!(house.care().hunger, 79.98);
    house.desk.run(2.0 * HOUR);
    assert_eq!(house.stats(), [70, 67, 30]);

    let before = house.care();
    house.close_for(99.0 * HOUR);
    house.sleep(99.0 * HOUR);
    for (off, on) in [
        (json!({"command": "hide"}), json!({"command": "show"})),
        (
            json!({"command": "set", "key": "care", "value": false}),
            json!({"command": "set", "key": "care", "value": true}),
        ),
    ] {
        house.try_ask(off).unwrap();
        house.desk.run(HOUR + 1.0);
        house.try_ask(on).unwrap();
    }
    assert_eq!(house.care(), before);

    house.desk.put_cursor(9.0, 9.0);
    house.desk.run(5.0 * MINUTE);
    house.desk.put_cursor(9.0, 9.0);
    let left_at = house.care();
    house.desk.run(HOUR);
    assert_eq!(house.care(), left_at);
}

#[test]
fn long_hunger_costs_mood_after_its_delay_at_each_check_and_a_meal_starts_it_over() {
    let rules = json!({"low_hunger_delay_minutes": 30, "low_hunger_check_minutes": 10, "low_hunger_drop_chance": 100, "low_hunger_drop_min": 3, "low_hunger_drop_max": 5});
    let mut house = House::new(&[("/mood_settings", rules)]);
    house.set_stats([20, 50, 0]);
    house.desk.run(29.0 * MINUTE);
    house.set("hunger", 21);
    house.desk.run(MINUTE);
    house.set("hunger", 20);
    house.desk.run(20.0 * MINUTE);
    house.close_for(9.0 * HOUR);
    house.desk.run(9.5 * MINUTE);
    assert_eq!(house.stats()[1], 50);
    let losses: BTreeSet<u32> = (0..10)
        .map(|_| {
            let before = house.stats()[1];
            house.desk.run(10.0 * MINUTE);
            before - house.stats()[1]
        })
        .collect();
    assert_eq!(losses, [3, 4, 5].into());

    house.use_content(content(&[("/mood_settings/low_hunger_drop_chance", json!(0))]));
    house.set("mood", 50);
    house.desk.run(5.0 * HOUR);
    assert_eq!(house.stats(), [0, 50, 0]);
}

#[test]
fn a_hungry_pet_asks_once_a_cooldown_which_nothing_resets() {
    let mut house = House::new(&[]);
    house.set("hunger", 22);
    assert_eq!(house.lines_over(5), []);
    house.desk.run(1.0);
    house.set("hunger", 20);
    let asked = |seconds| (seconds, "Any food?".to_owned());
    assert_eq!(house.lines_over(40), [asked(15), asked(1815)]);
    house.close_for(MINUTE);
    house.use_content(content(&[]));
    assert_eq!(house.lines_over(20), [asked(1155)]);
}

#[test]
fn events_that_are_due_at_one_tick_speak_at_a_tick_each() {
    let event = |id: &str, minutes: u32| json!({"id": id, "trigger": "hunger_low", "cooldown_minutes": minutes, "bubble_texts": [id]});
    let mut house = with_events(json!([event("always", 0), event("one", 30), event("two", 30)]));
    house.set("hunger", 10);
    let said: Vec<String> = house.lines_over(1).into_iter().map(|(_, line)| line).collect();
    assert_eq!(said, ["one", "two", "always"]);
}

#[test]
fn events_of_one_occasion_speak_in_turn() {
    let event =
        |id: &str, trigger: &str| json!({"id": id, "trigger": trigger, "bubble_texts": [id]});
    let mut house = with_events(json!([
        event("hello", "startup"),
        event("again", "startup"),
        event("thanks", "item_used"),
        event("more", "item_used")
    ]));
    let heard = |house: &mut House| {
        let mut lines: Vec<String> = house.desk.watch(12).filter_map(|pet| pet.bubble).collect();
        lines.dedup();
        lines
    };
    house.close_for(1.0);
    assert_eq!(heard(&mut house), ["hello", "again"]);
    house.does("buy cookie");
    house.does("use cookie");
    assert_eq!(heard(&mut house), ["Tasty.", "thanks", "more"]);
}

#[test]
fn each_of_the_nine_triggers_fires_its_effect_when_it_should() {
    let triggers = "startup hunger_low hunger_high affinity_low affinity_high mood_low mood_high work_complete item_used";
    // Each pays a different power of two, so the purse tells which have fired.
    let events: Vec<Value> = (triggers.split(' ').zip(0..))
        .map(|(trigger, at)| json!({"id": trigger, "trigger": trigger, "coin_delta": 1 << at, "cooldown_minutes": 1440}))
        .collect();
    let mut house = House::new(&[
        ("/care_events", json!(events)),
        ("/shop_items/0/price", json!(0)),
        ("/work_jobs/0/coin_reward", json!(0)),
    ]);
    let mut fired_by = |act: &dyn Fn(&mut House)| {
        let before = house.coins();
        act(&mut house);
        house.desk.run(15.1);
        let gained = house.coins() - before;
        triggers
            .split(' ')
            .enumerate()
            .filter(|(at, _)| gained >> at & 1 == 1)
            .map(|(_, it)| it)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(fired_by(&|it| it.set_stats([50, 50, 50])), "");
    assert_eq!(fired_by(&|it| it.close_for(1.0)), "startup");
    assert_eq!(
        fired_by(&|it| ["buy cookie", "use cookie"].into_iter().for_each(|words| it.does(words))),
        "item_used"
    );
    assert_eq!(
        fired_by(&|it| {
            it.does("work cups");
            it.sleep(HOUR)
        }),
        "work_complete"
    );
    assert_eq!(fired_by(&|it| it.set_stats([10, 90, 10])), "hunger_low affinity_low mood_high");
    assert_eq!(fired_by(&|it| it.set_stats([90, 10, 90])), "hunger_high affinity_high mood_low");
    assert_eq!(fired_by(&|it| it.crash_for(1.0)), "");
}

#[test]
fn an_event_needs_every_range_and_its_coins_come_once_however_many_pets_there_are() {
    let event = json!({
        "id": "e", "trigger": "mood_low", "max_mood": 60, "min_hunger": 40, "max_affinity": 30, "cooldown_minutes": 0,
        "hunger_delta": 1, "mood_delta": -2, "affinity_delta": -3, "coin_delta": -20
    });
    let mut house = with_events(
        json!([event, {"id": "off", "trigger": "mood_low", "max_mood": 100, "coin_delta": 7, "enabled": false}]),
    );
    for stats in [[39, 50, 30], [50, 61, 30], [50, 50, 31]] {
        house.set_stats(stats);
        house.desk.run(15.1);
        assert_eq!((house.stats(), house.coins()), (stats, 50));
    }
    house.set_stats([50, 50, 30]);
    house.desk.add(&house.pack, 900.0, FLOOR);
    house.try_ask(json!({"command": "set", "key": "mood", "value": 9, "pet": "block-2"})).unwrap();
    house.desk.run(30.0);
    assert_eq!((house.stats(), house.coins()), ([52, 46, 24], 10));
    house.desk.run(15.0);
    assert_eq!(house.coins(), 0);
}

#[test]
fn dialogue_rules_speak_one_at_a_time_each_by_its_own_timer() {
    let rule = |id: &str, seconds, min_mood| json!({"id": id, "bubble_texts": [id], "bubble_interval_sec": seconds, "min_mood": min_mood});
    let mut house = House::new(&[(
        "/mood_bubble_rules",
        json!([rule("often", 60, 0), rule("seldom", 180, 0), rule("never", 15, 99)]),
    )]);
    let lines = house.lines_over(10);
    for (id, interval) in [("often", 60), ("seldom", 180)] {
        let times: Vec<u32> =
            lines.iter().filter(|(_, line)| line == id).map(|(at, _)| *at).collect();
        assert!(
            times[0] <= 30
                && times.len() >= 3
                && times.windows(2).all(|it| (interval..=interval + 15).contains(&(it[1] - it[0]))),
            "{id}: {times:?}"
        );
    }
    assert!(lines.iter().all(|(_, line)| line != "never"));

    let mut house = House::new(&[]);
    house.set_stats([100, 90, 80]);
    let said: BTreeSet<String> = house.lines_over(30).into_iter().map(|(_, line)| line).collect();
    assert_eq!(said, ["Play with me.".to_owned(), "What a day.".to_owned()].into());
    house.set("talkativeness", 0);
    house.desk.run(9.0);
    assert_eq!(house.lines_over(10), []);
}

#[test]
fn strokes_raise_mood_and_affinity_within_a_limit_that_restarts_do_not_lift() {
    let mut house = House::new(&[]);
    house.set_stats([80, 50, 30]);
    let stroke = |house: &mut House, times| {
        for action in
            [PointerAction::Pressed(Button::Primary), PointerAction::Released(Button::Primary)]
                .repeat(times)
        {
            house.desk.touch(action, 500.0, FLOOR - 9.0);
        }
        house.stats()
    };
    assert_eq!(stroke(&mut house, 40), [80, 62, 32]);
    house.close_for(1.0);
    assert_eq!(stroke(&mut house, 5), [80, 62, 32]);
    house.sleep(30.0 * MINUTE);
    assert_eq!(stroke(&mut house, 5)[1], 65);
}

#[test]
fn a_pet_of_any_format_begs_mopes_comes_to_the_cursor_and_eats() {
    for (pack, begging, moping, eating) in [
        (built_in("cat"), "beg", "mope", "eat"),
        (skin_with(&["Idle", "Walking", "Sad", "Eating"]), "idle", "sad", "eating"),
        (built_in("cat3d"), "sit", "lie", "eat"),
    ] {
        let mut house = House::of(pack, content(&[]));
        let shows = |house: &mut House, stats, state: &str, clip: &str| {
            house.set_stats(stats);
            house.desk.watch(300).any(|pet| pet.state == state && pet.clip == clip)
        };
        assert!(
            house.desk.watch(120).all(|pet| !["beg", "mope", "come"].contains(&pet.state.as_str()))
        );
        assert!(
            shows(&mut house, [20, 50, 0], "beg", begging)
                && shows(&mut house, [80, 20, 0], "mope", moping)
        );
        house.does("feed");
        assert!(house.desk.watch(4).any(|pet| pet.clip == eating), "{eating}");

        let x = (house.desk.pet().x + 400.0) % 1500.0 + 100.0;
        let x = if (x - house.desk.pet().x).abs() > 700.0 { house.desk.pet().x - 300.0 } else { x };
        // A skin stops to talk.
        house.set("talkativeness", 0);
        house.desk.put_cursor(x, 300.0);
        assert!(shows(&mut house, [80, 50, 80], "come", "walk"));
        let from = house.desk.pet().x;
        let arrived = house.desk.watch(25).find(|pet| pet.state != "come").unwrap();
        assert!(
            (arrived.x - x).abs() < 10.0 || (arrived.x - x).abs() < (from - x).abs() - 500.0,
            "{from} to {arrived:?} for {x}"
        );
    }
}

#[test]
fn a_pack_can_answer_a_need_with_a_state_of_its_own() {
    let mut manifest = pal("block");
    manifest["states"]["howl"] =
        json!({"animation": "idle", "when": "pet.hungry and not pet.working"});
    let mut house = House::of(pack_of(&manifest), CareContent::default().into());
    house.set("instincts", false);
    let states = |house: &mut House| {
        house
            .desk
            .watch(200)
            .map(|pet| pet.state)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(states(&mut house), "idle walk");
    house.set("hunger", 10);
    assert_eq!(states(&mut house), "howl idle walk");

    manifest["states"]["howl"]["when"] = json!("pet.hungy");
    assert!(
        crate::tests::harness::load_pal(&manifest).problems[0]
            .message
            .contains("did you mean \"pet.hungry\"")
    );
}
