//! The app's [`Chat`], on Discord's REST routes.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;
use serenity::all::LightMethod::{Delete, Get, Patch, Post, Put};
use serenity::all::{
    ApplicationId, AutoArchiveDuration, ChannelType, CreateThread, LightMethod, Route,
};

use super::payload::{Payload, channel_id, message_id, user_id};
use super::sender::{Failure, Repeat, Sender};
use crate::app::{Answer, Audience, Chat, ChatError, Message, Sent, Ticket, Upload};
use crate::game::{ChannelId, MemberId, MessageId};
use crate::secret::Secret;

const DOWNLOAD_TIME: Duration = Duration::from_secs(10);

pub struct Rest {
    pub(super) sender: Sender,
    client: reqwest::Client,
}

impl Rest {
    /// With `api_url`, no request goes to Discord's own host.
    pub fn new(token: &Secret, api_url: Option<&str>, client: reqwest::Client) -> Self {
        Self {
            sender: Sender::new(token, api_url, &client),
            client,
        }
    }

    async fn send(&self, method: LightMethod, route: Route<'_>, payload: Payload) -> Sent<Vec<u8>> {
        Ok(self
            .sender
            .send(method, route, payload, Repeat::Harmless)
            .await?)
    }

    fn application(&self) -> Sent<ApplicationId> {
        let unknown = || ChatError::Other("the gateway has not named the application".to_owned());
        self.sender.channels.application_id().ok_or_else(unknown)
    }

    fn original<'a>(&self, ticket: &'a Ticket) -> Sent<Route<'a>> {
        Ok(Route::WebhookOriginalInteractionResponse {
            application_id: self.application()?,
            token: ticket.token.expose(),
        })
    }
}

fn callback(ticket: &Ticket) -> Route<'_> {
    Route::InteractionResponse {
        interaction_id: ticket.id.0.max(1).into(),
        token: ticket.token.expose(),
    }
}

fn message_route(channel: ChannelId, id: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: channel_id(channel),
        message_id: message_id(id),
    }
}

/// The id at the first of `pointers` that an answer has.
fn read_id(body: &[u8], pointers: &[&str]) -> Sent<u64> {
    let json: Value = serde_json::from_slice(body).unwrap_or_default();
    let id = pointers
        .iter()
        .find_map(|pointer| json.pointer(pointer)?.as_str()?.parse().ok());
    id.ok_or_else(|| ChatError::Other("Discord's answer holds no id".to_owned()))
}

#[async_trait]
impl Chat for Rest {
    async fn answer(&self, ticket: &Ticket, answer: Answer<'_>) -> Sent {
        self.send(Post, callback(ticket), Payload::answer(answer))
            .await
            .map(drop)
    }

    async fn announce(&self, ticket: &Ticket, message: &Message) -> Sent<MessageId> {
        let body = self
            .send(Post, callback(ticket), Payload::announcement(message))
            .await?;
        match read_id(
            &body,
            &["/resource/message/id", "/interaction/response_message_id"],
        ) {
            Ok(id) => Ok(MessageId(id)),
            Err(_) => {
                let body = self
                    .send(Get, self.original(ticket)?, Payload::default())
                    .await?;
                read_id(&body, &["/id"]).map(MessageId)
            }
        }
    }

    async fn revise(&self, ticket: &Ticket, message: &Message) -> Sent {
        self.send(Patch, self.original(ticket)?, Payload::message(message))
            .await
            .map(drop)
    }

    async fn retract(&self, ticket: &Ticket) -> Sent {
        self.send(Delete, self.original(ticket)?, Payload::default())
            .await
            .map(drop)
    }

    async fn follow_up(&self, ticket: &Ticket, to: Audience, message: &Message) -> Sent<MessageId> {
        let (application_id, token) = (self.application()?, ticket.token.expose());
        let route = Route::WebhookFollowupMessages {
            application_id,
            token,
        };
        let body = self.sender.send(
            Post,
            route,
            Payload::addressed(message, to),
            Repeat::Doubles,
        );
        read_id(&body.await?, &["/id"]).map(MessageId)
    }

    async fn post(&self, channel: ChannelId, message: &Message) -> Sent<MessageId> {
        let route = Route::ChannelMessages {
            channel_id: channel_id(channel),
        };
        read_id(
            &self.send(Post, route, Payload::post(message)).await?,
            &["/id"],
        )
        .map(MessageId)
    }

    async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Sent {
        self.send(Patch, message_route(channel, id), Payload::message(message))
            .await
            .map(drop)
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Sent {
        self.send(Delete, message_route(channel, id), Payload::default())
            .await
            .map(drop)
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
        members: &[MemberId],
    ) -> Sent<ChannelId> {
        let thread = CreateThread::new(name)
            .kind(ChannelType::PublicThread)
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::ChannelThreads {
            channel_id: channel_id(channel),
        };
        let body = self
            .sender
            .send(Post, route, Payload::plain(thread), Repeat::Doubles)
            .await?;
        let thread = ChannelId(read_id(&body, &["/id"])?);
        for &member in members {
            let route = Route::ChannelThreadMember {
                channel_id: channel_id(thread),
                user_id: user_id(member),
            };
            // The thread is public and linked to, so whoever is left out can still walk in.
            if let Err(error) = self.send(Put, route, Payload::default()).await {
                tracing::warn!(%error, "could not add a player to a thread");
            }
        }
        Ok(thread)
    }

    async fn download(&self, upload: &Upload) -> Sent<Vec<u8>> {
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
