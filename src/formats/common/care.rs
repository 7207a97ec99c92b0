//! Shop items, jobs, events, dialogue and their settings.
//!
//! A number out of range is clamped and an unknown word takes the default, each with a warning.

use std::ops::RangeInclusive;

use super::{
    assets::Assets,
    fields::{at_most, is_enabled, lines},
};
use crate::{
    base::language::t,
    pack::{
        CareContent, PackId,
        care::{
            CareEvent, Category, Dialogue, Effect, HungerRules, Item, Job, Listing, Ranges, Rarity,
            Reaction, RefreshRules, Rotation, Stocked, Trigger, UNLIMITED,
        },
    },
    syntax::json::Field,
};

const MAX_ENTRIES: usize = 1000;
const MAX_REACTIONS: usize = 50;
const STAT: RangeInclusive<i32> = 0..=100;
const CHANGE: RangeInclusive<i32> = -100..=100;
/// What "low" and "high" mean to an event that gives no range for its stat.
const LOW: (i32, i32) = (0, 25);
const HIGH: (i32, i32) = (75, 100);

const COMMON: [&str; 4] = ["id", "name", "enabled", "bubble_texts"];
const RANGES: [&str; 6] =
    ["min_hunger", "max_hunger", "min_mood", "max_mood", "min_affinity", "max_affinity"];
const DELTAS: [&str; 4] = ["hunger_delta", "mood_delta", "affinity_delta", "coin_delta"];
const ITEM: [&str; 12] = [
    "description",
    "category",
    "rarity",
    "price",
    "icon_path",
    "sound_path",
    "toy",
    "affinity_bubble_rules",
    "stock",
    "refresh_stock",
    "refresh_group",
    "sort_order",
];
const PRICE: RangeInclusive<i32> = 0..=999_999;
const JOB: [&str; 8] = [
    "description",
    "duration_minutes",
    "coin_reward",
    "hunger_cost",
    "affinity_delta",
    "mood_delta",
    "mood_risk_percent",
    "sort_order",
];
const CATEGORIES: [(&str, Category); 3] =
    [("food", Category::Food), ("gift", Category::Gift), ("collectible", Category::Collectible)];
pub const RARITIES: [(&str, Rarity); 4] = [
    ("common", Rarity::Common),
    ("uncommon", Rarity::Uncommon),
    ("rare", Rarity::Rare),
    ("epic", Rarity::Epic),
];
pub const TRIGGERS: [(&str, (Trigger, Ranges)); 9] = [
    ("startup", (Trigger::Startup, Ranges::ANY)),
    ("hunger_low", (Trigger::Stats, Ranges { hunger: LOW, ..Ranges::ANY })),
    ("hunger_high", (Trigger::Stats, Ranges { hunger: HIGH, ..Ranges::ANY })),
    ("affinity_low", (Trigger::Stats, Ranges { affinity: LOW, ..Ranges::ANY })),
    ("affinity_high", (Trigger::Stats, Ranges { affinity: HIGH, ..Ranges::ANY })),
    ("mood_low", (Trigger::Stats, Ranges { mood: LOW, ..Ranges::ANY })),
    ("mood_high", (Trigger::Stats, Ranges { mood: HIGH, ..Ranges::ANY })),
    ("work_complete", (Trigger::WorkComplete, Ranges::ANY)),
    ("item_used", (Trigger::ItemUsed, Ranges::ANY)),
];

