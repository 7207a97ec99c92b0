//! What the panel, the window and the room share: checks that a renderer can start, and an app that draws
//! only when it has been woken.

use std::{sync::Arc, time::Duration};

use bevy::{
    app::{MainScheduleOrder, TerminalCtrlCHandlerPlugin},
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::NonSendMarker,
    },
    log::LogPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{MemoryHints, PowerPreference, WgpuSettings},
    },
    transform::StaticTransformOptimizations,
    window::{Monitor, PresentMode, RawHandleWrapper, RequestRedraw, WindowResizeConstraints},
    winit::{EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiPlugin, egui};

use crate::{
    base::error::{Result, failure},
    panel::WindowRequests,
    platform::Waker,
};

/// Shaders load over the first frames, and nothing wakes the app when they have.
pub const WARM_UP_FRAMES: u32 = 12;
/// What a window leaves free of a small monitor.
const FRAME_AND_BARS_PX: Vec2 = Vec2::new(40.0, 144.0);
const ALMOST_NEVER: Duration = Duration::from_secs(3600);
/// Not OpenGL, which is found where no Vulkan driver is and then cannot present.
const BACKENDS: wgpu::Backends = wgpu::Backends::PRIMARY;

// Not translated: only a terminal shows it.
/// Each of these would otherwise be a panic deep in winit or wgpu.
pub fn check_support() -> Result {
    #[cfg(target_os = "linux")]
    crate::platform::check_window_libraries()?;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: BACKENDS,
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    });
    if bevy::tasks::block_on(instance.enumerate_adapters(BACKENDS)).is_empty() {
        let remedy = if cfg!(target_os = "linux") {
            "a Vulkan driver and none works here; install your GPU's (on Debian and Ubuntu: \
             apt install mesa-vulkan-drivers, which also serves without a GPU)"
        } else {
            "a GPU driver and none works here; install or update your GPU's"
        };
        return Err(failure!("this needs {remedy}. Pets on the desktop need none"));
    }
    Ok(())
}

pub enum WindowContent {
    /// Only egui. The app comes with the camera that it needs, where a scene spawns its own.
    Widgets,
    FlatScene,
    Room,
    /// On the GPU that a headset has chosen, which also sets the pace.
    #[cfg(feature = "xr")]
    Stereo(Box<bevy::render::settings::RenderCreation>),
}

/// An app with one window and egui, and the way to wake it from another thread.
pub fn windowed_app(title: &str, min_size: Vec2, content: WindowContent) -> (App, Waker) {
    let mut window = Window {
        title: title.to_owned(),
        name: Some(crate::base::launcher::APP_ID.to_owned()),
        resolution: (1180, 760).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: min_size.x,
            min_height: min_size.y,
            ..default()
        },
        ..default()
    };
    let thrifty = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        backends: Some(BACKENDS),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let mut app = App::new();
    if matches!(content, WindowContent::Widgets) {
        app.add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        });
    }
    #[cfg(target_os = "linux")]
    if matches!(content, WindowContent::Widgets | WindowContent::FlatScene) {
        app.add_systems(Update, keep_pixels);
    }
    let renderer = match content {
        #[cfg(feature = "xr")]
        WindowContent::Stereo(gpu) => RenderPlugin { render_creation: *gpu, ..default() },
        _ => RenderPlugin {
            render_creation: thrifty.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        },
    };
    if !renderer.synchronous_pipeline_compilation {
        window.present_mode = PresentMode::AutoNoVsync;
    }
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
        .set(renderer)
        .set(ImagePlugin::default_nearest())
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        // It would show each frame only when the next is drawn, which may be never.
        .disable::<PipelinedRenderingPlugin>();
    app.set_error_handler(bevy::ecs::error::error)
        .add_plugins((plugins, EguiPlugin::default(), super::keyboard::plugin))
        .insert_resource(sleeping_for(ALMOST_NEVER))
        // Finding the few transforms that have changed would wake another thread at each frame.
        .insert_resource(StaticTransformOptimizations::Disabled)
        .add_systems(Update, (warm_up, dress_window));
    skip_fixed_updates(app.world_mut());
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    (app, Arc::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)))
}

// Not translated: only a terminal shows it.
pub fn run(mut app: App) -> Result {
    run_on_one_thread(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        run_on_one_thread(renderer.world_mut());
        // Bevy had set this on the executor that was just replaced.
        renderer.edit_schedule(ExtractSchedule, |it| _ = it.set_apply_final_deferred(false));
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(failure!(
            "the window stopped after a graphics error; try updating the GPU's driver"
        )),
    }
}

/// The work of each system is far less than that of waking another thread for it.
pub fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Nothing here uses them, and a slow frame would run several.
fn skip_fixed_updates(world: &mut World) {
    world.resource_mut::<MainScheduleOrder>().labels.retain(|it| *it != RunFixedMainLoop.intern());
    // Bevy would otherwise keep each message until a fixed update had seen it.
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}

fn sleeping_for(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn warm_up(frame: Res<bevy::diagnostic::FrameCount>, mut redraws: MessageWriter<RequestRedraw>) {
    if frame.0 <= WARM_UP_FRAMES {
        redraws.write(RequestRedraw);
    }
}

/// Sizes and marks the window, once it is there.
fn dress_window(
    window: Single<(Entity, &mut Window), Added<RawHandleWrapper>>,
    monitors: Query<&Monitor>,
    _main_thread: NonSendMarker,
) -> bevy::prelude::Result {
    let (entity, mut window) = window.into_inner();
    let logical_size = |it: &Monitor| it.physical_size().as_vec2() / it.scale_factor as f32;
    let room = monitors.iter().map(logical_size).fold(Vec2::MAX, Vec2::min) - FRAME_AND_BARS_PX;
    let size = window.size().min(room);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
    let picture = crate::art::decode(include_bytes!("../../assets/icon.png"))?;
    let icon = winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height())?;
    WINIT_WINDOWS
        .with_borrow(|all| all.get_window(entity).map(|it| it.set_window_icon(Some(icon))));
    Ok(())
}

/// Or pets would leave a trail on it.
#[cfg(target_os = "linux")]
fn keep_pixels(
    window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>,
) -> bevy::prelude::Result {
    if let wgpu::rwh::RawWindowHandle::Xlib(handle) = window.get_window_handle() {
        crate::platform::keep_window_pixels(handle.window.try_into()?)?;
    }
    Ok(())
}

pub fn whole_window(context: &egui::Context) -> egui::Ui {
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    egui::Ui::new(context.clone(), "window".into(), builder)
}

/// The panel times its animations this way, since bevy_egui treats any timed repaint as "now".
pub fn grant(wishes: WindowRequests, window: &mut Window, winit: &mut WinitSettings) {
    *winit = sleeping_for(wishes.redraw_in.unwrap_or(ALMOST_NEVER));
    window.focused |= wishes.come_forward;
}
