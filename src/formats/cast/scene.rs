//! The props, hotspots, actors and voices of a cast, as the members of one pack.

use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;

use super::{
    character::{Character, HEIGHTS},
    conditions,
    images::{ImageFit, Images},
    poses, rules, states,
};
use crate::{
    art::Rendering,
    base::{language::t, text},
    pack::{
        BodyTraits, Clip, Condition, Cue, Facing, Fact, Frame, Pack, PackId, Piece, PieceKind,
        Service, Variant,
    },
    syntax::json::Field,
};

pub const SECTIONS: [(&str, PieceKind); 3] =
    [("hotspots", PieceKind::Hotspot), ("props", PieceKind::Prop), ("actors", PieceKind::Actor)];
/// The bottom centre of the 640 x 400 space that layouts are written in.
const ORIGIN: Vec2 = Vec2::new(320.0, 400.0);
const COORDINATES: std::ops::RangeInclusive<f64> = -10_000.0..=10_000.0;
/// Between pieces that the layout leaves out.
const SPACING_PX: f32 = 110.0;
const VOICE_HEIGHT_PX: f32 = 220.0;
const MAX_PIECES: usize = 100;
const MAX_STATES: usize = 64;
const A_LONG_WHILE: Duration = Duration::from_secs(3600);

pub struct SceneReader<'a> {
    pub id: &'a PackId,
    pub root: &'a Field<'a>,
    pub characters: &'a [Character<'a>],
    pub images: &'a Images<'a>,
}

