//! Jobs, and the clocks that they go by.

use serde_json::json;

use super::{HOUR, House, MINUTE};
use crate::pack::CareContent;

fn seconds_left(house: &mut House) -> Option<u32> {
    house.jobs().working.first().map(|job| job.seconds_left)
}

#[test]
fn a_job_shows_its_progress_and_pays_at_its_end_with_an_announcement() {
    let mut house = House::new(&[("/work_jobs/0/mood_risk_percent", json!(100))]);
    house.set_stats([60, 50, 10]);
    house.does("work cups");
    assert!(house.says().contains("Cup washer"));
    house.cannot("work cups", "already working as Cup washer, for 5 min more");
    house.desk.run(MINUTE);
    let job = house.desk.pet().job;
    assert!(
        job.is_some_and(|it| it.id == "cups")
            && (house.jobs().working[0].progress - 0.2).abs() < 0.002
    );
    house.desk.run(4.0 * MINUTE - 1.0);
    assert_eq!(house.desk.pet_app.status().unwrap().coins, 50);
    house.desk.run(1.1);
    assert_eq!(house.desk.pet_app.status().unwrap().coins, 85);
    assert_eq!(
        (house.stats(), house.says(), house.desk.pet().job),
        ([54, 44, 12], "All clean. (+35 coins)".into(), None)
    );
}

#[test]
fn a_loss_of_mood_comes_as_often_as_its_risk_says_and_a_gain_always() {
    for (change, risk, expected) in [(-6, 45, 35..=55), (-6, 0, 0..=0), (6, 0, 100..=100)] {
        let mut house = House::new(&[
            ("/work_jobs/0/mood_delta", json!(change)),
            ("/work_jobs/0/mood_risk_percent", json!(risk)),
        ]);
        let is_changed = |_: &u32| {
            house.set("mood", 50);
            house.does("work cups");
            house.sleep(5.0 * MINUTE);
            house.stats()[1] != 50
        };
        let count = (0..100).filter(is_changed).count();
        assert!(expected.contains(&count), "{change} at {risk}%: {count}");
    }
}

#[test]
fn a_job_goes_on_while_perch_is_closed_and_pays_exactly_once() {
    let mut house = House::new(&[]);
    house.does("work cups");
    house.crash_for(2.0 * MINUTE);
    assert_eq!((seconds_left(&mut house), house.coins()), (Some(180), 50));
    house.use_content(CareContent::default().into());
    for _ in 0..3 {
        house.crash_for(HOUR);
        assert_eq!((seconds_left(&mut house), house.coins()), (None, 85));
    }
}

#[test]
fn setting_the_clock_or_changing_zone_neither_ends_a_job_nor_draws_it_out() {
    let mut house = House::new(&[]);
    house.does("work cups");
    house.set_clock_ahead(9.0 * HOUR);
    house.travel_east(5);
    assert_eq!(seconds_left(&mut house), Some(300));
    house.set_clock_ahead(-99.0 * HOUR);
    house.sleep(MINUTE);
    house.close_for(-HOUR);
    assert_eq!(seconds_left(&mut house), Some(240));
    house.sleep(4.0 * MINUTE);
    assert_eq!(house.coins(), 85);
}

#[test]
fn a_hidden_pet_is_paid_and_tells_of_it_when_it_shows_even_with_care_off() {
    let mut house = House::new(&[]);
    house.does("work cups");
    house.set("care", false);
    house.does("hide");
    house.sleep(HOUR);
    assert_eq!((house.coins(), house.says()), (85, String::new()));
    house.does("show");
    assert_eq!(house.says(), "All clean. (+35 coins)");
}
