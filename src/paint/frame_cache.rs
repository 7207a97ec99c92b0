//! Frames at display size, decoded on demand and kept within one budget.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

use bevy::{
    math::UVec2,
    platform::collections::{HashMap, HashSet},
};
use tiny_skia::Pixmap;

use super::{FrameLook, render_frame};
use crate::{
    art::ArtTrace,
    pack::Frame,
    platform::{Picture, Waker},
};

const BUDGET_BYTES: usize = 14 * 1024 * 1024;
/// A frame of more pixels than this takes milliseconds to decode or scale.
const QUICK_PIXELS: u32 = 256 * 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FrameKey {
    art: u64,
    size_px: UVec2,
    scale_bits: u32,
    opacity_bits: u32,
    turn_bits: u32,
    is_mirrored: bool,
}

impl FrameKey {
    pub fn of(frame: &Frame, look: &FrameLook) -> Self {
        Self {
            art: frame.art.serial(),
            size_px: look.size_px(frame),
            scale_bits: look.scale.to_bits(),
            opacity_bits: look.opacity.to_bits(),
            // Adding zero makes one key of 0 and -0.
            turn_bits: (look.turn_radians + 0.0).to_bits(),
            is_mirrored: look.is_mirrored,
        }
    }

    fn bytes(&self) -> usize {
        self.size_px.element_product() as usize * 4
    }
}

struct Kept {
    /// Absent if its file could not be read.
    picture: Option<Arc<Picture>>,
    art: ArtTrace,
    last_use: u64,
}

/// A thread that paints the slow frames.
struct FramePainter {
    orders: mpsc::Sender<(Frame, FrameLook)>,
    done: Mutex<mpsc::Receiver<(Frame, FrameLook, Option<Pixmap>)>>,
}

/// Pets of one pack and size share their pictures. The least lately used go first.
#[derive(Default)]
pub struct FrameCache {
    kept: HashMap<FrameKey, Kept>,
    uses: u64,
    frame_painter: Option<FramePainter>,
    being_painted: HashSet<FrameKey>,
}

impl FrameCache {
    /// One that paints slow frames on another thread, which calls `wake` after each.
    pub fn with_painter(wake: Waker) -> Self {
        let (orders, inbox) = mpsc::channel::<(Frame, FrameLook)>();
        let (finished, done) = mpsc::channel();
        thread::spawn(move || {
            for (frame, look) in inbox {
                let pixmap = render_frame(&frame, &look);
                if finished.send((frame, look, pixmap)).is_ok() {
                    wake();
                }
            }
        });
        Self {
            frame_painter: Some(FramePainter { orders, done: Mutex::new(done) }),
            ..Self::default()
        }
    }

    /// Gives nothing while it is [being painted](Self::is_painting), or if its file is broken.
    pub fn picture(&mut self, frame: &Frame, look: &FrameLook) -> Option<Arc<Picture>> {
        let key = FrameKey::of(frame, look);
        if !self.kept.contains_key(&key) && !self.is_painting(key) {
            let pixels = key.size_px.max(frame.art.size_px()).element_product();
            let frame_painter = self
                .frame_painter
                .as_ref()
                .filter(|_| frame.art.is_slow() || pixels > QUICK_PIXELS);
            if frame_painter.is_some_and(|frame_painter| {
                frame_painter.orders.send((frame.clone(), *look)).is_ok()
            }) {
                self.being_painted.insert(key);
            } else {
                self.keep(frame, look, render_frame(frame, look));
            }
        }
        self.ready(key)
    }

    pub fn ready(&mut self, key: FrameKey) -> Option<Arc<Picture>> {
        let kept = self.kept.get_mut(&key)?;
        self.uses += 1;
        kept.last_use = self.uses;
        kept.picture.clone()
    }

    pub fn is_painting(&self, key: FrameKey) -> bool {
        self.being_painted.contains(&key)
    }

    pub fn take_in_painted(&mut self) {
        let Some(FramePainter { done, .. }) = &mut self.frame_painter else { return };
        let done = done.get_mut().unwrap_or_else(PoisonError::into_inner);
        for (frame, look, pixmap) in Vec::from_iter(done.try_iter()) {
            self.being_painted.remove(&FrameKey::of(&frame, &look));
            self.keep(&frame, &look, pixmap);
        }
    }

    /// Drops the frames of packs that have been reloaded or put away.
    pub fn forget_gone_art(&mut self) {
        self.kept.retain(|_, kept| !kept.art.is_gone());
    }

    fn keep(&mut self, frame: &Frame, look: &FrameLook, pixmap: Option<Pixmap>) {
        self.forget_gone_art();
        let key = FrameKey::of(frame, look);
        let mut bytes = self.bytes() + key.bytes();
        while bytes > BUDGET_BYTES
            && let Some((&stalest, _)) = self.kept.iter().min_by_key(|(_, kept)| kept.last_use)
        {
            self.kept.remove(&stalest);
            bytes -= stalest.bytes();
        }
        let picture = pixmap.map(|pixmap| Picture::new(pixmap, look.scale));
        let picture = picture
            .map(|it| Arc::new(if look.opacity < 1.0 { it.faded(look.opacity) } else { it }));
        self.kept.insert(key, Kept { picture, art: frame.art.trace(), last_use: self.uses });
    }

    pub fn bytes(&self) -> usize {
        self.kept.keys().map(FrameKey::bytes).sum()
    }
}
