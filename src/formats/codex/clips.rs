//! The standard rows, and the animations that a manifest puts over or beside them.

use std::{sync::Arc, time::Duration};

use super::grid::COLUMNS;
use crate::{
    art::{Art, ArtError, MAX_FRAMES},
    base::{language::t, text},
    formats::common::sheet::Sheet,
    pack::{Clip, Facing, Frame, GAZE, Style},
    syntax::json::Field,
};

/// From the top: each name, and the milliseconds of its frames.
const ROWS: [(&str, &[u64]); 9] = [
    ("idle", &[280, 110, 110, 140, 140, 320]),
    ("running-right", &[120, 120, 120, 120, 120, 120, 120, 220]),
    ("running-left", &[120, 120, 120, 120, 120, 120, 120, 220]),
    ("waving", &[140, 140, 140, 280]),
    ("jumping", &[140, 140, 140, 140, 280]),
    ("failed", &[140, 140, 140, 140, 140, 140, 140, 240]),
    ("waiting", &[150, 150, 150, 150, 150, 260]),
    ("running", &[120, 120, 120, 120, 120, 220]),
    ("review", &[150, 150, 150, 150, 150, 280]),
];
/// Frames of `jumping` that serve alone.
const PHASES: [(&str, usize); 3] = [("rise", 1), ("descent", 3), ("landing", 4)];
const GAZE_DIRECTIONS: u32 = 16;
const DEFAULT_FPS: f64 = 8.0;

pub type CellSequence = (String, Vec<(Art, Duration)>);

/// An animation that plays once, and the one that follows it.
pub type OneShot = (String, String);

pub fn standard_reels(sheet: &Sheet) -> Vec<CellSequence> {
    let columns = sheet.grid.counts.x;
    let row = |(row, (name, times)): (u32, (&str, &[u64]))| {
        let frame = |(column, ms): (u32, &u64)| {
            Some((sheet.cell(row * columns + column)?, Duration::from_millis(*ms)))
        };
        (name.to_owned(), (0..columns).zip(times).filter_map(frame).collect())
    };
    let look = |direction| {
        Some((sheet.cell(ROWS.len() as u32 * COLUMNS + direction)?, Duration::from_millis(150)))
    };
    let gaze: Option<Vec<_>> = (0..GAZE_DIRECTIONS).map(look).collect();
    let gaze = gaze.filter(|_| columns == COLUMNS).map(|frames| (GAZE.to_owned(), frames));
    let sequences = (0..).zip(ROWS).map(row).chain(gaze);
    sequences.filter(|(_, frames): &CellSequence| !frames.is_empty()).collect()
}

pub fn lay_over(reels: &mut Vec<CellSequence>, animations: &Field, sheet: &Sheet) -> Vec<OneShot> {
    let mut one_shots = Vec::new();
    for (name, animation) in animations.members().unwrap_or_default().into_iter().take(256) {
        let name = text::fold(&text::one_line(name, 80));
        if animation.get("row").is_present() && !animation.get("frames").is_list() {
            animations.warn(t!("codex-rows-ignored"));
            continue;
        }
        let animation = animation.object(&["frames", "fps", "loop", "fallback"]);
        let time = Duration::from_secs_f64(
            1.0 / animation.get("fps").number(0.1..=60.0).unwrap_or(DEFAULT_FPS),
        );
        let cells = animation.get("frames").required(&t!("codex-add-cells"));
        let numbers = cells.list().unwrap_or_default();
        if numbers.len() > MAX_FRAMES {
            cells.reject(ArtError::TooManyFrames);
            continue;
        }
        let last = sheet.grid.counts.element_product() - 1;
        let frames: Vec<_> = numbers
            .iter()
            .filter_map(|it| Some((sheet.cell(it.whole_number(0..=last)?)?, time)))
            .collect();
        if frames.is_empty() {
            cells.warn(t!("codex-empty-cells"));
            continue;
        }
        if animation.get("loop").flag() == Some(false) {
            let next =
                animation.get("fallback").label(80).map_or("idle".to_owned(), |it| text::fold(&it));
            one_shots.push((name.clone(), next));
        }
        match reels.iter_mut().find(|(known, _)| *known == name) {
            Some(reel) => reel.1 = frames,
            None => reels.push((name, frames)),
        }
    }
    one_shots
}

/// Every frame is like `model`. Only the run to the right has a direction, and its reverse is the run to the left.
pub fn clips_of(reels: &[CellSequence], model: &Frame) -> Vec<Arc<Clip>> {
    let reel = |name: &str| {
        reels.iter().find(|(known, _)| known == name).map_or(&[][..], |(_, frames)| frames)
    };
    let clip = |name: &str, frames: &[(Art, Duration)]| {
        let is_run = name == "running-right";
        let mut leftward = reel("running-left").iter().cycle().map(|(art, _)| art.clone());
        let frame = |(art, duration): &(Art, Duration)| Frame {
            art: art.clone().with_reverse(is_run.then(|| leftward.next()).flatten()),
            duration: *duration,
            style: model
                .style
                .map(|style| Style { faces: is_run.then_some(Facing::Right), ..style }),
            ..*model
        };
        Arc::new(Clip::of_pictures(name, frames.iter().map(frame).collect()))
    };
    let phases = PHASES.iter().filter(|(name, _)| reel(name).is_empty());
    let phases =
        phases.filter_map(|(name, index)| Some(clip(name, reel("jumping").get(*index..=*index)?)));
    reels.iter().map(|(name, frames)| clip(name, frames)).chain(phases).collect()
}
