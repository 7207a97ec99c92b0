//! Installing what people download, and starting a pet from it.

use std::fs;

use serde_json::Value;

use crate::{
    community_fixtures::{write_shimeji_config, write_shimeji_images},
    download_fixtures::{
        animated_webp, apng, aseprite, block, write_aseprite, write_aseprite_sheet, write_dyberpet,
        write_gifs, write_sheet_skin, write_woolly,
    },
    user::User,
    waiting::wait_until,
};

#[test]
fn each_kind_is_a_start_for_a_pet_of_ones_own() {
    let user = User::new();
    write_gifs(&user.path("gifs"), &["teal_idle_8fps", "teal_walk_8fps", "icon"]);
    let frames = [1, 2, 3].map(|blue| block(32, blue));
    fs::create_dir(user.path("others")).unwrap();
    fs::write(user.path("others/idle.webp"), animated_webp(&frames)).unwrap();
    fs::write(user.path("others/walk.apng"), apng(&frames)).unwrap();
    write_aseprite(&user.path("file"));
    write_aseprite_sheet(&user.path("sheet"));
    write_woolly(&user.path("sheep"));
    write_dyberpet(&user.path("role"));
    write_sheet_skin(&user.path("skin"));
    let sources = [
        ("gifs", 2),
        ("others", 3),
        ("file/dot.aseprite", 4),
        ("sheet/dot.png --cell 32,32", 4),
        ("sheep/animations.xml", 2),
        ("role", 1),
        ("skin", 5),
    ];
    for (number, (from, frames)) in sources.into_iter().enumerate() {
        user.run(&format!("new mine{number} --from {from}"));
        let checked: Value =
            serde_json::from_str(&user.run(&format!("check mine{number} --json"))).unwrap();
        let pack = &checked["packs"][0];
        assert_eq!([&pack["format"], &pack["id"]], ["perch", &format!("mine{number}")], "{from}");
        assert_eq!(pack["clips"]["walk"]["frames"], frames, "{from}");
    }
}

#[test]
fn saving_in_aseprite_changes_the_running_pet() {
    let user = User::new();
    write_aseprite(&user.path("art"));
    let _host = user.start();
    user.run_all(["remove --all", "add ./art/dot.aseprite"]);
    fs::write(
        user.path("art/dot.aseprite"),
        aseprite(&[("Idle", 0, 0, 0), ("Juggle", 1, 3, 0)], 9),
    )
    .unwrap();
    wait_until("the new tag", || user.command("pose juggle").output().unwrap().status.success());
    user.sees("it juggle", |pet| pet.state == "juggle");
}

#[test]
fn install_is_brief_and_check_counts_repeats() {
    let user = User::new();
    let pose =
        |number| format!("<Pose Image=\"shime1.png\" Duration=\"1\" Sound=\"{number}.wav\"/>\n");
    let poses: String = (0..40).map(pose).collect();
    write_shimeji_images(&user.path("Pip"));
    write_shimeji_config(
        &user.path("Pip/conf"),
        &format!("<Action Name=\"Sing\" Type=\"Animate\"><Animation>{poses}</Animation></Action>"),
        "",
    );
    let output = user.command("install Pip").output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(
        said,
        "Installed Pip as pip. Bring it out with: perch add pip\n`perch check pip` lists 40 warnings for its author.\n"
    );
    let checked = user.run("check pip");
    assert!(
        checked.lines().count() == 6 && checked.contains("and 37 more like those"),
        "{checked}"
    );
}
