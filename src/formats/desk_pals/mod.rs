//! Desk Pals: a folder with `pal.json` and PNG frames.

mod animations;
mod states;

use std::sync::Arc;

use bevy::math::{UVec2, Vec2};

use super::{
    Format, Import, Manifest,
    common::{assets::Assets, bubbles},
    file_named,
};
use crate::{
    base::language::t,
    pack::{About, BodyTraits, Clip, Facing, JumpRange, Pack, PackId},
    source::{Entry, Source},
    syntax::{
        Report,
        json::{Document, Field},
    },
};

const MAX_ID_LENGTH: usize = 32;
const DEFAULT_SPEED_PX_PER_SECOND: f64 = 55.0;
const DEFAULT_JUMP: JumpRange = JumpRange { up_px: 380.0, sideways_px: 280.0 };
const FIELDS: &[&str] = &[
    "format",
    "id",
    "name",
    "author",
    "license",
    "description",
    "sprite",
    "speed",
    "abilities",
    "animations",
    "states",
    "bubbles",
];

/// The `sprite` block.
struct SpriteBlock {
    /// Absent when the manifest's is wrong, so that the frames can still be checked.
    size_px: Option<UVec2>,
    scale: f32,
    feet_pad_px: u32,
    faces: Facing,
}

pub fn recognise(source: &Source, entries: &[Entry]) -> Option<Manifest> {
    let file = file_named(entries, "pal.json")?;
    let unheard = Report::default();
    let id = Document::read(source, file, &unheard).and_then(|it| read_id(&it.root()));
    Some(Manifest::new(Format::DeskPals, file, id))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let document = Document::read(import.source, import.manifest, import.report)?;
    let root = document.root().object(FIELDS);
    let format = root.get("format").required("\"format\": 1");
    if format.number(0.0..=1e9).is_some_and(|version| version != 1.0) {
        format.reject(t!("pals-wrong-version"));
    }
    read_id(&root);
    read_about(&root, about);

    let sprite = read_sprite(&root);
    let speed = root.get("speed").number(0.1..=10_000.0).unwrap_or(DEFAULT_SPEED_PX_PER_SECOND);
    let jump = read_abilities(&root);
    let animations = animations::read(&root, &sprite, import);
    let behaviour = states::read(&root, &animations.names);
    let speech = bubbles::read(root.get("bubbles"), |it| Assets::new(import).sound(it));

    let behaviour = behaviour?;
    let clip_named = |name: &str| animations.clips.iter().find(|clip| clip.name == name);
    let default_clip: Arc<Clip> = clip_named(&behaviour.walk_clip)?.clone();
    let first = &default_clip.frames[0];
    let measured = first.art.measure();
    let measured = measured.map_err(|error| root.get("animations").reject(error)).ok()?;
    let height = first.anchor.y - measured.bounds.min.y as f32 * sprite.scale;
    let extent = Vec2::new(measured.bounds.width() as f32 * sprite.scale, height).max(Vec2::ONE);
    let body = BodyTraits {
        extent,
        walk_px_per_second: speed as f32,
        faces: sprite.faces,
        jump,
        rendering: measured.rendering,
        figure: None,
        frame_side_px: None,
    };
    Some(Pack {
        clips: animations.clips,
        states: behaviour.states,
        cues: behaviour.cues,
        speech,
        ..Pack::bare(import.id, &about.name, body, default_clip)
    })
}

fn read_id(root: &Field) -> Option<PackId> {
    let field = root.get("id").required(&t!("pals-add-id"));
    let typed = field.text()?;
    let id =
        PackId::parse(&typed).filter(|id| id.as_str() == typed && typed.len() <= MAX_ID_LENGTH);
    if id.is_none() {
        let mended = format!("{:.MAX_ID_LENGTH$}", PackId::from_name(&typed));
        field.reject(t!("pals-bad-id", limit = MAX_ID_LENGTH, mended));
    }
    id
}

fn read_about(root: &Field, about: &mut About) {
    let name = root.get("name").required(&t!("pals-add-name"));
    match name.text() {
        Some(text) if text.is_empty() => name.reject(t!("pals-blank-name")),
        Some(text) => about.name = crate::base::text::one_line(&text, 80),
        None => {}
    }
    about.author = root.get("author").label(200);
    about.license = root.get("license").label(200);
    about.description = root.get("description").label(1000);
}

fn read_sprite(root: &Field) -> SpriteBlock {
    let sprite = root.get("sprite").object(&["width", "height", "scale", "feetPad", "facing"]);
    let width = sprite.get("width").required(&t!("pals-add-width")).whole_number(8..=512);
    let height = sprite.get("height").required(&t!("pals-add-height")).whole_number(8..=512);
    let facings = [("right", Facing::Right), ("left", Facing::Left)];
    SpriteBlock {
        size_px: width.zip(height).map(UVec2::from),
        scale: sprite.get("scale").number(0.25..=8.0).unwrap_or(1.0) as f32,
        feet_pad_px: sprite.get("feetPad").whole_number(0..=height.unwrap_or(512) - 1).unwrap_or(0),
        faces: sprite.get("facing").choice(&facings).unwrap_or_default(),
    }
}

fn read_abilities(root: &Field) -> Option<JumpRange> {
    let abilities = root.get("abilities").object(&["jump", "maxUp", "maxReach"]);
    let distance = |key, default| {
        abilities.get(key).number(0.0..=100_000.0).map_or(default, |pixels| pixels as f32)
    };
    let range = JumpRange {
        up_px: distance("maxUp", DEFAULT_JUMP.up_px),
        sideways_px: distance("maxReach", DEFAULT_JUMP.sideways_px),
    };
    abilities.get("jump").flag().unwrap_or(true).then_some(range)
}
