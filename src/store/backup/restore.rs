//! Verifies a backup, and builds a store from it beside the one in use.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Entry, Footer, Header, format_1};
use crate::locked;
use crate::model::tournament::{Entrant, Event, Round};
use crate::model::{
    Ballot, Ban, Board, Challenge, Club, Erasure, ErasureStep, Game, Import, MemberId, Mistakes,
    Opening, Person, PuzzlePost, PuzzleRating, Standing, Subscription, Timestamp, Uptime,
};
use crate::store::integrity::tally::Tally;
use crate::store::ledger::Ledger;
use crate::store::{
    BackupError, CommitCount, Disk, Durability, FORMAT, Folder, Progress, Row, Store, StoreError,
    Transaction, UptimeRow,
};

const ROWS_AT_ONCE: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    Allowed,
    Refused,
}

/// Which boards the next start redraws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RedrawBoards {
    /// Since the backup, a board may have shown later moves, or gone.
    Always,
    IfBehind,
}

pub struct Restored {
    pub rows: u64,
    /// Rows that were unreadable already when the backup was made.
    pub damaged: u64,
    /// Members who have been forgotten since the backup. Their erasures are stored, to be done again.
    pub forgotten: usize,
    /// The data folder has every erasure that came after the backup.
    pub knows_all_erasures: bool,
    /// Where the store that was there before now is.
    pub replaced: Option<PathBuf>,
}

/// What a whole backup holds.
#[derive(Clone, Copy)]
pub struct BackupSummary {
    pub rows: u64,
    /// Unlike the time in its name, this does not depend on the host's clock.
    pub uptime: Uptime,
}

/// Reads the whole of a backup.
pub fn verify_backup(backup: &Path) -> Result<BackupSummary, BackupError> {
    let mut rows = BackupReader::begin(BufReader::new(File::open(backup)?))?;
    let mut uptime = Uptime::default();
    while let Some((table, json)) = rows.next()? {
        if let Some(row) = read::<UptimeRow>(&table, &json) {
            uptime = row.uptime;
        }
    }
    Ok(BackupSummary {
        rows: rows.count,
        uptime,
    })
}

fn read<R: Row>(table: &str, json: &str) -> Option<R> {
    (table == R::TABLE.name).then(|| serde_json::from_str(json).ok())?
}

pub async fn restore(
    backup: &Path,
    folder: &Folder,
    overwrite: Overwrite,
    progress: Progress<'_>,
) -> Result<Restored, BackupError> {
    let total = verify_backup(backup)?.rows;
    let _lock = folder.lock()?;
    if folder.has_store() && overwrite == Overwrite::Refused {
        return Err(BackupError::WouldOverwrite(folder.path().to_owned()));
    }
    folder.finish_restore()?;
    rebuild(backup, folder, RedrawBoards::Always, &|done| {
        progress(done, total)
    })
    .await
}

