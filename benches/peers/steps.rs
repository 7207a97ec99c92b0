//! Sees pets move, from outside: the X server tells when a window moves or a crowd's is reshaped.

use std::{
    collections::HashMap,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        shape::{ConnectionExt as _, SK},
        xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window},
    },
};

use crate::desktop::Desktop;

/// No single pet is this wide.
const CROWD_WIDTH_PX: u16 = 500;

pub struct Pedometer {
    steps: mpsc::Receiver<(Window, Instant)>,
    /// When each window that no window manager looks after came on the screen.
    pub appearances: mpsc::Receiver<Instant>,
}

impl Pedometer {
    /// Its thread ends with the desktop.
    pub fn start(desktop: &Desktop) -> Self {
        let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
        let moves = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        connection.change_window_attributes(desktop.root, &moves).unwrap().check().unwrap();
        let ((stepped, steps), (appeared, appearances)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut places = HashMap::new();
            while let Ok(event) = connection.wait_for_event() {
                let window = match event {
                    Event::MapNotify(it) if it.override_redirect => {
                        let _ = appeared.send(Instant::now());
                        let _ = connection.shape_select_input(it.window, true);
                        let _ = connection.flush();
                        continue;
                    }
                    Event::ConfigureNotify(it)
                        if it.override_redirect
                            && places.insert(it.window, (it.x, it.y)) != Some((it.x, it.y)) =>
                    {
                        it.window
                    }
                    Event::ShapeNotify(it)
                        if it.shape_kind == SK::BOUNDING && it.extents_width > CROWD_WIDTH_PX =>
                    {
                        it.affected_window
                    }
                    _ => continue,
                };
                let _ = stepped.send((window, Instant::now()));
            }
        });
        Self { steps, appearances }
    }

    /// The times between each window's steps since the last call.
    pub fn take_gaps(&self) -> HashMap<Window, Vec<Duration>> {
        let (mut last, mut gaps) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (window, at) in self.steps.try_iter() {
            gaps.entry(window).or_default().extend(last.insert(window, at).map(|it| at - it));
        }
        gaps
    }
}
