//! What needs an injected clock, or a hand on the timing of a search.

mod calendar;
mod thumbs;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::RwLock;
use tokio::task::JoinSet;

use super::*;
use crate::ai::{Computer, Puzzle};
use crate::chat::{ActionRow, Control, Input, Message, Pressed, Value, Visibility};
use crate::demo::{FRIENDS_CHAT, GENERAL, Room};
use crate::engine::{History, Notation, Variant};
use crate::model::tests::at;
use crate::model::{ChannelId, Day, Game, Language, MemberId, Moment};
use crate::service::{Actor, Caller, GameAction, Subscriber};
use crate::store::{AlarmKind, Folder};

#[derive(Default)]
struct TestClock {
    seconds: AtomicU64,
    is_stopped: AtomicBool,
    /// Readings until one panics, as a bug in a handler might.
    readings_to_panic: AtomicU64,
}

impl Clock for TestClock {
    fn now(&self) -> Moment {
        let count_down = |left: u64| left.checked_sub(1);
        assert_ne!(
            self.readings_to_panic
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, count_down),
            Ok(1),
            "a bug"
        );
        at(self.seconds.load(Ordering::Relaxed))
    }

    fn is_running(&self) -> bool {
        !self.is_stopped.load(Ordering::Relaxed)
    }
}

struct TestBot {
    app: Arc<App>,
    room: Arc<Room>,
    clock: Arc<TestClock>,
    channel: ChannelId,
    _folder: TempDir,
}

impl TestBot {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(&Folder::new(folder.path())).unwrap());
        let room = Room::new();
        let clock = Arc::new(TestClock::default());
        let app = App::new(store, room.clone(), clock.clone(), Timing::default());
        Self {
            app,
            room,
            clock,
            channel: GENERAL,
            _folder: folder,
        }
    }

    /// With a game that both have moved in, at second 0.
    async fn playing(clock_name: &str) -> Self {
        let bot = Self::new();
        bot.command(0, "challenge", &[("first", "me"), ("clock", clock_name)])
            .await;
        bot.press(1, "Join").await;
        bot.press(0, "e2").await;
        bot.press(1, "e8").await;
        bot
    }

    async fn submit(&self, member: usize, input: Input) {
        let caller = (Room::members().nth(member).unwrap(), Language::ENGLISH);
        self.room
            .submit(&self.app, caller, self.channel, input)
            .1
            .await
            .unwrap();
    }

    async fn command(&self, member: usize, name: &str, options: &[(&str, &str)]) {
        let value = |text: &str| match (text.parse(), text.parse()) {
            (Ok(flag), _) => Value::Flag(flag),
            (_, Ok(number)) => Value::Number(number),
            _ => Value::Text(text.to_owned()),
        };
        let options = options
            .iter()
            .map(|&(name, text)| (name.to_owned(), value(text)));
        self.submit(
            member,
            Input::Command {
                name: name.to_owned(),
                options: options.collect(),
            },
        )
        .await;
    }

    /// Presses a button of the last message with buttons that the member sees.
    async fn press(&self, member: usize, label: &str) {
        let reader = Room::members().nth(member).unwrap().id;
        let mut messages = self.room.messages_for(reader).into_iter();
        let posted = messages
            .rfind(|posted| !posted.message.rows.is_empty())
            .unwrap();
        let mut buttons = posted.message.rows.iter().flat_map(|row| match row {
            ActionRow::Buttons(buttons) => &buttons[..],
            _ => &[],
        });
        let id = buttons
            .find(|button| button.label.contains(label))
            .unwrap()
            .id
            .clone();
        self.submit(
            member,
            Input::Control {
                id,
                pressed: Pressed {
                    message: posted.id,
                    visibility: posted
                        .only_for
                        .map_or(Visibility::Public, |_| Visibility::Private),
                },
                values: Vec::new(),
            },
        )
        .await;
    }

    fn last_message(&self, member: u64) -> Message {
        self.room
            .messages_for(MemberId(member))
            .pop()
            .unwrap()
            .message
    }

    /// The first line of the last message that the first member sees, once it is `seconds`.
    async fn headline_at(&self, seconds: u64) -> String {
        self.app.drain().await;
        self.clock.seconds.store(seconds, Ordering::Relaxed);
        // A game's alarm may set its board's.
        for _ in 0..2 {
            self.app.ring_alarms(&Default::default());
            self.app.drain().await;
        }
        self.last_message(1).text.lines().next().unwrap().to_owned()
    }
}

