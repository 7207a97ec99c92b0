//! The frames of a GIF. Each is painted over the last, so they are cheapest to take in order.

use std::{
    fmt,
    io::Cursor,
    num::NonZero,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use gif::{ColorOutput, DecodeOptions, Decoder, DecodingError, DisposalMethod, MemoryLimit};
use image::RgbaImage;

use super::{Art, ArtError};

pub struct GifFrames {
    file: Art,
    /// One for each frame.
    pub delays: Vec<Duration>,
    /// It is dropped at the last frame, so a clip that has played holds no pixels here.
    place: Mutex<Option<GifPosition>>,
}

struct GifPosition {
    decoder: Decoder<Cursor<Vec<u8>>>,
    /// What the next frame is painted over.
    canvas: RgbaImage,
    next: usize,
}

// Not translated: it is for debugging.
impl fmt::Debug for GifFrames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a GIF of {} frames", self.delays.len())
    }
}

impl GifFrames {
    /// Reads the timing of up to `most_frames`, and no pixels.
    pub fn open(file: Art, most_frames: usize) -> Result<Self, ArtError> {
        let mut options = DecodeOptions::new();
        options.skip_frame_decoding(true);
        let (mut decoder, mut delays) =
            (options.read_info(Cursor::new(file.bytes()?.into_owned()))?, Vec::new());
        while delays.len() < most_frames
            && let Some(frame) = decoder.next_frame_info()?
        {
            delays.push(Duration::from_millis(u64::from(frame.delay) * 10));
        }
        Ok(Self { file, delays, place: Mutex::new(None) })
    }

    pub fn frame(&self, index: usize) -> Result<RgbaImage, ArtError> {
        let mut kept = self.place.lock().unwrap_or_else(PoisonError::into_inner);
        let mut place =
            kept.take().filter(|it| it.next <= index).map_or_else(|| self.rewound(), Ok)?;
        while place.next < index {
            place.turn(None)?;
        }
        let mut picture = place.canvas.clone();
        place.turn(Some(&mut picture))?;
        *kept = Some(place).filter(|it| it.next < self.delays.len());
        Ok(picture)
    }

    fn rewound(&self) -> Result<GifPosition, ArtError> {
        let mut options = DecodeOptions::new();
        options.set_color_output(ColorOutput::RGBA);
        let canvas_bytes = NonZero::new(u64::from(self.file.size_px().element_product()) * 4);
        options.set_memory_limit(MemoryLimit::Bytes(
            canvas_bytes.unwrap_or(NonZero::<u64>::MIN).saturating_add(1 << 20),
        ));
        let decoder = options.read_info(Cursor::new(self.file.bytes()?.into_owned()))?;
        Ok(GifPosition {
            decoder,
            canvas: RgbaImage::new(self.file.size_px().x, self.file.size_px().y),
            next: 0,
        })
    }
}

impl GifPosition {
    /// Paints the next frame over `picture`, which is a copy of the canvas. One that is skipped needs none.
    fn turn(&mut self, mut picture: Option<&mut RgbaImage>) -> Result<(), DecodingError> {
        let frame = self.decoder.read_next_frame()?.ok_or(DecodingError::UnexpectedEof)?;
        let (left, top, width) =
            (u32::from(frame.left), u32::from(frame.top), u32::from(frame.width));
        for (at, pixel) in (0..).zip(frame.buffer.as_chunks::<4>().0) {
            let (x, y) = (left + at % width, top + at / width);
            let Some(kept) = self.canvas.get_pixel_mut_checked(x, y) else { continue };
            let shown = if pixel[3] > 0 { *pixel } else { kept.0 };
            if let Some(picture) = &mut picture {
                picture[(x, y)].0 = shown;
            }
            match frame.dispose {
                DisposalMethod::Any | DisposalMethod::Keep => kept.0 = shown,
                DisposalMethod::Background => kept.0 = [0; 4],
                DisposalMethod::Previous => {}
            }
        }
        self.next += 1;
        Ok(())
    }
}
