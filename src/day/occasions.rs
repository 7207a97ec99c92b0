//! What is not for every minute: greeting the user, the things of once a day, and tricks.

use std::{ops::Range, time::Duration};

use bevy::prelude::*;

use super::Diary;
use crate::{
    care::Care,
    pet::{Began, Deciding, Instincts, Mind, WallClock, prelude::*},
    space::{Body, Target, TurnToward, User, WalkEnded},
};

register_types!(OwesWelcome, Greeting);

/// The affinity at which each of [`Cue::TRICKS`] is learnt.
const TRICK_AFFINITIES: [f32; 4] = [35.0, 50.0, 65.0, 85.0];
/// A new trick is shown off after so long undisturbed.
const SHOWS_OFF_AFTER: Duration = Duration::from_secs(10);
const TREASURE_AFFINITY: f32 = 50.0;
const TREASURE_COINS: u64 = 5;
const BASKING_HOURS: Range<i8> = 12..17;
/// A greeting that could not be given within this is no longer one.
const GREETING_KEEPS: Duration = Duration::from_secs(90);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(arrive);
}

/// The user came back, and it has yet to greet them.
#[derive(Component, Reflect)]
pub(super) struct OwesWelcome {
    until: Moment,
}

/// What it will say when it gets to the user.
#[derive(Component, Reflect)]
struct Greeting(Topic);

pub fn tricks_known(care: &Care) -> &'static [Cue] {
    &Cue::TRICKS[..TRICK_AFFINITIES.iter().filter(|it| care.affinity.round() >= **it).count()]
}

pub(super) fn notice_return(
    mut commands: Commands,
    pets: Query<(Entity, &CurrentPack, &Activity), With<Pet>>,
    (user, settings, clock): (Res<User>, Res<Settings>, Res<Clock>),
    mut was_away: Local<bool>,
) {
    if std::mem::replace(&mut *was_away, user.is_away) && !user.is_away && settings.instincts {
        for (pet, pack, activity) in &pets {
            commands.entity(pet).insert(OwesWelcome { until: clock.now() + GREETING_KEEPS });
            if activity.is_asleep(pack) {
                commands.write_message(Cued::new(pet, Cue::Wake));
            }
        }
    }
}

fn offer(
    deciding: On<Deciding>,
    mut pets: Query<(&Care, &Mind, Option<&OwesWelcome>, &mut Diary, &mut Instincts)>,
    (user, settings, wall_clock, clock): (Res<User>, Res<Settings>, Res<WallClock>, Res<Clock>),
) {
    let Some((care, mind, welcome, mut diary, mut instincts)) =
        pets.get_mut(deciding.pet).ok().filter(|_| !user.is_away)
    else {
        return;
    };
    diary.turn_to(wall_clock.measure(&clock).local_seconds);
    instincts.allow(Cue::Welcome, user.position.is_some());
    instincts.press(
        Cue::Welcome,
        diary.owes_good_morning || welcome.is_some_and(|it| clock.now() < it.until),
    );
    instincts.allow(
        Cue::Bask,
        !diary.has_done(Cue::Bask) && BASKING_HOURS.contains(&wall_clock.read(&clock).hour()),
    );
    instincts.allow(
        Cue::Treasure,
        settings.care && care.affinity >= TREASURE_AFFINITY && !diary.has_done(Cue::Treasure),
    );
    for (index, &trick) in tricks_known(care).iter().enumerate() {
        instincts.allow(trick, true);
        instincts.press(
            trick,
            index == diary.tricks_shown && mind.calm_for(clock.now()) >= SHOWS_OFF_AFTER,
        );
    }
}

fn begin(
    began: On<Began>,
    mut commands: Commands,
    mut pets: Query<(&Identity, &Body, Has<OwesWelcome>, &mut Diary, &mut Target)>,
    (user, clock): (Res<User>, Res<Clock>),
) {
    let (pet, cue) = (began.pet, began.cue);
    let Ok((identity, body, owes_welcome, mut diary, mut target)) = pets.get_mut(pet) else {
        return;
    };
    if matches!(cue, Cue::Welcome | Cue::Treasure) {
        // Several that come at once stop at different distances.
        let (feet, gap) =
            (body.feet(clock.now()), body.size.x * (0.6 + 0.8 * (identity.number % 3) as f32));
        let may_come = user.position.is_some_and(|it| body.may_roam_to(it));
        *target = if may_come { Target::User { fallback: feet, gap } } else { Target::Spot(feet) };
    }
    match cue {
        Cue::Welcome => {
            let is_morning = std::mem::take(&mut diary.owes_good_morning);
            let topic = if is_morning {
                Some(Topic::Morning)
            } else {
                owes_welcome.then_some(Topic::Welcome)
            };
            let mut entity = commands.entity(pet);
            entity.remove::<(OwesWelcome, Greeting)>();
            topic.map(|topic| entity.insert(Greeting(topic)));
        }
        Cue::Bask | Cue::Treasure => diary.note(cue),
        _ if Cue::TRICKS.get(diary.tricks_shown) == Some(&cue) => {
            diary.tricks_shown += 1;
            commands.write_message(Remark::by(pet, Topic::Trick));
        }
        _ => {}
    }
}

fn arrive(
    walk: On<WalkEnded>,
    mut commands: Commands,
    greetings: Query<&Greeting>,
    (mut household, user): (ResMut<Household>, Res<User>),
) {
    let pet = walk.pet;
    let topic = match walk.cue {
        Cue::Welcome => greetings.get(pet).ok().map(|it| it.0),
        Cue::Treasure => {
            household.coins = household.coins.saturating_add(TREASURE_COINS);
            commands.write_message(SaveNow);
            Some(Topic::Found)
        }
        _ => return,
    };
    user.position.map(|point| commands.write_message(TurnToward { pet, point }));
    topic.map(|topic| commands.write_message(Remark::by(pet, topic)));
}
