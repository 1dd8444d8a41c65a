//! Pictures of a puzzle from the solver's side, and the steps through its solution.

use crate::ai::{Judge, Puzzle};
use crate::commands::prelude::*;
use crate::engine::{History, Move};
use crate::model::{Day, PuzzleId};
use crate::render::{LastMove, Scene, Spotlight};
use crate::views::action_line;

pub fn title(puzzle: &Puzzle, day: Option<Day>, language: Language) -> String {
    let difficulty = words::difficulty(language, puzzle.difficulty);
    match day {
        Some(_) => say!(language, "puzzle-daily", difficulty),
        None => {
            let number = puzzle.id.0;
            say!(language, "puzzle-numbered", number, difficulty)
        }
    }
}

pub fn scene(cx: &Context, line: &History) -> Result<(PlayerNames, Scene), Refusal> {
    let names = PlayerNames::of_puzzle(line.start(), cx.language);
    let scene = Scene {
        viewpoint: line.start().turn(),
        ..names.latest_scene(line, None, cx.theme()?)
    };
    Ok((names, scene))
}

/// Where a line ends, with the paths and steps that show who wins the race.
pub fn race(
    cx: &Context,
    puzzle: &Puzzle,
    line: &History,
    mut lines: Vec<String>,
) -> Result<View, Refusal> {
    let language = cx.language;
    let position = *line.position();
    let solver = line.start().turn();
    let (names, mut scene) = scene(cx, line)?;
    scene.last_moves = LastMove::latest(line, 2);
    if scene.spotlight == Spotlight::Mover {
        names.add_paths(&mut scene, &position);
        scene
            .plates
            .iter_mut()
            .for_each(|plate| plate.status = None);
        scene.spotlight = Spotlight::Nobody;
    }
    let [own, rival] = [solver, position.seat_after(solver)]
        .map(|seat| position.steps_to_go(seat).unwrap_or_default());
    lines.push(match puzzle.judge {
        Judge::Proof => say!(language, "puzzle-race", own, rival),
        Judge::Search { .. } => markup::small(say!(language, "puzzle-by-search")),
    });
    let is_won = puzzle.judge == Judge::Proof && own < rival;
    lines.extend(is_won.then(|| say!(language, "puzzle-race-won")));
    Ok(View::new(Message::lines(lines), names.picture(scene)))
}

/// The moves of `line` after its first `skipped`, if there are any.
pub fn continuation(line: &History, skipped: usize, language: Language) -> Option<String> {
    let code = |(_, played): (_, Move)| markup::code(played);
    let moves: Vec<_> = line.moves().skip(skipped).map(code).collect();
    (!moves.is_empty()).then(|| say!(language, "puzzle-goes-on", moves = moves.join(" ")))
}

pub fn another_button(language: Language) -> Button {
    Button::new(Control::NextPuzzle, say!(language, "button-next-puzzle")).style(Style::Primary)
}

/// Shows the position after so many of the solution's moves.
pub async fn show_solution(cx: &Context, id: PuzzleId, moves: u8) -> Handled {
    let language = cx.language;
    let puzzle = Puzzle::get(id).ok_or(Refusal::Unknown)?;
    cx.charge(Expense::Analysis)?;
    let mut line = cx.think(move |computer| computer.solution(&puzzle)).await?;
    let total = line.plies();
    line.truncate(moves.into());
    let (names, mut scene) = scene(cx, &line)?;
    let event = match line.actions().next_back() {
        Some((before, action)) if before.turn() == puzzle.position.turn() => {
            say!(language, "puzzle-you-play", played = markup::code(action))
        }
        Some((before, action)) => action_line(&names, before, action),
        None => say!(language, "replay-start"),
    };
    let number = line.plies();
    let progress = say!(language, "puzzle-solution", number, total, event);
    let lines = vec![title(&puzzle, None, language), progress];
    let message = if line.plies() == total {
        race(cx, &puzzle, &line, lines)?
    } else {
        names.add_paths(&mut scene, line.position());
        View::new(Message::lines(lines), names.picture(scene))
    };
    let appearance = cx.appearance()?;
    let step = |label, to: u8| {
        Button::new(Control::PuzzleSolution(id, to), label)
            .enabled(to != moves && usize::from(to) <= total)
    };
    let steps = [
        step(
            appearance.label("◀", |language| say!(language, "button-move-back")),
            moves.saturating_sub(1),
        ),
        step(
            appearance.label("▶", |language| say!(language, "button-move-on")),
            moves.saturating_add(1),
        ),
    ];
    cx.reply_in_place(message.buttons(steps.into_iter().chain([another_button(language)])))
        .await
}
