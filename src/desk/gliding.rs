//! Carries out a state's route, and lets the pet fall when that is over.

use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    DeskSize, Footing, Heading, Terrain,
    footing::{FlightKind, ScriptedMotion, Stand},
    home::Tether,
    terrain::TOUCHING_PX,
};
use crate::{
    pack::{Manner, Route},
    pet::{Ordered, prelude::*},
    space::{Glide, Support},
};

/// How often gravity checks that a pet on a route still has its ledge.
const GRAVITY_CHECK: Duration = Duration::from_millis(100);
/// A pet that is let go with its head this near the top of the screen takes hold.
const CLING_REACH_PX: f32 = 24.0;

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Glider {
    entity: Entity,
    activity: Ref<'static, Activity>,
    desk_size: &'static DeskSize,
    tether: &'static Tether,
    footing: &'static mut Footing,
    heading: &'static mut Heading,
    rng: &'static mut PetRng,
}

pub(super) fn can_cling(feet: Vec2, desk_size: &DeskSize, terrain: &Terrain) -> bool {
    feet.y <= terrain.room_around(feet, desk_size).min.y + CLING_REACH_PX
}

pub(super) fn follow_routes(
    mut gliders: Query<Glider>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for mut glider in &mut gliders {
        let Footing::Scripted(mut script) = *glider.footing else { continue };
        let Some(route) = glider.activity.route().cloned() else { continue };
        script.glide.keep_up(&route, &mut glider.rng, clock.now());
        let is_over = glider.activity.ends.is_some_and(|ends| clock.is_due(ends));
        if is_over || !glider.hold_course(script, &route, &terrain, &clock) {
            cues.write_batch(glider.let_down(&terrain, &clock));
        }
    }
}

pub(super) fn take_up_routes(
    mut gliders: Query<Glider>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
    (mut cues, mut orders): (MessageWriter<Cued>, MessageWriter<Ordered>),
) {
    let now = clock.now();
    for mut glider in &mut gliders {
        let route = glider.activity.route().cloned();
        let is_new = glider.activity.is_changed() && glider.activity.began == now;
        let is_under_way = match (*glider.footing, route) {
            (Footing::Scripted(_), Some(_)) if !is_new => true,
            (Footing::Scripted(_) | Footing::Supported(_) | Footing::Held(_), Some(route))
                if !glider.activity.is_off_the_ground() =>
            {
                glider.set_out(&route, &terrain, &clock)
            }
            (Footing::Scripted(_), _) => false,
            _ => true,
        };
        if !is_under_way && let Some(fall) = glider.let_down(&terrain, &clock) {
            cues.write(fall);
            clock.wake_now();
            // A pose that cannot be held in the air is taken up after the landing.
            if glider.activity.cause == Cause::Ordered && is_new {
                let lasting = glider.activity.ends.map(|ends| ends - now);
                let order = Ordered::new(glider.entity, glider.activity.state.clone());
                orders.write(Ordered { lasting, is_silent: true, ..order });
            }
        }
    }
}

impl GliderItem<'_, '_> {
    /// Tells whether gravity lets it.
    fn set_out(&mut self, route: &Route, terrain: &Terrain, clock: &Clock) -> bool {
        let feet = self.footing.feet(clock.now());
        let ledge = terrain.ledge_at(feet, self.desk_size).filter(|_| route.has_gravity);
        let mut bounds = terrain.room_around(feet, self.desk_size);
        if let Some(ledge) = ledge.filter(|_| route.keeps_to_its_ledge()) {
            (bounds.min.x, bounds.max.x) = ledge.walkway(self.desk_size);
        }
        (bounds.min.x, bounds.max.x) = self.tether.limit((bounds.min.x, bounds.max.x));
        if route.manner != Manner::Cling {
            bounds = bounds.union_point(feet);
        }
        let glide = Glide::start(route, feet, self.heading.0, bounds, &mut self.rng, clock.now());
        let stand = ledge.map(|ledge| Stand::on(ledge, feet.x));
        let script = ScriptedMotion { glide, stand, support: None, is_brief: !route.repeats };
        self.hold_course(script, route, terrain, clock)
    }

    /// Tells whether gravity lets it go on.
    fn hold_course(
        &mut self,
        mut script: ScriptedMotion,
        route: &Route,
        terrain: &Terrain,
        clock: &Clock,
    ) -> bool {
        let (glide, feet) = (script.glide, script.glide.path.at(clock.now()));
        let ledge = terrain.ledge_at(feet, self.desk_size);
        let is_level = glide.level().is_some_and(|y| (y - feet.y).abs() <= TOUCHING_PX);
        script.support = match route.manner {
            Manner::Cling => glide.is_over.then_some(Support::Ceiling),
            _ => ledge.filter(|_| is_level).map(|ledge| ledge.support),
        };
        *self.footing = Footing::Scripted(script);
        self.heading.0 = glide.facing;
        if !glide.is_over {
            clock.is_due(glide.path.ends);
        }
        if !route.has_gravity || route.keeps_to_its_ledge() {
            return !route.has_gravity || script.stand.is_some();
        }
        clock.wake_at_next(GRAVITY_CHECK);
        ledge.is_some()
    }

    /// Gives the cue to fall, if there is nothing under it.
    fn let_down(&mut self, terrain: &Terrain, clock: &Clock) -> Option<Cued> {
        let feet = self.footing.feet(clock.now());
        *self.footing = Footing::set_down(feet, FlightKind::Fall, self.desk_size, terrain);
        self.footing.support().is_none().then(|| Cued::new(self.entity, Cue::Fall))
    }
}
