//! The worker that reads files and fits curves. Its encoding tables are large, so it loads only when something
//! comes in.

use ballast_core::curve::{fit_formulas, fit_keys};
use ballast_core::exchange::{curves, table};
use ballast_workers::{Reply, Request, serve};

fn main() {
    serve(|message| match message.request {
        Request::ReadTable { bytes, options } => Some(Reply::Table(table::read(&bytes, &options))),
        Request::ReadTables(files) => {
            Some(Reply::Tables(files.iter().map(|bytes| table::read(bytes, &Default::default())).collect()))
        }
        Request::ReadCurves(bytes) => Some(Reply::Curves(curves::read(&bytes))),
        Request::Fit { points, tolerance } => Some(Reply::Fit(fit_keys(&points, tolerance), fit_formulas(&points))),
        _ => None,
    });
}
