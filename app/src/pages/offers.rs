//! The files that Export offers.

use ballast_core::exchange::export::export;
use ballast_core::exchange::folder::DataKind;
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::t;
use crate::session::Sources;
use crate::widgets::task::Offer;

/// A system's data files, as they came but for what has changed.
pub(super) fn data_files<K: DataKind>(project: &Project) -> Vec<Offer> {
    expect_context::<Sources>().with(|sources: &[(K, &str)]| {
        let offers = K::write(project, sources).into_iter().map(|(name, kind, text)| {
            let note = t(match sources.iter().find(|source| source.0 == kind) {
                Some((_, source)) if *source == text => "file-unchanged",
                Some(_) => "file-changed",
                None => "file-new",
            });
            Offer { name, bytes: text.into(), note }
        });
        offers.collect()
    })
}

pub(super) fn tuned(project: &Project) -> impl Iterator<Item = Offer> + use<> {
    export(project).into_iter().map(|file| Offer { name: file.name, bytes: file.text.into(), note: t("offer-tuned") })
}
