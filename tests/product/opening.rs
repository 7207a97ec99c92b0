//! Opening a download with Perch, as a file manager does.

use std::{fs, path::Path};

use crate::{
    desktop::Desktop,
    download_fixtures::{aseprite, block, gif},
    user::User,
    waiting::wait_until,
};

const ENTRY: &str = ".local/share/applications/org.perch.Perch.desktop";

/// Ends a host that another program has started.
struct QuitAtEnd<'a>(&'a User);

impl Drop for QuitAtEnd<'_> {
    fn drop(&mut self) {
        let _ = self.0.command("quit").output();
    }
}

#[test]
fn a_pack_comes_out_and_a_pet_tells_what_went_wrong() {
    let user = User::new();
    let _host = user.start();
    fs::write(user.path("blob.gif"), gif(&[block(32, 0), block(32, 200)])).unwrap();
    assert_eq!(user.run("open blob.gif"), "blob-1\n");
    assert!(user.run("open blob.gif").contains("You have blob already"));

    user.write("notes.vrm", "no avatar");
    user.fail("open notes.vrm", 1, "notes.vrm");
    user.sees("the cat explain", |pet| pet.says("notes.vrm"));

    fs::write(user.path("one.aseprite"), aseprite(&[], 0)).unwrap();
    fs::write(user.path("two.aseprite"), aseprite(&[], 9)).unwrap();
    let before = user.pets().len();
    assert!(user.run("open one.aseprite two.aseprite").contains("2 packs are now in the library"));
    assert_eq!(user.pets().len(), before);
}

#[test]
#[ignore = "needs Xvfb, gio, desktop-file-utils and shared-mime-info; use tests/run"]
fn once_set_up_the_desktop_opens_an_avatar_with_it_and_leaves_zips_alone() {
    let desktop = Desktop::start();
    let mut user = User::named("a $5 \"home\"");
    user.set_variable("DISPLAY", &desktop.display);
    user.run("setup desktop");
    let checked = user.program("desktop-file-validate").arg(ENTRY).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&checked.stdout), "");
    let opens = |kind| {
        let listed = user.program("gio").args(["mime", kind]).output().unwrap().stdout;
        String::from_utf8_lossy(&listed).contains("org.perch.Perch")
    };
    assert_eq!(["application/x-jacky-skin", "application/zip"].map(opens), [true, false]);

    let avatar = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/avatar.vrm");
    fs::copy(avatar, user.path("my avatar.vrm")).unwrap();
    let host = QuitAtEnd(&user);
    assert!(user.program("gio").args(["open", "my avatar.vrm"]).status().unwrap().success());
    wait_until("the cat and the avatar", || {
        user.try_status().is_some_and(|it| it["pets"].as_array().unwrap().len() == 2)
    });
    drop(host);

    user.run("setup desktop --remove");
    assert!(!user.path(ENTRY).exists() && !opens("model/x-vrm"));
}
