//! `--screenshot`: one picture, once the pets are drawn.

use std::sync::mpsc;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};
use image::RgbaImage;

use super::graphics::WARM_UP_FRAMES;

/// `Drawn` marks a pet that shows.
pub fn take_one<Drawn: Component>(app: &mut App, destination: mpsc::Sender<RgbaImage>) {
    let deliver =
        move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| -> Result {
            // The window's alpha means nothing, so it is dropped.
            let opaque =
                image::DynamicImage::from(captured.image.clone().try_into_dynamic()?.into_rgb8());
            exit.write(AppExit::Success);
            Ok(destination.send(opaque.into_rgba8())?)
        };
    app.add_observer(deliver).add_systems(Update, ask_when_drawn::<Drawn>);
}

fn ask_when_drawn<Drawn: Component>(
    mut commands: Commands,
    pets: Query<(), With<Drawn>>,
    mut frames_with_pets: Local<u32>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    redraws.write(RequestRedraw);
    *frames_with_pets += u32::from(!pets.is_empty());
    if *frames_with_pets == WARM_UP_FRAMES {
        commands.spawn(Screenshot::primary_window());
    }
}
