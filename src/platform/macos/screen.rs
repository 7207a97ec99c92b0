//! The monitors and other programs' windows, in points. AppKit counts upward from the bottom of the
//! first monitor, and the window list, like Perch, downward from its top.

use bevy::math::{Rect, Vec2};
use objc2::{MainThreadMarker, rc::Retained, runtime::AnyObject};
use objc2_app_kit::NSScreen;
use objc2_core_graphics::{CGWindowListCopyWindowInfo, CGWindowListOption, kCGNullWindowID};
use objc2_foundation::{
    NSArray, NSDictionary, NSNumber, NSPoint, NSRect, NSSize, NSString, NSUserDefaults, ns_string,
};

use super::spaces::FullscreenSpaces;
use crate::platform::{Appearance, Layout, Monitor, Senses, Window};

/// Smaller ones are tooltips and parts of other windows.
const SMALLEST_WINDOW_PX: f32 = 50.0;

#[derive(Clone)]
pub struct Screen {
    monitors: Vec<Monitor>,
    /// The bounds of the monitors that show a fullscreen Space.
    filled: Vec<Rect>,
    first_height: f32,
}

impl Screen {
    pub fn read(main: MainThreadMarker) -> Option<Self> {
        let all = NSScreen::screens(main);
        let screen = Self {
            monitors: Vec::new(),
            filled: Vec::new(),
            first_height: all.firstObject()?.frame().size.height as f32,
        };
        let area = |it: NSRect| Rect::from_corners(screen.point(it.min()), screen.point(it.max()));
        // The visible frame leaves out the Dock and the menu bar.
        let monitor = |it: Retained<NSScreen>| Monitor {
            name: it.localizedName().to_string(),
            bounds: area(it.frame()),
            work_area: area(it.visibleFrame()),
            scale: it.backingScaleFactor() as f32,
        };
        let spaces = FullscreenSpaces::read();
        let filled = all.iter().filter(|it| spaces.has(it)).map(|it| area(it.frame())).collect();
        Some(Self { monitors: all.iter().map(monitor).collect(), filled, ..screen })
    }

    pub fn point(&self, point: NSPoint) -> Vec2 {
        Vec2::new(point.x as f32, self.first_height - point.y as f32)
    }

    pub fn frame_for(&self, area: Rect) -> NSRect {
        let corner = NSPoint::new(area.min.x.into(), (self.first_height - area.max.y).into());
        NSRect::new(corner, NSSize::new(area.width().into(), area.height().into()))
    }

    /// Titles would need leave to record the screen, so they are not read.
    pub fn layout(&self, senses: Senses) -> Layout {
        let wanted =
            CGWindowListOption::OptionOnScreenOnly | CGWindowListOption::ExcludeDesktopElements;
        let list = CGWindowListCopyWindowInfo(wanted, kCGNullWindowID);
        // SAFETY: a CFArray is an NSArray, and this one holds objects, each of which is checked before use.
        let list = list.as_deref().map(|it| unsafe { &*std::ptr::from_ref(it).cast::<NSArray>() });
        let mut windows: Vec<Window> =
            list.into_iter().flatten().filter_map(|it| self.window(&it, senses)).collect();
        windows.reverse();
        Layout {
            monitors: self.monitors.clone(),
            focus: windows.last().map(|it| it.id),
            windows,
            ..Layout::default()
        }
    }

    fn window(&self, facts: &AnyObject, senses: Senses) -> Option<Window> {
        // Ordinary windows are on layer 0, and ours are not.
        if number(facts, "kCGWindowLayer")? != 0.0 || number(facts, "kCGWindowAlpha")? == 0.0 {
            return None;
        }
        let bounds = fact(facts, "kCGWindowBounds")?;
        let [x, y, width, height] =
            ["X", "Y", "Width", "Height"].map(|key| number(&bounds, key).unwrap_or(0.0) as f32);
        let (id, frame) =
            (number(facts, "kCGWindowNumber")? as u64, Rect::new(x, y, x + width, y + height));
        let app = senses.app_names.then(|| {
            Some(fact(facts, "kCGWindowOwnerName")?.downcast_ref::<NSString>()?.to_string())
        });
        let is_fullscreen = self.monitors.iter().any(|it| it.bounds == frame)
            || self.filled.iter().any(|it| it.contains(frame.center()));
        (width.min(height) >= SMALLEST_WINDOW_PX).then(|| Window {
            is_fullscreen,
            app: app.flatten(),
            ..Window::plain(id, frame)
        })
    }
}

/// If `of` is a dictionary with that key.
pub fn fact(of: &AnyObject, key: &str) -> Option<Retained<AnyObject>> {
    of.downcast_ref::<NSDictionary>()?.objectForKey(&NSString::from_str(key))
}

pub fn number(of: &AnyObject, key: &str) -> Option<f64> {
    Some(fact(of, key)?.downcast_ref::<NSNumber>()?.doubleValue())
}

pub fn appearance() -> Appearance {
    // It is set only while the theme is dark.
    let style =
        NSUserDefaults::standardUserDefaults().stringForKey(ns_string!("AppleInterfaceStyle"));
    Appearance { font: None, is_dark: Some(style.is_some()) }
}
