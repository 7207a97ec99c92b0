//! The `room` block, which makes a pack a room.

use std::{ops::RangeInclusive, path::Path, sync::Arc};

use bevy::math::{Vec2, Vec3, bounding::Aabb3d};

use super::{
    bundle::Bundle,
    gallery::Gallery,
    notation::{Ron, fields, unless},
    objects,
    values::{SERVICES, Values},
};
use crate::{
    art::{Reel, Rendering, Shot},
    base::{language::t, text},
    pack::{
        Block, BodyTraits, Clip, Condition, Facing, Frame, FurniturePlan, ObjectModel, Pack,
        PackId, Piece, PieceKind, RoomShell, Seat,
    },
    rig::{Canvas, View},
    syntax::json::Field,
};

const FURNITURE_KEYS: &[&str] = &["name", "model", "at", "turn", "fixed", "serves", "blocks"];
const SEATS: [(&str, Seat); 3] =
    [("plain", Seat::Plain), ("soft", Seat::Soft), ("sunny", Seat::Sunny)];
const METRES: RangeInclusive<f64> = -25.0..=25.0;
const MAX_PIECES: usize = 40;
/// In all. Finding a way takes time that grows with their cube.
const MAX_BLOCKS: usize = 64;
const PORTRAIT_PX: f32 = 120.0;

pub fn read(field: Field, name: &str, gallery: &Gallery) -> Option<Pack> {
    let field = field.object(&["size", "walls", "furniture"]);
    let size = field.get("size").required(&t!("perch-add-room-size")).pair(2.0..=50.0);
    let walls = objects::read(&field.get("walls").required(&t!("perch-add-walls")), gallery);
    let listed = field.get("furniture").entries();
    if !(1..=MAX_PIECES).contains(&listed.len()) {
        field.get("furniture").reject(t!("perch-piece-limit", limit = MAX_PIECES));
        return None;
    }
    let mut members = Vec::<Arc<Pack>>::new();
    for (key, field) in listed {
        let id = PackId::from_name(key);
        if members.iter().any(|it| it.id == id) {
            field.reject(t!("perch-piece-id-taken", id));
        }
        members.extend(read_piece(&id, field.object(FURNITURE_KEYS), size, gallery).map(Arc::new));
    }
    if members.iter().flat_map(|it| &it.furniture).map(|it| it.blocks.len()).sum::<usize>()
        > MAX_BLOCKS
    {
        field.get("furniture").reject(t!("perch-too-many-blocks", limit = MAX_BLOCKS));
    }
    let Pack { body, default_clip, .. } = &**members.first()?;
    let bare = Pack::bare(gallery.import.id, name, body.clone(), default_clip.clone());
    Some(Pack { members, room: Some(RoomShell { size: size?, walls: walls? }), ..bare })
}

