//! Sends one request at a time, and notes what it cost.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::common::Meter;
use crate::harness::{Club, fetch};
use crate::seed::{self, Size};
use crate::stand_in::{Actor, Message, Pending, User, permission};
use crate::table::{Cost, Table};

/// Work is over once the bot has used less than [`IDLE_CPU`] in this long.
const QUIET: Duration = Duration::from_millis(40);
const IDLE_CPU: Duration = Duration::from_micros(200);

pub struct Timer {
    pub club: Club,
    pub size: Size,
    pub table: Table,
    /// The commands and the kinds of control that have been timed.
    pub used: BTreeSet<String>,
    random: Rng,
}

impl Timer {
    pub fn new(club: Club, size: Size, random: Rng) -> Self {
        Self {
            club,
            size,
            table: Table::default(),
            used: BTreeSet::new(),
            random,
        }
    }

    pub fn record(&mut self, moves: usize) -> String {
        seed::record(moves, &mut self.random)
    }

    /// New members in a new channel, so that no limit or earlier game is in their way. They may
    /// manage the server.
    pub fn members<const N: usize>(&self) -> [Actor; N] {
        let channel = self.club.new_channel();
        std::array::from_fn(|_| {
            let id = self.club.discord.change(|world| world.next_id());
            let user = User {
                permissions: permission::MANAGE_SERVER | permission::MANAGE_MESSAGES,
                ..User::new(id, "Member")
            };
            self.club.discord.actor(user, channel)
        })
    }

    /// Times `work` with all that follows from it.
    pub async fn time<T>(&mut self, row: &str, work: impl AsyncFnOnce() -> T) -> T {
        let meter = Meter(self.club.bot.id());
        let failures = self.failures().await;
        meter.reset_peak();
        let cpu_before = meter.cpu_time();
        let began = Instant::now();
        let outcome = work().await;
        let until_answered = began.elapsed();
        self.settle().await;
        let latest_request = self.club.discord.world().latest_request;
        let cost = Cost {
            // A live board is answered without Discord.
            wait: latest_request
                .checked_duration_since(began)
                .unwrap_or(until_answered),
            cpu: meter.cpu_time() - cpu_before,
            peak_megabytes: meter.peak_megabytes().unwrap(),
        };
        if self.failures().await != failures {
            self.table.missing.insert(row.to_owned());
        }
        self.table.add(row, cost);
        outcome
    }

    pub async fn settle(&self) {
        let meter = Meter(self.club.bot.id());
        loop {
            let before = meter.cpu_time();
            tokio::time::sleep(QUIET).await;
            if meter.cpu_time() - before < IDLE_CPU {
                return;
            }
        }
    }

    /// Gives the answer as it is once the bot has finished with it.
    pub async fn request(&mut self, row: &str, send: impl FnOnce() -> Pending) -> Message {
        let reply = self.time(row, async || send().await).await;
        let message = reply.message.unwrap_or_default();
        let world = self.club.discord.world();
        world.messages.get(&message.id).cloned().unwrap_or(message)
    }

    /// The row names the options that are given.
    pub async fn command(&mut self, member: &Actor, name: &str, options: Value) -> Message {
        let given = options.as_object().unwrap().keys();
        let given: String = given.map(|option| format!(" {option}:")).collect();
        self.used.insert(name.to_owned());
        let row = format!("`/{name}{given}`");
        self.request(&row, || member.command(name, options)).await
    }

    pub async fn run(&mut self, member: &Actor, name: &str) -> Message {
        self.command(member, name, json!({})).await
    }

    /// Presses the first button on `message` whose id holds `part`.
    pub async fn press(&mut self, member: &Actor, message: &Message, part: &str) -> Message {
        self.press_id(member, message, &id_with(message, part))
            .await
    }

    /// For a button that the bot shows only now and then.
    pub async fn press_id(&mut self, member: &Actor, message: &Message, id: &str) -> Message {
        self.press_as(&format!("{} button", kind(id)), member, message, id)
            .await
    }

    pub async fn press_as(
        &mut self,
        row: &str,
        member: &Actor,
        message: &Message,
        id: &str,
    ) -> Message {
        self.used.insert(kind(id));
        self.request(row, || member.press_id(message, id)).await
    }

    /// Chooses `value` in the first menu whose id holds `part`.
    pub async fn pick(&mut self, member: &Actor, message: &Message, part: &str, value: &str) {
        let id = id_with(message, part);
        let mut rows = message.rows.iter();
        let row = rows.position(|row| row["components"][0]["custom_id"] == id);
        self.used.insert(kind(&id));
        let pick = || member.pick(message, row.unwrap(), &[value]);
        self.request(&format!("{} menu", kind(&id)), pick).await;
    }

    /// The metrics that count refusals and errors.
    async fn failures(&self) -> Vec<String> {
        let address = self.club.bot.logs("/metrics address=").await;
        let (_, metrics) = fetch(|client| client.get(format!("http://{address}/metrics"))).await;
        let is_failure = |line: &&str| {
            line.starts_with("quoridor_refusals") || line.starts_with("quoridor_faults")
        };
        let failures: Vec<_> = metrics.lines().filter(is_failure).map(Into::into).collect();
        assert_eq!(failures.len(), 2, "{metrics}");
        failures
    }
}

/// The id of the first control in use that holds `part`.
#[track_caller]
pub fn id_with(message: &Message, part: &str) -> String {
    let in_use = (message.controls()).filter(|control| control["disabled"] != true);
    let ids: Vec<_> = in_use
        .filter_map(|control| control["custom_id"].as_str())
        .collect();
    let found = ids.iter().find(|id| id.contains(part));
    let found = found.unwrap_or_else(|| panic!("no {part} in {ids:?} on {:?}", message.content));
    (*found).to_owned()
}

/// The name of the variant of `Control` that an id stands for.
pub fn kind(id: &str) -> String {
    let words = id.split('"').nth(1).unwrap().split('_');
    words
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// The id of the first button whose label starts so.
pub fn id_of(message: &Message, label: &str) -> String {
    let has_label = |control: &&Value| {
        (control["label"].as_str()).is_some_and(|shown| shown.starts_with(label))
    };
    let button = message.controls().find(has_label).unwrap();
    button["custom_id"].as_str().unwrap().to_owned()
}
