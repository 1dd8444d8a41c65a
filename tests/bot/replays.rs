//! Replays of games played here, and of records from elsewhere.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::Message;

/// Those that last long enough to be seen.
fn frames(replay: &Message) -> usize {
    let file = replay
        .file
        .as_ref()
        .unwrap_or_else(|| panic!("{}", replay.content));
    gif::Decoder::new(&file.bytes[..])
        .unwrap()
        .into_iter()
        .filter(|frame| frame.as_ref().unwrap().delay > 2)
        .count()
}

/// The first frame, without the name plates.
fn first_board(gif: &[u8]) -> Vec<u8> {
    let mut decoder = gif::Decoder::new(gif).unwrap();
    let frame = decoder.read_next_frame().unwrap().unwrap();
    let width = usize::from(frame.width);
    frame.buffer[100 * width..800 * width].to_vec()
}

#[tokio::test]
async fn a_game_against_the_computer_is_replayed_from_the_members_side() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let options = json!({ "first": "opponent", "level": 1 });
    otter.command("computer", options).await;
    club.board("**Otter** to move").await;
    let from_side = async |side| {
        let arguments = ["render", "e2", "--output", "side.gif", "--side", side];
        assert_outcome(finish(club.command().args(arguments)).await, true, "Wrote");
        first_board(&std::fs::read(club.path("side.gif")).unwrap())
    };
    assert!(from_side("1").await != from_side("2").await);
    for member in [otter, lynx] {
        let replay = member.run("replay").await;
        assert!(first_board(&replay.file.as_ref().unwrap().bytes) == from_side("2").await);
    }
}

#[tokio::test]
async fn a_replay_is_an_animation_that_can_be_stepped_through_in_private() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    otter.run("replay").refused("No game has been played").await;
    quick_game(&club.pair(), json!({})).await;
    begin(&club.pair(), json!({})).await;
    otter
        .command("replay", json!({ "game": 2 }))
        .refused("no moves")
        .await;

    let replay = otter.run("replay").await;
    assert_eq!(
        (
            replay.says("Game 1").says("**Otter** wins").only_for,
            frames(&replay)
        ),
        (None, 8)
    );
    club.kill_and_restart().await;
    let first = lynx.press(&replay, "Step through").await;
    assert_eq!(
        first
            .says("**Move 1/7** · 🔵 **Otter** moved to `c2`")
            .only_for,
        Some(LYNX.id)
    );
    lynx.press(&first, "▶").await.says("**Move 2/7**");
    assert!(
        !lynx
            .press(&first, "◀")
            .await
            .says("The start")
            .labels()
            .contains(&"◀")
    );
    lynx.press(&first, "⏭")
        .await
        .says("**Move 7/7**")
        .says("wins");
    assert!(
        export(&lynx, json!({ "game": 1 }))
            .await
            .contains("4. c5 1-0")
    );
}

#[tokio::test]
async fn a_record_reads_the_same_however_it_was_saved_or_pasted() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    let attach = |bytes: &[u8]| otter.command("replay", json!({ "file": bytes }));
    let plain = attach(b"e2 e8 d3h f5v").await;
    assert_eq!(frames(&plain), 5);
    let windows: Vec<_> = "\u{feff}My best game\r\n1.E2 E8\r\n2.D3H F5V\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let form = otter.command("replay", json!({ "paste": true })).await;
    for same in [
        attach(&windows),
        attach(b"e2,e8,hd3,vf5"),
        otter.submit(&form, "```\n1. e2 e8 2. d3h f5v\n```"),
    ] {
        assert_eq!(
            same.await.file.as_ref().unwrap().bytes,
            plain.file.as_ref().unwrap().bytes
        );
    }
    club.kill_and_restart().await;
    otter
        .press(&plain, "Step through")
        .await
        .says("**Move 1/4**");

    attach(b"e2 e8 d3h e3h")
        .refused("move 4, `e3h`, in round 2. It would overlap the wall `d3h`")
        .await;
    attach(b"[Player1 \"Jos\xe9\"]\r\ne2 e8")
        .refused("Save it as UTF-8")
        .await;
    otter.submit(&form, "hello there").refused("no moves").await;
    let downloads = club.discord.world().count_requests("GET /uploads");
    attach(&[b' '; 64 * 1024 + 1]).refused("over 64 KB").await;
    assert_eq!(
        club.discord.world().count_requests("GET /uploads"),
        downloads
    );

    club.skip(8 * 24 * 60 * 60).await;
    otter
        .press(&plain, "Step through")
        .refused("no longer have that record")
        .await;
}

#[tokio::test]
async fn costly_commands_are_limited_and_cheap_ones_are_not() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), "c2").await;
    let mut served = 0;
    let refusal = loop {
        let reply = otter.run("replay").await;
        if reply.only_for.is_some() {
            break reply;
        }
        served += 1;
        assert!(served < 100);
    };
    assert!(served >= 60, "{served}");
    refusal.says("reached the limit").says("Try again <t:");
    otter.run("export").await.says("1. c2");
    assert_eq!(club.actor(LYNX).run("replay").await.only_for, None);
}
