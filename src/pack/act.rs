//! Acts: what a state does on a desktop when walking to and fro is not enough, such as climbing.
//!
//! Times are in beats, and lengths in pixels at the pet's usual size, with y down.

use std::{sync::Arc, time::Duration};

use bevy::math::{Rect, Vec2};
use bevy::reflect::Reflect;

use super::{Formula, Pack, PackId, State};

pub const BEAT: Duration = Duration::from_millis(40);

/// An x and a y, of which either may be left out.
pub type Point = [Option<Formula>; 2];

#[derive(Debug)]
pub struct Act {
    /// Without this it is passed over, and a feat that is under way ends.
    pub when: Option<Formula>,
    pub kind: ActKind,
}

#[derive(Debug)]
pub enum ActKind {
    Series {
        parts: Vec<Arc<Act>>,
        repeats: bool,
    },
    /// The first part whose condition holds.
    FirstOf(Vec<Arc<Act>>),
    /// Its part ends after this long, wherever that has got to.
    Limited {
        beats: Formula,
        part: Arc<Act>,
    },
    /// To the right if the formula holds, and round if there is none.
    Turn(Option<Formula>),
    Shift(Point),
    Feat(Arc<Feat>),
}

/// The part of an act that takes time.
#[derive(Debug, Default)]
pub struct Feat {
    pub gait: Gait,
    /// The pet falls if it loses this.
    pub grip: Option<Surface>,
    /// The longest that it lasts.
    pub beats: Option<Formula>,
    /// The first whose condition holds is what shows.
    pub looks: Vec<FeatClip>,
    /// What other pets may come for meanwhile.
    pub offers: Option<String>,
    pub meeting: Option<Meeting>,
    pub birth: Option<Birth>,
    pub fate: Option<Fate>,
}

#[derive(Debug, Default)]
pub enum Gait {
    /// Its clip loops.
    #[default]
    Stay,
    Once,
    /// Its clip loops until it has taken the pet there.
    Travel(Point),
    /// Its clip moves it, with its whole body on screen, until it meets a [`Border`]. It may end in the air, and stay there.
    Roam,
    Jump {
        to: Point,
        speed: Formula,
    },
    /// `drag` is the share of its speed that it loses in a beat.
    Fall {
        launch: Point,
        drag: Point,
        gravity: Formula,
    },
    /// While it is carried, until it has long hung still.
    Dangle,
    /// Once, or until it is moved.
    Struggle,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Floor,
    Wall,
    Ceiling,
}

/// What stops a pet that roams.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Border {
    Side,
    Top,
    /// The screen's or a window's, from above.
    Floor,
    LedgeEnd,
}

#[derive(Debug, Clone)]
pub struct FeatClip {
    pub when: Option<Formula>,
    pub clip: String,
    /// Never empty. They last as long as the clip, in all.
    pub strides: Arc<[Stride]>,
    pub hotspots: Vec<Hotspot>,
}

#[derive(Debug, Clone)]
pub struct Stride {
    /// At least 1.
    pub beats: u32,
    /// For each beat, with x forward.
    pub velocity: Vec2,
    /// A WAV file and its gain, played as the stride begins.
    pub sound: Option<(Arc<[u8]>, f32)>,
}

/// A click here starts a state.
#[derive(Debug, Clone)]
pub struct Hotspot {
    /// From the anchor, with x forward.
    pub area: Rect,
    pub is_round: bool,
    pub state: String,
}

/// The pet goes to one that offers what it seeks, and then each takes up a state.
#[derive(Debug)]
pub struct Meeting {
    pub seeks: String,
    pub own_state: Option<String>,
    pub other_state: Option<String>,
}

/// At the end of a feat.
#[derive(Debug, Clone)]
pub struct Birth {
    /// From the anchor, with x forward.
    pub offset: Vec2,
    pub count: usize,
    /// If not the parent's.
    pub pack: Option<PackId>,
    pub state: Option<String>,
    /// It is an effect and no pet: it has no needs, takes no clicks, is never saved and soon goes.
    pub is_transient: bool,
}

