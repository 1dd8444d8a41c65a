//! The daily puzzle's public message.

use std::time::Duration;

use super::{Appearance, Names, PlayerNames, View, learn_button};
use crate::ai::Puzzle;
use crate::chat::{Button, Control, Message, Style};
use crate::engine::Position;
use crate::model::{Language, PuzzlePost, Solver};
use crate::render::Scene;
use crate::words::{self, markup, say};

/// What the rest of the message leaves to the solvers.
const ROOM_FOR_SOLVERS: usize = 1500;
/// Each reader sees a date in their own zone, and at noon most agree on it.
const HALF_A_DAY: Duration = Duration::from_secs(12 * 60 * 60);

pub fn puzzle_post(post: &PuzzlePost, appearance: Appearance, names: Names) -> View {
    let language = appearance.language;
    let puzzle = Puzzle::daily(post.day.0);
    let position = puzzle.position;
    let difficulty = words::difficulty(language, puzzle.difficulty);
    let date = markup::date(post.day.start() + HALF_A_DAY);
    let mut lines = vec![
        say!(language, "puzzle-post-title", date, difficulty),
        puzzle_task(language, &position),
        say!(language, "puzzle-post-solvers", count = post.solvers.len()),
    ];
    if names == Names::Shown {
        lines.extend(solver_lines(&post.solvers, language));
    }
    lines.push(markup::small(say!(language, "puzzle-post-footer")));
    let players = PlayerNames::of_exercise(&position, language);
    let scene = Scene {
        viewpoint: position.turn(),
        ..players.scene(&position, None, appearance.theme)
    };
    let control = Control::SolveDaily(post.day);
    let solve = Button::new(control, say!(language, "button-solve"));
    let rules = learn_button(language);
    let message = Message::lines(lines).buttons([solve.style(Style::Success), rules]);
    View::new(message, players.picture(scene))
}

pub fn puzzle_task(language: Language, position: &Position) -> String {
    let solver = position.turn();
    let goal = words::heading(language, position.variant(), solver, solver);
    say!(language, "puzzle-task", mark = markup::mark(solver), goal)
}

/// The fewest tries first.
fn solver_lines(solvers: &[Solver], language: Language) -> Option<String> {
    let mut solvers: Vec<_> = solvers.iter().collect();
    solvers.sort_by_key(|solver| solver.tries);
    let entries = solvers.iter().map(|solver| {
        let name = markup::member(&solver.member);
        say!(language, "puzzle-post-solver", name, tries = solver.tries)
    });
    (!solvers.is_empty()).then(|| words::abridged(language, entries, " · ", ROOM_FOR_SOLVERS))
}
