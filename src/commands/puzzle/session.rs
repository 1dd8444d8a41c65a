//! A member's open puzzle: judging their moves, and showing it.

use super::{solution, view};
use crate::ai::{Puzzle, PuzzleOutcome};
use crate::chat::{Button, Control, Message, Style, Target};
use crate::commands::refusal::illegal;
use crate::commands::{Context, Expense, Handled, Refusal};
use crate::engine::{Action, History, Move, Notation, Perspective, Position};
use crate::model::stored::history::Moves;
use crate::model::{Attempt, Day, Language, PuzzleRecord, PuzzleStep, Revision, Solver};
use crate::views::{Picker, PlayerNames, wall_buttons, with_steps};
use crate::words::{self, markup, say};

pub struct PuzzleSession {
    puzzle: Puzzle,
    attempt: Attempt,
    history: History,
    solver: PuzzleRecord,
}

fn stale(cx: &Context) -> Refusal {
    say!(cx.language, "refuse-puzzle-stale").into()
}

fn plays_here(cx: &Context) -> Result<bool, Refusal> {
    Ok(cx
        .running_game()?
        .is_some_and(|game| game.contender(cx.member.id).is_ok()))
}

/// Puts the caller on this server's post of `day`'s puzzle, if it has one.
pub(super) async fn list_solver(cx: &Context, record: &PuzzleRecord, day: Day) -> Handled {
    let store = cx.store();
    let club = cx.place().club;
    if store.puzzle_post(club)?.is_some() {
        let solver = Solver {
            member: cx.member.clone(),
            tries: record.tries(day),
        };
        store
            .update_puzzle_post(club, move |post| post.add_solver(day, solver))
            .await?;
    }
    Ok(())
}