/// A package calls its events `care_events`, and a full pet `events`.
pub fn read(section: &Field, events_key: &str, assets: &Assets) -> CareContent {
    let known = [
        "shop_items",
        "work_jobs",
        events_key,
        "mood_bubble_rules",
        "mood_settings",
        "refresh_settings",
    ];
    section.warn_of_misspelt(&known);
    let event_keys = [&["trigger", "cooldown_minutes"][..], &RANGES, &DELTAS];
    let dialogue_keys = [&["bubble_interval_sec"][..], &RANGES];
    let content = CareContent {
        wares: entries(section, "shop_items", &[&ITEM, &DELTAS], |id, it| {
            let (listing, price) = (listing(id, it, ware(it, assets)), it.get("price"));
            let is_priced = !price.is_present() || price.clamped(PRICE).is_some();
            if !is_priced {
                it.warn(t!("read-bad-price"));
            }
            Listing { is_enabled: listing.is_enabled && is_priced, ..listing }
        }),
        jobs: entries(section, "work_jobs", &[&JOB], |id, it| listing(id, it, job(it))),
        events: entries(section, events_key, &event_keys, event),
        dialogue: entries(section, "mood_bubble_rules", &dialogue_keys, dialogue),
        hunger_rules: hunger_rules(section.get("mood_settings").lenient()),
        refresh_rules: refresh_rules(section.get("refresh_settings").lenient()),
    };
    // Within one package too, the same id updates.
    let mut merged = CareContent::default();
    merged.add(&content);
    merged
}

fn entries<T>(
    section: &Field,
    key: &str,
    known: &[&[&str]],
    read: impl Fn(String, &Field) -> T,
) -> Vec<T> {
    let (known, mut ids) = ([&COMMON[..], &known.concat()].concat(), Vec::new());
    let entry = |field: Field| {
        let field = field.lenient().object(&known);
        let id = field.get("id").label(80).or_else(|| field.get("name").label(80));
        let id =
            id.or_else(|| field.is_object().then(|| field.warn(t!("read-no-id"))).and(None))?;
        if ids.contains(&id) {
            field.get("id").warn(t!("read-same-id"));
        }
        ids.push(id.clone());
        Some(read(id, &field))
    };
    at_most(&section.get(key), MAX_ENTRIES).into_iter().filter_map(entry).collect()
}

fn listing<T>(id: String, field: &Field, what: T) -> Listing<T> {
    Listing {
        id,
        is_enabled: is_enabled(field),
        sort_order: field.get("sort_order").clamped(-9999..=9999).unwrap_or(0),
        depth: 0,
        what,
    }
}

fn name(field: &Field) -> String {
    field.get("name").label(80).or_else(|| field.get("id").label(80)).unwrap_or_default()
}

fn count(field: &Field, key: &str, range: RangeInclusive<i32>, usual: u32) -> u32 {
    field.get(key).clamped(range).map_or(usual, i32::unsigned_abs)
}

fn effect(field: &Field) -> Effect {
    let [hunger, mood, affinity] = ["hunger_delta", "mood_delta", "affinity_delta"]
        .map(|key| field.get(key).clamped(CHANGE).unwrap_or(0));
    Effect {
        hunger,
        mood,
        affinity,
        coins: field.get("coin_delta").clamped(-999_999..=999_999).unwrap_or(0),
    }
}

fn reaction(field: &Field, usual: Ranges) -> Reaction {
    let range = |stat: &str, usual| {
        let (min, max) = (field.get(&format!("min_{stat}")), field.get(&format!("max_{stat}")));
        match (min.clamped(STAT), max.clamped(STAT)) {
            (None, None) => usual,
            (Some(low), Some(high)) if low > high => {
                min.warn(t!("read-min-above-max", stat));
                (low, high)
            }
            (low, high) => (low.unwrap_or(0), high.unwrap_or(100)),
        }
    };
    let ranges = Ranges {
        hunger: range("hunger", usual.hunger),
        mood: range("mood", usual.mood),
        affinity: range("affinity", usual.affinity),
    };
    Reaction { ranges, lines: lines(field) }
}

