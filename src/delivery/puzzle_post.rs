//! The daily puzzle's public message.

use std::time::Duration;

use super::Boards;
use super::posts::{Names, Turn, undrawn};
use crate::ai::Puzzle;
use crate::chat::{Button, Chapter, ChatError, ChatResult, Control, Message, Style};
use crate::model::{ClubId, Day, Language, MessageId, PuzzlePost, Solver};
use crate::render::Scene;
use crate::service::Result;
use crate::store::Subject;
use crate::views::{Appearance, PlayerNames};
use crate::words::{self, markup, say};

/// What the rest of the message leaves to the solvers.
const ROOM_FOR_SOLVERS: usize = 1500;
/// Each reader sees a date in their own zone, and at noon most agree on it.
const HALF_A_DAY: Duration = Duration::from_secs(12 * 60 * 60);

impl Boards {
    pub async fn on_puzzle_post_alarm(&self, club: ClubId) -> Result<()> {
        match self.senders.turn_for_alarm(Subject::PuzzlePost(club)).await {
            Some(turn) => self.deliver_puzzle_post(club, turn).await,
            None => Ok(()),
        }
    }

    /// Returns once the post has been tried.
    pub async fn show_puzzle_post(&self, club: ClubId) -> Result<()> {
        let turn = self.senders.turn(Subject::PuzzlePost(club)).await;
        self.deliver_puzzle_post(club, turn).await
    }

    /// Posts the day's puzzle, or brings its list of solvers up to date.
    async fn deliver_puzzle_post(&self, club: ClubId, _turn: Turn<'_>) -> Result<()> {
        let store = &self.service.store;
        let now = self.service.now().wall;
        let turning = store.update_puzzle_post(club, move |post| post.turn_to(Day::of(now)));
        let Some(drawn) = turning.await?.filter(|post| post.post.is_due(now)) else {
            return Ok(());
        };
        let mut sent = self.send_puzzle_post(&drawn, Names::Shown).await;
        if sent == Err(ChatError::Blocked) {
            sent = self.send_puzzle_post(&drawn, Names::Hidden).await;
        }
        self.messenger.log_failure("daily puzzle", &sent);
        if sent == Err(ChatError::ChannelGone) {
            return self.service.stop_posting_in(club, drawn.channel).await;
        }
        let record = move |post: &mut PuzzlePost| {
            if (post.channel, post.day) == (drawn.channel, drawn.day) {
                post.post.record(drawn.post, sent.ok(), now);
            }
        };
        Ok(store.update_puzzle_post(club, record).await.map(drop)?)
    }

    /// A message that cannot be edited is not posted anew, as the channel asked for one a day.
    async fn send_puzzle_post(&self, post: &PuzzlePost, names: Names) -> ChatResult<MessageId> {
        if !self.messenger.chat.is_in(post.club) {
            return Err(ChatError::Forbidden);
        }
        let appearance = Appearance::public(&self.service.store, post.club, post.language);
        let message = message(post, appearance.map_err(undrawn)?, names).await;
        let message = message.map_err(undrawn)?;
        match post.post.message {
            Some(id) => (self.messenger.edit(Some(post.channel), id, &message).await).map(|()| id),
            None => self.post_once(post.channel, post.day.0, message).await,
        }
    }
}

async fn message(
    post: &PuzzlePost,
    appearance: Appearance,
    names: Names,
) -> anyhow::Result<Message> {
    let language = appearance.language;
    let puzzle = Puzzle::daily(post.day.0);
    let position = puzzle.position;
    let difficulty = words::difficulty(language, puzzle.difficulty);
    let goal = words::heading(
        language,
        position.variant(),
        position.turn(),
        position.turn(),
    );
    let mut lines = vec![
        say!(
            language,
            "puzzle-post-title",
            date = markup::date(post.day.start() + HALF_A_DAY),
            difficulty
        ),
        say!(
            language,
            "puzzle-task",
            mark = markup::mark(position.turn()),
            goal
        ),
        say!(language, "puzzle-post-solvers", count = post.solvers.len()),
    ];
    if names == Names::Shown {
        lines.extend(solver_lines(&post.solvers, language));
    }
    lines.push(markup::small(say!(language, "puzzle-post-footer")));
    let players = PlayerNames::of_puzzle(&position, language);
    let scene = Scene {
        viewpoint: position.turn(),
        ..players.scene(&position, None, appearance.theme)
    };
    let solve = Button::new(
        Control::SolveDaily(post.day),
        say!(language, "button-solve"),
    );
    let rules = Button::new(
        Control::Rules(Chapter::Goal),
        say!(language, "button-learn"),
    );
    Ok(Message::lines(lines)
        .file(players.picture(scene).await?)
        .buttons([solve.style(Style::Success), rules]))
}

/// The fewest tries first.
fn solver_lines(solvers: &[Solver], language: Language) -> Option<String> {
    let mut solvers: Vec<_> = solvers.into_iter().collect();
    solvers.sort_by_key(|solver| solver.tries);
    let entries = solvers.iter().map(|solver| {
        say!(
            language,
            "puzzle-post-solver",
            name = markup::member(&solver.member),
            tries = solver.tries
        )
    });
    (!solvers.is_empty()).then(|| words::abridged(language, entries, " · ", ROOM_FOR_SOLVERS))
}
