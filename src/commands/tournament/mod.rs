//! `/tournament`, and a tournament's buttons. The scheduler does all that follows from them.

mod create;
mod draft;
mod starts;

pub use draft::Drafts;
pub use starts::suggest;

use super::{Context, Handled, Refusal};
use crate::chat::{PageNumber, TournamentButton};
use crate::commands::prelude::*;
use crate::model::tournament::{Ending, Event, Stage, TournamentRefusal};
use crate::model::{ChannelId, RequestId, Timestamp, TournamentId, TournamentSerial};
use crate::service::ServiceError;
use crate::views::{TournamentView, tournament_name};

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Subcommand {
    Create,
    Start,
    Cancel,
    Standings,
}

pub const SPEC: Spec = Spec::Group(Scope::Servers, "command-tournament", &SUBCOMMANDS);

const SUBCOMMANDS: [(&str, Spec); 4] = [
    ("create", create::SPEC),
    ("start", START),
    ("cancel", CANCEL),
    ("standings", STANDINGS),
];
const START: Spec = Spec::Plain(Scope::Servers, "command-tournament-start", &[]);
const CANCEL: Spec = Spec::Plain(Scope::Servers, "command-tournament-cancel", &[]);
const STANDINGS: Spec = Spec::Plain(Scope::Servers, "command-tournament-standings", &[]);

pub async fn run(cx: &Context) -> Handled {
    cx.require_server()?;
    let subcommand = cx.subcommand.as_deref().and_then(|name| name.parse().ok());
    match subcommand.ok_or(Refusal::Unknown)? {
        Subcommand::Standings => standings(cx, meant(cx)?.id, PageNumber::default()).await,
        _ if !cx.authority.is_organiser => Err(organisers_only(cx)),
        Subcommand::Create => create::run(cx).await,
        Subcommand::Start => start(cx, meant(cx)?.id).await,
        Subcommand::Cancel => ask_to_cancel(cx, &meant(cx)?).await,
    }
}

pub async fn choose_start(cx: &Context, request: RequestId, time: Timestamp) -> Handled {
    if !cx.authority.is_organiser {
        return Err(organisers_only(cx));
    }
    create::choose_start(cx, request, time).await
}

pub async fn press(
    cx: &Context,
    channel: ChannelId,
    serial: TournamentSerial,
    button: TournamentButton,
) -> Handled {
    let id = TournamentId {
        server: cx.require_server()?,
        channel,
        serial,
    };
    match button {
        TournamentButton::Standings(page) => standings(cx, id, page).await,
        TournamentButton::Cancel if !cx.authority.is_organiser => Err(organisers_only(cx)),
        TournamentButton::Cancel => cancel(cx, id).await,
        TournamentButton::Join => join(cx, id).await,
        TournamentButton::Leave => leave(cx, id).await,
    }
}

fn organisers_only(cx: &Context) -> Refusal {
    say!(cx.language, "refuse-organisers-only").into()
}

/// This channel's open tournament, or else the server's only open one, or else the latest.
fn meant(cx: &Context) -> Result<Event, Refusal> {
    let place = cx.place();
    let is_here = |event: &Event| event.id.channel == place.parent().unwrap_or(place.channel);
    let mut events = cx.tables().events(place.club)?;
    events.retain(|event| is_here(event) || cx.is_public(event.plan.origin.audience));
    events.sort_by_key(|event| {
        // One that was cancelled, or started early, may have been due long after it ended.
        let starts = (!event.is_over()).then_some(event.plan.starts);
        (!event.is_over(), is_here(event), starts, event.id.serial)
    });
    let running = events.iter().filter(|event| !event.is_over());
    let open: Vec<_> = running.map(|event| event.id.channel).collect();
    match events.pop() {
        None => Err(say!(cx.language, "refuse-no-tournament").into()),
        Some(event) if is_here(&event) || open.len() < 2 => Ok(event),
        Some(_) => {
            let channels = markup::channels(&open);
            Err(say!(cx.language, "refuse-which-tournament", channels).into())
        }
    }
}

