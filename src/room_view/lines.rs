//! Coloured lines in front of everything, as one mesh.
//!
//! Bevy's gizmos would add dozens of systems to every frame, with or without a line to draw.

use bevy::{asset::RenderAssetUsages, mesh::PrimitiveTopology, prelude::*};

use super::{Vantage, ViewSystems};
use crate::{
    base::reflection::register_types,
    render::{AlphaMode, Finish, Matt},
    space::GizmoLine,
};

register_types!(Lines, LineMesh);

/// About 2 px in a window of the usual size.
const WIDTH_RADIANS: f32 = 0.0023;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lines>().add_systems(Update, build_mesh.after(ViewSystems::Draw));
}

/// What is to be drawn in this frame.
#[derive(Resource, Reflect, Default)]
pub(super) struct Lines(#[reflect(ignore)] Vec<([Vec3; 2], Srgba)>);

#[derive(Component, Reflect)]
struct LineMesh;

impl Lines {
    pub fn strip(&mut self, points: &[Vec3], colour: Srgba) {
        self.0.extend(points.array_windows().map(|ends| (*ends, colour)));
    }

    /// It lies in the plane of the x and y of `facing`.
    pub fn circle(&mut self, centre: Vec3, facing: Quat, radius: f32, colour: Srgba) {
        let radii = [Vec3::X, Vec3::Y].map(|it| facing * it * radius);
        self.strip(&GizmoLine::circle(centre, radii).points, colour);
    }
}

fn build_mesh(
    mut commands: Commands,
    (mut lines, camera): (ResMut<Lines>, Single<&Transform, With<Vantage>>),
    shown: Option<Single<(Entity, &Mesh3d), With<LineMesh>>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    if lines.0.is_empty() {
        shown.inspect(|it| commands.entity(it.0).despawn());
        return Ok(());
    }
    let (mut corners, mut colours) = (Vec::new(), Vec::new());
    for (ends, colour) in lines.0.drain(..) {
        corners.extend(ribbon(ends, camera.translation));
        colours.resize(corners.len(), LinearRgba::from(colour).to_f32_array());
    }
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    if let Some(shown) = shown {
        return Ok(meshes.insert(shown.1.id(), mesh)?);
    }
    let material = Matt { finish: Finish::Overlay, ..Matt::card(default(), AlphaMode::Blend) };
    commands.spawn((Name::new("Lines"), LineMesh, Mesh3d(meshes.add(mesh)), material));
    Ok(())
}

/// Two triangles that face the eye, and look as wide at any distance.
fn ribbon([from, to]: [Vec3; 2], eye: Vec3) -> [Vec3; 6] {
    let side = (to - from).cross(from - eye).normalize_or_zero() * WIDTH_RADIANS / 2.0;
    let [[a, b], [c, d]] =
        [from, to].map(|end| [side, -side].map(|it| end + it * end.distance(eye)));
    [a, b, c, c, b, d]
}
