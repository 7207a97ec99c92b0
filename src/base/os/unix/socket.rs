//! A Unix socket that only its user can open.

pub use std::os::unix::net::UnixStream as Stream;
use std::{
    fs::{self, File, Permissions},
    io::{self, Write},
    net::Shutdown,
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::{
            fs::{PermissionsExt, symlink},
            net::UnixListener,
        },
    },
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

const NAME: &str = "perch.sock";
/// A socket address holds 108 bytes on Linux, and a few less elsewhere.
const LONGEST_ADDRESS: usize = 100;

pub struct Listener {
    socket: UnixListener,
    folder: PathBuf,
    link: Option<PathBuf>,
    is_closed: AtomicBool,
}

pub fn connect(folder: &Path) -> io::Result<Stream> {
    with_address(folder, Stream::connect)
}

/// Whether the other end has gone, and not only finished sending.
pub fn has_hung_up(stream: &Stream) -> bool {
    // Nothing is sent, and the system says whether anything could be.
    (&*stream).write(&[]).is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

impl Listener {
    /// Clients also find it through `usual_folder`, as a cron job with no XDG_RUNTIME_DIR must.
    pub fn bind(folder: &Path, usual_folder: &Path) -> io::Result<Self> {
        super::create_private_folder(folder)?;
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        let path = folder.join(NAME);
        // Whatever is there was left by a host that died.
        let _ = fs::remove_file(&path);
        let socket = with_address(folder, UnixListener::bind)?;
        fs::set_permissions(&path, Permissions::from_mode(0o600))?;
        let link = Some(usual_folder.join(NAME)).filter(|link| {
            *link != path && {
                let _ = fs::remove_file(link);
                symlink(&path, link).is_ok()
            }
        });
        Ok(Self { socket, folder: folder.to_owned(), link, is_closed: AtomicBool::new(false) })
    }

    /// Gives nothing once it is closed.
    pub fn accept(&self) -> Option<io::Result<Stream>> {
        let accepted = self.socket.accept().map(|(stream, _)| stream);
        (!self.is_closed.load(Ordering::Relaxed)).then_some(accepted)
    }

    /// Whether no one has deleted the files by which clients find it.
    pub fn can_be_found(&self) -> bool {
        self.link.iter().chain([&self.folder.join(NAME)]).all(|file| file.exists())
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        // On Linux this ends the wait in `accept`. On macOS only a client does.
        let shut = self
            .socket
            .try_clone()
            .and_then(|it| Stream::from(OwnedFd::from(it)).shutdown(Shutdown::Both));
        let _ = shut.or_else(|_| connect(&self.folder).map(drop));
        self.link
            .iter()
            .chain([&self.folder.join(NAME)])
            .for_each(|file| drop(fs::remove_file(file)));
    }
}

/// Calls `open` with an address for the socket in `folder`, on Linux however long the folder's path.
fn with_address<T>(folder: &Path, open: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
    let plain = folder.join(NAME);
    if plain.as_os_str().len() <= LONGEST_ADDRESS || cfg!(not(target_os = "linux")) {
        return open(plain);
    }
    let folder = File::open(folder)?;
    open(format!("/proc/self/fd/{}/{NAME}", folder.as_raw_fd()).into())
}
