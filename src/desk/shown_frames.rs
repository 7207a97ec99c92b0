//! The picture that each pet shows: its frame, or its last picture while that frame cannot be had.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    base::reflection::register_types,
    pack::Frame,
    paint::{FrameCache, FrameKey, FrameLook},
    platform::Picture,
};

register_types!(ShownFrames);

#[derive(Resource, Reflect, Default)]
pub struct ShownFrames {
    #[reflect(ignore)]
    pub frames: FrameCache,
    #[reflect(ignore)]
    by_pet: HashMap<u32, ShownFrame>,
}

#[derive(Clone)]
pub struct Slide {
    pub picture: Arc<Picture>,
    /// The point between the feet, in logical pixels from the top left.
    pub anchor: Vec2,
}

#[derive(Default)]
struct ShownFrame {
    shown: Option<Slide>,
    /// With its anchor. A pet awaits one frame at a time, so one that is slow to paint skips some.
    awaited: Option<(FrameKey, Vec2)>,
    is_in_use: bool,
}

impl ShownFrames {
    pub fn new(frames: FrameCache) -> Self {
        Self { frames, by_pet: HashMap::new() }
    }

    /// Before each composition. It forgets the pets that the last one left out.
    pub(super) fn begin(&mut self) {
        self.by_pet.retain(|_, slot| std::mem::take(&mut slot.is_in_use));
        self.frames.take_in_painted();
    }

    pub(super) fn slide(&mut self, pet: u32, frame: &Frame, look: &FrameLook) -> Option<Slide> {
        let (slot, frames) = (self.by_pet.entry(pet).or_default(), &mut self.frames);
        slot.is_in_use = true;
        if let Some((key, anchor)) = slot.awaited.take_if(|(key, _)| !frames.is_painting(*key))
            && let Some(picture) = frames.ready(key)
        {
            slot.shown = Some(Slide { picture, anchor });
        }
        let (key, anchor) = (FrameKey::of(frame, look), look.anchor_of(frame));
        let may_order = slot.awaited.is_none();
        match frames.ready(key).or_else(|| may_order.then(|| frames.picture(frame, look))?) {
            Some(picture) => (slot.shown, slot.awaited) = (Some(Slide { picture, anchor }), None),
            None if may_order => slot.awaited = Some((key, anchor)),
            None => {}
        }
        slot.shown.clone()
    }
}
