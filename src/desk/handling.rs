//! The pointer's buttons on a pet: patting, picking up, carrying, throwing and asking for its menu.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{DeskSize, Footing, Terrain, footing::FlightKind, gliding, home::LastDrop};
use crate::{
    pet::{Clicked, Toy, prelude::*},
    platform::{Button, DesktopEvent, PointerAction, SpriteId},
    space::Immovable,
    tasks::SignClicked,
    toys::Thrown,
};

/// A press picks the pet up once it moves this far or lasts this long. Anything less is a pat.
const DRAG_THRESHOLD_PX: f32 = 4.0;
const HOLD_THRESHOLD: Duration = Duration::from_millis(220);
/// A throw takes the pointer's speed over this long.
const THROW_WINDOW: Duration = Duration::from_millis(90);
const HANGS_BY_SHARE: f32 = 0.95;
/// Any faster, and it is thrown and not put down.
const GENTLE_PX_PER_SECOND: f32 = 500.0;
/// A toy that is let go any faster is for a pet to go after.
const TOSS_PX_PER_SECOND: f32 = 150.0;
const MAX_THROW_PX_PER_SECOND: f32 = 3600.0;

#[derive(Message, Debug, Clone, Copy)]
pub struct MenuRequested {
    pub pet: Entity,
    pub at: Vec2,
}

pub(super) struct PointerGrip {
    pet: Entity,
    pressed_at: Vec2,
    /// From the pointer to the feet.
    offset: Vec2,
    lifts_at: Moment,
    is_lifted: bool,
    /// Where the pointer has lately been, oldest first. Never empty.
    trail: VecDeque<(Moment, Vec2)>,
}

impl PointerGrip {
    fn pointer(&self) -> Vec2 {
        self.trail.back().map_or(self.pressed_at, |(_, at)| *at)
    }

    fn follow(&mut self, now: Moment, at: Vec2) {
        self.trail.retain(|(when, _)| now - *when <= THROW_WINDOW);
        self.trail.push_back((now, at));
    }

