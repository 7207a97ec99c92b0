//! The lines and the sound that go with a state.

use bevy::prelude::*;

use super::{Activity, Clock, OutOfSight, Performed, PetRng, Priority, Sound, Utterance, Voice};
use crate::{base::language::from_pack, settings::Settings};

pub(super) fn speak_in_character(
    mut performances: MessageReader<Performed>,
    mut pets: Query<(Entity, &Activity, &mut Voice, &mut PetRng), Without<OutOfSight>>,
    (clock, settings): (Res<Clock>, Res<Settings>),
    mut sounds: MessageWriter<Sound>,
) {
    let called: Vec<Entity> = performances.read().map(|performed| performed.0).collect();
    for (entity, activity, mut voice, mut rng) in &mut pets {
        let (state, is_called) = (&activity.state, called.contains(&entity));
        sounds.write_batch(state.sound.clone().filter(|_| is_called).map(Sound::new));
        let Some(state_lines) = &state.state_lines else { continue };
        let interval = (state_lines.interval * 100).checked_div(settings.talkativeness_percent);
        let ready = clock.now() + voice.line_cooldowns.left(&state.name, clock.now());
        if !is_called && (interval.is_none() || !clock.is_due(ready)) {
            continue;
        }
        // These lines are the state's own, so a sleeping one has them too.
        if (is_called || !voice.is_user_busy)
            && let Some(line) = voice.lines.deal_one(&state_lines.lines, clock.now(), &mut **rng)
        {
            voice.offer(Utterance::verbatim(from_pack(line), Priority::Reaction));
        }
        if let Some(interval) = interval {
            voice.line_cooldowns.start(state.name.clone(), clock.now(), interval);
            clock.after(interval);
        }
    }
}
