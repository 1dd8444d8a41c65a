//! **My mistakes**: a member's own costly moves, as exercises that come back until they are mended.

use super::session;
use crate::commands::prelude::*;
use crate::commands::study::review;
use crate::engine::History;
use crate::model::{Day, Mistake, SeenGame, Task};
use crate::service::{Advice, ServiceError};
use crate::views::exercise::{lessons_button, next_mistake_line};

/// How far back it looks, and how many games one press may have reviewed.
const LATEST_GAMES: usize = 10;
const REVIEWS_A_PRESS: usize = 3;

/// Opens one that is due. If none is, it looks for more in the member's latest games here.
pub async fn practise(cx: &Context) -> Handled {
    let language = cx.language;
    let member = cx.member.id;
    let mistakes = cx.tables().mistakes(member)?;
    let mut games = cx
        .tables()
        .played(member, cx.place().club, 0, LATEST_GAMES)?
        .rows;
    games.retain(|game| {
        game.history().plies() > 0 && !mistakes.has_seen(SeenGame::of(game.history()))
    });
    let mut due = first_due(cx).await?;
    for game in games.iter().take(REVIEWS_A_PRESS) {
        if due.is_none() {
            collect(cx, game).await?;
            due = first_due(cx).await?;
        }
    }
    if let Some(mistake) = due {
        return session::begin(cx, Task::Mistake(mistake)).await;
    }
    let mistakes = cx.tables().mistakes(member)?;
    let mut lines = vec![say!(language, "mistakes-none")];
    lines.extend(next_mistake_line(&mistakes, Day::of(cx.now.wall), language));
    let older = Button::new(Control::Mistakes, say!(language, "button-older-games"));
    let older = (games.len() > REVIEWS_A_PRESS).then_some(older);
    let buttons = [lessons_button(language)].into_iter().chain(older);
    let message = Message::lines(lines).buttons(buttons);
    cx.reply_in_place(message).await
}

/// From under a review, whose game's mistakes come first.
pub async fn practise_from(cx: &Context, number: GameNumber) -> Handled {
    collect(cx, &cx.service().game(cx.game_id(number)?).await?).await?;
    practise(cx).await
}

/// One whose position has come up in a rated game waits until that is over.
async fn first_due(cx: &Context) -> Result<Option<Mistake>, Refusal> {
    let mistakes = cx.tables().mistakes(cx.member.id)?;
    let due: Vec<_> = mistakes.due(Day::of(cx.now.wall)).collect();
    for mistake in due {
        let line = History::starting_at(mistake.position);
        if !cx
            .service()
            .would_help_in_a_rated_game(&line, Advice::AtTheEnd)
            .await?
        {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}

async fn collect(cx: &Context, game: &Game) -> Handled {
    let service = cx.service();
    let history = game.history();
    let seat = game.seat_of(cx.member.id).ok_or(ServiceError::NotPlaying)?;
    if game.is_running()
        || service
            .would_help_in_a_rated_game(history, Advice::Throughout)
            .await?
    {
        return Ok(());
    }
    let review = review::review_of(cx, history).await?;
    let own = review.mistakes.iter().filter(|point| point.seat == seat);
    // The last to be kept is the first to be tried.
    let found = own.rev().map(|point| point.mistake).collect();
    Ok(service
        .keep_mistakes(cx.member.id, SeenGame::of(history), found)
        .await?)
}
