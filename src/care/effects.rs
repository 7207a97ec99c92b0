//! What shows of care: food that is eaten, a gift, coins that float up, and the badge of a job.

use std::time::Duration;

use bevy::prelude::*;

use super::{CareTimers, emblems};
use crate::{
    art::Art,
    pack::Frame,
    pet::{TICK, prelude::*},
};

register_types!(Effects);

const MEAL: Duration = Duration::from_secs(3);
const BITES: f32 = 4.0;
const GIFT: Duration = Duration::from_millis(2600);
const COINS: Duration = Duration::from_millis(1900);
const ITEM_PX: f32 = 32.0;
const EMBLEM_SCALE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Received>().register_required_components::<Pet, Effects>().add_systems(
        Update,
        (show_items, show_coins, show_jobs).chain().in_set(PetSystems::Report),
    );
}

#[derive(Message)]
pub(super) struct Received {
    pub pet: Entity,
    pub icon: Option<Art>,
    pub is_food: bool,
}

/// Small pictures that go with a pet. Each world draws them.
#[derive(Component, Reflect, Default)]
pub struct Effects(#[reflect(ignore)] Vec<Effect>);

struct Effect {
    kind: EffectKind,
    frame: Frame,
    began: Moment,
}

#[derive(Clone, Copy, PartialEq)]
enum EffectKind {
    Meal,
    Gift,
    Coins,
    Job,
}

/// How an effect looks at one moment.
pub struct EffectLook<'a> {
    pub frame: &'a Frame,
    /// From the pet's feet to the picture's bottom centre: ahead in the pet's lengths, and up in its heights.
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
}

impl Effect {
    fn new(kind: EffectKind, art: Art, size: Vec2, began: Moment) -> Self {
        let anchor = size * Vec2::new(0.5, 1.0);
        Self { kind, frame: Frame { art, size, anchor, duration: TICK, style: None }, began }
    }

    fn length(&self) -> Option<Duration> {
        match self.kind {
            EffectKind::Meal => Some(MEAL),
            EffectKind::Gift => Some(GIFT),
            EffectKind::Coins => Some(COINS),
            EffectKind::Job => None,
        }
    }

    fn look(&self, now: Moment) -> EffectLook<'_> {
        let share =
            self.length().map_or(0.0, |it| (now - self.began).div_duration_f32(it).min(1.0));
        let fading = ((1.0 - share) * 4.0).min(1.0);
        let (offset, scale, opacity) = match self.kind {
            EffectKind::Meal => {
                (Vec2::X * 0.58, 1.0 - (share * BITES).floor() / (BITES + 1.0), 1.0)
            }
            EffectKind::Gift => {
                let rise = EaseFunction::BackOut.sample_clamped(share * 4.0);
                (Vec2::new(0.7, 0.1 + 0.35 * rise), 1.0, fading)
            }
            // Behind it, clear of the food and of its bubble.
            EffectKind::Coins => (Vec2::new(-1.05, 0.1 + 0.55 * share), 1.0, fading),
            EffectKind::Job => (Vec2::X * -0.68, 1.0, 1.0),
        };
        EffectLook { frame: &self.frame, offset, scale, opacity }
    }
}

impl Effects {
    pub fn looks(&self, now: Moment) -> impl Iterator<Item = EffectLook<'_>> {
        self.0.iter().map(move |effect| effect.look(now))
    }

    pub fn are_moving(&self) -> bool {
        self.0.iter().any(|effect| effect.length().is_some())
    }

    /// It takes the place of any other of its kind.
    fn show(&mut self, effect: Effect, clock: &Clock) {
        effect.length().map(|length| clock.after(length));
        self.0.retain(|it| it.kind != effect.kind);
        self.0.push(effect);
    }
}

fn show_items(
    mut gifts: MessageReader<Received>,
    mut pets: Query<&mut Effects>,
    clock: Res<Clock>,
) {
    for mut effects in pets.iter_mut().filter(|it| it.are_moving()) {
        effects.0.retain(|it| it.length().is_none_or(|length| !clock.is_due(it.began + length)));
    }
    for Received { pet, icon, is_food } in gifts.read() {
        let (kind, usual): (_, fn() -> _) = if *is_food {
            (EffectKind::Meal, emblems::food)
        } else {
            (EffectKind::Gift, emblems::gift)
        };
        let (Ok(mut effects), Some(art)) = (pets.get_mut(*pet), icon.clone().or_else(usual)) else {
            continue;
        };
        let size = art.size_px().as_vec2() * ITEM_PX / art.size_px().max_element() as f32;
        effects.show(Effect::new(kind, art, size, clock.now()), &clock);
    }
}

/// They float from the pet that had to do with it, or else from the first.
fn show_coins(
    mut pet_events: MessageReader<PetEvent>,
    mut pets: Query<(&Identity, &mut Effects), (With<CurrentPack>, Without<OutOfSight>)>,
    (household, clock): (Res<Household>, Res<Clock>),
    mut last: Local<Option<u64>>,
) {
    use PetEventKind::{CareEvent, Used, WorkEnded};
    let cause =
        pet_events.read().filter(|it| matches!(it.event, Used | WorkEnded | CareEvent)).last();
    let change =
        last.replace(household.coins).map_or(0, |it| i128::from(household.coins) - i128::from(it));
    if change == 0 {
        return;
    }
    let involved = cause.and_then(|it| it.pet.as_ref());
    let pet = pets.iter_mut().min_by_key(|(it, _)| (Some(&it.id) != involved, it.number));
    if let Some(((_, mut effects), art)) = pet.zip(emblems::coins(change)) {
        effects.show(emblem(EffectKind::Coins, art, &clock), &clock);
    }
}

fn show_jobs(mut pets: Query<(&CareTimers, &mut Effects)>, clock: Res<Clock>) {
    for (timers, mut effects) in &mut pets {
        match (timers.shift.is_some(), effects.0.iter().any(|it| it.kind == EffectKind::Job)) {
            (true, false) => {
                effects.0.extend(emblems::toolbox().map(|it| emblem(EffectKind::Job, it, &clock)))
            }
            (false, true) => effects.0.retain(|it| it.kind != EffectKind::Job),
            _ => {}
        }
    }
}

/// Food of no particular kind.
pub fn morsel() -> Option<Frame> {
    let art = emblems::food()?;
    let size = art.size_px().as_vec2() * ITEM_PX / art.size_px().max_element() as f32;
    Some(Effect::new(EffectKind::Meal, art, size, Moment::START).frame)
}

fn emblem(kind: EffectKind, art: Art, clock: &Clock) -> Effect {
    let size = art.size_px().as_vec2() * EMBLEM_SCALE;
    Effect::new(kind, art, size, clock.now())
}
