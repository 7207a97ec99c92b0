//! A bed, in which one pet at a time naps.

use std::time::Duration;

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::PieceState;
use crate::{
    pack::{GOING_TO_BED, Service, Span},
    pet::{Clicked, Ordered, prelude::*},
    space::{Arrived, Body, Occupant, Occupies, PointOfInterest, Reachable, User},
};

register_types!(Bed);

const NAP_SECONDS: (f64, f64) = (40.0, 80.0);
/// It sleeps on while the user is away, and for up to this long after.
const LIE_IN: Duration = Duration::from_secs(20);
/// A sleeper lies this far up its bed.
const MATTRESS_SHARE: f32 = 0.42;

#[derive(Component, Reflect)]
#[require(PointOfInterest { service: Service::Sleep, standoff_in_lengths: 0.0, is_open: true })]
pub struct Bed;

pub(super) fn lie_down(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrived>,
    mut pets: Query<&mut PetRng>,
    mut beds: Query<(&CurrentPack, &Body, &mut PieceState), (With<Bed>, Without<Occupant>)>,
) {
    let mut taken = EntityHashSet::new();
    for &Arrived { pet, thing } in arrivals.read().filter(|it| taken.insert(it.thing)) {
        if let (Ok(mut rng), Ok((pack, bed, mut state))) = (pets.get_mut(pet), beds.get_mut(thing))
        {
            let lasting = Some(Span::seconds(NAP_SECONDS.0, NAP_SECONDS.1).draw(&mut **rng));
            commands.write_message(Cued { pet, cue: Cue::Bed, lasting });
            commands.entity(pet).insert(Occupies { thing, lift: bed.size.y * MATTRESS_SHARE });
            state.show_level(1, pack);
        }
    }
}

pub(super) fn sleep_on(
    mut commands: Commands,
    mut pets: Query<(Entity, &Body, &Reachable, &mut Activity, &mut Facts, Option<&Occupies>)>,
    beds: Query<(), With<Bed>>,
    (user, clock): (Res<User>, Res<Clock>),
) {
    for (pet, body, reachable, mut activity, mut facts, occupies) in &mut pets {
        let way = reachable.get(&Service::Sleep);
        facts.set(Fact::SeesBed, way.is_some());
        let Some(&Occupies { thing, .. }) = occupies.filter(|it| beds.contains(it.thing)) else {
            continue;
        };
        let is_there = way.is_some_and(|it| it.thing == thing && it.distance <= body.size.x / 2.0);
        if !is_there || activity.cause != Cause::Cued(Cue::Bed) {
            commands.entity(pet).remove::<Occupies>();
        } else if user.is_away && activity.ends <= Some(clock.now()) {
            activity.ends = Some(clock.after(LIE_IN));
        }
    }
}

/// A click makes an empty bed, and calls the oldest pet that would choose it.
pub(super) fn call_to_bed(
    mut clicks: MessageReader<Clicked>,
    mut beds: Query<(&CurrentPack, &mut PieceState), (With<Bed>, Without<Occupant>)>,
    pets: Query<(&Identity, Entity, &CurrentPack, &Preferences, &Reachable), Without<OutOfSight>>,
    (mut orders, clock): (MessageWriter<Ordered>, Res<Clock>),
) {
    for &Clicked(bed) in clicks.read() {
        let Ok((pack, mut state)) = beds.get_mut(bed) else { continue };
        state.show_level(0, pack);
        clock.wake_now();
        let willing = pets.iter().filter(|(.., preferences, reachable)| {
            !preferences.is_focused
                && reachable.get(&Service::Sleep).is_some_and(|it| it.thing == bed)
        });
        if let Some((_, pet, pack, ..)) = willing.min_by_key(|it| it.0) {
            orders.write_batch(pack.state(GOING_TO_BED).map(|it| Ordered::new(pet, it.clone())));
        }
    }
}
