//! Reads every row of an open store, and holds them against its tally.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::store::snapshot::Reader;
use crate::store::tables::rows;
use crate::store::{OpenError, Row, Store};

/// Told how much of the work is done, and how much there is.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

#[derive(Default, Serialize, Deserialize)]
pub struct RowCount {
    pub readable: u64,
    /// They are as they were saved, but do not parse.
    pub unreadable: u64,
}

/// The tally that a scan has come across, and one of all the other rows.
#[derive(Default)]
pub(super) struct Audit {
    pub saved: Option<Tally>,
    pub found: Tally,
}

impl Audit {
    pub fn note(&mut self, key: &[u8], value: &[u8]) {
        if Tally::TABLE.holds(key) {
            self.saved = Tally::decode(value).ok();
        } else {
            self.found.add(key, value)
        }
    }
}

impl Store {
    pub fn check(&self) -> Result<RowCount, OpenError> {
        let mut count = RowCount::default();
        self.audit(&|_, _| {}, |key, value| {
            if rows::is_readable(key, value) {
                count.readable += 1
            } else {
                count.unreadable += 1
            }
            Ok::<_, OpenError>(())
        })?;
        Ok(count)
    }

    /// Visits the rows as they are at one instant, and fails if they are not those that were saved.
    pub(in crate::store) fn audit<E: From<OpenError>>(
        &self,
        progress: Progress<'_>,
        mut visit: impl FnMut(&[u8], &[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        // A store of format 1 does not know.
        let tally = self.get::<Tally>(&()).ok().flatten();
        let total = tally.unwrap_or_default().rows;
        let mut reader = Reader::begin(&self.shared);
        let mut audit = Audit::default();
        while let Some(chunk) = reader.next_chunk().map_err(OpenError::from)? {
            for (key, value) in chunk {
                audit.note(&key, &value);
                visit(&key, &value)?;
            }
            progress(audit.found.rows.min(total), total);
        }
        if self.format > 1 {
            let saved = audit.saved.unwrap_or_default();
            saved.check_rows(audit.found).map_err(OpenError::from)?;
        }
        Ok(())
    }
}
