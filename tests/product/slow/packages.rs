//! The packages, made by the script that a release uses.

use std::{fs, path::Path, process::Command};

use crate::{desktop::Desktop, process::Process, user::User, waiting::wait_until};

/// Gives the package's name.
pub fn package(user: &User, kind: &str, programs: &Path) -> String {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packaging/build");
    let mut build = user.program(script.to_str().unwrap());
    succeed(build.arg(kind).arg(programs).env("DPKG_DEB_COMPRESSOR_TYPE", "none")).trim().to_owned()
}

#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Xvfb, dpkg-dev and zip; use tests/run --slow"]
fn the_program_of_each_unpacked_package_shows_the_cat() {
    let desktop = Desktop::start();
    for (kind, unpack, program, beside) in [
        (
            "deb",
            "dpkg-deb --extract $0 .",
            "usr/bin/perch",
            "usr/share/applications/org.perch.Perch.desktop",
        ),
        (
            "linux",
            "tar -xzf $0",
            "perch/bin/perch",
            "perch/share/metainfo/org.perch.Perch.metainfo.xml",
        ),
        // Only its layout is tried, with this system's program in it.
        (
            "macos",
            "unzip -q $0",
            "Perch.app/Contents/MacOS/perch",
            "Perch.app/Contents/Resources/Perch.icns",
        ),
    ] {
        let user = User::at(&desktop);
        fs::create_dir(user.path("built")).unwrap();
        succeed(user.program("strip").args([env!("CARGO_BIN_EXE_perch"), "-o", "built/perch"]));
        let name = package(&user, kind, &user.path("built"));
        succeed(user.program("sh").args(["-c", unpack, &name]));
        assert!(user.path(beside).exists(), "{beside}");
        wait_until("an empty desktop", || desktop.areas_of("Perch pet").is_empty());
        let _host = Process::start(&mut user.program(user.path(program).to_str().unwrap()));
        desktop.wait_for_window("Perch pet");
    }
}
