//! The base colours and pictures of the materials that a glTF's meshes use.

use std::{collections::HashMap, io::Cursor};

use bevy::math::{Affine2, Vec3, Vec4};
use gltf::json::{
    self, Index,
    material::AlphaMode,
    texture::{Info, MagFilter},
    validation::Checked::Valid,
};
use image::{DynamicImage, ImageReader, Limits, RgbaImage};
use serde_json::Value;

use super::{Data, Result, damaged, expressions::Restyle, get, limit, toon, values};
use crate::{
    base::language::{phrase, t},
    rig::{Material, Paint, atlas::Coverage},
};

const MAX_PICTURES: usize = 64;
const MAX_SIDE_PX: u32 = 8192;
/// No atlas is wider, so more would only take memory.
const KEPT_SIDE_PX: u32 = 2048;

/// An avatar has a dozen, which are all held until its atlas is made.
const AVATARS_SIDE_PX: u32 = 1024;
const THUMBNAIL_SIDE_PX: u32 = 512;

#[derive(Default)]
pub(super) struct Materials<'a> {
    /// The whole document, if it is an avatar's.
    avatar: Option<&'a Value>,
    materials: Vec<Material>,
    usages: HashMap<Option<usize>, Usage>,
    pictures: Vec<Paint>,
    picture_of_image: HashMap<usize, usize>,
}

/// What a primitive needs to know of its material.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub material: u32,
    /// The set of UVs that its picture uses, and their transform.
    pub uvs: Option<(u32, Affine2)>,
}

impl<'a> Materials<'a> {
    pub fn new(avatar: Option<&'a Value>) -> Self {
        Self { avatar, ..Self::default() }
    }

    pub fn are_an_avatars(&self) -> bool {
        self.avatar.is_some()
    }

    /// The same, as an expression changes it.
    pub fn restyled(&mut self, mut usage: Usage, restyle: &Restyle) -> Usage {
        if let Some(colour) = restyle.colour.map(|it| it.clamp(Vec4::ZERO, Vec4::ONE)) {
            let material = Material {
                colour: colour.truncate(),
                opacity: colour.w,
                ..self.materials[usage.material as usize].clone()
            };
            let known = self.materials.iter().position(|it| *it == material);
            usage.material = known.unwrap_or(self.materials.len()) as u32;
            self.materials.extend(known.is_none().then_some(material));
        }
        Usage {
            uvs: usage.uvs.map(|(set, own)| (set, restyle.uv_transform.unwrap_or(own))),
            ..usage
        }
    }

    pub fn finish(self) -> (Vec<Material>, Vec<Paint>) {
        (self.materials, self.pictures)
    }

    pub fn usage(&mut self, index: Option<Index<json::Material>>, data: &Data) -> Result<Usage> {
        let key = index.map(|index| index.value());
        if let Some(usage) = self.usages.get(&key) {
            return Ok(*usage);
        }
        let plain = json::Material::default();
        let material = index.map_or(Ok(&plain), |index| get(data.root, index))?;
        let usual = &material.pbr_metallic_roughness;
        let older = material.extensions.as_ref().and_then(|it| it.pbr_specular_glossiness.as_ref());
        let (colour, texture) = match older {
            Some(older) => (older.diffuse_factor.0, &older.diffuse_texture),
            None => (usual.base_color_factor.0, &usual.base_color_texture),
        };
        let usage =
            Usage { material: self.materials.len() as u32, uvs: texture.as_ref().map(uvs_of) };
        let picture = texture.as_ref().map(|info| self.picture(info, data)).transpose()?;
        let mut material = Material {
            name: material.name.clone().unwrap_or_else(|| format!("material{}", key.unwrap_or(0))),
            colour: Vec3::from_slice(&colour).clamp(Vec3::ZERO, Vec3::ONE),
            picture,
            opacity: colour[3].clamp(0.0, 1.0),
            coverage: match material.alpha_mode {
                Valid(AlphaMode::Mask) => {
                    Coverage::CutOut(material.alpha_cutoff.map_or(0.5, |it| it.0))
                }
                Valid(AlphaMode::Blend) => Coverage::Blended,
                _ => Coverage::Opaque,
            },
            is_double_sided: material.double_sided,
            toon: None,
        };
        self.avatar
            .zip(key)
            .inspect(|(document, index)| toon::complete(&mut material, *index, document));
        self.materials.push(material);
        let pictured = self.materials.iter().filter(|it| it.picture.is_some());
        limit(pictured.count(), MAX_PICTURES, |most| t!("gltf-too-many-materials", most))?;
        self.usages.insert(key, usage);
        Ok(usage)
    }

    fn picture(&mut self, info: &Info, data: &Data) -> Result<usize> {
        let texture = get(data.root, info.index)?;
        if let Some(picture) = self.picture_of_image.get(&texture.source.value()) {
            return Ok(*picture);
        }
        let image = decode(
            texture.source,
            if self.are_an_avatars() { AVATARS_SIDE_PX } else { KEPT_SIDE_PX },
            data,
        )?;
        let sampler = texture.sampler.map(|index| get(data.root, index)).transpose()?;
        let is_crisp = sampler.is_some_and(|it| it.mag_filter == Some(Valid(MagFilter::Nearest)));
        self.pictures.push(Paint { image: image.into_rgba8(), is_crisp });
        self.picture_of_image.insert(texture.source.value(), self.pictures.len() - 1);
        Ok(self.pictures.len() - 1)
    }
}

/// An avatar's own picture. It can do without one that is damaged.
pub(super) fn thumbnail(meta: &Value, document: &Value, data: &Data) -> Option<RgbaImage> {
    let by_texture =
        || values::index(&document["textures"][values::index(&meta["texture"])?]["source"]);
    let image = values::index(&meta["thumbnailImage"]).or_else(by_texture)?;
    Some(decode(Index::new(image.try_into().ok()?), THUMBNAIL_SIDE_PX, data).ok()?.into_rgba8())
}

fn decode(source: Index<json::Image>, kept_side_px: u32, data: &Data) -> Result<DynamicImage> {
    let source = get(data.root, source)?;
    let bytes = match (source.buffer_view, &source.uri) {
        (Some(view), _) => data.view(view)?.to_vec(),
        (None, uri) => data.fetch(uri.as_deref().unwrap_or_default())?,
    };
    let mut reader =
        ImageReader::new(Cursor::new(&bytes[..])).with_guessed_format().map_err(damaged)?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE_PX), Some(MAX_SIDE_PX));
    reader.limits(limits);
    let mut image = reader.decode().map_err(|error| damaged(t!("gltf-cause-texture", error)))?;
    if image.width().min(image.height()) == 0 {
        return Err(damaged(phrase!("gltf-cause-no-pixels")));
    }
    if image.width().max(image.height()) > kept_side_px {
        image = image.thumbnail(kept_side_px, kept_side_px);
    }
    Ok(image)
}

fn uvs_of(info: &Info) -> (u32, Affine2) {
    match info.extensions.as_ref().and_then(|it| it.texture_transform.as_ref()) {
        Some(it) => {
            let (scale, offset) = (it.scale.0.into(), it.offset.0.into());
            let transform = Affine2::from_scale_angle_translation(scale, -it.rotation.0, offset);
            (it.tex_coord.unwrap_or(info.tex_coord), transform)
        }
        None => (info.tex_coord, Affine2::IDENTITY),
    }
}
