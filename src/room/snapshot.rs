//! How the pets look at one moment: all that is needed to draw them.

use super::{HeldFood, furniture::Furniture, gaze::Gaze, layout::RoomLayout, toys::dangles};
use crate::{care::morsel, props::PieceState, rig::Rig, space::User};
use bevy::math::bounding::Aabb3d;
use std::{sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, math::Affine3A, prelude::*};

use super::{
    Mover, RoomBody,
    body::SPRITE_PX_PER_METRE,
    playback::{Playback, still_at},
};
use crate::{
    art::Shot,
    care::Effects,
    pack::{Clip, Frame},
    paint::BubbleStyle,
    pet::{Attended, Face, Fade, PetId, prelude::*},
    rig::{Expression, Still, Zones},
    space::{Drawing, Occupies},
    tasks::TaskSign,
};

register_types!(PetSnapshot, MenuOpenFor);

const GRIP_MARGIN_METRES: f32 = 0.02;
const MORSEL_METRES: f32 = 0.09;

#[derive(Component, Reflect, Clone)]
#[reflect(from_reflect = false)]
pub struct PetSnapshot {
    /// Tells pets apart.
    pub number: u32,
    pub id: PetId,
    #[reflect(ignore)]
    pub role: SceneRole,
    pub pack: Arc<Pack>,
    /// From the pet's own space to the room's.
    pub placement: Affine3A,
    #[reflect(ignore)]
    pub look: SnapshotArt,
    /// In the room.
    #[reflect(ignore)]
    pub zones: Zones,
    /// Where a hand can take hold of what is no pet.
    pub grips: Vec<Aabb3d>,
    /// The height of what is under it.
    pub ground: f32,
    /// A point just over its head.
    pub crown: Vec3,
    /// Its speech, and under that its sign.
    #[reflect(ignore)]
    pub bubbles: Vec<(String, BubbleStyle)>,
    /// Each small picture that goes with it, with its bottom centre and its size in metres.
    #[reflect(ignore)]
    pub effects: Vec<(Frame, Vec3, Vec2)>,
    pub is_held: bool,
    pub is_scrubbed: bool,
    /// When it will look different, if no update comes first. That is now, for what moves all the time.
    pub changes_at: Option<Moment>,
}

impl PetSnapshot {
    /// A 3D pet is flat too, while it shows a pose that was lent to it.
    pub fn is_flat(&self) -> bool {
        matches!(self.look, SnapshotArt::Flat(_))
    }

    /// Whether it has not moved, changed its picture or spoken since `before`. Poses are not compared.
    pub fn is_as(&self, before: &Self) -> bool {
        let art = |it: &Self| match &it.look {
            SnapshotArt::Flat(frame) => Some(frame.art.serial()),
            _ => None,
        };
        (
            self.number,
            self.placement,
            art(self),
            self.object().map(Arc::as_ptr),
            &self.bubbles,
            self.effects.len(),
        ) == (
            before.number,
            before.placement,
            art(before),
            before.object().map(Arc::as_ptr),
            &before.bubbles,
            before.effects.len(),
        ) && Arc::ptr_eq(&self.pack, &before.pack)
    }

