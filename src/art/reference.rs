//! References to a pack's images. Pixels are decoded when asked for and never kept here.

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
    io::Cursor,
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use bevy::math::{URect, UVec2};
use image::{ImageFormat, ImageReader, RgbaImage, imageops};

use super::{flipbook::Flipbook, portable_map, reel::Reel, retouch::Retouch};
use crate::{
    base::{
        language::t,
        panics::{self, Panicked},
    },
    source::{MIB, Source, SourceError},
};

pub const MAX_SIDE_PX: u32 = 8192;
/// Of all the files and frames of a pack. A tiny file can stand for a vast picture, and each is decoded as it loads.
const MAX_PIXELS_PER_PACK: u64 = 1_000_000_000;
pub const MAX_FRAMES: usize = 10_000;
/// How much of a running pack's files is held, still compressed, so that it outlives a bad edit.
const KEPT_BYTES_PER_PACK: usize = 8 * MIB as usize;

#[derive(Debug, thiserror::Error)]
pub enum ArtError {
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error("{}", t!("art-undecodable", cause = .0))]
    Undecodable(#[from] image::ImageError),
    #[error("{}", t!("art-too-large", width = .0, height = .1, limit = MAX_SIDE_PX))]
    TooLarge(u32, u32),
    #[error("{}", t!("art-empty", width = .0, height = .1))]
    Empty(u32, u32),
    #[error("{}", t!("art-too-many-pixels"))]
    TooManyPixels,
    #[error(transparent)]
    Panicked(#[from] Panicked),
    #[error("{}", t!("art-lfs-pointer"))]
    LfsPointer,
    #[error("{}", t!("art-bad-gif", cause = .0))]
    BadGif(#[from] gif::DecodingError),
    #[error("{}", t!("art-too-many-frames"))]
    TooManyFrames,
    #[error("{}", t!("art-missing-frames"))]
    MissingFrames,
    #[error("{}", t!("art-too-long"))]
    TooLongAnimation,
}

/// How closely a pack's images are looked at while it loads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Only their sizes: enough to list the pack.
    Headers,
    /// Every pixel, and nothing is kept.
    Checked,
    /// Every pixel, and the files are kept, to run it.
    Running,
}

/// How art is scaled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rendering {
    Crisp,
    Smooth,
}

/// One image: a file, or a frame of an animation or of a 3D model. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Art {
    file: Arc<ArtFile>,
    /// What shows in place of its mirror image.
    reverse: Option<Arc<ArtFile>>,
}

/// Tells whether anything still holds an [`Art`].
pub struct ArtTrace(Weak<ArtFile>);

impl ArtTrace {
    pub fn is_gone(&self) -> bool {
        self.0.strong_count() == 0
    }
}

#[cfg_attr(not(test), derive(Debug))]
struct ArtFile {
    serial: u64,
    size_px: UVec2,
    content: Content,
}

#[cfg_attr(not(test), derive(Debug))]
enum Content {
    Kept(Vec<u8>),
    OnDemand { source: Source, path: String, limit_bytes: u64 },
    Drawn { reel: Arc<Reel>, frame: usize },
    Page { book: Arc<Flipbook>, frame: usize },
    Cell { sheet: Art, corner: UVec2 },
    Retouched { original: Art, retouch: Retouch, margin_px: u32 },
}

/// What a look at one image tells of a pet.
pub struct Measurements {
    /// The visible part, in the image's pixels.
    pub bounds: URect,
    pub rendering: Rendering,
}

