//! An artist's pictures, sorted into clips, each with a guess at what it is for.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::math::{URect, UVec2};

use super::{super::gallery::MAX_PICTURE_BYTES, grid};
use crate::{
    art::{self, Art, ArtOpener, Depth, Rgb},
    base::{
        error::{FileContext, Result, failure},
        language::t,
    },
    formats::{
        common::roles::{Role, guess_roles, set_name},
        is_picture,
    },
    source::{Source, SourceError, is_ignored, join},
};

#[derive(Clone)]
pub struct Drawings {
    /// Never empty.
    pub clips: Vec<DrawnClip>,
    /// The plain colour that they are drawn on, if they are.
    pub background: Option<Rgb>,
}

#[derive(Clone)]
pub struct DrawnClip {
    /// As the artist named it.
    pub label: String,
    pub role: Role,
    /// The role is the user's choice, and no guess.
    is_chosen: bool,
    pub(super) files: Vec<DrawnFile>,
    /// Its frames are the cells of its one file, or of one row of them, counted from 1.
    pub(super) grid: Option<(UVec2, Option<u32>)>,
    /// Never empty.
    pub frames: Vec<Art>,
}

#[derive(Clone)]
pub(super) struct DrawnFile {
    pub name: String,
    pub bytes: Vec<u8>,
    pub frames: Vec<(Art, Option<Duration>)>,
}

impl DrawnFile {
    fn read(source: &Source, path: &str) -> Result<Self> {
        let place = source.location().join(path);
        let frames = ArtOpener::new(source, Depth::Running).open_frames(path, MAX_PICTURE_BYTES);
        let bytes = source.read(path, MAX_PICTURE_BYTES).cannot("read", &place)?;
        Ok(Self { name: path.replace('/', "-"), bytes, frames: frames.cannot("use", &place)? })
    }

    fn at(path: &Path) -> Result<Self> {
        let real = path.canonicalize().cannot("read", path)?;
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        Self::read(&Source::folder(real.parent().unwrap_or(&real)), &name)
    }
}

impl DrawnClip {
    /// Its label in the user's language.
    pub fn shown_label(&self) -> String {
        match self.grid {
            Some((_, Some(row))) => t!("starter-row", row),
            _ => self.label.clone(),
        }
    }

    fn of(label: &str, files: Vec<DrawnFile>) -> Self {
        let frames = files.iter().flat_map(|it| &it.frames).map(|it| it.0.clone()).collect();
        Self {
            label: label.to_owned(),
            role: Role::Pastime,
            is_chosen: false,
            files,
            grid: None,
            frames,
        }
    }
}

impl Drawings {
    /// `paths` are folders and files of frames, or one animation, or one sheet with cells of `cell_px`.
    pub fn read(paths: &[PathBuf], cell_px: Option<UVec2>) -> Result<Self> {
        let mut clips = match paths {
            [folder] if folder.is_dir() && cell_px.is_some() => {
                return Err(failure!(t!("starter-cell-for-folder", path = folder.display())));
            }
            [file] if !file.is_dir() => from_one_file(file, cell_px)?,
            _ => from_sets(paths)?,
        };
        if clips.iter().all(|it| it.role == Role::Pastime) {
            let roles = guess_roles(&Vec::from_iter(clips.iter().map(|it| it.label.as_str())));
            clips.iter_mut().zip(roles).for_each(|(clip, role)| clip.role = role);
        }
        let background = |clip: &DrawnClip| art::plain_background(&clip.frames[0].decode().ok()?);
        let background = clips.iter().filter(|it| it.role != Role::LeftOut).find_map(background);
        Ok(Self { clips, background })
    }

    /// No two clips have one role, so another that had this gives it up.
    pub fn assign(&mut self, clip: usize, role: Role) {
        for other in
            self.clips.iter_mut().filter(|it| it.role == role && matches!(role, Role::Known(_)))
        {
            other.role = role.displaced();
        }
        (self.clips[clip].role, self.clips[clip].is_chosen) = (role, true);
    }

    /// More drawings have been added to those, for which the user may have chosen roles.
    pub fn keep_choices_of(&mut self, earlier: Option<&Self>) {
        for chosen in earlier.iter().flat_map(|it| &it.clips).filter(|it| it.is_chosen) {
            if let Some(at) = self.clips.iter().position(|it| it.label == chosen.label) {
                self.assign(at, chosen.role);
            }
        }
    }

    pub fn has_a_walk(&self) -> bool {
        self.clips.iter().any(|it| it.role == Role::Known("walk"))
    }
}

