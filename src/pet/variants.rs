//! Follows the conditions that pick each pet's variant.
//!
//! Such a rule can undo itself, as a hat does that is worn on windows and is too tall for one. It is
//! then left off, so that the world settles, and its author is told.

use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ActivePacks, Clock, CurrentPack, Facts, Identity, Moment, PackCache, PetSystems, Priority,
    UpdateRound, Utterance, Voice,
};
use crate::{
    base::{language::t, reflection::register_types},
    pack::Condition,
};

register_types!(Absent, SwitchHistory);

/// A condition that comes true so often with no news from outside is going in circles.
const MOST_RETURNS: u8 = 3;
/// A rule that was left off is tried again once its condition fails, and at the latest after this.
const LONGEST_SUSPENSION: Duration = Duration::from_secs(300);

pub(super) fn plugin(app: &mut App) {
    let tell_author = tell_author.before(super::voice::own_up_to_trouble);
    app.add_message::<Suspended>()
        .add_systems(Update, pick_variants.in_set(PetSystems::React))
        .add_systems(Update, tell_author.in_set(PetSystems::Speak));
}

/// A piece whose `visible` does not hold.
#[derive(Component, Reflect)]
pub struct Absent;

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Switch {
    Variant(usize),
    Visible,
}

/// How each of a pet's switching conditions has lately gone.
#[derive(Component, Reflect, Default)]
pub struct SwitchHistory(BTreeMap<Switch, History>);

#[derive(Reflect, Default)]
struct History {
    held: bool,
    returns: u8,
    suspended_until: Option<Moment>,
}

/// A rule has been left off. It has the words for that.
#[derive(Message)]
struct Suspended(String);

/// Reads a condition that switches something, and leaves off one that goes in circles.
#[derive(SystemParam)]
pub struct LoopGuard<'w> {
    clock: Res<'w, Clock>,
    round: Res<'w, UpdateRound>,
    active_packs: Res<'w, ActivePacks>,
    suspensions: MessageWriter<'w, Suspended>,
}

impl LoopGuard<'_> {
    /// Whether a switch is to be on. `may_suspend` is used up by leaving it off.
    pub fn is_on(
        &mut self,
        (switch, condition): (Switch, &Condition),
        (current_pack, facts, histories): (&CurrentPack, &Facts, &mut SwitchHistory),
        may_suspend: &mut bool,
    ) -> bool {
        let (history, holds) = (histories.0.entry(switch).or_default(), facts.holds(condition));
        if **self.round == 0 {
            // An edit may have mended it.
            let is_over =
                |until: &mut Moment| self.active_packs.is_changed() || self.clock.now() >= *until;
            history.suspended_until.take_if(|until| !holds || is_over(until));
            history.returns = 0;
        }
        let is_back = holds && !history.held;
        (history.held, history.returns) = (holds, history.returns.saturating_add(is_back.into()));
        if is_back
            && history.returns >= MOST_RETURNS
            && history.suspended_until.is_none()
            && std::mem::take(may_suspend)
        {
            history.suspended_until = Some(self.clock.now() + LONGEST_SUSPENSION);
            let field = match switch {
                Switch::Variant(index) => format!("variants[{index}]"),
                Switch::Visible => "visible".to_owned(),
            };
            let message = t!("variant-undoes-itself", pack = current_pack.id, field, condition);
            self.suspensions.write(Suspended(message));
        }
        holds && history.suspended_until.is_none()
    }
}

fn pick_variants(
    mut pets: Query<(&CurrentPack, &Facts, &mut SwitchHistory, &mut PackCache)>,
    mut guard: LoopGuard,
) {
    for (current_pack, facts, mut history, mut pack_cache) in &mut pets {
        let variant = current_pack.variants.iter().enumerate().position(|(index, it)| {
            let rule = (Switch::Variant(index), &it.when);
            guard.is_on(rule, (current_pack, facts, &mut history), &mut true)
        });
        if variant != pack_cache.variant {
            pack_cache.variant = variant;
            guard.clock.wake_now();
        }
    }
}

/// In the log and in a bubble, once for each version of the packs.
fn tell_author(
    mut suspensions: MessageReader<Suspended>,
    mut speakers: Query<(&Identity, &mut Voice), Without<Absent>>,
    active_packs: Res<ActivePacks>,
    mut told: Local<HashSet<String>>,
) {
    if active_packs.is_changed() {
        told.clear();
    }
    for Suspended(message) in suspensions.read().filter(|it| told.insert(it.0.clone())) {
        warn!("{message}");
        if let Some((_, mut voice)) = speakers.iter_mut().min_by_key(|(pet, _)| pet.number) {
            voice.offer(Utterance::verbatim(message.clone(), Priority::Ordered));
        }
    }
}
