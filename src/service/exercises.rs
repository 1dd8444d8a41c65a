//! A member's open exercise, and what their moves in it come to.

use super::{Advice, Result, Service, ServiceError};
use crate::ai::{Puzzle, Verdict};
use crate::engine::{History, Move};
use crate::model::stored::history::Moves;
use crate::model::{
    Analysing, Attempt, ChannelId, ClubId, Day, Exercise, ExerciseStep, Judge, Lesson, Member,
    MemberId, Mistake, Progress, SeenGame, Task,
};

/// The exercise that a member has last opened, as far as they have come in it.
pub struct OpenExercise {
    pub exercise: Exercise,
    pub attempt: Attempt,
    pub history: History,
    pub progress: Progress,
}

impl OpenExercise {
    pub fn of(progress: Progress) -> Result<Self> {
        let attempt = progress
            .attempt
            .clone()
            .ok_or(ServiceError::StaleExercise)?;
        let exercise = match attempt.task {
            Task::Puzzle(id) => Puzzle::get(id).map(Puzzle::exercise),
            Task::Lesson(id) => Lesson::get(id).map(Lesson::exercise),
            Task::Mistake(mistake) | Task::Retry(mistake, _) => Some(mistake.exercise()),
        };
        let exercise = exercise.ok_or(ServiceError::StaleExercise)?;
        let mut history = History::starting_at(exercise.position);
        for word in attempt.moves.split_whitespace() {
            history
                .push_text(word)
                .map_err(|_| ServiceError::StaleExercise)?;
        }
        Ok(Self {
            exercise,
            attempt,
            history,
            progress,
        })
    }

    /// The day whose puzzle it is, while solving it would still count for that.
    pub fn day_at_stake(&self) -> Option<Day> {
        self.attempt.day.filter(|_| !self.attempt.helped)
    }
}

impl Service {
    /// In place of any other.
    pub async fn begin_exercise(
        &self,
        member: MemberId,
        channel: ChannelId,
        task: Task,
    ) -> Result<OpenExercise> {
        self.change_progress(member, move |progress| progress.begin(task, None, channel))
            .await
    }

    /// Typed moves then go to it in this channel.
    pub async fn resume_exercise(
        &self,
        member: MemberId,
        channel: ChannelId,
    ) -> Result<OpenExercise> {
        self.change_progress(member, move |progress| progress.resume(channel))
            .await
    }

    /// Typed moves then go to this board, and not to an older exercise.
    pub async fn note_analysis(&self, member: MemberId, board: Analysing) -> Result<()> {
        Ok(self.store.note_analysis(member, board).await?)
    }

    /// `chosen` is legal. Whoever solves the day's puzzle is listed on `club`'s post of it.
    pub async fn play_in_exercise(
        &self,
        club: ClubId,
        member: &Member,
        open: &mut OpenExercise,
        chosen: Move,
    ) -> Result<Verdict> {
        self.check_fair_play(member.id, open).await?;
        let judge = open.exercise.judge;
        let line = open.history.clone();
        let judging = self.pool.study(member.id, move |computer| {
            computer.judge_move(judge, line, chosen)
        });
        let verdict = judging.await.map_err(ServiceError::Bug)?;
        let verdict = verdict.ok_or(ServiceError::StaleExercise)?;
        if verdict.step == ExerciseStep::Right {
            open.attempt.moves = Moves::from(&verdict.line).moves;
            open.history = verdict.line.clone();
        }
        self.advance(member.id, open, verdict.step).await?;
        if let Some(day) = open
            .day_at_stake()
            .filter(|_| verdict.step == ExerciseStep::Solved)
        {
            self.list_solver(club, member, day).await?;
        }
        Ok(verdict)
    }

    /// Gives a right move.
    pub async fn hint_in_exercise(
        &self,
        member: MemberId,
        open: &mut OpenExercise,
    ) -> Result<Move> {
        self.check_fair_play(member, open).await?;
        let judge = open.exercise.judge;
        let position = *open.history.position();
        let search = self.pool.study(member, move |computer| {
            computer.right_move(judge, &position)
        });
        let right = search.await.map_err(ServiceError::Bug)?;
        self.advance(member, open, ExerciseStep::Hinted).await?;
        right.ok_or(ServiceError::StaleExercise)
    }

    pub async fn give_up_exercise(&self, member: MemberId, open: &mut OpenExercise) -> Result<()> {
        self.advance(member, open, ExerciseStep::GaveUp).await
    }

    /// Keeps a member's mistakes of one game, unless it has done so before.
    pub async fn keep_mistakes(
        &self,
        member: MemberId,
        game: SeenGame,
        found: Vec<Mistake>,
    ) -> Result<()> {
        let today = Day::of(self.now().wall);
        let saving = self
            .store
            .update_mistakes(member, move |mistakes| mistakes.add(game, &found, today));
        Ok(saving.await?)
    }

    pub(super) async fn change_progress(
        &self,
        member: MemberId,
        change: impl FnOnce(&mut Progress) + Send + 'static,
    ) -> Result<OpenExercise> {
        let saving = self
            .store
            .update_person(member, |person| change(&mut person.progress));
        OpenExercise::of(saving.await?.0.progress)
    }

    /// A position from one game may have come up in another since.
    async fn check_fair_play(&self, member: MemberId, open: &OpenExercise) -> Result<()> {
        if !matches!(open.exercise.judge, Judge::BetterThan(_)) {
            return Ok(());
        }
        if self
            .would_help_in_a_rated_game(&open.history, Advice::AtTheEnd)
            .await?
        {
            return Err(ServiceError::RatedPosition);
        }
        self.note_advice(member, &open.history, None).await
    }

    /// It outdates the buttons that are showing. Of two presses at once, only the first is saved.
    async fn advance(
        &self,
        member: MemberId,
        open: &mut OpenExercise,
        step: ExerciseStep,
    ) -> Result<()> {
        let earlier = open.attempt.clone();
        let attempt = earlier.clone();
        let puzzle = attempt.task.puzzle().and_then(Puzzle::get);
        let untried = puzzle.as_ref().map(Puzzle::first_rating);
        let saving = self
            .store
            .update_solver(member, untried, move |person, puzzle| {
                person.progress.advance(attempt, step, puzzle)
            });
        let (person, attempt) = saving.await?;
        open.attempt = attempt.ok_or(ServiceError::StaleExercise)?;
        open.progress = person.progress;
        if let Task::Mistake(mistake) = earlier.task
            && earlier.is_first_try
        {
            let today = Day::of(self.now().wall);
            let is_mended = step == ExerciseStep::Solved;
            self.store
                .update_mistakes(member, move |mistakes| {
                    mistakes.note_try(mistake, is_mended, today)
                })
                .await?;
        }
        Ok(())
    }
}
