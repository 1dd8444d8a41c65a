//! Every alarm in order of time, so that finding what is due reads no game.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::Alarm;
use super::{Durability, Result, Store, Subject, locked};
use crate::game::{GameId, Uptime};

/// Each kind has a queue of its own, so that a slow Discord holds up no flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlarmKind {
    Local,
    SendsMessages,
}

impl Subject {
    fn kind(self) -> AlarmKind {
        match self {
            Self::Board(_) | Self::Challenge(_) => AlarmKind::SendsMessages,
            Self::Game(_) | Self::Import(_) | Self::Club(_) => AlarmKind::Local,
        }
    }
}

#[derive(Default)]
pub(super) struct AlarmQueue {
    /// For each kind.
    by_time: [BTreeSet<(Uptime, Subject)>; 2],
    by_subject: BTreeMap<Subject, Uptime>,
}

impl AlarmQueue {
    pub fn set(&mut self, subject: Subject, due: Option<Uptime>) {
        if let Some(old) = self.by_subject.remove(&subject) {
            self.by_time[subject.kind() as usize].remove(&(old, subject));
        }
        if let Some(due) = due {
            self.by_subject.insert(subject, due);
            self.by_time[subject.kind() as usize].insert((due, subject));
        }
    }
}

impl FromIterator<Alarm> for AlarmQueue {
    fn from_iter<I: IntoIterator<Item = Alarm>>(alarms: I) -> Self {
        let mut queue = Self::default();
        for alarm in alarms {
            queue.set(alarm.subject, Some(alarm.due));
        }
        queue
    }
}

impl Store {
    /// The earliest alarm that is due. It rings again at `again`, unless a write resets it first.
    pub fn next_due(&self, kind: AlarmKind, now: Uptime, again: Uptime) -> Option<Subject> {
        let mut alarms = locked(&self.shared.alarms);
        let &(_, subject) = alarms.by_time[kind as usize]
            .first()
            .filter(|(due, _)| *due <= now)?;
        alarms.set(subject, Some(again));
        Some(subject)
    }

    pub fn games_due_before(&self, time: Uptime) -> Vec<GameId> {
        let alarms = locked(&self.shared.alarms);
        let due = alarms.by_time[AlarmKind::Local as usize]
            .iter()
            .take_while(|(due, _)| *due < time);
        let games = due.filter_map(|(_, subject)| match subject {
            Subject::Game(id) => Some(*id),
            _ => None,
        });
        games.collect()
    }

    /// For an alarm whose subject is gone or unreadable.
    pub async fn cancel_alarm(&self, subject: Subject) -> Result<()> {
        self.write(Durability::Soon, move |to| to.set_alarm(subject, None))
            .await
    }
}
