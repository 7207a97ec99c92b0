//! Reading care packages, and when they apply.

use std::{fs, path::Path, sync::mpsc, time::Duration};

use serde_json::json;

use super::{MANIFEST, load_package, teahouse, teahouse_with, write_package};
use crate::{
    formats::Permits,
    library::{LibraryRoots, LoaderEvent, PackLoader, PackLoaderSetup, install_all, uninstall},
    pack::{
        CareContent,
        care::{Category, Rarity},
    },
    settings::Home,
    tests::harness::load,
};

#[test]
fn every_number_is_clamped_to_its_bounds_with_a_warning() {
    let stats = |section: &'static str| {
        ["min_hunger", "max_mood", "min_affinity"].map(move |key| (section, key, 0, 100))
    };
    let bounds = [
        ("/shop_items/0", "price", 0, 999_999),
        ("/shop_items/0", "hunger_delta", -100, 100),
        ("/shop_items/0", "affinity_delta", -100, 100),
        ("/shop_items/0", "mood_delta", -100, 100),
        ("/shop_items/0", "coin_delta", -999_999, 999_999),
        ("/shop_items/0", "stock", -1, 9999),
        ("/shop_items/0", "refresh_stock", -1, 9999),
        ("/shop_items/0", "sort_order", -9999, 9999),
        ("/work_jobs/0", "duration_minutes", 1, 480),
        ("/work_jobs/0", "coin_reward", 0, 99_999),
        ("/work_jobs/0", "hunger_cost", 0, 100),
        ("/work_jobs/0", "affinity_delta", -100, 100),
        ("/work_jobs/0", "mood_delta", -100, 100),
        ("/work_jobs/0", "mood_risk_percent", 0, 100),
        ("/care_events/0", "cooldown_minutes", 0, 1440),
        ("/mood_bubble_rules/0", "bubble_interval_sec", 15, 86_400),
        ("/mood_settings", "low_hunger_threshold", 0, 100),
        ("/mood_settings", "low_hunger_delay_minutes", 1, 1440),
        ("/mood_settings", "low_hunger_check_minutes", 1, 1440),
        ("/mood_settings", "low_hunger_drop_chance", 0, 100),
        ("/mood_settings", "low_hunger_drop_min", 1, 100),
        ("/mood_settings", "low_hunger_drop_max", 3, 100),
        ("/refresh_settings", "work_daily_limit", 0, 99),
        ("/refresh_settings", "shop_daily_limit", 0, 99),
        ("/refresh_settings", "work_offer_count", 1, 24),
        ("/refresh_settings", "shop_offer_count", 1, 48),
    ];
    let ranges =
        ["/care_events/0", "/mood_bubble_rules/0", "/shop_items/0/affinity_bubble_rules/0"]
            .map(stats);
    for (section, key, min, max) in bounds.into_iter().chain(ranges.into_iter().flatten()) {
        for (bound, beyond) in [(min, min - 1), (max, max + 1)] {
            let with = |value: i32| {
                let changes = [
                    ("/shop_items/0/icon_path", json!("")),
                    (&format!("{section}/{key}"), json!(value)),
                ];
                load_package(&teahouse_with(&changes))
            };
            let (inside, outside) = (with(bound), with(beyond));
            let is_clamping = |it: &&crate::syntax::Problem| {
                it.field.ends_with(key) && it.message.contains("out of range")
            };
            assert_eq!(
                [&inside, &outside].map(|it| it.problems.iter().filter(is_clamping).count()),
                [0, 1],
                "{key}: {beyond}"
            );
            assert_eq!(
                format!("{:?}", outside.care.unwrap()),
                format!("{:?}", inside.care.unwrap())
            );
        }
    }
}

#[test]
fn an_unknown_word_takes_the_default_with_a_warning() {
    let loaded = load_package(&teahouse_with(&[
        ("/shop_items/0/category", json!("toy")),
        ("/shop_items/0/rarity", json!("mythic")),
        ("/care_events/0/trigger", json!("moonrise")),
        ("/work_jobs", json!(null)),
        ("/work_job", json!([])),
    ]));
    let fields: Vec<&str> = loaded.problems.iter().map(|it| it.field.as_str()).collect();
    assert_eq!(
        fields,
        ["work_job", "shop_items[0].category", "shop_items[0].rarity", "care_events[0].trigger"]
    );
    let item = &loaded.care.as_ref().unwrap().wares[0].what.item;
    assert_eq!((item.category, item.rarity), (Category::Food, Rarity::Common));
}

#[test]
fn icons_may_be_png_gif_ppm_or_pgm_and_assets_stay_inside_the_package() {
    let folder = tempfile::tempdir().unwrap();
    let with = |key: &str, path: &str| {
        write_package(
            folder.path(),
            MANIFEST,
            &teahouse_with(&[(&format!("/shop_items/0/{key}"), json!(path))]),
        );
        load(folder.path())
    };
    fs::write(folder.path().join("a.ppm"), b"P6\n# red\n1 1\n255\n\xff\x00\x00").unwrap();
    fs::write(folder.path().join("a.pgm"), b"P5 1 1 255 \x80").unwrap();
    image::RgbaImage::from_pixel(1, 1, [0, 0, 255, 255].into())
        .save(folder.path().join("a.gif"))
        .unwrap();
    fs::write(folder.path().join("a.wav"), "not a sound").unwrap();
    for (path, pixel) in
        [("a.ppm", [255, 0, 0, 255]), ("A.PGM", [128, 128, 128, 255]), ("a.gif", [0, 0, 255, 255])]
    {
        let care = with("icon_path", path).care.unwrap();
        assert_eq!(care.wares[0].what.icon.as_ref().unwrap().decode().unwrap()[(0, 0)].0, pixel);
    }
    for (key, path, reason) in [
        ("icon_path", "C:\\art\\a.png", "leads out of the pack"),
        ("icon_path", "../a.png", "leads out of the pack"),
        ("icon_path", "b.png", "is missing"),
        ("icon_path", "a.wav", "use a PNG"),
        ("sound_path", "a.ppm", "use a WAV"),
        ("sound_path", "a.wav", "cannot be played"),
    ] {
        let loaded = with(key, path);
        assert!(
            loaded.is_broken() && loaded.problems[0].message.contains(reason),
            "{:?}",
            loaded.problems
        );
    }
}

