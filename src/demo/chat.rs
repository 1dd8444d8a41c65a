//! The bot's [`Chat`], in a [`Room`].

use async_trait::async_trait;

use super::state::{Interaction, Prompt, State};
use super::{FRIENDS_CHAT, GENERAL, Room};
use crate::chat::{
    Address, Chat, ChatError, ChatResult, Message, Response, Token, Upload, Visibility,
};
use crate::model::{ChannelId, ClubId, MessageId};
use crate::words::say;

impl State {
    fn interaction(&mut self, token: &Token) -> ChatResult<&mut Interaction> {
        let interaction = self.interactions.get_mut(&token.id);
        interaction
            .filter(|_| !token.has_expired())
            .ok_or(ChatError::Expired)
    }

    fn reply(&mut self, token: &Token, to: Visibility, message: &Message) -> ChatResult<MessageId> {
        let interaction = self.interaction(token)?;
        let caller = interaction.caller;
        let channel = interaction.channel;
        let command = interaction.command.clone();
        let posted = self.add(channel, message);
        posted.only_for = (to == Visibility::Private).then_some(caller);
        posted.cause = command.map(|command| (caller, command));
        Ok(posted.id)
    }

    /// Marks a request as answered, with the message that the answer made.
    fn answered(&mut self, token: &Token, made: Option<MessageId>, prompt: Prompt) -> ChatResult {
        let interaction = self.interaction(token)?;
        interaction.original = made.or(interaction.original);
        interaction.command = None;
        let answered = interaction.answered.take().ok_or(ChatError::Expired)?;
        let _ = answered.send(prompt);
        Ok(())
    }

    fn defer(&mut self, token: &Token, to: Visibility) -> ChatResult<MessageId> {
        let language = self.interaction(token)?.language;
        let id = self.reply(token, to, &Message::new(say!(language, "demo-thinking")))?;
        self.messages
            .entry(id)
            .and_modify(|posted| posted.is_placeholder = true);
        Ok(id)
    }

    /// As on Discord, a token reaches only its own messages, and a channel no private one.
    fn find(&mut self, address: Address<'_>) -> ChatResult<MessageId> {
        let found = match address {
            Address::Original(token) => self.interaction(token)?.original,
            Address::FollowUp(token, id) => {
                let interaction = self.interaction(token)?;
                (interaction.follow_ups.contains(&id) || interaction.original == Some(id))
                    .then_some(id)
            }
            Address::Channel(FRIENDS_CHAT, _) => return Err(ChatError::Forbidden),
            Address::Channel(_, id) => {
                let posted = self.messages.get(&id);
                posted
                    .filter(|posted| posted.only_for.is_none())
                    .map(|posted| posted.id)
            }
        };
        found.ok_or(ChatError::Uneditable)
    }

    fn edit(&mut self, address: Address<'_>, message: &Message) -> ChatResult {
        let id = self.find(address)?;
        let posted = self.messages.get_mut(&id).ok_or(ChatError::Uneditable)?;
        // An edit notifies nobody.
        posted.message = message.clone().pinging(Vec::new());
        posted.edits = posted.edits.wrapping_add(1);
        posted.is_placeholder = false;
        Ok(())
    }

    fn delete(&mut self, address: Address<'_>) -> ChatResult {
        let id = self.find(address)?;
        self.messages
            .remove(&id)
            .map(drop)
            .ok_or(ChatError::Uneditable)
    }
}

#[async_trait]
impl Chat for Room {
    async fn respond(&self, token: &Token, response: Response<'_>) -> ChatResult {
        let mut made = None;
        let mut prompt = Prompt::default();
        match response {
            Response::Private(message) => {
                made = Some(self.change(|state| state.reply(token, Visibility::Private, message))?)
            }
            Response::DeferReply(to) => made = Some(self.change(|state| state.defer(token, to))?),
            Response::Update(message) => self.edit(Address::Original(token), message).await?,
            Response::DeferUpdate => {}
            Response::Choices(choices) | Response::Numbers(choices) => {
                prompt.choices = choices.to_vec()
            }
            Response::Form(form) => prompt.form = Some(form.clone()),
        }
        self.state().answered(token, made, prompt)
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
        self.change(|state| {
            let id = state.reply(token, to, message)?;
            state.interaction(token)?.follow_ups.push(id);
            Ok(id)
        })
    }

    async fn post(&self, channel: ChannelId, message: &Message) -> ChatResult<MessageId> {
        if channel == FRIENDS_CHAT {
            return Err(ChatError::Forbidden);
        }
        self.change(|state| {
            // The store may remember a thread that was lost with the saved page.
            state.add_thread(channel, GENERAL, &channel.to_string());
            Ok(state.add(channel, message).id)
        })
    }

    async fn edit(&self, address: Address<'_>, message: &Message) -> ChatResult {
        self.change(|state| state.edit(address, message))
    }

    async fn delete(&self, address: Address<'_>) -> ChatResult {
        self.change(|state| state.delete(address))
    }

    async fn check_message(&self, address: Address<'_>) -> ChatResult {
        let mut state = self.state();
        let id = state.find(address)?;
        state
            .messages
            .get(&id)
            .map(drop)
            .ok_or(ChatError::Uneditable)
    }

    async fn open_thread(&self, parent: ChannelId, name: &str) -> ChatResult<ChannelId> {
        self.change(|state| {
            let id = ChannelId(state.next_id());
            state.add_thread(id, parent, name);
            Ok(id)
        })
    }

    async fn rename_thread(&self, _: ClubId, id: ChannelId, name: &str) -> ChatResult {
        self.change(|state| {
            let mut threads = state
                .channels
                .iter_mut()
                .filter(|channel| channel.parent.is_some());
            if let Some(thread) = threads.find(|thread| thread.id == id) {
                name.clone_into(&mut thread.name);
            }
            Ok(())
        })
    }

    async fn check_channel(&self, _: ChannelId) -> ChatResult {
        Ok(())
    }

    fn is_public(&self, club: ClubId, _: ChannelId) -> bool {
        matches!(club, ClubId::Server(_))
    }

    async fn download(&self, upload: &Upload) -> ChatResult<Vec<u8>> {
        let bytes = self.state().uploads.remove(&upload.url);
        bytes.ok_or_else(|| ChatError::Other("the file is gone".to_owned()))
    }
}
