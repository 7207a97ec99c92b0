//! Casts of our own, with art in which each image can be told by its colour.

use std::{fs, path::Path};

use image::{Rgba, RgbaImage};

pub const FUR: [u8; 4] = [0x49, 0x2a, 0x25, 255];
/// Within a tolerance of 14 of [`FUR`].
pub const FUR_IN_SHADE: [u8; 4] = [0x45, 0x28, 0x25, 255];

/// Every kind of character. `grandma` has cut cells, and the rest have sheets.
pub const VILLAGE: &str = r##"
import { human, cat, mouths } from './cast';
/* The people. */
export const characters: Record<string, CharacterDef> = {
  grandma: {
    name: 'Grandma', color: '#f0c040', height: 124, kind: ['person'],
    portrait: 'grandma/r1c2',
    sprites: { idle: ['grandma/r3c3'], talk: ['grandma/r3c4', 'grandma/r3c3'], walk: ['grandma/r2c1', 'grandma/r2c2',], },
    refuse: 'Keep it, dear: it\'s yours.',
    hug: "Mind the eggs.",
  },
  talkie: { name: 'the walkie-talkie', color: '#ff6fb5', offscreen: true, portrait: 'grandma/r1c2' },  // no body
  grandpa: {
    name: 'Grandpa', color: 'teal', height: 62, sprites: human('folk', { seated: ['folk/r1c1'] }, false),
    mouths: mouths('talk_grandpa', { idle: 'profile', front: 'face', seated: 'seated' }),
  },
  hero: {
    name: 'Kit', color: '#ffffff', sprites: cat('folk'), portrait: 'folk/r1c1',
    variants: [
      { if: { has: 'kibble' }, sprites: { ...cat('laden') }, mouths: mouths('talk_grandpa', { idle: 'face' }), portrait: 'laden/r1c1' },
      { if: 'revealed', name: 'Sir Kit' },
    ],
  },
  biscuit: {
    name: 'Biscuit', color: '#c4703a', height: 31, sprites: cat('folk'), portrait: 'folk/r1c1', fps: 4,
    palette: { '#2c1818': '#7a3416', '#492A25': '#b0592a' }, paletteTolerance: 14,
    variants: [{ if: 'muddy', palette: { '#492a25': '#5a4a3a' } }, { if: 'named', name: 'Crumb' }],
  },
  ghost: { name: 'Ghost', color: '#ccddff', height: 62, sprites: human('folk'), glow: 'rgba(0, 255, 0, 0.9)' },
} as const;

id: 'yard',
props: { seagull: { name: 'seagull', states: { watch: 'obj_yard/r2c4', snap: 'obj_yard/r2c5' }, initial: 'watch' } },
hotspots: { h1: { name: 'shut gate', visible: '!open' }, h2: { name: 'open gate', visible: 'open' } },
actors: { ghost: { char: 'ghost', interactive: false, visible: 'ghost_seen' } },
layout: {
  props: { seagull: { x: 100, y: 200, h: 62, states: { snap: { x: 160, y: 220, h: 93 } } } },
  hotspots: { h1: { rect: [300, 100, 40, 80] }, h2: { rect: [400, 100, 80, 80] } },
  actors: { ghost: { x: 500, y: 400 } },
},
look: { seagull: ['It eyes me.', 'It still does.'] },
on: [
  { verb: 'use', a: ['h1', 'h2'], if: '!open', do: [{ set: 'open' }, { prop: ['seagull', 'snap'] }, { say: ['talkie', 'Over.'] }, { show: 'ghost', fade: 1500 }] },
  { verb: 'use', a: 'h2', if: { prop: ['seagull', 'snap'] }, do: [{ anim: ['hero', 'stretch'], ms: 600 }, { pose: ['hero', 'sleep'] }, { hide: 'ghost', fade: 1500 }] },
],
"##;

/// The colour that marks a cell.
pub fn badge(row: u32, column: u32) -> [u8; 4] {
    [200, 40 * row as u8, 40 * column as u8, 255]
}

/// A figure 20 px wide and 31 high, with its badge on top, its shaded fur at the bottom and its
/// mouth at (10, 10).
fn figure(badge: [u8; 4], mouth: [u8; 4]) -> impl Fn(u32, u32) -> Rgba<u8> {
    move |x, y| {
        Rgba(match (x, y) {
            (_, 0..4) => badge,
            (10..14, 10..12) => mouth,
            (_, 28..) => FUR_IN_SHADE,
            _ => FUR,
        })
    }
}

fn save(image: &RgbaImage, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    image.save(path).unwrap();
}

/// Cells of 40 px on a background that is a little uneven, as a generated sheet's is.
fn write_sheet(path: &Path, mouth: [u8; 4]) {
    let pixel = |x: u32, y: u32| match (x % 40, y % 40) {
        (inner_x @ 8..28, inner_y @ 5..36) => {
            figure(badge(y / 40 + 1, x / 40 + 1), mouth)(inner_x - 8, inner_y - 5)
        }
        _ => Rgba([240 - (x % 7) as u8, 240, 240 + (y % 5) as u8, 255]),
    };
    save(&RgbaImage::from_fn(240, 160, pixel), path);
}

pub fn write_cast(folder: &Path, cast: &str) {
    let art = folder.join("art");
    // A mouth of the background's colour is not joined to the border, and must stay.
    for (sheet, mouth) in [("folk", [240, 240, 240, 255]), ("laden", FUR), ("obj_yard", FUR)] {
        write_sheet(&art.join(format!("{sheet}.png")), mouth);
    }
    for (row, column, size) in
        [(1, 2, (20, 20)), (3, 3, (20, 31)), (3, 4, (30, 31)), (2, 1, (24, 28)), (2, 2, (20, 31))]
    {
        let cell = RgbaImage::from_fn(size.0, size.1, figure(badge(row, column), FUR));
        save(&cell, &art.join(format!("grandma/r{row}c{column}.png")));
    }
    for (column, pose) in (1..).zip(["profile", "face", "seated"]) {
        for number in 1..=6 {
            let image =
                RgbaImage::from_fn(20, 31, figure(badge(5, column), [0, 0, 40 * number, 255]));
            save(&image, &art.join(format!("talk_grandpa/{pose}/t{number}.png")));
        }
    }
    fs::write(folder.join("cast.json"), cast).unwrap();
}
