use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;

use super::{Stage, *};
use crate::engine::{Seat, Variant};
use crate::model::tests::{at, member, play, setup};
use crate::model::*;

const START: Timestamp = Timestamp(1_000_000);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn tournament(players: u64, rounds: Option<u8>, clock: TimeControl, seed: u64) -> Tournament {
    let channel = ChannelId(1);
    let plan = Plan {
        name: None,
        terms: setup(Variant::Classic, clock).terms,
        rounds: rounds.map(RoundNumber),
        starts: START,
        weekly: None,
        language: Language::ENGLISH,
        origin: Origin {
            request: RequestId(1),
            audience: Audience {
                channel,
                is_everyone: true,
            },
            opened_thread: false,
        },
    };
    let id = TournamentId {
        server: ServerId(1),
        channel,
        serial: TournamentSerial(seed << 8),
    };
    let mut tournament = Tournament::new(id, plan, Vec::new(), Timestamp(0));
    for id in 1..=players {
        tournament.join(&member(id), 2000 - id as i32).unwrap();
    }
    tournament
}

fn blitz(players: u64, rounds: Option<u8>, seed: u64) -> Tournament {
    tournament(players, rounds, TimeControl::Blitz, seed)
}

fn begin_round(tournament: &mut Tournament) {
    tournament.skip_wait(START).unwrap();
    tournament.advance(START);
}

fn decide(tournament: &mut Tournament, mut result: impl FnMut([u32; 2]) -> PairingResult) {
    for pairing in &mut tournament.rounds.last_mut().unwrap().pairings {
        let players = pairing.players.map(|number| number.0);
        pairing.was_played |= pairing.result.is_none();
        pairing.result.get_or_insert_with(|| result(players));
    }
    tournament.award_forfeits();
    tournament.advance(START);
}

fn favourite([first, second]: [u32; 2]) -> PairingResult {
    if first < second {
        PairingResult::FirstWon
    } else {
        PairingResult::SecondWon
    }
}

/// Plays to the end with random results. With `churn`, members also come and go.
fn simulate(mut tournament: Tournament, churn: bool, rng: &mut Rng) -> Tournament {
    use PairingResult::*;
    while !tournament.event.is_over() {
        let active: BTreeSet<_> = tournament
            .active_entrants()
            .map(|entrant| entrant.number)
            .collect();
        begin_round(&mut tournament);
        let round = tournament.current_round().unwrap();
        let seated = round.pairings.iter().flat_map(|pairing| pairing.players);
        let mut seated: Vec<_> = seated.chain(round.bye).collect();
        seated.sort();
        let size = seated.len();
        seated.dedup();
        assert_eq!(seated.len(), size, "someone plays twice");
        let mut playing = round
            .pairings
            .iter()
            .filter(|pairing| pairing.is_waiting())
            .flat_map(|pairing| pairing.players);
        assert!(
            playing.all(|player| active.contains(&player)),
            "someone who left has a game"
        );
        let is_ample = !churn || active.len() > 2 * tournament.rounds.len();
        assert!(
            !is_ample || seated == active.into_iter().collect::<Vec<_>>(),
            "someone is left out"
        );

        let size = tournament.entrants.len() as u64;
        for id in (1..=size + 2).filter(|_| churn) {
            let _ = match rng.u8(..16) {
                0 => tournament.leave(MemberId(id)),
                1..=4 => tournament.join(&member(id), 1500),
                _ => Ok(()),
            };
        }
        decide(&mut tournament, |_| {
            [FirstWon, FirstWon, SecondWon, SecondWon, Drawn][rng.usize(..5)]
        });
    }
    tournament
}

/// Checks the rules that never bend, and gives the worst balance of first moves.
fn check_pairings(tournament: &Tournament) -> usize {
    let pairings: Vec<_> = tournament
        .rounds
        .iter()
        .flat_map(|round| &round.pairings)
        .collect();
    let met = pairings
        .iter()
        .map(|pairing| BTreeSet::from(pairing.players));
    assert_eq!(
        met.collect::<BTreeSet<_>>().len(),
        pairings.len(),
        "a repeat"
    );
    let byes: Vec<_> = tournament
        .rounds
        .iter()
        .filter_map(|round| round.bye)
        .collect();
    assert_eq!(
        byes.iter().collect::<BTreeSet<_>>().len(),
        byes.len(),
        "a second bye"
    );
    let balance = |entrant: &Entrant| {
        let [first, second] = [0, 1].map(|seat| {
            (pairings
                .iter()
                .filter(|pairing| pairing.players[seat] == entrant.number))
            .count()
        });
        first.abs_diff(second)
    };
    let stayed = |entrant: &&Entrant| {
        tournament
            .rounds
            .iter()
            .all(|round| round.mark(entrant.number) != Mark::Absent)
    };
    tournament
        .active_entrants()
        .filter(stayed)
        .map(balance)
        .max()
        .unwrap_or(0)
}

