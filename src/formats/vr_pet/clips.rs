//! The `keys` and `clips` fields: how each clip is made from the glTF's animations.

use std::{collections::HashMap, sync::Arc};

use super::{
    bones::{Bones, degrees},
    lineage::Spec,
    states::{is_known_clip, loops},
};
use crate::{
    base::{language::t, text},
    rig::{Armature, Layer, Movement, Recipe, SkeletonPose},
    syntax::json::Field,
};

const USUAL_FPS: f32 = 24.0;
const HELD_SECONDS: f32 = 3.0;
const BLEND_SECONDS: f32 = 0.6;
const FEWEST_BLEND_FRAMES: usize = 4;
const MAX_SECONDS: f64 = 3600.0;
/// Of clips, of keys, and of one clip's layers.
const MAX_ENTRIES: usize = 256;
const MAX_FRAMES: usize = 10_000;
/// Over all frames. These bound the memory and the time that baking takes.
const MAX_BONE_PLACES: usize = 4_000_000;
const MAX_VERTEX_PLACES: usize = 1_000_000_000;

const FORMS: [&str; 4] = ["clip", "key", "blend", "reverse"];
const FIELDS: &[&str] = &[
    "clip", "key", "blend", "reverse", "start", "end", "hold", "fps", "loop", "seconds", "layers",
    "hang", "lift", "steady",
];

pub struct Clips {
    pub names: Vec<String>,
    pub recipes: Vec<Arc<Recipe>>,
}

struct ClipReader<'a> {
    armature: &'a Armature,
    loops: Vec<&'a str>,
    /// A key or a clip that is wrong has been reported, and is `None` here.
    keys: Vec<(&'a str, Option<SkeletonPose>)>,
    fields: Vec<(&'a str, Field<'a>)>,
    recipes: HashMap<&'a str, Option<Arc<Recipe>>>,
    /// The clips that are waiting for the one being read.
    chain: Vec<&'a str>,
}

impl Clips {
    pub fn read(spec: &Spec, armature: &Armature, vertex_count: usize) -> Option<Self> {
        let (keys, fields) = (spec.entries("keys"), spec.entries("clips"));
        for (field, count) in [("keys", keys.len()), ("clips", fields.len())] {
            if count > MAX_ENTRIES {
                spec.get(field).reject(t!("model-too-many-entries", limit = MAX_ENTRIES));
                return None;
            }
        }
        for needed in
            ["idle", "walk"].into_iter().filter(|it| fields.iter().all(|(name, _)| name != it))
        {
            let remedy =
                text::suggest(needed, armature.animations.iter().map(|it| it.name.as_str()));
            spec.get("clips").get(needed).reject(t!("model-needed-clip", remedy));
        }
        for (name, field) in &fields {
            let plain = text::fold(name).replace([' ', '_', '-'], "");
            if plain != *name
                && is_known_clip(&plain)
                && fields.iter().all(|(other, _)| *other != plain)
            {
                field.warn(t!("model-misspelt-clip", plain));
            }
        }
        let names: Vec<&str> = fields.iter().map(|(name, _)| *name).collect();
        let mut reader = ClipReader {
            armature,
            loops: loops(spec),
            keys: Vec::new(),
            fields,
            recipes: HashMap::new(),
            chain: Vec::new(),
        };
        reader.keys = keys.into_iter().map(|(name, field)| (name, reader.key(field))).collect();
        let recipes: Vec<_> = (0..names.len()).map(|index| reader.recipe(index)).collect();
        let recipes: Vec<Arc<Recipe>> = recipes.into_iter().collect::<Option<_>>()?;

        let frames: usize = recipes.iter().map(|recipe| recipe.frame_count).sum();
        let most =
            (MAX_BONE_PLACES / armature.skeleton.names.len()).min(MAX_VERTEX_PLACES / vertex_count);
        if frames > most {
            spec.get("clips").reject(t!("model-too-many-frames", frames, most));
            return None;
        }
        Some(Self { names: names.into_iter().map(str::to_owned).collect(), recipes })
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|it| it == name)
    }
}

impl<'a> ClipReader<'a> {
    fn key(&self, field: Field) -> Option<SkeletonPose> {
        let field = field.object(&["from", "at", "rot", "aim"]);
        let turns = Bones(&self.armature.skeleton).turns(&field);
        let base = if field.get("from").is_present() {
            self.frame_of(self.animation(&field.get("from"))?, &field.get("at"))
        } else {
            self.armature.sample(None, 0.0)
        };
        Some(self.armature.keyed(&base, turns))
    }

