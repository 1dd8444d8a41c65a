//! A series' table for a season, and its past winners.

use super::{PlayerNames, tournament_name};
use crate::chat::Message;
use crate::model::tournament::{Plan, Season, SeasonRank, SeriesRecord};
use crate::model::{Language, MemberId, Player};
use crate::words::{self, markup, say};

const RANKS_SHOWN: usize = 8;
pub const PAST_EDITIONS_SHOWN: usize = 6;
const ROOM_FOR_WINNERS: usize = 100;

pub fn season_message(
    (plan, season): (&Plan, Season),
    table: &[SeasonRank],
    record: &SeriesRecord,
    reader: MemberId,
    language: Language,
) -> Message {
    let list = |winners: &[Player]| {
        let names = winners
            .iter()
            .map(|winner| PlayerNames::name_of(winner, language));
        words::abridged(language, names, ", ", ROOM_FOR_WINNERS)
    };
    let name = tournament_name(plan, language);
    let mut lines = vec![format!(
        "### 👑 {name} · {}",
        words::season(language, season)
    )];
    let ranks = table.iter().enumerate();
    let shown = ranks.filter(|(index, rank)| *index < RANKS_SHOWN || rank.member.id == reader);
    lines.extend(shown.map(|(_, rank)| {
        let place = words::place(rank.place);
        let name = markup::member(&rank.member);
        let points = words::points(language, rank.points);
        say!(
            language,
            "season-row",
            place,
            name,
            points,
            editions = rank.editions
        )
    }));
    lines.extend(table.is_empty().then(|| say!(language, "season-empty")));
    lines.push(markup::small(say!(language, "season-scoring")));
    lines.extend((!record.past.is_empty()).then(|| say!(language, "series-past-winners")));
    lines.extend(record.last_season.iter().map(|(season, winners)| {
        let season = words::season(language, *season);
        say!(language, "season-winners", season, names = list(winners))
    }));
    lines.extend(record.past.iter().map(|edition| {
        let number = say!(language, "series-edition", number = edition.number);
        [
            number,
            markup::date(edition.started),
            list(&edition.winners),
        ]
        .join(" · ")
    }));
    Message::lines(lines)
}