/// Builds a store from a backup, and puts it in place of the folder's own.
pub(super) async fn rebuild(
    backup: &Path,
    folder: &Folder,
    redraw: RedrawBoards,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Restored, BackupError> {
    let store = Store::open_at(Disk::create(folder.draft_path())?, FORMAT, None)?;
    let mut rows = BackupReader::begin(BufReader::new(File::open(backup)?))?;
    let mut damaged = 0;
    let mut batch = Vec::new();
    let mut members = HashSet::new();
    let mut latest_erasure = None;
    let mut standings = format_1::Standings::default();
    let board_row = |mut board: Board| {
        if redraw == RedrawBoards::Always && !board.is_done() {
            board.show_afresh();
        }
        Restorable::Board(board)
    };
    while let Some((table, json)) = rows.next()? {
        let row = Restorable::read(&table, &json);
        members.extend(row.iter().flat_map(Restorable::members));
        match row {
            Some(Restorable::UptimeRow(row)) => {
                latest_erasure = Some(row.latest_erasure);
                store.advance(row.uptime);
                if let Some(mut last_served) = row.last_served {
                    if redraw == RedrawBoards::Always {
                        // However new the backup is, its games may have been played on since.
                        last_served.silence = Duration::MAX;
                    }
                    store.set_last_served(last_served);
                }
            }
            Some(Restorable::Game(mut game)) => {
                if redraw == RedrawBoards::Always && game.is_running() {
                    game.skip_counters(Timestamp::of(SystemTime::now()));
                }
                store.advance(game.turn_began());
                standings.count(&game);
                batch.extend(format_1::board(&game, &json).map(board_row));
                batch.push(Restorable::Game(game));
            }
            Some(Restorable::Board(board)) => batch.push(board_row(board)),
            Some(Restorable::Standing(standing)) if format_1::lacks_count(&standing) => {
                standings.hold_back(standing)
            }
            Some(Restorable::Event(mut event)) if !event.is_over() => {
                event.post.outdate();
                batch.push(Restorable::Event(event));
            }
            Some(Restorable::Import(mut import)) if import.opening.is_none() => {
                import.opening = import.read().as_ref().and_then(Opening::of);
                batch.push(Restorable::Import(import));
            }
            Some(row) => batch.push(row),
            None => damaged += 1,
        }
        if batch.len() >= ROWS_AT_ONCE {
            store
                .put_all(std::mem::take(&mut batch), Durability::Soon)
                .await?;
            progress(rows.count);
        }
    }
    batch.extend(standings.completed().map(Restorable::Standing));
    let ledger = Ledger::read(folder)?;
    // What is salvaged may lack its time. It is the store as it was last, so it needs no erasure.
    let dated = ledger.as_ref().zip(latest_erasure);
    let forgotten = dated.map_or(Vec::new(), |(ledger, time)| {
        ledger.erased_after(time, members)
    });
    let latest = ledger.as_ref().map(Ledger::latest).max(latest_erasure);
    *locked(&store.shared.latest_erasure) = latest.unwrap_or_default();
    let erasure = |&member| Restorable::Erasure(Erasure::new(member, ErasureStep::Data));
    batch.extend(forgotten.iter().map(erasure));
    store.put_all(batch, Durability::Synced).await?;
    let commits = store.get::<Tally>(&())?.unwrap_or_default().commits;
    let erasures = store.erasures()?.len();
    drop(store);
    let replaced = folder.install_draft()?;
    CommitCount::new(folder.commits_path()).write(commits);
    Ok(Restored {
        rows: rows.count - damaged,
        damaged,
        forgotten: erasures,
        knows_all_erasures: dated.is_some_and(|(ledger, time)| ledger.since <= time),
        replaced,
    })
}

/// A backup's rows. Reading to the end checks the whole of it.
pub struct BackupReader<R> {
    lines: io::Split<R>,
    crc32: crc32fast::Hasher,
    count: u64,
}

impl<R: BufRead> BackupReader<R> {
    pub fn begin(file: R) -> Result<Self, BackupError> {
        let mut rows = Self {
            lines: file.split(b'\n'),
            crc32: crc32fast::Hasher::new(),
            count: 0,
        };
        let line = rows.lines.next().ok_or(BackupError::NotABackup)??;
        let header: Header = serde_json::from_slice(&line).map_err(|_| BackupError::NotABackup)?;
        if header.quoridor_bot_backup > FORMAT.into() {
            return Err(BackupError::TooNew(header.quoridor_bot_backup));
        }
        rows.hash(&line);
        Ok(rows)
    }

    /// A row's table and JSON.
    pub fn next(&mut self) -> Result<Option<(String, String)>, BackupError> {
        let line = self.lines.next().ok_or(BackupError::Truncated)??;
        if let Ok(Entry { table, row }) = serde_json::from_slice(&line) {
            self.hash(&line);
            self.count += 1;
            return Ok(Some((table.to_owned(), row.get().to_owned())));
        }
        let expected = Footer {
            rows: self.count,
            crc32: self.crc32.clone().finalize(),
        };
        match (serde_json::from_slice::<Footer>(&line), self.lines.next()) {
            (Ok(footer), None) if footer == expected => Ok(None),
            (Ok(_), _) => Err(BackupError::Checksum),
            (Err(_), None) => Err(BackupError::Truncated),
            (Err(_), Some(_)) => Err(BackupError::Line(self.count + 2)),
        }
    }

    fn hash(&mut self, line: &[u8]) {
        self.crc32.update(line);
        self.crc32.update(b"\n");
    }
}

pub enum Restorable {
    UptimeRow(UptimeRow),
    Board(Board),
    Club(Club),
    Challenge(Challenge),
    Game(Box<Game>),
    Import(Import),
    Person(Person),
    Standing(Standing),
    Event(Event),
    Entrant(Entrant),
    Round(Round),
    PuzzlePost(PuzzlePost),
    Mistakes(Mistakes),
    PuzzleRating(PuzzleRating),
    Subscription(Subscription),
    Ballot(Ballot),
    Ban(Ban),
    Erasure(Erasure),
}

impl Restorable {
    pub fn read(table: &str, json: &str) -> Option<Self> {
        (read(table, json).map(|game| Self::Game(Box::new(game))))
            .or_else(|| read(table, json).map(Self::UptimeRow))
            .or_else(|| read(table, json).map(Self::Board))
            .or_else(|| read(table, json).map(Self::Club))
            .or_else(|| read(table, json).map(Self::Challenge))
            .or_else(|| read(table, json).map(Self::Import))
            .or_else(|| read(table, json).map(Self::Person))
            .or_else(|| read(table, json).map(Self::Standing))
            .or_else(|| read(table, json).map(Self::Event))
            .or_else(|| read(table, json).map(Self::Entrant))
            .or_else(|| read(table, json).map(Self::Round))
            .or_else(|| read(table, json).map(Self::PuzzlePost))
            .or_else(|| read(table, json).map(Self::Mistakes))
            .or_else(|| read(table, json).map(Self::PuzzleRating))
            .or_else(|| read(table, json).map(Self::Subscription))
            .or_else(|| read(table, json).map(Self::Ballot))
            .or_else(|| read(table, json).map(Self::Ban))
            .or_else(|| read(table, json).map(Self::Erasure))
    }

    fn members(&self) -> Vec<MemberId> {
        match self {
            Self::Challenge(challenge) => challenge.members().map(|member| member.id).collect(),
            Self::Game(game) => game.members().map(|(_, member)| member.id).collect(),
            Self::Import(import) => vec![import.id.0],
            Self::Mistakes(mistakes) => vec![mistakes.member],
            Self::Person(person) => vec![person.id],
            Self::Ballot(ballot) => vec![ballot.member.id],
            Self::Subscription(subscription) => vec![subscription.member],
            Self::Standing(standing) => vec![standing.member.id],
            Self::Entrant(entrant) => entrant
                .player
                .member()
                .iter()
                .map(|member| member.id)
                .collect(),
            Self::PuzzlePost(post) => post.solvers.iter().map(|solver| solver.member.id).collect(),
            Self::UptimeRow(_)
            | Self::Board(_)
            | Self::Ban(_)
            | Self::Club(_)
            | Self::Event(_)
            | Self::Round(_)
            | Self::PuzzleRating(_)
            | Self::Erasure(_) => Vec::new(),
        }
    }

    fn put(&self, to: &mut Transaction<'_>) -> Result<(), StoreError> {
        match self {
            // Every write carries the time.
            Self::UptimeRow(_) => Ok(()),
            Self::Board(board) => to.put_board(board),
            Self::Ban(ban) => to.put(ban),
            Self::Club(club) => to.put_club(club),
            Self::Challenge(challenge) => to.put_challenge(challenge),
            Self::Import(import) => to.put_import(import),
            Self::Person(person) => to.put(person),
            Self::Standing(standing) => to.put_standing(standing),
            Self::Event(event) => to.put_event(event),
            Self::Entrant(entrant) => to.put_entrant(entrant),
            Self::Mistakes(mistakes) => to.put(mistakes),
            Self::PuzzleRating(rating) => to.put(rating),
            Self::Round(round) => to.put(round),
            Self::Ballot(ballot) => to.put_ballot(ballot),
            Self::Subscription(subscription) => to.put_subscription(subscription),
            Self::Erasure(erasure) => to.put_erasure(erasure),
            Self::PuzzlePost(post) => to.put_puzzle_post(post),
            Self::Game(game) => {
                to.index_game(game)?;
                to.put_game(game)
            }
        }
    }
}

impl Store {
    async fn put_all(
        &self,
        rows: Vec<Restorable>,
        durability: Durability,
    ) -> Result<(), StoreError> {
        self.write(durability, move |to| {
            rows.iter().try_for_each(|row| row.put(to))
        })
        .await
    }
}
