//! Tells when the user is typing, and where they are working with the pointer.
//!
//! Nothing here listens to keys. Typing is input that goes on while the pointer lies still.

use std::time::Duration;

use bevy::prelude::*;

use super::{Cursor, CursorSample, DeskSize, Footing};
use crate::{
    pet::{Typing, prelude::*},
    platform::{DesktopEvent, Layout, PointerAction},
};

register_types!(UserWork, Ghost);

/// Some desktops tell of idleness only to the second, so input this soon after the pointer's may be the pointer's.
const POINTER_ECHO: Duration = Duration::from_millis(1300);
/// One key alone is no typing. Two within this are.
const BETWEEN_KEYS: Duration = Duration::from_secs(4);
/// Typing is over after this long with no key.
const PAUSE: Duration = Duration::from_secs(10);
/// The pointer is at work for so long after a click on another program, and so far from there.
const AT_WORK: (Duration, f32) = (Duration::from_secs(3), 200.0);
/// It is also at work where it has rested for between these two.
const RESTING: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(30));
const BERTH_PX: f32 = 24.0;

#[derive(Resource, Reflect, Default)]
pub struct UserWork {
    /// The inspector must not see when keys were pressed.
    #[reflect(ignore)]
    last_key: Option<Moment>,
    #[reflect(ignore)]
    typing_until: Moment,
    last_button: Moment,
    /// The last one on another program, and where it was, once the cursor has been sampled.
    click: Option<(Moment, Option<Vec2>)>,
    last_own_press: Option<Moment>,
}

/// It is faint and lets clicks through, since the pointer is working under it.
#[derive(Component, Reflect)]
pub struct Ghost {
    /// It walked under a pointer that was at rest, and is faint until that moves.
    has_walked_in: bool,
}

pub(super) fn note_clicks(
    mut events: MessageReader<DesktopEvent>,
    (mut work, mut cursor, clock): (ResMut<UserWork>, ResMut<Cursor>, Res<Clock>),
) {
    let now = clock.now();
    for event in events.read() {
        match event {
            DesktopEvent::Click => {
                work.last_button = now;
                // A press on a pet is told in both ways, in either order.
                if work.last_own_press.is_none_or(|it| now - it > Duration::from_millis(300)) {
                    work.click = Some((now, None));
                    cursor.sample_at_once();
                }
            }
            DesktopEvent::Pointer(it) if it.action != PointerAction::Moved => {
                (work.click, work.last_own_press, work.last_button) = (None, Some(now), now);
            }
            _ => {}
        }
    }
}

/// It follows `watch_cursor`, outside the update.
pub fn watch_work(
    In(sample): In<CursorSample>,
    mut commands: Commands,
    bodies: Query<(Entity, &DeskSize, &Footing, Option<&Ghost>)>,
    (mut work, mut typing): (ResMut<UserWork>, ResMut<Typing>),
    (cursor, layout, settings, clock): (Res<Cursor>, Res<Layout>, Res<Settings>, Res<Clock>),
) {
    let now = clock.now();
    let pointer_unused = now - cursor.last_moved.max(work.last_button);
    let idle = sample
        .idle_time
        .filter(|idle| sample.position.is_some() && *idle + POINTER_ECHO <= pointer_unused);
    if let Some(key) = idle.map(|idle| Moment::START + (now - Moment::START).saturating_sub(idle)) {
        let gap = work.last_key.replace(key).map(|last| key - last);
        if gap.is_some_and(|gap| (Duration::from_millis(100)..BETWEEN_KEYS).contains(&gap)) {
            work.typing_until = key + PAUSE;
        }
    }
    // While it lasts, pets are checked at each sample, since one may walk in front of the window.
    if typing.set_if_neq(Typing(now < work.typing_until)) || **typing {
        clock.wake_now();
    }

    let is_on_a_window = |at: &Vec2| layout.showing_windows().any(|it| it.frame.contains(*at));
    let at = sample.position.filter(|at| settings.give_way && is_on_a_window(at));
    let recent_click = work.click.as_mut().filter(|(when, _)| now - *when <= AT_WORK.0);
    let clicked = recent_click.zip(at).and_then(|((_, spot), at)| {
        Some(*spot.get_or_insert(at)).filter(|spot| spot.distance(at) <= AT_WORK.1)
    });
    let rests = (RESTING.0..RESTING.1).contains(&pointer_unused);
    for (entity, size, footing, ghost) in &bodies {
        let body = size.bounds_at(footing.feet(now));
        let is_over_it = at.is_some_and(|at| body.inflate(BERTH_PX).contains(at));
        // A click between its legs was meant for it.
        let is_clicked_around = clicked.is_some_and(|spot| ghost.is_some() || !body.contains(spot));
        let has_walked_in = rests && ghost.map_or(footing.is_under_way(), |it| it.has_walked_in);
        let intrudes = is_over_it && (is_clicked_around || has_walked_in);
        match (intrudes && !matches!(footing, Footing::Held(_)), ghost) {
            (true, None) => _ = commands.entity(entity).insert(Ghost { has_walked_in }),
            (false, Some(_)) => _ = commands.entity(entity).remove::<Ghost>(),
            _ => {}
        }
    }
}
