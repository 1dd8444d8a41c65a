//! Steps through the whole solution of a puzzle that was given up.

use super::view;
use crate::ai::Puzzle;
use crate::chat::{Button, Control, Message};
use crate::commands::{Context, Expense, Handled, Refusal};
use crate::model::PuzzleId;
use crate::views::{View, action_line};
use crate::words::{markup, say};

/// Shows the position after so many of its moves.
pub async fn show(cx: &Context, id: PuzzleId, moves: u8) -> Handled {
    let language = cx.language;
    let puzzle = Puzzle::get(id).ok_or(Refusal::Unknown)?;
    cx.charge(Expense::Analysis)?;
    let mut line = cx.think(move |computer| computer.solution(&puzzle)).await?;
    let total = line.plies();
    line.truncate(moves.into());
    let (names, mut scene) = view::scene(cx, &line)?;
    let event = match line.actions().next_back() {
        Some((before, action)) if before.turn() == puzzle.position.turn() => {
            say!(language, "puzzle-you-play", played = markup::code(action))
        }
        Some((before, action)) => action_line(&names, before, action),
        None => say!(language, "replay-start"),
    };
    let lines = vec![
        view::title(&puzzle, None, language),
        say!(
            language,
            "puzzle-solution",
            number = line.plies(),
            total,
            event
        ),
    ];
    let message = if line.plies() == total {
        view::race(cx, &puzzle, &line, lines)?
    } else {
        names.add_paths(&mut scene, line.position());
        View::new(Message::lines(lines), names.picture(scene))
    };
    let step = |label, to: u8| {
        Button::new(Control::PuzzleSolution(id, to), label)
            .enabled(to != moves && usize::from(to) <= total)
    };
    let steps = [
        step("◀", moves.saturating_sub(1)),
        step("▶", moves.saturating_add(1)),
    ];
    cx.reply_in_place(message.buttons(steps.into_iter().chain([view::another_button(language)])))
        .await
}
