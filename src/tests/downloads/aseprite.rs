//! Aseprite's own files, and its sheets.

use std::fs;

use super::{blues, clean, installed, milliseconds};
use crate::tests::{
    download_fixtures::{aseprite, write_aseprite, write_aseprite_sheet},
    harness::load,
};

#[test]
fn a_file_and_its_trimmed_sheet_are_the_same_pet() {
    let folder = tempfile::tempdir().unwrap();
    write_aseprite(folder.path());
    write_aseprite_sheet(folder.path());
    let packs =
        ["dot.aseprite", "dot.json", "dot.png", ""].map(|it| installed(&folder.path().join(it)));
    for pack in packs.concat() {
        assert_eq!(
            (blues(&pack, "walk"), milliseconds(&pack, "walk")),
            (vec![1, 2, 3, 2], vec![100, 150, 200, 150])
        );
        assert_eq!(format!("{:?}", pack.clips), format!("{:?}", packs[0][0].clips));
        assert_eq!((pack.id.as_str(), pack.body.extent.y), ("dot", 96.0));
    }
    assert_eq!(packs[3].len(), 1);
}

#[test]
fn tags_play_in_their_directions_and_with_none_all_is_idle() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("dot.ase");
    fs::write(&file, aseprite(&[("idle", 0, 2, 1), ("Happy", 0, 3, 3), ("juggle", 2, 3, 2)], 0))
        .unwrap();
    let pack = clean(&file);
    assert_eq!(
        ["idle", "happy", "juggle"].map(|it| blues(&pack, it)),
        [vec![2, 1, 0], vec![3, 2, 1, 0, 1, 2], vec![2, 3]]
    );
    assert!(pack.state("juggle").unwrap().weight > 0.0);
    fs::write(&file, aseprite(&[], 0)).unwrap();
    assert_eq!(blues(&clean(&file), "idle"), [0, 1, 2, 3]);
}

#[test]
fn mistakes_name_the_file_and_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    write_aseprite_sheet(folder.path());
    let complaint = |file: &str| load(&folder.path().join(file)).usable().unwrap_err().message;
    image::RgbaImage::new(40, 32).save(folder.path().join("dot.png")).unwrap();
    assert!(complaint("dot.json").contains(
        "dot.json: frames.dot 10.frame: it lies outside the sheet of 40 x 32 px; export"
    ));
    fs::remove_file(folder.path().join("dot.png")).unwrap();
    assert!(complaint("dot.json").contains("meta.image: dot.png: the file is missing"));
    fs::write(folder.path().join("cut.aseprite"), &aseprite(&[], 0)[..900]).unwrap();
    assert!(
        complaint("cut.aseprite")
            .contains("cut.aseprite: it is damaged, or is no Aseprite file; save it again")
    );
}
