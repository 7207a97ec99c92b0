//! 3D models: a `model.json`, and the rigged glTF that it names.

mod about;
mod avatar;
mod bones;
mod clips;
mod coats;
mod correction;
mod guess;
mod lineage;
mod origin;
mod rig_source;
mod sprites;
mod states;

use crate::art::Depth;
use crate::formats::common::usual;
use std::{collections::BTreeMap, path::Path, sync::Arc};

use bevy::{
    color::{ColorToComponents, LinearRgba},
    math::{Quat, Vec3},
};

use self::{
    bones::Bones,
    clips::Clips,
    lineage::{Lineage, Spec},
    sprites::SpriteMaker,
};
use super::{
    Contents, Format, Import, Manifest,
    common::{
        assets::{MAX_SOUND_BYTES, is_playable},
        bubbles,
    },
    file_named,
};
use crate::{
    art::Rendering,
    base::{encoding, language::t, text},
    pack::{About, BodyTraits, Facing, Figure, Pack, PackId, Speech},
    rig::{Armature, Asset, Blueprint, Material, Rig},
    source::{Entry, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES},
    },
};

pub use correction::{Correction, ModelChoices};
pub use origin::Permits;
pub use rig_source::RigSource;

const TRIANGLE_BUDGET: usize = 3000;
pub const MANIFEST: &str = "model.json";

const DEFAULT_HEIGHT_METRES: f64 = 0.3;
const DEFAULT_TEXTURE_PX: u32 = 256;
const WALK_METRES_PER_SECOND: f32 = 0.25;
/// How much slower and faster than it was made a walk may play. Past that, the speed gives way.
const WALK_RATES: (f32, f32) = (0.6, 3.0);
const OTHER_GAITS: [&str; 4] = ["run", "carry", "stalk", "push"];

pub fn is_gltf(file: &str) -> bool {
    format_of(file).is_some()
}

fn format_of(gltf: &str) -> Option<Format> {
    match &*Path::new(gltf).extension()?.to_str()?.to_lowercase() {
        "glb" | "gltf" => Some(Format::Model),
        "vrm" | "vrma" => Some(Format::Vrm),
        _ => None,
    }
}

/// The name of a glTF that has no manifest. Many are called just "scene", in a folder that says more.
pub fn gltf_name(folder: &Source, file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let place = std::path::absolute(folder.location()).unwrap_or_default();
    let is_plain = ["model", "scene", "untitled"].iter().any(|it| stem.eq_ignore_ascii_case(it));
    let name =
        place.file_stem().filter(|_| is_plain).map_or(stem.clone(), |it| it.to_string_lossy());
    text::one_line(&name.replace(['_', '-'], " "), 80)
}

/// What is wrong, and how to mend it, if a model has too many triangles.
pub fn over_budget(rig: &Rig) -> Option<String> {
    let count = rig.mesh.triangles.len();
    (count > TRIANGLE_BUDGET).then(|| t!("model-over-budget", count, budget = TRIANGLE_BUDGET))
}

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    let file = file_named(entries, MANIFEST)?;
    let bytes = source.read(file, MAX_MANIFEST_BYTES).unwrap_or_default();
    // Other programs call their files so too.
    let content = encoding::decode(&bytes).to_lowercase();
    let keys = ["\"kind\"", "\"extends\"", "\"clips\"", "\"png\"", "\"fur\""];
    if !keys.iter().any(|key| content.contains(key)) && !entries.iter().any(|it| is_gltf(&it.name))
    {
        return None;
    }
    let unheard = Report::default();
    let document = Document::parse(&bytes, file, &unheard);
    let root = document.as_ref().map(Document::root);
    let is_base = root
        .as_ref()
        .is_some_and(|it| it.get("kind").is_word("base") && it.get("src").is_present());
    let format = root.and_then(|it| format_of(&it.get("src").text()?)).unwrap_or(Format::Model);
    Some(Manifest { is_base, ..Manifest::new(format, file, Some(PackId::from_name(folder_name))) })
}

pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    Some(Manifest::new(format_of(file)?, file, Some(PackId::from_name(&gltf_name(folder, file)))))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Contents> {
    let lineage = Lineage::read(import)?;
    about::read(&lineage, import, about);
    let speech = read_speech(&lineage);
    lineage.kind?;
    let mut asset = origin::read(&lineage, import)?;
    let cover = asset.avatar.take().and_then(|card| avatar::read_card(card, about));
    let mut pack = Pack { speech, ..build(asset, &lineage, &about.name, import)? };
    avatar::offer_motion(&mut pack);
    Some(Contents { cover, ..Some(pack).into() })
}

/// A model with no lines of its own speaks as the one that it builds on.
fn read_speech(lineage: &Lineage) -> Speech {
    let open = |field: &Field| {
        let wav = lineage.read_file(field, MAX_SOUND_BYTES)?;
        is_playable(&wav, &field.text()?, field).then(|| wav.into())
    };
    bubbles::read(lineage.spec().get("bubbles"), open)
}

/// The pet that the `rig` block of a `pet.ron` gives.
pub(super) fn import_rig(block: &Field, import: &Import) -> Option<Pack> {
    let lineage = Lineage::of_block(block, import);
    build(origin::read(&lineage, import)?, &lineage, "", import)
}

