//! The walls, the furniture and toys that are models: meshes that move only as a whole.

use std::sync::Arc;

use bevy::{light::NotShadowCaster, math::Affine3A, prelude::*};

use super::{
    Cast, ViewSystems,
    matt::{Finish, Matt},
    puppets::{fur_of, surface_mesh},
};
use crate::{base::reflection::register_types, rig::Rig, room::PetSnapshot};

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

type MeshAssets<'w> =
    (ResMut<'w, Assets<Mesh>>, ResMut<'w, Assets<Image>>, ResMut<'w, Assets<Matt>>);

fn look_of(
    rig: &Rig,
    finish: Option<Finish>,
    (meshes, images, materials): &mut MeshAssets,
) -> impl Bundle {
    let (positions, normals) = rig.surface(rig.at_rest(), Affine3A::IDENTITY);
    let own = fur_of(rig, images);
    let material = Matt { finish: finish.unwrap_or(own.finish), ..own };
    (
        Mesh3d(meshes.add(surface_mesh(rig, positions, normals))),
        MeshMaterial3d(materials.add(material)),
    )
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
            commands.spawn((
                Name::new("Walls"),
                Walls(rig.clone()),
                look_of(rig, Some(Finish::Scenery), &mut assets),
                NotShadowCaster,
            ));
        }
    }
}

fn build_objects(
    mut commands: Commands,
    newcomers: Query<(Entity, &PetSnapshot), Added<PetSnapshot>>,
    mut assets: MeshAssets,
) {
    for (entity, rig) in newcomers.iter().filter_map(|it| Some((it.0, it.1.object()?))) {
        let mesh = commands.spawn((ChildOf(entity), look_of(rig, None, &mut assets))).id();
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
