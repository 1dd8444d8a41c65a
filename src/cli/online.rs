//! `check --online`: what Discord says of the set-up, and how to mend each thing.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use itertools::Itertools;
use strum::VariantArray;

use super::serve;
use crate::chat::Permission;
use crate::config::Config;
use crate::discord::{Application, AskError, GuildInstall, Registration, Rest, Server};
use crate::model::Language;
use crate::web::{self, Site};
use crate::words;

const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
use Finding::{Fine, Note};

enum Finding {
    Fine(String),
    /// Worth knowing, but no problem.
    Note(String),
    Problem {
        what: String,
        mend: String,
    },
}

fn problem(what: impl Into<String>, mend: impl Into<String>) -> Finding {
    Finding::Problem {
        what: what.into(),
        mend: mend.into(),
    }
}

pub async fn check(config: &Config) -> anyhow::Result<()> {
    let rest = Rest::new(
        config.token.as_ref().context(serve::NO_TOKEN)?,
        config.api_url.as_deref(),
        serve::http_client(config)?,
    );
    let way = match config.api_url {
        Some(_) => "api_url (QUORIDOR_API_URL), and the proxy that it names",
        None => "this machine's network",
    };
    let app = rest
        .ask_for_application()
        .await
        .map_err(|error| match error {
            AskError::Token => anyhow!(error),
            AskError::Failed(_) => anyhow!("cannot ask Discord: {error}. Check {way}"),
        })?;
    let unasked = |subject, error| {
        let what = format!("Could not ask for {subject}: {error}.");
        vec![problem(
            what,
            format!("Try again, and if it stays so, check {way}."),
        )]
    };

    let mut findings = vec![
        Fine(format!(
            "Discord accepts the token, which is for {}.",
            quoted(&app.name)
        )),
        endpoint(&app),
        guild_install(&app),
        user_install(&app),
    ];
    findings.extend(app.requires_code_grant.then(|| {
        problem(
            "Requires OAuth2 Code Grant is on, so the invite link cannot add the bot.",
            "Turn it off on the developer portal's Bot page.",
        )
    }));
    findings.extend(match rest.ask_for_registration(&app).await {
        Ok(registration) => vec![commands(&registration)],
        Err(error) => unasked("the commands", error),
    });
    findings.extend(match rest.ask_for_servers().await {
        Ok(servers) => permissions(&app, &servers),
        Err(error) => unasked("the bot's servers", error),
    });
    if let Some(site) = config.site() {
        findings.push(live_board(&serve::http_client(config)?, &site).await);
    }
    report(&findings)
}

/// Only the running bot can answer for it.
async fn live_board(client: &reqwest::Client, Site { url, listen }: &Site) -> Finding {
    let answer = client.get(url.clone()).timeout(TIME_TO_ANSWER).send().await;
    let page = match answer.and_then(reqwest::Response::error_for_status) {
        Ok(answer) => answer.text().await,
        Err(error) => Err(error),
    };
    let why = match page {
        Ok(page) if web::is_own_page(&page) => {
            return Fine(format!("The live board answers at {url}."));
        }
        Ok(_) => "another page is there".to_owned(),
        Err(error) => format!("{:#}", anyhow!(error.without_url())),
    };
    problem(
        format!("The live board does not answer at {url}: {why}."),
        format!("Start the bot if it is not running, and have that address lead to {listen}."),
    )
}

fn report(findings: &[Finding]) -> anyhow::Result<()> {
    let lines = findings.iter().map(|finding| match finding {
        Fine(text) => format!("ok    {text}\n"),
        Note(text) => format!("note  {text}\n"),
        Finding::Problem { what, mend } => format!("FIX   {what}\n      {mend}\n"),
    });
    // A closed pipe must not hide the verdict.
    let shown = write!(io::stdout(), "\n{}", lines.collect::<String>());
    let is_problem = |finding: &Finding| matches!(finding, Finding::Problem { .. });
    ensure!(
        !findings.iter().any(is_problem),
        "mend what is marked FIX above, and check again"
    );
    Ok(shown?)
}

