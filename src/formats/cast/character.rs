//! One character, with its variants.

use std::sync::Arc;

use super::{
    conditions,
    images::{ImageFit, Images},
    poses, states,
};
use crate::{
    art::Retouch,
    base::{language::t, text},
    formats::common::{
        assets::Assets,
        bubbles,
        colours::{css_colour, palette},
    },
    pack::{
        BodyTraits, Facing, JumpRange, Line, Pack, PackId, Persona, Placeholder, Speech, Topic,
        Variant,
    },
    syntax::json::Field,
};

const KEYS: [&str; 22] = [
    "name",
    "color",
    "description",
    "height",
    "sprites",
    "portrait",
    "kind",
    "room",
    "offscreen",
    "refuse",
    "hug",
    "fps",
    "glow",
    "mouths",
    "palette",
    "paletteTolerance",
    "variants",
    // From here on, they are Perch's own.
    "bubbles",
    "takes",
    "speed",
    "poseFps",
    "jumps",
];
const VARIANT_KEYS: [&str; 7] =
    ["if", "name", "sprites", "mouths", "portrait", "palette", "paletteTolerance"];
const MAX_VARIANTS: usize = 64;
pub const MAX_LINE_CHARS: usize = 280;
pub const HEIGHTS: std::ops::RangeInclusive<f64> = 4.0..=1000.0;

const HERO_HEIGHT_PX: f32 = 84.0;
const USUAL_HEIGHT_PX: f32 = 110.0;
/// The format gives no speed or jump.
const WALK_HEIGHTS_PER_SECOND: f32 = 0.7;
const JUMP: JumpRange = JumpRange { up_px: 520.0, sideways_px: 360.0 };

pub struct Character<'a> {
    pub id: PackId,
    /// As it was written, where the id is a slug.
    pub key: &'a str,
    pub field: Field<'a>,
    pub is_hero: bool,
}

impl Character<'_> {
    pub fn has_body(&self) -> bool {
        let is_offscreen = self.field.get("offscreen").value().is_some_and(|it| *it == true);
        !is_offscreen
    }

    pub fn name(&self) -> String {
        let name = self.field.get("name").required(&t!("cast-add-name"));
        name.label(80).unwrap_or_else(|| self.id.to_string())
    }

    pub fn persona(&self, images: &Images) -> Persona {
        self.field.clone().object(&KEYS).get("offscreen").flag();
        let colour = self.field.get("color").required(&t!("cast-add-colour"));
        let listed = self.field.get("takes").one_or_more();
        let listed = listed.iter().filter_map(Field::text).map(|it| text::fold(&it));
        let is_choosy = ["refuse", "takes"].iter().any(|key| self.field.get(key).is_present());
        Persona {
            colour: css_colour(&colour).map(|(colour, _)| colour),
            portrait: images.get(&self.field.get("portrait").lenient()).map(|it| it.art),
            is_character: true,
            // It can always be fed.
            takes: is_choosy.then(|| listed.chain(["food".to_owned()]).collect()),
        }
    }

    /// `height` is in place of its own.
    pub fn pack(&self, id: &PackId, height: Option<f32>, images: &Images) -> Option<Pack> {
        let field = &self.field;
        let usual = if self.is_hero { HERO_HEIGHT_PX } else { USUAL_HEIGHT_PX };
        let own = field.get("height").number(HEIGHTS).map(|it| it as f32);
        let outfitter = Outfitter {
            id,
            character: field,
            name: self.name(),
            persona: self.persona(images),
            height: height.or(own).unwrap_or(usual),
            images,
        };
        field.get("sprites").required(&t!("cast-add-sprites"));
        let (mut pack, fit) = outfitter.dress(field, None)?;
        pack.variants = self.variants(|look| outfitter.dress(look, Some(&fit)).map(|it| it.0));
        pack.speech = speech_of(field, images);
        Some(pack)
    }

    /// With no body to dress, its variants change only its name and portrait.
    pub fn voice(&self, unseen: Pack, images: &Images) -> Pack {
        let own = Pack { persona: self.persona(images), ..unseen };
        let variants = self.variants(|look| {
            let name = look.get("name").label(80).unwrap_or_else(|| own.name.clone());
            let portrait = images.get(&look.get("portrait").lenient()).map(|it| it.art);
            let portrait = portrait.or_else(|| own.persona.portrait.clone());
            Some(Pack { name, persona: Persona { portrait, ..own.persona.clone() }, ..own.clone() })
        });
        Pack { variants, ..own }
    }

    fn variants(&self, dress: impl Fn(&Field) -> Option<Pack>) -> Arc<[Variant]> {
        let field = self.field.get("variants");
        let variants = field.list().unwrap_or_default();
        if variants.len() > MAX_VARIANTS {
            field.reject(t!("perch-too-many-variants", limit = MAX_VARIANTS));
        }
        let variant = |variant: Field| {
            let variant = variant.object(&VARIANT_KEYS);
            let pack = dress(&variant)?;
            Some(Variant { when: conditions::read(&variant.get("if")), pack })
        };
        variants.into_iter().take(MAX_VARIANTS).filter_map(variant).collect()
    }
}

