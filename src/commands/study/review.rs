//! `/review`: who stood better when, how accurately each played, and the turning points.

use std::time::Duration;

use itertools::Itertools;
use tokio::sync::watch;

use super::board::{Board, percent};
use super::game::Study;
use super::{analyse, records};
use crate::ai::{MISTAKE, Review, TurningPoint};
use crate::chat::{Purpose, Target, Visibility};
use crate::commands::prelude::*;
use crate::engine::{Action, History, Move, Position, Seat};
use crate::model::{Source, Spot};
use crate::render::{self, ChancesChart};
use crate::service::{Advice, ServiceError};
use crate::views::{Picture, caption};

const REPORT_EVERY: Duration = Duration::from_millis(1500);

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-review", &records::OPTIONS);

pub async fn run(cx: &Context) -> Handled {
    match records::source(cx, Purpose::Review).await? {
        Some(source) => give(cx, source).await,
        None => Ok(()),
    }
}

pub async fn give(cx: &Context, source: Source) -> Handled {
    let (study, review) = reviewed(cx, source).await?;
    let language = cx.language;
    let names = &study.names;
    let seats = study.history.position().variant().seats();
    let mut accuracies = seats.iter().filter_map(|&seat| {
        Some(format!(
            "{} {:.0}%",
            names.label(seat),
            review.accuracy[seat.index()]?
        ))
    });
    let mut lines: Vec<_> = [study.title.clone()]
        .into_iter()
        .chain(study.ending.clone())
        .collect();
    let players = accuracies.join(" · ");
    lines.push(say!(language, "review-accuracy", players));
    let count = review.turning_points.len();
    lines.push(say!(language, "review-turning-points", count));
    let mut buttons = Vec::new();
    for (point, number) in review.turning_points.iter().zip(1u8..) {
        lines.push(format!(
            "**{number}.** {}",
            mistake(&study, &review, point, language)
        ));
        let control = Control::TurningPoint(Spot::new(source, point.action_index));
        buttons.push(Button::new(control, number.to_string()).style(Style::Primary));
    }
    let chart = ChancesChart {
        title: caption(language, |language| say!(language, "chart-chances")),
        names: seats.iter().map(|&seat| names.plate_name(seat)).collect(),
        chances: review.chances.clone(),
        moves: move_counts(&study.history),
        marks: review
            .turning_points
            .iter()
            .map(|point| (point.action_index + 1, point.seat))
            .collect(),
        theme: cx.theme()?,
    };
    let alt_text = say!(language, "alt-chances");
    let chart = Picture::new("chances.png", alt_text, move || render::chances_png(&chart));
    let label = say!(language, "button-analyse");
    buttons.push(Button::new(Control::Seek(source, 0), label));
    cx.reply_in_place(View::new(Message::lines(lines), chart).buttons(buttons))
        .await
}

/// Shows the position after a mistake, the answer to it, and what that does to each side.
pub async fn turning_point(cx: &Context, spot @ Spot(source, action): Spot) -> Handled {
    let language = cx.language;
    let (study, review) = reviewed(cx, source).await?;
    let points = &review.turning_points;
    let index = points
        .iter()
        .position(|point| point.action_index == usize::from(action));
    let index = index.ok_or(ServiceError::Stale)?;
    let point = &points[index];
    let mut board = Board::new(cx, &study, usize::from(action) + 1)?;
    let before = *study.until(action.into()).position();
    let between = *board.position();
    let after = between.play(point.reply).map_err(Refusal::internal)?;
    let change = |of: fn(&Position, Seat) -> Option<u8>| {
        let mut each = after.pawns().filter_map(|(seat, _)| {
            Some(words::change(seat, of(&before, seat)?, of(&after, seat)?))
        });
        each.join(" · ")
    };
    board.lines.truncate(1);
    let walls = change(|at, seat| Some(at.walls_left(seat)));
    let steps = change(Position::steps_to_go);
    let player = study.names.label(between.turn());
    let reply = markup::code(point.reply);
    let place = words::describe(language, &between, point.reply, board.perspective());
    let number = index + 1;
    let count = points.len();
    let mistake = mistake(&study, &review, point, language);
    board.lines.extend([
        say!(language, "review-turning-point", number, count, mistake),
        say!(language, "review-reply", player, reply, place),
        say!(language, "review-steps", steps),
        say!(language, "review-walls", walls),
    ]);
    if after.winner().is_some() {
        board.lines.truncate(3);
        board.lines.push(say!(language, "review-reply-wins"));
    }
    board.scene.suggestion = Some(point.reply);
    study.names.add_paths(&mut board.scene, &after);
    let retry = Button::new(Control::Retry(spot), say!(language, "button-try-again"));
    board.actions = vec![retry.style(Style::Primary), back_to_chart(source, language)];
    board.actions.extend(points.get(index + 1).map(|next| {
        let control = Control::TurningPoint(Spot::new(source, next.action_index));
        Button::new(control, say!(language, "button-next"))
    }));
    board.show(cx).await
}

