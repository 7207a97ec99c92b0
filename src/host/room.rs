//! `perch room`: the pets in a 3D room.
//!
//! Their `PetApp` runs on the main thread, one update to a frame, inside the app that draws them.

use super::pack_loading::are_packs_loaded;
use crate::{pet::WallClock, room_view::RoomMenu};
use std::{
    cell::RefCell,
    rc::Rc,
    sync::{Arc, OnceLock, mpsc},
    time::Duration,
};

use bevy::{diagnostic::FrameCount, prelude::*};
use image::RgbaImage;

use super::{
    PetAppSetup, WorldKind,
    graphics::{self, WindowContent},
    overlay::{self, Overlay},
    room_pace::RoomPace,
    screenshot,
    session::{self, Claim, HostSession, QuitSwitch, claim},
};
use crate::{
    base::{
        error::{Error, Result},
        language::{phrase, t},
    },
    control::{Client, Ending, FramesDrawn, HeadsetLink, Mailbox},
    library::{self, Library},
    pack::{Pack, PackId, PackKey},
    pet::Pace,
    protocol::Command,
    room::{self, Inputs, PetSnapshot, Scrub},
    room_view::{self, Cast, ModelTools, Unhurried, ViewSystems},
    settings::{Home, Role, Settings},
};

/// A room that is only glanced at need not keep up with the monitor.
const UNFOCUSED_FRAME: Duration = Duration::from_millis(33);
/// Above the floor, where a mouse holds food, and the end of what dangles from it.
const HELD_OUT_METRES: (f32, f32) = (0.14, 0.2);
/// The hour of a picture that is taken by a command, so that it is always the same.
const POSED_HOUR: f32 = 11.0;

#[derive(Default)]
pub struct RoomOptions {
    /// With one, the room is a preview of it: no lock, no save and no socket.
    pub preview: Option<(PackKey, Arc<Pack>)>,
    /// The preview is furnished by this, and not by the setting.
    pub room: Option<(PackKey, Arc<Pack>)>,
    pub scrub: Option<Scrub>,
    /// Gets one picture of the room, which then closes.
    pub screenshot: Option<mpsc::Sender<RgbaImage>>,
    /// With one, the room is in it, and the window is its mirror.
    #[cfg(feature = "xr")]
    pub headset: Option<crate::xr::Runtime>,
}

/// The pets' side of the room. It is shared with the code that tells of a failure once the window has closed.
enum Pets {
    /// They are asked for only once the window has shown that it can draw.
    Awaited(Box<dyn FnOnce() -> Result<HostSession>>),
    Here(Box<HostSession>),
    Gone(Option<Error>),
}

/// Dropping it saves the pets. On macOS, Quit empties the world and never returns from the app.
#[derive(Deref)]
struct SharedPets(Rc<RefCell<Pets>>);

impl Drop for SharedPets {
    fn drop(&mut self) {
        if matches!(*self.borrow(), Pets::Here(_)) {
            self.replace(Pets::Gone(None));
        }
    }
}

/// Returns a message for the user if a room was open already.
pub fn run_room(home: &Home, options: RoomOptions) -> Result<Option<&'static str>> {
    #[cfg(feature = "xr")]
    let (gpu, headset) = options.headset.map(crate::xr::Runtime::into_parts).unzip();
    #[cfg(feature = "xr")]
    let stereo = gpu.map(|gpu| WindowContent::Stereo(Box::new(gpu)));
    #[cfg(not(feature = "xr"))]
    let stereo = Option::<WindowContent>::default();
    // A headset takes the pets from a flat room, and never the other way.
    let role =
        if stereo.is_some() || Role::Headset.is_taken(home) { Role::Headset } else { Role::Room };
    let hint =
        if stereo.is_some() { phrase!("host-mirror-hint") } else { phrase!("host-room-hint") };
    let _role = match options.preview.is_none().then(|| claim(role, home)) {
        Some(Claim::Taken) => {
            Client::connect(home)?.ask(&Command::Panel { pet: None })?;
            // Not translated: only a terminal shows it.
            return Ok(Some("The pets are already in the room; opening its panel."));
        }
        ours => ours,
    };
    graphics::check_support()?;
    let quit = QuitSwitch::on_signals()?;
    let content = stereo.unwrap_or(WindowContent::Room);
    let (mut app, wake) =
        graphics::windowed_app(&t!("host-room-title"), Vec2::new(480.0, 360.0), content);
    let (mailbox, is_posed) = (Arc::new(OnceLock::new()), options.screenshot.is_some());
    let mut overlay =
        Overlay::new(home, mailbox.clone(), wake.clone(), (!is_posed).then_some(hint));
    overlay.offers_way_back = options.preview.is_none();
    #[cfg(feature = "xr")]
    if let Some(headset) = headset {
        headset.plug_into(&mut app, home);
    }
    app.insert_resource(RoomPace::new(wake.clone()));
    let (opener, home, preview, room) =
        (overlay.opener(), home.clone(), options.preview, options.room);
    let begin = move || {
        let setup =
            PetAppSetup { world: WorldKind::Room, ..session::live_setup(&home, room::NAME, wake) };
        let extend = |app: &mut App| {
            mailbox.get_or_init(|| app.world().resource::<Mailbox>().clone());
            app.insert_resource(opener).insert_resource(Pace { is_paused: is_posed, ..default() });
        };
        let Some((key, pack)) = preview else {
            return HostSession::begin(&home, setup, || default_model(&home), &quit, extend);
        };
        let mut session = HostSession::preview(&home, setup, extend);
        room.into_iter().for_each(|(key, pack)| session.pet_app().furnish(&key, pack));
        session.pet_app().add(&key, pack, 1, Some(Vec2::new(0.0, 0.2))).map(|()| session)
    };

    let pets = Rc::new(RefCell::new(Pets::Awaited(Box::new(begin))));
    app.insert_non_send(SharedPets(pets.clone()))
        .insert_resource(overlay)
        .insert_resource(ModelTools { scrub: options.scrub, ..default() })
        .add_plugins((room_view::plugin, overlay::plugin))
        .add_systems(Update, live_one_frame.in_set(ViewSystems::Live));
    if let Some(destination) = options.screenshot {
        screenshot::take_one::<PetSnapshot>(app.insert_resource(Unhurried), destination);
    }
    let drawn = graphics::run(app);
    match pets.replace(Pets::Gone(None)) {
        Pets::Gone(Some(error)) => Err(error),
        _ => drawn.map(|()| None),
    }
}

