//! Our own windows. The system lets clicks through wherever a layered window is wholly clear.

use std::{collections::HashMap, io, ptr::null_mut, sync::Arc};

use bevy::{log::debug, math::IVec2};
use windows_sys::{
    Win32::{Foundation::*, Graphics::Gdi::*, UI::WindowsAndMessaging::*},
    core::w,
};

use super::pump::OwnWindow;
use crate::{
    base::os::succeeded,
    platform::{Input, Picture, Sprite, SpriteId, screen_map::ScreenMap},
};

/// A window cannot change between showing a picture and only taking input.
/// With no sprite, it is the sheet that takes the pointer for an open menu.
type SurfaceKey = (Option<SpriteId>, bool);

const QUIETLY: u32 = SWP_NOACTIVATE | SWP_NOSENDCHANGING;

#[derive(Default)]
pub struct Surfaces {
    by_key: HashMap<SurfaceKey, SpriteSurface>,
    /// Back to front.
    order: Vec<SurfaceKey>,
}

struct SpriteSurface {
    window: OwnWindow,
    place_px: (IVec2, IVec2),
    picture: Option<Arc<Picture>>,
    takes_clicks: bool,
}

impl Surfaces {
    /// Nothing, if the window is not one of these.
    pub fn sprite_in(&self, window: HWND) -> Option<Option<SpriteId>> {
        let ((sprite, _), _) = self.by_key.iter().find(|(_, it)| it.window.0 == window)?;
        Some(sprite.filter(|_| !self.by_key.contains_key(&(None, true))))
    }

    pub fn present(&mut self, sprites: &[Sprite], map: &ScreenMap) -> io::Result<()> {
        let mut order = Vec::new();
        for sprite in sprites {
            let key = (Some(sprite.id), sprite.input == Input::Area);
            let place_px =
                (map.corner_px(sprite.bounds()).as_ivec2(), sprite.picture.size_px().as_ivec2());
            let takes_clicks = matches!(sprite.input, Input::Solid | Input::Area);
            self.surface(key)?.update(place_px, (!key.1).then_some(&sprite.picture), takes_clicks);
            order.push(key);
        }
        if sprites.iter().any(|it| it.input == Input::Grab) {
            let sides =
                [SM_XVIRTUALSCREEN, SM_YVIRTUALSCREEN, SM_CXVIRTUALSCREEN, SM_CYVIRTUALSCREEN];
            // SAFETY: it takes a plain number.
            let [x, y, width, height] = sides.map(|it| unsafe { GetSystemMetrics(it) });
            self.surface((None, true))?.update(
                (IVec2::new(x, y), IVec2::new(width, height)),
                None,
                true,
            );
            order.push((None, true));
        }
        if order != self.order {
            self.by_key.retain(|key, _| order.contains(key));
            self.order.retain(|key| order.contains(key));
            let settled =
                order.iter().zip(&self.order).take_while(|(now, before)| now == before).count();
            self.order = order;
            self.raise(settled);
        }
        Ok(())
    }

    /// Shows all but the hindmost `settled` in front of everything, in their order.
    pub fn raise(&self, settled: usize) {
        for surface in self.order[settled..].iter().filter_map(|key| self.by_key.get(key)) {
            // SAFETY: the window is ours.
            unsafe {
                SetWindowPos(
                    surface.window.0,
                    HWND_TOPMOST,
                    0,
                    0,
                    0,
                    0,
                    QUIETLY | SWP_NOMOVE | SWP_NOSIZE | SWP_SHOWWINDOW,
                )
            };
        }
    }

    fn surface(&mut self, key: SurfaceKey) -> io::Result<&mut SpriteSurface> {
        use std::collections::hash_map::Entry;
        let vacancy = match self.by_key.entry(key) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(vacancy) => vacancy,
        };
        let window = OwnWindow::new(w!("Perch pet"))?;
        if key.1 {
            // The faintest that still takes clicks.
            // SAFETY: the window is ours, and layered.
            succeeded(unsafe { SetLayeredWindowAttributes(window.0, 0, 1, LWA_ALPHA) })?;
        }
        Ok(vacancy.insert(SpriteSurface {
            window,
            place_px: Default::default(),
            picture: None,
            takes_clicks: true,
        }))
    }
}

impl SpriteSurface {
    fn update(
        &mut self,
        place_px: (IVec2, IVec2),
        picture: Option<&Arc<Picture>>,
        takes_clicks: bool,
    ) {
        let (window, (corner, size)) = (self.window.0, place_px);
        if std::mem::replace(&mut self.takes_clicks, takes_clicks) != takes_clicks {
            // SAFETY: the window is ours, and only one bit of its style changes.
            unsafe {
                SetWindowLongW(
                    window,
                    GWL_EXSTYLE,
                    GetWindowLongW(window, GWL_EXSTYLE) ^ WS_EX_TRANSPARENT as i32,
                )
            };
        }
        let is_moved = std::mem::replace(&mut self.place_px, place_px) != place_px;
        if let Some(picture) = picture.filter(|it| self.picture.as_ref() != Some(it)) {
            // It can fail for a while, as behind the lock screen, and is then tried again.
            let painted =
                paint(window, corner, picture).inspect_err(|error| debug!("cannot paint: {error}"));
            self.picture = painted.ok().map(|()| picture.clone());
        } else if is_moved {
            // SAFETY: the window is ours.
            unsafe {
                SetWindowPos(
                    window,
                    null_mut(),
                    corner.x,
                    corner.y,
                    size.x,
                    size.y,
                    QUIETLY | SWP_NOZORDER,
                )
            };
        }
    }
}

/// Moves, sizes and repaints in one step. The system keeps its own copy of the pixels.
fn paint(window: HWND, corner: IVec2, picture: &Picture) -> io::Result<()> {
    let (IVec2 { x: width, y: height }, pixels) =
        (picture.size_px().as_ivec2(), picture.pixmap().pixels());
    let header = BITMAPINFOHEADER {
        biSize: size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: width,
        // Negative, for rows from the top down.
        biHeight: -height,
        biPlanes: 1,
        biBitCount: 32,
        ..BITMAPINFOHEADER::default()
    };
    let (format, mut bits) =
        (BITMAPINFO { bmiHeader: header, ..BITMAPINFO::default() }, null_mut());
    let blend = BLENDFUNCTION {
        BlendOp: AC_SRC_OVER as u8,
        BlendFlags: 0,
        SourceConstantAlpha: 255,
        AlphaFormat: AC_SRC_ALPHA as u8,
    };
    let (at, size) = (POINT { x: corner.x, y: corner.y }, SIZE { cx: width, cy: height });
    // SAFETY: the bitmap has four bytes for each of the picture's pixels, and `bits` is used only
    // while it exists. The context is deleted first, which lets go of the bitmap.
    unsafe {
        let bitmap =
            CreateDIBSection(null_mut(), &format, DIB_RGB_COLORS, &mut bits, null_mut(), 0);
        succeeded((!bitmap.is_null()).into())?;
        let canvas = std::slice::from_raw_parts_mut(bits.cast::<[u8; 4]>(), pixels.len());
        canvas
            .iter_mut()
            .zip(pixels)
            .for_each(|(to, it)| *to = [it.blue(), it.green(), it.red(), it.alpha()]);
        let context = CreateCompatibleDC(null_mut());
        SelectObject(context, bitmap);
        let outcome = succeeded(UpdateLayeredWindow(
            window,
            null_mut(),
            &at,
            &size,
            context,
            &POINT::default(),
            0,
            &blend,
            ULW_ALPHA,
        ));
        DeleteDC(context);
        DeleteObject(bitmap);
        outcome
    }
}
