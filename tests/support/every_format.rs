//! A small pack of each format.

use std::{fs, path::Path};

use serde_json::json;

use super::{
    care_fixtures::{teahouse, write_package},
    cast_fixtures::{VILLAGE, write_cast},
    community_fixtures::{codex_sheet, write_shimeji_images},
    download_fixtures::{
        write_aseprite, write_aseprite_sheet, write_dyberpet, write_gifs, write_sheet_skin,
        write_woolly,
    },
    fixtures::{pal, write_pal, write_skin},
    model_fixtures::{Gltf, write_model},
    perch_fixtures::{FORMAT_1, write_perch},
    workshop_fixtures::{greeting, luna, write_pet, write_pose},
};

/// Each writes a pack of one format.
pub const WRITERS: [fn(&Path); 18] = [
    |it| write_perch(it, FORMAT_1),
    |it| write_pal(it, &pal("block")),
    |it| write_skin(it, "Skin", &["Idle", "Walking"]),
    |it| write_model(it, json!({})),
    |it| write_pose(it, "desktop_pet_studio_workshop.json", &greeting()),
    |it| write_pet(it, &luna()),
    |it| write_package(it, "desktop_pet_studio_workshop.json", &teahouse()),
    |it| write_cast(it, VILLAGE),
    write_codex,
    |it| {
        write_shimeji_images(it);
        for name in ["actions.xml", "behaviors.xml"] {
            fs::write(it.join(name), include_str!("../../src/formats/shimeji/standard.xml"))
                .unwrap();
        }
    },
    |it| write_gifs(it, &["mochi_idle", "mochi_walk", "mochi_with_ball"]),
    write_aseprite,
    write_aseprite_sheet,
    write_woolly,
    write_dyberpet,
    write_sheet_skin,
    |it| write_file(it, "wren.vrm", include_bytes!("../../assets/avatar.vrm")),
    |it| write_file(it, "salute.vrma", &Gltf::salute().glb()),
];

fn write_file(folder: &Path, name: &str, bytes: &[u8]) {
    fs::create_dir(folder).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
}

pub fn write_codex(folder: &Path) {
    fs::create_dir(folder).unwrap();
    codex_sheet(9).save(folder.join("spritesheet.webp")).unwrap();
    let grid = json!({"width": 48, "height": 52, "columns": 8, "rows": 9});
    let manifest =
        json!({"frame": grid, "animations": {"idle": {"frames": [0, 9], "fps": 4, "loop": false}}});
    fs::write(folder.join("pet.json"), manifest.to_string()).unwrap();
}
