//! The socket's address.

use std::{
    fs::File,
    io,
    os::fd::AsRawFd,
    path::{Path, PathBuf},
};

pub const SOCKET_NAME: &str = "perch.sock";
/// A socket address holds 108 bytes on Linux, and a few less elsewhere.
const LONGEST_ADDRESS: usize = 100;

/// Calls `open` with an address for the socket in `folder`, however long the folder's path.
pub fn with_address<T>(
    folder: &Path,
    open: impl FnOnce(PathBuf) -> io::Result<T>,
) -> io::Result<T> {
    let plain = folder.join(SOCKET_NAME);
    if plain.as_os_str().len() <= LONGEST_ADDRESS {
        return open(plain);
    }
    let folder = File::open(folder)?;
    open(format!("/proc/self/fd/{}/{SOCKET_NAME}", folder.as_raw_fd()).into())
}
