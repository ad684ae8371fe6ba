//! `glassbox serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use serde_json::json;

use crate::game::terminal::{Failure, Output, output};
use crate::online::server::{Config, Limits, PORT, Server, ServerError};

#[derive(Args)]
pub(super) struct Arguments {
    /// An address, a port or both. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7878", value_parser = read_address)]
    listen: SocketAddr,
    /// The folder to keep the rooms in
    #[arg(long, value_name = "DIR", default_value = "glassbox-rooms")]
    data: PathBuf,
    /// The folder of the page, as `scripts/web build` makes it
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    /// Take a client's address from the X-Forwarded-For of a proxy
    #[arg(long)]
    behind_proxy: bool,
    /// The most rooms. There may be four connections for each
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms, value_parser = count())]
    rooms: usize,
    /// The same for one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms_of_an_address, value_parser = count())]
    rooms_per_address: usize,
}

fn count() -> RangedU64ValueParser<usize> {
    (1..=100_000).into()
}

fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.trim_start_matches(':').parse().map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let host = text.parse::<IpAddr>().map(|host| SocketAddr::from((host, PORT)));
    port.ok()
        .or(host.ok())
        .or_else(|| text.to_socket_addrs().ok()?.next())
        .ok_or("expected an address such as 127.0.0.1:7878")
}

pub(super) fn run(
    Arguments { listen, data, page, behind_proxy, rooms, rooms_per_address }: Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let failure = |error: ServerError| match error {
        ServerError::Page(..) => Failure::bad_input(error),
        _ => Failure::Machine(error.to_string()),
    };
    let (limits, has_page) = (Limits { rooms, rooms_of_an_address: rooms_per_address }, page.is_some());
    let mut server = Server::start(Config { listen, data: Some(data), page, is_behind_proxy: behind_proxy, limits })
        .map_err(failure)?;
    server.losses.iter().for_each(|cause| output::remark(format!("a stored room cannot be read: {cause}")));
    let address = format!("http://{}/", server.address);
    output.answer(&json!({"address": address}), || {
        let reach =
            if listen.ip().is_loopback() { ", to this machine only. --listen 0.0.0.0 lets others in." } else { "" };
        format!("Serving {} at {address}{reach}", if has_page { "the page and rooms" } else { "rooms, with no page," })
    })?;
    server.wait().map_err(failure)
}
