//! Draws with wlr-layer-shell: a surface for each sprite or crowd, on each output that it touches.

mod canvas;
mod outputs;
mod seat;
mod sprite_surface;
mod surfaces;
mod wishes;

use std::{
    io,
    time::{Duration, Instant},
};

use wayland_client::{
    Connection, Dispatch, EventQueue, Proxy, QueueHandle,
    backend::WaylandError,
    delegate_noop,
    globals::{GlobalList, GlobalListContents, registry_queue_init},
    protocol::{
        wl_compositor::WlCompositor,
        wl_output::WlOutput,
        wl_region::WlRegion,
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
        wl_shm::WlShm,
        wl_shm_pool::WlShmPool,
        wl_surface::WlSurface,
    },
};
use wayland_protocols::{
    ext::idle_notify::v1::client::ext_idle_notifier_v1::ExtIdleNotifierV1,
    wp::{
        cursor_shape::v1::client::{
            wp_cursor_shape_device_v1::WpCursorShapeDeviceV1,
            wp_cursor_shape_manager_v1::WpCursorShapeManagerV1,
        },
        viewporter::client::{wp_viewport::WpViewport, wp_viewporter::WpViewporter},
    },
    xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1,
};
use wayland_protocols_plasma::idle::client::org_kde_kwin_idle::OrgKdeKwinIdle;
use wayland_protocols_wlr::layer_shell::v1::client::zwlr_layer_shell_v1::ZwlrLayerShellV1;

use self::{outputs::Outputs, seat::Seat, surfaces::Surfaces};
use super::Unfit;
use crate::{
    base::language::phrase,
    platform::{
        Ability, Backend, DesktopEvent, DisplayLost, Layout, Sprite, Survey, Waker,
        linux::doorbell::Doorbell,
    },
};

/// Either end hangs up if its buffer overflows, so surfaces are changed in batches. sway answers a
/// change to one with an event for every one, so the more there are, the smaller the batch.
const SURFACES_IN_A_BATCH: usize = 24;
const EVENTS_IN_A_BATCH: usize = 1000;

pub struct LayerShell {
    queue: EventQueue<ShellState>,
    state: ShellState,
    doorbell: Doorbell,
}

struct ShellState {
    globals: Globals,
    outputs: Outputs,
    seat: Seat,
    surfaces: Surfaces,
    events: Vec<DesktopEvent>,
}

struct Globals {
    queue: QueueHandle<ShellState>,
    compositor: WlCompositor,
    shm: WlShm,
    layer_shell: ZwlrLayerShellV1,
    viewporter: WpViewporter,
    output_manager: ZxdgOutputManagerV1,
    cursor_shapes: Option<WpCursorShapeManagerV1>,
    idle_notifier: Option<ExtIdleNotifierV1>,
    /// What older compositors, such as sway 1.7, have in its place.
    kwin_idle: Option<OrgKdeKwinIdle>,
}

impl Globals {
    fn bind(list: &GlobalList, queue: &QueueHandle<ShellState>) -> Option<Self> {
        Some(Self {
            queue: queue.clone(),
            compositor: list.bind(queue, 4..=4, ()).ok()?,
            shm: list.bind(queue, 1..=1, ()).ok()?,
            layer_shell: list.bind(queue, 1..=4, ()).ok()?,
            viewporter: list.bind(queue, 1..=1, ()).ok()?,
            output_manager: list.bind(queue, 2..=3, ()).ok()?,
            cursor_shapes: list.bind(queue, 1..=1, ()).ok(),
            idle_notifier: list.bind(queue, 1..=1, ()).ok(),
            kwin_idle: list.bind(queue, 1..=1, ()).ok(),
        })
    }
}

fn lost(error: impl ToString) -> DisplayLost {
    DisplayLost(error.to_string())
}

