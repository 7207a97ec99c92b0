//! Tells the shared rules where everything on the desk is.

use bevy::{math::bounding::Aabb3d, prelude::*};

use super::{
    Cover, Cursor, DeskSize, Displaced, Footing, Heading, Terrain,
    giving_way::GivingWay,
    home::Tether,
    terrain::{Ledge, LedgeKind, TOUCHING_PX},
};
use crate::{
    pet::Clock,
    platform::Layout,
    space::{Body, Landmarks, Platform, Support, User},
};

pub(super) fn locate_bodies(
    mut bodies: Query<(
        &Footing,
        &Heading,
        &DeskSize,
        &Tether,
        (Option<&Displaced>, Option<&GivingWay>),
        &mut Body,
    )>,
    (cover, layout, clock): (Res<Cover>, Res<Layout>, Res<Clock>),
) {
    for (footing, heading, size, tether, (displaced, giving_way), mut body) in &mut bodies {
        let ledge = if let Footing::Supported(stand) = footing { Some(stand.ledge) } else { None };
        let platform = ledge.map(|ledge| {
            let strip = |(left, right), thickness: f32| Aabb3d {
                min: Vec3A::new(left, ledge.y - thickness, 0.0),
                max: Vec3A::new(right, ledge.y + thickness, 0.0),
            };
            let area = strip((ledge.left, ledge.right), TOUCHING_PX);
            Platform { area, walkway: strip(ledge.walkway(size), 0.0), leads_everywhere: false }
        });
        *body = Body {
            path: footing.path(),
            depth: None,
            velocity: footing.velocity().extend(0.0),
            facing: heading.0,
            size: Vec2::new(size.width, size.height),
            support: footing.support(),
            platform,
            tether: **tether,
            arrives_within: TOUCHING_PX,
            is_held: matches!(footing, Footing::Held(_)),
            is_covered: cover.is_blanked || cover.fills(footing.feet(clock.now()), &layout),
            returns_to: displaced.map(|it| it.feet).or(giving_way.and_then(|it| it.back_to)),
        };
    }
}

pub(super) fn locate_user(cursor: Res<Cursor>, mut user: ResMut<User>) {
    (user.position, user.is_away) =
        (cursor.position().map(|it| it.extend(0.0)), cursor.is_user_away);
}

pub(super) fn find_landmarks(terrain: Res<Terrain>, mut landmarks: ResMut<Landmarks>) {
    /// Narrower or lower than this, a ledge is no place to stay.
    const LEAST_ROOM_PX: f32 = 120.0;
    const CORNER_INSET_PX: f32 = 90.0;

    if !terrain.is_changed() {
        return;
    }
    let is_roomy = |it: &&Ledge| {
        it.kind == LedgeKind::Edge && (it.right - it.left).min(it.headroom) >= LEAST_ROOM_PX
    };
    let (floors, windows): (Vec<&Ledge>, Vec<&Ledge>) =
        terrain.ledges.iter().filter(is_roomy).partition(|it| it.support == Support::Floor);
    landmarks.lookouts =
        windows.iter().map(|it| Vec3::new(it.left.midpoint(it.right), it.y, 0.0)).collect();
    landmarks.lookouts.sort_by(|a, b| a.y.total_cmp(&b.y));
    let corners = |it: &&Ledge| {
        [it.left + CORNER_INSET_PX, it.right - CORNER_INSET_PX].map(|x| Vec3::new(x, it.y, 0.0))
    };
    landmarks.corners = floors.iter().flat_map(corners).collect();
}
