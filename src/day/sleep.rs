//! A pet naps when it is tired, and sleeps late at night and while the user is away.

use crate::pet::Typing;
use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::pastimes::Haunts;
use crate::{
    pack::Service,
    pet::{
        Began, Deciding, Energy, Instincts, Mind, Places, Pursuit, Traits, WallClock, prelude::*,
    },
    social::Company,
    space::{Arrived, Body, Reachable, Target, User, WalkEnded},
};

/// The energy below which a pet is sleepy: the least lazy, and the laziest.
const SLEEPY_BELOW: (f32, f32) = (20.0, 65.0);
/// Below this, it joins a friend who sleeps.
const DROWSY_BELOW: f32 = 80.0;
/// After it has been played with or woken, it stays up for this long.
const STAYS_UP: Duration = Duration::from_secs(60);
/// A sleeper looks this often at whether it is time to get up.
const SNOOZE: Duration = Duration::from_secs(120);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(get_into_bed);
}

#[derive(SystemParam)]
pub(super) struct Hours<'w> {
    user: Res<'w, User>,
    wall_clock: Res<'w, WallClock>,
    clock: Res<'w, Clock>,
}

impl Hours<'_> {
    fn are_for_sleep(&self) -> bool {
        self.user.is_away || WallClock::is_night(self.wall_clock.read(&self.clock).hour())
    }
}

fn offer(
    deciding: On<Deciding>,
    mut pets: Query<(
        &Energy,
        &Traits,
        &Mind,
        &Facts,
        (&CurrentPack, &Preferences),
        &mut Instincts,
    )>,
    (hours, company, typing): (Hours, Company, Res<Typing>),
) {
    let Ok((energy, traits, mind, facts, (pack, preferences), mut instincts)) =
        pets.get_mut(deciding.pet)
    else {
        return;
    };
    let now = hours.clock.now();
    let is_tired = energy.at(now) < SLEEPY_BELOW.0.lerp(SLEEPY_BELOW.1, traits.lazy as f32 / 100.0);
    let has_business =
        facts.contains(&Fact::SeesFood) || facts.contains(&Fact::Working) && !hours.user.is_away;
    if has_business || mind.calm_for(now) < STAYS_UP {
        return;
    }
    let is_sleepy = is_tired || hours.are_for_sleep();
    instincts.press(Cue::Bedtime, is_sleepy);
    // One that may not walk sleeps where it is.
    instincts.allow(Cue::Nap, is_sleepy && (preferences.must_stay() || !pack.roams() || **typing));
    instincts.allow(
        Cue::Bedtime,
        energy.at(now) < DROWSY_BELOW && company.spot_by_sleeping_friend(deciding.pet).is_some(),
    );
}

fn begin(
    began: On<Began>,
    mut pets: Query<(
        (&Body, &Reachable, &Traits),
        (&mut Places, &mut PetRng, &mut Target, &mut Pursuit),
    )>,
    haunts: Haunts,
) {
    let pet = began.pet;
    let Ok(((body, reachable, traits), (mut places, mut rng, mut target, mut pursuit))) =
        pets.get_mut(pet)
    else {
        return;
    };
    match began.cue {
        Cue::Bedtime => {
            let spot = (reachable.get(&Service::Sleep).map(|bed| bed.spot))
                .or_else(|| haunts.company.spot_by_sleeping_friend(pet))
                .or_else(|| haunts.favourite_spot(pet, (traits, &mut places, &mut rng)));
            *target = Target::Spot(spot.unwrap_or(body.feet(haunts.company.clock.now())));
            pursuit.then = Some(Cue::Nap);
        }
        Cue::Nap => pursuit.then = Some(Cue::Wake),
        _ => {}
    }
}

fn get_into_bed(
    walk: On<WalkEnded>,
    mut pets: Query<(&Body, &Reachable, &mut Pursuit)>,
    (company, mut arrivals): (Company, MessageWriter<Arrived>),
) {
    let (pet, now) = (walk.pet, company.clock.now());
    let (Cue::Bedtime, Ok((body, reachable, mut pursuit))) = (walk.cue, pets.get_mut(pet)) else {
        return;
    };
    // Another pet has lain down here meanwhile, so it thinks again.
    if company
        .room_near(pet, body.feet(now), body)
        .is_some_and(|it| it.distance(body.feet(now)) > body.size.x * 0.55)
    {
        pursuit.then = None;
    }
    let bed = reachable.get(&Service::Sleep).filter(|it| it.distance <= body.size.x / 2.0);
    arrivals.write_batch(bed.map(|it| Arrived { pet, thing: it.thing }));
}

pub(super) fn sleep_on(
    mut pets: Query<&mut Activity, With<Pet>>,
    hours: Hours,
    settings: Res<Settings>,
) {
    let now = hours.clock.now();
    for mut activity in
        pets.iter_mut().filter(|it| matches!(it.cause, Cause::Cued(Cue::Nap | Cue::Bed)))
    {
        if !settings.instincts && activity.cause == Cause::Cued(Cue::Nap) {
            activity.abandon(now);
        } else if settings.instincts && activity.is_over(now) && hours.are_for_sleep() {
            activity.ends = Some(hours.clock.after(SNOOZE));
        }
    }
}
