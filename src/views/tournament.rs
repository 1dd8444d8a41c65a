//! A tournament's text and buttons.

use super::standings::StandingsPicture;
use super::{Appearance, Names, PlayerNames, View, learn_button};
use crate::chat::{Button, Control, Message, PageNumber, Style, TournamentButton};
use crate::model::tournament::{
    Admission, Ending, EntrantNumber, Plan, Rank, Round, SeriesRecord, Stage, Tournament, Wait,
};
use crate::model::{Games, Language, Member, MemberId, Player};
use crate::words::{self, markup, say};

const RANKS_ON_A_PAGE: usize = 12;
/// What the rest of a message leaves to a list of names or games.
const ROOM_FOR_A_LIST: usize = 700;
const ROOM_FOR_A_FEW: usize = 200;
const PODIUM_PLACES: usize = 3;

pub struct TournamentView<'a> {
    tournament: &'a Tournament,
    ranking: Vec<Rank<'a>>,
    series: Option<&'a SeriesRecord>,
    /// Its server lets games start in its channel.
    is_allowed: bool,
    appearance: Appearance,
    names: Names,
}

/// In bold, and with nothing in it alive.
pub fn tournament_name(plan: &Plan, language: Language) -> String {
    let typed = plan.name.as_deref().and_then(markup::title);
    typed.unwrap_or_else(|| markup::name(&say!(language, "tournament-unnamed")))
}

impl<'a> TournamentView<'a> {
    pub fn new(
        tournament: &'a Tournament,
        series: Option<&'a SeriesRecord>,
        is_allowed: bool,
        appearance: Appearance,
    ) -> Self {
        Self {
            tournament,
            ranking: tournament.ranking(),
            series,
            is_allowed,
            appearance,
            names: Names::Shown,
        }
    }

    pub fn with(self, names: Names) -> Self {
        Self { names, ..self }
    }

    /// Its winners are notified if they are among `pings`.
    pub fn public_view(&self, pings: Vec<MemberId>) -> View {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let mut picture = None;
        let message = Message::lines(self.lines(None, &pings)).pinging(pings);
        let mut buttons = self.entry_buttons(None);
        if tournament.event.has_podium() {
            let placed = self
                .ranking
                .partition_point(|rank| rank.place <= PODIUM_PLACES);
            picture = Some(self.picture(&self.ranking[..placed], None).podium());
        } else if !tournament.rounds.is_empty() {
            picture = Some(self.picture(self.page(PageNumber(0)), None).table());
        }
        if !tournament.rounds.is_empty() {
            let standings = TournamentButton::Standings(PageNumber(0));
            buttons.push(self.button(standings, say!(language, "button-standings")));
        } else if !tournament.event.is_over() {
            buttons.push(learn_button(language));
        }
        View::new(
            message.buttons(buttons).buttons(self.series_buttons()),
            picture,
        )
    }

    /// A page of the standings, and where the reader stands.
    pub fn private_view(&self, reader: MemberId, page: PageNumber) -> View {
        let mut picture = None;
        let message = Message::lines(self.lines(Some(reader), &[]));
        if !self.tournament.rounds.is_empty() {
            picture = Some(self.picture(self.page(page), Some(reader)).table());
        }
        let message = message.buttons(self.entry_buttons(Some(reader)));
        View::new(message.buttons(self.series_buttons()), picture)
    }

    pub fn has_page_after(&self, page: PageNumber) -> bool {
        !self.tournament.rounds.is_empty()
            && !self.page(PageNumber(page.0.saturating_add(1))).is_empty()
    }

    fn page(&self, page: PageNumber) -> &[Rank<'a>] {
        (self.ranking.chunks(RANKS_ON_A_PAGE).nth(page.0.into())).unwrap_or_default()
    }

