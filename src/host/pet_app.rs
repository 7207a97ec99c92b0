//! The pets' app, with its clock in the caller's hand. Hosts, `simulate` and tests all drive this.

use crate::pet::ActivePacks;
use crate::{menu::MenuEntry, pet::PetId};
use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::{ecs::system::BoxedSystem, prelude::*};

use crate::{
    base::error::{Error, Result, failure},
    care,
    control::{self, Mail, Mailbox, Profile, WakeCause},
    day,
    desk::{self, CursorSample, DeskScene, FrontSprites},
    menu,
    pack::{ActivePack, Pack, PackKey},
    pet::{self, Clock, Household, Moment, Pace, UpdateRound, WallClock, WorldName},
    platform::{DesktopEvent, Waker},
    props,
    protocol::Status,
    reminders,
    room::{self, PetSnapshot, Scrub},
    save::{Save, spawn_pet},
    settings::Settings,
    social,
    space::{self, GizmoLine, NobodyShows, ShowsGizmos},
    tasks, toys,
};

/// The most updates at one moment. One or two are usual, and a chain of rules takes one for each link.
const MOST_ROUNDS: u32 = 32;
/// A frame that is longer than this has more than one update, or pets would overshoot their turns.
const FRAME_STRIDE: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WorldKind {
    Desk,
    Room,
}

pub struct PetAppSetup {
    pub world: WorldKind,
    /// The host's name in `status`, and the world's in the save.
    pub name: &'static str,
    pub seed: u64,
    pub wall_clock: WallClock,
    pub settings: Settings,
    pub save: Save,
    pub waker: Waker,
}

impl PetAppSetup {
    /// Takes nothing from the machine that it runs on, so that a seed repeats a run exactly.
    pub fn simulated(seed: u64) -> Self {
        Self {
            world: WorldKind::Desk,
            name: "virtual",
            seed,
            wall_clock: WallClock::starting_at(jiff::civil::date(2026, 6, 1).at(12, 0, 0, 0)),
            settings: Settings::default(),
            save: Save::default(),
            waker: Arc::new(|| {}),
        }
    }

    pub fn simulated_room(seed: u64) -> Self {
        Self { world: WorldKind::Room, name: room::NAME, ..Self::simulated(seed) }
    }
}

pub struct PetApp {
    app: App,
    inbox: mpsc::Receiver<Mail>,
    /// Runs at every step, so it is kept here, where it need not be looked up.
    composer: BoxedSystem,
}

impl PetApp {
    /// `extend` adds what this host has beyond the pets and their world.
    pub fn new(setup: PetAppSetup, extend: impl FnOnce(&mut App)) -> Self {
        let PetAppSetup { world, name, seed, wall_clock, settings, save, waker } = setup;
        let (mailbox, inbox) = Mailbox::new(waker);
        let (mut app, mut household) = (App::new(), Household::new(save.hidden, save.coins, seed));
        if !cfg!(debug_assertions) {
            app.set_error_handler(bevy::ecs::error::error);
        }
        app.add_plugins(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
            .insert_resource(WorldName(name))
            .insert_resource(save.records)
            .insert_resource(save.reminder_list)
            .insert_resource(save.flags)
            .insert_resource(save.tasks)
            .insert_resource(save.hints)
            .insert_resource(wall_clock)
            .insert_resource(settings)
            .insert_resource(mailbox)
            .add_plugins((pet::plugin, space::plugin, care::plugin, reminders::plugin))
            .add_plugins((
                tasks::plugin,
                props::plugin,
                social::plugin,
                toys::plugin,
                day::plugin,
                control::plugin,
            ));
        match world {
            WorldKind::Desk => {
                app.add_plugins((desk::plugin, menu::plugin, control::hotkeys_plugin))
            }
            WorldKind::Room => app.add_plugins((room::plugin, menu::room_plugin)),
        };
        for record in save.pets {
            spawn_pet(&mut app.world_mut().commands(), &mut household, record);
        }
        app.insert_resource(household).world_mut().flush();
        extend(&mut app);
        super::graphics::run_on_one_thread(app.world_mut());
        app.finish();
        app.cleanup();
        let mut composer = Box::new(IntoSystem::into_system(desk::compose));
        composer.initialize(app.world_mut());
        let mut pet_app = Self { app, inbox, composer };
        pet_app.update();
        pet_app
    }

    pub fn world(&self) -> &World {
        self.app.world()
    }

    pub fn mailbox(&self) -> &Mailbox {
        self.world().resource()
    }

    pub fn now(&self) -> Moment {
        self.clock().now()
    }

    fn clock(&self) -> &Clock {
        self.world().resource()
    }

    /// Updates until nothing more is due now. It ends whatever the pets do.
    fn update(&mut self) {
        for round in 0..MOST_ROUNDS {
            self.app.world_mut().resource_mut::<Clock>().clear_alarm();
            self.app.world_mut().resource_mut::<UpdateRound>().0 = round;
            self.app.update();
            if self.clock().alarm().is_none_or(|alarm| alarm > self.now()) {
                return;
            }
        }
        debug!("the pets have not settled, and go on at the next tick");
        self.app.world_mut().resource_mut::<Clock>().postpone_alarm();
    }

    /// Changes the world, and lets the pets react.
    pub fn act<T>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        self.catch_up_physics();
        let outcome = change(self.app.world_mut());
        self.update();
        outcome
    }