/// The model that a room shows until another is picked.
pub fn default_model(home: &Home) -> PackId {
    let packs = Library::at(home).list();
    let model = library::default_model(&library::model_menu(&packs));
    model.map_or_else(session::first_pack, |loaded| loaded.found.id.clone())
}

fn live_one_frame(
    pets: NonSend<SharedPets>,
    (inputs, studio, time, frame): (Res<Inputs>, Res<ModelTools>, Res<Time<Real>>, Res<FrameCount>),
    (mut cast, mut overlay, mut menu): (ResMut<Cast>, ResMut<Overlay>, ResMut<RoomMenu>),
    (posed, mut pace): (Option<Res<Unhurried>>, ResMut<RoomPace>),
    (window, keys): (Single<&Window>, Res<ButtonInput<KeyCode>>),
    mut headset_link: Option<ResMut<HeadsetLink>>,
    mut exit: MessageWriter<AppExit>,
) -> bevy::ecs::error::Result {
    let mut pets = pets.borrow_mut();
    let is_ready = frame.0 >= graphics::WARM_UP_FRAMES / 2
        && headset_link.as_ref().is_none_or(|it| it.is_ready);
    overlay.redraw_in = headset_link.as_ref().map(|it| it.frame_time);
    *pets = match std::mem::replace(&mut *pets, Pets::Gone(None)) {
        _ if let Some(end) = headset_link.as_mut().and_then(|it| it.end.take()) => {
            Pets::Gone(end.err())
        }
        Pets::Awaited(begin) if is_ready => begin()
            .map_or_else(|error| Pets::Gone(Some(error)), |session| Pets::Here(Box::new(session))),
        other => other,
    };
    let session = match &mut *pets {
        Pets::Here(session) => session,
        Pets::Awaited(_) => return Ok(()),
        Pets::Gone(_) => return Ok(_ = exit.write(AppExit::Success)),
    };
    let pet_app = session.pet_app();
    pet_app.note_wake();
    pet_app.pass_frame(pace.time_lived(time.delta()));
    pet_app.act(|world| {
        room::take_inputs(world, *inputs);
        world.insert_resource(FramesDrawn(frame.0));
        headset_link.iter_mut().for_each(|headset_link| headset_link.exchange_with(world));
    });
    let had_mail = pet_app.read_mail(Duration::ZERO);
    session.keep_up();

    let pet_app = session.pet_app();
    if pet_app.world().contains_resource::<Ending>() {
        exit.write(AppExit::Success);
    }
    menu.entries = pet_app.room_menu(menu.subject.clone())?;
    // A picture waits for the furniture.
    if posed.is_none() || are_packs_loaded(pet_app.world()) {
        cast.snapshots = pet_app.snapshots(studio.scrub.clone())?;
    }
    cast.gizmos = pet_app.room_gizmos()?;
    let world = pet_app.world();
    let now = world.resource::<WallClock>().read(world.resource());
    cast.hour =
        posed.map_or(f32::from(now.hour()) + f32::from(now.minute()) / 60.0, |_| POSED_HOUR);
    menu.is_dark = world.resource::<Settings>().theme.is_dark(None);
    cast.room = (**world.resource::<room::CurrentRoom>()).clone();
    let dangling = cast
        .snapshots
        .iter()
        .find(|it| room::dangles(&it.pack))
        .map(|it| room::RoomBody::size_of(&it.pack).y * it.placement.x_axis.length());
    cast.holding_height = dangling
        .map(|it| it + HELD_OUT_METRES.1)
        .or(world.resource::<room::HeldFood>().is_held().then_some(HELD_OUT_METRES.0));
    cast.text_size_px = pet_app.world().resource::<Settings>().text_size_px;
    cast.feelings = room::feelings(pet_app.world());
    let is_handled =
        menu.subject.is_some() || inputs.hands[0].is_some() || keys.get_pressed().len() > 0;
    let frame_time = if window.focused { Duration::ZERO } else { UNFOCUSED_FRAME };
    let is_moving = is_handled | pace.plan(&cast.snapshots, pet_app, had_mail, frame_time);
    overlay.redraw_in = overlay.redraw_in.or(is_moving.then_some(frame_time));
    Ok(())
}
