//! The walls, the furniture and toys that are models: meshes that move only as a whole.

use std::sync::Arc;

use bevy::{math::Affine3A, prelude::*};

use super::{
    Cast, ViewSystems,
    puppets::{fur_of, surface_mesh},
};
use crate::{
    base::reflection::register_types,
    render::{Finish, Matt},
    rig::Rig,
    room::PetSnapshot,
};

register_types!(Walls, ObjectMesh);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (build_walls, build_objects, place_objects).chain().in_set(ViewSystems::Draw),
    );
}

#[derive(Component, Reflect)]
#[reflect(from_reflect = false)]
struct Walls(#[reflect(ignore)] Arc<Rig>);

/// A child, so that its bubble is not moved and turned with it.
#[derive(Component, Reflect)]
struct ObjectMesh(Entity);

type MeshAssets<'w> = (ResMut<'w, Assets<Mesh>>, ResMut<'w, Assets<Image>>);

fn look_of(rig: &Rig, (meshes, pictures): &mut MeshAssets) -> (Mesh3d, Matt) {
    let (positions, normals) = rig.surface(rig.at_rest(), Affine3A::IDENTITY);
    (Mesh3d(meshes.add(surface_mesh(rig, positions, normals))), fur_of(rig, pictures))
}

/// They show from inside only, so that a camera outside sees into the room.
fn build_walls(
    mut commands: Commands,
    (cast, old): (Res<Cast>, Option<Single<(Entity, &Walls)>>),
    mut assets: MeshAssets,
) {
    let wanted = cast.room.as_ref().map(|it| &it.walls.rig);
    if wanted.map(Arc::as_ptr) != old.as_ref().map(|it| Arc::as_ptr(&it.1.0)) {
        old.inspect(|it| commands.entity(it.0).despawn());
        if let Some(rig) = wanted {
            let (mesh, own) = look_of(rig, &mut assets);
            let material = Matt { finish: Finish::Scenery, casts_shadow: false, ..own };
            commands.spawn((Name::new("Walls"), Walls(rig.clone()), mesh, material));
        }
    }
}

fn build_objects(
    mut commands: Commands,
    newcomers: Query<(Entity, &PetSnapshot), Added<PetSnapshot>>,
    mut assets: MeshAssets,
) {
    for (entity, rig) in newcomers.iter().filter_map(|it| Some((it.0, it.1.object()?))) {
        let mesh = commands.spawn((ChildOf(entity), look_of(rig, &mut assets))).id();
        commands.entity(entity).insert(ObjectMesh(mesh));
    }
}

fn place_objects(objects: Query<(&PetSnapshot, &ObjectMesh)>, mut meshes: Query<&mut Transform>) {
    for (snapshot, mesh) in &objects {
        if let Ok(mut transform) = meshes.get_mut(mesh.0) {
            transform.set_if_neq(Transform::from_matrix(snapshot.placement.into()));
        }
    }
}