    /// Passes simulated time, with an update at each deadline on the way and at no other moment.
    pub fn advance(&mut self, duration: Duration) {
        self.advance_by_strides(duration, Duration::ZERO);
    }

    /// A deadline that comes within `least_stride` of the last update waits for the end of that.
    fn advance_by_strides(&mut self, duration: Duration, least_stride: Duration) {
        let target = self.now() + duration;
        loop {
            let update = self.next_update().map(|it| it.max(self.now() + least_stride));
            let step = self.next_physics_step();
            let Some(next) = step.into_iter().chain(update).min().filter(|it| *it <= target) else {
                break;
            };
            self.app.world_mut().resource_mut::<Clock>().move_to(next);
            self.catch_up_physics();
            if step != Some(next) {
                Profile::note(self.app.world_mut(), WakeCause::of_deadline);
                self.update();
            }
        }
        self.app.world_mut().resource_mut::<Clock>().move_to(target);
    }

    /// Rapier lags while bodies coast, and must not when anything may change them.
    fn catch_up_physics(&mut self) {
        let timer = self.world().get_resource::<desk::PhysicsTimer>();
        if timer.is_some_and(|it| it.is_behind(self.now())) {
            Profile::time_physics(self.app.world_mut(), desk::step_physics);
        }
    }

    fn next_physics_step(&self) -> Option<Moment> {
        self.world().get_resource::<desk::PhysicsTimer>()?.due()
    }

    /// A crowd has a deadline at nearly every tick, and is updated no more often than it is drawn.
    fn next_update(&self) -> Option<Moment> {
        let alarm = self.clock().alarm()?;
        let pace = self.world().get_resource::<desk::CrowdPace>();
        Some(pace.map_or(alarm, |it| alarm.rounded_up(it.update_period)))
    }

    /// Simulated seconds to a real one. Time stands still while paused, and while nothing shows on a desk.
    fn rate(&self) -> f64 {
        let pace = self.world().resource::<Pace>();
        let is_bare_desk =
            self.world().get_resource::<FrontSprites>().is_some_and(|it| it.0.is_empty());
        let is_still = pace.is_paused || is_bare_desk && **self.world().resource::<NobodyShows>();
        if is_still { 0.0 } else { pace.scale.into() }
    }

    pub fn pass_real_time(&mut self, elapsed: Duration) {
        self.skip_ahead();
        self.advance(elapsed.mul_f64(self.rate()));
    }

    /// For a host that updates at each of its frames. That update serves the deadlines since the last.
    pub fn pass_frame(&mut self, elapsed: Duration) {
        self.skip_ahead();
        self.advance_by_strides(elapsed.mul_f64(self.rate()), FRAME_STRIDE);
    }

    fn skip_ahead(&mut self) {
        let skip = std::mem::take(&mut self.app.world_mut().resource_mut::<Pace>().skip);
        if !skip.is_zero() {
            self.advance(skip);
        }
    }

    /// The real time until the next deadline or `other_moments`, if any will ever come.
    pub fn real_time_until_due(&self, other_moments: [Option<Moment>; 2]) -> Option<Duration> {
        let own_moments = [self.next_update(), self.next_physics_step()];
        let next = other_moments.into_iter().chain(own_moments).flatten().min()?;
        let next = self
            .world()
            .get_resource::<desk::CrowdPace>()
            .map_or(next, |it| next.rounded_up(it.draw_period));
        Duration::try_from_secs_f64((next - self.now()).as_secs_f64() / self.rate()).ok()
    }

