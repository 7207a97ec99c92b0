//! Pictures of pets. Frames are decoded on a worker, so that scrolling never waits for them.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use bevy::math::{UVec2, Vec2};
use bevy_egui::egui::{
    Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2,
};

use super::Services;
use crate::{
    art::{Art, Rendering},
    pack::{Clip, Frame, Pack},
    paint::{FrameLook, render_frame},
    platform::Waker,
    protocol::{BodyView, PetStatus},
};

const BUDGET_PIXELS: u32 = 12_000_000;
/// Previews change on this beat, so that many of them share each redraw.
const BEAT: Duration = Duration::from_millis(66);

/// An image's serial, and its size in physical pixels.
type PreviewKey = (u64, UVec2);

pub struct Previews {
    jobs: mpsc::Sender<(PreviewKey, Frame, FrameLook)>,
    finished: Mutex<mpsc::Receiver<(PreviewKey, ColorImage)>>,
    /// With the pass that last drew each. One that is still being decoded has no texture.
    textures: HashMap<PreviewKey, (Option<TextureHandle>, u64)>,
    /// The last frame that was ready, for each pack in each part of the panel.
    last_shown: HashMap<Id, (PreviewKey, Frame)>,
}

impl Previews {
    pub fn start(wake: Waker) -> Self {
        let (jobs, inbox) = mpsc::channel::<(PreviewKey, Frame, FrameLook)>();
        let (results, finished) = mpsc::channel();
        thread::spawn(move || {
            // The newest first: after a fast scroll, those are the ones on screen.
            let mut stack = Vec::new();
            while let Some((key, frame, look)) = stack.pop().or_else(|| inbox.recv().ok()) {
                if let Some(pixmap) = render_frame(&frame, &look) {
                    let size = [pixmap.width() as usize, pixmap.height() as usize];
                    let _ = results
                        .send((key, ColorImage::from_rgba_premultiplied(size, pixmap.data())));
                    wake();
                }
                stack.extend(inbox.try_iter());
            }
        });
        Self {
            jobs,
            finished: Mutex::new(finished),
            textures: HashMap::new(),
            last_shown: HashMap::new(),
        }
    }

    /// Draws one frame with the pet standing in `area`. Until it is ready, an earlier one shows.
    pub fn draw(
        &mut self,
        ui: &Ui,
        area: Rect,
        pack: &Pack,
        clip: &Clip,
        index: usize,
        is_mirrored: bool,
    ) {
        self.take_finished(ui);
        let look = look_to_fill(area, pack, ui.pixels_per_point());
        let pass = ui.ctx().cumulative_pass_nr();
        let Some(due) = clip.frames.get(index) else { return };
        let key = (due.art.serial(), look.size_px(due));
        let (texture, _) = self.textures.entry(key).or_insert_with(|| {
            let _ = self.jobs.send((key, due.clone(), look));
            (None, pass)
        });
        let place = ui.id().with(&pack.id);
        if texture.is_some() {
            self.last_shown.insert(place, (key, due.clone()));
        }
        let Some((key, frame)) = self.last_shown.get(&place) else { return };
        let Some((Some(texture), last_drawn)) = self.textures.get_mut(key) else { return };
        *last_drawn = pass;

        let anchor = FrameLook { is_mirrored, ..look }.anchor_of(frame);
        let spare = (area.height() - pack.body.extent.y * look.stretch.y).max(0.0);
        let feet = area.center_bottom() - vec2(0.0, spare * 0.4);
        let corner = ((feet - vec2(anchor.x, anchor.y)) * look.scale).round() / look.scale;
        let (left, right) = if is_mirrored { (1.0, 0.0) } else { (0.0, 1.0) };
        let uv = Rect::from_min_max(pos2(left, 0.0), pos2(right, 1.0));
        let picture = Rect::from_min_size(corner, texture.size_vec2() / look.scale);
        ui.painter_at(area).image(texture.id(), picture, uv, Color32::WHITE);
    }

