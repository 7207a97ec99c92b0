//! Where a living pet is, whichever world it is in.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    desk::{Displaced, Footing, Heading, Support, place_of},
    pack::Facing,
    pet::{Activity, Clock, CurrentPack, Place},
    room::{Mover, RoomBody},
};

#[derive(QueryData)]
pub struct Whereabouts {
    current_pack: &'static CurrentPack,
    activity: &'static Activity,
    displaced: Option<&'static Displaced>,
    world: AnyOf<((&'static Footing, &'static Heading), &'static RoomBody)>,
}

impl WhereaboutsItem<'_, '_> {
    pub fn in_room(&self) -> Option<&RoomBody> {
        self.world.1
    }

    pub fn on_desk(&self) -> Option<&Footing> {
        self.world.0.map(|(footing, _)| footing)
    }

    /// What the save keeps.
    pub fn place(&self, clock: &Clock) -> Option<Place> {
        let on_desk = self
            .world
            .0
            .map(|(footing, heading)| place_of(footing, heading, self.displaced, clock));
        on_desk.or_else(|| Some(self.in_room()?.place(self.current_pack, self.activity)))
    }

    /// In pixels on a desktop, and in metres in the room.
    pub fn feet(&self, clock: &Clock) -> Vec3 {
        let on_desk = self.on_desk().map(|footing| footing.feet(clock.now()).extend(0.0));
        on_desk.or(self.in_room().map(|body| body.feet)).unwrap_or_default()
    }

    pub fn facing(&self) -> Facing {
        let on_desk = self.world.0.map(|(_, heading)| heading.0);
        on_desk.or(self.in_room().map(RoomBody::facing)).unwrap_or_default()
    }

    pub fn support(&self) -> Option<Support> {
        let in_room = self
            .in_room()
            .filter(|body| body.mover == Mover::Legs && body.feet.y <= 0.0)
            .map(|_| Support::Floor);
        self.on_desk().and_then(Footing::support).or(in_room)
    }

    pub fn is_held(&self) -> bool {
        matches!(self.on_desk(), Some(Footing::Held(_)))
            || self.in_room().is_some_and(|body| matches!(body.mover, Mover::Hand { .. }))
    }
}
