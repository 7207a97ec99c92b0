//! Reads one pet: the whole pack's, a variant of it, or a member of a scene.

use super::{objects, room};
use std::sync::Arc;

use bevy::math::Vec2;

use super::{
    clips::{Draft, Looks},
    conditions, cues,
    frames::{FrameDefaults, SCALES, read_fps},
    gallery::Gallery,
    pieces, speech,
    states::StateReader,
    toy,
    values::{FACINGS, OFFSETS_PX, RENDERINGS, Values},
};
use crate::{
    art::{Depth, Measurements, Retouch},
    base::{language::t, text},
    formats::{
        common::{colours, routine, usual},
        vr_pet,
    },
    pack::{BodyTraits, Clip, JumpRange, KeySpeed, Pack, PackId, Persona, Variant},
    syntax::json::Field,
};

/// What a pet with a rig takes from that. A variant may change these.
pub const PICTURE_KEYS: &[&str] = &[
    "clips",
    "scale",
    "feet",
    "fps",
    "faces",
    "rendering",
    "body",
    "speed",
    "default_clip",
    "thumbnail",
    "palette",
    "glow",
];
/// What else a variant may change.
pub const KEYS: &[&str] = &[
    "name",
    "jump",
    "frame_side",
    "palette_tolerance",
    "fallbacks",
    "states",
    "cues",
    "answers",
    "passages",
    "poses",
    "character",
    "bubble_colour",
    "portrait",
    "takes",
    "key_speed",
    "reminders",
    "do_not_disturb",
    "quiet_hours",
    "hide_hotkey",
];
/// What only the whole pack says.
pub const WHOLE_KEYS: &[&str] =
    &["rig", "members", "lends_pose", "speech", "variants", "toy", "room"];

const MAX_VARIANTS: usize = 64;
const MAX_MEMBERS: usize = 100;
/// The feet are where the lowest of this many frames has them.
const MEASURED_FRAMES: usize = 16;

/// The fields of a variant over those of its pet, or of a pet alone.
struct PetFields<'a> {
    layers: Vec<Field<'a>>,
    id: &'a PackId,
    usual_name: &'a str,
    is_member: bool,
    /// What its `rig` gave.
    figure: Option<&'a Pack>,
    gallery: &'a Gallery<'a>,
}

pub fn read_whole(root: &Field, name: &str, gallery: &Gallery) -> Option<Pack> {
    let (rig, id) = (root.get("rig"), gallery.import.id);
    if root.get("room").is_present() {
        for other in ["clips", "rig", "members", "toy"]
            .map(|it| root.get(it))
            .into_iter()
            .filter(Field::is_present)
        {
            other.reject(t!("perch-not-in-room"));
        }
        return room::read(root.get("room"), name, gallery);
    }
    for other in ["members", "lends_pose"]
        .into_iter()
        .filter(|it| root.get(it).is_present() && root.get("toy").is_present())
    {
        root.get(other).reject(t!("perch-not-in-toy"));
    }
    if root.get("members").is_present() && !root.get("clips").is_present() {
        let members = read_members(&root.get("members"), gallery)?;
        let Pack { body, default_clip, .. } = &*members[0];
        return Some(Pack {
            members: members.clone(),
            ..Pack::bare(id, name, body.clone(), default_clip.clone())
        });
    }
    let figure =
        if rig.is_present() { Some(vr_pet::import_rig(&rig, gallery.import)?) } else { None };
    let layers = vec![root.clone()];
    let pet = PetFields {
        layers,
        id,
        usual_name: name,
        is_member: false,
        figure: figure.as_ref(),
        gallery,
    };
    let pack = pet.with_variants();
    let members = read_members(&root.get("members"), gallery).unwrap_or_default();
    let pack = Pack { is_one_pose: root.get("lends_pose").is_on(), members, ..pack? };
    if pack.is_one_pose && pack.poses.is_empty() {
        root.get("lends_pose").reject(t!("perch-no-pose-to-lend"));
    }
    Some(pack)
}

