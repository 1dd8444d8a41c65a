mod evidence;
mod reasons;
mod simulation;

use std::time::Duration;

use super::*;
use crate::engine::{Notation, Seat, Variant};

pub fn member(id: u64) -> Member {
    Member {
        id: MemberId(id),
        name: format!("Member {id}"),
        username: format!("member{id}"),
    }
}

pub fn setup(variant: Variant, clock: TimeControl) -> Setup {
    let ids = 1..=variant.seats().len() as u64;
    Setup {
        terms: Terms {
            rated: true,
            ..Terms::casual(variant, clock)
        },
        language: Language::ENGLISH,
        players: ids.map(member).map(Player::Member).collect(),
        start: None,
    }
}

pub fn at(seconds: u64) -> Moment {
    Moment {
        uptime: Uptime(1000 * seconds),
        wall: Timestamp(seconds),
    }
}

pub fn play(game: &mut Game, text: &str, seconds: u64) {
    let chosen = text
        .parse::<Notation>()
        .unwrap()
        .to_move(game.position())
        .unwrap();
    game.play(chosen, at(seconds)).unwrap();
    show(game, seconds);
}

pub fn show(game: &mut Game, seconds: u64) {
    game.observe(Evidence::Shown(game.version()), at(seconds));
}

/// A round trip that begins and ends at `seconds`.
pub fn check_flag(game: &mut Game, seconds: u64) {
    let began = at(seconds).uptime;
    let reach = Ok(());
    game.observe(Evidence::RoundTrip { began, reach }, at(seconds));
}

fn game(variant: Variant, clock: TimeControl) -> Game {
    let id = GameId {
        club: ClubId::Server(ServerId(1)),
        number: GameNumber(1),
    };
    let mut game = Game::new(id, ChannelId(1), setup(variant, clock), at(0));
    show(&mut game, 0);
    game
}

fn seconds_left(game: &Game) -> Vec<u64> {
    game.contenders()
        .map(|seat| game.time_left(seat).as_secs())
        .collect()
}

fn outcome(game: &Game) -> Option<Outcome> {
    game.finish().map(|finish| finish.outcome)
}

#[test]
fn a_takeback_restores_each_players_own_time() {
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    for (text, seconds) in [("e2", 10), ("e8", 30), ("a3h", 90), ("e7", 190)] {
        play(&mut game, text, seconds);
    }
    assert_eq!(seconds_left(&game), [300 - 70 + 6, 300 - 120 + 6]);
    game.offer(OfferKind::Takeback, Seat::First, at(200))
        .unwrap();
    let serial = game.open_offer().unwrap().serial;
    game.accept(serial, Seat::Second, at(210)).unwrap();

    assert_eq!(game.position().to_string(), "/ / e2 e8 / 10 10 / 1");
    assert_eq!(seconds_left(&game), [293, 283]);
    assert_eq!(game.deadline(at(210).uptime), at(210 + 293).uptime);
}

#[test]
fn the_flag_falls_at_the_deadline_and_not_before() {
    let mut game = game(Variant::Classic, TimeControl::OneDay);
    play(&mut game, "e2", 50_000);
    play(&mut game, "e8", 100_000);
    check_flag(&mut game, 100_000 + 86_399);
    assert!(game.is_running());
    check_flag(&mut game, 100_000 + 86_400);
    assert_eq!(
        outcome(&game),
        Some(Outcome::Won {
            winner: Seat::Second,
            by: Victory::Forfeit(Exit::Time)
        })
    );
}

#[test]
fn leaving_out_of_turn_leaves_the_movers_clock_running() {
    let mut game = game(Variant::Four, TimeControl::Blitz);
    game.leave(Seat::Third, Exit::Resignation, at(100));
    assert_eq!(game.deadline(at(100).uptime), at(300).uptime);
    play(&mut game, "e2", 120);
    check_flag(&mut game, 420);
    assert_eq!(
        (game.position().turn(), game.deadline(at(420).uptime)),
        (Seat::Fourth, at(720).uptime)
    );
    assert_eq!(seconds_left(&game), [183, 300]);
    assert_eq!(
        game.offer(OfferKind::Takeback, Seat::First, at(421)),
        Err(OfferRefusal::NothingToTakeBack)
    );
}

#[test]
fn a_game_that_someone_never_moved_in_is_unrated() {
    let mut two = game(Variant::Classic, TimeControl::Blitz);
    play(&mut two, "e2", 1);
    two.leave(Seat::First, Exit::Resignation, at(2));
    assert_eq!(outcome(&two), Some(Outcome::Aborted(AbortReason::TooEarly)));
    assert!(!two.counts());

    let mut four = game(Variant::Four, TimeControl::Blitz);
    four.leave(Seat::Second, Exit::Resignation, at(1));
    ["e2", "e8", "h5"]
        .iter()
        .for_each(|text| play(&mut four, text, 2));
    four.leave(Seat::First, Exit::Resignation, at(3));
    four.leave(Seat::Third, Exit::Resignation, at(3));
    let standing = |(seat, member): (Seat, &Member)| {
        (
            seat,
            Standing::new(four.id.club, member.clone(), Variant::Four),
        )
    };
    let mut standings: Vec<_> = four.members().map(standing).collect();
    settle(&mut four, &mut standings, false);
    assert_eq!(
        standings
            .iter()
            .map(|(_, standing)| (standing.wins, standing.rating))
            .collect::<Vec<_>>(),
        [(0, None), (0, None), (0, None), (1, None)]
    );
}

