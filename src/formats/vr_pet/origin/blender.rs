//! Has Blender turn a `.blend` into a glTF, in a folder that is then thrown away.

use std::{
    fmt::Display,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use sha2::{Digest, Sha256};

use super::{Files, MAX_MODEL_BYTES, Origin, hex, no_files};
use crate::{
    base::{encoding, language::t, text},
    formats::common::copier,
    rig,
    source::Source,
    syntax::{
        Report,
        json::{Field, MAX_MANIFEST_BYTES},
    },
};

const PATIENCE: Duration = Duration::from_secs(900);
/// For a model that names a `.blend` and no script.
// Not translated: it is Python.
const PLAIN_EXPORT: &str =
    "import bpy, sys\nbpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_format='GLB')\n";

impl Origin<'_> {
    /// The glTF that Blender makes of these files: made now if that is allowed, or else as it was
    /// made before. `path` names the `.blend`, if that lies loose in the model's folder.
    pub(super) fn converted(&self, files: &Files, path: Option<&Field>) -> Option<Vec<u8>> {
        let (script, blend) = (self.src.get("blender"), self.src.get("blend"));
        let field = if script.is_present() { &script } else { &blend };
        let code = if script.is_present() {
            self.lineage.read_file(&script, MAX_MANIFEST_BYTES)?
        } else {
            Vec::new()
        };
        let scene =
            files.blend_file(blend.text().as_deref()).map_err(|error| blend.reject(error)).ok()?;
        let key = Sha256::digest([&files.hash()[..], scene.as_bytes(), &code].concat());
        let name = format!("converted-{}.glb", hex(&key[..8]));
        let read_from = |source: &Source| source.read(&name, MAX_MODEL_BYTES).ok();
        let bytes = if self.import.reading.permits.blender {
            let locate = |field: &Field| self.lineage.find_file(&field.text()?).ok();
            let bytes = convert(files, scene, path.and_then(locate), locate(&script));
            let bytes = bytes.map_err(|error| field.reject(error)).ok()?;
            rig::read(&bytes, &no_files)
                .map_err(|error| field.reject(t!("model-blender-output", error)))
                .ok()?;
            self.keep_in_cache(&name, &bytes, field)?;
            bytes
        } else if let Some(bytes) = self.lineage.sources().find_map(read_from) {
            return Some(bytes);
        } else if let Some(bytes) = read_from(&self.cache()) {
            bytes
        } else {
            field.reject(t!("model-blender-not-allowed"));
            return None;
        };
        self.carry_from_cache(name);
        Some(bytes)
    }
}

/// A file, and the folder of which it is a part.
type Located<'a> = (&'a Source, String);

fn convert(
    files: &Files,
    scene: &str,
    loose: Option<Located>,
    script: Option<Located>,
) -> Result<Vec<u8>, String> {
    let unwritable = |error: &dyn Display| t!("model-blender-cannot-unpack", error);
    let workshop = tempfile::tempdir().map_err(|error| unwritable(&error))?;
    let folder = &std::path::absolute(&workshop).map_err(|error| unwritable(&error))?;
    let write = |path: PathBuf, bytes: &[u8]| {
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.map(|()| path).map_err(|error| unwritable(&error))
    };
    // A scene's textures and a script's modules lie beside them.
    let bring = |name: &str, (source, path): Located| {
        let copied = copier::copy(source, &folder.join(name), &Report::default());
        copied.map(|()| folder.join(name).join(path)).map_err(|error| unwritable(&error))
    };
    let blend = match loose {
        Some(loose) => bring("scene", loose)?,
        None => {
            for (path, (bytes, _)) in &files.members {
                write(folder.join("scene").join(path), bytes)?;
            }
            folder.join("scene").join(scene)
        }
    };
    let script = match script {
        Some(script) => bring("script", script)?,
        None => write(folder.join("export.py"), PLAIN_EXPORT.as_bytes())?,
    };

    let status = run(folder, &blend, &script).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            t!("model-blender-missing")
        }
        _ => t!("model-blender-cannot-run", error),
    })?;
    let written = Source::folder(folder).read("out.glb", MAX_MODEL_BYTES);
    written.ok().filter(|_| status.success()).ok_or_else(|| {
        let log = encoding::decode(&fs::read(folder.join("log")).unwrap_or_default());
        let complaints =
            log.lines().filter(|line| line.contains("Error") || line.contains("Exception"));
        let said = text::one_line(&complaints.collect::<Vec<_>>().join(" "), 400);
        match (status.success(), said.is_empty()) {
            (true, true) => t!("model-script-wrote-nothing"),
            (true, false) => t!("model-script-wrote-nothing-saying", said),
            (false, true) => t!("model-script-failed"),
            (false, false) => t!("model-script-failed-saying", said),
        }
    })
}

fn run(folder: &Path, blend: &Path, script: &Path) -> io::Result<ExitStatus> {
    let log = File::create(folder.join("log"))?;
    let mut blender = Command::new("blender")
        .args(["-b", "--factory-startup"])
        .arg(blend)
        // Without it, Blender ends well though the script did not.
        .args(["--python-exit-code", "1", "--python"])
        .arg(script)
        .arg("--")
        .arg(folder.join("out.glb"))
        .current_dir(folder)
        // Blender takes its working folder from here.
        .env("PWD", folder)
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
    Err(io::Error::other(t!("model-blender-stopped", count = PATIENCE.as_secs() / 60)))
}
