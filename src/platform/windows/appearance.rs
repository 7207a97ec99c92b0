//! The user's font and theme.

use std::ptr::null_mut;

use windows_sys::{
    Win32::{Foundation::ERROR_SUCCESS, System::Registry::*, UI::WindowsAndMessaging::*},
    core::w,
};

use super::text_in;
use crate::platform::Appearance;

pub fn read() -> Appearance {
    let size = size_of::<NONCLIENTMETRICSW>() as u32;
    let (mut metrics, mut is_light) =
        (NONCLIENTMETRICSW { cbSize: size, ..Default::default() }, 0_u32);
    let key = w!(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize");
    // SAFETY: each is told the size of what it writes to, and the names are constants that end in zero.
    let has_theme = unsafe {
        SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, size, (&raw mut metrics).cast(), 0);
        RegGetValueW(
            HKEY_CURRENT_USER,
            key,
            w!("AppsUseLightTheme"),
            RRF_RT_REG_DWORD,
            null_mut(),
            (&raw mut is_light).cast(),
            &mut 4,
        ) == ERROR_SUCCESS
    };
    Appearance {
        font: Some(text_in(&metrics.lfMessageFont.lfFaceName)).filter(|it| !it.is_empty()),
        is_dark: has_theme.then_some(is_light == 0),
    }
}
