//! Clips: their frames, from files or from a sheet, with their mouths and hotspots.

use std::{collections::HashMap, sync::Arc};

use bevy::math::{Rect, UVec2};
use image::RgbaImage;

use super::{
    bundle::Bundle,
    frames::{self, FIT_KEYS, Fit, FrameDefaults, Sketch},
    gallery::{Gallery, Timed},
    notation::{Ron, fields, unless},
    values::{OFFSETS_PX, Values},
};
use crate::{
    art::{Art, ArtError, MAX_FRAMES},
    base::language::t,
    formats::common::sheet::Sheet,
    pack::{Clip, FeatClip, Hotspot, Mouths},
    syntax::json::Field,
};

const KEYS: &[&str] = &["name", "frames", "sheet", "cell", "row", "mouths", "hotspots"];

/// How each clip moves a pet that shows it in an act.
pub type Looks = HashMap<String, FeatClip>;

/// A clip that waits for its [`FrameDefaults`].
pub struct Draft {
    pub name: String,
    /// Never empty.
    pub frames: Vec<Sketch>,
    /// The open mouths, the blink and the smile.
    mouths: Option<[Vec<Sketch>; 3]>,
    hotspots: Vec<Hotspot>,
}

impl Draft {
    pub fn read(name: &str, field: &Field, gallery: &Gallery) -> Option<Self> {
        let is_bare = !field.is_object();
        let field =
            if is_bare { field.clone() } else { field.clone().object(&[KEYS, FIT_KEYS].concat()) };
        let fit = Fit::default().changed_by(&field);
        let sheet =
            if field.get("sheet").is_present() { Some(gallery.sheet(&field)?) } else { None };
        let open = |file: &Field| match &sheet {
            Some(sheet) => {
                cell(sheet, file).filter(|_| gallery.has_room_for(1, file)).into_iter().collect()
            }
            None => gallery.pictures(file),
        };
        let read = |list: &Field| -> Vec<Sketch> {
            let entries = list.one_or_more().into_iter().take_while(|it| !it.is_unheard());
            entries.flat_map(|entry| frames::read(&entry, fit, gallery, &open)).collect()
        };
        let list = if is_bare { field.clone() } else { field.get("frames") };
        let frames = match &sheet {
            Some(sheet) if !list.is_present() => {
                let sketch = |art| Sketch { art, fit, own_duration: None, sound: None };
                let cells = cells(sheet, &field.get("row"));
                gallery
                    .has_room_for(cells.len(), &field)
                    .then(|| cells.into_iter().map(sketch).collect())?
            }
            _ if list.one_or_more().is_empty() => {
                list.reject(t!("perch-no-frames"));
                return None;
            }
            _ => read(&list),
        };
        if frames.len() > MAX_FRAMES {
            list.reject(ArtError::TooManyFrames);
        }
        let mouths = field.get("mouths").object(&["open", "blink", "smile"]);
        let draft = Self {
            name: name.to_owned(),
            frames,
            mouths: mouths
                .is_present()
                .then(|| ["open", "blink", "smile"].map(|it| read(&mouths.get(it)))),
            hotspots: field.get("hotspots").items().into_iter().filter_map(read_hotspot).collect(),
        };
        (1..=MAX_FRAMES).contains(&draft.frames.len()).then_some(draft)
    }

    pub fn clip(&self, canvas: &FrameDefaults) -> Arc<Clip> {
        let drawn = |all: &[Sketch]| all.iter().map(|it| it.frame(canvas)).collect::<Vec<_>>();
        let mouths = self.mouths.as_ref().map(|[open, blink, smile]| Mouths {
            open: drawn(open),
            blink: drawn(blink).pop(),
            smile: drawn(smile).pop(),
        });
        Arc::new(Clip { mouths, ..Clip::of_pictures(&self.name, drawn(&self.frames)) })
    }

