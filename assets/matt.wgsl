// The one surface in the room: soft light and one shadow. Pets keep the colours of their sprites.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_view_bindings::{lights, view},
    shadows::fetch_directional_shadow,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

// The floor throws back this much of the light from the sky.
const FROM_FLOOR = vec3(0.88, 0.79, 0.67);

// A model's vertices may carry its materials. uv_b.x is 1 where a surface has no back.
// uv_b.y is a toon material's softness, with its shade and shift in color. It is negative for an outline, whose colour that is.
@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
#ifdef IS_OVERLAY
    var colour = in.color;
#else
    var colour = textureSample(picture, picture_sampler, in.uv);
#endif

#ifdef VERTEX_UVS_B
    if !is_front && in.uv_b.x > 0.5 {
        discard;
    }
#endif

#ifdef MAY_DISCARD
#ifndef ALPHA_TO_COVERAGE
    if colour.a < 0.5 {
        discard;
    }
#endif
#endif

#ifdef IS_LIT
    let normal = normalize(select(-in.world_normal, in.world_normal, is_front));
    let view_z = (view.view_from_world * in.world_position).z;
    let unshadowed = fetch_directional_shadow(0u, in.world_position, normal, view_z, in.position.xy);
    let sun = lights.directional_lights[0];
    let cosine = dot(normal, sun.direction_to_light);
    var light = mix(FROM_FLOOR, vec3(1.0), normal.y * 0.5 + 0.5) * lights.ambient_color.rgb
        + sun.color.rgb * saturate(cosine) * unshadowed;
#ifdef VERTEX_COLORS
    if in.uv_b.y < 0.0 {
        return vec4(in.color.rgb, colour.a);
    }
    if in.uv_b.y > 0.0 {
        let lit = saturate(0.5 + (cosine + in.color.a) / (2.0 * in.uv_b.y));
        light = mix(in.color.rgb, vec3(1.0), lit) * min(lights.ambient_color.rgb + sun.color.rgb, vec3(1.0));
    }
#endif
    colour = vec4(colour.rgb * light, colour.a);
#endif
    return colour;
}
