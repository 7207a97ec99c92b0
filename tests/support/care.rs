//! A care package of our own, with every field of the format.

use std::{fs, path::Path};

use serde_json::{Value, json};

use super::fixtures::{MAGENTA, write_frame};

pub fn teahouse() -> Value {
    json!({
        "schema_version": 1, "id": "teahouse", "title": "The Teahouse", "type": "care",
        "content_kind": "care", "assets_mode": "bundled",
        "shop_items": [{
            "id": "cookie", "name": "Fish cookie", "description": "Smells of the sea.",
            "category": "food", "rarity": "common", "price": 18,
            "hunger_delta": 20, "affinity_delta": 2, "mood_delta": 4, "coin_delta": 0,
            "icon_path": "assets/cookie.png", "sound_path": "assets/bite.wav", "bubble_texts": ["Tasty."],
            "affinity_bubble_rules": [{
                "id": "friend", "name": "For a friend", "min_affinity": 80, "max_affinity": 100,
                "bubble_texts": ["You know me."]
            }],
            "enabled": true, "stock": 3, "refresh_stock": 3, "refresh_group": "snacks", "sort_order": 10
        }],
        "work_jobs": [{
            "id": "cups", "name": "Cup washer", "description": "Mind the handles.",
            "duration_minutes": 5, "coin_reward": 35, "hunger_cost": 6, "affinity_delta": 2,
            "mood_delta": -6, "mood_risk_percent": 45, "bubble_texts": ["All clean."],
            "enabled": true, "sort_order": 10
        }],
        "care_events": [{
            "id": "nudge", "name": "A nudge", "trigger": "hunger_low",
            "min_hunger": 0, "max_hunger": 20, "min_affinity": 0, "max_affinity": 100, "min_mood": 0, "max_mood": 100,
            "hunger_delta": 0, "affinity_delta": 0, "mood_delta": 0, "coin_delta": 0,
            "bubble_texts": ["Any food?"], "cooldown_minutes": 30, "enabled": true
        }],
        "mood_settings": {
            "low_hunger_threshold": 20, "low_hunger_delay_minutes": 60, "low_hunger_check_minutes": 60,
            "low_hunger_drop_chance": 45, "low_hunger_drop_min": 3, "low_hunger_drop_max": 8
        },
        "refresh_settings": {"work_daily_limit": 3, "shop_daily_limit": 3, "work_offer_count": 3, "shop_offer_count": 6},
        "mood_bubble_rules": [{
            "id": "happy", "name": "Happy", "min_hunger": 80, "max_hunger": 100, "min_affinity": 80,
            "max_affinity": 100, "min_mood": 70, "max_mood": 100,
            "bubble_texts": ["Play with me.", "What a day."], "bubble_interval_sec": 180, "enabled": true
        }]
    })
}

/// Writes the manifest as `file`, with the teahouse's icon and its sound, a second of a square wave.
pub fn write_package(folder: &Path, file: &str, manifest: &Value) {
    write_frame(&folder.join("assets/cookie.png"), MAGENTA);
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::create(folder.join("assets/bite.wav"), spec).unwrap();
    (0..8000)
        .for_each(|at| wav.write_sample(if at % 40 < 20 { 20_000_i16 } else { -20_000 }).unwrap());
    wav.finalize().unwrap();
    fs::write(folder.join(file), manifest.to_string()).unwrap();
}

pub const MANIFEST: &str = "desktop_pet_studio_workshop.json";
