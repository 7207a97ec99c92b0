//! How the pets look at one moment: all that is needed to draw them.

use std::{sync::Arc, time::Duration};

use bevy::{math::Affine3A, prelude::*};

use super::{
    Body, Mover,
    body::SPRITE_PX_PER_METRE,
    playback::{Playback, still_at},
};
use crate::{
    pack::{Clip, Frame, Pack, PackKey, PieceKind},
    paint::BubbleStyle,
    pet::{
        Activity, Attended, Bedded, Bubble, Clock, Face, Fade, Hushed, Moment, Pet, Priority,
        Species,
    },
    rig::{Still, Zones},
    store::PetId,
};

#[derive(Component, Clone)]
#[cfg_attr(not(feature = "xr"), expect(dead_code, reason = "only the headset's menu names pets"))]
pub struct Likeness {
    /// Tells pets apart.
    pub number: u32,
    pub id: PetId,
    pub pack_key: PackKey,
    pub pack: Arc<Pack>,
    /// From the pet's own space to the room's.
    pub placement: Affine3A,
    pub look: Look,
    /// In the room.
    pub zones: Zones,
    /// A point just over its head.
    pub crown: Vec3,
    pub bubble: Option<(String, BubbleStyle)>,
    pub is_held: bool,
    pub is_scrubbed: bool,
}

impl Likeness {
    /// A 3D pet is flat too, while it shows a pose that was lent to it.
    pub fn is_flat(&self) -> bool {
        matches!(self.look, Look::Flat(_))
    }
}

#[derive(Clone)]
pub enum Look {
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
    fn look(&self, pack: &Pack, clock: &Clock) -> Option<Look> {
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
                Look::Posed(still_at(&figure.rig, tracks, elapsed.as_secs_f32()))
            }
            None => Look::Flat(clip.frames[clip.frame_at(elapsed).0].clone()),
        })
    }
}

/// The pets that show, oldest first.
pub fn likenesses(
    In(scrub): In<Option<Scrub>>,
    mut commands: Commands,
    pets: Query<
        (
            Entity,
            &Pet,
            &Species,
            &Body,
            &Playback,
            Option<&Bubble>,
            Has<Attended>,
            (&Activity, &Face, Option<&Fade>, Option<&Bedded>),
        ),
        Without<Hushed>,
    >,
    clock: Res<Clock>,
) -> Vec<Likeness> {
    let mut likenesses = Vec::new();
    for (
        entity,
        pet,
        species,
        body,
        playback,
        bubble,
        is_attended,
        (activity, face, fade, bedded),
    ) in pets.iter().sort_by_key::<&Pet, _>(|pet| pet.number)
    {
        let is_unseen = |kind| species.is_piece_of_kind(kind);
        if is_unseen(PieceKind::Hotspot) || is_unseen(PieceKind::Voice) && bubble.is_none() {
            continue;
        }
        let is_meant =
            |scrub: &&Scrub| scrub.pet.as_ref().map_or(likenesses.is_empty(), |id| *id == pet.id);
        let scrubbed =
            scrub.as_ref().filter(is_meant).and_then(|scrub| scrub.look(species, &clock));
        let is_scrubbed = scrubbed.is_some();
        match (is_scrubbed, is_attended) {
            (true, false) => _ = commands.entity(entity).insert(Attended),
            (false, true) => _ = commands.entity(entity).remove::<Attended>(),
            _ => {}
        }
        let own = || {
            let frame = || face.frame(activity, species).or(playback.frame()).cloned();
            playback.still().map(Look::Posed).or_else(|| frame().map(Look::Flat))
        };
        let Some(look) = scrubbed.or_else(own) else { continue };
        let bob = face.lift_px() * pet.scale() / SPRITE_PX_PER_METRE;
        let lift = Vec3::Y * (bob + bedded.map_or(0.0, |bedded| bedded.0.height));
        // Nothing in the room is translucent, so a fade is a change of size.
        let presence = Vec3::splat(fade.map_or(1.0, |fade| fade.opacity(clock.now()).max(1e-3)));
        let placement =
            Affine3A::from_translation(lift) * body.placement(pet) * Affine3A::from_scale(presence);
        let size = Body::size_of(species);
        let (zones, top) = match &look {
            Look::Posed(still) => (still.zones, still.max.y.max(size.y)),
            Look::Flat(_) => (Zones::typical(size), size.y),
        };
        likenesses.push(Likeness {
            number: pet.number,
            id: pet.id.clone(),
            pack_key: pet.pack.clone(),
            pack: species.0.clone(),
            placement,
            look,
            zones: zones.map(|point| placement.transform_point3(point)),
            crown: body.feet + Vec3::Y * top * pet.scale(),
            bubble: bubble.map(|it| {
                (
                    it.text.clone(),
                    BubbleStyle::of(species, pet.name(species), it.priority == Priority::Trouble),
                )
            }),
            is_held: matches!(body.mover, Mover::Hand { .. }),
            is_scrubbed,
        });
    }
    likenesses
}
