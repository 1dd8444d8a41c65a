//! `/export`.

use crate::app::board::Cast;
use crate::app::call::Call;
use crate::app::message::{MAX_TEXT, length};
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{markup, say};
use crate::app::{File, Message};
use crate::engine::{Record, Score};
use crate::game::{DrawReason, Exit, Game, GameNumber, Language, Outcome, Victory};

pub async fn send(call: &Call, number: Option<GameNumber>) -> Handled {
    let game = match number {
        Some(number) => call.game(number)?,
        None => call.latest_game()?.ok_or(Refusal::NoGame)?,
    };
    let (record, number) = (record(&game).to_string(), game.id.number);
    let title = say!(call.language, "export-title", number = number.0);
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
    call.whisper(Message::new(text).file(file)).await;
    Ok(())
}

/// Programs read records too, so the tags are in English whoever asks.
fn record(game: &Game) -> Record {
    let outcome = game.finish().map(|finish| finish.outcome);
    let score = outcome.map_or(Score::Undecided, Outcome::score);
    let mut record = Record::new(game.history().clone(), score);
    record.add_tag("Game", game.id.number);
    record.add_tag(
        "Date",
        game.started.utc().date().to_string().replace('-', "."),
    );
    let cast = Cast::of_game(game, Language::English);
    for (seat, _) in game.players() {
        record.add_player(seat, cast.plain(seat));
    }
    record.add_tag("Clock", game.time_control().name());
    record.add_tag("Rated", if game.is_rated() { "yes" } else { "no" });
    if let Some(outcome) = outcome {
        record.add_tag("Termination", termination(outcome));
    }
    record
}

fn termination(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won {
            by: Victory::Goal, ..
        } => "goal",
        Outcome::Won {
            by: Victory::Forfeit(Exit::Resignation),
            ..
        } => "resignation",
        Outcome::Won {
            by: Victory::Forfeit(Exit::Time),
            ..
        } => "time",
        Outcome::Drawn(DrawReason::Agreement) => "agreement",
        Outcome::Drawn(DrawReason::Repetition) => "repetition",
        Outcome::Drawn(DrawReason::MoveLimit) => "move limit",
        Outcome::Aborted(_) => "aborted",
    }
}