impl SceneReader<'_> {
    pub fn pack(&self, name: &str) -> Option<Pack> {
        let mut declared = Vec::new();
        for (section, kind) in SECTIONS {
            for (key, field) in self.root.get(section).members().unwrap_or_default() {
                let layout = self.root.get("layout").get(section).get(key);
                declared.push((PackId::from_name(key), kind, field, layout));
            }
        }
        for voice in self.characters.iter().filter(|it| !it.has_body()) {
            let actors = self.root.get("layout").get("actors");
            let key = if actors.mentions(voice.key) { voice.key } else { voice.id.as_str() };
            let layout = actors.get(key);
            declared.push((voice.id.clone(), PieceKind::Voice, voice.field.clone(), layout));
        }
        if declared.len() > MAX_PIECES {
            self.root.reject(t!("cast-too-many-pieces", limit = MAX_PIECES));
            return None;
        }
        let ids: Vec<PackId> = declared.iter().map(|it| it.0.clone()).collect();
        let rules = rules::read(self.root, &ids);
        let mut members = Vec::new();
        for (index, (id, kind, field, layout)) in declared.into_iter().enumerate() {
            if ids[..index].contains(&id) {
                field.reject(t!("perch-piece-id-taken", id));
            }
            let x = (index as f32 - (ids.len() - 1) as f32 / 2.0) * SPACING_PX;
            let facings = [("right", Facing::Right), ("left", Facing::Left)];
            let piece = Piece {
                kind,
                scene: self.id.clone(),
                plays: None,
                visible: conditions::read(&field.get("visible")),
                is_interactive: field.get("interactive").flag().unwrap_or(kind != PieceKind::Voice),
                states: Vec::new(),
                initial: String::new(),
                spot: Vec2::X * x,
                is_pinned: false,
                facing: field.get("facing").choice(&facings).unwrap_or_default(),
                serves: None,
                rules: rules
                    .iter()
                    .filter(|it| it.0.contains(&id))
                    .map(|it| it.1.clone())
                    .collect(),
            };
            let member = match kind {
                PieceKind::Hotspot => self.hotspot(&id, &field, &layout, piece),
                PieceKind::Prop => self.prop(&id, &field, &layout, piece),
                PieceKind::Actor => self.actor(&id, &field, &layout, piece),
                PieceKind::Voice => self.voice(&id, &layout, piece),
            };
            members.extend(member.map(Arc::new));
        }
        self.showcase(name, members)
    }

    /// The scene's own clips are its pieces' pictures, for the library and `perch render`.
    fn showcase(&self, name: &str, members: Vec<Arc<Pack>>) -> Option<Pack> {
        let is_drawn = |it: &&Arc<Pack>| {
            [PieceKind::Prop, PieceKind::Actor].iter().any(|kind| it.is_piece_of_kind(*kind))
        };
        let mut clips = Vec::new();
        for member in members.iter().filter(is_drawn) {
            let states = member.variants.iter().map(|it| &it.pack);
            let looks: Vec<&Pack> = if member.is_piece_of_kind(PieceKind::Prop) {
                states.collect()
            } else {
                vec![member]
            };
            clips.extend(looks.into_iter().map(|Pack { default_clip: clip, .. }| {
                Arc::new(Clip::of_pictures(
                    &format!("{}.{}", member.id, clip.name),
                    clip.frames.clone(),
                ))
            }));
        }
        let sample = members.iter().rfind(is_drawn).or(members.first())?;
        let is_furniture = sample.piece.as_ref().is_some_and(|it| it.serves.is_some());
        let fullest = sample.variants.last().filter(|_| is_furniture);
        let sample = fullest.map_or(&**sample, |fullest| &fullest.pack);
        let mut pack = Pack::bare(self.id, name, sample.body.clone(), sample.default_clip.clone());
        if !clips.is_empty() {
            pack.clips = clips;
        }
        Some(Pack { members, ..pack })
    }

    fn hotspot(&self, id: &PackId, field: &Field, layout: &Field, piece: Piece) -> Option<Pack> {
        field.warn_of_misspelt(&["name", "visible"]);
        let rect = layout.get("rect").required(&t!("cast-add-rect"));
        let numbers = rect.list()?.iter().map(coordinate).collect::<Option<Vec<_>>>()?;
        let (corner, size) = match numbers[..] {
            [x, y, width @ 1.0..=2048.0, height @ 1.0..=2048.0] => {
                (Vec2::new(x, y), Vec2::new(width, height))
            }
            _ => {
                rect.reject(t!("cast-bad-rect"));
                return None;
            }
        };
        let spot = corner + size * Vec2::new(0.5, 1.0) - ORIGIN;
        self.unseen(id, &name_in(field, id), size, Piece { spot, is_pinned: true, ..piece })
    }

    fn voice(&self, id: &PackId, layout: &Field, piece: Piece) -> Option<Pack> {
        let character = self.characters.iter().find(|it| it.id == *id)?;
        let aloft = Piece { spot: Vec2::NEG_Y * VOICE_HEIGHT_PX, is_pinned: true, ..piece };
        let pack = self.unseen(id, &character.name(), Vec2::splat(4.0), placed(aloft, layout))?;
        Some(character.voice(pack, self.images))
    }

    fn unseen(&self, id: &PackId, name: &str, size: Vec2, piece: Piece) -> Option<Pack> {
        let anchor = size * Vec2::new(0.5, 1.0);
        let frame =
            Frame { art: self.images.blank()?, size, anchor, duration: A_LONG_WHILE, style: None };
        Some(fixture(id, name, ("idle", frame), (size, Rendering::Crisp), piece))
    }

    fn prop(&self, id: &PackId, field: &Field, layout: &Field, piece: Piece) -> Option<Pack> {
        field.warn_of_misspelt(&["name", "states", "initial", "img", "visible", "serves"]);
        let mut looks = field.get("states").members().unwrap_or_default();
        if looks.is_empty() {
            let wanted = t!("cast-add-image");
            looks.push(("idle", field.get("img").required(&wanted)));
        } else if looks.len() > MAX_STATES {
            field.reject(t!("cast-too-many-states", limit = MAX_STATES));
            return None;
        }
        let states: Vec<String> = looks.iter().map(|(name, _)| poses::name_of(name)).collect();
        let initial =
            field.get("initial").text().map_or(states[0].clone(), |it| poses::name_of(&it));
        let Some(first) = states.iter().position(|it| *it == initial) else {
            let remedy = text::suggest(&initial, states.iter().map(String::as_str));
            field.get("initial").reject(t!("cast-no-prop-state", remedy));
            return None;
        };
        let serves =
            field.get("serves").choice(&[("food", Service::Food), ("sleep", Service::Sleep)]);
        let piece = placed(Piece { states: states.clone(), initial, serves, ..piece }, layout);
        let (name, usual_height) = (name_in(field, id), height_in(layout));
        let variant = |((key, image), state): (&(&str, Field), &String)| {
            let (image, layout) = (self.images.get(image)?, layout.get("states").get(key));
            let fit = ImageFit::of(&image, height_in(&layout).or(usual_height))?;
            let (look, piece) =
                ((&**state, fit.frame(image, A_LONG_WHILE)), placed(piece.clone(), &layout));
            let fact =
                Fact::Prop { scene: Some(self.id.clone()), id: id.clone(), state: state.clone() };
            let pack = fixture(id, &name, look, (fit.extent(), fit.rendering), piece);
            Some(Variant { when: Condition::Is(fact), pack })
        };
        let variants: Arc<[Variant]> =
            looks.iter().zip(&states).map(variant).collect::<Option<_>>()?;
        Some(Pack { variants: variants.clone(), ..variants[first].pack.clone() })
    }

    fn actor(&self, id: &PackId, field: &Field, layout: &Field, piece: Piece) -> Option<Pack> {
        field.warn_of_misspelt(&["char", "pose", "facing", "interactive", "visible"]);
        let wanted = field.get("char").text().map_or(id.clone(), |it| PackId::from_name(&it));
        let bodies = || self.characters.iter().filter(|it| it.has_body());
        let Some(character) = bodies().find(|it| it.id == wanted) else {
            let remedy = text::suggest(wanted.as_str(), bodies().map(|it| it.id.as_str()));
            field.get("char").reject(t!("cast-no-character", wanted, remedy));
            return None;
        };
        let pack = character.pack(id, height_in(layout), self.images)?;
        let rest = &pack.default_clip.name;
        let initial = field.get("pose").text().map_or(rest.clone(), |it| poses::name_of(&it));
        if pack.clip(&initial).is_none() {
            let remedy = text::suggest(&initial, pack.clips.iter().map(|it| it.name.as_str()));
            field.get("pose").warn(t!("cast-no-pose", name = pack.name, rest, remedy));
        }
        let piece = placed(Piece { initial, plays: Some(character.id.clone()), ..piece }, layout);
        Some(Pack { piece: Some(Arc::new(piece)), ..pack })
    }
}

