//! What a pet can tell of the others: who is a friend, and where there is room to rest.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::Friends;
use crate::{pet::prelude::*, space::Body};

/// In their lengths: two pets that rest closer than the first are on one spot, and at the second are side by side.
const PILED: f32 = 0.7;
pub(super) const SIDE_BY_SIDE: f32 = 0.95;
const NAPPING_BOND: f32 = 12.0;
/// It looks for room this many lengths to each side.
const SEARCH_IN_LENGTHS: u8 = 3;

#[derive(QueryData)]
pub struct Neighbour {
    pub entity: Entity,
    pub identity: &'static Identity,
    pub pack: &'static CurrentPack,
    pub body: &'static Body,
    pub activity: &'static Activity,
    friends: &'static Friends,
}

#[derive(SystemParam)]
pub struct Company<'w, 's> {
    pets: Query<'w, 's, Neighbour, Without<OutOfSight>>,
    pub clock: Res<'w, Clock>,
}

impl Company<'_, '_> {
    pub fn get(&self, pet: Entity) -> Option<NeighbourItem<'_, '_>> {
        self.pets.get(pet).ok()
    }

    /// Its best friend, of those that have at least this bond, that it would go to, and that suit.
    pub fn friend_of(
        &self,
        pet: Entity,
        least_bond: f32,
        suits: impl Fn(&NeighbourItem, &NeighbourItem) -> bool,
    ) -> Option<NeighbourItem<'_, '_>> {
        let own = self.get(pet).filter(|it| it.friends.values().any(|bond| *bond >= least_bond))?;
        let is_at_hand = |it: &NeighbourItem| {
            it.body.platform.is_some() && own.body.may_roam_to(it.body.feet(self.clock.now()))
        };
        let others =
            self.pets.iter().filter(|it| it.entity != pet && is_at_hand(it) && suits(&own, it));
        let friends = others
            .map(|it| (own.friends.bond_with(it.identity), it))
            .filter(|it| it.0 >= least_bond);
        friends.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// A place beside a friend who is asleep.
    pub fn spot_by_sleeping_friend(&self, pet: Entity) -> Option<Vec3> {
        let friend = self.friend_of(pet, NAPPING_BOND, |_, it| it.activity.is_asleep(it.pack))?;
        self.room_near(pet, friend.body.feet(self.clock.now()), friend.body)
    }

    /// The nearest place to `point` where no other pet rests, on the platform of `guide`.
    pub fn room_near(&self, pet: Entity, point: Vec3, guide: &Body) -> Option<Vec3> {
        let (own, now) = (self.get(pet)?.body, self.clock.now());
        let reach = own.size.x * f32::from(SEARCH_IN_LENGTHS + 2);
        let resting =
            self.pets.iter().filter(|it| it.entity != pet && it.body.velocity == Vec3::ZERO);
        let taken = resting.map(|it| (it.body.feet(now), it.body.size.x.midpoint(own.size.x)));
        let taken = Vec::from_iter(taken.filter(|(feet, _)| feet.distance(point) < reach));
        let own_side = if own.feet(now).x < point.x { -1.0 } else { 1.0 };
        let length = taken.first().map_or(own.size.x, |it| it.1);
        let offsets = (1..=SEARCH_IN_LENGTHS).flat_map(|it| {
            [own_side, -own_side].map(|side| side * f32::from(it) * length * SIDE_BY_SIDE)
        });
        let is_level =
            guide.platform.is_some_and(|it| it.area.closest_point(point) == point.into());
        let mut spots = [0.0].into_iter().chain(offsets).filter_map(|offset| {
            let spot = point + Vec3::X * offset;
            if is_level { guide.nearest_on_platform(spot) } else { Some(spot) }
        });
        spots.find(|spot| taken.iter().all(|(feet, length)| feet.distance(*spot) >= length * PILED))
    }
}
