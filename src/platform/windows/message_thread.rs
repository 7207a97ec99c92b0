//! A thread for windows that may stop it. A pop-up menu does not return until it closes.

use std::{
    io,
    sync::mpsc::{self, TryRecvError},
    thread,
    time::Duration,
};

use super::pump::{Pump, deliver};
use crate::platform::Waker;

/// It ends when this is dropped.
pub struct MessageThread<Update> {
    updates: Option<mpsc::Sender<Update>>,
    wake: Waker,
    /// Its sender lasts as long as the thread.
    lifeline: mpsc::Receiver<Waker>,
}

impl<Update: Send + 'static> MessageThread<Update> {
    /// On the thread, `start` makes the windows, and gives the function that applies an update to them.
    pub fn spawn<Apply: FnMut(Update)>(
        start: impl FnOnce() -> Apply + Send + 'static,
    ) -> io::Result<Self> {
        let ((updates, inbox), (alive, lifeline)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let pump = Pump::new().ok()?;
            alive.send(pump.waker()).ok()?;
            let mut apply = start();
            loop {
                // Messages first, so that a choice is read against the menu that it was made in.
                std::iter::from_fn(|| pump.next_message()).for_each(|it| deliver(&it));
                match inbox.try_recv() {
                    Ok(update) => apply(update),
                    Err(TryRecvError::Empty) => _ = pump.sleep(None),
                    Err(TryRecvError::Disconnected) => return Some(()),
                }
            }
        });
        let wake = lifeline.recv().map_err(io::Error::other)?;
        Ok(Self { updates: Some(updates), wake, lifeline })
    }

    pub fn send(&self, update: Update) {
        let _ = self.updates.as_ref().map(|it| it.send(update));
        (self.wake)();
    }
}

impl<Update> Drop for MessageThread<Update> {
    fn drop(&mut self) {
        self.updates = None;
        (self.wake)();
        // A tray icon stays on the taskbar unless its thread takes it away. An open menu is not waited for.
        let _ = self.lifeline.recv_timeout(Duration::from_secs(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn updates_are_taken_while_its_thread_is_stopped_and_applied_afterwards() {
        let ((applied, seen), (close_menu, menu)) = (mpsc::channel(), mpsc::channel::<()>());
        let thread = MessageThread::spawn(move || {
            menu.recv().unwrap();
            move |update| applied.send(update).unwrap()
        });
        let thread = thread.unwrap();
        [1, 2].into_iter().for_each(|it| thread.send(it));
        close_menu.send(()).unwrap();
        drop(thread);
        assert_eq!(Vec::from_iter(seen), [1, 2]);
    }
}
