//! Nothing that the user made, and nothing that Perch acknowledged, is lost.

use std::{
    ffi::OsStr,
    fs,
    os::unix::ffi::OsStrExt,
    path::PathBuf,
    process::{Child, Stdio},
};

use rustix::process::Signal;
use serde_json::json;

use crate::{
    community_fixtures::write_shimeji_images, model_fixtures::write_model,
    perch_fixtures::write_perch, process::Process, usage::Usage, user::User, waiting::wait_until,
};

const NOODLE: &str = "// My notes\n(name: \"Noodle\", clips: {\"idle\": \"*.png\"})";

fn trashed(user: &User) -> Vec<PathBuf> {
    let entries = user.path(".local/share/Trash/files").read_dir().into_iter().flatten();
    entries.map(|it| it.unwrap().path()).collect()
}

fn names_in(user: &User, folder: &str) -> Vec<String> {
    let entries = user.path(folder).read_dir().unwrap();
    let mut names: Vec<String> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_folder_that_the_user_put_in_the_library_goes_to_the_trash() {
    for command in ["uninstall noodle", "install n.zip --replace"] {
        let user = User::new();
        write_perch(&user.path("perch/packs/mine"), NOODLE);
        user.write("perch/packs/mine/_src/sketch.txt", "A week's work");
        user.run("export noodle --out n.zip");
        user.fail(command, 0, "packs/mine may hold your own work, so it is in the trash");
        let [folder] = &trashed(&user)[..] else { panic!("{command}") };
        assert_eq!(fs::read_to_string(folder.join("pet.ron")).unwrap(), NOODLE);
        assert!(folder.join("_src/sketch.txt").exists());
    }
}

#[test]
fn an_installed_copy_is_deleted_for_good_only_while_it_is_unchanged() {
    let user = User::new();
    write_perch(&user.path("download"), NOODLE);
    user.run_all(["install download", "install download --replace", "uninstall noodle"]);
    assert_eq!((trashed(&user).len(), names_in(&user, "perch/packs").len()), (0, 0));
    for (count, file) in [(1, "pet.ron"), (2, ".git/HEAD"), (3, "_src/new.txt")] {
        user.run("install download");
        user.write(&format!("perch/packs/noodle/{file}"), format!("{NOODLE}\n"));
        user.run("uninstall noodle");
        assert_eq!(trashed(&user).len(), count, "{file}");
    }
}

#[test]
fn what_force_writes_over_goes_to_the_trash_and_no_format_writes_over_its_source() {
    let user = User::new();
    write_perch(&user.path("noodle"), NOODLE);
    user.run("install noodle");
    user.write("noodle/pet.ron", "// Newer work");
    user.fail(
        "export noodle --out noodle --force",
        0,
        "1 earlier file of noodle went to the trash",
    );
    assert_eq!(fs::read_to_string(trashed(&user)[0].join("pet.ron")).unwrap(), "// Newer work");
    user.run("export noodle --out noodle --force");
    assert_eq!(trashed(&user).len(), 1);
    user.write("sheet.png", "A drawing");
    user.fail("render noodle --out sheet.png --force", 0, "the earlier sheet.png is in the trash");

    write_model(&user.path("puppet"), json!({}));
    for format in ["perch", "workshop", "obj"] {
        user.fail(
            &format!("export ./puppet --format {format} --out puppet --force"),
            1,
            "holds the pack itself",
        );
    }
}

#[test]
fn what_an_interrupted_install_left_goes_at_the_next_install_uninstall_or_start() {
    let user = User::new();
    write_perch(&user.path("download"), NOODLE);
    let leave = || user.write("perch/packs/.installing-abc/noodle/a1.png", "half");
    leave();
    user.run("install download");
    assert_eq!(names_in(&user, "perch/packs"), ["noodle"]);
    leave();
    user.run("uninstall noodle");
    assert_eq!(names_in(&user, "perch/packs").len(), 0);
    leave();
    let _host = user.start();
    wait_until("the sweep", || names_in(&user, "perch/packs").is_empty());
}

#[test]
fn files_that_a_pack_does_not_need_never_keep_it_from_installing() {
    let user = User::new();
    write_perch(&user.path("download"), NOODLE);
    fs::write(user.path("download").join(OsStr::from_bytes(b"\x90\xe0.txt")), "").unwrap();
    user.write("download/_src/film.mov", "");
    let film = fs::File::options().write(true).open(user.path("download/_src/film.mov"));
    film.unwrap().set_len(600 << 20).unwrap();
    user.fail(
        "install download",
        0,
        "film.mov: it is left out: the file is over the limit of 512 MiB",
    );
    user.fail("install download --replace", 0, "it is left out: its name is not UTF-8");
}

#[test]
fn two_names_that_give_one_id_are_two_packs_together_or_apart() {
    for commands in
        [["install img --replace"; 2], ["install img/小毛", "install img/小猫 --replace"]]
    {
        let user = User::new();
        for name in ["小毛", "小猫"] {
            write_shimeji_images(&user.path("img").join(name));
        }
        user.run_all(commands);
        assert_eq!(names_in(&user, "perch/packs"), ["xiao-mao", "xiao-mao-2"], "{commands:?}");
    }
}

/// Gives how many succeeded.
fn side_by_side(user: &User, commands: &[String]) -> usize {
    let start =
        |it: &String| user.command(it).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let running: Vec<Child> = commands.iter().map(start).collect();
    running.into_iter().filter_map(|mut it| it.wait().unwrap().success().then_some(())).count()
}

#[test]
fn commands_side_by_side_with_no_host_lose_nothing() {
    for _ in 0..5 {
        let user = User::new();
        let values = ["speed 150", "volume 33", "text_size 20", "eye_height 99", "breed_up_to 7"];
        assert_eq!(side_by_side(&user, &values.map(|it| format!("set {it}"))), 5);
        let file = user.read("perch/settings.ron");
        assert!(values.iter().all(|it| file.contains(&it.replace(' ', ": "))), "{file}");

        for id in ["a", "b", "c"] {
            user.write(
                &format!("{id}.json"),
                json!({"type": "care", "id": id, "shop_items": [{"id": id}]}),
            );
        }
        assert_eq!(
            side_by_side(&user, &["a", "b", "c", "c"].map(|it| format!("install {it}.json"))),
            3
        );
        assert_eq!(user.read("perch/packs/_imported-care.txt").lines().count(), 3);
        assert_eq!(names_in(&user, "perch/packs"), ["_imported-care.txt", "a", "b", "c"]);
    }
}

#[test]
fn under_a_newer_save_a_change_fails_and_a_setting_and_quit_still_work() {
    for file in ["save.ron", "save.backup1.ron"] {
        let (user, newer) = (User::new(), "(version: 99, coins: 999)");
        user.write(&format!("perch/{file}"), newer);
        let mut host = user.start();
        for change in ["set name Pip", "add sheep", "remind Tea --in 1h", "hide", "flag on"] {
            user.fail(change, 1, "is from a newer Perch");
        }
        user.fail("buy kibble", 1, "nothing was done");
        for command in ["show", "feed"] {
            assert_eq!(
                user.connect().ask(serde_json::json!({"command": command}))["code"],
                "not_saved"
            );
        }
        user.run_all(["set volume 33", "quit"]);
        assert_eq!(host.exit_code(), Some(0));
        assert_eq!(user.read(&format!("perch/{file}")), newer);
        assert_eq!(names_in(&user, "perch").iter().filter(|it| it.starts_with("save")).count(), 1);
    }
}

#[test]
fn one_bad_setting_leaves_the_rest_in_force_at_the_next_start() {
    let user = User::new();
    user.write("perch/settings.ron", "(do_not_disturb: true, speed: 500)");
    let host = user.start();
    host.prints("settings.ron: speed cannot be \"500\"");
    assert_eq!(user.status()["do_not_disturb"], true);
    user.run("set speed 150");
    assert_eq!(user.read("perch/settings.ron"), "(do_not_disturb: true, speed: 150)");
}

#[test]
fn a_host_whose_folder_of_locks_is_deleted_stays_the_only_one() {
    let user = User::new();
    let _host = user.start();
    for _ in 0..2 {
        fs::remove_dir_all(user.path("perch/run")).unwrap();
        wait_until("the socket", || user.try_status().is_some());
        assert!(user.run("--virtual").contains("already running"));
    }
}

#[test]
fn a_host_that_has_lost_its_lock_ends_without_touching_the_save() {
    let user = User::new();
    let mut first = user.start();
    first.signal(Signal::STOP);
    fs::remove_dir_all(user.path("perch/run")).unwrap();
    let _second = user.start();
    user.run("set name Pip");
    first.signal(Signal::CONT);
    assert_eq!(first.exit_code(), Some(0));
    assert!(user.read("perch/save.ron").contains("Pip"));
    wait_until("the second's socket", || user.try_status().is_some());
}

#[test]
fn a_running_pack_renamed_to_what_is_no_text_does_not_stop_the_saving() {
    let user = User::new();
    write_perch(&user.path("noodle"), NOODLE);
    let host = user.start();
    user.run("add ./noodle");
    fs::rename(user.path("noodle"), user.path("").join(OsStr::from_bytes(b"n\xfcdel"))).unwrap();
    host.prints("which is not UTF-8; rename it");
    user.run("set name Pip");
    assert!(user.read("perch/save.ron").contains("Pip"));
}

#[test]
fn forget_refuses_a_name_that_two_pets_have() {
    let user = User::new();
    let _host = user.start();
    user.run_all(["add sheep", "set name Pip --pet cat-1", "set name pip --pet sheep-1"]);
    user.fail("forget Pip", 1, "name one by its id: cat-1, sheep-1");
    user.run_all(["forget cat-1", "forget Pip"]);
}

#[test]
fn watchers_that_have_gone_hold_no_files_and_one_that_only_stopped_sending_still_hears() {
    let user = User::new();
    let host = user.start();
    user.run("hide");
    let mut listener = user.watch();
    listener.stop_sending();
    let before = Usage(host.id()).open_files();
    (0..100).for_each(|_| drop(user.watch()));
    wait_until("the files to close", || {
        user.status();
        Usage(host.id()).open_files() <= before + 1.0
    });
    user.run("show");
    listener.hears("shown");
}

#[test]
fn a_host_whose_program_was_upgraded_under_it_still_knows_its_path() {
    let user = User::new();
    // In the target folder, since a link cannot cross disks and a copy is large.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (program, newer) = (folder.path().join("perch"), folder.path().join("newer"));
    fs::hard_link(env!("CARGO_BIN_EXE_perch"), &program).unwrap();
    let mut command = user.program(program.to_str().unwrap());
    let _host = Process::start(command.arg("--virtual").env("PERCH_HOME", user.path("perch")));
    wait_until("the host", || user.try_status().is_some());
    fs::write(&newer, "").unwrap();
    fs::rename(newer, &program).unwrap();
    user.run("set start_at_login true");
    assert!(
        user.read(".config/autostart/perch.desktop")
            .ends_with(&format!("{}\"\n", program.display()))
    );
}