    fn picture(&self, ranks: &[Rank<'_>], reader: Option<MemberId>) -> StandingsPicture {
        let tournament = self.tournament;
        let round = tournament.round_number().0;
        let rounds = tournament.last_round_number().0;
        let subtitle = |language| match tournament.event.stage {
            Stage::Playing(_) => say!(language, "standings-during", round, rounds),
            Stage::Over(ending) if ending.has_podium() => {
                let players = self.ranking.len();
                say!(language, "standings-final", players, round)
            }
            Stage::Waiting(_) | Stage::Over(_) => say!(language, "standings-after", round, rounds),
        };
        StandingsPicture::new(tournament, ranks, subtitle, self.appearance, reader)
    }

    fn lines(&self, reader: Option<MemberId>, pings: &[MemberId]) -> Vec<String> {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let plan = &tournament.event.plan;
        let mut heading = match self.names {
            Names::Shown => format!("### 🏆 {}", tournament_name(plan, language)),
            Names::Hidden => format!("### 🏆 {}", say!(language, "tournament-unnamed")),
        };
        if let Some(&SeriesRecord { number, .. }) = self.series {
            heading = format!("{heading} · {}", say!(language, "series-edition", number));
        }
        let mut lines = vec![heading];
        if !self.is_allowed && !tournament.event.is_over() {
            lines.push(say!(language, "tournament-not-allowed-warning"));
        }
        lines.extend(match (tournament.event.stage, tournament.current_round()) {
            (Stage::Waiting(wait), _) => self.waiting_lines(wait),
            (Stage::Over(ending), _) => self.ending_lines(ending, pings),
            (Stage::Playing(retry), round) => round
                .map(|round| self.round_lines(round, retry.is_some()))
                .unwrap_or_default(),
        });
        lines.extend(self.walkover_lines());
        lines.extend(reader.and_then(|reader| self.reader_line(reader)));
        if !tournament.rounds.is_empty() && tournament.admission() == Admission::Anyone {
            lines.push(markup::small(say!(language, "tournament-late-entry")));
        }
        if plan.terms.games == Games::Two
            && !(tournament.rounds.is_empty() && tournament.event.is_over())
        {
            lines.push(markup::small(say!(language, "tournament-two-games")));
        }
        if !tournament.rounds.is_empty() {
            lines.push(markup::small(say!(language, "tournament-scoring")));
        }
        lines
    }

    fn waiting_lines(&self, wait: Wait) -> Vec<String> {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let plan = &tournament.event.plan;
        let when = markup::relative(wait.until);
        let mut lines: Vec<_> = wait
            .is_postponed
            .then(|| say!(language, "tournament-postponed"))
            .into_iter()
            .collect();
        if !tournament.rounds.is_empty() {
            let round = tournament.round_number().0 + 1;
            let rounds = tournament.last_round_number().0;
            lines.push(say!(language, "tournament-next-round", round, rounds, when));
            return lines;
        }
        let time = markup::date_and_time(wait.until);
        lines.push(say!(language, "tournament-starts", time, when));
        let count = tournament.entrants.len();
        let clock = plan.terms.clock;
        let rounds = match (plan.rounds, count) {
            (Some(rounds), _) => say!(language, "tournament-rounds-at-most", rounds = rounds.0),
            (None, 0 | 1) => say!(language, "tournament-rounds-open"),
            (None, _) => {
                let rounds = tournament.last_round_number().0;
                say!(language, "tournament-rounds-so-far", rounds)
            }
        };
        let variant = words::variant(language, plan.terms.variant);
        lines.push([variant, words::clock_in_full(language, clock), rounds].join(" · "));
        let entrants = tournament.entrants.iter();
        let names = entrants.map(|entrant| self.name(&entrant.player));
        let names = words::abridged(language, names, ", ", ROOM_FOR_A_LIST);
        lines.push(say!(language, "tournament-entrants", count, names));
        lines.extend(self.champion_lines());
        let limit = words::first_move_limit(language, clock);
        lines.push(markup::small(say!(language, "tournament-how", limit)));
        lines.extend(
            plan.weekly
                .as_ref()
                .map(|_| markup::small(say!(language, "tournament-weekly"))),
        );
        lines
    }

    fn champion_lines(&self) -> Vec<String> {
        let language = self.appearance.language;
        let list = |winners: &[Player]| {
            let names = winners.iter().map(|winner| self.name(winner));
            words::abridged(language, names, ", ", ROOM_FOR_A_FEW)
        };
        let edition = self.series.and_then(|series| series.past.first());
        let edition =
            edition.map(|last| say!(language, "series-champion", names = list(&last.winners)));
        let season = self.series.and_then(|series| series.last_season.as_ref());
        let season = season.map(|(season, winners)| {
            let season = words::season(language, *season);
            say!(language, "season-winners", season, names = list(winners))
        });
        edition.into_iter().chain(season).collect()
    }

    /// Those of the latest round.
    fn walkover_lines(&self) -> Option<String> {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let round = tournament.rounds.last()?;
        let lines = round.pairings.iter().filter_map(|pairing| {
            let winner = pairing.walkover()?;
            let [name, rival] = [winner, pairing.rival_of(winner)]
                .map(|number| self.name(tournament.player(number)));
            let round = round.id.round.0;
            Some(if pairing.is_unclaimed {
                say!(
                    language,
                    "tournament-walkover-unclaimed",
                    round,
                    name,
                    rival
                )
            } else {
                say!(language, "tournament-walkover", round, name, rival)
            })
        });
        let lines = words::abridged(language, lines, "\n", 2 * ROOM_FOR_A_FEW);
        Some(lines).filter(|lines| !lines.is_empty())
    }

    /// Until a series' edition begins, and again once it has been won.
    fn series_buttons(&self) -> Vec<Button> {
        let Tournament { event, rounds, .. } = self.tournament;
        let language = self.appearance.language;
        if self.series.is_none() {
            return Vec::new();
        }
        let season = self.button(TournamentButton::Season, say!(language, "button-season"));
        let is_between_editions = event.has_podium() || rounds.is_empty() && !event.is_over();
        let remind = self.button(
            TournamentButton::Remind(true),
            say!(language, "button-remind"),
        );
        [season]
            .into_iter()
            .chain(is_between_editions.then_some(remind))
            .collect()
    }

    fn round_lines(&self, round: &Round, lacks_threads: bool) -> Vec<String> {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let name = |number: EntrantNumber| self.name(tournament.player(number));
        let games = round.pairings.iter().filter_map(|pairing| {
            let [first, second] = pairing.players.map(name);
            let thread = pairing.running()?.thread;
            let thread = markup::channels(&[thread]);
            Some(say!(language, "tournament-game", thread, first, second))
        });
        let games = words::abridged(language, games, "\n", ROOM_FOR_A_LIST);
        let rounds = tournament.last_round_number().0;
        let mut lines = vec![say!(
            language,
            "tournament-round",
            round = round.id.round.0,
            rounds
        )];
        lines.extend(Some(games).filter(|games| !games.is_empty()));
        lines.extend(
            round
                .bye
                .map(|number| say!(language, "tournament-bye", name = name(number))),
        );
        let waiting = round.pairings.iter().filter(|pairing| pairing.is_waiting());
        let count = waiting.count();
        if lacks_threads && count > 0 {
            lines.push(say!(language, "tournament-no-threads", count));
        }
        lines
    }

    fn ending_lines(&self, ending: Ending, pings: &[MemberId]) -> Vec<String> {
        let language = self.appearance.language;
        let entrants = self.tournament.entrants.iter();
        let winners: Vec<_> = entrants.filter(|entrant| entrant.has_won).collect();
        let names = winners.iter().map(|entrant| match entrant.player.member() {
            Some(member) if pings.contains(&member.id) => markup::mentions(&[member.id]),
            _ => self.name(&entrant.player),
        });
        let names = words::abridged(language, names, ", ", ROOM_FOR_A_LIST);
        let won = say!(language, "tournament-won", count = winners.len(), names);
        let why = match ending {
            Ending::AllRoundsPlayed => None,
            Ending::NoPairingsLeft => Some(say!(language, "tournament-no-pairings")),
            Ending::OthersLeft => Some(say!(language, "tournament-others-left")),
            Ending::NotAllowed => Some(say!(language, "tournament-not-allowed")),
            Ending::Interrupted => Some(say!(language, "tournament-interrupted")),
            Ending::Missed => Some(say!(language, "tournament-missed")),
            Ending::TooFewPlayers => Some(say!(language, "tournament-too-few")),
            Ending::Cancelled => Some(say!(language, "tournament-cancelled")),
            Ending::Unplayed => Some(say!(language, "tournament-unplayed")),
            Ending::OutOfReach | Ending::ChannelGone => {
                Some(say!(language, "tournament-out-of-reach"))
            }
        };
        let plan = &self.tournament.event.plan;
        let is_last = plan.weekly.is_some() && self.tournament.successor(plan.starts).is_none();
        let stops = is_last.then(|| {
            if ending.stops_a_series() {
                say!(language, "tournament-cancel-series")
            } else {
                say!(language, "tournament-series-ends")
            }
        });
        let lines = ending.has_podium().then_some(won).into_iter().chain(why);
        lines.chain(stops).collect()
    }

    fn reader_line(&self, reader: MemberId) -> Option<String> {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let mut ranks = self.ranking.iter();
        let rank = ranks.find(|rank| rank.entrant.player.is(reader))?;
        tournament.rounds.first()?;
        let points = words::points(language, rank.points);
        let place = rank.place;
        let players = self.ranking.len();
        let standing = say!(language, "tournament-your-place", place, players, points);
        let mut sentences = vec![standing];
        let game = tournament
            .current_round()
            .and_then(|round| round.pairing_of(rank.entrant.number)?.running());
        sentences.extend(game.map(|venue| {
            let thread = markup::channels(&[venue.thread]);
            say!(language, "tournament-your-game", thread)
        }));
        if rank.entrant.is_withdrawn && tournament.admission() != Admission::Nobody {
            sentences.push(say!(language, "tournament-you-are-out"));
        }
        Some(sentences.join(" "))
    }

    fn name(&self, player: &Player) -> String {
        match (player.member(), self.names) {
            (Some(member), Names::Hidden) => markup::member(&Member::nameless(member)),
            _ => PlayerNames::name_of(player, self.appearance.language),
        }
    }

    /// A reader gets only the one that applies to them.
    fn entry_buttons(&self, reader: Option<MemberId>) -> Vec<Button> {
        let tournament = self.tournament;
        let language = self.appearance.language;
        let entrant = reader.map(|reader| tournament.entrant_of(reader));
        let is_in = entrant.map(|found| found.is_some_and(|entrant| !entrant.is_withdrawn));
        let join = match tournament.admission() {
            Admission::Nobody => return Vec::new(),
            _ if is_in == Some(true) => None,
            Admission::Anyone => Some(say!(language, "button-join")),
            Admission::ThoseWhoLeft if entrant == Some(None) => None,
            Admission::ThoseWhoLeft => Some(say!(language, "button-rejoin")),
        };
        let join = join.map(|label| {
            self.button(TournamentButton::Join, label)
                .style(Style::Success)
        });
        let leave = self.button(TournamentButton::Leave, say!(language, "button-leave"));
        join.into_iter()
            .chain((is_in != Some(false)).then_some(leave))
            .collect()
    }

    fn button(&self, button: TournamentButton, label: String) -> Button {
        Button::new(Control::tournament(self.tournament.event.id, button), label)
    }
}