fn build(asset: Asset, lineage: &Lineage, name: &str, import: &Import) -> Option<Pack> {
    let spec = lineage.spec();
    let kind = lineage.kind?;
    let Asset { mut skeleton, mut mesh, mut materials, mut pictures, animations, springs, .. } =
        asset;
    coats::put_on(kind, lineage, &mut pictures);
    recolour(&spec, &mut materials);

    let turn_degrees = spec.get("turn").number(-360.0..=360.0).unwrap_or(0.0) as f32;
    skeleton.turn = Quat::from_rotation_y(turn_degrees.to_radians());
    let bones = Bones(&skeleton);
    let hidden =
        Vec::from_iter(spec.get("hide").one_or_more().iter().filter_map(|it| bones.in_field(it)));
    mesh.hide(|node| skeleton.ancestors(node).chain([node]).any(|it| hidden.contains(&it)));
    if mesh.triangles.is_empty() {
        spec.get("hide").reject(t!("model-all-hidden"));
        return None;
    }
    let (feet, sites) = (bones.feet(&spec), bones.zones(&spec));
    let (followers, proportions) = (bones.followers(&spec), bones.proportions(&spec));
    let armature = Armature::new(skeleton, animations, followers, &proportions);
    let height = spec.get("height");
    if !height.is_present() {
        height.warn(t!("model-no-height", metres = DEFAULT_HEIGHT_METRES));
    }
    let height_metres = height.number(0.05..=2.0).unwrap_or(DEFAULT_HEIGHT_METRES) as f32;
    let picture_width_px = spec.get("texture").whole_number(8..=2048).unwrap_or(DEFAULT_TEXTURE_PX);
    let clips = Clips::read(&spec, &armature, mesh.vertices.len())?;

    let (idle, walk) = (clips.position("idle")?, clips.position("walk")?);
    let recipes = clips.recipes.clone();
    let blueprint = Blueprint {
        armature,
        springs,
        expressions: asset.expressions,
        humanoid: asset.humanoid,
        motion: asset.motion,
        mesh,
        materials,
        pictures,
        picture_width_px,
        recipes,
        idle,
        height_metres,
        sites,
    };
    let Some(rig) = Rig::new(blueprint).map(Arc::new) else {
        spec.get("src").reject(t!("model-flat"));
        return None;
    };
    over_budget(&rig)
        .iter()
        .filter(|_| !rig.is_humanoid())
        .for_each(|message| spec.get("src").warn(message));
    let own_speed = rig.walk_speed(walk, &feet).unwrap_or_else(|| {
        let message = if feet.is_empty() { t!("model-no-feet") } else { t!("model-stuck-feet") };
        if !import.report.has_errors() {
            spec.get("feet").warn(message);
        }
        WALK_METRES_PER_SECOND
    });
    let walk_rate = (WALK_METRES_PER_SECOND / own_speed).clamp(WALK_RATES.0, WALK_RATES.1);
    let walk_metres_per_second = own_speed * walk_rate;

    let gaits = OTHER_GAITS.iter().filter(|_| import.reading.depth == Depth::Running);
    let gait_speeds = gaits
        .filter_map(|name| clips.position(name))
        .filter_map(|take| Some((take, rig.walk_speed(take, &feet)?)))
        .collect();
    let studio = SpriteMaker::new(&rig, &clips, lineage, import);
    let (thumbnail, clips) = (studio.thumbnail(lineage), studio.clips());
    import.ties.borrow_mut().fingerprint = lineage.fingerprint();
    import.ties.borrow_mut().rig = rig_source::gather(lineage);
    let (states, cues, postures) = states::for_animal(&clips, &spec, walk_rate);
    let fallbacks = [("dangle", "fall"), ("jump", "fall"), ("sleep", "lie")];
    let body = BodyTraits {
        extent: studio.extent(),
        walk_px_per_second: studio.px_along_the_floor(walk_metres_per_second),
        faces: Facing::Right,
        jump: Some(usual::JUMP),
        rendering: Rendering::Smooth,
        figure: Some(Figure {
            rig: rig.clone(),
            view: studio.view,
            walk_metres_per_second,
            stride_metres_per_second: own_speed,
            gait_speeds,
        }),
        frame_side_px: None,
    };
    let fallbacks = BTreeMap::from(fallbacks.map(|(from, to)| (from.into(), vec![to.into()])));
    let bare = Pack::bare(import.id, name, body, clips[idle].clone());
    Some(Pack { clips, fallbacks, states, cues, postures, thumbnail, ..bare })
}

fn recolour(spec: &Spec, materials: &mut [Material]) {
    for (name, field) in spec.entries("colors") {
        let colour = field.colour().map_or(Vec3::ONE, |it| LinearRgba::from(it).to_vec3());
        if !materials.iter().any(|material| material.name == name) {
            let remedy = text::suggest(name, materials.iter().map(|it| it.name.as_str()));
            field.reject(t!("model-no-material", name, remedy));
        }
        materials.iter_mut().filter(|it| it.name == name).for_each(|it| it.colour = colour);
    }
}
