//! The menu in the headset: a board that hangs by a pet, and is worked by pointing.

use bevy::prelude::*;

use super::{
    body::{Tracking, Wearer},
    pages::{BoardAction, BoardButton, PageContents, Printer},
};
use crate::{
    base::reflection::register_types,
    control::HeadsetLink,
    menu::{MenuEntry, floor_entries},
    protocol::Command,
    render::{AlphaMode, Finish, Matt, images},
    room::{PetSnapshot, SceneRole},
    room_view::{RoomMenu, ViewSystems},
};

register_types!(HeadsetMenu, Card);

/// It hangs this far from the eyes, where each of its pixels is this large: 30 degrees in all.
const DISTANCE_METRES: f32 = 0.9;
const METRES_PER_PX: f32 = 0.00067;
/// Where the middle of its top edge is, beside the line from the eyes to its pet.
const ASIDE_METRES: Vec2 = Vec2::new(0.48, 0.2);
/// A pet farther from the gaze than this leaves the menu ahead.
const IN_VIEW_RADIANS: f32 = 0.9;
/// How far above or below the level of the eyes it may be.
const PITCHES: (f32, f32) = (-0.75, 0.1);
const CLOSES_BEYOND_METRES: f32 = 2.5;
const BEAM_METRES: (f32, f32) = (0.003, 0.35);

pub fn plugin(app: &mut App) {
    app.init_resource::<HeadsetMenu>().add_systems(Startup, spawn_cards).add_systems(
        Update,
        (open_and_close, print_pages, point, draw).chain().in_set(ViewSystems::Draw),
    );
}

struct PrintedPage {
    material: Matt,
    size_px: Vec2,
    buttons: Vec<BoardButton>,
}

#[derive(Resource, Reflect, Default)]
struct HeadsetMenu {
    /// The submenus that have been entered, each by its place in the one before.
    path: Vec<usize>,
    page: usize,
    /// What was last sent to be printed.
    #[reflect(ignore)]
    ordered: PageContents,
    #[reflect(ignore)]
    printed: Option<PrintedPage>,
    /// The middle of its top edge, while it is open. It faces its +z.
    place: Option<Transform>,

    /// The button that each hand points at, and how far off the board is along its ray.
    hits: [Option<(Option<Rect>, f32)>; 2],
}

#[derive(Component, Reflect, Clone, Copy)]
enum Card {
    Board,

    Hover(usize),
    Beam(usize),
}

fn spawn_cards(
    mut commands: Commands,
    (mut meshes, mut pictures): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
) {
    let (square, rod) = (meshes.add(Rectangle::default()), meshes.add(Cuboid::default()));
    let mut tint = |colour| Matt::plain(colour, Finish::Card, &mut pictures);
    let (wash, beam) = (tint([255, 150, 60, 90]), tint([255, 150, 60, 255]));
    for (card, mesh, material) in [
        (Card::Board, &square, &wash),
        (Card::Hover(0), &square, &wash),
        (Card::Hover(1), &square, &wash),
        (Card::Beam(0), &rod, &beam),
        (Card::Beam(1), &rod, &beam),
    ] {
        commands.spawn((card, Mesh3d(mesh.clone()), material.clone(), Visibility::Hidden));
    }
}

fn print_pages(
    (printer, tracking, room_menu): (Res<Printer>, Res<Tracking>, Res<RoomMenu>),
    (mut menu, mut headset_link): (ResMut<HeadsetMenu>, ResMut<HeadsetLink>),
    mut pictures: ResMut<Assets<Image>>,
) {
    if let Some((picture, buttons)) = printer.take() {
        let size_px = UVec2::from(picture.dimensions()).as_vec2();
        let material = Matt::card(pictures.add(images::smooth(picture)), AlphaMode::Mask);
        menu.printed = Some(PrintedPage { material, size_px, buttons });
    }
    if menu.place.is_none() {
        *menu = HeadsetMenu::default();
    } else if !room_menu.entries.is_empty() {
        let floor =
            floor_entries(headset_link.eye_height_cm).into_iter().filter(|_| !tracking.knows_floor);
        let enter = |mut entries: Vec<MenuEntry>, place: &usize| match (*place < entries.len())
            .then(|| entries.swap_remove(*place))
        {
            Some(MenuEntry::Submenu { entries, .. }) => entries,
            _ => Vec::new(),
        };
        let entries =
            menu.path.iter().fold(room_menu.entries.iter().cloned().chain(floor).collect(), enter);
        let wanted = PageContents { entries, page: menu.page, is_submenu: !menu.path.is_empty() };
        if wanted != menu.ordered && printer.start(wanted.clone()) {
            menu.ordered = wanted;
        }
    }
    headset_link.status.menu_open = menu.printed.is_some();
}

