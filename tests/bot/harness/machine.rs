//! The machine that the bot runs on: its calendar, its disk, and what is in its store.

use std::fs::OpenOptions;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde_json::Value;
use tokio::process::Command;

use super::Club;

const SETTINGS: &str = "machine-settings";

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    let draft = folder.join(format!("machine-{}.so", std::process::id()));
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-Wall", "-Werror", "-o"]);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/harness/machine.c");
    assert!(compiler.arg(&draft).arg(source).status().unwrap().success());
    // Another run of the tests may be using it.
    std::fs::rename(draft, folder.join("machine.so")).unwrap();
    folder.join("machine.so")
});

#[derive(Clone, Copy)]
pub enum Setting {
    /// Of the true time. It may be negative.
    SecondsAhead,
    /// So many of the next calls of `fdatasync` fail.
    SyncsToFail,
    /// While it is 1, `fdatasync` neither fails nor returns.
    SyncsHang,
}

impl Club {
    /// A club whose machine obeys [`Self::set`]. It works on Linux only.
    pub async fn on_a_faulty_machine(config: &str) -> Self {
        let mut club = Self::with_config(config).await;
        club.stop().await;
        std::fs::write(club.path(SETTINGS), [0; 24]).unwrap();
        club.start().await;
        club
    }

    pub fn set(&self, setting: Setting, value: i64) {
        let file = OpenOptions::new().write(true).open(self.path(SETTINGS));
        let mut file = file.unwrap();
        file.seek(SeekFrom::Start(8 * setting as u64)).unwrap();
        file.write_all(&value.to_ne_bytes()).unwrap();
    }

    /// Stops the bot until its calendar is this many seconds ahead of the true time.
    pub async fn restart_at(&mut self, seconds_ahead: i64) {
        self.stop().await;
        self.set(Setting::SecondsAhead, seconds_ahead);
        self.start().await;
    }

    pub(super) fn put_on_its_machine(&self, command: &mut Command) {
        if self.path(SETTINGS).exists() {
            command
                .env("LD_PRELOAD", &*LIBRARY)
                .env("MACHINE_SETTINGS", self.path(SETTINGS));
        }
    }

    /// Restarts the bot at once, as if it had been in service for `seconds` more.
    pub async fn skip(&mut self, seconds: u64) {
        self.stop().await;
        self.skip_while_stopped(seconds);
        self.start().await;
    }

    pub fn skip_while_stopped(&self, seconds: u64) {
        self.edit_store("U", |row| {
            row["uptime"] = (row["uptime"].as_u64().unwrap() + 1000 * seconds).into();
        });
    }

    /// Restarts the bot at once, with this long left for the first player of each 5+3 game. It is
    /// their second move, and at least the three seconds of the increment.
    pub async fn leave_first_player(&mut self, seconds: u64) {
        self.stop().await;
        self.edit_store("G", |game| {
            if game["clock"]["control"] == "5+3" {
                game["clock"]["spent_ms"][0] = (1000 * (303 - seconds)).into();
            }
        });
        self.start().await;
    }

    /// Changes each row of a table in place. Unlike a restore, it leaves the bot no sign of that.
    fn edit_store(&self, table: &str, edit: impl Fn(&mut Value)) {
        let tree = sled::open(self.path("data/store")).unwrap();
        for (key, old) in tree.scan_prefix(table).map(Result::unwrap) {
            let mut row = serde_json::from_slice(&old[1..]).unwrap();
            edit(&mut row);
            replace_row(
                &tree,
                &key,
                &[&old[..1], row.to_string().as_bytes()].concat(),
            );
        }
        tree.flush().unwrap();
    }
}

/// As the bot itself would write it, so that the store's tally still adds up.
pub fn replace_row(tree: &sled::Db, key: &[u8], new: &[u8]) {
    let crc32 = |value: &[u8]| u64::from(crc32fast::hash(&[key, value].concat()));
    let old = tree.insert(key, new).unwrap().unwrap();
    let stored = tree.get("#").unwrap().unwrap();
    let mut tally: Value = serde_json::from_slice(&stored[1..]).unwrap();
    tally["checksum"] = (tally["checksum"].as_u64().unwrap() + crc32(new) - crc32(&old)).into();
    let tally = [&stored[..1], tally.to_string().as_bytes()].concat();
    tree.insert("#", tally).unwrap();
}
