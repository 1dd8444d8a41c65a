//! The bot's [`Chat`], on Discord's REST routes.

mod budget;
pub mod failure;
mod limiter;
mod outage;
pub mod payload;
pub mod sender;
mod server_time;

use std::time::{Duration, Instant};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::LightMethod::{Delete, Get, Patch, Post, Put};
use serenity::all::{
    ApplicationId, AutoArchiveDuration, ChannelType, CreateThread, LightMethod, MessageFlags, Route,
};

use super::directory::Directory;
use super::interactions::commands::{install_link, invite_link};
use super::shard_status::ShardStatus;
use crate::chat::{
    Address, Chat, ChatError, ChatFault, ChatResult, Message, Response, Token, Upload, Visibility,
};
use crate::model::{ChannelId, ClubId, MemberId, MessageId, ServerId};
use crate::secret::Secret;
use failure::Failure;
use payload::{Payload, channel_id, message_id, user_id};
use sender::{Idempotent, Sender};

const DOWNLOAD_TIME: Duration = Duration::from_secs(10);

pub struct Rest {
    pub(super) sender: Sender,
    pub(super) directory: Directory,
    pub(super) shards: ShardStatus,
    client: reqwest::Client,
}

/// How the bot stands with Discord.
#[derive(Serialize, Deserialize)]
pub struct Connection {
    pub shards: usize,
    pub connected: usize,
    pub has_commands: bool,
    pub servers: usize,
}

impl Connection {
    pub fn is_whole(&self) -> bool {
        self.shards > 0 && self.connected == self.shards
    }
}

impl Rest {
    /// With `api_url`, no request goes to Discord's own host.
    pub fn new(token: &Secret, api_url: Option<&str>, client: reqwest::Client) -> Self {
        Self {
            sender: Sender::new(token, api_url, &client),
            directory: Directory::default(),
            shards: ShardStatus::default(),
            client,
        }
    }

    pub fn connection(&self) -> Connection {
        let (connected, shards) = self.shards.count();
        Connection {
            shards,
            connected,
            has_commands: self.directory.registered_for_users.get().is_some(),
            servers: self.directory.count_servers(),
        }
    }

    async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        payload: Payload,
    ) -> ChatResult<Vec<u8>> {
        Ok(self
            .sender
            .send(method, route, payload, Idempotent::Yes)
            .await?)
    }

    fn application(&self) -> ChatResult<ApplicationId> {
        let unknown = || ChatError::Other("the gateway has not named the application".to_owned());
        self.sender.http.application_id().ok_or_else(unknown)
    }

    async fn channel(&self, channel: ChannelId) -> ChatResult<Value> {
        let channel_id = channel_id(channel);
        let body = self
            .send(Get, Route::Channel { channel_id }, Payload::default())
            .await?;
        Ok(parse(&body))
    }

    fn route<'a>(&self, address: Address<'a>) -> ChatResult<Route<'a>> {
        Ok(match address {
            Address::Original(token) => Route::WebhookOriginalInteractionResponse {
                application_id: self.application()?,
                token: token.secret.expose(),
            },
            Address::FollowUp(token, id) => Route::WebhookFollowupMessage {
                application_id: self.application()?,
                token: token.secret.expose(),
                message_id: message_id(id),
            },
            Address::Channel(channel, id) => Route::ChannelMessage {
                channel_id: channel_id(channel),
                message_id: message_id(id),
            },
        })
    }
}

fn callback(token: &Token) -> Route<'_> {
    Route::InteractionResponse {
        interaction_id: token.id.0.max(1).into(),
        token: token.secret.expose(),
    }
}

/// An answer that is not JSON holds nothing.
fn parse(body: &[u8]) -> Value {
    serde_json::from_slice(body).unwrap_or_default()
}

/// The id at the first of `pointers` that an answer has.
fn read_id(json: &Value, pointers: &[&str]) -> ChatResult<u64> {
    let id = pointers
        .iter()
        .find_map(|pointer| json.pointer(pointer)?.as_str()?.parse().ok());
    id.ok_or_else(|| ChatError::Unconfirmed("Discord's answer holds no id".to_owned()))
}

/// Of the message in the answer to a first response or to a follow-up.
fn is_private(json: &Value) -> bool {
    let flags = MessageFlags::from_bits_truncate(json["flags"].as_u64().unwrap_or_default());
    json["interaction"]["response_message_ephemeral"] == true
        || flags.contains(MessageFlags::EPHEMERAL)
}

