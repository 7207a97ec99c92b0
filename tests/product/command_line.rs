//! Commands, exit codes and the JSON fields that scripts rely on.

use std::{fs, process::Command};

use image::{AnimationDecoder, codecs::gif::GifDecoder};
use serde_json::{Value, json};

use crate::{
    fixtures::{CYAN, MAGENTA, pal, write_pal, write_skin, zip_folder},
    process::Process,
    user::User,
    waiting::wait_until,
};

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn gif_frames(user: &User, name: &str) -> Vec<image::Frame> {
    let file = std::io::BufReader::new(fs::File::open(user.path(name)).unwrap());
    GifDecoder::new(file).unwrap().into_frames().collect_frames().unwrap()
}

/// The README starts with `cargo run`, which does not choose between two programs by itself.
#[test]
fn cargo_run_starts_perch() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    let output = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let metadata = parse(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(metadata["packages"][0]["default_run"], "perch");
}

#[test]
fn bad_usage_exits_2_and_failure_exits_1() {
    let user = User::new();
    user.fail("frobnicate", 2, "--help");
    user.fail("add cat --at here", 2, "400,300");
    user.fail("simulate cat --count 501", 2, "500");
    for command in ["status", "add cat", "say hello", "quit", "watch"] {
        user.fail(command, 1, "start it with `perch`");
    }
    user.fail("panel", 1, "error: ");
    user.fail("simulate catt", 1, "cat");
    user.fail("check nowhere", 1, "nowhere");
    user.fail("check .", 1, "no pack");
}

#[test]
fn with_no_display_it_prints_commands_that_work() {
    let user = User::new();
    let output = user.command("").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let errors = String::from_utf8(output.stderr).unwrap();
    let offered: Vec<&str> = (errors.lines())
        .filter_map(|line| line.trim().strip_prefix(env!("CARGO_BIN_EXE_perch")))
        .collect();
    let [to_a_gif, virtually] = offered[..] else { panic!("{errors}") };

    user.run(to_a_gif);
    assert!(fs::read(user.path("pets.gif")).unwrap().starts_with(b"GIF89a"));
    let _host = Process::start(&mut user.command(virtually));
    wait_until("the host", || user.try_status().is_some());
    assert_eq!(user.pet().pack, "cat");
}

#[test]
fn check_lists_good_and_bad_packs_with_the_promised_fields() {
    let user = User::new();
    write_pal(&user.path("art/good"), &pal("good"));
    let mut bad = pal("bad");
    bad["speed"] = json!("fast");
    bad["animations"]["idle"]["frames"] = json!(["lost.png"]);
    write_pal(&user.path("art/bad"), &bad);

    let listing = parse(&user.fail("check art --json", 1, "1 of 2 packs cannot run"));
    let [bad, good] = &listing["packs"].as_array().unwrap()[..] else { panic!("{listing}") };
    assert_eq!([&good["id"], &good["name"], &good["format"]], ["good", "Block", "desk-pals"]);
    assert!(good["path"].as_str().unwrap().ends_with("art/good"));
    assert_eq!((&good["clips"]["walk"], &good["problems"]), (&json!({"frames": 2}), &json!([])));
    let problems = bad["problems"].as_array().unwrap();
    assert_eq!(problems.len(), 2, "{bad}");
    let speed = problems.iter().find(|problem| problem["field"] == "speed").unwrap();
    assert_eq!([&speed["severity"], &speed["file"]], ["error", "pal.json"]);
    assert!(speed["message"].as_str().unwrap().contains("number"));
    assert!(user.run("check art/good cat sheep").lines().all(|line| line.ends_with(": ok")));
}

#[test]
fn packs_install_list_and_uninstall_with_no_host() {
    let user = User::new();
    write_skin(&user.path("skin"), "Forest Friend", &["Idle"]);
    zip_folder(&user.path("skin"), &user.path("friend.jacky"), "");
    let ids = || -> Vec<Value> {
        let listing = parse(&user.run("list --json"));
        let sprites = listing["packs"].as_array().unwrap().iter().filter(|pack| {
            pack["model"].is_null() && pack["care"].is_null() && pack["toy"] != true
        });
        sprites.map(|pack| pack["id"].clone()).collect()
    };
    assert!(user.run("install friend.jacky").contains("perch add forest-friend"));
    assert_eq!(ids(), ["cat", "den", "frog", "furniture", "sheep", "forest-friend"]);
    user.fail("install skin", 1, "--replace");
    user.run("install skin --replace");
    user.run("uninstall Forest-Friend");
    assert_eq!(ids(), ["cat", "den", "frog", "furniture", "sheep"]);
    assert!(user.path("skin/manifest.json").exists());
}

#[test]
fn render_draws_sheets_and_gifs_and_overwrites_nothing_unasked() {
    let user = User::new();
    write_pal(&user.path("block"), &pal("block"));
    user.run("render block --out sheet.png");
    let sheet = image::open(user.path("sheet.png")).unwrap().into_rgba8();
    assert!([MAGENTA, CYAN].iter().all(|colour| sheet.pixels().any(|pixel| pixel.0 == *colour)));

    user.write("walk.gif", "precious");
    user.fail("render block --clip walk --out walk.gif", 1, "--force");
    assert_eq!(user.read("walk.gif"), "precious");
    user.run("render block --clip walk --out walk.gif --force");
    let delays = gif_frames(&user, "walk.gif").into_iter().map(|it| it.delay().numer_denom_ms());
    assert_eq!(delays.collect::<Vec<_>>(), [(250, 1); 2]);
    user.fail("render block --clip wlak --out other.gif", 1, "walk");
}

