//! Other programs' windows. They are only ever read, and only when one has changed.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle},
    path::Path,
    ptr::null_mut,
};

use bevy::math::Rect;
use windows_sys::{
    Win32::{
        Foundation::*,
        Graphics::Dwm::*,
        System::Threading::*,
        UI::{Accessibility::*, WindowsAndMessaging::*},
    },
    core::BOOL,
};

use super::{monitors::area, pump::Stale, text_in};
use crate::platform::{Layout, Senses, Window, WindowId, layout::app_name, screen_map::ScreenMap};

/// The wallpaper, the taskbars, and the Start menu and its like.
const FURNITURE: [&str; 5] =
    ["Progman", "WorkerW", "Shell_TrayWnd", "Shell_SecondaryTrayWnd", "Windows.UI.Core.CoreWindow"];
const EVENTS: [(u32, u32); 6] = [
    (EVENT_SYSTEM_MOVESIZESTART, EVENT_SYSTEM_MOVESIZEEND),
    (EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND),
    (EVENT_SYSTEM_MINIMIZESTART, EVENT_SYSTEM_MINIMIZEEND),
    (EVENT_OBJECT_DESTROY, EVENT_OBJECT_REORDER),
    (EVENT_OBJECT_NAMECHANGE, EVENT_OBJECT_NAMECHANGE),
    (EVENT_OBJECT_CLOAKED, EVENT_OBJECT_UNCLOAKED),
];

thread_local! {
    /// The windows that were last reported.
    static KNOWN: RefCell<HashMap<WindowId, KnownWindow>> = RefCell::default();
    /// Only while the user moves or sizes a window, since each move of the cursor raises its event too.
    static LOCATION_HOOK: Cell<Option<Hook>> = const { Cell::new(None) };
}

struct KnownWindow {
    /// If app names are read.
    app: Option<String>,
    outline: Option<Rect>,
}

struct Hook(HWINEVENTHOOK);

impl Hook {
    fn new((first, last): (u32, u32)) -> Self {
        let flags = WINEVENT_OUTOFCONTEXT | WINEVENT_SKIPOWNPROCESS;
        // SAFETY: `notice` lasts for ever, and out of context it runs on this thread, in no other process.
        Self(unsafe { SetWinEventHook(first, last, null_mut(), Some(notice), 0, 0, flags) })
    }
}

impl Drop for Hook {
    fn drop(&mut self) {
        // SAFETY: the hook is ours, and a raw handle keeps this type on the thread that set it.
        unsafe { UnhookWinEvent(self.0) };
    }
}

pub struct Clients {
    _hooks: [Hook; EVENTS.len()],
}

impl Clients {
    pub fn watch() -> Self {
        Self { _hooks: EVENTS.map(Hook::new) }
    }

    /// No event that we hear tells of a window that snaps or is maximised, or whose program was killed.
    pub fn look_for_changes(&self) {
        let has_changed =
            |(id, known): (&WindowId, &KnownWindow)| outline_of(handle_of(*id)) != known.outline;
        if KNOWN.with_borrow(|known| known.iter().any(has_changed)) {
            Stale::mark(|it| it.windows = true);
        }
    }

    pub fn read(&self, map: &ScreenMap, senses: Senses) -> Layout {
        let (known, monitors) = (KNOWN.take(), map.monitors());
        let window_of = |handle: HWND| {
            let (id, frame) = (handle.addr() as WindowId, map.frame(frame_of(handle)?));
            // SAFETY: each takes any handle, even of a window that has gone.
            let (is_minimised, is_maximised) = unsafe {
                (
                    IsIconic(handle) != 0,
                    IsZoomed(handle) != 0 && has_style(handle, GWL_STYLE, WS_CAPTION),
                )
            };
            // One that was seen has gone to another virtual desktop. Any other is a suspended app.
            let is_cloaked = attribute::<u32>(handle, DWMWA_CLOAKED).is_some_and(|it| it != 0);
            let covers = |area: Rect| frame.inflate(1.0).union(area) == frame.inflate(1.0);
            (!is_cloaked || known.contains_key(&id)).then(|| Window {
                id,
                frame,
                title_bar_px: 0.0,
                is_showing: !is_minimised && !is_cloaked,
                is_fullscreen: !is_maximised && monitors.iter().any(|it| covers(it.bounds)),
                app: senses
                    .app_names
                    .then(|| {
                        known.get(&id).and_then(|it| it.app.clone()).or_else(|| app_of(handle))
                    })
                    .flatten(),
            })
        };
        let windows: Vec<Window> = front_to_back()
            .into_iter()
            .rev()
            .filter(|it| is_ordinary(*it))
            .filter_map(window_of)
            .collect();
        let remember = |it: &Window| {
            (it.id, KnownWindow { app: it.app.clone(), outline: outline_of(handle_of(it.id)) })
        };
        KNOWN.set(windows.iter().map(remember).collect());
        // SAFETY: it takes nothing.
        let front = unsafe { GetForegroundWindow() };
        let focus = windows.iter().map(|it| it.id).find(|id| *id == front.addr() as WindowId);
        let title = focus.filter(|_| senses.titles).map(|_| text_of(front, InternalGetWindowText));
        Layout {
            monitors,
            windows,
            focus,
            title: title.filter(|it| !it.trim().is_empty()),
            ..Layout::default()
        }
    }
}

