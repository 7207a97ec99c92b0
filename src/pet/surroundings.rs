//! What pets know of the user's world, for their lines to mention. The world fills it in.

use bevy::prelude::*;
use jiff::civil::DateTime;

use super::WallClock;
use crate::{
    base::{language::t, reflection::register_types},
    pack::{Placeholder, Topic},
};

register_types!(Surroundings);

#[derive(Resource, Reflect, Debug, Clone, Default)]
pub struct Surroundings {
    pub user: Option<String>,
    pub font: Option<String>,
    pub is_dark: Option<bool>,
    pub resolution: Option<String>,
    pub monitor_count: usize,
    pub app: Option<String>,
    /// The inspector is for bug reports, so it must not see this.
    #[reflect(ignore)]
    pub title: Option<String>,
    pub window_count: usize,
    pub is_fullscreen: bool,
}

impl Surroundings {
    pub(super) fn value_of(&self, placeholder: Placeholder, time: DateTime) -> Option<String> {
        match placeholder {
            Placeholder::User => self.user.clone(),
            Placeholder::App => self.app.clone(),
            Placeholder::Title => self.title.clone(),
            Placeholder::WindowCount => {
                (self.window_count >= 2).then(|| self.window_count.to_string())
            }
            Placeholder::Font => self.font.clone(),
            Placeholder::Theme => self.is_dark.map(|is_dark| {
                if is_dark { t!("said-theme-dark") } else { t!("said-theme-light") }
            }),
            Placeholder::Time => Some(time.strftime("%H:%M").to_string()),
            Placeholder::Hour => Some(time.hour().to_string()),
            Placeholder::Resolution => self.resolution.clone(),
            Placeholder::Monitors => {
                (self.monitor_count > 0).then(|| self.monitor_count.to_string())
            }
            // It depends on who is speaking.
            Placeholder::Pet => None,
        }
    }

    /// Whether `topic` is one that needs no event, and is true now.
    pub(super) fn suggests(&self, topic: Topic, time: DateTime, has_company: bool) -> bool {
        match topic {
            Topic::Random
            | Topic::User
            | Topic::Time
            | Topic::Font
            | Topic::Theme
            | Topic::Screen => true,
            Topic::Night => WallClock::is_night(time.hour()),
            Topic::App => self.app.is_some(),
            Topic::Title => self.title.is_some(),
            Topic::Windows => self.window_count >= 2,
            Topic::Fullscreen => self.is_fullscreen,
            Topic::Pet => has_company,
            _ => false,
        }
    }
}
