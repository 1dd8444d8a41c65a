//! `/puzzle`: the day's puzzle, and more on demand, solved in private.

use crate::ai::{Difficulty, Puzzle, PuzzleId, Verdict};
use crate::app::board::{Cast, move_buttons, wall_buttons};
use crate::app::call::Call;
use crate::app::control::{Control, Target};
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{self, markup, say};
use crate::app::{Button, Message, Style};
use crate::engine::{Action, History, Move, Notation, Position};
use crate::game::stored::history::Moves;
use crate::game::{Attempt, Day, Language, Person, Revision};
use crate::render::{Scene, Spotlight};

/// A member's open puzzle, as it stands.
pub(super) struct Desk {
    puzzle: Puzzle,
    attempt: Attempt,
    history: History,
}

/// The day's puzzle, unless the member has solved it or asks for a difficulty.
pub async fn begin(call: &Call, difficulty: Option<Difficulty>) -> Handled {
    let today = Day::of(call.now.wall);
    let daily = Puzzle::daily(today.0);
    let others = Puzzle::all().iter().filter(|puzzle| {
        puzzle.id != daily.id && difficulty.is_none_or(|grade| puzzle.difficulty == grade)
    });
    let other = fastrand::choice(Vec::from_iter(others)).map_or(daily.id, |puzzle| puzzle.id);
    let channel = call.place.channel;
    // The button on a puzzle that has ended always brings another.
    let wants_daily = difficulty.is_none() && call.pressed.is_none();
    let (person, ()) = call
        .app
        .store
        .update_person(call.caller.id, move |person| {
            let day = (wants_daily && !person.has_solved(today)).then_some(today);
            person.begin_puzzle(
                if day.is_some() { daily.id.0 } else { other.0 },
                day,
                channel,
            );
        })
        .await?;
    let desk = Desk::of(person.attempt.ok_or(Refusal::PuzzleStale)?)?;
    desk.show(call, None, None).await
}

pub async fn show(call: &Call, revision: Revision) -> Handled {
    Desk::load(call, revision)?.show(call, None, None).await
}

pub(super) fn look_at(call: &Call, revision: Revision) -> Result<(Cast, Scene), Refusal> {
    Desk::load(call, revision)?.scene(call)
}

pub async fn play(call: &Call, revision: Revision, chosen: Move) -> Handled {
    answer(call, Desk::load(call, revision)?, chosen.into()).await
}

async fn answer(call: &Call, mut desk: Desk, attempt: Notation) -> Handled {
    let (language, position) = (call.language, *desk.position());
    let chosen = attempt.to_move(&position);
    let chosen = chosen
        .map_err(|reason| Refusal::illegal(attempt, reason, position, desk.cast(language)))?;
    let verdict = call
        .app
        .quick_pool
        .run(move |thinker, _| thinker.judge_puzzle_move(&position, chosen));
    let (verdict, played) = (verdict.await?, markup::code(chosen));
    let reply = match verdict {
        Verdict::Wrong => {
            return desk
                .show(call, Some(say!(language, "puzzle-wrong", played)), None)
                .await;
        }
        Verdict::Continue(reply) => Some(reply),
        Verdict::Solved => None,
    };
    for legal in [chosen].into_iter().chain(reply) {
        desk.history
            .push(Action::Move(legal))
            .map_err(Refusal::internal)?;
    }
    desk.attempt.moves = Moves::from(&desk.history).moves;
    let person = desk.save(call, reply.is_none()).await?;
    match reply {
        Some(reply) => {
            let news = say!(
                language,
                "puzzle-right",
                played,
                reply = markup::code(reply)
            );
            desk.show(call, Some(news), None).await
        }
        None => desk.congratulate(call, &person).await,
    }
}

pub async fn reveal(call: &Call, revision: Revision) -> Handled {
    let (language, mut desk) = (call.language, Desk::load(call, revision)?);
    let position = *desk.history.position();
    let best = call
        .app
        .quick_pool
        .run(move |thinker, _| thinker.solve_puzzle(&position))
        .await?;
    let best = best.ok_or_else(|| Refusal::internal("a puzzle has no solution"))?;
    desk.attempt.helped = true;
    desk.save(call, false).await?;
    let place = words::describe(language, &position, best);
    let news = say!(
        language,
        "puzzle-revealed",
        best = markup::code(best),
        place
    );
    desk.show(call, Some(news), Some(best)).await
}

fn plays_here(call: &Call) -> Result<bool, Refusal> {
    Ok(call
        .running_game()?
        .is_some_and(|game| game.contender(call.caller.id).is_ok()))
}

