//! A native window of one colour. A terminal would do, but foot cannot run on a nested KWin.

use std::{
    io::Write,
    net::Shutdown,
    os::{fd::AsFd, unix::net::UnixStream},
    path::Path,
    thread,
};

use wayland_client::{
    Connection, Dispatch, QueueHandle, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_buffer::WlBuffer,
        wl_compositor::WlCompositor,
        wl_registry::{self, WlRegistry},
        wl_shm::{Format, WlShm},
        wl_shm_pool::WlShmPool,
        wl_surface::WlSurface,
    },
};
use wayland_protocols::xdg::shell::client::{
    xdg_surface::{self, XdgSurface},
    xdg_toplevel::XdgToplevel,
    xdg_wm_base::{self, XdgWmBase},
};

use crate::desktop::WINDOW_COLOUR;

/// It closes when dropped.
pub struct PlainWindow(UnixStream);

struct Canvas(WlSurface, WlBuffer);

impl PlainWindow {
    pub fn open(socket: &Path, title: &str, [width, height]: [i32; 2]) -> Self {
        let stream = UnixStream::connect(socket).unwrap();
        let connection = Connection::from_socket(stream.try_clone().unwrap()).unwrap();
        let (globals, mut events) = registry_queue_init(&connection).unwrap();
        let (queue, mut pixels) = (&events.handle(), tempfile::tempfile().unwrap());
        let [red, green, blue, alpha] = WINDOW_COLOUR;
        pixels.write_all(&[blue, green, red, alpha].repeat((width * height) as usize)).unwrap();
        let shm: WlShm = globals.bind(queue, 1..=1, ()).unwrap();
        let pool = shm.create_pool(pixels.as_fd(), width * height * 4, queue, ());
        let buffer = pool.create_buffer(0, width, height, width * 4, Format::Xrgb8888, queue, ());
        let compositor: WlCompositor = globals.bind(queue, 1..=4, ()).unwrap();
        let shell: XdgWmBase = globals.bind(queue, 1..=1, ()).unwrap();
        let surface = compositor.create_surface(queue, ());
        let window = shell.get_xdg_surface(&surface, queue, ()).get_toplevel(queue, ());
        window.set_title(title.to_owned());
        window.set_app_id("org.example.editor".to_owned());
        surface.commit();
        let mut canvas = Canvas(surface, buffer);
        thread::spawn(move || while events.blocking_dispatch(&mut canvas).is_ok() {});
        Self(stream)
    }
}

impl Drop for PlainWindow {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

impl Dispatch<XdgSurface, ()> for Canvas {
    fn event(
        Self(surface, buffer): &mut Self,
        role: &XdgSurface,
        event: xdg_surface::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let xdg_surface::Event::Configure { serial } = event {
            role.ack_configure(serial);
            surface.attach(Some(buffer), 0, 0);
            surface.damage(0, 0, 10_000, 10_000);
            surface.commit();
        }
    }
}

impl Dispatch<XdgWmBase, ()> for Canvas {
    fn event(
        _: &mut Self,
        shell: &XdgWmBase,
        event: xdg_wm_base::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let xdg_wm_base::Event::Ping { serial } = event {
            shell.pong(serial);
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Canvas {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Canvas: WlCompositor);
delegate_noop!(Canvas: WlShmPool);
delegate_noop!(Canvas: ignore WlShm);
delegate_noop!(Canvas: ignore WlBuffer);
delegate_noop!(Canvas: ignore WlSurface);
delegate_noop!(Canvas: ignore XdgToplevel);
