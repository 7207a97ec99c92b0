//! 3D pets as meshes that the GPU skins. Their joints are placed straight from the rig's tracks.

use std::sync::{Arc, Weak};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology, VertexAttributeValues},
    prelude::*,
    render::storage::ShaderBuffer,
};

use super::ViewSystems;
use crate::{
    render::{AlphaMode, Finish, Matt, MorphChange, Skin, images, set_morphs},
    rig::{Outline, Rig},
    room::{PetSnapshot, SnapshotArt},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, pose).chain().in_set(ViewSystems::Draw));
}

/// What all pets of one model share.
struct Costume {
    rig: Weak<Rig>,
    look: (Mesh3d, Matt, Skin),
}

fn dress(
    mut commands: Commands,
    newcomers: Query<(Entity, &PetSnapshot), Added<PetSnapshot>>,
    (mut meshes, mut pictures): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut buffers: ResMut<Assets<ShaderBuffer>>,
    mut wardrobe: Local<Vec<Costume>>,
) {
    wardrobe.retain(|costume| costume.rig.strong_count() > 0);
    for (entity, snapshot) in
        newcomers.iter().filter(|(_, it)| matches!(it.look, SnapshotArt::Posed(_)))
    {
        let Some(rig) = snapshot.pack.body.figure.as_ref().map(|figure| &figure.rig) else {
            continue;
        };
        let known = wardrobe.iter().find(|costume| costume.rig.as_ptr() == Arc::as_ptr(rig));
        let look = known.map(|it| it.look.clone()).unwrap_or_else(|| {
            let (mesh, morphs) = skinned_mesh(rig);
            let skin = Skin { morphs: morphs.map(|it| buffers.add(it)), ..default() };
            let look = (Mesh3d(meshes.add(mesh)), fur_of(rig, &mut pictures), skin);
            wardrobe.push(Costume { rig: Arc::downgrade(rig), look: look.clone() });
            let rig = rig.clone();
            std::thread::spawn(move || rig.bake_ahead());
            look
        });
        commands.entity(entity).insert(look);
    }
}

fn pose(mut puppets: Query<(&PetSnapshot, &mut Skin)>) {
    for (snapshot, mut skin) in &mut puppets {
        let (Some(figure), SnapshotArt::Posed(still)) =
            (&snapshot.pack.body.figure, &snapshot.look)
        else {
            continue;
        };
        let bones = figure.rig.bones(still, snapshot.placement);
        let joints = figure.rig.mesh.joints.iter();
        skin.joints = joints.map(|it| (bones[it.bone] * it.inverse_bind).into()).collect();
        skin.morph_weights = figure.rig.expressions.morph_weights(&still.pose).into_owned();
    }
}

/// The rig's vertices, and then those of its outlines again, each with its outline.
fn drawn_vertices(rig: &Rig) -> Vec<(usize, Option<Outline>)> {
    let all = 0..rig.mesh.vertices.len();
    let outlined =
        all.clone().map(|it| (it, rig.material_of(it).outline())).filter(|it| it.1.is_some());
    all.map(|it| (it, None)).chain(outlined).collect()
}

pub(super) fn surface_mesh(rig: &Rig, positions: Vec<Vec3>, normals: Vec<Vec3>) -> Mesh {
    let drawn = drawn_vertices(rig);
    let (own, copies) = drawn.split_at(positions.len());
    let copy_of = |vertex: u32| {
        Some((own.len() + copies.binary_search_by_key(&(vertex as usize), |it| it.0).ok()?) as u32)
    };
    let outlines = rig
        .mesh
        .triangles
        .iter()
        .filter_map(|&[a, b, c]| Some([copy_of(a)?, copy_of(c)?, copy_of(b)?]));
    let indices = rig.mesh.triangles.iter().copied().chain(outlines).flatten().collect();
    let position = |&(it, outline): &(usize, Option<Outline>)| {
        positions[it] + normals[it] * outline.map_or(0.0, |it| it.width)
    };
    let mut mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            Vec::from_iter(drawn.iter().map(position)),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_NORMAL,
            Vec::from_iter(drawn.iter().map(|it| normals[it.0])),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            Vec::from_iter(drawn.iter().map(|it| rig.mesh.vertices[it.0].uv)),
        )
        .with_inserted_indices(Indices::U32(indices));
    // One pipeline draws all of a model, so its materials ride on its vertices. `matt.wgsl` says how.
    let has_toon = rig.materials.iter().any(|it| it.toon.is_some());
    let look = |&(vertex, outline): &(usize, Option<Outline>)| {
        let material = rig.material_of(vertex);
        let has_no_back = f32::from(!material.is_double_sided);
        match (outline, material.toon) {
            (Some(outline), _) => (Vec2::new(1.0, -1.0), outline.colour.extend(0.0)),
            (None, Some(toon)) => {
                (Vec2::new(has_no_back, toon.softness), toon.shade.extend(toon.shift))
            }
            (None, None) => (Vec2::new(has_no_back, 0.0), Vec4::ONE),
        }
    };
    if has_toon
        || rig.materials.iter().any(|it| it.is_double_sided != rig.materials[0].is_double_sided)
    {
        mesh.insert_attribute(
            Mesh::ATTRIBUTE_UV_1,
            Vec::from_iter(drawn.iter().map(|it| look(it).0)),
        );
    }
    if has_toon {
        mesh.insert_attribute(
            Mesh::ATTRIBUTE_COLOR,
            Vec::from_iter(drawn.iter().map(|it| look(it).1)),
        );
    }
    mesh
}

/// With the buffer of its morph targets, if it has any.
fn skinned_mesh(rig: &Rig) -> (Mesh, Option<ShaderBuffer>) {
    let (vertices, drawn) = (&rig.mesh.vertices, drawn_vertices(rig));
    let joints =
        VertexAttributeValues::Uint16x4(drawn.iter().map(|it| vertices[it.0].joints).collect());
    let (positions, normals) =
        vertices.iter().map(|it| (it.position, it.normal.normalize_or(Vec3::Y))).unzip();
    let mut mesh = surface_mesh(rig, positions, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_JOINT_INDEX, joints)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_JOINT_WEIGHT,
            Vec::from_iter(drawn.iter().map(|it| vertices[it.0].weights)),
        );
    let changes = rig.mesh.morphs.iter().flat_map(|morph| {
        (morph.first_vertex..).zip(&morph.changes).map(|(vertex, &(position, normal))| {
            MorphChange { vertex, weight: morph.weight as u8, position, normal }
        })
    });
    let morphs = set_morphs(&mut mesh, drawn.iter().map(|it| it.0), changes);
    (mesh, morphs)
}

pub(super) fn fur_of(rig: &Rig, pictures: &mut Assets<Image>) -> Matt {
    let has_holes = rig.texture.as_chunks::<4>().0.iter().any(|texel| texel[3] < u8::MAX);
    let texture = if rig.is_crisp { images::crisp } else { images::smooth }((*rig.texture).clone());
    Matt {
        picture: pictures.add(texture),
        casts_shadow: true,
        alpha_mode: match has_holes {
            // True blending would need the triangles sorted in every frame.
            true if rig.materials.iter().any(|it| it.is_blended()) => AlphaMode::AlphaToCoverage,
            true => AlphaMode::Mask,
            false => AlphaMode::Opaque,
        },
        finish: if rig.materials.iter().any(|it| it.is_double_sided) {
            Finish::Fur
        } else {
            Finish::Scenery
        },
    }
}
