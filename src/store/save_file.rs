//! Opens and writes the save so that nothing is ever lost to a damaged file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::Save;
use crate::{
    durable,
    error::{FileContext, Result, failure},
    text,
};

/// The first mirrors the save. The others are how it stood at the end of earlier runs.
const BACKUPS: u32 = 3;

pub struct SaveFile {
    path: PathBuf,
    /// Why the file must be left as it is, if it must.
    untouchable: Option<String>,
    has_rotated_backups: bool,
}

enum Reading {
    Good(Box<Save>),
    Absent,
    Damaged(String),
    /// It may well be sound, but this program cannot read it.
    Foreign(String),
}

impl SaveFile {
    /// The file, the save in it if there is one, and what the user should be told.
    pub fn open(path: PathBuf) -> (Self, Option<Save>, Option<String>) {
        let mut file = Self { path, untouchable: None, has_rotated_backups: false };
        let (save, notice) = match read(&file.path) {
            Reading::Good(save) => (Some(*save), None),
            Reading::Absent => file.newest_good_backup().map_or((None, None), |(save, backup)| {
                let notice = format!(
                    "{} is missing, so your pets come from the backup {}; to start afresh, \
                     delete the backups too",
                    file.path.display(),
                    backup.display()
                );
                (Some(save), Some(notice))
            }),
            Reading::Foreign(why) => (None, Some(file.leave_alone(&why))),
            Reading::Damaged(why) => {
                let (save, notice) = file.recover(&why);
                (save, Some(notice))
            }
        };
        (file, save, notice)
    }

    pub fn write(&mut self, save: &Save) -> Result {
        if let Some(why) = &self.untouchable {
            return Err(failure!("{why}"));
        }
        let pretty = ron::ser::PrettyConfig::new().depth_limit(4);
        let content = ron::ser::to_string_pretty(save, pretty).cannot("write", &self.path)? + "\n";
        durable::write(&self.path, &content).cannot("write", &self.path)?;
        if !std::mem::replace(&mut self.has_rotated_backups, true) {
            self.rotate_backups();
        }
        let mirror = self.backup(1);
        durable::write(&mirror, &content).cannot("write", &mirror)
    }

    fn backup(&self, number: u32) -> PathBuf {
        self.path.with_file_name(format!("save.backup{number}.ron"))
    }

    /// Only a backup that reads well may push an older one out.
    fn rotate_backups(&self) {
        let is_good = |number: &u32| matches!(read(&self.backup(*number)), Reading::Good(_));
        let last_to_move = (1..BACKUPS).take_while(is_good).last().unwrap_or(0);
        for number in (1..=last_to_move).rev() {
            // A failure costs one older copy, and must not cost the save.
            let _ = fs::rename(self.backup(number), self.backup(number + 1));
        }
    }

    fn leave_alone(&mut self, why: &str) -> String {
        let notice =
            format!("{} {why}, so it is left alone and nothing is saved", self.path.display());
        self.untouchable = Some(notice.clone());
        notice
    }

    fn newest_good_backup(&self) -> Option<(Save, PathBuf)> {
        (1..=BACKUPS).find_map(|number| match read(&self.backup(number)) {
            Reading::Good(save) => Some((*save, self.backup(number))),
            _ => None,
        })
    }

    fn recover(&mut self, why: &str) -> (Option<Save>, String) {
        let newest_good = self.newest_good_backup();
        let outcome = match &newest_good {
            Some((_, backup)) => format!("your pets come from the backup {}", backup.display()),
            None => "no backup is good, so Perch starts afresh".to_owned(),
        };
        let notice = match self.set_aside() {
            Ok(aside) => format!(
                "{} is damaged ({why}) and is kept as {}; {outcome}",
                self.path.display(),
                aside.display()
            ),
            Err(error) => {
                let why = format!("is damaged ({why}) and cannot be set aside ({error})");
                format!("{}; {outcome}", self.leave_alone(&why))
            }
        };
        (newest_good.map(|(save, _)| save), notice)
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let aside = (1_u32..)
            .map(|number| self.path.with_file_name(format!("save.damaged{number}.ron")))
            .find(|path| !path.exists())
            .unwrap_or_default();
        fs::copy(&self.path, &aside)?;
        fs::File::open(&aside)?.sync_all()?;
        Ok(aside)
    }
}

fn read(path: &Path) -> Reading {
    #[derive(Deserialize)]
    #[serde(rename = "Save")]
    struct Versioned {
        version: u32,
    }
    let content = match fs::read(path) {
        Ok(bytes) => text::decode(&bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Reading::Absent,
        Err(error) => return Reading::Foreign(format!("cannot be read ({error})")),
    };
    if let Ok(Versioned { version }) = ron::from_str(&content)
        && version > Save::VERSION
    {
        return Reading::Foreign(format!("is from a newer Perch (save version {version})"));
    }
    match ron::from_str(&content) {
        // All that later versions add has a default.
        Ok(save) => Reading::Good(Box::new(Save { version: Save::VERSION, ..save })),
        Err(error) => Reading::Damaged(text::one_line(&error.to_string(), 120)),
    }
}
