//! Animations: each becomes a clip, and a look that moves the pet in time with it.

use std::{collections::HashMap, io::Cursor, sync::Arc};

use bevy::math::{Rect, Vec2};
use image::RgbaImage;

use super::{
    super::{Addition, Import},
    layout::FolderLayout,
    xml::Element,
};
use crate::{
    art::{Art, ArtError, MAX_FRAMES},
    base::{language::t, text},
    pack::{BEAT, Clip, FeatClip, Frame, Hotspot, Stride},
    source::{MIB, SourceError},
};

const MAX_IMAGE_BYTES: u64 = 32 * MIB;
const MAX_SOUND_BYTES_IN_ALL: u64 = 32 * MIB;
const LONGEST_POSE_BEATS: f32 = 100_000.0;
/// The art faces left, and a pack's x forward.
const FORWARD: Vec2 = Vec2::new(-1.0, 1.0);

pub struct AnimationReader<'a> {
    import: &'a Import<'a>,
    layout: &'a FolderLayout<'a>,
    pub clips: Vec<Arc<Clip>>,
    /// By the address of their element, since an action is read anew for each reference to it.
    looks: HashMap<usize, Option<FeatClip>>,
    images: HashMap<String, Option<Art>>,
    sounds: HashMap<String, Option<Arc<[u8]>>>,
    pub missing_images: Vec<String>,
    /// For want of room.
    pub sounds_left_out: usize,
}

impl<'a> AnimationReader<'a> {
    pub fn new(import: &'a Import<'a>, layout: &'a FolderLayout<'a>) -> Self {
        let (looks, images, sounds) = Default::default();
        Self {
            import,
            layout,
            clips: Vec::new(),
            looks,
            images,
            sounds,
            missing_images: Vec::new(),
            sounds_left_out: 0,
        }
    }

    /// Nothing, if none of its images is there.
    pub fn look(&mut self, action: &str, animation: &Element) -> Option<FeatClip> {
        let address = std::ptr::from_ref(animation).addr();
        if !self.looks.contains_key(&address) {
            let look = self.read(action, animation);
            self.looks.insert(address, look);
        }
        self.looks[&address].clone()
    }

    fn read(&mut self, action: &str, animation: &Element) -> Option<FeatClip> {
        if animation.children.len() > MAX_FRAMES {
            animation.reject(ArtError::TooManyFrames);
            return None;
        }
        let (frames, strides): (Vec<Option<Frame>>, Vec<Stride>) =
            animation.all("pose").filter_map(|pose| self.pose(pose)).unzip();
        // A missing image is made up for by the one before it.
        let mut shown = frames.iter().flatten().next()?.clone();
        let frames = frames.into_iter().zip(&strides).map(|(frame, stride)| {
            shown = frame.unwrap_or(shown.clone());
            Frame { duration: BEAT * stride.beats, ..shown.clone() }
        });
        let frames: Vec<Frame> = frames.collect();
        let hotspots =
            animation.all("hotspot").filter_map(|it| hotspot(it, frames[0].anchor)).collect();
        let action = text::one_line(action, 80);

        let is_free = |name: &String| self.clips.iter().all(|clip| clip.name != *name);
        let clip = text::free_name(&action, is_free);
        self.clips.push(Arc::new(Clip::of_pictures(&clip, frames)));
        Some(FeatClip { when: None, clip, strides: strides.into(), hotspots })
    }

    fn pose(&mut self, pose: &Element) -> Option<(Option<Frame>, Stride)> {
        let beats =
            pose.number("Duration").unwrap_or(1.0).clamp(0.0, LONGEST_POSE_BEATS).round() as u32;
        let art = match pose.get("image") {
            Some(path) => self.image(path, pose),
            None => Art::of_pixels(&RgbaImage::new(1, 1)).ok(),
        };
        let reverse = pose.get("imageright").and_then(|path| self.image(path, pose));
        let frame = art.map(|art| {
            let size = art.size_px().as_vec2();
            let anchor = pose.pair("ImageAnchor").unwrap_or(size * Vec2::new(0.5, 1.0));
            Frame { art: art.with_reverse(reverse), size, anchor, duration: BEAT, style: None }
        });
        let gain = 10_f32.powf(pose.number("Volume").unwrap_or(0.0).min(0.0) / 20.0);
        let sound =
            pose.get("sound").and_then(|name| self.sound(name, pose)).map(|wav| (wav, gain));
        let velocity = pose.pair("Velocity").unwrap_or_default() * FORWARD;
        (beats > 0).then_some((frame, Stride { beats, velocity, sound }))
    }

    fn image(&mut self, typed: &str, pose: &Element) -> Option<Art> {
        let Import { source, art, report, .. } = self.import;
        let typed = typed.trim_start_matches(['/', '\\']);
        let open = || match source
            .find(typed)
            .map_err(ArtError::from)
            .and_then(|it| art.open(&it, MAX_IMAGE_BYTES))
        {
            Ok(art) => Some(art),
            Err(error) => {
                match error {
                    ArtError::Source(SourceError::Missing) => {
                        self.missing_images.push(typed.to_owned())
                    }
                    ArtError::Source(SourceError::Outside(_)) => pose.reject(error),
                    error => report.error(typed, "", error),
                }
                None
            }
        };
        self.images.entry(typed.to_owned()).or_insert_with(open).clone()
    }

    fn sound(&mut self, typed: &str, pose: &Element) -> Option<Arc<[u8]>> {
        let typed = typed.trim_start_matches(['/', '\\']);
        if !self.sounds.contains_key(typed) {
            let wav = self
                .read_sound(typed)
                .map_err(|error| pose.warn(t!("shimeji-silent", typed, error)));
            self.sounds.insert(typed.to_owned(), wav.ok().flatten());
        }
        self.sounds[typed].clone()
    }

    fn read_sound(&mut self, typed: &str) -> Result<Option<Arc<[u8]>>, String> {
        let file = self.layout.sound(typed).ok_or_else(|| t!("shimeji-missing-sound"))?;
        let used_bytes: usize = self.sounds.values().flatten().map(|wav| wav.len()).sum();
        let wav = file.read(MAX_SOUND_BYTES_IN_ALL - used_bytes as u64);
        if matches!(wav, Err(SourceError::TooLarge(_))) {
            self.sounds_left_out += 1;
            return Ok(None);
        }
        let wav = wav.map_err(|error| error.to_string())?;
        hound::WavReader::new(Cursor::new(&wav))
            .map_err(|error| t!("shimeji-unplayable-sound", error))?;
        if file.is_shared {
            let copy = (
                format!("sound/{}", typed.replace('\\', "/")),
                Addition::Copy(file.source, file.path),
            );
            self.import.ties.borrow_mut().additions.push(copy);
        }
        Ok(Some(wav.into()))
    }
}

fn hotspot(element: &Element, anchor: Vec2) -> Option<Hotspot> {
    let (corner, size) = (element.pair("Origin")? - anchor, element.pair("Size")?);
    Some(Hotspot {
        area: Rect::from_corners(corner * FORWARD, (corner + size) * FORWARD),
        is_round: element.get("shape").is_some_and(|it| it.eq_ignore_ascii_case("ellipse")),
        state: text::one_line(element.get("behavior")?, 80),
    })
}
