//! The game that `/replay` or `/review` is about: one of this club's, or a record brought in.

use std::time::Duration;

use crate::app::board::Cast;
use crate::app::call::Call;
use crate::app::control::{Control, Purpose, Source};
use crate::app::limits::{Costly, MAX_RECORD_ACTIONS, MAX_RECORD_BYTES};
use crate::app::message::clip;
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{self, say};
use crate::app::{Answer, Form, Upload};
use crate::engine::{History, Record, Score, Variant};
use crate::game::{Import, ImportId, Language};

const IMPORT_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MAX_IMPORTED_NAME: usize = 64;

/// A game to look back on.
pub(super) struct Study {
    pub history: History,
    pub cast: Cast,
    /// Unless it is running, or its record does not say.
    pub result: Option<Score>,
    pub title: String,
    /// How it ended, in words.
    pub ending: Option<String>,
}

impl Study {
    pub fn load(call: &Call, source: Source, language: Language) -> Result<Self, Refusal> {
        let (history, cast, result, ending, name) = match source {
            Source::Game(number) => {
                let game = call.game(number)?;
                let (cast, outcome) = (
                    Cast::of_game(&game, language),
                    game.finish().map(|it| it.outcome),
                );
                let ending =
                    outcome.map(|it| words::outcome(language, it, |seat| cast.label(seat)));
                let name = say!(language, "game-numbered", number = number.0);
                (
                    game.history().clone(),
                    cast,
                    outcome.map(|it| it.score()),
                    ending,
                    name,
                )
            }
            Source::Import(id) => {
                let import = call
                    .app
                    .store
                    .import(id)?
                    .filter(|it| it.club == call.place.club && call.now.uptime < it.expires);
                let text = import.ok_or(Refusal::ImportGone)?.record;
                let record = Record::parse(&text, Variant::default()).map_err(Refusal::Record)?;
                let cast = Cast::of_record(&record, language);
                let result = Some(record.score()).filter(|&score| score != Score::Undecided);
                let ending = result.map(|score| match score {
                    Score::Win(seat) => say!(language, "record-won", winner = cast.label(seat)),
                    _ => say!(language, "record-drawn"),
                });
                (
                    record.history().clone(),
                    cast,
                    result,
                    ending,
                    say!(language, "record-imported"),
                )
            }
        };
        if history.plies() == 0 {
            return Err(Refusal::NoMovesYet);
        }
        let seats = history.position().variant().seats().iter();
        let players = Vec::from_iter(seats.map(|&seat| cast.label(seat)));
        let title = format!(
            "{name}: {}",
            players.join(&format!(" {} ", say!(language, "versus")))
        );
        Ok(Self {
            history,
            cast,
            result,
            title,
            ending,
        })
    }
}

/// The channel's last finished game, or else the one that is running.
pub fn channels_last(call: &Call, purpose: Purpose) -> Result<Source, Refusal> {
    let latest = call
        .app
        .store
        .latest_games(call.place.club, call.place.channel)?;
    let is_running = call.running_game()?.is_some();
    let id = latest.get(usize::from(is_running)).or(latest.first());
    Ok(Source::Game(
        id.ok_or(Refusal::NothingToStudy(purpose))?.number,
    ))
}

pub async fn ask_for_paste(call: &Call, purpose: Purpose) -> Handled {
    let form = Form {
        id: Control::Paste(purpose).id(),
        title: say!(call.language, "paste-title"),
        label: say!(call.language, "paste-label"),
        placeholder: "1. e2 e8 2. e3 e7 3. e3h".to_owned(),
    };
    call.answer(Answer::Form(&form)).await;
    Ok(())
}

pub async fn import_file(call: &Call, upload: &Upload) -> Result<Source, Refusal> {
    if upload.size > MAX_RECORD_BYTES {
        return Err(Refusal::RecordTooBig);
    }
    call.charge(Costly::Import)?;
    let bytes = call.app.chat.download(upload).await;
    call.app.note("download", &bytes);
    save(
        call,
        &crate::text::decode(&bytes.map_err(|_| Refusal::DownloadFailed)?)
            .map_err(|_| Refusal::DownloadFailed)?,
    )
    .await
}

pub async fn import(call: &Call, text: &str) -> Result<Source, Refusal> {
    call.charge(Costly::Import)?;
    save(call, text).await
}

/// Keeps the moves, the result and the players' names, and nothing else of the text.
async fn save(call: &Call, text: &str) -> Result<Source, Refusal> {
    let text = text.to_owned();
    let parsing = tokio::task::spawn_blocking(move || Record::parse(&text, Variant::default()));
    let read = parsing
        .await
        .map_err(Refusal::internal)?
        .map_err(Refusal::Record)?;
    if read.history().actions().len() > MAX_RECORD_ACTIONS {
        return Err(Refusal::RecordTooLong);
    }
    let mut kept = Record::new(read.history().clone(), read.score());
    for &seat in read.history().position().variant().seats() {
        if let Some(name) = read.player(seat) {
            kept.add_player(seat, clip(name, MAX_IMPORTED_NAME));
        }
    }
    let id = ImportId(call.caller.id, call.ticket.id);
    let (club, expires) = (call.place.club, call.now.uptime + IMPORT_LIFETIME);
    call.app
        .store
        .save_import(Import {
            id,
            club,
            record: kept.to_string(),
            expires,
        })
        .await?;
    Ok(Source::Import(id))
}
