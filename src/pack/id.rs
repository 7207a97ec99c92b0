//! How packs are named.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use bevy::reflect::{Reflect, ReflectSerialize};
use serde::{Deserialize, Serialize};

use crate::base::error::{Result, failure};

/// A stable, lowercase slug that is safe as a file name.
#[derive(Reflect, Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[reflect(opaque, Serialize)]
#[serde(from = "String", into = "String")]
pub struct PackId(String);

impl PackId {
    const MAX_LENGTH: usize = 64;

    /// Makes an id from any name: "Forest Ranger 3" gives `forest-ranger-3`.
    pub fn from_name(name: &str) -> Self {
        if Self::is_slug(name) {
            return Self(name.to_owned());
        }
        let latin = deunicode::deunicode(name).to_ascii_lowercase();
        let words = latin.split(|c: char| !c.is_ascii_alphanumeric());
        let mut slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        slug.truncate(Self::MAX_LENGTH);
        Self(if slug.is_empty() { "pet".to_owned() } else { slug })
    }

    /// The id that was typed, in any letter case, if the text is one.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Self::is_slug(&text).then_some(Self(text))
    }

    pub fn with_suffix(&self, suffix: impl fmt::Display) -> Self {
        let suffix = format!("-{suffix}");
        let kept = self.0.len().min(Self::MAX_LENGTH - suffix.len());
        Self(format!("{}{suffix}", &self.0[..kept]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn is_slug(text: &str) -> bool {
        (1..=Self::MAX_LENGTH).contains(&text.len())
            && text.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    }
}

impl From<String> for PackId {
    fn from(name: String) -> Self {
        Self::from_name(&name)
    }
}

impl From<PackId> for String {
    fn from(id: PackId) -> Self {
        id.0
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Where a pet's pack comes from: the library, or a path where it runs in place.
#[derive(Reflect, Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[reflect(opaque, Serialize)]
pub enum PackKey {
    Id(PackId),
    Path(PathBuf),
}

impl PackKey {
    /// A key is saved and sent as text, so its path must be that.
    pub fn of_path(path: &Path) -> Result<Self> {
        let refusal = || {
            let path = path.display();
            failure!(Invalid, t!("find-path-not-utf8", path))
        };
        path.to_str().map(|_| Self::Path(path.to_owned())).ok_or_else(refusal)
    }
}

impl fmt::Display for PackKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(f),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_safe_slug() {
        let slug = |name| PackId::from_name(name).0;
        assert_eq!(slug("Forest Ranger 3"), "forest-ranger-3");
        assert_eq!(slug("../Zoë"), "zoe");
        assert_eq!(slug("小猫"), "xiao-mao");
        assert_eq!(slug("!!!"), "pet");
    }
}