/// `TOURNAMENT_SEEDS` asks for more runs of each field.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TOURNAMENT_SEEDS").map_or(1, |count| count.parse().unwrap())
}

#[test]
fn every_field_plays_all_its_rounds_by_the_rules() {
    for (players, seed) in (2..=40).flat_map(|players| seeds().map(move |seed| (players, seed))) {
        for rounds in [None, Some(MAX_ROUNDS.0)] {
            let rng = &mut Rng::with_seed(players << 32 | seed);
            let played = simulate(blitz(players, rounds, seed), false, rng);
            let case = format!("{players} players, {rounds:?} rounds, seed {seed}");
            assert_eq!(
                played.event.ending(),
                Some(Ending::AllRoundsPlayed),
                "{case}"
            );
            assert!(check_pairings(&played) <= 2, "{case}");
            if rounds.is_some() && players <= 16 || players <= 6 {
                let games: usize = played.rounds.iter().map(|round| round.pairings.len()).sum();
                assert_eq!(games as u64, players * (players - 1) / 2, "{case}");
            }
        }
    }
}

#[test]
fn every_field_finishes_by_the_rules_with_absences_and_late_entries() {
    let mut runs = 0;
    let mut cut_short = 0;
    let mut unbalanced = 0;
    for (players, seed) in (2..=40).flat_map(|players| seeds().map(move |seed| (players, seed))) {
        for rounds in [None, Some(9)] {
            let rng = &mut Rng::with_seed(players << 32 | seed);
            let played = simulate(blitz(players, rounds, seed), true, rng);
            let ending = played.event.ending().unwrap();
            let balance = check_pairings(&played);
            let case = format!("{players} players, {rounds:?} rounds, seed {seed}");
            let is_large = played.active_entrants().count() > 2 * played.rounds.len() + 2;
            assert!(
                (ending.has_podium() || players < 4) && balance <= 3,
                "{case}"
            );
            assert!(
                !is_large || ending == Ending::AllRoundsPlayed && balance <= 2,
                "{case}"
            );
            runs += 1;
            cut_short += usize::from(ending == Ending::NoPairingsLeft);
            unbalanced += usize::from(balance > 2);
        }
    }
    println!("of {runs}, {cut_short} ran out of pairings and {unbalanced} had a balance of 3");
    assert!(10 * cut_short < runs && 20 * unbalanced < runs);
}

#[test]
fn equal_scores_meet_and_the_favourites_meet_last() {
    let mut tournament = blitz(16, Some(4), 0);
    for _ in 0..4 {
        begin_round(&mut tournament);
        for pairing in &tournament.current_round().unwrap().pairings {
            let [first, second] = pairing.players.map(|player| tournament.points(player));
            assert_eq!(first, second);
        }
        decide(&mut tournament, favourite);
    }
    let top = |round: usize| tournament.rounds[round].pairings[0].rival_of(EntrantNumber(1));
    assert_eq!(top(0), EntrantNumber(9));
    assert_eq!(tournament.ranking()[0].points.as_f64(), 4.0);
}

#[test]
fn the_bye_goes_to_the_last_but_not_to_one_who_has_just_come() {
    let mut tournament = blitz(9, None, 0);
    begin_round(&mut tournament);
    assert_eq!(tournament.rounds[0].bye, Some(EntrantNumber(9)));
    for id in [10, 11] {
        tournament.join(&member(id), 0).unwrap();
    }
    decide(&mut tournament, favourite);
    begin_round(&mut tournament);
    assert_eq!(tournament.rounds[1].bye, Some(EntrantNumber(8)));
}

