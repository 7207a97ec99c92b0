//! The acts of `act_conf.json`, each of which becomes a clip when it is first named.

use std::{collections::HashMap, sync::Arc, time::Duration};

use bevy::math::Vec2;

use crate::{
    art::{ArtError, MAX_FRAMES, Rendering},
    base::{language::t, text},
    formats::Import,
    pack::{Clip, Facing, Frame, Style},
    source::{MIB, join},
    syntax::json::Field,
};

const FOLDER: &str = "action";
const MAX_IMAGE_BYTES: u64 = 32 * MIB;
const USUAL_FRAME_SECONDS: f64 = 0.5;
const USUAL_PX_PER_FRAME: f64 = 10.0;
const DIRECTIONS: [(&str, Option<Facing>); 4] =
    [("left", Some(Facing::Left)), ("right", Some(Facing::Right)), ("up", None), ("down", None)];

#[derive(Clone)]
pub struct RoleAct {
    pub clip: String,
    pub plays: u32,
    /// Present if it walks.
    pub px_per_second: Option<f32>,
}

pub struct Acts<'a> {
    import: &'a Import<'a>,
    listed: Field<'a>,
    scale: f32,
    /// Each picture's path, by the name before its number. In the order of those numbers.
    pictures: HashMap<String, Vec<String>>,
    /// Of its first picture.
    rendering: Option<Rendering>,
    known: HashMap<String, Option<RoleAct>>,
    pub clips: Vec<Arc<Clip>>,
}

impl<'a> Acts<'a> {
    pub fn new(import: &'a Import<'a>, listed: Field<'a>, scale: f32) -> Self {
        let (mut pictures, source) = (HashMap::<_, Vec<_>>::new(), import.source);
        let folder = source.find(FOLDER).unwrap_or(FOLDER.to_owned());
        for entry in source.list(&folder).unwrap_or_default() {
            let name = text::fold(&entry.name);
            let numbered = name.strip_suffix(".png").and_then(|it| it.rsplit_once('_'));
            if let Some((prefix, _)) = numbered.filter(|(_, number)| number.parse::<u32>().is_ok())
            {
                pictures.entry(prefix.to_owned()).or_default().push(join(&folder, &entry.name));
            }
        }
        Self {
            import,
            listed,
            scale,
            pictures,
            rendering: None,
            known: HashMap::new(),
            clips: Vec::new(),
        }
    }

    /// The act that `field` names, as a clip of its own name unless it already has another.
    pub fn named(&mut self, field: &Field) -> Option<RoleAct> {
        let name = field.text()?;
        if !self.known.contains_key(&name) {
            let is_free =
                |it: &String| self.clips.iter().all(|clip| !clip.name.eq_ignore_ascii_case(it));
            let clip = text::free_name(&name, is_free);
            self.add_as(field, &text::one_line(&clip, 80));
        }
        self.known.get(&name).cloned().flatten()
    }

    pub fn add_as(&mut self, field: &Field, clip: &str) {
        let Some(name) = field.text() else { return };
        let entry = self.listed.get(&name);
        if !entry.is_present() {
            let names = self.listed.members().unwrap_or_default().into_iter().map(|it| it.0);
            field.reject(t!("dyberpet-no-act", name, remedy = text::suggest(&name, names)));
        }
        let act = entry
            .is_present()
            .then(|| self.add(&if clip == "idle" { entry } else { entry.lenient() }, clip))
            .flatten();
        self.known.entry(name).or_insert(act);
    }

    /// Joins its first walks to the right and to the left in one clip, and gives their speed.
    pub fn add_walk(&mut self) -> Option<f32> {
        let members = self.listed.members().unwrap_or_default();
        let toward = |way: &str| members.iter().find(|(_, it)| it.get("direction").is_word(way));
        let walks = Vec::from_iter(["right", "left"].into_iter().filter_map(toward));
        let act = self.add(&walks.first()?.1.clone().lenient(), "walk")?;
        let leftward =
            walks.get(1).and_then(|(_, it)| self.frames(&it.clone().lenient())).unwrap_or_default();
        let mut leftward = leftward.iter().cycle().map(|it| it.art.clone());
        let rightward = self.clips.pop()?;
        let frames = rightward
            .frames
            .iter()
            .map(|it| Frame { art: it.art.clone().with_reverse(leftward.next()), ..*it });
        self.clips.push(Arc::new(Clip::of_pictures("walk", frames.collect())));
        for (name, entry) in walks {
            self.known.insert(
                (*name).to_owned(),
                Some(RoleAct { plays: plays_of(entry), ..act.clone() }),
            );
        }
        act.px_per_second
    }

    fn add(&mut self, entry: &Field, clip: &str) -> Option<RoleAct> {
        let frames = self.frames(entry)?;
        let px_per_frame =
            entry.get("frame_move").number(0.0..=1000.0).unwrap_or(USUAL_PX_PER_FRAME) as f32;
        let speed = px_per_frame * self.scale / frames[0].duration.as_secs_f32();
        let px_per_second = direction_of(entry).map(|_| speed.clamp(1.0, 2000.0));
        self.clips.push(Arc::new(Clip::of_pictures(clip, frames)));
        Some(RoleAct { clip: clip.to_owned(), plays: plays_of(entry), px_per_second })
    }

    fn frames(&mut self, entry: &Field) -> Option<Vec<Frame>> {
        let images = entry.get("images").required(&t!("dyberpet-add-images"));
        let prefix = images.text()?;
        let Some(paths) = self.pictures.get(&text::fold(&prefix)) else {
            images.reject(t!("dyberpet-no-pictures", folder = FOLDER, prefix));
            return None;
        };
        if paths.len() > MAX_FRAMES {
            images.reject(ArtError::TooManyFrames);
            return None;
        }
        let seconds =
            entry.get("frame_refresh").number(0.005..=600.0).unwrap_or(USUAL_FRAME_SECONDS);
        let offset = entry.get("anchor").list().unwrap_or_default();
        let offset = Vec2::from([0, 1].map(|at| {
            offset.get(at).and_then(|it| it.number(-8192.0..=8192.0)).unwrap_or(0.0) as f32
        }));
        let open = |path: &String| {
            self.import
                .art
                .open(path, MAX_IMAGE_BYTES)
                .map_err(|error| self.import.report.error(path, "", error))
                .ok()
        };
        let art: Vec<_> = paths.iter().map(open).collect::<Option<_>>()?;
        let rendering = *self
            .rendering
            .get_or_insert_with(|| art[0].measure().map_or(Rendering::Smooth, |it| it.rendering));
        let frame = |art: crate::art::Art| {
            let size = art.size_px().as_vec2() * self.scale;
            let anchor = size * Vec2::new(0.5, 1.0) - offset * self.scale;
            // Only its walks have a direction, so nothing else is mirrored.
            let style = Some(Style { faces: direction_of(entry), rendering });
            Frame { art, size, anchor, duration: Duration::from_secs_f64(seconds), style }
        };
        Some(art.into_iter().map(frame).collect())
    }
}

fn direction_of(entry: &Field) -> Option<Facing> {
    entry.get("direction").choice(&DIRECTIONS).flatten()
}

fn plays_of(entry: &Field) -> u32 {
    entry.get("act_num").lenient().whole_number(1..=10_000).unwrap_or(1)
}
