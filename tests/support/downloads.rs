//! Small animations, Aseprite files, eSheep pets, DyberPet roles and sheet skins.

use std::{fs, io::Cursor, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{Delay, Frame, ImageFormat, Rgba, RgbaImage, codecs::gif::GifEncoder, imageops};
use serde_json::json;

use super::fixtures::write_frame;

/// A block of half the canvas's side, over two empty rows. Its blue tells it from others.
pub fn block(side: u32, blue: u8) -> RgbaImage {
    let is_inside =
        |x, y| (side / 4..side * 3 / 4).contains(&x) && (side / 2 - 2..side - 2).contains(&y);
    RgbaImage::from_fn(side, side, |x, y| {
        Rgba(if is_inside(x, y) { [200, 40, blue, 255] } else { [0; 4] })
    })
}

pub fn encoded(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Blocks of 32 px, numbered along the rows by their blue.
pub fn sheet_of_blocks(columns: u32, rows: u32) -> RgbaImage {
    let mut sheet = RgbaImage::new(columns * 32, rows * 32);
    for cell in 0..columns * rows {
        imageops::replace(
            &mut sheet,
            &block(32, cell as u8),
            (cell % columns * 32).into(),
            (cell / columns * 32).into(),
        );
    }
    sheet
}

/// The first frame lasts 100 ms, the second 200, and so on, as in [`apng`] and [`animated_webp`].
pub fn gif(frames: &[RgbaImage]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let frame = |(number, image): (u32, &RgbaImage)| {
        Frame::from_parts(image.clone(), 0, 0, Delay::from_numer_denom_ms(number * 100, 1))
    };
    GifEncoder::new(&mut bytes).encode_frames((1..).zip(frames).map(frame)).unwrap();
    bytes
}

pub fn apng(frames: &[RgbaImage]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frames[0].width(), frames[0].height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(frames.len() as u32, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (tenths, frame) in (1..).zip(frames) {
        writer.set_frame_delay(tenths, 10).unwrap();
        writer.write_image_data(frame).unwrap();
    }
    writer.finish().unwrap();
    bytes
}

pub fn animated_webp(frames: &[RgbaImage]) -> Vec<u8> {
    let chunk = |name: &[u8], data: &[u8]| {
        [name, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
    };
    let three_bytes = |number: u32| number.to_le_bytes()[..3].to_vec();
    let size = [three_bytes(frames[0].width() - 1), three_bytes(frames[0].height() - 1)].concat();
    let mut body = [
        b"WEBP".to_vec(),
        chunk(b"VP8X", &[&[0x12, 0, 0, 0], &size[..]].concat()),
        chunk(b"ANIM", &[0; 6]),
    ]
    .concat();
    for (number, frame) in (1..).zip(frames) {
        let still = encoded(frame, ImageFormat::WebP);
        body.extend(chunk(
            b"ANMF",
            &[&[0; 6], &size[..], &three_bytes(number * 100), &[2], &still[12..]].concat(),
        ));
    }
    chunk(b"RIFF", &body)
}

pub fn write_gifs(folder: &Path, names: &[&str]) {
    fs::create_dir_all(folder).unwrap();
    for (number, name) in (0..).zip(names) {
        fs::write(
            folder.join(format!("{name}.gif")),
            gif(&[block(32, number * 10), block(32, number * 10 + 1)]),
        )
        .unwrap();
    }
}

/// Four blocks of 50, 100, 150 and 200 ms. A hidden group holds a layer that would cover them.
/// Each tag is a name, its first and last frames, and the number of its direction.
pub fn aseprite(tags: &[(&str, u16, u16, u8)], first_blue: u8) -> Vec<u8> {
    let words = |all: &[u16]| Vec::from_iter(all.iter().flat_map(|it| it.to_le_bytes()));
    let text = |name: &str| [words(&[name.len() as u16]), name.into()].concat();
    let sized = |body: Vec<u8>| [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat();
    let layer = |flags, kind, level| {
        sized(
            [words(&[0x2004, flags, kind, level, 0, 0, 0]), vec![255, 0, 0, 0], text("layer")]
                .concat(),
        )
    };
    let cel = |layer, image: RgbaImage| {
        sized(
            [
                words(&[0x2005, layer, 0, 0]),
                vec![255],
                vec![0; 9],
                words(&[32, 32]),
                image.into_raw(),
            ]
            .concat(),
        )
    };
    let tag = |&(name, from, to, direction): &(&str, u16, u16, u8)| {
        [words(&[from, to]), vec![direction], vec![0; 12], text(name)].concat()
    };
    let mut file = [words(&[0xA5E0, 4, 32, 32, 32, 1]), vec![0; 112]].concat();
    for frame in 0..4 {
        let mut chunks = vec![
            cel(0, block(32, first_blue + frame)),
            cel(2, RgbaImage::from_pixel(32, 32, Rgba([255; 4]))),
        ];
        if frame == 0 {
            let listed = sized(
                [
                    words(&[0x2018, tags.len() as u16, 0, 0, 0, 0]),
                    tags.iter().flat_map(tag).collect(),
                ]
                .concat(),
            );
            chunks.splice(0..0, [layer(1, 0, 0), layer(0, 1, 0), layer(1, 0, 1), listed]);
        }
        let count = chunks.len() as u16;
        file.extend(sized(
            [words(&[0xF1FA, count, 50 * (u16::from(frame) + 1), 0, count, 0]), chunks.concat()]
                .concat(),
        ));
    }
    sized(file)
}

pub fn write_aseprite(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("dot.aseprite"), aseprite(&[("Idle", 0, 0, 0), ("Walk", 1, 3, 2)], 0))
        .unwrap();
}

/// Its frames are trimmed, and their names are not in their order.
pub fn write_aseprite_sheet(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    sheet_of_blocks(4, 1).save(folder.join("dot.png")).unwrap();
    let frame = |(cell, name): (u32, &str)| {
        let frame = json!({
            "frame": {"x": cell * 32 + 8, "y": 14, "w": 16, "h": 16}, "duration": 50 * (cell + 1), "trimmed": true,
            "spriteSourceSize": {"x": 8, "y": 14, "w": 16, "h": 16}, "sourceSize": {"w": 32, "h": 32}
        });
        (name.to_owned(), frame)
    };
    let frames: serde_json::Map<_, _> =
        (0..).zip(["dot 9", "dot 10", "dot 11", "dot 12"]).map(frame).collect();
    let tags = json!([{"name": "Idle", "from": 0, "to": 0}, {"name": "Walk", "from": 1, "to": 3, "direction": "pingpong", "repeat": "2"}]);
    let manifest =
        json!({"frames": frames, "meta": {"image": "C:\\art\\dot.png", "frameTags": tags}});
    fs::write(folder.join("dot.json"), format!("{manifest:#}")).unwrap();
}

/// `step` is x, y and the interval. `inside` follows the frames, and must close the sequence.
pub fn sheep_animation(
    id: u32,
    name: &str,
    [x, y, interval]: [&str; 3],
    repeat: &str,
    inside: &str,
) -> String {
    format!(
        "<animation id=\"{id}\"><name>{name}</name><start><x>{x}</x><y>{y}</y><interval>{interval}</interval></start>\n\
         <sequence repeat=\"{repeat}\" repeatfrom=\"0\"><frame>{}</frame><frame>{}</frame>{inside}</animation>\n",
        id % 8,
        (id + 1) % 8
    )
}

/// It enters with animation 1. `rest` may hold children and sounds.
pub fn write_sheep(folder: &Path, animations: &[String], rest: &str) {
    let png = STANDARD.encode(encoded(&sheet_of_blocks(4, 2), ImageFormat::Png));
    let (start, end) = png.trim_end_matches('=').split_at(60);
    let xml = format!(
        "<animations xmlns=\"https://esheep.petrucci.ch/\">\n<header><petname>Woolly</petname><info>Soft.[br]Warm.</info></header>\n\
         <image><tilesx>4</tilesx><tilesy>2</tilesy><png><![CDATA[{start}\n  {end}]]></png></image>\n\
         <spawns><spawn id=\"1\" probability=\"9\"><x>screenW/4</x><y>areaH-imageH</y><next>1</next></spawn></spawns>\n\
         <animations>\n{}</animations>\n{rest}</animations>\n",
        animations.concat()
    );
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("animations.xml"), xml).unwrap();
}

/// It walks at 50 px a second, turns at borders, climbs the screen's sides, and has a child when it eats.
pub fn write_woolly(folder: &Path) {
    let walk = "<next probability=\"4\">1</next><next probability=\"1\" only=\"taskbar\">4</next></sequence>\
        <border><next probability=\"1\" only=\"window\">2</next><next probability=\"1\" only=\"vertical\">3</next></border><gravity><next>6</next></gravity>";
    let animations = [
        sheep_animation(1, "walk", ["-4", "0", "80"], "10+random/10", walk),
        sheep_animation(
            2,
            "rotate",
            ["0", "0", "200"],
            "0",
            "<next>1</next><action>flip</action></sequence>",
        ),
        sheep_animation(
            3,
            "climb",
            ["0", "-imageH/2", "80"],
            "500",
            "<next>3</next></sequence><border><next only=\"horizontal\">6</next></border>",
        ),
        sheep_animation(4, "eat", ["0", "0", "400"], "4", "<next>1</next></sequence>"),
        sheep_animation(5, "flower", ["0", "0", "400"], "2", "</sequence>"),
        sheep_animation(
            6,
            "fall",
            ["0", "20", "40"],
            "9",
            "<next>6</next></sequence><border><next>2</next></border>",
        ),
    ];
    write_sheep(
        folder,
        &animations,
        "<childs><child animationid=\"4\"><x>imageX-imageW*2</x><y>imageY</y><next>5</next></child></childs>",
    );
}

pub fn write_dyberpet(folder: &Path) {
    let pictures = [
        ("stand_0", 0),
        ("stand_2", 1),
        ("stand_10", 2),
        ("右_0", 3),
        ("左_0", 4),
        ("drag_0", 5),
        ("beg_0", 6),
    ];
    for (name, blue) in pictures {
        write_frame(&folder.join(format!("action/{name}.png")), [200, 40, blue, 255]);
    }
    let acts = json!({
        "default": {"images": "stand"}, "drag": {"images": "drag"}, "lean": {"images": "stand", "need_move": true},
        "toleft": {"images": "左", "act_num": 10, "direction": "left", "frame_refresh": 0.2, "frame_move": 5},
        "toright": {"images": "右", "act_num": 10, "direction": "right", "frame_refresh": 0.2, "frame_move": 5},
        "plead": {"images": "beg", "act_num": 3, "anchor": [0, 4]}
    });
    let pet = json!({
        "scale": 2, "default": "default", "left": "lean", "drag": "drag", "fall": "drag", "patpat": {"0": "drag", "3": "plead"},
        "random_act": [
            {"name": "散步", "act_list": ["toleft", "default", "toright"], "act_prob": 0.5, "act_type": [3, 0]},
            {"name": "饿", "act_list": ["plead"], "act_prob": 1, "act_type": [0, 0]},
            {"name": "onfloor", "act_list": ["lean"], "act_prob": 1, "act_type": [2, 10000]}
        ]
    });
    fs::write(folder.join("act_conf.json"), format!("{acts:#}")).unwrap();
    fs::write(folder.join("pet_conf.json"), format!("{pet:#}")).unwrap();
}

/// Its rows are run, idle and hug, in that order.
pub fn write_sheet_skin(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    sheet_of_blocks(5, 3).save(folder.join("my_spritesheet.png")).unwrap();
    block(32, 99).save(folder.join("card.png")).unwrap();
    let rows = json!({
        "run": {"frameData": [{}, {}, {}, {}, {}]}, "sit": {"frameData": []},
        "idle": {"animationName": "idle", "customName": " ", "frameData": [{}, {}, {}, {}]},
        "custom1": {"animationName": "custom1", "customName": "Hug", "frameData": [{}, {}]}
    });
    let data = json!({"avatar": {"tile": {"width": 32, "height": 32, "animationData": rows}}});
    fs::write(folder.join("data.txt"), format!("{data:#}")).unwrap();
    let manifest = json!({"name": "Rows", "skin": {"type": "spritesheet", "state_map": {"talk": "hug", "walk": "absent"}}});
    fs::write(folder.join("manifest.json"), format!("{manifest:#}")).unwrap();
}
