//! Real packs by other people, which are not part of the project. `PERCH_SAMPLES` names their folder.

use std::{env, path::PathBuf};

use crate::{
    desktop::{Desktop, WINDOW_COLOUR},
    fixtures::zip_folder,
    user::User,
    waiting::wait_until,
};

#[test]
#[ignore = "needs Xvfb and PERCH_SAMPLES; use tests/run"]
fn a_real_jacky_skin_walks_as_a_folder_and_as_an_archive() {
    let samples = PathBuf::from(env::var_os("PERCH_SAMPLES").expect("PERCH_SAMPLES is not set"));
    let skin = samples.canonicalize().unwrap().join("jacky/Forest_Ranger_3");
    let desktop = Desktop::start();
    let _picom = desktop.start_compositor();
    let user = User::at(&desktop);
    std::os::unix::fs::symlink(&skin, user.path("folder")).unwrap();
    zip_folder(&skin, &user.path("ranger.jacky"), "");
    desktop.open("Backdrop", [0, 0, 1900, 1050]);
    desktop.open("Editor", [400, 600, 1100, 300]);
    let _host = user.start();

    for pack in ["./folder", "./ranger.jacky"] {
        user.run(&format!("check {pack}"));
        user.run("remove --all");
        user.run(&format!("add {pack} --at 950,400"));
        let landed = user.sees("it land", |pet| pet.is_on("window", 600));
        user.run("pose walking --seconds 600");
        user.sees("it walk", |pet| pet.state == "walking" && (pet.x - landed.x).abs() > 100.0);
        wait_until("it to be drawn", || {
            desktop.count_pixels([400, 500, 1100, 100], WINDOW_COLOUR) < 1100 * 100 - 2000
        });
        desktop.keep_screenshot(&format!("jacky-{}", &pack[2..]));
    }
}
