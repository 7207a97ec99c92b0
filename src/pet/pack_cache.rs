//! Which look of its pack a pet wears: its variant, with any borrowed poses, in the user's colours.

use serde::{Deserialize, Serialize};
use std::sync::Arc;

use bevy::prelude::*;

use super::{ActivePacks, PoseChoices};
use crate::{art::PaletteSwap, base::reflection::register_types, pack::Pack};

register_types!(PackCache, UserPalette);

#[derive(Component, Reflect, Default)]
pub struct PackCache {
    /// The first whose condition holds.
    pub variant: Option<usize>,
    /// Kept, since each new recolouring has to be decoded and uploaded again.
    #[reflect(ignore)]
    tailored: Option<(Pattern, Arc<Pack>)>,
}

/// All that a look is made from.
struct Pattern {
    /// Its own, and then those that lend it poses.
    packs: Vec<Arc<Pack>>,
    variant: Option<usize>,
    user_palette: PaletteSwap,
}

impl Pattern {
    fn is(&self, other: &Self) -> bool {
        self.packs.iter().map(Arc::as_ptr).eq(other.packs.iter().map(Arc::as_ptr))
            && (self.variant, &self.user_palette) == (other.variant, &other.user_palette)
    }
}

impl PackCache {
    /// Whether it was last cut from other art than this, where new comments leave the art as it was.
    pub(super) fn is_outgrown_by(&self, own: &Pack) -> bool {
        let last = self.tailored.as_ref().map(|(pattern, _)| &pattern.packs[0].default_clip);
        last.is_some_and(|last| !Arc::ptr_eq(last, &own.default_clip))
    }

    pub(super) fn tailor(
        &mut self,
        own: &Arc<Pack>,
        (pose_choices, user_palette): (&PoseChoices, &UserPalette),
        active_packs: &ActivePacks,
    ) -> Arc<Pack> {
        let lenders =
            || pose_choices.lenders().filter_map(|key| Some((key, active_packs.pack(key)?)));
        let packs = [own].into_iter().chain(lenders().map(|(_, pack)| pack)).cloned().collect();
        let pattern =
            Pattern { packs, variant: self.variant, user_palette: user_palette.0.clone() };
        if let Some((_, pack)) = self.tailored.as_ref().filter(|(last, _)| last.is(&pattern)) {
            return pack.clone();
        }
        let mut pack = Pack::worn(own, self.variant, user_palette);
        lenders().for_each(|(key, lender)| Arc::make_mut(&mut pack).borrow_pose(key, lender));
        self.tailored = Some((pattern, pack.clone()));
        pack
    }
}

/// The user's recolouring of one pet, over any that its pack makes.
#[derive(
    Component, Reflect, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct UserPalette(pub PaletteSwap);
