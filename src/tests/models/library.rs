//! Models among others: extending, installing, privacy, the default and the sprite cache.

use std::fs;

use serde_json::json;

use super::{Workshop, assert_near, complaints, corners, rig_of, write_manifest};
use crate::{
    art::Depth,
    formats::Permits,
    library::{default_model, load_as_built_in, model_menu, uninstall},
    pack::PackId,
    tests::{
        fixtures::{MAGENTA, write_frame, zip_folder},
        model_fixtures::write_model,
    },
};

#[test]
fn a_child_merges_entry_by_entry_and_finds_files_in_its_own_folder_first() {
    let workshop = Workshop::new();
    write_model(
        &workshop.path("Big_Dog"),
        json!({
            "default": true, "thumb": "thumb.png", "order": 7, "credit": "CC0",
            "keys": {"sit": {"rot": {"A": [90, 0, 0]}}, "lie": {"rot": {"A": [0, 0, -90]}}},
            "clips": {"sit": {"key": "sit"}, "lie": {"key": "lie"}, "slide": "Slide"}
        }),
    );
    write_frame(&workshop.path("Big_Dog/thumb.png"), MAGENTA);
    let child = json!({"name": "Pup", "extends": "Big_Dog", "height": 0.2, "keys": {"sit": {"rot": {"B": [90, 0, 0]}}}, "clips": {"slide": null}});
    write_manifest(&workshop.path("pup"), &child);

    let (parent, loaded) = (workshop.load("Big_Dog"), workshop.load("pup"));
    let (pack, place) = (loaded.usable().unwrap(), loaded.about.menu_place.unwrap());
    assert_near(corners(&pack, "sit", 0)[1], [0.0, 1.0, 0.5]);
    assert_near(corners(&pack, "lie", 0)[1], [1.5, 0.0, 0.0]);
    assert!(pack.clip("slide").is_none() && (rig_of(&pack).size.y - 0.2).abs() < 1e-5);
    assert_eq!(
        (place.order, place.asks_to_be_default, loaded.about.credit.as_deref()),
        (7.0, false, Some("CC0"))
    );
    let thumb_px = |pack: &crate::pack::Pack| {
        pack.thumbnail.as_ref().unwrap().frames[0].art.size_px().to_array()
    };
    assert!(thumb_px(&parent.usable().unwrap()) == [32, 32] && thumb_px(&pack) != [32, 32]);

    fs::write(workshop.path("pup/model.glb"), "mine").unwrap();
    assert!(
        complaints(&workshop.load("pup"))
            .starts_with("Error: Big_Dog/model.json: src: model.glb: it is damaged")
    );
}

#[test]
fn a_circle_of_extends_is_an_error_but_a_model_may_extend_the_built_in_that_it_replaces() {
    let workshop = Workshop::new();
    for (name, parent) in [("a", "b"), ("b", "a"), ("c", "c"), ("home/packs/dog3d", "dog3d")] {
        write_manifest(
            &workshop.path(name),
            &json!({"name": name, "extends": parent, "height": 1}),
        );
    }
    assert!(complaints(&workshop.load("a")).contains("b/model.json: extends: \"a\" leads back"));
    assert!(complaints(&workshop.load("c")).contains("in a circle"));
    assert!(
        (rig_of(&workshop.load("home/packs/dog3d").usable().unwrap()).size.y - 1.0).abs() < 1e-5
    );
}

#[test]
fn installing_a_child_brings_its_parent_first() {
    for asked_for in ["models/a-pup", "models", "models.zip"] {
        let workshop = Workshop::new();
        write_model(&workshop.path("models/dog"), json!({}));
        write_manifest(&workshop.path("models/a-pup"), &json!({"name": "Pup", "extends": "dog"}));
        zip_folder(&workshop.path("models"), &workshop.path("models.zip"), "");
        assert_eq!(workshop.install(asked_for, &Permits::default()).unwrap(), ["dog", "a-pup"]);

        write_manifest(&workshop.path("far/away"), &json!({"name": "Away", "extends": "a-pup"}));
        assert_eq!(workshop.install("far/away", &Permits::default()).unwrap(), ["away"]);
    }
}

