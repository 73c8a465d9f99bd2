//! The shape of the source, as ARCHITECTURE.md gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each module's path, such as `placings::engine::plan`, and its code without comments and tests.
type Modules = BTreeMap<String, String>;

fn read(folder: &Path, module: &str, modules: &mut Modules) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() && stem != "bin" {
            read(&path, &format!("{module}::{stem}"), modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n").replace("$crate::", "");
            let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
            // Within a module that is written out in the file, `super` is the file's own.
            let mut is_inline = false;
            let lines = lines.filter(|line| !line.trim_start().starts_with("//")).map(|line| {
                is_inline = (is_inline && line != "}")
                    || (line.trim_start_matches("pub ").starts_with("mod ") && line.ends_with('{'));
                if is_inline { line.replace("super::", "") } else { line.to_owned() }
            });
            let name =
                if ["mod", "lib", "main"].contains(&stem) { module.to_owned() } else { format!("{module}::{stem}") };
            // A module whose file lies elsewhere is checked there.
            for elsewhere in text.split("#[path = ").skip(1).filter_map(|after| after.split("mod ").nth(1)) {
                modules.insert(format!("{name}::{}", elsewhere.split(';').next().unwrap()), String::new());
            }
            modules.insert(name, Vec::from_iter(lines).join("\n"));
        }
    }
}

fn modules(folder: &str) -> Modules {
    let mut modules = Modules::new();
    read(Path::new(folder), "crate", &mut modules);
    modules
}

/// Every path in some code, with the braces of a `use` spelled out.
fn paths(code: &str) -> Vec<String> {
    let (mut paths, mut prefixes, mut path) = (Vec::new(), vec![String::new()], String::new());
    for c in code.chars().chain([';']) {
        if c.is_alphanumeric() || c == '_' || c == ':' {
            path.push(c);
            continue;
        }
        let whole = prefixes.last().unwrap().clone() + &std::mem::take(&mut path);
        match c {
            '{' if whole.ends_with("::") => prefixes.push(whole),
            _ if whole == *prefixes.last().unwrap() => {}
            _ => paths.push(whole),
        }
        if c == '}' && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    paths
}

/// The modules that one names, and those that it declares.
fn imports<'a>(module: &str, modules: &'a Modules) -> BTreeSet<&'a str> {
    let parent = |module: &str| module.rsplit_once("::").map(|(parent, _)| parent.to_owned());
    let resolve = |path: String| {
        let (mut base, mut rest) = (module.to_owned(), path.as_str());
        while let Some(after) = rest.strip_prefix("super::") {
            (base, rest) = (parent(&base)?, after);
        }
        let whole = if rest.len() < path.len() {
            format!("{base}::{rest}")
        } else {
            path.starts_with("crate::").then_some(path)?
        };
        std::iter::successors(Some(whole), |path| parent(path)).find_map(|path| modules.get_key_value(&path))
    };
    let named = paths(&modules[module]).into_iter().filter_map(resolve).map(|(name, _)| name);
    let children = modules.keys().filter(|child| parent(child).as_deref() == Some(module));
    named.chain(children).map(String::as_str).filter(|other| *other != module).collect()
}

/// The modules that are in a circle, or between two.
fn circles(modules: &Modules) -> Vec<&str> {
    let mut left: BTreeMap<&str, _> =
        modules.keys().map(|module| (module.as_str(), imports(module, modules))).collect();
    let is_outside = |module: &&str, left: &BTreeMap<&str, BTreeSet<&str>>| {
        left[module].iter().all(|other| !left.contains_key(other))
            || left.values().all(|others| !others.contains(module))
    };
    while let Some(module) = left.keys().copied().find(|module| is_outside(module, &left)) {
        left.remove(module);
    }
    left.into_keys().collect()
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    for folder in ["src", "src/bin/placings", "python/src", "app/engine/src"] {
        assert_eq!(circles(&modules(folder)), [""; 0]);
    }
}

#[test]
fn a_circle_would_be_found() {
    for (module, import, other) in [
        ("crate::order::key", "use super::{radix, sort::sort};", "crate::order::sort"),
        ("crate::value::text", "fn f() { crate::report::diff::diff() }", "crate::report::diff"),
        ("crate::table::cells", "use super::Table;", "crate::table"),
    ] {
        let mut modules = modules("src");
        *modules.get_mut(module).unwrap() += &format!("\n{import}");
        assert!([module, other].iter().all(|module| circles(&modules).contains(module)), "{import}");
    }
}

/// Each import that goes against the table of folders in ARCHITECTURE.md.
fn against_the_order(modules: &Modules) -> Vec<String> {
    let table = include_str!("../../ARCHITECTURE.md").split("\n## ").next().unwrap();
    let folders = table.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("/`"));
    let folders = Vec::from_iter(folders.map(|(folder, _)| format!("crate::{}::", folder.replace('/', "::"))));
    let level = |module: &str| folders.iter().position(|folder| format!("{module}::").starts_with(folder));
    let mut wrong = Vec::new();
    for module in modules.keys().filter(|module| module.matches("::").count() > 1) {
        let later = imports(module, modules).into_iter().filter(|other| level(other) > level(module));
        wrong.extend(later.map(|other| format!("{module} uses {other}")));
    }
    wrong
}

#[test]
fn a_folder_uses_only_those_above_it() {
    let mut modules = modules("src");
    assert_eq!(against_the_order(&modules), [""; 0]);
    *modules.get_mut("crate::draft::text").unwrap() += "\nuse crate::write::palette;";
    assert_eq!(against_the_order(&modules), ["crate::draft::text uses crate::write::palette"]);
}

#[test]
fn deciding_words_no_message() {
    let deciding =
        Vec::from_iter(modules("src").into_iter().filter(|(name, _)| name.starts_with("crate::engine::decide")));
    assert!(deciding.len() > 10);
    for (name, code) in deciding {
        assert_eq!(["\"", "wording", "Fault", "Notice"].into_iter().find(|sign| code.contains(sign)), None, "{name}");
    }
}

#[test]
fn the_library_names_no_flag() {
    for (name, code) in modules("src").into_iter().filter(|(name, _)| !name.starts_with("crate::write::page")) {
        let flag =
            code.match_indices("--").find(|(at, _)| code[at + 2..].starts_with(|c: char| c.is_ascii_lowercase()));
        assert_eq!(flag, None, "{name}");
    }
}
