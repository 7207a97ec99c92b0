//! Sees pets move, from outside: the X server tells when a window moves, or its outline does within it.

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
/// oneko takes eight steps a second. A longer gap is a rest.
const LONGEST_STEP: Duration = Duration::from_millis(150);
/// A new frame changes an outline too, but none of the cat's comes this quickly.
const LONGEST_STEP_OF_AN_OUTLINE: Duration = Duration::from_millis(45);

struct Step {
    window: Window,
    at: Instant,
    /// If the last was longer ago than this, the pet has rested.
    longest: Duration,
}

pub struct Pedometer {
    steps: mpsc::Receiver<Step>,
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
            let (mut places, mut outlines) = (HashMap::new(), HashMap::new());
            while let Ok(event) = connection.wait_for_event() {
                let (window, longest) = match event {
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
                        (it.window, LONGEST_STEP)
                    }
                    Event::ShapeNotify(it) if it.extents_width > CROWD_WIDTH_PX => {
                        (it.affected_window, LONGEST_STEP)
                    }
                    Event::ShapeNotify(it)
                        if it.shape_kind == SK::INPUT
                            && outlines.insert(it.affected_window, it.extents_x)
                                != Some(it.extents_x) =>
                    {
                        (it.affected_window, LONGEST_STEP_OF_AN_OUTLINE)
                    }
                    _ => continue,
                };
                let _ = stepped.send(Step { window, at: Instant::now(), longest });
            }
        });
        Self { steps, appearances }
    }

    /// The times between each window's steps since the last call, and whether each is short enough to be no rest.
    pub fn take_gaps(&self) -> HashMap<Window, Vec<(Duration, bool)>> {
        let (mut last, mut gaps) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for Step { window, at, longest } in self.steps.try_iter() {
            let gap = last.insert(window, at).map(|it| at - it);
            gaps.entry(window).or_default().extend(gap.map(|it| (it, it < longest)));
        }
        gaps
    }

    /// The seconds that each step took, of the window that has moved for longest.
    pub fn take_steps_of_the_busiest(&self) -> Vec<f64> {
        let steps = |gaps: Vec<(Duration, bool)>| {
            Vec::from_iter(gaps.iter().filter(|it| it.1).map(|it| it.0.as_secs_f64()))
        };
        self.take_gaps()
            .into_values()
            .map(steps)
            .max_by_key(|it| (it.iter().sum::<f64>() * 1e3) as u64)
            .unwrap_or_default()
    }
}
