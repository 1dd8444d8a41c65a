//! Files that survive a crash or a power cut.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::{NamedTempFile, PersistError};

/// Of a file that [`write_whole`] has yet to finish.
pub const DRAFT_PREFIX: &str = ".draft-";

/// Writes a file so that a crash leaves either all of it or what was there before.
pub fn write_whole<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    write_draft(path, write, |draft| draft.persist(path))
}

/// As [`write_whole`], but fails if the name has been taken meanwhile.
pub fn write_new<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    write_draft(path, write, |draft| draft.persist_noclobber(path))
}

pub fn folder_of(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

fn write_draft<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
    rename: impl FnOnce(NamedTempFile) -> Result<File, PersistError>,
) -> Result<T, E> {
    let parent = folder_of(path);
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .tempfile_in(parent)?;
    let mut file = BufWriter::new(draft);
    let written = write(&mut file)?;
    let draft = file.into_inner().map_err(io::IntoInnerError::into_error)?;
    draft.as_file().sync_all()?;
    rename(draft).map_err(io::Error::from)?;
    sync_names(parent)?;
    Ok(written)
}

/// Makes a folder's list of names survive a power cut, where the system needs telling.
pub fn sync_names(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}
