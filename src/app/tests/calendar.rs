//! What happens by the calendar: tournaments' starts, the daily puzzle's post, and ratings' age.

use super::*;
use crate::chat::{Control, Setting};
use crate::model::{GameNumber, Timestamp};

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;

fn seconds(time: &str) -> u64 {
    Timestamp::from(time.parse::<jiff::Timestamp>().unwrap()).0
}

impl TestBot {
    /// Does all that is due by `seconds`, and all that follows from it.
    async fn run_until(&self, seconds: u64) {
        self.clock.seconds.store(seconds, Ordering::Relaxed);
        for _ in 0..6 {
            self.app.ring_alarms(&Default::default());
            self.app.drain().await;
        }
    }

    fn public_texts(&self, holding: &str) -> Vec<String> {
        let texts = self
            .room
            .messages_for(MemberId(0))
            .into_iter()
            .map(|posted| posted.message.text);
        texts.filter(|text| text.contains(holding)).collect()
    }

    async fn run_in(&self, channel: ChannelId, member: usize, name: &str, text: &str) {
        let caller = (Room::members().nth(member).unwrap(), Language::ENGLISH);
        let options = [(name.to_owned(), Value::Text(text.to_owned()))].into();
        let input = Input::Command {
            name: name.to_owned(),
            options,
        };
        self.room
            .submit(&self.app, caller, channel, input)
            .1
            .await
            .unwrap();
    }

    /// Plays the two-player game in `channel`, which whoever moves first wins.
    async fn play_mini_in(&self, channel: ChannelId) {
        let game = self
            .app
            .service()
            .running_game(crate::demo::CLUB, channel)
            .unwrap()
            .unwrap();
        let players: Vec<_> = game
            .members()
            .map(|(_, member)| member.id.0 as usize - 1)
            .collect();
        for (text, &member) in "c2 b5 c3 a5 c4 a4 c5"
            .split(' ')
            .zip(players.iter().cycle())
        {
            self.run_in(channel, member, "move", text).await;
        }
    }

    async fn two_join(&self) {
        self.press(1, "Join").await;
        self.press(2, "Join").await;
    }

    fn latest_channel(&self) -> ChannelId {
        let boards = self.room.messages_for(MemberId(0)).into_iter();
        boards
            .rev()
            .map(|board| board.channel)
            .find(|&channel| channel != GENERAL)
            .unwrap()
    }
}

#[tokio::test]
async fn a_weekly_tournament_comes_round_at_its_local_hour_in_the_same_thread() {
    let bot = TestBot::new();
    let mut now = seconds("2027-03-24T15:00+01:00");
    bot.run_until(now).await;
    let id = Control::TimeZone.id();
    let text = "madrid".to_owned();
    bot.submit(
        0,
        Input::Form {
            id,
            text,
            pressed: None,
        },
    )
    .await;
    let options = [
        ("starts", "friday 19:00"),
        ("repeat", "weekly"),
        ("variant", "mini"),
        ("games", "1"),
    ];
    bot.command(0, "tournament create", &options).await;
    let answer = bot.last_message(1).text;
    assert!(
        answer.contains("as Friday 2027-03-26, 19:00 in `Europe/Madrid`"),
        "{answer}"
    );

    let mut threads = Vec::new();
    // The clocks go forward between the two.
    for (week, start) in (1..).zip(["2027-03-26T19:00+01:00", "2027-04-02T19:00+02:00"]) {
        let start = seconds(start);
        bot.run_until(now + 5).await;
        assert_eq!(bot.public_texts(&format!("Starts <t:{start}:F>")).len(), 1);
        bot.two_join().await;
        bot.run_until(start - 10 * MINUTE - 1).await;
        assert_eq!(bot.public_texts("⏰").len(), week - 1);
        bot.run_until(start - 10 * MINUTE).await;
        bot.run_until(start - 1).await;
        assert_eq!(
            bot.public_texts("⏰ <@2> <@3>, the tournament starts")
                .len(),
            week
        );
        assert!(bot.public_texts("is being played").is_empty());

        bot.run_until(start).await;
        assert_eq!(
            bot.public_texts("Round **1 of 1** is being played").len(),
            1
        );
        threads.push(bot.latest_channel());
        bot.play_mini_in(bot.latest_channel()).await;
        now = start + MINUTE;
        bot.run_until(now).await;
        assert_eq!(bot.public_texts("wins the tournament").len(), week);
    }
    assert_eq!(threads[0], threads[1]);
}

