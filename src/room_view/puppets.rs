//! 3D pets as meshes that the GPU skins. Their joints are placed straight from the rig's tracks.

use std::sync::{Arc, Weak};

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{
        Indices, PrimitiveTopology, VertexAttributeValues,
        morph::{MeshMorphWeights, MorphAttributes},
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    prelude::*,
};

use super::{
    ViewSystems,
    matt::{self, Finish, Matt},
};
use crate::{
    rig::Rig,
    room::{PetSnapshot, SnapshotArt},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, pose).chain().in_set(ViewSystems::Draw));
}

/// A joint has no `Transform`, so that Bevy leaves its `GlobalTransform` alone.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = Joints)]
struct JointOf(Entity);

#[derive(Component, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = JointOf, linked_spawn)]
struct Joints(Vec<Entity>);

/// What all pets of one model share.
#[derive(Clone)]
struct Costume {
    rig: Weak<Rig>,
    mesh: Handle<Mesh>,
    material: Handle<Matt>,
    inverse_bindposes: Handle<SkinnedMeshInverseBindposes>,
}

fn dress(
    mut commands: Commands,
    newcomers: Query<(Entity, &PetSnapshot), Added<PetSnapshot>>,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut materials: ResMut<Assets<Matt>>,
    mut bindposes: ResMut<Assets<SkinnedMeshInverseBindposes>>,
    mut wardrobe: Local<Vec<Costume>>,
) {
    wardrobe.retain(|costume| costume.rig.strong_count() > 0);
    for (entity, snapshot) in
        newcomers.iter().filter(|(_, it)| matches!(it.look, SnapshotArt::Posed(_)))
    {
        let Some(rig) = snapshot.pack.body.figure.as_ref().map(|figure| &figure.rig) else {
            continue;
        };
        let known =
            wardrobe.iter().find(|costume| costume.rig.as_ptr() == Arc::as_ptr(rig)).cloned();
        let costume = known.unwrap_or_else(|| {
            let inverse_binds: Vec<Mat4> =
                rig.mesh.joints.iter().map(|it| it.inverse_bind.into()).collect();
            let costume = Costume {
                rig: Arc::downgrade(rig),
                mesh: meshes.add(mesh_of(rig)),
                material: materials.add(fur_of(rig, &mut images)),
                inverse_bindposes: bindposes.add(inverse_binds),
            };
            wardrobe.push(costume.clone());
            let rig = rig.clone();
            std::thread::spawn(move || rig.bake_ahead());
            costume
        });
        let joint = |_| commands.spawn((JointOf(entity), GlobalTransform::IDENTITY)).id();
        let joints = rig.mesh.joints.iter().map(joint).collect();
        commands.entity(entity).insert((
            Mesh3d(costume.mesh),
            MeshMaterial3d(costume.material),
            SkinnedMesh { inverse_bindposes: costume.inverse_bindposes, joints },
            // The mesh's own bounds say nothing of where its joints take it.
            NoFrustumCulling,
        ));
        if !rig.mesh.morphs.is_empty() {
            commands.entity(entity).insert(MeshMorphWeights::Value { weights: Vec::new() });
        }
    }
}

fn pose(
    mut puppets: Query<(&PetSnapshot, &SkinnedMesh, Option<&mut MeshMorphWeights>)>,
    mut joints: Query<&mut GlobalTransform, With<JointOf>>,
) {
    for (snapshot, skin, morph_weights) in &mut puppets {
        let (Some(figure), SnapshotArt::Posed(still)) =
            (&snapshot.pack.body.figure, &snapshot.look)
        else {
            continue;
        };
        let bones = figure.rig.bones(still, snapshot.placement);
        for (entity, joint) in skin.joints.iter().zip(&figure.rig.mesh.joints) {
            if let Ok(mut transform) = joints.get_mut(*entity) {
                *transform = bones[joint.bone].into();
            }
        }
        if let Some(mut morph_weights) = morph_weights {
            *morph_weights = MeshMorphWeights::Value { weights: still.pose.morph_weights.clone() };
        }
    }
}

pub(super) fn surface_mesh(rig: &Rig, positions: Vec<Vec3>, normals: Vec<Vec3>) -> Mesh {
    let mut mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            Vec::from_iter(rig.mesh.vertices.iter().map(|it| it.uv)),
        )
        .with_inserted_indices(Indices::U32(rig.mesh.triangles.concat()));
    if rig.materials.iter().any(|it| it.is_double_sided != rig.materials[0].is_double_sided) {
        // One pipeline draws both kinds, so the shader is told which have no back.
        let has_no_back = |vertex| Vec2::splat((!rig.material_of(vertex).is_double_sided).into());
        mesh.insert_attribute(
            Mesh::ATTRIBUTE_UV_1,
            Vec::from_iter((0..rig.mesh.vertices.len()).map(has_no_back)),
        );
    }
    mesh
}

fn mesh_of(rig: &Rig) -> Mesh {
    let vertices = &rig.mesh.vertices;
    let joints = VertexAttributeValues::Uint16x4(vertices.iter().map(|it| it.joints).collect());
    let (positions, normals) =
        vertices.iter().map(|it| (it.position, it.normal.normalize_or(Vec3::Y))).unzip();
    let mut mesh = surface_mesh(rig, positions, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_JOINT_INDEX, joints)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_JOINT_WEIGHT,
            Vec::from_iter(vertices.iter().map(|it| it.weights)),
        );
    if !rig.mesh.morphs.is_empty() {
        let mut targets = vec![
            MorphAttributes::default();
            rig.skeleton().rest.morph_weights.len() * vertices.len()
        ];
        for morph in &rig.mesh.morphs {
            let run = &mut targets[morph.weight * vertices.len() + morph.first_vertex..];
            for (target, (position, normal)) in run.iter_mut().zip(&morph.changes) {
                *target = MorphAttributes::new(*position, *normal, Vec3::ZERO);
            }
        }
        mesh.set_morph_targets(targets);
    }
    mesh
}

pub(super) fn fur_of(rig: &Rig, images: &mut Assets<Image>) -> Matt {
    let has_holes = rig.texture.as_chunks::<4>().0.iter().any(|texel| texel[3] < u8::MAX);
    let texture = if rig.is_crisp { matt::crisp } else { matt::smooth }(rig.texture.clone());
    Matt {
        picture: images.add(texture),
        alpha_mode: match has_holes {
            // True blending would need the triangles sorted in every frame.
            true if rig.materials.iter().any(|it| it.is_blended()) => AlphaMode::AlphaToCoverage,
            true => AlphaMode::Mask(0.5),
            false => AlphaMode::Opaque,
        },
        finish: if rig.materials.iter().any(|it| it.is_double_sided) {
            Finish::Fur
        } else {
            Finish::Scenery
        },
    }
}
