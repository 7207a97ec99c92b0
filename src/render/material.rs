//! The one material. Nothing here shines.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::images;

/// How a mesh looks.
#[derive(Component, Debug, Clone, PartialEq)]
pub struct Matt {
    pub picture: Handle<Image>,
    pub finish: Finish,
    pub alpha_mode: AlphaMode,
    pub casts_shadow: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Finish {
    /// Lit, and seen from the front only.
    Scenery,
    /// Lit, and seen from both sides.
    Fur,
    /// As it is, whatever the light.
    Card,
    /// In the colours of its vertices, and in front of everything.
    Overlay,
}

impl Finish {
    pub(super) fn is_lit(self) -> bool {
        matches!(self, Self::Scenery | Self::Fur)
    }
}

/// Meshes are drawn in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AlphaMode {
    Opaque,
    /// What is less than half opaque is left out.
    Mask,
    /// A mask with soft edges, where the camera takes several samples of a pixel.
    AlphaToCoverage,
    Blend,
}

impl Matt {
    pub fn card(picture: Handle<Image>, alpha_mode: AlphaMode) -> Self {
        Self { picture, finish: Finish::Card, alpha_mode, casts_shadow: false }
    }

    /// Of one colour.
    pub fn plain(colour: [u8; 4], finish: Finish, pictures: &mut Assets<Image>) -> Self {
        let picture = pictures.add(images::smooth(RgbaImage::from_pixel(1, 1, Rgba(colour))));
        let alpha_mode = if colour[3] == u8::MAX { AlphaMode::Opaque } else { AlphaMode::Blend };
        Self { picture, finish, alpha_mode, casts_shadow: finish.is_lit() }
    }
}
