//! The few pixel pictures that care needs for any pet, whatever its pack has.
//! Not translated: its strings are pixels.

use image::{Rgba, RgbaImage};

use crate::art::Art;

const OUTLINE: [u8; 3] = [58, 40, 46];

/// Each is three pixels wide and five high, by rows: the digits, and then plus and minus.
#[rustfmt::skip]
const GLYPHS: [&str; 12] = [
    "### #.# #.# #.# ###", ".#. ##. .#. .#. ###", "### ..# ### #.. ###", "### ..# .## ..# ###",
    "#.# #.# ### ..# ..#", "### #.. ### ..# ###", "### #.. ### #.# ###", "### ..# ..# .#. .#.",
    "### #.# ### #.# ###", "### #.# ### ..# ###", "... .#. ### .#. ...", "... ... ### ... ...",
];
const COIN: &str = ".yyy. ywyyy ywyyo yyyoo .ooo.";
const FOOD: &str = "............ ............ ............ ............ ............ ....tt.tt... ...ttbttbt.. ..tbtttbttt. .rrrrrrrrrrr .rwwrrrrrrrr ..rrrrrrrrr. ..rrrrrrrrr.";
const GIFT: &str = "..yy....yy.. ..y.y..y.y.. ...yyyyyy... rrrrryyrrrrr rwwrryyrrrrr .ddddoodddd. .rrrryyrrrr. .rrrryyrrrr. .rrrryyrrrr. .rrrryyrrrr. .rrrryyrrrr.";
const TOOLBOX: &str =
    "...bbbb... ...b..b... tttttttttt twwttttttt bbbbyybbbb ttttyytttt tttttttttt bbbbbbbbbb";

pub fn food() -> Option<Art> {
    draw(&[(FOOD, OUTLINE)])
}

pub fn gift() -> Option<Art> {
    draw(&[(GIFT, OUTLINE)])
}

pub fn toolbox() -> Option<Art> {
    draw(&[(TOOLBOX, OUTLINE)])
}

/// A coin, and such as "+35" or "-6".
pub fn coins(change: i128) -> Option<Art> {
    let ink = if change > 0 { [196, 245, 160] } else { [255, 214, 200] };
    let glyph =
        |it: char| GLYPHS[it.to_digit(10).map_or(10 + usize::from(it == '-'), |it| it as usize)];
    let number = format!("{change:+}");
    draw(&Vec::from_iter([COIN].into_iter().chain(number.chars().map(glyph)).map(|it| (it, ink))))
}

/// Side by side, with an outline round them all. `#` stands for each picture's own ink.
fn draw(pictures: &[(&str, [u8; 3])]) -> Option<Art> {
    let (mut dots, mut left) = (Vec::new(), 1);
    for (picture, ink) in pictures {
        for (y, row) in (1..).zip(picture.split(' ')) {
            let drawn = (left..).zip(row.chars()).filter(|(_, it)| *it != '.');
            dots.extend(drawn.map(|(x, letter)| (x, y, colour_of(letter).unwrap_or(*ink))));
        }
        left += picture.find(' ')? as u32 + 1;
    }
    let mut image = RgbaImage::new(left, dots.iter().map(|dot| dot.1).max()? + 2);
    let around = dots
        .iter()
        .flat_map(|&(x, y, _)| (0..9).map(move |it| (x + it % 3 - 1, y + it / 3 - 1, OUTLINE)));
    for (x, y, [red, green, blue]) in around.chain(dots.iter().copied()) {
        image.put_pixel(x, y, Rgba([red, green, blue, u8::MAX]));
    }
    Art::of_pixels(&image).ok()
}

fn colour_of(letter: char) -> Option<[u8; 3]> {
    Some(match letter {
        'y' => [250, 204, 72],
        'o' => [214, 150, 44],
        'w' => [255, 244, 214],
        'r' => [222, 84, 84],
        'd' => [168, 54, 66],
        't' => [190, 128, 76],
        'b' => [128, 80, 52],
        _ => return None,
    })
}
