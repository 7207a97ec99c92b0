//! A pack's pictures: references to them, decoding, and palette swaps.

mod background;
mod coat;
mod flipbook;
mod gif_frames;
mod palette;
mod portable_map;
mod reel;
mod reference;
mod retouch;

pub use background::{key_out, plain_background, without_background};
pub use coat::{coat_colour, recoat};
pub use flipbook::is_animation;
pub use palette::{PaletteSwap, Rgb, frequent_colours};
pub use reel::{Reel, Shot};
pub use reference::{
    Art, ArtError, ArtOpener, ArtTrace, Depth, MAX_FRAMES, MAX_SIDE_PX, Measurements, Rendering,
    decode, size_of,
};
pub use retouch::Retouch;
