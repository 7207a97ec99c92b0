//! File locks, which the system releases however their holder ends.

use std::{
    fs::{File, TryLockError},
    io,
    path::PathBuf,
    thread,
    time::Duration,
};

use super::Home;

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

/// Held until dropped.
pub struct Lock {
    _file: File,
}

impl Role {
    fn path(self, home: &Home) -> PathBuf {
        home.lock_folder().join(format!("{self:?}.lock").to_lowercase())
    }

    /// Gives nothing if another process has the role.
    pub fn take(self, home: &Home) -> io::Result<Option<Lock>> {
        crate::os::create_private_folder(&home.lock_folder())?;
        let path = self.path(home);
        // A read-only disk still lets an existing file be locked.
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&path)
            .or_else(|_| File::open(&path))?;
        // Someone who only looks holds the lock for an instant.
        for _ in 0..10 {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Lock { _file: file })),
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(15)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Ok(None)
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
