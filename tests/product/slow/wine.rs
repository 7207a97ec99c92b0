//! The Windows build, under Wine on Xvfb.

use std::{env, path::Path};

use serde_json::Value;

use super::{
    packages::{package, succeed},
    trixie,
};
use crate::{
    desktop::Desktop,
    fixtures::{MAGENTA, statue, write_pal},
    process::Process,
    user::{Pet, User},
    waiting::{wait_for, wait_until},
    wayland::area_of,
};

/// It ends every Windows program that it started when it is dropped.
struct Wine(User);

impl Wine {
    fn new(screen: &Desktop) -> Self {
        let mut user = User::at(screen);
        trixie::lend(&mut user, &["wine", "wineserver"]);
        user.set_variable("WINEPREFIX", user.path("prefix"));
        user.set_variable("WINEDEBUG", "-all");
        user.set_variable("WINEDLLOVERRIDES", "mscoree=,mshtml=");
        let built = env::var_os("PERCH_FOR_WINDOWS").expect("PERCH_FOR_WINDOWS is not set");
        let zip = package(&user, "windows", Path::new(&built));
        succeed(user.program("unzip").args(["-qj", &zip, "Perch/*.exe"]));
        Self(user)
    }

    /// The first word is a program of Wine's, or else one in the home folder.
    fn start(&self, line: &str) -> Process {
        let home = self.0.path("").display().to_string();
        Process::start(
            self.0
                .program("wine")
                .args(line.split(' ').map(|it| it.replace('~', &format!("Z:{home}")))),
        )
    }

    fn try_run(&self, line: &str) -> Option<String> {
        let mut program = self.start(line);
        (program.exit_code() == Some(0)).then(|| program.output())
    }

    #[track_caller]
    fn perch(&self, arguments: &str) -> String {
        let mut perch = self.start(&format!("~perch.exe {arguments}"));
        assert_eq!(perch.exit_code(), Some(0), "perch {arguments}");
        perch.output()
    }

    fn status(&self) -> Option<Value> {
        let output = self.try_run("~perch.exe status --json")?;
        output.lines().find_map(|it| serde_json::from_str(it).ok())
    }

    #[track_caller]
    fn sees(&self, what: &str, is_so: impl Fn(&Pet) -> bool) -> Pet {
        wait_for(what, || {
            serde_json::from_value(self.status()?["pets"][0].take()).ok().filter(&is_so)
        })
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.0.program("wineserver").arg("--kill").status();
    }
}

