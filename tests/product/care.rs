//! Care on the command line, across hosts, and its sound on a real sound server.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{
    care_fixtures::{MANIFEST, teahouse, write_package},
    desktop::Desktop,
    hosts::wait_for_host,
    menus::choose,
    process::Process,
    sound_server::SoundServer,
    user::User,
    waiting::wait_until,
};

fn json_of(user: &User, command: &str) -> Value {
    serde_json::from_str(&user.run(command)).unwrap()
}

fn offer_of(user: &User, id: &str) -> Option<Value> {
    json_of(user, "shop --json")["offers"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["id"] == id)
        .cloned()
}

#[test]
fn a_package_is_installed_bought_from_edited_and_removed_while_the_pets_run() {
    let user = User::new();
    let mut host = user.start();
    assert!(user.run("shop").starts_with("50 coins") && user.run("shop").contains("kibble"));
    write_package(&user.path("perch/packs/tea"), MANIFEST, &teahouse());
    assert!(user.run("list").contains("teahouse does not apply until you run: perch install"));
    user.fail("buy cookie", 1, "there is no \"cookie\" on offer");
    user.fail("add teahouse", 1, "no pet");

    user.run("install perch/packs/tea");
    let mut events = user.watch();
    assert_eq!(user.run("buy cookie"), "Bought Fish cookie for 18 coins; 32 left.\n");
    assert_eq!(events.hears("bought"), "cookie");
    assert_eq!(user.run("work cups"), "Cat is working as Cup washer for 5 min.\n");
    user.fail("work cups", 1, "already working");
    let mut cheaper = teahouse();
    cheaper["shop_items"][0]["price"] = json!(1);
    user.write(&format!("perch/packs/tea/{MANIFEST}"), cheaper);
    wait_until("the new price", || {
        offer_of(&user, "cookie").is_some_and(|it| it["price"] == 1 && it["stock"] == 2)
    });

    user.write(&format!("perch/packs/tea/{MANIFEST}"), "{ slip");
    host.prints("the care package teahouse is broken");
    assert_eq!(offer_of(&user, "cookie").unwrap()["price"], 1);
    user.write(&format!("perch/packs/tea/{MANIFEST}"), teahouse());

    user.run("uninstall teahouse");
    assert_eq!(offer_of(&user, "cookie"), None);
    write_package(&user.path("tea"), MANIFEST, &teahouse());
    user.run("install tea");
    assert_eq!(offer_of(&user, "cookie").unwrap()["stock"], 2);
    user.run("uninstall teahouse");
    assert_eq!(offer_of(&user, "cookie"), None);
    host.end_with(Signal::KILL);
    let _host = user.start();
    assert!(
        user.run("jobs").contains("Cup washer") && user.status()["pets"][0]["job"]["id"] == "cups"
    );
    assert!(user.run("use cookie").starts_with("Cat had Fish cookie: fullness 100"));
    assert_eq!(json_of(&user, "jobs --refresh --json")["refreshes_left"], 2);
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn feed_is_in_the_menu_and_moving_to_another_host_is_no_startup() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let gift =
        json!({"id": "gift", "trigger": "startup", "coin_delta": 100, "cooldown_minutes": 0});
    user.write("gift.json", json!({"type": "care", "care_events": [gift]}));
    user.run("install gift.json");
    let _host = user.start();
    let coins = || user.status()["coins"].as_u64().unwrap();
    wait_until("the gift", || coins() == 150);
    user.run("set stay true");
    choose(&desktop, &user, "feed");
    wait_until("a meal", || coins() < 150);

    let (left, mut window) = (coins(), Process::start(&mut user.command("window")));
    wait_for_host(&user, "window");
    user.sees("it land", |pet| pet.support.is_some());
    window.end_with(Signal::TERM);
    wait_for_host(&user, "desktop");
    assert_eq!(json_of(&user, "shop --json")["coins"], left);
}

#[test]
#[ignore = "needs PulseAudio; use tests/run"]
fn an_items_sound_plays_at_the_set_volume_and_without_a_server_there_is_one_note() {
    let user = User::new();
    write_package(
        &user.path("tea"),
        MANIFEST,
        &json!({"type": "care", "shop_items": [{"id": "bell", "sound_path": "assets/bite.wav"}]}),
    );
    user.run("install tea");
    let host =
        Process::start(user.command("--virtual").env("PULSE_SERVER", SoundServer::address(&user)));
    wait_until("the host", || user.try_status().is_some());
    let ring = || ["buy bell", "use bell"].map(|command| user.run(command));
    ring();
    host.prints("sounds are not played");
    ring();

    let server = SoundServer::start(&user);
    user.run("set volume 50");
    ring();
    wait_until("half a second at half of 20,000", || server.samples_near(10_000) > 44_100);
    wait_until("the stream to close", || server.is_unused());
    assert_eq!(host.output().matches("sounds are not played").count(), 1);
}
