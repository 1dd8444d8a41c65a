//! `/export`.

use super::records::latest_games;
use crate::chat::{File, MAX_TEXT, length};
use crate::commands::audience::visible_game;
use crate::commands::options::GAME;
use crate::commands::prelude::*;
use crate::engine::{Record, Score};
use crate::model::{DrawReason, Exit, Outcome, Victory};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-export", &[&GAME]);

pub async fn run(cx: &Context) -> Handled {
    let number = match cx.option(&GAME)? {
        Some(number) => Some(number),
        None => own_game_here(cx)?,
    };
    let game = visible_game(cx, number).await?;
    let record = record(&game).to_string();
    let number = game.id.number;
    let title = match game.history().plies() {
        0 => say!(cx.language, "export-title-empty", number = number.0),
        _ => say!(cx.language, "export-title", number = number.0),
    };
    let in_full = format!("{title}\n{}", markup::code_block(&record));
    let text = if length(&in_full) <= MAX_TEXT {
        in_full
    } else {
        title
    };
    let file = File {
        name: format!("quoridor-{number}.txt"),
        bytes: record.into_bytes(),
        alt_text: None,
    };
    cx.reply(Message::new(text).file(file)).await
}

fn own_game_here(cx: &Context) -> Result<Option<GameNumber>, Refusal> {
    let mut games = latest_games(cx)?.into_iter();
    let own = games.find(|game| game.seat_of(cx.member.id).is_some());
    Ok(own.map(|game| game.id.number))
}

/// Programs read records too, so the tags are in English whoever asks.
fn record(game: &Game) -> Record {
    let outcome = game.finish().map(|finish| finish.outcome);
    let score = outcome.map_or(Score::Undecided, Outcome::score);
    let mut record = Record::new(game.history().clone(), score);
    record.add_tag("Game", game.id.number);
    record.add_tag("Date", game.started.date().replace('-', "."));
    let names = PlayerNames::of_game(game, Language::ENGLISH);
    for (seat, _) in game.players() {
        record.add_player(seat, names.bare(seat));
    }
    if game.crowd().is_none() {
        record.add_tag("Clock", game.time_control());
    }
    record.add_tag("Rated", if game.is_rated() { "yes" } else { "no" });
    if let Some(outcome) = outcome {
        record.add_tag("Termination", termination(outcome));
    }
    record
}

fn termination(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won { by, .. } => match by {
            Victory::Goal => "goal",
            Victory::Forfeit(Exit::Resignation) => "resignation",
            Victory::Forfeit(Exit::Time) => "time",
        },
        Outcome::Drawn(DrawReason::Agreement) => "agreement",
        Outcome::Drawn(DrawReason::Repetition) => "repetition",
        Outcome::Drawn(DrawReason::MoveLimit) => "move limit",
        Outcome::Aborted(_) => "aborted",
    }
}
