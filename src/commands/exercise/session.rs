//! The board of a member's open exercise, whether it is a puzzle, a lesson or a mistake of theirs.

use super::verdict;
use crate::chat::Target;
use crate::commands::play::typed_moves;
use crate::commands::prelude::*;
use crate::commands::refusal::illegal;
use crate::engine::{Move, Notation, Perspective, Position};
use crate::model::{ExerciseStep, Judge, Revision, Task};
use crate::service::{OpenExercise, ServiceError};
use crate::views::{Pad, Picker, PickerBoard, exercise};

pub struct Session(pub(super) OpenExercise);

pub async fn begin(cx: &Context, task: Task) -> Handled {
    let opening = cx
        .service()
        .begin_exercise(cx.member.id, cx.place().channel, task);
    Session(opening.await?).show(cx).await
}

pub async fn show_again(cx: &Context, revision: Revision) -> Handled {
    let session = Session::load(cx, revision)?;
    if session.0.progress.analysing.is_some() {
        cx.service()
            .resume_exercise(cx.member.id, cx.place().channel)
            .await?;
    }
    session.show(cx).await
}

impl Session {
    /// The exercise that `/move` and `/hint` are for: one that was used last, in a channel where the
    /// caller has no game.
    pub fn open_for_typing(cx: &Context) -> Result<Option<Self>, Refusal> {
        let progress = cx.tables().person(cx.member.id)?.progress;
        let here = Some(cx.place().channel);
        let is_open_here = progress
            .attempt
            .as_ref()
            .is_some_and(|attempt| attempt.open_in == here);
        if !is_open_here || progress.analysing.is_some() || cx.plays_here()? {
            return Ok(None);
        }
        Ok(Some(Self(OpenExercise::of(progress)?)))
    }

    pub fn load(cx: &Context, revision: Revision) -> Result<Self, Refusal> {
        let open = OpenExercise::of(cx.tables().person(cx.member.id)?.progress)?;
        if open.attempt.revision != revision {
            return Err(ServiceError::StaleExercise.into());
        }
        Ok(Self(open))
    }

    pub fn position(&self) -> &Position {
        self.0.history.position()
    }

    /// The solver is at the bottom.
    pub fn perspective(&self) -> Perspective {
        let start = self.0.exercise.position;
        start.variant().perspective(start.turn())
    }

    pub async fn play_typed(self, cx: &Context, text: &str) -> Handled {
        let notation = typed_moves::read(cx.language, self.position(), self.perspective(), text)?;
        self.play(cx, notation).await
    }

    pub async fn play(mut self, cx: &Context, attempt: Notation) -> Handled {
        let language = cx.language;
        let position = *self.position();
        let names = PlayerNames::of_exercise(&self.0.exercise.position, language);
        let chosen = (attempt.to_move(&position))
            .map_err(|reason| illegal(&names, &position, attempt, reason))?;
        cx.charge(Expense::Analysis)?;
        let before = self.0.progress.rating_or_first();
        let plies = self.0.history.plies() + 1;
        let judging =
            cx.service()
                .play_in_exercise(cx.place().club, &cx.member, &mut self.0, chosen);
        let verdict = judging.await?;
        let after = self.0.progress.rating_or_first();
        let rating = (after != before).then(|| {
            let change = format!("{:+}", after.points() - before.points());
            let rating = words::rating(after.points(), after.is_provisional());
            say!(language, "puzzle-rating", rating, change)
        });
        match verdict.step {
            ExerciseStep::Right => {
                let played = markup::code(chosen);
                let reply = verdict::move_at(&verdict.line, plies);
                let news = say!(language, "puzzle-right", played, reply);
                self.show_with(cx, Some(news), None).await
            }
            ExerciseStep::Solved => {
                verdict::congratulate(cx, &self.0, &verdict, chosen, rating).await
            }
            _ if matches!(self.0.exercise.judge, Judge::Opening(_)) => {
                let news = say!(
                    language,
                    "lesson-other-opening",
                    played = markup::code(chosen)
                );
                self.show_with(cx, Some(news), None).await
            }
            _ => verdict::refute(cx, &self.0, &verdict, chosen, rating).await,
        }
    }

    pub async fn hint(mut self, cx: &Context) -> Handled {
        let language = cx.language;
        cx.charge(Expense::Analysis)?;
        let was_rated = self.0.attempt.is_first_try && self.0.attempt.task.puzzle().is_some();
        let right = cx
            .service()
            .hint_in_exercise(cx.member.id, &mut self.0)
            .await?;
        let place = words::describe(language, self.position(), right, self.perspective());
        let mut news = say!(language, "exercise-hint", best = markup::code(right), place);
        if was_rated {
            news += &format!("\n{}", markup::small(say!(language, "puzzle-unrated")));
        }
        self.show_with(cx, Some(news), Some(right)).await
    }

    pub async fn pick_a_wall(&self, cx: &Context, picker: Picker) -> Handled {
        let (names, scene) = verdict::scene(cx, &self.0.history)?;
        let target = Target::Exercise(self.0.attempt.revision);
        let board = PickerBoard::of_position(&names, scene, cx.appearance()?, target);
        cx.reply_in_place(picker.view(board)).await
    }

    pub(super) async fn show(&self, cx: &Context) -> Handled {
        self.show_with(cx, None, None).await
    }

    async fn show_with(&self, cx: &Context, news: Option<String>, hint: Option<Move>) -> Handled {
        let language = cx.language;
        let position = self.position();
        let attempt = &self.0.attempt;
        let revision = attempt.revision;
        let today = cx.puzzle_day()?;
        let (names, mut scene) = verdict::scene(cx, &self.0.history)?;
        scene.suggestion = hint;
        scene.mistake =
            exercise::move_to_shun(attempt.task).filter(|_| self.0.history.plies() == 0);
        if attempt.task.lesson().is_some() {
            names.add_steps(&mut scene, position);
        }
        let mut lines = vec![
            exercise::title(attempt, today, language),
            exercise::goal(attempt.task, position, language),
        ];
        lines.extend(news);
        lines.extend(
            cx.plays_here()?
                .then(|| markup::small(say!(language, "puzzle-buttons-only"))),
        );
        let pad = Pad {
            target: Target::Exercise(revision),
            position,
            perspective: self.perspective(),
            appearance: cx.appearance()?,
            can_move: true,
        };
        let mut tools = pad.wall_buttons(position.walls_left(position.turn()) > 0);
        tools.push(exercise::way_out(attempt, language));
        tools.push(Button::new(
            Control::ExerciseHint(revision),
            say!(language, "button-hint"),
        ));
        let is_daily_waiting = attempt.task.puzzle().is_some()
            && attempt.day != Some(today)
            && self.0.progress.is_daily_waiting(today);
        let above = is_daily_waiting.then(|| exercise::daily_button(today, language));
        let message = pad.add_to(Message::lines(lines), above.into_iter().collect(), tools);
        cx.reply_in_place(View::new(message, names.picture(scene)))
            .await
    }
}
