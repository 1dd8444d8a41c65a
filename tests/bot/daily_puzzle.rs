//! The daily puzzle's post in a server's channel.

use crate::harness::*;
use crate::stand_in::{GENERAL, Message, permission};

async fn post_in(club: &Club, channels: &[&str]) -> Message {
    let manager = club.actor(MANAGER);
    let page = channel_settings(&manager).await;
    manager.pick(&page, 1, channels).await.clone()
}

#[tokio::test]
async fn it_lists_solvers_and_their_tries_without_the_answer() {
    let mut club = Club::open().await;
    post_in(&club, &[&GENERAL.to_string()])
        .await
        .says("is posted in <#500>");
    let post = club.message("Nobody has solved it").await;
    let [otter, lynx, heron] = [OTTER, LYNX, HERON].map(|it| club.actor(it));
    // By now only a press's token can edit it.
    club.discord
        .change(|world| world.time_skipped += std::time::Duration::from_secs(7200));
    let puzzle = heron.press(&post, "Solve").private().await;
    let (solution, _) = give_up(&heron, &puzzle).await;

    assert!(
        otter
            .press(&post, "Solve")
            .private()
            .await
            .only_for
            .is_some()
    );
    let moves = otter.suggestions("").await;
    let legal = moves.iter().filter_map(|it| {
        it.split([' ', ':'])
            .find(|it| it.starts_with(char::is_lowercase))
    });
    let wrong = legal.into_iter().find(|it| *it != solution[0]).unwrap();
    otter.play(wrong).await.says("lets the win slip");
    club.kill_and_restart().await;
    for solver in [&otter, &lynx] {
        solver.press(&post, "Solve").private().await;
        for text in &solution {
            if solver.play(text).await.content.contains("Solved") {
                break;
            }
        }
    }
    let listed = club
        .edited(
            &post,
            "Solved by 2:\n**Lynx** (1 try) · **Otter** (2 tries)",
        )
        .await;
    assert!(!listed.content.contains('`') && listed.alt_text() == post.alt_text());
    otter
        .press(&post, "Solve")
        .private()
        .await
        .says("You have solved today's");

    otter.press(&*otter.run("forget-me").await, "Delete").await;
    assert!(
        !club
            .edited(&post, "Solved by 1")
            .await
            .content
            .contains("Otter")
    );
    let rows = club.stop_and_dump().await;
    let row = rows
        .iter()
        .find(|it| it["table"] == "puzzle_post")
        .unwrap()
        .to_string();
    assert!(row.contains("Lynx") && !row.contains("Otter"));
    assert_eq!(
        club.discord
            .world()
            .messages
            .values()
            .filter(|it| it.content.contains("Daily puzzle"))
            .count(),
        1
    );
}

#[tokio::test]
async fn it_is_off_by_default_and_says_when_it_cannot_be_posted() {
    let mut club = Club::open().await;
    let manager = club.actor(MANAGER);
    channel_settings(&manager).await.says("is not posted");
    let closed = club.new_channel();
    club.discord
        .change(|world| world.channel(closed).permissions = permission::VIEW_CHANNEL);
    post_in(&club, &[&closed.to_string()])
        .await
        .says("couldn't post")
        .says("**Send Messages**");
    club.discord
        .change(|world| world.channel(closed).permissions = permission::INVITED);
    club.discord.message(closed, "Daily puzzle").await;
    post_in(&club, &[]).await.says("is not posted");
    assert!(
        club.stop_and_dump()
            .await
            .iter()
            .all(|it| it["table"] != "puzzle_post")
    );
}
