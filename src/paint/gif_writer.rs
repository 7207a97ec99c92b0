//! Animated GIFs: of a pack's clips, and of sprites moving over a backdrop.

use std::{
    collections::{HashMap, HashSet},
    io::Write,
    sync::Arc,
    time::Duration,
};

use bevy::math::{IRect, IVec2, UVec2};
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use tiny_skia::Pixmap;

use super::{FrameLook, render_frame, shapes, sheet::common_bounds};
use crate::{
    art::{MAX_SIDE_PX, Rendering},
    pack::Clip,
    platform::{Picture, Sprite},
};

const TRANSPARENT: u8 = u8::MAX;
/// Among several clips, a short one repeats until it has shown this long.
const SHORTEST_SHOWING: Duration = Duration::from_millis(1200);

type PaletteEntry = [u8; 3];

/// GIF counts in hundredths of a second. This carries the remainders over, so that time does not drift.
#[derive(Default)]
struct Metronome {
    elapsed: Duration,
    hundredths_given: u128,
}

impl Metronome {
    fn delay(&mut self, duration: Duration) -> u16 {
        self.elapsed += duration;
        // Viewers slow down anything shorter than 2.
        let delay =
            ((self.elapsed.as_millis() + 5) / 10).saturating_sub(self.hundredths_given).max(2);
        self.hundredths_given += delay;
        delay.try_into().unwrap_or(u16::MAX)
    }
}

pub fn write_clips_as_gif(
    clips: &[Arc<Clip>],
    rendering: Rendering,
    file: impl Write,
) -> Result<(), EncodingError> {
    let bounds = common_bounds(clips);
    if bounds.size().max_element() > MAX_SIDE_PX as f32 {
        let (width, height) = (bounds.width().ceil(), bounds.height().ceil());
        // Not translated: only a terminal shows it.
        return Err(std::io::Error::other(format!(
            "its frames span {width} x {height} px, over the limit of {MAX_SIDE_PX} px a side; \
             check their size and anchor"
        ))
        .into());
    }
    let area = IRect::from_corners(IVec2::ZERO, bounds.size().ceil().as_ivec2());
    let mut encoder = looping_encoder(file, area.size().as_uvec2())?;
    let mut metronome = Metronome::default();
    for clip in clips {
        let plays = if clips.len() > 1 {
            SHORTEST_SHOWING.div_duration_f32(clip.length()).ceil() as usize
        } else {
            1
        };
        for frame in std::iter::repeat_n(&clip.frames, plays).flatten() {
            let mut canvas = shapes::blank(area.size().as_vec2());
            if let Some(picture) = render_frame(frame, &FrameLook::usual(rendering)) {
                shapes::stamp(&mut canvas, &picture, -bounds.min - frame.anchor);
            }
            let pixels = canvas.pixels().iter().enumerate();
            let solid = pixels.filter(|(_, it)| it.alpha() >= Picture::SOLID_ALPHA);
            let pixels: Vec<(usize, PaletteEntry)> = (solid
                .map(|(index, pixel)| (index, pixel.demultiply())))
            .map(|(index, pixel)| (index, [pixel.red(), pixel.green(), pixel.blue()]))
            .collect();
            let delay = metronome.delay(frame.duration);
            encoder.write_frame(&gif::Frame {
                delay,
                dispose: DisposalMethod::Background,
                ..indexed(area, &pixels)
            })?;
        }
    }
    encoder.into_inner()?.flush().map_err(EncodingError::from)
}

/// Records a screen. Each frame holds only the pixels that changed.
pub struct ScreenRecorder<W: Write> {
    encoder: Encoder<W>,
    metronome: Metronome,
    backdrop: Pixmap,
    /// What the viewer sees after the last frame.
    seen: Vec<Option<PaletteEntry>>,
    last_sprites: Option<Vec<Sprite>>,
}

impl<W: Write> ScreenRecorder<W> {
    pub fn new(backdrop: Pixmap, file: W) -> Result<Self, EncodingError> {
        let encoder = looping_encoder(file, shapes::size_of(&backdrop).as_uvec2())?;
        let seen = vec![None; backdrop.pixels().len()];
        Ok(Self { encoder, metronome: Metronome::default(), backdrop, seen, last_sprites: None })
    }

