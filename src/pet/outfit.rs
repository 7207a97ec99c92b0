//! Which look of its pack a pet wears: its variant, with any borrowed poses, in the user's colours.

use std::sync::Arc;

use bevy::prelude::*;

use super::Shelf;
use crate::{
    pack::{Pack, PaletteSwap},
    store::{Dye, Repertoire},
};

#[derive(Component, Default)]
pub struct Outfit {
    /// The first whose condition holds.
    pub variant: Option<usize>,
    /// Kept, since each new recolouring has to be decoded and uploaded again.
    tailored: Option<(Pattern, Arc<Pack>)>,
}

/// All that a look is made from.
struct Pattern {
    /// Its own, and then those that lend it poses.
    packs: Vec<Arc<Pack>>,
    variant: Option<usize>,
    dye: PaletteSwap,
}

impl Pattern {
    fn is(&self, other: &Self) -> bool {
        self.packs.iter().map(Arc::as_ptr).eq(other.packs.iter().map(Arc::as_ptr))
            && (self.variant, &self.dye) == (other.variant, &other.dye)
    }
}

impl Outfit {
    /// Whether it was last cut from other art than this, where new comments leave the art as it was.
    pub(super) fn is_outgrown_by(&self, own: &Pack) -> bool {
        let last = self.tailored.as_ref().map(|(pattern, _)| &pattern.packs[0].default_clip);
        last.is_some_and(|last| !Arc::ptr_eq(last, &own.default_clip))
    }

    pub(super) fn tailor(
        &mut self,
        own: &Arc<Pack>,
        (repertoire, dye): (&Repertoire, &Dye),
        shelf: &Shelf,
    ) -> Arc<Pack> {
        let lenders = || repertoire.lenders().filter_map(|key| Some((key, shelf.pack(key)?)));
        let packs = [own].into_iter().chain(lenders().map(|(_, pack)| pack)).cloned().collect();
        let pattern = Pattern { packs, variant: self.variant, dye: dye.0.clone() };
        if let Some((_, pack)) = self.tailored.as_ref().filter(|(last, _)| last.is(&pattern)) {
            return pack.clone();
        }
        let mut pack = Pack::worn(own, self.variant, dye);
        lenders().for_each(|(key, lender)| Arc::make_mut(&mut pack).borrow_pose(key, lender));
        self.tailored = Some((pattern, pack.clone()));
        pack
    }
}
