//! Where the app is installed, and what follows from that.

use serde_json::{Value, json};

use super::{Channel, World, permission};

pub(super) const MAX_FOLLOW_UPS_BY_USER_INSTALL: usize = 5;

impl World {
    /// A DM or a group DM.
    pub fn add_conversation(&mut self, friends: &[u64]) -> u64 {
        let id = self.add_channel(None);
        self.channel(id).friends = friends.to_vec();
        id
    }

    pub fn add_channel_without_app(&mut self, server: u64) -> u64 {
        self.servers_without_bot.push(server);
        self.servers_without_app.push(server);
        self.add_channel(Some(server))
    }

    /// Whether only a user's own install brings the app there.
    pub(super) fn is_personal(&self, channel: u64) -> bool {
        self.channels.get(&channel).is_some_and(|channel| {
            !channel.friends.is_empty()
                || channel
                    .server
                    .is_some_and(|it| self.servers_without_app.contains(&it))
        })
    }

    pub(super) fn forces_private(&self, channel: u64) -> bool {
        let forces = |it: &Channel| it.denies_external_apps || it.forces_private;
        self.is_personal(channel) && forces(&self.channels[&channel])
    }

    /// An interaction's `context` and `authorizing_integration_owners`. `command` is as it was
    /// registered, and a user must be one whom Discord would offer it.
    pub(super) fn authorize(&self, id: u64, user: u64, command: Option<&Value>) -> (u64, Value) {
        let channel = &self.channels[&id];
        let context = match channel.server {
            Some(_) => 0,
            None if channel.friends.is_empty() => 1,
            None => 2,
        };
        let allows = |field: &str, value: u64| {
            command.is_none_or(|it| it[field].as_array().unwrap().contains(&json!(value)))
        };
        let installer = self.installer.filter(|&it| command.is_none() || it == user);
        let installer = installer.filter(|_| allows("integration_types", 1));
        let mut owners = json!({});
        if let Some(installer) = installer {
            owners["1"] = installer.to_string().into();
        }
        if self.is_personal(id) {
            assert!(
                installer.is_some() && allows("contexts", context),
                "no such command here"
            )
        } else {
            owners["0"] = channel.server.unwrap_or(0).to_string().into();
        }
        (context, owners)
    }

    pub(super) fn application_json(&self) -> Value {
        let install = |scopes: &[&str], permissions: u64| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions.to_string() } });
        let mut config =
            json!({ "0": install(&["applications.commands", "bot"], permission::INVITED) });
        if self.has_user_install {
            config["1"] = install(&["applications.commands"], 0);
        }
        let mut application = json!({
            "id": super::APPLICATION.to_string(), "name": "Quoridor", "bot_public": true,
            "bot_require_code_grant": false, "interactions_endpoint_url": null, "integration_types_config": config,
        });
        let fields = self.portal.as_object().unwrap().clone();
        application.as_object_mut().unwrap().extend(fields);
        application
    }

    /// Discord adds fields of its own to them, and leaves out an empty list of options.
    pub(super) fn commands_json(&self) -> Value {
        let stored = (1..)
            .zip(self.commands.iter().chain(&self.entry_point))
            .map(|(id, command)| {
                let mut fields = command.as_object().unwrap().clone();
                fields
                    .retain(|name, value| !name.ends_with("_localizations") && *value != json!([]));
                fields.insert("id".into(), format!("{id}").into());
                fields.insert(
                    "application_id".into(),
                    super::APPLICATION.to_string().into(),
                );
                Value::from(fields)
            });
        stored.collect()
    }

    pub(super) fn check_installs(&self, commands: &Value) -> Result<(), String> {
        let has = |command: &Value, field: &str, value: u64| {
            command[field]
                .as_array()
                .is_some_and(|it| it.contains(&json!(value)))
        };
        for command in commands.as_array().into_iter().flatten() {
            let is_for_users = has(command, "integration_types", 1);
            if is_for_users && !self.has_user_install
                || has(command, "contexts", 2) && !is_for_users
            {
                return Err(format!("{} needs User Install", command["name"]));
            }
        }
        Ok(())
    }
}