#[test]
fn a_board_is_retried_soon_unless_that_would_be_refused_and_a_result_for_a_day() {
    let tries = |game: &Game, can_post| {
        let mut board = Board::new(game.id);
        board.follow(game, at(0).uptime);
        board.can_post = can_post;
        let next = || {
            let due = board.next_redraw()?;
            board.failed(game.version(), due);
            Some(due.0 / 1000)
        };
        std::iter::from_fn(next).take(200).collect::<Vec<_>>()
    };
    let mut game = game(Variant::Classic, TimeControl::ThreeDays);
    let allowed = tries(&game, true);
    let forbidden = tries(&game, false);
    assert_eq!((&allowed[..3], allowed.len()), (&[0, 2, 4][..], 200));
    assert!(allowed.iter().any(|at| (60..=66).contains(at)));
    assert_eq!(forbidden[..5], [0, 30, 60, 120, 240]);

    game.abort(AbortReason::Moderator, at(0));
    assert_eq!(tries(&game, true).last().unwrap() / 3600, 24);
    assert_eq!(tries(&game, false), [0]);
}

#[test]
fn a_board_that_shows_an_older_revision_is_still_behind() {
    const PING: Duration = Duration::from_secs(30);
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    let mut board = Board::new(game.id);
    let earlier = game.clone();
    board.follow(&game, at(0).uptime);
    play(&mut game, "e2", 1);
    board.follow(&game, at(1).uptime);

    board.record(arrival(&earlier, MessageId(7)), at(1).uptime, PING);
    assert_eq!(board.next_alarm(), Some(at(1).uptime));
    let replaced = board.record(arrival(&game, MessageId(8)), at(2).uptime, PING);
    assert_eq!(replaced, [MessageId(7)]);
    assert_eq!(board.take_alert(earlier.version(), at(32).uptime), None);
    let alert = board.take_alert(game.version(), at(32).uptime);
    assert_eq!((alert, board.next_alarm()), (Some(TurnAlert::Ping), None));
}

#[test]
fn a_date_is_in_utc_and_never_out_of_range() {
    assert_eq!(Timestamp(1_798_243_199).date(), "2026-12-25");
    assert_eq!(Timestamp(u64::MAX).date(), "9999-12-30");
}

#[test]
fn ratings_settle_in_both_models() {
    use super::rating::Placing;
    for players in [2, 4] {
        let mut ratings = vec![Rating::default(); players];
        let mut games = 0;
        while ratings[0].is_provisional() {
            let placed = ratings
                .iter()
                .enumerate()
                .map(|(seat, &rating)| (rating, Placing((seat + games) % players)));
            ratings = Rating::after(&placed.collect::<Vec<_>>());
            games += 1;
            assert!(games < 40, "{players} players: {ratings:?}");
        }
        assert!(
            games >= 5 && (1350..1650).contains(&ratings[0].points()),
            "{games}: {ratings:?}"
        );
    }
}

#[test]
fn a_puzzle_streak_counts_days_in_a_row() {
    let mut solver = Progress::default();
    let mut puzzle = Rating::guess(1200);
    let mut solve = |day, step| {
        solver.begin(Task::Puzzle(PuzzleId(1)), Some(Day(day)), ChannelId(1));
        let attempt = solver.attempt.clone().unwrap();
        solver.advance(attempt, step, Some(&mut puzzle)).unwrap();
        solver.streak(Day(day))
    };
    let step = |day| {
        if day == 14 {
            ExerciseStep::GaveUp
        } else {
            ExerciseStep::Solved
        }
    };
    assert_eq!(
        [10, 11, 11, 13, 14, 15].map(|day| solve(day, step(day))),
        [1, 2, 2, 1, 0, 1]
    );
}

#[test]
fn a_board_that_awaits_a_press_has_no_alarm_left_to_ring() {
    let game = game(Variant::Classic, TimeControl::Blitz);
    let mut board = Board::new(game.id);
    board.follow(&game, at(0).uptime);
    board.record(
        arrival(&game, MessageId(7)),
        at(0).uptime,
        Duration::from_secs(30),
    );
    board.outdate(at(1).uptime);
    board.await_press(game.version(), at(60).uptime);
    assert!(board.redraw.is_some() && board.next_alarm().is_none_or(|due| due > at(60).uptime));
}

#[test]
fn a_streak_from_a_clock_that_was_ahead_blocks_no_later_day() {
    let mut solver = Progress::default();
    let mut puzzle = Rating::guess(1200);
    for day in [400, 10, 11] {
        assert!(!solver.has_solved(Day(day)));
        solver.begin(Task::Puzzle(PuzzleId(1)), Some(Day(day)), ChannelId(1));
        let attempt = solver.attempt.clone().unwrap();
        solver.advance(attempt, ExerciseStep::Solved, Some(&mut puzzle));
        assert!(solver.has_solved(Day(day)));
    }
}

fn arrival(drawn: &Game, message: MessageId) -> BoardReport {
    BoardReport::new(drawn, drawn.route(), Some(message))
}