    fn throw_velocity(&self, now: Moment) -> Vec2 {
        let Some((since, from)) = self.trail.front() else { return Vec2::ZERO };
        let seconds = (now - *since).as_secs_f32().max(0.016);
        ((self.pointer() - *from) / seconds).clamp_length_max(MAX_THROW_PX_PER_SECOND)
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Handled {
    entity: Entity,
    identity: &'static Identity,
    preferences: &'static Preferences,
    pack: &'static CurrentPack,
    size: &'static DeskSize,
    footing: &'static mut Footing,
    is_immovable: Has<Immovable>,
    is_toy: Has<Toy>,
    is_out_of_sight: Has<OutOfSight>,
}

#[derive(SystemParam)]
pub(super) struct PointerHandling<'w, 's> {
    commands: Commands<'w, 's>,
    pets: Query<'w, 's, Handled>,
    terrain: Res<'w, Terrain>,

    clock: Res<'w, Clock>,
    cues: MessageWriter<'w, Cued>,
    remarks: MessageWriter<'w, Remark>,

    clicks: MessageWriter<'w, Clicked>,
}

pub(super) fn handle_pets(
    mut events: MessageReader<DesktopEvent>,
    mut hand: PointerHandling,
    settings: Res<Settings>,
    mut grip: Local<Option<PointerGrip>>,
    mut menus: MessageWriter<MenuRequested>,
) {
    let now = hand.clock.now();
    for event in events.read() {
        let DesktopEvent::Pointer(pointer) = event else { continue };
        if let Some(grip) = &mut *grip {
            grip.follow(now, pointer.at);
            hand.carry(grip);
        }
        let is_under = |it: &Identity| pointer.sprite == Some(SpriteId::Body(it.number));
        let touched = hand.pets.iter().find(|pet| is_under(pet.identity));
        match (pointer.action, touched.filter(|_| grip.is_none())) {
            (PointerAction::Pressed(Button::Primary), Some(pet)) => {
                *grip = Some(PointerGrip {
                    pet: pet.entity,
                    pressed_at: pointer.at,
                    offset: pet.footing.feet(now) - pointer.at,
                    lifts_at: now + HOLD_THRESHOLD,
                    is_lifted: false,
                    trail: [(now, pointer.at)].into(),
                });
            }
            (PointerAction::Pressed(Button::Secondary), Some(pet)) => {
                menus.write(MenuRequested { pet: pet.entity, at: pointer.at });
            }
            (PointerAction::Released(Button::Primary), _) => hand.let_go(grip.take()),
            _ => {}
        }
    }
    if let Some(held) = &mut *grip {
        // A pet that is no longer drawn, or no longer takes clicks, will hear of no release.
        let is_reachable = hand.pets.get(held.pet).is_ok_and(|pet| !pet.is_out_of_sight);
        if is_reachable && !settings.click_through {
            hand.carry(held);
        } else {
            hand.let_go(grip.take());
        }
    }
}

impl PointerHandling<'_, '_> {
    fn carry(&mut self, grip: &mut PointerGrip) {
        let pet = self.pets.get_mut(grip.pet).ok().filter(|pet| !pet.is_immovable);
        let Some(HandledItem { pack, size, mut footing, .. }) = pet else { return };
        if !grip.is_lifted {
            let is_dragged = grip.pointer().distance(grip.pressed_at) >= DRAG_THRESHOLD_PX;
            if !is_dragged && footing.is_at_ease() && !self.clock.is_due(grip.lifts_at) {
                return;
            }
            grip.is_lifted = true;
            // Art that swings is drawn to hang from the pointer.
            if pack.cues.get(&Cue::Held).is_some_and(|it| it.act.is_some()) {
                grip.offset = Vec2::Y * size.height * HANGS_BY_SHARE;
            }
            self.remarks.write(Remark::by(grip.pet, Topic::Pickup));
        }
        if !matches!(*footing, Footing::Held(_)) {
            self.cues.write(Cued::new(grip.pet, Cue::Held));
        }
        *footing = Footing::Held(self.terrain.confine(grip.pointer() + grip.offset, size));
    }

    fn let_go(&mut self, grip: Option<PointerGrip>) {
        let Some(grip) = grip else { return };
        let Ok(mut pet) = self.pets.get_mut(grip.pet) else { return };
        if !grip.is_lifted {
            self.clicks.write(Clicked(grip.pet));
            return;
        }
        let now = self.clock.now();
        let (feet, velocity) = (pet.footing.feet(now), grip.throw_velocity(now));
        self.remarks.write(Remark::by(grip.pet, Topic::Drop));
        let may_cling = pet.pack.cues.contains_key(&Cue::Cling) && !pet.preferences.is_focused;
        if may_cling && gliding::can_cling(feet, pet.size, &self.terrain) {
            self.cues.write(Cued::new(grip.pet, Cue::Cling));
            return;
        }
        let dropped_at = feet.with_y(feet.y.max(self.terrain.room_around(feet, pet.size).min.y));
        self.commands.entity(grip.pet).insert(LastDrop { feet: dropped_at, at: now });
        let is_gentle = velocity.length() < GENTLE_PX_PER_SECOND;
        if let Some(ledge) =
            self.terrain.ledge_behind(feet, pet.size).filter(|_| is_gentle && !pet.is_toy)
        {
            *pet.footing = Footing::standing(ledge, feet.x);
            self.cues.write(Cued::new(grip.pet, Cue::Land));
            return;
        }
        if pet.is_toy && velocity.length() >= TOSS_PX_PER_SECOND {
            self.commands.write_message(Thrown { toy: grip.pet, from: feet.extend(0.0) });
        }
        let kind = FlightKind::Thrown { px_per_second: velocity.length() };
        *pet.footing = match Footing::set_down(feet, kind, pet.size, &self.terrain) {
            standing @ Footing::Supported(_) if velocity.y >= 0.0 && !pet.is_toy => standing,
            _ => Footing::flying(feet, velocity, kind),
        };
        self.cues.write(Cued::new(grip.pet, pet.footing.cue_on_arrival()));
    }
}

/// A click dismisses a bubble or a sign, and a right-click shows the menu of its pet.
pub(super) fn click_bubbles(
    mut events: MessageReader<DesktopEvent>,
    mut speakers: Query<(Entity, &Identity, Option<&mut Bubble>)>,
    clock: Res<Clock>,
    (mut menus, mut signs): (MessageWriter<MenuRequested>, MessageWriter<SignClicked>),
) {
    for event in events.read() {
        let DesktopEvent::Pointer(pointer) = event else { continue };
        let Some(sprite @ (SpriteId::Bubble(number) | SpriteId::Sign(number))) = pointer.sprite
        else {
            continue;
        };
        let Some((pet, _, bubble)) = speakers.iter_mut().find(|it| it.1.number == number) else {
            continue;
        };
        match (pointer.action, sprite, bubble) {
            (PointerAction::Released(Button::Primary), SpriteId::Sign(_), _) => {
                _ = signs.write(SignClicked(pet))
            }
            // One that tells of a broken pack has no end, and stays until that is mended.
            (PointerAction::Released(Button::Primary), _, Some(mut bubble)) => {
                bubble.until = bubble.until.map(|_| clock.now())
            }
            (PointerAction::Pressed(Button::Secondary), ..) => {
                _ = menus.write(MenuRequested { pet, at: pointer.at })
            }
            _ => {}
        }
    }
}
