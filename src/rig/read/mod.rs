//! Reads a `.glb` or `.gltf`.
//!
//! It works on the gltf crate's plain document, whose look-ups can fail. The crate's wrappers
//! panic on some damaged files, and its importer opens paths by itself.

mod animations;
mod compression;
mod constraints;
mod data;
mod expressions;
mod materials;
mod meshes;
mod nodes;
mod primitives;
mod springs;
mod toon;
mod values;

use gltf::json::{Index, Root, root::Get};
use image::RgbaImage;
use serde::Deserialize;
use serde_json::{Value, json};

use self::data::Data;
use super::{
    Expressions, Humanoid, HumanoidMotion, Material, Mesh, Paint, Skeleton, Springs,
    animation::Animation,
};
use crate::base::language::{Phrase, phrase, t};

const UNDERSTOOD_EXTENSIONS: [&str; 9] = [
    "KHR_materials_",
    "KHR_texture_transform",
    "KHR_mesh_quantization",
    "KHR_animation_pointer",
    "KHR_lights_punctual",
    "EXT_texture_webp",
    compression::DRACO,
    compression::MESHOPT[0],
    compression::MESHOPT[1],
];

/// Our own avatar, which shows a `.vrma` until it is given to another. `tests/support/avatar.rs` makes it.
const DEFLATED_STAND_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/assets/avatar.vrm"));
const MAX_MOTION_SECONDS: usize = 600;

pub struct Asset {
    pub skeleton: Skeleton,
    pub mesh: Mesh,
    pub materials: Vec<Material>,
    pub pictures: Vec<Paint>,
    pub animations: Vec<Animation>,
    /// If it is one, its animations end with Perch's own for it.
    pub humanoid: Option<Humanoid>,
    pub springs: Springs,
    pub expressions: Expressions,
    pub avatar: Option<AvatarCard>,
    /// What a `.vrma` file holds. It is the first of the animations too.
    pub motion: Option<HumanoidMotion>,
}

/// What a VRM avatar says of itself.
pub struct AvatarCard {
    pub meta: Value,
    pub thumbnail: Option<RgbaImage>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{}", t!("gltf-damaged", cause = .0))]
    Damaged(String),
    #[error("{}", t!("gltf-extension", extension = .0))]
    Extension(String),
    #[error("{0}")]
    OverLimit(String),
    #[error("{}", t!("gltf-missing-bones", bones = .0))]
    MissingBones(String),
    #[error("{}", t!("gltf-no-motion"))]
    NoMotion,
    #[error("{}", t!("gltf-no-mesh"))]
    NoMesh,
    #[error("{}", t!("gltf-zip"))]
    Zip,
    #[error("{}", t!("gltf-needs-file", path = .path, cause = .cause))]
    File { path: String, cause: String },
}

type Result<T> = std::result::Result<T, ReadError>;

/// Gives the bytes of a file beside the glTF, or the reason why not.
pub type FileReader<'a> = &'a dyn Fn(&str) -> std::result::Result<Vec<u8>, String>;

