//! What a `cast.json` may hold, what it may not, and how its packs are installed.

use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{load_cast, villager};
use crate::{
    art::Depth,
    formats::Permits,
    library::{Library, LibraryRoots, discover, install_all, uninstall},
    pack::Pack,
    settings::Home,
    tests::{
        cast_fixtures::{VILLAGE, badge, write_cast},
        fixtures::zip_folder,
        harness::built_ins,
    },
};

/// The cell of each frame, as row and column.
fn cells(pack: &Pack, pose: &str) -> Vec<u32> {
    let cell =
        |colour: [u8; 4]| (11..=46).find(|it| badge(it / 10, it % 10 % 7) == colour).unwrap();
    pack.clip(pose)
        .unwrap()
        .frames
        .iter()
        .map(|it| cell(it.art.decode().unwrap()[(1, 1)].0))
        .collect()
}

#[test]
fn each_character_with_a_body_is_a_pack_and_the_rest_is_a_scene() {
    let packs = load_cast(VILLAGE);
    let ids: Vec<&str> = packs.iter().map(|it| it.found.id.as_str()).collect();
    assert_eq!(ids, ["grandma", "grandpa", "hero", "biscuit", "ghost", "yard"]);
    packs.iter().for_each(|it| assert_eq!(it.problems, []));
    assert_eq!(
        (packs[0].about.name.as_str(), &packs[0].about.kinds[..]),
        ("Grandma", &["person".to_owned()][..])
    );
    assert_eq!(packs[0].cover.as_ref().unwrap().decode().unwrap()[(0, 0)].0, badge(1, 2));
    assert_eq!(packs[3].usable().unwrap().clip("walk").unwrap().length().as_secs_f32(), 1.5);
}

#[test]
fn the_helpers_map_a_sheet_whose_background_is_cut_away() {
    let (human, cat) = (
        load_cast("a: { name: 'A', color: 'red', sprites: human('folk') }")[0].usable().unwrap(),
        villager("hero"),
    );
    for (pack, poses) in [
        (
            &human,
            &[
                ("walk", &[21, 22, 23, 24, 25, 26][..]),
                ("front", &[31]),
                ("back", &[32]),
                ("idle", &[33]),
                ("talk", &[34, 33]),
                ("point", &[35]),
                ("use", &[36]),
                ("walk_front", &[41, 42, 43]),
                ("walk_back", &[44, 45, 46]),
            ][..],
        ),
        (
            &cat,
            &[
                ("idle", &[33][..]),
                ("curl", &[34]),
                ("stretch", &[35]),
                ("jump", &[36]),
                ("sleep", &[41, 42, 43]),
                ("eat", &[44, 45, 46]),
                ("talk", &[31]),
            ],
        ),
    ] {
        poses.iter().for_each(|(pose, wanted)| assert_eq!(cells(pack, pose), *wanted, "{pose}"));
    }
    assert_eq!(human.body.extent.y, 110.0);
    assert!(villager("grandpa").clip("walk_front").is_none());
    let idle = human.default_clip.frames[0].art.decode().unwrap();
    assert_eq!((idle.dimensions(), idle[(10, 10)].0), ((20, 31), [240, 240, 240, 255]));
}

