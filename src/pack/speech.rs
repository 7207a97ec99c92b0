//! What a pack can say: topics, lines and their placeholders.

use std::{collections::BTreeMap, fmt, sync::Arc};

use super::{PackId, Span, named::named};

named! {
    /// An occasion to speak.
    Topic {
        Random = "random", User = "user", Time = "time", Night = "night", Font = "font",
        Theme = "theme", Screen = "screen", App = "app", Title = "title", Windows = "windows",
        Fullscreen = "fullscreen", WindowOpened = "window-opened", WindowClosed = "window-closed",
        Pet = "pet", Joined = "joined", Left = "left", SpeedUp = "speed-up",
        SpeedDown = "speed-down", Bigger = "bigger", Smaller = "smaller", MouseFast = "mouse-fast",
        MouseIdle = "mouse-idle", MouseClick = "mouse-click", MouseNear = "mouse-near",
        Pickup = "pickup", Drop = "drop", Land = "land", Jump = "jump",
        Hug = "hug", Refuse = "refuse", Asleep = "asleep", Hungry = "hungry", Sad = "sad",
        Working = "working", Full = "full", Broke = "broke",
        Fetched = "fetched",
        NoWay = "no-way",
        Tired = "tired",
        Welcome = "welcome",
        Morning = "morning",
        Found = "found",
        Trick = "trick",
    }
}

named! {
    /// A gap in a line, written `{name}`.
    Placeholder {
        User = "user", App = "app", Title = "title", WindowCount = "n", Pet = "pet", Font = "font",
        Theme = "theme", Time = "time", Hour = "hour", Resolution = "res", Monitors = "monitors",
    }
}

impl Topic {
    pub fn reads_the_screen(self) -> bool {
        use Topic::*;
        matches!(self, App | Title | Windows | Fullscreen | WindowOpened | WindowClosed)
    }

    /// The user's hand is on the pet, so it answers whatever they were doing, and may make a sound.
    pub fn is_touch(self) -> bool {
        matches!(self, Self::Hug | Self::Pickup | Self::Drop)
    }

    /// It comes up all day by the pet's own doing, so its few lines would soon wear thin.
    pub fn is_frequent(self) -> bool {
        matches!(self, Self::Jump | Self::Land | Self::Pet | Self::Asleep | Self::Fetched)
    }

    pub fn is_about_a_pet(self) -> bool {
        matches!(self, Self::Pet | Self::Joined | Self::Left)
    }
}

/// A topic, perhaps narrowed to pets of one pack, as in `pet:cat`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    pub topic: Topic,
    pub pack: Option<PackId>,
}

impl Subject {
    pub fn parse(text: &str) -> Option<Self> {
        let Some((topic, pack)) = text.split_once(':') else {
            return Topic::parse(text).map(Self::from);
        };
        let topic = Topic::parse(topic).filter(|topic| topic.is_about_a_pet())?;
        Some(Self { topic, pack: Some(PackId::parse(pack)?) })
    }
}

impl From<Topic> for Subject {
    fn from(topic: Topic) -> Self {
        Self { topic, pack: None }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.topic.name())?;
        self.pack.iter().try_for_each(|pack| write!(f, ":{pack}"))
    }
}

/// One thing to say, with its placeholders still in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line(pub String);