#[async_trait]
impl Chat for Rest {
    fn faults(&self) -> Vec<(ChatFault, Instant)> {
        let faults = [self.shards.fault(), self.sender.fault()];
        faults.into_iter().flatten().collect()
    }

    fn silence(&self) -> Duration {
        self.shards.silence()
    }

    fn hears(&self, club: ClubId) -> bool {
        self.shards.hears(club)
            && !matches!(club, ClubId::Server(server) if self.directory.is_unavailable(server))
    }

    fn is_in(&self, club: ClubId) -> bool {
        !matches!(club, ClubId::Server(server) if !self.directory.has_server(server))
    }

    async fn respond(&self, token: &Token, response: Response<'_>) -> ChatResult {
        let payload = Payload::response(response).marked_for(token);
        self.send(Post, callback(token), payload).await.map(drop)
    }

    async fn respond_publicly(&self, token: &Token, message: &Message) -> ChatResult<MessageId> {
        let payload = Payload::public_response(message).marked_for(token);
        let body = match self.send(Post, callback(token), payload).await {
            // It may be there all the same, as asking for it shows.
            Err(ChatError::Unconfirmed(_)) => Value::Null,
            sent => parse(&sent?),
        };
        if is_private(&body) {
            return Err(ChatError::ForcedPrivate);
        }
        let pointers = ["/resource/message/id", "/interaction/response_message_id"];
        if let Ok(id) = read_id(&body, &pointers) {
            return Ok(MessageId(id));
        }
        let original = self.route(Address::Original(token))?;
        let body = self.send(Get, original, Payload::default()).await?;
        read_id(&parse(&body), &["/id"]).map(MessageId)
    }