#[test]
fn a_tie_goes_to_whoever_beat_stronger_rivals_and_is_otherwise_shared() {
    let outcome = |players, upsets: &[[u32; 2]]| {
        let mut tournament = blitz(players, None, 0);
        while !tournament.event.is_over() {
            begin_round(&mut tournament);
            decide(&mut tournament, |[a, b]| {
                if upsets.contains(&[a.max(b), a.min(b)]) {
                    favourite([b, a])
                } else {
                    favourite([a, b])
                }
            });
        }
        let ranking = tournament.ranking();
        let row = |rank: &Rank<'_>| {
            let number = rank.entrant.number.0;
            let tie_break = rank.tie_break.as_f64();
            (rank.place, number, tie_break, rank.entrant.has_won)
        };
        ranking.iter().map(row).collect::<Vec<_>>()
    };
    // 1 and 2 have two points, and 3 and 4 one.
    assert_eq!(
        outcome(4, &[[4, 1]]),
        [
            (1, 1, 3.0, true),
            (2, 2, 2.0, false),
            (3, 4, 2.0, false),
            (4, 3, 1.0, false)
        ]
    );
    assert_eq!(
        outcome(3, &[[3, 1]]),
        [1, 2, 3].map(|number| (1, number, 2.0, true))
    );
}

#[test]
fn entry_closes_halfway_but_those_who_left_may_return_until_the_last_round() {
    let mut tournament = blitz(12, None, 0);
    for round in 1..=5 {
        begin_round(&mut tournament);
        let newcomer = tournament.join(&member(100 + round), 1500);
        assert_eq!(newcomer.is_ok(), round <= 2, "{round}");
        tournament.leave(MemberId(1)).unwrap();
        assert_eq!(
            tournament.join(&member(1), 1500).is_ok(),
            round <= 4,
            "{round}"
        );
        decide(&mut tournament, favourite);
    }
    // Each time, they had left before their game started.
    assert_eq!(
        tournament.points(EntrantNumber(1)).as_f64(),
        f64::from(u8::from(
            tournament
                .rounds
                .iter()
                .any(|round| round.bye == Some(EntrantNumber(1)))
        ))
    );

    let mut full = blitz(MAX_ENTRANTS as u64, None, 0);
    assert_eq!(full.join(&member(999), 0), Err(TournamentRefusal::Full));
    full.leave(MemberId(5)).unwrap();
    assert_eq!(full.join(&member(999), 0), Ok(()));
}

#[test]
fn a_start_that_was_missed_is_late_postponed_or_called_off() {
    for (clock, minutes, rounds, ending) in [
        (TimeControl::Blitz, 2, 1, None),
        (TimeControl::Blitz, 3, 0, None),
        (TimeControl::Blitz, 60, 0, None),
        (TimeControl::Blitz, 61, 0, Some(Ending::Missed)),
        (TimeControl::OneDay, 5000, 1, None),
    ] {
        let mut tournament = tournament(4, None, clock, 0);
        let now = Timestamp(START.0 + 60 * minutes);
        tournament.note_outage(now.since(START - DAY), now);
        tournament.advance(now);
        assert_eq!(
            (tournament.rounds.len(), tournament.event.ending()),
            (rounds, ending)
        );
        assert_eq!(tournament.take_reminder(now), (rounds, ending) == (0, None));
        tournament.advance(Timestamp(now.0 + 300));
        assert_eq!(tournament.rounds.len(), usize::from(ending.is_none()));
    }
}

#[test]
fn a_weekly_series_keeps_its_local_hour_and_stops_after_three_empty_weeks() {
    let zone = Zone::find("Madrid").unwrap();
    let time = |text: &str| Timestamp::from(text.parse::<jiff::Timestamp>().unwrap());
    // The clocks skip from 02:00 to 03:00 on 28 March 2027.
    let mut tournament = blitz(0, None, 0);
    let first = time("2027-03-21T02:30+01:00");
    tournament.event.plan.starts = first;
    tournament.event.plan.weekly = Some(Weekly::new(first, zone));
    tournament.event.stage = Stage::Over(Ending::TooFewPlayers);
    let mut starts = Vec::new();
    while let Some(mut next) = tournament.successor(tournament.event.plan.starts) {
        starts.push(next.event.plan.starts);
        next.advance(next.event.plan.starts);
        tournament = next;
    }
    assert_eq!(
        starts,
        ["2027-03-28T03:30+02:00", "2027-04-04T02:30+02:00"].map(time)
    );
}

