//! Where Perch's files are.

use std::{
    env,
    path::{Path, PathBuf},
};

use directories::BaseDirs;

use super::{Settings, read_settings};
use crate::{
    error::{FileContext, Result, failure},
    pack::{COMMENTS_TEMPLATE, KeeperSetup, LibraryRoots, PackId},
};

#[derive(Debug, Clone)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
    cache: PathBuf,
    /// The system's folder for sockets, where it has one.
    runtime: Option<PathBuf>,
    /// The data of the Desk Pals extension, which is read in place.
    desk_pals: Option<PathBuf>,
    /// Where Codex and petdex keep pets, which are read in place too.
    codex: Vec<PathBuf>,
}

impl Home {
    /// `PERCH_HOME`, or else the system's usual folders.
    pub fn find() -> Result<Self> {
        if let Some(folder) = env::var_os("PERCH_HOME").filter(|it| !it.is_empty()) {
            let folder = Path::new(&folder);
            return Ok(Self::at(&std::path::absolute(folder).cannot("find", folder)?));
        }
        let system = BaseDirs::new().ok_or_else(|| {
            failure!("there is no home folder; set PERCH_HOME to a folder for Perch's files")
        })?;
        let codex = env::var_os("CODEX_HOME").filter(|it| !it.is_empty());
        let codex = codex.map_or_else(|| system.home_dir().join(".codex"), PathBuf::from);
        Ok(Self {
            codex: vec![
                codex.join("pets"),
                codex.join("avatars"),
                system.home_dir().join(".petdex/pets"),
            ],
            data: system.data_dir().join("perch"),
            config: system.config_dir().join("perch"),
            cache: system.cache_dir().join("perch"),
            runtime: system.runtime_dir().filter(|it| it.is_dir()).map(|it| it.join("perch")),
            desk_pals: Some(system.data_dir().join("deskpals")),
        })
    }

    /// Everything under one folder.
    pub fn at(folder: &Path) -> Self {
        Self {
            data: folder.into(),
            config: folder.into(),
            cache: folder.join("cache"),
            runtime: None,
            desk_pals: None,
            codex: Vec::new(),
        }
    }

    /// Makes the folders that a host watches.
    pub fn create_folders(&self) -> Result {
        let folders = [self.config.clone(), self.packs_folder(), self.comments_folder()];
        folders.iter().try_for_each(|it| std::fs::create_dir_all(it).cannot("create", it))
    }

    pub fn packs_folder(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// With the folders that the settings file names.
    pub fn library(&self) -> LibraryRoots {
        self.library_with(&read_settings(&self.settings_file()).map(|it| it.0).unwrap_or_default())
    }

    pub fn library_with(&self, settings: &Settings) -> LibraryRoots {
        let desk_pals = self.desk_pals.iter().map(|data| data.join("packs"));
        let borrowed =
            desk_pals.chain(self.codex.iter().cloned()).chain(settings.folders_to_scan()).collect();
        LibraryRoots { own: self.packs_folder(), borrowed, cache: self.cache.clone() }
    }

    fn comments_folder(&self) -> PathBuf {
        self.data.join("comments")
    }

    /// The file of the user's own lines for a pack. It is made if there is none.
    pub fn comments_file(&self, pack: &PackId) -> Result<PathBuf> {
        let name = format!("{pack}.json");
        let mut files =
            self.keeper_setup().comment_folders.into_iter().map(|folder| folder.join(&name));
        if let Some(file) = files.find(|file| file.exists()) {
            return Ok(file);
        }
        let file = self.comments_folder().join(name);
        crate::durable::write(&file, COMMENTS_TEMPLATE).cannot("write", &file)?;
        Ok(file)
    }

    pub fn keeper_setup(&self) -> KeeperSetup {
        let borrowed = self.desk_pals.iter().map(|data| data.join("comments"));
        KeeperSetup {
            roots: self.library(),
            comment_folders: std::iter::once(self.comments_folder()).chain(borrowed).collect(),
            also_watch: Some(self.settings_file()),
        }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn save_file(&self) -> PathBuf {
        self.data.join("save.ron")
    }

    /// Holds the locks. It lies beside the save, since the save is what they guard.
    pub fn lock_folder(&self) -> PathBuf {
        self.data.join("run")
    }

    /// The folders that may hold the socket, the better first.
    pub fn socket_folders(&self) -> Vec<PathBuf> {
        self.runtime.iter().cloned().chain([self.lock_folder()]).collect()
    }
}
