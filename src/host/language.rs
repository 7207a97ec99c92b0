//! Keeps a host to the `language` setting.

use bevy::prelude::*;

use crate::{
    control::{SharedPackLoader, say_as_host},
    paint::adopt_language,
    settings::Settings,
};

/// Gives what to tell the user, if the language that it starts in cannot be shown.
pub fn keep_to_setting(app: &mut App) -> Option<String> {
    let mut followed = app.world().resource::<Settings>().language.clone();
    let complaint = adopt_language(&followed).inspect_err(|it| warn!("{it}")).err();
    let follow =
        move |mut commands: Commands, settings: Res<Settings>, loader: Res<SharedPackLoader>| {
            if settings.is_changed() && settings.language != followed {
                followed.clone_from(&settings.language);
                if let Err(complaint) = adopt_language(&followed) {
                    commands.queue(move |world: &mut World| say_as_host(world, &complaint));
                }
                loader.reword();
            }
        };
    app.add_systems(First, follow);
    complaint
}
