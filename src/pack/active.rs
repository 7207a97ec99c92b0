//! A pack that is in use.

use std::sync::Arc;

use super::Pack;
use bevy::reflect::Reflect;

/// A pack as pets should now see it, with the user's comments in its speech.
#[derive(Reflect, Debug, Clone, Default)]
pub struct ActivePack {
    /// The last good version. Absent if the pack has gone, or has never worked.
    pub pack: Option<Arc<Pack>>,
    /// What is wrong with its files at present.
    pub trouble: Option<String>,
}
