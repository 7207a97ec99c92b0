//! While the user types in a window, whatever is in front of it leaves, and comes back in a pause.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    DeskSize, Footing, Terrain,
    teleport::{Teleport, fade_in, fade_out, teleport},
};
use crate::{
    pet::{Attended, Typing, prelude::*},
    platform::{Layout, Window},
    space::Support,
};

register_types!(GivingWay);

/// A pet waits on the window's top or its title bar. A piece, or a pet that finds neither, is not drawn.
#[derive(Component, Reflect)]
pub struct GivingWay {
    /// Where it was, if it has been moved.
    pub back_to: Option<Vec2>,
    pub is_unseen: bool,
}

#[derive(QueryData)]
pub(super) struct Bystander {
    entity: Entity,
    preferences: &'static Preferences,
    size: &'static DeskSize,
    footing: &'static Footing,
    giving_way: Option<&'static GivingWay>,
    is_pet: Has<Pet>,
    is_attended: Has<Attended>,
}

pub(super) fn give_way(
    mut commands: Commands,
    bystanders: Query<Bystander, (Without<Teleport>, Without<OutOfSight>)>,
    (typing, settings, clock): (Res<Typing>, Res<Settings>, Res<Clock>),
    (layout, terrain): (Res<Layout>, Res<Terrain>),
) {
    let window = layout.window_in_use().filter(|_| **typing && settings.give_way);
    for it in bystanders.iter().filter(|it| window.is_some() || it.giving_way.is_some()) {
        let (feet, mut entity) = (it.footing.feet(clock.now()), commands.entity(it.entity));
        // The user has put it where it is.
        let is_placed = it.preferences.is_focused || matches!(it.footing, Footing::Held(_));
        let Some(window) = window.filter(|_| !is_placed) else {
            let Some(giving_way) = it.giving_way else { continue };
            entity.remove::<(GivingWay, Attended)>();
            if let Some(spot) = giving_way.back_to.filter(|_| !is_placed) {
                entity.insert(teleport(spot, &clock));
            } else if giving_way.is_unseen {
                entity.insert(fade_in(&clock));
            }
            continue;
        };
        let covers = !it.size.bounds_at(feet).intersect(window.frame).is_empty();
        let is_on_it = it.footing.support() == Some(Support::Window(window.id));
        let back_to = it.giving_way.and_then(|it| it.back_to);
        if covers && !is_on_it && !it.giving_way.is_some_and(|it| it.is_unseen) {
            match refuge(window, feet.x, it.size, &terrain).filter(|_| it.is_pet) {
                Some(spot) => entity.insert((
                    GivingWay { back_to: back_to.or(Some(feet)), is_unseen: false },
                    teleport(spot, &clock),
                )),
                None => entity.insert((GivingWay { back_to, is_unseen: true }, fade_out(&clock))),
            };
        } else if is_on_it && it.giving_way.is_none() {
            entity.insert(GivingWay { back_to: None, is_unseen: false });
        }
        // It holds still, so that it does not wander back.
        entity.insert_if(Attended, || (covers || is_on_it) && !it.is_attended);
    }
}

/// The nearest spot on the window's own top or title bar.
fn refuge(window: &Window, x: f32, size: &DeskSize, terrain: &Terrain) -> Option<Vec2> {
    let own = terrain.ledges.iter().filter(|it| it.support == Support::Window(window.id));
    let spots = own.filter(|it| it.has_room_for(size)).map(|ledge| {
        let (left, right) = ledge.walkway(size);
        Vec2::new(x.clamp(left, right), ledge.y)
    });
    spots.min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()))
}
