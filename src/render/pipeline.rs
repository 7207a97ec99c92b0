//! The variants of `matt.wgsl`, and the layout of what they read.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{binding_types::*, *},
        view::ViewUniform,
    },
};

use super::{AlphaMode, Finish, ShadowQuality, skin::ATTRIBUTE_MORPH_RANGE, sunlight::SunUniform};

const SHADER: Handle<Shader> = uuid_handle!("7f0c6c1e-52b1-4d0b-9d55-3a1f6be2c904");
pub(super) const SHADOW_FORMAT: TextureFormat = TextureFormat::Depth16Unorm;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../assets/matt.wgsl", Shader::from_wgsl);
    app.sub_app_mut(RenderApp)
        .init_resource::<MattPipeline>()
        .init_resource::<SpecializedMeshPipelines<MattPipeline>>();
}

/// The layouts of the shader's three bind groups, in order.
#[derive(Resource)]
pub(super) struct MattPipeline {
    pub scene: BindGroupLayoutDescriptor,
    pub batch: BindGroupLayoutDescriptor,
    /// The shadow pass does without it, since that writes the map.
    pub view: BindGroupLayoutDescriptor,
}

impl Default for MattPipeline {
    fn default() -> Self {
        let (stages, storage) =
            (ShaderStages::VERTEX_FRAGMENT, storage_buffer_read_only_sized(false, None));
        let scene = (uniform_buffer::<SunUniform>(false), storage, storage, storage);
        let picture = texture_2d(TextureSampleType::Float { filterable: true });
        let batch = (picture, sampler(SamplerBindingType::Filtering), storage);
        let shadow_sampler = sampler(SamplerBindingType::Comparison);
        let view = (uniform_buffer::<ViewUniform>(true), texture_depth_2d(), shadow_sampler);
        Self {
            scene: BindGroupLayoutDescriptor::new(
                "matt_scene",
                &BindGroupLayoutEntries::sequential(stages, scene),
            ),
            batch: BindGroupLayoutDescriptor::new(
                "matt_batch",
                &BindGroupLayoutEntries::sequential(stages, batch),
            ),
            view: BindGroupLayoutDescriptor::new(
                "matt_view",
                &BindGroupLayoutEntries::sequential(stages, view),
            ),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum MattPipelineKey {
    Shadow,
    Colour(ColourKey),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ColourKey {
    pub finish: Finish,
    pub alpha_mode: AlphaMode,
    pub shadow_quality: ShadowQuality,
    pub format: TextureFormat,
    pub msaa: Msaa,
}

impl SpecializedMeshPipeline for MattPipeline {
    type Key = MattPipelineKey;

    fn specialize(
        &self,
        key: Self::Key,
        layout: &MeshVertexBufferLayoutRef,
    ) -> Result<RenderPipelineDescriptor, SpecializedMeshPipelineError> {
        // In the order of their locations in the shader.
        let attributes = [
            (Mesh::ATTRIBUTE_POSITION, "HAS_POSITIONS"),
            (Mesh::ATTRIBUTE_NORMAL, "HAS_NORMALS"),
            (Mesh::ATTRIBUTE_UV_0, "HAS_UVS"),
            (Mesh::ATTRIBUTE_UV_1, "HAS_UVS_B"),
            (Mesh::ATTRIBUTE_COLOR, "HAS_COLOURS"),
            (Mesh::ATTRIBUTE_JOINT_INDEX, "HAS_JOINTS"),
            (Mesh::ATTRIBUTE_JOINT_WEIGHT, "HAS_JOINT_WEIGHTS"),
            (ATTRIBUTE_MORPH_RANGE, "HAS_MORPHS"),
        ];
        let (attributes, shader_defs): (Vec<_>, _) = (0..)
            .zip(attributes)
            .filter(|(_, (attribute, _))| layout.0.contains(attribute.id))
            .map(|(location, (it, name))| (it.at_shader_location(location), name.into()))
            .collect();
        let buffers = vec![layout.0.get_layout(&attributes)?];
        let vertex = VertexState { shader: SHADER, shader_defs, buffers, ..default() };
        Ok(match key {
            MattPipelineKey::Shadow => self.for_shadows(vertex),
            MattPipelineKey::Colour(key) => self.for_colour(vertex, key),
        })
    }
}

impl MattPipeline {
    fn for_shadows(&self, mut vertex: VertexState) -> RenderPipelineDescriptor {
        vertex.shader_defs.push("IS_SHADOW_PASS".into());
        RenderPipelineDescriptor {
            layout: vec![self.scene.clone(), self.batch.clone()],
            vertex,
            depth_stencil: Some(depth_test(SHADOW_FORMAT, true, CompareFunction::GreaterEqual)),
            ..default()
        }
    }

    fn for_colour(&self, mut vertex: VertexState, key: ColourKey) -> RenderPipelineDescriptor {
        let ColourKey { finish, alpha_mode, shadow_quality, format, msaa } = key;
        let (blends, is_overlay) = (alpha_mode == AlphaMode::Blend, finish == Finish::Overlay);
        let has_coverage = alpha_mode == AlphaMode::AlphaToCoverage && msaa != Msaa::Off;
        let switches = [
            ("IS_LIT", finish.is_lit()),
            ("IS_OVERLAY", is_overlay),
            ("IS_MASKED", alpha_mode != AlphaMode::Opaque && !blends && !has_coverage),
            ("HAS_SOFT_SHADOWS", shadow_quality == ShadowQuality::Soft),
        ];
        vertex.shader_defs.extend(switches.iter().filter(|it| it.1).map(|it| it.0.into()));
        let blend = blends.then_some(BlendState::ALPHA_BLENDING);
        let compare =
            if is_overlay { CompareFunction::Always } else { CompareFunction::GreaterEqual };
        RenderPipelineDescriptor {
            layout: vec![self.scene.clone(), self.batch.clone(), self.view.clone()],
            fragment: Some(FragmentState {
                shader: SHADER,
                shader_defs: vertex.shader_defs.clone(),
                targets: vec![Some(ColorTargetState { blend, ..format.into() })],
                ..default()
            }),
            vertex,
            primitive: PrimitiveState {
                cull_mode: (finish == Finish::Scenery).then_some(Face::Back),
                ..default()
            },
            depth_stencil: Some(depth_test(CORE_3D_DEPTH_FORMAT, !blends, compare)),
            multisample: MultisampleState {
                count: msaa.samples(),
                alpha_to_coverage_enabled: has_coverage,
                ..default()
            },
            ..default()
        }
    }
}

fn depth_test(format: TextureFormat, writes: bool, compare: CompareFunction) -> DepthStencilState {
    DepthStencilState {
        format,
        depth_write_enabled: Some(writes),
        depth_compare: Some(compare),
        stencil: default(),
        bias: default(),
    }
}
