//! The default set-up: no proxy, so the bot keeps to the global rate limit itself.
//!
//! The bot then always names Discord's host. So it is handed an HTTP client that resolves
//! every name to the stand-in, and trusts no certificate but the stand-in's.

use std::net::SocketAddr;
use std::sync::Arc;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::chat::Chat;
use crate::config::Config;
use crate::discord::Rest;
use crate::model::ChannelId;
use crate::secret::Secret;
use stand_in::{Discord, Failure, GENERAL, SERVER, TOKEN, User};

#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

struct AllToLoopback(SocketAddr);

impl Resolve for AllToLoopback {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(std::iter::once(self.0));
        Box::pin(std::future::ready(Ok(addresses)))
    }
}

/// Puts TLS in front of the stand-in, and gives a client that can reach only that.
async fn confined_client(discord: &Discord) -> reqwest::Client {
    let identity = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let certificate = identity.cert.der().clone();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[allow(
        deprecated,
        reason = "ring is built already, and a test needs no post-quantum keys"
    )]
    let server = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate.clone()], key);
    let acceptor = tokio_rustls::TlsAcceptor::from(Arc::new(server.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (front, back) = (listener.local_addr().unwrap(), discord.address());
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let handshake = acceptor.accept(stream);
            tokio::spawn(async move {
                let mut plain = TcpStream::connect(back).await?;
                tokio::io::copy_bidirectional(&mut handshake.await?, &mut plain).await
            });
        }
    });
    reqwest::Client::builder()
        .no_proxy()
        .dns_resolver(Arc::new(AllToLoopback(front)))
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(&certificate).unwrap())
        .build()
        .unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn without_a_proxy_a_429_is_waited_out() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    discord.change(|world| world.rate_limits.are_enforced = true);
    let mut config = Config::default();
    (config.token, config.data_dir) = (Some(Secret::new(TOKEN)), folder.path().to_owned());
    let (stop, stopped) = oneshot::channel::<()>();
    let client = confined_client(&discord).await;
    let faults = crate::ops::log::Faults::load(folder.path().join("faults"));
    let bot = tokio::spawn(super::serve::run_bot(config, client, faults, async {
        stopped.await.unwrap()
    }));
    discord
        .until("the commands", |world| world.commands.first().map(drop))
        .await;

    let [otter, lynx] =
        [User::new(1, "Otter"), User::new(2, "Lynx")].map(|user| discord.actor(user, GENERAL));
    let challenge = otter.command("challenge", json!({ "first": "me" })).await;
    let board = lynx.press(&challenge, "Join").await;
    // A dead token leaves the channel's routes: an edit that is refused as too old, and a post.
    discord.change(|world| {
        world.inject("PATCH /webhooks", 1, Failure::Refusal(401, 50027));
        world.inject("PATCH /channels", 1, Failure::Refusal(502, 0));
        world.inject("PATCH /channels", 1, Failure::Refusal(429, 30046));
        world.inject("POST /channels", 1, Failure::Refusal(429, 0));
        world.inject("callback", 1, Failure::Refusal(429, 0));
    });
    let picker = otter.press(&board, "Wall").await;
    otter
        .press(&*otter.press(&picker, "1").await, "Place")
        .await;
    assert!(discord.board(GENERAL, "placed the wall").await.id > board.id);
    assert_eq!(discord.world().count_requests("PATCH /channels"), 2);
    assert_eq!(discord.world().bad_answers, 4);

    stop.send(()).unwrap();
    bot.await.unwrap().unwrap();
    let world = discord.world();
    assert_eq!((world.bad_answers, &world.violations[..]), (4, &[][..]));
}

#[tokio::test(flavor = "multi_thread")]
async fn without_a_proxy_a_burst_causes_no_429() {
    let discord = Discord::start().await;
    discord.change(|world| world.rate_limits.are_enforced = true);
    let client = confined_client(&discord).await;
    let rest = Arc::new(Rest::new(&Secret::new(TOKEN), None, client));
    let mut checks = JoinSet::new();
    for _ in 0..80 {
        let channel = ChannelId(discord.change(|world| world.add_channel(Some(SERVER))));
        let rest = Arc::clone(&rest);
        checks.spawn(async move { rest.check_channel(channel).await });
    }
    assert_eq!(checks.join_all().await, vec![Ok(()); 80]);
    assert_eq!(discord.world().bad_answers, 0);
}
