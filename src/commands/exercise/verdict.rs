//! What a member is shown when their move has solved an exercise, or lost it.

use itertools::Itertools;

use crate::ai::{Comparison, Verdict};
use crate::commands::prelude::*;
use crate::commands::study::keep;
use crate::engine::{History, Move, Record, Score};
use crate::model::{Day, Judge, Reason, Spot, Task};
use crate::render::{LastMove, Scene, Spotlight};
use crate::service::OpenExercise;
use crate::views::exercise;
use crate::words::percent;

const MOVES_LISTED: usize = 8;

/// Plays the line out on the board, and says why it loses.
pub async fn refute(
    cx: &Context,
    open: &OpenExercise,
    verdict: &Verdict,
    wrong: Move,
    rating: Option<String>,
) -> Handled {
    let language = cx.language;
    let line = &verdict.line;
    let plies = open.history.plies() + 1;
    let played = markup::code(wrong);
    let mut lines = vec![exercise::title(&open.attempt, cx.puzzle_day()?, language)];
    let (headline, told) = match verdict.comparison {
        Some(Comparison {
            with_best,
            with_played,
            ..
        }) if percent(with_played) < percent(with_best) => {
            let chance = percent(with_played);
            let best = percent(with_best);
            (
                say!(language, "retry-worse", tried = played, chance, best),
                plies,
            )
        }
        _ => {
            let reply = move_at(line, plies);
            (say!(language, "puzzle-wrong", played, reply), plies + 1)
        }
    };
    lines.push(headline);
    let solver = open.history.position().turn();
    lines.extend(
        verdict
            .reason
            .map(|reason| words::reason(language, reason, solver)),
    );
    lines.extend(continuation(line, told, language));
    let again = Button::new(
        Control::ShowExercise(open.attempt.revision),
        say!(language, "button-try-again"),
    );
    let mut buttons = vec![
        again.style(Style::Primary),
        exercise::way_out(&open.attempt, language),
    ];
    // An ending may be the day's, whose answer the analysis board would give away.
    if open.exercise.judge.is_search() {
        buttons.push(analyse_button(cx, line, plies).await?);
    }
    // That reason has counted the steps already.
    if !matches!(verdict.reason, Some(Reason::RaceLost { .. })) {
        lines.extend(conclusion(open.exercise.judge, line, language));
    }
    let view = race(cx, line, lines)?;
    cx.reply_in_place(view.line(rating.map(markup::small)).buttons(buttons))
        .await
}

pub async fn congratulate(
    cx: &Context,
    open: &OpenExercise,
    verdict: &Verdict,
    chosen: Move,
    rating: Option<String>,
) -> Handled {
    let language = cx.language;
    let judge = open.exercise.judge;
    let tried = markup::code(chosen);
    let praise = match (judge, verdict.comparison) {
        (Judge::BetterThan(_), Some(Comparison { best, .. })) if best != chosen => {
            say!(language, "retry-good", tried, best = markup::code(best))
        }
        (Judge::BetterThan(_), _) => say!(language, "retry-best", tried),
        _ if open.attempt.helped => say!(language, "puzzle-solved-with-help"),
        _ => say!(language, "puzzle-solved"),
    };
    let mut lines = vec![
        exercise::title(&open.attempt, cx.puzzle_day()?, language),
        praise,
    ];
    lines.extend(continuation(
        &verdict.line,
        open.history.plies() + 1,
        language,
    ));
    lines.extend(conclusion(judge, &verdict.line, language));
    let view = race(cx, &verdict.line, lines)?;
    let view = match (open.attempt.task, open.attempt.task.lesson()) {
        (_, Some(lesson)) => exercise::after_lesson(view, lesson, &open.progress, language),
        (Task::Mistake(_), _) => {
            let mistakes = cx.tables().mistakes(cx.member.id)?;
            exercise::after_mistake(view, &mistakes, Day::of(cx.now.wall), language)
        }
        (Task::Retry(_, Spot(source, actions)), _) => {
            let analyse = Button::new(
                Control::Seek(source, actions),
                say!(language, "button-analyse"),
            );
            view.buttons([
                exercise::way_out(&open.attempt, language).style(Style::Primary),
                analyse,
            ])
        }
        _ => exercise::after_puzzle(
            view,
            &open.progress,
            rating,
            cx.puzzle_day_and_end()?,
            language,
        ),
    };
    cx.reply_in_place(view).await
}

/// The end of a line, from the solver's side.
pub fn scene(cx: &Context, line: &History) -> Result<(PlayerNames, Scene), Refusal> {
    let names = PlayerNames::of_exercise(line.start(), cx.language);
    let scene = Scene {
        viewpoint: line.start().turn(),
        ..names.latest_scene(line, None, cx.theme()?)
    };
    Ok((names, scene))
}

async fn analyse_button(cx: &Context, line: &History, plies: usize) -> Result<Button, Refusal> {
    let source = keep(cx, &Record::new(line.clone(), Score::Undecided), None).await?;
    let Spot(source, actions) = Spot::new(source, plies);
    Ok(Button::new(
        Control::Seek(source, actions),
        say!(cx.language, "button-analyse"),
    ))
}

/// Where a line ends, with the paths and steps that show who wins the race.
pub fn race(cx: &Context, line: &History, lines: Vec<String>) -> Result<View, Refusal> {
    let position = *line.position();
    let (names, mut scene) = scene(cx, line)?;
    scene.last_moves = LastMove::through_replay(line).last().unwrap_or_default();
    if scene.spotlight == Spotlight::Mover {
        names.add_paths(&mut scene, &position);
        scene
            .plates
            .iter_mut()
            .for_each(|plate| plate.status = None);
        scene.spotlight = Spotlight::Nobody;
    }
    Ok(View::new(Message::lines(lines), names.picture(scene)))
}

/// Who wins the race at the end of a line, or else that nothing is proved.
pub fn conclusion(judge: Judge, line: &History, language: Language) -> Vec<String> {
    let position = line.position();
    let solver = line.start().turn();
    let [own, rival] = [solver, position.seat_after(solver)]
        .map(|seat| position.steps_to_go(seat).unwrap_or_default());
    let mut lines = Vec::new();
    if judge.is_proof() {
        lines.extend((own > 0).then(|| say!(language, "puzzle-race", own, rival)));
        lines.extend((own < rival).then(|| say!(language, "puzzle-race-won")));
    } else if judge.is_search() {
        lines.push(markup::small(say!(language, "puzzle-by-search")));
    }
    lines
}

/// The move of `line` that has `plies` before it.
pub fn move_at(line: &History, plies: usize) -> String {
    let played = line.moves().nth(plies);
    played
        .map(|(_, played)| markup::code(played))
        .unwrap_or_default()
}

/// The moves of `line` after its first `skipped`, if there are any. Of many, only the walls.
fn continuation(line: &History, skipped: usize, language: Language) -> Option<String> {
    let mut moves: Vec<_> = line
        .moves()
        .skip(skipped)
        .map(|(_, played)| played)
        .collect();
    let is_long = moves.len() > MOVES_LISTED;
    moves.retain(|played| !is_long || matches!(played, Move::Wall(_)));
    let moves = moves.into_iter().map(markup::code).join(" ");
    match (moves.is_empty(), is_long) {
        (true, _) => None,
        (false, true) => Some(say!(language, "puzzle-walls-follow", moves)),
        (false, false) => Some(say!(language, "puzzle-goes-on", moves)),
    }
}
