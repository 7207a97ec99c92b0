//! How an avatar looks and what it can be given: its materials, its face, its constraints, and `.vrma` files.

use std::{collections::BTreeSet, env, f32::consts::FRAC_PI_2, fs, sync::Arc};

use bevy::math::{Affine3A, Quat, Vec2, Vec3};
use image::RgbaImage;
use serde_json::{Value, json};

use super::{
    Gltf,
    humanoids::{Kind, figure, joints, loaded},
    rig_of, take_of,
};
use crate::{
    formats::Format,
    pack::{GAZE, Pack, PackKey},
    rig::{Canvas, Expression, Still, View},
    tests::{
        avatar_fixtures::Avatar,
        harness::{Desk, load},
        host::Host,
    },
};

const VERSIONS: [Avatar; 2] = [Avatar::SMALL, Avatar { is_version_0: true, ..Avatar::SMALL }];

fn pet(gltf: &Gltf) -> Arc<Pack> {
    loaded(gltf).usable().unwrap()
}

/// From the front, while it stands with these expressions.
fn portrait(pack: &Pack, shown: &[Expression]) -> RgbaImage {
    let (rig, view) = (rig_of(pack), View { yaw_radians: 0.0, px_per_metre: 300.0 });
    let mut still = rig.still(pack.clip("idle").unwrap().tracks.unwrap().take, 0);
    shown.iter().for_each(|it| rig.expressions.show(*it, 1.0, &mut still.pose));
    rig.draw(&still, view, Canvas::around(view.cover(still.min, still.max).inflate(2.0)), 1)
}

fn count(picture: &RgbaImage, colour: [u8; 3]) -> usize {
    picture
        .pixels()
        .filter(|it| it[3] > 0 && (0..3).all(|at| it[at].abs_diff(colour[at]) <= 3))
        .count()
}

#[test]
fn the_built_in_avatar_is_the_golden_one_that_the_generator_makes() {
    let (made, file) =
        (Avatar::SMALL.gltf(), concat!(env!("CARGO_MANIFEST_DIR"), "/assets/avatar.vrm"));
    if env::var_os("UPDATE_EXPECT").is_some() {
        fs::write(file, made.glb()).unwrap();
    }
    let [kept, made] =
        [load(file.as_ref()).usable().unwrap(), pet(&made)].map(|it| portrait(&it, &[]));
    // Systems differ in the last digit of a sine.
    assert!(
        kept.len() == made.len()
            && kept.iter().zip(made.iter()).filter(|(a, b)| a != b).count() < 100
    );
}

#[test]
fn either_version_has_its_card_its_two_tones_and_its_outline() {
    for avatar in VERSIONS {
        let card = loaded(&Avatar { texture_px: 16, ..avatar }.gltf());
        assert_eq!(
            (card.found.format(), &*card.about.name, card.about.author.as_deref()),
            (Some(Format::Vrm), "Wren", Some("Perch"))
        );
        assert!(card.about.license.is_some() && card.cover.unwrap().size_px().x == 16);
        let picture = portrait(&pet(&avatar.gltf()), &[]);
        let [lit, shaded, outline] =
            [[255, 224, 199], [224, 179, 167], [74, 40, 24]].map(|it| count(&picture, it));
        assert!(lit > 400 && shaded > 100 && outline > 15, "{lit} {shaded} {outline}");
    }
}

#[test]
fn expressions_may_recolour_a_material_or_move_its_picture_and_hold_each_other_back() {
    use Expression::{Blink, Happy, Mouth, Sad};
    const EYES: usize = 9;
    let blue = [0, 0, 255];
    for avatar in VERSIONS {
        let mut gltf = Avatar { texture_px: 4, ..avatar }.gltf();
        let mut halves = std::io::Cursor::new(Vec::new());
        let half = |_, y| image::Rgb(if y < 32 { [255; 3] } else { blue });
        image::RgbImage::from_fn(64, 64, half)
            .write_to(&mut halves, image::ImageFormat::Png)
            .unwrap();
        gltf.document["images"][0]["bufferView"] = gltf.view(halves.get_ref()).into();
        let extensions = &mut gltf.document["extensions"];
        if avatar.is_version_0 {
            let groups = &mut extensions["VRM"]["blendShapeMaster"]["blendShapeGroups"];
            let change = |material: &str, property: &str, value: Value| json!([{"materialName": material, "propertyName": property, "targetValue": value}]);
            groups[3] = json!({"presetName": "sorrow", "materialValues": change("Paint9", "_Color", json!([1, 0, 0, 1]))});
            groups[1]["materialValues"] = change("Paint0", "_MainTex_ST", json!([1, 0.25, 0, 0.5]));
        } else {
            let presets = &mut extensions["VRMC_vrm"]["expressions"]["preset"];
            presets["sad"] = json!({"materialColorBinds": [{"material": EYES, "type": "color", "targetValue": [1, 0, 0, 1]}]});
            presets["aa"]["textureTransformBinds"] =
                json!([{"material": 0, "scale": [1, 0.25], "offset": [0, 0.25]}]);
            presets["happy"]["overrideBlink"] = "block".into();
        }
        let pack = pet(&gltf);
        let reds = |shown: &[Expression]| {
            portrait(&pack, shown).pixels().filter(|it| it[0] > 240 && it[1] == 0).count()
        };
        assert!(reds(&[]) == 0 && reds(&[Sad]) > 30, "{}", reds(&[Sad]));
        let blues = |shown: &[Expression]| count(&portrait(&pack, shown), [0, 0, 199]);
        assert!(blues(&[]) > 30 && blues(&[Mouth]) == 0, "{} {}", blues(&[]), blues(&[Mouth]));
        assert_eq!(
            portrait(&pack, &[Happy, Blink]) == portrait(&pack, &[Happy]),
            !avatar.is_version_0
        );
    }
}