impl Drop for Clients {
    fn drop(&mut self) {
        LOCATION_HOOK.take();
    }
}

unsafe extern "system" fn notice(
    _: HWINEVENTHOOK,
    event: u32,
    window: HWND,
    object: i32,
    _: i32,
    _: u32,
    _: u32,
) {
    match event {
        EVENT_SYSTEM_MOVESIZESTART => {
            LOCATION_HOOK
                .set(Some(Hook::new((EVENT_OBJECT_LOCATIONCHANGE, EVENT_OBJECT_LOCATIONCHANGE))));
        }
        EVENT_SYSTEM_MOVESIZEEND => LOCATION_HOOK.set(None),
        _ => {}
    }
    let is_known = || KNOWN.with_borrow(|known| known.contains_key(&(window.addr() as WindowId)));
    // SAFETY: each takes any handle, even of a window that has gone.
    let is_top_level = || unsafe { GetAncestor(window, GA_ROOT) == window };
    // SAFETY: it takes nothing.
    let is_restacking = event == EVENT_OBJECT_REORDER && window == unsafe { GetDesktopWindow() };
    if is_restacking
        || event == EVENT_SYSTEM_FOREGROUND
        || object == OBJID_WINDOW && (is_known() || is_top_level() && is_ordinary(window))
    {
        Stale::mark(|it| it.windows = true);
    }
}

fn front_to_back() -> Vec<HWND> {
    unsafe extern "system" fn note(window: HWND, all: LPARAM) -> BOOL {
        // SAFETY: `all` is the vector below, which nothing else touches during the enumeration.
        unsafe { (*(all as *mut Vec<HWND>)).push(window) };
        1
    }
    let mut all: Vec<HWND> = Vec::new();
    // SAFETY: `note` is called only before this returns.
    unsafe { EnumWindows(Some(note), &raw mut all as LPARAM) };
    all
}

/// Tool windows and overlays are not, and so neither are our own.
fn is_ordinary(window: HWND) -> bool {
    let is_overlay = [WS_EX_TOOLWINDOW, WS_EX_NOACTIVATE, WS_EX_TRANSPARENT | WS_EX_LAYERED];
    has_style(window, GWL_STYLE, WS_VISIBLE)
        && !is_overlay.iter().any(|it| has_style(window, GWL_EXSTYLE, *it))
        && !FURNITURE.contains(&text_of(window, GetClassNameW).as_str())
}

fn has_style(window: HWND, kind: WINDOW_LONG_PTR_INDEX, bits: u32) -> bool {
    // SAFETY: it takes any handle, even of a window that has gone.
    unsafe { GetWindowLongW(window, kind) }.cast_unsigned() & bits == bits
}

fn text_of(window: HWND, read: unsafe extern "system" fn(HWND, *mut u16, i32) -> i32) -> String {
    let mut buffer = [0; 256];
    // SAFETY: both readers take any handle, and write no more than the length that they are told.
    unsafe { read(window, buffer.as_mut_ptr(), buffer.len() as i32) };
    text_in(&buffer)
}

/// `T` is the plain data that the attribute holds.
fn attribute<T: Default + Copy>(window: HWND, which: DWMWINDOWATTRIBUTE) -> Option<T> {
    let mut value = T::default();
    // SAFETY: it writes no more than the size that it is told, and both types in use take any bytes.
    (unsafe {
        DwmGetWindowAttribute(
            window,
            which.cast_unsigned(),
            (&raw mut value).cast(),
            size_of::<T>() as u32,
        )
    } == S_OK)
        .then_some(value)
}

fn handle_of(id: WindowId) -> HWND {
    std::ptr::without_provenance_mut(id as usize)
}

/// With the unseen border that it is resized by. Nothing, if it has gone.
fn outline_of(window: HWND) -> Option<Rect> {
    let mut whole = RECT::default();
    // SAFETY: it takes any handle, and writes only to `whole`.
    (unsafe { GetWindowRect(window, &mut whole) } != 0).then(|| area(whole))
}

fn frame_of(window: HWND) -> Option<Rect> {
    attribute(window, DWMWA_EXTENDED_FRAME_BOUNDS)
        .map(area)
        .or_else(|| outline_of(window))
        .filter(|it| it.size().min_element() > 1.0)
}

/// From the name of its program's file.
fn app_of(window: HWND) -> Option<String> {
    let (mut id, mut path) = (0, [0; 1024]);
    // SAFETY: the process's handle is new, so it is ours to own, and the path's length is told.
    unsafe {
        GetWindowThreadProcessId(window, &mut id);
        let process =
            HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id));
        let process = OwnedHandle::try_from(process).ok()?;
        QueryFullProcessImageNameW(
            process.as_raw_handle(),
            0,
            path.as_mut_ptr(),
            &mut (path.len() as u32),
        );
    }
    app_name(&Path::new(&text_in(&path)).file_stem()?.to_string_lossy())
}
