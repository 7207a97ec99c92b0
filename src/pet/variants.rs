//! Follows the conditions that pick each pet's variant and each piece's presence.
//!
//! Such a rule can undo itself, as a hat does that is worn on windows and is too tall for one. It is
//! then left off, so that the world settles, and its author is told.

use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ActivePacks, Clock, CurrentPack, Facts, Moment, PackCache, Pet, PetSystems, PieceState,
    Priority, UpdateRound, Utterance, Voice,
};
use crate::pack::Condition;

/// A condition that comes true so often with no news from outside is going in circles.
const MOST_RETURNS: u8 = 3;
/// A rule that was left off is tried again once its condition fails, and at the latest after this.
const LONGEST_SUSPENSION: Duration = Duration::from_secs(300);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Suspended>().add_systems(
        Update,
        (pick_variants, show_pieces, tell_author).chain().in_set(PetSystems::React),
    );
}

/// A piece whose `visible` does not hold.
#[derive(Component)]
pub struct Absent;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    Variant(usize),
    Visible,
}

/// How each of a pet's switching conditions has lately gone.
#[derive(Component, Default)]
pub struct SwitchHistory(BTreeMap<Switch, History>);

#[derive(Default)]
struct History {
    held: bool,
    returns: u8,
    suspended_until: Option<Moment>,
}

/// A rule has been left off. It has the words for that.
#[derive(Message)]
struct Suspended(String);

#[derive(SystemParam)]
struct LoopGuard<'w> {
    clock: Res<'w, Clock>,
    round: Res<'w, UpdateRound>,
    active_packs: Res<'w, ActivePacks>,
    suspensions: MessageWriter<'w, Suspended>,
}

impl LoopGuard<'_> {
    /// Whether a switch is to be on. `may_suspend` is used up by leaving it off.
    fn is_on(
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
            self.suspensions.write(Suspended(format!(
                "{}: {field} keeps undoing its own condition ({condition}), so it is left off; \
                 give it a condition that it cannot change",
                current_pack.id
            )));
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
            guard.is_on(
                (Switch::Variant(index), &it.when),
                (current_pack, facts, &mut history),
                &mut true,
            )
        });
        if variant != pack_cache.variant {
            pack_cache.variant = variant;
            guard.clock.wake_now();
        }
    }
}

fn show_pieces(
    mut commands: Commands,
    mut pieces: Query<(
        Entity,
        &Pet,
        &CurrentPack,
        &Facts,
        &mut SwitchHistory,
        &mut PieceState,
        Has<Absent>,
    )>,
    mut guard: LoopGuard,
) {
    // One at a time, the oldest first: of two that shun each other, one can then stay.
    let mut may_suspend = true;
    for (entity, _, current_pack, facts, mut history, mut part, is_absent) in
        pieces.iter_mut().sort_by_key::<&Pet, _>(|pet| pet.number)
    {
        let is_visible = current_pack.piece.as_ref().is_none_or(|piece| {
            let rule = (Switch::Visible, &piece.visible);
            guard.is_on(rule, (current_pack, facts, &mut history), &mut may_suspend)
        });
        // From here on, its condition governs it again.
        part.is_called_out &= !is_visible;
        match (is_visible || part.is_called_out, is_absent) {
            (true, true) => _ = commands.entity(entity).remove::<Absent>(),
            (false, false) => _ = commands.entity(entity).insert(Absent),
            _ => continue,
        }
        guard.clock.wake_now();
    }
}

/// In the log and in a bubble, once for each version of the packs.
fn tell_author(
    mut suspensions: MessageReader<Suspended>,
    mut speakers: Query<(&Pet, &mut Voice), Without<Absent>>,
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
