//! `placings-glue MODULE FOLDER` writes the module's JavaScript bindings into the folder.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] =
        <[_; 3]>::try_from(Vec::from_iter(std::env::args_os())).or(Err("name a module and a folder"))?;
    Ok(Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?)
}