fn read_piece(
    id: &PackId,
    field: Field,
    room_size: Option<Vec2>,
    gallery: &Gallery,
) -> Option<Pack> {
    let model = field.get("model").required(&t!("perch-add-model"));
    let serves = field.get("serves").choice(&SERVICES);
    if model.is_list() && !(1..=serves.map_or(1, |_| 8)).contains(&model.items().len()) {
        model.reject(t!("perch-model-limit"));
        return None;
    }
    let models = Vec::from_iter(model.items().iter().filter_map(|it| objects::read(it, gallery)));
    let spot = field.get("at").required(&t!("perch-add-spot")).pair(METRES);
    if spot.zip(room_size).is_some_and(|(spot, size)| spot.abs().cmpgt(size / 2.0).any()) {
        field.get("at").reject(t!("perch-outside-room"));
    }
    let degrees = field.get("turn").number(-360.0..=360.0).unwrap_or(0.0);
    if degrees % 90.0 != 0.0 {
        field.get("turn").reject(t!("perch-furniture-askew"));
    }
    let mut blocks = Vec::from_iter(field.get("blocks").items().into_iter().filter_map(read_block));
    let (first, whole) = (models.first()?, models.first()?.rig.at_rest());
    if !field.get("blocks").is_present() {
        blocks.push(Block { bounds: Aabb3d::from_min_max(whole.min, whole.max), seat: None });
    }
    let state_of = |it: &ObjectModel| {
        text::fold(&Path::new(&it.files[0].0).file_stem().unwrap_or_default().to_string_lossy())
    };
    let states = Vec::from_iter(models.iter().map(state_of));
    let piece = Piece {
        kind: PieceKind::Prop,
        scene: gallery.import.id.clone(),
        plays: None,
        visible: Condition::ALWAYS,
        is_interactive: serves.is_some(),
        initial: states[0].clone(),
        states,
        spot: Vec2::ZERO,
        is_pinned: false,
        facing: Facing::Right,
        serves,
        rules: Vec::new(),
    };
    let name = field.get("name").label(200).unwrap_or_else(|| text::as_title(id.as_str()));
    let bare = pictured(id, &name, first);
    let plan = FurniturePlan {
        models,
        blocks,
        spot: spot?,
        quarter_turns: (degrees / 90.0).rem_euclid(4.0) as u8,
        is_fixed: field.get("fixed").is_on(),
    };
    Some(Pack { piece: Some(Arc::new(piece)), furniture: Some(Arc::new(plan)), ..bare })
}

fn read_block(field: Field) -> Option<Block> {
    let field = field.object(&["from", "to", "seat"]);
    let corner = |key| field.get(key).required(&t!("perch-add-block-corner")).vector(METRES);
    let (from, to, seat) = (corner("from"), corner("to"), field.get("seat").choice(&SEATS));
    let (min, max) = from.zip(to).map(|(from, to)| (from.min(to), from.max(to)))?;
    if (max - min).min_element() < 0.005 {
        field.get("to").reject(t!("perch-flat-block"));
    }
    Some(Block { bounds: Aabb3d::from_min_max(min, max), seat })
}

/// A pack whose one picture is of this model, for the library.
fn pictured(id: &PackId, name: &str, ObjectModel { rig, .. }: &ObjectModel) -> Pack {
    let view = View { yaw_radians: 0.4, px_per_metre: PORTRAIT_PX / rig.size.max_element() };
    let whole = rig.at_rest();
    let area = view.cover(whole.min, whole.max);
    let reel = Reel::new(rig.clone(), (0, Shot::Plain), view, Canvas::around(area), None);
    let body = BodyTraits {
        extent: area.size().max(Vec2::ONE),
        walk_px_per_second: 0.0,
        faces: Facing::Right,
        jump: None,
        rendering: Rendering::Smooth,
        figure: None,
        frame_side_px: None,
    };
    Pack::bare(id, name, body, Arc::new(Clip::of_pictures("idle", Frame::all_of(&reel))))
}

pub fn write(pack: &Pack, shell: &RoomShell, bundle: &Bundle) -> Ron {
    let corner = |it: Vec3| Ron::list(it.to_array());
    let block = |it: &Block| {
        fields! {
            from: corner(it.bounds.min.into()),
            to: corner(it.bounds.max.into()),
            seat: it.seat.map(|it| Ron::choice(&SEATS, it)),
        }
    };
    let furniture = pack.members.iter().filter_map(|member| {
        let plan = member.furniture.as_ref()?;
        let piece = fields! {
            name: &member.name,
            model: Ron::list(plan.models.iter().map(|it| objects::write(it, bundle))),
            at: plan.spot,
            turn: unless(u32::from(plan.quarter_turns) * 90, 0),
            fixed: unless(plan.is_fixed, false),
            serves: member.piece.as_ref()?.serves.map(|it| Ron::choice(&SERVICES, it)),
            blocks: Ron::list(plan.blocks.iter().map(block)),
        };
        Some((&member.id, piece))
    });
    fields! { size: shell.size, walls: objects::write(&shell.walls, bundle), furniture: Ron::map(furniture) }
}
