//! Sleeps on a display's socket, and can be woken from another thread.

use std::{
    io::{self, Read, Write},
    os::{fd::AsFd, unix::net::UnixStream},
    sync::Arc,
    time::Duration,
};

use rustix::event::{PollFd, PollFlags, Timespec};

use crate::platform::Waker;

pub struct Doorbell {
    button: Arc<UnixStream>,
    bell: UnixStream,
}

impl Doorbell {
    pub fn new() -> io::Result<Self> {
        let (button, bell) = UnixStream::pair()?;
        button.set_nonblocking(true)?;
        bell.set_nonblocking(true)?;
        Ok(Self { button: Arc::new(button), bell })
    }

    pub fn waker(&self) -> Waker {
        let button = self.button.clone();
        // A full pipe means that a wake-up is already waiting.
        Arc::new(move || drop((&*button).write(&[0])))
    }

    /// Tells whether `socket` has something to read.
    pub fn sleep(&self, socket: impl AsFd, timeout: Option<Duration>) -> bool {
        let mut watched =
            [PollFd::new(&socket, PollFlags::IN), PollFd::new(&self.bell, PollFlags::IN)];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        // A signal ends the wait early, which does no harm.
        let _ = rustix::event::poll(&mut watched, timeout.as_ref());
        if !watched[1].revents().is_empty() {
            let _ = (&self.bell).read(&mut [0; 256]);
        }
        !watched[0].revents().is_empty()
    }
}
