//! All that the stand-in knows.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use axum::body::Bytes;
use serde_json::Value;
use tokio::sync::Notify;

use super::gateway::{GatewayFaults, Session};
use super::member::Interaction;
use super::rate_limits::RateLimits;
use super::{GENERAL, SERVER};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

pub mod permission {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const CONNECT: u64 = 1 << 20;
    pub const MANAGE_EVENTS: u64 = 1 << 33;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const CREATE_EVENTS: u64 = 1 << 44;
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
    pub const INVITED: u64 =
        VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES | CREATE_THREADS | SEND_IN_THREADS;
}

pub struct World {
    last_id: u64,
    pub channels: HashMap<u64, Channel>,
    pub messages: BTreeMap<u64, Message>,
    pub commands: Vec<Value>,
    /// Files that members have attached, by name.
    pub uploads: HashMap<String, Vec<u8>>,
    /// Who was notified, and by what text.
    pub pings: Vec<(u64, String)>,
    /// Such as `POST /channels/500/messages`.
    pub requests: Vec<String>,
    pub latest_request: Instant,
    /// Answers of 401, 403 and 429.
    pub bad_answers: usize,
    pub violations: Vec<String>,
    pub faults: Vec<Fault>,
    /// They have the app's commands alone, and so send no events.
    pub servers_without_bot: Vec<u64>,
    /// Of those, the ones that have not added the app at all.
    pub servers_without_app: Vec<u64>,
    /// The owner has turned User Install on.
    pub has_user_install: bool,
    /// Fields of the application, as its owner has set them in the developer portal.
    pub portal: Value,
    /// What the bot's roles grant, in servers where that is not what its invite asks for.
    pub server_permissions: HashMap<u64, u64>,
    /// The user who has added the app to their account.
    pub installer: Option<u64>,
    /// Users who can be named in a command, but are in no server.
    pub non_members: Vec<u64>,
    /// AutoMod refuses a public message or a title that holds it.
    pub blocked_word: Option<&'static str>,
    /// The command that Discord adds when the owner turns Activities on.
    pub entry_point: Option<Value>,
    /// Fields of each server's JSON, in place of the usual ones.
    pub server_fields: serde_json::Map<String, Value>,
    /// Changes each interaction before it is sent.
    pub distortion: Option<fn(&mut Value)>,
    pub shards: u64,
    pub identifies: usize,
    /// Under load, keep nothing that grows.
    pub is_lean: bool,
    /// How long a request with a file takes.
    pub upload_time: Duration,
    /// Added to the age of tokens and messages, in place of waiting.
    pub time_skipped: Duration,
    pub rate_limits: RateLimits,
    pub gateway: GatewayFaults,
    pub(super) sessions: HashMap<u64, Session>,
    pub(super) interactions: HashMap<u64, Interaction>,
    pub(super) nonces: HashMap<String, u64>,
}

#[derive(Clone, Default)]
pub struct Channel {
    /// A direct channel has none.
    pub server: Option<u64>,
    pub parent: Option<u64>,
    /// The bot's.
    pub permissions: u64,
    pub name: String,
    /// Of a thread: who opened it.
    pub owner: Option<u64>,
    /// A private thread, or a channel that is hidden from @everyone.
    pub is_private: bool,
    /// Of a DM or a group DM that the bot is not in.
    pub friends: Vec<u64>,
    /// Members lack Use External Apps.
    pub denies_external_apps: bool,
    /// A personal install's answers are private, though no permission says so.
    pub forces_private: bool,
    pub is_archived: bool,
    pub is_locked: bool,
    pub members: BTreeSet<u64>,
    /// The latest public one.
    pub latest_message: u64,
    /// Fields of its JSON, in place of the usual ones.
    pub fields: serde_json::Map<String, Value>,
    /// Discord's code for why it refuses each file there.
    pub refuses_files: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub only_for: Option<u64>,
    pub content: String,
    pub rows: Vec<Value>,
    pub file: Option<File>,
    pub edits: usize,
    pub is_loading: bool,
    /// Clients head it with this message, or with "Original message was deleted".
    pub reply_to: Option<u64>,
    /// The world's [`World::time_skipped`] when it was posted.
    pub skipped_before: Duration,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Bytes,
}

/// Fails the next `times` requests whose method and path hold `request`.
pub struct Fault {
    pub request: String,
    pub times: usize,
    pub failure: Failure,
}

#[derive(Clone)]
pub enum Failure {
    /// An HTTP status, and Discord's code for the error.
    Refusal(u16, u32),
    /// The 429 for an edit of a published message.
    WriteLimit,
    Hang,
    Hold(Hold),
    Delay(Duration),
    /// The request takes effect, but its answer is a 502.
    LostAnswer,
    /// The firewall in front of Discord answers with a 429 and a web page.
    BlockedHost,
    /// Or with JSON that has a code of 0, and no rate limit's headers.
    BlockedHostInJson,
}

/// Keeps one request waiting until the test lets it go.
#[derive(Clone, Default)]
pub struct Hold {
    reached: Arc<Notify>,
    released: Arc<Notify>,
}

