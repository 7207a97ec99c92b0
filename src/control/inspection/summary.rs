//! The pets, their map and their choices, as the panel shows them.

use bevy::{ecs::query::QueryData, prelude::*};

use super::Profile;
use crate::{
    base::language::t,
    care::{CareRecords, CareTimers},
    desk::{DeskSize, Footing, JumpPlan, Terrain},
    pack::Successor,
    pet::{
        Attended, Candidate, Instincts, Journal, Mind, Pace, Situation, Traits, candidates,
        prelude::*,
    },
    platform::{Appearance, Layout, Survey},
    protocol::{
        BodyView, Inspection, Jobs, LedgeView, MapArea, MapPoint, PetDetail, Shop, Spotlight,
        StateView, Status,
    },
    room::{self, Viewer},
    space::{Body, ShowsGizmos, Support},
};

register_types!(FramesDrawn);

/// How many frames a host with a renderer has drawn.
#[derive(Resource, Reflect, Clone, Copy)]
pub struct FramesDrawn(pub u32);

#[derive(QueryData)]
pub struct InspectedPet {
    pet: &'static Identity,
    current_pack: &'static CurrentPack,
    activity: &'static Activity,
    preferences: &'static Preferences,
    body: &'static Body,
    on_desk: Option<(&'static DeskSize, &'static JumpPlan, &'static Footing)>,
    mind: &'static Mind,
    facts: &'static Facts,
    journal: &'static Journal,
    timers: &'static CareTimers,
    character: Option<(&'static Traits, &'static Instincts)>,
    is_attended: Has<Attended>,
}

pub fn inspect(
    In((status, (shop, jobs), chosen)): In<(Status, (Shop, Jobs), Option<Entity>)>,
    subjects: Query<InspectedPet, With<Pet>>,
    (layout, terrain): (Option<Res<Layout>>, Option<Res<Terrain>>),
    (appearance, survey): (Option<Res<Appearance>>, Option<Res<Survey>>),
    (viewer, frames_drawn, room_layout): (
        Option<Res<Viewer>>,
        Option<Res<FramesDrawn>>,
        Option<Res<room::RoomLayout>>,
    ),
    (clock, pace, spotlight, settings): (Res<Clock>, Res<Pace>, Res<Spotlight>, Res<Settings>),
    (records, gizmos, profile): (Res<CareRecords>, Option<Res<ShowsGizmos>>, Option<Res<Profile>>),
) -> Inspection {
    let chosen = chosen.and_then(|entity| subjects.get(entity).ok());
    let desk_size = chosen.as_ref().and_then(|subject| subject.on_desk).map(|it| it.0);
    let ledges = terrain.iter().flat_map(|it| &it.ledges).map(|ledge| LedgeView {
        ends: [[ledge.left, ledge.y], [ledge.right, ledge.y]],
        has_headroom: desk_size.is_none_or(|desk_size| ledge.has_room_for(desk_size)),
    });
    let monitors = layout.iter().flat_map(|it| &it.monitors);
    let monitors = monitors.map(|it| (it.name.clone(), area(it.bounds), area(it.work_area)));
    let windows = layout.iter().flat_map(|it| it.showing_windows());
    let furniture = room_layout.iter().flat_map(|it| &it.blocks).map(|it| it.area);
    let walls = terrain.iter().flat_map(|it| &it.walls);
    let floor = viewer.iter().map(|viewer| {
        // A real room has no end.
        let floor =
            Rect::from_center_half_size(viewer.position, Vec2::splat(6.0)).intersect(viewer.floor);
        (room::NAME.to_owned(), area(floor.inflate(0.5)), area(floor))
    });
    let bodies = subjects.iter().sort::<&Identity>();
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
        shows_gizmos: gizmos.is_some(),
        profile: profile.map(|it| it.view()),
        monitors: monitors.chain(floor).collect(),
        windows: windows.map(|it| it.frame).chain(furniture).map(area).collect(),
        ledges: ledges.collect(),
        walls: walls.map(|wall| [wall.from.into(), wall.to.into()]).collect(),
        viewer: viewer.map(|it| [it.position.into(), (*it.gaze).into()]),
        frames_drawn: frames_drawn.map(|it| it.0),
        bodies: bodies.map(|subject| body_of(&subject, &clock, &settings)).collect(),
        chosen: chosen.map(|subject| detail_of(&subject, &clock, &records, &settings)),
    }
}

