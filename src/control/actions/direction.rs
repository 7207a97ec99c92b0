//! Commands that direct a pet, or the passing of time.

use std::time::Duration;

use bevy::prelude::*;

use super::{lookup, visibility};
use crate::{
    control::Reply,
    error::{Result, failure},
    pack::Topic,
    pet::{
        DoNotDisturb, Household, Hushed, Pace, Priority, Relocate, Remark, Species, TICK,
        Utterance, Voice,
    },
    text,
};

const MAX_SAY_CHARS: usize = 280;
const MAX_SAY_LINES: usize = 8;
const MAX_SECONDS: f32 = 86_400.0;
const TIME_SCALES: std::ops::RangeInclusive<f32> = 0.05..=16.0;

pub fn say(
    world: &mut World,
    text: &str,
    pet: Option<String>,
    seconds: Option<f32>,
) -> Result<Reply> {
    let printable = text::printable(text);
    let lines: Vec<&str> = printable.trim().splitn(MAX_SAY_LINES, '\n').collect();
    let lines: Vec<String> = lines.iter().map(|line| line.trim_end().replace('\n', " ")).collect();
    let text = text::shorten(&lines.join("\n"), MAX_SAY_CHARS);
    if text.is_empty() {
        return Err(failure!("there is nothing to say; give some text"));
    }
    let utterance =
        Utterance { lasting: length(seconds)?, ..Utterance::verbatim(text, Priority::Ordered) };
    let pet = lookup::living(world, pet)?;
    lookup::change(world, pet, |voice: &mut Voice| voice.offer(utterance));
    if world.entity(pet).contains::<Hushed>() {
        return Ok(Reply::noting("the pet is hidden, so it said nothing"));
    }
    if **world.resource::<DoNotDisturb>() {
        return Ok(Reply::noting("Do Not Disturb is on, so the pet said nothing"));
    }
    Ok(Reply::done())
}

/// Has the first pet tell the user something, as a terminal may not be in sight.
pub fn say_as_host(world: &mut World, message: &str) {
    // With no pet to say it, the log has to do.
    let _ = say(world, message, None, None);
}

pub(super) fn length(seconds: Option<f32>) -> Result<Option<Duration>> {
    match seconds {
        Some(seconds) if !(seconds > 0.0 && seconds <= MAX_SECONDS) => Err(failure!(
            "it cannot last {seconds} seconds; use a number above 0, up to {MAX_SECONDS}"
        )),
        seconds => Ok(seconds.map(Duration::from_secs_f32)),
    }
}

pub fn summon(world: &mut World, pet: Option<String>) -> Result<Reply> {
    for pet in lookup::living_or_all(world, pet)? {
        visibility::set_hidden(world, pet, false);
        world.write_message(Relocate { pet, to: None, is_held: false });
    }
    if world.resource::<Household>().is_hidden {
        return Ok(Reply::noting(visibility::ALL_HIDDEN));
    }
    Ok(Reply::done())
}

pub fn place(world: &mut World, pet: Option<String>, at: [f32; 2], is_held: bool) -> Result<Reply> {
    let pet = lookup::living(world, pet)?;
    let to = Some(Vec2::from(at)).filter(|at| at.is_finite());
    world.write_message(Relocate { pet, to, is_held });
    Ok(Reply::done())
}

pub fn remark(world: &mut World, name: &str, pet: Option<String>) -> Result<Reply> {
    let unknown = || failure!("there is no such topic; {}", text::suggest(name, Topic::names()));
    let topic = Topic::parse(name).ok_or_else(unknown)?;
    let pet = lookup::living(world, pet)?;
    world.write_message(Remark { is_forced: true, ..Remark::by(pet, topic) });
    let has_lines =
        |species: &Species| species.speech.lines.keys().any(|subject| subject.topic == topic);
    if world.get::<Species>(pet).is_some_and(has_lines) {
        return Ok(Reply::done());
    }
    Ok(Reply::noting(format!("this pet has no lines for \"{}\"", topic.name())))
}

pub fn pause(world: &mut World, is_paused: bool) -> Reply {
    world.resource_mut::<Pace>().is_paused = is_paused;
    Reply::done()
}

/// Pauses, and passes the time of one walking step.
pub fn step(world: &mut World) -> Reply {
    world.resource_mut::<Pace>().skip += TICK * 2;
    pause(world, true)
}

pub fn scale_time(world: &mut World, scale: f32) -> Result<Reply> {
    if !TIME_SCALES.contains(&scale) {
        return Err(failure!(
            "time cannot run at {scale} times; use {} to {}",
            TIME_SCALES.start(),
            TIME_SCALES.end()
        ));
    }
    world.resource_mut::<Pace>().scale = scale;
    Ok(Reply::done())
}
