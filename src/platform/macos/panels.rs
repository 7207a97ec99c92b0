//! Our own windows: borderless panels that never become active, on every Space.

use std::sync::Arc;

use bevy::math::Rect;
use objc2::{MainThreadMarker, MainThreadOnly, rc::Retained, runtime::AnyObject};
use objc2_app_kit::{
    NSBackingStoreType, NSColor, NSPanel, NSStatusWindowLevel, NSWindowAnimationBehavior,
    NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_core_foundation::{CFData, CFRetained};
use objc2_core_graphics::{
    CGBitmapInfo, CGColorRenderingIntent, CGColorSpace, CGDataProvider, CGImage, CGImageAlphaInfo,
    kCGColorSpaceSRGB,
};
use objc2_foundation::NSRect;
use objc2_quartz_core::{CALayer, CATransaction};

use super::screen::Screen;
use crate::platform::{Picture, Sprite, SpriteId};

/// Back to front.
#[derive(Default)]
pub struct Panels(Vec<SpritePanel>);

struct SpritePanel {
    id: SpriteId,
    window: Retained<NSPanel>,
    layer: Retained<CALayer>,
    bounds: Rect,
    picture: Option<Arc<Picture>>,
    takes_clicks: bool,
}

impl Panels {
    pub fn has(&self, window_number: isize) -> bool {
        self.0.iter().any(|it| it.window.windowNumber() == window_number)
    }

    pub fn take_clicks_on(&mut self, target: Option<SpriteId>) {
        for panel in self.0.iter_mut().filter(|it| it.takes_clicks != (Some(it.id) == target)) {
            panel.takes_clicks = !panel.takes_clicks;
            panel.window.setIgnoresMouseEvents(!panel.takes_clicks);
        }
    }

    pub fn present(&mut self, sprites: &[Sprite], screen: &Screen, main: MainThreadMarker) {
        // A layer would otherwise fade from each frame to the next.
        CATransaction::begin();
        CATransaction::setDisableActions(true);
        self.0.retain(|panel| sprites.iter().any(|it| it.id == panel.id));
        let mut is_in_order = true;
        for (index, sprite) in sprites.iter().enumerate() {
            if self.0.get(index).is_none_or(|it| it.id != sprite.id) {
                let known = self.0.iter().position(|it| it.id == sprite.id);
                let panel =
                    known.map_or_else(|| SpritePanel::new(sprite.id, main), |at| self.0.remove(at));
                self.0.insert(index.min(self.0.len()), panel);
                is_in_order = false;
            }
            let Some(panel) = self.0.get_mut(index) else { continue };
            panel.update(sprite, screen);
            if !is_in_order {
                panel.window.orderFrontRegardless();
            }
        }
        CATransaction::commit();
    }
}

impl SpritePanel {
    fn new(id: SpriteId, main: MainThreadMarker) -> Self {
        let style = NSWindowStyleMask::Borderless | NSWindowStyleMask::NonactivatingPanel;
        let window = NSPanel::initWithContentRect_styleMask_backing_defer(
            NSPanel::alloc(main),
            NSRect::ZERO,
            style,
            NSBackingStoreType::Buffered,
            false,
        );
        // SAFETY: `Retained` releases it, so closing it must not.
        unsafe { window.setReleasedWhenClosed(false) };
        window.setOpaque(false);
        window.setHasShadow(false);
        window.setBackgroundColor(Some(&NSColor::clearColor()));
        window.setHidesOnDeactivate(false);
        window.setIgnoresMouseEvents(true);
        window.setAnimationBehavior(NSWindowAnimationBehavior::None);
        window.setLevel(NSStatusWindowLevel);
        window.setCollectionBehavior(
            NSWindowCollectionBehavior::CanJoinAllSpaces
                | NSWindowCollectionBehavior::FullScreenAuxiliary
                | NSWindowCollectionBehavior::Stationary
                | NSWindowCollectionBehavior::IgnoresCycle,
        );
        let layer = CALayer::new();
        if let Some(view) = window.contentView() {
            view.setLayer(Some(&layer));
            view.setWantsLayer(true);
        }
        Self { id, window, layer, bounds: Rect::EMPTY, picture: None, takes_clicks: false }
    }

    fn update(&mut self, sprite: &Sprite, screen: &Screen) {
        let corner = sprite.top_left.round();
        let bounds = Rect::from_corners(corner, corner + sprite.picture.logical_size().round());
        if std::mem::replace(&mut self.bounds, bounds) != bounds {
            self.window.setFrame_display(screen.frame_for(bounds), false);
        }
        if self.picture.replace(sprite.picture.clone()).as_ref() != Some(&sprite.picture) {
            let image = image_of(&sprite.picture);
            self.layer.setContentsScale(sprite.picture.scale().into());
            // SAFETY: a CGImage is an object, and is one of the kinds that a layer's contents may be.
            unsafe {
                self.layer.setContents(
                    image.as_deref().map(|it| &*std::ptr::from_ref(it).cast::<AnyObject>()),
                )
            };
        }
    }
}

impl Drop for SpritePanel {
    fn drop(&mut self) {
        self.window.close();
    }
}

fn image_of(picture: &Picture) -> Option<CFRetained<CGImage>> {
    let (width, height) = (picture.size_px().x as usize, picture.size_px().y as usize);
    let pixels = CGDataProvider::with_cf_data(Some(&CFData::from_bytes(picture.pixmap().data())))?;
    let format = CGBitmapInfo(CGImageAlphaInfo::PremultipliedLast.0);
    // SAFETY: the name is a constant of the system's, the data has four bytes for each pixel, and
    // the decoding table may be null.
    unsafe {
        let colours = CGColorSpace::with_name(Some(kCGColorSpaceSRGB));
        CGImage::new(
            width,
            height,
            8,
            32,
            width * 4,
            colours.as_deref(),
            format,
            Some(&pixels),
            std::ptr::null(),
            false,
            CGColorRenderingIntent::RenderingIntentDefault,
        )
    }
}
