//! What a small chat server holds: its members, channels and messages.

use std::collections::{BTreeMap, HashMap};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::chat::{ChannelKind, Choice, Form, Input, Message, Place, Token};
use crate::model::{ChannelId, ClubId, Language, Member, MemberId, MessageId, RequestId, ServerId};
use crate::secret::Secret;

/// The first manages the server.
pub const MEMBERS: [&str; 6] = ["Otter", "Lynx", "Heron", "Gecko", "Mole", "Wren"];
const CHANNELS: [&str; 2] = ["general", "games"];
pub const GENERAL: ChannelId = ChannelId(11);
pub const CLUB: ClubId = ClubId::Server(ServerId(1));
/// Each member's direct channel has this added to their id.
const DIRECT: u64 = 100;
/// A direct message between the first two members. Only the first has added the app.
pub const FRIENDS_CHAT: ChannelId = ChannelId(200);
pub const FRIENDS: [MemberId; 2] = [MemberId(1), MemberId(2)];
const MESSAGES_KEPT: usize = 500;

pub(super) struct State {
    pub last_id: u64,
    pub channels: Vec<Channel>,
    pub messages: BTreeMap<MessageId, Posted>,
    pub interactions: HashMap<RequestId, Interaction>,
    pub uploads: HashMap<String, Vec<u8>>,
}

#[derive(Clone, Serialize, Deserialize)]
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
    /// Unless it is the bot's.
    pub author: Option<MemberId>,
    /// Who used which command, if it answers one.
    pub cause: Option<(MemberId, String)>,
    pub message: Message,
    pub edits: u32,
    /// It says "thinking…" until it is edited.
    pub is_placeholder: bool,
}

/// A request whose token lasts.
pub(super) struct Interaction {
    token: Token,
    pub caller: MemberId,
    pub language: Language,
    pub channel: ChannelId,
    pub command: Option<String>,
    /// What was pressed, until the answer makes a message of its own.
    pub original: Option<MessageId>,
    pub follow_ups: Vec<MessageId>,
    pub answered: Option<oneshot::Sender<Prompt>>,
}

/// The part of a first answer that is not a message.
#[derive(Default, Serialize)]
pub struct Prompt {
    pub choices: Vec<Choice>,
    pub form: Option<Form>,
}

pub fn members() -> impl Iterator<Item = Member> {
    MEMBERS.iter().zip(1..).map(|(name, id)| Member {
        id: MemberId(id),
        name: (*name).to_owned(),
        username: name.to_lowercase(),
    })
}

impl State {
    pub fn new() -> Self {
        let numbered = CHANNELS.iter().zip(GENERAL.0..);
        let shared = numbered.map(|(name, id)| (ChannelId(id), *name, None));
        let direct =
            members().map(|member| (ChannelId(DIRECT + member.id.0), "Quoridor", Some(member.id)));
        let channel = |(id, name, owner): (_, &str, _)| Channel {
            id,
            name: name.to_owned(),
            parent: None,
            owner,
        };
        // The store may outlive the saved page, and ids must not start again.
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let all = shared.chain(direct).chain([(FRIENDS_CHAT, "", None)]);
        Self {
            last_id: since_1970.as_micros() as u64,
            channels: all.map(channel).collect(),
            messages: BTreeMap::new(),
            interactions: HashMap::new(),
            uploads: HashMap::new(),
        }
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn channel(&self, id: ChannelId) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.id == id)
    }

    /// The channels that a member has, named as they see them.
    pub fn channels_for(&self, member: MemberId) -> Vec<Channel> {
        let as_seen = |channel: &Channel| match channel.id {
            FRIENDS_CHAT => {
                let friend =
                    members().find(|other| FRIENDS.contains(&other.id) && other.id != member)?;
                let name = friend.name;
                let owner = FRIENDS.contains(&member).then_some(member)?;
                Some(Channel {
                    name,
                    owner: Some(owner),
                    ..channel.clone()
                })
            }
            _ => channel
                .owner
                .is_none_or(|owner| owner == member)
                .then(|| channel.clone()),
        };
        self.channels.iter().filter_map(as_seen).collect()
    }

    /// Adds a thread, unless there is such a channel.
    pub fn add_thread(&mut self, id: ChannelId, parent: ChannelId, name: &str) {
        if self.channel(id).is_none() {
            self.channels.push(Channel {
                id,
                name: name.to_owned(),
                parent: Some(parent),
                owner: None,
            });
        }
    }

    /// The only member who sees a message, if it is private or direct.
    pub fn sole_reader(&self, posted: &Posted) -> Option<MemberId> {
        posted
            .only_for
            .or_else(|| self.channel(posted.channel)?.owner)
    }

    /// Makes a request's token, and the way to wait for its first answer.
    pub fn begin(
        &mut self,
        (caller, language): (MemberId, Language),
        channel: ChannelId,
        input: &Input,
    ) -> (Token, oneshot::Receiver<Prompt>) {
        let (answered, prompt) = oneshot::channel();
        let (command, original) = match input {
            Input::Command { name, .. } => (Some(name.clone()), None),
            Input::Control { pressed, .. } => (None, Some(pressed.message)),
            Input::Form { pressed, .. } => (None, pressed.map(|pressed| pressed.message)),
            _ => (None, None),
        };
        let token = Token::new(RequestId(self.next_id()), Secret::new(""))
            .in_club(self.place(channel).club);
        let interaction = Interaction {
            token: token.clone(),
            caller,
            language,
            channel,
            command,
            original,
            follow_ups: Vec::new(),
            answered: Some(answered),
        };
        self.interactions
            .retain(|_, interaction| !interaction.token.has_expired());
        self.interactions.insert(token.id, interaction);
        (token, prompt)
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
            author: None,
            cause: None,
            message: message.clone(),
            edits: 0,
            is_placeholder: false,
        };
        self.messages.entry(id).or_insert(posted)
    }

    pub fn place(&self, channel: ChannelId) -> Place {
        let (club, kind) = match self.channel(channel) {
            _ if channel == FRIENDS_CHAT => (
                ClubId::Conversation {
                    channel,
                    server: None,
                },
                ChannelKind::Conversation {
                    is_forced_private: false,
                },
            ),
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
