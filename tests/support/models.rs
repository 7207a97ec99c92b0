//! A tiny rigged glTF, written on the spot, and a server to fetch it from.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub struct Gltf {
    pub document: Value,
    pub data: Vec<u8>,
}

impl Gltf {
    /// Two magenta triangles without normals, 2 units tall.
    ///
    /// The bone A is at the origin with its child B at y = 1, and IK is free at y = 2. Each has one
    /// corner of the first triangle. The second is on Base, which never moves, and has its corners
    /// at the origin, x = 1 and z = 1. In Walk, Foot goes back at 0.8 units a second.
    pub fn puppet() -> Self {
        let document = json!({
            "asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 2, 3, 5]}],
            "nodes": [
                {"name": "A", "children": [1]},
                {"name": "B", "translation": [0, 1, 0]},
                {"name": "IK", "translation": [0, 2, 0]},
                {"name": "Base_07", "children": [4]},
                {"name": "Foot"},
                {"name": "Skin", "mesh": 0, "skin": 0}
            ],
            "materials": [{"name": "Coat", "doubleSided": true, "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 1, 1]}}],
            "accessors": [], "bufferViews": [], "animations": []
        });
        let mut gltf = Self { document, data: Vec::new() };
        let corners = [
            [0.1, 0.5, 0.0],
            [0.0, 1.5, 0.0],
            [0.0, 2.0, 0.0],
            [0.0; 3],
            [1.0, 0.0, 0.0],
            [0.0, 0.0, 1.0],
        ];
        let attributes = json!({
            "POSITION": gltf.accessor("VEC3", corners.as_flattened()),
            "JOINTS_0": gltf.accessor("VEC4", [0.0, 1.0, 2.0, 3.0, 3.0, 3.0].map(|it| [it, 0.0, 0.0, 0.0]).as_flattened()),
            "WEIGHTS_0": gltf.accessor("VEC4", [[1.0, 0.0, 0.0, 0.0]; 6].as_flattened()),
        });
        let mut bulge = [0.0; 18];
        bulge[3] = 1.0;
        let targets = json!([{"POSITION": gltf.accessor("VEC3", &bulge)}]);
        gltf.document["meshes"] = json!([{"primitives": [{"attributes": attributes, "material": 0, "targets": targets}]}]);
        let lowered = |y: f32| {
            [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, -y, 0.0, 1.0]
        };
        let inverse_binds = gltf.accessor("MAT4", [0.0, 1.0, 2.0, 0.0].map(lowered).as_flattened());
        gltf.document["skins"] =
            json!([{"joints": [0, 1, 2, 3], "inverseBindMatrices": inverse_binds}]);

        gltf.animate("Idle", (4, "translation"), "LINEAR", &[0.0, 1.0], &[0.0; 6]);
        let stride =
            [[0.0, 0.0, 0.2], [0.0, 0.0, -0.2], [0.0, 0.2, -0.2], [0.0, 0.2, 0.2], [0.0, 0.0, 0.2]];
        gltf.animate(
            "Walk",
            (4, "translation"),
            "LINEAR",
            &[0.0, 0.5, 0.501, 0.999, 1.0],
            stride.as_flattened(),
        );
        gltf.animate(
            "Rig|Slide",
            (1, "translation"),
            "LINEAR",
            &[0.0, 1.0],
            &[0.0, 1.0, 0.0, 1.0, 1.0, 0.0],
        );
        gltf
    }

    /// A VRM animation. In a second the right arm goes straight up, by its shoulder and itself, and the face smiles.
    ///
    /// Its hips are in centimetres and stand off centre, and its arm has axes of its own.
    pub fn salute() -> Self {
        let (half, sin, cos) = (std::f32::consts::FRAC_1_SQRT_2, 0.382_683_43, 0.923_879_5);
        let bones = json!({"hips": {"node": 1}, "rightShoulder": {"node": 2}, "rightUpperArm": {"node": 3}});
        let document = json!({
            "asset": {"version": "2.0"}, "accessors": [], "bufferViews": [], "animations": [],
            "nodes": [
                {"scale": [0.01, 0.01, 0.01], "children": [1]},
                {"translation": [0, 100, 0], "children": [2]},
                {"translation": [-5, 40, 0], "children": [3]},
                {"translation": [-10, 0, 0], "rotation": [0, half, 0, half]},
                {},
            ],
            "extensions": {"VRMC_vrm_animation": {"humanoid": {"humanBones": bones}, "expressions": {"preset": {"happy": {"node": 4}}}}},
        });
        let mut gltf = Self { document, data: Vec::new() };
        let raised = [sin * half, cos * half, -sin * half, cos * half];
        let tracks: [(u32, &str, &[f32]); 4] = [
            (1, "translation", &[16.0, 100.0, 0.0, 16.0, 100.0, 25.0]),
            (2, "rotation", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, -sin, cos]),
            (3, "rotation", &[[0.0, half, 0.0, half], raised].concat()),
            (4, "translation", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0]),
        ];
        tracks.iter().for_each(|(node, path, values)| {
            gltf.animate("", (*node, path), "LINEAR", &[0.0, 1.0], values)
        });
        let parts = gltf.document["animations"].as_array().unwrap().clone();
        let channel = |(number, it): (usize, &Value)| json!({"sampler": number, "target": it["channels"][0]["target"]});
        let (channels, samplers): (Value, Value) = (
            parts.iter().enumerate().map(channel).collect(),
            parts.iter().map(|it| it["samplers"][0].clone()).collect(),
        );
        gltf.document["animations"] = json!([{"channels": channels, "samplers": samplers}]);
        gltf
    }

