//! A second tap, made before the first has changed the screen, does nothing twice.
//!
//! Most buttons need nothing from here, as they name the state that they act on, or only redraw
//! their own message. These are the ones that make something new.

use lockable::LockPool;
use quick_cache::sync::Cache;

use super::prelude::*;
use crate::model::{MemberId, MessageId};

const PRESSES_KEPT: usize = 1024;

/// With the control's id.
type Press = (MemberId, MessageId, String);

pub struct Repeats {
    being_served: LockPool<Press>,
    /// Those that have made something for everyone to see.
    done: Cache<Press, ()>,
}

impl Default for Repeats {
    fn default() -> Self {
        Self {
            being_served: LockPool::new(),
            done: Cache::new(PRESSES_KEPT),
        }
    }
}

/// Runs `handler`, unless this press repeats another.
pub(super) async fn once(
    cx: &Context,
    control: Control,
    handler: impl Future<Output = Handled>,
) -> Handled {
    let is_for_everyone = match control {
        Control::PlayFrom(_)
        | Control::SharePosition(_)
        | Control::ShareLeaderboard(..)
        | Control::ShareProfile(..) => true,
        Control::More(_)
        | Control::LiveBoard(_)
        | Control::MoreAt(_)
        | Control::Hint(_)
        | Control::Replay(_)
        | Control::NextPuzzle
        | Control::Puzzle
        | Control::Mistakes
        | Control::MistakesIn(_)
        | Control::AllCommands
        | Control::Board(_)
        | Control::FindRival
        | Control::PostChallenge
        | Control::Computer(..) => false,
        _ => return handler.await,
    };
    let repeats = &cx.backend.repeats;
    let pressed = cx.responder.pressed.ok_or(Refusal::Unknown)?;
    let press = (cx.member.id, pressed.message, control.id());
    let Some(_serving) = repeats.being_served.try_lock(press.clone()) else {
        return Ok(());
    };
    if repeats.done.contains_key(&press) {
        return Err(say!(cx.language, "refuse-done-already").into());
    }
    handler.await?;
    if is_for_everyone {
        repeats.done.insert(press, ());
    }
    Ok(())
}
