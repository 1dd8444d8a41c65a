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
    let cost = game.resignation_cost(seat_in(&game, cx.member.id)?);
    ask(cx, game.id.number, cost, None).await
}

pub async fn confirm(cx: &Context, number: GameNumber, agreed: ResignationCost) -> Handled {
    match cx
        .act(cx.game_id(number)?, GameAction::Resign(agreed))
        .await
    {
        // The game has moved on since the question, so the answer may be another.
        Err(ServiceError::CostChanged(cost)) => {
            let why_again = Some(say!(cx.language, "resign-ask-again"));
            ask(cx, number, cost, why_again).await
        }
        resigned => {
            cx.show_change(&resigned?, say!(cx.language, "resign-done"))
                .await
        }
    }
}

async fn ask(
    cx: &Context,
    number: GameNumber,
    cost: ResignationCost,
    why_again: Option<String>,
) -> Handled {
    let language = cx.language;
    let question = match cost {
        ResignationCost::Abort => say!(language, "resign-ask-abort"),
        ResignationCost::Loss => say!(language, "resign-ask"),
        ResignationCost::Withdrawal => say!(language, "resign-ask-four"),
    };
    let label = say!(language, "button-resign");
    let resign = Button::new(Control::Resign(number, cost), label);
    let stay = Button::new(Control::Dismiss, say!(language, "button-keep-playing"));
    let message = Message::lines(why_again.into_iter().chain([question]));
    cx.reply_in_place(message.buttons([resign.style(Style::Danger), stay]))
        .await
}
