//! In format 1, a game's row also held its board.

use serde::Deserialize;

use crate::game::{Board, Game, MessageId, Ping, Redraw, Uptime};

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
pub(super) fn board(game: &Game, row: &str) -> Option<Board> {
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
