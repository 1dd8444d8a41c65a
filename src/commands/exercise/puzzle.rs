//! `/puzzle`: the day's puzzle, and more on demand, solved in private.

use strum::VariantArray;

use super::session::Session;
use super::verdict;
use crate::ai::{Difficulty, Puzzle};
use crate::commands::prelude::*;
use crate::model::{Day, PuzzleId, Revision};
use crate::service::OpenExercise;
use crate::views::action_line;
use crate::views::exercise::{another_button, daily_button, puzzle_title};

const DIFFICULTY: CommandOption<Difficulty> = CommandOption::new("difficulty", "option-difficulty");

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-puzzle", &[&DIFFICULTY]);

pub async fn run(cx: &Context) -> Handled {
    match cx.option(&DIFFICULTY)? {
        None => {
            let puzzle = cx
                .service()
                .open_puzzle(cx.member.id, cx.place().channel, cx.puzzle_day()?)
                .await?;
            open(cx, puzzle).await
        }
        difficulty => another(cx, difficulty).await,
    }
}

pub async fn another(cx: &Context, difficulty: Option<Difficulty>) -> Handled {
    let opening = cx.service().open_another_puzzle(
        cx.member.id,
        cx.place().channel,
        cx.puzzle_day()?,
        difficulty,
    );
    open(cx, opening.await?).await
}

/// From a button for `day`'s puzzle, such as the one on a server's post.
pub async fn solve_daily(cx: &Context, day: Day) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let (today, next_comes) = cx.puzzle_day_and_end()?;
    let solver = cx.tables().person(cx.member.id)?.progress;
    let puzzle = Puzzle::daily(today.0).id;
    let when = markup::relative(next_comes);
    let message = if day != today {
        let button = daily_button(today, language);
        Message::new(say!(language, "puzzle-post-old")).buttons([button.style(Style::Primary)])
    } else if solver.has_solved(today) {
        // They may have done so elsewhere.
        let club = cx.place().club;
        cx.service().list_solver(club, &cx.member, today).await?;
        Message::new(say!(language, "puzzle-post-solved", when)).buttons([another_button(language)])
    } else if solver.has_given_up(today) {
        let control = Control::PuzzleSolution(puzzle, 1);
        let solution = Button::new(control, say!(language, "button-solution"));
        Message::new(say!(language, "puzzle-post-given-up", when))
            .buttons([solution, another_button(language)])
    } else {
        let opening = cx
            .service()
            .open_daily_puzzle(cx.member.id, cx.place().channel, today);
        return open(cx, opening.await?).await;
    };
    cx.reply_in_place(message).await
}

pub async fn ask_to_give_up(cx: &Context, revision: Revision) -> Handled {
    let language = cx.language;
    let Session(open) = Session::load(cx, revision)?;
    let question = Message::new(match open.day_at_stake() {
        Some(day) => say!(
            language,
            "puzzle-give-up-ask",
            streak = open.progress.streak(day)
        ),
        None => say!(language, "puzzle-give-up-ask-plain"),
    });
    let give_up = Button::new(Control::GiveUp(revision), say!(language, "button-reveal"));
    let go_on = Button::new(
        Control::ShowExercise(revision),
        say!(language, "button-keep-trying"),
    );
    cx.reply_in_place(question.asking(give_up, go_on.style(Style::Primary)))
        .await
}

pub async fn give_up(cx: &Context, revision: Revision) -> Handled {
    let Session(mut open) = Session::load(cx, revision)?;
    let id = open.attempt.task.puzzle().ok_or(Refusal::Unknown)?;
    cx.service()
        .give_up_exercise(cx.member.id, &mut open)
        .await?;
    show_solution(cx, id, 1).await
}

/// Shows the position after so many of the solution's moves.
pub async fn show_solution(cx: &Context, id: PuzzleId, moves: u8) -> Handled {
    let language = cx.language;
    let exercise = Puzzle::get(id).ok_or(Refusal::Unknown)?.exercise();
    cx.charge(Expense::Analysis)?;
    let mut line = cx
        .think(move |computer| computer.solution(exercise))
        .await?;
    let total = line.plies();
    line.truncate(moves.into());
    let (names, mut scene) = verdict::scene(cx, &line)?;
    let event = match line.actions().next_back() {
        Some((before, action)) if before.turn() == exercise.position.turn() => {
            say!(language, "puzzle-you-play", played = markup::code(action))
        }
        Some((before, action)) => action_line(&names, before, action),
        None => say!(language, "replay-start"),
    };
    let number = line.plies();
    let progress = say!(language, "puzzle-solution", number, total, event);
    let mut lines = vec![puzzle_title(id, false, language), progress];
    let view = if line.plies() == total {
        lines.extend(verdict::conclusion(exercise.judge, &line, language));
        verdict::race(cx, &line, lines)?
    } else {
        names.add_paths(&mut scene, line.position());
        View::new(Message::lines(lines), names.picture(scene))
    };
    let appearance = cx.appearance()?;
    let step = |sign, words, to: u8| {
        Button::new(
            Control::PuzzleSolution(id, to),
            appearance.label(sign, |_| words),
        )
        .enabled(to != moves && usize::from(to) <= total)
    };
    let buttons = [
        step(
            "◀",
            say!(language, "button-move-back"),
            moves.saturating_sub(1),
        ),
        step(
            "▶",
            say!(language, "button-move-on"),
            moves.saturating_add(1),
        ),
        another_button(language),
    ];
    cx.reply_in_place(view.buttons(buttons)).await
}

async fn open(cx: &Context, puzzle: OpenExercise) -> Handled {
    Session(puzzle).show(cx).await
}

impl OptionType for Difficulty {
    fn kind(language: Language) -> OptionKind {
        let choice =
            |&difficulty| Choice::new(&words::difficulty(language, difficulty), difficulty);
        OptionKind::Choice(Self::VARIANTS.iter().map(choice).collect())
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}