    pub fn look(&self, clip: &Clip) -> FeatClip {
        let strides = self.frames.iter().zip(&clip.frames).map(|(it, frame)| it.stride(frame));
        FeatClip {
            when: None,
            clip: self.name.clone(),
            strides: strides.collect(),
            hotspots: self.hotspots.clone(),
        }
    }
}

/// Cells are numbered from 1, along the rows.
fn cell(sheet: &Sheet, field: &Field) -> Option<Timed> {
    let number = field.whole_number(1..=sheet.grid.counts.element_product())?;
    let UVec2 { x, y } = sheet.grid.cell_px;
    let art = sheet.cell(number - 1).or_else(|| Art::of_pixels(&RgbaImage::new(x, y)).ok())?;
    Some((art, None))
}

/// Those of one row, or else of the whole sheet, that are not blank.
fn cells(sheet: &Sheet, row: &Field) -> Vec<Art> {
    let counts = sheet.grid.counts;
    let numbers = match row.whole_number(1..=counts.y) {
        Some(row) => (row - 1) * counts.x..row * counts.x,
        None if row.is_present() => return Vec::new(),
        None => 0..counts.element_product(),
    };
    let cells: Vec<Art> = numbers.filter_map(|it| sheet.cell(it)).take(MAX_FRAMES + 1).collect();
    if cells.is_empty() {
        row.reject(t!("perch-empty-row"));
    }
    cells
}

fn read_hotspot(field: Field) -> Option<Hotspot> {
    let field = field.object(&["from", "to", "round", "state"]);
    let corner = |key| field.get(key).required(&t!("perch-add-corner")).pair(OFFSETS_PX);
    Some(Hotspot {
        area: Rect::from_corners(corner("from")?, corner("to")?),
        is_round: field.get("round").is_on(),
        state: field.get("state").required(&t!("perch-add-click-state")).text()?,
    })
}

pub fn write(clip: &Clip, look: Option<&FeatClip>, canvas: &FrameDefaults, bundle: &Bundle) -> Ron {
    let write =
        |frame, stride| frames::write(frame, stride, &clip.name, canvas, bundle).into_entries();
    let stride = |index: usize| look.and_then(|it| it.strides.get(index));
    let frames: Vec<_> =
        clip.frames.iter().enumerate().map(|(at, it)| write(it, stride(at))).collect();
    let mouths = clip.mouths.as_ref().map(|it| {
        [&it.open[..], it.blink.as_slice(), it.smile.as_slice()]
            .map(|frames| frames.iter().map(|frame| write(frame, None)).collect::<Vec<_>>())
    });
    // What every frame says, the clip says once.
    let all = || frames.iter().chain(mouths.iter().flatten().flatten());
    let is_shared =
        |it: &&(String, Ron)| FIT_KEYS.contains(&&*it.0) && all().all(|frame| frame.contains(it));
    let shared: Vec<_> = frames[0].iter().filter(is_shared).cloned().collect();
    let list = |frames: &[Vec<(String, Ron)>]| {
        let entries = frames.iter().map(|frame| {
            let mut own: Vec<_> = frame.iter().filter(|it| !shared.contains(it)).cloned().collect();
            if own.len() == 1 { own.remove(0).1 } else { Ron::Struct(own) }
        });
        Ron::list(entries).unless_empty()
    };
    let hotspots = look.iter().flat_map(|it| &it.hotspots).map(|it| {
        fields! { from: it.area.min, to: it.area.max, round: unless(it.is_round, false), state: &it.state }
    });
    let rest = fields! {
        frames: list(&frames).or_only_item(),
        mouths: mouths.as_ref().map(|[open, blink, smile]| fields! {
            open: list(open),
            blink: list(blink).or_only_item(),
            smile: list(smile).or_only_item(),
        }),
        hotspots: Ron::list(hotspots).unless_empty(),
    };
    Ron::Struct(shared.clone()).and(rest)
}
