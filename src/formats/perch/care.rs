//! Writes care content and reminders. They have a care package's fields, and its readers.

use super::{
    bundle::Bundle,
    notation::{Ron, fields, unless},
};
use crate::{
    formats::common::care::{RARITIES, TRIGGERS},
    pack::{
        CareContent,
        care::{CareEvent, Effect, Job, Listing, Ranges, Reaction, Trigger, UNLIMITED, Ware},
        routine::{Alert, Routine},
    },
};

pub fn write(care: &CareContent, bundle: &Bundle) -> Ron {
    let dialogue = care.dialogue.iter().map(|it| {
        let own = fields! { id: &it.id, enabled: unless(it.is_enabled, true), bubble_interval_sec: it.interval_seconds };
        own.and(reaction(&it.when, Ranges::ANY))
    });
    fields! {
        shop_items: Ron::list(care.wares.iter().map(|it| ware(it, bundle))).unless_empty(),
        work_jobs: Ron::list(care.jobs.iter().map(job)).unless_empty(),
        events: Ron::list(care.events.iter().map(event)).unless_empty(),
        mood_bubble_rules: Ron::list(dialogue).unless_empty(),
        mood_settings: care.hunger_rules.map(|it| fields! {
            low_hunger_threshold: it.threshold,
            low_hunger_delay_minutes: it.delay_minutes,
            low_hunger_check_minutes: it.check_minutes,
            low_hunger_drop_chance: it.chance_percent,
            low_hunger_drop_min: it.loss.0,
            low_hunger_drop_max: it.loss.1,
        }),
        refresh_settings: care.refresh_rules.map(|it| fields! {
            shop_daily_limit: it.shop.daily_limit,
            shop_offer_count: it.shop.offer_count,
            work_daily_limit: it.work.daily_limit,
            work_offer_count: it.work.offer_count,
        }),
    }
}

fn listing<T>(listing: &Listing<T>, name: &str, description: &str) -> Ron {
    fields! {
        id: &listing.id,
        name: name,
        description: unless(description, ""),
        enabled: unless(listing.is_enabled, true),
        sort_order: unless(listing.sort_order, 0),
    }
}

fn effect(effect: Effect) -> Ron {
    fields! {
        hunger_delta: unless(effect.hunger, 0),
        mood_delta: unless(effect.mood, 0),
        affinity_delta: unless(effect.affinity, 0),
        coin_delta: unless(effect.coins, 0),
    }
}

fn reaction(Reaction { ranges, lines }: &Reaction, usual: Ranges) -> Ron {
    let unusual = |range: (i32, i32), usual| Some(range).filter(|it| *it != usual).unzip();
    let (hunger, mood) = (unusual(ranges.hunger, usual.hunger), unusual(ranges.mood, usual.mood));
    let affinity = unusual(ranges.affinity, usual.affinity);
    fields! {
        min_hunger: hunger.0, max_hunger: hunger.1,
        min_mood: mood.0, max_mood: mood.1,
        min_affinity: affinity.0, max_affinity: affinity.1,
        bubble_texts: Ron::list(lines).unless_empty(),
    }
}

fn ware(ware: &Ware, bundle: &Bundle) -> Ron {
    let (stocked, item) = (&ware.what, &ware.what.item);
    let reactions = item.reactions.iter().map(|it| reaction(it, Ranges::ANY));
    listing(ware, &item.name, &item.description).and(effect(item.effect)).and(fields! {
        category: item.category.name(),
        rarity: Ron::choice(&RARITIES, item.rarity),
        price: stocked.price,
        stock: unless(stocked.stock, UNLIMITED),
        refresh_stock: unless(stocked.refresh_stock, stocked.stock),
        refresh_group: stocked.refresh_group.as_ref(),
        icon_path: stocked.icon.as_ref().map(|art| bundle.picture(art, &ware.id)),
        sound_path: stocked.sound.as_ref().map(|wav| bundle.sound(wav, &ware.id)),
        toy: stocked.toy.as_ref(),
        bubble_texts: Ron::list(&item.lines).unless_empty(),
        affinity_bubble_rules: Ron::list(reactions).unless_empty(),
    })
}

fn job(listed: &Listing<Job>) -> Ron {
    let job = &listed.what;
    listing(listed, &job.name, &job.description).and(fields! {
        duration_minutes: job.minutes,
        coin_reward: job.effect.coins,
        hunger_cost: unless(-job.effect.hunger, 0),
        mood_delta: unless(job.effect.mood, 0),
        affinity_delta: unless(job.effect.affinity, 0),
        mood_risk_percent: unless(job.mood_risk_percent, 100),
        bubble_texts: Ron::list(&job.lines).unless_empty(),
    })
}

fn event(event: &CareEvent) -> Ron {
    // Several words mean `Trigger::Stats`, each with its own ranges. The nearest needs the fewest.
    let fitting =
        TRIGGERS.iter().filter(|(_, (trigger, _)): &&(_, (Trigger, _))| *trigger == event.trigger);
    let written = fitting
        .map(|(word, (_, usual))| fields! { trigger: *word }.and(reaction(&event.when, *usual)));
    let trigger = written.min_by_key(|it| it.clone().into_entries().len());
    let own = fields! { id: &event.id, enabled: unless(event.is_enabled, true), cooldown_minutes: event.cooldown_minutes };
    own.and(effect(event.effect)).and(trigger.into())
}

pub fn write_routine(routine: &Routine, bundle: &Bundle) -> Ron {
    let reminders = routine.reminders.iter().map(|it| {
        let when = ["in", "at", "every"].into_iter().zip(it.plan.when.as_typed().map(Ron::from));
        fields! { id: unless(&it.id, &it.plan.text), text: &it.plan.text }
            .and(Ron::structure(when))
            .and(fields! {
                pose: it.plan.pose.as_ref(),
                silent: unless(it.plan.alert == Alert::Silent, false),
                sound_path: it.sound.as_ref().map(|wav| bundle.sound(wav, &it.id)),
            })
    });
    fields! {
        reminders: Ron::list(reminders).unless_empty(),
        do_not_disturb: unless(routine.do_not_disturb, false),
        quiet_hours: routine.quiet_hours.map(|it| it.to_string()),
        hide_hotkey: routine.hide_hotkey.map(|it| it.to_string()),
    }
}
