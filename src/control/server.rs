//! The control socket: a line of JSON in, a line of JSON out, on a thread for each client.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::Shutdown,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use serde::Serialize;

use super::{Mailbox, watchers::Subscription};
use crate::{
    base::{
        error::{FileContext, Result, failure},
        language::t,
        os::socket::{self, Listener, Stream},
        text,
    },
    protocol::{Command, Reply},
    settings::Home,
};

const MAX_LINE_BYTES: u64 = 64 * 1024;
/// One more than this drops the oldest, so that idle clients can never lock a new one out.
const MAX_CLIENTS: usize = 64;
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);
/// Commands are not held back for longer, so that a pet whose pack is slow to load can be removed.
const LONGEST_HOLD: Duration = Duration::from_secs(10);

/// Listens until dropped. Only the holder of the host's lock may make one.
pub struct Server {
    listener: Arc<Listener>,
    connections: Arc<Mutex<Vec<ClientConnection>>>,
}

struct ClientConnection {
    stream: Arc<Stream>,
    subscription: Subscription,
    thread: JoinHandle<()>,
}

impl ClientConnection {
    /// Its thread waits either for a line or for an event, and neither will come.
    fn close(&self, how: Shutdown) {
        let _ = self.stream.shutdown(how);
        self.subscription.end();
    }
}

impl Server {
    /// Clients can connect from now on, and are answered once [`Self::serve`] is called.
    pub fn bind(home: &Home) -> Result<Self> {
        Ok(Self { listener: listen(home)?, connections: Arc::default() })
    }

    pub fn reopen_if_deleted(&mut self, home: &Home, mailbox: &Mailbox) -> Result {
        if !self.listener.can_be_found() {
            self.listener.close();
            self.listener = listen(home)?;
            self.serve(mailbox.clone());
        }
        Ok(())
    }

    /// Starts answering once what it returns is dropped.
    pub fn serve(&self, mailbox: Mailbox) -> mpsc::Sender<()> {
        let (listener, connections) = (self.listener.clone(), self.connections.clone());
        let (hold, held) = mpsc::channel();
        thread::spawn(move || {
            let _ = held.recv_timeout(LONGEST_HOLD);
            while let Some(stream) = listener.accept() {
                match stream {
                    Ok(stream) => admit(stream, &mut lock(&connections), &mailbox),
                    // Out of file handles, most likely.
                    Err(_) => thread::sleep(Duration::from_millis(200)),
                }
            }
        });
        hold
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.listener.close();
        // Replies under way, such as the one to `quit`, are still written.
        let connections = std::mem::take(&mut *lock(&self.connections));
        connections.iter().for_each(|it| it.close(Shutdown::Read));
        connections.into_iter().for_each(|it| drop(it.thread.join()));
    }
}

fn lock(connections: &Mutex<Vec<ClientConnection>>) -> MutexGuard<'_, Vec<ClientConnection>> {
    connections.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen(home: &Home) -> Result<Arc<Listener>> {
    let mut outcome = Err(failure!(t!("socket-no-folder")));
    for folder in home.socket_folders() {
        outcome = outcome.or_else(|_| listen_in(&folder, home).cannot("open-a-socket-in", &folder));
    }
    outcome.map(Arc::new)
}

fn listen_in(folder: &Path, home: &Home) -> io::Result<Listener> {
    if socket::connect(folder).is_ok() {
        return Err(io::Error::other(t!("socket-taken")));
    }
    Listener::bind(folder, &home.lock_folder())
}

fn admit(stream: Stream, connections: &mut Vec<ClientConnection>, mailbox: &Mailbox) {
    // A watcher that has gone is otherwise noticed only at the next event, which may be hours away.
    let is_over = |it: &mut ClientConnection| {
        it.thread.is_finished() || it.subscription.is_active() && socket::has_hung_up(&it.stream)
    };
    connections.extract_if(.., is_over).for_each(|it| it.close(Shutdown::Both));
    if connections.len() >= MAX_CLIENTS {
        let idle = connections.iter().position(|it| !it.subscription.is_active());
        connections.remove(idle.unwrap_or(0)).close(Shutdown::Both);
    }
    let (stream, subscription) = (Arc::new(stream), Subscription::default());
    let (its_stream, its_own, mailbox) = (stream.clone(), subscription.clone(), mailbox.clone());
    let thread = thread::Builder::new().spawn(move || {
        // A client that hangs up, or stops reading, has only itself to tell.
        let _ = converse(&its_stream, &its_own, &mailbox);
        let _ = its_stream.shutdown(Shutdown::Both);
    });
    connections.extend(thread.map(|thread| ClientConnection { stream, subscription, thread }));
}

/// A panel that closes or dies must not leave the pets frozen, measured or drawn over.
struct Restorer<'a>(&'a Mailbox);

impl Drop for Restorer<'_> {
    fn drop(&mut self) {
        for command in Command::USUAL_TIME.into_iter().chain([Command::Gizmos { shown: false }]) {
            self.0.send(command);
        }
    }
}

fn converse(stream: &Stream, subscription: &Subscription, mailbox: &Mailbox) -> io::Result<()> {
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
            let error = failure!(BadRequest, t!("socket-line-too-long"));
            return write_line(stream, &Reply::from(error));
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        match serde_json::from_slice(&line) {
            Ok(Command::Watch) => {
                let pet_events = subscription.start(mailbox);
                write_line(stream, &Reply::done())?;
                return pet_events.iter().try_for_each(|pet_event| write_line(stream, &pet_event));
            }
            Ok(command) => {
                if matches!(
                    command,
                    Command::Pause { .. }
                        | Command::Step
                        | Command::TimeScale { .. }
                        | Command::Gizmos { .. }
                        | Command::Profile { .. }
                ) {
                    _restorer.get_or_insert_with(|| Restorer(mailbox));
                }
                write_line(stream, &mailbox.ask(command))?;
            }
            Err(error) => {
                let error = text::one_line(&error.to_string(), 400);
                let example = r#"{"command": "say", "text": "Hello"}"#;
                let error = failure!(BadRequest, t!("socket-bad-line", error, example));
                write_line(stream, &Reply::from(error))?;
            }
        }
    }
}

pub(super) fn write_line(mut stream: &Stream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    stream.write_all(&line)
}
