//! The expressions of a VRM avatar that Perch uses. Each becomes one morph target, however many of the file's it mixes.

use bevy::math::{Affine2, Vec2, Vec4};
use serde_json::Value;

use super::{
    toon::linear,
    values::{index, list, number, numbers},
};
use crate::rig::expressions::{EXPRESSIONS, Expressions, Override, Rule};

const MAX_BINDS: usize = 256;
const MAX_RESTYLES: usize = 16;
const USUAL_EYE_DEGREES: f32 = 10.0;

/// How much of one of a mesh's morph targets an expression has.
pub struct Bind {
    pub expression: usize,
    pub mesh: usize,
    pub target: usize,
    pub weight: f32,
}

/// What an expression does to a material.
#[derive(Default)]
pub struct Restyle {
    pub expression: usize,
    pub material: usize,
    pub colour: Option<Vec4>,
    pub uv_transform: Option<Affine2>,
}

#[derive(Default)]
pub struct FaceSpec {
    pub binds: Vec<Bind>,
    pub restyles: Vec<Restyle>,
    pub expressions: Expressions,
}

pub fn read(avatar: &Value, document: &Value) -> FaceSpec {
    let mut face = FaceSpec::default();
    let gaze = if avatar["lookAt"].is_null() { &avatar["firstPerson"] } else { &avatar["lookAt"] };
    let looks_by_morphs = gaze["type"] == "expression" || gaze["lookAtTypeName"] == "BlendShape";
    for (expression, (name, old_name, _)) in EXPRESSIONS.into_iter().enumerate() {
        let mut groups = list(&avatar["blendShapeMaster"]["blendShapeGroups"]).iter();
        let spec = groups
            .find(|it| it["presetName"] == old_name)
            .unwrap_or(&avatar["expressions"]["preset"][name]);
        let overrides = EXPRESSIONS.map(|(.., field)| match spec[field].as_str() {
            _ if field == EXPRESSIONS[expression].2 => Override::None,
            Some("block") => Override::Block,
            Some("blend") => Override::Blend,
            _ => Override::None,
        });
        face.expressions.rules.push(Rule { is_binary: spec["isBinary"] == true, overrides });
        if looks_by_morphs || !name.starts_with("look") {
            face.add_binds(expression, spec, document);
            face.add_restyles(expression, spec, document);
        }
    }
    face.binds.truncate(MAX_BINDS);
    if face.binds.is_empty() && face.restyles.is_empty() {
        face.expressions.rules.clear();
    }
    face.expressions.swaps = face.restyles.iter().map(|it| (it.material, it.expression)).collect();
    let reach = |way: &str| {
        let degrees = number(&gaze[format!("rangeMap{way}")]["outputScale"])
            .or(number(&gaze[format!("lookAt{way}")]["yRange"]));
        if looks_by_morphs { 0.0 } else { degrees.unwrap_or(USUAL_EYE_DEGREES).clamp(0.0, 45.0) }
    };
    face.expressions.eye_degrees = Some(Vec2::new(reach("HorizontalOuter"), reach("VerticalUp")));
    face
}

impl FaceSpec {
    fn add_binds(&mut self, expression: usize, spec: &Value, document: &Value) {
        let bind = |it: &Value, mesh: &Value, full: f32| {
            let weight = (number(&it["weight"])? / full).clamp(0.0, 1.0);
            Some(Bind { expression, mesh: index(mesh)?, target: index(&it["index"])?, weight })
        };
        let by_node = |it: &Value| bind(it, &document["nodes"][index(&it["node"])?]["mesh"], 1.0);
        self.binds.extend(list(&spec["morphTargetBinds"]).iter().filter_map(by_node));
        self.binds
            .extend(list(&spec["binds"]).iter().filter_map(|it| bind(it, &it["mesh"], 100.0)));
    }

    fn add_restyles(&mut self, expression: usize, spec: &Value, document: &Value) {
        let mut add = |material: Option<usize>, colour: Option<Vec4>, uvs: Option<(Vec2, Vec2)>| {
            let Some(material) = material.filter(|_| colour.is_some() || uvs.is_some()) else {
                return;
            };
            let is_same = |it: &Restyle| (it.expression, it.material) == (expression, material);
            if !self.restyles.iter().any(is_same) && self.restyles.len() < MAX_RESTYLES {
                self.restyles.push(Restyle { expression, material, ..Restyle::default() });
            }
            if let Some(restyle) = self.restyles.iter_mut().find(|it| is_same(it)) {
                let uvs = uvs.map(|(scale, offset)| {
                    Affine2::from_scale_angle_translation(scale, 0.0, offset)
                });
                (restyle.colour, restyle.uv_transform) =
                    (colour.or(restyle.colour), uvs.or(restyle.uv_transform));
            }
        };
        for bind in list(&spec["materialColorBinds"]).iter().filter(|it| it["type"] == "color") {
            add(index(&bind["material"]), numbers(&bind["targetValue"]).map(Vec4::from), None);
        }
        for bind in list(&spec["textureTransformBinds"]) {
            let pair = |key, usual| numbers(&bind[key]).map_or(usual, Vec2::from);
            add(
                index(&bind["material"]),
                None,
                Some((pair("scale", Vec2::ONE), pair("offset", Vec2::ZERO))),
            );
        }
        for bind in list(&spec["materialValues"]) {
            let material = list(&document["materials"])
                .iter()
                .position(|it| it["name"] == bind["materialName"]);
            match (bind["propertyName"].as_str(), numbers(&bind["targetValue"])) {
                (Some("_Color"), Some(colour)) => add(material, Some(linear(colour)), None),
                (Some("_MainTex_ST"), Some([width, height, x, y])) => {
                    add(
                        material,
                        None,
                        Some((Vec2::new(width, height), Vec2::new(x, 1.0 - y - height))),
                    );
                }
                _ => {}
            }
        }
    }
}