impl Hold {
    pub async fn reached(&self) {
        let reached = tokio::time::timeout(super::TIMEOUT, self.reached.notified());
        reached.await.expect("the request to hold never came");
    }

    pub fn release(&self) {
        self.released.notify_one();
    }

    pub(super) async fn wait(&self) {
        self.reached.notify_one();
        self.released.notified().await;
    }
}

impl World {
    pub(super) fn new() -> Self {
        let mut world = Self {
            last_id: 0,
            channels: HashMap::new(),
            messages: BTreeMap::new(),
            commands: Vec::new(),
            uploads: HashMap::new(),
            pings: Vec::new(),
            requests: Vec::new(),
            latest_request: Instant::now(),
            bad_answers: 0,
            violations: Vec::new(),
            faults: Vec::new(),
            servers_without_bot: Vec::new(),
            servers_without_app: Vec::new(),
            has_user_install: false,
            portal: serde_json::json!({}),
            server_permissions: HashMap::new(),
            installer: None,
            non_members: Vec::new(),
            blocked_word: None,
            entry_point: None,
            server_fields: Default::default(),
            distortion: None,
            shards: 1,
            identifies: 0,
            is_lean: false,
            upload_time: Duration::ZERO,
            time_skipped: Duration::ZERO,
            rate_limits: RateLimits::default(),
            gateway: GatewayFaults::default(),
            sessions: HashMap::new(),
            interactions: HashMap::new(),
            nonces: HashMap::new(),
        };
        world.channels.insert(GENERAL, Channel::of(Some(SERVER)));
        world
    }

    /// Its upper bits count the milliseconds since 2015 began.
    pub fn next_id(&mut self) -> u64 {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - 1_420_070_400_000) << 22);
        self.last_id
    }

    pub fn channel(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).unwrap()
    }

    pub fn inject(&mut self, request: &str, times: usize, failure: Failure) {
        self.faults.push(Fault {
            request: request.to_owned(),
            times,
            failure,
        });
    }

    /// A long run must.
    pub fn forget_expired_interactions(&mut self) {
        self.interactions
            .retain(|_, it| it.began.elapsed() < TOKEN_LIFE);
    }

    pub(super) fn has_expired(&self, interaction: &Interaction) -> bool {
        interaction.began.elapsed() + self.time_skipped - interaction.skipped_before >= TOKEN_LIFE
    }

    pub fn messages_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages
            .values()
            .filter(move |message| message.channel == channel)
    }

    pub fn count_requests(&self, request: &str) -> usize {
        self.requests
            .iter()
            .filter(|made| made.contains(request))
            .count()
    }

    /// The requests that count toward Discord's 50 a second, of those that games make.
    pub fn counted_requests(&self) -> Vec<&String> {
        self.requests
            .iter()
            .filter(|it| it.contains(" /channels/"))
            .collect()
    }

    pub fn count_pings(&self, user: u64, text: &str) -> usize {
        self.pings
            .iter()
            .filter(|(pinged, by)| *pinged == user && by.contains(text))
            .count()
    }

    pub fn transcript(&self) -> String {
        let line = |it: &Message| {
            format!(
                "[{} {:?}] {:?} {:?}\n",
                it.channel,
                it.only_for,
                it.content,
                it.labels()
            )
        };
        let latest: Vec<_> = self.messages.values().rev().take(12).map(line).collect();
        format!(
            "{}violations: {:?}",
            String::from_iter(latest.into_iter().rev()),
            self.violations
        )
    }
}

impl Channel {
    pub(super) fn of(server: Option<u64>) -> Self {
        Self {
            server,
            permissions: permission::INVITED,
            name: "general".to_owned(),
            ..Self::default()
        }
    }

    pub(super) fn kind(&self) -> u8 {
        match (self.server, self.parent) {
            (None, _) if self.friends.len() > 2 => 3,
            (None, _) => 1,
            (_, None) => self
                .fields
                .get("type")
                .map_or(0, |it| it.as_u64().unwrap() as u8),
            _ if self.is_private => 12,
            _ => 11,
        }
    }
}

impl Message {
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.rows
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap())
    }

    /// Of the buttons that can be pressed.
    pub fn labels(&self) -> Vec<&str> {
        let enabled = self
            .controls()
            .filter(|control| control["disabled"] != true);
        enabled
            .filter_map(|control| control["label"].as_str())
            .collect()
    }

    pub fn is_live_board(&self) -> bool {
        let is_arrow = |control: &Value| {
            control["label"]
                .as_str()
                .is_some_and(|it| it.starts_with(['←', '↑', '↓', '→']))
        };
        self.only_for.is_none() && self.controls().any(is_arrow)
    }

    pub fn is_public_board(&self) -> bool {
        self.only_for.is_none() && self.file.as_ref().is_some_and(|it| it.name == "board.png")
    }

    pub fn alt_text(&self) -> &str {
        &self.file.as_ref().expect("a picture").alt_text
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(
            self.content.contains(text),
            "{text:?} is not in {:?}",
            self.content
        );
        self
    }
}