enum LinePart<'a> {
    Text(&'a str),
    Gap(&'a str),
}

impl Line {
    /// Braces around anything but a word are plain text, as in `{^_^}`.
    fn pieces(&self) -> impl Iterator<Item = LinePart<'_>> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let gap = rest.strip_prefix('{').and_then(|inside| inside.split_once('}'));
            if let Some((name, after)) = gap
                && !name.is_empty()
                && name.bytes().all(|b| b.is_ascii_alphabetic())
            {
                rest = after;
                return Some(LinePart::Gap(name));
            }
            let first = rest.chars().next()?.len_utf8();
            let end = rest[first..].find('{').map_or(rest.len(), |at| at + first);
            let (text, after) = rest.split_at(end);
            rest = after;
            Some(LinePart::Text(text))
        })
    }

    pub fn unknown_placeholder(&self) -> Option<&str> {
        self.pieces().find_map(|piece| match piece {
            LinePart::Gap(name) if Placeholder::parse(name).is_none() => Some(name),
            _ => None,
        })
    }

    /// The finished text, or nothing while a placeholder has no value. Values are put in as they
    /// are: braces in a window title stay braces.
    pub fn fill(&self, value_of: impl Fn(Placeholder) -> Option<String>) -> Option<String> {
        let finish = |piece| match piece {
            LinePart::Text(text) => Some(text.to_owned()),
            LinePart::Gap(name) => value_of(Placeholder::parse(name)?),
        };
        self.pieces().map(finish).collect()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Speech {
    pub lines: BTreeMap<Subject, Vec<Line>>,
    /// The time between unprompted remarks.
    pub interval: Span,
    /// How long a bubble stays.
    pub duration: Span,
    /// WAV files, for topics that are [touches](Topic::is_touch).
    pub sounds: BTreeMap<Topic, Arc<[u8]>>,
}

impl Default for Speech {
    fn default() -> Self {
        Self {
            lines: BTreeMap::new(),
            sounds: BTreeMap::new(),

            interval: Span::seconds(25.0, 70.0),
            duration: Span::seconds(4.0, 6.0),
        }
    }
}

// Not translated: each language has its own, as `lines-any`.
const DEFAULT_LINES: &[(Topic, &[&str])] = &[
    (Topic::Random, &["Nice view from here.", "Just passing through.", "La la la…"]),
    (Topic::User, &["Hello, {user}!", "How is it going, {user}?"]),
    (Topic::Night, &["It is {time}. Still up?", "*yawn*"]),
    (Topic::Pet, &["Hi, {pet}!", "There goes {pet}."]),
    (Topic::Joined, &["Welcome, {pet}!", "Oh, company!"]),
    (Topic::Left, &["Bye, {pet}!", "See you, {pet}."]),
    (Topic::Pickup, &["Whoa!", "Where are we going?"]),
    (Topic::Land, &["Oof.", "I am fine!"]),
];

/// The lines that a mute pack gets for `subject`.
pub(super) fn default_lines(subject: &Subject) -> Option<Vec<Line>> {
    let (_, lines) = DEFAULT_LINES.iter().find(|it| Subject::from(it.0) == *subject)?;
    Some(lines.iter().map(|line| Line((*line).to_owned())).collect())
}

impl Speech {
    /// The lines for `topic`, with those meant only for pets of the pack `about`.
    pub fn lines_for(&self, topic: Topic, about: Option<&PackId>) -> impl Iterator<Item = &Line> {
        let narrowed = about.map(|pack| Subject { topic, pack: Some(pack.clone()) });
        let subjects = [Some(Subject::from(topic)), narrowed].into_iter().flatten();
        subjects.filter_map(|subject| self.lines.get(&subject)).flatten()
    }

    pub fn has_answer_to(&self, topic: Topic) -> bool {
        self.lines.contains_key(&topic.into()) || self.sounds.contains_key(&topic)
    }

    /// Gives a pack that has no lines a few that suit any pet, said rarely as they are so few.
    pub fn fill_in_if_mute(&mut self) {
        if !self.lines.is_empty() {
            return;
        }

        let subjects = DEFAULT_LINES.iter().map(|it| Subject::from(it.0));
        self.lines.extend(subjects.filter_map(|it| Some((it.clone(), default_lines(&it)?))));
        if self.interval == Self::default().interval {
            self.interval = Span::seconds(120.0, 300.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_waits_for_every_placeholder_and_never_expands_a_value() {
        let values = |placeholder| match placeholder {
            Placeholder::Title => Some("{user}.txt".to_owned()),
            Placeholder::User => Some("Ada".to_owned()),
            _ => None,
        };
        let fill = |text: &str| Line(text.to_owned()).fill(values);
        assert_eq!(fill("{user} reads {title}").unwrap(), "Ada reads {user}.txt");
        assert_eq!(fill("é{^_^} {{user}} {").unwrap(), "é{^_^} {Ada} {");
        assert_eq!(fill("{user} in {app}"), None);
        assert_eq!(fill("{nonsense}"), None);
    }
}
