//! Buying, using, stock, offers and the daily refresh.

use serde_json::{Value, json};

use super::{HOUR, House, content};
use crate::{pack::CareContent, save::SaveFile};

fn stock(house: &mut House) -> Option<i32> {
    house.shop().offers[0].stock
}

fn offered(house: &mut House) -> Vec<String> {
    house.shop().offers.into_iter().map(|offer| offer.item.id).collect()
}

fn gifts(count: u32) -> Vec<Value> {
    (0..count).map(|it| json!({"id": format!("g{it}"), "category": "gift", "sort_order": 50 - it, "enabled": it != 0})).collect()
}

#[test]
fn the_cookie_plays_out_as_written_and_is_on_disk_when_acknowledged() {
    let mut house = House::new(&[]);
    house.set_stats([50, 50, 77]);
    house.does("buy cookie");
    let saved = SaveFile::open(house.folder.path().join("save.ron")).1.unwrap();
    assert_eq!(
        (saved.coins, saved.records.stock["cookie"], saved.records.inventory["cookie"].count),
        (32, 2, 1)
    );
    house.does("use Fish Cookie");
    assert_eq!((house.stats(), house.says()), ([70, 54, 79], "Tasty.".into()));

    // The reaction is checked after the effect has taken affinity past 80.
    house.desk.run(3.0);
    house.does("buy cookie");
    house.does("use cookie");
    assert_eq!((house.stats(), house.says()), ([90, 58, 81], "You know me.".into()));
    assert_eq!((house.coins(), stock(&mut house), house.shop().inventory), (14, Some(1), vec![]));
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut house =
        House::new(&[("/shop_items/0/stock", json!(2)), ("/shop_items/0/coin_delta", json!(-20))]);
    house.cannot("use cookie", "you have no \"cookie\"");
    house.cannot("buy cooky", "did you mean \"cookie\"");
    house.does("buy cookie");
    house.does("buy cookie");
    house.cannot("buy cookie", "sold out");
    house.cannot("use cookie", "costs 20 coins, and you have 14");
    house.does("shop refresh");
    house.cannot("buy cookie", "costs 18 coins, and you have 14");
    house.set("care", false);
    house.cannot("use cookie", "care is turned off");
}

#[test]
fn nothing_is_bought_while_the_save_cannot_be_written() {
    let mut house = House::new(&[]);
    let obstacle = house.folder.path().join("save.ron.new");
    std::fs::create_dir(&obstacle).unwrap();
    let refusal = house.try_ask(json!({"command": "set", "key": "mood", "value": 60})).unwrap_err();
    assert!(refusal.message.contains("is lost if Perch ends"), "{refusal}");
    house.cannot("buy cookie", "the save cannot be written");
    std::fs::remove_dir(obstacle).unwrap();
    house.set("mood", 61);
    house.does("buy cookie");
}

#[test]
fn a_refresh_restores_the_refresh_stock_and_nothing_else_does() {
    for (first, refreshed, before, after) in [
        (json!(2), json!(null), Some(1), Some(2)),
        (json!(1), json!(5), Some(0), Some(5)),
        (json!(1), json!(-1), Some(0), None),
        (json!(-1), json!(null), None, None),
    ] {
        let changes = [("/shop_items/0/stock", first), ("/shop_items/0/refresh_stock", refreshed)];
        let mut house = House::new(&changes);
        house.does("buy cookie");
        house.use_content(CareContent::default().into());
        house.use_content(content(&changes));
        house.close_for(48.0 * HOUR);
        assert_eq!(stock(&mut house), before);
        house.does("shop refresh");
        assert_eq!(stock(&mut house), after);
    }
}

#[test]
fn an_updated_item_takes_its_new_stock_but_is_never_refilled() {
    let with = |first: i32| {
        content(&[("/shop_items/0/stock", json!(first)), ("/shop_items/0/refresh_stock", json!(3))])
    };
    let mut house = House::with(with(-1));
    let updated = |house: &mut House, first: i32| {
        house.use_content(with(first));
        stock(house)
    };
    assert_eq!(stock(&mut house), None);
    assert_eq!(updated(&mut house, 0), Some(0));
    house.does("shop refresh");
    house.does("buy cookie");
    house.close_for(HOUR);
    assert_eq!(
        [0, 9, 1, 9, -1].map(|first| updated(&mut house, first)),
        [Some(2), Some(2), Some(1), Some(1), None]
    );
}

