//! `/review`: who stood better when, how accurately each played, and the turning points.

use std::time::Duration;

use itertools::Itertools;
use tokio::sync::watch;

use super::board::Board;
use super::game::{Study, help_notice};
use super::records;
use crate::ai::{Review, TurningPoint};
use crate::chat::{Purpose, Visibility};
use crate::commands::exercise::session;
use crate::commands::prelude::*;
use crate::engine::{Action, History, Move, Score, Seat};
use crate::model::{Mistake, Reason, Source, Spot, Stage, Task};
use crate::render::{self, ChancesChart, Ghost};
use crate::service::{Advice, ServiceError};
use crate::views::exercise::{lesson_button, mistakes_button};
use crate::views::{Picture, caption};
use crate::words::percent;

/// A loser with more than so many in hand has hardly used their walls.
const WALLS_IN_RESERVE: u8 = 2;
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
    let mut lines: Vec<_> = [study.heading(&study.history, language)]
        .into_iter()
        .chain(study.ending.clone())
        .collect();
    let players = accuracies.join(" · ");
    lines.push(say!(language, "review-accuracy", players));
    lines.extend(help_notice(cx)?);
    let points = review.turning_points(study.seat);
    let count = points.len();
    lines.push(say!(language, "review-turning-points", count));
    let mut buttons = Vec::new();
    for (point, number) in points.iter().zip(1u8..) {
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
        marks: points
            .iter()
            .map(|point| (point.action_index + 1, point.seat))
            .collect(),
        theme: cx.theme()?,
    };
    let alt_text = say!(language, "alt-chances");
    let chart = Picture::new("chances.png", alt_text, move || render::chances_png(&chart));
    let label = say!(language, "button-analyse");
    buttons.push(Button::new(Control::Seek(source, 0), label));
    let view = View::new(Message::lines(lines), chart).buttons(buttons);
    cx.reply_in_place(with_advice(cx, view, &study, &review)?)
        .await
}

/// Ends a review with what its reader should learn next, or else whoever erred most.
fn with_advice(cx: &Context, view: View, study: &Study, review: &Review) -> Result<View, Refusal> {
    let language = cx.language;
    let Some(seat) = study
        .seat
        .or(review.mistakes.first().map(|point| point.seat))
    else {
        return Ok(view);
    };
    let player = study.names.label(seat);
    let walls = study.history.position().walls_left(seat);
    let has_lost = matches!(study.result, Some(Score::Win(winner)) if winner != seat);
    let unused = (has_lost && walls > WALLS_IN_RESERVE).then(|| {
        say!(
            language,
            "review-walls-unused",
            player = player.clone(),
            walls
        )
    });
    let Some(stage) = commonest_fault(review, seat) else {
        return Ok(view.line(unused));
    };
    let fault = say!(
        language,
        "review-fault",
        player,
        fault = words::fault(language, stage)
    );
    let lesson = cx
        .tables()
        .person(cx.member.id)?
        .progress
        .next_lesson_of(stage);
    let lesson = lesson.map(|lesson| lesson_button(lesson, language));
    let own_game = match study.source {
        Source::Game(number) if study.seat.is_some() && study.result.is_some() => Some(number),
        _ => None,
    };
    let practise = own_game.map(|number| mistakes_button(Control::MistakesIn(number), language));
    Ok(view
        .line(unused)
        .line(Some(fault))
        .buttons(lesson.into_iter().chain(practise)))
}

/// Of two that are as common, the one with the costlier mistake.
fn commonest_fault(review: &Review, seat: Seat) -> Option<Stage> {
    let own = review.mistakes.iter().filter(|point| point.seat == seat);
    let faults: Vec<_> = own
        .filter_map(|point| Some(point.reason()?.stage(point.mistake.played)))
        .collect();
    let counts = faults.iter().counts();
    faults
        .iter()
        .rev()
        .max_by_key(|fault| counts[fault])
        .copied()
}

/// Shows the position before a mistake, with the move, the better one, and any wall that punishes it.
pub async fn turning_point(cx: &Context, spot @ Spot(source, action): Spot) -> Handled {
    let language = cx.language;
    let (study, review) = reviewed(cx, source).await?;
    let points = review.turning_points(study.seat);
    let found = points
        .iter()
        .find_position(|point| point.action_index == usize::from(action));
    let (index, point) = found.ok_or(ServiceError::Stale)?;
    let mut board = Board::new(cx, &study, action.into())?;
    let number = index + 1;
    let count = points.len();
    let mistake = mistake(&study, &review, point, language);
    let reason = point.reason();
    let better = markup::code(point.better);
    let place = words::describe(
        language,
        board.position(),
        point.better,
        board.perspective(),
    );
    board.lines.truncate(1);
    board.lines.push(say!(
        language,
        "review-turning-point",
        number,
        count,
        mistake
    ));
    board
        .lines
        .extend(reason.map(|reason| words::reason(language, reason, point.seat)));
    // A wall that comes later does its harm in another position than the picture's.
    let wall = reason.and_then(Reason::wall);
    let next_wall = wall.filter(|&wall| point.following.first() == Some(&Move::Wall(wall)));
    if reason.is_none() || wall != next_wall {
        let moves = point.following.iter().map(markup::code).join(" ");
        board.lines.push(say!(language, "review-reply", moves));
    }
    board
        .lines
        .push(say!(language, "review-better", better, place));
    board.scene.mistake = Some(point.mistake.played);
    board.scene.suggestion = Some(point.better);
    board.scene.ghost = next_wall.map(|wall| Ghost { wall, legal: true });
    study
        .names
        .add_steps(&mut board.scene, &point.mistake.position);
    let retry = Button::new(Control::Retry(spot), say!(language, "button-try-again"));
    let chart = Button::new(Control::Review(source), say!(language, "button-chart"));
    board.actions = vec![retry.style(Style::Primary), chart];
    board.actions.extend(points.get(index + 1).map(|next| {
        let control = Control::TurningPoint(Spot::new(source, next.action_index));
        Button::new(control, say!(language, "button-next"))
    }));
    board.show(cx).await
}

/// Makes an exercise of the move at `spot`.
pub async fn retry(cx: &Context, spot @ Spot(source, action): Spot) -> Handled {
    let study = Study::load(cx, source, cx.language).await?;
    let Some((&position, Action::Move(played))) = study.history.actions().nth(action.into()) else {
        return Err(ServiceError::Stale.into());
    };
    if !study
        .allows_advice(cx, &study.until(action.into()), Advice::AtTheEnd)
        .await?
    {
        return Err(ServiceError::RatedPosition.into());
    }
    session::begin(cx, Task::Retry(Mistake { position, played }, spot)).await
}

fn mistake(study: &Study, review: &Review, point: &TurningPoint, language: Language) -> String {
    let [before, after] = review.fall_at(point).map(percent);
    let player = study.names.label(point.seat);
    let played = markup::code(point.mistake.played);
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
    let review = review_of(cx, &study.history).await?;
    Ok((study, review))
}

/// The caller has checked that it helps in no rated game.
pub async fn review_of(cx: &Context, history: &History) -> Result<Review, Refusal> {
    match cx.tables().review(cx.place().club, history)? {
        Some(kept) => Ok(kept),
        None => make_review(cx, history).await,
    }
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
