//! Writes what can still be read of a damaged store as a backup.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use sled::IVec;

use super::{BackupWriter, TABLES};
use crate::files::write_whole;
use crate::store::integrity::sandbox::Sandbox;
use crate::store::{BackupError, Folder, OpenError, disk};

pub fn salvage(folder: &Folder, backup: &Path) -> Result<(), BackupError> {
    let _lock = folder.lock()?;
    let mut rows = BTreeMap::new();
    if folder.tree_path().join("db").exists() {
        read_around_damage(|| Ok(Sandbox::new(folder)?), &mut rows)?;
        if rows.is_empty() {
            read_around_damage(|| with_only_the_log(Sandbox::new(folder)?), &mut rows)?;
        }
    }
    write_whole(backup, |file| {
        let mut writer = BackupWriter::begin(file, folder.format()?)?;
        for (key, value) in &rows {
            writer.write(key, value)?;
        }
        writer.finish()?;
        Ok(())
    })
}

/// sled's other files may be what is damaged, or may point past the end of a cut log.
/// Without them, it replays whatever the log still holds.
fn with_only_the_log(sandbox: Sandbox) -> Result<Sandbox, BackupError> {
    for name in disk::files(sandbox.path())? {
        if !name.starts_with("db") && !name.starts_with("blobs") {
            fs::remove_file(sandbox.path().join(name))?;
        }
    }
    Ok(sandbox)
}

/// A scan ends at the first damaged page, so such a table is then read from its other end.
fn read_around_damage(
    new_sandbox: impl Fn() -> Result<Sandbox, BackupError>,
    rows: &mut BTreeMap<IVec, IVec>,
) -> Result<(), BackupError> {
    let mut sandbox = new_sandbox()?;
    for table in TABLES {
        for is_reversed in [false, true] {
            let scanned = sandbox.scan(
                move |tree| match (tree.scan_prefix(table.key(&())), is_reversed) {
                    (rows, false) => Box::new(rows),
                    (rows, true) => Box::new(rows.rev()),
                },
                |key, value| drop(rows.insert(key, value)),
            );
            match scanned {
                Ok(()) => break,
                // sled may have rewritten that copy, or may still be looping in it.
                Err(OpenError::Damaged(_)) => {
                    drop(sandbox);
                    sandbox = new_sandbox()?;
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
    Ok(())
}
