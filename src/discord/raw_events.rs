//! Rescues the events that serenity cannot parse, which it would drop without a word.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::{Value, from_value};
use serenity::all::{
    Context, Event, EventHandler, GuildRoleUpdateEvent, Interaction, RawEventHandler, Ready,
    UnknownEvent,
};

use super::events::Events;

/// Fields that the bot never reads, and that Discord may fill in ways that serenity refuses.
const UNUSED_FIELDS: &[&str] = &[
    // Of users and members
    "avatar",
    "avatar_decoration_data",
    "banner",
    "collectibles",
    "primary_guild",
    // Of messages
    "embeds",
    "interaction",
    "interaction_metadata",
    "mentions",
    "reactions",
    "referenced_message",
    // Of servers, roles and channels
    "available_tags",
    "default_reaction_emoji",
    "discovery_splash",
    "emojis",
    "guild_scheduled_events",
    "icon",
    "presences",
    "splash",
    "stage_instances",
    "stickers",
    "voice_states",
];

pub(super) struct RawEvents(pub Arc<Events>);

#[async_trait]
impl RawEventHandler for RawEvents {
    async fn raw_event(&self, cx: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => self.note_channel(&event.interaction),
            Event::Unknown(UnknownEvent {
                kind, mut value, ..
            }) => {
                strip_unused(&mut value);
                if let Err(error) = self.dispatch(cx, &kind, value).await {
                    // Other errors quote the value, which may be a name or a token.
                    let reason =
                        Some(error.to_string()).filter(|it| it.starts_with("missing field"));
                    tracing::warn!(kind, reason, "could not read an event");
                    self.0.app.metrics().unreadable_events.inc();
                }
            }
            _ => {}
        }
    }
}

impl RawEvents {
    /// Calls the handler that serenity would have.
    async fn dispatch(&self, cx: Context, kind: &str, data: Value) -> serde_json::Result<()> {
        let events = &self.0;
        match kind {
            "INTERACTION_CREATE" => {
                let interaction = from_value(data)?;
                self.note_channel(&interaction);
                events.interaction_create(cx, interaction).await;
            }
            "GUILD_CREATE" if data["unavailable"] == true => {}
            "GUILD_CREATE" => events.guild_create(cx, from_value(data)?, None).await,
            "GUILD_DELETE" => events.guild_delete(cx, from_value(data)?, None).await,
            "GUILD_ROLE_UPDATE" => {
                let event: GuildRoleUpdateEvent = from_value(data)?;
                events.guild_role_update(cx, None, event.role).await;
            }
            "CHANNEL_CREATE" => events.channel_create(cx, from_value(data)?).await,
            "CHANNEL_UPDATE" => events.channel_update(cx, None, from_value(data)?).await,
            "CHANNEL_DELETE" => events.channel_delete(cx, from_value(data)?, None).await,
            "THREAD_UPDATE" => events.thread_update(cx, None, from_value(data)?).await,
            "THREAD_DELETE" => events.thread_delete(cx, from_value(data)?, None).await,
            // The runner has missed it too, so the session is lost whatever is done here.
            "READY" => {
                from_value::<Ready>(data)?;
                return Err(serde::de::Error::custom("a field is malformed"));
            }
            _ => {}
        }
        Ok(())
    }

    fn note_channel(&self, interaction: &Interaction) {
        let channel = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => it.channel_id,
            Interaction::Component(it) => it.channel_id,
            Interaction::Modal(it) => it.channel_id,
            _ => return,
        };
        self.0
            .rest
            .sender
            .buckets
            .note_token(interaction.token(), channel);
    }
}

/// A list is left empty, as serenity needs some to be there.
fn strip_unused(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.retain(|name, value| {
            if UNUSED_FIELDS.contains(&name.as_str()) {
                return value.as_array_mut().map(Vec::clear).is_some();
            }
            strip_unused(value);
            true
        }),
        Value::Array(items) => items.iter_mut().for_each(strip_unused),
        _ => {}
    }
}
