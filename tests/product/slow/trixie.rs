//! Newer programs than this system has, from the folder that `tests/trixie` makes.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use crate::user::User;

/// Runs its arguments in the folder that `tests/trixie` makes, with this machine's /tmp and devices.
const IN_TRIXIE: &str = r#"#!/bin/sh
exec unshare --mount sh -ec 'for it in dev proc sys tmp; do mount --rbind "/$it" "$0/$it"; done
exec chroot "$0" "$@"' TREE PROGRAM "$@"
"#;

/// Puts them first on the user's PATH, in `bin`.
pub fn lend(user: &mut User, borrowed: &[&str]) {
    for program in borrowed {
        let tree = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/trixie"))
            .output()
            .unwrap()
            .stdout;
        let script =
            IN_TRIXIE.replace("TREE", &format!("'{}'", String::from_utf8(tree).unwrap().trim()));
        user.write(
            &format!("bin/{program}"),
            script.replace("PROGRAM", &format!("/usr/bin/{program}")),
        );
        fs::set_permissions(
            user.path(&format!("bin/{program}")),
            fs::Permissions::from_mode(0o755),
        )
        .unwrap();
    }
    user.set_variable(
        "PATH",
        format!("{}:{}", user.path("bin").display(), std::env::var("PATH").unwrap()),
    );
}
