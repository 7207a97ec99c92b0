//! The parts that a process can play, each guarded by a lock.

use std::{
    fs::{File, TryLockError},
    io,
    path::PathBuf,
};

use super::Home;
use crate::base::lock::Lock;

#[derive(Debug, Clone, Copy)]
pub enum Role {
    /// Owns the pets, the save and the socket.
    Host,
    /// The desktop companion, also while it waits for the pets to come back.
    Desktop,
    Window,
    Room,
    /// The room, in a headset.
    Headset,
    Panel,
}

impl Role {
    fn path(self, home: &Home) -> PathBuf {
        // Every version of Perch must use these names, or two could own one save.
        home.lock_folder().join(match self {
            Self::Host => "host.lock",
            Self::Desktop => "desktop.lock",
            Self::Window => "window.lock",
            Self::Room => "room.lock",
            Self::Headset => "headset.lock",
            Self::Panel => "panel.lock",
        })
    }

    /// Gives nothing if another process has the role.
    pub fn take(self, home: &Home) -> io::Result<Option<Lock>> {
        Lock::try_take(&self.path(home))
    }

    pub fn is_taken(self, home: &Home) -> bool {
        File::open(self.path(home))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub fn wait_until_free(self, home: &Home) {
        // No file means that no one has ever had the role.
        let _ = File::open(self.path(home)).and_then(|file| file.lock_shared());
    }
}
