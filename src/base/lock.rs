//! File locks, which the system releases however their holder ends.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::Duration,
};

use same_file::Handle;

/// A lock is the whole process's, whichever part of it took that.
static HELD: Mutex<Vec<Weak<Held>>> = Mutex::new(Vec::new());

/// Held until its last clone is dropped.
#[derive(Clone)]
pub struct Lock(Arc<Held>);

struct Held {
    path: PathBuf,
    file: Mutex<Handle>,
}

impl Lock {
    /// Gives nothing if someone else has it.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        try_to_lock(path)?.map(|file| Self::holding(path, file)).transpose()
    }

    /// Waits for as long as someone else has it.
    pub fn take(path: &Path) -> io::Result<Self> {
        let file = open(path)?;
        file.lock()?;
        Self::holding(path, file)
    }

    fn holding(path: &Path, file: File) -> io::Result<Self> {
        let held = Arc::new(Held { path: path.to_owned(), file: Handle::from_file(file)?.into() });
        let mut all = HELD.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|it| it.strong_count() > 0);
        all.push(Arc::downgrade(&held));
        Ok(Self(held))
    }

    /// Makes its file again if that was deleted. Tells whether someone else has taken it meanwhile.
    pub fn is_lost(&self) -> bool {
        let mut file = self.0.file.lock().unwrap_or_else(PoisonError::into_inner);
        if Handle::from_path(&self.0.path).is_ok_and(|now| now == *file) {
            return false;
        }
        // Where no file can be made, no one else can make one.
        match try_to_lock(&self.0.path).and_then(|it| it.map(Handle::from_file).transpose()) {
            Ok(Some(renewed)) => *file = renewed,
            Ok(None) => return true,
            Err(_) => {}
        }
        false
    }

    /// As [`Self::is_lost`], for each that this process holds in `folder`.
    pub fn is_any_lost_in(folder: &Path) -> bool {
        let all = HELD.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let held = all.iter().filter_map(Weak::upgrade).filter(|it| it.path.starts_with(folder));
        held.map(Self).filter(Self::is_lost).count() > 0
    }
}

fn open(path: &Path) -> io::Result<File> {
    super::os::create_private_folder(path.parent().ok_or(io::ErrorKind::NotFound)?)?;
    // A read-only disk still lets an existing file be locked.
    File::options().read(true).append(true).create(true).open(path).or_else(|_| File::open(path))
}

fn try_to_lock(path: &Path) -> io::Result<Option<File>> {
    let file = open(path)?;
    // Someone who only looks holds the lock for an instant.
    for _ in 0..10 {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(15)),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Ok(None)
}
