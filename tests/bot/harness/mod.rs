//! Runs the binary, and plays games with it.

mod club;
mod games;
mod machine;
mod pages;
mod process;
mod tournaments;

pub use club::*;
pub use games::*;
#[allow(unused_imports, reason = "the load benchmark has no faults")]
pub use machine::*;
#[allow(unused_imports, reason = "the load benchmark opens none")]
pub use pages::*;
pub use process::*;
#[allow(unused_imports, reason = "the load benchmark holds none")]
pub use tournaments::*;

use crate::stand_in::{TIMEOUT, User, permission};

pub const OTTER: User = User::new(1, "Otter");
pub const LYNX: User = User::new(2, "Lynx");
pub const HERON: User = User::new(3, "Heron");
pub const GECKO: User = User::new(4, "Gecko");
pub const MANAGER: User = User {
    permissions: permission::MANAGE_SERVER,
    ..User::new(5, "Manager")
};

/// Asks again and again until `holds`, for what only a request can show.
pub async fn eventually(wanted: &str, mut holds: impl AsyncFnMut() -> bool) {
    let asking = async {
        while !holds().await {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    let outcome = tokio::time::timeout(TIMEOUT, asking).await;
    outcome.unwrap_or_else(|_| panic!("never saw {wanted}"));
}

/// The status and body of a plain HTTP request to a port of ours.
pub async fn fetch(
    request: impl FnOnce(&reqwest::Client) -> reqwest::RequestBuilder,
) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = request(&client).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}
