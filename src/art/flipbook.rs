//! The frames of an animated picture: a GIF, an APNG or a WebP.

use std::{
    io::Cursor,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use image::{
    AnimationDecoder, ImageFormat, RgbaImage,
    codecs::{png::PngDecoder, webp::WebPDecoder},
};

use super::{Art, ArtError, gif_frames::GifFrames};
use crate::source::MIB;

/// Browsers take a shorter delay to mean the usual one, and such pictures are made to look right in browsers.
const SHORTEST_DELAY: Duration = Duration::from_millis(11);
const USUAL_DELAY: Duration = Duration::from_millis(100);
const MAX_KEPT_BYTES: u64 = 256 * MIB;

#[derive(Debug)]
pub struct Flipbook {
    /// One for each frame. A still picture has one, or none.
    pub delays: Vec<Duration>,
    frames: Frames,
}

#[derive(Debug)]
enum Frames {
    Gif(Box<GifFrames>),
    /// Their decoders cannot pause, so all frames are made at the first need, and kept compressed.
    Whole {
        file: Art,
        kept: Mutex<Vec<Art>>,
    },
}

impl Flipbook {
    /// Reads the timing of up to `most_frames`, and no pixels.
    pub fn open(file: Art, most_frames: usize) -> Result<Self, ArtError> {
        let bytes = file.bytes()?;
        let whole = Frames::Whole { file: file.clone(), kept: Mutex::default() };
        let (delays, frames) = match image::guess_format(&bytes) {
            Ok(ImageFormat::Gif) => {
                let gif = GifFrames::open(file.clone(), most_frames)?;
                (gif.delays.clone(), Frames::Gif(Box::new(gif)))
            }
            Ok(ImageFormat::Png) => (apng_delays(&bytes).take(most_frames).collect(), whole),
            Ok(ImageFormat::WebP) => (webp_delays(&bytes).take(most_frames).collect(), whole),
            _ => (Vec::new(), whole),
        };
        let as_shown = |delay| if delay < SHORTEST_DELAY { USUAL_DELAY } else { delay };
        Ok(Self { delays: delays.into_iter().map(as_shown).collect(), frames })
    }

    pub fn frame(&self, index: usize) -> Result<RgbaImage, ArtError> {
        match &self.frames {
            Frames::Gif(gif) => gif.frame(index),
            Frames::Whole { file, kept } => {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.is_empty() {
                    *kept = decode_all(&file.bytes()?)?;
                }
                kept.get(index).ok_or(ArtError::MissingFrames)?.decode()
            }
        }
    }
}

/// Whether this is the start of a GIF, an APNG or an animated WebP. A GIF of one frame counts.
pub fn is_animation(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Gif) => true,
        Ok(ImageFormat::Png) => apng_delays(bytes).nth(1).is_some(),
        Ok(ImageFormat::WebP) => webp_delays(bytes).nth(1).is_some(),
        _ => false,
    }
}

fn decode_all(bytes: &[u8]) -> Result<Vec<Art>, ArtError> {
    let frames = match image::guess_format(bytes)? {
        ImageFormat::WebP => WebPDecoder::new(Cursor::new(bytes))?.into_frames(),
        _ => PngDecoder::new(Cursor::new(bytes))?.apng()?.into_frames(),
    };
    let mut kept_bytes = 0;
    let keep = |frame: image::ImageResult<image::Frame>| {
        let art = Art::of_pixels(frame?.buffer())?;
        kept_bytes += art.bytes()?.len() as u64;
        if kept_bytes > MAX_KEPT_BYTES { Err(ArtError::TooLongAnimation) } else { Ok(art) }
    };
    frames.map(keep).collect()
}

// The image crate tells a frame's delay only by decoding it, and listing the library must not wait for that.

fn apng_delays(png: &[u8]) -> impl Iterator<Item = Duration> {
    let next = |chunk: &&[u8]| Some(u32::from_be_bytes(*chunk.first_chunk()?) as usize + 12);
    let chunks = std::iter::successors(png.get(8..), move |chunk| chunk.get(next(chunk)?..));
    chunks.filter(|it| it.get(4..8) == Some(b"fcTL")).filter_map(|chunk| {
        let number = |at: usize| Some(u16::from_be_bytes(*chunk.get(at..)?.first_chunk()?));
        let per_second = Some(number(30)?).filter(|it| *it > 0).unwrap_or(100);
        Some(Duration::from_secs(number(28)?.into()) / per_second.into())
    })
}

fn webp_delays(webp: &[u8]) -> impl Iterator<Item = Duration> {
    let number =
        |chunk: &[u8], at: usize| Some(u32::from_le_bytes(*chunk.get(at..)?.first_chunk()?));
    let chunks = std::iter::successors(webp.get(12..), move |chunk| {
        chunk.get((number(chunk, 4)? as usize).next_multiple_of(2) + 8..)
    });
    let millis = chunks.filter(|it| it.starts_with(b"ANMF")).filter_map(move |it| number(it, 20));
    millis.map(|it| Duration::from_millis((it & 0xff_ffff).into()))
}
