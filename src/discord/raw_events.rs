//! Takes events from serenity, and rescues those that it cannot parse.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde_json::{Value, from_value};
use serenity::all::{Event, Ready, UnknownEvent};

use super::events::Events;
use crate::chat::Arrival;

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

pub(super) fn take(events: &Arc<Events>, event: Event, arrival: Arrival) {
    // A panic is logged, and must not cost the events that follow.
    let _ = catch_unwind(AssertUnwindSafe(|| handle(events, event, arrival)));
}

fn handle(events: &Arc<Events>, event: Event, arrival: Arrival) {
    let Event::Unknown(UnknownEvent { kind, value, .. }) = event else {
        return events.handle(event, arrival);
    };
    match parse_again(&kind, value) {
        Ok(Some(event)) => events.handle(event, arrival),
        Ok(None) => {}
        Err(error) => {
            // Other errors quote the value, which may be a name or a token.
            let reason = Some(error.to_string()).filter(|it| it.starts_with("missing field"));
            tracing::warn!(kind, reason, "could not read an event");
            events.app.metrics().unreadable_events.inc();
        }
    }
}

/// Gives nothing for an event that the bot has no use for.
fn parse_again(kind: &str, mut data: Value) -> serde_json::Result<Option<Event>> {
    strip_unused(&mut data);
    Ok(Some(match kind {
        "INTERACTION_CREATE" => Event::InteractionCreate(from_value(data)?),
        "GUILD_CREATE" if data["unavailable"] == true => return Ok(None),
        "GUILD_CREATE" => Event::GuildCreate(from_value(data)?),
        "GUILD_DELETE" => Event::GuildDelete(from_value(data)?),
        "GUILD_ROLE_UPDATE" => Event::GuildRoleUpdate(from_value(data)?),
        "CHANNEL_CREATE" => Event::ChannelCreate(from_value(data)?),
        "CHANNEL_UPDATE" => Event::ChannelUpdate(from_value(data)?),
        "CHANNEL_DELETE" => Event::ChannelDelete(from_value(data)?),
        "THREAD_UPDATE" => Event::ThreadUpdate(from_value(data)?),
        "THREAD_DELETE" => Event::ThreadDelete(from_value(data)?),
        // The runner has missed it too, so the session is lost whatever is done here.
        "READY" => {
            from_value::<Ready>(data)?;
            return Err(serde::de::Error::custom("a field is malformed"));
        }
        _ => return Ok(None),
    }))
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