fn name_in(field: &Field, id: &PackId) -> String {
    field.get("name").label(80).unwrap_or_else(|| id.to_string())
}

fn coordinate(field: &Field) -> Option<f32> {
    field.number(COORDINATES).map(|it| it as f32)
}

fn height_in(layout: &Field) -> Option<f32> {
    layout.get("h").number(HEIGHTS).map(|it| it as f32)
}

/// What the layout leaves out stays as it was.
fn placed(piece: Piece, layout: &Field) -> Piece {
    let (x, y) = (coordinate(&layout.get("x")), coordinate(&layout.get("y")));
    let spot = Vec2::new(
        x.map_or(piece.spot.x, |x| x - ORIGIN.x),
        y.map_or(piece.spot.y, |y| y - ORIGIN.y),
    );
    Piece { spot, is_pinned: piece.is_pinned || y.is_some(), ..piece }
}

/// A pack of one picture, which does nothing by itself.
fn fixture(
    id: &PackId,
    name: &str,
    (state, frame): (&str, Frame),
    (extent, rendering): (Vec2, Rendering),
    piece: Piece,
) -> Pack {
    let body = BodyTraits {
        extent,
        walk_px_per_second: 0.0,
        faces: Facing::Right,
        jump: None,
        rendering,
        figure: None,
        frame_side_px: None,
    };
    let length = A_LONG_WHILE.as_secs_f64();
    let rest = Arc::new(states::still(state, state, states::seconds(length, length)));
    let landing = Arc::new(states::still(state, state, states::seconds(0.2, 0.2)));
    Pack {
        cues: [(Cue::Rest, rest), (Cue::Land, landing)].into(),
        piece: Some(Arc::new(piece)),
        ..Pack::bare(id, name, body, Arc::new(Clip::of_pictures(state, vec![frame])))
    }
}
