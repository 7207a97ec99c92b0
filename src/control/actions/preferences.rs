//! `set`: a setting, or something about one pet.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::lookup::{PetLookup, gone};
use crate::{
    art::PaletteSwap,
    base::{
        error::{Result, failure},
        language::t,
        text,
    },
    care::Care,
    desk::LastDrop,
    pet::{Energy, Places, Spot, Trait, Traits, UserPalette, WorldName, prelude::*},
    platform::{Keyboard, Layout},
    protocol::Reply,
    settings::{ANY_MONITOR, Home, Setting, change_setting, parse_number, parse_switch},
    space::Body,
};

register_types!(SettingsHome);

const MAX_NAME_CHARS: usize = 40;

/// Where settings are written. A host without one keeps them in memory.
#[derive(Resource, Reflect, Deref)]
#[reflect(from_reflect = false)]
pub struct SettingsHome(#[reflect(ignore)] pub Home);

#[derive(SystemParam)]
pub struct SettingsMut<'w> {
    pub current: ResMut<'w, Settings>,
    home: Option<Res<'w, SettingsHome>>,
}

impl SettingsMut<'_> {
    /// Changes the file too. Gives anything that the user should know of that.
    fn change(&mut self, setting: &Setting, value: &str) -> Result<Option<String>> {
        let (mut settings, mut note) = (self.current.clone(), None);
        setting.apply(&mut settings, value)?;
        if let Some(home) = &self.home {
            (settings, note) = change_setting(home, setting, value, Some(&self.current))?;
        }
        self.current.set_if_neq(settings);
        Ok(note)
    }

    /// Takes up what a new pet's pack says of the settings that are still at their defaults, and tells what that was.
    pub fn adopt(&mut self, pack: &Pack) -> Option<String> {
        let wishes = [
            ("do_not_disturb", pack.routine.do_not_disturb.then(|| true.to_string())),
            ("quiet_hours", pack.routine.quiet_hours.map(|it| it.to_string())),
            ("hide_hotkey", pack.routine.hide_hotkey.map(|it| it.to_string())),
        ];
        let mut changes = Vec::new();
        for (key, value) in wishes.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            let setting = Setting::named(key)?;
            let is_default =
                setting.written(&self.current) == setting.written(&Settings::default());
            if is_default && self.change(setting, &value).is_ok() {
                changes.push((key, value));
            }
        }
        let name = pack.shown_name();
        Some(match &changes[..] {
            [] => return None,
            [(key, value)] => t!("command-adopted-one", name, key, value),
            [(key, value), (key2, value2)] => {
                t!("command-adopted-two", name, key, value, key2, value2)
            }
            [(key, value), (key2, value2), (key3, value3), ..] => {
                t!("command-adopted-three", name, key, value, key2, value2, key3, value3)
            }
        })
    }
}

pub fn set(
    In((setting, value, pet)): In<(&'static Setting, String, Option<String>)>,
    mut settings: SettingsMut,
    layout: Option<Res<Layout>>,
) -> Result<Reply> {
    if pet.is_some() {
        return Err(failure!(Invalid, t!("command-setting-for-all", key = setting.key)));
    }
    let of_file = settings.change(setting, &value)?;
    let monitor =
        Some(&settings.current.monitor).filter(|it| setting.key == "monitor" && *it != ANY_MONITOR);
    let lacking =
        layout.filter(|layout| monitor.is_some_and(|it| layout.monitor_named(it).is_none()));
    let note = lacking.map(|layout| {
        let names = Vec::from_iter(layout.monitors.iter().map(|monitor| monitor.name.as_str()));
        t!("command-no-such-monitor", monitors = names.join(&t!("list-separator")))
    });
    Ok(Reply { note: of_file.or(note), ..Reply::done() })
}

pub fn set_for_pet(
    In((key, value, name)): In<(String, String, Option<String>)>,
    mut commands: Commands,
    pets: PetLookup,
    mut chosen: Query<(
        &mut Preferences,
        &mut UserPalette,
        Option<(&mut Care, &mut Energy, &mut Traits)>,
    )>,
    clock: Res<Clock>,
    keyboard: Option<Res<Keyboard>>,
) -> Result<Reply> {
    let (key, value) = (key.as_str(), value.as_str());
    let suits_a_toy = ["name", "size", "palette", "palette_tolerance"].contains(&key);
    let entity = if suits_a_toy { pets.living(name)? } else { pets.living_actor(name)? };
    let is_model = pets.get(entity)?.1.body.figure.is_some();
    let (mut pet, mut palette, care) = chosen.get_mut(entity).map_err(gone)?;
    match key {
        "name" => {
            let name = Some(text::one_line(value, MAX_NAME_CHARS)).filter(|it| !it.is_empty());
            commands.entity(entity).entry::<Identity>().and_modify(|mut it| it.given_name = name);
        }
        "stay" => pet.stays = parse_switch(key, value)?,
        "key_speed" => pet.key_speed = Some(parse_switch(key, value)?),
        "focus" => {
            pet.is_focused = parse_switch(key, value)?;
            if pet.is_focused {
                commands.write_message(Cued::new(entity, Cue::Focus));
                if !keyboard.is_some_and(|it| it.has_timing) {
                    let note = t!("command-cannot-hear-keys");
                    return Ok(Reply::noting(note));
                }
            }
        }
        "size" => {
            let size = parse_number(key, value, &Preferences::SIZE_PERCENT)?;
            let before = std::mem::replace(&mut pet.size_percent, size);
            if size != before {
                let topic = if size > before { Topic::Bigger } else { Topic::Smaller };
                commands.write_message(Remark::by(entity, topic));
            }
        }
        "palette" => {
            let pairs = PaletteSwap::parse_pairs(value)?;
            if !pairs.is_empty() && is_model {
                return Err(failure!(Invalid, t!("command-coat-not-palette")));
            }
            palette.pairs = pairs;
        }
        "palette_tolerance" => {
            palette.tolerance = parse_number(key, value, &PaletteSwap::TOLERANCES)? as f32
        }
        stat => {
            let (mut care, mut energy, mut traits) =
                care.ok_or_else(|| failure!(Invalid, t!("command-only-a-pet-has", key)))?;
            let level = parse_number(key, value, &(0..=100))? as f32;
            match stat {
                "hunger" => care.hunger = level,
                "mood" => care.mood = level,
                "affinity" => care.affinity = level,
                "energy" => energy.set(level, clock.now()),
                _ => Trait::ALL
                    .into_iter()
                    .filter(|it| it.name() == stat)
                    .for_each(|it| *traits.get_mut(it) = level as u32),
            }
        }
    }
    Ok(Reply::done())
}

pub fn set_home(
    In((value, name)): In<(String, Option<String>)>,
    pets: PetLookup,
    mut bodies: Query<(&Body, Option<&LastDrop>, &mut Places)>,
    (world_name, clock): (Res<WorldName>, Res<Clock>),
) -> Result<Reply> {
    let (body, last_drop, mut places) = bodies.get_mut(pets.living_actor(name)?).map_err(gone)?;
    // Furniture that the user has moved has a home, and goes back to its place in the layout without it.
    if body.depth.is_some() && parse_switch("home", &value)? {
        return Err(failure!(Unavailable, t!("command-homes-only-on-desktop")));
    }
    let feet = body.path.at(clock.now());
    let spot = last_drop.and_then(|it| it.spot_meant(body, clock.now())).unwrap_or(feet);
    places.set_spot(
        Spot::Home,
        &world_name,
        parse_switch("home", &value)?.then_some(spot.extend(0.0)),
    );
    Ok(Reply::done())
}
