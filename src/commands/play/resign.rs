//! `/resign`.

use crate::commands::prelude::*;
use crate::model::ResignationCost;
use crate::service::{GameAction, ServiceError, seat_in};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-resign", &[]);

pub async fn run(cx: &Context) -> Handled {
    begin(cx, None).await
}

pub async fn begin(cx: &Context, number: Option<GameNumber>) -> Handled {
    let game = cx.game(number).await?;
    let language = cx.language;
    let cost = game.resignation_cost(seat_in(&game, cx.member.id)?);
    let question = Message::new(words::resignation_question(language, cost));
    let resign = resign_button(Control::Resign(game.id.number, cost), language);
    cx.reply_in_place(question.asking(resign, stay_button(language)))
        .await
}

pub async fn confirm(cx: &Context, number: GameNumber, agreed: ResignationCost) -> Handled {
    let language = cx.language;
    match cx
        .act(cx.game_id(number)?, GameAction::Resign(agreed))
        .await
    {
        // The game has moved on since the question. A second tap must not answer the new one.
        Err(ServiceError::CostChanged) => {
            let ask_again = resign_button(Control::AskToResign(number), language);
            let message = Message::new(say!(language, "resign-ask-again"));
            cx.reply_in_place(message.buttons([ask_again, stay_button(language)]))
                .await
        }
        resigned => {
            cx.show_change(&resigned?, say!(language, "resign-done"))
                .await
        }
    }
}

fn resign_button(control: Control, language: Language) -> Button {
    Button::new(control, say!(language, "button-resign"))
}

fn stay_button(language: Language) -> Button {
    Button::new(Control::Dismiss, say!(language, "button-keep-playing"))
}
