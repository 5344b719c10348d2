//! The Runs page's view state, and what it derives from the project.

use ballast_core::param::{Key, Path, Segment, path};
use ballast_core::project::{FigureKind, FigureName, Project};
use ballast_core::runs::{Bot, Model, Runs, Setup};
use ballast_core::study::MOST_RUNS;
use ballast_core::systems::runs::{
    CARD, MOST_CAREER_RUNS, Question, RunMetric, USUAL_CAREER_RUNS, WHOLE_RUN, question,
};
use leptos::prelude::*;

use super::content::ContentTab;
use super::lab::Matchup;
use super::playtest::Saves;
use super::survey::Answers;
use crate::session::{Input, Session, Setting, Shared, Workers, set_if_changed, use_lasting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(super) enum View {
    Results,
    Maps,
    Content,
    Lab,
    Career,
    Playtest,
}

impl View {
    pub const ALL: [Self; 6] = [Self::Results, Self::Maps, Self::Content, Self::Lab, Self::Career, Self::Playtest];

    pub fn name(self) -> &'static str {
        ["results", "maps", "content", "lab", "career", "playtest"][self as usize]
    }
}

/// The path of a part of the system.
pub(super) fn part(name: &'static str) -> Path {
    path!(Runs).field(name)
}

#[derive(Clone, Copy)]
pub struct RunsState {
    pub(super) session: Session,
    pub(super) runs: Memo<Shared<Runs>>,
    pub(super) model: Memo<Shared<Model>>,
    pub(super) workers: Workers,
    pub(super) input: Input<Runs>,
    pub(super) view: RwSignal<View>,
    pub(super) tab: RwSignal<ContentTab>,
    /// The position of the class that is studied: the one chosen, or else the first.
    pub(super) class: Memo<Option<usize>>,
    pub(super) wanted_class: RwSignal<Option<Key>>,
    pub(super) bot: RwSignal<Bot>,
    pub(super) ascension: Memo<u32>,
    pub(super) wanted_ascension: RwSignal<u32>,
    pub(super) top_level: Memo<u32>,
    pub(super) seed: RwSignal<u32>,
    /// The runs behind each headline.
    pub(super) count: RwSignal<u32>,
    pub(super) wants_worth: RwSignal<bool>,
    pub(super) career_length: RwSignal<u32>,
    pub(super) climbs: RwSignal<bool>,
    pub(super) answers: Answers,
    /// The fight lab's, once the designer has changed it.
    pub(super) matchup: RwSignal<Option<Matchup>>,
    pub(super) saves: Saves,
}

pub fn use_runs_state() -> RunsState {
    use_lasting(RunsState::new)
}

impl RunsState {
    fn new(session: Session) -> Self {
        let runs = session.design(|project| project.runs.clone());
        let wanted_class = Setting::new("runs.class", None).of_rows().signal(session);
        let wanted_ascension = Setting::new("runs.ascension", 0).signal(session);
        let top_level = Memo::new(move |_| runs.get().ascension.len() as u32);

        let state = Self {
            session,
            runs,
            model: session.paced(move || Shared::new(Model::new(runs.get().0))),
            workers: expect_context(),
            input: Input::default(),
            view: Setting::new("runs.view", View::Results).signal(session),
            tab: Setting::new("runs.content", ContentTab::Codex).signal(session),
            class: Memo::new(move |_| {
                let runs = runs.get();
                let wanted = runs.starting_classes().find(|class| runs.classes.key(*class) == wanted_class.get());
                wanted.or_else(|| runs.starting_classes().next())
            }),
            wanted_class,
            bot: Setting::new("runs.bot", Bot::Search).signal(session),
            ascension: Memo::new(move |_| wanted_ascension.get().min(top_level.get())),
            wanted_ascension,
            top_level,
            seed: session.seed,
            count: Setting::new("runs.runs", 1000).only(|runs| (1..=MOST_RUNS).contains(runs)).signal(session),
            wants_worth: Setting::new("runs.worth", false).signal(session),
            career_length: Setting::new("runs.career", USUAL_CAREER_RUNS)
                .only(|runs| (1..=MOST_CAREER_RUNS).contains(runs))
                .signal(session),
            climbs: Setting::new("runs.climbs", false).signal(session),
            answers: Answers::default(),
            matchup: Setting::new("runs.lab", None)
                .only(|own| own.as_ref().is_none_or(Matchup::is_possible))
                .of_rows()
                .signal(session),
            saves: Saves::new(session),
        };
        // Another design's positions mean other things.
        Effect::watch(move || session.arrivals.track(), move |_, _, _| state.answers.forget(), false);
        state
    }

