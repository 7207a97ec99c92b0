//! Which cards show, and in what order. It is worked out again only when something changed.

use std::{cmp::Reverse, sync::Arc};

use crate::{
    base::text, formats::Format, library::IndexedPack, pack::PackKey, protocol::Inspection,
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
    pub const CHOICES: [(Self, &str); 3] =
        [(Self::Name, "Name"), (Self::Author, "Author"), (Self::InUse, "Most in use")];
}

impl Grouping {
    pub const CHOICES: [(Self, &str); 3] =
        [(Self::None, "None"), (Self::Origin, "Origin"), (Self::Format, "Format")];

    /// The group's place and title. Broken packs always come first, where they are seen.
    fn group_of(self, listed: &IndexedPack) -> (u8, &'static str) {
        let found = &listed.loaded.found;
        match (self, &listed.key) {
            _ if listed.loaded.is_broken() => (0, "Broken"),
            (Self::None, _) => (1, "All packs"),
            (Self::Format, _) => (1, found.format().map_or("Unknown format", Format::title)),
            (Self::Origin, PackKey::Path(_)) => (1, "Running in place"),
            (Self::Origin, PackKey::Id(_)) if found.path_on_disk().is_none() => (2, "Built in"),
            (Self::Origin, PackKey::Id(_)) => (3, "Installed"),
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
    /// Titles, with the places of their packs in the list of all.
    pub groups: Vec<(&'static str, Vec<usize>)>,
    made_from: Option<(Arc<[IndexedPack]>, Query)>,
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
        if self
            .made_from
            .as_ref()
            .is_some_and(|(list, last)| Arc::ptr_eq(list, all) && last == query)
        {
            return;
        }
        self.made_from = Some((all.clone(), query.clone()));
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
            (group, Reverse(in_use), by_author, is_a_toy, text::fold(&loaded.about.name))
        });
        let title_of = |index: &usize| query.grouping.group_of(&all[*index]).1;
        let groups = shown.chunk_by(|a, b| title_of(a) == title_of(b));
        self.groups = groups.map(|members| (title_of(&members[0]), members.to_vec())).collect();
    }
}

/// Every word of the search must be somewhere.
fn matches(IndexedPack { loaded, .. }: &IndexedPack, search: &str) -> bool {
    let about = &loaded.about;
    let optional = [
        &about.author,
        &about.artist,
        &about.description,
        &about.card_title,
        &about.card_description,
    ];
    let format = loaded.found.format().map_or("", Format::title);
    let always = [about.name.as_str(), loaded.found.id.as_str(), format];
    let given = optional.into_iter().flatten().chain(&about.kinds);
    let all: Vec<&str> = given.map(String::as_str).chain(always).collect();
    let all = text::fold(&all.join(" "));
    search.split_whitespace().all(|word| all.contains(word))
}