fn from_one_file(path: &Path, cell_px: Option<UVec2>) -> Result<Vec<DrawnClip>> {
    let file = DrawnFile::at(path)?;
    let whole = DrawnClip {
        role: Role::Known("idle"),
        ..DrawnClip::of(set_name(&file.name), vec![file.clone()])
    };
    let [sheet] = &whole.frames[..] else { return Ok(vec![whole]) };
    let mut image = sheet.decode().cannot("use", path)?;
    art::plain_background(&image).inspect(|it| art::key_out(&mut image, *it));
    let cell_px = cell_px.unwrap_or_else(|| grid::cell_size(&image));
    let UVec2 { x: width, y: height } = sheet.size_px();
    if sheet.size_px() % cell_px != UVec2::ZERO {
        return Err(failure!(t!(
            "starter-cells-misfit",
            path = path.display(),
            width,
            height,
            cell_width = cell_px.x,
            cell_height = cell_px.y
        )));
    }
    let rows = grid::drawn_cells(&image, cell_px);
    let on_sheet = |cells: &[URect], row: Option<u32>, role| DrawnClip {
        label: row.map_or(whole.label.clone(), |row| format!("row {row}")),
        role,
        is_chosen: false,
        files: vec![file.clone()],
        grid: Some((cell_px, row)),
        frames: cells.iter().map(|it| sheet.cell(*it)).collect(),
    };
    if rows.is_empty() {
        Err(failure!(t!("starter-blank-picture", path = path.display())))
    } else if cell_px == sheet.size_px() {
        Ok(vec![whole])
    } else if cell_px.x == width || rows.len() == 1 {
        Ok(vec![on_sheet(&rows.concat(), None, whole.role)])
    } else {
        let roles = [Role::Known("idle"), Role::Known("walk")]
            .into_iter()
            .chain(std::iter::repeat(Role::Pastime));
        let row = |(cells, role): (&Vec<URect>, _)| {
            on_sheet(cells, Some(cells[0].min.y / cell_px.y + 1), role)
        };
        Ok(rows.iter().zip(roles).map(row).collect())
    }
}

/// Each set of files that differ only in their number is a clip. Those with no name of their own take their folder's.
fn from_sets(paths: &[PathBuf]) -> Result<Vec<DrawnClip>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            let picture =
                is_picture(&path.to_string_lossy()).then(|| DrawnFile::at(path)).transpose()?;
            files.extend(picture.map(|it| (set_name(&it.name).to_owned(), it)));
            continue;
        }
        let source = Source::folder(path);
        let own_name =
            path.file_name().filter(|_| paths.len() > 1).unwrap_or_default().to_string_lossy();
        for (label, file) in picture_sets(&source, &own_name).cannot("read", path)? {
            files.push((label, DrawnFile::read(&source, &file)?));
        }
    }
    files.sort_by(|a, b| {
        natord::compare_ignore_case(&a.0, &b.0)
            .then_with(|| natord::compare_ignore_case(&a.1.name, &b.1.name))
    });
    let sets = files.chunk_by(|a, b| a.0.eq_ignore_ascii_case(&b.0));
    let clips = Vec::from_iter(
        sets.map(|set| DrawnClip::of(&set[0].0, set.iter().map(|it| it.1.clone()).collect())),
    );
    if clips.is_empty() {
        let place = paths.first().map(|it| it.display().to_string()).unwrap_or_default();
        return Err(failure!(t!("starter-no-pictures", place)));
    }
    Ok(clips)
}

/// The name of each picture's set, and its path.
fn picture_sets(
    source: &Source,
    own_name: &str,
) -> std::result::Result<Vec<(String, String)>, SourceError> {
    let mut pictures = Vec::new();
    let subfolders =
        source.list("")?.into_iter().filter(|it| it.is_folder && !is_ignored(&it.name));
    for folder in [String::new()].into_iter().chain(subfolders.map(|it| it.name)) {
        let files = source.list(&folder)?.into_iter().filter(|it| !it.is_folder).map(|it| it.name);
        let files = Vec::from_iter(files.filter(|it| is_picture(it) && !it.starts_with('.')));
        let is_one_set = files.iter().all(|it| set_name(it) == set_name(&files[0]));
        let folder_name = if folder.is_empty() { own_name } else { &folder };
        for file in &files {
            let label = match set_name(file) {
                name if !name.is_empty() && (folder_name.is_empty() || !is_one_set) => name,
                _ => folder_name,
            };
            pictures.push((label.to_owned(), join(&folder, file)));
        }
    }
    Ok(pictures)
}
