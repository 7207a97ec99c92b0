//! `perch get`.

use serde_json::{Value, json};

use super::output::{complain, print};
use crate::{
    base::error::{Result, failure},
    control::Client,
    protocol::PetStatus,
    settings::{Home, PET_KEYS, SETTINGS, Setting, read_settings, tidy_key},
};

/// Prints values as `perch set` takes them. A setting can be read with no host running.
pub fn get(home: &Home, key: Option<&str>, pet: Option<String>) -> Result {
    let reading = read_settings(&home.settings_file(), None);
    for mistake in &reading.mistakes {
        complain("warning", &format!("{}: {mistake}", home.settings_file().display()));
    }
    let settings = reading.settings;
    let value_of = |it: &Setting| it.typed(&settings);
    let Some(key) = key.map(tidy_key) else {
        return SETTINGS.iter().try_for_each(|it| print(format!("{} {}", it.key, value_of(it))));
    };
    if !PET_KEYS.contains(&key.as_str()) {
        let setting = Setting::require(&key)?;
        return match pet {
            Some(_) => Err(failure!(Invalid, "{key} is a setting for all pets; leave the pet out")),
            None => print(value_of(setting)),
        };
    }
    print(plain(about_a_pet(&Client::connect(home)?.pet_status(pet)?, &key)))
}

fn about_a_pet(pet: &PetStatus, key: &str) -> Value {
    match key {
        "stay" => json!(pet.stays),
        "home" => json!(pet.home.is_some()),
        "focus_timer" => json!(pet.focus_seconds_left.unwrap_or(0).div_ceil(60)),
        "hunger" | "mood" | "affinity" => {
            json!(json!(pet.care)[key].as_f64().map(|it| it.round() as u32))
        }
        "energy" => json!(pet.energy.round() as u32),
        "playful" | "bold" | "sociable" | "lazy" => json!(pet.traits)[key].take(),
        "palette_tolerance" => json!(pet.palette.tolerance as u32),
        "palette" if pet.palette.pairs.is_empty() => json!("none"),
        "palette" => {
            let pairs = pet.palette.pairs.iter().map(|(from, to)| format!("{from}={to}"));
            json!(Vec::from_iter(pairs).join(","))
        }
        _ => json!(pet)[key].take(),
    }
}

fn plain(value: Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
