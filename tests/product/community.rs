//! Shimeji and Codex pets, in the places where people keep them.

use std::fs;

use crate::{
    community_fixtures::{codex_sheet, write_shimeji_config, write_shimeji_images},
    fixtures::zip_folder,
    user::User,
};

#[test]
fn pets_that_codex_and_petdex_installed_are_read_in_place() {
    let mut user = User::new();
    user.perch_home = None;
    for folder in [".codex/pets/fox", ".petdex/pets/owl"] {
        user.write(&format!("{folder}/pet.json"), "{}");
        codex_sheet(9).save(user.path(folder).join("spritesheet.webp")).unwrap();
    }
    assert_eq!(user.run("list").lines().filter(|line| line.contains("Codex")).count(), 2);
    user.fail("uninstall fox", 1, "belongs to another program");
}

#[test]
fn a_home_with_spaces_and_accents_installs_runs_and_reads_oddly_saved_files() {
    let user = User::named("Zoë の home");
    let home = user.path("perch");
    write_shimeji_images(&user.path("release/img/Pip"));
    write_shimeji_config(&user.path("release/conf"), "", "");
    zip_folder(&user.path("release"), &user.path("pip.zip"), "");
    user.run("install pip.zip");
    let utf16 = |text: &str| -> Vec<u8> {
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
    };
    fs::write(home.join("settings.ron"), utf16("// Mine.\r\n(Breed_Up_To: \"7\",)")).unwrap();
    fs::create_dir(home.join("comments")).unwrap();
    fs::write(
        home.join("comments/pip.json"),
        utf16("{Mode: 'replace', TOPICS: {pickup: ['Olé',],}} // Mine."),
    )
    .unwrap();

    let _host = user.start();
    user.run_all(["remove --all", "add pip --at 500,1080"]);
    user.run("set speed 110");
    assert!(fs::read(home.join("settings.ron")).unwrap().starts_with(&utf16("// Mine.\r\n")));
    user.connect().ask(serde_json::json!({"command": "remark", "topic": "pickup"}));
    user.sees("its own line", |pet| pet.says("Olé"));
}
