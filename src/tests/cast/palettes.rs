//! Palette swaps, a pack's and the user's.

use image::{Rgba, RgbaImage};
use serde_json::json;

use super::{flag, load_cast, pixel, standing, villager};
use crate::{
    art::{PaletteSwap, Rgb, frequent_colours},
    tests::{
        cast_fixtures::{FUR, FUR_IN_SHADE},
        fixtures::{MAGENTA, statue, write_pal},
        host::Host,
    },
};

#[test]
fn the_formats_vectors_hold() {
    let exact = "#0a141e>#ff8000, #010203>#00ff00";
    let near = "#0a141e>#ff8000, #646464>#000000";
    for (pairs, tolerance, before, after) in [
        (exact, 0.0, [10, 20, 30, 255], [255, 128, 0, 255]),
        (exact, 0.0, [10, 20, 31, 255], [10, 20, 31, 255]),
        (exact, 0.0, [10, 20, 30, 128], [255, 128, 0, 128]),
        (exact, 0.0, [10, 20, 30, 0], [10, 20, 30, 0]),
        (exact, 0.0, [1, 2, 3, 255], [0, 255, 0, 255]),
        (near, 5.0, [12, 20, 30, 255], [255, 128, 0, 255]),
        (near, 5.0, [100, 100, 100, 255], [0, 0, 0, 255]),
        (near, 5.0, [40, 20, 30, 255], [40, 20, 30, 255]),
        ("#0a141e>#808080", 5.0, [12, 20, 30, 255], [130, 128, 128, 255]),
        // The earlier of two that are as near wins, and nothing is swapped twice.
        ("#000000>#101010, #000004>#202020", 2.0, [0, 0, 2, 255], [16, 16, 18, 255]),
        ("#000000>#101010, #101010>#202020", -3.0, [0, 0, 0, 255], [16, 16, 16, 255]),
    ] {
        let mut image = RgbaImage::from_pixel(1, 1, Rgba(before));
        PaletteSwap { pairs: PaletteSwap::parse_pairs(pairs).unwrap(), tolerance }
            .apply(&mut image);
        assert_eq!(image[(0, 0)].0, after, "{pairs} on {before:?}");
    }
}

#[test]
fn pairs_that_are_not_hex_are_skipped_with_a_warning() {
    let cast = "a: { name: 'A', color: 'red', height: 31, sprites: cat('folk'), palette: { red: '#000000', '#492a25': 'blue' } }";
    let loaded = load_cast(cast).remove(0);
    let fields: Vec<&str> = loaded.problems.iter().map(|it| it.field.as_str()).collect();
    assert_eq!(fields, ["a.palette.red", "a.palette.#492a25"]);
    assert_eq!(pixel(&standing(&loaded.usable().unwrap()).body(1).unwrap(), 1, 20), FUR);
}

#[test]
fn a_variants_palette_has_its_own_tolerance_and_one_without_keeps_the_characters() {
    let biscuit = villager("biscuit");
    let mut desk = standing(&biscuit);
    let coat = |desk: &mut super::Desk| [20, 30].map(|y| pixel(&desk.body(1).unwrap(), 1, y));
    let ginger = [[0xb0, 0x59, 0x2a, 255], [0xac, 0x57, 0x2a, 255]];
    assert_eq!(coat(&mut desk), ginger);
    desk.command(flag("named", true));
    assert_eq!((desk.pet().name.as_str(), coat(&mut desk)), ("Crumb", ginger));
    desk.command(flag("muddy", true));
    assert_eq!(coat(&mut desk), [[0x5a, 0x4a, 0x3a, 255], FUR_IN_SHADE]);
    let portrait = biscuit.persona.portrait.as_ref().unwrap().decode().unwrap();
    assert_eq!(portrait[(1, 20)].0, FUR);
}

#[test]
fn any_sprite_pet_takes_the_users_colours_once_and_keeps_them() {
    let mut host = Host::new();
    write_pal(&host.path("packs/block"), &statue("block"));
    host.bring("block", 500.0);
    assert_eq!(pixel(&host.body(1).unwrap(), 32, 50), MAGENTA);
    host.set("palette", "#FA00FF=#102030");
    assert_eq!(pixel(&host.body(1).unwrap(), 32, 50), MAGENTA);
    host.set("palette_tolerance", 5);
    let dyed = host.body(1).unwrap();
    assert_eq!((pixel(&dyed, 32, 50), pixel(&dyed, 0, 0)[3]), ([0x15, 0x20, 0x30, 255], 0));
    host.set("name", "Inky");
    host.run(10.0);
    assert_eq!(host.body(1).unwrap().picture, dyed.picture, "it was recoloured again");

    host.crash_for(5.0);
    assert_eq!(pixel(&host.body(1).unwrap(), 32, 50), [0x15, 0x20, 0x30, 255]);
    host.refuses(
        json!({"command": "set", "key": "palette", "value": "red=blue"}),
        "\"red\" is no colour",
    );
    host.set("palette", "none");
    assert_eq!(pixel(&host.body(1).unwrap(), 32, 50), MAGENTA);
}

#[test]
fn frequent_colours_leave_out_near_tones_and_what_is_not_opaque() {
    let pixels = [FUR, FUR, FUR, FUR_IN_SHADE, FUR_IN_SHADE, MAGENTA, [9, 9, 200, 100]];
    let image = RgbaImage::from_raw(7, 1, pixels.concat()).unwrap();
    assert_eq!(frequent_colours(&image, 8, 16), [FUR, MAGENTA].map(|it| Rgb::of(Rgba(it))));
}