impl PuzzleSession {
    /// The puzzle that `/move` is for: one that is open in a channel where the caller has no game.
    pub fn open_for_typing(cx: &Context) -> Result<Option<Self>, Refusal> {
        let solver = cx.store().person(cx.member.id)?.puzzles;
        match solver.attempt.as_ref().and_then(|attempt| attempt.open_in) {
            Some(channel) if channel == cx.place().channel && !plays_here(cx)? => {
                Self::of(cx, solver).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn load(cx: &Context, revision: Revision) -> Result<Self, Refusal> {
        let session = Self::of(cx, cx.store().person(cx.member.id)?.puzzles)?;
        (session.attempt.revision == revision)
            .then_some(session)
            .ok_or_else(|| stale(cx))
    }

    pub(super) fn of(cx: &Context, solver: PuzzleRecord) -> Result<Self, Refusal> {
        let attempt = solver.attempt.clone().ok_or_else(|| stale(cx))?;
        let puzzle = Puzzle::get(attempt.puzzle).ok_or_else(|| stale(cx))?;
        let mut history = History::starting_at(puzzle.position);
        for word in attempt.moves.split_whitespace() {
            history.push_text(word).map_err(|_| stale(cx))?;
        }
        Ok(Self {
            puzzle,
            attempt,
            history,
            solver,
        })
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The solver is at the bottom.
    pub fn perspective(&self) -> Perspective {
        let start = self.puzzle.position;
        start.variant().perspective(start.turn())
    }

    pub async fn play(mut self, cx: &Context, attempt: Notation) -> Handled {
        let language = cx.language;
        let position = *self.position();
        let puzzle = self.puzzle;
        let names = PlayerNames::of_puzzle(&puzzle.position, language);
        let chosen = (attempt.to_move(&position))
            .map_err(|reason| illegal(&names, &position, attempt, reason))?;
        cx.charge(Expense::Analysis)?;
        let mut line = self.history.clone();
        line.push(Action::Move(chosen)).map_err(Refusal::internal)?;
        let played = line.plies();
        let (step, line) = cx
            .think(move |computer| {
                let step = match computer.check_puzzle_move(&puzzle, &position, chosen) {
                    PuzzleOutcome::Continue(reply) => {
                        line.push(Action::Move(reply)).map(|()| PuzzleStep::Right)
                    }
                    PuzzleOutcome::Wrong => {
                        computer.refute(&puzzle, &mut line);
                        Ok(PuzzleStep::Wrong)
                    }
                    PuzzleOutcome::Solved => {
                        computer.show_win(&puzzle, &mut line);
                        Ok(PuzzleStep::Solved)
                    }
                };
                (step, line)
            })
            .await?;
        let step = step.map_err(Refusal::internal)?;
        if step == PuzzleStep::Right {
            self.attempt.moves = Moves::from(&line).moves;
            self.history = line.clone();
        }
        let rating = self.save(cx, step).await?;
        let reply = line
            .moves()
            .nth(played)
            .map(|(_, reply)| markup::code(reply))
            .unwrap_or_default();
        match step {
            PuzzleStep::Right => {
                self.show(
                    cx,
                    Some(say!(
                        language,
                        "puzzle-right",
                        played = markup::code(chosen),
                        reply
                    )),
                )
                .await
            }
            PuzzleStep::Solved => self.congratulate(cx, &line, played, rating).await,
            PuzzleStep::Wrong | PuzzleStep::GaveUp => {
                self.show_refutation(cx, &line, chosen, reply, rating).await
            }
        }
    }

    /// A daily puzzle is given up only after a warning.
    pub(super) async fn ask_to_give_up(self, cx: &Context) -> Handled {
        let language = cx.language;
        let revision = self.attempt.revision;
        let Some(day) = self.attempt.day.filter(|_| !self.attempt.helped) else {
            return self.give_up(cx).await;
        };
        let question = say!(
            language,
            "puzzle-give-up-ask",
            streak = self.solver.streak(day)
        );
        let buttons = [
            Button::new(
                Control::ShowPuzzle(revision),
                say!(language, "button-keep-trying"),
            )
            .style(Style::Primary),
            Button::new(Control::GiveUp(revision), say!(language, "button-reveal"))
                .style(Style::Danger),
        ];
        cx.reply_in_place(Message::new(question).buttons(buttons))
            .await
    }

    pub(super) async fn give_up(mut self, cx: &Context) -> Handled {
        self.save(cx, PuzzleStep::GaveUp).await?;
        solution::show(cx, self.puzzle.id, 1).await
    }

    pub async fn pick_a_wall(&self, cx: &Context, picker: Picker) -> Handled {
        let (names, scene) = view::scene(cx, &self.history)?;
        let target = Target::Puzzle(self.attempt.revision);
        cx.reply_in_place(
            picker
                .message(&names, scene, self.position().turn(), target)
                .await?,
        )
        .await
    }

    pub async fn show(&self, cx: &Context, news: Option<String>) -> Handled {
        let language = cx.language;
        let position = self.position();
        let today = Day::of(cx.now.wall);
        let (names, scene) = view::scene(cx, &self.history)?;
        let goal = words::heading(
            language,
            position.variant(),
            position.turn(),
            position.turn(),
        );
        let mut lines = vec![
            self.title(language),
            say!(
                language,
                "puzzle-task",
                mark = markup::mark(position.turn()),
                goal
            ),
        ];
        lines.extend(news);
        lines.extend(plays_here(cx)?.then(|| markup::small(say!(language, "puzzle-buttons-only"))));
        let target = Target::Puzzle(self.attempt.revision);
        let mut tools = wall_buttons(
            target,
            self.perspective(),
            position.walls_left(position.turn()) > 0,
            language,
        );
        tools.push(self.give_up_button(language));
        let is_daily_waiting = self.attempt.day != Some(today)
            && !self.solver.has_solved(today)
            && !self.solver.has_given_up(today);
        let daily = is_daily_waiting.then(|| {
            Button::new(
                Control::SolveDaily(today),
                say!(language, "button-todays-puzzle"),
            )
        });
        let message = Message::lines(lines).file(names.picture(scene).await?);
        let message = with_steps(message, target, position, self.perspective(), true);
        cx.reply_in_place(message.buttons(tools).buttons(daily))
            .await
    }

    /// Outdates the buttons that are showing, and says how the solver's rating has changed, if it
    /// has. Of two presses at once, only the first is saved.
    async fn save(&mut self, cx: &Context, step: PuzzleStep) -> Result<Option<String>, Refusal> {
        let attempt = self.attempt.clone();
        let before = self.solver.rating_or_first();
        let saving = cx.store().update_solver(
            cx.member.id,
            self.puzzle.first_rating(),
            move |person, puzzle| person.puzzles.advance(attempt, step, puzzle),
        );
        let (person, attempt) = saving.await?;
        self.attempt = attempt.ok_or_else(|| stale(cx))?;
        self.solver = person.puzzles;
        let after = self.solver.rating_or_first();
        let change = format!("{:+}", after.points() - before.points());
        let rating = words::rating(after.points(), after.is_provisional());
        Ok((after != before).then(|| say!(cx.language, "puzzle-rating", rating, change)))
    }

    fn title(&self, language: Language) -> String {
        view::title(&self.puzzle, self.attempt.day, language)
    }

    fn give_up_button(&self, language: Language) -> Button {
        Button::new(
            Control::RevealPuzzle(self.attempt.revision),
            say!(language, "button-reveal"),
        )
    }

    async fn show_refutation(
        &self,
        cx: &Context,
        line: &History,
        wrong: Move,
        reply: String,
        rating: Option<String>,
    ) -> Handled {
        let language = cx.language;
        let mut lines = vec![
            self.title(language),
            say!(
                language,
                "puzzle-wrong",
                played = markup::code(wrong),
                reply
            ),
        ];
        lines.extend(view::continuation(line, self.history.plies() + 2, language));
        let mut message = view::race(cx, &self.puzzle, line, lines).await?;
        message.text =
            Message::lines([message.text].into_iter().chain(rating.map(markup::small))).text;
        let again = Button::new(
            Control::ShowPuzzle(self.attempt.revision),
            say!(language, "button-try-again"),
        );
        cx.reply_in_place(
            message.buttons([again.style(Style::Primary), self.give_up_button(language)]),
        )
        .await
    }

    /// The solver made the first `played` moves of `line`.
    async fn congratulate(
        &self,
        cx: &Context,
        line: &History,
        played: usize,
        rating: Option<String>,
    ) -> Handled {
        let language = cx.language;
        let today = Day::of(cx.now.wall);
        let solver = &self.solver;
        if let Some(day) = self.attempt.day.filter(|_| !self.attempt.helped) {
            list_solver(cx, solver, day).await?;
        }
        let praise = if self.attempt.helped {
            say!(language, "puzzle-solved-with-help")
        } else {
            say!(language, "puzzle-solved")
        };
        let mut lines = vec![self.title(language), praise];
        lines.extend(view::continuation(line, played, language));
        let mut message = view::race(cx, &self.puzzle, line, lines).await?;
        let mut lines = vec![
            message.text,
            say!(
                language,
                "profile-puzzles",
                solved = solver.solved,
                streak = solver.streak(today)
            ),
        ];
        lines.extend(rating);
        if solver.has_solved(today) {
            lines.push(markup::small(say!(
                language,
                "puzzle-next-daily",
                when = markup::relative(today.next().start())
            )));
        }
        message.text = Message::lines(lines).text;
        cx.reply_in_place(message.buttons([view::another_button(language)]))
            .await
    }
}
