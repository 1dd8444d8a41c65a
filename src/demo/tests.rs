//! What no command shows whole.

use super::{GENERAL, Room};
use crate::chat::{Address, Chat, ChatError, Input, Message, Response, Visibility};
use crate::model::{Language, MemberId};

#[tokio::test]
async fn only_its_own_token_edits_and_deletes_a_private_reply_or_follow_up() {
    let (room, member) = (Room::new(), MemberId(1));
    let input = Input::Command {
        name: "help".to_owned(),
        options: Default::default(),
    };
    let begin = || {
        room.state()
            .begin((member, Language::ENGLISH), GENERAL, &input)
            .0
    };
    let (token, other) = (begin(), begin());
    let (old, new) = (Message::new("old"), Message::new("new"));
    let texts = || {
        Vec::from_iter(
            room.messages_for(member)
                .into_iter()
                .map(|it| it.message.text),
        )
    };
    room.respond(&token, Response::Private(&old)).await.unwrap();
    let id = room
        .follow_up(&token, Visibility::Private, &old)
        .await
        .unwrap();

    for wrong in [Address::Channel(GENERAL, id), Address::FollowUp(&other, id)] {
        assert_eq!(room.delete(wrong).await, Err(ChatError::Uneditable));
    }
    let (original, follow_up) = (Address::Original(&token), Address::FollowUp(&token, id));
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
