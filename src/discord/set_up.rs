//! Asks Discord how the application is set up, and finds what would spoil a first run. It only reads.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use serenity::all::{ApplicationId, GuildId, LightMethod, Permissions, Route};
use serenity::http::StatusCode;
use strum::VariantArray;

use super::Rest;
use super::fatal::Fatal;
use super::interactions::registration::ENTRY_POINT;
use super::interactions::{commands, request};
use super::rest::payload::Payload;
use super::rest::sender::Idempotent;
use crate::chat::Permission;
use crate::model::ServerId;

const SERVERS_A_PAGE: usize = 200;

#[derive(Debug, thiserror::Error)]
pub enum AskError {
    #[error("{}", Fatal::Token)]
    Token,
    #[error("{0}")]
    Failed(String),
}

#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    pub name: String,
    interactions_endpoint_url: Option<String>,
    #[serde(default, rename = "bot_require_code_grant")]
    pub requires_code_grant: bool,
    /// If not, only its owner can add it.
    #[serde(default, rename = "bot_public")]
    pub is_public: bool,
    pub custom_install_url: Option<String>,
    #[serde(rename = "integration_types_config")]
    installs: Option<Installs>,
    /// The default link's settings, for a server.
    install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct Installs {
    #[serde(rename = "0")]
    guild: Option<Install>,
    #[serde(rename = "1")]
    user: Option<Install>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
    permissions: Permissions,
}

/// What the Add App button does for a server.
pub enum GuildInstall {
    Off,
    /// There are no default settings, as when there is no such button.
    Unset,
    WithoutBot,
    WithBot {
        lacking: Vec<Permission>,
    },
}

impl Application {
    /// With one, Discord sends no interaction through the gateway.
    pub fn has_endpoint_url(&self) -> bool {
        self.interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
    }

    pub fn has_user_install(&self) -> bool {
        self.installs
            .as_ref()
            .is_some_and(|installs| installs.user.is_some())
    }

    pub fn guild_install(&self) -> GuildInstall {
        let own = match self.installs.as_ref().map(|installs| &installs.guild) {
            Some(None) if self.has_user_install() => return GuildInstall::Off,
            Some(Some(install)) => install.oauth2_install_params.as_ref(),
            _ => None,
        };
        match own.or(self.install_params.as_ref()) {
            None => GuildInstall::Unset,
            Some(params) if params.scopes.iter().any(|scope| scope == "bot") => {
                GuildInstall::WithBot {
                    lacking: lacking(params.permissions),
                }
            }
            Some(_) => GuildInstall::WithoutBot,
        }
    }

    pub fn invite_link(&self) -> String {
        commands::invite_link(self.id)
    }
}

#[derive(Deserialize)]
pub struct Server {
    id: GuildId,
    pub name: String,
    /// Of the bot's roles. A channel may overrule them.
    permissions: Permissions,
}

impl Server {
    pub fn id(&self) -> ServerId {
        ServerId(self.id.get())
    }

    pub fn lacking(&self) -> Vec<Permission> {
        lacking(self.permissions)
    }
}

fn lacking(granted: Permissions) -> Vec<Permission> {
    let lacks = |&permission: &Permission| {
        !granted.administrator() && !granted.contains(request::bit(permission))
    };
    Permission::VARIANTS.iter().copied().filter(lacks).collect()
}

/// How the registered commands compare with those that this version would register.
pub struct Registration {
    pub expected: usize,
    pub missing: Vec<String>,
    /// Such as those from before User Install was turned on.
    pub outdated: Vec<String>,
    pub unknown: Vec<String>,
}

/// As much of a command or an option as Discord gives back unchanged.
#[derive(PartialEq, Deserialize)]
struct CommandOutline {
    name: String,
    #[serde(rename = "type")]
    kind: Option<u8>,
    options: Option<Vec<CommandOutline>>,
    integration_types: Option<Vec<u8>>,
}

impl CommandOutline {
    fn is_like(&self, other: &Self) -> bool {
        let [mine, theirs] =
            [self, other].map(|command| command.options.as_deref().unwrap_or_default());
        let is_for_users = |command: &Self| {
            let mut installs = command.integration_types.iter().flatten();
            installs.any(|&kind| kind == 1)
        };
        self.name == other.name
            && is_for_users(self) == is_for_users(other)
            && mine.len() == theirs.len()
            && mine.iter().zip(theirs).all(|(a, b)| a.is_like(b))
    }
}

impl Rest {
    pub async fn ask_for_application(&self) -> Result<Application, AskError> {
        self.ask(Route::Oauth2ApplicationCurrent, Vec::new()).await
    }

    pub async fn ask_for_registration(&self, app: &Application) -> Result<Registration, AskError> {
        let route = Route::Commands {
            application_id: app.id,
        };
        let mut found: Vec<CommandOutline> = self.ask(route, Vec::new()).await?;
        found.retain(|command| command.kind != Some(ENTRY_POINT));
        let ours = json!(commands::all(app.has_user_install()));
        let ours = Vec::<CommandOutline>::deserialize(ours)
            .map_err(|error| AskError::Failed(error.to_string()))?;
        let names = |list: &[CommandOutline], is_wanted: &dyn Fn(&CommandOutline) -> bool| {
            list.iter()
                .filter(|command| is_wanted(command))
                .map(|command| command.name.clone())
                .collect::<Vec<_>>()
        };
        Ok(Registration {
            expected: ours.len(),
            missing: names(&ours, &|command| {
                found.iter().all(|other| other.name != command.name)
            }),
            outdated: names(&ours, &|command| {
                (found.iter()).any(|other| other.name == command.name && !other.is_like(command))
            }),
            unknown: names(&found, &|command| {
                ours.iter().all(|other| other.name != command.name)
            }),
        })
    }

    pub async fn ask_for_servers(&self) -> Result<Vec<Server>, AskError> {
        let mut servers: Vec<Server> = Vec::new();
        loop {
            let after = servers.iter().map(|server| server.id).max();
            let query = after.map(|id| ("after", id.to_string()));
            let mut page: Vec<Server> = self
                .ask(Route::UserMeGuilds, query.into_iter().collect::<Vec<_>>())
                .await?;
            // A proxy that dropped the query would give the first page for ever.
            page.retain(|server| Some(server.id) > after);
            let is_last = page.len() < SERVERS_A_PAGE;
            servers.extend(page);
            if is_last {
                return Ok(servers);
            }
        }
    }

    async fn ask<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        query: Vec<(&'static str, String)>,
    ) -> Result<T, AskError> {
        let payload = Payload {
            query,
            ..Payload::default()
        };
        let asking = self
            .sender
            .send(LightMethod::Get, route, payload, Idempotent::Yes);
        let body = asking.await.map_err(|failure| match failure.status() {
            Some(StatusCode::UNAUTHORIZED) => AskError::Token,
            _ => AskError::Failed(failure.to_string()),
        })?;
        serde_json::from_slice(&body)
            .map_err(|error| AskError::Failed(format!("the answer is not Discord's ({error})")))
    }
}
