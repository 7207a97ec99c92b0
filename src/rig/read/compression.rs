//! Data that meshopt or Draco has compressed.

use bytemuck::{cast_slice, cast_slice_mut};
use draco_core::{DecodeLimits, DecoderBuffer, FaceIndex, Mesh, MeshDecoder};
use optimesh::{indexcodec, vertexcodec, vertexfilter};
use serde_json::Value;

use super::{Result, damaged, require};
use crate::base::language::{Phrase, phrase};

pub const DRACO: &str = "KHR_draco_mesh_compression";
pub const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

/// The extension of a buffer or of a view, if it has it.
pub fn meshopt_of(part: &Value) -> Option<&Value> {
    MESHOPT.iter().find_map(|name| part["extensions"].get(name))
}

pub fn number(parent: &Value, key: &str) -> usize {
    parent[key].as_u64().unwrap_or(0).min(u32::MAX.into()) as usize
}

/// What a view would hold if it were not compressed.
pub fn unpack_meshopt(extension: &Value, packed: &[u8]) -> Result<Vec<u8>> {
    const BAD: Phrase = phrase!("gltf-cause-meshopt");
    let (count, stride) = (number(extension, "count"), number(extension, "byteStride"));
    let mode = extension["mode"].as_str().unwrap_or_default();
    if mode != "ATTRIBUTES" {
        require(matches!(stride, 2 | 4) && (mode == "INDICES" || count.is_multiple_of(3)), BAD)?;
        let mut indices = vec![0_u32; count];
        let decode = if mode == "INDICES" {
            indexcodec::decode_index_sequence
        } else {
            indexcodec::decode_index_buffer
        };
        decode(&mut indices, packed).map_err(|_| damaged(BAD))?;
        return Ok(indices
            .iter()
            .flat_map(|it| it.to_le_bytes().into_iter().take(stride))
            .collect());
    }
    require((4..=256).contains(&stride) && stride.is_multiple_of(4), BAD)?;
    let mut words = vec![0_u32; count * stride / 4];
    vertexcodec::decode_vertex_buffer(cast_slice_mut(&mut words), count, stride, packed)
        .map_err(|_| damaged(BAD))?;
    match (extension["filter"].as_str().unwrap_or("NONE"), stride) {
        ("NONE", _) => {}
        ("OCTAHEDRAL", 4) => vertexfilter::decode_filter_oct8(cast_slice_mut(&mut words)),
        ("OCTAHEDRAL", 8) => vertexfilter::decode_filter_oct16(cast_slice_mut(&mut words)),
        ("QUATERNION", 8) => vertexfilter::decode_filter_quat(cast_slice_mut(&mut words)),
        ("COLOR", 4) => vertexfilter::decode_filter_color8(cast_slice_mut(&mut words)),
        ("COLOR", 8) => vertexfilter::decode_filter_color16(cast_slice_mut(&mut words)),
        ("EXPONENTIAL", _) => vertexfilter::decode_filter_exp(&mut words),
        _ => return Err(damaged(BAD)),
    }
    Ok(cast_slice(&words).to_vec())
}

/// The numbers of each of a primitive's accessors, by the accessor's index. They are not yet normalised.
pub fn unpack_draco(primitive: &Value, packed: &[u8]) -> Result<Vec<(usize, Vec<f32>)>> {
    let mut mesh = Mesh::new();
    let limits = DecodeLimits::default().with_max_faces(1 << 20).with_max_decoded_bytes(128 << 20);
    let mut buffer = DecoderBuffer::new(packed).with_limits(limits);
    MeshDecoder::new()
        .decode(&mut buffer, &mut mesh)
        .map_err(|_| damaged(phrase!("gltf-cause-draco")))?;
    let corners =
        (0..mesh.num_faces() as u32).flat_map(|it| mesh.face(FaceIndex(it))).map(|it| it.0 as f32);
    let mut accessors =
        Vec::from_iter(primitive["indices"].as_u64().map(|it| (it as usize, corners.collect())));
    for (name, id) in primitive["extensions"][DRACO]["attributes"].as_object().into_iter().flatten()
    {
        let attribute = id.as_u64().and_then(|id| mesh.attribute_by_unique_id(id as u32));
        let attribute = attribute.ok_or_else(|| damaged(phrase!("gltf-cause-draco-attribute")))?;
        let numbers = attribute.read_f32s(mesh.num_points(), attribute.num_components().into());
        accessors.extend(primitive["attributes"][name].as_u64().map(|it| (it as usize, numbers)));
    }
    Ok(accessors)
}
