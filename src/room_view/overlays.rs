//! What is drawn over the room for someone who is making or studying a pet: skeletons, zones and the inspector's lines.

use bevy::prelude::*;

use super::{Cast, ModelTools, Vantage, ViewSystems, lines::Lines};
use crate::{
    rig::Zone,
    room::{PetSnapshot, SnapshotArt},
};

const BONE: Srgba = Srgba::rgb(0.1, 0.95, 1.0);
const JOINT: Srgba = Srgba::WHITE;
const JOINT_METRES: f32 = 0.003;
const ZONE_METRES: f32 = 0.018;

pub(super) fn plugin(app: &mut App) {
    let skeletons = draw_skeletons.run_if(|tools: Res<ModelTools>| tools.shows_skeleton);
    let zones = draw_zones.run_if(|tools: Res<ModelTools>| tools.shows_zones);
    app.add_systems(Update, (skeletons, zones, draw_gizmos).chain().in_set(ViewSystems::Draw));
}

pub fn colour_of(zone: Zone) -> Srgba {
    match zone {
        Zone::Scruff => Srgba::rgb(1.0, 0.2, 0.6),
        Zone::Head => Srgba::rgb(0.2, 0.85, 0.25),
        Zone::Back => Srgba::rgb(0.25, 0.5, 1.0),
        Zone::Chin => Srgba::rgb(1.0, 0.85, 0.1),
        Zone::TailBase => Srgba::rgb(0.65, 0.35, 1.0),
    }
}

fn draw_gizmos(mut lines: ResMut<Lines>, cast: Res<Cast>) {
    for line in &cast.gizmos {
        lines.strip(&line.points, Srgba::from_u8_array_no_alpha(line.kind.rgb()));
    }
}

fn draw_skeletons(
    mut lines: ResMut<Lines>,
    pets: Query<&PetSnapshot>,
    camera: Single<&Transform, With<Vantage>>,
) {
    for snapshot in &pets {
        let (Some(figure), SnapshotArt::Posed(still)) =
            (&snapshot.pack.body.figure, &snapshot.look)
        else {
            continue;
        };
        let (skeleton, bones) =
            (figure.rig.skeleton(), figure.rig.bones(still, snapshot.placement));
        // Nodes that only hold the armature lie at the origin, and lines from there hide the rest.
        let moves_skin = |bone| figure.rig.mesh.joints.iter().any(|joint| joint.bone == bone);
        for (bone, parent) in skeleton.parents.iter().enumerate() {
            let at = Vec3::from(bones[bone].translation);
            let parent = parent.filter(|it| skeleton.ancestors(*it).chain([*it]).any(moves_skin));
            if let Some(parent) = parent {
                lines.strip(&[bones[parent].translation.into(), at], BONE);
            }
            if parent.is_some() || moves_skin(bone) {
                lines.circle(at, camera.rotation, JOINT_METRES, JOINT);
            }
        }
    }
}

fn draw_zones(
    mut lines: ResMut<Lines>,
    pets: Query<&PetSnapshot>,
    camera: Single<&Transform, With<Vantage>>,
) {
    for (snapshot, zone) in pets
        .iter()
        .filter(|it| it.object().is_none())
        .flat_map(|it| Zone::ALL.map(|zone| (it, zone)))
    {
        for radius in [ZONE_METRES, ZONE_METRES / 4.0] {
            lines.circle(snapshot.zones[zone], camera.rotation, radius, colour_of(zone));
        }
    }
}
