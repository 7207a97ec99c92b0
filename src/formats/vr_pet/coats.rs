//! Coats: the base cat's texture with its fur in other colours, or a texture of their own.

use bevy::{
    color::{ColorToComponents, ColorToPacked, Hsva, Srgba},
    math::Vec3,
};
use image::RgbaImage;

use super::lineage::{Lineage, ModelKind};
use crate::{art, base::language::t, rig::Paint, source::MIB, syntax::json::Field};

const SIDE_PX: u32 = 64;
const MAX_PNG_BYTES: u64 = 16 * MIB;
/// In turns of the colour wheel.
const FUR_HUES: std::ops::RangeInclusive<f32> = 0.03..=0.14;
const FUR_SATURATION: f32 = 0.15;
const LUMA: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);
const WHITE_RAMP: [Srgba; 2] =
    [Srgba::rgb(220.0 / 255.0, 220.0 / 255.0, 223.0 / 255.0), Srgba::WHITE];

/// The first and last column, then the first and last row.
type Patch = [u32; 4];

const MARKINGS: [(&str, &[Patch]); 3] = [
    ("chest", &[[4, 4, 22, 34], [5, 5, 20, 33], [6, 6, 20, 30], [7, 8, 22, 29]]),
    ("muzzle", &[[0, 3, 24, 45]]),
    ("paws", &[[5, 6, 13, 19], [9, 11, 13, 18]]),
];

pub fn put_on(kind: ModelKind, lineage: &Lineage, pictures: &mut [Paint]) {
    let spec = lineage.own_spec();
    let fields = [
        ("fur", ModelKind::Recolor, "recolor"),
        ("white", ModelKind::Recolor, "recolor"),
        ("png", ModelKind::Texture, "texture"),
    ];
    for (key, _, name) in
        fields.into_iter().filter(|it| it.1 != kind && spec.own(it.0).is_present())
    {
        spec.own(key).warn(t!("model-other-kind", name));
    }
    if matches!(kind, ModelKind::Base | ModelKind::Gltf) {
        return;
    }
    let Some(Paint { image, .. }) = pictures.first_mut() else {
        return spec.get("kind").reject(t!("model-coat-needs-texture"));
    };
    if kind == ModelKind::Texture {
        let field = spec.get("png").required(&t!("model-add-coat"));
        match lineage.read_file(&field, MAX_PNG_BYTES).map(|bytes| art::decode(&bytes)) {
            Some(Ok(coat)) if coat.dimensions() == (SIDE_PX, SIDE_PX) => *image = coat,
            Some(Ok(coat)) => field.reject(t!(
                "model-coat-size",
                width = coat.width(),
                height = coat.height(),
                side = SIDE_PX
            )),
            Some(Err(error)) => field.reject(error),
            None => {}
        }
        return;
    }
    let markings = spec.get("white").list().unwrap_or_default();
    let patches: Vec<Patch> =
        markings.iter().filter_map(|it| it.choice(&MARKINGS)).flatten().copied().collect();
    if let Some(ramp) = read_ramp(&spec.get("fur").required(&t!("model-add-ramp"))) {
        recolour(image, ramp, &patches);
    }
}

fn read_ramp(field: &Field) -> Option<[Srgba; 2]> {
    let [dark, light] = &field.list()?[..] else {
        field.reject(t!("model-ramp-ends"));
        return None;
    };
    let (dark, light) = (dark.colour(), light.colour());
    Some([dark?, light?])
}

fn recolour(image: &mut RgbaImage, ramp: [Srgba; 2], patches: &[Patch]) {
    let luma_if_fur = |texel: [u8; 4]| {
        let colour = Srgba::from_u8_array(texel);
        let Hsva { hue, saturation, .. } = colour.into();
        (FUR_HUES.contains(&(hue / 360.0)) && saturation > FUR_SATURATION)
            .then(|| colour.to_vec3().dot(LUMA))
    };
    let lumas = image.pixels().filter_map(|texel| luma_if_fur(texel.0));
    let (darkest, lightest) =
        lumas.fold((f32::MAX, f32::MIN), |(min, max), it| (min.min(it), max.max(it)));
    let (width, height) = image.dimensions();
    for (x, y, texel) in image.enumerate_pixels_mut() {
        let Some(luma) = luma_if_fur(texel.0) else { continue };
        let (x, y) = (x * SIDE_PX / width, y * SIDE_PX / height);
        let is_white = patches.iter().any(|[left, right, top, bottom]| {
            (left..=right).contains(&&x) && (top..=bottom).contains(&&y)
        });
        let [dark, light] = if is_white { WHITE_RAMP } else { ramp }.map(Srgba::to_vec3);
        let share = (luma - darkest) / (lightest - darkest).max(f32::EPSILON);
        texel.0[..3]
            .copy_from_slice(&Srgba::from_vec3(dark.lerp(light, share)).to_u8_array_no_alpha());
    }
}
