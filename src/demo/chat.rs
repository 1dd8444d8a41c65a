//! The bot's [`Chat`], in a [`Room`].

use async_trait::async_trait;

use super::room::{Channel, GENERAL, Prompt, Room, State};
use crate::chat::{
    Address, Chat, ChatError, ChatResult, Message, Response, Token, Upload, Visibility,
};
use crate::game::{ChannelId, ClubId, MemberId, MessageId};

impl State {
    fn reply(&mut self, token: &Token, to: Visibility, message: &Message) -> ChatResult<MessageId> {
        let interaction = self.interactions.get(&token.id).ok_or(ChatError::Expired)?;
        let (caller, command) = (interaction.caller, interaction.command.clone());
        let posted = self.add(interaction.channel, message);
        posted.only_for = (to == Visibility::Private).then_some(caller);
        posted.cause = command.map(|command| (caller, command));
        Ok(posted.id)
    }

    /// Marks a request as answered, with the message that the answer made.
    fn answered(&mut self, token: &Token, made: Option<MessageId>, prompt: Prompt) -> ChatResult {
        let interaction = self
            .interactions
            .get_mut(&token.id)
            .ok_or(ChatError::Expired)?;
        interaction.original = made.or(interaction.original);
        interaction.command = None;
        let _ = interaction
            .answered
            .take()
            .ok_or(ChatError::Expired)?
            .send(prompt);
        Ok(())
    }

    fn original(&self, token: &Token) -> ChatResult<MessageId> {
        self.interactions
            .get(&token.id)
            .and_then(|it| it.original)
            .ok_or(ChatError::Expired)
    }

    fn find(&self, address: Address<'_>) -> ChatResult<MessageId> {
        match address {
            Address::Original(token) => self.original(token),
            Address::FollowUp(_, id) | Address::Channel(_, id) => Ok(id),
        }
    }

    fn edit(&mut self, id: MessageId, message: &Message) -> ChatResult {
        let posted = self.messages.get_mut(&id).ok_or(ChatError::Uneditable)?;
        // An edit notifies nobody.
        posted.message = message.clone().pinging(Vec::new());
        posted.edits += 1;
        Ok(())
    }

    fn delete(&mut self, id: MessageId) -> ChatResult {
        self.messages
            .remove(&id)
            .map(drop)
            .ok_or(ChatError::Uneditable)
    }
}

#[async_trait]
impl Chat for Room {
    async fn respond(&self, token: &Token, response: Response<'_>) -> ChatResult {
        self.change(|state| {
            let (mut made, mut prompt) = (None, Prompt::default());
            match response {
                Response::Private(message) => {
                    made = Some(state.reply(token, Visibility::Private, message)?)
                }
                Response::DeferReply(visibility) => {
                    made = Some(state.reply(
                        token,
                        visibility,
                        &Message::new("*Quoridor is thinking…*"),
                    )?)
                }
                Response::Update(message) => state.edit(state.original(token)?, message)?,
                Response::DeferUpdate => {}
                Response::Choices(choices) => prompt.choices = choices.to_vec(),
                Response::Form(form) => prompt.form = Some(form.clone()),
            }
            state.answered(token, made, prompt)
        })
    }

    async fn respond_publicly(&self, token: &Token, message: &Message) -> ChatResult<MessageId> {
        self.change(|state| {
            let made = state.reply(token, Visibility::Public, message)?;
            state
                .answered(token, Some(made), Prompt::default())
                .map(|()| made)
        })
    }

    async fn follow_up(
        &self,
        token: &Token,
        to: Visibility,
        message: &Message,
    ) -> ChatResult<MessageId> {
        self.change(|state| state.reply(token, to, message))
    }

    async fn post(&self, channel: ChannelId, message: &Message) -> ChatResult<MessageId> {
        self.change(|state| {
            // The store remembers a thread of an earlier run that the room does not.
            if state.channel(channel).is_none() {
                state.channels.push(Channel {
                    id: channel,
                    name: "thread".to_owned(),
                    parent: Some(GENERAL),
                    owner: None,
                });
            }
            Ok(state.add(channel, message).id)
        })
    }

    async fn edit(&self, address: Address<'_>, message: &Message) -> ChatResult {
        self.change(|state| state.edit(state.find(address)?, message))
    }

    async fn delete(&self, address: Address<'_>) -> ChatResult {
        self.change(|state| state.delete(state.find(address)?))
    }

    async fn open_thread(
        &self,
        parent: ChannelId,
        name: &str,
        _: &[MemberId],
    ) -> ChatResult<ChannelId> {
        self.change(|state| {
            let id = ChannelId(state.next_id());
            state.channels.push(Channel {
                id,
                name: name.to_owned(),
                parent: Some(parent),
                owner: None,
            });
            Ok(id)
        })
    }

    async fn rename_thread(&self, _: ClubId, id: ChannelId, name: &str) -> ChatResult {
        self.change(|state| {
            let mut threads = state.channels.iter_mut().filter(|it| it.parent.is_some());
            if let Some(thread) = threads.find(|it| it.id == id) {
                name.clone_into(&mut thread.name);
            }
            Ok(())
        })
    }

    async fn check_channel(&self, _: ChannelId) -> ChatResult {
        Ok(())
    }

    fn is_public(&self, club: ClubId, _: ChannelId) -> Option<bool> {
        Some(matches!(club, ClubId::Server(_)))
    }

    async fn download(&self, upload: &Upload) -> ChatResult<Vec<u8>> {
        let bytes = self.state().uploads.remove(&upload.url);
        bytes.ok_or_else(|| ChatError::Other("the file is gone".to_owned()))
    }
}
