//! What makes a pet a character: a way of speaking, and variants that conditions select.

use std::{sync::Arc, time::Duration};

use super::{Clip, Condition, Frame, Pack, care::Item};
use crate::{
    art::{Art, PaletteSwap, Rgb},
    base::text,
};

#[derive(Debug, Clone, Default)]
pub struct Persona {
    /// Of its bubble.
    pub colour: Option<Rgb>,
    pub portrait: Option<Art>,
    /// It moves its mouth as it speaks, or else bounces, and any pose that it lacks is `idle`.
    pub is_character: bool,
    /// The ids and categories of the only items that it accepts. Without a list, it takes all.
    pub takes: Option<Vec<String>>,
}

impl Persona {
    pub fn accepts(&self, id: &str, item: &Item) -> bool {
        let names = [id, &item.name, item.category.name()].map(text::fold);
        self.takes.as_ref().is_none_or(|takes| takes.iter().any(|it| names.contains(it)))
    }
}

/// Stand-ins for a clip's one frame, which has the mouth closed.
#[derive(Debug, Clone)]
pub struct Mouths {
    pub open: Vec<Frame>,
    pub blink: Option<Frame>,
    pub smile: Option<Frame>,
}

impl Clip {
    /// All of its mouths, to be looked at.
    pub fn mouths_in_turn(&self) -> Option<Self> {
        let Mouths { open, blink, smile } = self.mouths.as_ref()?;
        let frames = self.frames.iter().chain(open).chain(blink).chain(smile);
        let shown = |frame: &Frame| Frame { duration: Duration::from_millis(190), ..frame.clone() };
        Some(Self::of_pictures(&format!("{} mouths", self.name), frames.map(shown).collect()))
    }
}

#[derive(Debug, Clone)]
pub struct Variant {
    pub when: Condition,
    /// Its name, art and states. The rest comes from the pack that it is a variant of.
    pub pack: Pack,
}

impl Pack {
    /// The pack as one pet shows it. A 3D model keeps its colours.
    pub fn worn(own: &Arc<Self>, variant: Option<usize>, user_palette: &PaletteSwap) -> Arc<Self> {
        let mut pack =
            variant.and_then(|it| own.in_variant(it)).map_or_else(|| own.clone(), Arc::new);
        if !user_palette.pairs.is_empty() && pack.body.figure.is_none() {
            Arc::make_mut(&mut pack).recolour(user_palette);
        }
        pack
    }

    pub fn has_mouths(&self) -> bool {
        self.clips.iter().any(|clip| clip.mouths.is_some())
    }

    fn in_variant(&self, index: usize) -> Option<Self> {
        let own = &self.variants.get(index)?.pack;
        Some(Self {
            speech: self.speech.clone(),
            translations: self.translations.clone(),
            variants: self.variants.clone(),
            piece: own.piece.clone().or_else(|| self.piece.clone()),
            ..own.clone()
        })
    }
}
