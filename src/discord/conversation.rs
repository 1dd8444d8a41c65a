//! Tells a request through someone's own install, where the bot is absent, from any other.

use serde_json::Value;
use serenity::all::InteractionContext;

use super::interaction::Interaction;

/// Begins each id that is sent to a conversation. serenity drops how a form was authorized, and
/// a button must keep to its own game if the bot later joins its server.
const MARK: char = '@';

pub(super) fn mark_ids(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            if let Some(Value::String(id)) = fields.get_mut("custom_id") {
                id.insert(0, MARK);
            }
            fields.values_mut().for_each(mark_ids);
        }
        Value::Array(items) => items.iter_mut().for_each(mark_ids),
        _ => {}
    }
}

pub(super) fn unmarked(id: &str) -> String {
    id.trim_start_matches(MARK).to_owned()
}

/// `has_bot` says whether the bot is a member of the request's server.
pub(super) fn is_conversation(interaction: &Interaction, has_bot: bool) -> bool {
    let installs = &interaction.installs;
    let is_servers_own = installs.server.is_some() && has_bot;
    let data = interaction.data.as_ref();
    match interaction.context {
        _ if data.is_some_and(|data| data.custom_id.starts_with(MARK)) => true,
        Some(InteractionContext::PrivateChannel) => true,
        Some(InteractionContext::Guild) => installs.user.is_some() && !is_servers_own,
        _ => false,
    }
}
