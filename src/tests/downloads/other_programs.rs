//! DyberPet's roles, Jacky's sheets, a game's `cast.ts`, and Codex pets with slips.

use std::fs;

use bevy::math::Vec2;
use serde_json::json;

use super::{blues, clean, clip_names, installed};
use crate::{
    pack::{Condition, Facing, Fact},
    tests::{
        download_fixtures::{sheet_of_blocks, write_dyberpet, write_sheet_skin},
        every_format::write_codex,
        harness::load,
    },
};

#[test]
fn a_dyberpet_role_walks_by_direction_and_keeps_its_name() {
    let folder = tempfile::tempdir().unwrap();
    write_dyberpet(&folder.path().join("派蒙"));
    clean(&folder.path().join("派蒙"));
    let pack = installed(&folder.path().join("派蒙")).remove(0);
    assert_eq!(
        (pack.name.as_str(), clip_names(&pack)),
        ("派蒙", vec!["idle", "held", "fall", "happy", "walk", "lean"])
    );
    assert_eq!((blues(&pack, "idle"), pack.body.walk_px_per_second), (vec![0, 1, 2], 50.0));
    let seen = |clip: &str, heading| {
        let (frame, is_mirrored) = pack.clip(clip).unwrap().frames[0].seen(heading, &pack.body);
        (frame.art.decode().unwrap().get_pixel(16, 20)[2], is_mirrored)
    };
    assert_eq!(
        [seen("walk", Facing::Right), seen("walk", Facing::Left), seen("idle", Facing::Left)],
        [(3, false), (4, false), (0, false)]
    );
    assert_eq!(pack.clip("happy").unwrap().frames[0].anchor, Vec2::new(32.0, 56.0));
    let [stroll, hungry, internal] = ["散步", "饿", "onfloor"].map(|it| pack.state(it).unwrap());
    assert_eq!(
        (stroll.walks(), stroll.steps.len(), internal.walks(), internal.weight),
        (true, 3, false, 0.0)
    );
    assert!(matches!(hungry.offered_when, Condition::Is(Fact::Hungry)));
}

#[test]
fn a_sheet_skins_rows_are_in_the_order_of_its_data() {
    let folder = tempfile::tempdir().unwrap();
    write_sheet_skin(folder.path());
    let pack = clean(folder.path());
    let rows = ["idle", "walk", "talk", "getting_pet"].map(|it| blues(&pack, it));
    assert_eq!(rows, [vec![5, 6, 7, 8], vec![0, 1, 2, 3, 4], vec![10, 11], vec![10, 11]]);
    assert!(pack.clip("sleeping").is_none());
    fs::remove_file(folder.path().join("data.txt")).unwrap();
    assert!(
        load(folder.path())
            .usable()
            .unwrap_err()
            .message
            .contains("skin.data_file: data.txt: the file is missing")
    );
}

#[test]
fn a_games_own_cast_file_is_read_past_its_code() {
    let script = r#"import type { Def } from '@engine/types';
type Poses = Record<string, string[]>
interface Extra { row?: number; }
const cells = (id: string, row: number, a: number, b: number) =>
  Array.from({ length: b - a + 1 }, (_, i) => `${id}/r${row}c${a + i}`);
/** It's a sheet { of six. */
export function human(id: string, more: Poses = {}): Poses {
  const brace = '}\'';
  return { idle: [`${id}/r3c3`], ...more };
}
const tall = { color: '#40b050', height: 64 } as const;
const characters: Record<string, Def> = {
  fern: { name: 'Fern', ...tall, sprites: human('fern', { sit: cells('fern', 1, 2, 3) }) },
};
export default { characters };
"#;
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    sheet_of_blocks(6, 4).save(folder.path().join("art/fern.png")).unwrap();
    fs::write(folder.path().join("cast.ts"), script).unwrap();
    for path in ["", "cast.ts"] {
        let [pack] = &installed(&folder.path().join(path))[..] else { panic!("one character") };
        assert_eq!(
            (pack.name.as_str(), blues(pack, "walk"), blues(pack, "sit")),
            ("Fern", vec![6, 7, 8, 9, 10, 11], vec![1, 2])
        );
    }
    let doubling: String =
        (0..60).map(|it| format!("const a{} = [a{it}, a{it}];\n", it + 1)).collect();
    fs::write(folder.path().join("cast.ts"), format!("const a0 = 1;\n{doubling}")).unwrap();
    assert!(load(folder.path()).usable().unwrap_err().message.contains("split it up"));
}

#[test]
fn a_codex_pet_with_rows_for_animations_plays_and_a_pointer_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let pet = folder.path().join("pet");
    write_codex(&pet);
    let rows = json!({"idle": {"row": 0, "frames": 6}, "waving": {"row": 3, "frames": 4}});
    fs::write(pet.join("pet.json"), json!({"animations": rows}).to_string()).unwrap();
    let loaded = load(&pet);
    assert_eq!((loaded.problems.len(), loaded.usable().unwrap().default_clip.frames.len()), (1, 6));
    fs::write(pet.join("spritesheet.webp"), "version https://git-lfs.github.com/spec/v1\n")
        .unwrap();
    assert!(load(&pet).usable().unwrap_err().message.contains("Git LFS pointer"));
}
