//! A bad picture, line of text or saved number costs no more than itself.

use std::fs;

use bevy::math::Vec2;
use proptest::{prelude::*, sample::Index};
use serde_json::json;

use super::pack_from;
use crate::{
    paint::write_clips_as_gif,
    platform::SpriteId,
    protocol::Status,
    tests::{
        harness::{Desk, load},
        host::Host,
        model_fixtures::{Gltf, model, write_manifest},
        perch_fixtures::write_perch,
        properties::config,
    },
};

const PLAIN: &str = r#"(clips: {"idle": "a1.png"})"#;

/// Of frames of one pixel, on a canvas of this size.
fn gif(side_px: u16, frames: usize) -> Vec<u8> {
    let mut encoder = gif::Encoder::new(Vec::new(), side_px, side_px, &[0, 0, 0, 9, 9, 9]).unwrap();
    let frame = gif::Frame { width: 1, height: 1, buffer: vec![1].into(), ..gif::Frame::default() };
    (0..frames).for_each(|_| encoder.write_frame(&frame).unwrap());
    encoder.into_inner().unwrap()
}

fn refusal_of_picture(bytes: Vec<u8>) -> String {
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), PLAIN);
    fs::write(folder.path().join("a1.png"), bytes).unwrap();
    load(folder.path()).usable().unwrap_err().message
}

#[test]
fn a_picture_with_no_pixels_is_refused_as_a_frame_and_as_a_texture() {
    assert!(refusal_of_picture(gif(0, 1)).contains("a1.png: the image is 0 x 0 px"));

    let (folder, mut gltf) = (tempfile::tempdir().unwrap(), Gltf::puppet());
    gltf.document["images"] = json!([{"uri": "skin.gif"}]);
    gltf.document["textures"] = json!([{"source": 0}]);
    gltf.document["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = json!({"index": 0});
    write_manifest(folder.path(), &model(json!({})));
    fs::write(folder.path().join("model.glb"), gltf.glb()).unwrap();
    fs::write(folder.path().join("skin.gif"), gif(0, 1)).unwrap();
    let refusal = load(folder.path()).usable().unwrap_err().message;
    assert!(refusal.contains("a texture has no pixels"), "{refusal}");
}

#[test]
fn a_small_file_of_vast_frames_or_of_countless_values_is_refused_by_name() {
    assert!(refusal_of_picture(gif(2048, 250)).contains("limit of 1,000 million pixels"));
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), &format!("(kinds: [{}])", "1,".repeat(1_000_001)));
    assert!(
        load(folder.path()).usable().unwrap_err().message.contains("limit of 1,000,000 values")
    );
}

#[test]
fn a_gif_of_frames_that_lie_far_apart_is_refused_with_their_span() {
    for fit in ["anchor: (900000, 900000)", "size: (65536, 65536)"] {
        let pack = pack_from(&format!(
            r#"(clips: {{"idle": "a1.png", "walk": (frames: "a1.png", {fit})}})"#
        ));
        let refusal = write_clips_as_gif(&pack.clips, pack.body.rendering, Vec::new()).unwrap_err();
        assert!(refusal.to_string().contains("px, over the limit of 8192 px a side"), "{refusal}");
    }
}

#[test]
fn a_panic_while_loading_costs_that_pack_and_the_next_loads() {
    let mut host = Host::new();
    write_perch(&host.path("packs/parsing"), &format!("{PLAIN} // PANIC IN PARSING"));
    write_perch(
        &host.path("packs/importing"),
        r#"(id: "importing", name: "PANIC IN IMPORTING", clips: {"idle": "a1.png"})"#,
    );
    write_perch(&host.path("packs/decoding"), PLAIN);
    let picture = host.path("packs/decoding/a1.png");
    fs::write(&picture, [fs::read(&picture).unwrap(), b"PANIC IN DECODING".into()].concat())
        .unwrap();
    for pack in ["parsing", "importing", "decoding"] {
        host.refuses(json!({"command": "add", "pack": pack}), "Perch failed on it (as asked)");
    }
    host.bring("sheep", 500.0);
    host.ask(json!({"command": "feed"}));
}

#[test]
fn a_saved_pet_whose_pack_now_panics_waits_and_the_others_start() {
    let mut host = Host::new();
    write_perch(&host.path("packs/pip"), PLAIN);
    host.bring("pip", 300.0);
    host.bring("sheep", 500.0);
    write_perch(&host.path("packs/pip"), &format!("{PLAIN} // PANIC IN PARSING"));
    host.crash_for(1.0);
    let status = host.pet_app.status().unwrap();
    assert_eq!((&*status.pets[0].id, &*status.away[0].reason), ("sheep-1", "pack broken"));
}

fn bubble_size(text: &str) -> Vec2 {
    let mut desk = Desk::with_pet(&pack_from(PLAIN));
    desk.command(json!({"command": "say", "text": text}));
    desk.sprites().iter().find(|it| it.id == SpriteId::Bubble(1)).unwrap().bounds().size()
}

#[test]
fn text_of_two_directions_is_laid_out_whatever_parts_its_paragraphs() {
    let on_two_lines = bubble_size("Hello\nשלום");
    for separator in ['\u{2029}', '\u{2028}'] {
        assert_eq!(bubble_size(&format!("Hello{separator}שלום")), on_two_lines);
    }
    for separator in ['\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\r'] {
        assert_eq!(bubble_size(&format!("Hello{separator}שלום")), bubble_size("Hello שלום"));
    }
}

#[test]
fn a_panic_in_laying_out_text_costs_that_bubble_its_words() {
    assert_eq!(bubble_size("PANIC IN LAYOUT"), bubble_size("(This text cannot be shown.)"));
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn no_number_in_a_save_keeps_perch_from_starting(changes in prop::collection::vec(any::<(Index, Index)>(), 6)) {
        let mut save = include_str!("../../../tests/fixtures/save-v2.ron").to_owned();
        for (which, with) in changes {
            // A number with a point takes any other, so the save still opens.
            let is_part = |it: char| it.is_ascii_digit() || "-.".contains(it);
            let fractions = save.match_indices('.').map(|(at, _)| at).filter(|at| save[..*at].ends_with(is_part) && save[at + 1..].starts_with(is_part));
            let point = *which.get(&Vec::from_iter(fractions));
            let span = save[..point].trim_end_matches(is_part).len()..save.len() - save[point..].trim_start_matches(is_part).len();
            save.replace_range(span, with.get::<&str>(&["NaN", "inf", "-inf", "3e38", "-3e38", "-1"]));
        }
        let mut host = Host::new();
        host.restart_from(&save);
        for command in [json!({"command": "show"}), json!({"command": "reminders"}), json!({"command": "inspect"})] {
            host.ask(command);
            host.run(30.0);
        }
        let status = serde_json::to_value(host.pet_app.status().unwrap()).unwrap();
        let status = serde_json::from_value::<Status>(status);
        prop_assert!(status.as_ref().is_ok_and(|it| !it.pets.is_empty()), "{status:?}\n{save}");
    }
}
