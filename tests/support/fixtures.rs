//! Small packs, drawn and written on the spot.

use std::{fs, io::Write, path::Path};

use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

pub const MAGENTA: [u8; 4] = [255, 0, 255, 255];
pub const CYAN: [u8; 4] = [0, 255, 255, 255];
pub const WHITE: [u8; 4] = [255, 255, 255, 255];

/// 32 x 32: a block of 20 x 22 over two empty rows, with a white eye on its right.
pub fn write_frame(path: &Path, colour: [u8; 4]) {
    let pixel = |x, y| match (x, y) {
        (22, 12) => Rgba(WHITE),
        (6..26, 8..30) => Rgba(colour),
        _ => Rgba([0; 4]),
    };
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    RgbaImage::from_fn(32, 32, pixel).save_with_format(path, image::ImageFormat::Png).unwrap();
}

/// A valid `pal.json` for a pet that is 40 x 44 on screen.
pub fn pal(id: &str) -> Value {
    json!({
        "format": 1, "id": id, "name": "Block",
        "sprite": {"width": 32, "height": 32, "scale": 2, "feetPad": 2},
        "speed": 50,
        "animations": {
            "walk": {"frames": ["a.png", "b.png"], "fps": 4},
            "idle": {"frames": ["a.png"], "fps": 1}
        },
        "states": {
            "walk": {"animation": "walk", "move": true, "duration": [3, 6]},
            "idle": {"animation": "idle", "duration": [1, 2]}
        }
    })
}

/// A magenta pet that stands where it is put and, unprompted, says nothing for a day.
pub fn statue(id: &str) -> Value {
    let mut manifest = pal(id);
    manifest["abilities"] = json!({"jump": false});
    manifest["animations"]["walk"]["frames"] = json!(["a.png"]);
    manifest["states"]["walk"]["weight"] = json!(0);
    manifest["bubbles"] =
        json!({"lines": ["Hm."], "interval": [90_000, 90_000], "duration": [2, 2]});
    manifest
}

/// A magenta pet that never stops walking.
pub fn walker(id: &str, px_per_second: u32) -> Value {
    let mut manifest = statue(id);
    manifest["speed"] = json!(px_per_second);
    manifest["states"] =
        json!({"walk": {"animation": "walk", "move": true, "duration": [600, 600]}});
    manifest
}

/// A statue with these lines. With `is_chatty`, it makes a remark twice a second.
pub fn speaker(id: &str, topics: Value, is_chatty: bool) -> Value {
    let mut manifest = statue(id);
    manifest["bubbles"]["lines"] = json!([]);
    manifest["bubbles"]["topics"] = topics;
    if is_chatty {
        manifest["bubbles"]["interval"] = json!([0.5, 0.5]);
    }
    manifest
}

pub fn write_pal(folder: &Path, manifest: &Value) {
    write_frame(&folder.join("a.png"), MAGENTA);
    write_frame(&folder.join("b.png"), CYAN);
    fs::write(folder.join("pal.json"), serde_json::to_string_pretty(manifest).unwrap()).unwrap();
}

/// A Jacky skin with four frames in each of `folders`.
pub fn write_skin(folder: &Path, name: &str, folders: &[&str]) {
    for (animation, number) in folders.iter().flat_map(|it| (0..4).map(move |number| (it, number)))
    {
        write_frame(&folder.join(animation).join(format!("{number:03}.png")), MAGENTA);
    }
    let manifest = json!({"type": "skin", "name": name, "skin": {"sprite_size": 64}});
    fs::write(folder.join("manifest.json"), manifest.to_string()).unwrap();
}

/// Each file's path in the archive starts with `prefix`.
pub fn zip_folder(folder: &Path, archive: &Path, prefix: &str) {
    fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, Vec<u8>)>) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.path().is_dir() {
                collect(&entry.path(), &format!("{name}/"), files);
            } else {
                files.push((name, fs::read(entry.path()).unwrap()));
            }
        }
    }
    let mut files = Vec::new();
    collect(folder, prefix, &mut files);
    write_zip(archive, files);
}

pub fn write_zip(archive: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
    let mut zip = zip::ZipWriter::new(std::io::BufWriter::new(fs::File::create(archive).unwrap()));
    for (name, bytes) in files {
        let method = if bytes.is_empty() {
            zip::CompressionMethod::Stored
        } else {
            zip::CompressionMethod::Deflated
        };
        zip.start_file(name, zip::write::SimpleFileOptions::default().compression_method(method))
            .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().flush().unwrap();
}
