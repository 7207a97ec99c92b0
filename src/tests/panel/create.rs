//! The Create page.

use super::Rig;
use crate::tests::{drawings::draw_all, harness::load};

#[test]
fn a_pet_is_made_from_the_starter_put_out_and_exported() {
    let mut rig = Rig::new(|_| {});
    rig.click("Create");
    rig.type_into("Name of the new pet", "Cat");
    rig.click("Create from the starter");
    rig.until("it to drop in", |rig| rig.desk.pets().len() == 3);
    assert_eq!(rig.desk.pets()[2].pack, "cat-2", "the built-in cat keeps its id");

    let zip = rig.folder.path().join("for a friend.zip");
    rig.click("Export cat-2");
    rig.enter("Export to", zip.with_extension("").to_str().unwrap());
    rig.sees("Exported to");
    assert_eq!(load(&zip).usable().unwrap().clip("walk").unwrap().frames.len(), 4);
}

#[test]
fn dropped_drawings_show_their_guesses_which_can_be_changed_and_lose_their_background() {
    let mut rig = Rig::new(|_| {});
    let art = rig.folder.path().join("art");
    draw_all(&art, &["Walk Cycle (1)", "Walk Cycle (2)", "待机1", "blob"], [255; 4]);
    rig.drop_file(art.clone());
    rig.click("Make a pet of it");
    for guess in ["Role of Walk Cycle: Walking", "Role of 待机: Standing", "plain #ffffff"] {
        rig.sees(guess);
    }
    rig.click("Role of blob: A pastime");
    rig.click("Sleeping");
    draw_all(rig.folder.path(), &["Sitting 1"], [255; 4]);
    rig.drop_file(rig.folder.path().join("Sitting 1.png"));
    ["Role of Sitting: Sitting", "Role of blob: Sleeping"].into_iter().for_each(|it| rig.sees(it));
    rig.until("the reading", |rig| !rig.shows("Working…"));
    rig.enter("Name of the new pet", "Noodle");
    rig.until("it to drop in", |rig| rig.desk.pets().last().unwrap().name == "Noodle");

    let pack = load(&rig.folder.path().join("packs/noodle")).usable().unwrap();
    let clips = Vec::from_iter(pack.clips.iter().map(|it| (it.name.as_str(), it.frames.len())));
    assert_eq!(clips, [("sleep", 1), ("sit", 1), ("walk", 2), ("idle", 1)]);
    let frame = pack.default_clip.frames[0].art.decode().unwrap();
    assert_eq!((frame[(0, 0)][3], frame[(16, 16)].0), (0, [255; 4]));
    assert_eq!(image::open(art.join("blob.png")).unwrap().into_rgba8()[(0, 0)].0, [255; 4]);
}