fn body_of(subject: &InspectedPetItem, clock: &Clock, settings: &Settings) -> BodyView {
    let InspectedPetItem { pet, activity, body, on_desk, .. } = *subject;
    let feet = on_the_map(body.feet(clock.now()), body);
    let leap = on_desk.and_then(|(_, plan, footing)| footing.leap().or(plan.leap));
    let frame = activity.frame_at(clock.now(), settings).0;
    let is_reversed = activity.clip.tracks.is_some_and(|it| it.is_reversed);
    BodyView {
        pack: pet.pack.clone(),
        original_pack: pet.original_pack.clone(),
        frame: if is_reversed { activity.clip.frames.len() - 1 - frame } else { frame },
        feet: feet.into(),
        bounds: area(Rect::from_center_size(feet - Vec2::Y * body.size.y / 2.0, body.size)),
        collider_radius: on_desk.map_or(0.0, |(size, ..)| size.radius()),
        arc: leap.iter().flat_map(|leap| leap.arc(24)).map(MapPoint::from).collect(),
    }
}

/// The room is mapped from above.
fn on_the_map(vector: Vec3, body: &Body) -> Vec2 {
    if body.depth.is_some() { vector.xz() } else { vector.xy() }
}

fn area(rect: Rect) -> MapArea {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}

fn detail_of(
    subject: &InspectedPetItem,
    clock: &Clock,
    records: &CareRecords,
    settings: &Settings,
) -> PetDetail {
    let InspectedPetItem { pet, current_pack, activity, body, mind, facts, journal, .. } = *subject;
    let now = clock.now();
    let must_stay = subject.preferences.must_stay() || subject.is_attended;
    let character = subject
        .character
        .filter(|_| settings.instincts)
        .map(|(traits, instincts)| (*traits, *instincts));
    let situation = Situation {
        pack: current_pack,
        mind,
        facts,
        character,
        must_stay,
        liveliness: settings.activity.factor(),
        now,
    };
    let states =
        candidates(&situation).into_iter().map(|Candidate { state, instinct, chance }| StateView {
            name: state.name.clone(),
            is_instinct: instinct.is_some(),
            chance: chance.map_err(|reason| reason.to_string()),
            leads_to: (state.next.as_deref().filter(|_| !state.is_urge && !state.is_next_extra))
                .map(|next| shares_of(next, current_pack)),
            has_weight: state.weight > 0.0,
        });
    let (_, clip_path) = current_pack.resolve_clip(&activity.wanted_clip);
    let hours = (records.calendar.seconds / 60.0).floor() as f32 / 60.0;
    let sample = |&(hour, hunger, mood, affinity)| (hours - hour as f32, [hunger, mood, affinity]);
    let timeline =
        journal.iter().map(|(at, kind, it)| ((now - *at).as_secs_f32(), *kind, it.clone()));
    PetDetail {
        id: pet.id.clone(),
        cause: match activity.cause {
            Cause::Chosen => t!("because-chosen"),
            Cause::Ordered => t!("because-ordered"),
            Cause::Cued(cue) if cue.is_instinct() => t!("because-instinct", instinct = cue.name()),
            Cause::Cued(cue) => t!("because-cue", cue = format!("{cue:?}")),
        },
        seconds_in_state: (now - activity.began).as_secs_f32(),
        seconds_left: activity.ends.map(|ends| (ends - now).as_secs_f32()),
        frame_count: activity.clip.frames.len(),
        clip_path: clip_path.into_iter().map(str::to_owned).collect(),
        velocity: on_the_map(body.velocity, body).into(),
        footing: match (body.is_held, body.support) {
            (_, Some(Support::Floor)) => t!("footing-floor"),
            (_, Some(Support::Window(id))) => t!("footing-window", id = format!("{id:#x}")),
            (_, Some(Support::Furniture)) => t!("footing-furniture"),
            (_, Some(Support::Ceiling)) => t!("footing-ceiling"),
            (_, Some(Support::Wall)) => t!("footing-wall"),
            (true, _) => t!("footing-held"),
            _ => t!("footing-air"),
        },
        facts: facts.in_words().collect(),
        states: states.collect(),
        history: subject.timers.history.iter().map(sample).collect(),
        timeline: timeline.rev().collect(),
    }
}

fn shares_of(next: &[Successor], pack: &Pack) -> Vec<(usize, f32)> {
    let total: f32 = next.iter().map(|it| it.weight).sum();
    let share = |next: &Successor| {
        Some((pack.states.iter().position(|it| it.name == next.state)?, next.weight / total))
    };
    next.iter().filter(|it| it.weight > 0.0).filter_map(share).collect()
}
