//! Cues: things that happen to a pet, which its pack answers with a state.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Jump,
    Fall,
    Held,
    Land,
    HardLanding,
    /// A landing harder than any fall down a screen: it was hurled.
    Crash,
    /// It must stand still, and nothing says how.
    Rest,
    Sit,
    Lie,
    Sleep,
    Talk,
    Stroked,
    Eat,
    /// It meets another pet.
    Greet,
    /// Another pet was dismissed.
    Parting,
    CursorNear,
    /// A wild swipe or a flurry of clicks.
    Startled,
    /// A fast hand came close. It drops what it was doing, and runs off.
    Spooked,
    /// The viewer has gone too far away.
    Called,
    WindowOpened,
    WindowClosed,
    Reloaded,
    /// An edit broke its pack.
    Trouble,
    /// It was let go at the top of the screen.
    Cling,
    /// It keeps the user company in focus mode.
    Focus,
}

impl Cue {
    /// The cue that stands in when a pack has no state for this one.
    pub fn fallback(self) -> Option<Self> {
        match self {
            Self::Jump => Some(Self::Fall),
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