#[test]
fn a_parent_that_is_named_later_goes_first_and_one_that_differs_is_not_passed_over() {
    let (workshop, permits) = (Workshop::new(), Permits::default());
    let pup = json!({"name": "Pup", "extends": "dog"});
    write_manifest(&workshop.path("here/pup"), &pup);
    write_model(&workshop.path("there/dog"), json!({}));
    assert_eq!(workshop.install_all(&["here", "there"], false, &permits).unwrap(), ["dog", "pup"]);

    write_manifest(&workshop.path("there/pup"), &pup);
    workshop.install_all(&["there/pup"], true, &permits).unwrap();
    write_model(&workshop.path("there/dog"), json!({"private": true}));
    assert!(
        workshop.install_all(&["there/pup"], true, &permits).unwrap_err().contains("name both")
    );
    workshop.install_all(&["there/pup", "there/dog"], true, &permits).unwrap();
    assert!(workshop.load("home/packs/pup").about.is_private);
    assert_eq!(uninstall("dog", &workshop.roots()).unwrap().orphans, [PackId::from_name("pup")]);
}

#[test]
fn a_private_model_stays_private_when_extended_and_cannot_be_built_in() {
    let workshop = Workshop::new();
    write_model(&workshop.path("star"), json!({"private": true, "rights": "A studio's"}));
    write_manifest(
        &workshop.path("copy"),
        &json!({"name": "Copy", "extends": "star", "private": false}),
    );
    let copy = workshop.load("copy");
    assert!(
        copy.about.is_private && copy.pack.is_some() && complaints(&copy).contains("stays private")
    );

    const FILES: &[(&str, &[u8])] =
        &[("star/model.json", br#"{"name": "Star", "kind": "base", "private": true}"#)];
    let built_in = load_as_built_in(FILES, Depth::Headers, &workshop.library());
    assert!(built_in[0].pack.is_none() && complaints(&built_in[0]).contains("cannot be built in"));
}

#[test]
fn the_menu_goes_by_order_and_name_and_a_users_default_beats_ours() {
    let workshop = Workshop::new();
    let menu = || {
        let packs = workshop.library().list();
        let menu = model_menu(&packs);
        let ids: Vec<String> = menu.iter().map(|(it, _)| it.found.id.to_string()).collect();
        (default_model(&menu).unwrap().found.id.to_string(), ids)
    };
    write_model(&workshop.path("home/packs/zed"), json!({"name": "Alf"}));
    assert_eq!(menu().0, "cat3d");
    write_model(&workshop.path("home/packs/abe"), json!({"name": "Zoe", "default": true}));
    let (default, ids) = menu();
    assert_eq!((default.as_str(), ids[0].as_str()), ("abe", "cat3d"));
    assert_eq!(ids[ids.len() - 2..], ["zed", "abe"]);
    write_model(&workshop.path("home/packs/zed"), json!({"name": "Alf", "default": true}));
    let said: String = workshop.library().list().iter().map(complaints).collect();
    assert!(
        said.starts_with("Warning: model.json: default: \"zed\" asks") && said.lines().count() == 1
    );
}

#[test]
fn sprites_are_smooth_edged_drawn_once_and_drawn_anew_after_an_edit() {
    let workshop = Workshop::new();
    let held = json!({"idle": {"clip": "Idle", "hold": 0}});
    write_model(&workshop.path("pet"), json!({"clips": held}));
    let sprite =
        || workshop.load("pet").usable().unwrap().default_clip.frames[0].art.decode().unwrap();
    let cached = || -> Vec<_> {
        let versions = workshop.path("home/cache/sprites/pet").read_dir().unwrap().flatten();
        versions.flat_map(|it| it.path().read_dir().unwrap()).map(|it| it.unwrap().path()).collect()
    };
    let mut drawn = sprite();
    assert!(drawn.pixels().any(|it| (1..255).contains(&it[3])));

    drawn[(0, 0)].0 = [1, 2, 3, 4];
    drawn.save(&cached()[0]).unwrap();
    assert_eq!(sprite(), drawn);
    fs::write(&cached()[0], "damaged").unwrap();
    assert_eq!(sprite()[(0, 0)].0, [0; 4]);

    write_model(&workshop.path("pet"), json!({"clips": held, "colors": {"Coat": "#00ff00"}}));
    assert!(sprite().pixels().all(|it| it[0] == 0));
    assert_eq!(cached().len(), 1);
}
