//! The monitors, in physical pixels. The taskbar is what their work areas leave out.

use std::ptr::{null, null_mut};

use bevy::math::{IRect, Rect};
use windows_sys::{
    Win32::{
        Foundation::{LPARAM, RECT},
        Graphics::Gdi::*,
        UI::{HiDpi::*, WindowsAndMessaging::*},
    },
    core::BOOL,
};

use super::text_in;
use crate::platform::Monitor;

pub fn area(RECT { left, top, right, bottom }: RECT) -> Rect {
    IRect::new(left, top, right, bottom).as_rect()
}

/// The primary one first.
pub fn read() -> Vec<Monitor> {
    unsafe extern "system" fn note(monitor: HMONITOR, _: HDC, _: *mut RECT, all: LPARAM) -> BOOL {
        // SAFETY: `all` is the vector below, which nothing else touches during the enumeration.
        unsafe { (*(all as *mut Vec<HMONITOR>)).push(monitor) };
        1
    }
    let mut all: Vec<HMONITOR> = Vec::new();
    // SAFETY: `note` is called only before this returns.
    unsafe { EnumDisplayMonitors(null_mut(), null(), Some(note), &raw mut all as LPARAM) };
    let mut monitors: Vec<(bool, Monitor)> = all.into_iter().filter_map(describe).collect();
    monitors.sort_by_key(|(is_primary, _)| !is_primary);
    monitors.into_iter().map(|(_, monitor)| monitor).collect()
}

fn describe(handle: HMONITOR) -> Option<(bool, Monitor)> {
    let (mut info, mut dpi) = (MONITORINFOEXW::default(), [USER_DEFAULT_SCREEN_DPI; 2]);
    info.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
    // SAFETY: each writes only to what it is given, and the first is told that it has the longer form.
    let is_there = unsafe {
        GetDpiForMonitor(handle, MDT_EFFECTIVE_DPI, &raw mut dpi[0], &raw mut dpi[1]);
        GetMonitorInfoW(handle, (&raw mut info).cast()) != 0
    };
    let monitor = Monitor {
        name: text_in(&info.szDevice).trim_start_matches(['\\', '.']).to_owned(),
        bounds: area(info.monitorInfo.rcMonitor),
        work_area: area(info.monitorInfo.rcWork),
        scale: (dpi[0] as f32 / USER_DEFAULT_SCREEN_DPI as f32).clamp(0.5, 6.0),
    };
    is_there.then_some((info.monitorInfo.dwFlags & MONITORINFOF_PRIMARY != 0, monitor))
}
