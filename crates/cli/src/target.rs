//! The file of `-o`, which is replaced whole or not at all.

use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// The new content of a file, under another name in its folder. Dropped, it leaves no trace.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn commit(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        Ok(self.file.persist(self.path).map(drop)?)
    }
}

/// Whether [`open`] would make a draft.
pub fn is_replaced(path: &Path) -> bool {
    path.is_file() || !path.exists()
}

/// The file to write to, and its draft. A pipe or a device has none, and is written at once.
pub fn open(path: &Path) -> io::Result<(File, Option<Draft>)> {
    // This changes nothing, and refuses a file that may not be written.
    let old = match File::options().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let mut path = path.to_owned();
    while let Ok(link) = fs::read_link(&path) {
        path = folder(&path).join(link);
    }
    let mut builder = tempfile::Builder::new();
    let builder = builder.prefix(".boardray-");
    let file = match old {
        // Nobody else may open it before it has the old file's mode.
        Some(_) => builder.tempfile_in(folder(&path))?,
        None => builder.make_in(folder(&path), |name| File::create_new(name))?,
    };
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but any member may keep its group.
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok((file.as_file().try_clone()?, Some(Draft { file, path })))
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// What tells an ordinary file from all others, under any of its names. `-` is standard input.
pub fn identity(path: &Path) -> Option<Handle> {
    if path == "-" {
        return ordinary(Handle::stdin());
    }
    // To open a pipe would wait for its other end.
    path.is_file().then(|| Handle::from_path(path).ok())?
}

pub fn identity_of_standard_output() -> Option<Handle> {
    ordinary(Handle::stdout())
}

fn ordinary(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}