/// What becomes of the pet at the end of a feat.
#[derive(Debug, Clone)]
pub enum Fate {
    Vanish,
    /// It stays who it is, with another pack.
    Become {
        pack: PackId,
        state: Option<String>,
    },
}

/// What a pack's acts want of other pets.
#[derive(Debug, Clone, Default)]
pub struct Sociability {
    pub offers: Vec<String>,
    pub seeks: Vec<String>,
}

impl Act {
    pub fn always(kind: ActKind) -> Arc<Self> {
        Arc::new(Self { when: None, kind })
    }

    /// In the order in which they are written.
    pub fn feats(&self) -> Vec<&Feat> {
        match &self.kind {
            ActKind::Series { parts, .. } | ActKind::FirstOf(parts) => {
                parts.iter().flat_map(|part| part.feats()).collect()
            }
            ActKind::Limited { part, .. } => part.feats(),
            ActKind::Feat(feat) => vec![feat],
            ActKind::Turn(_) | ActKind::Shift(_) => Vec::new(),
        }
    }

    /// It may take the pet from its place.
    pub fn travels(&self) -> bool {
        match &self.kind {
            ActKind::Series { parts, .. } | ActKind::FirstOf(parts) => {
                parts.iter().any(|part| part.travels())
            }
            ActKind::Feat(feat) => {
                matches!(feat.gait, Gait::Jump { .. } | Gait::Fall { .. })
                    || feat.looks.iter().any(|look| look.travel() != Vec2::ZERO)
            }
            ActKind::Limited { part, .. } => part.travels(),
            ActKind::Shift(_) => true,
            ActKind::Turn(_) => false,
        }
    }
}

impl FeatClip {
    pub fn beats(&self) -> u32 {
        self.strides.iter().map(|stride| stride.beats).sum()
    }

    /// How far one play takes the pet.
    pub fn travel(&self) -> Vec2 {
        self.strides.iter().map(|stride| stride.velocity * stride.beats as f32).sum()
    }

    /// The stride at `beat` of the looping clip, whether it begins then, and for how many beats
    /// the pet goes on at that velocity in silence.
    pub fn stride_at(&self, beat: u32) -> (&Stride, bool, u32) {
        let (mut index, mut into) = (0, beat % self.beats());
        while into >= self.strides[index].beats {
            (index, into) = (index + 1, into - self.strides[index].beats);
        }
        let (stride, mut left) = (&self.strides[index], self.strides[index].beats - into);
        for later in self.strides[index + 1..].iter().chain(&self.strides[..=index]) {
            if later.velocity != stride.velocity || later.sound.is_some() {
                return (stride, into == 0, left);
            }
            left += later.beats;
        }
        (stride, into == 0, u32::MAX)
    }
}

impl Hotspot {
    pub fn contains(&self, point: Vec2) -> bool {
        let from_centre = (point - self.area.center()) / self.area.half_size();
        self.area.contains(point) && (!self.is_round || from_centre.length() <= 1.0)
    }
}

impl Pack {
    /// Whatever it does ends in its vanishing, so it is only something for other pets to bring about.
    pub fn is_effect(&self) -> bool {
        let vanishes = |state: &Arc<State>| {
            state
                .act
                .iter()
                .flat_map(|it| it.feats())
                .any(|it| matches!(it.fate, Some(Fate::Vanish)))
        };
        let mut chosen = self.states.iter().filter(|it| it.weight > 0.0 && it.act.is_some());
        self.states.iter().any(vanishes) && chosen.all(vanishes)
    }

    /// For its variants too.
    pub fn take_stock_of_acts(&mut self) {
        let mut variants = self.variants.to_vec();
        variants.iter_mut().for_each(|variant| variant.pack.take_stock_of_acts());
        self.variants = variants.into();
        let acts = self.states.iter().chain(self.cues.values()).filter_map(|it| it.act.as_ref());
        for feat in acts.flat_map(|act| act.feats()) {
            let wants = &mut self.sociability;
            wants.offers.extend(feat.offers.clone());
            wants.seeks.extend(feat.meeting.as_ref().map(|meeting| meeting.seeks.clone()));
        }
    }
}
