//! Static libraries, read and written.

use crate::Result;
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use object::read::archive::ArchiveFile;
use object::{BinaryFormat, File, Object, ObjectSymbol};

/// An object file in a static library.
pub struct Member {
    pub name: String,
    pub object: Vec<u8>,
}

/// The global symbol of a C function that the object defines.
pub fn definition<'data, 'file>(
    object: &'file File<'data>,
    function: &str,
) -> Option<object::Symbol<'data, 'file>> {
    object.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined()).find(|symbol| {
        // Apple's and 32-bit Windows' names start with an underscore.
        symbol.name().is_ok_and(|name| name.trim_start_matches('_') == function)
    })
}

/// The member that holds boardray.
pub fn own_object(library: &[u8]) -> Result<&[u8]> {
    for member in ArchiveFile::parse(library)?.members() {
        let object = member?.data(library)?;
        // A member may be no object at all, as LLVM's bitcode is not.
        if File::parse(object).is_ok_and(|file| definition(&file, "boardray_version").is_some()) {
            return Ok(object);
        }
    }
    Err("cargo's static library has no machine code of boardray".into())
}

/// Writes a static library, with the index of symbols that its target's linkers read.
pub fn write(file: &mut std::fs::File, members: &[Member]) -> Result<()> {
    let kind = match File::parse(&*members[0].object)?.format() {
        BinaryFormat::Coff => ArchiveKind::Coff,
        BinaryFormat::MachO => ArchiveKind::Darwin,
        _ => ArchiveKind::Gnu,
    };
    let members: Vec<_> = members
        .iter()
        .map(|it| NewArchiveMember::new(&it.object, &DEFAULT_OBJECT_READER, it.name.clone()))
        .collect();
    Ok(ar_archive_writer::write_archive_to_stream(file, &members, kind, false, Some(false))?)
}
