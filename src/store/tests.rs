use std::sync::Arc;

use proptest::prelude::*;
use tempfile::TempDir;

use super::Row;
use super::backup::restore::{BackupReader, Restorable};
use super::integrity::audit::Reader;
use super::*;
use crate::engine::{Seat, Variant};
use crate::model::tests::{at, play, setup};
use crate::model::{
    ChannelId, ClubId, Exit, Game, Member, MemberId, Person, ServerId, Standing, TimeControl,
};

const CLUB: ClubId = ClubId::Server(ServerId(1));

fn open() -> (TempDir, Arc<Store>) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Folder::new(folder.path())).unwrap();
    (folder, Arc::new(store))
}

fn solver(id: u64, solved: u32) -> Person {
    let mut person = Person::new(MemberId(id));
    person.progress.solved = solved;
    person
}

/// A game that the first player has won, and that is saved only as it began.
async fn won_game(store: &Store, channel: u64) -> Game {
    let start = Start::new(CLUB, ChannelId(channel));
    let mut game = store
        .start_game(
            start,
            setup(Variant::Classic, TimeControl::Blitz),
            at(0),
            Uptime(0),
        )
        .await
        .unwrap()
        .unwrap();
    play(&mut game, "e2", 1);
    play(&mut game, "e8", 2);
    game.leave(Seat::Second, Exit::Resignation, at(3));
    game
}

#[test]
fn a_second_reader_waits_for_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Folder::new(folder.path())).unwrap();
    let mut first = Reader::begin(&store.shared);
    std::thread::scope(|scope| {
        let second = scope.spawn(|| store.check().unwrap().readable);
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert!(!first.next_chunk().unwrap().unwrap().is_empty());
        drop(first);
        assert_eq!(second.join().unwrap(), 1);
    });
}

#[tokio::test]
async fn games_that_end_at_once_are_each_counted_exactly_once() {
    let (_folder, store) = open();
    let mut ends = tokio::task::JoinSet::new();
    for channel in 1..=40 {
        let store = Arc::clone(&store);
        ends.spawn(async move {
            let mut game = won_game(&store, channel).await;
            for _ in 0..2 {
                game = store
                    .save_game(game, Uptime(0), Durability::Synced)
                    .await
                    .unwrap();
            }
            game.id.number.0
        });
    }
    let mut numbers = ends.join_all().await;
    numbers.sort_unstable();
    assert_eq!(numbers, (1..=40).collect::<Vec<_>>());

    let leaderboard = store
        .leaderboard(CLUB, Variant::Classic, at(0).wall, 10)
        .unwrap();
    let records = leaderboard
        .iter()
        .map(|listed| {
            store
                .standing(listed.member, CLUB, Variant::Classic)
                .unwrap()
                .unwrap()
        })
        .map(|standing| {
            (
                standing.member.id.0,
                standing.wins,
                standing.losses,
                standing.recent_ratings.len(),
            )
        });
    assert_eq!(
        records.collect::<Vec<_>>(),
        [(1, 40, 0, 2), (2, 0, 40, 2)],
        "only the first short game is rated"
    );
    assert_eq!(store.count_running().unwrap(), 0);
}

#[tokio::test]
async fn a_write_that_fails_or_panics_leaves_nothing_and_stops_nothing() {
    let (_folder, store) = open();

    let (failed, panicked, fine) = tokio::join!(
        store.write(Durability::Synced, move |to| to
            .put(&solver(1, 1))
            .and(Err::<(), _>(StoreError::DiskFull))),
        store.write::<()>(Durability::Synced, move |to| to
            .put(&solver(2, 1))
            .map(|()| panic!("a bug"))),
        store.write(Durability::Synced, move |to| to.put(&solver(3, 1))),
    );
    assert!(failed.is_err() && panicked.is_err() && fine.is_ok());
    assert_eq!(
        [1, 2, 3].map(|id| store.person(MemberId(id)).unwrap().progress.solved),
        [0, 0, 1]
    );
}

