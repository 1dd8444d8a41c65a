//! What no command shows whole.

use super::{GENERAL, Room};
use crate::chat::{Address, Chat, ChatError, Input, Message, Response, Visibility};
use crate::model::{Language, MemberId};

#[tokio::test]
async fn only_its_own_token_edits_and_deletes_a_private_reply_or_follow_up() {
    let room = Room::new();
    let member = MemberId(1);
    let input = Input::Command {
        name: "help".to_owned(),
        options: Default::default(),
    };
    let begin = || {
        room.state()
            .begin((member, Language::ENGLISH), GENERAL, &input)
            .0
    };
    let token = begin();
    let other = begin();
    let old = Message::new("old");
    let new = Message::new("new");
    let texts = || {
        room.messages_for(member)
            .into_iter()
            .map(|posted| posted.message.text)
            .collect::<Vec<_>>()
    };
    room.respond(&token, Response::Private(&old)).await.unwrap();
    let id = room
        .follow_up(&token, Visibility::Private, &old)
        .await
        .unwrap();

    for wrong in [Address::Channel(GENERAL, id), Address::FollowUp(&other, id)] {
        assert_eq!(room.delete(wrong).await, Err(ChatError::Uneditable));
    }
    let original = Address::Original(&token);
    let follow_up = Address::FollowUp(&token, id);
    room.edit(original, &new).await.unwrap();
    assert_eq!(texts(), ["new", "old"]);
    room.delete(original).await.unwrap();
    room.edit(follow_up, &new).await.unwrap();
    assert_eq!(texts(), ["new"]);
    assert!(room.messages_for(MemberId(2)).is_empty());
    room.delete(follow_up).await.unwrap();
    assert!(texts().is_empty());
    assert_eq!(room.edit(follow_up, &new).await, Err(ChatError::Uneditable));
}
