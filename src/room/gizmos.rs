//! The lines that show the room's seats, colliders, velocities and planned ways.

use bevy::prelude::*;

use super::{
    Mover, RoomBody, RoomLayout,
    furniture::Furniture,
    layout::{Clearance, at_height},
    walking::Errand,
};
use crate::{
    base::error::Result,
    pet::prelude::*,
    space::{GizmoKind, GizmoLine, ShowsGizmos},
};

const ARROWHEAD_METRES: f32 = 0.03;
const ARC_SEGMENTS: u16 = 16;

/// There are none unless they are wanted.
pub fn gizmo_lines(world: &mut World) -> Result<Vec<GizmoLine>> {
    if world.contains_resource::<ShowsGizmos>() {
        Ok(world.run_system_cached(lines)?)
    } else {
        Ok(Vec::new())
    }
}

fn lines(
    bodies: Query<
        (&CurrentPack, &Preferences, &RoomBody, Option<&Errand>),
        (Without<Furniture>, Without<OutOfSight>),
    >,
    layout: Res<RoomLayout>,
) -> Vec<GizmoLine> {
    let level = |kind, area, y| GizmoLine::rectangle(kind, area, |it| at_height(it, y));
    let mut lines =
        Vec::from_iter(layout.walls.map(|_| level(GizmoKind::Ledge, layout.floor, 0.0)));
    for block in &layout.blocks {
        let top_kind = block.seat.map_or(GizmoKind::Collider, |_| GizmoKind::Ledge);
        let (top, bottom) = (
            level(top_kind, block.area, block.top),
            level(GizmoKind::Collider, block.area, block.bottom),
        );
        let uprights = top.points.iter().zip(&bottom.points).skip(1);
        lines.extend(
            uprights.map(|(above, below)| GizmoLine::new(GizmoKind::Collider, [*above, *below])),
        );
        lines.extend([bottom, top]);
    }
    for (pack, preferences, body, errand) in &bodies {
        let Clearance { radius, height, .. } = Clearance::of(pack, preferences);
        let ring = |y: f32| {
            GizmoLine::circle(body.feet + Vec3::Y * y, [Vec3::X, Vec3::Z].map(|it| it * radius))
        };
        lines.extend([ring(0.0), ring(height)]);
        lines.extend(GizmoLine::velocity(
            body.feet + Vec3::Y * height / 2.0,
            body.velocity,
            ARROWHEAD_METRES,
        ));
        let mut way = vec![body.feet];
        if let Mover::Leap(leap) = body.mover {
            let share = |step| f32::from(step) / f32::from(ARC_SEGMENTS);
            way = (0..=ARC_SEGMENTS).map(|step| leap.at(leap.seconds * share(step))).collect();
        }
        way.extend(errand.into_iter().flat_map(|it| it.course.points()));
        lines.extend((way.len() > 1).then(|| GizmoLine::new(GizmoKind::Way, way)));
    }
    lines
}