    /// Some exporters put the armature's name and a bar before each clip's.
    fn animation(&self, field: &Field) -> Option<usize> {
        let (typed, animations) = (field.text()?, &self.armature.animations);
        let exact = animations.iter().position(|it| it.name.trim() == typed);
        let found = exact.or_else(|| {
            animations.iter().position(|it| unprefixed(&it.name) == unprefixed(&typed))
        });
        if found.is_none() {
            let mut names: Vec<&str> = animations.iter().map(|it| unprefixed(&it.name)).collect();
            names.sort_unstable();
            names.dedup();
            field.reject(t!("model-no-animation", typed, remedy = text::suggest(&typed, names)));
        }
        found
    }

    fn frame_of(&self, animation: usize, at: &Field) -> SkeletonPose {
        let length = self.armature.animations[animation].seconds;
        let seconds = if at.is_word("last") { length } else { time_in(at, length).unwrap_or(0.0) };
        self.armature.sample(Some(animation), seconds)
    }

    fn recipe(&mut self, index: usize) -> Option<Arc<Recipe>> {
        let (name, field) = self.fields[index].clone();
        if let Some(known) = self.recipes.get(name) {
            return known.clone();
        }
        if let Some(start) = self.chain.iter().position(|it| *it == name) {
            let names = self.chain[start..].iter().map(|it| (*it).to_owned());
            let circle =
                names.reduce(|first, second| t!("model-then", first, second)).unwrap_or_default();
            field.reject(t!("model-clip-circle", circle));
            return None;
        }
        self.chain.push(name);
        let recipe = self.read_recipe(name, field).map(Arc::new);
        self.chain.pop();
        self.recipes.insert(name, recipe.clone());
        recipe
    }

    fn read_recipe(&mut self, name: &str, field: Field) -> Option<Recipe> {
        let field = if field.is_object() { field.object(FIELDS) } else { field };
        let fps = field.get("fps").number(0.1..=240.0).map(|it| it as f32);
        let seconds = field.get("seconds").number(0.01..=MAX_SECONDS).map(|it| it as f32);
        let is_loop = field.get("loop").flag();
        let layers = self.layers(&field.get("layers"));
        let held = |pose: SkeletonPose| {
            let fps = if layers.is_empty() { 0.0 } else { fps.unwrap_or(USUAL_FPS / 2.0) };
            Recipe::spanning(Movement::Held(pose), seconds.unwrap_or(HELD_SECONDS), fps, true)
        };
        let forms: Vec<&str> =
            FORMS.into_iter().filter(|form| field.get(form).is_present()).collect();
        let plain = match forms[..] {
            [] | ["clip"] if !field.is_object() || !forms.is_empty() => {
                let named = if field.is_object() { field.get("clip") } else { field.clone() };
                let animation = self.animation(&named)?;
                if field.get("hold").is_present()
                    || self.armature.animations[animation].seconds == 0.0
                {
                    held(self.frame_of(animation, &field.get("hold")))
                } else {
                    let is_loop = is_loop.unwrap_or(self.loops.contains(&name));
                    self.part_of(animation, &field, fps.unwrap_or(USUAL_FPS), is_loop)?
                }
            }
            ["key"] => held(self.key_named(&field.get("key"))?),
            ["blend"] => self.blend(
                &field.get("blend"),
                seconds.unwrap_or(BLEND_SECONDS),
                fps.unwrap_or(USUAL_FPS),
            )?,
            ["reverse"] => {
                let other = self.clip_named(&field.get("reverse"))?;
                Recipe { movement: Movement::Reversed(other.clone()), ..Recipe::clone(&other) }
            }
            _ => {
                field.reject(t!("model-one-way"));
                return None;
            }
        };
        let unused: &[&str] = match plain.movement {
            Movement::Played { .. } => &["seconds"],
            Movement::Held(_) if forms == ["key"] => &["start", "end", "hold"],
            Movement::Held(_) => &["start", "end"],
            Movement::Blend(..) => &["start", "end", "hold"],
            Movement::Reversed(_) => &["start", "end", "hold", "seconds", "fps"],
        };
        let vain_loop = is_loop.is_some_and(|it| it != plain.is_loop).then_some(&"loop");
        for key in unused.iter().chain(vain_loop).filter(|key| field.get(key).is_present()) {
            field.get(key).warn(t!("model-vain-field"));
        }
        if plain.frame_count > MAX_FRAMES {
            field.reject(t!("model-clip-too-long", limit = MAX_FRAMES));
            return None;
        }
        let hangs = field.get("hang").flag().unwrap_or(plain.hangs);
        let lift_metres =
            field.get("lift").number(-2.0..=2.0).map_or(plain.lift_metres, |it| it as f32);
        let is_steady = field.get("steady").flag().unwrap_or(plain.is_steady);
        Some(Recipe { layers, hangs, is_steady, lift_metres, ..plain })
    }

