//! How the pets look at one moment: all that is needed to draw them.

use std::{sync::Arc, time::Duration};

use bevy::{math::Affine3A, prelude::*};

use super::{
    Mover, RoomBody,
    body::SPRITE_PX_PER_METRE,
    playback::{Playback, still_at},
};
use crate::{
    pack::{Clip, Frame, Pack, PackKey, PieceKind},
    paint::BubbleStyle,
    pet::{
        Activity, Attended, Bubble, Clock, CurrentPack, Face, Fade, InBed, Moment, OutOfSight, Pet,
        PetId, Priority,
    },
    rig::{Still, Zones},
};

#[derive(Component, Clone)]
#[cfg_attr(not(feature = "xr"), expect(dead_code, reason = "only the headset's menu names pets"))]
pub struct PetSnapshot {
    /// Tells pets apart.
    pub number: u32,
    pub id: PetId,
    pub pack_key: PackKey,
    pub pack: Arc<Pack>,
    /// From the pet's own space to the room's.
    pub placement: Affine3A,
    pub look: SnapshotArt,
    /// In the room.
    pub zones: Zones,
    /// A point just over its head.
    pub crown: Vec3,
    pub bubble: Option<(String, BubbleStyle)>,
    pub is_held: bool,
    pub is_scrubbed: bool,
}

impl PetSnapshot {
    /// A 3D pet is flat too, while it shows a pose that was lent to it.
    pub fn is_flat(&self) -> bool {
        matches!(self.look, SnapshotArt::Flat(_))
    }
}

#[derive(Clone)]
pub enum SnapshotArt {
    Posed(Still),
    Flat(Frame),
}

/// One pet holds still, and shows a clip in place of what it is doing.
#[derive(Debug, Clone, PartialEq)]
pub struct Scrub {
    /// Without one, the first.
    pub pet: Option<PetId>,
    pub clip: String,
    /// Without one, the clip plays.
    pub frame: Option<usize>,
}

impl Scrub {
    fn look(&self, pack: &Pack, clock: &Clock) -> Option<SnapshotArt> {
        let clip: &Clip = pack.clip(&self.clip)?;
        let elapsed = match self.frame {
            Some(frame) => clip
                .frames
                .iter()
                .take(frame.min(clip.frames.len() - 1))
                .map(|it| it.duration)
                .sum(),
            None => Duration::from_secs_f64(
                (clock.now() - Moment::START).as_secs_f64() % clip.length().as_secs_f64(),
            ),
        };
        Some(match pack.body.figure.as_ref().zip(clip.tracks) {
            Some((figure, tracks)) => {
                SnapshotArt::Posed(still_at(&figure.rig, tracks, elapsed.as_secs_f32()))
            }
            None => SnapshotArt::Flat(clip.frames[clip.frame_at(elapsed).0].clone()),
        })
    }
}

/// The pets that show, oldest first.
pub fn snapshots(
    In(scrub): In<Option<Scrub>>,
    mut commands: Commands,
    pets: Query<
        (
            Entity,
            &Pet,
            &CurrentPack,
            &RoomBody,
            &Playback,
            Option<&Bubble>,
            Has<Attended>,
            (&Activity, &Face, Option<&Fade>, Option<&InBed>),
        ),
        Without<OutOfSight>,
    >,
    clock: Res<Clock>,
) -> Vec<PetSnapshot> {
    let mut snapshots = Vec::new();
    for (
        entity,
        pet,
        current_pack,
        body,
        playback,
        bubble,
        is_attended,
        (activity, face, fade, in_bed),
    ) in pets.iter().sort_by_key::<&Pet, _>(|pet| pet.number)
    {
        let is_unseen = |kind| current_pack.is_piece_of_kind(kind);
        if is_unseen(PieceKind::Hotspot) || is_unseen(PieceKind::Voice) && bubble.is_none() {
            continue;
        }
        let is_meant =
            |scrub: &&Scrub| scrub.pet.as_ref().map_or(snapshots.is_empty(), |id| *id == pet.id);
        let scrubbed =
            scrub.as_ref().filter(is_meant).and_then(|scrub| scrub.look(current_pack, &clock));
        let is_scrubbed = scrubbed.is_some();
        match (is_scrubbed, is_attended) {
            (true, false) => _ = commands.entity(entity).insert(Attended),
            (false, true) => _ = commands.entity(entity).remove::<Attended>(),
            _ => {}
        }
        let own = || {
            let frame = || face.frame(activity, current_pack).or(playback.frame()).cloned();
            playback.still().map(SnapshotArt::Posed).or_else(|| frame().map(SnapshotArt::Flat))
        };
        let Some(look) = scrubbed.or_else(own) else { continue };
        let bob = face.lift_px() * pet.scale() / SPRITE_PX_PER_METRE;
        let lift = Vec3::Y * (bob + in_bed.map_or(0.0, |in_bed| in_bed.height));
        // Nothing in the room is translucent, so a fade is a change of size.
        let presence = Vec3::splat(fade.map_or(1.0, |fade| fade.opacity(clock.now()).max(1e-3)));
        let placement =
            Affine3A::from_translation(lift) * body.placement(pet) * Affine3A::from_scale(presence);
        let size = RoomBody::size_of(current_pack);
        let (zones, top) = match &look {
            SnapshotArt::Posed(still) => (still.zones, still.max.y.max(size.y)),
            SnapshotArt::Flat(_) => (Zones::typical(size), size.y),
        };
        snapshots.push(PetSnapshot {
            number: pet.number,
            id: pet.id.clone(),
            pack_key: pet.pack.clone(),
            pack: current_pack.0.clone(),
            placement,
            look,
            zones: zones.map(|point| placement.transform_point3(point)),
            crown: body.feet + Vec3::Y * top * pet.scale(),
            bubble: bubble.map(|it| {
                (
                    it.text.clone(),
                    BubbleStyle::of(
                        current_pack,
                        pet.name(current_pack),
                        it.priority == Priority::Trouble,
                    ),
                )
            }),
            is_held: matches!(body.mover, Mover::Hand { .. }),
            is_scrubbed,
        });
    }
    snapshots
}