#[test]
fn every_way_of_writing_one_character_loads_alike() {
    let ada = "{ name: 'Zo\\u00eb', \"color\": `red`, height: 6_2, sprites: { idle: ['folk/r3c3'], walk: 'FOLK/R2C1' } }";
    for cast in [
        format!("{{ characters: {{ ada: {ada} }} }}"),
        format!("\u{feff}characters: {{\r\n 'ada': {ada}, // her\r\n}},"),
        format!("ada: {ada},"),
        format!(
            "export default {{ hero: 'ada', characters: {{ ada: {ada} satisfies CharacterDef }} }};"
        ),
        format!("import type {{ A }} from \"./a\"\nconst ada: A = {ada};"),
    ] {
        let loaded = load_cast(&cast).remove(0);
        assert_eq!(
            (loaded.found.id.as_str(), loaded.about.name.as_str(), &loaded.problems[..]),
            ("ada", "Zoë", &[][..]),
            "{cast}"
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_place_and_a_remedy() {
    let with = |fields: &str| {
        format!("ada: {{\n  name: 'Ada', color: 'red', sprites: human('folk'),\n  {fields}\n}}")
    };
    for (cast, is_error, complaint) in [
        (
            with("height: 60 * 2"),
            true,
            "line 3, column 14: `* 2` stands where a comma or } should; only plain values",
        ),
        (
            with("sprites: frames('folk', 3)"),
            true,
            "line 3, column 12: `frames('folk', 3)` stands where a value should",
        ),
        (with("hug: () => 'Hi'"), true, "line 3, column 8"),
        (with("hug: `Hi ${name}`"), true, "line 3, column 8"),
        (with("...base"), true, "line 3, column 6"),
        (with("hug: 'Hi"), true, "line 3, column 8: this text never ends"),
        (with("mouths: mouths('talk')"), true, "line 3, column 11: it takes a folder and a row"),
        (with(&format!("kind: {}", "[".repeat(70))), true, "nested past the limit of 64"),
        (with("color: 'reddish'"), true, "ada.color: this is no colour"),
        (with("color: undefined"), true, "ada.color: it is missing"),
        (with("height: 0"), true, "ada.height: 0 will not do here"),
        (
            with("sprites: human('flok')"),
            true,
            "ada.sprites.idle[0]: there is no such image; add art/flok/r3c3.png, or that cell of art/flok.png",
        ),
        (with("sprites: { idle: ['../cast.json'] }"), true, "leads out of the pack"),
        (with("sprites: {}"), true, "ada.sprites: it has no image to stand in"),
        (
            with("sprites: { sit: ['folk/r1c1'] }"),
            false,
            "there is no idle pose, so sit shows in its place",
        ),
        (
            with("sprites: { idle: ['folk/r1c1'] }"),
            false,
            "there is no walk pose, so idle shows in its place",
        ),
        (
            with("sprites: human('folk', { sit: ['folk/r5c1'] })"),
            false,
            "ada.sprites.sit[0]: there is no such image",
        ),
        (with("colour: 'red'"), false, "did you mean \"color\"?"),
        (
            with("variants: [{ if: { hass: 'x' } }]"),
            false,
            "ada.variants[0].if: this is no condition, so it never holds; did you mean \"has\"?",
        ),
        (
            with("}, actors: { ada: { pose: 'sleep' }"),
            false,
            "actors.ada.pose: Ada has no such pose, so idle shows",
        ),
        (
            with("}, actors: { a: { char: 'adda' }"),
            true,
            "actors.a.char: no character with a body is \"adda\"; did you mean \"ada\"?",
        ),
        (
            "props: { box: { states: { shut: 'folk/r1c1' }, initial: 'shot' } }".to_owned(),
            true,
            "props.box.initial: the prop has no such state",
        ),
        ("hotspots: { door: {} }".to_owned(), true, "layout.hotspots.door.rect: it is missing"),
        ("{}".to_owned(), true, "it declares nothing"),
    ] {
        let problems: Vec<_> = load_cast(&cast).into_iter().flat_map(|it| it.problems).collect();
        let is_it = |it: &&crate::syntax::Problem| {
            it.to_string().starts_with("cast.json: ") && it.to_string().contains(complaint)
        };
        assert_eq!(
            problems.iter().find(is_it).map(|it| it.is_error()),
            Some(is_error),
            "{cast}\n{problems:#?}"
        );
    }
}

#[test]
fn another_programs_cast_file_is_no_pack() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cast.json"), r#"{"characters": {"Hamlet": {"actor": "A"}}}"#)
        .unwrap();
    assert!(discover(folder.path()).is_err());
}

#[test]
fn each_pack_installs_with_its_own_art_and_uninstalls_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (source, archive) = (folder.path().join("village"), folder.path().join("village.zip"));
    write_cast(&source, VILLAGE);
    fs::write(source.join("LICENSE.txt"), "CC0").unwrap();
    zip_folder(&source, &archive, "village/");
    let roots = LibraryRoots::of(&Home::at(&folder.path().join("home")));
    let install = |path, replace| {
        install_all(&[path], &roots, replace, &Permits::default())
            .map(|it| it.is_ok())
            .collect::<Vec<_>>()
    };
    assert_eq!(install(archive, false), [true; 6]);
    assert_eq!(install(source.join("cast.json/grandma"), false), [false]);
    assert_eq!(install(source.join("cast.json/grandma"), true), [true]);
    let kept = ["LICENSE.txt", "art/grandma/r3c3.png", "art/folk.png"]
        .map(|it| roots.own.join("grandma").join(it).exists());
    assert_eq!(kept, [true, true, false]);

    uninstall("grandpa", &roots).unwrap();
    assert!(!roots.own.join("grandpa").exists());
    let mut installed = Library::scan(&roots).list();
    installed.retain(|it| it.found.path_on_disk().is_some());
    let ids: Vec<&str> = installed
        .iter()
        .filter(|it| it.problems.is_empty())
        .map(|it| it.found.id.as_str())
        .collect();
    assert_eq!((ids, installed.len()), (vec!["biscuit", "ghost", "grandma", "hero", "yard"], 5));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_cast_gives_packs_or_errors(at in 0..VILLAGE.len(), length in 0..12_usize, junk in "[\\[\\]{}(),:'\"`/*\\\\é0-]{0,3}") {
        let folder = tempfile::tempdir().unwrap();
        write_cast(folder.path(), &format!("{}{junk}{}", &VILLAGE[..at], &VILLAGE[(at + length).min(VILLAGE.len())..]));
        for found in discover(folder.path()).unwrap() {
            let loaded = found.load(Depth::Headers, &built_ins());
            prop_assert_eq!(loaded.is_broken(), loaded.errors().count() > 0, "{}", found.id);
        }
    }
}
