//! The worker that reads tables. Its encoding tables are large, so it loads only when a table comes in.

use ballast_core::exchange::table;
use ballast_workers::{Reply, Request, serve};

fn main() {
    serve(|message| match message.request {
        Request::ReadTable { bytes, options } => Some(Reply::Table(table::read(&bytes, &options))),
        _ => None,
    });
}
