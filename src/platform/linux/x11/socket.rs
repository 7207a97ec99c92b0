//! The socket to the X server, without the system calls that would find nothing.
//!
//! x11rb's own polls before every request, though the request only goes into a buffer.

use std::{
    io::{self, ErrorKind, IoSlice},
    os::fd::{AsFd, BorrowedFd},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use x11rb::{
    errors::{ConnectError, DisplayParsingError},
    reexports::x11rb_protocol::{parse_display::parse_display, xauth::get_auth},
    rust_connection::{DefaultStream, PollMode, RustConnection, Stream},
    utils::RawFdContainer,
};

pub type XConnection = RustConnection<Socket>;

pub struct Socket {
    stream: DefaultStream,
    /// Whether the last write found no room.
    is_full: AtomicBool,
    has_read: AtomicBool,
}

/// Connects to `$DISPLAY`, and gives the number of its screen.
pub fn connect() -> Result<(XConnection, usize), ConnectError> {
    let display = parse_display(None)?;
    let screen = display.screen.into();
    let mut failure = DisplayParsingError::Unknown.into();
    for address in display.connect_instruction() {
        match DefaultStream::connect(&address) {
            Ok((stream, (family, peer))) => {
                // With no cookie, the server may still let us in.
                let (name, cookie) =
                    get_auth(family, &peer, display.display).ok().flatten().unwrap_or_default();
                let socket = Socket { stream, is_full: false.into(), has_read: false.into() };
                let connection =
                    XConnection::connect_to_stream_with_auth_info(socket, screen, name, cookie)?;
                return Ok((connection, screen));
            }
            Err(error) => failure = error.into(),
        }
    }
    Err(failure)
}

impl Socket {
    /// Whether anything was read since this was last asked.
    pub fn take_has_read(&self) -> bool {
        self.has_read.swap(false, Relaxed)
    }

    fn note_room(&self, written: io::Result<usize>) -> io::Result<usize> {
        let is_full = written.as_ref().is_err_and(|it| it.kind() == ErrorKind::WouldBlock);
        self.is_full.store(is_full, Relaxed);
        written
    }
}

impl Stream for Socket {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        if mode.writable() && !self.is_full.load(Relaxed) { Ok(()) } else { self.stream.poll(mode) }
    }

    fn read(&self, buffer: &mut [u8], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.stream.read(buffer, files).inspect(|_| self.has_read.store(true, Relaxed))
    }

    fn write(&self, buffer: &[u8], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.note_room(self.stream.write(buffer, files))
    }

    fn write_vectored(
        &self,
        buffers: &[IoSlice<'_>],
        files: &mut Vec<RawFdContainer>,
    ) -> io::Result<usize> {
        self.note_room(self.stream.write_vectored(buffers, files))
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.stream.as_fd()
    }
}
