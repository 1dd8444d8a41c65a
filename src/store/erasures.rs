//! Erasures that are under way, and their entries in the ledger.

use std::sync::Arc;

use super::ledger::Ledger;
use super::transaction::Transaction;
use super::{Durability, Result, Shared, Store, Subject, locked, skip_damage};
use crate::game::{Erasure, ErasureStep, MemberId, Timestamp, Uptime};

impl Store {
    pub fn erasure(&self, member: MemberId) -> Result<Option<Erasure>> {
        skip_damage(self.get(&member))
    }

    pub fn erasures(&self) -> Result<Vec<Erasure>> {
        self.scan(&())
    }

    /// From here on it finishes by itself.
    pub async fn begin_erasure(&self, member: MemberId) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            // An earlier one may have messages left.
            let step = ErasureStep::Ledger;
            let earlier = skip_damage(to.get(&member))?;
            to.put_erasure(&Erasure {
                step,
                ..earlier.unwrap_or_else(|| Erasure::new(member, step))
            })
        })
        .await
    }

    /// From here on no restore undoes it. The write carries the ledger's time to the store.
    pub async fn enter_in_ledger(&self, member: MemberId) -> Result<()> {
        let shared = Arc::clone(&self.shared);
        self.write(Durability::Synced, move |_| {
            shared.change_ledger(|ledger, latest| {
                *latest = ledger.add(member, *latest);
                true
            })
        })
        .await
    }

    pub async fn save_erasure(&self, erasure: &Erasure) -> Result<()> {
        let erasure = erasure.clone();
        self.write(Durability::Synced, move |to| to.put(&erasure))
            .await
    }

    pub async fn end_erasure(&self, member: MemberId) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            to.delete::<Erasure>(&member);
            to.note_leftovers()?;
            to.set_alarm(Subject::Erasure(member), None)
        })
        .await
    }

    /// Begins the ledger if there is none, and takes out the erasures from before `time`.
    pub fn prune_ledger(&self, time: Timestamp) -> Result<()> {
        self.shared
            .change_ledger(|ledger, _| ledger.drop_before(time))
    }
}

impl Shared {
    /// `change` says whether it made one. A store that is only being built has no ledger.
    fn change_ledger(
        &self,
        change: impl FnOnce(&mut Ledger, &mut Timestamp) -> bool,
    ) -> Result<()> {
        let Some(folder) = &self.folder else {
            return Ok(());
        };
        let mut stored = locked(&self.latest_erasure);
        let mut ledger = Ledger::read_or_begin(folder, *stored)?;
        let mut latest = ledger.since.max(*stored);
        if change(&mut ledger, &mut latest) {
            ledger.save(folder)?;
        }
        *stored = latest;
        Ok(())
    }
}

impl Transaction<'_> {
    pub(super) fn put_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        self.set_alarm(Subject::Erasure(erasure.member), Some(Uptime::default()))?;
        self.put(erasure)
    }
}
