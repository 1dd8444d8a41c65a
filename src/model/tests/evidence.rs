use super::*;

const MINUTE: u64 = 60;

fn outage(game: &mut Game, since: u64, length: u64, now: u64) {
    let outage = Outage {
        since: at(since).uptime,
        length: Duration::from_secs(length),
    };
    game.observe(Evidence::Outage(outage), at(now));
}

fn on_the_clock(game: &Game, now: u64) -> u64 {
    let mover = game.position().turn();
    game.time_on_clock(mover, at(now).uptime).as_secs()
}

#[test]
fn a_short_gap_costs_nothing_and_leaves_time_to_notice_its_end() {
    for (since, left) in [(100, 200), (295, 60)] {
        let mut game = game(Variant::Classic, TimeControl::Blitz);
        outage(&mut game, since, 40, since + 40);
        show(&mut game, since + 50);
        assert_eq!(game.next_alarm(), Some(at(since + 50 + left).uptime));
    }
}

#[test]
fn a_board_that_is_long_in_coming_is_a_gap_unless_a_flood_held_it_up() {
    for (obstacle, pause) in [
        (Obstacle::Fault, Some(Pause::UntilMoverActs)),
        (Obstacle::Throttled, None),
    ] {
        let mut game = game(Variant::Classic, TimeControl::Blitz);
        outage(&mut game, 100, 5, 100);
        for minute in 2..10 {
            game.observe(Evidence::NotShown(obstacle), at(minute * MINUTE));
        }
        show(&mut game, 10 * MINUTE);
        assert_eq!(game.pause(), pause);
    }
}

#[test]
fn only_the_movers_lost_request_gives_a_turn_back_and_any_players_answer_ends_the_pause() {
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    game.observe(Evidence::Unanswered(MemberId(2)), at(100));
    assert_eq!(on_the_clock(&game, 110), 190);
    game.observe(Evidence::Unanswered(MemberId(1)), at(110));
    show(&mut game, 120);
    game.observe(Evidence::Answered(MemberId(9)), at(130));
    assert_eq!(game.pause(), Some(Pause::UntilAnswered));
    let mut much_later = game.clone();
    game.observe(Evidence::Answered(MemberId(2)), at(200));
    show(&mut game, 201);
    assert_eq!(on_the_clock(&game, 211), 290);
    // By then the mover has given up.
    much_later.observe(Evidence::Answered(MemberId(2)), at(900));
    assert_eq!(much_later.pause(), Some(Pause::UntilMoverActs));
}

#[test]
fn a_rate_limit_after_a_long_fault_does_not_make_it_short() {
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    game.observe(Evidence::NotShown(Obstacle::Fault), at(100));
    game.observe(Evidence::NotShown(Obstacle::Throttled), at(20 * MINUTE));
    show(&mut game, 20 * MINUTE + 2);
    assert_eq!(game.pause(), Some(Pause::UntilMoverActs));
}

#[test]
fn the_wait_for_a_ping_that_never_came_is_not_charged() {
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    game.observe(
        Evidence::NotAlerted(TurnAlert::Reminder, Obstacle::Fault),
        at(20),
    );
    game.observe(
        Evidence::NotAlerted(TurnAlert::Ping, Obstacle::Throttled),
        at(30),
    );
    assert_eq!(on_the_clock(&game, 40), 260);
    let evidence = Evidence::NotAlerted(TurnAlert::Ping, Obstacle::Fault);
    game.observe(evidence, at(40));
    show(&mut game, 42);
    assert_eq!(on_the_clock(&game, 52), 290);
}

#[test]
fn a_pause_after_a_gap_outlasts_what_others_do_and_ends_in_an_abort() {
    let mut game = game(Variant::Four, TimeControl::Blitz);
    outage(&mut game, 0, 10 * MINUTE, 10);
    game.observe(Evidence::Answered(MemberId(2)), at(20));
    game.leave(Seat::First, Exit::Resignation, at(30));
    show(&mut game, 31);
    assert_eq!(game.pause(), Some(Pause::UntilMoverActs));
    game.observe(Evidence::LastTry, at(29 + 30 * MINUTE));
    assert!(game.is_running());
    game.observe(Evidence::LastTry, at(30 + 30 * MINUTE));
    assert_eq!(
        outcome(&game),
        Some(Outcome::Aborted(AbortReason::OutOfReach))
    );
}

#[test]
fn a_long_gap_during_a_pause_leaves_it_to_the_mover_to_end() {
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    game.observe(Evidence::Unanswered(MemberId(1)), at(10));
    game.observe(Evidence::NotShown(Obstacle::Fault), at(20));
    game.observe(Evidence::Answered(MemberId(2)), at(10 * MINUTE));
    assert_eq!(game.pause(), Some(Pause::UntilMoverActs));
}

#[test]
fn a_round_trip_from_before_the_deadline_proves_nothing() {
    let mut game = game(Variant::Classic, TimeControl::Blitz);
    let began = at(299).uptime;
    let reach = Ok(());
    game.observe(Evidence::RoundTrip { began, reach }, at(305));
    assert!(game.is_running());
}
