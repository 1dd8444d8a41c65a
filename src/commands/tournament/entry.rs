//! Joining and leaving a tournament, and `/tournament remove`.

use super::which::{WHICH, meant};
use crate::commands::notice;
use crate::commands::prelude::*;
use crate::model::tournament::{Event, Tournament, TournamentRefusal};
use crate::model::{Member, MemberId, TournamentId};
use crate::service::ServiceError;
use crate::views::tournament_name;

const ENTRANT: CommandOption<Member> = CommandOption::new("member", "option-entrant");
const UNDO: CommandOption<bool> = CommandOption::new("undo", "option-undo-removal");

pub const REMOVE: Spec = Spec::Plain(
    Scope::Servers,
    "command-tournament-remove",
    &[&ENTRANT, &UNDO, &WHICH],
);

pub async fn join(cx: &Context, id: TournamentId) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let tournament = cx.service().join_tournament(id, &cx.member).await?;
    let limit = words::first_move_limit(language, tournament.event.plan.terms.clock);
    let round = tournament.round_number().0 + 1;
    let mut lines = vec![say!(language, "tournament-joined", round, limit)];
    lines.extend(cx.warning_of_pings_off()?);
    cx.reply_in_place(Message::lines(lines)).await
}

pub async fn leave(cx: &Context, id: TournamentId) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let tournament = cx.service().leave_tournament(id, cx.member.id).await?;
    let mut lines = vec![say!(language, "tournament-left")];
    let thread = thread_of(&tournament, cx.member.id);
    lines.extend(thread.map(|thread| say!(language, "tournament-left-game", thread)));
    cx.reply_in_place(Message::lines(lines)).await
}

pub async fn remove(cx: &Context) -> Handled {
    let language = cx.language;
    let Event { id, plan, .. } = meant(cx)?;
    let named =
        |language, notice: String| format!("{notice} ({})", tournament_name(&plan, language));
    let member = cx
        .option(&ENTRANT)?
        .ok_or_else(|| say!(language, "refuse-remove-whom"))?;
    let name = markup::member(&member);
    let members = [member.id];
    if cx.option(&UNDO)? == Some(true) {
        if !cx.service().let_entrant_back(id, member.id).await? {
            return Err(say!(language, "refuse-not-removed", name).into());
        }
        let told = notice::post(cx, id.channel, &members, |language, who, by| {
            named(language, say!(language, "notice-let-rejoin", who, by))
        });
        let done = Message::new(say!(language, "tournament-let-back", name));
        return cx.reply(View::from(done).line(told.await?)).await;
    }
    let tournament = match cx.service().remove_entrant(id, member.id).await {
        Err(ServiceError::Tournament(TournamentRefusal::NotEntered)) => {
            return Err(say!(language, "refuse-not-an-entrant", name).into());
        }
        removed => removed?,
    };
    let told = notice::post(cx, id.channel, &members, |language, who, by| {
        named(language, say!(language, "notice-removed", who, by))
    });
    let thread = thread_of(&tournament, member.id);
    let game = thread.map(|thread| say!(language, "tournament-removed-game", thread));
    let done = Message::new(say!(language, "tournament-removed", name));
    cx.reply(View::from(done).line(game).line(told.await?))
        .await
}

/// A link to where a member is playing.
fn thread_of(tournament: &Tournament, member: MemberId) -> Option<String> {
    let entrant = tournament.entrant_of(member)?;
    let pairing = tournament.current_round()?.pairing_of(entrant.number)?;
    Some(markup::channels(&[pairing.running()?.thread]))
}
