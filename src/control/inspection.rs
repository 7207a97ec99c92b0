//! The inspector's view of the pets. It is worked out only when asked for, and is not stable.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::Status;
use crate::{
    desk::{Footing, Stature, Support, Terrain, Wanderlust},
    pack::{Condition, Pack, PackKey},
    pet::{
        Activity, Attended, Cause, Clock, Facts, HappeningKind, Journal, Mind, Pace, Pet,
        Situation, Species, candidates,
    },
    platform::{Appearance, Layout},
    store::{PetId, Settings},
};

/// Left, top, right and bottom.
type Area = [f32; 4];
type Point = [f32; 2];

/// The latest wish to see the panel. The count tells a new wish from the last.
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Spotlight {
    pub count: u32,
    pub pet: Option<PetId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub status: Status,
    pub settings: Settings,
    pub spotlight: Spotlight,
    pub is_dark: bool,
    pub is_paused: bool,
    pub time_scale: f32,
    /// The name, bounds and work area of each.
    pub monitors: Vec<(String, Area, Area)>,
    /// Back to front.
    pub windows: Vec<Area>,
    pub ledges: Vec<LedgeView>,
    pub walls: Vec<[Point; 2]>,
    /// In the order of `status.pets`.
    pub bodies: Vec<BodyView>,
    pub chosen: Option<PetDetail>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LedgeView {
    pub ends: [Point; 2],
    /// Whether the chosen pet fits on it.
    pub has_headroom: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BodyView {
    pub pack: PackKey,
    pub frame: usize,
    pub bounds: Area,
    pub collider_radius: f32,
    /// The jump that it plans or is making. Empty if there is none.
    pub arc: Vec<Point>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PetDetail {
    pub id: PetId,
    pub cause: String,
    pub seconds_in_state: f32,
    pub seconds_left: Option<f32>,
    pub frame_count: usize,
    /// From the clip that the state wants to the one that shows.
    pub clip_path: Vec<String>,
    pub velocity: Point,
    pub footing: String,
    pub facts: Vec<String>,
    pub states: Vec<StateView>,
    /// Newest first: seconds ago, kind and detail.
    pub timeline: Vec<(f32, HappeningKind, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateView {
    pub name: String,
    /// Its probability of coming next, or why it cannot.
    pub chance: Result<f32, String>,
    /// The states that may follow it, by their place in the list, with their shares.
    /// Absent if any may.
    pub leads_to: Option<Vec<(usize, f32)>>,
    pub has_weight: bool,
}

#[derive(QueryData)]
pub(super) struct Subject {
    pet: &'static Pet,
    species: &'static Species,
    activity: &'static Activity,
    footing: &'static Footing,
    stature: &'static Stature,
    wanderlust: &'static Wanderlust,
    mind: &'static Mind,
    facts: &'static Facts,
    journal: &'static Journal,
    is_attended: Has<Attended>,
}

pub(super) fn inspect(
    In((status, chosen)): In<(Status, Option<Entity>)>,
    subjects: Query<Subject>,
    (layout, terrain, settings): (Res<Layout>, Res<Terrain>, Res<Settings>),
    (clock, pace, spotlight): (Res<Clock>, Res<Pace>, Res<Spotlight>),
    appearance: Res<Appearance>,
) -> Inspection {
    let chosen = chosen.and_then(|entity| subjects.get(entity).ok());
    let ledges = terrain.ledges.iter().map(|ledge| LedgeView {
        ends: [[ledge.left, ledge.y], [ledge.right, ledge.y]],
        has_headroom: chosen.as_ref().is_none_or(|subject| ledge.has_room_for(subject.stature)),
    });
    let bodies = subjects.iter().sort_by_key::<&Pet, _>(|pet| pet.number).map(|subject| {
        let leap = subject.footing.leap().or(subject.wanderlust.leap);
        BodyView {
            pack: subject.pet.pack.clone(),
            frame: subject.activity.frame_at(clock.now(), &settings).0,
            bounds: area(subject.stature.bounds_at(subject.footing.feet(clock.now()))),
            collider_radius: subject.stature.radius(),
            arc: leap.iter().flat_map(|leap| leap.arc(24)).map(Point::from).collect(),
        }
    });
    Inspection {
        status,
        settings: settings.clone(),
        spotlight: spotlight.clone(),
        is_dark: settings.theme.is_dark(appearance.is_dark),
        is_paused: pace.is_paused,
        time_scale: pace.scale,
        monitors: layout
            .monitors
            .iter()
            .map(|it| (it.name.clone(), area(it.bounds), area(it.work_area)))
            .collect(),
        windows: layout.showing_windows().map(|window| area(window.frame)).collect(),
        ledges: ledges.collect(),
        walls: terrain.walls.iter().map(|wall| [wall.from.into(), wall.to.into()]).collect(),
        bodies: bodies.collect(),
        chosen: chosen.map(|subject| detail_of(&subject, &clock)),
    }
}

fn area(rect: Rect) -> Area {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}

fn detail_of(subject: &SubjectItem, clock: &Clock) -> PetDetail {
    let SubjectItem { pet, species, activity, footing, mind, facts, journal, .. } = *subject;
    let now = clock.now();
    let situation =
        Situation { pack: species, mind, facts, must_stay: pet.stays || subject.is_attended, now };
    let states = candidates(&situation).into_iter().map(|candidate| StateView {
        name: candidate.state.name.clone(),
        chance: candidate.chance.map_err(|reason| reason.to_string()),
        leads_to: candidate.state.next.as_deref().map(|next| shares_of(next, species)),
        has_weight: candidate.state.weight > 0.0,
    });
    PetDetail {
        id: pet.id.clone(),
        cause: match activity.cause {
            Cause::Chosen => "its own choice".to_owned(),
            Cause::Ordered => "your order".to_owned(),
            Cause::Cued(cue) => format!("the cue {cue:?}"),
        },
        seconds_in_state: (now - activity.began).as_secs_f32(),
        seconds_left: activity.ends.map(|ends| (ends - now).as_secs_f32()),
        frame_count: activity.clip.frames.len(),
        clip_path: species
            .resolve_clip(&activity.wanted_clip)
            .1
            .into_iter()
            .map(str::to_owned)
            .collect(),
        velocity: footing.velocity().into(),
        footing: match (footing, footing.support()) {
            (_, Some(Support::Floor)) => "the floor".to_owned(),
            (_, Some(Support::Window(id))) => format!("window {id:#x}"),
            (Footing::Held(_), _) => "nothing: it is held".to_owned(),
            _ => "nothing: it is in the air".to_owned(),
        },
        facts: facts.iter().map(|fact| Condition::Is(*fact).to_string()).collect(),
        states: states.collect(),
        timeline: journal
            .iter()
            .rev()
            .map(|(at, kind, it)| ((now - *at).as_secs_f32(), *kind, it.clone()))
            .collect(),
    }
}

fn shares_of(next: &[(String, f32)], pack: &Pack) -> Vec<(usize, f32)> {
    let total: f32 = next.iter().map(|(_, weight)| weight).sum();
    let share = |(name, weight): &(String, f32)| {
        Some((pack.states.iter().position(|it| it.name == *name)?, weight / total))
    };
    next.iter().filter(|(_, weight)| *weight > 0.0).filter_map(share).collect()
}
