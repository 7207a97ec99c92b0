//! Reads the headset, the controllers and tracked hands, and makes the controllers purr.

use bevy::prelude::*;
use bevy_mod_openxr::{helper_traits::ToIsometry3d, resources::OxrFrameState, session::OxrSession};
use openxr::{
    Action, ActionSet, Binding, HandJoint, HandTracker, Haptic, HapticVibration, Path, Posef,
    ReferenceSpaceType, SessionState, Space, SpaceLocationFlags,
};

use super::{
    body::{Controller, Fingers, TrackedHand, Tracking},
    frames::is_under_way,
    session::{Loss, Session},
};
use crate::{
    base::{language::t, reflection::register_types},
    room::Feel,
    room_view::{Cast, ViewSystems},
};

register_types!(Devices);

const SIDES: [(&str, openxr::Hand); 2] =
    [("left", openxr::Hand::LEFT), ("right", openxr::Hand::RIGHT)];
/// Each profile's inputs for gripping, for selecting, and for the menu on the left and the right.
const PROFILES: [(&str, &str, &str, [&str; 2]); 4] = [
    ("khr/simple_controller", "select/click", "select/click", ["menu/click"; 2]),
    ("oculus/touch_controller", "squeeze/value", "trigger/value", ["y/click", "b/click"]),
    ("valve/index_controller", "squeeze/value", "trigger/value", ["b/click"; 2]),
    ("htc/vive_controller", "squeeze/click", "trigger/value", ["menu/click"; 2]),
];
/// A cat purrs at about this many hertz, and breathes this many times a second.
const PURR_HERTZ: f32 = 26.0;
const BREATHS_PER_SECOND: f32 = 0.6;
const PULSE_NANOS: i64 = 60_000_000;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (notice_absence, read_devices.run_if(is_under_way)).chain())
        .add_systems(Update, vibrate.run_if(is_under_way).after(ViewSystems::Live));
}

#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Devices {
    #[reflect(ignore)]
    base: Space,
    #[reflect(ignore)]
    head: Space,
    #[reflect(ignore)]
    actions: ActionSet,
    #[reflect(ignore)]
    grip: Action<bool>,
    #[reflect(ignore)]
    select: Action<bool>,
    #[reflect(ignore)]
    menu: Action<bool>,
    #[reflect(ignore)]
    haptic: Action<Haptic>,
    #[reflect(ignore)]
    sides: Vec<Side>,
}

struct Side {
    path: Path,
    palm: Space,
    aim: Space,
    fingers: Option<HandTracker>,
}

impl Devices {
    pub fn new(
        session: &openxr::Session<openxr::AnyGraphics>,
        space: ReferenceSpaceType,
    ) -> openxr::Result<Self> {
        let instance = session.instance();
        let path = |name: String| instance.string_to_path(&name);
        let paths = SIDES.iter().map(|(side, _)| path(format!("/user/hand/{side}")));
        let paths = paths.collect::<openxr::Result<Vec<Path>>>()?;
        let actions = instance.create_action_set("pets", &t!("vr-action-set"), 0)?;
        let palm: Action<Posef> = actions.create_action("hand", &t!("vr-action-hand"), &paths)?;
        let aim: Action<Posef> = actions.create_action("point", &t!("vr-action-point"), &paths)?;
        let grip = actions.create_action("grip", &t!("vr-action-grip"), &paths)?;
        let select = actions.create_action("select", &t!("vr-action-select"), &paths)?;
        let menu = actions.create_action("menu", &t!("vr-action-menu"), &paths)?;
        let haptic = actions.create_action("purr", &t!("vr-action-purr"), &paths)?;
        for (profile, gripping, selecting, menus) in PROFILES {
            let mut bindings = Vec::new();
            for ((side, _), menu_button) in SIDES.iter().zip(menus) {
                let input = |name: &str| path(format!("/user/hand/{side}/input/{name}"));
                bindings.extend([
                    Binding::new(&palm, input("grip/pose")?),
                    Binding::new(&aim, input("aim/pose")?),
                    Binding::new(&grip, input(gripping)?),
                    Binding::new(&select, input(selecting)?),
                    Binding::new(&menu, input(menu_button)?),
                    Binding::new(&haptic, path(format!("/user/hand/{side}/output/haptic"))?),
                ]);
            }
            let name = path(format!("/interaction_profiles/{profile}"))?;
            if let Err(error) = instance.suggest_interaction_profile_bindings(name, &bindings) {
                warn!(
                    "the runtime takes no bindings for {profile} ({error}), so that controller may not work"
                );
            }
        }
        session.attach_action_sets(&[&actions])?;
        let side = |(path, (_, hand)): (Path, (&str, openxr::Hand))| {
            Ok(Side {
                path,
                palm: palm.create_space(session, path, Posef::IDENTITY)?,
                aim: aim.create_space(session, path, Posef::IDENTITY)?,
                // Most headsets cannot track hands.
                fingers: session.create_hand_tracker(hand).ok(),
            })
        };
        Ok(Self {
            base: session.create_reference_space(space, Posef::IDENTITY)?,
            head: session.create_reference_space(ReferenceSpaceType::VIEW, Posef::IDENTITY)?,
            sides: paths.into_iter().zip(SIDES).map(side).collect::<openxr::Result<_>>()?,
            actions,
            grip,
            select,
            menu,
            haptic,
        })
    }