#[test]
fn only_a_player_whose_flag_falls_before_their_first_move_is_withdrawn() {
    for (moves, exit, loser, is_withdrawn) in [
        ("", Exit::Time, Seat::First, true),
        ("e2", Exit::Time, Seat::Second, true),
        ("e2", Exit::Resignation, Seat::Second, false),
        ("e2 e8", Exit::Time, Seat::First, false),
    ] {
        let mut tournament = blitz(4, None, 0);
        begin_round(&mut tournament);
        let club = tournament.event.id.club();
        let number = GameNumber(1);
        let thread = ChannelId(2);
        tournament.rounds[0].start_next(Venue {
            game: number,
            thread,
        });
        let setup = setup(Variant::Classic, TimeControl::Blitz);
        let mut game = Game::new(GameId { club, number }, thread, setup, at(0));
        game.tournament = Some(tournament.rounds[0].id);
        moves
            .split_whitespace()
            .for_each(|text| play(&mut game, text, 0));
        game.observe(Evidence::Answered(MemberId(2)), at(0));
        game.leave(loser, exit, at(0));
        tournament.enter_result(number, Some(&game));

        let loser = tournament.rounds[0].pairings[0].players[loser.index()];
        assert_eq!(tournament.rounds[0].mark(loser), Mark::Loss);
        assert_eq!(
            tournament.entrant(loser).unwrap().is_withdrawn,
            is_withdrawn
        );
        assert_eq!(game.counts(), moves.len() > 2);
    }
}

#[test]
fn a_round_that_can_get_no_thread_is_given_up() {
    let mut tournament = blitz(4, None, 0);
    let mut tries = 0;
    begin_round(&mut tournament);
    while let Some(at) = tournament.next_game_start() {
        tournament.put_off_games(at.max(START));
        tries += 1;
    }
    assert_eq!(tournament.event.ending(), Some(Ending::OutOfReach));
    assert!((5..20).contains(&tries), "{tries}");
}

#[test]
fn a_leader_who_leaves_before_the_last_round_can_still_be_caught() {
    let mut tournament = blitz(5, None, 0);
    for _ in 0..4 {
        begin_round(&mut tournament);
        decide(&mut tournament, favourite);
    }
    let planned = tournament.pair_next_round().unwrap();
    let [leaver, rival] = planned.pairings[0].players;
    tournament.leave(MemberId(leaver.0.into())).unwrap();
    begin_round(&mut tournament);
    let last = tournament.current_round().unwrap();
    assert_eq!(
        [last.mark(rival), last.mark(leaver)],
        [Mark::Win, Mark::Loss]
    );
    let others = last.next_waiting().unwrap();
    let planned_others = &planned.pairings[1];
    assert!(
        others
            .players
            .iter()
            .all(|player| planned_others.players.contains(player))
    );
    assert_eq!(last.bye, planned.bye);
}

#[test]
fn a_long_outage_in_a_fast_round_ends_it_and_only_a_played_game_makes_a_winner() {
    for (hours_down, was_played, ending) in [
        (1, true, None),
        (2, true, Some(Ending::Interrupted)),
        (2, false, Some(Ending::Unplayed)),
    ] {
        let mut tournament = blitz(4, None, 0);
        begin_round(&mut tournament);
        for pairing in &mut tournament.rounds[0].pairings {
            pairing.result = Some(PairingResult::Drawn);
            pairing.was_played = was_played;
        }
        let wall = Timestamp(START.0 + 3600 * hours_down);
        tournament.note_outage(wall.since(START), wall);
        tournament.advance(wall);
        assert_eq!(tournament.event.ending(), ending);
        assert_eq!(
            tournament.entrants[0].has_won,
            ending == Some(Ending::Interrupted)
        );
    }
}

#[test]
fn a_win_without_a_game_scores_once_its_winner_has_come_to_one() {
    let mut tournament = blitz(4, None, 0);
    begin_round(&mut tournament);
    let [leaver, rival] = tournament.rounds[0].pairings[0].players;
    tournament.leave(MemberId(leaver.0.into())).unwrap();
    decide(&mut tournament, favourite);
    assert_eq!(tournament.rounds[0].mark(rival), Mark::Absent);
    while !tournament.event.is_over() {
        begin_round(&mut tournament);
        decide(&mut tournament, favourite);
    }
    assert_eq!(tournament.rounds[0].mark(rival), Mark::Win);
}

#[test]
fn a_bye_wins_no_tournament() {
    let mut tournament = blitz(3, Some(1), 0);
    begin_round(&mut tournament);
    decide(&mut tournament, |_| PairingResult::Drawn);
    let last = tournament.ranking()[2];
    assert_eq!(Some(last.entrant.number), tournament.rounds[0].bye);
    assert_eq!((last.place, last.entrant.has_won), (3, false));
}
