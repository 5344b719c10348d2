mod affixes;
mod exports;
mod findings;
mod formats;
mod mappings;
mod sets;
mod versions;
mod waves;

use serde_json::json;

use super::*;
use crate::editor::Edit;
use crate::exchange::import::tests::stored;
use crate::param::Json;
use crate::project::Project;
use crate::testing::{path, with};

/// A project, with the links that a browser would keep beside it.
#[derive(Clone)]
struct Game {
    project: Project,
    linked: Vec<Linked>,
    /// Of the last drop.
    lists: Vec<Option<&'static str>>,
    reports: Vec<Report>,
}

fn files(texts: &[(&str, &str)]) -> Vec<DataFile> {
    texts.iter().map(|(name, text)| DataFile { name: (*name).into(), bytes: text.as_bytes().into() }).collect()
}

impl Game {
    fn new() -> Self {
        Self { project: Project::empty(), linked: Vec::new(), lists: Vec::new(), reports: Vec::new() }
    }

    #[track_caller]
    fn of(texts: &[(&str, &str)]) -> Self {
        Self::new().take(texts)
    }

    /// Drops files, and accepts every proposal.
    #[track_caller]
    fn take(&self, texts: &[(&str, &str)]) -> Self {
        self.take_with(texts, Vec::new(), |_| ())
    }

    #[track_caller]
    fn take_with(&self, texts: &[(&str, &str)], mappings: Vec<Mapping>, correct: impl Fn(&mut [Part])) -> Self {
        let (mut intake, mut linked) = (Intake::new(files(texts)), self.linked.clone());
        let occasion = Occasion { name: texts[0].0.into(), linked: linked.clone(), mappings, ..Occasion::default() };
        let mut parts = intake.survey(&self.project, &occasion).parts;
        correct(&mut parts);
        let Outcome { edit, result, reports, links, .. } = intake.bring_in(&parts, &self.project, &occasion);
        assert_eq!(Edit::from_text(&edit.to_text()).unwrap().applied_to(&self.project).as_ref(), Ok(&result));

        linked.retain(|old| links.iter().all(|(_, new)| new.token() != old.link().unwrap().token()));
        linked.extend(
            links
                .iter()
                .map(|(part, link)| Linked { link: link.to_json(), file: intake.files[parts[*part].file].clone() }),
        );
        linked.retain(|own| own.link().unwrap().holds_in(&result));
        let lists = parts.iter().map(|part| part.is_used.then(|| part.plan.destination.name())).collect();
        Self { project: result, linked, lists, reports: reports.into_iter().flatten().map(Result::unwrap).collect() }
    }

    #[track_caller]
    fn set(&self, values: Json) -> Self {
        Self { project: with(&self.project, values), ..self.clone() }
    }

    #[track_caller]
    fn edit(&self, edit: Edit) -> Self {
        Self { project: edit.applied_to(&self.project).unwrap(), ..self.clone() }
    }

    #[track_caller]
    fn at(&self, dotted: &str) -> Json {
        stored(&self.project, dotted)
    }

    fn revised(&self, name: &str) -> Result<Revision, SaveRefusal> {
        let own: Vec<_> = self.linked.iter().filter(|own| own.file.name == name).collect();
        let (links, others) = (
            own.iter().map(|own| own.link.clone()).collect(),
            self.linked.iter().map(|own| own.link.clone()).collect(),
        );
        let order = SaveOrder { file: own[0].file.clone(), links, others, ..SaveOrder::default() };
        revise(&order, &self.project)
    }

    /// How many kinds of edit a save of the file lists as left out.
    fn unsaved(&self, name: &str) -> usize {
        self.revised(name).unwrap().sheets.iter().map(|own| own.review.unsaved.total).sum()
    }

    /// The text that a save gives a file, and its links to that.
    fn try_save(&self, name: &str) -> Result<(String, Vec<Linked>), SaveRefusal> {
        let Revision { bytes, sheets, .. } = self.revised(name)?;
        let file = DataFile { name: name.into(), bytes: bytes.clone() };
        let linked = sheets.into_iter().map(|sheet| Linked { link: sheet.link, file: file.clone() });
        Ok((String::from_utf8(bytes).unwrap(), linked.collect()))
    }

    #[track_caller]
    fn saved(&self, name: &str) -> String {
        self.try_save(name).unwrap().0
    }
}
