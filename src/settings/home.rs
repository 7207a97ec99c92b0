//! Where Perch's files are.

use std::{
    env,
    path::{Path, PathBuf},
};

use directories::BaseDirs;

use super::{Settings, read_settings};
use crate::base::error::{FileContext, Result, failure};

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
    /// The user's home folder. Without one, other programs' settings are taken to be under `data`.
    user: Option<PathBuf>,
}

impl Home {
    /// `PERCH_HOME`, or else the system's usual folders.
    pub fn find() -> Result<Self> {
        if let Some(folder) = env::var_os("PERCH_HOME").filter(|it| !it.is_empty()) {
            let folder = Path::new(&folder);
            let own = Self::at(&std::path::absolute(folder).cannot("find", folder)?);
            return Ok(Self { user: env::home_dir(), ..own });
        }
        let system = BaseDirs::new().ok_or_else(|| failure!(t!("setting-no-home-folder")))?;
        let codex = env::var_os("CODEX_HOME").filter(|it| !it.is_empty());
        let codex = codex.map_or_else(|| system.home_dir().join(".codex"), PathBuf::from);
        Ok(Self {
            codex: vec![
                codex.join("pets"),
                codex.join("avatars"),
                system.home_dir().join(".petdex/pets"),
            ],
            user: Some(system.home_dir().to_owned()),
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
            user: None,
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

    pub fn cache_folder(&self) -> &Path {
        &self.cache
    }

    /// Other programs' folders of packs, which are read in place.
    pub fn borrowed_pack_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.desk_pals.iter().map(|data| data.join("packs")).chain(self.codex.iter().cloned())
    }

    /// Another program's folder: the one that `variable` names, or else `usual` in the user's home folder.
    pub fn folder_of_program(&self, variable: Option<&str>, usual: &str) -> PathBuf {
        let Some(user) = &self.user else { return self.data.join("user").join(usual) };
        let named = variable.and_then(env::var_os).filter(|it| !it.is_empty());
        named.map_or_else(|| user.join(usual), PathBuf::from)
    }

    /// Holds other programs' settings as they were before Perch changed them.
    pub fn backups_folder(&self) -> PathBuf {
        self.data.join("backups")
    }

    pub fn comments_folder(&self) -> PathBuf {
        self.data.join("comments")
    }

    /// Where the user's own lines for a pack are looked for. The first found counts.
    pub fn comment_folders(&self) -> Vec<PathBuf> {
        let borrowed = self.desk_pals.iter().map(|data| data.join("comments"));
        std::iter::once(self.comments_folder()).chain(borrowed).collect()
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// For a process that does not follow the file, and leaves its mistakes to the host to tell.
    pub fn settings(&self) -> Settings {
        read_settings(&self.settings_file(), None).settings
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
