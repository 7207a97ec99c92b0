//! Materials that are seen through, cut out, or have no back.

use serde_json::{Value, json};

use super::{Gltf, load_glb};

/// The middle of a red sheet, as it shows behind a blue one of this material.
fn colour_behind(material: Value, faces_away: bool) -> [u8; 4] {
    let mut gltf = Gltf::puppet();
    let mut sheet = |x: f32, is_reversed: bool, material: usize| {
        let mut corners = [[x, 0.0, 2.0], [x, 3.0, 0.0], [x, 0.0, -2.0]];
        if is_reversed {
            corners.reverse();
        }
        json!({"attributes": {"POSITION": gltf.accessor("VEC3", corners.as_flattened())}, "material": material})
    };
    gltf.document["meshes"] =
        json!([{"primitives": [sheet(-0.1, faces_away, 1), sheet(0.0, false, 0)]}]);
    gltf.document["materials"] =
        json!([{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}, material]);
    let picture = load_glb(&gltf.glb(), json!({})).usable().unwrap().default_clip.frames[0]
        .art
        .decode()
        .unwrap();
    picture.get_pixel(picture.width() / 2, picture.height() * 2 / 3).0
}

#[test]
fn alpha_cutoff_and_sides_count() {
    let blue = |alpha: f32, mode: &str, cutoff: f32, is_double: bool| json!({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, alpha]}, "alphaMode": mode, "alphaCutoff": cutoff, "doubleSided": is_double});
    for (material, faces_away, share_of_blue) in [
        (blue(0.1, "OPAQUE", 0.5, false), false, 1.0),
        (blue(1.0, "OPAQUE", 0.5, false), true, 0.0),
        (blue(1.0, "OPAQUE", 0.5, true), true, 1.0),
        (blue(0.39, "MASK", 0.2, false), false, 1.0),
        (blue(0.7, "MASK", 0.8, false), false, 0.0),
        (blue(0.25, "BLEND", 0.5, false), false, 0.25),
    ] {
        let [red, _, blue, alpha] = colour_behind(material.clone(), faces_away).map(f32::from);
        assert!(
            (blue / (red + blue) - share_of_blue).abs() < 0.02 && alpha >= 254.0,
            "{material}: {red} {blue} {alpha}"
        );
    }
}
