//! Every alarm in order of time, so that finding what is due reads no game.

use std::collections::{BTreeMap, BTreeSet};

use super::keys::Due;
use crate::locked;
use crate::model::{GameId, Moment, Timestamp, Uptime};
use crate::store::{Alarm, Durability, Result, Store, Subject};

/// Each kind has a queue of its own, so that a slow Discord holds up no flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlarmKind {
    Local,
    SendsMessages,
}

impl Subject {
    fn kind(self) -> AlarmKind {
        match self {
            Self::Board(_)
            | Self::Challenge(_)
            | Self::Tournament(_)
            | Self::PuzzlePost(_)
            | Self::Erasure(_) => AlarmKind::SendsMessages,
            Self::Game(_) | Self::Import(_) | Self::Club(_) | Self::Review(..) | Self::Link(_) => {
                AlarmKind::Local
            }
        }
    }
}

#[derive(Default)]
pub struct AlarmQueue {
    /// For each kind. A subject is optional only so that a search can start ahead of them all.
    by_time: [BTreeSet<(Due, Option<Subject>)>; 2],
    by_subject: BTreeMap<Subject, Due>,
}

impl AlarmQueue {
    pub fn set(&mut self, subject: Subject, due: Option<Due>) {
        if let Some(old) = self.by_subject.remove(&subject) {
            self.by_time[subject.kind() as usize].remove(&(old, Some(subject)));
        }
        if let Some(due) = due {
            self.by_subject.insert(subject, due);
            self.by_time[subject.kind() as usize].insert((due, Some(subject)));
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
    /// An alarm that is due. It rings again at `again`, unless a write resets it first.
    pub fn next_due(&self, kind: AlarmKind, now: Moment, again: Uptime) -> Option<Subject> {
        let mut alarms = locked(&self.shared.alarms);
        let queue = &alarms.by_time[kind as usize];
        let on_calendar = |at| Due::OnCalendar { at };
        let first_due = |from, until| {
            let &(due, subject) = queue.range((from, None)..).next()?;
            subject.filter(|_| due <= until)
        };
        // Games come first, as every server's daily puzzle is due at the same instant.
        let subject = first_due(Due::InService(Uptime(0)), Due::InService(now.uptime))
            .or_else(|| first_due(on_calendar(Timestamp::AT_ONCE), on_calendar(now.wall)))?;
        alarms.set(subject, Some(Due::InService(again)));
        Some(subject)
    }

    /// Lets all that runs on the calendar see for itself what a jump of the host's clock means.
    pub fn ring_calendar_alarms(&self) {
        let mut alarms = locked(&self.shared.alarms);
        let subjects: Vec<Subject> = alarms
            .by_subject
            .iter()
            .filter(|(_, due)| matches!(due, Due::OnCalendar { .. }))
            .map(|(&subject, _)| subject)
            .collect();
        let at = Timestamp::AT_ONCE;
        for subject in subjects {
            alarms.set(subject, Some(Due::OnCalendar { at }));
        }
    }

    pub fn games_due_before(&self, time: Uptime) -> Vec<GameId> {
        let alarms = locked(&self.shared.alarms);
        let due = alarms.by_time[AlarmKind::Local as usize]
            .iter()
            .take_while(|(due, _)| *due < Due::InService(time));
        let games = due.filter_map(|(_, subject)| match subject {
            Some(Subject::Game(id)) => Some(*id),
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
