//! A model and those that it extends, read as one spec whose every field knows its own file.

use std::{cell::RefCell, collections::HashMap, path::PathBuf};

use sha2::{Digest, Sha256};

use super::{guess, is_gltf};
use crate::{
    base::{language::t, text},
    formats::{Format, Found, Import, Purpose},
    pack::PackId,
    source::{Source, SourceError},
    syntax::json::{Document, Field, MAX_MANIFEST_BYTES},
};

/// The cat that a base without a `src` stands for, and that coats go on.
const OUR_CAT: &str = "cat3d";
const MAX_GENERATIONS: usize = 16;
const OWN_FIELDS: &[&str] = &[
    "bubbles", "name", "kind", "order", "default", "group", "credit", "private", "rights",
    "extends",
];
/// Those that the `rig` of a `pet.ron` has too.
const RIG_FIELDS: &[&str] = &[
    "thumb",
    "thumbFrame",
    "turn",
    "hide",
    "fur",
    "white",
    "png",
    "src",
    "height",
    "feet",
    "zones",
    "follow",
    "keys",
    "clips",
    "species",
    "texture",
    "proportions",
    "colors",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ModelKind {
    Base,
    Recolor,
    Texture,
    Gltf,
}

pub struct Lineage<'a> {
    /// The model itself, then its parent, and so on. The last may be the base under a coat.
    generations: Vec<(Source, Document<'a>)>,
    /// How many of them are joined by `extends`.
    extending: usize,
    /// Absent if it is missing or wrong.
    pub kind: Option<ModelKind>,
    /// Of every file that has been read, so that sprites of another version are not used.
    fingerprint: RefCell<Sha256>,
    /// For an export: the glTF, and then the files that it names.
    kept: Option<RefCell<Vec<(String, Vec<u8>)>>>,
}

/// The top level of some generations, the nearest first.
pub struct Spec<'a>(pub Vec<Field<'a>>);

impl<'a> Lineage<'a> {
    fn empty(import: &Import) -> Self {
        let kept = (import.reading.purpose == Purpose::Export).then(RefCell::default);
        Self {
            generations: Vec::new(),
            extending: 0,
            kind: None,
            fingerprint: RefCell::default(),
            kept,
        }
    }

    /// A `rig` block builds on nothing, and its fields tell its kind.
    pub fn of_block(block: &Field, import: &Import<'a>) -> Self {
        let block = block.clone().object(RIG_FIELDS);
        let coats = [("png", ModelKind::Texture), ("fur", ModelKind::Recolor)];
        let kind = coats
            .iter()
            .find(|(key, _)| block.get(key).is_present())
            .map_or(ModelKind::Gltf, |it| it.1);
        let generations = vec![(import.source.clone(), Document::of_field(&block, import.report))];
        let lineage = Self { generations, extending: 1, kind: Some(kind), ..Self::empty(import) };
        block.value().inspect(|it| lineage.note(it.to_string().as_bytes()));
        lineage
    }

    pub fn read(import: &Import<'a>) -> Option<Self> {
        let mut lineage = Self::empty(import);
        lineage.add_line(import.source.clone(), import.manifest.to_owned(), import)?;
        lineage.extending = lineage.generations.len();
        lineage.kind = read_kind(&lineage.spec());
        if lineage.kind.is_some_and(|it| it != ModelKind::Gltf)
            && !lineage.spec().get("src").is_present()
        {
            let base = lineage.base(import)?;
            tie_to(&base, import);
            lineage.add_line(base.source.clone(), base.manifest()?.file.clone(), import)?;
        }
        Some(lineage)
    }

