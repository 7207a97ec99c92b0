//! The session's life, from its creation to whatever ends it.
//!
//! bevy_mod_openxr's own plugins panic when the runtime goes away, so its parts are driven from here.

use std::{
    fmt::Display,
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{
    camera::{ManualTextureViewHandle, RenderTarget},
    diagnostic::FrameCount,
    prelude::*,
    render::{RenderApp, render_resource::TextureFormat},
};
use bevy_mod_openxr::{
    environment_blend_mode::OxrEnvironmentBlendModes,
    exts::OxrEnabledExtensions,
    features::{
        fb_passthrough::{OxrFbPassthroughPlugin, supports_passthrough},
        overlay::OxrSessionCreateInfoOverlay,
    },
    init::create_xr_session,
    render::{XR_TEXTURE_INDEX, init_views},
    resources::{OxrInstance, OxrSessionConfig, OxrSystemId},
    session::{OxrSession, OxrSessionCreateNextChain},
};
use bevy_mod_xr::{
    camera::{XrCamera, XrCameraPlugin, XrProjection},
    session::{XrFirst, XrHandleEvents, XrSessionPlugin},
    spaces::XrPrimaryReferenceSpace,
};
use openxr::{
    EnvironmentBlendMode, Event, EventDataBuffer, ReferenceSpaceType, SessionState,
    ViewConfigurationType,
};

use super::{
    body::Tracking,
    devices::Devices,
    runtime::{Connection, SessionOptions},
};
use crate::{
    base::{error::failure, language::t, reflection::register_types},
    control::HeadsetLink,
    render,
    room_view::Immersion,
};

register_types!(Session, Loss);

/// By then the window's camera is there, and egui has taken it and not an eye.
const FIRST_FRAME: u32 = 2;
const IDLE_FRAME: Duration = Duration::from_millis(100);
const NEAR_METRES: f32 = 0.04;

#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Session {
    wishes: SessionOptions,
    has_passthrough: bool,
    #[reflect(ignore)]
    pub state: SessionState,
    /// Between its beginning and its end, frames must be exchanged with the runtime.
    pub is_running: bool,
    #[reflect(ignore)]
    pub space: ReferenceSpaceType,
    /// When a recentring that has been announced takes effect.
    #[reflect(ignore)]
    pub recentres_at: Option<openxr::Time>,
}

