//! In format 1, a game's row also held its board, and a standing did not count its rated games.

use std::collections::HashMap;

use serde::Deserialize;

use crate::engine::Variant;
use crate::model::{
    Board, ClubId, Game, MemberId, MessageId, Ping, RatedGames, Redraw, Standing, Uptime,
};

#[derive(Deserialize)]
struct GameRow {
    showing: Showing,
    offers: Offers,
}

#[derive(Deserialize)]
struct Showing {
    board: Option<MessageId>,
    barred: bool,
    redraw: Option<Redraw>,
    ping: Ping,
    reminded: bool,
}

#[derive(Deserialize)]
struct Offers {
    open: Option<Offer>,
}

#[derive(Deserialize)]
struct Offer {
    message: Option<MessageId>,
}

/// The board in `game`'s row, if that is of format 1.
pub fn board(game: &Game, row: &str) -> Option<Board> {
    let GameRow { showing, offers } = serde_json::from_str(row).ok()?;
    let mut board = Board::new(game.id);
    board.follow(game, Uptime::default());
    board.message = showing.board;
    board.can_post = !showing.barred;
    board.redraw = showing.redraw;
    // Format 1 also set a time for pings that it would never send.
    if board.ping == Ping::Unarmed {
        board.ping = showing.ping;
    }
    board.reminder.take_if(|_| showing.reminded);
    // An offer had a message of its own, which serves until the board is next drawn.
    board.announced_offer = game.open_offer().map(|offer| offer.serial);
    board
        .stale
        .extend(offers.open.and_then(|open| open.message));
    Some(board)
}

pub(super) fn lacks_count(standing: &Standing) -> bool {
    standing.rating.is_some() && standing.rated_games.count == 0
}

/// Standings that wait until all the games have been counted, as rows come in any order.
#[derive(Default)]
pub struct Standings {
    waiting: Vec<Standing>,
    rated_games: HashMap<(MemberId, ClubId, Variant), RatedGames>,
}

impl Standings {
    pub fn hold_back(&mut self, standing: Standing) {
        self.waiting.push(standing);
    }

    pub fn count(&mut self, game: &Game) {
        let Some(finish) = game.finish() else { return };
        for (seat, member) in game.members() {
            if finish.ratings[seat.index()].is_some() {
                let key = (member.id, game.id.club, game.variant());
                self.rated_games.entry(key).or_default().add(finish.at);
            }
        }
    }

    pub fn completed(mut self) -> impl Iterator<Item = Standing> {
        self.waiting.into_iter().map(move |standing| {
            let key = (standing.member.id, standing.club, standing.variant);
            Standing {
                rated_games: self.rated_games.remove(&key).unwrap_or_default(),
                ..standing
            }
        })
    }
}
