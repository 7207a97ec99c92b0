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

/// Why a sleep ended. With neither, its time was up.
pub struct Woken {
    pub is_readable: bool,
    pub was_rung: bool,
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

    pub fn sleep(&self, socket: impl AsFd, timeout: Option<Duration>) -> Woken {
        let mut watched =
            [PollFd::new(&socket, PollFlags::IN), PollFd::new(&self.bell, PollFlags::IN)];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        // A signal ends the wait early, which does no harm.
        let _ = rustix::event::poll(&mut watched, timeout.as_ref());
        let [is_readable, was_rung] = watched.map(|it| !it.revents().is_empty());
        if was_rung {
            let _ = (&self.bell).read(&mut [0; 256]);
        }
        Woken { is_readable, was_rung }
    }
}
