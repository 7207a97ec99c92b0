//! Reads a `.glb` or `.gltf`.
//!
//! It works on the gltf crate's plain document, whose look-ups can fail. The crate's wrappers
//! panic on some damaged files, and its importer opens paths by itself.

mod animations;
mod data;
mod materials;
mod meshes;
mod nodes;

use gltf::json::{Index, Root, root::Get};

use self::data::Data;
use super::{Material, Mesh, Paint, Skeleton, animation::Animation};

const UNDERSTOOD_EXTENSIONS: [&str; 3] =
    ["KHR_materials_", "KHR_texture_transform", "KHR_mesh_quantization"];

pub struct Asset {
    pub skeleton: Skeleton,
    pub mesh: Mesh,
    pub materials: Vec<Material>,
    pub pictures: Vec<Paint>,
    pub animations: Vec<Animation>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is damaged, or is no glTF 2.0 ({0}); export it again")]
    Damaged(String),
    #[error("it needs the extension {0}; export it again without compression or extensions")]
    Extension(String),
    #[error("it has more than the limit of {0} {1}; simplify it")]
    OverLimit(usize, &'static str),
    #[error("it holds no triangles; export it again with its mesh")]
    NoMesh,
    #[error("it is a zip archive; add \"unzip\": \"*\" beside its \"path\" or \"url\"")]
    Zip,
    #[error("it needs the file \"{path}\": {cause}")]
    File { path: String, cause: String },
}

type Result<T> = std::result::Result<T, ReadError>;

/// Gives the bytes of a file beside the glTF, or the reason why not.
pub type FileReader<'a> = &'a dyn Fn(&str) -> std::result::Result<Vec<u8>, String>;

pub fn read(bytes: &[u8], read_file: FileReader) -> Result<Asset> {
    let (root, binary) = parse(bytes)?;
    let is_understood =
        |name: &&String| UNDERSTOOD_EXTENSIONS.iter().any(|it| name.starts_with(it));
    if let Some(name) = root.extensions_required.iter().find(|name| !is_understood(name)) {
        return Err(ReadError::Extension(name.clone()));
    }
    let data = Data::new(&root, binary, read_file)?;
    let mut nodes = nodes::read(&root)?;
    let mut palette = materials::Materials::default();
    let mesh = meshes::read(&data, &mut nodes, &mut palette)?;
    let animations = animations::read(&data, &nodes)?;
    let (materials, pictures) = palette.finish();
    Ok(Asset { skeleton: nodes.skeleton, mesh, materials, pictures, animations })
}

fn parse(bytes: &[u8]) -> Result<(Root, Option<Vec<u8>>)> {
    const HEADER_BYTES: u32 = 12;
    let (json, binary) = match bytes {
        &[b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] => {
            require(u32::from_le_bytes([a, b, c, d]) >= HEADER_BYTES, "its header is wrong")?;
            let glb = gltf::Glb::from_slice(bytes).map_err(damaged)?;
            (glb.json, glb.bin.map(Vec::from))
        }
        [b'P', b'K', 3, 4, ..] => return Err(ReadError::Zip),
        _ if bytes.starts_with(b"version https://git-lfs") => {
            return Err(damaged("it is only a Git LFS pointer to the model"));
        }
        _ => (crate::base::encoding::decode(bytes).into_bytes().into(), None),
    };
    // Compressed meshes leave out fields that the document needs, so this is asked first.
    let compressions =
        ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu"];
    let root = Root::from_slice(&json).map_err(|error| {
        let text = String::from_utf8_lossy(&json);
        let extension = compressions.into_iter().find(|name| text.contains(name));
        extension.map_or_else(|| damaged(error), |name| ReadError::Extension(name.to_owned()))
    })?;
    Ok((root, binary))
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}

fn limit(count: usize, most: usize, what: &'static str) -> Result<()> {
    if count <= most { Ok(()) } else { Err(ReadError::OverLimit(most, what)) }
}

fn get<T>(root: &Root, index: Index<T>) -> Result<&T>
where
    Root: Get<T>,
{
    root.get(index).ok_or_else(|| damaged("it refers to a part that it does not have"))
}
