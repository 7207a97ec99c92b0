//! macOS: a panel for each sprite. The pointer and other windows are polled, which needs no permission.

#![allow(unsafe_code, reason = "some of the system's interface is C")]

mod apple_events;
mod panels;
mod screen;
mod spaces;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::math::Vec2;
use dispatch2::DispatchQueue;
use objc2::{
    MainThreadMarker,
    rc::{Retained, autoreleasepool},
};
use objc2_app_kit::{
    NSApplication, NSApplicationActivationPolicy, NSEvent, NSEventMask, NSEventModifierFlags,
    NSEventType,
};
use objc2_core_graphics::{CGEventSource, CGEventSourceStateID, CGEventType};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSPoint};

use self::{panels::Panels, screen::Screen};
use super::{
    Ability, Appearance, Backend, DesktopEvent, DisplayLost, Input, Layout, NoDesktop, Senses,
    Sprite, Survey, Waker, polled_pointer::PolledPointer,
};
use crate::base::language::phrase;

/// Listing the windows is dear, so it is done often only while they move.
const LOOK_EVERY: Duration = Duration::from_millis(600);
const LOOK_WHILE_MOVING_EVERY: Duration = Duration::from_millis(50);
const MOVING_FOR: Duration = Duration::from_millis(700);
const LOOK_WHILE_HIDDEN_EVERY: Duration = Duration::from_secs(2);
/// A panel must take clicks by the time that the pointer is on its pet.
const POINT_WHILE_NEAR_EVERY: Duration = Duration::from_millis(25);
const POINT_EVERY: Duration = Duration::from_millis(150);
const NEAR_PX: f32 = 150.0;

pub fn connect() -> Result<Box<dyn Backend>, NoDesktop> {
    let no = |why: &str| NoDesktop::NoDisplay(why.to_owned());
    // Not translated: it reaches only a terminal.
    let main = MainThreadMarker::new().ok_or_else(|| no("this is not the main thread"))?;
    // Not translated: it reaches only a terminal.
    let screen = Screen::read(main).ok_or_else(|| no("no one is logged in at a screen"))?;
    let app = NSApplication::sharedApplication(main);
    // It has no Dock icon, and takes no focus as it starts.
    app.setActivationPolicy(NSApplicationActivationPolicy::Accessory);
    app.finishLaunching();
    apple_events::AppleEvents::answer();
    let survey = Survey::of("macOS")
        .lacking(Ability::KeyTiming, Some(phrase!("lack-macos-keys")))
        .lacking(Ability::Hotkeys, Some(phrase!("lack-macos-hotkeys")));
    let (panels, pointer, sprites, layout, appearance, senses, are_down) = Default::default();
    let (events, now) = (vec![DesktopEvent::Survey(survey)], Instant::now());
    Ok(Box::new(MacDesktop {
        main,
        app,
        screen,
        panels,
        pointer,
        are_down,
        sprites,
        layout,
        appearance,
        senses,
        events,
        looks_at: now,
        changed_at: now,
    }))
}

struct MacDesktop {
    main: MainThreadMarker,
    app: Retained<NSApplication>,
    screen: Screen,
    panels: Panels,
    pointer: PolledPointer,
    are_down: [bool; 2],
    sprites: Vec<Sprite>,
    /// What the app was last told.
    layout: Layout,
    appearance: Appearance,
    senses: Senses,
    events: Vec<DesktopEvent>,
    looks_at: Instant,
    changed_at: Instant,
}

impl MacDesktop {
    fn look(&mut self) {
        let (now, appearance) = (Instant::now(), screen::appearance());
        self.screen = Screen::read(self.main).unwrap_or_else(|| self.screen.clone());
        let layout = self.screen.layout(self.senses);
        if layout != self.layout {
            (self.layout, self.changed_at) = (layout.clone(), now);
            self.events.insert(0, DesktopEvent::Layout(layout));
        }
        if appearance != self.appearance {
            self.appearance = appearance.clone();
            self.events.push(DesktopEvent::Appearance(appearance));
        }
        self.looks_at = now
            + match (self.senses.moves, now - self.changed_at < MOVING_FOR) {
                (false, _) => LOOK_WHILE_HIDDEN_EVERY,
                (true, true) => LOOK_WHILE_MOVING_EVERY,
                (true, false) => LOOK_EVERY,
            };
    }

