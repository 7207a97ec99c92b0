//! Opens and writes the save so that nothing is ever lost to a damaged file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::log::warn_once;
use serde::Deserialize;

use super::Save;
use crate::base::{
    durable, encoding,
    error::{FileContext, Result, failure},
    language::t,
    lock::Lock,
    text,
};

/// The first mirrors the save. The others are how it stood at the end of earlier runs.
const BACKUPS: u32 = 3;

pub struct SaveFile {
    path: PathBuf,
    /// Why the file must be left as it is, if it must.
    untouchable: Option<String>,
    /// The host's. If another process gets it, the save is that one's.
    lock: Option<Lock>,
    /// Where the save is mirrored, once the backups have been rotated.
    mirror: Option<PathBuf>,
}

enum SaveContent {
    Good(Box<Save>),
    Absent,
    Damaged(String),
    /// It may well be sound, but this program cannot read it.
    Foreign(String),
}

impl SaveFile {
    /// The file, the save in it if there is one, and what the user should be told.
    pub fn open(path: PathBuf) -> (Self, Option<Save>, Option<String>) {
        let mut file = Self { path, untouchable: None, lock: None, mirror: None };
        let (save, notice) = match read(&file.path) {
            SaveContent::Good(save) => (Some(*save), None),
            SaveContent::Foreign(why) => (None, Some(file.leave_alone(&why))),
            // A new household in its place would push that backup out in the end.
            _ if let Some((SaveContent::Foreign(why), _)) = file.newest_backup() => {
                let why = t!("save-backup-foreign", path = file.path.display(), why);
                (None, Some(file.leave_alone(&why)))
            }
            SaveContent::Absent => {
                file.newest_good_backup().map_or((None, None), |(save, backup)| {
                    // Not translated: only the log shows it.
                    let notice = format!(
                        "{} is missing, so your pets come from the backup {}; to start afresh, \
                     delete the backups too",
                        file.path.display(),
                        backup.display()
                    );
                    (Some(save), Some(notice))
                })
            }
            SaveContent::Damaged(why) => {
                let (save, notice) = file.recover(&why);
                (save, Some(notice))
            }
        };
        (file, save, notice)
    }

    pub fn guarded_by(self, lock: Option<Lock>) -> Self {
        Self { lock, ..self }
    }

    pub fn is_untouchable(&self) -> bool {
        self.untouchable.is_some()
    }

    pub fn write(&mut self, save: &Save) -> Result {
        if self.lock.as_ref().is_some_and(Lock::is_lost) {
            let why = t!("save-taken-over", path = self.path.display());
            self.leave_alone(&why);
        }
        if let Some(why) = &self.untouchable {
            return Err(failure!("{why}"));
        }
        let pretty = ron::ser::PrettyConfig::new().depth_limit(4);
        let content = ron::ser::to_string_pretty(save, pretty).cannot("write", &self.path)? + "\n";
        durable::write(&self.path, &content).cannot("write", &self.path)?;
        self.mirror = self.mirror.take().or_else(|| self.rotate_backups());
        // The change is on disk, so whoever asked for it has no failure to hear of.
        if let Some(mirror) = &self.mirror
            && let Err(error) = durable::write_like(mirror, &content, &self.path)
        {
            warn_once!("cannot write the backup {}: {error}", mirror.display());
        }
        Ok(())
    }

    /// The newest first.
    fn backups(&self) -> impl Iterator<Item = (SaveContent, PathBuf)> {
        let paths =
            (1..=BACKUPS).map(|it| self.path.with_file_name(format!("save.backup{it}.ron")));
        paths.map(|path| (read(&path), path))
    }

    /// Gives the place for the newest. Only a backup that reads well may push an older one out, and
    /// one that this program cannot read stays where it is.
    fn rotate_backups(&self) -> Option<PathBuf> {
        let own: Vec<_> =
            self.backups().filter(|it| !matches!(it.0, SaveContent::Foreign(_))).collect();
        let moves = own.windows(2).take_while(|pair| matches!(pair[0].0, SaveContent::Good(_)));
        for pair in Vec::from_iter(moves).into_iter().rev() {
            // A failure costs one older copy, and must not cost the save.
            let _ = fs::rename(&pair[0].1, &pair[1].1);
        }
        own.into_iter().next().map(|(_, path)| path)
    }

    fn leave_alone(&mut self, why: &str) -> String {
        let notice = t!("save-left-alone", why);
        self.untouchable = Some(notice.clone());
        notice
    }

    fn newest_backup(&self) -> Option<(SaveContent, PathBuf)> {
        self.backups().find(|it| matches!(it.0, SaveContent::Good(_) | SaveContent::Foreign(_)))
    }

    fn newest_good_backup(&self) -> Option<(Save, PathBuf)> {
        if let (SaveContent::Good(save), path) = self.newest_backup()? {
            Some((*save, path))
        } else {
            None
        }
    }

    fn recover(&mut self, why: &str) -> (Option<Save>, String) {
        let newest_good = self.newest_good_backup();
        // Not translated: only the log shows it.
        let outcome = match &newest_good {
            Some((_, backup)) => format!("your pets come from the backup {}", backup.display()),
            None => "no backup is good, so Perch starts afresh".to_owned(),
        };
        let notice = match durable::set_aside(&self.path) {
            // Not translated: only the log shows it.
            Ok(aside) => format!(
                "{} is damaged ({why}) and is kept as {}; {outcome}",
                self.path.display(),
                aside.display()
            ),
            Err(error) => {
                let why = t!("save-stuck", path = self.path.display(), why, error);
                format!("{}; {outcome}", self.leave_alone(&why))
            }
        };
        (newest_good.map(|(save, _)| save), notice)
    }
}

fn read(path: &Path) -> SaveContent {
    #[derive(Deserialize)]
    #[serde(rename = "Save")]
    struct Versioned {
        version: u32,
    }
    let content = match durable::read(path) {
        Ok(Some(bytes)) => encoding::decode(&bytes),
        Ok(None) => return SaveContent::Absent,
        Err(error) => {
            return SaveContent::Foreign(t!("save-unreadable", path = path.display(), error));
        }
    };
    if let Ok(Versioned { version }) = ron::from_str(&content)
        && version > Save::VERSION
    {
        return SaveContent::Foreign(t!("save-too-new", path = path.display(), version));
    }
    match ron::from_str(&content) {
        // All that later versions add has a default.
        Ok(save) => {
            SaveContent::Good(Box::new(Save { version: Save::VERSION, ..save }.within_bounds()))
        }
        Err(error) => SaveContent::Damaged(text::one_line(&error.to_string(), 120)),
    }
}
