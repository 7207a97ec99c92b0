//! Care: needs, events, jobs and the shop. It is the same for a pet of any format, in any world.

mod calendar;
mod effects;
mod emblems;
mod events;
mod needs;
mod offers;
mod records;
mod shop;
mod stats;
mod work;

pub use effects::{Effects, morsel};
pub use events::FreshStart;
pub use needs::Played;
pub use offers::List;
pub use records::{Board, CareRecords, CareTimers, Shift};
pub use stats::Care;
pub use work::progress_of;

use std::sync::Arc;

use bevy::{
    ecs::{query::QueryEntityError, system::SystemParam},
    prelude::*,
};

use crate::{
    base::{error::failure, language::from_pack},
    pack::{
        CareContent,
        care::{Effect, Ranges},
    },
    pet::{Priority, Utterance, prelude::*},
};

register_types!(CareOffers);

pub fn plugin(app: &mut App) {
    let keep_books = (calendar::keep_time, offers::keep_offers, work::pay_wages);
    let live =
        (needs::tick, needs::enjoy_company, work::announce, events::happen, needs::update_facts);
    app.init_resource::<CareOffers>()
        .init_resource::<CareRecords>()
        .init_resource::<calendar::SteadyReading>()
        .add_message::<events::Occasion>()
        .add_message::<Played>()
        .add_plugins(effects::plugin)
        .add_systems(Update, keep_books.chain().in_set(PetSystems::Books))
        .add_systems(Update, live.chain().in_set(PetSystems::Care));
}

/// Brings the books up to date. A host whose pets are all hidden sleeps, and may be hours behind.
pub fn settle(world: &mut World) -> Result {
    world.run_system_cached(calendar::keep_time)?;
    world.run_system_cached(offers::keep_offers)?;
    Ok(world.run_system_cached(work::pay_wages)?)
}

/// The care content in force. There is none until it has been read.
#[derive(Resource, Reflect, Default)]
pub struct CareOffers(#[reflect(ignore)] pub Option<Arc<CareContent>>);

/// All that a purchase, a use or the start of a job works with. Each is all or nothing.
#[derive(SystemParam)]
pub struct Checkout<'w, 's> {
    records: ResMut<'w, CareRecords>,
    household: ResMut<'w, Household>,
    care_offers: Res<'w, CareOffers>,
    settings: Res<'w, Settings>,
    clock: Res<'w, Clock>,
    pets: Query<'w, 's, shop::Customer>,
    commands: Commands<'w, 's>,
}

impl Care {
    fn is_within(self, ranges: Ranges) -> bool {
        // Stats show as whole numbers, and 20.4 must not fall between "to 20" and "from 21".
        let holds =
            |stat: f32, (min, max): (i32, i32)| (min..=max).contains(&(stat.round() as i32));
        holds(self.hunger, ranges.hunger)
            && holds(self.mood, ranges.mood)
            && holds(self.affinity, ranges.affinity)
    }

    fn change(&mut self, hunger: f32, mood: f32, affinity: f32) {
        for (stat, change) in
            [(&mut self.hunger, hunger), (&mut self.mood, mood), (&mut self.affinity, affinity)]
        {
            *stat = (*stat + change).clamp(0.0, 100.0);
        }
    }

    /// A loss of coins stops at none.
    fn take(&mut self, effect: Effect, household: &mut Household) {
        self.change(effect.hunger as f32, effect.mood as f32, effect.affinity as f32);
        household.coins = household.coins.saturating_add_signed(effect.coins.into());
    }
}

fn gone(_: QueryEntityError) -> crate::base::error::Error {
    failure!(Invalid, t!("needs-no-pet"))
}

/// Has a pet say a line, unless pets are to say only what they are told to.
fn say(voice: &mut Voice, line: Option<&String>, priority: Priority, settings: &Settings) {
    if let Some(line) = line.filter(|_| settings.talkativeness_percent > 0) {
        voice.offer(Utterance::verbatim(from_pack(line), priority));
    }
}
