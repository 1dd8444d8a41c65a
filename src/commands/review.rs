//! `/review`: who stood better when, how accurately each played, and the turning points.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::context::Context;
use super::limits::Expense;
use super::records::{self, Study};
use super::refusal::{Handled, Refusal};
use crate::ai::{Review, TurningPoint};
use crate::boards::draw;
use crate::chat::{CommandSpec, Message, Purpose, Scope, Source, Visibility};
use crate::engine::History;
use crate::engine::Perspective;
use crate::game::Language;
use crate::game::stored::history::Moves;
use crate::render::{self, ChancesChart, Scene};
use crate::words::{self, markup, say};

pub const REVIEW_TIME: Duration = Duration::from_secs(6);
const REPORT_EVERY: Duration = Duration::from_millis(1500);
const MAX_WAITING: usize = 8;

/// Many games begin alike, so this many shared moves do not make two games one.
const OPENING_PLIES: usize = 10;
/// How many moves a record may add to a game, or change at its end, and still be that game.
const NEARLY: usize = 4;

pub fn spec(language: Language) -> CommandSpec {
    let spec = CommandSpec::new(Scope::Anywhere, say!(language, "command-review"));
    records::with_options(spec, language)
}

pub async fn run(cx: &Context) -> Handled {
    match records::source(cx, Purpose::Review).await? {
        Some(source) => give(cx, source).await,
        None => Ok(()),
    }
}

pub async fn give(cx: &Context, source: Source) -> Handled {
    let study = Study::load(cx, source, cx.language).await?;
    let Some(turn) = cx.backend.limits.reviews.try_lock(cx.member.id) else {
        return Err(say!(cx.language, "refuse-review-under-way").into());
    };
    if cx.service().review_pool.waiting() >= MAX_WAITING {
        return Err(say!(cx.language, "refuse-reviews-queued").into());
    }
    cx.charge(Expense::Review)?;
    if is_of_a_running_rated_game(cx, source, &study.history).await? {
        return Err(say!(cx.language, "refuse-review-rated").into());
    }
    cx.defer_reply(Visibility::Private).await;

    let review = analyse(cx, study.history.clone()).await?;
    drop(turn);
    cx.reply(summary(cx, &study, &review).await?).await?;
    for (point, number) in review.turning_points.iter().zip(1..) {
        cx.reply(turning_point(cx, &study, point, number).await?)
            .await?;
    }
    Ok(())
}

async fn is_of_a_running_rated_game(
    cx: &Context,
    source: Source,
    history: &History,
) -> Result<bool, Refusal> {
    let store = Arc::clone(&cx.service().store);
    if let Source::Game(number) = source {
        let game = cx.game(number).await?;
        return Ok(game.is_running() && game.is_rated());
    }
    let own = Vec::from_iter(store.playing(cx.member.id)?.iter().map(|game| game.id));
    let (club, record) = (cx.place().club, Moves::from(history));
    let search = tokio::task::spawn_blocking(move || {
        let games = store.running_rated_moves()?;
        Ok(games
            .iter()
            .any(|(id, game)| is_same_game(&record, game, id.club == club || own.contains(id))))
    });
    search.await.map_err(Refusal::internal)?
}

/// A game still in its opening matches only if it is `nearby`, as strangers' openings would too.
fn is_same_game(record: &Moves, game: &Moves, nearby: bool) -> bool {
    let plies = |moves: &Moves| moves.moves.split_whitespace().count();
    let pairs = record
        .moves
        .split_whitespace()
        .zip(game.moves.split_whitespace());
    let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    let (in_record, in_game) = (plies(record), plies(game));
    record.variant == game.variant
        && match shared {
            0 => false,
            1..=OPENING_PLIES => {
                nearby && shared == in_record.min(in_game) && in_record <= in_game + NEARLY
            }
            _ => shared == in_record || shared + NEARLY >= in_game,
        }
}

