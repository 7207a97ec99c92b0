//! VRM's toon materials: MToon in either version, and the unlit ones.

use bevy::{
    color::{ColorToComponents, LinearRgba, Srgba},
    math::{Vec3, Vec4},
};
use serde_json::Value;

use super::values::{number, numbers};
use crate::rig::{
    Material,
    atlas::{Coverage, Outline, Toon},
};

const WIDEST_OUTLINE_METRES: f32 = 0.03;
/// A width that is a share of the screen is taken as of a screen that the avatar nearly fills.
const SCREEN_METRES: f32 = 2.0;
const UNLIT: Toon = Toon { shade: Vec3::ONE, shift: 0.0, softness: 1.0, outline: None };

/// Version 0.x keeps its colours in sRGB.
pub fn linear(colour: [f32; 4]) -> Vec4 {
    LinearRgba::from(Srgba::from_f32_array(colour.map(|it| it.clamp(0.0, 1.0)))).to_vec4()
}

/// Adds what an avatar says of the material at `index`, beyond plain glTF.
pub fn complete(material: &mut Material, index: usize, document: &Value) {
    let extensions = &document["materials"][index]["extensions"];
    let older = &document["extensions"]["VRM"]["materialProperties"][index];
    let shader = older["shader"].as_str().unwrap_or_default();
    material.toon = if let Some(spec) = extensions.get("VRMC_materials_mtoon") {
        let colour = |key, usual| numbers(&spec[key]).map_or(usual, Vec3::from);
        let unit = match spec["outlineWidthMode"].as_str() {
            Some("worldCoordinates") => 1.0,
            Some("screenCoordinates") => SCREEN_METRES,
            _ => 0.0,
        };
        let width = number(&spec["outlineWidthFactor"]).unwrap_or(0.0) * unit;
        let edge = [("shadingShiftFactor", 0.0), ("shadingToonyFactor", 0.9)]
            .map(|(key, usual)| number(&spec[key]).unwrap_or(usual));
        Some(toon(
            material,
            colour("shadeColorFactor", Vec3::ONE),
            edge,
            (width, colour("outlineColorFactor", Vec3::ZERO)),
        ))
    } else if shader == "VRM/MToon" {
        let float = |key: &str| number(&older["floatProperties"][key]);
        let colour = |key: &str| numbers(&older["vectorProperties"][key]).map(linear);
        colour("_Color").inspect(|it| (material.colour, material.opacity) = (it.truncate(), it.w));
        if older["keywordMap"]["_ALPHATEST_ON"] == true {
            material.coverage = Coverage::CutOut(float("_Cutoff").unwrap_or(0.5));
        } else if older["keywordMap"]["_ALPHABLEND_ON"] == true {
            material.coverage = Coverage::Blended;
        }
        material.is_double_sided |= float("_CullMode") == Some(0.0);
        let (shift, toony) =
            (float("_ShadeShift").unwrap_or(0.0), float("_ShadeToony").unwrap_or(0.9));
        let toony = toony + (1.0 - toony) * (1.0 + shift) / 2.0;
        let unit = [0.0, 1.0, SCREEN_METRES]
            .get(float("_OutlineWidthMode").unwrap_or(0.0) as usize)
            .copied();
        let width = float("_OutlineWidth").unwrap_or(0.0) * 0.01 * unit.unwrap_or(0.0);
        let (shade, ink) = (
            colour("_ShadeColor").unwrap_or(Vec4::ONE),
            colour("_OutlineColor").unwrap_or_default(),
        );
        Some(toon(
            material,
            shade.truncate(),
            [toony - 1.0 - shift, toony],
            (width, ink.truncate()),
        ))
    } else {
        (shader.starts_with("VRM/Unlit") || extensions.get("KHR_materials_unlit").is_some())
            .then_some(UNLIT)
    };
}

fn toon(
    material: &Material,
    shade: Vec3,
    [shift, toony]: [f32; 2],
    (width, ink): (f32, Vec3),
) -> Toon {
    const FAINT: f32 = 1e-3;
    let outline = Outline {
        width: width.min(WIDEST_OUTLINE_METRES),
        colour: ink.clamp(Vec3::ZERO, Vec3::ONE),
    };
    Toon {
        shade: ((shade + FAINT) / (material.colour + FAINT)).clamp(Vec3::ZERO, Vec3::ONE),
        shift: shift.clamp(-1.0, 1.0),
        softness: (1.0 - toony).clamp(0.01, 1.0),
        outline: (width > 0.0).then_some(outline),
    }
}