    pub fn spec(&self) -> Spec<'_> {
        Spec(self.generations.iter().map(|(_, document)| document.root()).collect())
    }

    /// The spec without the base that a coat is put on.
    pub fn own_spec(&self) -> Spec<'_> {
        Spec(self.spec().0.into_iter().take(self.extending).collect())
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.generations.iter().map(|(source, _)| source)
    }

    /// The nearest generation that has the file, and its true spelling.
    pub fn find_file(&self, typed: &str) -> Result<(&Source, String), SourceError> {
        let mut attempts = self.sources().map(|source| Ok((source, source.find(typed)?)));
        attempts
            .find(|it| !matches!(it, Err(SourceError::Missing)))
            .unwrap_or(Err(SourceError::Missing))
    }

    /// Reads the file that `field` names, or reports why not.
    pub fn read_file(&self, field: &Field, limit_bytes: u64) -> Option<Vec<u8>> {
        let typed = field.text()?;
        let bytes =
            self.find_file(&typed).and_then(|(source, path)| source.read(&path, limit_bytes));
        bytes
            .inspect(|it| self.note(it))
            .map_err(|error| field.reject(format!("{typed}: {error}")))
            .ok()
    }

    /// Makes some bytes count for the fingerprint.
    pub fn note(&self, bytes: &[u8]) {
        self.fingerprint.borrow_mut().update(bytes);
    }

    /// Is shown each file of the glTF, the main one first.
    pub fn keep(&self, path: &str, bytes: &[u8]) {
        self.kept.iter().for_each(|it| it.borrow_mut().push((path.to_owned(), bytes.to_vec())));
    }

    pub fn take_kept(&self) -> Vec<(String, Vec<u8>)> {
        self.kept.as_ref().map(RefCell::take).unwrap_or_default()
    }

    pub fn fingerprint(&self) -> [u8; 32] {
        self.fingerprint.borrow().clone().finalize().into()
    }

    /// Adds a model and all that it extends.
    fn add_line(
        &mut self,
        mut source: Source,
        mut file: String,
        import: &Import<'a>,
    ) -> Option<()> {
        loop {
            let folder = source.location().file_name().unwrap_or_default().to_string_lossy();
            let label =
                if self.generations.is_empty() { file.clone() } else { format!("{folder}/{file}") };
            let bytes = if is_gltf(&file) {
                guess::manifest_for(&source, &file, import)?.into_bytes()
            } else {
                let bytes = source.read(&file, MAX_MANIFEST_BYTES);
                bytes.map_err(|error| import.report.error(&label, "", error)).ok()?
            };
            self.note(&bytes);
            self.generations.push((source, Document::parse(&bytes, &label, import.report)?));
            let (child, document) = self.generations.last()?;
            let extends = document.root().object(&[OWN_FIELDS, RIG_FIELDS].concat()).get("extends");
            if !extends.is_present() {
                return Some(());
            }
            let parent = self.parent(child, &extends, import)?;
            tie_to(&parent, import);
            (source, file) = (parent.source.clone(), parent.manifest()?.file.clone());
        }
    }

    fn parent(&self, child: &Source, extends: &Field, import: &Import) -> Option<Found> {
        let (typed, library) = (extends.text()?, import.reading.library);
        let id = PackId::from_name(&typed);
        // Where a missing one may yet appear.
        let places =
            child.parent().filter(Source::is_folder).map(|it| it.location().join(id.as_str()));
        let own = library.folders()[0].join(id.as_str());
        import.ties.borrow_mut().watched.extend(places.into_iter().chain([own]));

        let sibling = siblings(child, |name| PackId::from_name(name) == id);
        let candidates: Vec<Found> = sibling
            .into_iter()
            .chain(Format::MODELS.iter().flat_map(|it| library.of_format(&id, *it)).cloned())
            .collect();
        // A model may extend the built-in that it replaces.
        let is_new = |found: &&Found| self.sources().all(|it| real(it) != real(&found.source));
        match candidates.iter().find(is_new) {
            Some(_) if self.generations.len() == MAX_GENERATIONS => {
                extends.reject(t!("model-chain-too-long", limit = MAX_GENERATIONS))
            }
            Some(parent) => return Some(parent.clone()),
            None if candidates.is_empty() => {
                let near = siblings(child, |_| true);
                let models = library.ids().into_iter().filter(|it| {
                    Format::MODELS.iter().any(|format| {
                        !library.of_format(&PackId::from_name(it), *format).is_empty()
                    })
                });
                let remedy = text::suggest(
                    &typed,
                    near.iter()
                        .map(|it| it.id.as_str())
                        .chain(models)
                        .filter(|it| *it != import.id.as_str()),
                );
                import.ties.borrow_mut().missing_parent = Some(id);
                extends.reject(t!("model-no-parent", typed, remedy));
            }
            None => extends.reject(t!("model-parent-circle", typed)),
        }
        None
    }

    /// For a coat, a base with a body of its own that lies beside it or is installed. Else our cat.
    fn base(&self, import: &Import) -> Option<Found> {
        let library = import.reading.library;
        let is_in_library = library
            .folders()
            .into_iter()
            .any(|root| import.source.location().parent() == Some(root));
        let mut bases = if is_in_library { Vec::new() } else { siblings(import.source, |_| true) };
        let is_base = |found: &Found| found.manifest().is_some_and(|it| it.is_base);
        bases.retain(is_base);
        if bases.is_empty() {
            bases.extend(library.installed().into_iter().filter(|it| is_base(it)).cloned());
        }
        if self.kind == Some(ModelKind::Base) || bases.is_empty() {
            return library.built_in_as(&PackId::from_name(OUR_CAT)).cloned();
        }
        if let [first, second, ..] = &bases[..] {
            self.spec().get("kind").warn(t!(
                "model-two-bases",
                first = first.id,
                second = second.id
            ));
        }
        bases.into_iter().next()
    }
}