    pub fn accessor(&mut self, shape: &str, numbers: &[f32]) -> usize {
        self.typed_accessor(shape, 5126, &Vec::from_iter(numbers.iter().map(|it| it.to_le_bytes())))
    }

    pub fn whole_numbers(&mut self, shape: &str, numbers: &[u16]) -> usize {
        self.typed_accessor(shape, 5123, &Vec::from_iter(numbers.iter().map(|it| it.to_le_bytes())))
    }

    fn typed_accessor<const N: usize>(
        &mut self,
        shape: &str,
        kind: u32,
        numbers: &[[u8; N]],
    ) -> usize {
        let width = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let count = numbers.len() / width.iter().find(|(name, _)| *name == shape).unwrap().1;
        let view = self.view(numbers.as_flattened());
        self.push(
            "accessors",
            json!({"bufferView": view, "componentType": kind, "count": count, "type": shape}),
        )
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.data.len(), "byteLength": bytes.len()});
        self.data.extend(bytes);
        self.data.resize(self.data.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    pub fn animate(
        &mut self,
        name: &str,
        (node, path): (u32, &str),
        interpolation: &str,
        times: &[f32],
        values: &[f32],
    ) {
        let shape = match path {
            "weights" => "SCALAR",
            "rotation" => "VEC4",
            _ => "VEC3",
        };
        let sampler = json!({"input": self.accessor("SCALAR", times), "output": self.accessor(shape, values), "interpolation": interpolation});
        let channel = json!({"sampler": 0, "target": {"node": node, "path": path}});
        self.push(
            "animations",
            json!({"name": name, "samplers": [sampler], "channels": [channel]}),
        );
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut document = self.document.clone();
        document["buffers"] = json!([{"byteLength": self.data.len()}]);
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let length = |bytes: usize| (bytes as u32).to_le_bytes();
        let (total, json, data) = (
            length(28 + text.len() + self.data.len()),
            length(text.len()),
            length(self.data.len()),
        );
        [b"glTF\x02\0\0\0", &total[..], &json, b"JSON", &text, &data, b"BIN\0", &self.data].concat()
    }

    fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.document[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }
}

/// A `model.json` for [`Gltf::puppet`], with `changes` laid over it member by member.
pub fn model(changes: Value) -> Value {
    fn merge(base: &mut Value, changes: Value) {
        match (base, changes) {
            (Value::Object(base), Value::Object(changes)) => {
                changes
                    .into_iter()
                    .for_each(|(key, it)| merge(base.entry(key).or_insert(Value::Null), it));
            }
            (base, changes) => *base = changes,
        }
    }
    let mut manifest = json!({
        "name": "Puppet", "kind": "gltf", "src": "model.glb", "height": 0.5, "feet": ["Foot"],
        "clips": {"idle": "Idle", "walk": "Walk"}
    });
    merge(&mut manifest, changes);
    manifest
}

pub fn write_manifest(folder: &Path, manifest: &Value) {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("model.json"), manifest.to_string()).unwrap();
}

pub fn write_model(folder: &Path, changes: Value) {
    write_manifest(folder, &model(changes));
    fs::write(folder.join("model.glb"), Gltf::puppet().glb()).unwrap();
}

pub fn hash_of(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

/// An HTTP server on loopback, which lasts as long as the tests do.
pub struct Server {
    pub url: String,
    requests: Arc<AtomicUsize>,
}

impl Server {
    pub fn serving(file: Vec<u8>) -> Self {
        Self::answering(move |stream| {
            let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", file.len());
            let _ = stream.write_all(&[head.as_bytes(), &file].concat());
        })
    }

    pub fn answering(answer: impl Fn(&mut TcpStream) + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/pet.glb", listener.local_addr().unwrap());
        let requests = Arc::new(AtomicUsize::new(0));
        let count = requests.clone();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
                count.fetch_add(1, Ordering::SeqCst);
                answer(&mut stream);
            }
        });
        Self { url, requests }
    }

    pub fn requests(&self) -> usize {
        self.requests.load(Ordering::SeqCst)
    }
}
