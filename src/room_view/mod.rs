//! Shows the room as meshes, and turns the mouse and keys into a viewer and a hand.
//!
//! The pets live in a world of their own, as on every host. Each frame the host hands that world
//! the [`Inputs`], and hands this one the [`Cast`].

mod billboards;
mod bubbles;
mod camera;
mod lighting;
mod lines;
mod overlays;
mod pointer;
mod puppets;
mod scenery;

use crate::{base::reflection::register_types, menu::MenuEntry, pack::RoomShell, pet::PetId};
use std::{collections::HashMap, sync::Arc, time::Duration};

use bevy::prelude::*;
pub use camera::Vantage;
pub use lighting::Unhurried;
pub use overlays::colour_of;
pub use pointer::Grasp;

use crate::{
    pet::AWAY_AFTER,
    room::{Feel, Inputs, PetSnapshot, Scrub},
    space::GizmoLine,
};

register_types!(Immersion, Cast, RoomMenu, ModelTools);

/// The phases of a frame, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    Input,
    /// The host runs the pets' world.
    Live,
    Cast,
    Draw,
}

/// Present while the room is seen through a headset. The window's camera then follows the head.
#[derive(Resource, Reflect, Debug, Clone, Copy, Default)]
pub struct Immersion {
    /// The real room, or another program's, shows in place of the scenery.
    pub is_see_through: bool,
}

/// The pets as they are to be drawn in this frame.
#[derive(Resource, Reflect, Default)]
pub struct Cast {
    #[reflect(ignore)]
    pub snapshots: Vec<PetSnapshot>,
    pub text_size_px: u32,
    pub feelings: [Feel; 2],
    #[reflect(ignore)]
    pub room: Option<RoomShell>,
    /// From 0 to 24, with its fraction.
    pub hour: f32,
    /// Something hangs from the hand, or is held out in it. A mouse's hand is then this far above the floor.
    pub holding_height: Option<f32>,
    pub gizmos: Vec<GizmoLine>,
}

/// The menu of a pet, a toy or a piece.
#[derive(Resource, Reflect, Default)]
pub struct RoomMenu {
    /// Whose it is, while it is open.
    pub subject: Option<PetId>,
    /// Where in the window it was asked for.
    pub at: Vec2,
    /// The host keeps this and the next up to date.
    #[reflect(ignore)]
    pub entries: Vec<MenuEntry>,
    pub is_dark: bool,
}

/// The tools for looking at a model, which the panel sets.
#[derive(Resource, Reflect, Debug, Default, Clone, PartialEq)]
pub struct ModelTools {
    pub scrub: Option<Scrub>,
    pub shows_skeleton: bool,
    pub shows_zones: bool,
    /// How much of the window the panel covers, from the left and from the top.
    pub covered_px: Vec2,
    /// The keys are the panel's.
    pub is_typing: bool,
}

impl ModelTools {
    /// The panel has closed. The overlays stay, and the pet lives again.
    pub fn put_away(&mut self) {
        (self.scrub, self.covered_px, self.is_typing) = (None, Vec2::ZERO, false);
    }

    fn is_in_sight(&self, point: Vec2) -> bool {
        point.cmpge(self.covered_px).all()
    }

    /// The width of a panel that leaves the room in sight beside it.
    fn column_px(&self, window: &Window) -> f32 {
        if self.covered_px.x < window.width() { self.covered_px.x } else { 0.0 }
    }
}

pub fn plugin(app: &mut App) {
    use ViewSystems::*;
    let mouse = (pointer::ask_for_menu, pointer::move_hand, camera::steer, notice_absence).chain();
    app.configure_sets(Update, (Input, Live, Cast, Draw).chain())
        .init_resource::<Inputs>()
        .init_resource::<self::Cast>()
        .init_resource::<ModelTools>()
        .init_resource::<Grasp>()
        .init_resource::<RoomMenu>()
        .add_plugins((crate::render::plugin, lighting::plugin, scenery::plugin, camera::plugin))
        .add_plugins((puppets::plugin, billboards::plugin, bubbles::plugin, overlays::plugin))
        .add_plugins(lines::plugin)
        .add_systems(Update, mouse.in_set(Input).run_if(not(resource_exists::<Immersion>)))
        .add_systems(Update, cast_parts.in_set(Cast));
}

fn notice_absence(
    (window, keys, time): (Single<&Window>, Res<ButtonInput<KeyCode>>, Res<Time<Real>>),
    mut inputs: ResMut<Inputs>,
    mut last_sign: Local<(Option<Vec2>, Duration)>,
) {
    if last_sign.0 != window.cursor_position() || keys.get_pressed().len() > 0 {
        *last_sign = (window.cursor_position(), time.elapsed());
    }
    inputs.viewer.is_away = time.elapsed() - last_sign.1 >= AWAY_AFTER;
}

/// Keeps one entity for each pet that shows. A pet whose body has changed gets a new one.
fn cast_parts(
    mut commands: Commands,
    mut cast: ResMut<Cast>,
    mut parts: Query<(Entity, &mut PetSnapshot)>,
) {
    let mut fresh: HashMap<u32, PetSnapshot> =
        cast.snapshots.drain(..).map(|it| (it.number, it)).collect();
    for (entity, mut snapshot) in &mut parts {
        let is_alike = |it: &PetSnapshot| {
            Arc::ptr_eq(&it.pack.default_clip, &snapshot.pack.default_clip)
                && it.is_flat() == snapshot.is_flat()
                && it.object().map(Arc::as_ptr) == snapshot.object().map(Arc::as_ptr)
        };
        let number = snapshot.number;
        match fresh.get(&number).is_some_and(is_alike).then(|| fresh.remove(&number)).flatten() {
            Some(newer) => *snapshot = newer,
            None => commands.entity(entity).despawn(),
        }
    }
    for snapshot in fresh.into_values() {
        let name = Name::new(snapshot.pack.name.clone());
        commands.spawn((name, snapshot, Transform::default(), Visibility::default()));
    }
}
