//! Which sprites share a surface, where that surface lies, and what of it must be drawn again.
//!
//! A compositor pays far more for a surface that moves than for pixels that change. So a walking
//! pet's surface lies still along its way, and a crowd shares one.

use std::{ops::Range, sync::Arc};

use bevy::math::{IRect, IVec2};

use crate::platform::{Input, Picture, Sprite, SpriteId};

/// From this many up, one surface for all the pets is cheaper than one for each.
const SMALLEST_CROWD: usize = 8;
/// A walker's surface reaches this far ahead of it.
const LOOKAHEAD_PX: i32 = 320;
/// A walker's frames may bob by this much, and a longer step than this is no walk.
const BOB_PX: i32 = 8;
const LONGEST_STEP_PX: i32 = 32;
/// A jump at its top, or a hand that carries a pet, goes level for fewer.
const STEPS_OF_A_WALK: u32 = 4;
/// A crowd's surface has its edges on this grid.
const GRID_PX: i32 = 128;
/// The grid is shifted by this, since GNOME takes a window of just a monitor's size for a fullscreen one.
const GRID_SHIFT_PX: i32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Occupant {
    One(SpriteId),
    Crowd,
}

/// A sprite on a surface.
#[derive(Debug, Clone, PartialEq)]
pub struct Placed {
    pub id: SpriteId,
    pub picture: Arc<Picture>,
    /// From the surface's top left.
    pub area_px: IRect,
    pub takes_clicks: bool,
}

impl Placed {
    pub fn new(sprite: &Sprite, corner_px: IVec2) -> Self {
        let area_px =
            IRect::from_corners(corner_px, corner_px + sprite.picture.size_px().as_ivec2());
        Self {
            id: sprite.id,
            picture: sprite.picture.clone(),
            area_px,
            takes_clicks: sprite.input != Input::PassThrough,
        }
    }

    /// All that it draws lies in this.
    pub fn visible_px(&self) -> IRect {
        shifted(self.picture.visible_px(), self.area_px.min)
    }

    /// Its pixels that take clicks, as a shape for an [`Outline`](crate::platform::outline::Outline).
    pub fn solid_shape(&self) -> Option<(&[IRect], IVec2)> {
        self.takes_clicks.then(|| (self.picture.solid_bands(), self.area_px.min))
    }
}

/// The frontmost run of bodies that could share a surface.
pub fn front_bodies(sprites: &[Sprite]) -> Range<usize> {
    let is_body = |it: &Sprite| matches!(it.id, SpriteId::Body(_)) && it.input != Input::Area;
    let Some(last) = sprites.iter().rposition(is_body) else { return 0..0 };
    last + 1 - sprites[..=last].iter().rev().take_while(|it| is_body(it)).count()..last + 1
}

pub fn is_crowd(bodies: &Range<usize>) -> bool {
    bodies.len() >= SMALLEST_CROWD
}

/// The sprites of each surface, back to front, and how it takes the pointer. Those in `crowd` share one.
pub fn by_surface(
    sprites: &[Sprite],
    crowd: Range<usize>,
) -> impl Iterator<Item = (Occupant, Input, &[Sprite])> {
    sprites.chunks(1).enumerate().filter_map(move |(index, alone)| match crowd.contains(&index) {
        true => {
            (index == crowd.start).then(|| (Occupant::Crowd, Input::Solid, &sprites[crowd.clone()]))
        }
        false => Some((Occupant::One(alone[0].id), alone[0].input, alone)),
    })
}

/// Where a surface lies on the desktop.
#[derive(Debug, Clone, Copy, Default)]
pub struct SurfaceBounds {
    pub area: IRect,
    /// What its sprites last covered.
    content: IRect,
    /// How many steps they have taken since they last rose or fell.
    level_steps: u32,
}

impl SurfaceBounds {
    /// No larger than its sprites, so it moves whenever they do.
    pub fn tight(content: IRect) -> Self {
        Self { area: content, content, level_steps: 0 }
    }

    /// It stays where it is for as long as it can.
    pub fn still(self, occupant: Occupant, content: IRect) -> Self {
        let step = content.center() - self.content.center();
        let is_level = step.y == 0 || content.max.y == self.content.max.y;
        let level_steps = match is_level && step.x.abs() <= LONGEST_STEP_PX {
            true => self.level_steps.saturating_add((step.x != 0).into()),
            false => 0,
        };
        let holds_it = self.area.union(content) == self.area;
        let area = match occupant {
            Occupant::Crowd => {
                let on_grid = to_grid(shifted(content, IVec2::splat(-GRID_SHIFT_PX)), GRID_PX);
                let fitting = shifted(on_grid, IVec2::splat(GRID_SHIFT_PX));
                if holds_it && pixels_in(self.area) <= 3 * pixels_in(fitting) {
                    self.area
                } else {
                    fitting
                }
            }
            Occupant::One(_) if holds_it => self.area,
            Occupant::One(_) if level_steps >= STEPS_OF_A_WALK => content
                .union(shifted(content, IVec2::X * step.x.signum() * LOOKAHEAD_PX))
                .inflate(BOB_PX),
            Occupant::One(_) => content,
        };
        Self { area, content, level_steps }
    }
}

