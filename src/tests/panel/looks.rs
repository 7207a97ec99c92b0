//! The Looks page.

use bevy::color::Oklcha;

use super::Rig;
use crate::{
    art::{Rgb, frequent_colours},
    protocol::Command,
    tests::harness::built_in,
};

#[test]
fn a_pet_is_recoloured_from_its_most_frequent_colours() {
    let mut rig = Rig::new(|_| {});
    rig.click("Looks");
    let commonest =
        frequent_colours(&built_in("cat").default_clip.frames[0].art.decode().unwrap(), 1, 0)[0];
    let field = format!("Colour for {commonest}");
    rig.sees(&field);
    rig.enter(&field, "blue");
    rig.sees("\"blue\" is no colour");
    rig.enter(&field, "#102030");
    rig.until("the swap", |rig| rig.desk.pet().palette.pairs == [(commonest, Rgb([16, 32, 48]))]);
    rig.nudge("Set tolerance", bevy_egui::egui::Key::ArrowRight);
    rig.until("the tolerance", |rig| rig.desk.pet().palette.tolerance > 0.0);
    rig.click("Back to its own colours");
    rig.until("its own colours", |rig| rig.desk.pet().palette.pairs.is_empty());
}

#[test]
fn flags_are_set_and_scenes_are_put_out_changed_and_put_away() {
    let mut rig = Rig::new(|_| {});
    rig.desk.pet_app.mailbox().send(Command::Remove { pet: None, all: true });
    rig.desk.pet_app.mailbox().send(Command::add("frog"));
    rig.click("Looks");
    rig.sees("1. Prince Pip, if prince");
    rig.enter("New flag", "prince");
    rig.until("the variant", |rig| rig.desk.pet().name == "Prince Pip");
    rig.click("Unset prince");
    rig.until("its own name", |rig| rig.desk.pet().name == "Pip");

    let pieces = |rig: &mut Rig| rig.desk.pet_app.status().unwrap().pieces;
    rig.click("Put out a bowl and a bed");
    rig.click("Rumpled bed");
    rig.until("the state", |rig| pieces(rig)[0].state == "rumpled");
    rig.click("Library");
    rig.click("Put away furniture");
    rig.until("them to go", |rig| pieces(rig).is_empty());
}

#[test]
fn a_preset_or_the_hue_slider_changes_the_coat_and_leaves_the_outline() {
    let mut rig = Rig::new(|_| {});
    rig.desk.command(serde_json::json!({"command": "pose", "name": "idle", "seconds": 600}));
    let colours = |rig: &mut Rig| {
        let picture = rig.desk.sprites().remove(0).picture;
        let image = image::RgbaImage::from_raw(
            picture.size_px().x,
            picture.size_px().y,
            picture.pixmap().data().to_vec(),
        );
        Vec::from_iter(frequent_colours(&image.unwrap(), 12, 0).into_iter().map(Oklcha::from))
    };
    let darkest = |colours: &[Oklcha]| colours.iter().map(|it| it.lightness).fold(1.0, f32::min);
    let before = colours(&mut rig);
    rig.click("Looks");
    rig.click("Sky");
    rig.until("the coat", |rig| !rig.desk.pet().palette.pairs.is_empty());
    let blue = colours(&mut rig);
    assert!((blue[0].hue - 240.0).abs() < 10.0 && darkest(&blue) == darkest(&before), "{blue:?}");
    (0..20).for_each(|_| rig.nudge("Set hue", bevy_egui::egui::Key::ArrowRight));
    rig.until("the hue", |rig| colours(rig)[0].hue > blue[0].hue + 5.0);
}
