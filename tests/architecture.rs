//! The rules in `docs/architecture.md` that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// Each may name only those after it.
const LAYERS: [&str; 25] = [
    "cli", "ops", "config", "discord", "demo", "web", "protocol", "app", "commands", "delivery",
    "views", "service", "words", "chat", "store", "render", "ai", "model", "engine", "metrics",
    "files", "pace", "registry", "secret", "text",
];

/// A path such as `crate::a::b`, as `["a", "b"]`.
type Route = Vec<String>;
type Modules = BTreeMap<Route, Module>;

/// One source file, without its tests.
#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, and its path as written.
    imports: BTreeMap<String, Route>,
    /// Every path that the code itself holds.
    paths: BTreeSet<Route>,
    /// Without comments.
    code: String,
}

impl Module {
    fn parse(text: &str) -> Self {
        let lines = text.split("mod tests {").next().unwrap().lines();
        let mut module = Self {
            code: lines
                .filter(|line| !line.trim().starts_with("//"))
                .collect(),
            ..Self::default()
        };
        module.visit_file(&syn::parse_file(text).unwrap());
        module
    }

    fn import(&mut self, mut path: Route, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return,
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.imports
            .insert(alias.unwrap_or(path.last().unwrap().clone()), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Mod(module) => {
                let outer = self.imports.clone();
                visit::visit_item_mod(self, module);
                // Inside, `super` is this same file.
                self.imports.retain(|_, path| path[0] != "super");
                self.imports.extend(outer);
            }
            Item::Use(import) => self.import(Route::new(), &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }
}

fn modules() -> Modules {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Modules::new();
    let mut unread = vec![root.clone()];
    while let Some(path) = unread.pop() {
        if ["tests", "main", "lib"].contains(&path.file_stem().unwrap().to_str().unwrap()) {
            continue;
        } else if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let route = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = Module::parse(&std::fs::read_to_string(&path).unwrap());
        found.insert(route.filter(|part| part != "mod").collect(), module);
    }
    found
}

/// The file that defines what `path` names in the file `from`, through any re-exports.
fn resolve(modules: &Modules, from: &[String], path: &[String]) -> Route {
    let Some((first, rest)) = path.split_first() else {
        return from.to_vec();
    };
    let child = [from, &path[..1]].concat();
    let import = modules
        .get(from)
        .and_then(|module| module.imports.get(first));
    match (first.as_str(), import) {
        ("crate", _) => resolve(modules, &[], rest),
        ("super", _) => resolve(modules, &from[..from.len() - 1], rest),
        ("self", _) => resolve(modules, from, rest),
        _ if modules.contains_key(&child) => resolve(modules, &child, rest),
        (_, Some(import)) if import[0] != *first => {
            resolve(modules, from, &[import, rest].concat())
        }
        _ => from.to_vec(),
    }
}

/// What each file uses, but for its own folders. A subfolder uses all that it exports, so whatever
/// uses its `mod.rs` uses those files too. A layer's `mod.rs` only passes names on.
fn dependencies(modules: &Modules) -> BTreeMap<Route, BTreeSet<Route>> {
    let of = |(route, module): (&Route, &Module)| {
        let is_layer = route.len() == 1
            && modules
                .keys()
                .any(|other| other.len() > 1 && other[0] == route[0]);
        let imports = module.imports.values().filter(|_| !is_layer);
        let used = module
            .paths
            .iter()
            .chain(imports)
            .map(|path| resolve(modules, route, path));
        (
            route.clone(),
            used.filter(|used| !route.starts_with(used)).collect(),
        )
    };
    modules.iter().map(of).collect()
}

/// What is left once no file can be peeled off either end lies on a circle.
fn circles(modules: &Modules) -> Vec<String> {
    let mut graph = dependencies(modules);
    loop {
        let before = graph.clone();
        graph.retain(|route, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && before.values().any(|others| others.contains(route))
        });
        if graph.len() == before.len() {
            let edges = graph
                .iter()
                .flat_map(|(from, used)| used.iter().map(move |to| (from, to)));
            return edges
                .map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/")))
                .collect();
        }
    }
}

#[test]
fn no_layer_names_one_above_it() {
    let rank = |route: &Route| {
        LAYERS
            .iter()
            .position(|layer| *layer == route[0])
            .expect(&route[0])
    };
    for (route, used) in dependencies(&modules()) {
        for other in used {
            assert!(rank(&route) <= rank(&other), "{route:?} names {other:?}");
        }
    }
}

#[test]
fn each_job_is_done_in_its_own_layer() {
    for (route, Module { code, .. }) in modules() {
        let layer = route[0].as_str();
        for (name, home) in [
            ("serenity::", "discord"),
            ("sled::", "store"),
            ("imageproc::", "render"),
        ] {
            assert!(
                layer == home || !code.contains(name),
                "{route:?} has {name}"
            );
        }
        let barred: &[&str] = match layer {
            "service" => &["crate::words", "crate::chat"],
            "views" | "model" | "engine" => &[
                "async ",
                "tokio::",
                "crate::store",
                "crate::service",
                "::now()",
            ],
            "commands" | "delivery" => &["Durability"],
            _ => &[],
        };
        for name in barred {
            assert!(!code.contains(name), "{route:?} has {name}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&modules()), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_subfolder_a_re_export_and_a_full_path() {
    let files = [
        ("ai", "mod chances; mod network;"),
        ("ai/chances", "use super::network::Network;"),
        (
            "ai/network",
            "mod sum; pub use sum::Sum; pub struct Network;",
        ),
        (
            "ai/network/sum",
            "pub struct Sum(crate::ai::chances::Chances);",
        ),
    ];
    let modules = files.map(|(name, text)| {
        (
            name.split('/').map(str::to_owned).collect(),
            Module::parse(text),
        )
    });
    assert_eq!(
        circles(&modules.into()),
        [
            "ai/chances -> ai/network",
            "ai/network -> ai/network/sum",
            "ai/network/sum -> ai/chances"
        ]
    );
}