impl<'a> Spec<'a> {
    /// The model's own field, which is not taken from a parent.
    pub fn own(&self, key: &str) -> Field<'a> {
        self.0[0].get(key)
    }

    pub fn get(&self, key: &str) -> Field<'a> {
        self.0
            .iter()
            .map(|root| root.get(key))
            .find(Field::is_present)
            // What no one has is asked of the model that the others build on.
            .unwrap_or_else(|| self.0[self.0.len() - 1].get(key))
    }

    /// An object field, merged entry by entry.
    pub fn inside(&self, key: &str) -> Self {
        let present = self.0.iter().map(|root| root.get(key)).filter(Field::is_present);
        let objects: Vec<Field> = present.take_while(Field::is_object).collect();
        Self(if objects.is_empty() { vec![self.get(key)] } else { objects })
    }

    /// The merged entries of an object field. A null takes a parent's entry away.
    pub fn entries(&self, key: &str) -> Vec<(&'a str, Field<'a>)> {
        let mut entries: Vec<(&str, Field)> = Vec::new();
        let mut places = HashMap::new();
        for (name, field) in self.inside(key).0.iter().rev().filter_map(Field::members).flatten() {
            let place = *places.entry(name).or_insert(entries.len());
            match entries.get_mut(place) {
                Some(entry) => entry.1 = field,
                None => entries.push((name, field)),
            }
        }
        entries.retain(|(_, field)| field.is_present());
        entries
    }
}

fn read_kind(spec: &Spec) -> Option<ModelKind> {
    if !spec.get("kind").is_present() && spec.get("png").is_present() {
        return Some(ModelKind::Texture);
    }
    let kinds = [
        ("base", ModelKind::Base),
        ("recolor", ModelKind::Recolor),
        ("texture", ModelKind::Texture),
        ("gltf", ModelKind::Gltf),
    ];
    spec.get("kind").required(&t!("model-add-kind")).choice(&kinds)
}

fn siblings(source: &Source, is_wanted: impl Fn(&str) -> bool) -> Vec<Found> {
    let Some(parent) = source.parent() else { return Vec::new() };
    let entries = parent.list("").unwrap_or_default();
    let folders = entries
        .iter()
        .filter(|it| it.is_folder && is_wanted(&it.name))
        .map(|it| parent.enter(&it.name));
    let models = folders.filter(|folder| folder.find(super::MANIFEST).is_ok());
    let found = models.flat_map(|it| Found::all_at(&it, &it.list("").unwrap_or_default()));
    found.filter(|it| it.format().is_some_and(|it| Format::MODELS.contains(&it))).collect()
}

fn tie_to(parent: &Found, import: &Import) {
    let mut ties = import.ties.borrow_mut();
    ties.watched.extend(parent.path_on_disk().map(PathBuf::from));
    ties.parents.push(parent.clone());
}

fn real(source: &Source) -> PathBuf {
    let resolved = source.location().canonicalize().ok().filter(|_| source.is_folder());
    resolved.unwrap_or_else(|| source.location().to_owned())
}
