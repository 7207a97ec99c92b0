//! Has Blender turn a `.blend` into a glTF, in a folder that is then thrown away.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::{Files, MAX_MODEL_BYTES};
use crate::{pack::source::Source, text};

const PATIENCE: Duration = Duration::from_secs(900);
/// For a model that names a `.blend` and no script.
const PLAIN_EXPORT: &str =
    "import bpy, sys\nbpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_format='GLB')\n";

pub fn convert(files: &Files, blend: &str, script: Option<&[u8]>) -> Result<Vec<u8>, String> {
    let unwritable = |error: io::Error| {
        format!("cannot unpack it for Blender ({error}); check the temporary folder")
    };
    let workshop = tempfile::tempdir().map_err(unwritable)?;
    let folder = workshop.path();
    for (path, (bytes, _)) in &files.members {
        let path = folder.join("source").join(path);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, bytes))
            .map_err(unwritable)?;
    }
    fs::write(folder.join("convert.py"), script.unwrap_or(PLAIN_EXPORT.as_bytes()))
        .map_err(unwritable)?;

    let status = run(folder, blend).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            "Blender is not installed; install it, so that `blender` is on the PATH".to_owned()
        }
        _ => format!("Blender could not convert it ({error}); check the script"),
    })?;
    let written = Source::folder(folder).read("out.glb", MAX_MODEL_BYTES);
    written.ok().filter(|_| status.success()).ok_or_else(|| {
        let log = text::decode(&fs::read(folder.join("log")).unwrap_or_default());
        let complaints =
            log.lines().filter(|line| line.contains("Error") || line.contains("Exception"));
        let said = text::one_line(&complaints.collect::<Vec<_>>().join(" "), 400);
        let outcome = if status.success() { "wrote no glTF" } else { "failed" };
        format!("the Blender script {outcome} ({said}); it must export to the path after \"--\"")
            .replace(" ()", "")
    })
}

fn run(folder: &Path, blend: &str) -> io::Result<ExitStatus> {
    let log = File::create(folder.join("log"))?;
    let mut blender = Command::new("blender")
        .args(["-b", "--factory-startup"])
        .arg(folder.join("source").join(blend))
        // Without it, Blender ends well though the script did not.
        .args(["--python-exit-code", "1", "--python", "convert.py", "--"])
        .arg(folder.join("out.glb"))
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log)
        .spawn()?;
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(status) = blender.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(50));
    }
    blender.kill().and_then(|()| blender.wait())?;
    Err(io::Error::other(format!("it was stopped after {} minutes", PATIENCE.as_secs() / 60)))
}
