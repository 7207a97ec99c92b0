//! Jacky skins: a manifest, with a folder of PNG frames for each animation or with one sheet.

mod animations;
mod frames;
mod sheet;
mod states;

use crate::formats::common::usual;
use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;

use self::frames::FrameLayout;
use super::{Format, Import, Manifest, file_named};
use crate::{
    art::Art,
    base::{encoding, language::t},
    pack::{About, BodyTraits, Clip, Facing, Frame, Pack, PackId},
    source::{Entry, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES},
    },
};

pub const PACKAGED_MANIFEST: &str = "manifest.json";
/// The flat form that Jacky writes when it installs a skin. It wins over the other.
const INSTALLED_MANIFEST: &str = "character.json";

const DEFAULT_SPRITE_PX: f64 = 128.0;
const DEFAULT_FPS: f64 = 8.0;
/// The format gives no speed or jump. A skin walks about half of its frame's width a second.
const WALK_FRAME_WIDTHS_PER_SECOND: f32 = 0.5;

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    // Both file names are common, so something else must say that this is a skin.
    let has_animations = entries.iter().any(animations::is_known_entry);
    let mentions_a_skin = |file: &&str| {
        let content = encoding::decode(&source.read(file, MAX_MANIFEST_BYTES).unwrap_or_default());
        let keys = [
            "\"skin\"",
            "\"sprite_size\"",
            "\"sprite_facing\"",
            "\"state_map\"",
            "\"streamavatars\"",
            "\"data_file\"",
        ];
        keys.iter().any(|key| content.contains(key))
    };
    let file = [INSTALLED_MANIFEST, PACKAGED_MANIFEST]
        .into_iter()
        .filter_map(|name| file_named(entries, name))
        .find(|file| has_animations || mentions_a_skin(file))?;
    let unheard = Report::default();
    let id = Document::read(source, file, &unheard).map(|document| {
        let name = document.root().get("name").label(80);
        PackId::from_name(name.as_deref().unwrap_or(folder_name))
    });
    Some(Manifest::new(Format::Jacky, file, id))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let document = Document::read(import.source, import.manifest, import.report)?;
    let root = document.root();
    let is_installed_form = import.manifest.eq_ignore_ascii_case(INSTALLED_MANIFEST);
    let skin = if is_installed_form { root.clone() } else { root.get("skin") };
    read_about(&root, &skin, about);
    if !is_installed_form {
        skin.members();
        for key in ["sprite_size", "sprite_facing", "fps", "state_map"] {
            if root.get(key).is_present() && !skin.get(key).is_present() {
                root.get(key).warn(t!("jacky-outside-skin"));
            }
        }
        if let Some(kind) = root.get("type").text().filter(|it| !it.eq_ignore_ascii_case("skin")) {
            root.get("type").reject(t!("jacky-not-a-skin", kind));
            return None;
        }
    }
    let is_sheet = ["streamavatars", "spritesheet"].iter().any(|it| skin.get("type").is_word(it));

    // Jacky itself takes the default for each of these when the value is bad.
    let lenient = |key| skin.get(key).lenient();
    let sprite_px = lenient("sprite_size").number(8.0..=2048.0).unwrap_or(DEFAULT_SPRITE_PX) as f32;
    let fps = lenient("fps").number(0.1..=240.0).unwrap_or(DEFAULT_FPS);
    let facings = [("right", Facing::Right), ("left", Facing::Left)];
    let faces = lenient("sprite_facing").choice(&facings).unwrap_or_default();

    let reels = match is_sheet {
        true => sheet::read(&skin, import)?,
        false => frames::read(read_layout(&skin.get("type"))?, &skin.get("state_map"), import),
    };
    let idle = &reels.iter().find(|reel| reel.name == animations::IDLE)?.art[0];
    let measured = idle.measure().map_err(|error| import.report.error("Idle", "", error)).ok()?;
    let fit = |art: &Art| sprite_px / art.size_px().max_element() as f32;
    let extent = measured.bounds.size().as_vec2() * fit(idle);
    let under_feet = (idle.size_px().y - measured.bounds.max.y) as f32 * fit(idle);

    let frame_of = |art: Art| {
        let size = art.size_px().as_vec2() * fit(&art);
        let anchor = Vec2::new(size.x / 2.0, size.y - under_feet);
        Frame { art, size, anchor, duration: Duration::from_secs_f64(1.0 / fps), style: None }
    };
    let clips: Vec<Arc<Clip>> = (reels.into_iter())
        .map(|reel| Clip::of_pictures(&reel.name, reel.art.into_iter().map(frame_of).collect()))
        .map(Arc::new)
        .collect();
    let (states, cues) = states::for_skin(|name| clips.iter().any(|clip| clip.name == name));
    let body = BodyTraits {
        extent,
        walk_px_per_second: sprite_px * WALK_FRAME_WIDTHS_PER_SECOND,
        faces,
        jump: Some(usual::JUMP),
        rendering: measured.rendering,
        figure: None,
        frame_side_px: None,
    };
    let idle = clips.iter().find(|clip| clip.name == animations::IDLE)?.clone();
    let bare = Pack::bare(import.id, &about.name, body, idle);
    Some(Pack { clips, fallbacks: animations::fallbacks(), states, cues, ..bare })
}

fn read_about(root: &Field, skin: &Field, about: &mut About) {
    let label = |block: &Field, key, limit| block.get(key).lenient().label(limit);
    let card = skin.get("card");
    about.author = label(root, "author", 200);
    about.description = label(root, "description", 1000);
    about.version = label(root, "version", 40);
    about.card_title = label(&card, "title", 80);
    about.card_description = label(&card, "description", 1000);
    about.artist = label(&card, "author", 200);
    about.link = label(&card, "link", 500);
    if let Some(name) = label(root, "name", 80).or_else(|| about.card_title.clone()) {
        about.name = name;
    }
}

fn read_layout(field: &Field) -> Option<FrameLayout> {
    match field.text().map(|kind| kind.to_lowercase()).as_deref() {
        None | Some("" | "skin" | "folder" | "folders") => Some(FrameLayout::Folders),
        Some("flat") => Some(FrameLayout::Flat),
        Some(kind) => {
            field.reject(t!("jacky-unknown-type", kind));
            None
        }
    }
}