/// The position before a mistake, with the computer silent.
pub async fn retry(
    cx: &Context,
    spot @ Spot(source, action): Spot,
    failed_try: Option<(Move, String)>,
) -> Handled {
    let language = cx.language;
    let study = Study::load(cx, source, cx.language).await?;
    let mut board = Board::new(cx, &study, action.into())?;
    let played = played_at(&study, spot)?;
    let player = study.names.label(board.position().turn());
    let code = markup::code(played);
    let task = say!(language, "review-retry", player, played = code);
    board.lines.push(task);
    let (tried, verdict) = failed_try.unzip();
    board.lines.extend(verdict);
    board.target = Target::Retry(spot);
    board.scene.mistake = tried.or(Some(played));
    let label = say!(language, "button-show-best");
    let show = Button::new(Control::Seek(source, action), label);
    board.actions = vec![show, back_to_chart(source, language)];
    board.show(cx).await
}

pub async fn judge_retry(cx: &Context, spot @ Spot(source, action): Spot, chosen: Move) -> Handled {
    let language = cx.language;
    let study = Study::load(cx, source, cx.language).await?;
    let line = study.until(action.into());
    if !study.allows_advice(cx, &line, Advice::AtTheEnd).await? {
        return Err(say!(language, "refuse-rated-position").into());
    }
    cx.charge(Expense::Analysis)?;
    let mover = line.position().turn();
    let judged = cx.think(move |computer| {
        let chances = computer.chances_after(&line, chosen)?;
        Some((computer.best_line(&line)?, chances))
    });
    let (best, chances) = judged.await?.ok_or(ServiceError::Stale)?;
    let loss = best.chances[mover.index()] - chances[mover.index()];
    let tried = markup::code(chosen);
    let chance = percent(&chances, mover);
    if chosen == best.best {
        analyse::play(cx, spot, chosen, Some(say!(language, "retry-best", tried))).await
    } else if loss < MISTAKE / 2.0 && chosen != played_at(&study, spot)? {
        let best = markup::code(best.best);
        let praise = Some(say!(language, "retry-good", tried, best));
        analyse::play(cx, spot, chosen, praise).await
    } else {
        let best = percent(&best.chances, mover);
        let failed_try = Some((chosen, say!(language, "retry-worse", tried, chance, best)));
        retry(cx, spot, failed_try).await
    }
}

fn played_at(study: &Study, Spot(_, action): Spot) -> Result<Move, Refusal> {
    match study.history.actions().nth(action.into()) {
        Some((_, Action::Move(played))) => Ok(played),
        _ => Err(ServiceError::Stale.into()),
    }
}

fn back_to_chart(source: Source, language: Language) -> Button {
    Button::new(Control::Review(source), say!(language, "button-chart"))
}

fn mistake(study: &Study, review: &Review, point: &TurningPoint, language: Language) -> String {
    let [before, after] =
        [0, 1].map(|later| percent(&review.chances[point.action_index + later], point.seat));
    let player = study.names.label(point.seat);
    let played = markup::code(point.played);
    let number = study.until(point.action_index + 1).plies();
    say!(
        language,
        "review-mistake",
        number,
        player,
        played,
        before,
        after
    )
}

/// How many moves have been made at the start, and after each action. A player's leaving is none.
fn move_counts(history: &History) -> Vec<usize> {
    let counts = history.actions().scan(0, |count, (_, action)| {
        *count += usize::from(matches!(action, Action::Move(_)));
        Some(*count)
    });
    [0].into_iter().chain(counts).collect()
}

/// A game and its review, with the caller's own mistakes first.
async fn reviewed(cx: &Context, source: Source) -> Result<(Study, Review), Refusal> {
    let study = Study::load(cx, source, cx.language)
        .await?
        .with_moves(cx.language)?;
    if !study
        .allows_advice(cx, &study.history, Advice::Throughout)
        .await?
    {
        return Err(say!(cx.language, "refuse-review-rated").into());
    }
    let mut review = match cx.tables().review(cx.place().club, &study.history)? {
        Some(kept) => kept,
        None => make_review(cx, &study.history).await?,
    };
    review
        .turning_points
        .sort_by_key(|point| Some(point.seat) != study.seat);
    Ok((study, review))
}

async fn make_review(cx: &Context, history: &History) -> Result<Review, Refusal> {
    let Some(_turn) = cx.backend.limits.reviews.try_lock(cx.member.id) else {
        return Err(say!(cx.language, "refuse-review-under-way").into());
    };
    let Ok(_place) = cx.backend.limits.review_places.0.try_acquire() else {
        return Err(say!(cx.language, "refuse-reviews-queued").into());
    };
    cx.charge(Expense::Review)?;
    if cx.responder.pressed_in_private() {
        cx.responder.defer().await
    } else {
        cx.defer_reply(Visibility::Private).await
    }
    let review = search(cx, history.clone()).await?;
    let club = cx.place().club;
    cx.service()
        .keep_review(club, history, review.clone())
        .await;
    Ok(review)
}

async fn search(cx: &Context, history: History) -> Result<Review, Refusal> {
    let (reporter, progress) = watch::channel((0, 1));
    let review = cx.service().pool.review(move |computer| {
        computer.review(&history, &mut |done, total| {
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
    let percent = 100 * done / total.max(1);
    Message::new(say!(language, "review-progress", bar, percent))
}
