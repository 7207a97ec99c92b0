//! Shimeji as they are published, and their mistakes.

use std::{fs, path::Path};

use serde_json::json;

use super::{loaded, release};
use crate::{
    art::Depth,
    formats::Permits,
    library::{Library, LibraryRoots, discover, install_all},
    pack::PackId,
    settings::Home,
    tests::{
        community_fixtures::{write_shimeji_config, write_shimeji_images},
        fixtures::{MAGENTA, write_frame, zip_folder},
        harness::{Desk, built_ins, load},
        host::Host,
    },
};

fn marked(folder: &Path, mark: &str) {
    write_shimeji_config(
        folder,
        "",
        &format!(r#"<Behavior Name="{mark}" Action="Stand" Frequency="0"/>"#),
    );
}

#[test]
fn each_character_of_an_archive_finds_its_own_configuration_and_installs_whole() {
    let (folder, mut host) = (tempfile::tempdir().unwrap(), Host::new());
    let path = |name: &str| folder.path().join(name);
    for set in ["Ann Marie", "Bo", "Shimeji", "unused/Old"] {
        write_shimeji_images(&path("img").join(set));
    }
    marked(&path("img/Ann Marie/conf"), "own");
    marked(&path("conf/Bo"), "named");
    marked(&path("conf"), "shared");
    marked(&path("img/Empty/conf"), "lost");
    fs::write(path("conf/logging.xml"), "<x").unwrap();
    fs::write(path("conf/Bo/info.xml"), r#"<Mascot><Information><Name>Bo &amp; Co</Name><Artist Name="Art"/></Information></Mascot>"#).unwrap();
    zip_folder(folder.path(), &host.path("Friends.zip"), "Friends v2/shimejiee/");

    let turns = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let told = turns.clone();
    let permits = Permits {
        on_turn: Box::new(move |_, waiting| told.lock().unwrap().push(waiting)),
        ..Permits::default()
    };
    let outcomes: Vec<_> =
        install_all(&[host.path("Friends.zip")], &LibraryRoots::of(&host.home()), false, &permits)
            .collect();
    assert_eq!(*turns.lock().unwrap(), [3, 2, 1, 0]);
    let errors: Vec<String> =
        outcomes.iter().filter_map(|it| Some(it.as_ref().err()?.to_string())).collect();
    assert!(matches!(&errors[..], [only] if only.contains("none of the images")), "{errors:?}");
    fs::remove_file(host.path("Friends.zip")).unwrap();
    for (id, name, mark) in [
        ("ann-marie", "Ann Marie", "own"),
        ("bo-co", "Bo & Co", "named"),
        ("shimeji", "Shimeji", "shared"),
    ] {
        let pet = host.bring(id, 500.0).pets.remove(0);
        host.ask(json!({"command": "pose", "name": mark, "pet": pet}));
        assert_eq!(
            host.pets().pop().map(|it| (it.name, it.state)),
            Some((name.into(), mark.into()))
        );
    }
}

fn ids_in(folder: &Path) -> Vec<String> {
    discover(folder).unwrap_or_default().iter().map(|it| it.id.to_string()).collect()
}

#[test]
fn a_jar_is_found_in_the_library_or_a_folder_that_holds_no_other_pack() {
    let (pip, folder) = (release("", ""), tempfile::tempdir().unwrap());
    let home = Home::at(folder.path());
    let packs = home.packs_folder();
    fs::create_dir_all(&packs).unwrap();
    zip_folder(pip.path(), &packs.join("m.jar"), "");
    assert!(load(&packs).usable().is_ok());

    write_shimeji_images(&packs.join("Bo"));
    assert_eq!(ids_in(&packs), ["bo"]);
    assert!(Library::at(&home).get(&PackId::from_name("pip")).is_some());
}

#[test]
fn the_program_and_its_libraries_give_no_packs_errors_or_duplicates() {
    let (program, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_shimeji_config(&program.path().join("conf"), "", "");
    write_frame(&program.path().join("img/profile.png"), MAGENTA);
    fs::create_dir_all(program.path().join("com/group_finity")).unwrap();
    fs::write(program.path().join("com/group_finity/Main.class"), "code").unwrap();
    zip_folder(program.path(), &folder.path().join("Shimeji-ee.jar"), "");
    fs::write(folder.path().join("damaged.jar"), "not a zip").unwrap();
    assert!(ids_in(folder.path()).is_empty());

    let (pip, copy) = (release("", ""), release("", ""));
    fs::create_dir(pip.path().join("lib")).unwrap();
    for jar in ["Shimeji.jar", "lib/images.jar"] {
        zip_folder(copy.path(), &pip.path().join(jar), "");
    }
    assert_eq!(ids_in(pip.path()), ["pip"]);
}

#[test]
fn an_edit_to_the_shared_configuration_reloads_a_running_pet() {
    let (folder, mut host) = (release("", ""), Host::new());
    host.bring(folder.path().join("img/Pip").to_str().unwrap(), 500.0);
    marked(&folder.path().join("conf"), "new");
    host.until("the new behaviour", |host| {
        host.try_ask(json!({"command": "pose", "name": "new"})).is_ok()
    });
}

#[test]
fn an_old_japanese_release_runs_in_any_encoding() {
    let actions = r##"<マスコット><動作リスト>
        <動作 名前="歩く" 種類="移動" 枠="地面"><アニメーション>
          <ポーズ 画像="/shime2.png" 基準座標="16,30" 移動速度="-2,0" 長さ="6"/></アニメーション></動作>
        <動作 名前="散歩" 種類="複合"><動作参照 名前="歩く" 目的地X="#{端+ずれ}" ずれ="${Math.random*100+5 || 20}"/></動作>
        </動作リスト></マスコット>"##;
    let behaviours = r#"<マスコット><定数 名前="端" 値="400"/><行動リスト><行動 名前="散歩" 頻度="1"/></行動リスト></マスコット>"#;
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        |text| {
            encoding_rs::SHIFT_JIS
                .encode(&format!("<?xml version='1.0' encoding='Shift_JIS'?>\r\n{text}"))
                .0
                .into()
        },
    ];
    for encode in encodings {
        let folder = tempfile::tempdir().unwrap();
        write_shimeji_images(&folder.path().join("img"));
        fs::create_dir(folder.path().join("conf")).unwrap();
        fs::write(folder.path().join("conf/動作.xml"), encode(actions)).unwrap();
        fs::write(folder.path().join("conf/行動.xml"), encode(behaviours)).unwrap();
        let mut desk = Desk::with_pet(&load(folder.path()).usable().unwrap());
        desk.run(4.0);
        assert_eq!((desk.pet().state.as_str(), desk.pet().x), ("散歩", 420.0));
    }
}

#[test]
fn what_perch_does_not_do_is_skipped_with_one_warning() {
    let loaded = loaded(
        r#"<Action Name="Hurl" Type="Embedded" Class="com.group_finity.mascot.action.ThrowIE"/>"#,
        r#"<Behavior Name="Left" Action="Hurl" Frequency="9"/><Behavior Name="Right" Action="Hurl" Frequency="9"/>"#,
    );
    assert!(
        matches!(&loaded.problems[..], [only] if only.message.ends_with("skipped: Left, Right"))
    );
    assert!(loaded.usable().unwrap().state("Left").is_none());
}

#[test]
fn a_sequence_goes_on_past_a_mute_with_no_warning() {
    let loaded = loaded(
        r#"<Action Name="Hush" Type="Embedded" Class="com.group_finity.mascot.action.Mute"/>
           <Action Name="Sneak" Type="Sequence">
             <ActionReference Name="Hush"/><ActionReference Name="Walk" TargetX="420"/></Action>"#,
        r#"<Behavior Name="Sneak" Frequency="0"/>"#,
    );
    assert_eq!(loaded.problems, []);
    let mut desk = Desk::with_pet(&loaded.usable().unwrap());
    desk.command(json!({"command": "pose", "name": "Sneak"}));
    desk.run(4.0);
    assert_eq!(desk.pet().x, 420.0);
}

#[test]
fn slips_are_warnings_and_dangers_are_errors() {
    let sequence = |name: &str, parts: &[&str]| {
        let parts: String =
            parts.iter().map(|it| format!(r#"<ActionReference Name="{it}"/>"#)).collect();
        format!(r#"<Action Name="{name}" Type="Sequence">{parts}</Action>"#)
    };
    let image = |path: &str| {
        format!(
            r#"<Action Name="A" Type="Stay"><Animation><Pose Image="{path}"/></Animation></Action>"#
        )
    };
    let doubling: String = (0..25)
        .map(|it| sequence(&format!("A{it}"), &[format!("A{}", it + 1).as_str(); 2]))
        .collect();
    let flood = [sequence("A", &["A0"]), doubling, sequence("A25", &[])].concat();
    for (actions, is_error, wanted) in [
        (sequence("A", &["Wakl"]), false, "line 13: there is no action \"Wakl\""),
        (image("gone.png"), false, "does without 1 image that this folder lacks; add gone.png"),
        (
            r#"<Action Name="A" Type="Sequence" Condition="${java.lang.System.exit(0)}"/>"#.into(),
            false,
            "no function",
        ),
        (
            r#"<Action Name="A" Type="Sequence" Condition="${X}" X="${Y+Y}" Y="${X+X}"/>"#.into(),
            false,
            "defined by each other",
        ),
        (image("../Other/shime1.png"), true, "leads out of the pack"),
        (sequence("A", &["B"]) + &sequence("B", &["A"]), true, "in a circle: A, B"),
        (flood, true, "limit of 20,000 parts"),
        ("<a b='/>'>".repeat(100_000), true, "limit of 64 levels"),
        (
            "<Action Name=A>".into(),
            true,
            "conf/actions.xml: line 13, column 14: this is not valid XML",
        ),
    ] {
        let loaded = loaded(&actions, r#"<Behavior Name="A" Frequency="1"/>"#);
        let problem = loaded.problems.first().map(ToString::to_string).unwrap_or_default();
        assert!(problem.contains(wanted) && loaded.is_broken() == is_error, "{wanted}: {problem}");
    }
    let folder = release("", "");
    fs::write(
        folder.path().join("conf/behaviors.xml"),
        r#"<!DOCTYPE a [<!ENTITY b "c">]><Mascot>&b;</Mascot>"#,
    )
    .unwrap();
    let loaded = discover(folder.path()).unwrap()[0].load(Depth::Checked, &built_ins());
    assert!(loaded.errors().any(|it| it.message.contains("entities are never expanded")));
}
