//! Text from packs and users reaches the terminal as it was meant, and stays text.

use std::fs;

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251};
use serde_json::{Value, json};

use crate::{perch_fixtures::write_perch, user::User};

#[test]
fn a_manifest_in_the_code_page_of_the_users_language_is_read_right_with_a_warning() {
    for (locale, encoding, name) in [
        ("ja_JP.UTF-8", SHIFT_JIS, "ねこ"),
        ("zh_CN.UTF-8", GBK, "黑猫警长"),
        ("ko_KR.UTF-8", EUC_KR, "고양이"),
        ("pl_PL.UTF-8", WINDOWS_1250, "Żółw"),
        ("en_US.UTF-8", WINDOWS_1251, "Котик"),
        ("en_US.UTF-8", SHIFT_JIS, "しめじ"),
    ] {
        let user = User::new();
        write_perch(&user.path("pet"), "");
        let manifest = format!(r#"(name: "{name}", clips: {{"idle": "*.png"}})"#);
        fs::write(user.path("pet/pet.ron"), encoding.encode(&manifest).0).unwrap();
        let output = user.command("check pet --json").env("LANG", locale).output().unwrap();
        let pack = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["packs"][0];
        assert_eq!(pack["name"], name);
        assert!(pack["problems"][0]["message"].as_str().unwrap().contains("save it as UTF-8"));
    }
}

#[test]
fn line_breaks_and_overrides_in_names_split_and_turn_no_row() {
    let user = User::new();
    let manifest = r#"(id: "odd", clips: {"idle": "a1.png"}, states: {"one\ntwo\u{202e}": (clip: "idle", seconds: 99)})"#;
    write_perch(&user.path("perch/packs/new\nline"), manifest);
    let _host = user.start();
    user.run_all(["remove --all", "add odd"]);
    user.sees("its state", |pet| pet.state.starts_with("one"));
    for (command, cell) in [("status", "one two "), ("poses", "one two "), ("list", "new line")] {
        let output = user.run(command);
        assert!(output.contains(cell) && !output.contains('\u{202e}'), "{output}");
    }
}

#[test]
fn json_output_keeps_every_character() {
    let (user, value) = (User::new(), "a\u{7f}b\u{85}c\u{202e}d\u{2029}");
    let _host = user.start();
    user.connect().ask(json!({"command": "flag", "name": "odd", "value": value}));
    assert_eq!(
        serde_json::from_str::<Value>(&user.run("flag --json")).unwrap()["flags"]["odd"],
        value
    );
    assert_eq!(user.status()["flags"]["odd"], value);
}

#[test]
fn a_command_that_list_suggests_can_be_pasted() {
    let user = User::new();
    user.write(
        "perch/packs/Jo's $hop.json",
        json!({"type": "care", "id": "jo", "shop_items": [{"id": "a"}]}),
    );
    let listed = user.run("list");
    let path = listed.lines().find_map(|line| line.split_once("run: perch install ")).unwrap().1;
    let printed =
        user.program("sh").args(["-c", &format!("printf %s {path}")]).output().unwrap().stdout;
    assert_eq!(printed, user.path("perch/packs/Jo's $hop.json").as_os_str().as_encoded_bytes());
}

#[test]
#[ignore = "needs fonts-noto-cjk; use tests/run"]
fn it_speaks_the_systems_language_and_without_its_font_says_what_to_install() {
    let user = User::new();
    let start = |fonts: &str| {
        user.write("fonts.conf", format!("<fontconfig><dir>{fonts}</dir></fontconfig>"));
        let mut perch = user.command("--virtual");
        perch.env("LANG", "ja_JP.UTF-8").env("FONTCONFIG_FILE", user.path("fonts.conf"));
        let host = crate::process::Process::start(&mut perch);
        crate::waiting::wait_until("the host", || user.try_status().is_some());
        host
    };
    let _host = start("/usr/share/fonts");
    assert_eq!(user.status()["pets"][0]["shown_name"], "ネコ");
    user.run("quit");

    let _host = start("/usr/share/fonts/truetype/dejavu");
    user.sees("the advice", |pet| pet.says("no font for Japanese") && pet.says("fonts-noto-cjk"));
    assert_eq!(user.status()["pets"][0]["shown_name"], "Cat");
}

#[test]
fn a_command_takes_full_width_numbers() {
    let user = User::new();
    let _host = user.start();
    assert_eq!(user.run("add sheep --count ２ --at ４００，３００"), "sheep-1\nsheep-2\n");
    user.run_all(["say Hello --seconds ３．５", "task build working --progress ５０％"]);
    assert_eq!(user.status()["tasks"][0]["progress"], 50.0);
}

#[test]
fn a_refused_pack_is_explained_in_the_users_language_but_not_in_json() {
    let user = User::new();
    user.write("odd/pet.ron", r#"(name: "Odd", clips: {"idle": "none.png"})"#);
    let english = user.fail("check --json odd", 1, "cannot run");
    user.run("set language pt_BR");
    user.fail("install odd", 1, "imagem");
    assert_eq!(user.fail("check --json odd", 1, "cannot run"), english);
}
