//! Rows that expire: challenges, and records brought from elsewhere.

use super::rows::{ImportOpening, Posted};
use crate::model::{Challenge, ChallengeId, ClubId, Import, ImportId, MemberId, Opening};
use crate::store::{Durability, Result, Row, Store, Subject, Tables, Transaction, skip_damage};

impl Tables {
    pub fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        skip_damage(self.get(&id))
    }

    /// Every open challenge.
    pub fn challenges(&self) -> Result<Vec<Challenge>> {
        self.scan(&())
    }

    pub fn challenges_in(&self, club: ClubId) -> Result<Vec<Challenge>> {
        let posted: Vec<Posted> = self.scan(&club)?;
        let challenges = posted.iter().map(|posted| self.challenge(posted.challenge));
        challenges.filter_map(Result::transpose).collect()
    }

    pub fn challenges_by(&self, challenger: MemberId) -> Result<Vec<Challenge>> {
        self.scan(&challenger)
    }

    pub fn import(&self, id: ImportId) -> Result<Option<Import>> {
        skip_damage(self.get(&id))
    }

    pub fn imports_with(&self, opening: Opening) -> Result<Vec<ImportId>> {
        let found: Vec<ImportOpening> = self.scan(&opening)?;
        Ok(found.into_iter().map(|found| found.import).collect())
    }
}

impl Store {
    pub async fn save_challenge(&self, challenge: &Challenge) -> Result<()> {
        let challenge = challenge.clone();
        self.write(Durability::Synced, move |to| to.put_challenge(&challenge))
            .await
    }

    pub async fn delete_challenge(&self, id: ChallengeId) -> Result<()> {
        self.write(Durability::Synced, move |to| to.delete_challenge(id))
            .await
    }

    /// Saves another text of the same moves, unless the import has gone meanwhile.
    pub async fn rewrite_import(&self, import: Import) -> Result<()> {
        self.write(Durability::Soon, move |to| {
            if to.has::<Import>(&import.id)? {
                to.put(&import)?;
            }
            Ok(())
        })
        .await
    }

    pub async fn save_import(&self, import: Import) -> Result<()> {
        self.write(Durability::Synced, move |to| to.put_import(&import))
            .await
    }

    pub async fn delete_import(&self, id: ImportId) -> Result<()> {
        self.write(Durability::Soon, move |to| {
            let import: Option<Import> = skip_damage(to.get(&id))?;
            if let Some(opening) = import.and_then(|import| import.opening) {
                to.delete::<ImportOpening>(&(opening, id));
            }
            to.delete::<Import>(&id);
            to.set_alarm(Subject::Import(id), None)
        })
        .await
    }
}

impl Transaction<'_> {
    pub fn put_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        self.set_alarm(Subject::Challenge(challenge.id()), Some(challenge.expires))?;
        self.put(&Posted::of(challenge))?;
        self.put(challenge)
    }

    pub(super) fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        if let Some(challenge) = skip_damage(self.get::<Challenge>(&id))? {
            self.delete::<Posted>(&Posted::of(&challenge).key());
        }
        self.delete::<Challenge>(&id);
        self.set_alarm(Subject::Challenge(id), None)
    }

    pub fn put_import(&mut self, import: &Import) -> Result<()> {
        self.set_alarm(Subject::Import(import.id), Some(import.expires))?;
        if let Some(opening) = import.opening {
            let import = import.id;
            self.put(&ImportOpening { opening, import })?;
        }
        self.put(import)
    }
}

impl Posted {
    fn of(challenge: &Challenge) -> Self {
        Self {
            club: challenge.club,
            challenge: challenge.id(),
        }
    }
}
