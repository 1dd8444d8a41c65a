//! The rules in `docs/architecture.md` that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each may name only those after it.
const LAYERS: [&str; 20] = [
    "cli", "config", "discord", "demo", "protocol", "app", "commands", "boards", "service",
    "words", "chat", "store", "render", "ai", "game", "engine", "metrics", "files", "secret",
    "text",
];

/// Each source file's path within `src`, and its code without comments or tests.
fn sources() -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, mut unread) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = unread.pop() {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.split("mod tests {").next().unwrap().lines();
        let code = Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//")));
        found.insert(
            path.strip_prefix(&root).unwrap().to_owned(),
            code.join("\n"),
        );
    }
    found
}

fn layer_of(path: &Path) -> &str {
    let first = path.iter().next().unwrap().to_str().unwrap();
    first.trim_end_matches(".rs")
}

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

#[test]
fn no_layer_names_one_above_it() {
    for (path, code) in sources()
        .iter()
        .filter(|(path, _)| !["lib", "main"].contains(&layer_of(path)))
    {
        let rank = LAYERS.iter().position(|layer| *layer == layer_of(path));
        for above in &LAYERS[..rank.unwrap_or_else(|| panic!("{path:?} is in no layer"))] {
            assert!(
                !code.contains(&format!("crate::{above}::")),
                "{path:?} names {above}"
            );
        }
    }
}

#[test]
fn each_job_is_done_in_its_own_layer() {
    for (path, code) in sources() {
        for (name, allowed) in [
            ("serenity::", &["discord"][..]),
            ("sled::", &["store"]),
            ("imageproc::", &["render"]),
            (".save_game(", &["service/games.rs", "store", "cli/bench"]),
            (".save_game_and_board(", &["service/games.rs"]),
        ] {
            let is_allowed = allowed.iter().any(|place| path.starts_with(place));
            assert!(is_allowed || !code.contains(name), "{path:?} has {name}");
        }
        let knows_words = code.contains("crate::words") || code.contains("crate::chat");
        assert!(layer_of(&path) != "service" || !knows_words, "{path:?}");
    }
}

/// The files beside `path` that it imports from, directly or through their `mod.rs`.
fn imports(sources: &BTreeMap<PathBuf, String>, path: &Path) -> BTreeSet<PathBuf> {
    let parent = sources
        .get(&path.with_file_name("mod.rs"))
        .map_or("", String::as_str);
    let sibling = |name: &str| {
        Some(path.with_file_name(format!("{name}.rs"))).filter(|it| sources.contains_key(it))
    };
    let exporter = |name: &str| {
        let uses = parent
            .split("use ")
            .skip(1)
            .flat_map(|rest| rest.split(';').next());
        uses.filter(|it| identifiers(it).skip(1).any(|item| item == name))
            .find_map(|it| sibling(identifiers(it).next()?))
    };
    let mut found = BTreeSet::new();
    for import in sources[path].split("use super::").skip(1) {
        let import = import.split(';').next().unwrap();
        let names = identifiers(import).take(if import.starts_with('{') {
            usize::MAX
        } else {
            1
        });
        found.extend(names.filter_map(|name| sibling(name).or_else(|| exporter(name))));
    }
    found.remove(path);
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources();
    let files = sources.keys().filter(|path| !path.ends_with("mod.rs"));
    let mut graph = BTreeMap::from_iter(files.map(|path| (path.clone(), imports(&sources, path))));
    assert!(graph[Path::new("commands/picker.rs")].contains(Path::new("commands/context.rs")));
    // What is left once no file can be peeled off either end lies on a circle.
    loop {
        let before = graph.clone();
        graph.retain(|path, imported| {
            imported.retain(|it| before.contains_key(it));
            !imported.is_empty() && before.values().any(|others| others.contains(path))
        });
        if graph.len() == before.len() {
            break;
        }
    }
    assert!(graph.is_empty(), "{graph:#?}");
}
