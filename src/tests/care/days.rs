//! Weeks of ordinary life with the built-in package, and of anything at all.

use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use super::{HOUR, House, MINUTE};
use crate::{
    care::Care,
    pack::{CareContent, PackId, PackKey, care::Category},
    platform::{Button, PointerAction},
    tests::{
        harness::{FLOOR, built_ins},
        properties::config,
    },
};

fn pantry() -> Arc<CareContent> {
    let loaded = built_ins().load(&PackKey::Id(PackId::from_name("pantry"))).unwrap();
    assert_eq!(loaded.problems, []);
    loaded.care.unwrap()
}

/// A few pats, food if it is peckish, a present if there are coins to spare, and perhaps a job.
fn visit(house: &mut House, starts_a_job: bool) {
    for action in
        [PointerAction::Pressed(Button::Primary), PointerAction::Released(Button::Primary)]
            .repeat(4)
    {
        house.desk.touch(action, 500.0, FLOOR - 9.0);
    }
    while house.care().hunger < 60.0 && house.try_to("feed").is_ok() {}
    let shop = house.shop();
    if let Some(gift) = shop.offers.iter().find(|it| {
        it.item.category == Category::Gift && it.stock != Some(0) && it.price + 100 < shop.coins
    }) {
        house.does(&format!("buy {}", gift.item.id));
        house.does(&format!("use {}", gift.item.id));
    }
    if starts_a_job {
        let jobs = house.jobs().offers;
        house.does(&format!("work {}", jobs[jobs.len() / 2].id));
    }
}

#[test]
fn two_short_visits_a_day_keep_a_pet_happy_for_30_days() {
    let mut house = House::with(pantry());
    let content = house.content.clone();
    assert!(
        content.wares.len() == 12
            && content.jobs.len() == 6
            && content.wares.iter().all(|it| it.what.icon.is_some())
    );
    for day in 0..30 {
        for is_morning in [true, false] {
            visit(&mut house, is_morning);
            house.desk.run(4.0 * HOUR);
            let Care { hunger, mood, .. } = house.care();
            assert!(hunger > 25.0 && mood >= 60.0, "day {day}: {:?}", house.care());
        }
        house.close_for(16.0 * HOUR);
        ["shop refresh", "jobs refresh"].into_iter().for_each(|words| house.does(words));
        assert!((30..400).contains(&house.coins()), "day {day}: {} coins", house.coins());
        assert!(day > 2 || house.care().affinity < 75.0, "love takes time");
    }
    assert!(house.care().affinity >= 75.0);
    let history = house.desk.inspect().chosen.unwrap().history;
    assert!((20..=84).contains(&history.len()) && history[0].0 < 8.0 * 24.0);
}

#[test]
fn a_neglected_pet_with_no_coins_is_sad_and_can_be_brought_round() {
    let mut house = House::with(pantry());
    house.does("buy kibble");
    house.desk.pet_app.act(|world| world.resource_mut::<crate::pet::Household>().coins = 0);
    house.desk.run(48.0 * HOUR);
    assert!(house.stats()[0] == 0 && house.stats()[1] < 25 && house.stats()[2] == 30);
    for _ in 0..3 {
        visit(&mut house, true);
        house.desk.run(2.0 * HOUR);
        house.close_for(22.0 * HOUR);
    }
    visit(&mut house, false);
    assert!(house.stats()[0] >= 50 && house.stats()[1] > 25, "{:?}", house.care());
}

#[derive(Debug, Clone)]
enum Action {
    Ask(&'static str),
    Live(f64),
    Sleep(f64),
    SetClock(f64),
    Travel(i8),
    Close(f64),
    Crash(f64),
    Reload,
}

fn action() -> impl Strategy<Value = Action> {
    let words = vec![
        "buy cookie",
        "buy cookie",
        "use cookie",
        "feed",
        "work cups",
        "work cups",
        "shop refresh",
        "hide",
        "show",
    ];
    prop_oneof![
        8 => prop::sample::select(words).prop_map(Action::Ask),
        2 => (0.0..7.0 * MINUTE).prop_map(Action::Live),
        1 => (0.0..30.0 * HOUR).prop_map(Action::Sleep),
        1 => (-99.0 * HOUR..99.0 * HOUR).prop_map(Action::SetClock),
        1 => (-2_i8..=2).prop_map(Action::Travel),
        1 => (-HOUR..HOUR).prop_map(Action::Close),
        1 => (0.0..HOUR).prop_map(Action::Crash),
        1 => Just(Action::Reload),
    ]
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn stats_stay_in_range_and_every_coin_and_cookie_is_accounted_for(actions in prop::collection::vec(action(), 40)) {
        let mut house = House::new(&[("/work_jobs/0/hunger_cost", json!(60)), ("/shop_items/0/mood_delta", json!(70))]);
        let (mut bought, mut used, mut begun, mut stock) = (0, 0, 0, 3);
        for action in actions {
            match action {
                Action::Ask(words) => {
                    let outcome = house.try_to(words).map(|reply| reply.outcome.unwrap_or_default());
                    let did = |what| u64::from(outcome.as_ref().is_ok_and(|it| it.contains(what)));
                    (bought, used, begun) = (bought + did("Bought"), used + did(" had "), begun + did("is working"));
                    stock = if did("Refreshed") == 1 { 3 } else { stock - did("Bought") as i32 };
                }
                Action::Live(seconds) => house.desk.run(seconds),
                Action::Sleep(seconds) => house.sleep(seconds),
                Action::SetClock(seconds) => house.set_clock_ahead(seconds),
                Action::Travel(hours) => house.travel_east(hours),
                Action::Close(seconds) => house.close_for(seconds),
                Action::Crash(seconds) => house.crash_for(seconds),
                Action::Reload => house.use_content(house.content.clone()),
            }
            let (shop, paid) = (house.shop(), begun - house.jobs().working.len() as u64);
            prop_assert_eq!(shop.coins + 18 * bought, 50 + 35 * paid);
            prop_assert_eq!(shop.inventory.first().map_or(0, |it| u64::from(it.count)), bought - used);
            prop_assert_eq!(shop.offers[0].stock, Some(stock));
            let Care { hunger, mood, affinity } = house.care();
            prop_assert!([hunger, mood, affinity].iter().all(|it| (0.0..=100.0).contains(it)));
        }
    }
}