    /// Shows the cards that have just come in.
    pub fn show_codex(self) {
        self.view.set(View::Content);
        self.tab.set(ContentTab::Codex);
    }

    pub(super) fn choose_class(self, class: usize) {
        self.wanted_class.set(self.runs.get_untracked().classes.key(class));
    }

    pub(super) fn setup_of(self, class: usize) -> Setup {
        Setup { class, ascension: self.ascension.get(), ..Setup::default() }
    }

    pub(super) fn setup(self) -> Option<Setup> {
        Some(self.setup_of(self.class.get()?))
    }

    pub(super) fn figure(self, class: usize, ascension: u32, metric: RunMetric) -> Option<FigureName> {
        self.part_figure(&WHOLE_RUN, (class, ascension), [], metric.name())
    }

    /// The figure of a class's runs at an ascension, with the values that its kind goes on with.
    pub(super) fn part_figure(
        self,
        kind: &'static FigureKind,
        (class, ascension): (usize, u32),
        more: impl IntoIterator<Item = String>,
        metric: &str,
    ) -> Option<FigureName> {
        let setup =
            [self.runs.get().classes.get(class)?.id.clone(), self.bot.get().name().into(), ascension.to_string()];
        kind.named(setup.into_iter().chain(more), metric)
    }

    /// The class and the ascension that are shown.
    pub(super) fn shown(self) -> Option<(usize, u32)> {
        Some((self.class.get()?, self.ascension.get()))
    }

    pub fn show_figure(self, figure: &FigureName) {
        let runs = self.runs.get_untracked();
        let (class, bot, ascension, view) = match question(&runs, figure) {
            Some(Question::Runs(bot, setup) | Question::Worth(bot, setup)) => {
                (Some(setup.class), bot, setup.ascension, View::Results)
            }
            Some(Question::Careers { bot, class, ascension, length, climbs }) => {
                self.career_length.set(length);
                self.climbs.set(climbs);
                (Some(class), bot, ascension, View::Career)
            }
            Some(Question::Fights(bot, duel)) => {
                self.matchup.set(Some(Matchup::of_duel(&runs, &duel)));
                (None, bot, duel.ascension, View::Lab)
            }
            Some(Question::Maps) | None => return,
        };
        if figure.is(&CARD) {
            self.wants_worth.set(true);
        }
        class.into_iter().for_each(|class| self.choose_class(class));
        self.wanted_ascension.set(ascension);
        self.bot.set(bot);
        self.view.set(view);
        self.session.select(None);
    }

    /// Puts a row in the inspector, and leaves the view as it is.
    pub(super) fn inspect(self, list: &'static str, key: Option<Key>) {
        self.session.select(key.map(|key| part(list).row(key)));
    }

    /// Brings up the view that has a field.
    pub fn show(self, path: &Path) {
        let [Segment::Field(Project::runs), Segment::Field(name), ..] = path.segments() else { return };
        let tab = ContentTab::ALL.into_iter().find(|tab| tab.name() == *name);
        let view = match *name {
            Runs::maps => View::Maps,
            Runs::unlocks => View::Career,
            _ => {
                set_if_changed(self.tab, tab.unwrap_or(ContentTab::Economy));
                View::Content
            }
        };
        set_if_changed(self.view, view);
    }
}
