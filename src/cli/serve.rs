//! `glassbox serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use serde_json::json;

use crate::game::terminal::{Failure, Output, output};
use crate::locale::{Message, msg};
use crate::online::server::{Config, Limits, PORT, Server, ServerError};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7878", value_parser = read_address)]
    #[arg(help = msg!("help-serve-listen"))]
    listen: SocketAddr,
    #[arg(long, value_name = "DIR", default_value = "glassbox-rooms", help = msg!("help-serve-data"))]
    data: PathBuf,
    #[arg(long, value_name = "DIR", help = msg!("help-serve-page"))]
    page: Option<PathBuf>,
    #[arg(long, help = msg!("help-serve-behind-proxy"))]
    behind_proxy: bool,
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms, value_parser = count())]
    #[arg(help = msg!("help-serve-rooms"))]
    rooms: usize,
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms_of_an_address, value_parser = count())]
    #[arg(help = msg!("help-serve-rooms-per-address"))]
    rooms_per_address: usize,
}

fn count() -> RangedU64ValueParser<usize> {
    (1..=100_000).into()
}

fn read_address(text: &str) -> Result<SocketAddr, Message> {
    let port = text.trim_start_matches(':').parse().map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let host = text.parse::<IpAddr>().map(|host| SocketAddr::from((host, PORT)));
    port.ok().or(host.ok()).or_else(|| text.to_socket_addrs().ok()?.next()).ok_or_else(|| msg!("cli-expected-address"))
}

pub(super) fn run(
    Arguments { listen, data, page, behind_proxy, rooms, rooms_per_address }: Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let failure = |error: ServerError| match error {
        ServerError::Page(..) => Failure::bad_input(error),
        _ => Failure::machine(error),
    };
    let (limits, has_page) = (Limits { rooms, rooms_of_an_address: rooms_per_address }, page.is_some());
    let mut server = Server::start(Config { listen, data: Some(data), page, is_behind_proxy: behind_proxy, limits })
        .map_err(failure)?;
    server.losses.iter().for_each(|cause| output::remark(msg!("cli-room-lost", cause)));
    let address = format!("http://{}/", server.address);
    output.answer(&json!({"address": address}), || {
        let serving = if has_page { msg!("cli-serving-page", address) } else { msg!("cli-serving-rooms", address) };
        if listen.ip().is_loopback() { msg!("cli-serving-locally", serving) } else { serving }.into()
    })?;
    server.wait().map_err(failure)
}
