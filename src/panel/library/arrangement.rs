//! Which cards show, and in what order. It is worked out again only when something changed.

use std::{cmp::Reverse, sync::Arc};

use crate::{
    base::{
        language::{Language, Phrase, phrase, t},
        text,
    },
    formats::Format,
    library::IndexedPack,
    pack::PackKey,
    protocol::Inspection,
};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Name,
    Author,
    InUse,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Grouping {
    #[default]
    None,
    Origin,
    Format,
}

impl Order {
    pub const CHOICES: [(Self, Phrase); 3] = [
        (Self::Name, phrase!("library-order-name")),
        (Self::Author, phrase!("library-order-author")),
        (Self::InUse, phrase!("library-order-in-use")),
    ];
}

impl Grouping {
    pub const CHOICES: [(Self, Phrase); 3] = [
        (Self::None, phrase!("library-group-none")),
        (Self::Origin, phrase!("library-group-origin")),
        (Self::Format, phrase!("library-group-format")),
    ];

    fn group_of(self, listed: &IndexedPack) -> Group {
        let found = &listed.loaded.found;
        match (self, &listed.key) {
            _ if listed.loaded.is_broken() => Group::Broken,
            (Self::None, _) => Group::All,
            (Self::Format, _) => Group::Format(found.format()),
            (Self::Origin, PackKey::Path(_)) => Group::InPlace,
            (Self::Origin, PackKey::Id(_)) if found.path_on_disk().is_none() => Group::BuiltIn,
            (Self::Origin, PackKey::Id(_)) => Group::Installed,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Broken,
    All,
    Format(Option<Format>),
    InPlace,
    BuiltIn,
    Installed,
}

impl Group {
    /// Broken packs always come first, where they are seen.
    fn place(self) -> u8 {
        match self {
            Self::Broken => 0,
            Self::All | Self::Format(_) | Self::InPlace => 1,
            Self::BuiltIn => 2,
            Self::Installed => 3,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Broken => t!("library-heading-broken"),
            Self::All => t!("library-heading-all"),
            Self::Format(Some(format)) => format.title(),
            Self::Format(None) => t!("library-heading-unknown"),
            Self::InPlace => t!("library-heading-in-place"),
            Self::BuiltIn => t!("library-heading-built-in"),
            Self::Installed => t!("library-heading-installed"),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Query {
    pub search: String,
    pub order: Order,
    pub grouping: Grouping,
}

#[derive(Default)]
pub struct Arrangement {
    /// Each with the places of its packs in the list of all.
    pub groups: Vec<(Group, Vec<usize>)>,
    made_from: Option<(Arc<[IndexedPack]>, Query, Language)>,
}

/// The pets or toys of this pack that are out, oldest first.
pub fn pets_of<'a>(
    key: &PackKey,
    view: Option<&'a Inspection>,
) -> impl DoubleEndedIterator<Item = &'a String> {
    let pets = view.into_iter().flat_map(|view| view.status.pets.iter().zip(&view.bodies));
    let toys = view
        .into_iter()
        .flat_map(|view| &view.status.toys)
        .filter(move |toy| toy.pack == key.to_string());
    pets.filter(move |(_, body)| body.pack == *key)
        .map(|(pet, _)| &pet.id)
        .chain(toys.map(|toy| &toy.id))
}

impl Arrangement {
    /// A change of count alone moves nothing, or a card would slide from under its own counter.
    pub fn update(&mut self, all: &Arc<[IndexedPack]>, query: &Query, view: Option<&Inspection>) {
        let language = Language::current();
        if self
            .made_from
            .as_ref()
            .is_some_and(|it| Arc::ptr_eq(&it.0, all) && it.1 == *query && it.2 == language)
        {
            return;
        }
        self.made_from = Some((all.clone(), query.clone(), language));
        let search = text::fold(&query.search);
        let mut shown: Vec<usize> =
            (0..all.len()).filter(|index| matches(&all[*index], &search)).collect();
        shown.sort_by_cached_key(|index| {
            let IndexedPack { key, loaded } = &all[*index];
            let author = loaded.about.author.as_ref().or(loaded.about.artist.as_ref());
            let author = author.filter(|_| query.order == Order::Author);
            let in_use = if query.order == Order::InUse { pets_of(key, view).count() } else { 0 };
            let by_author = (author.is_none(), author.map(|author| text::fold(author)));
            let group = query.grouping.group_of(&all[*index]);
            let is_a_toy = loaded.pack.as_ref().is_some_and(|it| it.toy.is_some());
            let name = text::fold(&loaded.about.shown_name());
            (group.place(), group.title(), Reverse(in_use), by_author, is_a_toy, name)
        });
        let group_of = |index: &usize| query.grouping.group_of(&all[*index]);
        let groups = shown.chunk_by(|a, b| group_of(a) == group_of(b));
        self.groups = groups.map(|members| (group_of(&members[0]), members.to_vec())).collect();
    }
}

/// Every word of the search must be somewhere.
fn matches(IndexedPack { loaded, .. }: &IndexedPack, search: &str) -> bool {
    let about = &loaded.about;
    let (shown_name, shown_description) = (about.shown_name(), about.shown_description());
    let optional = [
        &about.author,
        &about.artist,
        &about.description,
        &shown_description,
        &about.card_title,
        &about.card_description,
    ];
    let format = loaded.found.format().map(Format::title).unwrap_or_default();
    let always =
        [about.name.as_str(), shown_name.as_str(), loaded.found.id.as_str(), format.as_str()];
    let given = optional.into_iter().flatten().chain(&about.kinds);
    let all: Vec<&str> = given.map(String::as_str).chain(always).collect();
    let all = text::fold(&all.join(" "));
    search.split_whitespace().all(|word| all.contains(word))
}