#[tokio::test]
async fn one_scheduler_pings_reminds_and_drops_the_flag_each_at_its_time() {
    const HOUR: u64 = 3600;
    let bot = TestBot::playing("1d").await;
    for (seconds, headline) in [
        (29, "🔶 **Lynx** moved to `e8`."),
        (30, "<@1>, it's your move."),
        (20 * HOUR - 1, "<@1>, it's your move."),
        (20 * HOUR, "⏰ <@1>, your time is running out."),
        (24 * HOUR - 1, "⏰ <@1>, your time is running out."),
        (24 * HOUR, "<@1> <@2>, the game is over."),
    ] {
        assert_eq!(bot.headline_at(seconds).await, headline, "at {seconds}");
    }
    let messages = bot.room.messages_for(MemberId(1));
    assert_eq!(
        messages
            .iter()
            .filter(|posted| posted.message.file.is_some())
            .count(),
        1
    );
    bot.clock.seconds.store(u32::MAX.into(), Ordering::Relaxed);
    for kind in [AlarmKind::Local, AlarmKind::SendsMessages] {
        assert_eq!(bot.app.service().next_alarm(kind, Duration::ZERO), None);
    }
}

#[tokio::test]
async fn no_ping_pushes_the_picker_away() {
    let bot = TestBot::playing("3d").await;
    bot.headline_at(20).await;
    bot.press(0, "Wall").await;
    assert!(bot.headline_at(600).await.starts_with("Tap a number"));
}

#[tokio::test]
async fn a_conversations_ping_goes_before_its_token_does() {
    let bot = TestBot {
        channel: FRIENDS_CHAT,
        ..TestBot::new()
    };
    bot.command(0, "challenge", &[("first", "me")]).await;
    bot.press(1, "Join").await;
    bot.press(0, "e2").await;
    assert_eq!(bot.headline_at(30).await, "<@2>, it's your move.");

    tokio::time::pause();
    for (minutes, headline) in [
        (14, "<@2>, it's your move."),
        (1, "🔵 **Otter** moved to `e2`."),
    ] {
        tokio::time::sleep(Duration::from_secs(60 * minutes)).await;
        assert!(bot.last_message(2).text.starts_with(headline), "{minutes}");
    }
}

#[tokio::test]
async fn my_side_says_that_it_has_paused_before_its_token_goes() {
    let bot = TestBot::playing("3d").await;
    bot.command(1, "board", &[("flip", "true")]).await;
    bot.app.drain().await;
    tokio::time::pause();
    for (minutes, state) in [(14, "follows the game until"), (1, "It has paused")] {
        tokio::time::sleep(Duration::from_secs(60 * minutes)).await;
        assert!(bot.last_message(2).text.contains(state), "{minutes}");
    }
}

#[tokio::test]
async fn no_alarm_rings_while_disconnected_and_a_late_move_is_refused() {
    let bot = TestBot::playing("5+3").await;
    bot.clock.is_stopped.store(true, Ordering::Relaxed);
    assert_eq!(bot.headline_at(303).await, "🔶 **Lynx** moved to `e8`.");
    bot.press(0, "e3").await;
    assert!(bot.headline_at(303).await.contains("has run out"));
    bot.clock.is_stopped.store(false, Ordering::Relaxed);
    assert_eq!(bot.headline_at(303).await, "<@1> <@2>, the game is over.");
}