    /// The host has slept, and takes another turn.
    pub fn note_wake(&mut self) {
        Profile::note(self.app.world_mut(), |_| WakeCause::Frame);
    }

    pub fn deliver(&mut self, events: Vec<DesktopEvent>) {
        if let Some(first) = events.first() {
            Profile::note(self.app.world_mut(), |_| WakeCause::of_event(first));
            self.act(|world| _ = world.write_message_batch(events));
        }
    }

    /// Carries out the mail that has come, or that comes within `patience`. Tells whether any did.
    pub fn read_mail(&mut self, patience: Duration) -> bool {
        // So many at most, so that a flood of commands cannot keep the pets from being drawn.
        const AT_ONCE: usize = 16;
        let Ok(first) = self.inbox.recv_timeout(patience) else { return false };
        let rest: Vec<Mail> = self.inbox.try_iter().take(AT_ONCE).collect();
        for mail in std::iter::once(first).chain(rest) {
            self.act(mail);
            self.pass_real_time(Duration::ZERO);
        }
        true
    }

    pub fn sample_cursor(&mut self, sample: CursorSample) {
        // Idle time is real time. Against a faster clock, it would seem to start again and again.
        let work =
            CursorSample { idle_time: sample.idle_time.filter(|_| self.rate() == 1.0), ..sample };
        let world = self.app.world_mut();
        Profile::note(world, |_| WakeCause::Cursor);
        let followed =
            world.run_system_cached_with(desk::watch_cursor, sample).map_err(Error::from);
        let watch_work = |()| Ok(world.run_system_cached_with(desk::watch_work, work)?);
        if let Err(error) = followed.and_then(watch_work) {
            error!("cannot follow the cursor: {error}");
        }
        self.advance(Duration::ZERO);
    }

    /// How the world looks now. This runs one small system, and no update.
    pub fn compose(&mut self) -> &DeskScene {
        let world = self.app.world_mut();
        let mut composed = Profile::end_turn(world, |world| self.composer.run((), world))
            .map_err(|it| failure!("{it}"));
        if world.contains_resource::<ShowsGizmos>() {
            composed = composed.and_then(|()| Ok(world.run_system_cached(desk::draw_gizmos)?));
        }
        if let Err(error) = composed {
            error!("cannot draw the pets: {error}");
        }
        self.world().resource()
    }

    /// How the pets in the room look now.
    pub fn snapshots(&mut self, scrub: Option<Scrub>) -> Result<Vec<PetSnapshot>> {
        let compose = |world: &mut World| world.run_system_cached_with(room::snapshots, scrub);
        // Not translated: only a terminal shows it.
        Profile::end_turn(self.app.world_mut(), compose)
            .map_err(|error| failure!("cannot draw the pets: {error}"))
    }

    pub fn room_gizmos(&mut self) -> Result<Vec<GizmoLine>> {
        room::gizmo_lines(self.app.world_mut())
    }

    /// The menu of this pet, toy or piece in the room. With none, no menu is open.
    pub fn room_menu(&mut self, subject: Option<PetId>) -> Result<Vec<MenuEntry>> {
        let world = self.app.world_mut();
        world.resource_mut::<room::MenuOpenFor>().set_if_neq(room::MenuOpenFor(subject));
        Ok(world.run_system_cached(menu::open_menu)?)
    }

    /// Waits for the last write of the save. No update may follow.
    pub(super) fn finish_saving(&mut self) {
        super::saving::finish(self.app.world_mut());
    }

    pub fn status(&mut self) -> Result<Status> {
        self.app.world_mut().run_system_cached(control::status).map_err(|error| failure!("{error}"))
    }

    /// Moves the pets into a room whose pack is already loaded, whatever the settings say.
    pub fn furnish(&mut self, key: &PackKey, pack: Arc<Pack>) {
        self.act(|world| {
            world
                .resource_mut::<ActivePacks>()
                .insert(key.clone(), ActivePack { pack: Some(pack), trouble: None });
            world.resource_mut::<room::RoomChoice>().preview = Some(key.clone());
        });
    }

    /// Adds pets of a pack that is already loaded.
    pub fn add(
        &mut self,
        key: &PackKey,
        pack: Arc<Pack>,
        count: usize,
        at: Option<Vec2>,
    ) -> Result {
        let active_pack = ActivePack { pack: Some(pack), trouble: None };
        let wish = control::NewPets { key: key.clone(), active_pack, count, at };
        let added: Result<_> =
            self.act(|world| world.run_system_cached_with(control::add_pets, wish))?;
        added.map(drop)
    }
}
