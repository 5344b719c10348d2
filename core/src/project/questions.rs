//! The guesses that decide a system's figures, until the designer has answered them.

use super::{Project, System};
use crate::curve::Curve;
use crate::math::{significant, tidy};
use crate::param::{Cursor, Instead, Json, Param, Path, json_number};
use crate::problem::{Code, Problem};

/// The assumed values of all the parameters that declare one question.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub name: &'static str,
    /// In the order of the document. There is at least one.
    pub paths: Vec<Path>,
    pub instead: &'static [Instead],
}

impl System {
    /// Only a system that has come from the designer's tables has any.
    pub fn questions(self, project: &Project) -> Vec<Question> {
        let is_linked = project.sources.iter().any(|source| Self::of(&source.destination.list()) == Some(self));
        let Some(system) = project.at(&self.path()).filter(|_| is_linked) else { return Vec::new() };
        let mut questions: Vec<Question> = Vec::new();
        system.walk_to(&mut self.path(), &|param: &Param| param.usage.asked.is_some(), &mut |path, value| {
            let Some((name, instead)) = value.param.usage.asked.filter(|_| value.assumed) else { return };
            match questions.iter_mut().find(|own| own.name == name) {
                Some(own) => {
                    own.paths.push(path.clone());
                    own.instead = if own.instead.is_empty() { instead } else { own.instead };
                }
                None => questions.push(Question { name, paths: vec![path.clone()], instead }),
            }
        });
        questions
    }
}

impl Question {
    /// The name of every question that can be asked.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Project::declaration().all().into_iter().filter_map(|(_, param)| Some(param.usage.asked?.0))
    }

    /// The values to set, which also confirms them. With no `answer` they are those that were guessed.
    pub fn answered(&self, project: &Project, answer: Option<Instead>) -> Vec<(Path, Json)> {
        let value = |own: Cursor| match answer
            .filter(|answer| own.param.usage.asked.is_some_and(|(_, all)| all.contains(answer)))
        {
            None => own.to_json(),
            Some(Instead::Nothing) => Json::Null,
            Some(Instead::Word(word)) => word.into(),
            Some(Instead::Times(factor)) => scaled(own, factor),
        };
        self.paths.iter().filter_map(|path| Some((path.clone(), value(project.at(path)?)))).collect()
    }

    pub fn problem(&self) -> Problem {
        Problem::new(Code::OpenQuestion, self.paths[0].clone()).text("question", self.name)
    }
}

fn scaled(value: Cursor, factor: f64) -> Json {
    if let Some(curve) = value.record::<Curve>() {
        return Cursor::new(value.param, &curve.scaled(factor, 0.0)).to_json();
    }
    let Some((number, own)) = value.param.number().zip(value.number()) else { return value.to_json() };
    let product = significant(own * factor, 6);
    json_number(if number.whole { product.round() } else { tidy(product) }.clamp(number.limits.0, number.limits.1))
}