#[tokio::test]
async fn a_snapshot_sees_no_write_that_came_after_it_began() {
    let (_folder, store) = open();
    let set_all = |ids: std::ops::Range<u64>, solved| {
        store.write(Durability::Soon, move |to| {
            for id in ids {
                match solved {
                    Some(solved) => to.put(&solver(id, solved))?,
                    None => to.delete::<Person>(&MemberId(id)),
                }
            }
            Ok(())
        })
    };
    set_all(0..1000, Some(1)).await.unwrap();
    let mut reader = Reader::begin(&store.shared);
    let mut seen = Vec::new();
    while let Some(chunk) = reader.next_chunk().unwrap() {
        let people = chunk.iter().filter(|(key, _)| Person::TABLE.holds(key));
        seen.extend(
            people
                .map(|(_, value)| Person::decode(value).unwrap())
                .map(|person| (person.id.0, person.progress.solved)),
        );
        set_all(200..600, Some(2)).await.unwrap();
        set_all(900..950, None).await.unwrap();
        set_all(1000..1100, Some(3)).await.unwrap();
    }
    seen.sort_unstable();
    assert_eq!(seen, (0..1000).map(|id| (id, 1)).collect::<Vec<_>>());
}

#[tokio::test]
async fn what_a_kill_leaves_behind_does_not_stop_the_next_open() {
    let (path, store) = open();
    let folder = Folder::new(path.path());
    let id = won_game(&store, 1).await.id;
    drop(store);
    std::fs::write(
        folder.tree_path().join("snap.00000000FFFFFFFF.generating"),
        "half",
    )
    .unwrap();
    assert!(Store::open(&folder).unwrap().game(id).unwrap().is_some());

    // A restore that was cut off between setting the old store aside and moving the new one in.
    std::fs::rename(folder.tree_path(), folder.restored_path()).unwrap();
    assert!(Store::open(&folder).unwrap().game(id).unwrap().is_some());
}

#[tokio::test]
async fn no_backup_is_written_of_rows_that_do_not_add_up() {
    let (path, store) = open();
    let id = won_game(&store, 1).await.id;
    let tree = store.shared.tree().unwrap();
    tree.remove(Game::TABLE.key(&id)).unwrap();
    let backup = path.path().join("backup.jsonl");
    assert!(store.back_up(&backup, &|_, _| {}).is_err() && !backup.exists());

    drop((tree, store));
    assert!(matches!(
        Store::open(&Folder::new(path.path())),
        Err(OpenError::Damaged(Damage::LostRows { .. }))
    ));
}

const BACKUP: &str = include_str!("../../tests/fixtures/format-1/backup.jsonl");