#[test]
#[ignore = "needs root, tests/trixie and tests/cross; use tests/run --slow"]
fn a_pet_stands_on_notepad_is_dragged_and_is_saved() {
    const RUN_KEY: &str = r"reg query HKCU\Software\Microsoft\Windows\CurrentVersion\Run /v Perch";
    let screen = Desktop::start();
    let (_picom, wine) = (screen.start_compositor(), Wine::new(&screen));
    assert!(wine.0.program("wine").arg("wineboot").status().unwrap().success());
    let _notepad = wine.start("notepad");
    screen.wait_for_window("Untitled - Notepad");
    screen.xdotool("search --name Notepad windowsize 700 400 windowmove 400 500");
    write_pal(&wine.0.path("block"), &statue("block"));
    wine.perch("install ~block");

    let _launcher = wine.start("~perchw.exe");
    wine.sees("the first cat", |pet| pet.pack == "cat");
    wine.perch("remove --all");
    wine.perch("add block --at 700,300");
    let y = wine.sees("it land", |pet| pet.support.as_deref() == Some("window")).y as i32;
    assert!((470..=530).contains(&y), "{y}");
    let body = || area_of(&screen.picture([0, 0, 1920, 1080]), MAGENTA);
    wait_until("it to be drawn", || body() == Some([680, y - 44, 40, 44]));

    let focus = screen.focus();
    screen.xdotool(&format!("mousemove 700 {} sleep 0.3 mousedown 1", y - 20));
    for (x, y) in [(710, y - 30), (200, 300), (900, y - 80)] {
        screen.xdotool(&format!("sleep 0.3 mousemove {x} {y}"));
        wait_until("it to follow", || body() == Some([x - 20, y - 24, 40, 44]));
    }
    screen.xdotool("sleep 0.5 mouseup 1");
    wine.sees("it land again", |pet| pet.is_on("window", y) && pet.x == 900.0);
    assert_eq!(screen.focus(), focus);
    screen.xdotool("search --name Notepad windowmove 500 600");
    wine.sees("it ride", |pet| pet.is_on("window", y + 100));

    wine.perch("add cat --at 750,500");
    wine.perch("say Hello --pet cat --seconds 20");
    screen.click(1000, y + 80, 3);
    wait_until("the menu", || screen.pixel(1040, y + 100)[2] > 200);
    screen.keep_screenshot("wine");
    screen.click(100, 100, 1);
    wait_until("the menu to close", || screen.pixel(1040, y + 90)[2] < 200);
    wine.perch("remove cat");

    wine.perch("set start_at_login true");
    assert!(wine.try_run(RUN_KEY).unwrap().contains("perchw.exe"));
    wine.perch("set start_at_login false");
    assert_eq!(wine.try_run(RUN_KEY), None);
    assert!(wine.perch("doctor").contains("Back end:  Windows"));

    wine.perch("quit");
    wait_until("it to end", || body().is_none() && wine.status().is_none());
    let _host = wine.start("~perch.exe");
    wine.sees("it return", |pet| pet.pack == "block" && pet.is_on("window", y + 100));
    wine.try_run("taskkill /f /im notepad.exe").unwrap();
    wine.sees("it fall", |pet| pet.is_on("floor", 1080));
}

#[test]
#[ignore = "needs root, tests/trixie and tests/cross; use tests/run --slow"]
fn a_download_is_opened_and_a_pack_in_use_is_uninstalled_and_logging_off_saves() {
    let screen = Desktop::start();
    let wine = Wine::new(&screen);
    assert!(wine.0.program("wine").arg("wineboot").status().unwrap().success());
    wine.perch("setup desktop");
    let listed = r"reg query HKCU\Software\Classes\.vrm\OpenWithProgids /v org.perch.Perch";
    assert!(wine.try_run(listed).is_some());
    let command =
        wine.try_run(r"reg query HKCU\Software\Classes\org.perch.Perch\shell\open\command");
    assert!(command.unwrap().contains(r#"perchw.exe" open "%1""#));
    wine.perch("setup desktop --remove");
    assert_eq!(wine.try_run(listed), None);

    write_pal(&wine.0.path("block"), &statue("block"));
    wine.0.write("block/notes/drafts/read me.txt", "");
    let _launcher = wine.start("~perchw.exe ~block");
    wait_until("the cat and the block", || {
        wine.status().is_some_and(|it| it["pets"][1]["pack"] == "block")
    });
    wine.perch("install ~block --replace");
    wine.perch("remove cat");

    // Riding a window changes its place, which is saved only now and then.
    let _notepad = wine.start("notepad");
    screen.wait_for_window("Untitled - Notepad");
    screen.xdotool("search --name Notepad windowsize 700 400 windowmove 400 500");
    wine.perch("remove block");
    wine.perch("add block --at 700,300");
    wine.sees("it land", |pet| pet.support.as_deref() == Some("window"));
    screen.xdotool("search --name Notepad windowmove 555 500");
    let x = wine.sees("it ride", |pet| pet.x > 800.0).x;
    // It goes on to wait for Notepad, so it is not waited for.
    let _log_off = wine.start("wineboot --end-session");
    wait_until("it to end", || wine.status().is_none());
    let _host = wine.start("~perch.exe");
    assert_eq!(wine.sees("it return", |pet| pet.pack == "block").x, x);
    wine.perch("uninstall block");
}