fn open_and_close(
    pets: Query<&PetSnapshot>,
    (wearer, tracking): (Res<Wearer>, Res<Tracking>),
    (mut menu, mut room_menu, mut headset_link): (
        ResMut<HeadsetMenu>,
        ResMut<RoomMenu>,
        ResMut<HeadsetLink>,
    ),
) {
    let head = wearer.head;
    let is_left_behind = |place: &mut Transform| {
        place.translation.distance(head.translation - wearer.lift) > CLOSES_BEYOND_METRES
    };
    menu.place
        .take_if(|place| is_left_behind(place) || tracking.was_recentred || !tracking.is_worn);
    if wearer.asks_for_menu && menu.place.take().is_none() {
        let off_gaze =
            |pet: &&PetSnapshot| head.forward().angle_between(pet.crown - head.translation);
        let pet = pets
            .iter()
            .filter(|it| it.role == SceneRole::Pet)
            .min_by(|a, b| off_gaze(a).total_cmp(&off_gaze(b)));
        let toward =
            pet.filter(|it| off_gaze(it) < IN_VIEW_RADIANS).map(|it| it.crown - head.translation);
        let (yaw, pitch, _) = Transform::IDENTITY
            .looking_to(toward.unwrap_or(*head.forward()), Vec3::Y)
            .rotation
            .to_euler(EulerRot::YXZ);
        let rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch.clamp(PITCHES.0, PITCHES.1), 0.0);
        let top = head.translation - wearer.lift + rotation * ASIDE_METRES.extend(-DISTANCE_METRES);
        menu.place = Some(Transform::from_translation(top).with_rotation(rotation));
        room_menu.subject = Some(pet.map(|it| it.id.clone()).unwrap_or_default());
        headset_link.commands.push(Command::show(true, None, None));
    }
    room_menu.subject.take_if(|_| menu.place.is_none());
}

impl HeadsetMenu {
    /// Its place is kept in the runtime's space, so that it stays put while the floor is moved.
    fn showing(&self, wearer: &Wearer) -> Option<(Transform, &PrintedPage)> {
        let place = self.place?;
        Some((place.with_translation(place.translation + wearer.lift), self.printed.as_ref()?))
    }
}

impl PrintedPage {
    /// Where a ray meets it, in its pixels, and how far along the ray that is.
    fn hit(&self, place: Transform, ray: Ray3d) -> Option<(Vec2, f32)> {
        let metres = ray.intersect_plane(place.translation, InfinitePlane3d::new(place.back()))?;
        let local =
            place.rotation.inverse() * (ray.get_point(metres) - place.translation) / METRES_PER_PX;
        let at = Vec2::new(local.x + self.size_px.x / 2.0, -local.y);
        Rect::from_corners(Vec2::ZERO, self.size_px).contains(at).then_some((at, metres))
    }

    /// A square over `area`, this many millimetres in front.
    fn cover(&self, place: Transform, area: Rect, millimetres: f32) -> Transform {
        let centre =
            Vec2::new(area.center().x - self.size_px.x / 2.0, -area.center().y) * METRES_PER_PX;
        place
            * Transform::from_translation(centre.extend(millimetres / 1000.0))
                .with_scale((area.size() * METRES_PER_PX).extend(1.0))
    }
}

fn point(
    wearer: Res<Wearer>,
    mut menu: ResMut<HeadsetMenu>,
    mut headset_link: ResMut<HeadsetLink>,
) {
    for (side, pointer) in wearer.pointers.into_iter().enumerate() {
        let hit = menu.showing(&wearer).zip(pointer).and_then(|((place, page), pointer)| {
            let (at, metres) = page.hit(place, pointer.ray)?;
            Some((page.buttons.iter().find(|(area, _)| area.contains(at)).cloned(), metres))
        });
        menu.hits[side] =
            hit.as_ref().map(|(button, metres)| (button.as_ref().map(|it| it.0), *metres));
        let pressed =
            hit.and_then(|it| it.0).filter(|_| pointer.is_some_and(|it| it.has_just_selected));
        match pressed.map(|it| it.1) {
            Some(BoardAction::Run(command)) => {
                // It stays open for what is tried several times over.
                menu.place
                    .take_if(|_| !matches!(command, Command::Model { .. } | Command::Set { .. }));
                headset_link.commands.push(command);
            }
            Some(BoardAction::Enter(place)) => {
                menu.path.push(place);
                menu.page = 0;
            }
            Some(BoardAction::Back) => (_, menu.page) = (menu.path.pop(), 0),
            Some(BoardAction::TurnPage) => menu.page += 1,
            None => {}
        }
    }
}

fn draw(
    mut cards: Query<(&Card, &mut Transform, &mut Visibility, &mut Matt)>,
    (menu, wearer): (Res<HeadsetMenu>, Res<Wearer>),
) {
    for (card, mut transform, mut visibility, mut material) in &mut cards {
        let shown = menu.showing(&wearer).and_then(|(place, page)| match *card {
            Card::Board => {
                material.set_if_neq(page.material.clone());
                Some(page.cover(place, Rect::from_corners(Vec2::ZERO, page.size_px), 0.0))
            }

            Card::Hover(side) => Some(page.cover(place, menu.hits[side]?.0?.inflate(-3.0), 2.0)),
            Card::Beam(side) => {
                let (ray, length) =
                    (wearer.pointers[side]?.ray, menu.hits[side].map_or(BEAM_METRES.1, |it| it.1));
                let beam = Transform::from_translation(ray.get_point(length / 2.0))
                    .looking_to(ray.direction, Vec3::Y);
                Some(beam.with_scale(Vec3::new(BEAM_METRES.0, BEAM_METRES.0, length)))
            }
        });
        visibility.set_if_neq(if shown.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        *transform = shown.unwrap_or(*transform);
    }
}
