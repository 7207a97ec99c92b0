//! What `perch check` says of a pet that loads, and would look wrong.

use image::Rgba;

use super::complaints;
use crate::{
    library::discover,
    tests::{
        harness::built_ins,
        perch_fixtures::{RED, block, write_perch},
    },
};

#[test]
fn each_blemish_is_one_warning_that_names_what_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = r#"(
        feet: 10,
        clips: {"idle": "level.png", "walk": ["high.png", "level.png"], "sit": "high.png", "lie": "low.png",
                "sulk": "boxed.png", "spare": "b?.png", "eat": "a1.png"},
        states: {"idle": (next: "sit"), "walk": (), "sit": (weight: 0), "lie": (),
                 "sulk": (weight: 0, next: "sulk")},
    )"#;
    write_perch(folder.path(), manifest);
    let mut boxed = block(RED, 10);
    boxed.pixels_mut().filter(|it| it[3] == 0).for_each(|it| *it = Rgba([255; 4]));
    std::fs::create_dir(folder.path().join("_src")).unwrap();
    let blocks = [("level", 10), ("high", 16), ("low", 0), ("_src/sketch", 0), ("preview", 0)];
    for (name, picture) in
        blocks.map(|(name, rows)| (name, block(RED, rows))).into_iter().chain([("boxed", boxed)])
    {
        picture.save(folder.path().join(format!("{name}.png"))).unwrap();
    }
    let loaded = discover(folder.path()).unwrap()[0].review(&built_ins());
    let told = complaints(&loaded);
    for wanted in [
        "leads to these states: sulk;",
        "no state shows these clips: spare;",
        "no clip has these pictures: a2.png, sheet.png;",
        "float above the ground in these clips: sit by 6 px;",
        "sink into the ground in these clips: lie by 10 px;",
        "shows as a box, in: boxed.png;",
    ] {
        assert!(told.contains(wanted), "{wanted}\n{told}");
    }
    assert!(!loaded.is_broken() && told.lines().count() == 6, "{told}");
}

#[test]
fn the_built_in_packs_have_none() {
    let library = built_ins();
    for loaded in library.list() {
        assert_eq!(complaints(&loaded.found.review(&library)), "", "{}", loaded.found.id);
    }
}