    pub fn object(&self) -> Option<&Arc<Rig>> {
        if let SnapshotArt::Object(rig) = &self.look { Some(rig) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SceneRole {
    Pet,
    Toy,
    Piece,
    Furniture,
}

#[derive(Clone)]
pub enum SnapshotArt {
    Posed(Still),
    Flat(Frame),
    Object(Arc<Rig>),
}

/// Whose menu is open. That pet holds still.
#[derive(Resource, Reflect, Default, PartialEq)]
pub struct MenuOpenFor(pub Option<PetId>);

/// One pet holds still, and shows a clip in place of what it is doing.
#[derive(Reflect, Debug, Clone, PartialEq)]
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
            Some(frame) => {
                let before = &clip.frames[..frame.min(clip.frames.len() - 1)];
                before.iter().map(|it| it.duration).sum()
            }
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

#[derive(QueryData)]
pub struct ShownPet {
    entity: Entity,
    identity: &'static Identity,
    preferences: &'static Preferences,
    pack: &'static CurrentPack,
    body: &'static RoomBody,
    drawing: &'static Drawing,
    playback: &'static Playback,
    activity: &'static Activity,
    face: &'static Face,
    bubble: Option<&'static Bubble>,
    sign: Option<&'static TaskSign>,
    fade: Option<&'static Fade>,
    occupies: Option<&'static Occupies>,
    effects: Option<&'static Effects>,
    is_attended: Has<Attended>,
    is_pet: Has<Pet>,
    gaze: &'static Gaze,
    furniture: Option<(&'static Furniture, &'static PieceState)>,
}

/// The pets that show, oldest first.
pub fn snapshots(
    In(scrub): In<Option<Scrub>>,
    mut commands: Commands,
    pets: Query<ShownPet, Without<OutOfSight>>,
    (layout, menu, clock): (Res<RoomLayout>, Res<MenuOpenFor>, Res<Clock>),
    (food, user, settings): (Res<HeldFood>, Res<User>, Res<Settings>),
) -> Vec<PetSnapshot> {
    let mut snapshots = Vec::<PetSnapshot>::new();
    for pet in
        pets.iter().sort::<&Identity>().filter(|it| it.drawing.has_picture || it.bubble.is_some())
    {
        let ShownPetItem { entity, identity, preferences, pack, body, playback, face, .. } = pet;
        let role = match () {
            () if pet.is_pet => SceneRole::Pet,
            () if pack.toy.is_some() => SceneRole::Toy,
            () if pet.furniture.is_some() => SceneRole::Furniture,
            () => SceneRole::Piece,
        };
        let is_first = || {
            role != SceneRole::Furniture
                && snapshots.iter().all(|it| it.role == SceneRole::Furniture)
        };
        let is_meant = |it: &&Scrub| it.pet.as_ref().map_or_else(is_first, |id| *id == identity.id);
        let scrubbed = scrub.as_ref().filter(is_meant).and_then(|scrub| scrub.look(pack, &clock));
        let is_scrubbed = scrubbed.is_some();
        match (is_scrubbed || menu.0.as_ref() == Some(&identity.id), pet.is_attended) {
            (true, false) => _ = commands.entity(entity).insert(Attended),
            (false, true) => _ = commands.entity(entity).remove::<Attended>(),
            _ => {}
        }
        let own = || {
            let frame = || face.frame(pet.activity, pack).or(playback.frame()).cloned();
            let posed = || {
                let mut still = playback.still()?;
                let rig = &pack.body.figure.as_ref()?.rig;
                rig.turn_head(&mut still.pose, **pet.gaze);
                if face.is_mouth_open() {
                    rig.expressions.show(
                        Expression::Mouth,
                        Shot::OPEN_MOUTH_WEIGHT,
                        &mut still.pose,
                    );
                }
                Some(SnapshotArt::Posed(still))
            };
            let object =
                pet.furniture.map(|(it, state)| it.model(pack, state)).or(pack.toy_model.as_ref());
            object
                .map(|it| SnapshotArt::Object(it.rig.clone()))
                .or_else(posed)
                .or_else(|| frame().map(SnapshotArt::Flat))
        };
        let Some(look) = scrubbed.or_else(own) else { continue };
        let bob = face.lift_px() * preferences.scale() / SPRITE_PX_PER_METRE;
        let lift = Affine3A::from_translation(
            Vec3::Y
                * (bob
                    + pet
                        .occupies
                        .filter(|it| layout.blocks.iter().all(|block| block.owner != it.thing))
                        .map_or(0.0, |it| it.lift)),
        );
        // Nothing in the room is translucent, so a fade is a change of size.
        let presence = Vec3::splat(pet.fade.map_or(1.0, |it| it.opacity(clock.now()).max(1e-3)));
        let placement = lift * body.placement(preferences) * Affine3A::from_scale(presence);
        let size = RoomBody::size_of(pack);
        let (zones, top) = match &look {
            SnapshotArt::Posed(still) => (still.zones, still.max.y.max(size.y)),
            SnapshotArt::Flat(_) => (Zones::typical(size), size.y),
            SnapshotArt::Object(rig) => (Zones::typical(rig.size), rig.size.y),
        };
        let grips = match (role, pet.furniture) {
            (_, Some((furniture, _))) => furniture.blocks_at(body.spot()).map(|it| it.0).collect(),
            (SceneRole::Toy | SceneRole::Piece, _) if !dangles(pack) => {
                let half = size * preferences.scale() / 2.0;
                vec![Aabb3d::new(body.feet + Vec3::Y * half.y, half + GRIP_MARGIN_METRES)]
            }
            _ => Vec::new(),
        };
        let effects = pet.effects.into_iter().flat_map(|it| it.looks(clock.now())).map(|it| {
            let at = placement.transform_point3(Vec3::new(0.0, it.offset.y, it.offset.x) * size);
            (it.frame.clone(), at, it.frame.size * it.scale * it.opacity / SPRITE_PX_PER_METRE)
        });
        let speech = pet.bubble.map(|it| (it.text.clone(), it.style(identity, pack)));
        let changes_at = match (&look, scrub.as_ref().filter(|_| is_scrubbed)) {
            _ if pet.fade.is_some() || pet.effects.is_some_and(Effects::are_moving) => {
                Some(clock.now())
            }
            (_, Some(scrub)) => scrub.frame.is_none().then(|| clock.now()),
            (SnapshotArt::Posed(_), _) => Some(clock.now()),
            (SnapshotArt::Flat(_), _) => pet.activity.frame_at(clock.now(), &settings).1,
            (SnapshotArt::Object(_), _) => None,
        };
        snapshots.push(PetSnapshot {
            changes_at,
            effects: effects.collect(),
            number: identity.number,
            id: identity.id.clone(),
            role,
            grips,
            ground: layout.ground_under(body.feet),
            pack: pack.0.clone(),
            placement,
            look,
            zones: zones.map(|point| placement.transform_point3(point)),
            crown: body.feet + Vec3::Y * top * preferences.scale(),
            bubbles: speech
                .into_iter()
                .chain(pet.sign.map(|it| (it.label.clone(), it.style())))
                .collect(),
            is_held: matches!(body.mover, Mover::Hand { .. }),
            is_scrubbed,
        });
    }
    if let (Some(first), Some(hand)) = (snapshots.first_mut(), user.hand.filter(|_| food.is_held()))
    {
        first.effects.extend(
            morsel()
                .map(|it| (it, hand - Vec3::Y * MORSEL_METRES / 2.0, Vec2::splat(MORSEL_METRES))),
        );
    }
    snapshots
}