impl Art {
    fn new(size_px: UVec2, content: Content) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        Self { file: Arc::new(ArtFile { serial, size_px, content }), reverse: None }
    }

    pub fn drawn(reel: &Arc<Reel>, frame: usize) -> Self {
        Self::new(reel.canvas.size_px, Content::Drawn { reel: reel.clone(), frame })
    }

    /// An image that is in no file, such as a cell of a sheet. It is kept compressed.
    pub fn of_pixels(image: &RgbaImage) -> Result<Self, ArtError> {
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png)?;
        Ok(Self::new(image.dimensions().into(), Content::Kept(png.into_inner())))
    }

    pub fn retouched(&self, retouch: Retouch, margin_px: u32) -> Self {
        let content =
            Content::Retouched { original: self.clone(), retouch: retouch.clone(), margin_px };
        let reverse = self.reverse().map(|it| it.retouched(retouch, margin_px).file);
        Self { reverse, ..Self::new(self.size_px() + 2 * margin_px, content) }
    }

    /// A part of a sheet, which is decoded whole each time. It suits only a picture or two.
    pub fn cell(&self, area: URect) -> Self {
        Self::new(area.size(), Content::Cell { sheet: self.clone(), corner: area.min })
    }

    pub fn with_reverse(self, reverse: Option<Self>) -> Self {
        Self { reverse: reverse.map(|it| it.file), ..self }
    }

    pub fn reverse(&self) -> Option<Self> {
        self.reverse.clone().map(|file| Self { file, reverse: None })
    }

    /// Differs between any two loaded files, so it can key a cache.
    pub fn serial(&self) -> u64 {
        self.file.serial
    }

    pub fn trace(&self) -> ArtTrace {
        ArtTrace(Arc::downgrade(&self.file))
    }

    /// Whether its pixels take longer to get than its size suggests.
    pub fn is_slow(&self) -> bool {
        match &self.file.content {
            Content::Drawn { .. } | Content::Cell { .. } => true,
            Content::Retouched { original, .. } => original.is_slow(),
            Content::Kept(_) | Content::OnDemand { .. } | Content::Page { .. } => false,
        }
    }

    pub fn size_px(&self) -> UVec2 {
        self.file.size_px
    }

    pub fn decode(&self) -> Result<RgbaImage, ArtError> {
        self.decode_for(self.size_px())
    }

    /// The pixels, to be shown at `shown_px`. A model is drawn finer when it is shown larger.
    pub fn decode_for(&self, shown_px: UVec2) -> Result<RgbaImage, ArtError> {
        panics::contain(|| self.file.content.decode(self.size_px(), shown_px))?
    }

    /// Its file, if it is a whole one.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, SourceError> {
        self.file.content.bytes()
    }

    pub fn measure(&self) -> Result<Measurements, ArtError> {
        // Pixel art has a small palette and hard edges, give or take a flat shadow.
        const MAX_PIXEL_ART_COLOURS: usize = 96;
        const MAX_PIXEL_ART_ALPHAS: usize = 3;
        let image = self.decode()?;
        let mut bounds = URect::EMPTY;
        let mut colours = HashSet::new();
        for (y, row) in (0..).zip(image.as_chunks::<4>().0.chunks(image.width() as usize)) {
            if colours.len() <= MAX_PIXEL_ART_COLOURS {
                colours
                    .extend(row.chunk_by(PartialEq::eq).map(|run| run[0]).filter(|it| it[3] > 0));
            }
            // A faint shadow is not a foot.
            let is_solid = |pixel: &[u8; 4]| pixel[3] >= 128;
            if let Some(left) = row.iter().position(is_solid) {
                let right = row.iter().rposition(is_solid).unwrap_or(left);
                bounds = bounds.union(URect::new(left as u32, y, right as u32 + 1, y + 1));
            }
        }
        if bounds.is_empty() {
            bounds = URect::new(0, 0, image.width(), image.height());
        }
        let alphas: HashSet<u8> = colours.iter().map(|colour| colour[3]).collect();
        let is_pixel_art =
            colours.len() <= MAX_PIXEL_ART_COLOURS && alphas.len() <= MAX_PIXEL_ART_ALPHAS;
        let rendering = if is_pixel_art { Rendering::Crisp } else { Rendering::Smooth };
        Ok(Measurements { bounds, rendering })
    }
}

impl Content {
    fn decode(&self, size_px: UVec2, shown_px: UVec2) -> Result<RgbaImage, ArtError> {
        match self {
            Self::Drawn { reel, frame } => Ok(reel.picture(*frame, shown_px)),
            Self::Page { book, frame } => book.frame(*frame),
            Self::Cell { sheet, corner } => {
                Ok(imageops::crop_imm(&sheet.decode()?, corner.x, corner.y, size_px.x, size_px.y)
                    .to_image())
            }
            Self::Retouched { original, retouch, margin_px } => {
                Ok(retouch.apply(original.decode()?, *margin_px))
            }
            Self::Kept(_) | Self::OnDemand { .. } => decode(&self.bytes()?),
        }
    }

    fn bytes(&self) -> Result<Cow<'_, [u8]>, SourceError> {
        match self {
            Self::Kept(bytes) => Ok(bytes.into()),
            Self::OnDemand { source, path, limit_bytes } => {
                Ok(source.read(path, *limit_bytes)?.into())
            }
            Self::Drawn { .. } | Self::Page { .. } | Self::Cell { .. } | Self::Retouched { .. } => {
                Err(SourceError::Missing)
            }
        }
    }
}

/// Tests compare whole packs by this, so it tells pictures by what they show.
#[cfg(test)]
impl std::fmt::Debug for ArtFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        use sha2::{Digest, Sha256};
        let pixels = match &self.content {
            Content::Drawn { frame, .. } => return write!(f, "{} drawn {frame}", self.size_px),
            content => content.decode(self.size_px, self.size_px),
        };
        write!(
            f,
            "{} {:02x?}",
            self.size_px,
            pixels.map(|it| Sha256::digest(it.as_raw())[..8].to_vec())
        )
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.serial() == other.serial()
    }
}

