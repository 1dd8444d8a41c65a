//! What is deleted stays so: through restores, kills, and in the store's own files.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, User};
use crate::threads::thread_in;

const MARTEN: User = User::new(987_654_321, "Marten");

async fn forget(member: &Actor) {
    let question = member.run("forget-me").await;
    member.press(&question, "Delete my data").first().await;
}

async fn back_up(club: &Club, name: &str) {
    assert!(finish(club.command().args(["backup", name])).await.0);
}

async fn restore(club: &Club, name: &str) -> String {
    let (is_done, said) = finish(club.command().args(["restore", "--overwrite", name])).await;
    assert!(is_done, "{said}");
    said
}

/// The bot may be replacing them meanwhile.
fn files_holding(text: &str, path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        let bytes = fs::read(path).unwrap_or_default();
        let holds = bytes.windows(text.len()).any(|it| it == text.as_bytes());
        return holds
            .then(|| path.to_owned())
            .into_iter()
            .collect::<Vec<_>>();
    };
    let within = |entry: fs::DirEntry| files_holding(text, &entry.path());
    entries.flatten().flat_map(within).collect()
}

#[tokio::test]
async fn a_restore_erases_again_those_who_were_forgotten_after_its_backup() {
    let mut club = Club::open().await;
    let players = [MARTEN, OTTER].map(|user| club.actor(user));
    quick_game(&players, json!({})).await;
    begin(&players, json!({})).await;
    play(&players, "e2 e8").await;
    back_up(&club, "before.jsonl").await;
    forget(&players[0]).await;
    club.message("has been deleted").await;
    // What they do after coming back is theirs to keep.
    players[0].run("computer").await;
    back_up(&club, "after.jsonl").await;
    club.stop().await;
    let ledger = club.path("data/erasures");
    assert_eq!(files_holding("987654321", &ledger), [] as [PathBuf; 0]);

    fs::write(club.path("data/store/db"), "damaged").unwrap();
    let said = restore(&club, "before.jsonl").await;
    assert!(
        said.contains("erased again: 1") && !said.contains("may be back"),
        "{said}"
    );
    assert!(!json!(club.dump().await).to_string().contains("Marten"));
    club.start().await;
    let history = players[1].run("history").await;
    history
        .says("Won against **Anonymous**")
        .says("Lost against **Anonymous**");
    eventually("the erasure's end", async || {
        !json!(club.dump().await).to_string().contains("987654321")
    })
    .await;
    club.stop().await;

    let said = restore(&club, "after.jsonl").await;
    assert!(
        !said.contains("erased again") && !said.contains("may be back"),
        "{said}"
    );
    assert!(json!(club.dump().await).to_string().contains("Marten"));

    let whole = fs::read_to_string(&ledger).unwrap();
    fs::write(&ledger, whole.replace("\"at\":1", "\"at\":2")).unwrap();
    assert!(restore(&club, "before.jsonl").await.contains("may be back"));
    fs::remove_file(&ledger).unwrap();
    assert!(restore(&club, "before.jsonl").await.contains("may be back"));
    // A record that begins now cannot vouch for it either.
    club.start().await;
    club.stop().await;
    assert!(restore(&club, "before.jsonl").await.contains("may be back"));
}

#[tokio::test]
async fn an_erasure_finishes_by_itself_after_a_kill() {
    let mut club = Club::open().await;
    let players = [MARTEN, OTTER].map(|user| club.actor(user));
    begin(&club.pair(), json!({})).await;
    for round in 0..6 {
        let thread = thread_in(&begin(&players, json!({})).await);
        let challenge = players[0]
            .command("challenge", json!({ "variant": "small" }))
            .await;
        let question = players[0].run("forget-me").await;
        let ledger = || fs::read(club.path("data/erasures")).unwrap();
        let before = ledger();
        let hold = club.discord.hold(&format!("GET /channels/{thread}"));
        drop(players[0].press(&question, "Delete my data"));
        // The last kill comes when only messages are left, and the others as it gets under way.
        if round == 5 {
            hold.reached().await;
        } else {
            while ledger() == before {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            tokio::time::sleep(Duration::from_millis(2 + 8 * round)).await;
        }
        club.discord.change(|world| world.faults.clear());
        club.kill_and_restart().await;
        let is_renamed = |world: &crate::stand_in::World| {
            (world.channels[&thread].name == "Anonymous vs Otter").then_some(())
        };
        club.discord
            .until("the thread's new name", is_renamed)
            .await;
        club.edited(&challenge, "closed").await;
        eventually("the erasure's end", async || {
            !json!(club.dump().await).to_string().contains("987654321")
        })
        .await;
    }
}

#[tokio::test]
async fn a_forgotten_name_leaves_every_file_while_games_go_on() {
    let mut club = Club::with_config("backup_every = '1s'\nbackups_kept = 2").await;
    let players = [MARTEN, OTTER].map(|user| club.actor(user));
    quick_game(&players, json!({})).await;
    let data = club.path("data");
    assert!(files_holding("Marten", &data).contains(&data.join("store/db")));
    begin(&club.pair(), json!({})).await;
    forget(&players[0]).await;
    let mut plies = 0;
    while plies < 2 || !club.bot.log().contains("rebuilt the store") {
        let files = ["d", "c", "b", "a", "a", "b", "c", "d"];
        let step = plies / 2;
        let seat = plies % 2;
        if step >= files.len() {
            break;
        }
        let rank = [[1, 9], [2, 8]][step / 4][seat];
        club.pair()[seat]
            .play(&format!("{}{rank}", files[step]))
            .await
            .says("moved to");
        plies += 1;
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    club.bot.logs("rebuilt the store").await;
    eventually("the name to go", async || {
        files_holding("Marten", &data).is_empty()
    })
    .await;

    club.kill_and_restart().await;
    assert_eq!(moves(&club.actor(OTTER)).await.split(' ').count(), plies);
    club.actor(OTTER).run("history").await.says("**Anonymous**");
}

#[tokio::test]
async fn a_purge_that_a_kill_cuts_short_is_finished_at_the_next_start() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    club.stop().await;
    // The old store is half deleted.
    fs::rename(club.path("data/store"), club.path("data/store.purged")).unwrap();
    fs::create_dir_all(club.path("data/store/blobs")).unwrap();
    fs::create_dir(club.path("data/store.partial")).unwrap();
    club.start().await;
    assert_eq!(moves(&club.actor(OTTER)).await, "e2 e8");
    assert!(!club.path("data/store.partial").exists());
}

#[tokio::test]
async fn a_namesake_in_another_game_keeps_their_name() {
    let club = Club::open().await;
    let players = [MARTEN, OTTER].map(|user| club.actor(user));
    begin(&players, json!({})).await;
    play(&players, "e2 e8").await;
    let elsewhere = club.new_server(2 * crate::stand_in::SERVER).await;
    let heron = club.discord.actor(HERON, elsewhere);
    let record = b"[Player1 \"Marten\"]\n[Player2 \"Vole\"]\ne2 d9 e3";
    let replay = heron.command("replay", json!({ "file": record[..] })).await;
    forget(&players[0]).await;
    club.message("has been deleted").await;
    heron
        .press(&replay, "Step through")
        .await
        .says("**Marten**");
}
