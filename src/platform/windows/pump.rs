//! The thread's messages, and sleeping until one comes.

use std::{
    cell::Cell,
    io,
    os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle},
    ptr::{null, null_mut},
    sync::Arc,
    time::Duration,
};

use windows_sys::{
    Win32::{
        Foundation::*,
        Graphics::Gdi::{BLACK_BRUSH, GetStockObject},
        System::{LibraryLoader::GetModuleHandleW, Threading::*},
        UI::{HiDpi::*, WindowsAndMessaging::*},
    },
    core::{PCWSTR, w},
};

use crate::platform::Waker;

const CLASS: PCWSTR = w!("Perch");

/// What must be read again. Callbacks only set these, so that a burst of them costs one reading.
#[derive(Default, Clone, Copy)]
pub struct Stale {
    pub windows: bool,
    /// The monitors, the work area or the theme.
    pub system: bool,
}

thread_local!(static STALE: Cell<Stale> = Cell::default());

impl Stale {
    pub fn mark(change: impl FnOnce(&mut Self)) {
        let mut stale = STALE.get();
        change(&mut stale);
        STALE.set(stale);
    }

    pub fn take() -> Self {
        STALE.take()
    }
}

/// A window of this thread, which no taskbar lists and no click activates. It closes when dropped.
pub struct OwnWindow(pub HWND);

impl OwnWindow {
    pub fn new(title: PCWSTR) -> io::Result<Self> {
        let style = WS_EX_LAYERED | WS_EX_TOPMOST | WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE;
        // SAFETY: both texts are constants that end in zero, and the other pointers may be null.
        let window = unsafe {
            CreateWindowExW(
                style,
                CLASS,
                title,
                WS_POPUP,
                0,
                0,
                0,
                0,
                null_mut(),
                null_mut(),
                GetModuleHandleW(null()),
                null(),
            )
        };
        if window.is_null() { Err(io::Error::last_os_error()) } else { Ok(Self(window)) }
    }
}

impl Drop for OwnWindow {
    fn drop(&mut self) {
        // SAFETY: the window is ours, and a raw handle keeps this type on its own thread.
        unsafe { DestroyWindow(self.0) };
    }
}

pub struct Pump {
    /// Never shown. It hears what is broadcast to all windows.
    listener: OwnWindow,
    bell: Arc<OwnedHandle>,
    timer: OwnedHandle,
}

impl Pump {
    pub fn new() -> io::Result<Self> {
        // SAFETY: the class has a constant name, a procedure that lasts for ever, and stock objects.
        // Registering it or setting the awareness a second time merely fails. The handles are new.
        let [bell, fine, coarse] = unsafe {
            SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
            RegisterClassW(&WNDCLASSW {
                lpfnWndProc: Some(answer),
                hInstance: GetModuleHandleW(null()),
                hCursor: LoadCursorW(null_mut(), IDC_ARROW),
                hbrBackground: GetStockObject(BLACK_BRUSH),
                lpszClassName: CLASS,
                ..WNDCLASSW::default()
            });
            // An ordinary timer ticks 64 times a second, which would make a walk uneven.
            let timer = |flags| CreateWaitableTimerExW(null(), null(), flags, TIMER_ALL_ACCESS);
            [
                CreateEventW(null(), 0, 0, null()),
                timer(CREATE_WAITABLE_TIMER_HIGH_RESOLUTION),
                timer(0),
            ]
            .map(|it| {
                OwnedHandle::try_from(HandleOrNull::from_raw_handle(it)).map_err(io::Error::other)
            })
        };
        STALE.set(Stale { system: true, ..Stale::default() });
        Ok(Self {
            listener: OwnWindow::new(w!("Perch listener"))?,
            bell: Arc::new(bell?),
            timer: fine.or(coarse)?,
        })
    }

    pub fn window(&self) -> HWND {
        self.listener.0
    }

    pub fn waker(&self) -> Waker {
        let bell = self.bell.clone();
        // SAFETY: the closure keeps the event open.
        Arc::new(move || _ = unsafe { SetEvent(bell.as_raw_handle()) })
    }

    pub fn next_message(&self) -> Option<MSG> {
        let mut message = MSG::default();
        // SAFETY: it writes only to `message`. The callbacks that it runs touch only thread-locals.
        (unsafe { PeekMessageW(&mut message, null_mut(), 0, 0, PM_REMOVE) } != 0).then_some(message)
    }

    /// Tells whether it was a message that ended the sleep.
    pub fn sleep(&self, timeout: Option<Duration>) -> bool {
        if timeout.is_some_and(|it| it.is_zero()) {
            return false;
        }
        let handles = [self.bell.as_raw_handle(), self.timer.as_raw_handle()];
        // In tenths of a microsecond, and negative for "from now".
        let due =
            timeout.and_then(|it| i64::try_from(it.as_nanos().div_ceil(100)).ok()).map(|it| -it);
        let count = 1 + u32::from(due.is_some());
        // SAFETY: both handles are open, and at most both are waited for.
        unsafe {
            due.inspect(|due| _ = SetWaitableTimer(handles[1], due, 0, None, null(), 0));
            MsgWaitForMultipleObjectsEx(
                count,
                handles.as_ptr(),
                INFINITE,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            ) == WAIT_OBJECT_0 + count
        }
    }
}

pub fn deliver(message: &MSG) {
    // SAFETY: it is a message that the system gave this thread.
    unsafe { DispatchMessageW(message) };
}

unsafe extern "system" fn answer(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    match message {
        WM_MOUSEACTIVATE => return MA_NOACTIVATE as LRESULT,
        WM_DISPLAYCHANGE | WM_SETTINGCHANGE | WM_DPICHANGED => Stale::mark(|it| it.system = true),

        WM_CLOSE => return 0,
        _ => {}
    }
    // SAFETY: the arguments are passed on as the system gave them.
    unsafe { DefWindowProcW(window, message, first, second) }
}
