//! The first run teaches by doing: each hint asks for one thing, and the next follows when that is done.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    base::language::t,
    desk::MenuRequested,
    pet::{
        Attended, DoNotDisturb, Ordered, Priority, Surroundings, Utterance, prelude::*,
        resting_state,
    },
    save::{Hint, Hints},
    space::User,
};

const SHOWS_FOR: Duration = Duration::from_secs(25);
/// Before the first hint, and after the user has done what one asked.
const BREATH: Duration = Duration::from_secs(2);
/// A hint that is ignored is not followed by the next for this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(super) struct Lesson {
    showing: Option<(Hint, String)>,
    next_at: Option<Moment>,
}

fn words(hint: Hint, user: Option<&str>) -> String {
    match hint {
        Hint::Menu => user.map_or_else(|| t!("hint-menu"), |name| t!("hint-menu-named", name)),
        Hint::Drag => t!("hint-drag"),
        Hint::Feed => t!("hint-feed"),
        Hint::MorePets => t!("hint-more-pets"),
    }
}

pub(super) fn teach(
    (mut menus, mut remarks): (MessageReader<MenuRequested>, MessageReader<Remark>),
    (mut pet_events, mut saves): (MessageReader<PetEvent>, MessageWriter<SaveNow>),
    mut pets: Query<
        ((&Identity, Entity, &CurrentPack), &Activity, &mut Voice, Option<&mut Bubble>),
        (With<Pet>, Without<OutOfSight>),
    >,
    (attended, surroundings, user): (Query<(), With<Attended>>, Res<Surroundings>, Res<User>),
    (settings, quiet, clock): (Res<Settings>, Res<DoNotDisturb>, Res<Clock>),
    (mut hints, mut orders): (ResMut<Hints>, MessageWriter<Ordered>),
    mut lesson: Local<Lesson>,
) {
    let done_by_event = pet_events.read().filter_map(|it| match it.event {
        PetEventKind::Used => Some(Hint::Feed),
        PetEventKind::Added => Some(Hint::MorePets),
        _ => None,
    });
    let drops = remarks.read().filter(|it| it.topic == Topic::Drop).map(|_| Hint::Drag);
    for done in menus.read().map(|_| Hint::Menu).chain(drops).chain(done_by_event) {
        hints.retain(|hint| *hint != done);
        if let Some((_, text)) = lesson.showing.take_if(|(hint, _)| *hint == done) {
            for mut bubble in pets.iter_mut().filter_map(|it| it.3).filter(|it| it.text == text) {
                bubble.until = Some(clock.after(Duration::ZERO));
            }
            lesson.next_at = None;
        }
    }
    let is_of_use = |hint: &Hint| *hint != Hint::Feed || settings.care;
    let Some(hint) = hints.iter().copied().find(is_of_use) else { return };
    let first = pets.iter_mut().min_by_key(|((identity, ..), ..)| *identity);
    let Some(((_, pet, pack), activity, mut voice, bubble)) = first else {
        return;
    };
    let is_unwelcome = settings.talkativeness_percent == 0 || settings.click_through || **quiet;
    if is_unwelcome || user.is_away || voice.is_user_busy {
        return;
    }
    let is_playing =
        matches!(activity.cause, Cause::Cued(cue) if cue.is_asked_for() || cue.is_landing());
    if bubble.is_some() && lesson.showing.is_none()
        || is_playing
        || activity.is_off_the_ground()
        || !attended.is_empty()
    {
        lesson.next_at = lesson.next_at.filter(|_| lesson.showing.is_some());
        return;
    }
    if clock.is_due(*lesson.next_at.get_or_insert_with(|| clock.after(BREATH))) && bubble.is_none()
    {
        let text = words(hint, surroundings.user.as_deref());
        voice.offer(Utterance {
            lasting: Some(SHOWS_FOR),
            ..Utterance::verbatim(text.clone(), Priority::Hint)
        });
        *lesson = Lesson { showing: Some((hint, text)), next_at: Some(clock.after(PATIENCE)) };
        // It is awake, and easy to click.
        orders.write(Ordered {
            pet,
            state: resting_state(pack),
            lasting: Some(SHOWS_FOR),
            is_silent: true,
        });
        hints.retain(|it| *it != hint);
        saves.write(SaveNow);
        clock.wake_now();
    }
}
