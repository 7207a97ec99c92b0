// The one surface that Perch draws: soft light and one shadow. Pets keep the colours of their sprites.
// `src/render/pipeline.rs` sets the switches, and lays out the bind groups.

#import bevy_render::view::View

struct Sun {
    shadow_from_world: mat4x4<f32>,
    to_sun: vec3<f32>,
    texel_metres: f32,
    direct: vec3<f32>,
    ambient: vec3<f32>,
}

struct Instance {
    first_matrix: u32,
    first_weight: u32,
}

struct MorphChange {
    position: vec3<f32>,
    // Three bytes with half of the normal's change, and one with the place of the weight.
    rest: u32,
}

@group(0) @binding(0) var<uniform> sun: Sun;
@group(0) @binding(1) var<storage> instances: array<Instance>;
@group(0) @binding(2) var<storage> matrices: array<mat4x4<f32>>;
@group(0) @binding(3) var<storage> morph_weights: array<f32>;

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;
@group(1) @binding(2) var<storage> morph_changes: array<MorphChange>;

@group(2) @binding(0) var<uniform> view: View;
@group(2) @binding(1) var shadow_map: texture_depth_2d;
@group(2) @binding(2) var shadow_sampler: sampler_comparison;

// The floor throws back this much of the light from the sky.
const FROM_FLOOR = vec3(0.88, 0.79, 0.67);
// A surface looks for its shadow this far off itself, or it would shade itself in stripes.
const OUTWARD_TEXELS = 2.5;
const SUNWARD_METRES = 0.01;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
#ifdef HAS_NORMALS
    @location(1) normal: vec3<f32>,
#endif
#ifdef HAS_UVS
    @location(2) uv: vec2<f32>,
#endif
#ifdef HAS_UVS_B
    @location(3) uv_b: vec2<f32>,
#endif
#ifdef HAS_COLOURS
    @location(4) colour: vec4<f32>,
#endif
#ifdef HAS_JOINTS
    @location(5) joints: vec4<u32>,
    @location(6) joint_weights: vec4<f32>,
#endif
#ifdef HAS_MORPHS
    @location(7) morph_range: vec2<u32>,
#endif
}

// A model's vertices may carry its materials. uv_b.x is 1 where a surface has no back.
// uv_b.y is a toon material's softness, with its shade and shift in colour. It is negative for an outline, whose colour that is.
struct Fragment {
    @builtin(position) clip_position: vec4<f32>,
#ifndef IS_SHADOW_PASS
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) uv_b: vec2<f32>,
    @location(4) colour: vec4<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let instance = instances[in.instance];
    var position = in.position;
    var normal = vec3(0.0);
#ifdef HAS_NORMALS
    normal = in.normal;
#endif

#ifdef HAS_MORPHS
    for (var index = in.morph_range.x; index < in.morph_range.y; index++) {
        let change = morph_changes[index];
        let weight = morph_weights[instance.first_weight + (change.rest >> 24u)];
        position += weight * change.position;
        normal += weight * 2.0 * unpack4x8snorm(change.rest).xyz;
    }
#endif

#ifdef HAS_JOINTS
    let joints = instance.first_matrix + in.joints;
    let place = in.joint_weights.x * matrices[joints.x] + in.joint_weights.y * matrices[joints.y]
        + in.joint_weights.z * matrices[joints.z] + in.joint_weights.w * matrices[joints.w];
#else
    let place = matrices[instance.first_matrix];
#endif
    let world_position = place * vec4(position, 1.0);

    var out: Fragment;
#ifdef IS_SHADOW_PASS
    out.clip_position = sun.shadow_from_world * world_position;
#else
    out.clip_position = view.clip_from_world * world_position;
    out.position = world_position.xyz;
    out.normal = turned(normal, place[0].xyz, place[1].xyz, place[2].xyz);
#ifdef HAS_UVS
    out.uv = in.uv;
#endif
#ifdef HAS_UVS_B
    out.uv_b = in.uv_b;
#endif
#ifdef HAS_COLOURS
    out.colour = in.colour;
#endif
#endif
    return out;
}

// A normal stays square to its surface, though these axes squash or mirror that.
fn turned(normal: vec3<f32>, x: vec3<f32>, y: vec3<f32>, z: vec3<f32>) -> vec3<f32> {
    return normalize(mat3x3(cross(y, z), cross(z, x), cross(x, y)) * normal) * sign(dot(x, cross(y, z)));
}

#ifndef IS_SHADOW_PASS
// From 0 in full shadow to 1.
fn sunlit(position: vec3<f32>, normal: vec3<f32>) -> f32 {
    let off = position + normal * sun.texel_metres * OUTWARD_TEXELS + sun.to_sun * SUNWARD_METRES;
    let seen = (sun.shadow_from_world * vec4(off, 1.0)).xyz;
    if any(abs(seen.xy) > vec2(1.0)) || seen.z < 0.0 {
        return 1.0;
    }
    let uv = seen.xy * vec2(0.5, -0.5) + 0.5;
#ifdef HAS_SOFT_SHADOWS
    let texel = 1.0 / vec2<f32>(textureDimensions(shadow_map));
    var sum = 0.0;
    for (var tap = 0; tap < 9; tap++) {
        let aside = vec2(f32(tap % 3), f32(tap / 3)) - 1.0;
        sum += textureSampleCompareLevel(shadow_map, shadow_sampler, uv + aside * texel, seen.z);
    }
    return sum / 9.0;
#else
    return textureSampleCompareLevel(shadow_map, shadow_sampler, uv, seen.z);
#endif
}

@fragment
fn fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
#ifdef IS_OVERLAY
    var colour = in.colour;
#else
    var colour = textureSample(picture, picture_sampler, in.uv);
#endif

#ifdef HAS_UVS_B
    if !is_front && in.uv_b.x > 0.5 {
        discard;
    }
#endif

#ifdef IS_MASKED
    if colour.a < 0.5 {
        discard;
    }
#endif

#ifdef IS_LIT
    let normal = normalize(select(-in.normal, in.normal, is_front));
    let cosine = dot(normal, sun.to_sun);
    var light = mix(FROM_FLOOR, vec3(1.0), normal.y * 0.5 + 0.5) * sun.ambient
        + sun.direct * saturate(cosine) * sunlit(in.position, normal);
#ifdef HAS_COLOURS
    if in.uv_b.y < 0.0 {
        return vec4(in.colour.rgb, colour.a);
    }
    if in.uv_b.y > 0.0 {
        let lit = saturate(0.5 + (cosine + in.colour.a) / (2.0 * in.uv_b.y));
        light = mix(in.colour.rgb, vec3(1.0), lit) * min(sun.ambient + sun.direct, vec3(1.0));
    }
#endif
    colour = vec4(colour.rgb * light, colour.a);
#endif
    return colour;
}
#endif