pub fn read(bytes: &[u8], read_file: FileReader) -> Result<Asset> {
    let (mut document, binary) = parse(bytes)?;
    let required =
        document["extensionsRequired"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let is_understood = |name: &&str| {
        name.starts_with("VRM") || UNDERSTOOD_EXTENSIONS.iter().any(|it| name.starts_with(it))
    };
    if let Some(name) = Vec::from_iter(required).into_iter().find(|name| !is_understood(name)) {
        return Err(ReadError::Extension(crate::base::text::one_line(name, 80)));
    }
    fill_in_optional_fields(&mut document);
    let root = Root::deserialize(&document).map_err(damaged)?;
    let data = Data::new(&root, &document, binary, read_file)?;
    let mut nodes = nodes::read(&root)?;
    if let Some(spec) = document["extensions"].get("VRMC_vrm_animation") {
        return read_motion(spec, &data, &nodes);
    }
    let avatar = ["VRMC_vrm", "VRM"].iter().find_map(|it| document["extensions"].get(it));
    let mut palette = materials::Materials::new(avatar.map(|_| &document));
    let face = avatar.map(|it| expressions::read(it, &document)).unwrap_or_default();
    // They come before any others.
    nodes.skeleton.rest.morph_weights = vec![0.0; face.expressions.weight_count()];
    nodes.skeleton.constraints = constraints::read(&document, &nodes);
    let mesh = meshes::read(&data, &mut nodes, &mut palette, &face)?;
    let mut animations = animations::read(&data, &nodes)?;

    let humanoid = match avatar.map(|it| Humanoid::of_vrm(it, |entry| nodes.bone_in(entry))) {
        Some(Err(missing)) if animations.is_empty() => {
            return Err(ReadError::MissingBones(missing.join(t!("list-separator").as_str())));
        }
        Some(listed) => listed.ok(),
        None => Humanoid::by_names(&nodes.skeleton),
    };
    let has_face = !face.expressions.is_empty();
    animations.extend(humanoid.iter().flat_map(|it| it.animations(&nodes.skeleton, has_face)));
    let springs = springs::read(&document["extensions"], &nodes);
    let card = |meta: &Value| AvatarCard {
        meta: meta.clone(),
        thumbnail: materials::thumbnail(meta, &document, &data),
    };
    let (materials, pictures) = palette.finish();
    Ok(Asset {
        skeleton: nodes.skeleton,
        mesh,
        materials,
        pictures,
        animations,
        humanoid,
        springs,
        expressions: face.expressions,
        avatar: avatar.map(|it| card(&it["meta"])),
        motion: None,
    })
}

fn read_motion(spec: &Value, data: &Data, nodes: &nodes::Nodes) -> Result<Asset> {
    let animation = animations::read(data, nodes)?.into_iter().next().ok_or(ReadError::NoMotion)?;
    limit(animation.seconds as usize, MAX_MOTION_SECONDS, |most| {
        t!("gltf-too-many-seconds", most)
    })?;
    let motion = HumanoidMotion::of_vrma(spec, &nodes.skeleton, &animation, |it| nodes.bone_in(it));
    let motion = motion.ok_or(ReadError::NoMotion)?;
    let mut asset = read(&crate::base::embedded::inflate(DEFLATED_STAND_IN), data.read_file)?;
    asset
        .animations
        .splice(..0, asset.humanoid.iter().map(|it| it.performing(&motion, &asset.skeleton, true)));
    Ok(Asset { motion: Some(motion), avatar: None, ..asset })
}

fn parse(bytes: &[u8]) -> Result<(Value, Option<Vec<u8>>)> {
    const HEADER_BYTES: u32 = 12;
    let (json, binary) = match bytes {
        &[b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] => {
            require(
                u32::from_le_bytes([a, b, c, d]) >= HEADER_BYTES,
                phrase!("gltf-cause-header"),
            )?;
            let glb = gltf::Glb::from_slice(bytes).map_err(damaged)?;
            (glb.json, glb.bin.map(Vec::from))
        }
        [b'P', b'K', 3, 4, ..] => return Err(ReadError::Zip),
        _ if crate::source::is_lfs_pointer(bytes) => {
            return Err(damaged(phrase!("gltf-cause-lfs")));
        }
        _ => (crate::base::encoding::decode(bytes).into_bytes().into(), None),
    };
    Ok((serde_json::from_slice(&json).map_err(damaged)?, binary))
}

/// The gltf crate requires some fields that the format does not.
fn fill_in_optional_fields(document: &mut Value) {
    fn objects<'a>(
        parent: &'a mut Value,
        key: &str,
    ) -> impl Iterator<Item = &'a mut Value> + use<'a> {
        parent
            .get_mut(key)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .filter(|it| it.is_object())
    }
    for scene in objects(document, "scenes").filter(|it| it["nodes"].is_null()) {
        scene["nodes"] = json!([]);
    }
    for channels in objects(document, "animations").filter_map(|it| it["channels"].as_array_mut()) {
        channels.retain(|it| !it["target"]["node"].is_null());
    }
    for texture in objects(document, "textures").filter(|it| it["source"].is_null()) {
        texture["source"] = texture["extensions"]["EXT_texture_webp"]["source"].clone();
    }
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

fn require(holds: bool, otherwise: Phrase) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}

fn limit(count: usize, most: usize, complaint: fn(usize) -> String) -> Result<()> {
    if count <= most { Ok(()) } else { Err(ReadError::OverLimit(complaint(most))) }
}

fn get<T>(root: &Root, index: Index<T>) -> Result<&T>
where
    Root: Get<T>,
{
    root.get(index).ok_or_else(|| damaged(phrase!("gltf-cause-no-part")))
}
