//! Which handler serves which request.

use super::club::{ban, end_game, games, history, leaderboard, listing, profile, settings};
use super::exercise::session::{self, Session};
use super::exercise::{learn, mistakes, puzzle};
use super::member::{forget_me, help, preferences, rules};
use super::play::{
    board, challenge, computer, conversation, hint, live_board, more, moves, offers, picker,
    resign, rivals, vote,
};
use super::study::{analyse, records, replay, review};
use super::{Command, Context, Handled, Refusal, repeats, tournament};
use crate::chat::{Control, Input, PageNumber, Placement, Purpose, Target, Value};
use crate::model::{Spot, Task};
use crate::views::Picker;
use crate::words::say;

pub async fn dispatch(cx: &Context, input: Input) -> Handled {
    cx.service().check_settled()?;
    catch_up(cx).await;
    match input {
        Input::Command { name, .. } => {
            let command = command(&name)?;
            match command.run(cx).await {
                Err(refusal) if command.is_about_own_game() => games::point_to_own(cx, refusal),
                handled => handled,
            }
        }
        Input::Autocomplete { name, typed } => match command(&name)? {
            Command::Tournament => tournament::suggest(cx, &typed).await,
            Command::EndGame => end_game::suggest(cx, &typed).await,
            _ => moves::suggest(cx, &typed).await,
        },
        Input::Control { id, values, .. } => {
            let Some(control) = Control::parse(&id) else {
                return board::bring_back(cx).await;
            };
            let handler = repeats::once(cx, control, Box::pin(press(cx, control, &values)));
            conversation::press(cx, control, handler).await
        }
        Input::Unreadable => Err(Refusal::internal("a request could not be read")),
        Input::Form { id, text, .. } => match Control::parse(&id) {
            Some(Control::Paste(purpose)) => {
                let source = records::import_text(cx, text).await?;
                match purpose {
                    Purpose::Replay => replay::post(cx, source).await,
                    Purpose::Analyse => analyse::open(cx, source).await,
                    Purpose::Review => review::give(cx, source).await,
                }
            }
            Some(Control::TimeZone) => settings::set_time_zone(cx, &text).await,
            _ => Err(Refusal::Unknown),
        },
    }
}

/// Takes note of what a request shows to have changed.
async fn catch_up(cx: &Context) {
    let service = cx.service();
    let club = cx.place().club;
    if cx.chat().is_in(club) {
        service.note_presence(club).await;
    }
    let named = cx.options.values().filter_map(|value| match value {
        Value::Member(member) => Some(member),
        _ => None,
    });
    for member in named.chain([&cx.member]).collect::<Vec<_>>() {
        if let Err(error) = service.note_name(club, member).await {
            tracing::warn!(?error, "could not note a member's name");
        }
    }
}

/// `name` may have a subcommand after a space.
fn command(name: &str) -> Result<Command, Refusal> {
    let first_word = name.split(' ').next().unwrap_or_default();
    first_word.parse().map_err(|_| Refusal::Unknown)
}

