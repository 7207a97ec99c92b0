//! The real-time loop: sleep until a deadline or an event, bring the world up to date, show it.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::session::HostSession;
use crate::{
    control::{Bindings, Ending},
    desk::{Cursor, CursorSample},
    pet::ActivePacks,
    platform::{Backend, DisplayLost, Senses},
};

/// A mouse may report a thousand times a second. Its events are taken in batches this far apart.
const EVENT_BATCH: Duration = Duration::from_millis(8);
/// Oversleeping by more than this means that the process was stopped. That time is not made up.
const LONGEST_CATCH_UP: Duration = Duration::from_secs(1);
/// By then the packs, the fonts and the tray are there, or all threads have let go of a pack.
const SETTLING: Duration = Duration::from_secs(2);

pub fn run(session: &mut HostSession, backend: &mut dyn Backend) -> Result<Ending, DisplayLost> {
    let mut timeout = Some(Duration::ZERO);
    let mut woke_at = Instant::now();
    let (mut settles_at, mut pack_count) = (Some(woke_at + SETTLING), 0);
    loop {
        let pet_app = session.pet_app();
        backend.set_senses(*pet_app.world().resource::<Senses>());
        backend.set_hotkeys(&pet_app.world().resource::<Bindings>().wanted);
        let events =
            backend.wait(timeout.map(|timeout| timeout.saturating_sub(woke_at.elapsed())))?;
        let before = std::mem::replace(&mut woke_at, Instant::now());
        let slept = woke_at - before;
        pet_app
            .pass_real_time(slept.min(timeout.unwrap_or(slept).saturating_add(LONGEST_CATCH_UP)));

        if timeout != Some(Duration::ZERO) {
            pet_app.note_wake();
        }
        let had_events = !events.is_empty();
        pet_app.deliver(events);
        let had_mail = pet_app.read_mail(Duration::ZERO);
        if let Some(ending) = pet_app.world().get_resource::<Ending>() {
            return Ok(*ending);
        }
        session.keep_up();

        let pet_app = session.pet_app();
        let cursor = pet_app.world().resource::<Cursor>();
        if cursor.next_sample() <= pet_app.now() {
            let idle_time =
                if cursor.needs_idle_time(pet_app.now()) { backend.idle_time() } else { None };
            let position =
                if cursor.has_lain_still(idle_time) { cursor.position() } else { backend.cursor() };
            pet_app.sample_cursor(CursorSample { position, idle_time });
        }

        let scene = pet_app.compose();
        backend.present(&scene.sprites)?;
        let moments = [scene.changes_at, Some(pet_app.world().resource::<Cursor>().next_sample())];
        // There may be more mail than one turn takes.
        timeout =
            if had_mail { Some(Duration::ZERO) } else { pet_app.real_time_until_due(moments) };
        let packs_before =
            std::mem::replace(&mut pack_count, pet_app.world().resource::<ActivePacks>().len());
        if pack_count != packs_before {
            settles_at = Some(woke_at + SETTLING);
        }
        if settles_at.take_if(|moment| *moment <= woke_at).is_some() {
            crate::base::os::shed_unused_memory();
        }
        if had_events {
            thread::sleep(
                EVENT_BATCH.min(timeout.unwrap_or(EVENT_BATCH)).saturating_sub(woke_at.elapsed()),
            );
        }
    }
}
