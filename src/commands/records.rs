//! The game that `/replay` or `/review` is about: one of this club's, or a record brought in.

use std::time::Duration;

use super::audience::visible_game;
use super::context::Context;
use super::limits::Expense;
use super::options::{CommandOption, GAME};
use super::refusal::{Handled, Refusal};
use crate::boards::PlayerNames;
use crate::chat::{
    Button, CommandSpec, Control, Form, Message, Purpose, Response, Source, Upload, clip,
};
use crate::engine::{History, MoveFault, Record, RecordError, Score, Variant};
use crate::game::{Import, ImportId, Language};
use crate::words::{self, markup, say};

const FILE: CommandOption<Upload> =
    CommandOption::new("file", |language| say!(language, "option-file"));
const PASTE: CommandOption<bool> =
    CommandOption::new("paste", |language| say!(language, "option-paste"));

const MAX_RECORD_BYTES: usize = 64 * 1024;
const MAX_RECORD_ACTIONS: usize = 2000;
const IMPORT_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MAX_IMPORTED_NAME: usize = 64;

/// A game to look back on.
pub struct Study {
    pub history: History,
    pub names: PlayerNames,
    /// Unless it is running, or its record does not say.
    pub result: Option<Score>,
    pub title: String,
    /// How it ended, in words.
    pub ending: Option<String>,
}

impl Study {
    pub async fn load(cx: &Context, source: Source, language: Language) -> Result<Self, Refusal> {
        let (history, names, result, ending, name) = match source {
            Source::Game(number) => {
                let game = visible_game(cx, Some(number)).await?;
                let (names, outcome) = (
                    PlayerNames::of_game(&game, language),
                    game.finish().map(|it| it.outcome),
                );
                let ending =
                    outcome.map(|it| words::outcome(language, it, |seat| names.label(seat)));
                let name = say!(language, "game-numbered", number = number.0);
                (
                    game.history().clone(),
                    names,
                    outcome.map(|it| it.score()),
                    ending,
                    name,
                )
            }
            Source::Import(id) => {
                let import = cx
                    .store()
                    .import(id)?
                    .filter(|it| it.club == cx.place().club && cx.now.uptime < it.expires);
                let text = import
                    .ok_or_else(|| say!(cx.language, "refuse-import-gone"))?
                    .record;
                let record = Record::parse(&text, Variant::default()).map_err(Refusal::internal)?;
                let names = PlayerNames::of_record(&record, language);
                let result = Some(record.score()).filter(|&score| score != Score::Undecided);
                let ending = result.map(|score| match score {
                    Score::Win(seat) => say!(language, "record-won", winner = names.label(seat)),
                    _ => say!(language, "record-drawn"),
                });
                (
                    record.history().clone(),
                    names,
                    result,
                    ending,
                    say!(language, "record-imported"),
                )
            }
        };
        if history.plies() == 0 {
            return Err(say!(cx.language, "refuse-no-moves-yet").into());
        }
        let title = format!("{name}: {}", names.versus(PlayerNames::label));
        Ok(Self {
            history,
            names,
            result,
            title,
            ending,
        })
    }
}

/// Adds the options that name a game.
pub fn with_options(spec: CommandSpec, language: Language) -> CommandSpec {
    spec.option(GAME.spec(language))
        .option(FILE.spec(language))
        .option(PASTE.spec(language))
}

/// The game that the options name. There is none yet if the caller is asked to paste it.
pub async fn source(cx: &Context, purpose: Purpose) -> Result<Option<Source>, Refusal> {
    let wants_form = cx.option(&PASTE)? == Some(true);
    Ok(Some(
        match (cx.option(&GAME)?, cx.option(&FILE)?, wants_form) {
            (None, None, true) => return ask_for_paste(cx, purpose).await.map(|()| None),
            (None, None, false) => channels_last(cx, purpose)?,
            (None, Some(upload), false) => import_file(cx, &upload).await?,
            (Some(number), None, false) => Source::Game(number),
            _ => return Err(say!(cx.language, "refuse-several-sources").into()),
        },
    ))
}

