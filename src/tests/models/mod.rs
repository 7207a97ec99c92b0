//! 3D models: their arithmetic, their manifests, where their files come from, and their behaviour.

mod avatars;
mod behaviour;
mod clips;
mod coats;
mod gltf_files;
mod guesses;
mod humanoids;
mod library;
mod materials;
mod mistakes;
mod packed;
mod sources;

use std::{fs, path::PathBuf, sync::Arc};

use bevy::math::{Affine3A, Vec3};
use serde_json::Value;
use tempfile::TempDir;

use super::{
    harness::load,
    model_fixtures::{Gltf, model, write_manifest},
};
use crate::{
    art::Depth,
    formats::{Loaded, Permits},
    library::{Library, LibraryRoots, discover, install_all},
    pack::Pack,
    rig::{Rig, Take},
    settings::Home,
};

fn load_glb(glb: &[u8], changes: Value) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write_manifest(folder.path(), &model(changes));
    fs::write(folder.path().join("model.glb"), glb).unwrap();
    load(folder.path())
}

fn load_puppet(changes: Value) -> Loaded {
    load_glb(&Gltf::puppet().glb(), changes)
}

#[track_caller]
pub fn puppet(changes: Value) -> Arc<Pack> {
    load_puppet(changes).usable().unwrap()
}

fn rig_of(pack: &Pack) -> &Rig {
    &pack.body.figure.as_ref().unwrap().rig
}

fn take_of<'a>(pack: &'a Pack, clip: &str) -> &'a Take {
    rig_of(pack).take(pack.clip(clip).unwrap().tracks.unwrap().take)
}

/// Every vertex of one frame, in metres.
fn vertices(pack: &Pack, clip: &str, frame: usize) -> Vec<Vec3> {
    rig_of(pack).surface(&take_of(pack, clip).frames[frame], Affine3A::IDENTITY).0
}

/// The puppet's corners on A, B and IK in the glTF's own units, as its fixed triangle gives them.
fn corners(pack: &Pack, clip: &str, frame: usize) -> [Vec3; 3] {
    let all = vertices(pack, clip, frame);
    [0, 1, 2].map(|index| (all[index] - all[3]) / all[4].distance(all[3]))
}

#[track_caller]
fn assert_near(actual: Vec3, expected: [f32; 3]) {
    assert!(actual.abs_diff_eq(expected.into(), 2e-3), "{actual} is not {expected:?}");
}

/// Each problem as one line.
fn complaints(loaded: &Loaded) -> String {
    loaded.problems.iter().map(|it| format!("{:?}: {it}\n", it.severity)).collect()
}

/// A home, and beside it a folder of models that are not installed.
struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn roots(&self) -> LibraryRoots {
        LibraryRoots::of(&Home::at(&self.path("home")))
    }

    fn library(&self) -> Library {
        Library::scan(&self.roots())
    }

    fn load(&self, name: &str) -> Loaded {
        discover(&self.path(name)).unwrap()[0].load(Depth::Running, &self.library())
    }

    /// The ids that were installed, or the first failure.
    fn install(&self, name: &str, permits: &Permits) -> Result<Vec<String>, String> {
        self.install_all(&[name], false, permits)
    }

    fn install_all(
        &self,
        names: &[&str],
        replace: bool,
        permits: &Permits,
    ) -> Result<Vec<String>, String> {
        let (paths, roots) = (Vec::from_iter(names.iter().map(|it| self.path(it))), self.roots());
        let outcomes = install_all(&paths, &roots, replace, permits);
        outcomes
            .map(|it| it.map(|it| it.found.id.to_string()).map_err(|it| it.to_string()))
            .collect()
    }
}
