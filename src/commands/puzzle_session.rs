//! A member's open puzzle: judging their moves, and showing it.

use super::context::Context;
use super::refusal::{Handled, Refusal, illegal};
use crate::ai::{Puzzle, PuzzleId, PuzzleOutcome};
use crate::boards::{PlayerNames, wall_buttons, with_steps};
use crate::chat::{Button, Control, Message, Style, Target};
use crate::engine::{Action, History, Move, Notation, Perspective, Position};
use crate::game::stored::history::Moves;
use crate::game::{Attempt, Day, Language, Person, Revision, Solver};
use crate::render::{Scene, Spotlight};
use crate::words::{self, markup, say};

pub struct PuzzleSession {
    puzzle: Puzzle,
    attempt: Attempt,
    history: History,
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
pub async fn list_solver(cx: &Context, person: &Person, day: Day) -> Handled {
    let (store, club) = (cx.store(), cx.place().club);
    if store.puzzle_post(club)?.is_some() {
        let solver = Solver {
            member: cx.member.clone(),
            tries: person.tries(day),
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
        match cx.store().person(cx.member.id)?.attempt {
            Some(attempt) if attempt.open_in == Some(cx.place().channel) && !plays_here(cx)? => {
                Self::of(cx, Some(attempt)).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The solver is at the bottom.
    pub fn perspective(&self) -> Perspective {
        let start = self.puzzle.position;
        start.variant().perspective(start.turn())
    }

    pub fn load(cx: &Context, revision: Revision) -> Result<Self, Refusal> {
        let attempt = cx.store().person(cx.member.id)?.attempt;
        Self::of(cx, attempt.filter(|attempt| attempt.revision == revision))
    }

    pub fn of(cx: &Context, attempt: Option<Attempt>) -> Result<Self, Refusal> {
        let attempt = attempt.ok_or_else(|| stale(cx))?;
        let puzzle = Puzzle::get(PuzzleId(attempt.puzzle)).ok_or_else(|| stale(cx))?;
        let mut history = History::starting_at(puzzle.position);
        for word in attempt.moves.split_whitespace() {
            history.push_text(word).map_err(|_| stale(cx))?;
        }
        Ok(Self {
            puzzle,
            attempt,
            history,
        })
    }

    pub async fn play(mut self, cx: &Context, attempt: Notation) -> Handled {
        let (language, position) = (cx.language, *self.position());
        let chosen = attempt.to_move(&position);
        let chosen =
            chosen.map_err(|reason| illegal(&self.names(language), &position, attempt, reason))?;
        let outcome = cx
            .service()
            .quick_pool
            .run(move |computer, _| computer.check_puzzle_move(&position, chosen));
        let (outcome, played) = (outcome.await?, markup::code(chosen));
        let reply = match outcome {
            PuzzleOutcome::Wrong => {
                if let Some(day) = self.attempt.day {
                    let count = move |person: &mut Person| person.count_miss(day);
                    cx.store().update_person(cx.member.id, count).await?;
                }
                return self
                    .show(cx, Some(say!(language, "puzzle-wrong", played)), None)
                    .await;
            }
            PuzzleOutcome::Continue(reply) => Some(reply),
            PuzzleOutcome::Solved => None,
        };
        for legal in [chosen].into_iter().chain(reply) {
            self.history
                .push(Action::Move(legal))
                .map_err(Refusal::internal)?;
        }
        self.attempt.moves = Moves::from(&self.history).moves;
        let person = self.save(cx, reply.is_none()).await?;
        match reply {
            Some(reply) => {
                let news = say!(
                    language,
                    "puzzle-right",
                    played,
                    reply = markup::code(reply)
                );
                self.show(cx, Some(news), None).await
            }
            None => {
                if let Some(day) = self.attempt.day.filter(|_| !self.attempt.helped) {
                    list_solver(cx, &person, day).await?;
                }
                self.congratulate(cx, &person).await
            }
        }
    }

    pub async fn reveal(mut self, cx: &Context) -> Handled {
        let (language, position) = (cx.language, *self.position());
        let best = cx
            .service()
            .quick_pool
            .run(move |computer, _| computer.solve_puzzle(&position))
            .await?;
        let best = best.ok_or_else(|| Refusal::internal("a puzzle has no solution"))?;
        self.attempt.helped = true;
        self.save(cx, false).await?;
        let place = words::describe(language, &position, best, self.perspective());
        let news = say!(
            language,
            "puzzle-revealed",
            best = markup::code(best),
            place
        );
        self.show(cx, Some(news), Some(best)).await
    }

    /// Outdates the buttons that are showing. Of two presses at once, only the first is saved.
    async fn save(&mut self, cx: &Context, solved: bool) -> Result<Person, Refusal> {
        let (attempt, store) = (self.attempt.clone(), cx.store());
        let saving = store.update_person(cx.member.id, move |person| {
            person.advance_puzzle(attempt, solved)
        });
        let (person, revision) = saving.await?;
        self.attempt.revision = revision.ok_or_else(|| stale(cx))?;
        Ok(person)
    }

    fn names(&self, language: Language) -> PlayerNames {
        PlayerNames::of_puzzle(&self.puzzle.position, language)
    }

    pub fn scene(&self, cx: &Context) -> Result<(PlayerNames, Scene), Refusal> {
        let names = self.names(cx.language);
        let scene = Scene {
            viewpoint: self.puzzle.position.turn(),
            ..names.latest_scene(&self.history, None, cx.theme()?)
        };
        Ok((names, scene))
    }

    fn title(&self, language: Language) -> String {
        let difficulty = words::difficulty(language, self.puzzle.difficulty);
        match self.attempt.day {
            Some(_) => say!(language, "puzzle-daily", difficulty),
            None => say!(
                language,
                "puzzle-numbered",
                number = self.puzzle.id.0,
                difficulty
            ),
        }
    }

    pub async fn show(
        &self,
        cx: &Context,
        news: Option<String>,
        suggestion: Option<Move>,
    ) -> Handled {
        let (language, position) = (cx.language, self.history.position());
        let (names, scene) = self.scene(cx)?;
        let goal = words::heading(
            language,
            position.variant(),
            position.turn(),
            position.turn(),
        );
        let task = say!(
            language,
            "puzzle-task",
            mark = markup::mark(position.turn()),
            goal
        );
        let revision = self.attempt.revision;
        let target = Target::Puzzle(revision);
        let mut tools = wall_buttons(
            target,
            self.perspective(),
            position.walls_left(position.turn()) > 0,
            language,
        );
        tools.push(Button::new(
            Control::RevealPuzzle(revision),
            say!(language, "button-reveal"),
        ));
        let warning = plays_here(cx)?.then(|| markup::small(say!(language, "puzzle-buttons-only")));
        let message = Message::lines(
            [self.title(language), task]
                .into_iter()
                .chain(news)
                .chain(warning),
        )
        .file(
            names
                .picture(Scene {
                    suggestion,
                    ..scene
                })
                .await?,
        );
        let message = with_steps(message, target, position, self.perspective(), true);
        cx.reply_in_place(message.buttons(tools)).await
    }

    async fn congratulate(&self, cx: &Context, person: &Person) -> Handled {
        let (language, today) = (cx.language, Day::of(cx.now.wall));
        let (names, mut scene) = self.scene(cx)?;
        if scene.spotlight == Spotlight::Mover {
            // The race is not run out, so the paths show why it is won.
            let position = scene.position;
            scene.paths = position
                .pawns()
                .map(|(seat, _)| (seat, position.shortest_path(seat)))
                .collect();
            scene
                .plates
                .iter_mut()
                .for_each(|plate| plate.status = None);
            scene.spotlight = Spotlight::Nobody;
        }
        let praise = match self.attempt.helped {
            true => say!(language, "puzzle-solved-with-help"),
            false => say!(language, "puzzle-solved"),
        };
        let (solved, streak) = (person.puzzles_solved, person.puzzle_streak(today));
        let mut lines = vec![
            self.title(language),
            praise,
            say!(language, "profile-puzzles", solved, streak),
        ];
        if person.has_solved(today) {
            let when = markup::relative(today.next().start());
            lines.push(markup::small(say!(language, "puzzle-next-daily", when)));
        }
        let next = Button::new(Control::NextPuzzle, say!(language, "button-next-puzzle"));
        let message = Message::lines(lines).file(names.picture(scene).await?);
        cx.reply_in_place(message.buttons([next.style(Style::Primary)]))
            .await
    }
}
