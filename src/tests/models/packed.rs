//! Valid glTF files that are compressed, or leave out what they may.

use draco_core::{
    DataType, EncoderBuffer, EncoderOptions, FaceIndex, GeometryAttributeType, Mesh, MeshEncoder,
    PointAttribute, PointIndex,
};
use optimesh::vertexcodec::{encode_vertex_buffer, encode_vertex_buffer_bound};
use serde_json::json;

use super::{Gltf, complaints, load_glb, puppet, vertices};

fn append(gltf: &mut Gltf, bytes: &[u8]) -> usize {
    let offset = gltf.data.len();
    gltf.data.extend(bytes);
    gltf.data.resize(gltf.data.len().next_multiple_of(4), 0);
    offset
}

#[test]
fn an_empty_scene_and_a_channel_with_no_node_are_no_damage() {
    let mut gltf = Gltf::puppet();
    gltf.document["scenes"].as_array_mut().unwrap().insert(0, json!({"name": "Spare"}));
    let pointer = json!({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "/materials/0/alphaCutoff"}}});
    gltf.document["animations"][1]["channels"]
        .as_array_mut()
        .unwrap()
        .push(json!({"sampler": 0, "target": pointer}));
    assert_eq!(complaints(&load_glb(&gltf.glb(), json!({}))), "");
}

#[test]
fn meshopt_gives_the_same_model() {
    let mut gltf = Gltf::puppet();
    for index in 0..gltf.document["bufferViews"].as_array().unwrap().len() {
        let [start, length] = ["byteOffset", "byteLength"]
            .map(|it| gltf.document["bufferViews"][index][it].as_u64().unwrap() as usize);
        let mut packed = vec![0; encode_vertex_buffer_bound(length / 4, 4)];
        let packed_length =
            encode_vertex_buffer(&mut packed, &gltf.data[start..][..length], length / 4, 4);
        gltf.data[start..][..length].fill(0);
        let offset = append(&mut gltf, &packed[..packed_length]);
        let extension = json!({"buffer": 0, "byteOffset": offset, "byteLength": packed_length, "byteStride": 4, "count": length / 4, "mode": "ATTRIBUTES"});
        gltf.document["bufferViews"][index]["extensions"] =
            json!({"EXT_meshopt_compression": extension});
    }
    gltf.document["extensionsRequired"] = json!(["EXT_meshopt_compression"]);
    assert_eq!(
        vertices(&load_glb(&gltf.glb(), json!({})).usable().unwrap(), "walk", 3),
        vertices(&puppet(json!({})), "walk", 3)
    );
    gltf.document["bufferViews"][0]["extensions"]["EXT_meshopt_compression"]["byteLength"] =
        json!(5);
    assert!(
        complaints(&load_glb(&gltf.glb(), json!({})))
            .contains("its meshopt data cannot be unpacked")
    );
}

#[test]
fn draco_gives_its_triangles() {
    let (mut mesh, mut positions) = (Mesh::new(), PointAttribute::new());
    positions.init(GeometryAttributeType::Position, 3, DataType::Float32, false, 3);
    positions
        .buffer_mut()
        .write(0, bytemuck::cast_slice(&[0.0_f32, 0.0, 0.0, 4.0, 0.0, 0.0, 0.0, 2.0, 1.0]));
    mesh.add_attribute(positions);
    mesh.set_num_faces(1);
    mesh.set_face(FaceIndex(0), [0, 1, 2].map(PointIndex));
    let (mut encoder, mut packed) = (MeshEncoder::new(), EncoderBuffer::new());
    encoder.set_mesh(mesh);
    encoder.encode(&EncoderOptions::new(), &mut packed).unwrap();

    let mut gltf = Gltf::puppet();
    let (corners, indices) = (gltf.accessor("VEC3", &[0.0; 9]), gltf.accessor("SCALAR", &[0.0; 3]));
    let view = gltf.document["accessors"][corners]["bufferView"].as_u64().unwrap() as usize;
    gltf.document["bufferViews"][view] = json!({"buffer": 0, "byteOffset": append(&mut gltf, packed.data()), "byteLength": packed.data().len()});
    for accessor in [corners, indices] {
        gltf.document["accessors"][accessor].as_object_mut().unwrap().remove("bufferView");
    }
    let extensions =
        json!({"KHR_draco_mesh_compression": {"bufferView": view, "attributes": {"POSITION": 0}}});
    gltf.document["meshes"] = json!([{"primitives": [{"attributes": {"POSITION": corners}, "indices": indices, "extensions": extensions}]}]);
    gltf.document["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    let pack = load_glb(&gltf.glb(), json!({})).usable().unwrap();
    super::assert_near(super::rig_of(&pack).size, [1.0, 0.5, 0.25]);
}