#[test]
fn offers_are_so_many_of_what_is_enabled_in_sort_order_and_always_with_a_food() {
    let items =
        [gifts(12), vec![json!({"id": "bread", "hunger_delta": 9, "sort_order": 99})]].concat();
    let changes = [("/shop_items", json!(items)), ("/refresh_settings/shop_offer_count", json!(4))];
    let mut house = House::new(&changes);
    let mut seen = vec![offered(&mut house)];
    house.close_for(HOUR);
    house.use_content(content(&changes));
    assert_eq!(offered(&mut house), seen[0]);
    for _ in 0..3 {
        house.does("shop refresh");
        seen.push(offered(&mut house));
    }
    for ids in &seen {
        let numbers: Vec<u32> = ids[..3].iter().map(|id| id[1..].parse().unwrap()).collect();
        assert!(
            numbers.is_sorted_by(|a, b| a > b) && !numbers.contains(&0) && ids[3..] == ["bread"],
            "{ids:?}"
        );
    }
    assert!(seen.windows(2).any(|pair| pair[0] != pair[1]));
    let absent = (1..12).map(|it| format!("g{it}")).find(|id| !seen[3].contains(id)).unwrap();
    house.cannot(&format!("buy {absent}"), "not on offer now");

    let more = [items, vec![json!({"id": "new", "category": "gift"})]].concat();
    house.use_content(content(&[("/shop_items", json!(more)), changes[1].clone()]));
    assert_eq!((offered(&mut house)[0].as_str(), offered(&mut house).len()), ("new", 4));
}

#[test]
fn a_shop_of_one_offer_is_refreshed_to_more_than_its_food() {
    let items = [gifts(12), vec![json!({"id": "bread", "hunger_delta": 9})]].concat();
    let mut house = House::new(&[
        ("/shop_items", json!(items)),
        ("/refresh_settings/shop_offer_count", json!(1)),
        ("/refresh_settings/shop_daily_limit", json!(8)),
    ]);
    let mut seen = Vec::new();
    for _ in 0..8 {
        house.does("shop refresh");
        seen.extend(offered(&mut house));
    }
    assert!(seen.len() == 8 && seen.iter().any(|id| id != "bread"), "{seen:?}");
}

#[test]
fn a_package_installed_before_the_first_start_is_offered_ahead_of_the_rest() {
    let mut both = crate::pack::CareContent::default();
    both.add(&content(&[("/shop_items", json!(gifts(40)))]));
    let latest = json!([{"id": "kite", "category": "gift"}]);
    both.add(&content(&[
        ("/shop_items", latest),
        ("/refresh_settings/shop_offer_count", json!(1)),
    ]));
    assert_eq!(offered(&mut House::with(both.into())), ["kite"]);
}

#[test]
fn each_list_has_its_own_daily_limit_which_only_a_real_new_day_gives_back() {
    let mut house = House::new(&[("/refresh_settings/shop_daily_limit", json!(1))]);
    let uses_up = |house: &mut House| {
        house.does("shop refresh");
        house.cannot("shop refresh", "limit of 1 is used up");
    };
    uses_up(&mut house);
    assert_eq!(house.jobs().refreshes_left, 3);
    house.close_for(11.9 * HOUR);
    assert_eq!(house.shop().refreshes_left, 0);
    house.desk.run(0.2 * HOUR);
    uses_up(&mut house);

    // Back over the same midnight and across it again, then a year ahead and back.
    house.travel_east(-3);
    house.sleep(3.0 * HOUR);
    house.set_clock_ahead(365.0 * 24.0 * HOUR);
    assert_eq!(house.shop().refreshes_left, 0);
    house.set_clock_ahead(-365.0 * 24.0 * HOUR);
    house.sleep(23.0 * HOUR);
    assert_eq!(house.shop().refreshes_left, 0);
    house.sleep(HOUR);
    uses_up(&mut house);
}

#[test]
fn what_is_owned_follows_its_pack_and_outlives_it() {
    let mut house = House::new(&[]);
    house.set_stats([10, 50, 0]);
    house.does("buy cookie");
    house.does("buy cookie");
    house.use_content(content(&[("/shop_items/0/hunger_delta", json!(30))]));
    house.does("use cookie");
    assert_eq!(house.stats()[0], 40);
    house.use_content(CareContent::default().into());
    house.close_for(1.0);
    house.does("use cookie");
    assert_eq!(house.stats()[0], 70);
}

#[test]
fn feed_uses_what_is_at_home_before_it_buys_and_a_menu_hears_why_not() {
    let mut house = House::new(&[]);
    house.set_stats([96, 50, 0]);
    house.cannot("feed", "is full");
    house.set("hunger", 10);
    house.does("buy cookie");
    house.does("feed");
    assert_eq!((house.stats()[0], house.coins()), (30, 32));
    house.does("feed");
    assert_eq!((house.stats()[0], house.coins()), (50, 14));
    house.desk.run(9.0);
    house.desk.pet_app.mailbox().send(crate::protocol::Command::Feed { pet: None });
    house.desk.pet_app.read_mail(std::time::Duration::ZERO);
    assert!(house.says().starts_with("No coins for food!"));
}
