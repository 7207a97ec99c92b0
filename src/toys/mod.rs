//! What pets do with toys, in either world. The world moves the toys, as these messages ask.

mod batting;
mod boxes;
mod fetch;
mod pouncing;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    pack::ToyPlay,
    pet::{TICK, Toy, prelude::*},
    space::{Body, Drawing, Occupant},
};

register_types!(HeldBy, Holding, Plaything);

pub fn plugin(app: &mut App) {
    let has_toys = any_with_component::<Toy>;
    let play = (
        fetch::give_chase,
        fetch::fetch,
        fetch::drop_toys,
        batting::run_to_thrown_toys,
        batting::swipe,
    );
    let play = (play.chain(), pouncing::spring, boxes::push, boxes::stay_inside).chain();
    app.add_message::<Throw>()
        .add_message::<Thrown>()
        .add_message::<Nudge>()
        .add_message::<Pounce>()
        .add_systems(Update, play.run_if(has_toys).in_set(PetSystems::Play))
        .add_observer(put_in_front)
        .add_plugins((fetch::plugin, batting::plugin, pouncing::plugin, boxes::plugin));
}

fn put_in_front(added: On<Add, Body>, mut toys: Query<&mut Drawing, With<Toy>>) {
    if let Ok(mut drawing) = toys.get_mut(added.entity) {
        drawing.layer = u8::MAX;
    }
}

/// A toy is to be thrown, so that it lands at this point. Without one, the world picks a good place.
#[derive(Message, Debug, Clone, Copy)]
pub struct Throw {
    pub toy: Entity,
    pub to: Option<Vec2>,
}

/// The user has thrown a toy, by hand or by a command.
#[derive(Message, Debug, Clone, Copy)]
pub struct Thrown {
    pub toy: Entity,
    pub from: Vec3,
}

/// A pet has set a toy moving. Speeds are in the world's units a second.
#[derive(Message, Debug, Clone, Copy)]
pub struct Nudge {
    pub toy: Entity,
    pub along_the_ground: Vec3,
    pub upward: f32,
}

/// A pet is to spring through this point, and land on its own platform.
#[derive(Message, Debug, Clone, Copy)]
pub struct Pounce {
    pub pet: Entity,
    pub through: Vec3,
}

/// This toy is in a pet's mouth or hands.
#[derive(Component, Reflect)]
#[relationship(relationship_target = Holding)]
pub struct HeldBy(pub Entity);

#[derive(Component, Reflect)]
#[relationship_target(relationship = HeldBy)]
pub struct Holding(Entity);

/// The toy that a pet last turned to by itself, and how many more goes it will have at it.
#[derive(Component, Reflect)]
struct Plaything {
    toy: Entity,
    turns_left: u32,
}

/// The toys that no one holds or sits in.
#[derive(SystemParam)]
struct FreeToys<'w, 's> {
    toys: Query<
        'w,
        's,
        (Entity, &'static CurrentPack, &'static Body),
        (With<Toy>, Without<OutOfSight>, Without<HeldBy>, Without<Occupant>),
    >,
    clock: Res<'w, Clock>,
}

impl FreeToys<'_, '_> {
    fn get(&self, toy: Entity) -> Option<(ToyPlay, &Body)> {
        let (_, pack, body) = self.toys.get(toy).ok().filter(|it| !it.2.is_held)?;
        Some((pack.toy?.play, body))
    }

    /// Of those that `pet` would set out for.
    fn nearest(
        &self,
        pet: &Body,
        is_wanted: impl Fn(ToyPlay, &Body) -> bool,
    ) -> Option<(Entity, &Body)> {
        let now = self.clock.now();
        let toys = self.toys.iter().filter_map(|(toy, ..)| Some((toy, self.get(toy)?)));
        let wanted = toys
            .filter(|(_, (play, body))| is_wanted(*play, body) && pet.may_roam_to(body.feet(now)));
        let distance = |body: &Body| body.feet(now).distance(pet.feet(now));
        wanted
            .map(|(toy, (_, body))| (toy, body))
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
    }
}

/// A toy moves between updates, so a rule that must follow it closely asks for more of them.
fn watch_closely(toy: &Body, clock: &Clock) {
    if toy.velocity != Vec3::ZERO {
        clock.wake_at_next(TICK * 2);
    }
}

/// How far apart their feet are when a pet's nose touches a toy.
fn touching_gap(pet: &Body, toy: &Body) -> f32 {
    pet.size.x * 0.45 + toy.size.x * 0.4
}

/// The level direction from a pet to a toy.
fn bearing(pet: &Body, toy: &Body, now: Moment) -> Vec3 {
    (toy.feet(now) - pet.feet(now)).with_y(0.0).normalize_or(Vec3::X * pet.facing.sign())
}
