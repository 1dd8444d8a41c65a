//! The scheduler on an injected clock, and a handler that panics.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use tempfile::TempDir;
use tokio::sync::Semaphore;

use super::*;
use crate::demo::{GENERAL, Room};
use crate::game::tests::at;
use crate::game::{Language, MemberId};
use crate::store::Folder;

#[derive(Default)]
struct TestClock {
    seconds: AtomicU64,
    is_stopped: AtomicBool,
    /// Readings until one panics, as a bug in a handler might.
    fuse: AtomicU64,
}

impl Clock for TestClock {
    fn now(&self) -> Moment {
        let burn = |left: u64| left.checked_sub(1);
        assert_ne!(
            self.fuse
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, burn),
            Ok(1),
            "a bug"
        );
        at(self.seconds.load(Ordering::Relaxed))
    }

    fn is_running(&self) -> bool {
        !self.is_stopped.load(Ordering::Relaxed)
    }
}

struct Rig {
    app: Arc<App>,
    room: Arc<Room>,
    clock: Arc<TestClock>,
    _folder: TempDir,
}

impl Rig {
    /// With a game that both have moved in, at second 0.
    async fn playing(clock_name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(&Folder::new(folder.path())).unwrap());
        let (room, clock) = (Room::new(), Arc::new(TestClock::default()));
        let app = App::new(store, room.clone(), clock.clone(), Timing::default());
        let rig = Self {
            app,
            room,
            clock,
            _folder: folder,
        };
        rig.command(0, "challenge", &[("first", "me"), ("clock", clock_name)])
            .await;
        rig.press(1, "Join").await;
        rig.press(0, "e2").await;
        rig.press(1, "e8").await;
        rig
    }

    async fn ask(&self, member: usize, input: Input) {
        let caller = (Room::members().nth(member).unwrap(), Language::English);
        self.room
            .ask(&self.app, caller, GENERAL, input)
            .1
            .await
            .unwrap();
        self.app.drain().await;
    }

    async fn command(&self, member: usize, name: &str, options: &[(&str, &str)]) {
        let options = options
            .iter()
            .map(|&(name, text)| (name.to_owned(), Value::Text(text.to_owned())));
        self.ask(
            member,
            Input::Command {
                name: name.to_owned(),
                options: options.collect(),
            },
        )
        .await;
    }

    /// Presses a button of the last public message.
    async fn press(&self, member: usize, label: &str) {
        let posted = self.room.messages_for(MemberId(0)).pop().unwrap();
        let mut buttons = posted.message.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => &buttons[..],
            _ => &[],
        });
        let id = buttons
            .find(|button| button.label.contains(label))
            .unwrap()
            .id
            .clone();
        self.ask(
            member,
            Input::Control {
                id,
                message: posted.id,
                audience: Audience::Everyone,
                values: Vec::new(),
            },
        )
        .await;
    }

    /// The first line of the last message that the first member sees, once it is `seconds`.
    async fn headline_at(&self, seconds: u64) -> String {
        self.clock.seconds.store(seconds, Ordering::Relaxed);
        self.app.ring_alarms(&Arc::new(Semaphore::new(8)));
        self.app.drain().await;
        let last = self.room.messages_for(MemberId(1)).pop().unwrap();
        last.message.text.lines().next().unwrap().to_owned()
    }
}

#[tokio::test]
async fn one_scheduler_pings_reminds_and_drops_the_flag_each_at_its_time() {
    const HOUR: u64 = 3600;
    let rig = Rig::playing("1d").await;
    for (seconds, headline) in [
        (29, "🔶 **Lynx** moved to `e8`."),
        (30, "<@1>, it's your move."),
        (20 * HOUR - 1, "<@1>, it's your move."),
        (20 * HOUR, "⏰ <@1>, your time is running out."),
        (24 * HOUR - 1, "⏰ <@1>, your time is running out."),
        (24 * HOUR, "<@1> <@2>, the game is over."),
    ] {
        assert_eq!(rig.headline_at(seconds).await, headline, "at {seconds}");
    }
    assert_eq!(rig.room.messages_for(MemberId(1)).len(), 1);
    assert_eq!(
        rig.app
            .store
            .next_due(at(u64::from(u32::MAX)).uptime, at(0).uptime),
        None
    );
}

#[tokio::test]
async fn opening_the_picker_puts_off_the_ping() {
    let rig = Rig::playing("3d").await;
    rig.headline_at(20).await;
    rig.press(0, "Wall").await;
    assert!(rig.headline_at(49).await.contains("wall above"));
    assert_eq!(rig.headline_at(50).await, "<@1>, it's your move.");
}

#[tokio::test]
async fn no_alarm_rings_while_disconnected_and_a_late_move_finds_the_flag_down() {
    let rig = Rig::playing("5+3").await;
    rig.clock.is_stopped.store(true, Ordering::Relaxed);
    assert_eq!(rig.headline_at(303).await, "🔶 **Lynx** moved to `e8`.");
    rig.press(0, "e3").await;
    assert!(rig.headline_at(303).await.starts_with("That game is over"));
}

#[tokio::test]
async fn a_handler_that_panics_costs_one_request_and_frees_its_channel() {
    let rig = Rig::playing("3d").await;
    // The second reading is the handler's, while it holds the channel.
    rig.clock.fuse.store(2, Ordering::Relaxed);
    rig.command(0, "board", &[]).await;
    assert!(rig.headline_at(0).await.starts_with("Something went wrong"));
    rig.command(0, "move", &[("move", "e3")]).await;
    assert_eq!(rig.headline_at(0).await, "🔵 **Otter** moved to `e3`.");
    assert!(rig.app.metrics().contains("quoridor_faults_total 1\n"));
}
