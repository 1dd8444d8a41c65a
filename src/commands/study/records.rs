//! Which game a command's options name: one of this club's, or a record, which may be refused.

use super::game::keep;
use crate::chat::{Form, Purpose, Response, Upload, clip};
use crate::commands::options::GAME;
use crate::commands::prelude::*;
use crate::engine::{MoveFault, PositionError, Record, RecordError};
use crate::model::Source;
use crate::words::markup::code;

pub const FILE: CommandOption<Upload> = CommandOption::new("file", "option-file");
pub const PASTE: CommandOption<bool> = CommandOption::new("paste", "option-paste");

const MAX_RECORD_BYTES: usize = 64 * 1024;
pub(super) const MAX_RECORD_ACTIONS: usize = 2000;
const MAX_IMPORTED_NAME: usize = 64;

/// Those that name a game.
pub const OPTIONS: [&dyn AnyOption; 3] = [&GAME, &FILE, &PASTE];

/// The game that the options name. There is none yet if the caller is asked to paste it.
pub async fn source(cx: &Context, purpose: Purpose) -> Result<Option<Source>, Refusal> {
    let wants_form = cx.option(&PASTE)? == Some(true);
    Ok(Some(
        match (cx.option(&GAME)?, cx.option(&FILE)?, wants_form) {
            (None, None, true) => return ask_for_paste(cx, purpose).await.map(|()| None),
            (None, None, false) => Source::Game(default_game(cx, purpose)?),
            (None, Some(upload), false) => import_file(cx, &upload).await?,
            (Some(number), None, false) => Source::Game(number),
            _ => return Err(say!(cx.language, "refuse-several-sources").into()),
        },
    ))
}

pub fn names_a_game(cx: &Context) -> Result<bool, Refusal> {
    Ok(cx.option(&GAME)?.is_some()
        || cx.option(&FILE)?.is_some()
        || cx.option(&PASTE)? == Some(true))
}

/// The channel's latest game, but one of the caller's own before a stranger's.
///
/// A player's running game comes after their last finished one, unless it is only to be replayed:
/// advice in it would be refused, or would keep a win from counting.
fn default_game(cx: &Context, purpose: Purpose) -> Result<GameNumber, Refusal> {
    let member = cx.member.id;
    let mut games = latest_games(cx)?;
    if cx.plays_here()? {
        games.extend(cx.tables().played(member, cx.place().club, 0, 1)?.rows);
    }
    let objections = |game: &&Game| {
        let is_own = game.seat_of(member).is_some();
        let is_wanted_running = is_own && purpose == Purpose::Replay;
        (
            game.history().plies() == 0,
            !is_own,
            game.is_running() != is_wanted_running,
        )
    };
    let Some(game) = games.iter().min_by_key(objections) else {
        let paste = Button::new(Control::Paste(purpose), say!(cx.language, "button-paste"));
        let message = Message::new(say!(cx.language, "refuse-nothing-to-study"));
        return Err(Refusal::Worded(message.buttons([paste]).into()));
    };
    Ok(game.id.number)
}

/// The channel's, the latest first.
pub fn latest_games(cx: &Context) -> Result<Vec<Game>, Refusal> {
    let ids = cx
        .tables()
        .latest_games(cx.place().club, cx.place().channel)?;
    Ok(cx.tables().readable_games(ids.into_iter())?)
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
    let language = cx.language;
    let messenger = &cx.backend.messenger;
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
    let parsing = tokio::task::spawn_blocking(move || Record::parse_any(&text));
    let read = parsing.await.map_err(Refusal::internal)?;
    let read = read.map_err(|error| why_unreadable(cx.language, &error))?;
    if read.history().actions().len() > MAX_RECORD_ACTIONS {
        let moves = MAX_RECORD_ACTIONS;
        return Err(say!(cx.language, "refuse-record-too-long", moves).into());
    }
    let mut kept = read.anonymous();
    for &seat in read.history().position().variant().seats() {
        if let Some(name) = read.player(seat) {
            kept.add_player(seat, clip(name, MAX_IMPORTED_NAME));
        }
    }
    keep(cx, &kept, None).await
}

fn why_unreadable(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::NoMoves => say!(language, "refuse-record-empty"),
        RecordError::Variant(unknown) => {
            say!(language, "refuse-record-variant", name = code(&unknown.0))
        }
        &RecordError::Move {
            number,
            round,
            ref text,
            fault,
        } => {
            let why = match fault {
                MoveFault::Unreadable(error) => words::unreadable(language, error),
                MoveFault::Illegal(reason) => {
                    words::illegal(language, reason, |seat| words::seat(language, seat))
                }
            };
            let text = code(text);
            say!(language, "refuse-record-move", number, round, text, why)
        }
        RecordError::Position(error) => {
            let why = why_impossible(language, error);
            say!(language, "refuse-position", why)
        }
        RecordError::UnclearPosition => say!(language, "refuse-record-position"),
        RecordError::SeveralGames => say!(language, "refuse-record-several"),
        RecordError::OtherNotation => say!(language, "refuse-record-notation"),
        RecordError::UnclearVariant => say!(language, "refuse-record-which-board"),
        &RecordError::MoveNumber(number) => say!(language, "refuse-record-number", number),
        RecordError::MoveInProse(text) => say!(language, "refuse-record-prose", text = code(text)),
        RecordError::UnclearWalls => say!(language, "refuse-record-walls"),
        RecordError::Unclosed(bracket) => {
            say!(language, "refuse-record-unclosed", bracket = code(bracket))
        }
        RecordError::Json => say!(language, "refuse-record-json"),
        RecordError::JsonMovesTwice(key) => {
            say!(language, "refuse-record-json-twice", key = code(key))
        }
        RecordError::Code => say!(language, "refuse-record-code"),
    }
}

fn why_impossible(language: Language, error: &PositionError) -> String {
    let seat = |seat| words::seat(language, seat);
    match error {
        PositionError::Parts => say!(language, "position-parts"),
        PositionError::Square(text) => say!(language, "position-square", text = code(text)),
        &PositionError::Wall(wall, reason) => {
            format!("{}: {}", code(wall), words::illegal(language, reason, seat))
        }
        PositionError::Players(_) => say!(language, "position-players"),
        PositionError::SharedSquare(square) => {
            say!(language, "position-shared", square = code(square))
        }
        PositionError::WallCount(text) => say!(language, "position-wall-count", text = code(text)),
        PositionError::Turn(text) => say!(language, "position-turn", text = code(text)),
        &PositionError::SealedIn(sealed) => {
            say!(language, "position-sealed-in", player = seat(sealed))
        }
        PositionError::TwoWinners => say!(language, "position-two-winners"),
    }
}
