//! The control socket: a line of JSON in, a line of JSON out, on a thread for each client.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::Shutdown,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use serde::Serialize;

use super::{Command, Mailbox, Reply, watchers};
use crate::{
    error::{FileContext, Result, failure},
    os::socket::{self, Listener, Stream},
    store::Home,
    text,
};

const MAX_LINE_BYTES: u64 = 64 * 1024;
/// One more than this drops the oldest, so that idle clients can never lock a new one out.
const MAX_CLIENTS: usize = 64;
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

/// Listens until dropped. Only the holder of the host's lock may make one.
pub struct Server {
    listener: Arc<Listener>,
    connections: Arc<Mutex<Vec<Connection>>>,
}

struct Connection {
    stream: Arc<Stream>,
    is_watching: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Server {
    /// Clients can connect from now on, and are answered once [`Self::serve`] is called.
    pub fn bind(home: &Home) -> Result<Self> {
        let mut outcome = Err(failure!("there is no folder for the socket"));
        for folder in home.socket_folders() {
            outcome = listen_in(&folder, home).cannot("open a socket in", &folder);
            if outcome.is_ok() {
                break;
            }
        }
        Ok(Self { listener: Arc::new(outcome?), connections: Arc::default() })
    }

    pub fn serve(&self, mailbox: Mailbox) {
        let (listener, connections) = (self.listener.clone(), self.connections.clone());
        thread::spawn(move || {
            while let Some(stream) = listener.accept() {
                match stream {
                    Ok(stream) => admit(stream, &mut lock(&connections), &mailbox),
                    // Out of file handles, most likely.
                    Err(_) => thread::sleep(Duration::from_millis(200)),
                }
            }
        });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.listener.close();
        // Replies under way, such as the one to `quit`, are still written.
        let connections = std::mem::take(&mut *lock(&self.connections));
        connections.iter().for_each(|it| drop(it.stream.shutdown(Shutdown::Read)));
        connections.into_iter().for_each(|it| drop(it.thread.join()));
    }
}

fn lock(connections: &Mutex<Vec<Connection>>) -> MutexGuard<'_, Vec<Connection>> {
    connections.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen_in(folder: &Path, home: &Home) -> io::Result<Listener> {
    if socket::connect(folder).is_ok() {
        return Err(io::Error::other("another Perch, with another save, listens there"));
    }
    Listener::bind(folder, &home.lock_folder())
}

fn admit(stream: Stream, connections: &mut Vec<Connection>, mailbox: &Mailbox) {
    connections.retain(|connection| !connection.thread.is_finished());
    if connections.len() >= MAX_CLIENTS {
        let idle = connections.iter().position(|it| !it.is_watching.load(Ordering::Relaxed));
        let _ = connections.remove(idle.unwrap_or(0)).stream.shutdown(Shutdown::Both);
    }
    let (stream, is_watching) = (Arc::new(stream), Arc::new(AtomicBool::new(false)));
    let (its_stream, its_flag, mailbox) = (stream.clone(), is_watching.clone(), mailbox.clone());
    let thread = thread::Builder::new().spawn(move || {
        // A client that hangs up, or stops reading, has only itself to tell.
        let _ = converse(&its_stream, &its_flag, &mailbox);
        let _ = its_stream.shutdown(Shutdown::Both);
    });
    connections.extend(thread.map(|thread| Connection { stream, is_watching, thread }));
}

/// A panel that closes or dies while time is paused must not leave the pets frozen.
struct TimeRestorer<'a>(&'a Mailbox);

impl Drop for TimeRestorer<'_> {
    fn drop(&mut self) {
        Command::USUAL_TIME.into_iter().for_each(|command| _ = self.0.send(command));
    }
}

fn converse(stream: &Stream, is_watching: &AtomicBool, mailbox: &Mailbox) -> io::Result<()> {
    stream.set_write_timeout(Some(WRITE_TIMEOUT))?;
    let mut reader = BufReader::new(stream);
    let mut _restorer = None;
    loop {
        let mut line = Vec::new();
        let length = reader.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(());
        }
        if length as u64 > MAX_LINE_BYTES {
            return write_line(
                stream,
                &Reply::from(failure!("the line is over the limit of 64 KiB; send less")),
            );
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        match serde_json::from_slice(&line) {
            Ok(Command::Watch) => {
                is_watching.store(true, Ordering::Relaxed);
                let happenings = watchers::subscribe(mailbox);
                write_line(stream, &Reply::done())?;
                return happenings.iter().try_for_each(|happening| write_line(stream, &happening));
            }
            Ok(command) => {
                if matches!(
                    command,
                    Command::Pause { .. } | Command::Step | Command::TimeScale { .. }
                ) {
                    _restorer.get_or_insert_with(|| TimeRestorer(mailbox));
                }
                write_line(stream, &mailbox.ask(command))?;
            }
            Err(error) => {
                let error = text::one_line(&error.to_string(), 400);
                let example = r#"{"command": "say", "text": "Hello"}"#;
                write_line(
                    stream,
                    &Reply::from(failure!("{error}; send one object a line, such as {example}")),
                )?;
            }
        }
    }
}

pub(super) fn write_line(mut stream: &Stream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    stream.write_all(&line)
}
