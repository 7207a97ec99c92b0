//! A named pipe that only its user can open, with as much of a socket's behaviour as Perch uses.
//!
//! Its name is random and is kept in a file, so that no other user can take it first.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    net::Shutdown,
    os::windows::{
        fs::OpenOptionsExt,
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
    },
    path::{Path, PathBuf},
    ptr::{null, null_mut},
    sync::{
        Mutex, PoisonError, RwLock,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use windows_sys::{
    Win32::{
        Foundation::*,
        Security::{Authorization::*, *},
        Storage::FileSystem::*,
        System::{IO::*, Pipes::*, Threading::*},
    },
    core::BOOL,
};

use super::{succeeded, wide};

const ADDRESS_FILE: &str = "perch.pipe";
const BUFFER_BYTES: u32 = 64 * 1024;
const BUSY_PATIENCE_MS: u32 = 2000;

pub struct Listener {
    name: String,
    file: PathBuf,
    /// The instance that the next client gets.
    waiting: Mutex<OwnedHandle>,
    closed: Event,
}

pub struct Stream {
    pipe: RwLock<Option<OwnedHandle>>,
    /// For reading, and for writing.
    stopped: [Event; 2],
    timeouts_ms: [AtomicU32; 2],
}

struct Event(OwnedHandle);

impl Event {
    fn new() -> io::Result<Self> {
        // SAFETY: both pointers may be null. The handle is new, so it is ours to own.
        unsafe { own(CreateEventW(null(), 1, 0, null())) }.map(Self)
    }

    fn set(&self) {
        // SAFETY: the handle is an event's, and is open while `self` lives.
        unsafe { SetEvent(self.0.as_raw_handle()) };
    }
}

/// # Safety
/// `handle` must have just been returned by the system, and have no other owner.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller says that it is ours.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Starts an operation and waits for it. It is over when this returns, however that came about.
fn complete(
    pipe: &OwnedHandle,
    stop: &Event,
    timeout_ms: u32,
    start: impl FnOnce(HANDLE, *mut OVERLAPPED) -> BOOL,
) -> io::Result<usize> {
    let (done, pipe, mut count) = (Event::new()?, pipe.as_raw_handle(), 0);
    let mut state = OVERLAPPED { hEvent: done.0.as_raw_handle(), ..OVERLAPPED::default() };
    let mut is_late = false;
    match succeeded(start(pipe, &raw mut state)) {
        Err(error) if !is(&error, ERROR_IO_PENDING) => return Err(error),
        // SAFETY: the three handles are open, and `state` is that of the operation under way.
        Err(_) => unsafe {
            let woken_by = WaitForMultipleObjects(
                2,
                [state.hEvent, stop.0.as_raw_handle()].as_ptr(),
                0,
                timeout_ms,
            );
            is_late = woken_by == WAIT_TIMEOUT;
            if woken_by != WAIT_OBJECT_0 {
                CancelIoEx(pipe, &raw const state);
            }
        },
        Ok(()) => {}
    }
    // SAFETY: this waits until the system is done with `state` and with the caller's buffer.
    let outcome = succeeded(unsafe { GetOverlappedResult(pipe, &raw const state, &mut count, 1) });
    outcome
        .map(|()| count as usize)
        .map_err(|error| if is_late { io::ErrorKind::TimedOut.into() } else { error })
}

fn is(error: &io::Error, code: WIN32_ERROR) -> bool {
    error.raw_os_error() == Some(code.cast_signed())
}

fn create_instance(name: &str, flags: FILE_FLAGS_AND_ATTRIBUTES) -> io::Result<OwnedHandle> {
    let (rule, name, mut descriptor) =
        (wide(format!("D:P(A;;GA;;;{})", user_id()?)), wide(name), null_mut());
    let mode = PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags;
    // SAFETY: both texts end in zero. The descriptor is the system's, and is freed after its one use.
    unsafe {
        succeeded(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rule.as_ptr(),
            SDDL_REVISION_1,
            &mut descriptor,
            null_mut(),
        ))?;
        let access = SECURITY_ATTRIBUTES {
            nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
            lpSecurityDescriptor: descriptor,
            bInheritHandle: 0,
        };
        let pipe = own(CreateNamedPipeW(
            name.as_ptr(),
            mode,
            PIPE_REJECT_REMOTE_CLIENTS,
            PIPE_UNLIMITED_INSTANCES,
            BUFFER_BYTES,
            BUFFER_BYTES,
            0,
            &access,
        ));
        LocalFree(descriptor);
        pipe
    }
}

/// Such as `S-1-5-21-…`.
fn user_id() -> io::Result<String> {
    let (mut token, mut told, mut length, mut text) = (null_mut(), [0_usize; 64], 0, null_mut());
    // SAFETY: `told` is aligned for a TOKEN_USER, and has room for it and the longest id, to which
    // it points. The text is the system's and ends in zero, and is freed after it is copied.
    unsafe {
        succeeded(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &mut token))?;
        let token = own(token)?;
        succeeded(GetTokenInformation(
            token.as_raw_handle(),
            TokenUser,
            told.as_mut_ptr().cast(),
            size_of_val(&told) as u32,
            &mut length,
        ))?;
        succeeded(ConvertSidToStringSidW(
            (*told.as_ptr().cast::<TOKEN_USER>()).User.Sid,
            &mut text,
        ))?;
        let letters: Vec<u16> = (0..).map(|at| *text.add(at)).take_while(|it| *it != 0).collect();
        LocalFree(text.cast());
        Ok(String::from_utf16_lossy(&letters))
    }
}

