//! Shows a member their open puzzle, and what each move in it comes to.

use super::view;
use crate::chat::Target;
use crate::commands::prelude::*;
use crate::commands::refusal::illegal;
use crate::engine::{History, Move, Notation, Perspective, Position};
use crate::model::{Day, PuzzleStep, Revision};
use crate::service::{OpenPuzzle, ServiceError, Verdict};
use crate::views::{Pad, Picker, PickerBoard, puzzle_task};

pub struct PuzzleSession(pub(super) OpenPuzzle);

fn plays_here(cx: &Context) -> Result<bool, Refusal> {
    Ok(cx
        .running_game()?
        .is_some_and(|game| game.contender(cx.member.id).is_ok()))
}

impl PuzzleSession {
    /// The puzzle that `/move` is for: one that is open in a channel where the caller has no game.
    pub fn open_for_typing(cx: &Context) -> Result<Option<Self>, Refusal> {
        let solver = cx.tables().person(cx.member.id)?.puzzles;
        match solver.attempt.as_ref().and_then(|attempt| attempt.open_in) {
            Some(channel) if channel == cx.place().channel && !plays_here(cx)? => {
                Ok(Some(Self(OpenPuzzle::of(solver)?)))
            }
            _ => Ok(None),
        }
    }

    pub fn load(cx: &Context, revision: Revision) -> Result<Self, Refusal> {
        let open = OpenPuzzle::of(cx.tables().person(cx.member.id)?.puzzles)?;
        if open.attempt.revision != revision {
            return Err(ServiceError::StalePuzzle.into());
        }
        Ok(Self(open))
    }

    pub fn position(&self) -> &Position {
        self.0.history.position()
    }

    /// The solver is at the bottom.
    pub fn perspective(&self) -> Perspective {
        let start = self.0.puzzle.position;
        start.variant().perspective(start.turn())
    }

    pub async fn play(mut self, cx: &Context, attempt: Notation) -> Handled {
        let language = cx.language;
        let position = *self.position();
        let puzzle = self.0.puzzle;
        let names = PlayerNames::of_puzzle(&puzzle.position, language);
        let chosen = (attempt.to_move(&position))
            .map_err(|reason| illegal(&names, &position, attempt, reason))?;
        cx.charge(Expense::Analysis)?;
        let played = self.0.history.plies() + 1;
        let judging = cx
            .service()
            .play_in_puzzle(cx.place().club, &cx.member, &mut self.0, chosen);
        let Verdict {
            step,
            line,
            rating_before,
        } = judging.await?;
        let after = self.0.solver.rating_or_first();
        let rating = (after != rating_before).then(|| {
            let change = format!("{:+}", after.points() - rating_before.points());
            let rating = words::rating(after.points(), after.is_provisional());
            say!(language, "puzzle-rating", rating, change)
        });
        let reply = line
            .moves()
            .nth(played)
            .map(|(_, reply)| markup::code(reply))
            .unwrap_or_default();
        match step {
            PuzzleStep::Right => {
                let played = markup::code(chosen);
                self.show(cx, Some(say!(language, "puzzle-right", played, reply)))
                    .await
            }
            PuzzleStep::Solved => self.congratulate(cx, &line, played, rating).await,
            PuzzleStep::Wrong | PuzzleStep::GaveUp => {
                self.show_refutation(cx, &line, chosen, reply, rating).await
            }
        }
    }

    pub(super) async fn ask_to_give_up(self, cx: &Context) -> Handled {
        let language = cx.language;
        let revision = self.0.attempt.revision;
        let question = Message::new(match self.0.day_at_stake() {
            Some(day) => say!(
                language,
                "puzzle-give-up-ask",
                streak = self.0.solver.streak(day)
            ),
            None => say!(language, "puzzle-give-up-ask-plain"),
        });
        let give_up = Button::new(Control::GiveUp(revision), say!(language, "button-reveal"));
        let go_on = Button::new(
            Control::ShowPuzzle(revision),
            say!(language, "button-keep-trying"),
        );
        cx.reply_in_place(question.asking(give_up, go_on.style(Style::Primary)))
            .await
    }

    pub(super) async fn give_up(mut self, cx: &Context) -> Handled {
        cx.service()
            .give_up_puzzle(cx.member.id, &mut self.0)
            .await?;
        view::show_solution(cx, self.0.puzzle.id, 1).await
    }

    pub async fn pick_a_wall(&self, cx: &Context, picker: Picker) -> Handled {
        let (names, scene) = view::scene(cx, &self.0.history)?;
        let target = Target::Puzzle(self.0.attempt.revision);
        let board = PickerBoard::of_position(&names, scene, cx.appearance()?, target);
        cx.reply_in_place(picker.view(board)).await
    }

    pub async fn show(&self, cx: &Context, news: Option<String>) -> Handled {
        let language = cx.language;
        let position = self.position();
        let today = Day::of(cx.now.wall);
        let (names, scene) = view::scene(cx, &self.0.history)?;
        let mut lines = vec![self.title(language), puzzle_task(language, position)];
        lines.extend(news);
        lines.extend(plays_here(cx)?.then(|| markup::small(say!(language, "puzzle-buttons-only"))));
        let pad = Pad {
            target: Target::Puzzle(self.0.attempt.revision),
            position,
            perspective: self.perspective(),
            appearance: cx.appearance()?,
            can_move: true,
        };
        let mut tools = pad.wall_buttons(position.walls_left(position.turn()) > 0);
        tools.push(self.give_up_button(language));
        let is_daily_waiting =
            self.0.attempt.day != Some(today) && self.0.solver.is_daily_waiting(today);
        let daily = is_daily_waiting.then(|| {
            let label = say!(language, "button-todays-puzzle");
            Button::new(Control::SolveDaily(today), label)
        });
        let message = pad.add_to(Message::lines(lines), daily.into_iter().collect(), tools);
        cx.reply_in_place(View::new(message, names.picture(scene)))
            .await
    }

    fn title(&self, language: Language) -> String {
        view::title(&self.0.puzzle, self.0.attempt.day, language)
    }

    fn give_up_button(&self, language: Language) -> Button {
        let control = Control::RevealPuzzle(self.0.attempt.revision);
        Button::new(control, say!(language, "button-reveal"))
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
        let played = markup::code(wrong);
        let verdict = say!(language, "puzzle-wrong", played, reply);
        let mut lines = vec![self.title(language), verdict];
        let skipped = self.0.history.plies() + 2;
        lines.extend(view::continuation(line, skipped, language));
        let race = view::race(cx, &self.0.puzzle, line, lines)?.line(rating.map(markup::small));
        let control = Control::ShowPuzzle(self.0.attempt.revision);
        let again = Button::new(control, say!(language, "button-try-again"));
        let race = race.buttons([again.style(Style::Primary), self.give_up_button(language)]);
        cx.reply_in_place(race).await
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
        let solver = &self.0.solver;
        let praise = if self.0.attempt.helped {
            say!(language, "puzzle-solved-with-help")
        } else {
            say!(language, "puzzle-solved")
        };
        let mut lines = vec![self.title(language), praise];
        lines.extend(view::continuation(line, played, language));
        let streak = solver.streak(today);
        let record = say!(language, "profile-puzzles", solved = solver.solved, streak);
        let when = markup::relative(today.next().start());
        let next = solver
            .has_solved(today)
            .then(|| markup::small(say!(language, "puzzle-next-daily", when)));
        let race = view::race(cx, &self.0.puzzle, line, lines)?.line(record);
        let race = race.line(rating).line(next);
        cx.reply_in_place(race.buttons([view::another_button(language)]))
            .await
    }
}