async fn standings(cx: &Context, id: TournamentId, page: PageNumber) -> Handled {
    let tournament = cx.service().tournament(id).await?;
    let view = TournamentView::new(&tournament, cx.appearance()?);
    let to = |page| Control::tournament(id, TournamentButton::Standings(page));
    let mut pages = page.buttons(cx.language, view.has_page_after(page), to);
    if tournament.rounds.is_empty() {
        // A weekly tournament makes way for the next as it ends.
        let is_earlier = |event: &Event| {
            event.id.channel == id.channel && event.ending().is_some_and(Ending::has_podium)
        };
        let earlier = cx.tables().events(id.club())?.into_iter().rfind(is_earlier);
        pages.extend(earlier.map(|last| {
            let control =
                Control::tournament(last.id, TournamentButton::Standings(PageNumber::default()));
            Button::new(control, say!(cx.language, "button-last-results"))
        }));
    }
    cx.reply_in_place(view.private_view(cx.member.id, page).buttons(pages))
        .await
}

async fn start(cx: &Context, id: TournamentId) -> Handled {
    let tournament = cx.service().skip_tournaments_wait(id).await?;
    let name = tournament_name(&tournament.event.plan, cx.language);
    let round = tournament.round_number().0 + 1;
    let starting = say!(cx.language, "tournament-starting", round, name);
    cx.reply(Message::new(starting)).await
}

async fn ask_to_cancel(cx: &Context, event: &Event) -> Handled {
    if event.is_over() {
        return Err(ServiceError::from(TournamentRefusal::Over).into());
    }
    let language = cx.language;
    let name = tournament_name(&event.plan, language);
    let channel = markup::channels(&[event.id.channel]);
    let mut lines = vec![say!(language, "tournament-cancel-ask", name, channel)];
    if matches!(event.stage, Stage::Playing(_)) {
        lines.push(say!(language, "tournament-cancel-games"));
    }
    lines.extend(
        event
            .plan
            .weekly
            .as_ref()
            .map(|_| say!(language, "tournament-cancel-series")),
    );
    let confirm = Control::tournament(event.id, TournamentButton::Cancel);
    let confirm = Button::new(confirm, say!(language, "button-cancel-tournament"));
    let keep = Button::new(Control::Dismiss, say!(language, "button-keep-tournament"));
    cx.reply(Message::lines(lines).asking(confirm, keep)).await
}

async fn cancel(cx: &Context, id: TournamentId) -> Handled {
    let cancelling = cx.service().call_off_tournament(id, Ending::Cancelled);
    cancelling.await?;
    cx.reply_in_place(Message::new(say!(cx.language, "tournament-cancelled")))
        .await
}

async fn join(cx: &Context, id: TournamentId) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let tournament = cx.service().join_tournament(id, &cx.member).await?;
    let limit = words::first_move_limit(language, tournament.event.plan.terms.clock);
    let round = tournament.round_number().0 + 1;
    let mut lines = vec![say!(language, "tournament-joined", round, limit)];
    lines.extend(cx.warning_of_pings_off()?);
    cx.reply_in_place(Message::lines(lines)).await
}

async fn leave(cx: &Context, id: TournamentId) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let member = cx.member.id;
    let tournament = cx.service().leave_tournament(id, member).await?;
    let entrant = tournament.entrant_of(member);
    let game = entrant.and_then(|entrant| {
        let pairing = tournament.current_round()?.pairing_of(entrant.number)?;
        pairing.running()
    });
    let mut lines = vec![say!(language, "tournament-left")];
    lines.extend(game.map(|venue| {
        let thread = markup::channels(&[venue.thread]);
        say!(language, "tournament-left-game", thread)
    }));
    cx.reply_in_place(Message::lines(lines)).await
}
