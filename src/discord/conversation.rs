//! Tells a request through someone's own install, where the bot is absent, from any other.

use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, InteractionContext,
};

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

pub(super) fn is_marked(id: &str) -> bool {
    id.starts_with(MARK)
}

pub(super) fn unmarked(id: &str) -> String {
    id.trim_start_matches(MARK).to_owned()
}

/// `has_bot` says whether the bot is a member of the request's server.
pub(super) fn is_conversation(
    context: Option<InteractionContext>,
    owners: &AuthorizingIntegrationOwners,
    has_bot: bool,
) -> bool {
    let by_user = owners
        .0
        .iter()
        .any(|it| matches!(it, AuthorizingIntegrationOwner::UserInstall(_)));
    match context {
        Some(InteractionContext::PrivateChannel) => true,
        Some(InteractionContext::Guild) => by_user && !(is_by_server(owners) && has_bot),
        _ => false,
    }
}

pub(super) fn is_by_server(owners: &AuthorizingIntegrationOwners) -> bool {
    owners
        .0
        .iter()
        .any(|it| matches!(it, AuthorizingIntegrationOwner::GuildInstall(_)))
}