fn read_members(field: &Field, gallery: &Gallery) -> Option<Vec<Arc<Pack>>> {
    field.value()?;
    let (entries, mut members) = (field.entries(), Vec::<Arc<Pack>>::new());
    if !(1..=MAX_MEMBERS).contains(&entries.len()) {
        field.reject(t!("perch-member-limit", limit = MAX_MEMBERS));
        return None;
    }
    for (name, field) in entries {
        let id = &PackId::from_name(name);
        if members.iter().any(|it| it.id == *id) {
            field.reject(t!("perch-member-id-taken", id));
        }
        let layers =
            vec![field.object(&[PICTURE_KEYS, KEYS, &["piece", "speech", "variants"]].concat())];
        let pet =
            PetFields { layers, id, usual_name: name, is_member: true, figure: None, gallery };
        members.extend(pet.with_variants().map(|mut member| {
            member.take_stock_of_acts();
            Arc::new(member)
        }));
    }
    Some(members).filter(|it| !it.is_empty())
}

impl<'a> PetFields<'a> {
    /// A variant's `None` hides its pet's value.
    fn get(&self, key: &str) -> Field<'a> {
        self.layers.iter().find(|it| it.mentions(key)).unwrap_or(&self.layers[0]).get(key)
    }

    fn with_variants(&self) -> Option<Pack> {
        let (pack, speech) = (self.read(), speech::read(self.get("speech"), self.gallery));
        let listed = self.get("variants").items();
        if listed.len() > MAX_VARIANTS {
            self.get("variants").reject(t!("perch-too-many-variants", limit = MAX_VARIANTS));
            return None;
        }
        let variant = |field: Field<'a>| {
            let field = field.object(&[PICTURE_KEYS, KEYS, &["when", "piece"]].concat());
            let when = conditions::read(&field.get("when"), self.gallery.import.id);
            let layers = vec![field, self.layers[0].clone()];
            Some(Variant { when, pack: PetFields { layers, ..*self }.read()? })
        };
        Some(Pack { variants: listed.into_iter().filter_map(variant).collect(), speech, ..pack? })
    }

    fn read(&self) -> Option<Pack> {
        let declared = self.declared_clips();
        let drawn = match self.figure {
            Some(figure) => Some((self.figure_alone(figure), Looks::new())),
            None => self.read_art(&declared),
        };
        let fallbacks = self.get("fallbacks").entries();
        let mut clips: Vec<&str> =
            declared.iter().chain(&fallbacks).map(|(name, _)| *name).collect();
        clips.extend(self.figure.iter().flat_map(|it| &it.clips).map(|it| it.name.as_str()));
        let Some((mut pack, looks)) = drawn else {
            self.check_states_alone(clips);
            return None;
        };
        pack.name = self.get("name").label(200).unwrap_or_else(|| self.usual_name.to_owned());
        pack.body.jump = self.read_jump();
        let chains = fallbacks.iter().filter(|(_, it)| it.is_present());
        pack.fallbacks.extend(chains.map(|(name, it)| ((*name).to_owned(), it.texts())));
        let default_clip = pack.default_clip.clone();
        clips.push(&default_clip.name);
        self.read_behaviour(&mut pack, clips, &looks);
        self.read_character(&mut pack);
        Some(pack)
    }

    /// A variant's own, and then those of its pet that it does not name.
    fn declared_clips(&self) -> Vec<(&'a str, Field<'a>)> {
        let mut declared: Vec<(&str, Field)> = Vec::new();
        for entry in self.layers.iter().flat_map(|it| it.get("clips").entries()) {
            if declared.iter().all(|(name, _)| *name != entry.0) {
                declared.push(entry);
            }
        }
        declared.retain(|(_, field)| field.is_present());
        declared
    }

    fn figure_alone(&self, figure: &Pack) -> Pack {
        for field in PICTURE_KEYS.iter().map(|it| self.get(it)).filter(Field::is_present) {
            field.warn(t!("perch-belongs-in-rig"));
        }
        figure.clone()
    }

    fn read_art(&self, declared: &[(&str, Field)]) -> Option<(Pack, Looks)> {
        let read = |(name, field): &(&str, Field)| Draft::read(name, field, self.gallery);
        let drafts: Vec<Draft> = declared.iter().filter_map(read).collect();
        if declared.is_empty() {
            self.get("clips").reject(t!("perch-no-art"));
        }
        let names: Vec<&str> = declared.iter().map(|(name, _)| *name).collect();
        let own = |key| {
            let field = Some(self.get(key)).filter(Field::is_object)?;
            read(&(&field.get("name").text().unwrap_or(key.to_owned()), field))
        };
        let named = |key| {
            let name =
                Some(self.get(key)).filter(|it| !it.is_object())?.name_among("clip", &names)?;
            drafts.iter().position(|it| it.name == name)
        };
        let usual = |name: &&str| drafts.iter().position(|it| it.name.eq_ignore_ascii_case(name));
        let place =
            named("default_clip").or(usual::DEFAULT_CLIPS.iter().find_map(usual)).unwrap_or(0);
        let own_default = own("default_clip");
        let sample = own_default.as_ref().or(drafts.get(place))?;
        let (canvas, measured) = self.read_canvas(sample)?;

        let clips: Vec<Arc<Clip>> = drafts.iter().map(|it| it.clip(&canvas)).collect();
        let looks = drafts.iter().zip(&clips).map(|(it, clip)| (it.name.clone(), it.look(clip)));
        let default_clip =
            own_default.as_ref().map_or_else(|| clips[place].clone(), |it| it.clip(&canvas));
        let thumbnail = own("thumbnail").map(|it| it.clip(&canvas));
        let slowest = if self.is_member || self.get("members").is_present() { 0.0 } else { 0.1 };
        let extent = self.get("body").pair(0.01..=65_536.0);
        let speed = self.get("speed").amount(slowest..=10_000.0);
        let body = BodyTraits {
            extent: extent.unwrap_or(extent_of(&default_clip, &measured)),
            walk_px_per_second: speed.unwrap_or(usual::SPEED_PX_PER_SECOND),
            faces: canvas.faces,
            jump: None,
            rendering: canvas.rendering,
            figure: None,
            frame_side_px: self.get("frame_side").amount(1.0..=8192.0),
        };
        let looks = looks.collect();
        let mut pack = Pack {
            thumbnail: thumbnail.or(named("thumbnail").map(|place| clips[place].clone())),
            clips,
            ..Pack::bare(self.id, "", body, default_clip)
        };
        pack.recolour(&colours::palette(&self.get("palette"), &self.get("palette_tolerance")));
        if let Some((colour, strength)) = colours::css_colour(&self.get("glow")) {
            pack.retouch(Retouch::Glow(colour, strength));
        }
        Some((pack, looks))
    }

    fn read_canvas(&self, sample: &Draft) -> Option<(FrameDefaults, Measurements)> {
        let first = sample.frames[0].art.measure();
        let first =
            first.map_err(|error| self.get("clips").get(&sample.name).reject(error)).ok()?;
        let blank_rows = || {
            let is_listed = self.gallery.import.reading.depth == Depth::Headers;
            let frames = sample.frames.iter().take(if is_listed { 1 } else { MEASURED_FRAMES });
            let blank = frames
                .filter_map(|it| Some(it.art.size_px().y - it.art.measure().ok()?.bounds.max.y));
            blank.min().unwrap_or(0).into()
        };
        let canvas = FrameDefaults {
            scale: self.get("scale").amount(SCALES).unwrap_or(1.0),
            feet_px: self.get("feet").number(OFFSETS_PX).unwrap_or_else(blank_rows),
            duration: read_fps(&self.get("fps")),
            faces: self.get("faces").choice(&FACINGS).unwrap_or_default(),
            rendering: self.get("rendering").choice(&RENDERINGS).unwrap_or(first.rendering),
        };
        Some((canvas, first))
    }

    fn read_jump(&self) -> Option<JumpRange> {
        let field = self.get("jump");
        if !field.is_object() {
            return field.flag().unwrap_or(true).then_some(usual::JUMP);
        }
        let field = field.object(&["up", "across"]);
        let distance = |key, usual| field.get(key).amount(0.0..=100_000.0).unwrap_or(usual);
        Some(JumpRange {
            up_px: distance("up", usual::JUMP.up_px),
            sideways_px: distance("across", usual::JUMP.sideways_px),
        })
    }

    /// With no art there is no pet, but the mistakes in its states are still worth listing.
    fn check_states_alone(&self, clips: Vec<&str>) {
        let listed = self.get("states").entries();
        let states = listed.iter().map(|(name, _)| *name).collect();
        let reader = StateReader { clips, states, looks: &Looks::new(), gallery: self.gallery };
        let without_acts = listed.iter().filter(|(_, it)| !it.get("act").is_present());
        without_acts.for_each(|(name, field)| drop(reader.read(name, field)));
    }

    fn read_behaviour(&self, pack: &mut Pack, clips: Vec<&str>, looks: &Looks) {
        let field = self.get("states");
        let listed = field.entries();
        if !field.is_present() && self.figure.is_none() && !self.is_member {
            let format = self.get("format").whole_number(1..=u32::MAX).unwrap_or(1);
            pack.states = usual::states(pack, format);
        }
        let given = if field.is_present() { Vec::new() } else { pack.states.clone() };
        let names =
            listed.iter().map(|(name, _)| *name).chain(given.iter().map(|it| it.name.as_str()));
        let reader = StateReader { clips, states: names.collect(), looks, gallery: self.gallery };
        if field.is_present() {
            pack.states = listed.iter().map(|(name, it)| Arc::new(reader.read(name, it))).collect();
        }
        if field.is_present() || self.figure.is_none() {
            pack.cues = usual::cues(pack);
            pack.postures.answers.clear();
        }
        cues::read_cues(&self.get("cues"), pack, &reader);
        cues::read_answers(&self.get("answers"), pack, &reader);
        if self.get("passages").is_present() {
            pack.postures.passages =
                cues::read_passages(&self.get("passages"), pack, &reader.clips);
        }
        pack.poses = cues::read_poses(&self.get("poses"), pack, &reader);
    }

    fn read_character(&self, pack: &mut Pack) {
        let (takes, key_speed) =
            (self.get("takes"), self.get("key_speed").object(&["enabled", "prefix", "suffix"]));
        pack.persona = Persona {
            colour: colours::css_colour(&self.get("bubble_colour")).map(|(colour, _)| colour),
            portrait: self.gallery.picture(&self.get("portrait")),
            is_character: self.get("character").flag().unwrap_or(pack.has_mouths()),
            takes: takes
                .is_present()
                .then(|| takes.texts().iter().map(|it| text::fold(it)).collect()),
        };
        let usual = KeySpeed::default();
        pack.key_speed = KeySpeed {
            is_enabled: key_speed.get("enabled").is_on(),
            prefix: key_speed.get("prefix").fragment(200).unwrap_or(usual.prefix),
            suffix: key_speed.get("suffix").fragment(200).unwrap_or(usual.suffix),
        };
        pack.routine = routine::read(&|key| self.get(key), pack, &self.gallery.assets);
        let whole = &self.layers[self.layers.len() - 1];
        pack.toy =
            Some(whole.get("toy")).filter(|it| it.is_present() && !self.is_member).map(toy::read);
        pack.toy_model =
            pack.toy.and_then(|_| objects::read(&whole.get("toy").get("model"), self.gallery));
        let is_variant = self.layers.len() > 1;
        if self.is_member && (!is_variant || self.get("piece").is_present()) {
            pack.piece = Some(Arc::new(pieces::read(self.get("piece"), self.gallery.import.id)));
        }
    }
}

/// As wide as it is drawn, and as tall as from its feet to its top.
fn extent_of(clip: &Clip, measured: &Measurements) -> Vec2 {
    let frame = &clip.frames[0];
    let (zoom, seen) = (frame.size / frame.art.size_px().as_vec2(), measured.bounds.as_rect());
    Vec2::new(seen.width() * zoom.x, frame.anchor.y - seen.min.y * zoom.y).max(Vec2::ONE)
}
