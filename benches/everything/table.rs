//! The figures, and how they are printed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Cost {
    /// Until the bot's last request to Discord, or until a command has ended.
    pub wait: Duration,
    pub cpu: Duration,
    pub peak_megabytes: u64,
}

#[derive(Default)]
pub struct Table {
    /// By the name of the work.
    rows: BTreeMap<String, Vec<Cost>>,
    /// The work that has no true figures, as it was refused or never sent.
    pub missing: BTreeSet<String>,
}

impl Table {
    pub fn add(&mut self, row: &str, cost: Cost) {
        self.rows.entry(row.to_owned()).or_default().push(cost);
    }

    fn median(&self, row: &str) -> Cost {
        let costs = &self.rows[row];
        Cost {
            wait: median(costs.iter().map(|cost| cost.wait)),
            cpu: median(costs.iter().map(|cost| cost.cpu)),
            peak_megabytes: median(costs.iter().map(|cost| cost.peak_megabytes)),
        }
    }
}

fn median<T: Copy + Ord>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values[values.len() / 2]
}

/// In Markdown, with the most CPU time first.
pub fn print(usual: &Table, large: &Table) {
    let mut rows: Vec<_> = usual.rows.keys().collect();
    rows.sort_by_key(|row| Reverse(large.median(row).cpu));
    println!("| Work | CPU, ms | Large | Wait, ms | Large | Peak, MB | Large |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for row in rows {
        let costs = [usual, large].map(|table| table.median(row));
        let cells = [
            costs.map(|cost| milliseconds(cost.cpu)),
            costs.map(|cost| milliseconds(cost.wait)),
            costs.map(|cost| cost.peak_megabytes.to_string()),
        ];
        println!("| {row} | {} |", cells.as_flattened().join(" | "));
    }
}

fn milliseconds(time: Duration) -> String {
    let milliseconds = time.as_secs_f64() * 1000.0;
    let decimals = usize::from(milliseconds < 10.0);
    format!("{milliseconds:.decimals$}")
}
