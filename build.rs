//! Embeds every file in `presets/` and `locales/`, so that adding a preset or a language takes no code.

use std::{env, fs, io, path::Path};

/// In order, and without `ending`.
fn names(folder: &str, ending: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().to_str().and_then(|file| file.strip_suffix(ending)).map(str::to_owned));
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn included(path: &str) -> String {
    format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))")
}

fn write_list(file: &str, items: &[String]) -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join(file), format!("&[\n{}\n]", items.join(",\n")))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=presets");
    println!("cargo::rerun-if-changed=locales");
    let preset = |name: &String| format!("({name:?}, {})", included(&format!("presets/{name}.toml")));
    write_list("presets.rs", &Vec::from_iter(names("presets", ".toml")?.iter().map(preset)))?;

    let mut languages = names("locales", "")?;
    languages.sort_by_key(|language| language != "en");
    let locale = |language: &String| {
        let folder = format!("locales/{language}");
        let files = names(&folder, ".ftl")?.into_iter().map(|name| included(&format!("{folder}/{name}.ftl")));
        Ok(format!("({language:?}, &[{}])", Vec::from_iter(files).join(", ")))
    };
    write_list("locales.rs", &languages.iter().map(locale).collect::<io::Result<Vec<_>>>()?)
}
