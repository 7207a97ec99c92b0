//! The inspector's view of the pets. It is worked out only when asked for, and is not stable.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Jobs, PetStatus, Poses, ReminderView, Shop, Status, Whereabouts};
use crate::{
    desk::{Stature, Support, Terrain, Wanderlust},
    pack::{Condition, Pack, PackKey, Successor},
    pet::{
        Activity, Attended, Cause, Clock, Facts, HappeningKind, Journal, Mind, Pace, Pet,
        Situation, Species, candidates,
    },
    platform::{Appearance, Layout, Survey},
    room::{self, Body, Viewer},
    store::{Ledger, PetId, Settings, Upkeep},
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

/// How many frames a host with a renderer has drawn.
#[derive(Resource, Clone, Copy)]
pub struct FramesDrawn(pub u32);

/// Its map is in pixels on a desktop. In the room it is the floor from above, in metres.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub status: Status,
    pub shop: Shop,
    pub jobs: Jobs,
    /// The chosen pet's.
    pub poses: Option<Poses>,
    pub reminders: Vec<ReminderView>,
    pub settings: Settings,
    pub spotlight: Spotlight,
    pub survey: Survey,
    pub is_dark: bool,
    pub is_paused: bool,
    pub time_scale: f32,
    /// The name, bounds and work area of each.
    pub monitors: Vec<(String, Area, Area)>,
    /// Back to front.
    pub windows: Vec<Area>,
    pub ledges: Vec<LedgeView>,
    pub walls: Vec<[Point; 2]>,
    /// In the room, where the viewer is and the way that they look.
    pub viewer: Option<[Point; 2]>,
    pub frames_drawn: Option<u32>,
    /// In the order of `status.pets`.
    pub bodies: Vec<BodyView>,
    pub chosen: Option<PetDetail>,
}