async fn analyse(cx: &Context, history: History) -> Result<Review, Refusal> {
    let (reporter, progress) = watch::channel((0, 1));
    let review = cx.service().review_pool.run(move |computer, _| {
        computer.review(&history, REVIEW_TIME, &mut |done, total| {
            reporter.send_modify(|progress| *progress = (done, total));
        })
    });
    let mut review = std::pin::pin!(review);
    let mut shown = None;
    loop {
        let now = *progress.borrow();
        if shown.replace(now) != Some(now) {
            cx.responder
                .show_progress(&progress_bar(cx.language, now))
                .await;
        }
        if let Ok(review) = tokio::time::timeout(REPORT_EVERY, &mut review).await {
            return Ok(review?);
        }
    }
}

fn progress_bar(language: Language, (done, total): (usize, usize)) -> Message {
    const CELLS: usize = 10;
    let full = (CELLS * done / total.max(1)).min(CELLS);
    let bar = "▰".repeat(full) + &"▱".repeat(CELLS - full);
    Message::new(say!(
        language,
        "review-progress",
        bar,
        percent = 100 * done / total.max(1)
    ))
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}

async fn summary(cx: &Context, study: &Study, review: &Review) -> Result<Message, Refusal> {
    let (language, names) = (cx.language, &study.names);
    let seats = study.history.position().variant().seats();
    let accuracies = seats.iter().filter_map(|&seat| {
        let accuracy = review.accuracy[seat.index()]?;
        Some(format!("{} {accuracy:.0}%", names.label(seat)))
    });
    let mut lines = Vec::from_iter(
        [study.title.clone()]
            .into_iter()
            .chain(study.ending.clone()),
    );
    lines.push(say!(
        language,
        "review-accuracy",
        players = Vec::from_iter(accuracies).join(" · ")
    ));
    lines.push(say!(
        language,
        "review-turning-points",
        count = review.turning_points.len()
    ));
    let chart = ChancesChart {
        title: say!(language, "chart-chances"),
        names: seats.iter().map(|&seat| names.plate_name(seat)).collect(),
        chances: review.chances.clone(),
        marks: review
            .turning_points
            .iter()
            .map(|point| point.action_index + 1)
            .collect(),
        theme: cx.theme()?,
    };
    let alt_text = say!(language, "alt-chances");
    let chart = draw("chances.png", &alt_text, move || {
        render::chances_png(&chart)
    })
    .await?;
    Ok(Message::lines(lines).file(chart))
}

async fn turning_point(
    cx: &Context,
    study: &Study,
    point: &TurningPoint,
    number: u8,
) -> Result<Message, Refusal> {
    let (language, names) = (cx.language, &study.names);
    let mut history = study.history.clone();
    history.truncate(point.action_index);
    let (round, player, played) = (
        history.round(),
        names.label(point.seat),
        markup::code(point.played),
    );
    let (before, after) = (percent(point.chance_before), percent(point.chance_after));
    let (better, place) = (
        markup::code(point.better),
        words::describe(
            language,
            history.position(),
            point.better,
            Perspective::default(),
        ),
    );
    let lines = [
        say!(
            language,
            "review-mistake",
            number,
            round,
            player,
            played,
            before,
            after
        ),
        say!(language, "review-better", better, place),
    ];
    let scene = Scene {
        suggestion: Some(point.better),
        mistake: Some(point.played),
        ..names.scene(history.position(), None, cx.theme()?)
    };
    Ok(Message::lines(lines).file(names.picture(scene).await?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Variant;

    #[test]
    fn a_record_is_a_running_game_only_if_it_would_help_in_it() {
        let long = "e2 e8 e3 e7 e4 e6 d3h e6h f3h c6h h3h a6h c4v e4v";
        let moves = |moves: &str| Moves {
            variant: Variant::Classic,
            moves: moves.to_owned(),
        };
        for (record, game, nearby, same) in [
            (long, long, false, true),
            (
                &format!("{long} b5h a4v f5h a2v f7v g6h"),
                long,
                false,
                true,
            ),
            (&long.replace("e4v", "a1h"), long, false, true),
            (long.trim_end_matches(" e4v"), long, false, true),
            ("e2 e8", "e2 e8", true, true),
            ("e2 e8 e3", "e2 e8", true, true),
            ("e2 e8", "e2 e8", false, false),
            (long, "e2 e8", true, false),
            ("e2 e8 e3 e7 a1h", long, true, false),
            ("e2", "", true, false),
        ] {
            assert_eq!(
                is_same_game(&moves(record), &moves(game), nearby),
                same,
                "{record} / {game}"
            );
        }
    }
}