pub fn connect(folder: &Path) -> io::Result<Stream> {
    let name = fs::read_to_string(folder.join(ADDRESS_FILE))?;
    loop {
        let mut options = File::options();
        options
            .read(true)
            .write(true)
            .custom_flags(FILE_FLAG_OVERLAPPED)
            .security_qos_flags(SECURITY_IDENTIFICATION);
        match options.open(&name) {
            Err(error) if is(&error, ERROR_PIPE_BUSY) => {
                // SAFETY: the name ends in zero, and outlives the call.
                succeeded(unsafe { WaitNamedPipeW(wide(&name).as_ptr(), BUSY_PATIENCE_MS) })?
            }
            opened => return Stream::over(opened?.into()),
        }
    }
}

/// Whether the other end has gone.
pub fn has_hung_up(stream: &Stream) -> bool {
    let pipe = stream.pipe.read().unwrap_or_else(PoisonError::into_inner);
    pipe.as_ref().is_none_or(|pipe| {
        // SAFETY: the pipe is open while the guard is held, and every pointer may be null.
        unsafe {
            PeekNamedPipe(pipe.as_raw_handle(), null_mut(), 0, null_mut(), null_mut(), null_mut())
                == 0
        }
    })
}

impl Listener {
    pub fn bind(folder: &Path, _usual_folder: &Path) -> io::Result<Self> {
        let (name, file) =
            (format!(r"\\.\pipe\perch-{:032x}", rand::random::<u128>()), folder.join(ADDRESS_FILE));
        let waiting = Mutex::new(create_instance(&name, FILE_FLAG_FIRST_PIPE_INSTANCE)?);
        fs::create_dir_all(folder)?;
        fs::write(&file, &name)?;
        Ok(Self { name, file, waiting, closed: Event::new()? })
    }

    /// Gives nothing once it is closed.
    pub fn accept(&self) -> Option<io::Result<Stream>> {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: `complete` gives an open pipe, and keeps `state` until the operation is over.
        let outcome = complete(&waiting, &self.closed, INFINITE, |pipe, state| unsafe {
            ConnectNamedPipe(pipe, state)
        });
        // Any other error is of a client that has come already, or has come and gone.
        if outcome.is_err_and(|error| is(&error, ERROR_OPERATION_ABORTED)) {
            return None;
        }
        Some(
            create_instance(&self.name, 0)
                .and_then(|next| Stream::over(std::mem::replace(&mut *waiting, next))),
        )
    }

    /// Whether no one has deleted the file by which clients find it.
    pub fn can_be_found(&self) -> bool {
        self.file.exists()
    }

    pub fn close(&self) {
        let _ = fs::remove_file(&self.file);
        self.closed.set();
    }
}

impl Stream {
    fn over(pipe: OwnedHandle) -> io::Result<Self> {
        let stopped = [Event::new()?, Event::new()?];
        Ok(Self {
            pipe: RwLock::new(Some(pipe)),
            stopped,
            timeouts_ms: [INFINITE; 2].map(AtomicU32::new),
        })
    }

    pub fn set_read_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
        self.set_timeout(0, timeout)
    }

    pub fn set_write_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
        self.set_timeout(1, timeout)
    }

    fn set_timeout(&self, way: usize, timeout: Option<Duration>) -> io::Result<()> {
        let milliseconds = timeout
            .map_or(Ok(INFINITE), |it| it.as_millis().try_into())
            .map_err(io::Error::other)?;
        self.timeouts_ms[way].store(milliseconds, Ordering::Relaxed);
        Ok(())
    }

    pub fn shutdown(&self, how: Shutdown) -> io::Result<()> {
        self.stopped[0].set();
        if how != Shutdown::Read {
            self.stopped[1].set();
            // Closing leaves what was written for the client to read, where disconnecting would not.
            self.pipe.write().unwrap_or_else(PoisonError::into_inner).take();
        }
        Ok(())
    }

    fn transfer(
        &self,
        way: usize,
        start: impl FnOnce(HANDLE, *mut OVERLAPPED) -> BOOL,
    ) -> io::Result<usize> {
        let pipe = self.pipe.read().unwrap_or_else(PoisonError::into_inner);
        complete(
            pipe.as_ref().ok_or(io::ErrorKind::BrokenPipe)?,
            &self.stopped[way],
            self.timeouts_ms[way].load(Ordering::Relaxed),
            start,
        )
    }
}

impl Read for &Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(BUFFER_BYTES as usize) as u32;
        // SAFETY: the buffer is that long, and is borrowed until the operation is over.
        match self.transfer(0, |pipe, state| unsafe {
            ReadFile(pipe, buffer.as_mut_ptr(), length, null_mut(), state)
        }) {
            Err(error)
                if error.kind() == io::ErrorKind::BrokenPipe
                    || is(&error, ERROR_OPERATION_ABORTED) =>
            {
                Ok(0)
            }
            outcome => outcome,
        }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self).read(buffer)
    }
}

impl Write for &Stream {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        let length = buffer.len().min(BUFFER_BYTES as usize) as u32;
        // SAFETY: the buffer is that long, and is borrowed until the operation is over.
        self.transfer(1, |pipe, state| unsafe {
            WriteFile(pipe, buffer.as_ptr(), length, null_mut(), state)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
