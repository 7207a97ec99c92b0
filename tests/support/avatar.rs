//! Our own VRM avatar, made of capsules. At its smallest it is `assets/avatar.vrm`.

use std::{
    f32::consts::{PI, TAU},
    io::Cursor,
};

use bevy::math::{Mat4, Quat, Vec2, Vec3, vec3};
use image::{
    Rgb, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use serde_json::{Map, Value, json};

use super::model_fixtures::Gltf;

#[derive(Clone, Copy)]
pub struct Avatar {
    pub is_version_0: bool,
    /// Round each capsule.
    pub segments: usize,
    /// Each of its twelve materials has a texture of this side, unless it is 0.
    pub texture_px: u32,
    /// Thin swinging strands of five bones each.
    pub strands: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Paint {
    Skin,
    Hair,
    Dress,
    Sleeves,
    Collar,
    Socks,
    Shoes,
    Ribbon,
    Cheeks,
    Eyes,
    Shine,
    Mouth,
}

/// In sRGB, in the order of [`Paint`]. Those before the cheeks have a shade and an outline.
const COLOURS: [u32; 12] = [
    0xffe0c7, 0xb8643c, 0x3a9188, 0xfff6e5, 0xffffff, 0xf5efe6, 0x6b4635, 0xf2b134, 0xffb3a7,
    0x3b2a30, 0xffffff, 0xc0504d,
];

/// A bone's name in VRM, its parent's, and its place. What is on the left is mirrored to the right.
const BONES: [(&str, &str, [f32; 3]); 15] = [
    ("hips", "", [0.0, 0.5, 0.0]),
    ("spine", "hips", [0.0, 0.56, 0.0]),
    ("chest", "spine", [0.0, 0.66, 0.0]),
    ("neck", "chest", [0.0, 0.79, 0.0]),
    ("head", "neck", [0.0, 0.84, 0.0]),
    ("leftEye", "head", [0.07, 0.975, 0.08]),
    ("leftUpperArm", "chest", [0.11, 0.75, 0.0]),
    ("leftLowerArm", "leftUpperArm", [0.25, 0.75, 0.0]),
    ("leftHand", "leftLowerArm", [0.38, 0.75, 0.0]),
    ("leftUpperLeg", "hips", [0.06, 0.47, 0.0]),
    ("leftLowerLeg", "leftUpperLeg", [0.06, 0.26, 0.0]),
    ("leftFoot", "leftLowerLeg", [0.06, 0.06, 0.0]),
    ("leftPigtail", "head", [0.19, 1.06, -0.08]),
    ("leftPigtail2", "leftPigtail", [0.245, 0.95, -0.1]),
    ("leftPigtail3", "leftPigtail2", [0.25, 0.83, -0.1]),
];

/// A bone, a paint, the two ends and the radii. One that starts off the middle is mirrored too.
const CAPSULES: [(&str, Paint, [f32; 3], [f32; 3], [f32; 3]); 21] = [
    ("head", Paint::Skin, [0.0, 0.99, 0.0], [0.0, 1.0, 0.0], [0.185, 0.17, 0.175]),
    ("head", Paint::Hair, [0.0, 0.99, -0.05], [0.0, 1.04, -0.035], [0.2, 0.17, 0.18]),
    ("head", Paint::Hair, [0.02, 1.125, 0.11], [0.125, 1.065, 0.095], [0.06, 0.06, 0.06]),
    ("head", Paint::Cheeks, [0.11, 0.935, 0.118], [0.118, 0.935, 0.112], [0.022, 0.015, 0.018]),
    ("head", Paint::Mouth, [0.0, 0.913, 0.153], [0.0, 0.914, 0.153], [0.02, 0.006, 0.012]),
    ("leftEye", Paint::Eyes, [0.07, 0.97, 0.152], [0.07, 0.986, 0.154], [0.022, 0.023, 0.016]),
    ("leftEye", Paint::Shine, [0.075, 0.992, 0.166], [0.075, 0.993, 0.166], [0.008, 0.008, 0.006]),
    (
        "leftPigtail",
        Paint::Ribbon,
        [0.19, 1.06, -0.08],
        [0.195, 1.065, -0.08],
        [0.042, 0.042, 0.05],
    ),
    ("leftPigtail", Paint::Hair, [0.225, 1.02, -0.09], [0.245, 0.95, -0.1], [0.052, 0.052, 0.052]),
    ("leftPigtail2", Paint::Hair, [0.245, 0.95, -0.1], [0.25, 0.85, -0.1], [0.04, 0.05, 0.04]),
    ("chest", Paint::Collar, [0.0, 0.795, 0.0], [0.0, 0.8, 0.0], [0.08, 0.03, 0.072]),
    ("chest", Paint::Dress, [0.0, 0.66, 0.0], [0.0, 0.72, 0.0], [0.105, 0.08, 0.085]),
    ("spine", Paint::Dress, [0.0, 0.56, 0.0], [0.0, 0.62, 0.0], [0.108, 0.07, 0.088]),
    ("hips", Paint::Dress, [0.0, 0.48, 0.0], [0.0, 0.51, 0.0], [0.125, 0.07, 0.1]),
    ("leftUpperArm", Paint::Sleeves, [0.11, 0.75, 0.0], [0.24, 0.75, 0.0], [0.042, 0.042, 0.042]),
    ("leftLowerArm", Paint::Skin, [0.25, 0.75, 0.0], [0.38, 0.75, 0.0], [0.031, 0.031, 0.031]),
    ("leftHand", Paint::Skin, [0.4, 0.75, 0.0], [0.415, 0.75, 0.0], [0.038, 0.03, 0.038]),
    ("leftUpperLeg", Paint::Dress, [0.065, 0.47, 0.0], [0.065, 0.38, 0.0], [0.062, 0.04, 0.064]),
    ("leftUpperLeg", Paint::Skin, [0.06, 0.4, 0.0], [0.06, 0.26, 0.0], [0.043, 0.043, 0.043]),
    ("leftLowerLeg", Paint::Socks, [0.06, 0.235, 0.0], [0.06, 0.07, 0.0], [0.041, 0.041, 0.041]),
    ("leftFoot", Paint::Shoes, [0.06, 0.04, -0.005], [0.06, 0.04, 0.06], [0.047, 0.04, 0.047]),
];

/// Each expression's names, and how it stretches the eyes and the mouth.
const EXPRESSIONS: [(&str, &str, Vec2, Vec2); 4] = [
    ("blink", "blink", Vec2::new(1.15, 0.15), Vec2::ONE),
    ("aa", "a", Vec2::ONE, Vec2::new(1.0, 3.6)),
    ("happy", "joy", Vec2::new(1.2, 0.3), Vec2::new(1.6, 2.6)),
    ("sad", "sorrow", Vec2::new(1.0, 0.6), Vec2::new(0.6, 1.0)),
];

struct Bone {
    name: String,
    parent: Option<usize>,
    at: Vec3,
}

struct Capsule {
    bone: usize,
    paint: Paint,
    ends: [Vec3; 2],
    radii: Vec3,
}

impl Avatar {
    pub const SMALL: Self = Self { is_version_0: false, segments: 12, texture_px: 0, strands: 0 };

    pub fn gltf(self) -> Gltf {
        let (mut bones, mut capsules, mut chains) = body();
        for strand in 0..self.strands {
            let round = Quat::from_rotation_y(strand as f32 / self.strands as f32 * 2.0 - 1.0);
            let at = |joint: usize| round * vec3(0.0, 1.0 - 0.06 * joint as f32, -0.225);
            chains.push(Vec::from_iter(bones.len()..bones.len() + 5));
            for joint in 0..5 {
                let parent =
                    if joint == 0 { place_of("head", &bones) } else { Some(bones.len() - 1) };
                capsules.push(Capsule {
                    bone: bones.len(),
                    paint: Paint::Hair,
                    ends: [at(joint), at(joint + 1)],
                    radii: Vec3::splat(0.016),
                });
                bones.push(Bone { name: format!("Strand{strand}.{joint}"), parent, at: at(joint) });
            }
        }
        // Version 0.x faces the other way.
        let turn = if self.is_version_0 { vec3(-1.0, 1.0, -1.0) } else { Vec3::ONE };
        let document = json!({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, bones.len(), bones.len() + 1]}], "accessors": [], "bufferViews": []});
        let mut gltf = Gltf { document, data: Vec::new() };
        let node = |(number, bone): (usize, &Bone)| {
            let offset = (bone.at - bone.parent.map_or(Vec3::ZERO, |it| bones[it].at)) * turn;
            let mut node = json!({"name": bone.name, "translation": offset.to_array()});
            let children =
                Vec::from_iter((0..bones.len()).filter(|it| bones[*it].parent == Some(number)));
            if !children.is_empty() {
                node["children"] = children.into();
            }
            node
        };
        let skins =
            [0, 1].map(|mesh| json!({"name": (["Body", "Face"][mesh]), "mesh": mesh, "skin": 0}));
        gltf.document["nodes"] = bones.iter().enumerate().map(node).chain(skins).collect();
        let binds = Vec::from_iter(
            bones.iter().flat_map(|it| Mat4::from_translation(-it.at * turn).to_cols_array()),
        );
        gltf.document["skins"] = json!([{"joints": Vec::from_iter(0..bones.len()), "inverseBindMatrices": gltf.accessor("MAT4", &binds)}]);
        let (face, rest): (Vec<_>, Vec<_>) = capsules.iter().partition(|it| it.is_expressive());
        let meshes = [rest, face].map(|all| json!({"primitives": Vec::from_iter(all.iter().map(|it| self.primitive(it, turn, &mut gltf)))}));
        gltf.document["meshes"] = json!(meshes);
        self.add_materials(&mut gltf);
        self.add_extensions(&bones, &chains, &mut gltf.document);
        gltf
    }

    fn primitive(self, capsule: &Capsule, turn: Vec3, gltf: &mut Gltf) -> Value {
        let ([from, to], columns, half) = (capsule.ends, self.segments + 1, self.segments / 4);
        let axes = Quat::from_rotation_arc(Vec3::Y, (from - to).normalize());
        let (mut positions, mut normals, mut uvs) = (Vec::new(), Vec::new(), Vec::new());
        for row in 0..2 * half + 2 {
            let (end, step) = if row <= half { (from, row) } else { (to, row - 1) };
            let (ring, up) = (PI * step as f32 / (2 * half) as f32).sin_cos();
            for column in 0..columns {
                let (sin, cos) = (TAU * column as f32 / self.segments as f32).sin_cos();
                let way = axes * vec3(ring * sin, up, ring * cos);
                positions.push((end + way * capsule.radii) * turn);
                normals.push((way / capsule.radii).normalize() * turn);
                uvs.extend([
                    column as f32 / self.segments as f32,
                    row as f32 / (2 * half + 1) as f32,
                ]);
            }
        }
        let corners = (0..positions.len() - columns).filter(|it| it % columns < self.segments);
        let indices = Vec::from_iter(
            corners
                .flat_map(|it| [it, it + columns, it + 1, it + 1, it + columns, it + columns + 1])
                .map(|it| it as u16),
        );
        let vectors = |gltf: &mut Gltf, all: &[Vec3]| {
            let index = gltf.accessor("VEC3", &Vec::from_iter(all.iter().flat_map(Vec3::to_array)));
            for (key, pick) in [("min", Vec3::min as fn(_, _) -> _), ("max", Vec3::max)] {
                gltf.document["accessors"][index][key] =
                    json!(all.iter().copied().reduce(pick).unwrap().to_array());
            }
            index
        };
        let mut attributes = json!({
            "POSITION": vectors(gltf, &positions),
            "NORMAL": vectors(gltf, &normals),
            "JOINTS_0": gltf.whole_numbers("VEC4", &[capsule.bone as u16, 0, 0, 0].repeat(positions.len())),
            "WEIGHTS_0": gltf.accessor("VEC4", &[1.0, 0.0, 0.0, 0.0].repeat(positions.len())),
        });
        if self.texture_px > 0 {
            attributes["TEXCOORD_0"] = gltf.accessor("VEC2", &uvs).into();
        }
        let mut primitive = json!({"attributes": attributes, "indices": gltf.whole_numbers("SCALAR", &indices), "material": capsule.paint as usize});
        if capsule.is_expressive() {
            let target = |(.., eyes, mouth): (_, _, Vec2, Vec2)| {
                let (stretch, y) =
                    if capsule.paint == Paint::Mouth { (mouth, from.y) } else { (eyes, 0.974) };
                let change =
                    |it: &Vec3| (*it - from.with_y(y) * turn) * (stretch - 1.0).extend(0.0);
                json!({"POSITION": vectors(gltf, &Vec::from_iter(positions.iter().map(change)))})
            };
            primitive["targets"] = json!(EXPRESSIONS.map(target));
        }
        primitive
    }

    fn add_materials(self, gltf: &mut Gltf) {
        let (mut materials, mut older, mut images) = (Vec::new(), Vec::new(), Vec::new());
        for (number, colour) in COLOURS.into_iter().enumerate() {
            let is_shaded = number < Paint::Cheeks as usize;
            let lit = Vec3::from([16, 8, 0].map(|shift| (colour >> shift & 255) as f32 / 255.0));
            let (shade, ink) =
                (lit * if is_shaded { vec3(0.88, 0.8, 0.84) } else { Vec3::ONE }, lit * 0.4);
            let (name, width) = (format!("Paint{number}"), if is_shaded { 0.004 } else { 0.0 });
            let linear = |it: Vec3| it.map(bevy::color::Srgba::gamma_function);
            let mut material = json!({"name": name, "pbrMetallicRoughness": {"baseColorFactor": linear(lit).extend(1.0).to_array()}});
            if self.is_version_0 {
                let [lit, shade, ink] = [lit, shade, ink].map(|it| it.extend(1.0).to_array());
                older.push(json!({
                    "name": name, "shader": "VRM/MToon", "vectorProperties": {"_Color": lit, "_ShadeColor": shade, "_OutlineColor": ink},
                    "floatProperties": {"_ShadeToony": 0.8, "_ShadeShift": 0, "_OutlineWidthMode": 1, "_OutlineWidth": width * 100.0},
                }));
            } else {
                material["extensions"]["VRMC_materials_mtoon"] = json!({
                    "specVersion": "1.0", "shadeColorFactor": linear(shade).to_array(), "shadingToonyFactor": 0.9, "shadingShiftFactor": -0.1,
                    "outlineWidthMode": "worldCoordinates", "outlineWidthFactor": width, "outlineColorFactor": linear(ink).to_array(),
                });
            }
            if self.texture_px > 0 {
                material["pbrMetallicRoughness"]["baseColorTexture"] = json!({"index": number});
                images.push(json!({"mimeType": "image/png", "bufferView": gltf.view(&grain(self.texture_px, number as u32))}));
            }
            materials.push(material);
        }
        let document = &mut gltf.document;
        document["materials"] = materials.into();
        if !images.is_empty() {
            document["textures"] = (0..images.len()).map(|it| json!({"source": it})).collect();
            document["images"] = images.into();
        }
        if self.is_version_0 {
            document["extensions"]["VRM"]["materialProperties"] = older.into();
        }
    }

    fn add_extensions(self, bones: &[Bone], chains: &[Vec<usize>], document: &mut Value) {
        let human = (0..bones.len())
            .filter(|it| !chains.concat().contains(it))
            .map(|it| (bones[it].name.clone(), it));
        let expressions = EXPRESSIONS.iter().enumerate();
        if self.is_version_0 {
            document["extensionsUsed"] = json!(["VRM"]);
            let avatar = &mut document["extensions"]["VRM"];
            avatar["meta"] = json!({"title": "Wren", "author": "Perch", "licenseName": "CC0", "texture": if self.texture_px > 0 { 0 } else { -1 }});
            avatar["humanoid"]["humanBones"] =
                human.map(|(name, node)| json!({"bone": name, "node": node})).collect();
            avatar["blendShapeMaster"]["blendShapeGroups"] = expressions.map(|(index, it)| json!({"presetName": it.1, "binds": [{"mesh": 1, "index": index, "weight": 100}]})).collect();
            let roots = Vec::from_iter(chains.iter().map(|it| it[0]));
            avatar["secondaryAnimation"]["boneGroups"] = json!([{"bones": roots, "stiffiness": 0.6, "dragForce": 0.3, "gravityPower": 0.3, "gravityDir": {"x": 0, "y": -1, "z": 0}}]);
            return;
        }
        document["extensionsUsed"] = json!(["VRMC_vrm", "VRMC_springBone", "VRMC_materials_mtoon"]);
        let preset = expressions.map(|(index, it)| (it.0.to_owned(), json!({"morphTargetBinds": [{"node": bones.len() + 1, "index": index, "weight": 1}]})));
        document["extensions"]["VRMC_vrm"] = json!({
            "specVersion": "1.0",
            "meta": {"name": "Wren", "authors": ["Perch"], "licenseUrl": "https://vrm.dev/licenses/1.0/", "allowRedistribution": true},
            "humanoid": {"humanBones": Map::from_iter(human.map(|(name, node)| (name, json!({"node": node}))))},
            "expressions": {"preset": Map::from_iter(preset)},
        });
        if self.texture_px > 0 {
            document["extensions"]["VRMC_vrm"]["meta"]["thumbnailImage"] = 0.into();
        }
        let joint = |node: &usize| json!({"node": node, "stiffness": 0.6, "dragForce": 0.3, "gravityPower": 0.3});
        let springs = Vec::from_iter(
            chains.iter().map(|it| json!({"joints": Vec::from_iter(it.iter().map(joint))})),
        );
        document["extensions"]["VRMC_springBone"] =
            json!({"specVersion": "1.0", "springs": springs});
    }
}

