//! Each language from first message to last, and names in every script.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Message, User};

/// A language's messages, as their words without variables.
struct Locale(BTreeMap<String, String>);

impl Locale {
    fn read(code: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
        let mut messages = BTreeMap::new();
        for file in folder.join(code).read_dir().unwrap() {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
            for entry in fluent_syntax::parser::parse(&*source).unwrap().body {
                if let Entry::Message(it) = entry {
                    messages.insert(it.id.name.to_owned(), text_of(&it.value.unwrap()));
                }
            }
        }
        Self(messages)
    }

    /// With English for what it lacks.
    fn completed(code: &str) -> Self {
        let mut locale = Self::read("en");
        locale.0.extend(Self::read(code).0);
        locale
    }

    fn get(&self, key: &str) -> &str {
        &self.0[key]
    }
}

fn text_of(pattern: &Pattern<&str>) -> String {
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } => variants
            .iter()
            .map(|it| format!(" {} ", text_of(&it.value)))
            .collect::<String>(),
        PatternElement::Placeable { .. } => " ".to_owned(),
    });
    parts.collect()
}

/// Those in Latin letters, and longer than a square's name.
fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphabetic() || c > '\u{24f}');
    let long = words.filter(|word| word.chars().count() > 2);
    long.map(str::to_lowercase).collect()
}

fn all_text(message: &Message) -> String {
    let labels = message.controls().filter_map(|it| it["label"].as_str());
    let alt_text = message.file.iter().map(|it| it.alt_text.as_str());
    labels
        .chain(alt_text)
        .chain([&*message.content])
        .collect::<Vec<_>>()
        .join("\n")
}

async fn a_game_a_review_and_a_puzzle_show_no_english(locale: &'static str, code: &str) {
    let mut club = Club::open().await;
    let own = Locale::completed(code);
    let [otter, lynx] = [OTTER, LYNX].map(|user| club.actor(User { locale, ..user }));
    let mut shown = Vec::new();
    let mut see = |message: &Message| {
        shown.push(all_text(message));
        message.clone()
    };
    see(&*otter.run("help").await);
    see(&*otter.run("rules").await);

    let options = json!({ "variant": "mini", "first": "me" });
    let challenge = see(&*otter.command("challenge", options).await);
    let board = see(&*lynx.press(&challenge, own.get("button-join")).await);
    see(&*otter.press(&board, own.get("button-more")).await);
    see(&choose_a_wall(&otter, &board, "━").await);
    see(&*lynx.play("c4").await);
    see(&*otter.play("???").await);
    let word = |key| own.get(key).split(' ').next().unwrap();
    see(otter.play(word("typed-left")).await.says("`b1`"));
    let wall = format!("{} a1 {}", word("typed-wall"), word("typed-vertical"));
    let mut end = see(lynx.play(&wall).await.says("`a1v`"));
    for (text, player) in "c1 c4 d1 c3 e1 c2 e2 c1"
        .split(' ')
        .zip([&otter, &lynx].repeat(4))
    {
        end = see(&*player.play(text).await);
    }
    end.says("🏆");

    let waiting = otter.press(&end, own.get("button-review")).first().await;
    let review = see(&club.edited(&waiting, own.get("alt-chances")).await);
    let point = see(&*otter.press(&review, "1").await);
    see(&*otter.press(&point, own.get("button-try-again")).await);
    for command in ["profile", "history", "leaderboard"] {
        see(&*otter.run(command).await);
    }

    for solver in [&otter, &lynx] {
        see(&*solver
            .command("puzzle", json!({ "difficulty": "easy" }))
            .await);
    }
    club.edit_rows("person", |it| it["attempt"]["puzzle"] = 317.into())
        .await;
    let english = club.actor(LYNX);
    let (solution, _) = give_up(&english, &*english.run("puzzle").await).await;
    let mut puzzle = see(&*otter.run("puzzle").await);
    for best in solution {
        if !puzzle.content.contains(own.get("puzzle-solved")) {
            puzzle = see(&*otter.play(&best).await);
        }
    }
    puzzle.says(own.get("puzzle-solved"));

    let known = words(&format!(
        "Otter Lynx {}",
        Vec::from_iter(own.0.into_values()).join(" ")
    ));
    for text in shown {
        let foreign: Vec<_> = words(&text).difference(&known).cloned().collect();
        assert!(foreign.is_empty(), "{foreign:?} in {text}");
    }
}

macro_rules! languages {
    ($($name:ident: $locale:literal in $code:literal,)*) => {$(
        #[tokio::test]
        async fn $name() {
            a_game_a_review_and_a_puzzle_show_no_english($locale, $code).await;
        }
    )*};
}