    fn locate(&self, space: &Space, time: openxr::Time) -> Option<Isometry3d> {
        let location = space.locate(&self.base, time).ok()?;
        if_valid(location.location_flags, location.pose)
    }

    /// A controller comes first, since some runtimes guess at the fingers around one.
    fn read_hand(
        &self,
        session: &OxrSession,
        side: &Side,
        time: openxr::Time,
    ) -> Option<TrackedHand> {
        let state =
            |action: &Action<bool>| action.state(session, side.path).ok().filter(|it| it.is_active);
        let is_down = |action| state(action).is_some_and(|it| it.current_state);
        let controller = || {
            // Bare hands may stand in for a controller too, and then have no button for the menu.
            let is_menu_down = state(&self.menu)?.current_state;
            Some(TrackedHand::Controller(Controller {
                palm: self.locate(&side.palm, time)?.translation.into(),
                aim: self.locate(&side.aim, time)?,
                is_gripping: is_down(&self.grip),
                is_selecting: is_down(&self.select),
                is_menu_down,
            }))
        };
        controller().or_else(|| {
            let joints = self.base.locate_hand_joints(side.fingers.as_ref()?, time).ok()??;
            let joint = |name: HandJoint| if_valid(joints[name].location_flags, joints[name].pose);
            Some(TrackedHand::Fingers(Fingers {
                palm: joint(HandJoint::PALM)?,
                thumb_tip: joint(HandJoint::THUMB_TIP)?.translation.into(),
                index_tip: joint(HandJoint::INDEX_TIP)?.translation.into(),
            }))
        })
    }
}

fn if_valid(flags: SpaceLocationFlags, pose: Posef) -> Option<Isometry3d> {
    let valid = SpaceLocationFlags::POSITION_VALID | SpaceLocationFlags::ORIENTATION_VALID;
    Some(pose.to_xr_pose())
        .filter(|it| flags.contains(valid) && it.translation.is_finite() && it.rotation.is_finite())
}

fn notice_absence(session: Res<Session>, mut tracking: ResMut<Tracking>) {
    tracking.is_worn = matches!(session.state, SessionState::VISIBLE | SessionState::FOCUSED);
    (tracking.hands, tracking.was_recentred) = ([None; 2], false);
}

fn read_devices(
    (devices, handle, frame, loss): (Res<Devices>, Res<OxrSession>, Res<OxrFrameState>, Res<Loss>),
    mut session: ResMut<Session>,
    mut tracking: ResMut<Tracking>,
) {
    let time = frame.predicted_display_time;
    tracking.was_recentred =
        session.recentres_at.take_if(|it| it.as_nanos() <= time.as_nanos()).is_some();
    tracking.head = devices.locate(&devices.head, time).or(tracking.head);
    // While the system's own menu is up, the hands are its.
    if session.state == SessionState::FOCUSED
        && loss.check(handle.sync_actions(&[(&devices.actions).into()])).is_some()
    {
        tracking.hands = [0, 1].map(|side| devices.read_hand(&handle, &devices.sides[side], time));
    }
}

fn vibrate(
    (devices, handle): (Res<Devices>, Res<OxrSession>),
    (cast, time): (Res<Cast>, Res<Time<Real>>),
    mut before: Local<[Feel; 2]>,
) {
    let breath = (time.elapsed_secs_wrapped() * BREATHS_PER_SECOND * std::f32::consts::TAU).sin();
    for ((side, feel), before) in
        devices.sides.iter().zip(cast.feelings).zip(std::mem::replace(&mut *before, cast.feelings))
    {
        let (amplitude, hertz) = match feel {
            Feel::Purr => (0.3 + 0.12 * breath, PURR_HERTZ),
            Feel::Fur if before == Feel::Nothing => (0.12, openxr::FREQUENCY_UNSPECIFIED),
            Feel::Weight if before != Feel::Weight => (0.6, openxr::FREQUENCY_UNSPECIFIED),
            _ => continue,
        };
        let pulse = HapticVibration::new()
            .amplitude(amplitude)
            .frequency(hertz)
            .duration(openxr::Duration::from_nanos(PULSE_NANOS));
        match devices.haptic.apply_feedback(&handle, side.path, &pulse) {
            Ok(()) if feel != before => debug!("a hand feels {feel:?}"),
            Ok(()) => {}
            Err(error) => debug!("cannot vibrate: {error}"),
        }
    }
}
