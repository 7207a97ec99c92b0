//! Commands that direct a pet, or the passing of time.

use std::time::Duration;

use bevy::prelude::*;

use super::lookup::{PetLookup, gone};
use crate::{
    base::{
        error::{Result, failure},
        language::t,
        text,
    },
    pet::{DoNotDisturb, Pace, Priority, Relocate, TICK, Utterance, prelude::*},
    protocol::Reply,
    space::ShowsGizmos,
};

const MAX_SAY_CHARS: usize = 280;
const MAX_SAY_LINES: usize = 8;
const MAX_SECONDS: f32 = 86_400.0;
const TIME_SCALES: std::ops::RangeInclusive<f32> = 0.05..=16.0;

pub fn say(
    In((text, pet, seconds)): In<(String, Option<String>, Option<f32>)>,
    pets: PetLookup,
    mut voices: Query<(&mut Voice, Has<OutOfSight>)>,
    do_not_disturb: Res<DoNotDisturb>,
) -> Result<Reply> {
    let printable = text::printable(&text::without_escapes(&text));
    let lines: Vec<&str> = printable.trim().splitn(MAX_SAY_LINES, '\n').collect();
    let lines: Vec<String> = lines.iter().map(|line| line.trim_end().replace('\n', " ")).collect();
    let text = text::shorten(&lines.join("\n"), MAX_SAY_CHARS);
    if text.is_empty() {
        return Err(failure!(Invalid, t!("command-nothing-to-say")));
    }
    let utterance =
        Utterance { lasting: length(seconds)?, ..Utterance::verbatim(text, Priority::Ordered) };
    let (mut voice, is_out_of_sight) = voices.get_mut(pets.living(pet)?).map_err(gone)?;
    voice.offer(utterance);
    if is_out_of_sight {
        return Ok(Reply::noting(t!("command-unsaid-hidden")));
    }
    if **do_not_disturb {
        return Ok(Reply::noting(t!("command-unsaid-quiet")));
    }
    Ok(Reply::done())
}

pub(super) fn length(seconds: Option<f32>) -> Result<Option<Duration>> {
    match seconds {
        Some(seconds) if !(seconds > 0.0 && seconds <= MAX_SECONDS) => {
            Err(failure!(Invalid, t!("command-bad-length", seconds, most = MAX_SECONDS)))
        }
        seconds => Ok(seconds.map(Duration::from_secs_f32)),
    }
}

pub fn place(
    In((pet, at, is_held)): In<(Option<String>, [f32; 2], bool)>,
    pets: PetLookup,
    mut moves: MessageWriter<Relocate>,
) -> Result<Reply> {
    let to = Some(Vec2::from(at)).filter(|at| at.is_finite());
    moves.write(Relocate { pet: pets.living(pet)?, to, is_held });
    Ok(Reply::done())
}

pub fn remark(
    In((name, pet)): In<(String, Option<String>)>,
    pets: PetLookup,
    mut remarks: MessageWriter<Remark>,
) -> Result<Reply> {
    let remedy = || text::suggest(&name, Topic::names());
    let topic = Topic::parse(&name);
    let topic =
        topic.ok_or_else(|| failure!(NotFound, t!("command-no-such-topic", remedy = remedy())))?;
    let pet = pets.living(pet)?;
    remarks.write(Remark { is_forced: true, ..Remark::by(pet, topic) });
    if pets.get(pet)?.1.speech.lines.keys().any(|subject| subject.topic == topic) {
        return Ok(Reply::done());
    }
    Ok(Reply::noting(t!("command-no-lines", topic = topic.name())))
}

pub fn pause(In(is_paused): In<bool>, mut pace: ResMut<Pace>) -> Result<Reply> {
    pace.is_paused = is_paused;
    Ok(Reply::done())
}

/// Pauses, and passes the time of one walking step.
pub fn step(_: In<()>, mut pace: ResMut<Pace>) -> Result<Reply> {
    pace.skip += TICK * 2;
    pause(In(true), pace)
}

pub fn scale_time(In(scale): In<f32>, mut pace: ResMut<Pace>) -> Result<Reply> {
    if !TIME_SCALES.contains(&scale) {
        let (least, most) = TIME_SCALES.into_inner();
        return Err(failure!(Invalid, t!("command-bad-time-scale", scale, least, most)));
    }
    pace.scale = scale;
    Ok(Reply::done())
}

pub fn show_gizmos(In(is_shown): In<bool>, mut commands: Commands) -> Result<Reply> {
    if is_shown {
        commands.insert_resource(ShowsGizmos)
    } else {
        commands.remove_resource::<ShowsGizmos>()
    }
    Ok(Reply::done())
}