/// Opens the images of one pack, each file once.
pub struct ArtOpener<'a> {
    source: &'a Source,
    depth: Depth,
    opened: RefCell<HashMap<String, Art>>,
    animations: RefCell<HashMap<String, Vec<(Art, Option<Duration>)>>>,
    kept_bytes: Cell<usize>,
    pixels: Cell<u64>,
}

impl<'a> ArtOpener<'a> {
    pub fn new(source: &'a Source, depth: Depth) -> Self {
        Self {
            source,
            depth,
            opened: RefCell::default(),
            animations: RefCell::default(),
            kept_bytes: Cell::new(0),
            pixels: Cell::new(0),
        }
    }

    pub fn open(&self, path: &str, limit_bytes: u64) -> Result<Art, ArtError> {
        if let Some(art) = self.opened.borrow().get(path) {
            return Ok(art.clone());
        }
        let bytes = self.source.read(path, limit_bytes)?;
        let mut size_px = size_of(&bytes)?;
        self.count_pixels(size_px, 1)?;
        if self.depth != Depth::Headers {
            size_px = decode(&bytes)?.dimensions().into();
        }
        let kept_bytes = self.kept_bytes.get() + bytes.len();
        let content = if self.depth == Depth::Running && kept_bytes <= KEPT_BYTES_PER_PACK {
            self.kept_bytes.set(kept_bytes);
            Content::Kept(bytes)
        } else {
            Content::OnDemand { source: self.source.clone(), path: path.to_owned(), limit_bytes }
        };
        let art = Art::new(size_px, content);
        self.opened.borrow_mut().insert(path.to_owned(), art.clone());
        Ok(art)
    }

    pub fn count_pixels(&self, size_px: UVec2, frames: usize) -> Result<(), ArtError> {
        self.pixels.update(|it| it + size_px.as_u64vec2().element_product() * frames as u64);
        if self.pixels.get() > MAX_PIXELS_PER_PACK { Err(ArtError::TooManyPixels) } else { Ok(()) }
    }

    pub fn has_opened(&self, path: &str) -> bool {
        self.opened.borrow().contains_key(path)
    }

    /// The file that `art` is, or is a frame of.
    pub fn path_of(&self, art: &Art) -> Option<String> {
        let original = match &art.file.content {
            Content::Cell { sheet: original, .. } | Content::Retouched { original, .. } => original,
            _ => art,
        };
        let (opened, animations) = (self.opened.borrow(), self.animations.borrow());
        let pages =
            animations.iter().flat_map(|(path, all)| all.iter().map(move |it| (path, &it.0)));
        opened.iter().chain(pages).find(|(_, it)| *it == original).map(|(path, _)| path.clone())
    }

    /// Each frame of a GIF, an APNG or an animated WebP, with its own time. Any other image is one frame, with none.
    pub fn open_frames(
        &self,
        path: &str,
        limit_bytes: u64,
    ) -> Result<Vec<(Art, Option<Duration>)>, ArtError> {
        if let Some(frames) = self.animations.borrow().get(path) {
            return Ok(frames.clone());
        }
        let first = self.open(path, limit_bytes)?;
        let mut frames = vec![(first.clone(), None)];
        let book = Arc::new(Flipbook::open(first.clone(), MAX_FRAMES + 1)?);
        if book.delays.len() > MAX_FRAMES {
            return Err(ArtError::TooManyFrames);
        }
        if book.delays.len() > 1 {
            self.count_pixels(first.size_px(), book.delays.len() - 1)?;
            if self.depth != Depth::Headers {
                book.frame(book.delays.len() - 1)?;
            }
            let page =
                |frame| Art::new(first.size_px(), Content::Page { book: book.clone(), frame });
            frames = (0..).map(page).zip(book.delays.iter().copied().map(Some)).collect();
        }
        self.animations.borrow_mut().insert(path.to_owned(), frames.clone());
        Ok(frames)
    }
}

/// The kind of image is told from its content, never from its name.
fn reader(bytes: &[u8]) -> image::ImageResult<ImageReader<Cursor<&[u8]>>> {
    Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?)
}

pub fn size_of(bytes: &[u8]) -> Result<UVec2, ArtError> {
    if crate::source::is_lfs_pointer(bytes) {
        return Err(ArtError::LfsPointer);
    }
    let (width, height) = match portable_map::size_of(bytes) {
        Some(size) => (size.x, size.y),
        None => reader(bytes)?.into_dimensions()?,
    };
    if width.max(height) > MAX_SIDE_PX {
        return Err(ArtError::TooLarge(width, height));
    }
    if width.min(height) == 0 {
        return Err(ArtError::Empty(width, height));
    }
    Ok(UVec2::new(width, height))
}

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, ArtError> {
    #[cfg(test)]
    panics::on_request("DECODING", bytes);
    // What is too large is refused before it is decoded.
    size_of(bytes)?;
    if let Some(image) = portable_map::decode(bytes) {
        return Ok(image);
    }
    Ok(reader(bytes)?.decode()?.into_rgba8())
}