#[test]
fn on_the_desktop_it_follows_the_pointer_whichever_way_it_faces_and_speaks_as_it_sits() {
    let pack = pet(&Avatar::SMALL.gltf());
    let gaze = &pack.clip(GAZE).unwrap().frames;
    // The middle of its eyes, when it looks up, right, down and left.
    let [up, right, down, left] = [0, 4, 8, 12].map(|frame| {
        let picture = gaze[frame].art.decode().unwrap();
        let eyes = Vec::from_iter(
            picture
                .enumerate_pixels()
                .filter(|it| it.2.0 == [0x3b, 0x2a, 0x30, 255])
                .map(|(x, y, _)| Vec2::new(x as f32, y as f32)),
        );
        eyes.iter().sum::<Vec2>() / eyes.len() as f32
    });
    assert!(up.y < down.y - 8.0 && left.x < right.x - 8.0, "{up} {right} {down} {left}");

    let mut desk = Desk::with_pet(&pack);
    desk.command(json!({"command": "pose", "name": "stand", "seconds": 60}));
    let [above, beside] = [(500.0, 300.0), (900.0, 1000.0)].map(|(x, y)| {
        desk.put_cursor(x - 5.0, y);
        desk.run(0.1);
        desk.put_cursor(x, y);
        desk.run(0.1);
        desk.sprites().remove(0).picture
    });
    assert!(above.pixmap().width() == gaze[0].size.x as u32 && above.pixmap() != beside.pixmap());

    desk.command(json!({"command": "pose", "name": "sit", "seconds": 60}));
    desk.run(2.0);
    desk.command(json!({"command": "say", "text": "I can talk while I sit here"}));
    let mouth_px = |_| {
        desk.run(0.1);
        let picture = desk.sprites().remove(0).picture;
        picture.pixmap().pixels().iter().filter(|it| (it.red(), it.green()) == (0xc0, 0x50)).count()
    };
    let sizes = BTreeSet::from_iter((0..10).map(mouth_px));
    assert!(*sizes.last().unwrap() >= sizes.first().unwrap() + 3, "{sizes:?}");
    assert_eq!(desk.pet().clip, "sit");
}

#[test]
fn eyes_turn_by_their_bones_as_far_as_the_avatar_allows_or_else_by_its_expressions() {
    let glance = |look_at: Value| {
        let mut gltf = Avatar::SMALL.gltf();
        let avatar = &mut gltf.document["extensions"]["VRMC_vrm"];
        avatar["lookAt"] = look_at;
        avatar["expressions"]["preset"]["lookLeft"] =
            avatar["expressions"]["preset"]["sad"].clone();
        let pack = pet(&gltf);
        let (rig, Still { mut pose, .. }) = (rig_of(&pack), rig_of(&pack).still(0, 0));
        rig.turn_head(&mut pose, Vec2::new(110.0, 0.0));
        let is_morphed = rig.mesh.morphs.iter().any(|it| {
            it.weight == Expression::LookLeft as usize && pose.morph_weights[it.weight] == 1.0
        });
        (
            pose.locals[rig.skeleton().find("leftEye").unwrap()]
                .rotation
                .angle_between(Quat::IDENTITY)
                .to_degrees()
                .round(),
            is_morphed,
        )
    };
    assert_eq!(
        glance(json!({"type": "bone", "rangeMapHorizontalOuter": {"outputScale": 7}})),
        (7.0, false)
    );
    assert_eq!(glance(json!({"type": "expression"})), (0.0, true));
}