#[tokio::test]
async fn whoever_never_moves_forfeits_at_the_stated_time_and_is_not_paired_again() {
    for (clock, limit, pause) in [("30+10", 3 * MINUTE, 2 * MINUTE), ("3d", DAY, 60 * MINUTE)] {
        let bot = TestBot::new();
        bot.command(0, "tournament create", &[("clock", clock)])
            .await;
        bot.run_until(0).await;
        bot.two_join().await;
        bot.press(3, "Join").await;
        bot.command(0, "tournament start", &[]).await;
        if clock == "3d" {
            bot.press(0, "Start it now").await;
        }
        bot.run_until(0).await;
        let channel = bot.latest_channel();
        let here = Control::Here(GameNumber(1)).id();
        for member in [2, 3] {
            let caller = (Room::members().nth(member).unwrap(), Language::ENGLISH);
            let input = Input::Control {
                id: here.clone(),
                pressed: Pressed {
                    message: crate::model::MessageId(u64::MAX),
                    visibility: Visibility::Private,
                },
                values: Vec::new(),
            };
            let (_, served) = bot.room.submit(&bot.app, caller, channel, input);
            served.await.unwrap();
        }
        bot.run_until(limit - 1).await;
        assert!(bot.public_texts("never came").is_empty());
        assert_eq!(
            bot.public_texts("time is running out").len(),
            usize::from(clock == "3d")
        );
        bot.run_until(limit).await;
        let results = bot.public_texts("**Lynx** never came");
        assert!(results[0].contains("unrated"), "{results:?}");

        bot.run_until(limit + pause - 1).await;
        assert!(bot.public_texts("is being played").is_empty());
        bot.run_until(limit + pause).await;
        let round = &bot.public_texts("Round **2 of 3** is being played")[0];
        assert!(
            round.contains("Heron") && round.contains("Gecko") && !round.contains("Lynx"),
            "{round}"
        );
        assert!(
            bot.app
                .service()
                .tables()
                .standings(MemberId(2), crate::demo::CLUB)
                .unwrap()
                .is_empty()
        );
    }
}

#[tokio::test]
async fn the_puzzle_is_posted_once_a_day_and_not_for_days_that_were_missed() {
    let bot = TestBot::new();
    let pressed = Pressed {
        message: crate::model::MessageId(1),
        visibility: Visibility::Private,
    };
    let id = Control::Setting(Setting::PuzzleChannel).id();
    bot.submit(
        0,
        Input::Control {
            id,
            pressed,
            values: vec![GENERAL.to_string()],
        },
    )
    .await;
    for (seconds, posts) in [
        (0, 1),
        (DAY - 1, 1),
        (DAY, 2),
        (DAY + 1, 2),
        (9 * DAY + 5, 3),
    ] {
        bot.run_until(seconds).await;
        assert_eq!(
            bot.public_texts("Daily puzzle").len(),
            posts,
            "at {seconds}"
        );
    }
    bot.clock.seconds.store(10 * DAY, Ordering::Relaxed);
    bot.press(1, "Solve").await;
    assert!(bot.last_message(2).text.contains("puzzle is over"));
}

#[tokio::test]
async fn a_pairs_short_game_is_rated_again_the_next_day() {
    let bot = TestBot::new();
    for (seconds, is_rated) in [(0, true), (DAY - 1, false), (DAY, true)] {
        bot.run_until(seconds).await;
        bot.command(0, "challenge", &[("first", "me")]).await;
        bot.press(1, "Join").await;
        bot.press(0, "e2").await;
        bot.press(1, "e8").await;
        bot.command(0, "draw", &[]).await;
        bot.command(1, "draw", &[]).await;
        let result = bot.last_message(0).text;
        assert_eq!(result.contains("Ratings"), is_rated, "{result}");
        assert_eq!(result.contains("very short"), !is_rated, "{result}");
    }
}
