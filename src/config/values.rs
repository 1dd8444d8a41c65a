//! The kinds of value that settings take.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use reqwest::Url;
use toml::Value;

use crate::secret::Secret;

/// What is wrong with a value, worded to follow its key.
pub(super) type ValueError = String;

/// With a secret after it, it must fit the 512 characters of Discord's link button.
const MAX_WEB_URL: usize = 400;
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || QUOTES.contains(&c) || "\u{feff}\u{200b}".contains(c)
    })
}

/// Takes it with quotes, spaces or `Bot ` around it, as it often gets pasted.
pub(super) fn token(text: &str) -> Result<Option<Secret>, ValueError> {
    let text = unquoted(text);
    let token = match text.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => unquoted(rest),
        _ => text,
    };
    if !token.chars().all(|c| c.is_ascii_graphic()) {
        return Err("holds a space or a character that no token has; copy it again".into());
    }
    Ok((!token.is_empty()).then(|| Secret::new(token)))
}

pub(super) fn api_url(text: &str) -> Result<Option<String>, ValueError> {
    let text = unquoted(text).trim_end_matches('/');
    // serenity adds this itself.
    let without_version = text.strip_suffix("/api/v10").or(text.strip_suffix("/api"));
    let base = without_version.unwrap_or(text);
    match Url::parse(base) {
        _ if base.is_empty() => Ok(None),
        Ok(url) if ["http", "https"].contains(&url.scheme()) && url.query().is_none() => {
            Ok(Some(base.to_owned()))
        }
        _ => Err("should be an address like \"http://127.0.0.1:3000\"".into()),
    }
}

/// Links hold secrets, so they go over plain HTTP only within this machine.
pub(super) fn web_url(text: &str) -> Result<Option<Url>, ValueError> {
    let text = unquoted(text).trim_end_matches('/');
    if ["", "off"].contains(&text) {
        return Ok(None);
    }
    let is_plain = |url: &Url| {
        let has_more = url.query().or(url.fragment()).or(url.password()).is_some()
            || !url.username().is_empty();
        ["http", "https"].contains(&url.scheme()) && !has_more && url.as_str().len() <= MAX_WEB_URL
    };
    let url = Url::parse(&format!("{text}/")).ok().filter(is_plain);
    let url = url.ok_or("should be an address like \"https://quoridor.example.org\"")?;
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let is_loopback = host == "localhost"
        || host
            .parse()
            .is_ok_and(|address: IpAddr| address.is_loopback());
    if url.scheme() == "http" && !is_loopback {
        return Err(
            "should begin with https://, as anyone on the way could read a link's secret".into(),
        );
    }
    Ok(Some(url))
}

pub(super) fn path(text: &str, folder: &Path) -> Result<PathBuf, ValueError> {
    if text.trim().is_empty() {
        return Err("should name a folder".into());
    }
    // As in "C:\temp", where TOML takes \t for a tab.
    if text.contains(char::is_control) {
        return Err(
            "holds an escape such as \\t; a path with backslashes needs 'single quotes'".into(),
        );
    }
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        (Ok(_), None) => {
            Err("starts with ~, but there is no home folder; give the full path".into())
        }
        (Err(_), _) => Ok(folder.join(text)),
    }
}

pub(super) fn duration(value: &Value) -> Result<Duration, ValueError> {
    let duration = value
        .as_str()
        .and_then(|text| humantime::parse_duration(text.trim()).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| {
        "should be a time above zero with its unit, in quotes, like \"30s\", \"15m\", \"12h\" or \"7d\"".into()
    })
}

pub(super) fn count(value: &Value) -> Result<usize, ValueError> {
    let count = match value {
        Value::Integer(number) => usize::try_from(*number).ok(),
        Value::String(text) => text.trim().parse().ok(),
        _ => None,
    };
    count.ok_or_else(|| "should be a whole number, 0 or more".into())
}

/// A port alone is on loopback.
pub(super) fn address(value: &Value) -> Result<Option<SocketAddr>, ValueError> {
    let on_loopback = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let address = match value {
        Value::Boolean(false) => return Ok(None),
        Value::String(text) if ["", "off"].contains(&text.trim()) => return Ok(None),
        Value::Integer(port) => u16::try_from(*port).ok().map(on_loopback),
        Value::String(text) => {
            let address = text.trim().trim_start_matches("localhost");
            let port = address.trim_start_matches(':');
            port.parse()
                .ok()
                .map(on_loopback)
                .or(text.trim().parse().ok())
        }
        _ => None,
    };
    address
        .map(Some)
        .ok_or_else(|| "should be a port like 9184, or an address like \"0.0.0.0:9184\"".into())
}

pub(super) fn one_of<T: Copy>(text: &str, choices: &[(&'static str, T)]) -> Result<T, ValueError> {
    let names = || choices.iter().map(|&(name, _)| name);
    let found = choices
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let all = names().join(", ");
        format!(
            "should be one of {all}. Did you mean \"{}\"?",
            closest_match(text, names())
        )
    })
}

pub(super) fn closest_match(
    typed: &str,
    names: impl IntoIterator<Item = &'static str>,
) -> &'static str {
    let typed = typed.to_lowercase().replace('-', "_");
    let distance = |name: &&str| {
        let distance = strsim::damerau_levenshtein(&typed, name);
        (!typed.contains(name), distance)
    };
    names.into_iter().min_by_key(distance).unwrap_or_default()
}
