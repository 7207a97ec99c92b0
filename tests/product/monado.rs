//! A private Monado, whose headset and Index controllers the test moves through its remote driver.

use std::{
    io::Write,
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use bevy::math::{Isometry3d, Quat, Vec3};
use serde_json::json;

use crate::{process::Process, user::User, waiting::wait_for};

static TREE: LazyLock<PathBuf> = LazyLock::new(|| {
    let script =
        Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/monado")).output().unwrap();
    assert!(script.status.success(), "{}", String::from_utf8_lossy(&script.stderr));
    String::from_utf8(script.stdout).unwrap().trim().into()
});

/// Runs a program as `user`, among Monado's libraries, which are newer than the system's.
fn among_monados_libraries(user: &User, program: &Path, arguments: &str) -> Command {
    let libraries = TREE.join("usr/lib/x86_64-linux-gnu");
    let folders =
        ["", "..", "blas", "lapack", "pulseaudio", "openblas-pthread"].map(|it| libraries.join(it));
    let usual = user.command("");
    let mut command = Command::new(libraries.join("ld-linux-x86-64.so.2"));
    command
        .env_clear()
        .envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .current_dir(user.path(""))
        .env("VK_DRIVER_FILES", TREE.join("usr/share/vulkan/icd.d/lvp_icd.json"))
        .env("XR_RUNTIME_JSON", TREE.join("usr/share/openxr/1/openxr_monado.json"))
        .env("XDG_RUNTIME_DIR", user.path(""))
        .arg("--library-path")
        .arg(std::env::join_paths(folders).unwrap())
        .arg(program)
        .args(arguments.split_whitespace());
    command
}

pub fn perch_in_vr(user: &User, arguments: &str) -> Command {
    among_monados_libraries(user, env!("CARGO_BIN_EXE_perch").as_ref(), arguments)
}

#[derive(Clone, Copy, Default)]
pub struct Controller {
    pub pose: Isometry3d,
    pub squeeze: bool,
    pub trigger: bool,
    pub b: bool,
}

pub struct Monado {
    pub service: Process,
    link: TcpStream,
    pub head: Isometry3d,
    pub right: Option<Controller>,
}

impl Monado {
    /// The wearer stands at the origin, with their eyes 1.2 m up, and looks down at the floor ahead.
    pub fn start(user: &User) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let config =
            json!({"active": "remote", "remote": {"version": 0, "port": port, "view_count": 2}});
        user.write(".config/monado/config_v0.json", config);
        let service = Process::start(
            among_monados_libraries(user, &TREE.join("usr/bin/monado-service"), "")
                .env("XRT_NO_STDIN", "1")
                .env("U_PACING_COMP_LOG", "error")
                .env("XRT_LOG", "error")
                .env("XRT_COMPOSITOR_LOG", "error")
                .env("XRT_COMPOSITOR_FORCE_XCB", "1")
                .env("XRT_COMPOSITOR_COMPUTE", "0")
                .env("XRT_COMPOSITOR_SCALE_PERCENTAGE", "50"),
        );
        let link =
            wait_for("Monado's remote driver", || TcpStream::connect(("127.0.0.1", port)).ok());
        wait_for("Monado's socket", || user.path("monado_comp_ipc").exists().then_some(()));
        let head = Isometry3d::new(Vec3::Y * 1.2, Quat::from_rotation_x(-0.7));
        let mut monado = Self { service, link, head, right: None };
        monado.send();
        monado
    }

    pub fn recentre(user: &User) {
        let mut control = among_monados_libraries(user, &TREE.join("usr/bin/monado-ctl"), "-c");
        assert!(control.output().unwrap().status.success());
    }

    /// The layout is that of `r_remote_data`, version 3.
    pub fn send(&mut self) {
        const HEAD: usize = 104;
        const RIGHT: usize = 256;
        let mut packet = [0_u8; 376];
        let mut put = |at: usize, bytes: &[u8]| packet[at..][..bytes.len()].copy_from_slice(bytes);
        let numbers =
            |numbers: &[f32]| numbers.iter().flat_map(|it| it.to_ne_bytes()).collect::<Vec<_>>();
        let pose = |it: Isometry3d| {
            numbers(&[&it.rotation.to_array()[..], &it.translation.to_array()].concat())
        };
        put(0, b"mndrmt3\0");
        put(HEAD, &pose(self.head));
        if let Some(Controller { pose: place, squeeze, trigger, b }) = self.right {
            put(RIGHT, &pose(place));
            put(RIGHT + 72, &numbers(&[trigger, squeeze].map(f32::from)));
            put(RIGHT + 105, &[1, 0, 0, 0, 0, b.into()]);
        }
        self.link.write_all(&packet).unwrap();
    }
}