    fn sample_pointer(&mut self) {
        let at = self.screen.point(NSEvent::mouseLocation());
        self.events.extend(
            self.pointer
                .sample(at, self.are_down, &self.sprites)
                .into_iter()
                .map(DesktopEvent::Pointer),
        );
        self.panels.take_clicks_on(self.pointer.target(&self.sprites));
    }

    fn pointing_pause(&self) -> Duration {
        let at = self.screen.point(NSEvent::mouseLocation());
        let pauses = self.sprites.iter().filter(|it| it.input != Input::PassThrough).map(|it| {
            let is_near = it.input == Input::Grab || it.bounds().inflate(NEAR_PX).contains(at);
            if is_near { POINT_WHILE_NEAR_EVERY } else { POINT_EVERY }
        });
        pauses.min().unwrap_or(Duration::MAX)
    }

    /// Sleeps for up to `pause`, and tells whether another thread ended that.
    fn take_events(&mut self, mut pause: Duration) -> bool {
        let mut is_woken = false;
        // SAFETY: it is a constant of Foundation's, which nothing writes to.
        let mode = unsafe { NSDefaultRunLoopMode };
        while let Some(event) = self.app.nextEventMatchingMask_untilDate_inMode_dequeue(
            NSEventMask::Any,
            Some(&NSDate::dateWithTimeIntervalSinceNow(std::mem::take(&mut pause).as_secs_f64())),
            mode,
            true,
        ) {
            is_woken |= event.r#type() == NSEventType::ApplicationDefined;
            if !self.panels.has(event.windowNumber()) {
                // The menu bar's icon needs these.
                self.app.sendEvent(&event);
                continue;
            }
            // A click may be over before the next poll.
            match event.r#type() {
                NSEventType::LeftMouseDown => self.are_down[0] = true,
                NSEventType::RightMouseDown => self.are_down[1] = true,
                NSEventType::LeftMouseUp => self.are_down[0] = false,
                NSEventType::RightMouseUp => self.are_down[1] = false,
                _ => {}
            }
            self.sample_pointer();
        }
        is_woken
    }
}

impl Backend for MacDesktop {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        let (began, timeout) = (Instant::now(), timeout.unwrap_or(Duration::MAX));
        let mut is_over = false;
        while !is_over {
            autoreleasepool(|_| {
                let until_look = self.looks_at.saturating_duration_since(Instant::now());
                let pause = timeout
                    .saturating_sub(began.elapsed())
                    .min(until_look)
                    .min(self.pointing_pause());
                let is_woken =
                    self.take_events(if self.events.is_empty() { pause } else { Duration::ZERO });
                self.are_down = [1, 2].map(|bit| NSEvent::pressedMouseButtons() & bit != 0);
                self.sample_pointer();
                if Instant::now() >= self.looks_at {
                    self.look();
                }
                is_over = is_woken || !self.events.is_empty() || began.elapsed() >= timeout;
            });
        }
        Ok(std::mem::take(&mut self.events))
    }

    fn waker(&self) -> Waker {
        // Only an event ends AppKit's wait, and only the main thread may make one.
        Arc::new(|| {
            DispatchQueue::main().exec_async(|| {
                let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                    NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
                );
                if let Some((main, event)) = MainThreadMarker::new().zip(event) {
                    NSApplication::sharedApplication(main).postEvent_atStart(&event, false);
                }
            })
        })
    }

    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost> {
        if self.sprites != sprites {
            self.sprites = sprites.to_vec();
            autoreleasepool(|_| self.panels.present(sprites, &self.screen, self.main));
        }
        Ok(())
    }

    fn set_senses(&mut self, senses: Senses) {
        if std::mem::replace(&mut self.senses, senses) != senses {
            self.looks_at = Instant::now();
        }
    }

    fn cursor(&mut self) -> Option<Vec2> {
        Some(self.screen.point(NSEvent::mouseLocation()))
    }

    fn idle_time(&mut self) -> Option<Duration> {
        const ANY_INPUT: CGEventType = CGEventType(u32::MAX);
        let seconds = CGEventSource::seconds_since_last_event_type(
            CGEventSourceStateID::CombinedSessionState,
            ANY_INPUT,
        );
        Duration::try_from_secs_f64(seconds).ok()
    }
}