fn endpoint(app: &Application) -> Finding {
    if app.has_endpoint_url() {
        problem(
            "An Interactions Endpoint URL is set, so commands and presses go there and never reach the bot.",
            "Empty it on the developer portal's General Information page.",
        )
    } else {
        Fine("No Interactions Endpoint URL is set.".to_owned())
    }
}

fn guild_install(app: &Application) -> Finding {
    const SETTINGS: &str = "the developer portal's Installation page, under Default Install Settings, give Guild Install";
    let all = format!(
        "the scope `bot` and the permissions {}",
        names(Permission::VARIANTS)
    );
    match app.guild_install() {
        GuildInstall::Off => problem(
            "Guild Install is off, so no server can add the bot.",
            "On the developer portal's Installation page, tick it under Installation Contexts.",
        ),
        _ if !app.is_public => Note(format!(
            "Public Bot is off, so only you can add it to a server, with {}",
            app.invite_link()
        )),
        _ if app.custom_install_url.is_some() => Note(format!(
            "The Add App button opens a link of your own. See that it leads to {}",
            app.invite_link()
        )),
        GuildInstall::Unset => Note(format!(
            "There are no default install settings. If the bot's profile has an Add App button, \
             then on {SETTINGS} {all}."
        )),
        GuildInstall::WithoutBot => problem(
            "The Add App button adds the commands without the bot, so no game can start there.",
            format!("On {SETTINGS} {all}."),
        ),
        GuildInstall::WithBot { lacking } if lacking.is_empty() => {
            Fine("The Add App button adds the bot with all that it needs.".to_owned())
        }
        GuildInstall::WithBot { lacking } => problem(
            format!("The Add App button does not ask for {}.", names(&lacking)),
            format!("On {SETTINGS} what is missing."),
        ),
    }
}

fn user_install(app: &Application) -> Finding {
    if app.has_user_install() {
        Fine("User Install is on, so friends can play in DMs and group chats.".to_owned())
    } else {
        Note(
            "User Install is off. To let friends play in DMs and group chats, tick it on the \
             developer portal's Installation page, and restart the bot."
                .to_owned(),
        )
    }
}

fn commands(registration: &Registration) -> Finding {
    let Registration {
        expected,
        missing,
        outdated,
        unknown,
    } = registration;
    if missing.len() == *expected && unknown.is_empty() {
        return Note(
            "No commands are registered yet. The bot does that when it starts.".to_owned(),
        );
    }
    let lists = [
        ("missing", missing),
        ("outdated", outdated),
        ("not this bot's", unknown),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let lists: Vec<_> = lists
        .map(|(kind, names)| format!("{kind}: {}", names.join(", ")))
        .collect();
    if lists.is_empty() {
        Fine(format!("All {expected} commands are registered."))
    } else {
        problem(
            format!(
                "The registered commands are not this version's ({}).",
                lists.join("; ")
            ),
            "Start or restart the bot, which replaces them all. No other program may use this token.",
        )
    }
}

fn permissions(app: &Application, servers: &[Server]) -> Vec<Finding> {
    let link = app.invite_link();
    if servers.is_empty() {
        return vec![Note(format!(
            "The bot is in no server yet. Invite it with {link}"
        ))];
    }
    let problems = servers.iter().filter_map(|server| {
        let lacking = Some(server.lacking()).filter(|lacking| !lacking.is_empty())?;
        let name = quoted(&server.name);
        let id = server.id().0;
        Some(problem(
            format!(
                "In the server {name}, the bot's roles lack {}.",
                names(&lacking)
            ),
            format!("Someone with Manage Server there can grant that with {link}&guild_id={id}"),
        ))
    });
    let mut findings: Vec<_> = problems.collect();
    let total = servers.len();
    let fine = servers.len() - findings.len();
    findings.extend((fine > 0).then(|| {
        Fine(format!(
            "Servers where its roles have every permission: {fine} of {total}. A channel can \
             still deny one, and the bot then says so there."
        ))
    }));
    findings
}

fn names(permissions: &[Permission]) -> String {
    let name = |&permission| words::permission(Language::ENGLISH, permission);
    permissions.iter().map(name).join(", ")
}

/// Strangers name their servers, and a control character could drive the owner's terminal.
fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace(char::is_control, " "))
}
