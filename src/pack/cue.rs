//! Cues: things that happen to a pet, which its pack answers with a state.

use super::named::named;

named! {
    Cue {
        Jump = "jump",
        Fall = "fall",
        Held = "held",
        Land = "land",
        HardLanding = "hard-landing",
        /// A landing harder than any fall down a screen: it was hurled.
        Crash = "crash",
        /// It must stand still, and nothing says how.
        Rest = "rest",
        Sit = "sit",
        Lie = "lie",
        Sleep = "sleep",
        /// It lies down in a bed.
        Bed = "bed",
        Talk = "talk",
        Stroked = "stroked",
        Eat = "eat",
        /// It meets another pet.
        Greet = "greet",
        /// Another pet was dismissed.
        Parting = "parting",
        CursorNear = "cursor-near",
        /// A wild swipe or a flurry of clicks.
        Startled = "startled",
        /// A fast hand came close. It drops what it was doing, and runs off.
        Spooked = "spooked",
        /// The viewer has gone too far away.
        Called = "called",
        WindowOpened = "window-opened",
        WindowClosed = "window-closed",
        Reloaded = "reloaded",
        /// An edit broke its pack.
        Trouble = "trouble",
        /// It was let go at the top of the screen.
        Cling = "cling",
        /// It keeps the user company in focus mode.
        Focus = "focus",
    }
}

impl Cue {
    /// The cue that stands in when a pack has no state for this one.
    pub fn fallback(self) -> Option<Self> {
        match self {
            Self::Jump => Some(Self::Fall),
            Self::Bed => Some(Self::Sleep),
            Self::Crash => Some(Self::HardLanding),
            Self::HardLanding => Some(Self::Land),
            Self::Lie | Self::Sleep | Self::Focus => Some(Self::Sit),
            Self::Sit | Self::Stroked | Self::Greet | Self::CursorNear => Some(Self::Rest),
            _ => None,
        }
    }

    pub fn is_off_the_ground(self) -> bool {
        matches!(self, Self::Jump | Self::Fall | Self::Held)
    }

    /// It leaves no time to change posture first.
    pub fn is_sudden(self) -> bool {
        self.is_off_the_ground() || self.is_landing() || self == Self::Spooked
    }

    pub fn is_landing(self) -> bool {
        matches!(self, Self::Land | Self::HardLanding | Self::Crash)
    }
}
