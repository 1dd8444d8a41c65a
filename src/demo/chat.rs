//! The app's [`Chat`], in a [`Room`].

use async_trait::async_trait;

use super::room::{Channel, GENERAL, Prompt, Room, State};
use crate::app::{Answer, Audience, Chat, ChatError, Message, Sent, Ticket, Upload};
use crate::game::{ChannelId, MemberId, MessageId};

impl State {
    fn reply(&mut self, ticket: &Ticket, to: Audience, message: &Message) -> Sent<MessageId> {
        let exchange = self.exchanges.get(&ticket.id).ok_or(ChatError::Expired)?;
        let (caller, command) = (exchange.caller, exchange.command.clone());
        let posted = self.add(exchange.channel, message);
        posted.only_for = (to == Audience::Caller).then_some(caller);
        posted.cause = command.map(|command| (caller, command));
        Ok(posted.id)
    }

    /// Marks a request as answered, with the message that the answer made.
    fn answered(&mut self, ticket: &Ticket, made: Option<MessageId>, prompt: Prompt) -> Sent {
        let exchange = self
            .exchanges
            .get_mut(&ticket.id)
            .ok_or(ChatError::Expired)?;
        exchange.original = made.or(exchange.original);
        exchange.command = None;
        let _ = exchange
            .answered
            .take()
            .ok_or(ChatError::Expired)?
            .send(prompt);
        Ok(())
    }

    fn original(&self, ticket: &Ticket) -> Sent<MessageId> {
        self.exchanges
            .get(&ticket.id)
            .and_then(|it| it.original)
            .ok_or(ChatError::Expired)
    }

    fn edit(&mut self, id: MessageId, message: &Message) -> Sent {
        let posted = self.messages.get_mut(&id).ok_or(ChatError::MessageStuck)?;
        // An edit notifies nobody.
        posted.message = message.clone().pinging(Vec::new());
        posted.edits += 1;
        Ok(())
    }

    fn delete(&mut self, id: MessageId) -> Sent {
        self.messages
            .remove(&id)
            .map(drop)
            .ok_or(ChatError::MessageStuck)
    }
}

#[async_trait]
impl Chat for Room {
    async fn answer(&self, ticket: &Ticket, answer: Answer<'_>) -> Sent {
        self.change(|state| {
            let (mut made, mut prompt) = (None, Prompt::default());
            match answer {
                Answer::Whisper(message) => {
                    made = Some(state.reply(ticket, Audience::Caller, message)?)
                }
                Answer::Thinking => {
                    made = Some(state.reply(
                        ticket,
                        Audience::Caller,
                        &Message::new("*Quoridor is thinking…*"),
                    )?)
                }
                Answer::Update(message) => state.edit(state.original(ticket)?, message)?,
                Answer::Hold => {}
                Answer::Choices(choices) => prompt.choices = choices.to_vec(),
                Answer::Form(form) => prompt.form = Some(form.clone()),
            }
            state.answered(ticket, made, prompt)
        })
    }

    async fn announce(&self, ticket: &Ticket, message: &Message) -> Sent<MessageId> {
        self.change(|state| {
            let made = state.reply(ticket, Audience::Everyone, message)?;
            state
                .answered(ticket, Some(made), Prompt::default())
                .map(|()| made)
        })
    }

    async fn revise(&self, ticket: &Ticket, message: &Message) -> Sent {
        self.change(|state| state.edit(state.original(ticket)?, message))
    }

    async fn retract(&self, ticket: &Ticket) -> Sent {
        self.change(|state| state.delete(state.original(ticket)?))
    }

    async fn follow_up(&self, ticket: &Ticket, to: Audience, message: &Message) -> Sent<MessageId> {
        self.change(|state| state.reply(ticket, to, message))
    }

    async fn post(&self, channel: ChannelId, message: &Message) -> Sent<MessageId> {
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

    async fn edit(&self, _: ChannelId, id: MessageId, message: &Message) -> Sent {
        self.change(|state| state.edit(id, message))
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Sent {
        self.change(|state| state.delete(id))
    }

    async fn open_thread(&self, parent: ChannelId, name: &str, _: &[MemberId]) -> Sent<ChannelId> {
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

    async fn download(&self, upload: &Upload) -> Sent<Vec<u8>> {
        let bytes = self.state().uploads.remove(&upload.url);
        bytes.ok_or_else(|| ChatError::Other("the file is gone".to_owned()))
    }
}