    async fn follow_up(
        &self,
        token: &Token,
        visibility: Visibility,
        message: &Message,
    ) -> ChatResult<MessageId> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application()?,
            token: token.secret.expose(),
        };
        let payload = Payload::message(message)
            .visible(visibility)
            .marked_for(token);
        let body = self
            .sender
            .send(Post, route, payload, Idempotent::No)
            .await?;
        let body = parse(&body);
        let id = MessageId(read_id(&body, &["/id"])?);
        if visibility == Visibility::Public && is_private(&body) {
            // If it stays, only the caller sees it.
            let _ = self.delete(Address::FollowUp(token, id)).await;
            return Err(ChatError::ForcedPrivate);
        }
        Ok(id)
    }

    async fn post(&self, channel: ChannelId, message: &Message) -> ChatResult<MessageId> {
        let route = Route::ChannelMessages {
            channel_id: channel_id(channel),
        };
        read_id(
            &parse(&self.send(Post, route, Payload::post(message)).await?),
            &["/id"],
        )
        .map(MessageId)
    }

    async fn edit(&self, address: Address<'_>, message: &Message) -> ChatResult {
        let payload = match address {
            Address::Original(token) | Address::FollowUp(token, _) => {
                Payload::message(message).marked_for(token)
            }
            Address::Channel(..) => Payload::message(message),
        };
        self.send(Patch, self.route(address)?, payload)
            .await
            .map(drop)
    }

    async fn delete(&self, address: Address<'_>) -> ChatResult {
        let route = self.route(address)?;
        self.send(Delete, route, Payload::default()).await.map(drop)
    }

    async fn check_message(&self, address: Address<'_>) -> ChatResult {
        let route = self.route(address)?;
        self.send(Get, route, Payload::default()).await.map(drop)
    }

    async fn open_thread(&self, channel: ChannelId, name: &str) -> ChatResult<ChannelId> {
        let thread = CreateThread::new(name)
            .kind(ChannelType::PublicThread)
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::ChannelThreads {
            channel_id: channel_id(channel),
        };
        let body = self
            .sender
            .send(Post, route, Payload::plain(thread), Idempotent::No)
            .await?;
        read_id(&parse(&body), &["/id"]).map(ChannelId)
    }

    async fn add_to_thread(&self, thread: ChannelId, member: MemberId) -> ChatResult {
        let route = Route::ChannelThreadMember {
            channel_id: channel_id(thread),
            user_id: user_id(member),
        };
        self.send(Put, route, Payload::default()).await.map(drop)
    }

    async fn check_member(&self, server: ServerId, member: MemberId) -> ChatResult {
        let route = Route::GuildMember {
            guild_id: server.0.max(1).into(),
            user_id: user_id(member),
        };
        self.send(Get, route, Payload::default()).await.map(drop)
    }

    async fn rename_thread(&self, club: ClubId, channel: ChannelId, name: &str) -> ChatResult {
        if matches!(club, ClubId::Server(server) if self.directory.has_channel(server, channel)) {
            return Ok(());
        }
        let bot = self.directory.bot.get().map(ToString::to_string);
        if self.channel(channel).await?["owner_id"].as_str() != bot.as_deref() {
            return Ok(());
        }
        // An archived thread takes no change but one that reopens it.
        let change = Payload::plain(json!({ "name": name, "archived": false }));
        let channel_id = channel_id(channel);
        self.send(Patch, Route::Channel { channel_id }, change)
            .await
            .map(drop)
    }

    async fn check_channel(&self, channel: ChannelId) -> ChatResult {
        match self.channel(channel).await?["thread_metadata"]["locked"].as_bool() {
            Some(true) => Err(ChatError::Locked),
            _ => Ok(()),
        }
    }

    async fn round_trip(&self, club: ClubId, channel: ChannelId) -> ChatResult {
        let began = Instant::now();
        let line = self.shards.line_of(club);
        let line = line.filter(|_| self.hears(club) && self.is_in(club));
        let unheard = || ChatError::Other("its shard or its server is down".to_owned());
        if !line.ok_or_else(unheard)?.answers_heartbeat().await {
            return Err(unheard());
        }
        // A conversation's channel is closed to the bot, and a press there needs nothing of it.
        let checked = if club.is_conversation() {
            Ok(())
        } else {
            self.check_channel(channel).await
        };
        let proof = self.sender.prove_answered_since(began).await;
        proof.map_err(|failure| ChatError::Other(failure.to_string()))?;
        checked
    }

    fn is_public(&self, club: ClubId, channel: ChannelId) -> bool {
        match club {
            ClubId::Server(server) => self.directory.is_public(server, channel),
            ClubId::Direct(_) | ClubId::Conversation { .. } => false,
        }
    }

    fn invite_link(&self) -> Option<String> {
        self.application().ok().map(invite_link)
    }

    fn install_link(&self) -> Option<String> {
        let is_allowed = self.directory.registered_for_users.get() == Some(&true);
        let application = self.application().ok().filter(|_| is_allowed);
        application.map(install_link)
    }

    async fn download(&self, upload: &Upload) -> ChatResult<Vec<u8>> {
        let download = async {
            let request = self.client.get(&upload.url).timeout(DOWNLOAD_TIME);
            let mut response = request.send().await?.error_for_status()?;
            let mut bytes = Vec::new();
            while bytes.len() <= upload.size
                && let Some(chunk) = response.chunk().await?
            {
                bytes.extend(chunk);
            }
            Ok::<_, Failure>(bytes)
        };
        match download.await? {
            bytes if bytes.len() <= upload.size => Ok(bytes),
            _ => Err(ChatError::Other(
                "the file is larger than was stated".to_owned(),
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use reqwest::dns::{Name, Resolve, Resolving};

    use super::*;
    use crate::locked;

    /// Notes each host that is asked for, and never finds one, so that nothing is dialled.
    #[derive(Default)]
    struct Lookups(Mutex<Vec<String>>);

    impl Resolve for Lookups {
        fn resolve(&self, name: Name) -> Resolving {
            locked(&self.0).push(name.as_str().to_owned());
            Box::pin(std::future::pending())
        }
    }

    #[tokio::test(start_paused = true)]
    async fn the_global_limit_is_kept_unless_a_proxy_keeps_it() {
        for (proxy, host, sent) in [
            (None, "discord.com", 50),
            (Some("http://proxy.test"), "proxy.test", 80),
        ] {
            let lookups = Arc::new(Lookups::default());
            let client = reqwest::Client::builder()
                .no_proxy()
                .dns_resolver(Arc::clone(&lookups));
            let rest = Rest::new(&Secret::new("token"), proxy, client.build().unwrap());
            let checks = (1..=80).map(|id| rest.check_channel(ChannelId(id)));
            let all = futures_util::future::join_all(checks);
            assert!(
                tokio::time::timeout(Duration::from_secs(1), all)
                    .await
                    .is_err()
            );
            assert_eq!(*locked(&lookups.0), vec![host; sent]);
        }
    }
}
