//! Embeds every rules file in `presets/`, so that adding a preset takes no code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=presets");
    let mut names = Vec::new();
    for entry in fs::read_dir("presets")? {
        names.extend(entry?.file_name().to_str().and_then(|file| file.strip_suffix(".toml")).map(str::to_owned));
    }
    names.sort();
    let entry =
        |name| format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/presets/{name}.toml\"))),\n");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("presets.rs"), format!("&[\n{}]", names.iter().map(entry).collect::<String>()))
}