fn unless_busy<T>(outcome: Result<T, WaylandError>) -> Result<(), DisplayLost> {
    match outcome {
        Err(WaylandError::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Ok(()),
        outcome => outcome.map(drop).map_err(lost),
    }
}

impl LayerShell {
    /// `loses_drags` is for a compositor that may take the pointer from a surface while a button is held.
    pub fn connect(loses_drags: bool) -> Result<Self, Unfit> {
        let absent = |error: &dyn ToString| Unfit::NoCompositor(error.to_string());
        let connection = Connection::connect_to_env().map_err(|it| absent(&it))?;
        let (list, mut queue) = registry_queue_init(&connection).map_err(|it| absent(&it))?;
        let globals = Globals::bind(&list, &queue.handle()).ok_or(Unfit::NoSurfaces)?;
        let no_idleness = (globals.idle_notifier.is_none() && globals.kwin_idle.is_none())
            .then_some(phrase!("lack-idleness"));
        let events =
            vec![DesktopEvent::Survey(Survey::default().lacking(Ability::Idleness, no_idleness))];
        let (outputs, seat) = Default::default();
        let surfaces = Surfaces::new(loses_drags, &globals).map_err(|it| absent(&it))?;
        let mut state = ShellState { globals, outputs, seat, surfaces, events };
        for global in list.contents().clone_list() {
            state.greet(list.registry(), global.name, &global.interface, global.version);
        }
        queue.roundtrip(&mut state).map_err(|it| absent(&it))?;
        Ok(Self { queue, state, doorbell: Doorbell::new().map_err(|it| absent(&it))? })
    }
}

impl ShellState {
    fn greet(&mut self, registry: &WlRegistry, name: u32, interface: &str, version: u32) {
        let queue = &self.globals.queue;
        if interface == WlOutput::interface().name {
            self.outputs.add(name, registry.bind(name, version.min(3), queue, name), &self.globals);
        } else if interface == WlSeat::interface().name {
            self.seat.add(&registry.bind(name, version.min(5), queue, ()), &self.globals);
        }
    }
}

impl Backend for LayerShell {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        let (began, mut is_over) = (Instant::now(), false);
        // Each step is answered by the release of a buffer, which is no reason for another step.
        loop {
            self.queue.dispatch_pending(&mut self.state).map_err(lost)?;
            unless_busy(self.queue.flush())?;
            if is_over {
                break;
            }
            let has_news = !self.state.events.is_empty()
                || self.state.outputs.have_changed
                || std::mem::take(&mut self.state.surfaces.has_news);
            let left = if has_news {
                Some(Duration::ZERO)
            } else {
                timeout.map(|it| it.saturating_sub(began.elapsed()))
            };
            let Some(reading) = self.queue.prepare_read() else { continue };
            let woken = self.doorbell.sleep(reading.connection_fd(), left);
            if woken.is_readable {
                unless_busy(reading.read())?;
            }
            is_over = woken.was_rung || !woken.is_readable || left == Some(Duration::ZERO);
        }
        let mut events = std::mem::take(&mut self.state.events);
        if std::mem::take(&mut self.state.outputs.have_changed) {
            let monitors = self.state.outputs.ready().map(|(_, _, monitor)| monitor).collect();
            events.insert(0, DesktopEvent::Layout(Layout { monitors, ..Layout::default() }));
        }
        Ok(events)
    }

    fn waker(&self) -> Waker {
        self.doorbell.waker()
    }

    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost> {
        if self.state.surfaces.is_backed_up() {
            self.catch_up()?;
        }
        let wishes = self.state.surfaces.plan(sprites, &self.state.outputs);
        let batch_size = (EVENTS_IN_A_BATCH / wishes.len().max(1)).clamp(1, SURFACES_IN_A_BATCH);
        let mut unanswered = 0;
        for batch in wishes.chunks(batch_size) {
            let ShellState { surfaces, globals, .. } = &mut self.state;
            // A new surface may show nothing until the compositor has configured it.
            if surfaces.create(batch, globals) {
                self.catch_up()?;
            }
            let ShellState { surfaces, globals, .. } = &mut self.state;
            unanswered += surfaces.draw(batch, globals).map_err(lost)?;
            if unanswered >= batch_size {
                self.catch_up()?;
                unanswered = 0;
            }
        }
        while self.state.surfaces.sweep(batch_size) {
            self.catch_up()?;
        }
        self.flush_fully()
    }

    fn idle_time(&mut self) -> Option<Duration> {
        self.state.seat.idle_time()
    }
}

impl LayerShell {
    fn catch_up(&mut self) -> Result<(), DisplayLost> {
        self.flush_fully()?;
        self.queue.roundtrip(&mut self.state).map(drop).map_err(lost)
    }

    /// If the compositor has fallen behind, waits for it.
    fn flush_fully(&mut self) -> Result<(), DisplayLost> {
        while let Err(error) = self.queue.flush() {
            unless_busy::<()>(Err(error))?;
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for ShellState {
    fn event(
        state: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_registry::Event::Global { name, interface, version } => {
                state.greet(registry, name, &interface, version)
            }
            wl_registry::Event::GlobalRemove { name } => state.outputs.remove(name),
            _ => {}
        }
    }
}

delegate_noop!(ShellState: WlCompositor);
delegate_noop!(ShellState: WlRegion);
delegate_noop!(ShellState: WlShmPool);
delegate_noop!(ShellState: ZwlrLayerShellV1);
delegate_noop!(ShellState: WpViewporter);
delegate_noop!(ShellState: WpViewport);
delegate_noop!(ShellState: ZxdgOutputManagerV1);
delegate_noop!(ShellState: WpCursorShapeManagerV1);
delegate_noop!(ShellState: WpCursorShapeDeviceV1);
delegate_noop!(ShellState: ExtIdleNotifierV1);
delegate_noop!(ShellState: OrgKdeKwinIdle);
delegate_noop!(ShellState: ignore WlShm);

delegate_noop!(ShellState: ignore WlSurface);
