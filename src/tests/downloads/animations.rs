//! GIFs, APNGs and animated WebPs.

use std::fs;

use image::Rgba;

use super::{blues, clean, clip_names, installed, milliseconds};
use crate::{
    library::discover,
    tests::{
        download_fixtures::{animated_webp, apng, block, gif, write_gifs},
        fixtures::{pal, write_pal, zip_folder},
        perch_fixtures::write_perch,
    },
};

#[test]
fn each_kind_keeps_its_frames_and_their_times_alone_and_in_a_pet_ron() {
    let frames = [10, 20, 30].map(|blue| block(32, blue));
    for (file, bytes) in [
        ("小猫.gif", gif(&frames)),
        ("小猫.png", apng(&frames)),
        ("小猫.apng", apng(&frames)),
        ("小猫.webp", animated_webp(&frames)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(file), bytes).unwrap();
        fs::write(folder.path().join("other.gif"), gif(&frames[..1])).unwrap();
        let alone = installed(&folder.path().join(file)).remove(0);
        assert_eq!((alone.name.as_str(), clip_names(&alone)), ("小猫", vec!["idle"]));
        write_perch(folder.path(), &format!("(clips: {{\"idle\": \"{file}\"}})"));
        for pack in [alone, clean(folder.path())] {
            assert_eq!(
                (blues(&pack, "idle"), milliseconds(&pack, "idle")),
                (vec![10, 20, 30], vec![100, 200, 300]),
                "{file}"
            );
        }
    }
}

#[test]
fn a_plain_background_is_taken_away() {
    let (folder, mut frame) = (tempfile::tempdir().unwrap(), block(32, 9));
    frame.pixels_mut().filter(|it| it[3] == 0).for_each(|it| *it = Rgba([255; 4]));
    fs::write(folder.path().join("card.gif"), gif(&[frame.clone(), frame])).unwrap();
    let last = clean(&folder.path().join("card.gif")).default_clip.frames[1].art.decode().unwrap();
    assert_eq!([last.get_pixel(0, 0)[3], last.get_pixel(16, 20)[3]], [0, 255]);
}

#[test]
fn a_folder_named_by_colour_and_action_gives_a_pet_for_each_colour() {
    let folder = tempfile::tempdir().unwrap();
    let dog = folder.path().join("dog");
    let actions = [
        "idle",
        "walk",
        "walk_fast",
        "run",
        "with_ball",
        "swipe",
        "lie",
        "stand",
        "fall_from_grab",
    ];
    for colour in ["brown", "light_brown", "brown_white"] {
        let names = actions.map(|it| format!("{colour}_{it}_8fps"));
        write_gifs(&dog, &names.each_ref().map(String::as_str));
    }
    block(32, 0).save(dog.join("icon.png")).unwrap();
    fs::write(dog.join("brown_lie_8fps.gif"), gif(&[block(128, 7), block(128, 8)])).unwrap();
    let mut packs = installed(&dog);
    packs.sort_by_key(|it| it.name.clone());
    assert_eq!(
        Vec::from_iter(packs.iter().map(|it| it.id.as_str())),
        ["brown-dog", "brown-white-dog", "light-brown-dog"]
    );
    for pack in &packs {
        assert_eq!(
            clip_names(pack),
            ["fall", "idle", "lie", "run", "stand", "bat", "walk", "carry"]
        );
        assert_eq!([blues(pack, "walk"), blues(pack, "run")], [[10, 11], [30, 31]]);
        assert_eq!(pack.clip("lie").unwrap().frames[0].size, pack.default_clip.frames[0].size);
    }
    for found in discover(&dog).unwrap() {
        assert_eq!(clean(found.location()).id, found.id);
    }
}

#[test]
fn a_preview_beside_a_pack_is_no_pet_and_named_animations_hide_no_pack() {
    let folder = tempfile::tempdir().unwrap();
    let release = folder.path().join("release");
    write_pal(&release.join("pets/block"), &pal("block"));
    write_gifs(&release.join("docs"), &["demo"]);
    let ids =
        |path| Vec::from_iter(discover(path).unwrap().into_iter().map(|it| it.id.to_string()));
    let zip = folder.path().join("release.zip");
    zip_folder(&release, &zip, "");
    assert_eq!([ids(&release), ids(&zip)], [["block"], ["block"]]);
    write_gifs(&release, &["idle", "walk", "sit_idle"]);
    assert_eq!(ids(&release), ["block", "release"]);
}