/// The first failure of the runtime. The app and its renderer share it, and call the runtime no more.
#[derive(Resource, Reflect, Clone, Default)]
pub struct Loss(#[reflect(ignore)] Arc<OnceLock<String>>);

impl Loss {
    pub fn check<T>(&self, outcome: Result<T, impl Display>) -> Option<T> {
        outcome.map_err(|cause| self.0.set(cause.to_string())).ok()
    }

    pub fn has_happened(&self) -> bool {
        self.0.get().is_some()
    }
}

pub fn plug_in(
    app: &mut App,
    Connection { instance, system, extensions, graphics, wishes }: Connection,
) {
    use EnvironmentBlendMode as Blend;
    let has_passthrough = supports_passthrough(&instance, OxrSystemId(system)).unwrap_or(false);
    let config = OxrSessionConfig {
        blend_mode_preference: vec![Blend::ALPHA_BLEND, Blend::OPAQUE, Blend::ADDITIVE],
        formats: Some(vec![TextureFormat::Bgra8UnormSrgb, TextureFormat::Rgba8UnormSrgb]),
        resolutions: None,
    };
    let (state, space, loss) = (SessionState::IDLE, ReferenceSpaceType::STAGE, Loss::default());
    app.sub_app_mut(RenderApp).insert_resource(loss.clone());
    let session =
        Session { wishes, has_passthrough, state, is_running: false, space, recentres_at: None };
    let open = open.run_if(|frame: Res<FrameCount>| frame.0 == FIRST_FRAME);
    let follow = follow_events.run_if(resource_exists::<OxrSession>);
    app.add_plugins((XrSessionPlugin { auto_handle: false }, XrCameraPlugin))
        .insert_resource(session)
        .insert_resource(loss)
        .insert_resource(config)
        .insert_resource(instance)
        .insert_resource(OxrSystemId(system))
        .insert_resource(OxrEnabledExtensions(extensions))
        .insert_non_send(graphics)
        .init_non_send::<OxrSessionCreateNextChain>()
        .add_systems(XrFirst, (open, follow, report).chain().in_set(XrHandleEvents::Poll));
    if has_passthrough {
        app.add_plugins(OxrFbPassthroughPlugin);
    }
}

fn open(world: &mut World) {
    let outcome = try_to_open(world);
    if let Err(cause) = outcome {
        let error = failure!(t!("vr-would-not-start", cause));
        world.resource_mut::<HeadsetLink>().end = Some(Err(error));
    }
}

fn try_to_open(world: &mut World) -> Result<(), Box<dyn std::error::Error>> {
    let Session { wishes, has_passthrough, .. } = *world.resource();
    if wishes.is_overlay {
        // In front of the main program, which has the place 0.
        let placement = OxrSessionCreateInfoOverlay::new(default(), 1);
        world.non_send_mut::<OxrSessionCreateNextChain>().push(placement);
    }
    create_xr_session(world);
    let session = world.get_resource::<OxrSession>().ok_or_else(|| t!("vr-refused"))?.clone();
    let has_stage = session.enumerate_reference_spaces()?.contains(&ReferenceSpaceType::STAGE);
    let space = if has_stage && !wishes.is_seated {
        ReferenceSpaceType::STAGE
    } else {
        ReferenceSpaceType::LOCAL
    };
    world.insert_resource(XrPrimaryReferenceSpace(
        session.create_reference_space(space, Isometry3d::IDENTITY)?,
    ));
    world.insert_resource(Devices::new(&session, space)?);
    world.resource_mut::<Session>().space = space;
    world.resource_mut::<Tracking>().knows_floor = space == ReferenceSpaceType::STAGE;

    let is_blended =
        world.resource::<OxrEnvironmentBlendModes>().blend_mode() != EnvironmentBlendMode::OPAQUE;
    let is_see_through = wishes.is_overlay || has_passthrough || is_blended;
    world.insert_resource(Immersion { is_see_through });
    world.run_system_cached(init_views::<false>).map_err(|error| error.to_string())?;
    for index in 0..2 {
        let clear_color = if is_see_through { Color::NONE.into() } else { default() };
        world.spawn((
            Name::new("Eye"),
            XrCamera(index),
            render::camera(),
            Camera { clear_color, is_active: false, ..default() },
            RenderTarget::TextureView(ManualTextureViewHandle(XR_TEXTURE_INDEX + index)),
            Projection::custom(XrProjection { near: NEAR_METRES, ..default() }),
        ));
    }

    let runtime = session.instance().properties()?.runtime_name;
    let status = &mut world.resource_mut::<HeadsetLink>().status;
    status.runtime = crate::base::text::one_line(&runtime, 80);
    status.space = format!("{space:?}").to_lowercase();
    status.backdrop = match (wishes.is_overlay, is_see_through) {
        (true, _) => "overlay",
        (false, true) => "passthrough",
        (false, false) => "room",
    }
    .to_owned();
    Ok(())
}

fn follow_events(
    (instance, handle, loss): (Res<OxrInstance>, Res<OxrSession>, Res<Loss>),
    mut session: ResMut<Session>,
    mut headset_link: ResMut<HeadsetLink>,
) {
    let mut buffer = EventDataBuffer::default();
    while !loss.has_happened()
        && let Some(event) = loss.check(instance.poll_event(&mut buffer)).flatten()
    {
        let state = match event {
            Event::SessionStateChanged(change) => change.state(),
            Event::InstanceLossPending(_) => SessionState::LOSS_PENDING,
            Event::ReferenceSpaceChangePending(change)
                if change.reference_space_type() == session.space =>
            {
                session.recentres_at = Some(change.change_time());
                continue;
            }
            _ => continue,
        };
        match (std::mem::replace(&mut session.state, state), state) {
            (_, SessionState::READY) => {
                session.is_running =
                    loss.check(handle.begin(ViewConfigurationType::PRIMARY_STEREO)).is_some();
            }
            (_, SessionState::STOPPING) => {
                session.is_running = false;
                loss.check(handle.end());
            }
            (SessionState::VISIBLE, SessionState::SYNCHRONIZED) => {
                headset_link.wants_save = true;
                warn!(
                    "the headset is off, or shows something else; the pets are saved, and wait for you"
                );
            }
            (_, SessionState::EXITING) => headset_link.end = Some(Ok(())),
            (_, SessionState::LOSS_PENDING) => _ = loss.check(Err::<(), _>(t!("vr-shutting-down"))),
            _ => {}
        }
    }
}

fn report(
    session: Res<Session>,
    loss: Res<Loss>,
    mut headset_link: ResMut<HeadsetLink>,
    mut is_told: Local<bool>,
) {
    headset_link.status.session = format!("{:?}", session.state).to_lowercase();
    // While it runs, the runtime sets the pace.
    headset_link.frame_time = if session.is_running { Duration::ZERO } else { IDLE_FRAME };
    if let Some(cause) = loss.0.get().filter(|_| !std::mem::replace(&mut *is_told, true)) {
        headset_link.end = Some(Err(failure!(t!("vr-lost", cause))));
    }
}