    pub fn record(&mut self, sprites: &[Sprite], duration: Duration) -> Result<(), EncodingError> {
        let screen = IRect::from_corners(IVec2::ZERO, shapes::size_of(&self.backdrop).as_ivec2());
        let dirty: Vec<IRect> = match self.last_sprites.replace(sprites.to_vec()) {
            None => vec![screen],
            Some(last) => (last.iter().filter(|it| !sprites.contains(it)))
                .chain(sprites.iter().filter(|it| !last.contains(it)))
                .map(|sprite| sprite.bounds().inflate(2.0).as_irect().intersect(screen))
                .filter(|area| !area.is_empty())
                .collect(),
        };
        let whole =
            dirty.iter().copied().reduce(|a, b| a.union(b)).unwrap_or(IRect::new(0, 0, 1, 1));
        let mut changes = Vec::new();
        for area in dirty {
            let mut patch = shapes::blank(area.size().as_vec2());
            shapes::stamp(&mut patch, &self.backdrop, -area.min.as_vec2());
            for sprite in sprites {
                let at = sprite.top_left.round() - area.min.as_vec2();
                shapes::stamp(&mut patch, sprite.picture.pixmap(), at);
            }
            for (y, row) in
                (area.min.y..).zip(patch.data().as_chunks::<4>().0.chunks(area.width() as usize))
            {
                for (x, &[red, green, blue, _]) in (area.min.x..).zip(row) {
                    let colour = [red, green, blue];
                    if self.seen[(y * screen.width() + x) as usize].replace(colour) != Some(colour)
                    {
                        changes.push((
                            ((y - whole.min.y) * whole.width() + x - whole.min.x) as usize,
                            colour,
                        ));
                    }
                }
            }
        }
        let delay = self.metronome.delay(duration);
        self.encoder.write_frame(&gif::Frame {
            delay,
            dispose: DisposalMethod::Keep,
            ..indexed(whole, &changes)
        })
    }

    pub fn finish(self) -> Result<(), EncodingError> {
        self.encoder.into_inner()?.flush().map_err(EncodingError::from)
    }
}

fn looping_encoder<W: Write>(file: W, size: UVec2) -> Result<Encoder<W>, EncodingError> {
    let mut encoder = Encoder::new(file, size.x as u16, size.y as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// A frame that is transparent but for `pixels`. The commonest colours are kept exactly, which
/// keeps pixel art true and leaves no trails on a flat backdrop; the rest take the nearest.
fn indexed(area: IRect, pixels: &[(usize, PaletteEntry)]) -> gif::Frame<'static> {
    let runs = || pixels.chunk_by(|a, b| a.1 == b.1);
    let mut counts: HashMap<PaletteEntry, usize> = HashMap::new();
    runs().for_each(|run| *counts.entry(run[0].1).or_default() += run.len());
    let mut colours: Vec<PaletteEntry> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    put_each_hue_first(&mut colours);
    let (palette, rare) = colours.split_at(colours.len().min(TRANSPARENT.into()));
    let numbered = || palette.iter().copied().zip(0..TRANSPARENT);
    let distance = |a: PaletteEntry, b: PaletteEntry| {
        (0..3).map(|it| u32::from(a[it].abs_diff(b[it])).pow(2)).sum::<u32>()
    };
    let nearest = |colour: PaletteEntry| {
        numbered().min_by_key(|(other, _)| distance(colour, *other)).map_or(0, |it| it.1)
    };
    let numbers: HashMap<PaletteEntry, u8> =
        numbered().chain(rare.iter().map(|it| (*it, nearest(*it)))).collect();

    let mut buffer = vec![TRANSPARENT; area.size().element_product() as usize];
    for run in runs() {
        let number = numbers[&run[0].1];
        run.iter().for_each(|(index, _)| buffer[*index] = number);
    }
    let mut palette = palette.as_flattened().to_vec();
    palette.resize(256 * 3, 0);
    gif::Frame {
        left: area.min.x as u16,
        top: area.min.y as u16,
        ..gif::Frame::from_palette_pixels(
            area.width() as u16,
            area.height() as u16,
            buffer,
            palette,
            Some(TRANSPARENT),
        )
    }
}

/// The many shades of a coat would fill the palette and leave no colour for an eye. So the
/// commonest of each group of like colours goes first, in groups as fine as will fit.
fn put_each_hue_first(colours: &mut [PaletteEntry]) {
    let leaders_with = |dropped_bits: u8| -> HashSet<PaletteEntry> {
        let mut groups = HashSet::new();
        let is_first = |colour: &[u8; 3]| groups.insert(colour.map(|part| part >> dropped_bits));
        colours.iter().copied().filter(is_first).collect()
    };
    let leaders =
        (0..8).map(leaders_with).find(|it| it.len() <= TRANSPARENT.into()).unwrap_or_default();
    colours.sort_by_key(|colour| !leaders.contains(colour));
}
