//! Turns the list of sprites into the surfaces that should be on each output.

use std::collections::HashMap;

use bevy::math::{IRect, IVec2, Vec2};
use wayland_client::protocol::wl_output::WlOutput;

use super::outputs::{OutputId, Outputs};
use crate::platform::{
    Input, Sprite,
    linux::surface_layout::{self, Occupant, Placed, SurfaceBounds},
};

/// Each surface that lies still keeps files open, so beyond this many they move.
const MOST_STILL: usize = 64;

/// With no occupant, it is the clear sheet that takes the pointer for an open menu.
pub type SurfaceKey = (Option<Occupant>, OutputId);

pub struct Wish {
    pub key: SurfaceKey,
    pub output: WlOutput,
    pub output_corner: Vec2,
    /// In logical pixels from the output's corner.
    pub area: IRect,
    /// Its sprites can move within it.
    pub is_still: bool,
    pub look: Look,
}

#[derive(Clone, PartialEq)]
pub struct Look {
    pub sprites: Vec<Placed>,
    /// Of their pictures.
    pub scale: f32,
    pub input: Input,
}

#[derive(Default)]
pub struct Planner {
    bounds: HashMap<SurfaceKey, SurfaceBounds>,
}

impl Planner {
    pub fn plan(&mut self, sprites: &[Sprite], outputs: &Outputs) -> Vec<Wish> {
        let (before, mut wishes) = (std::mem::take(&mut self.bounds), Vec::new());
        for (id, output, monitor) in outputs.ready() {
            let (output_corner, whole) = (
                monitor.bounds.min,
                IRect::from_corners(IVec2::ZERO, monitor.bounds.size().as_ivec2()),
            );
            let wish = |occupant, area, is_still, look| Wish {
                key: (occupant, id),
                output: output.clone(),
                output_corner,
                area,
                is_still,
                look,
            };
            let area_of = |sprite: &Sprite| {
                let corner = (sprite.top_left - output_corner).round().as_ivec2();
                // A surface's size is in whole logical pixels.
                IRect::from_corners(
                    corner,
                    corner
                        + (sprite.picture.logical_size() - 0.01).ceil().max(Vec2::ONE).as_ivec2(),
                )
            };
            let mut here = Vec::from_iter(
                sprites.iter().filter(|it| !area_of(it).intersect(whole).is_empty()).cloned(),
            );
            // One that reaches in from an output of another scale needs a surface of its own.
            let bodies = surface_layout::front_bodies(&here);
            let is_foreign = |it: &Sprite| it.picture.scale() != monitor.scale;
            let natives = bodies.start
                ..bodies.end - here[bodies.clone()].iter().filter(|it| is_foreign(it)).count();
            let crowd = if surface_layout::is_crowd(&natives) { natives } else { 0..0 };
            if !crowd.is_empty() {
                here[bodies].sort_by_key(is_foreign);
            }
            for (occupant, input, sprites) in surface_layout::by_surface(&here, crowd) {
                let (key, scale) = ((Some(occupant), id), sprites[0].picture.scale());
                let content = sprites.iter().fold(IRect::EMPTY, |all, it| all.union(area_of(it)));
                let may_lie_still = occupant == Occupant::Crowd
                    || input != Input::Area && wishes.len() < MOST_STILL;
                let bounds = match may_lie_still {
                    true => before.get(&key).copied().unwrap_or_default().still(occupant, content),
                    false => SurfaceBounds::tight(content),
                };
                self.bounds.insert(key, bounds);
                let is_still = bounds.area != content;
                let area = if is_still {
                    surface_layout::to_grid(bounds.area.intersect(whole), crisp_pitch(scale))
                } else {
                    content
                };
                let place = |it| {
                    Placed::new(
                        it,
                        ((area_of(it).min - area.min).as_vec2() * scale).round().as_ivec2(),
                    )
                };
                wishes.push(wish(
                    key.0,
                    area,
                    is_still,
                    Look { sprites: sprites.iter().map(place).collect(), scale, input },
                ));
            }
            if sprites.iter().any(|it| it.input == Input::Grab) {
                wishes.push(wish(
                    None,
                    whole,
                    false,
                    Look { sprites: Vec::new(), scale: 1.0, input: Input::Area },
                ));
            }
        }
        wishes
    }
}

/// The fewest logical pixels that make whole physical ones. No pixel is resampled on a surface whose edges are multiples of it.
fn crisp_pitch(scale: f32) -> i32 {
    // Scales go in 120ths.
    (1..120).find(|it| it * (scale * 120.0).round() as i32 % 120 == 0).unwrap_or(120)
}
