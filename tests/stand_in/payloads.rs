//! Users and messages as Discord sends them.

use serde_json::{Value, json};

use super::{APPLICATION, Message, User};

impl User {
    pub fn json(self) -> Value {
        let (id, username) = (self.id.to_string(), format!("user{}", self.id));
        json!({ "id": id, "username": username, "global_name": self.name, "bot": self.is_bot })
    }
}

impl Message {
    pub(super) fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(),
            "author": { "id": APPLICATION.to_string(), "username": "Quoridor", "bot": true },
            "content": self.content, "timestamp": "2026-01-01T00:00:00Z", "tts": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
            "embeds": [], "pinned": false, "type": 0, "components": self.rows,
            "flags": if self.only_for.is_some() { 64 } else { 0 },
        })
    }
}
