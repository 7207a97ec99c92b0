//! Drawing without a GPU: frames at display size, bubbles, menus, and pictures for files.

#[cfg(feature = "xr")]
pub mod board;
mod bubble;
mod fonts;
mod frame_cache;
mod frames;
mod gif_writer;
mod menu;
mod mock_desktop;
mod shapes;
mod sheet;
mod sign;
mod text;

pub use bubble::{BubblePainter, BubbleStyle, Tail, one_over_another};
pub use fonts::{adopt_language, font_covering, has_font_for, preload_fonts};
pub use frame_cache::{FrameCache, FrameKey};
pub use frames::{FrameLook, render_frame};
pub use gif_writer::{ScreenRecorder, write_clips_as_gif};
pub use menu::{MenuPainter, Row};
pub use mock_desktop::{mock_desktop, mock_pointer};
pub use shapes::edged_line;
pub use sheet::contact_sheet;
pub use sign::{Sign, Symbol};