#[test]
fn a_ppm_or_pgm_may_be_plain_text_and_a_damaged_one_is_refused() {
    let with = |image: &str| {
        let folder = tempfile::tempdir().unwrap();
        let manifest = teahouse_with(&[("/shop_items/0/icon_path", json!("a.ppm"))]);
        write_package(folder.path(), MANIFEST, &manifest);
        fs::write(folder.path().join("a.ppm"), image).unwrap();
        load(folder.path())
    };
    for (image, pixel) in [
        ("P3\r\n# 9 9\r\n2 1\r\n255\r\n0 0 0 # black\r\n255 128 0\r\n", [255, 128, 0, 255]),
        ("P2 2 1 15 0 5", [85, 85, 85, 255]),
        ("P2 2 1 65535 0 65535", [255, 255, 255, 255]),
    ] {
        let care = with(image).care.unwrap();
        assert_eq!(care.wares[0].what.icon.as_ref().unwrap().decode().unwrap()[(1, 0)].0, pixel);
    }
    for (image, reason) in [
        ("P3", "damaged"),
        ("P3 1 1 255 1 2", "damaged"),
        ("P2 0 1 255 0", "damaged"),
        ("P2 1 1 0 0", "damaged"),
        ("P2 1 1 15 4000000000", "damaged"),
        ("P2 1 1 255 -1", "damaged"),
        ("P3 8000 8000 255 0", "damaged"),
        ("P6 8000 8000 255 0", "damaged"),
        ("P3 4000000000 4000000000 255 0", "over the limit"),
    ] {
        let problems = with(image).problems;
        assert!(problems.iter().any(|it| it.message.contains(reason)), "{image}: {problems:?}");
    }
}

#[test]
fn a_full_pets_care_section_is_read_but_its_state_and_inventory_grant_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut care = teahouse();
    care["events"] = care["care_events"].take();
    (care["state"], care["inventory"]) = (json!({"coins": 999}), json!({"cookie": 9}));
    write_package(folder.path(), "pet_config.json", &json!({"pet_name": "Luna", "care": care}));
    fs::write(
        folder.path().join(MANIFEST),
        json!({"type": "pet", "config_path": "pet_config.json"}).to_string(),
    )
    .unwrap();
    let care = load(folder.path()).care.unwrap();
    assert_eq!([care.wares.len(), care.jobs.len(), care.events.len(), care.dialogue.len()], [1; 4]);
}

/// The content in force, as a host that starts now would have it.
fn in_force(home: &Home) -> std::sync::Arc<CareContent> {
    let (sender, news) = mpsc::channel();
    let _loader =
        PackLoader::start(PackLoaderSetup::of(home), [].into(), move |it| drop(sender.send(it)));
    let Ok(LoaderEvent::Care(content)) = news.recv_timeout(Duration::from_secs(60)) else {
        panic!("no care was told of")
    };
    content
}

#[test]
fn a_package_applies_once_installed_and_the_latest_has_the_last_word() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(&folder.path().join("home"));
    let install = |path: &Path| {
        install_all(&[path.to_owned()], &LibraryRoots::of(&home), false, &Permits::default())
            .for_each(|it| drop(it.unwrap()))
    };
    let cookie = || in_force(&home).ware("cookie").map(|it| it.what.price);
    let lying_there = LibraryRoots::of(&home).own.join("tea");
    write_package(&lying_there, MANIFEST, &teahouse());
    assert_eq!(cookie(), None);
    install(&lying_there);
    assert_eq!(cookie(), Some(18));

    let dearer = json!({"type": "care", "refresh_settings": {"shop_daily_limit": 9}, "shop_items": [{"id": "cookie", "price": 99, "icon_path": "assets/cookie.png"}]});
    write_package(&folder.path().join("downloads"), "Dearer.json", &dearer);
    install(&folder.path().join("downloads/Dearer.json"));
    let installed = LibraryRoots::of(&home).own.join("dearer/assets");
    assert!(installed.join("cookie.png").exists() && !installed.join("bite.wav").exists());
    let content = in_force(&home);
    let rules = content.refresh_rules.unwrap().shop;
    assert_eq!(
        (cookie(), content.wares.len(), rules.daily_limit, rules.offer_count),
        (Some(99), 13, 9, 6)
    );
    assert!(content.hunger_rules.is_some());

    uninstall("dearer", &LibraryRoots::of(&home)).unwrap();
    assert_eq!(cookie(), Some(18));
}

#[test]
fn a_price_that_could_mean_two_things_keeps_its_item_off_the_shelves() {
    for (price, sold_for, warning) in [
        (json!("1,250"), None, "so it is not for sale"),
        (json!("1.250"), None, "with no marks between thousands"),
        (json!(1.25), Some(1), "1.25 is taken as 1"),
    ] {
        let loaded = load_package(
            &json!({"type": "care", "id": "a", "shop_items": [{"id": "a", "price": price}]}),
        );
        let ware = &loaded.care.as_ref().unwrap().wares[0];
        assert_eq!(ware.is_enabled.then_some(ware.what.price), sold_for);
        assert!(
            loaded.problems.iter().any(|it| it.message.contains(warning)),
            "{:?}",
            loaded.problems
        );
    }
}