impl Desk {
    /// The puzzle that `/move` is for: one that is open in a channel where the caller has no game.
    pub fn typed_at(call: &Call) -> Result<Option<Self>, Refusal> {
        match call.app.store.person(call.caller.id)?.attempt {
            Some(attempt) if attempt.open_in == Some(call.place.channel) && !plays_here(call)? => {
                Self::of(attempt).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub async fn type_move(self, call: &Call, text: &str) -> Handled {
        let attempt = super::suggestions::read(self.position(), text)?;
        answer(call, self, attempt).await
    }

    fn load(call: &Call, revision: Revision) -> Result<Self, Refusal> {
        let attempt = call.app.store.person(call.caller.id)?.attempt;
        Self::of(
            attempt
                .filter(|attempt| attempt.revision == revision)
                .ok_or(Refusal::PuzzleStale)?,
        )
    }

    fn of(attempt: Attempt) -> Result<Self, Refusal> {
        let puzzle = Puzzle::get(PuzzleId(attempt.puzzle)).ok_or(Refusal::PuzzleStale)?;
        let mut history = History::starting_at(puzzle.position);
        for word in attempt.moves.split_whitespace() {
            history.push_text(word).map_err(|_| Refusal::PuzzleStale)?;
        }
        Ok(Self {
            puzzle,
            attempt,
            history,
        })
    }

    /// Outdates the buttons that are showing. Of two presses at once, only the first is saved.
    async fn save(&mut self, call: &Call, solved: bool) -> Result<Person, Refusal> {
        let (attempt, store) = (self.attempt.clone(), &call.app.store);
        let saving = store.update_person(call.caller.id, move |person| {
            person.advance_puzzle(attempt, solved)
        });
        let (person, revision) = saving.await?;
        self.attempt.revision = revision.ok_or(Refusal::PuzzleStale)?;
        Ok(person)
    }

    fn cast(&self, language: Language) -> Cast {
        let position = self.puzzle.position;
        Cast::named(position.variant(), language, |seat| {
            Some(match seat == position.turn() {
                true => say!(language, "puzzle-you"),
                false => say!(language, "puzzle-rival"),
            })
        })
    }

    fn scene(&self, call: &Call) -> Result<(Cast, Scene), Refusal> {
        let cast = self.cast(call.language);
        let scene = cast.latest_scene(&self.history, None, call.theme()?);
        Ok((cast, scene))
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

    async fn show(&self, call: &Call, news: Option<String>, suggestion: Option<Move>) -> Handled {
        let (language, position) = (call.language, self.history.position());
        let (cast, scene) = self.scene(call)?;
        let goal = words::heading(language, position.variant(), position.turn());
        let task = say!(
            language,
            "puzzle-task",
            mark = markup::mark(position.turn()),
            goal
        );
        let revision = self.attempt.revision;
        let target = Target::Puzzle(revision);
        let mut tools = wall_buttons(target, position, language);
        tools.push(Button::new(
            Control::RevealPuzzle(revision),
            say!(language, "button-reveal"),
        ));
        let warning =
            plays_here(call)?.then(|| markup::small(say!(language, "puzzle-buttons-only")));
        let message = Message::lines(
            [self.title(language), task]
                .into_iter()
                .chain(news)
                .chain(warning),
        )
        .file(
            cast.picture(Scene {
                suggestion,
                ..scene
            })
            .await?,
        )
        .buttons(move_buttons(target, position))
        .buttons(tools);
        call.panel(message).await;
        Ok(())
    }

    async fn congratulate(&self, call: &Call, person: &Person) -> Handled {
        let (language, today) = (call.language, Day::of(call.now.wall));
        let (cast, mut scene) = self.scene(call)?;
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
        let verdict = match self.attempt.helped {
            true => say!(language, "puzzle-solved-with-help"),
            false => say!(language, "puzzle-solved"),
        };
        let (solved, streak) = (person.puzzles_solved, person.puzzle_streak(today));
        let mut lines = vec![
            self.title(language),
            verdict,
            say!(language, "profile-puzzles", solved, streak),
        ];
        if person.has_solved(today) {
            let when = markup::relative(today.next().start());
            lines.push(markup::small(say!(language, "puzzle-next-daily", when)));
        }
        let next = Button::new(Control::NextPuzzle, say!(language, "button-next-puzzle"));
        let message = Message::lines(lines).file(cast.picture(scene).await?);
        call.panel(message.buttons([next.style(Style::Primary)]))
            .await;
        Ok(())
    }
}
