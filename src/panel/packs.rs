//! The panel's own reading of the library, and the changes that it makes to it.

use crate::syntax::abridged;
use std::{
    collections::{BTreeSet, HashMap},
    ffi::OsStr,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use super::{
    Notices, Services,
    notices::{Notice, Offer},
};
use crate::{
    art::{Art, PaletteSwap},
    base::{error::Result, language::t, opener::open_in_desktop},
    formats::{Drawings, Permits},
    library::{
        IndexedPack, InstallError, LibraryIndex, LibraryRoots, discover, install_all, uninstall,
    },
    pack::{Pack, PackId, PackKey},
    pet::PetId,
    platform::Waker,
    protocol::{Inspection, PetStatus},
    settings::Home,
};

pub struct Packs {
    library_index: LibraryIndex,
    fresh: Arc<Mutex<Option<Vec<IndexedPack>>>>,
    /// Absent until the library has first been read.
    pub all: Option<Arc<[IndexedPack]>>,
    in_use: BTreeSet<PackKey>,
    roots: LibraryRoots,
    /// As they were when the library was last read.
    imports: Vec<PackId>,
    /// The last look of each pet, and what it was made from.
    worn: HashMap<PetId, (Arc<Pack>, Option<usize>, PaletteSwap, Arc<Pack>)>,
}

impl Packs {
    pub fn start(home: &Home, wake: Waker) -> Self {
        let fresh = Arc::new(Mutex::new(None));
        let slot = fresh.clone();
        // Only a folder that exists can be watched. A failure shows when something is installed.
        let _ = home.create_folders();
        let library_index = LibraryIndex::start(LibraryRoots::of(home), move |all| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(all);
            wake();
        });
        Self {
            library_index,
            fresh,
            all: None,
            in_use: BTreeSet::new(),
            roots: LibraryRoots::of(home),
            imports: Vec::new(),
            worn: HashMap::new(),
        }
    }

    pub fn follow(&mut self, view: Option<&Inspection>, home: &Home) {
        if let Some(roots) =
            view.map(|it| LibraryRoots::with(home, &it.settings)).filter(|it| *it != self.roots)
        {
            self.library_index.move_to(roots.clone());
            self.roots = roots;
        }
        if let Some(all) = self.fresh.lock().unwrap_or_else(PoisonError::into_inner).take() {
            self.all = Some(all.into());
            self.imports = self.roots.imports();
        }
        let in_use: BTreeSet<&PackKey> =
            view.iter().flat_map(|view| &view.bodies).map(|body| &body.pack).collect();
        if !in_use.iter().copied().eq(&self.in_use) {
            self.in_use = in_use.into_iter().cloned().collect();
            self.library_index.set_in_use(self.in_use.clone());
        }
    }

    /// Has what is wrong with each pack put into the language that is now in use.
    pub fn reword(&self) {
        self.library_index.reword(crate::base::language::Locale::current());
    }

    pub fn applies(&self, listed: &IndexedPack) -> bool {
        self.roots.applies(&listed.loaded.found, &self.imports)
    }

    /// The icon of a shop item, from the pack that has the last word on it.
    pub fn icon(&self, item: &str) -> Option<Art> {
        let packs = self.all.as_deref()?.iter();
        let wares = packs.filter_map(|it| Some((it, it.loaded.care.as_ref()?.ware(item)?)));
        let rank =
            |listed: &IndexedPack| self.imports.iter().position(|id| *id == listed.loaded.found.id);
        wares.filter(|(it, _)| self.applies(it)).max_by_key(|(it, _)| rank(it))?.1.what.icon.clone()
    }

    /// A pet's pack, in its variant and its colours.
    pub fn worn(&mut self, own: &Arc<Pack>, pet: &PetStatus) -> Arc<Pack> {
        if let Some((from, variant, palette, worn)) = self.worn.get(&pet.id)
            && Arc::ptr_eq(from, own)
            && (*variant, palette) == (pet.variant, &pet.palette)
        {
            return worn.clone();
        }
        let worn = Pack::worn(own, pet.variant, &pet.palette);
        self.worn
            .insert(pet.id.clone(), (own.clone(), pet.variant, pet.palette.clone(), worn.clone()));
        worn
    }

    pub fn working(&self, key: &PackKey) -> Option<Arc<Pack>> {
        let mut with_key = self.all.as_deref()?.iter().filter(|it| it.key == *key);
        with_key.find_map(|it| it.loaded.pack.clone())
    }
}

impl Services {
    pub fn install(&self, paths: Vec<PathBuf>, replace: bool) {
        if !paths.is_empty() {
            self.install_chosen(move || paths, replace);
        }
    }

    /// `choose` runs on another thread, so it may hold a file dialog open.
    pub fn install_chosen(
        &self,
        choose: impl FnOnce() -> Vec<PathBuf> + Send + 'static,
        replace: bool,
    ) {
        let (roots, notices) = (LibraryRoots::of(&self.home), self.notices.clone());
        thread::spawn(move || install_and_report(&choose(), &roots, replace, &notices));
    }

    pub fn uninstall(&self, id: &PackId) {
        let (id, roots, notices) = (id.clone(), LibraryRoots::of(&self.home), self.notices.clone());
        thread::spawn(move || match uninstall(id.as_str(), &roots) {
            Ok(uninstalled) => {
                let orphans = uninstalled.orphans.iter().map(|it| t!("notice-orphan", pack = it));
                let notes = uninstalled.note.into_iter().chain(orphans);
                let more: String =
                    notes.map(|it| format!("\n{}", t!("notice-remark", remark = it))).collect();
                notices.tell(t!("notice-uninstalled", id) + &more);
            }
            Err(error) => notices.complain(error.message),
        });
    }

    /// Opens a file, a folder or a link in the desktop's program for it.
    pub fn open(&self, target: Result<impl AsRef<OsStr>>) {
        match target {
            Ok(target) => {
                if let Err(error) = open_in_desktop(target.as_ref()) {
                    self.notices.complain(format!("{}: {error}", target.as_ref().display()));
                }
            }
            Err(error) => self.notices.complain(error.message),
        }
    }
}

fn install_and_report(paths: &[PathBuf], roots: &LibraryRoots, replace: bool, notices: &Notices) {
    if paths.is_empty() {
        return;
    }
    notices.tell(t!("notice-installing"));
    let (mut lines, mut is_error, mut replaceable) = (Vec::new(), false, Vec::new());
    for outcome in install_all(paths, roots, replace, &Permits::default()) {
        lines.push(match outcome {
            Ok(installed) => {
                let caveats = abridged(installed.problems.iter().filter(|it| it.concerns_owner));
                let notes = installed.note.iter().chain(caveats.iter().map(|(_, line)| line));
                let note = notes
                    .map(|it| format!("\n{}", t!("notice-remark", remark = it)))
                    .collect::<String>();
                t!("notice-installed", name = installed.about.shown_name()) + &note
            }
            Err(InstallError::AlreadyInstalled { id, from, .. }) => {
                replaceable.push(from);
                t!("notice-already-installed", id)
            }
            Err(InstallError::Failed(error)) => {
                is_error = true;
                error.message
            }
        });
    }
    let offer = if !replaceable.is_empty() {
        Some(Offer::Replace(replaceable))
    } else if paths.iter().all(|it| discover(it).is_err()) && Drawings::read(paths, None).is_ok() {
        (lines, is_error) = (vec![t!("notice-only-drawings")], false);
        Some(Offer::Create(paths.to_vec()))
    } else {
        None
    };
    notices.post(Notice { text: lines.join("\n"), is_error, offer });
}
