//! One clip of a 3D model as sprites: each is drawn once, on the CPU, and kept on disk.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::{
    log::debug,
    math::{Quat, UVec2, Vec3},
};
use image::{DynamicImage, ImageFormat, RgbaImage};

use crate::rig::{Canvas, Expression, Rig, View, angles_of};

const MAX_DENSITY: u32 = 4;
const MAX_SIDE_PX: u32 = 2048;
/// A sprite may be shown this much larger, as in a landing's squash, before it is drawn finer.
const STRETCH: f32 = 0.15;

/// What a reel's frames show of its take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shot {
    Plain,
    OpenMouthed,
    /// Its first frame, looking in each of [`Shot::DIRECTIONS`], clockwise from straight up.
    Looking,
}

impl Shot {
    pub const DIRECTIONS: usize = 16;
    pub const OPEN_MOUTH_WEIGHT: f32 = 0.8;
}

#[derive(Debug)]
pub struct Reel {
    rig: Arc<Rig>,
    take: usize,
    shot: Shot,
    view: View,
    pub canvas: Canvas,
    /// For one version of one pack. Its neighbours hold earlier versions.
    cache: Option<PathBuf>,
    is_drawing_ahead: AtomicBool,
}

impl Reel {
    pub fn new(
        rig: Arc<Rig>,
        (take, shot): (usize, Shot),
        view: View,
        canvas: Canvas,
        cache: Option<PathBuf>,
    ) -> Arc<Self> {
        Arc::new(Self {
            rig,
            take,
            shot,
            view,
            canvas,
            cache,
            is_drawing_ahead: AtomicBool::new(false),
        })
    }

    pub fn frame_count(&self) -> usize {
        if self.shot == Shot::Looking {
            Shot::DIRECTIONS
        } else {
            self.rig.recipe(self.take).frame_count
        }
    }

    pub fn frame_seconds(&self) -> f32 {
        self.rig.recipe(self.take).frame_seconds
    }

    pub fn picture(self: &Arc<Self>, frame: usize, shown_px: UVec2) -> RgbaImage {
        let zoom = shown_px.x as f32 / self.canvas.size_px.x as f32;
        let finest = (MAX_SIDE_PX / self.canvas.size_px.max_element()).clamp(1, MAX_DENSITY);
        let density = ((zoom - STRETCH).ceil() as u32).clamp(1, finest);
        let Some(file) = self.file(frame, density) else { return self.draw(frame, density) };
        let cached = fs::read(&file).ok().and_then(|bytes| super::reference::decode(&bytes).ok());
        let cached =
            cached.filter(|it| UVec2::from(it.dimensions()) == self.canvas.size_px * density);
        cached.unwrap_or_else(|| {
            let picture = self.draw(frame, density);
            match keep(&picture, &file) {
                Ok(()) => self.draw_ahead(frame, density),
                Err(error) => debug!("cannot cache {}: {error}", file.display()),
            }
            picture
        })
    }

    fn draw(&self, frame: usize, density: u32) -> RgbaImage {
        let mut still = self.rig.take(self.take).frames
            [if self.shot == Shot::Looking { 0 } else { frame }]
        .clone();
        match self.shot {
            Shot::Plain => {}
            Shot::OpenMouthed => self.rig.expressions.show(
                Expression::Mouth,
                Shot::OPEN_MOUTH_WEIGHT,
                &mut still.pose,
            ),
            Shot::Looking => {
                let (right, up) =
                    (std::f32::consts::TAU * frame as f32 / Shot::DIRECTIONS as f32).sin_cos();
                // The pointer is on the glass, in front of the pet.
                let sight =
                    Quat::from_rotation_y(-self.view.yaw_radians) * Vec3::new(right, up * 0.7, 0.7);
                self.rig.turn_head(&mut still.pose, angles_of(sight));
            }
        }
        self.rig.draw(&still, self.view, self.canvas, density)
    }

    fn file(&self, frame: usize, density: u32) -> Option<PathBuf> {
        Some(
            self.cache
                .as_ref()?
                .join(format!("{}-{}-{frame}@{density}.png", self.take, self.shot as u8)),
        )
    }

    /// The clip's other frames will soon be wanted, and no pet should wait while they are drawn.
    fn draw_ahead(self: &Arc<Self>, shown: usize, density: u32) {
        if self.is_drawing_ahead.swap(true, Ordering::Relaxed) {
            return;
        }
        let (reel, count) = (Arc::downgrade(self), self.frame_count());
        thread::spawn(move || {
            for frame in (shown + 1..count).chain(0..shown) {
                let Some(reel) = reel.upgrade() else { return };
                let missing = reel.file(frame, density).filter(|file| !file.exists());
                if missing.is_some_and(|file| keep(&reel.draw(frame, density), &file).is_err()) {
                    break;
                }
            }
            if let Some(reel) = reel.upgrade() {
                reel.is_drawing_ahead.store(false, Ordering::Relaxed);
            }
        });
    }
}

fn keep(picture: &RgbaImage, file: &Path) -> io::Result<()> {
    let version = file.parent().ok_or(io::ErrorKind::NotFound)?;
    if !version.is_dir() {
        fs::create_dir_all(version)?;
        // Or every edit of a model would leave its sprites behind.
        let versions = version.parent().ok_or(io::ErrorKind::NotFound)?.read_dir()?;
        for earlier in versions.flatten().filter(|it| it.path() != version) {
            fs::remove_dir_all(earlier.path())?;
        }
    }
    let mut png = io::Cursor::new(Vec::new());
    DynamicImage::from(picture.clone())
        .write_to(&mut png, ImageFormat::Png)
        .map_err(io::Error::other)?;
    let draft = tempfile::NamedTempFile::new_in(version)?;
    fs::write(&draft, png.into_inner())?;
    Ok(draft.persist(file).map(drop)?)
}
