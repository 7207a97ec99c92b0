//! Care that shows on the screen.

use serde_json::json;

use crate::{
    platform::SpriteId,
    tests::{harness::Desk, host::Host},
};

fn effects(desk: &mut Desk) -> Vec<bevy::math::Rect> {
    let sprites = desk.sprites().into_iter();
    sprites.filter(|it| matches!(it.id, SpriteId::Effect(..))).map(|it| it.bounds()).collect()
}

/// Deals wait for the pack loader, in turn, so this one is done when the next is answered.
fn deal(host: &mut Host, labels: &[&str]) {
    host.choose(labels);
    host.ask(json!({"command": "shop"}));
}

fn host_with_cat() -> Host {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    host.set("stay", true);

    host.run(1.0);
    host
}

#[test]
fn food_shrinks_as_it_is_eaten_and_its_price_floats_up() {
    let mut host = host_with_cat();
    host.set("hunger", 30);
    assert_eq!(effects(&mut host), []);
    deal(&mut host, &["Feed"]);
    let [food, coins] = effects(&mut host)[..] else { panic!("{:?}", effects(&mut host)) };
    host.run(1.2);
    let [less_food, higher_coins] = effects(&mut host)[..] else { panic!("they went too soon") };
    assert!(less_food.width() < food.width() && higher_coins.min.y < coins.min.y - 10.0);
    host.run(3.0);
    assert_eq!(effects(&mut host), []);
}

#[test]
fn a_gift_is_held_up() {
    let mut host = host_with_cat();
    let offers = host.ask(json!({"command": "shop"})).shop.unwrap().offers;
    let offers = json!(offers);
    let is_a_gift = |it: &&serde_json::Value| {
        it["category"] != "food"
            && !["yarn", "feather"].contains(&it["id"].as_str().unwrap())
            && it["price"].as_u64() <= Some(50)
    };
    let gift = &offers.as_array().unwrap().iter().find(is_a_gift).unwrap()["id"];
    host.ask(json!({"command": "buy", "item": gift}));
    host.run(3.0);
    host.ask(json!({"command": "use", "item": gift}));
    let low = effects(&mut host)[0];
    host.run(1.0);
    assert!(effects(&mut host)[0].min.y < low.min.y - 10.0);
}

#[test]
fn a_job_shows_and_can_be_cancelled_at_no_pay() {
    let mut host = host_with_cat();
    let coins = host.pet_app.status().unwrap().coins;
    host.refuses(json!({"command": "cancel_work"}), "has no job");
    deal(&mut host, &["Work", ""]);
    assert!(host.pet().job.is_some() && effects(&mut host).len() == 1);
    assert!(host.watch(120).filter(|pet| pet.state == "at-work").count() > 600);
    deal(&mut host, &["Stop working"]);
    host.crash_for(9.0 * 3600.0);
    assert!(host.pet().job.is_none());
    assert!(host.pet_app.status().unwrap().coins <= coins + 20, "only the day's gift");
}

#[test]
fn with_no_coins_it_pleads_in_its_own_words_and_names_the_way_to_a_job() {
    let mut host = host_with_cat();
    let refusal = loop {
        host.run(10.0);
        host.set("hunger", 10);
        if let Err(error) = host.try_ask(json!({"command": "feed"})) {
            break error;
        }
    };
    assert!(refusal.message.contains("`perch jobs`"), "a terminal gets a command: {refusal}");

    deal(&mut host, &["Feed"]);
    let bubble = host.pet().bubble.unwrap();
    let (plea, remedy) = bubble.split_once('\n').expect(&bubble);
    assert!(include_str!("../../../packs/cat/pet.ron").contains(plea), "{plea}");
    assert_eq!(remedy, "Right-click me, and choose Work.");
}
