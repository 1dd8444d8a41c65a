use std::collections::BTreeMap;

use super::tables::keys::Due;
use super::{Alarm, KeyPart, Result, Row, Subject};
use crate::model::{Timestamp, Uptime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// It survives a power cut once the write returns.
    Synced,
    /// It is on disk within a second or so. For what a crash may lose without harm.
    Soon,
}

/// Writes that have yet to reach the tree.
#[derive(Default)]
pub(super) struct Changes {
    /// A missing value is a deletion.
    pub rows: BTreeMap<Vec<u8>, Option<Vec<u8>>>,
    pub alarms: Vec<(Subject, Option<Due>)>,
}

impl Changes {
    pub fn absorb(&mut self, later: Self) {
        self.rows.extend(later.rows);
        self.alarms.extend(later.alarms);
    }
}

/// One write's view of the store: its own changes, over its group's, over the tree.
pub(super) struct Transaction<'a> {
    tree: &'a sled::Db,
    group: &'a Changes,
    own: Changes,
}

impl<'a> Transaction<'a> {
    pub fn new(tree: &'a sled::Db, group: &'a Changes) -> Self {
        Self {
            tree,
            group,
            own: Changes::default(),
        }
    }

    pub fn into_changes(self) -> Changes {
        self.own
    }

    pub fn get<R: Row>(&self, key: &R::Key) -> Result<Option<R>> {
        let key = R::TABLE.key(key);
        match self.own.rows.get(&key).or(self.group.rows.get(&key)) {
            Some(pending) => pending.as_deref().map(R::decode).transpose(),
            None => self.tree.get(key)?.as_deref().map(R::decode).transpose(),
        }
    }

    /// The readable rows under `prefix`.
    pub fn scan<R: Row>(&self, prefix: &impl KeyPart) -> Result<Vec<R>> {
        let prefix = R::TABLE.key(prefix);
        let mut values = BTreeMap::new();
        for entry in self.tree.scan_prefix(&prefix) {
            let (key, value) = entry?;
            values.insert(key.to_vec(), Some(value.to_vec()));
        }
        for changes in [self.group, &self.own] {
            let later = changes.rows.range(prefix.clone()..);
            let pending = later.take_while(|(key, _)| key.starts_with(&prefix));
            values.extend(pending.map(|(key, value)| (key.clone(), value.clone())));
        }
        let values = values.into_values().flatten();
        Ok(values.filter_map(|value| R::decode(&value).ok()).collect())
    }

    /// Whether the row is there, readable or not.
    pub fn has<R: Row>(&self, key: &R::Key) -> Result<bool> {
        let key = R::TABLE.key(key);
        match self.own.rows.get(&key).or(self.group.rows.get(&key)) {
            Some(pending) => Ok(pending.is_some()),
            None => Ok(self.tree.contains_key(key)?),
        }
    }

    pub fn put<R: Row>(&mut self, row: &R) -> Result<()> {
        let key = R::TABLE.key(&row.key());
        self.own.rows.insert(key, Some(row.encode()?));
        Ok(())
    }

    pub fn delete<R: Row>(&mut self, key: &R::Key) {
        self.delete_raw(R::TABLE.key(key));
    }

    pub fn delete_raw(&mut self, key: Vec<u8>) {
        self.own.rows.insert(key, None);
    }

    pub fn set_alarm(&mut self, subject: Subject, due: Option<Uptime>) -> Result<()> {
        self.put_alarm(subject, due.map(Due::InService))
    }

    pub fn set_calendar_alarm(&mut self, subject: Subject, at: Option<Timestamp>) -> Result<()> {
        self.put_alarm(subject, at.map(|at| Due::OnCalendar { at }))
    }

    fn put_alarm(&mut self, subject: Subject, due: Option<Due>) -> Result<()> {
        self.own.alarms.push((subject, due));
        match due {
            Some(due) => self.put(&Alarm { subject, due })?,
            None => self.delete::<Alarm>(&subject),
        }
        Ok(())
    }
}
