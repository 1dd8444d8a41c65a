//! What a player is told of their walk home.

use crate::chat::{Button, Control, Message};
use crate::engine::Seat;
use crate::model::{Game, Language};
use crate::words::{markup, say};

/// `stopped` is what it says if they are not walking.
pub fn walk_notice(game: &Game, seat: Seat, language: Language, stopped: String) -> Message {
    let switch = [walk_button(game, seat, language)];
    if game.is_walking(seat) {
        let until = markup::small(say!(language, "walk-until"));
        return Message::lines([say!(language, "walk-started"), until]).buttons(switch);
    }
    // A thumb that was on its way to stop the walk must not start it again.
    let close = Button::new(Control::Dismiss, say!(language, "button-close"));
    Message::new(stopped).buttons(switch).buttons([close])
}

pub fn walk_button(game: &Game, seat: Seat, language: Language) -> Button {
    let (walks, label) = if game.is_walking(seat) {
        (false, say!(language, "button-stop-walking"))
    } else {
        (true, say!(language, "button-walk"))
    };
    Button::new(Control::SetWalking(game.id.number, walks), label)
}