/// The channel's last finished game, or else the one that is running.
fn channels_last(cx: &Context, purpose: Purpose) -> Result<Source, Refusal> {
    let latest = cx
        .store()
        .latest_games(cx.place().club, cx.place().channel)?;
    let is_running = cx.running_game()?.is_some();
    let Some(id) = latest.get(usize::from(is_running)).or(latest.first()) else {
        let paste = Button::new(Control::Paste(purpose), say!(cx.language, "button-paste"));
        let message = Message::new(say!(cx.language, "refuse-nothing-to-study"));
        return Err(Refusal::Worded(message.buttons([paste]).into()));
    };
    Ok(Source::Game(id.number))
}

pub async fn ask_for_paste(cx: &Context, purpose: Purpose) -> Handled {
    let form = Form {
        id: Control::Paste(purpose).id(),
        title: say!(cx.language, "paste-title"),
        label: say!(cx.language, "paste-label"),
        placeholder: "1. e2 e8 2. e3 e7 3. e3h".to_owned(),
        is_one_line: false,
    };
    cx.responder.respond(Response::Form(&form)).await;
    Ok(())
}

async fn import_file(cx: &Context, upload: &Upload) -> Result<Source, Refusal> {
    let (language, messenger) = (cx.language, &cx.backend.messenger);
    if upload.size > MAX_RECORD_BYTES {
        let kilobytes = MAX_RECORD_BYTES / 1024;
        return Err(say!(language, "refuse-record-too-big", kilobytes).into());
    }
    cx.charge(Expense::Import)?;
    let bytes = messenger.chat.download(upload).await;
    messenger.log_failure("download", &bytes);
    let bytes = bytes.map_err(|_| say!(language, "refuse-download-failed"))?;
    let text = crate::text::decode(&bytes).map_err(|_| say!(language, "refuse-record-encoding"))?;
    save(cx, text).await
}

pub async fn import_text(cx: &Context, text: String) -> Result<Source, Refusal> {
    cx.charge(Expense::Import)?;
    save(cx, text).await
}

/// Keeps the moves, the result and the players' names, and nothing else of the text.
async fn save(cx: &Context, text: String) -> Result<Source, Refusal> {
    let parsing = tokio::task::spawn_blocking(move || Record::parse(&text, Variant::default()));
    let read = parsing.await.map_err(Refusal::internal)?;
    let read = read.map_err(|error| unreadable(cx.language, &error))?;
    if read.history().actions().len() > MAX_RECORD_ACTIONS {
        let moves = MAX_RECORD_ACTIONS;
        return Err(say!(cx.language, "refuse-record-too-long", moves).into());
    }
    let mut kept = Record::new(read.history().clone(), read.score());
    for &seat in read.history().position().variant().seats() {
        if let Some(name) = read.player(seat) {
            kept.add_player(seat, clip(name, MAX_IMPORTED_NAME));
        }
    }
    let id = ImportId(cx.member.id, cx.responder.token.id);
    let (club, expires) = (cx.place().club, cx.now.uptime + IMPORT_LIFETIME);
    cx.store()
        .save_import(Import {
            id,
            club,
            record: kept.to_string(),
            expires,
        })
        .await?;
    Ok(Source::Import(id))
}

fn unreadable(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::NoMoves => say!(language, "refuse-record-empty"),
        RecordError::Variant(unknown) => {
            say!(
                language,
                "refuse-record-variant",
                name = markup::code(&unknown.0)
            )
        }
        RecordError::Move {
            number,
            round,
            text,
            fault,
        } => {
            let why = match *fault {
                MoveFault::Unreadable(error) => words::unreadable(language, error),
                MoveFault::Illegal(reason) => {
                    words::illegal(language, reason, |seat| words::seat(language, seat))
                }
            };
            let (number, round, text) = (*number, *round, markup::code(text));
            let refusal = say!(language, "refuse-record-move", number, round, text, why);
            // A game of another variant goes wrong at once.
            match (round, fault) {
                (1, MoveFault::Illegal(_)) => {
                    format!("{refusal} {}", say!(language, "way-out-variant"))
                }
                _ => refusal,
            }
        }
    }
}