fn ware(field: &Field, assets: &Assets) -> Stocked {
    let known = [&COMMON[..], &RANGES, &["bubble_interval_sec"]].concat();
    let rules = at_most(&field.get("affinity_bubble_rules"), MAX_REACTIONS)
        .into_iter()
        .map(|it| it.object(&known));
    let stock = field.get("stock").clamped(UNLIMITED..=9999).unwrap_or(UNLIMITED);
    Stocked {
        item: Item {
            name: name(field),
            description: field.get("description").label(400).unwrap_or_default(),
            category: field.get("category").choice_or_first(&CATEGORIES),
            rarity: field.get("rarity").choice_or_first(&RARITIES),
            effect: effect(field),
            lines: lines(field),
            reactions: rules.filter(is_enabled).map(|rule| reaction(&rule, Ranges::ANY)).collect(),
        },
        price: count(field, "price", PRICE, 0).into(),
        stock,
        refresh_stock: field.get("refresh_stock").clamped(UNLIMITED..=9999).unwrap_or(stock),
        refresh_group: field.get("refresh_group").label(80),
        icon: assets.icon(&field.get("icon_path").strict()),
        sound: assets.sound(&field.get("sound_path").strict()),
        toy: field.get("toy").label(200).map(|it| PackId::from_name(&it)),
    }
}

fn job(field: &Field) -> Job {
    let number = |key, range| field.get(key).clamped(range).unwrap_or(0);
    Job {
        name: name(field),
        description: field.get("description").label(400).unwrap_or_default(),
        minutes: count(field, "duration_minutes", 1..=480, 5),
        effect: Effect {
            hunger: -number("hunger_cost", STAT),
            mood: number("mood_delta", CHANGE),
            affinity: number("affinity_delta", CHANGE),
            coins: number("coin_reward", 0..=99_999),
        },
        mood_risk_percent: count(field, "mood_risk_percent", STAT, 100),
        lines: lines(field),
    }
}

fn event(id: String, field: &Field) -> CareEvent {
    let (trigger, usual) =
        field.get("trigger").required(&t!("read-add-trigger")).choice_or_first(&TRIGGERS);
    CareEvent {
        id,
        is_enabled: is_enabled(field),
        trigger,
        when: reaction(field, usual),
        effect: effect(field),
        cooldown_minutes: count(field, "cooldown_minutes", 0..=1440, 30),
    }
}

fn dialogue(id: String, field: &Field) -> Dialogue {
    let interval_seconds = count(field, "bubble_interval_sec", 15..=86_400, 600);
    Dialogue {
        id,
        is_enabled: is_enabled(field),
        when: reaction(field, Ranges::ANY),
        interval_seconds,
    }
}

fn hunger_rules(field: Field) -> Option<HungerRules> {
    let keys =
        ["threshold", "delay_minutes", "check_minutes", "drop_chance", "drop_min", "drop_max"]
            .map(|it| format!("low_hunger_{it}"));
    let [threshold, delay, check, chance, least, most] = keys.each_ref().map(String::as_str);
    let (field, usual) =
        (field.object(&[threshold, delay, check, chance, least, most]), HungerRules::default());
    let least = count(&field, least, 1..=100, usual.loss.0);
    field.is_object().then(|| HungerRules {
        threshold: count(&field, threshold, STAT, usual.threshold),
        delay_minutes: count(&field, delay, 1..=1440, usual.delay_minutes),
        check_minutes: count(&field, check, 1..=1440, usual.check_minutes),
        chance_percent: count(&field, chance, STAT, usual.chance_percent),
        loss: (least, count(&field, most, least.cast_signed()..=100, usual.loss.1.max(least))),
    })
}

fn refresh_rules(field: Field) -> Option<RefreshRules> {
    let known = ["shop_daily_limit", "work_daily_limit", "shop_offer_count", "work_offer_count"];
    let field = field.object(&known);
    let rotation = |list: &str, most, usual: Rotation| Rotation {
        daily_limit: count(&field, &format!("{list}_daily_limit"), 0..=99, usual.daily_limit),
        offer_count: count(&field, &format!("{list}_offer_count"), 1..=most, usual.offer_count),
    };
    let usual = RefreshRules::default();
    field.is_object().then(|| RefreshRules {
        shop: rotation("shop", 48, usual.shop),
        work: rotation("work", 24, usual.work),
    })
}
