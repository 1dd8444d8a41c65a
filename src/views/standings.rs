//! The picture of a tournament's standings, or of its podium.

use super::{Appearance, Picture, PlayerNames, caption};
use crate::engine::Seat;
use crate::model::tournament::{Rank, Tournament};
use crate::model::{Language, MemberId};
use crate::render::{self, Caption, Standings, StandingsRow};
use crate::words::{self, say};

/// Some of a tournament's ranks, ready to draw.
pub(super) struct StandingsPicture {
    standings: Standings,
    alt_text: String,
}

impl StandingsPicture {
    pub fn new(
        tournament: &Tournament,
        ranks: &[Rank<'_>],
        subtitle: impl Fn(Language) -> String,
        Appearance {
            language, theme, ..
        }: Appearance,
        reader: Option<MemberId>,
    ) -> Self {
        let mut rows = Vec::new();
        let mut sentences = vec![format!("{}.", subtitle(language))];
        for rank in ranks {
            let entrant = rank.entrant;
            let place = rank.place;
            let names = PlayerNames::of_players([&entrant.player], language);
            let [points, tie_break] =
                [rank.points, rank.tie_break].map(|points| words::points(language, points));
            let name = names.plain(Seat::First);
            sentences.push(say!(
                language,
                "alt-rank",
                place,
                name,
                points = &points,
                tie_break = &tie_break
            ));
            rows.push(StandingsRow {
                place,
                name: names.plate_name(Seat::First),
                marks: tournament
                    .rounds
                    .iter()
                    .map(|round| round.mark(entrant.number))
                    .collect(),
                points,
                tie_break,
                is_withdrawn: entrant.is_withdrawn,
                is_reader: reader.is_some_and(|reader| entrant.player.is(reader)),
            });
        }
        let unnamed = words::or_english(language, |language| say!(language, "tournament-unnamed"));
        let standings = Standings {
            title: Caption::new(tournament.event.plan.name.iter().chain(&unnamed)),
            subtitle: caption(language, subtitle),
            points_label: caption(language, |language| say!(language, "standings-points")),
            tie_break_label: caption(language, |language| say!(language, "standings-tie-break")),
            rows,
            theme,
        };
        Self {
            standings,
            alt_text: sentences.join(" "),
        }
    }

    pub fn table(self) -> Picture {
        Picture::new("standings.png", self.alt_text, move || {
            render::standings_png(&self.standings)
        })
    }

    pub fn podium(self) -> Picture {
        Picture::new("podium.png", self.alt_text, move || {
            render::podium_png(&self.standings)
        })
    }
}