    /// Draws a picture as large as fits `area`, once it is ready.
    pub fn draw_icon(&mut self, ui: &Ui, area: Rect, art: &Art) {
        self.take_finished(ui);
        let (size, scale, pass) =
            (art.size_px().as_vec2(), ui.pixels_per_point(), ui.ctx().cumulative_pass_nr());
        let fit = area.size().min_elem() * scale / size.max_element();
        let zoom = if fit >= 1.0 { fit.floor() } else { fit };
        let look = FrameLook { stretch: Vec2::splat(zoom), ..FrameLook::usual(Rendering::Crisp) };
        let frame = Frame {
            art: art.clone(),
            size,
            anchor: Vec2::ZERO,
            duration: Duration::ZERO,
            style: None,
        };
        let key = (art.serial(), look.size_px(&frame));
        let (texture, last_drawn) = self.textures.entry(key).or_insert_with(|| {
            let _ = self.jobs.send((key, frame, look));
            (None, pass)
        });
        *last_drawn = pass;
        if let Some(texture) = texture {
            let corner = (area.center() * scale - texture.size_vec2() / 2.0).round() / scale;
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            let place = Rect::from_min_size(corner, texture.size_vec2() / scale);
            ui.painter().image(texture.id(), place, whole, Color32::WHITE);
        }
    }

    fn take_finished(&mut self, ui: &Ui) {
        let finished: Vec<_> =
            self.finished.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect();
        if finished.is_empty() {
            return;
        }
        for (key, image) in finished {
            if let Some((texture, _)) = self.textures.get_mut(&key) {
                *texture = Some(ui.ctx().load_texture("preview", image, TextureOptions::NEAREST));
            }
        }
        let mut by_age: Vec<(u64, u32)> =
            self.textures.iter().map(|(key, (_, pass))| (*pass, key.1.element_product())).collect();
        by_age.sort_unstable_by(|a, b| b.cmp(a));
        let mut pixels = 0;
        let first_over_budget = by_age.into_iter().find(|(_, size)| {
            pixels += size;
            pixels > BUDGET_PIXELS
        });
        if let Some((oldest_kept, _)) = first_over_budget {
            self.textures.retain(|_, (_, pass)| *pass >= oldest_kept);
            self.last_shown.retain(|_, (key, _)| self.textures.contains_key(key));
        }
    }
}

/// As large as fits. Pixel art that is enlarged keeps whole pixels.
fn look_to_fill(area: Rect, pack: &Pack, scale: f32) -> FrameLook {
    let frame = &pack.default_clip.frames[0];
    let fit =
        (area.width() * 0.96 / pack.body.extent.x).min(area.height() * 0.84 / pack.body.extent.y);
    let fit = fit.min(1024.0 / frame.size.max_element());
    let pixel_px = frame.size.x / frame.art.size_px().x as f32 * scale;
    let whole = (fit * pixel_px).floor() / pixel_px;
    let zoom = if pack.body.rendering == Rendering::Crisp && whole > 0.0 { whole } else { fit };
    FrameLook { stretch: Vec2::splat(zoom), scale, ..FrameLook::usual(pack.body.rendering) }
}

impl Services {
    /// The pet in its present clip: at this frame, or else playing.
    pub fn draw_pet(
        &mut self,
        ui: &Ui,
        area: Rect,
        pet: &PetStatus,
        body: &BodyView,
        frame: Option<usize>,
    ) {
        let Some(own) = self.packs.working(&body.pack) else { return };
        let pack = self.packs.worn(&own, pet);
        let clip = pack.resolve_clip(&pet.clip).0;
        let is_mirrored = clip.frames[0].is_mirrored(pet.facing, &pack.body);
        let frame = frame.unwrap_or_else(|| self.play(ui, clip)) % clip.frames.len();
        self.previews.draw(ui, area, &pack, clip, frame, is_mirrored);
    }

    /// The frame of a playing clip that is due. Clips stand still while the user is elsewhere.
    pub fn play(&mut self, ui: &Ui, clip: &Clip) -> usize {
        self.playing_time(ui, clip.frames.len()).map_or(0, |it| clip.frame_at(it).0)
    }

    /// The same, for frames that have no times yet.
    pub fn play_evenly(&mut self, ui: &Ui, frame_count: usize) -> usize {
        self.playing_time(ui, frame_count)
            .map_or(0, |it| it.div_duration_f32(BEAT * 3) as usize % frame_count)
    }

    fn playing_time(&mut self, ui: &Ui, frame_count: usize) -> Option<Duration> {
        let (seconds, is_watched) =
            ui.input(|input| (input.time, input.focused || input.pointer.has_pointer()));
        (is_watched && frame_count > 1).then(|| {
            self.next_frame_in = Some(BEAT);
            Duration::from_secs_f64(seconds)
        })
    }
}