languages! {
    in_spanish: "es-419" in "es",
    in_french: "fr" in "fr",
    in_portuguese: "pt-BR" in "pt-BR",
    in_german: "de" in "de",
    in_italian: "it" in "it",
    in_japanese: "ja" in "ja",
    in_korean: "ko" in "ko",
}

#[tokio::test]
async fn commands_keep_their_names_and_are_described_in_each_language() {
    let club = Club::open().await;
    let commands = club.discord.world().commands.clone();
    let computer = commands.iter().find(|it| it["name"] == "computer").unwrap();
    assert!(
        computer["name_localizations"]
            .as_object()
            .is_none_or(|it| it.is_empty())
    );
    let options = computer["options"].as_array().unwrap();
    let level = options.iter().find(|it| it["name"] == "level").unwrap();
    for code in ["fr", "pt-BR", "de", "it", "ja", "ko"] {
        let own = Locale::read(code);
        for (translations, key) in [
            (&computer["description_localizations"], "command-computer"),
            (&level["description_localizations"], "option-level"),
            (&level["choices"][0]["name_localizations"], "level-matching"),
        ] {
            assert_eq!(translations[code], own.get(key));
        }
    }
}

#[tokio::test]
async fn a_server_may_choose_any_language_and_keeps_it() {
    let mut club = Club::open().await;
    let manager = club.actor(MANAGER);
    let panel = manager.run("settings").await;
    let offered = panel.rows[0]["components"][0]["options"].to_string();
    assert!(
        offered.contains("日本語") && offered.contains("Deutsch"),
        "{offered}"
    );
    manager.pick(&panel, 0, &["pt-BR"]).await;
    club.edit_rows("club", |it| assert_eq!(it["settings"]["language"], "pt-BR"))
        .await;
    let challenge = club.actor(OTTER).run("challenge").await;
    assert_eq!(
        challenge.labels()[0],
        Locale::read("pt-BR").get("button-join")
    );
}

/// The first board of two members who have these names and this locale.
async fn first_board(club: &Club, names: [&'static str; 2], locale: &'static str) -> Message {
    let channel = club.new_channel();
    let players = [(OTTER, names[0]), (LYNX, names[1])];
    let players =
        players.map(|(it, name)| club.discord.actor(User { name, locale, ..it }, channel));
    begin(&players, json!({ "variant": "mini", "rated": false })).await
}

#[tokio::test]
async fn other_scripts_are_drawn_with_the_systems_fonts_or_else_give_way() {
    let mut club = Club::open().await;
    let picture = async |club: &Club, names, locale| {
        first_board(club, names, locale).await.file.unwrap().bytes
    };
    let plain = picture(&club, ["user1", "user2"], "en-US").await;
    let cases = [
        (["田中太郎", "user2"], "en-US"),
        (["user1", "محمد"], "en-US"),
        (["user1", "user2"], "ja"),
        (["user1", "user2"], "ko"),
    ];
    for (names, locale) in cases {
        assert!(
            picture(&club, names, locale).await != plain,
            "{names:?} in {locale}"
        );
    }
    let all = "scripts: Latin, Greek, Cyrillic, Chinese, Japanese, Korean, Arabic, Hebrew, Thai, Devanagari.";
    assert_outcome(finish(club.command().arg("check")).await, true, all);

    club.stop().await;
    let config = club.path("fonts.conf");
    std::fs::write(&config, "<fontconfig><dir>/no/fonts</dir></fontconfig>").unwrap();
    let mut check = club.command();
    let told = finish(check.env("FONTCONFIG_FILE", &config).arg("check")).await;
    assert_outcome(
        told,
        true,
        "in their place: Chinese, Japanese, Korean, Arabic, Hebrew, Thai",
    );
    club.bot = Process::spawn(club.command().env("FONTCONFIG_FILE", &config));
    club.is_up().await;
    for (names, locale) in cases {
        assert!(
            picture(&club, names, locale).await == plain,
            "{names:?} in {locale}"
        );
    }
}

#[tokio::test]
async fn a_right_to_left_name_is_isolated_wherever_it_is_read_but_not_in_a_record() {
    const ISOLATED: &str = "\u{2068}שרה 7\u{2069}";
    let club = Club::open().await;
    let players = [
        User {
            name: "\u{202e}שרה 7",
            ..OTTER
        },
        LYNX,
    ]
    .map(|it| club.actor(it));
    let end = quick_game(&players, json!({})).await;
    assert!(
        end.says(&format!("**{ISOLATED}**"))
            .alt_text()
            .contains(ISOLATED)
    );
    for command in ["history", "leaderboard"] {
        let list = players[1].run(command).await;
        let text = format!("{} {}", list.says(ISOLATED).content, json!(list.rows));
        assert!(!text.replace(ISOLATED, "").contains("שרה"), "{text}");
    }
    let record = export(&players[1], json!({})).await;
    assert!(record.contains("\"שרה 7\""), "{record}");
}