#[test]
fn constrained_bones_follow_the_arm() {
    const UPPER_ARM: usize = 3;
    let sleeve = |constraint: Value| {
        let mut gltf = figure(Kind::Vrm1, json!({}));
        let nodes = gltf.document["nodes"].as_array_mut().unwrap();
        nodes[1]["children"].as_array_mut().unwrap().push(15.into());
        nodes.push(json!({"name": "Sleeve", "translation": [0.2, 0.3, 0], "extensions": {"VRMC_node_constraint": {"constraint": constraint}}}));
        let pack = pet(&gltf);
        let locals = &take_of(&pack, "walk").frames[0].pose.locals;
        [UPPER_ARM, rig_of(&pack).skeleton().find("Sleeve").unwrap()].map(|it| locals[it].rotation)
    };
    let [arm, half] = sleeve(json!({"rotation": {"source": UPPER_ARM, "weight": 0.5}}));
    assert!((half * half).abs_diff_eq(arm, 1e-4));
    let [arm, aimed] = sleeve(json!({"aim": {"source": UPPER_ARM + 1, "aimAxis": "PositiveX"}}));
    assert!((aimed * Vec3::X).abs_diff_eq(arm * Vec3::X, 1e-4) && (arm * Vec3::X).y < -0.8);
    let [arm, rolled] = sleeve(json!({"roll": {"source": UPPER_ARM, "rollAxis": "X"}}));
    assert!(
        rolled.abs_diff_eq(Quat::from_xyzw(arm.x, 0.0, 0.0, arm.w).normalize(), 1e-4)
            && rolled.x.abs() > 0.05
    );
}

#[test]
fn a_large_avatar_with_more_joints_than_a_gpu_takes_keeps_its_shape() {
    let pack = pet(&Avatar { strands: 60, ..Avatar::SMALL }.gltf());
    let rig = rig_of(&pack);
    assert_eq!(rig.mesh.joints.len(), 256);
    let still = rig.still(pack.clip("sit").unwrap().tracks.unwrap().take, 0);
    let points = rig.surface(&still, Affine3A::IDENTITY).0;
    let (min, max) =
        points.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), it| (min.min(*it), max.max(*it)));
    assert!(
        min.abs_diff_eq(still.min, 0.002) && max.abs_diff_eq(still.max, 0.002),
        "{min} {max} {} {}",
        still.min,
        still.max
    );
}

#[test]
fn a_vrma_is_a_pose_for_any_humanoid_and_for_no_other_pet() {
    let mut host = Host::new();
    fs::create_dir_all(host.path("packs")).unwrap();
    fs::write(host.path("packs/salute.vrma"), Gltf::salute().glb()).unwrap();
    let lender = load(&host.path("packs/salute.vrma"));
    for kind in [Kind::Vrm0, Kind::Vrm1, Kind::Mixamo] {
        let mut pack = Pack::clone(&pet(&figure(kind, json!({}))));
        pack.borrow_pose(&PackKey::Id(lender.found.id.clone()), &lender.usable().unwrap());
        let [first, last] = [0, 15].map(|frame| joints(&pack, "salute", frame));
        let arm = |at: &[Vec3]| (at[8] - at[6]).normalize();
        assert!(
            arm(&first).abs_diff_eq(Vec3::NEG_X, 1e-3)
                && (arm(&last).angle_between(Vec3::NEG_X) - FRAC_PI_2).abs() < 1e-3
                && arm(&last).y > 0.0,
            "{}",
            arm(&last)
        );
        let moved = (last[0] - first[0]) / first[0].y;
        assert!(moved.abs_diff_eq(Vec3::Z * 0.25, 0.01) && first[0].x.abs() < 0.01, "{moved}");
    }
    let own = lender.usable().unwrap();
    assert_eq!(
        take_of(&own, "motion").frames[15].pose.morph_weights[Expression::Happy as usize],
        1.0
    );

    fs::write(host.path("packs/wren.vrm"), Avatar::SMALL.gltf().glb()).unwrap();
    host.bring("wren", 500.0);
    host.bring("dog3d", 900.0);
    host.refuses(
        json!({"command": "add_pose", "pack": "salute", "pet": "dog3d-1"}),
        "is a movement for humanoids",
    );
    host.ask(json!({"command": "add_pose", "pack": "salute", "pet": "wren-1"}));
    host.ask(json!({"command": "pose", "name": "salute", "pet": "wren-1"}));
    host.run(0.9);
    assert_eq!(host.pet().clip, "salute");
    assert!(host.sprites()[0].picture.pixmap().pixels().iter().any(|it| it.green() == 0x91));
}