struct Outfitter<'a> {
    id: &'a PackId,
    character: &'a Field<'a>,
    name: String,
    persona: Persona,
    height: f32,
    images: &'a Images<'a>,
}

impl Outfitter<'_> {
    /// `look` is the character itself, or one of its variants along with the character's fit.
    fn dress(&self, look: &Field, usual_fit: Option<&ImageFit>) -> Option<(Pack, ImageFit)> {
        let Self { character, images, .. } = *self;
        let has = |key| look.get(key).is_present();
        let drawn_in = if has("sprites") { look } else { character };
        // The character's mouths would put its own body back over a variant's.
        let mouths = if has("mouths") { look } else { drawn_in }.get("mouths");
        let sprites = drawn_in.get("sprites");

        let (rest, rest_image) = poses::rest_image(&sprites, images)?;
        let mut fit = ImageFit::of(&rest_image, Some(self.height))?;
        if let Some(usual) = usual_fit.filter(|it| it.rest_size_px == fit.rest_size_px) {
            // On the same canvas, a hat must not make the whole figure smaller.
            fit.zoom = usual.zoom;
        }
        let clips = poses::read(character, [&sprites, &mouths], &fit, images);
        if clips.iter().all(|clip| clip.name != "walk") {
            sprites.warn(t!("cast-no-walk", rest));
        }
        let speed = character.get("speed").number(1.0..=2000.0);
        let body = BodyTraits {
            extent: fit.extent(),
            walk_px_per_second: speed.map_or(self.height * WALK_HEIGHTS_PER_SECOND, |it| it as f32),
            faces: Facing::Right,
            jump: character.get("jumps").flag().unwrap_or(true).then_some(JUMP),
            rendering: fit.rendering,
            figure: None,
            frame_side_px: None,
        };
        let name = look.get("name").label(80).unwrap_or_else(|| self.name.clone());
        let default_clip = clips.iter().find(|clip| clip.name == rest)?.clone();
        let portrait = images.get(&look.get("portrait").lenient()).map(|it| it.art);
        let persona = Persona {
            portrait: portrait.or(self.persona.portrait.clone()),
            ..self.persona.clone()
        };
        let mut pack = Pack { clips, persona, ..Pack::bare(self.id, &name, body, default_clip) };
        states::give_to(&mut pack);
        let dyed = if has("palette") { look } else { character };
        pack.recolour(&palette(&dyed.get("palette"), &dyed.get("paletteTolerance")));
        if let Some((colour, strength)) = css_colour(&character.get("glow")) {
            pack.retouch(Retouch::Glow(colour, strength));
        }
        Some((pack, fit))
    }
}

fn speech_of(character: &Field, images: &Images) -> Speech {
    let mut speech =
        bubbles::read(character.get("bubbles"), |it| Assets::new(images.import).sound(it));
    speech.fill_in_if_mute();
    let line = |field: &Field| {
        let line = Line(field.label(MAX_LINE_CHARS)?);
        if let Some(name) = line.unknown_placeholder() {
            let remedy = text::suggest(name, Placeholder::names());
            field.warn(t!("perch-unknown-placeholder", name, remedy));
        }
        Some(line)
    };
    for topic in [Topic::Hug, Topic::Refuse] {
        for line in character.get(topic.name()).one_or_more().iter().filter_map(line) {
            speech.lines.entry(topic.into()).or_default().push(line);
        }
    }
    speech
}
