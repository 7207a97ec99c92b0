//! A pack's pictures: references to them, decoding, and palette swaps.

mod flipbook;
mod palette;
mod portable_map;
mod reel;
mod reference;
mod retouch;

pub use palette::{PaletteSwap, Rgb, frequent_colours};
pub use reel::Reel;
pub use reference::{
    Art, ArtError, ArtOpener, ArtTrace, Depth, MAX_FRAMES, MAX_SIDE_PX, Measurements, Rendering,
    decode, size_of,
};
pub use retouch::Retouch;