#[tokio::test]
async fn a_handler_that_panics_costs_one_request_and_frees_its_game() {
    let bot = TestBot::playing("3d").await;
    // The second reading is the service's, while it holds the game's lock.
    bot.clock.readings_to_panic.store(2, Ordering::Relaxed);
    bot.command(0, "draw", &[]).await;
    assert!(bot.headline_at(0).await.starts_with("Something went wrong"));
    bot.command(0, "move", &[("move", "e3")]).await;
    assert_eq!(bot.headline_at(0).await, "🔵 **Otter** moved to `e3`.");
    assert!(
        bot.app
            .encode_metrics()
            .contains("quoridor_faults_total 1\n")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_takeback_while_the_computer_thinks_drops_its_move() {
    let bot = TestBot::new();
    bot.command(0, "computer", &[("first", "me")]).await;
    bot.command(0, "move", &[("move", "d1")]).await;

    // With every search thread taken, the computer's search cannot end before the takeback.
    let gate = Arc::new(RwLock::new(()));
    let closed = gate.write().await;
    let mut blockers = JoinSet::new();
    for _ in 0..8 {
        let app = Arc::clone(&bot.app);
        let gate = Arc::clone(&gate);
        blockers.spawn(async move {
            app.service()
                .pool
                .play(move |_, _| drop(gate.blocking_read()))
                .await
        });
    }
    let pool = &bot.app.service().pool;
    let waiting = async |count| {
        let filling = async {
            while pool.waiting() != count {
                tokio::task::yield_now().await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), filling)
            .await
            .unwrap();
    };
    waiting(8 - pool.threads()).await;
    bot.clock.seconds.store(1, Ordering::Relaxed);
    bot.app.ring_alarms(&Default::default());
    waiting(9 - pool.threads()).await;

    bot.command(0, "takeback", &[]).await;
    bot.command(0, "move", &[("move", "f1")]).await;
    drop(closed);
    // It is the computer's turn again, but that search was of another position.
    assert_eq!(bot.headline_at(1).await, "🔵 **Otter** moved to `f1`.");
    assert!(bot.headline_at(2).await.contains("5 bot**"));
}

#[tokio::test]
async fn the_daily_puzzle_is_the_same_for_all_until_midnight_and_makes_a_streak() {
    const DAY: u64 = 24 * 3600;
    let bot = TestBot::new();
    let puzzle_at = async |member: u64, seconds| {
        bot.clock.seconds.store(seconds, Ordering::Relaxed);
        let id = Control::SolveDaily(Day::of(at(seconds).wall)).id();
        bot.command(member as usize - 1, "help", &[]).await;
        let home = bot.room.messages_for(MemberId(member)).pop().unwrap();
        let pressed = Pressed {
            message: home.id,
            visibility: Visibility::Private,
        };
        bot.submit(
            member as usize - 1,
            Input::Control {
                id,
                pressed,
                values: Vec::new(),
            },
        )
        .await;
        let message = bot.last_message(member);
        assert!(message.text.contains("Today's puzzle"), "{}", message.text);
        message.file.unwrap().alt_text
    };
    assert_eq!(puzzle_at(2, 0).await, puzzle_at(1, DAY - 1).await);
    assert_ne!(puzzle_at(1, DAY - 1).await, puzzle_at(2, DAY).await);

    for day in [1, 2] {
        puzzle_at(1, day * DAY).await;
        let puzzle = Puzzle::daily(day as u32);
        let mut solver = Computer::new();
        let mut position = puzzle.position;
        loop {
            let best = solver.right_move(puzzle.judge, &position).unwrap();
            bot.command(0, "move", &[("move", &best.to_string())]).await;
            let text = bot.last_message(1).text;
            if text.contains("Solved") {
                assert!(text.contains(&format!("daily streak: **{day}**")), "{text}");
                break;
            }
            let reply: Notation = text.rsplit('`').nth(1).unwrap().parse().unwrap();
            position = position.play(best).unwrap();
            position = position.play(reply.to_move(&position).unwrap()).unwrap();
        }
    }
}

#[tokio::test]
async fn a_board_outside_the_chat_hears_of_each_move_and_can_make_one() {
    #[derive(Default)]
    struct Page(Mutex<Vec<usize>>);

    impl Subscriber for Page {
        fn game_changed(&self, game: &Game, _: Actor) {
            locked(&self.0).push(game.history().plies());
        }
    }

    let bot = TestBot::playing("5+3").await;
    let service = bot.app.service();
    let page = Arc::new(Page::default());
    service.subscribe(Arc::<Page>::downgrade(&page));
    bot.press(0, "e3").await;
    let game = service
        .running_game(crate::demo::CLUB, GENERAL)
        .unwrap()
        .unwrap();
    let caller = Caller {
        id: game.mover().member().unwrap().id,
        channel: None,
        message: None,
        at: service.now(),
    };
    let step = GameAction::Play("e7".parse().unwrap(), Some(game.revision()));
    service
        .act(game.id, Actor::Member(caller), step)
        .await
        .unwrap();
    locked(&page.0).dedup();
    assert_eq!(*locked(&page.0), [3, 4]);
    assert!(bot.headline_at(0).await.contains("moved to `e7`"));
}

#[tokio::test]
async fn going_back_to_a_position_needs_no_search() {
    let bot = TestBot::new();
    let service = bot.app.service();
    let member = MemberId(1);
    let start = History::new(Variant::Mini);
    let lines = service.best_lines(member, start.clone()).await.unwrap();

    let (open, gate) = std::sync::mpsc::channel::<()>();
    let blocker = service.pool.study(member, move |_| gate.recv());
    let again = async {
        let again = service.best_lines(member, start);
        let again = tokio::time::timeout(Duration::from_secs(60), again).await;
        drop(open);
        again.unwrap().unwrap()
    };
    assert_eq!(tokio::join!(biased; blocker, again).1, lines);
}
