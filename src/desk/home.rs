//! Keeps a pet near its home. Where a desktop cannot tell when the user types, it also keeps pets
//! to the sides of a maximised window.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Footing, Terrain,
    giving_way::GivingWay,
    teleport::{Teleport, teleport},
    terrain::{HOME_REACH_PX, TOUCHING_PX},
};
use crate::{
    pet::{Attended, Places, WorldName, prelude::*},
    platform::{Ability, Layout, Survey},
    space::{Body, Occupies},
};

register_types!(HomeSpot, Outing, Tether, LastDrop);

/// A pet that has been away from home for this long goes back.
const LONGEST_OUTING: Duration = Duration::from_secs(20);
/// How far into a maximised window pets go from each side.
const MARGIN_PX: f32 = 170.0;
/// A window that has this share of the work area counts as maximised.
const MAXIMISED_SHARE: f32 = 0.9;

#[derive(Component, Reflect)]
pub(super) struct HomeSpot {
    pub spot: Vec2,
}

/// Since when it has been away from home.
#[derive(Component, Reflect)]
pub(super) struct Outing(Moment);

/// The x between which it keeps. It then does not jump or climb either.
#[derive(Component, Reflect, Default, PartialEq, Deref)]
pub(super) struct Tether(Option<(f32, f32)>);

/// Where the user last let go of it.
#[derive(Component, Reflect)]
pub struct LastDrop {
    pub(super) feet: Vec2,
    pub(super) at: Moment,
}

impl LastDrop {
    /// Its place, if the pet has only just fallen from there. The user then means that by "here".
    pub fn spot_meant(&self, body: &Body, now: Moment) -> Option<Vec2> {
        let fallen = body.path.at(now) - self.feet;
        (now - self.at < Duration::from_secs(60) && fallen.y > body.size.y).then_some(self.feet)
    }
}

pub(super) fn find_homes(
    mut commands: Commands,
    pets: Query<
        (Entity, &Places, Option<&HomeSpot>),
        (With<CurrentPack>, Or<(Changed<Places>, Added<CurrentPack>)>),
    >,
    world_name: Res<WorldName>,
) {
    for (pet, places, before) in &pets {
        match places.home(&world_name) {
            spot if spot == before.map(|it| it.spot) => {}
            Some(spot) => _ = commands.entity(pet).insert(HomeSpot { spot }),
            None => _ = commands.entity(pet).remove::<(HomeSpot, Outing)>(),
        }
    }
}

pub(super) fn go_home(
    mut commands: Commands,
    pets: Query<
        (Entity, Ref<HomeSpot>, &Footing, &Preferences, Option<&Outing>),
        (Without<Teleport>, Without<GivingWay>, Without<Attended>, Without<Occupies>),
    >,
    (bubbles, activities): (Query<&Bubble>, Query<&Activity>),
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    for (pet, home, footing, preferences, outing) in
        pets.iter().filter(|it| terrain.contains(it.1.spot))
    {
        let away = (footing.feet(clock.now()) - home.spot).abs();
        let has_business =
            activities.get(pet).is_ok_and(|it| it.goal().is_some() && !it.is_following_a_whim())
                || bubbles.get(pet).is_ok_and(|it| !it.reminders.is_empty());
        let is_excused = has_business || matches!(footing, Footing::Held(_));
        if away.x <= HOME_REACH_PX && away.y <= TOUCHING_PX || is_excused || preferences.is_focused
        {
            if outing.is_some() {
                commands.entity(pet).remove::<Outing>();
            }
        } else if home.is_changed() || outing.is_some_and(|it| clock.is_due(it.0 + LONGEST_OUTING))
        {
            commands.entity(pet).remove::<Outing>().insert(teleport(home.spot, &clock));
        } else if outing.is_none() {
            commands.entity(pet).insert(Outing(clock.now()));
            clock.after(LONGEST_OUTING);
        }
    }
}

pub(super) fn tether(
    mut pets: Query<(&Footing, Option<&HomeSpot>, &mut Tether)>,
    (layout, survey, settings, clock): (Res<Layout>, Res<Survey>, Res<Settings>, Res<Clock>),
) {
    let is_blind = [Ability::Cursor, Ability::Idleness].iter().any(|it| survey.lack(*it).is_some());
    let maximised =
        layout.window_in_use().filter(|_| is_blind && settings.give_way).map(|it| it.frame).filter(
            |frame| {
                let area = layout.monitor_under(frame.center()).map(|it| it.work_area.size());
                area.is_some_and(|area| frame.size().cmpge(area * MAXIMISED_SHARE).all())
            },
        );
    for (footing, home, mut tether) in &mut pets {
        let x = || footing.feet(clock.now()).x;
        let side = maximised.filter(|it| (it.min.x..=it.max.x).contains(&x())).map(|frame| {
            let left = if x() < frame.center().x { frame.min.x } else { frame.max.x - MARGIN_PX };
            (left, left + MARGIN_PX)
        });
        let around = home.map(|it| (it.spot.x - HOME_REACH_PX, it.spot.x + HOME_REACH_PX));
        tether.set_if_neq(Tether(around.or(side)));
    }
}

impl Tether {
    /// The part of `span` that it allows, or the end of `span` that is nearest to it.
    pub fn limit(&self, (left, right): (f32, f32)) -> (f32, f32) {
        self.map_or((left, right), |(from, to)| (from.clamp(left, right), to.clamp(left, right)))
    }
}
