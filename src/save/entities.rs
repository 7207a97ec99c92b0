//! Makes an entity of a saved record, and a record of an entity.

use crate::pet::RoomPiece;
use bevy::{ecs::query::QueryData, prelude::*};

use super::{PetRecord, PieceRecord};
use crate::{
    care::{Care, CareTimers},
    day::Diary,
    pet::{Dismissed, Energy, Places, PoseChoices, Toy, Traits, UserPalette, prelude::*},
    props::PieceState,
    social::Friends,
    space::Body,
};

/// A pet, a toy and a piece of a scene differ in their last few components.
pub fn spawn_pet(commands: &mut Commands, household: &mut Household, record: PetRecord) -> Entity {
    let PetRecord { id, pack, name, part, key_speed, .. } = record;
    let ((number, rng), sizes) = (household.enrol(), Preferences::SIZE_PERCENT);
    let member = part.as_ref().map(|part| part.member.clone());
    let mut entity = commands.spawn((
        Name::new(id.clone()),
        Identity {
            number,
            id,
            pack,
            member,
            given_name: name,
            original_pack: record.original_pack,
        },
        Preferences {
            size_percent: record.size_percent.clamp(*sizes.start(), *sizes.end()),
            is_hidden: record.hidden,
            stays: record.stays,
            is_focused: record.focus,
            key_speed,
        },
        (record.poses, record.user_palette, Places(record.places), rng),
    ));
    match part {
        Some(PieceRecord { state, meals, is_called_out, .. }) => {
            entity.insert(PieceState { state, meals, is_called_out })
        }
        None if record.toy => entity.insert(Toy),
        None => entity.insert((
            Pet,
            record.care,
            record.timers,
            Energy::new(record.energy.unwrap_or(Energy::USUAL)),
            record.friends,
            record.diary,
        )),
    };
    record.traits.map(|traits| entity.insert(traits));
    entity.insert_if(Dismissed, || record.dismissed).id()
}

#[derive(QueryData)]
pub struct SavedComponents {
    identity: &'static Identity,
    preferences: &'static Preferences,
    poses: &'static PoseChoices,
    palette: &'static UserPalette,
    places: &'static Places,
    is_dismissed: Has<Dismissed>,
    is_room_piece: Has<RoomPiece>,
    needs: Option<(&'static Care, &'static CareTimers)>,
    piece: Option<&'static PieceState>,
    is_toy: Has<Toy>,
    traits: Option<&'static Traits>,
    days: Option<(&'static Energy, &'static Friends, &'static Diary)>,
    life: Option<(&'static Body, &'static CurrentPack, &'static Activity)>,
}

impl SavedComponentsItem<'_, '_> {
    pub fn record(&self, world_name: &str, now: Moment) -> PetRecord {
        let Self { identity, preferences, needs, .. } = *self;
        let here = self.life.map(|(body, pack, it)| (world_name.into(), body.place(pack, it, now)));
        PetRecord {
            id: identity.id.clone(),
            pack: identity.pack.clone(),
            name: identity.given_name.clone(),
            size_percent: preferences.size_percent,
            dismissed: self.is_dismissed || self.is_room_piece,
            original_pack: identity.original_pack.clone(),
            hidden: preferences.is_hidden,
            stays: preferences.stays,
            focus: preferences.is_focused,
            key_speed: preferences.key_speed,
            care: needs.map(|(care, _)| *care).unwrap_or_default(),
            timers: needs.map(|(_, timers)| timers.clone()).unwrap_or_default(),
            poses: self.poses.clone(),
            user_palette: self.palette.clone(),
            part: identity.member.clone().zip(self.piece).map(|(member, piece)| {
                let (state, meals) = (piece.state.clone(), piece.meals.clone());
                PieceRecord { member, state, meals, is_called_out: piece.is_called_out }
            }),
            toy: self.is_toy,
            traits: self.traits.copied(),
            energy: self.days.map(|it| it.0.at(now)).filter(|it| *it != Energy::USUAL),
            friends: self.days.map(|it| it.1.clone()).unwrap_or_default(),
            diary: self.days.map(|it| it.2.clone()).unwrap_or_default(),
            places: self.places.0.clone().into_iter().chain(here).collect(),
        }
    }
}