impl Inspection {
    pub fn chosen_pet(&self) -> Option<&PetStatus> {
        let chosen = self.chosen.as_ref()?;
        self.status.pets.iter().find(|pet| pet.id == chosen.id)
    }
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
    pub feet: Point,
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
    /// Oldest first: hours ago, and then hunger, mood and affinity.
    pub history: Vec<(f32, [u8; 3])>,
    /// Newest first: seconds ago, kind and detail.
    pub timeline: Vec<(f32, HappeningKind, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateView {
    pub name: String,
    /// Its probability of coming next, or why it cannot.
    pub chance: Result<f32, String>,
    /// The states that may follow it, by their place in the list, with their shares.
    /// Absent if any may, and for an urge, which stands outside the usual round.
    pub leads_to: Option<Vec<(usize, f32)>>,
    pub has_weight: bool,
}

#[derive(QueryData)]
pub(super) struct Subject {
    pet: &'static Pet,
    species: &'static Species,
    activity: &'static Activity,
    whereabouts: Whereabouts,
    on_desk: Option<(&'static Stature, &'static Wanderlust)>,
    mind: &'static Mind,
    facts: &'static Facts,
    journal: &'static Journal,
    upkeep: &'static Upkeep,
    is_attended: Has<Attended>,
}

pub(super) fn inspect(
    In((status, (shop, jobs), chosen)): In<(Status, (Shop, Jobs), Option<Entity>)>,
    subjects: Query<Subject>,
    (layout, terrain, appearance, survey): (
        Option<Res<Layout>>,
        Option<Res<Terrain>>,
        Option<Res<Appearance>>,
        Option<Res<Survey>>,
    ),
    (viewer, frames_drawn): (Option<Res<Viewer>>, Option<Res<FramesDrawn>>),
    (clock, pace, spotlight, settings): (Res<Clock>, Res<Pace>, Res<Spotlight>, Res<Settings>),
    ledger: Res<Ledger>,
) -> Inspection {
    let chosen = chosen.and_then(|entity| subjects.get(entity).ok());
    let stature = chosen.as_ref().and_then(|subject| subject.on_desk).map(|(stature, _)| stature);
    let ledges = terrain.iter().flat_map(|it| &it.ledges).map(|ledge| LedgeView {
        ends: [[ledge.left, ledge.y], [ledge.right, ledge.y]],
        has_headroom: stature.is_none_or(|stature| ledge.has_room_for(stature)),
    });
    let monitors = layout
        .iter()
        .flat_map(|it| &it.monitors)
        .map(|it| (it.name.clone(), area(it.bounds), area(it.work_area)));
    let floor = viewer
        .iter()
        .map(|it| {
            room::FLOOR.union(
                Rect::from_center_half_size(it.position, Vec2::splat(2.0)).intersect(it.floor),
            )
        })
        .map(|floor| (room::NAME.to_owned(), area(floor.inflate(0.5)), area(floor)));
    let bodies = subjects.iter().sort_by_key::<&Pet, _>(|pet| pet.number);
    Inspection {
        status,
        shop,
        jobs,
        poses: None,
        reminders: Vec::new(),
        settings: settings.clone(),
        spotlight: spotlight.clone(),
        survey: survey.as_deref().cloned().unwrap_or_default(),
        is_dark: settings.theme.is_dark(appearance.and_then(|it| it.is_dark)),
        is_paused: pace.is_paused,
        time_scale: pace.scale,
        monitors: monitors.chain(floor).collect(),
        windows: layout
            .iter()
            .flat_map(|it| it.showing_windows())
            .map(|window| area(window.frame))
            .collect(),
        ledges: ledges.collect(),
        walls: terrain
            .iter()
            .flat_map(|it| &it.walls)
            .map(|wall| [wall.from.into(), wall.to.into()])
            .collect(),
        viewer: viewer.map(|it| [it.position.into(), (*it.gaze).into()]),
        frames_drawn: frames_drawn.map(|it| it.0),
        bodies: bodies.map(|subject| body_of(&subject, &clock, &settings)).collect(),
        chosen: chosen.map(|subject| detail_of(&subject, &clock, &ledger)),
    }
}

fn body_of(subject: &SubjectItem, clock: &Clock, settings: &Settings) -> BodyView {
    let SubjectItem { pet, species, activity, ref whereabouts, on_desk, .. } = *subject;
    let feet = whereabouts.in_room().map_or(whereabouts.feet(clock).xy(), Body::spot);
    let size = Body::size_of(species) * pet.scale();
    let stature =
        on_desk.map_or(Stature { zoom: 1.0, width: size.z, height: size.y }, |(it, _)| *it);
    let leap =
        whereabouts.on_desk().and_then(|it| it.leap()).or(on_desk.and_then(|(_, it)| it.leap));
    let frame = activity.frame_at(clock.now(), settings).0;
    let is_reversed = activity.clip.tracks.is_some_and(|it| it.is_reversed);
    BodyView {
        pack: pet.pack.clone(),
        frame: if is_reversed { activity.clip.frames.len() - 1 - frame } else { frame },
        feet: feet.into(),
        bounds: area(stature.bounds_at(feet)),
        collider_radius: on_desk.map_or(0.0, |_| stature.radius()),
        arc: leap.iter().flat_map(|leap| leap.arc(24)).map(Point::from).collect(),
    }
}

fn area(rect: Rect) -> Area {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}

fn detail_of(subject: &SubjectItem, clock: &Clock, ledger: &Ledger) -> PetDetail {
    let SubjectItem { pet, species, activity, ref whereabouts, mind, facts, journal, .. } =
        *subject;
    let now = clock.now();
    let situation = Situation {
        pack: species,
        mind,
        facts,
        must_stay: pet.must_stay() || subject.is_attended,
        now,
    };
    let states = candidates(&situation).into_iter().map(|candidate| StateView {
        name: candidate.state.name.clone(),
        chance: candidate.chance.map_err(|reason| reason.to_string()),
        leads_to: candidate
            .state
            .next
            .as_deref()
            .filter(|_| !candidate.state.is_urge && !candidate.state.is_next_extra)
            .map(|next| shares_of(next, species)),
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
        velocity: (whereabouts.on_desk().map(|it| it.velocity()))
            .or(whereabouts.in_room().map(|it| it.velocity.xz()))
            .unwrap_or_default()
            .into(),
        footing: match (whereabouts.is_held(), whereabouts.support()) {
            (_, Some(Support::Floor)) => "the floor".to_owned(),
            (_, Some(Support::Window(id))) => format!("window {id:#x}"),
            (_, Some(Support::Ceiling)) => "a ceiling".to_owned(),
            (_, Some(Support::Wall)) => "a wall".to_owned(),
            (true, _) => "nothing: it is held".to_owned(),
            _ => "nothing: it is in the air".to_owned(),
        },
        facts: (facts.iter().map(|fact| Condition::Is(*fact).to_string()))
            .chain(facts.affirmed.iter().map(ToString::to_string))
            .collect(),
        states: states.collect(),
        history: subject
            .upkeep
            .history
            .iter()
            .map(|&(hour, hunger, mood, affinity)| {
                (
                    (ledger.calendar.seconds / 60.0).floor() as f32 / 60.0 - hour as f32,
                    [hunger, mood, affinity],
                )
            })
            .collect(),
        timeline: journal
            .iter()
            .rev()
            .map(|(at, kind, it)| ((now - *at).as_secs_f32(), *kind, it.clone()))
            .collect(),
    }
}

fn shares_of(next: &[Successor], pack: &Pack) -> Vec<(usize, f32)> {
    let total: f32 = next.iter().map(|it| it.weight).sum();
    let share = |next: &Successor| {
        Some((pack.states.iter().position(|it| it.name == next.state)?, next.weight / total))
    };
    next.iter().filter(|it| it.weight > 0.0).filter_map(share).collect()
}