impl Capsule {
    fn is_expressive(&self) -> bool {
        self.paint as usize >= Paint::Eyes as usize
    }
}

fn place_of(name: &str, bones: &[Bone]) -> Option<usize> {
    bones.iter().position(|it| it.name == name)
}

/// Also gives the chains of bones that swing.
fn body() -> (Vec<Bone>, Vec<Capsule>, Vec<Vec<usize>>) {
    let (mut bones, mut capsules, mut chains) = (Vec::new(), Vec::new(), Vec::new());
    for (side, sign) in [("left", 1.0), ("right", -1.0)] {
        let (named, placed) = (
            |it: &str| it.replace("left", side),
            |it: [f32; 3]| Vec3::from(it) * vec3(sign, 1.0, 1.0),
        );
        for (name, parent, at) in BONES.into_iter().filter(|it| sign > 0.0 || it.2[0] > 0.0) {
            bones.push(Bone {
                name: named(name),
                parent: place_of(&named(parent), &bones),
                at: placed(at),
            });
        }
        chains.push(Vec::from_iter(bones.len() - 3..bones.len()));
        for (bone, paint, from, to, radii) in
            CAPSULES.into_iter().filter(|it| sign > 0.0 || it.2[0] > 0.0)
        {
            let bone = place_of(&named(bone), &bones).unwrap();
            capsules.push(Capsule {
                bone,
                paint,
                ends: [from, to].map(placed),
                radii: radii.into(),
            });
        }
    }
    (bones, capsules, chains)
}

/// A nearly white PNG that compresses about as well as a painted one.
fn grain(side_px: u32, seed: u32) -> Vec<u8> {
    let texel = |x: u32, y: u32| {
        let noise = ((x / 2) * 7919 + (y / 2) * 104_729 + seed).wrapping_mul(0x9e37_79b9);
        // A tiny one is for a test of colours, and stays nearer white.
        let darkness = ((noise ^ noise >> 15).wrapping_mul(0x85eb_ca6b) >> 27) % side_px;
        Rgb([255 - darkness as u8; 3])
    };
    let mut png = Cursor::new(Vec::new());
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Paeth);
    RgbImage::from_fn(side_px, side_px, texel).write_with_encoder(encoder).unwrap();
    png.into_inner()
}