    fn part_of(&self, animation: usize, field: &Field, fps: f32, is_loop: bool) -> Option<Recipe> {
        let length = self.armature.animations[animation].seconds;
        let start_seconds = time_in(&field.get("start"), length).unwrap_or(0.0);
        let end = time_in(&field.get("end"), length).unwrap_or(length);
        if end - start_seconds < 0.001 {
            field.get("start").reject(t!("model-empty-part", seconds = format!("{end:.3}")));
            return None;
        }
        // Perch moves the pet, so a loop must end where it began.
        let drift = is_loop.then(|| self.armature.drift(animation, start_seconds, end)).flatten();
        let movement = Movement::Played { animation, start_seconds, drift };
        Some(Recipe::spanning(movement, end - start_seconds, fps, is_loop))
    }

    fn blend(&mut self, field: &Field, seconds: f32, fps: f32) -> Option<Recipe> {
        let [from, to] = &field.list()?[..] else {
            field.reject(t!("model-blend-ends"));
            return None;
        };
        let (from, to) = (self.first_pose(from), self.first_pose(to));
        let frame_count = ((seconds * fps).round() as usize).max(FEWEST_BLEND_FRAMES);
        let plain = Recipe::spanning(Movement::Blend(from?, to?), seconds, fps, false);
        Some(Recipe { frame_count, frame_seconds: seconds / frame_count as f32, ..plain })
    }

    /// Of a clip, or else of a key.
    fn first_pose(&mut self, field: &Field) -> Option<SkeletonPose> {
        let name = field.text()?;
        let is_clip = self.fields.iter().any(|(it, _)| *it == name);
        // A clip may blend to the key of its own name.
        let is_own_key =
            self.chain.last() == Some(&&*name) && self.keys.iter().any(|(it, _)| *it == name);
        if is_clip && !is_own_key {
            return Some(self.clip_named(field)?.pose(self.armature, 0));
        }
        if self.keys.iter().all(|(it, _)| *it != name) {
            let names =
                self.keys.iter().map(|(it, _)| *it).chain(self.fields.iter().map(|(it, _)| *it));
            field.reject(t!("model-no-clip-or-key", name, remedy = text::suggest(&name, names)));
            return None;
        }
        self.key_named(field)
    }

    fn key_named(&self, field: &Field) -> Option<SkeletonPose> {
        let index = position(field, &self.keys, |name, remedy| t!("model-no-key", name, remedy))?;
        self.keys[index].1.clone()
    }

    fn clip_named(&mut self, field: &Field) -> Option<Arc<Recipe>> {
        let index =
            position(field, &self.fields, |name, remedy| t!("model-no-clip", name, remedy))?;
        self.recipe(index)
    }

    fn layers(&self, field: &Field) -> Vec<Layer> {
        let read = |field: Field| {
            let field = field.object(&["bone", "rot", "scale", "period", "phase"]);
            Some(Layer {
                degrees: degrees(&field.get("rot")),
                scale: field.get("scale").vector(-10.0..=10.0),
                period_seconds: field.get("period").number(0.001..=MAX_SECONDS).unwrap_or(1.0)
                    as f32,
                phase_cycles: field.get("phase").number(-1e3..=1e3).unwrap_or(0.0) as f32,
                bone: Bones(&self.armature.skeleton)
                    .in_field(&field.get("bone").required(&t!("model-add-bone")))?,
            })
        };
        let layers = field.list().unwrap_or_default();
        if layers.len() > MAX_ENTRIES {
            field.reject(t!("model-too-many-entries", limit = MAX_ENTRIES));
        }
        layers.into_iter().take(MAX_ENTRIES).filter_map(read).collect()
    }
}

pub fn unprefixed(name: &str) -> &str {
    let parts: Vec<&str> = name.split('|').map(str::trim).collect();
    // By way of FBX a name also ends in its layer's.
    match parts[..] {
        [.., name, layer] if ["BaseLayer", "Layer0"].contains(&&*layer.replace(' ', "")) => name,
        _ => parts.last().unwrap_or(&name),
    }
}

fn position<T>(
    field: &Field,
    entries: &[(&str, T)],
    complaint: fn(&str, &str) -> String,
) -> Option<usize> {
    let name = field.text()?;
    let found = entries.iter().position(|(it, _)| *it == name);
    if found.is_none() {
        let remedy = text::suggest(&name, entries.iter().map(|(it, _)| *it));
        field.reject(complaint(&name, &remedy));
    }
    found
}

/// A time within an animation. People round its length, so a little more is no mistake.
fn time_in(field: &Field, length: f32) -> Option<f32> {
    let seconds = field.number(0.0..=MAX_SECONDS)? as f32;
    if seconds > length + 0.05 {
        field.warn(t!("model-past-the-end", seconds = format!("{length:.3}")));
    }
    Some(seconds.min(length))
}
