//! A desktop as the server of its own network.

use std::net::{IpAddr, SocketAddr};

use bevy::prelude::*;

use crate::app::base::Notices;
use crate::app::platform::Network;
use crate::app::play::room;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::games::GameKind;
use crate::locale::{Message, msg};
use crate::online::protocol::{Charter, Wish};
use crate::online::server::{Config, Limits, Server};
use crate::online::{Invitation, Secret};

/// It serves until the window closes.
#[derive(Resource)]
struct Hosted(Server);

/// A build of the page that lies beside the program, for friends who have only a browser.
pub(super) fn page() -> Option<std::path::PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("page")).filter(|folder| folder.is_dir())
}

/// Gives where it listens.
pub(super) fn start(world: &mut World, listen: SocketAddr) -> Result<SocketAddr, Message> {
    if !world.contains_resource::<Hosted>() {
        let data = world.resource::<Storage>().folder().map(|folder| folder.join("rooms"));
        let config = Config { listen, data, page: page(), is_behind_proxy: false, limits: Limits::default() };
        world.insert_resource(Hosted(Server::start(config).map_err(Message::verbatim)?));
    }
    Ok(world.resource::<Hosted>().0.address)
}

/// The address by which others on the network know this machine. A home's is likelier than a container's or a tunnel's.
fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs()
        .ok()?
        .into_iter()
        .filter(|interface| !interface.is_loopback() && interface.is_oper_up());
    let all =
        interfaces.filter_map(|interface| if let IpAddr::V4(address) = interface.ip() { Some(address) } else { None });
    all.min_by_key(|address| {
        [192, 10, 172].iter().position(|first| address.is_private() && address.octets()[0] == *first).unwrap_or(3)
    })
    .map(IpAddr::V4)
}

pub(super) fn open_room(world: &mut World, game: GameKind, charter: Charter) {
    let listen = world.resource::<Settings>().host_on.unwrap_or(world.resource::<Network>().listen);
    let host = if listen.ip().is_unspecified() {
        own_address().ok_or_else(|| msg!("room-no-network"))
    } else {
        Ok(listen.ip())
    };
    let opened = host.and_then(|host| {
        let listening = start(world, listen)?;
        Ok((SocketAddr::new(host, listening.port()).to_string().parse()?, listening))
    });
    match opened {
        Ok((server, listening)) => {
            room::enter(world, Invitation { server, game, room: Secret::fresh() }, Wish::Open(charter), Some(listening))
        }
        Err(cause) => world.resource_mut::<Notices>().complain(msg!("room-cannot-host", cause)),
    }
}
