//! A glTF's animations.

use gltf::json::{self, animation::Property, validation::Checked::Valid};

use super::{Data, Result, damaged, nodes::Nodes, require};
use crate::{
    base::language::phrase,
    rig::animation::{Animation, Channel, Interpolation, Target},
};

pub(super) fn read(data: &Data, nodes: &Nodes) -> Result<Vec<Animation>> {
    let read_one = |(number, animation): (u32, &json::Animation)| {
        let mut channels = Vec::new();
        for channel in &animation.channels {
            channels.extend(read_channel(channel, animation, data, nodes)?);
        }
        let times =
            || channels.iter().flat_map(|it: &Channel| [it.times[0], it.times[it.times.len() - 1]]);
        let first_key_seconds = times().reduce(f32::min).unwrap_or(0.0);
        let name = animation.name.clone().filter(|name| !name.trim().is_empty());
        Ok(Animation {
            name: name.unwrap_or_else(|| format!("Animation {number}")),
            seconds: times().fold(first_key_seconds, f32::max) - first_key_seconds,
            first_key_seconds,
            channels,
        })
    };
    let mut animations: Vec<Animation> =
        (1..).zip(&data.root.animations).map(read_one).collect::<Result<_>>()?;
    animations.extend(Animation::all_at_once(&animations));
    Ok(animations)
}

/// Gives nothing for a channel that moves nothing that shows.
fn read_channel(
    channel: &json::animation::Channel,
    animation: &json::Animation,
    data: &Data,
    nodes: &Nodes,
) -> Result<Option<Channel>> {
    let bone = nodes.bone(channel.target.node)?;
    let weights = &nodes.morph_weights[bone];
    let target = match channel.target.path {
        Valid(Property::Translation) => Target::Translation(bone),
        Valid(Property::Rotation) => Target::Rotation(bone),
        Valid(Property::Scale) => Target::Scale(bone),
        Valid(Property::MorphTargetWeights) if !weights.is_empty() => {
            Target::MorphWeights { first: weights.start, count: weights.len() }
        }
        _ => return Ok(None),
    };
    let sampler = animation.samplers.get(channel.sampler.value());
    let sampler = sampler.ok_or_else(|| damaged(phrase!("gltf-cause-no-sampler")))?;
    let (interpolation, rows_per_key) = match sampler.interpolation {
        Valid(json::animation::Interpolation::Step) => (Interpolation::Step, 1),
        Valid(json::animation::Interpolation::CubicSpline) => (Interpolation::CubicSpline, 3),
        _ => (Interpolation::Linear, 1),
    };
    let (times, values) = (data.numbers(sampler.input)?.0, data.numbers(sampler.output)?.0);
    require(times.is_sorted(), phrase!("gltf-cause-key-order"))?;
    let is_whole = values.len() == times.len() * rows_per_key * target.width();
    require(is_whole, phrase!("gltf-cause-key-number"))?;
    Ok((!times.is_empty()).then_some(Channel { target, interpolation, times, values }))
}