async fn press(cx: &Context, control: Control, values: &[String]) -> Handled {
    match control {
        Control::Play(Target::Exercise(revision), chosen) => {
            Session::load(cx, revision)?.play(cx, chosen.into()).await
        }
        Control::Play(Target::Analysis(spot), chosen) => analyse::play(cx, spot, chosen).await,
        Control::Play(Target::Vote(number, seen), chosen) => {
            vote::cast(cx, number, chosen.into(), Some(seen)).await
        }
        Control::Play(target, chosen) => moves::pressed(cx, target, chosen).await,
        Control::Walls(target, way) => {
            picker::show(cx, target, Picker::new(way, PageNumber::default())).await
        }
        Control::WallPage(target, way, page) => {
            picker::show(cx, target, Picker::new(way, page)).await
        }
        Control::Aim(target, wall) => picker::show(cx, target, Picker::previewing(wall)).await,
        Control::CloseWalls(target) => picker::close(cx, target).await,
        Control::More(number) => more::open(cx, number).await,
        Control::Board(number) => board::bring_down(cx, number).await,
        Control::Follow(number, follows) => more::set_following(cx, number, follows).await,
        Control::LiveBoard(number) => live_board::give_link(cx, number).await,
        Control::MySide(number) => board::my_side(cx, &cx.game(number).await?).await,
        Control::CloseMySide(number) => board::close_my_side(cx, number).await,
        Control::Here(number) => board::here(cx, number).await,
        Control::WalkHome(number) => more::set_walking(cx, number, true, Placement::Beside).await,
        Control::SetWalking(number, walks) => {
            more::set_walking(cx, number, walks, Placement::InPlace).await
        }
        Control::OfferDraw(number) => offers::offer_draw(cx, Some(number)).await,
        Control::TakeBack(number, seen) => offers::take_back(cx, Some(number), Some(seen)).await,
        Control::AskToResign(number) => resign::begin(cx, Some(number)).await,
        Control::Dismiss => {
            cx.responder.dismiss(say!(cx.language, "dismissed")).await;
            Ok(())
        }
        Control::Hint(number) => hint::give(cx, Some(number)).await,
        Control::Resign(number, cost) => resign::confirm(cx, number, cost).await,
        Control::EndGame(number) => end_game::abort(cx, number).await,
        Control::VoidGame(number) => end_game::void(cx, number).await,
        Control::PickGameToEnd => end_game::picked(cx, values).await,
        Control::AskToBan(member, is_banned) => ban::ask(cx, member, is_banned).await,
        Control::Ban(member, is_banned) => ban::confirm(cx, member, is_banned).await,
        Control::Offer(number, serial, button) => offers::answer(cx, number, serial, button).await,
        Control::Challenge(id, button) => challenge::answer(cx, id, button).await,
        Control::Rematch(number) => challenge::rematch(cx, number).await,
        Control::Replay(source) => replay::show_privately(cx, source).await,
        Control::PickReplay => replay::picked(cx, values).await,
        Control::Seek(source, actions) => analyse::seek(cx, Spot(source, actions)).await,
        Control::MoreAt(spot) => analyse::more(cx, spot).await,
        Control::PlayFrom(spot) => analyse::play_from(cx, spot).await,
        Control::SharePosition(spot) => analyse::share(cx, spot).await,
        Control::TurningPoint(spot) => review::turning_point(cx, spot).await,
        Control::Retry(spot) => review::retry(cx, spot).await,
        Control::Review(source) => review::give(cx, source).await,
        Control::Paste(purpose) => records::ask_for_paste(cx, purpose).await,
        Control::Rules(chapter) => rules::show(cx, chapter).await,
        Control::Games(page) => games::show(cx, page).await,
        Control::History(member, page) => history::show(cx, member, page).await,
        Control::Leaderboard(variant, page) => leaderboard::show(cx, Some(variant), page).await,
        Control::Profile(member, variant) => profile::switch(cx, member, variant).await,
        Control::Setting(setting) => settings::change(cx, setting, values).await,
        Control::Preferences => preferences::run(cx).await,
        Control::AskToForget => forget_me::run(cx).await,
        Control::Preference(preference) => preferences::change(cx, preference).await,
        Control::PickTheme => preferences::pick_theme(cx, values).await,
        Control::ForgetResigning(games) => forget_me::confirm(cx, games).await,
        Control::AllCommands => help::all_commands(cx).await,
        Control::FindRival => challenge::find_rival(cx).await,
        Control::Rivals => rivals::show(cx).await,
        Control::PostChallenge => challenge::run(cx).await,
        Control::PickChallenge => challenge::cancel_picked(cx, values).await,
        Control::Lookout(is_wanted) => rivals::set_lookout(cx, is_wanted).await,
        Control::Computer(variant, level) => computer::pressed(cx, variant, level).await,
        Control::Learn => learn::run(cx).await,
        Control::Lesson(id) => session::begin(cx, Task::Lesson(id)).await,
        Control::PickStage => learn::picked(cx, values).await,
        Control::Mistakes => mistakes::practise(cx).await,
        Control::MistakesIn(number) => mistakes::practise_from(cx, number).await,
        Control::Puzzle => puzzle::run(cx).await,
        Control::ShowExercise(revision) => session::show_again(cx, revision).await,
        Control::ExerciseHint(revision) => Session::load(cx, revision)?.hint(cx).await,
        Control::AskToGiveUp(revision) => puzzle::ask_to_give_up(cx, revision).await,
        Control::GiveUp(revision) => puzzle::give_up(cx, revision).await,
        Control::PuzzleSolution(id, moves) => puzzle::show_solution(cx, id, moves).await,
        Control::NextPuzzle => puzzle::another(cx, None).await,
        Control::SolveDaily(day) => puzzle::solve_daily(cx, day).await,
        Control::Tournament(channel, serial, button) => {
            tournament::press(cx, channel, serial, button).await
        }
        Control::StartAt(request, time) => tournament::choose_start(cx, request, time).await,
        Control::ServerGames(page) => listing::running(cx, page).await,
        Control::ServerHistory(page) => listing::finished(cx, page).await,
        Control::ShareLeaderboard(variant, page) => leaderboard::share(cx, variant, page).await,
        Control::ShareProfile(member, variant) => profile::share(cx, member, variant).await,
        Control::Unlist(variant, page, is_unlisted) => {
            leaderboard::set_unlisted(cx, variant, page, is_unlisted, values).await
        }
        Control::Settings(page) => settings::show(cx, page).await,
        Control::TimeZone => settings::ask_for_time_zone(cx).await,
    }
}
