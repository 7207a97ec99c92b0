//! Draws ledges, colliders, velocities and planned ways over the desktop.
//!
//! Each line is a sprite of its own, so one that only moves is not painted again.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    DeskScene, DeskSize, Footing, JumpPlan, Terrain,
    navigation::{HopKind, NavPath},
};
use crate::{
    pack::ToyShape,
    paint::edged_line,
    pet::prelude::*,
    platform::{Input, Layout, Picture, Sprite, SpriteId},
    space::{GizmoKind, GizmoLine},
};

const LINE_PX: f32 = 2.0;
const ARROWHEAD_PX: f32 = 9.0;
const ARC_SEGMENTS: u16 = 20;

/// The points of a line from its top left, to whole pixels, and its picture.
type Painted = (GizmoKind, Vec<IVec2>, Arc<Picture>);

/// Adds to the scene that has just been composed.
pub fn draw_gizmos(
    bodies: Query<
        (&CurrentPack, &DeskSize, &Footing, &NavPath, Option<&JumpPlan>),
        Without<OutOfSight>,
    >,
    (terrain, layout, clock): (Res<Terrain>, Res<Layout>, Res<Clock>),
    mut scene: ResMut<DeskScene>,
    mut painted: Local<Vec<Painted>>,
) {
    let mut lines = terrain_lines(&terrain);
    for (pack, size, footing, path, plan) in &bodies {
        let feet = footing.feet(clock.now());
        let radius = pack.toy.map_or(size.radius(), |_| size.height / 2.0);
        let centre = (feet - Vec2::Y * radius).extend(0.0);
        lines.push(match pack.toy.map(|it| it.shape) {
            Some(ToyShape::Box) => {
                GizmoLine::rectangle(GizmoKind::Collider, size.bounds_at(feet), flat)
            }
            _ => GizmoLine::circle(centre, [Vec3::X, Vec3::Y].map(|it| it * radius)),
        });
        lines.extend(GizmoLine::velocity(centre, flat(footing.velocity()), ARROWHEAD_PX));
        lines.extend(way_ahead(feet, footing, path, plan));
    }
    let earlier = std::mem::take(&mut *painted);
    for (index, GizmoLine { kind, points }) in (0..).zip(lines) {
        let origin = points.iter().map(|it| it.xy()).fold(Vec2::MAX, Vec2::min);
        let shape = Vec::from_iter(points.iter().map(|it| (it.xy() - origin).round().as_ivec2()));
        let paint = || {
            let scale = layout.monitor_under(origin).map_or(1.0, |it| it.scale);
            let in_px = Vec::from_iter(shape.iter().map(|it| it.as_vec2() * scale));
            Arc::new(Picture::new(edged_line(&in_px, kind.rgb(), LINE_PX * scale), scale))
        };
        let known = earlier.iter().chain(&*painted).find(|it| (it.0, &it.1) == (kind, &shape));
        let picture = known.map_or_else(paint, |it| it.2.clone());
        painted.push((kind, shape, picture.clone()));
        let (id, top_left) = (SpriteId::Gizmo(index), origin - LINE_PX);
        scene.sprites.push(Sprite { id, picture, top_left, input: Input::PassThrough });
    }
}

fn flat(point: Vec2) -> Vec3 {
    point.extend(0.0)
}

/// Each is moved in by its own width, since most lie on the edge of a screen.
fn terrain_lines(terrain: &Terrain) -> Vec<GizmoLine> {
    let ledges = terrain.ledges.iter().map(|ledge| {
        let ends = [ledge.left, ledge.right].map(|x| Vec3::new(x, ledge.y - LINE_PX, 0.0));
        GizmoLine::new(GizmoKind::Ledge, ends)
    });
    let walls = terrain.walls.iter().map(|wall| {
        GizmoLine::new(
            GizmoKind::Collider,
            [wall.from, wall.to].map(|it| flat(it + wall.inward * LINE_PX)),
        )
    });
    ledges.chain(walls).collect()
}

/// A little above the ledges, so that both show.
fn way_ahead(
    feet: Vec2,
    footing: &Footing,
    path: &NavPath,
    plan: Option<&JumpPlan>,
) -> Option<GizmoLine> {
    let mut points = match footing.leap() {
        Some(leap) => Vec::from_iter(leap.arc(ARC_SEGMENTS)),
        None => vec![feet, footing.path().to],
    };
    points.extend(plan.and_then(|it| it.leap).iter().flat_map(|it| it.arc(ARC_SEGMENTS)));
    if let Some(itinerary) = path.0.as_ref().filter(|it| !it.hops.is_empty()) {
        for hop in &itinerary.hops {
            points.push(Vec2::new(hop.x, hop.from.y));
            if let HopKind::Leap(leap) = hop.kind {
                points.extend(leap.arc(ARC_SEGMENTS));
            }
        }
        points.push(itinerary.last_stop());
    }
    points.dedup();
    let lifted = points.iter().map(|it| flat(*it - Vec2::Y * LINE_PX * 3.0));
    (points.len() > 1).then(|| GizmoLine::new(GizmoKind::Way, lifted))
}