#[test]
fn simulate_repeats_with_its_seed_and_never_touches_the_save() {
    let user = User::new();
    let simulate = |more| user.run(&format!("simulate cat sheep --count 2 --seconds 3 {more}"));
    let lines = simulate("--seed 7");
    assert_eq!(lines, simulate("--seed 7 --gif run.gif"));
    assert_ne!(lines, simulate("--seed 8"));
    assert_eq!(lines.lines().count(), 30);
    assert!(gif_frames(&user, "run.gif").len() > 30);
    assert!(!user.path("perch").exists());

    let last = parse(lines.lines().last().unwrap());
    for field in ["host", "hidden", "coins"] {
        assert!(last.get(field).is_some(), "{field}");
    }
    let pet = &last["pets"][3];
    for field in ["id", "pack", "state", "clip", "x", "y", "support", "bubble"] {
        assert!(pet.get(field).is_some(), "{field}");
    }
    assert!(["hunger", "mood", "affinity"].iter().all(|stat| pet["care"][stat].is_number()));
}

#[test]
fn a_running_host_obeys_each_command() {
    let user = User::new();
    let mut host = user.start();
    assert_eq!(user.run("add sheep --count 2 --at 60,1080"), "sheep-1\nsheep-2\n");
    user.run("set name Woolly --pet sheep-2");
    user.run("say Hello there --pet woolly --seconds 600");
    user.run("pose sleep --pet woolly --seconds 600");
    user.sees("it sleep and speak", |pet| pet.state == "sleep" && pet.says("Hello there"));
    assert!(user.run("status").contains("Woolly"));
    user.run("hide");
    assert_eq!(user.status()["hidden"], true);
    user.run("show");
    user.run("summon");
    user.run("remove sheep-1");
    user.run("forget cat-1");
    assert_eq!(user.pets().len(), 1);
    user.fail("pose slepe", 1, "sleep");
    user.run("quit");
    assert_eq!(host.exit_code(), Some(0));
}

#[test]
fn a_long_home_in_another_alphabet_is_no_obstacle() {
    let mut user = User::new();
    user.perch_home = Some(user.path(&"Zażółć gęślą/".repeat(20)));
    let _host = user.start();
    assert_eq!(user.pet().id, "cat-1");
}

#[test]
fn without_perch_home_it_uses_the_usual_folders_and_reads_desk_pals_in_place() {
    let mut user = User::new();
    user.perch_home = None;
    write_pal(&user.path(".local/share/deskpals/packs/block"), &pal("block"));
    fs::create_dir(user.path("runtime")).unwrap();
    let _host =
        Process::start(user.command("--virtual").env("XDG_RUNTIME_DIR", user.path("runtime")));
    // These clients have no XDG_RUNTIME_DIR, as in a cron job.
    wait_until("the host", || user.try_status().is_some());
    user.run("add block");
    user.run("set start_at_login true");
    for file in ["runtime/perch/perch.sock", ".local/share/perch/save.ron"] {
        assert!(user.path(file).exists(), "{file}");
    }
    assert!(user.read(".config/perch/settings.ron").contains("start_at_login: true"));
    assert!(user.read(".config/autostart/perch.desktop").contains(env!("CARGO_BIN_EXE_perch")));
    user.run("set start_at_login false");
    assert!(!user.path(".config/autostart/perch.desktop").exists());
}

#[test]
fn completions_and_the_man_page_cover_the_commands_that_help_does_not_list() {
    let user = User::new();
    assert!(user.run("completions fish").contains("-a \"simulate\""));
    let page = user.run("man");
    assert!(page.contains(".SS simulate") && page.contains("Usage: perch export"), "{page}");
}

#[test]
fn get_reads_what_set_wrote_and_say_reads_standard_input() {
    let user = User::new();
    user.run("set activity calm");
    assert_eq!(user.run("get activity"), "calm\n");
    assert!(user.run("get").contains("\nopacity 100\n"));
    user.fail("get opacty", 1, "opacity");

    let _host = user.start();
    user.run_all(["set name Miso", "set size 150", "set stay true", "set hunger 40"]);
    let values = ["name", "size", "stay", "hunger", "home", "focus", "key_speed", "palette"];
    let values = values.map(|key| user.run(&format!("get {key}"))).concat();
    assert_eq!(values, "Miso\n150\ntrue\n40\nfalse\nfalse\nfalse\nnone\n");

    user.write("log", "\x1b[31merror[E0308]\x1b[0m: types\n");
    let log = std::fs::File::open(user.path("log")).unwrap();
    assert!(user.command("say - --seconds 60").stdin(log).status().unwrap().success());
    assert_eq!(user.pet().bubble.as_deref(), Some("error[E0308]: types"));

    user.write("perch/settings.ron", "(version: 1, opacity: 5)");
    assert_eq!(user.fail("get opacity", 0, "settings.ron"), "100\n");
}
