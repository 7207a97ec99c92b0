//! The node constraints of VRM 1.0.

use bevy::math::Vec3;
use serde_json::Value;

use super::{
    nodes::Nodes,
    values::{index, list, number},
};
use crate::rig::constraints::{Constraint, ConstraintKind};

const MAX_CONSTRAINTS: usize = 256;

pub(super) fn read(document: &Value, nodes: &Nodes) -> Vec<Constraint> {
    let axis = |name: &Value| {
        let name = name.as_str()?;
        let (_, axis) =
            ['X', 'Y', 'Z'].into_iter().zip(Vec3::AXES).find(|it| name.ends_with(it.0))?;
        Some(if name.starts_with("Negative") { -axis } else { axis })
    };
    let constraint = |(node, spec): (usize, &Value)| {
        let kinds = &spec["extensions"]["VRMC_node_constraint"]["constraint"];
        let (spec, kind) = match (kinds.get("roll"), kinds.get("aim")) {
            (Some(it), _) => (it, ConstraintKind::Roll(axis(&it["rollAxis"])?)),
            (_, Some(it)) => (it, ConstraintKind::Aim(axis(&it["aimAxis"])?)),
            _ => (kinds.get("rotation")?, ConstraintKind::Rotation),
        };
        let (bone, source) = (nodes.bone_at(node)?, nodes.bone_at(index(&spec["source"])?)?);
        Some(Constraint {
            bone,
            source,
            kind,
            weight: number(&spec["weight"]).unwrap_or(1.0).clamp(0.0, 1.0),
        })
    };
    let mut all = Vec::from_iter(
        list(&document["nodes"]).iter().enumerate().filter_map(constraint).take(MAX_CONSTRAINTS),
    );
    all.sort_by_key(|it| it.bone);
    all
}
