//! The edit that changes the length of a run together with everything that is timed by it.

use crate::editor::Edit;
use crate::param::{Cursor, path};
use crate::project::Project;
use crate::spawn::Spawn;

/// Gives the run this length, and moves every moment and curve in proportion. `None` without a spawn system.
pub fn stretch(project: &Project, duration: f64) -> Option<Edit> {
    let (spawn, param) = (project.spawn.as_ref()?, project.at(&path!(Spawn))?.param);
    if param.field(Spawn::duration)?.number()?.check(duration).is_err() {
        // Applying this names the limit that is broken.
        return Some(Edit::number(path!(Spawn.duration), duration));
    }
    let stretched = Edit::Set(path!(Spawn), Cursor::new(param, &spawn.stretched(duration)).to_json());
    // The rows are still those of their files.
    let sources = path!(Project.sources);
    Some(Edit::Batch(vec![stretched, Edit::Set(sources.clone(), project.at(&sources)?.to_json())]))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::testing::{path, starfall, with};

    fn stretched(project: &Project, duration: f64) -> Project {
        stretch(project, duration).unwrap().applied_to(project).unwrap()
    }

    #[test]
    fn moments_move_and_lengths_stay() {
        let project = with(&starfall(), json!({"spawn.events.0.every": 20, "spawn.events.0.until": 300}));
        let halved = stretched(&project, 420.0);
        let cases = [
            ("duration", 420.0),
            ("phases.1.from", 120.0),
            ("hp_scale.keys.1.x", 420.0),
            ("enemies.medium_bomber.from", 60.0),
            ("enemies.medium_bomber.to", 240.0),
            ("events.0.at", 120.0),
            ("events.0.until", 150.0),
            ("director.income.keys.2.x", 240.0),
            ("director.target.keys.3.x", 420.0),
            ("director.max_idle.keys.1.x", 420.0),
            ("players.expert.dps.keys.1.x", 420.0),
            ("enemies.medium_bomber.approach", 5.0),
            ("events.0.every", 20.0),
            ("events.0.warning", 30.0),
            ("director.max_idle.keys.1.y", 2.0),
        ];
        for (place, value) in cases {
            assert_eq!(halved.at(&path(&halved, &format!("spawn.{place}"))).unwrap().number(), Some(value), "{place}");
        }
        assert_eq!(stretched(&halved, 840.0), project);
    }

    #[test]
    fn keys_keep_rising_and_within_a_day() {
        let keys = [-80_000.0, -70_000.0, 1.0, 1.0 + 1e-15, 70_000.0, 80_000.0].map(|x| json!({"x": x, "y": 1}));
        let project = with(&starfall(), json!({"spawn.hp_scale": {"keys": keys}, "spawn.events.0.at": 80_000}));
        let spawn = stretched(&project, 1680.0).spawn.unwrap();
        assert_eq!((spawn.hp_scale.keys.len(), spawn.events[0].at), (6, 86_400.0));
    }

    #[test]
    fn an_impossible_length_is_refused_at_the_duration() {
        for duration in [0.0, -5.0, f64::NAN, 30_000.0, 1e9] {
            let refusal = stretch(&starfall(), duration).unwrap().applied_to(&starfall()).unwrap_err();
            assert_eq!(refusal.place.to_string(), "spawn.duration");
        }
        assert_eq!(stretch(&Project::empty(), 600.0), None);
    }
}
