//! Coats, and the built-in models that wear them.

use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use super::{Gltf, Workshop, complaints, model, rig_of, take_of, write_manifest};
use crate::{
    pack::Pack,
    tests::harness::{built_in, built_ins},
};

fn texel(pack: &Pack, x: u32, y: u32) -> [u8; 4] {
    let texture = &rig_of(pack).texture;
    texture[(x * texture.width() / 64, y * texture.height() / 64)].0
}

#[test]
fn a_recolour_moves_the_fur_to_its_ramp_and_whitens_the_markings() {
    let workshop = Workshop::new();
    let (dark, middle, light, eye) =
        ([100, 50, 0, 255], [150, 100, 50, 255], [200, 150, 100, 255], [0, 200, 0, 255]);
    let fur = RgbaImage::from_fn(64, 64, |x, y| {
        Rgba([[dark, middle, light][y as usize % 3], eye][usize::from(x == 30)])
    });
    let mut gltf = Gltf::puppet();
    gltf.document["materials"][0]["pbrMetallicRoughness"] =
        json!({"baseColorTexture": {"index": 0}});
    gltf.document["textures"] = json!([{"source": 0, "sampler": 0}]);
    (gltf.document["images"], gltf.document["samplers"]) =
        (json!([{"uri": "fur.png"}]), json!([{"magFilter": 9728}]));
    write_manifest(&workshop.path("base"), &model(json!({"kind": "base"})));
    std::fs::write(workshop.path("base/model.glb"), gltf.glb()).unwrap();
    fur.save(workshop.path("base/fur.png")).unwrap();
    let coat =
        json!({"name": "Ink", "kind": "recolor", "fur": ["#000000", "#0000c8"], "white": ["paws"]});
    write_manifest(&workshop.path("ink"), &coat);

    let pack = workshop.load("ink").usable().unwrap();
    assert_eq!(
        [0, 1, 2].map(|y| texel(&pack, 20, y)),
        [[0, 0, 0, 255], [0, 0, 100, 255], [0, 0, 200, 255]]
    );
    assert_eq!(texel(&pack, 30, 1), eye);
    assert_eq!([texel(&pack, 5, 14), texel(&pack, 11, 18)], [[255; 4], [220, 220, 223, 255]]);
    assert_eq!([texel(&pack, 7, 14), texel(&pack, 0, 26)], [[0, 0, 200, 255]; 2]);
}

#[test]
fn other_peoples_coats_go_on_our_cat() {
    let workshop = Workshop::new();
    let wearing = |manifest: Value| {
        write_manifest(&workshop.path("coat"), &manifest);
        workshop.load("coat")
    };
    let cat = built_in("cat3d");
    let plain = wearing(json!({"name": "Ginger", "kind": "base"})).usable().unwrap();
    assert_eq!((plain.name.as_str(), &rig_of(&plain).texture), ("Ginger", &rig_of(&cat).texture));

    let white = json!(["chest", "muzzle", "paws"]);
    let marked = wearing(
        json!({"name": "Jet", "kind": "recolor", "fur": ["#000000", "#000000"], "white": white}),
    );
    let (marked, standing) = (marked.usable().unwrap(), super::vertices(&cat, "idle", 0));
    let rig = rig_of(&marked);
    let redness = |index: usize| {
        let uv = rig.mesh.vertices[index].uv * rig.texture.width() as f32;
        rig.texture[(uv.x as u32, uv.y as u32)][0]
    };
    let all = |is_in_part: &dyn Fn(f32, f32) -> bool, is_right: &dyn Fn(u8) -> bool| {
        let mut part = (0..standing.len())
            .filter(|it| is_in_part(standing[*it].y, standing[*it].z))
            .peekable();
        part.peek().is_some() && part.all(|index| is_right(redness(index)))
    };
    assert!(all(&|y, _| y < 0.01, &|red| red >= 220), "the paws are white");
    assert!(all(&|y, z| y > 0.08 && z < -0.03, &|red| red == 0), "the back and the tail are black");

    RgbaImage::from_pixel(64, 64, Rgba([1, 2, 3, 255]))
        .save(workshop.path("coat/coat.png"))
        .unwrap();
    assert_eq!(
        texel(&wearing(json!({"name": "Own", "png": "coat.png"})).usable().unwrap(), 9, 9),
        [1, 2, 3, 255]
    );
    RgbaImage::new(32, 64).save(workshop.path("coat/coat.png")).unwrap();
    assert!(
        complaints(&wearing(json!({"name": "Own", "png": "coat.png"})))
            .contains("png: it is 32 x 64 px")
    );
    let socks = wearing(
        json!({"name": "Socks", "kind": "recolor", "fur": ["#000", "#fff"], "white": ["socks"]}),
    );
    assert!(complaints(&socks).starts_with("Error: model.json: white[0]"));
}

#[test]
fn every_built_in_model_is_clean_within_budget_and_has_every_clip() {
    let clips = "idle walk walkstart sit sitdown standup lie liedown sleep curl purr purrin sitpurr sitpurrin \
                 liepurr liepurrin dangle fall land startle groom stretch shake";
    let packs = built_ins().list();
    let menu = crate::library::model_menu(&packs);
    let groups: Vec<&str> = menu.iter().map(|(_, place)| place.group.as_str()).collect();
    assert_eq!(groups, [["coats"; 6].as_slice(), &["animals"; 2]].concat());
    for (loaded, _) in menu {
        let pack = loaded.usable().unwrap();
        assert_eq!(complaints(loaded), "");
        assert!(rig_of(&pack).mesh.triangles.len() < 3000);
        assert_eq!(clips.split_whitespace().find(|clip| pack.clip(clip).is_none()), None);
        assert!((pack.body.figure.as_ref().unwrap().walk_metres_per_second - 0.25).abs() < 1e-4);
        assert!(take_of(&pack, "dangle").hangs);
    }
}
