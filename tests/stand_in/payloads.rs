//! Users and messages as Discord sends them.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{APPLICATION, Message, User};

const HASH: &str = "8342729096ea3675442027381ff50dfe";
const SKU: &str = "1144058844004233369";

/// Parts of a profile that Discord's API allows and serenity cannot parse.
#[derive(Clone, Copy, Debug)]
pub enum Decoration {
    AvatarWithoutSku,
    AvatarWithPrefixedHash,
    NameplateWithoutSku,
}

impl Decoration {
    pub const ALL: [Self; 3] = [
        Self::AvatarWithoutSku,
        Self::AvatarWithPrefixedHash,
        Self::NameplateWithoutSku,
    ];

    fn put_on(self, user: &mut Value) {
        match self {
            Self::AvatarWithoutSku => user["avatar_decoration_data"]["sku_id"] = Value::Null,
            Self::AvatarWithPrefixedHash => {
                user["avatar_decoration_data"]["asset"] = format!("v2_a_{HASH}").into()
            }
            Self::NameplateWithoutSku => user["collectibles"]["nameplate"]["sku_id"] = Value::Null,
        }
    }
}

/// Gives users their decorations, wherever in an event they occur.
pub(super) fn decorate(data: &mut Value, decorations: &HashMap<u64, Decoration>) {
    let id = data
        .get("username")
        .and_then(|_| data["id"].as_str()?.parse().ok());
    if let Some(decoration) = id.and_then(|id| decorations.get(&id)) {
        return decoration.put_on(data);
    }
    match data {
        Value::Object(fields) => fields.values_mut().for_each(|it| decorate(it, decorations)),
        Value::Array(items) => items.iter_mut().for_each(|it| decorate(it, decorations)),
        _ => {}
    }
}

fn user(id: u64, name: Option<&str>) -> Value {
    json!({
        "id": id.to_string(), "username": format!("user{id}"), "global_name": name,
        "discriminator": "0", "avatar": HASH, "public_flags": 64,
        "avatar_decoration_data": { "sku_id": SKU, "asset": format!("a_{HASH}") },
        "collectibles": { "nameplate": {
            "sku_id": SKU, "asset": "nameplates/nameplates/twilight/", "label": "", "palette": "cobalt",
        } },
        "primary_guild": { "identity_guild_id": "1234647491267808778", "identity_enabled": true, "tag": "DISC", "badge": HASH },
    })
}

pub(super) fn bot_user() -> Value {
    json!({
        "id": APPLICATION.to_string(), "username": "Quoridor", "global_name": null, "bot": true,
        "discriminator": "1337", "avatar": null, "public_flags": 0,
        "avatar_decoration_data": null, "collectibles": null, "primary_guild": null,
    })
}

impl User {
    pub fn json(self) -> Value {
        let mut json = user(self.id, Some(self.name));
        json["bot"] = self.is_bot.into();
        json
    }
}

impl Message {
    pub(super) fn json(&self) -> Value {
        let mentioned = self.content.split("<@").skip(1);
        let mentions =
            mentioned.filter_map(|rest| Some(user(rest.split_once('>')?.0.parse().ok()?, None)));
        let attachments = self.file.iter().map(|file| {
            let url = format!("https://cdn.invalid/attachments/{}/{}", self.id, file.name);
            json!({
                "id": self.id.to_string(), "filename": file.name, "description": file.alt_text,
                "size": file.bytes.len(), "url": url, "proxy_url": url,
            })
        });
        let mut json = json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": bot_user(),
            "content": self.content, "timestamp": "2026-01-01T00:00:00.000000+00:00", "tts": false,
            "edited_timestamp": (self.edits > 0).then_some("2026-01-01T00:00:01.000000+00:00"),
            "mention_everyone": false, "mentions": Vec::from_iter(mentions), "mention_roles": [],
            "attachments": Vec::from_iter(attachments),
            "embeds": [], "pinned": false, "type": 0, "components": self.rows,
            "flags": if self.only_for.is_some() { 64 } else { 0 },
        });
        if let Some(id) = self.reply_to {
            json["type"] = 19.into();
            json["message_reference"] = json!({ "type": 0, "message_id": id.to_string(), "channel_id": self.channel.to_string() });
        }
        // Only of a private message does the stand-in know whose request it answers.
        if let Some(caller) = self.only_for {
            json["application_id"] = APPLICATION.to_string().into();
            json["webhook_id"] = APPLICATION.to_string().into();
            json["interaction_metadata"] = json!({
                "id": self.id.to_string(), "type": 2, "user": user(caller, None),
                "authorizing_integration_owners": { "0": super::SERVER.to_string() },
            });
        }
        json
    }
}