pub fn shifted(area: IRect, by: IVec2) -> IRect {
    IRect { min: area.min + by, max: area.max + by }
}

/// The least area around it whose edges are multiples of `pitch`.
pub fn to_grid(area: IRect, pitch: i32) -> IRect {
    let down = |corner: IVec2| corner.div_euclid(IVec2::splat(pitch)) * pitch;
    IRect { min: down(area.min), max: down(area.max + pitch - 1) }
}

fn pixels_in(area: IRect) -> i64 {
    area.size().as_i64vec2().element_product()
}

/// What differs between two lists of sprites. Areas that overlap much are joined, but some still overlap.
pub fn changed_areas(before: &[Placed], now: &[Placed]) -> Vec<IRect> {
    let mut areas: Vec<IRect> = Vec::new();
    let pairs = (0..before.len().max(now.len())).map(|index| [before.get(index), now.get(index)]);
    for placed in pairs.filter(|[before, now]| before != now).flatten().flatten() {
        let mut area = placed.visible_px();
        while let Some(index) = areas
            .iter()
            .position(|it| pixels_in(it.union(area)) <= pixels_in(*it) + pixels_in(area))
        {
            area = area.union(areas.swap_remove(index));
        }
        areas.push(area);
    }
    areas
}

/// The frontmost of them under this point of their surface.
pub fn sprite_at(sprites: &[Placed], at_px: IVec2) -> Option<SpriteId> {
    let front_to_back = || sprites.iter().rev().filter(|it| it.takes_clicks);
    let is_solid = |it: &&Placed| {
        it.picture.is_solid_at(((at_px - it.area_px.min).as_vec2() + 0.5) / it.picture.scale())
    };
    // It may have taken a step since the pointer met it.
    let near = || front_to_back().find(|it| it.area_px.inflate(BOB_PX).contains(at_px));
    front_to_back().find(is_solid).or_else(near).map(|it| it.id)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use tiny_skia::Pixmap;

    use super::*;

    const PET: Occupant = Occupant::One(SpriteId::Body(0));

    /// How many places a surface takes while its sprite goes through these.
    fn places_for(occupant: Occupant, corners: impl Iterator<Item = [i32; 2]>) -> Vec<IRect> {
        let (mut bounds, mut places) = (SurfaceBounds::default(), Vec::new());
        for [x, y] in corners {
            let content = IRect::new(x, y, x + 64, y + 48);
            bounds = bounds.still(occupant, content);
            assert_eq!(bounds.area.union(content), bounds.area);
            places.push(bounds.area);
        }
        places.dedup();
        places
    }

    #[test]
    fn a_walkers_surface_moves_once_in_hundreds_of_pixels_either_way() {
        for step in [2, -2] {
            let places = places_for(PET, (0..480).map(|it| [1000 + it * step, 500]));
            assert_eq!(places.len(), STEPS_OF_A_WALK as usize + 3, "{places:?}");
        }
    }

    #[test]
    fn a_flying_pets_surface_is_no_larger_than_the_pet() {
        let places = places_for(PET, (0..50).map(|it| [it * 5, 900 - it * 7]));
        assert!(places.iter().all(|it| it.size() == IVec2::new(64, 48)), "{places:?}");
    }

    #[test]
    fn a_crowds_surface_shrinks_when_the_crowd_has_gathered() {
        let wide = SurfaceBounds::default().still(Occupant::Crowd, IRect::new(0, 0, 1280, 1024));
        assert_eq!(wide.area, IRect::new(-120, -120, 1288, 1032));
        assert_eq!(wide.still(Occupant::Crowd, IRect::new(0, 500, 1280, 1024)).area, wide.area);
        assert_eq!(wide.still(Occupant::Crowd, IRect::new(0, 960, 1280, 1024)).area.height(), 128);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_sprite_that_differs_lies_in_a_changed_area(
            lists in prop::array::uniform2(prop::collection::vec((0..4, 0..3), 0..12)),
        ) {
            let mut block = Pixmap::new(30, 30).unwrap();
            block.fill(tiny_skia::Color::WHITE);
            let picture = Arc::new(Picture::new(block, 1.0));
            let place = |(x, y)| Placed {
                id: SpriteId::Body(0),
                picture: picture.clone(),
                area_px: shifted(IRect::new(0, 0, 30, 30), IVec2::new(x, y) * 17),
                takes_clicks: true,
            };
            let [before, now] = lists.map(|list| Vec::from_iter(list.into_iter().map(place)));
            let areas = changed_areas(&before, &now);
            for (one, other) in [(&before, &now), (&now, &before)] {
                for (_, sprite) in one.iter().enumerate().filter(|(at, it)| other.get(*at) != Some(it)) {
                    prop_assert!(areas.iter().any(|it| it.union(sprite.area_px) == *it));
                }
            }
            prop_assert!(changed_areas(&now, &now).is_empty());
        }
    }
}