fn rows_of(backup: &[u8]) -> Option<Vec<(String, String)>> {
    let mut rows = BackupReader::begin(backup).ok()?;
    let mut found = Vec::new();
    while let Some(row) = rows.next().ok()? {
        found.push(row);
    }
    Some(found)
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn a_changed_backup_is_refused_or_holds_the_same_rows(at in 0..BACKUP.len(), cut in 0..3usize, noise in any::<Option<u8>>()) {
        let mut bytes = BACKUP.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(BACKUP.len()), noise);
        let whole = rows_of(BACKUP.as_bytes());
        prop_assert!(whole.is_some());
        prop_assert!(rows_of(&bytes).is_none_or(|rows| Some(rows) == whole));
    }

    #[test]
    fn a_changed_game_is_refused_or_safe_to_use(at in 0..2000usize, digit in "[0-9]|[0-9]{19}") {
        for (table, mut json) in rows_of(BACKUP.as_bytes()).unwrap() {
            let digits = json.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect::<Vec<_>>();
            let at = digits[at % digits.len()];
            json.replace_range(at..=at, &digit);
            if let Some(Restorable::Game(mut game)) = Restorable::read(&table, &json) {
                game.leave(game.position().turn(), Exit::Time, super::tests::at(1));
                prop_assert_eq!(&Game::decode(&game.encode().unwrap()).unwrap().next_alarm(), &game.next_alarm());
            }
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_purge_loses_none_of_the_writes_that_come_meanwhile() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::new(temporary.path());
    let store = Arc::new(Store::open(&folder).unwrap());
    let purging = std::thread::spawn({
        let store = Arc::clone(&store);
        move || (0..5).try_for_each(|_| store.purge())
    });
    let mut members = 0;
    while !purging.is_finished() {
        members += 1;
        let refuse = |person: &mut Person| person.takes_challenges = false;
        store
            .update_person(MemberId(members), refuse)
            .await
            .unwrap();
        if members % 3 == 0 {
            store.forget(MemberId(members - 1)).await.unwrap();
        }
    }
    purging.join().unwrap().unwrap();
    drop(store);
    let store = Store::open(&folder).unwrap();
    for member in 1..members {
        let person = store.person(MemberId(member)).unwrap();
        assert_eq!(person.takes_challenges, member % 3 == 2, "{member}");
    }
    assert!(members > 10 && store.check().unwrap().unreadable == 0);
}

#[test]
fn a_pruned_ledger_says_how_far_back_it_reaches() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::new(temporary.path());
    // The host's clock has been set back since.
    let far_ahead = Timestamp(u32::MAX.into());
    let mut ledger = ledger::Ledger::read_or_begin(&folder, far_ahead).unwrap();
    let [first, second] = [1, 2].map(|id| ledger.add(MemberId(id), Timestamp(0)));
    let erased = |ledger: &ledger::Ledger, after| {
        let mut erased = ledger.erased_after(after, [1, 2, 3].map(MemberId).into());
        erased.sort();
        erased
    };
    assert_eq!(erased(&ledger, far_ahead), [1, 2].map(MemberId));
    assert_eq!(erased(&ledger, first), [MemberId(2)]);
    assert!(ledger.drop_before(second));
    assert_eq!(
        (ledger.since, erased(&ledger, far_ahead)),
        (first, vec![MemberId(2)])
    );
}

#[tokio::test]
async fn a_store_is_bloated_only_until_it_is_rebuilt() {
    let (folder, store) = open();
    let game = won_game(&store, 1).await;
    assert!(!store.is_bloated().unwrap());
    let unused = Folder::new(folder.path()).tree_path().join("unused");
    let unused = std::fs::File::create(unused).unwrap();
    unused.set_len(65 << 20).unwrap();
    assert!(store.is_bloated().unwrap());

    let purging = Arc::clone(&store);
    let purge = tokio::task::spawn_blocking(move || purging.purge());
    purge.await.unwrap().unwrap();
    assert!(!store.is_bloated().unwrap());
    assert!(store.game(game.id).unwrap().is_some());
}

#[tokio::test]
async fn any_length_of_a_leaderboard_is_the_start_of_the_whole() {
    const YEAR: u64 = 365 * 24 * 60 * 60;
    let (_folder, store) = open();
    let now = Timestamp(10 * YEAR);
    // Member 2 has long been idle, 4 and 6 are new, and 7 has been removed.
    for (id, points, deviation, latest) in [
        (1, 1500, 60, now),
        (2, 1800, 60, Timestamp(0)),
        (3, 1600, 60, now),
        (4, 1900, 300, now),
        (5, 1600, 60, now),
        (6, 1700, 300, now),
        (7, 2000, 60, now),
    ] {
        let member = Member {
            id: MemberId(id),
            name: String::new(),
            username: String::new(),
        };
        let rating =
            serde_json::json!({ "value": points, "deviation": deviation, "volatility": 0.06 });
        let mut standing = Standing::new(CLUB, member, Variant::Classic);
        standing.rating = serde_json::from_value(rating).unwrap();
        standing.rated_games.latest = latest;
        standing.is_unlisted = id == 7;
        let put = move |to: &mut Transaction<'_>| to.put_standing(&standing);
        store.write(Durability::Soon, put).await.unwrap();
    }
    let whole = [
        (3, Some(1)),
        (5, Some(1)),
        (1, Some(3)),
        (4, None),
        (2, None),
        (6, None),
    ];
    for count in 0..8 {
        let listed = store
            .leaderboard(CLUB, Variant::Classic, now, count)
            .unwrap();
        let lines: Vec<_> = listed
            .iter()
            .map(|line| (line.member.0, line.place))
            .collect();
        assert_eq!(lines, whole[..count.min(whole.len())]);
    }
}
