//! `cargo c-library [--objects FOLDER] [CARGO OPTION]...` builds the C libraries as they ship.
//!
//! With LTO, all of boardray is one object in cargo's archive. The rest is Rust's compiler support,
//! whose `sqrt`, `fmod` and the like would displace libm's, and which every C toolchain has its own
//! of. Stable Rust can neither leave that out nor make a function weak, so this program runs cargo
//! and then writes the static library anew.
//!
//! With `--objects`, which CMake uses, it needs no linker for the target. It writes into the folder
//! `shared.o`, to link the shared library from, and the members of the static one.

mod archive;
mod leetcode;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The arguments of cargo for both libraries. `bindings/js/build.js` asks for the same features.
const BUILD: &str = "rustc --package boardray --release --lib --no-default-features \
    --features standalone --crate-type staticlib --config profile.release.lto=true \
    --message-format json-render-diagnostics";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [option, folder, options @ ..] if option == "--objects" => {
            objects(folder.as_ref(), options)
        }
        options => libraries(options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn libraries(options: &[OsString]) -> Result<()> {
    let Some(path) = build(&["--crate-type", "cdylib"], options)? else { return Ok(()) };
    let library = fs::read(&path)?;
    let members = leetcode::give_way(archive::own_object(&library)?, windows_target(&path))?;
    // Cargo's file is a hard link into its cache, so it is replaced and not written to.
    let new = path.with_extension(std::process::id().to_string());
    let mut file = fs::File::create(&new)?;
    archive::write(&mut file, &members)?;
    file.set_modified(path.metadata()?.modified()?)?;
    drop(file);
    Ok(fs::rename(new, path)?)
}

fn objects(folder: &Path, options: &[OsString]) -> Result<()> {
    let Some(path) = build(&[], options)? else { return Ok(()) };
    let library = fs::read(&path)?;
    let object = archive::own_object(&library)?;
    fs::create_dir_all(folder)?;
    fs::write(folder.join("shared.o"), object)?;
    for member in leetcode::give_way(object, windows_target(&path))? {
        fs::write(folder.join(member.name), member.object)?;
    }
    Ok(())
}

fn cargo_path() -> PathBuf {
    env::var_os("CARGO").unwrap_or("cargo".into()).into()
}

/// Runs cargo, and gives the path of its static library; none if it only printed its help.
fn build(more: &[&str], options: &[OsString]) -> Result<Option<PathBuf>> {
    let mut cargo = Command::new(cargo_path());
    cargo.args(BUILD.split_whitespace()).args(more).args(options);
    let output = cargo.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err("cargo did not build the libraries".into());
    }
    let (mut library, mut built) = (None, false);
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let Ok(message) = serde_json::from_str::<serde_json::Value>(line) else {
            println!("{line}");
            continue;
        };
        built = true;
        let files = message["filenames"].as_array().into_iter().flatten();
        for file in files.filter_map(|file| file.as_str().map(PathBuf::from)) {
            let is_ours = file.ends_with("libboardray.a") || file.ends_with("boardray.lib");
            if is_ours && library.replace(file).is_some() {
                return Err("name one --target at a time".into());
            }
        }
    }
    if built && library.is_none() {
        return Err("cargo named no static library of boardray".into());
    }
    Ok(library)
}

/// The Windows target in `<target>/release/<library>`. Cargo makes no such folder for the host.
fn windows_target(library: &Path) -> Option<&str> {
    let folder = library.ancestors().nth(2)?.file_name()?.to_str()?;
    folder.contains("-pc-windows-").then_some(folder)
}
