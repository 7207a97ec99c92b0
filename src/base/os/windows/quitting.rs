//! The two ways in which Windows asks a program to end: through its console, and through its windows.

use std::{
    io,
    ptr::{null, null_mut},
    sync::OnceLock,
    thread,
    time::Duration,
};

use windows_sys::{
    Win32::{
        Foundation::{HWND, LPARAM, LRESULT, WPARAM},
        System::{
            Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler},
            LibraryLoader::GetModuleHandleW,
        },
        UI::WindowsAndMessaging::*,
    },
    core::{BOOL, PCWSTR, w},
};

use super::succeeded;

const CLASS: PCWSTR = w!("Perch session");
/// The process is killed once it has answered, and may take five seconds over that.
const TIME_TO_SAVE: Duration = Duration::from_secs(4);

static QUIT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Calls `quit`, on another thread, each time that the process is asked to end.
pub fn on_quit_request(quit: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    // A program with windows gets no console event at log-off.
    thread::spawn(keep_a_hidden_window);
    on_console_event(quit)
}

pub(super) fn on_console_event(quit: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    extern "system" fn handle(kind: u32) -> BOOL {
        request_quit(kind >= CTRL_CLOSE_EVENT);
        1
    }
    QUIT.get_or_init(|| Box::new(quit));
    // SAFETY: `handle` has the right signature, lasts for ever, and may run on any thread.
    succeeded(unsafe { SetConsoleCtrlHandler(Some(handle), 1) })
}

fn request_quit(is_killed_next: bool) {
    QUIT.get().inspect(|quit| quit());
    if is_killed_next {
        thread::sleep(TIME_TO_SAVE);
    }
}

/// It is a top-level one, since a message-only window hears no broadcast.
fn keep_a_hidden_window() {
    let mut message = MSG::default();
    // SAFETY: the class has a constant name and a procedure that lasts for ever, the null pointers
    // may be null, and each message is one that the system gave this thread.
    unsafe {
        let program = GetModuleHandleW(null());
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(answer),
            hInstance: program,
            lpszClassName: CLASS,
            ..WNDCLASSW::default()
        });
        let (style, none) = (WS_EX_TOOLWINDOW, null_mut());
        CreateWindowExW(style, CLASS, CLASS, WS_POPUP, 0, 0, 0, 0, none, none, program, null());
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn answer(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    match message {
        // `WM_QUERYENDSESSION` only asks, and another program may still call the log-off off.
        WM_ENDSESSION if first != 0 => request_quit(true),
        WM_CLOSE => request_quit(false),
        // SAFETY: the arguments are passed on as the system gave them.
        _ => return unsafe { DefWindowProcW(window, message, first, second) },
    }
    0
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_log_off_ends_the_program_only_once_it_is_certain() {
        let (sender, quits) = mpsc::channel();
        on_quit_request(move || _ = sender.send(())).unwrap();
        // SAFETY: the name is a constant, and the messages carry no pointers.
        unsafe {
            let found = (0..1000).find_map(|_| {
                thread::sleep(Duration::from_millis(20));
                Some(FindWindowW(CLASS, null())).filter(|it| !it.is_null())
            });
            let window = found.unwrap();
            assert_ne!(SendMessageW(window, WM_QUERYENDSESSION, 0, 0), 0);
            SendMessageW(window, WM_ENDSESSION, 0, 0);
            assert!(quits.try_recv().is_err());
            SendMessageW(window, WM_ENDSESSION, 1, 0);
            assert!(quits.try_recv().is_ok());
        }
    }
}
