//! Proves that a store holds all that was saved in it, before sled may open its files.
//!
//! sled notices damage to a row only when that row is read, if then, so every row must be read.
//! The checksum of files that pass is noted, and files that still have it are not read again.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use super::audit::Audit;
use super::sandbox::Sandbox;
use crate::store::{CommitCount, Damage, Folder, OpenError, disk};

/// Verifies a store that is not open. After a stop, this spares the next start the work.
pub fn verify(folder: &Folder) -> Result<(), OpenError> {
    let _lock = folder.lock()?;
    folder.finish_restore()?;
    verify_locked(folder)
}

pub fn verify_locked(folder: &Folder) -> Result<(), OpenError> {
    let store = folder.tree_path();
    let failed = |source| OpenError::Io(store.clone(), source);
    if !store.try_exists().map_err(failed)? {
        return Err(Damage::NoFolder.into());
    }
    match fs::metadata(store.join("db")) {
        Ok(file) if file.len() > 0 => disk::wait_until_closed(&store).map_err(failed)?,
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(failed(error)),
        _ => return Err(Damage::NoFile.into()),
    }
    let commits = CommitCount::new(folder.commits_path()).read();
    if let Ok(noted) = fs::read_to_string(folder.verified_path())
        && noted == checksum(&store, commits).map_err(failed)?
    {
        return Ok(());
    }

    tracing::info!("verifying every row");
    let sandbox = Sandbox::new(folder)?;
    let note = checksum(sandbox.path(), commits);
    let mut audit = Audit::default();
    sandbox.scan(
        |tree| Box::new(tree.iter()),
        |key, value| audit.note(&key, &value),
    )?;
    let Audit { saved, found } = audit;
    match saved {
        Some(saved) => saved.check_commits(commits).and(saved.check_rows(found))?,
        None if found.rows == 0 => return Err(Damage::NoRows.into()),
        // It kept no tally.
        None if folder.format()? == 1 => {}
        None => return Err(Damage::ChangedRows.into()),
    }
    if let Ok(note) = note {
        // Without it, the rows are merely read again.
        let _ = fs::write(folder.verified_path(), note);
    }
    Ok(())
}

/// Of all that the verdict rests on: the commit count, and each file's name, length and bytes.
fn checksum(store: &Path, commits: u64) -> io::Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&commits.to_be_bytes());
    for name in disk::files(store)? {
        let file = File::open(store.join(&name))?;
        hasher.update(name.as_os_str().as_encoded_bytes());
        hasher.update(&file.metadata()?.len().to_be_bytes());
        let mut file = BufReader::with_capacity(64 << 10, file);
        while let bytes @ [_, ..] = file.fill_buf()? {
            let length = bytes.len();
            hasher.update(bytes);
            file.consume(length);
        }
    }
    Ok(format!("{:08x}\n", hasher.finalize()))
}
