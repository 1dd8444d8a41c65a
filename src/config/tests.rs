use std::path::Path;

use itertools::Itertools;

use super::*;

fn read(file: impl AsRef<[u8]>) -> Result<Config, String> {
    let mut config = Config::default();
    config
        .read_file(file.as_ref(), Path::new("/etc/bot"))
        .map_err(|error| error.to_string())?;
    Ok(config)
}

#[test]
fn the_example_shows_every_key_with_its_default() {
    let example = include_str!("../../config.example.toml");
    assert_eq!(read(example).unwrap(), Config::default());

    let mut lines = example
        .lines()
        .filter_map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')));
    let uncommented = lines.join("\n");
    for line in Config::default().to_string().lines() {
        let key = line.split(' ').next().unwrap();
        assert!(uncommented.contains(&format!("{key} = ")), "{key}");
    }
    let mut config = Config::default();
    config
        .read_file(uncommented.as_bytes(), Path::new(""))
        .unwrap();
    assert_eq!(config.to_string(), Config::default().to_string());
}

#[test]
fn a_token_reads_however_it_was_pasted() {
    for pasted in [
        "a.b-c",
        " a.b-c\r\n",
        "\"a.b-c\"",
        "'Bot a.b-c'",
        "bot  “a.b-c”",
        "\u{feff}a.b-c",
    ] {
        assert_eq!(
            values::token(pasted),
            Ok(Some(Secret::new("a.b-c"))),
            "{pasted:?}"
        );
    }
    assert!(values::token("a.b c").is_err());
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_nearest_spelling() {
    for (text, error) in [
        (
            "\n\ndatadir = 'x'",
            "line 3: `datadir` is not a setting. Did you mean `data_dir`?",
        ),
        (
            "DISCORD_TOKEN = 'x'",
            "line 1: `DISCORD_TOKEN` is not a setting. Did you mean `token`?",
        ),
        (
            "log_format = 'jsno'",
            "line 1: `log_format` should be one of text, json. Did you mean \"json\"?",
        ),
        ("\nturn_ping = 30", "line 2: `turn_ping` should be a time"),
        (
            "backups_kept = -1",
            "line 1: `backups_kept` should be a whole number",
        ),
        (
            "api_url = '127.0.0.1:3000'",
            "line 1: `api_url` should be an address",
        ),
        (
            "data_dir = \"C:\\temp\"",
            "line 1: `data_dir` holds an escape",
        ),
        ("[bot]\ntoken = 'x'", "line 1: the file has no [sections]"),
    ] {
        let found = read(text).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_file_reads_as_windows_saves_it() {
    let marked = "\u{feff}# Año\r\ndata_dir = 'José'\r\n";
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        assert_eq!(read(bytes).unwrap().data_dir, Path::new("/etc/bot/José"));
    }
}

#[test]
fn a_no_break_space_is_a_space_except_inside_a_value() {
    let file = "# the owner's\n\u{a0}data_dir\u{202f}=\u{a0}'my\u{a0}games'\u{3000}\nbackups_kept =\u{a0}3";
    let config = read(file).unwrap();
    assert!(config.data_dir.ends_with("my\u{a0}games"));
    assert_eq!(config.backups_kept, 3);
}

#[test]
fn a_file_in_another_encoding_is_refused() {
    let unmarked = |bytes: fn(u16) -> [u8; 2]| {
        "# Bot\r\nbackups_kept = 3"
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<_>>()
    };
    for bytes in [
        b"\r\ndata_dir = 'Jos\xe9'".to_vec(),
        b"# A\xf1o\r\nbackups_kept = 3".to_vec(),
        b"data_dir = \x93games\x94".to_vec(),
        unmarked(u16::to_le_bytes),
        unmarked(u16::to_be_bytes),
    ] {
        assert_eq!(
            read(bytes).unwrap_err(),
            "the text is not UTF-8; save it as UTF-8"
        );
    }
}

#[test]
fn no_error_or_printout_holds_the_token() {
    for text in [
        "token = SECRET.x.y",
        "token = \"SECRET",
        "SECRET.x.y",
        "SECRET.x.y = 1",
        "token = 'SECRET x'",
        "log_level = 'SECRET'",
    ] {
        assert!(!read(text).unwrap_err().contains("SECRET"), "{text}");
    }
    let config = read("token = 'SECRET'").unwrap();
    assert!(!format!("{config} {config:?}").contains("SECRET"));
}

#[test]
fn the_environment_overrides_the_file_unless_it_is_empty() {
    let mut config = read("token = 'file'\ndata_dir = 'games'\nmonitor = 9184").unwrap();
    let environment = |name: &str| match name {
        "DISCORD_TOKEN" => Some("Bot env".into()),
        "QUORIDOR_API_URL" => Some("http://127.0.0.1:3000/api/v10/".into()),
        _ => Some(" ".into()),
    };
    config.read_environment(environment).unwrap();
    assert_eq!(config.token, Some(Secret::new("env")));
    assert_eq!(config.api_url.as_deref(), Some("http://127.0.0.1:3000"));
    assert_eq!(config.backup_dir(), Path::new("/etc/bot/games/backups"));
    assert_eq!(config.monitor, "127.0.0.1:9184".parse().ok());
}

#[test]
fn the_live_boards_address_is_https_unless_it_is_on_this_machine() {
    let url = |typed: &str| {
        read(format!("web_url = '{typed}'")).map(|config| config.web_url.unwrap().to_string())
    };
    for (typed, meant) in [
        (" https://Example.org ", "https://example.org/"),
        (
            "https://example.org/quoridor/",
            "https://example.org/quoridor/",
        ),
        ("http://localhost:8080", "http://localhost:8080/"),
        ("http://[::1]:8080", "http://[::1]:8080/"),
    ] {
        assert_eq!(url(typed).unwrap(), meant);
    }
    for typed in [
        "http://example.org",
        "http://localhost.example.org",
        "http://10.0.0.1",
        "https://a:b@example.org",
        "https://example.org/#x",
        "ws://localhost",
    ] {
        assert!(url(typed).is_err(), "{typed}");
    }
}
