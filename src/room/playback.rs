//! Which moment of which clip a pet shows, and the cross-fade from the clip before.

use std::{sync::Arc, time::Duration};

use bevy::{math::Affine3A, prelude::*};

use super::{RoomBody, TimeStep, Viewer, walking::cruising_speed};
use crate::{
    pack::{Clip, Frame, Motion, Tracks},
    pet::prelude::*,
    rig::{Rig, SPRING_STEP_SECONDS, Still, Swing, Zones},
};

register_types!(Playback);

const FADE_SECONDS: f32 = 0.2;
/// Any slower, and a walk looks like a statue's.
const SLOWEST_WALK_RATE: f32 = 0.6;

#[derive(Component, Reflect, Default)]
pub struct Playback {
    showing: Option<(Arc<Pack>, Arc<Clip>)>,
    began: Moment,
    /// Into the clip, repeats included.
    seconds: f32,
    /// How it looked when this clip began, and for how long that has been fading.
    #[reflect(ignore)]
    fade: Option<(Still, f32)>,
    /// With the seconds that have yet to be stepped.
    #[reflect(ignore)]
    swing: (Swing, f32),
}

impl Playback {
    /// How a 3D pet looks now.
    pub fn still(&self) -> Option<Still> {
        let (pack, clip) = self.showing.as_ref()?;
        let rig = &pack.body.figure.as_ref()?.rig;
        let mut still = still_at(rig, clip.tracks?, self.seconds);
        if let Some((before, seconds)) = &self.fade {
            still = before.toward(&still, SmoothStepCurve.sample_clamped(seconds / FADE_SECONDS));
        }
        rig.springs.apply(&self.swing.0, &mut still.pose);
        Some(still)
    }

    fn swing_springs(&mut self, rig: &Rig, place: Affine3A, seconds: f32) {
        const MOST_SECONDS_AT_ONCE: f32 = 0.1;
        let Some(still) = (!rig.springs.is_empty()).then(|| self.still()).flatten() else { return };
        let (swing, owed) = &mut self.swing;
        *owed = (*owed + seconds).min(MOST_SECONDS_AT_ONCE);
        while *owed >= SPRING_STEP_SECONDS {
            rig.swing(&still, place, swing);
            *owed -= SPRING_STEP_SECONDS;
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        let (_, clip) = self.showing.as_ref()?;
        clip.frames.get(clip.frame_at(Duration::from_secs_f32(self.seconds)).0)
    }

    /// Its zones in its own space.
    pub fn zones(&self, pack: &Pack) -> Zones {
        self.still().map_or_else(|| Zones::typical(RoomBody::size_of(pack)), |still| still.zones)
    }
}

/// Between two baked frames, so that it is smooth at any frame rate.
pub(super) fn still_at(rig: &Rig, tracks: Tracks, seconds: f32) -> Still {
    let take = rig.take(tracks.take);
    let last_seconds = (take.frames.len() - 1) as f32 * take.frame_seconds;
    let seconds = if tracks.is_reversed { (last_seconds - seconds).max(0.0) } else { seconds };
    let (frame, next, share) = take.frames_at(seconds);
    take.frames[frame].toward(&take.frames[next], share)
}

/// A character that walks mostly toward the viewer or away shows its front or its back.
pub(super) fn turn_walkers(
    mut pets: Query<(&CurrentPack, &mut Activity, &RoomBody)>,
    viewer: Res<Viewer>,
) {
    const STEEPEST_PROFILE: f32 = 1.5;
    for (current_pack, mut activity, body) in &mut pets {
        if !(current_pack.persona.is_character && activity.is_walking()) {
            continue;
        }
        let (away, across) =
            (body.forward().dot(*viewer.gaze), body.forward().perp_dot(*viewer.gaze));
        let head_on = current_pack.clip(if away > 0.0 { "walk_back" } else { "walk_front" });
        let clip = head_on.filter(|_| away.abs() > across.abs() * STEEPEST_PROFILE);
        activity.clip =
            clip.unwrap_or_else(|| current_pack.resolve_clip(&activity.wanted_clip).0).clone();
    }
}

pub(super) fn play(
    mut pets: Query<
        (&Preferences, &CurrentPack, &Activity, &RoomBody, &mut Playback),
        Without<super::furniture::Furniture>,
    >,
    (clock, step, settings): (Res<Clock>, Res<TimeStep>, Res<Settings>),
) {
    for (preferences, current_pack, activity, body, mut playback) in &mut pets {
        playback.fade = (playback.fade.take())
            .map(|(before, seconds)| (before, seconds + step.seconds))
            .filter(|(_, seconds)| *seconds < FADE_SECONDS);
        let is_same_body =
            |pack: &Pack| Arc::ptr_eq(&pack.default_clip, &current_pack.default_clip);
        let is_same_clip =
            playback.showing.as_ref().is_some_and(|(_, it)| Arc::ptr_eq(it, &activity.clip));
        let is_new_start = playback.began != activity.began;
        if !playback.showing.as_ref().is_some_and(|(pack, _)| is_same_body(pack)) {
            // Another model has other bones. It takes up the clip where the last one was.
            (playback.fade, playback.swing) = default();
        } else if is_new_start || !is_same_clip {
            playback.fade = playback.still().map(|still| (still, 0.0));
        }
        playback.seconds = match activity.motion() {
            Motion::Walk { .. } if is_new_start => 0.0,
            Motion::Walk { .. } => {
                let cruising = cruising_speed(preferences, current_pack, activity, &settings);
                let share = body.velocity.length() / cruising;
                let gait = current_pack.body.figure.as_ref().zip(activity.clip.tracks);
                let own_speed =
                    gait.and_then(|(figure, tracks)| figure.gait_speeds.get(&tracks.take));
                let usual = own_speed
                    .map_or(activity.rate(&settings), |it| cruising / (it * preferences.scale()));
                let rate = (usual * share).max(SLOWEST_WALK_RATE.min(usual));
                (playback.seconds + step.seconds * rate) % activity.clip.length().as_secs_f32()
            }
            _ => activity.played(clock.now(), &settings).as_secs_f32(),
        };
        playback.began = activity.began;
        playback.showing = Some((current_pack.0.clone(), activity.clip.clone()));
        if let Some(figure) = &current_pack.body.figure {
            playback.swing_springs(&figure.rig, body.placement(preferences), step.seconds);
        }
    }
}
