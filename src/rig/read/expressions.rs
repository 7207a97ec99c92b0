//! The expressions of a VRM avatar that Perch uses. Each becomes one morph target, however many of the file's it mixes.

use serde_json::Value;

/// Each one's name in version 1.0 and in 0.x, in the order of their morph weights.
pub const EXPRESSIONS: [[&str; 2]; 4] =
    [["blink", "blink"], ["aa", "a"], ["happy", "joy"], ["sad", "sorrow"]];

/// How much of one of a mesh's morph targets an expression has.
pub struct Bind {
    pub expression: usize,
    pub mesh: usize,
    pub target: usize,
    pub weight: f32,
}

pub fn binds(avatar: &Value, document: &Value) -> Vec<Bind> {
    const MAX_BINDS: usize = 256;
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default().into_iter();
    let number = |value: &Value| value.as_u64().map(|it| it as usize);
    let mut binds = Vec::new();
    for (expression, [name, old_name]) in EXPRESSIONS.into_iter().enumerate() {
        let bind = |it: &Value, mesh: &Value, full: f64| {
            let weight = (it["weight"].as_f64()? / full).clamp(0.0, 1.0) as f32;
            Some(Bind { expression, mesh: number(mesh)?, target: number(&it["index"])?, weight })
        };
        let listed = list(&avatar["expressions"]["preset"][name]["morphTargetBinds"]);
        binds.extend(
            listed
                .filter_map(|it| bind(&it, &document["nodes"][number(&it["node"])?]["mesh"], 1.0)),
        );
        let groups = list(&avatar["blendShapeMaster"]["blendShapeGroups"])
            .filter(|it| it["presetName"] == old_name);
        binds.extend(
            groups.flat_map(|it| list(&it["binds"])).filter_map(|it| bind(&it, &it["mesh"], 100.0)),
        );
    }
    binds.truncate(MAX_BINDS);
    binds
}
