//! `set`: a setting, or something about one pet.

use std::path::PathBuf;

use bevy::prelude::*;

use super::lookup;
use crate::{
    control::Reply,
    error::{Error, Result, failure},
    pack::{Cue, Pack, PaletteSwap, Topic},
    pet::{Cued, Pet, Remark, Species},
    platform::{Keyboard, Layout},
    store::{
        ANY_MONITOR, Care, Dye, PET_KEYS, PetRecord, Setting, Settings, change_setting,
        parse_number, parse_switch,
    },
    text,
};

const MAX_NAME_CHARS: usize = 40;

/// Where settings are written. A host without one keeps them in memory.
#[derive(Resource, Deref)]
pub struct SettingsFile(pub PathBuf);

pub fn set(world: &mut World, key: &str, value: &str, pet: Option<String>) -> Result<Reply> {
    let key = key.trim().to_ascii_lowercase().replace('-', "_");
    if PET_KEYS.contains(&key.as_str()) {
        let pet = lookup::living(world, pet)?;
        set_for_pet(world, pet, &key, value)?;
        let is_deaf = key == "focus"
            && world.get::<Pet>(pet).is_some_and(|it| it.is_focused)
            && !world.get_resource::<Keyboard>().is_some_and(|it| it.has_timing);
        let note = is_deaf.then(|| {
            "the pet keeps its place, but cannot hear keys here; see `perch doctor`".to_owned()
        });
        return Ok(Reply { note, ..Reply::done() });
    }
    let setting = Setting::require(&key)?;
    if pet.is_some() {
        return Err(failure!("{key} is a setting for all pets; leave the pet out"));
    }
    let mut settings = world.resource::<Settings>().clone();
    setting.apply(&mut settings, value)?;
    if let Some(file) = world.get_resource::<SettingsFile>() {
        settings = change_setting(file, setting, value)?;
    }
    let is_unplugged = |layout: &&Layout| {
        setting.key == "monitor"
            && settings.monitor != ANY_MONITOR
            && layout.monitor_named(&settings.monitor).is_none()
    };
    let note = world.get_resource::<Layout>().filter(is_unplugged).map(|layout| {
        let names: Vec<&str> =
            layout.monitors.iter().map(|monitor| monitor.name.as_str()).collect();
        format!("no such monitor is connected, so pets use all of: {}", names.join(", "))
    });
    world.resource_mut::<Settings>().set_if_neq(settings);
    Ok(Reply { note, ..Reply::done() })
}

/// Takes up what a new pet's pack says of the settings that are still at their defaults, and tells what that was.
pub fn adopt(world: &mut World, pack: &Pack) -> Option<String> {
    let wishes = [
        ("do_not_disturb", pack.routine.do_not_disturb.then(|| true.to_string())),
        ("quiet_hours", pack.routine.quiet_hours.map(|it| it.to_string())),
        ("hide_hotkey", pack.routine.hide_hotkey.map(|it| it.to_string())),
    ];
    let mut changes = Vec::new();
    for (key, value) in wishes.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        let setting = Setting::named(key)?;
        let is_default = setting.written(world.resource()) == setting.written(&Settings::default());
        if is_default && set(world, key, &value, None).is_ok() {
            changes.push(format!("{key} to {value}"));
        }
    }
    (!changes.is_empty()).then(|| {
        format!("{} has set {}; `perch set` changes that", pack.name, changes.join(" and "))
    })
}

fn set_for_pet(world: &mut World, entity: Entity, key: &str, value: &str) -> Result {
    match key {
        "name" => {
            let name = Some(text::one_line(value, MAX_NAME_CHARS)).filter(|name| !name.is_empty());
            lookup::change(world, entity, |pet: &mut Pet| pet.given_name = name);
        }
        "stay" => {
            let stays = parse_switch(key, value)?;
            lookup::change(world, entity, |pet: &mut Pet| pet.stays = stays);
        }
        "focus" => {
            let is_focused = parse_switch(key, value)?;
            lookup::change(world, entity, |pet: &mut Pet| pet.is_focused = is_focused);
            world.write_message_batch(is_focused.then(|| Cued::new(entity, Cue::Focus)));
        }
        "key_speed" => {
            let is_shown = parse_switch(key, value)?;
            lookup::change(world, entity, |pet: &mut Pet| pet.key_speed = Some(is_shown));
        }
        "size" => {
            let size = parse_number(key, value, &PetRecord::SIZE_PERCENT)?;
            let mut before = size;
            lookup::change(world, entity, |pet: &mut Pet| {
                before = std::mem::replace(&mut pet.size_percent, size)
            });
            if size != before {
                world.write_message(Remark::by(
                    entity,
                    if size > before { Topic::Bigger } else { Topic::Smaller },
                ));
            }
        }
        "palette" => {
            let pairs = PaletteSwap::parse_pairs(value).map_err(Error)?;
            if !pairs.is_empty()
                && world.get::<Species>(entity).is_some_and(|it| it.body.figure.is_some())
            {
                return Err(failure!(
                    "a 3D model takes a coat, not a palette; `perch model` lists them"
                ));
            }
            lookup::change(world, entity, |dye: &mut Dye| dye.pairs = pairs);
        }
        "palette_tolerance" => {
            let tolerance = parse_number(key, value, &PaletteSwap::TOLERANCES)?;
            lookup::change(world, entity, |dye: &mut Dye| dye.tolerance = tolerance as f32);
        }
        _ if lookup::is_piece(world, entity) => {
            return Err(failure!("only a pet has {key}; name one"));
        }
        stat => {
            let level = parse_number(key, value, &(0..=100))? as f32;
            lookup::change(world, entity, |care: &mut Care| match stat {
                "hunger" => care.hunger = level,
                "mood" => care.mood = level,
                _ => care.affinity = level,
            });
        }
    }
    Ok(())
}
