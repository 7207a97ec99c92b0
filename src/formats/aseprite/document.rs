//! An `.aseprite` file. Each frame is what its visible layers show.

use std::time::Duration;

use aseprite_loader::{
    binary::chunks::{layer::LayerType, tags::AnimationDirection},
    loader::{AsepriteFile, LayerSelection},
};
use bevy::math::UVec2;
use image::RgbaImage;

use super::{Sprite, Tag};
use crate::{
    art::{Art, ArtError, MAX_FRAMES, MAX_SIDE_PX},
    base::{language::t, panics, text},
    formats::Import,
    source::MIB,
};

const MAX_FILE_BYTES: u64 = 64 * MIB;
const REFERENCE_LAYER: u16 = 64;

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error(transparent)]
    Art(#[from] ArtError),
    #[error("{}", t!("aseprite-damaged"))]
    Damaged,
    #[error("{}", t!("aseprite-tilemap"))]
    Tilemap,
}

pub fn read(import: &Import) -> Result<Sprite, DocumentError> {
    let bytes = import.source.read(import.manifest, MAX_FILE_BYTES).map_err(ArtError::from)?;
    // The crate indexes by what the file says.
    let load = panics::contain(|| {
        let plain = aseprite_loader::binary::file::parse_file(&bytes)
            .map_err(|_| DocumentError::Damaged)?;
        if plain.layers.iter().any(|it| it.layer_type == LayerType::Tilemap) {
            return Err(DocumentError::Tilemap);
        }
        AsepriteFile::load(&bytes).map_err(|_| DocumentError::Damaged)
    });
    let mut file = load.map_err(|_| DocumentError::Damaged)??;
    if file.frames.len() > MAX_FRAMES {
        return Err(ArtError::TooManyFrames.into());
    }
    let size = |(width, height): (u16, u16)| UVec2::new(width.into(), height.into());
    let canvas = size(file.size());
    let cels = file.frames.iter().flat_map(|it| &it.cels).map(|it| (size(it.size), 1));
    for (px, count) in cels.chain([(canvas, file.frames.len())]) {
        if px.max_element() > MAX_SIDE_PX {
            return Err(ArtError::TooLarge(px.x, px.y).into());
        }
        import.art.count_pixels(px, count)?;
    }
    if canvas.min_element() == 0 {
        return Err(ArtError::Empty(canvas.x, canvas.y).into());
    }
    let shown = shown_layers(&file);
    let frames = (0..file.frames.len()).map(|frame| {
        let pixels = panics::contain(|| compose(&mut file, frame, &shown)).ok().flatten();
        let art = Art::of_pixels(&pixels.ok_or(DocumentError::Damaged)?)?;
        Ok((art, Duration::from_millis(file.frames[frame].duration.into())))
    });
    let frames = frames.collect::<Result<_, DocumentError>>()?;
    let tags = file.tags.iter().map(|tag| {
        use AnimationDirection::{PingPong, PingPongReverse, Reverse};
        Tag {
            name: text::one_line(&tag.name, 80),
            frames: (*tag.range.start()).into()..=(*tag.range.end()).into(),
            starts_at_the_end: matches!(tag.direction, Reverse | PingPongReverse),
            comes_back: matches!(tag.direction, PingPong | PingPongReverse),
        }
    });
    Ok(Sprite { frames, tags: tags.collect() })
}

/// The crate shows the layers of a hidden group, and those that are only there to trace.
fn shown_layers(file: &AsepriteFile) -> LayerSelection {
    let mut groups: Vec<bool> = Vec::new();
    let shown = file.file.layers.iter().zip(&file.layers).map(|(chunk, layer)| {
        groups.truncate(chunk.child_level.into());
        groups.push(layer.visible && chunk.flags.bits() & REFERENCE_LAYER == 0);
        !groups.contains(&false)
    });
    LayerSelection::Mask(shown.collect())
}

fn compose(file: &mut AsepriteFile, frame: usize, shown: &LayerSelection) -> Option<RgbaImage> {
    // The crate knows only a layer's opacity and place, so each cel's own are worked into those.
    let cels = &file.file.frames[frame].cels;
    for ((layer, chunk), cel) in file.layers.iter_mut().zip(&file.file.layers).zip(cels) {
        let own = cel.as_ref().map_or(u8::MAX, |it| it.opacity);
        layer.opacity = (u16::from(chunk.opacity) * u16::from(own) / 255) as u8;
    }
    file.frames[frame].cels.sort_by_key(|cel| {
        let raised = cels[cel.layer_index].as_ref().map_or(0, |it| i32::from(it.z_index));
        (cel.layer_index as i32 + raised, raised)
    });
    // It panics on a damaged cel, unless that is found first.
    for cel in &file.frames[frame].cels {
        let mut pixels = vec![0; usize::from(cel.size.0) * usize::from(cel.size.1) * 4];
        file.load_image(cel.image_index, &mut pixels).ok()?;
    }
    let mut image = RgbaImage::new(file.size().0.into(), file.size().1.into());
    file.render_frame(frame, &mut image, shown).ok().map(|()| image)
}
