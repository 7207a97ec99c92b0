//! Folders worked out from a flat list of file paths.

use std::collections::BTreeMap;

use super::{Entry, SourceError};

/// Maps each path to the file's number in its store.
#[derive(Debug)]
pub struct Tree(BTreeMap<String, usize>);

impl Tree {
    pub fn file(&self, path: &str) -> Result<usize, SourceError> {
        self.0.get(path).copied().ok_or(SourceError::Missing)
    }

    /// As a file or as a folder.
    pub fn has(&self, path: &str) -> bool {
        let inside = format!("{path}/");
        self.0.contains_key(path)
            || self.0.range(inside.clone()..).next().is_some_and(|(it, _)| it.starts_with(&inside))
    }

    pub fn list(&self, folder: &str) -> Vec<Entry> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let paths = self.0.range(prefix.clone()..).map(|(path, _)| path);
        let mut entries: Vec<Entry> = paths
            .map_while(|path| path.strip_prefix(&prefix))
            .map(|below| match below.split_once('/') {
                Some((name, _)) => Entry { name: name.to_owned(), is_folder: true },
                None => Entry { name: below.to_owned(), is_folder: false },
            })
            .collect();
        entries.dedup();
        entries
    }
}

impl<P: Into<String>> FromIterator<(P, usize)> for Tree {
    fn from_iter<I: IntoIterator<Item = (P, usize)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, number)| (path.into(), number)).collect())
    }
}
