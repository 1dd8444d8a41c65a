//! A small chat server in memory: its members, channels and messages.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use serde::Serialize;
use tokio::sync::{oneshot, watch};

use crate::app::App;
use crate::chat::{
    Authority, ChannelKind, Choice, Form, Input, Message, Place, Request, Token, Upload,
};
use crate::game::{ChannelId, ClubId, Language, Member, MemberId, MessageId, RequestId, ServerId};
use crate::locked;
use crate::secret::Secret;

/// The first manages the server.
const MEMBERS: [&str; 4] = ["Otter", "Lynx", "Heron", "Gecko"];
const CHANNELS: [&str; 2] = ["general", "games"];
pub const GENERAL: ChannelId = ChannelId(11);
pub const CLUB: ClubId = ClubId::Server(ServerId(1));
/// Each member's direct channel has this added to their id.
const DIRECT: u64 = 100;
const MESSAGES_KEPT: usize = 500;

pub struct Room {
    state: Mutex<State>,
    /// Counts the changes, for pages that wait for one.
    pub(super) version: watch::Sender<u64>,
}

pub(super) struct State {
    last_id: u64,
    pub channels: Vec<Channel>,
    pub messages: BTreeMap<MessageId, Posted>,
    pub interactions: HashMap<RequestId, Interaction>,
    pub uploads: HashMap<String, Vec<u8>>,
}

#[derive(Clone, Serialize)]
pub(super) struct Channel {
    pub id: ChannelId,
    pub name: String,
    pub parent: Option<ChannelId>,
    /// Of a direct channel.
    pub owner: Option<MemberId>,
}

#[derive(Clone)]
pub struct Posted {
    pub id: MessageId,
    pub channel: ChannelId,
    pub only_for: Option<MemberId>,
    /// Who used which command, if it answers one.
    pub cause: Option<(MemberId, String)>,
    pub message: Message,
    pub edits: u32,
}

/// A request whose token lasts.
pub(super) struct Interaction {
    token: Token,
    pub caller: MemberId,
    pub channel: ChannelId,
    pub command: Option<String>,
    /// What was pressed, until the answer makes a message of its own.
    pub original: Option<MessageId>,
    pub answered: Option<oneshot::Sender<Prompt>>,
}

/// The part of a first answer that is not a message.
#[derive(Default, Serialize)]
pub struct Prompt {
    pub choices: Vec<Choice>,
    pub form: Option<Form>,
}

impl Room {
    pub fn new() -> Arc<Self> {
        let shared = CHANNELS
            .iter()
            .zip(GENERAL.0..)
            .map(|(name, id)| (ChannelId(id), *name, None));
        let direct =
            Self::members().map(|it| (ChannelId(DIRECT + it.id.0), "Quoridor", Some(it.id)));
        let channel = |(id, name, owner): (_, &str, _)| Channel {
            id,
            name: name.to_owned(),
            parent: None,
            owner,
        };
        // The store outlives the room, so ids must not start again.
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let state = State {
            last_id: since_1970.as_micros() as u64,
            channels: shared.chain(direct).map(channel).collect(),
            messages: BTreeMap::new(),
            interactions: HashMap::new(),
            uploads: HashMap::new(),
        };
        Arc::new(Self {
            state: Mutex::new(state),
            version: watch::Sender::new(1),
        })
    }

    pub fn members() -> impl Iterator<Item = Member> {
        MEMBERS.iter().zip(1..).map(|(name, id)| Member {
            id: MemberId(id),
            name: (*name).to_owned(),
            username: name.to_lowercase(),
        })
    }

    /// What a member sees, oldest first.
    pub fn messages_for(&self, member: MemberId) -> Vec<Posted> {
        let state = self.state();
        let is_visible = |posted: &&Posted| {
            let owner = state
                .channel(posted.channel)
                .and_then(|channel| channel.owner);
            posted.only_for.or(owner).is_none_or(|only| only == member)
        };
        state
            .messages
            .values()
            .filter(is_visible)
            .cloned()
            .collect()
    }

    /// Hands the app a request. The first result comes with its answer, the second once it is done.
    pub fn submit(
        self: &Arc<Self>,
        app: &Arc<App>,
        (caller, language): (Member, Language),
        channel: ChannelId,
        input: Input,
    ) -> (oneshot::Receiver<Prompt>, tokio::task::JoinHandle<()>) {
        let (answered, prompt) = oneshot::channel();
        let mut state = self.state();
        let id = RequestId(state.next_id());
        let (command, original) = match &input {
            Input::Command { name, .. } => (Some(name.clone()), None),
            Input::Control { pressed, .. } => (None, Some(pressed.message)),
            _ => (None, None),
        };
        let token = Token::new(id, Secret::new(""));
        let interaction = Interaction {
            token: token.clone(),
            caller: caller.id,
            channel,
            command,
            original,
            answered: Some(answered),
        };
        state
            .interactions
            .retain(|_, it| !it.token.time_left().is_zero());
        state.interactions.insert(id, interaction);
        let served = app.submit(Request {
            token,
            authority: if caller.name == MEMBERS[0] {
                Authority::Manager
            } else {
                Authority::Member
            },
            place: state.place(channel),
            caller,
            language,
            input,
        });
        let room = Arc::clone(self);
        let done = tokio::spawn(async move {
            if let Some(served) = served {
                let _ = served.await;
            }
            // The page must not wait for an answer that never came.
            if let Some(interaction) = room.state().interactions.get_mut(&id) {
                interaction.answered = None;
            }
        });
        (prompt, done)
    }

    /// Holds a file until the app downloads it.
    pub(super) fn attach(&self, size: usize, bytes: Vec<u8>) -> Upload {
        let mut state = self.state();
        let url = state.next_id().to_string();
        state.uploads.clear();
        state.uploads.insert(url.clone(), bytes);
        Upload { url, size }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let outcome = change(&mut self.state());
        self.version.send_modify(|version| *version += 1);
        outcome
    }
}

impl State {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn channel(&self, id: ChannelId) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.id == id)
    }

    pub fn add(&mut self, channel: ChannelId, message: &Message) -> &mut Posted {
        if self.messages.len() >= MESSAGES_KEPT {
            self.messages.pop_first();
        }
        let id = MessageId(self.next_id());
        let posted = Posted {
            id,
            channel,
            only_for: None,
            cause: None,
            message: message.clone(),
            edits: 0,
        };
        self.messages.entry(id).or_insert(posted)
    }

    fn place(&self, channel: ChannelId) -> Place {
        let (club, kind) = match self.channel(channel) {
            Some(Channel { owner: Some(_), .. }) => (ClubId::Direct(channel), ChannelKind::Direct),
            Some(&Channel {
                parent: parent @ Some(_),
                ..
            }) => (
                CLUB,
                ChannelKind::Thread {
                    parent,
                    is_private: false,
                },
            ),
            _ => (CLUB, ChannelKind::Text),
        };
        Place {
            club,
            channel,
            kind,
            lacking: Vec::new(),
        }
    }
}
