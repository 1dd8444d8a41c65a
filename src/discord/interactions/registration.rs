//! Registers the commands with Discord.

use std::time::Duration;

use backon::Retryable;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, LightMethod, Route};

use super::commands;
use crate::discord::Rest;
use crate::discord::rest::failure::{Failure, code};
use crate::discord::rest::payload::Payload;
use crate::discord::rest::sender::Idempotent;
use crate::pace::Backoff;

const BACKOFF: Backoff = Backoff::doubling(Duration::from_secs(5), Duration::from_secs(15 * 60));

/// The type of the command that Discord adds when the owner turns Activities on.
pub const ENTRY_POINT: u8 = 4;
/// Those of its fields that Discord takes back.
const ENTRY_POINT_FIELDS: [&str; 11] = [
    "id",
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "handler",
    "contexts",
    "integration_types",
    "default_member_permissions",
    "nsfw",
];

impl Rest {
    /// Overwriting a command with itself does not count toward the day's 200 creations.
    pub(in crate::discord) async fn register_commands(&self, application_id: ApplicationId) {
        let register = || async {
            let has_user_install = self.has_user_install().await?;
            let commands = commands::all(has_user_install);
            let commands = commands.iter().map(|command| fit_schema(json!(command)));
            let commands = commands.collect();
            self.overwrite_commands(application_id, commands).await?;
            Ok::<_, Failure>(has_user_install)
        };
        let registering = register.retry(BACKOFF.waits()).notify(|error, retry_in| {
            tracing::warn!(%error, ?retry_in, "could not register the commands");
        });
        if let Ok(has_user_install) = registering.await {
            let _ = self.directory.registered_for_users.set(has_user_install);
            if has_user_install {
                let link = commands::install_link(application_id);
                tracing::info!("people can add the app to their own account with {link}");
            }
            tracing::info!("registered the slash commands");
        }
    }

    async fn overwrite_commands(
        &self,
        application_id: ApplicationId,
        mut commands: Vec<Value>,
    ) -> Result<(), Failure> {
        let route = Route::Commands { application_id };
        let send = |method, payload| self.sender.send(method, route, payload, Idempotent::Yes);
        match send(LightMethod::Put, Payload::plain(&commands)).await {
            Err(failure) if failure.has_code(code::ENTRY_POINT_LEFT_OUT) => {}
            sent => return sent.map(drop),
        }
        let in_all_languages = Payload {
            query: vec![("with_localizations", true.to_string())],
            ..Payload::default()
        };
        let registered = send(LightMethod::Get, in_all_languages).await?;
        commands.extend(entry_point(&registered));
        send(LightMethod::Put, Payload::plain(&commands))
            .await
            .map(drop)
    }

    /// A passing failure is an error, as "no" would take the commands from all who have added them.
    async fn has_user_install(&self) -> Result<bool, Failure> {
        let route = Route::Oauth2ApplicationCurrent;
        let asking = self
            .sender
            .send(LightMethod::Get, route, Payload::default(), Idempotent::Yes);
        let body = match asking.await {
            // An owner's proxy may not pass this route on.
            Err(failure)
                if failure
                    .status()
                    .is_some_and(|status| matches!(status.as_u16(), 400 | 403..=405)) =>
            {
                tracing::warn!(%failure, "could not learn whether the app has User Install");
                return Ok(false);
            }
            body => body?,
        };
        let application: Value = serde_json::from_slice(&body).unwrap_or_default();
        Ok(application["integration_types_config"].get("1").is_some())
    }
}

fn entry_point(registered: &[u8]) -> Option<Value> {
    let commands: Vec<Value> = serde_json::from_slice(registered).ok()?;
    let mut command = commands
        .into_iter()
        .find(|command| command["type"] == ENTRY_POINT)?;
    command
        .as_object_mut()?
        .retain(|field, _| ENTRY_POINT_FIELDS.contains(&field.as_str()));
    Some(fit_schema(command))
}

/// Discord and serenity write a command's permissions as text, and Discord's schema takes a number.
fn fit_schema(mut command: Value) -> Value {
    if let Some(permissions) = command["default_member_permissions"].as_str() {
        command["default_member_permissions"] = permissions.parse::<u64>().ok().into();
    }
    command
}
