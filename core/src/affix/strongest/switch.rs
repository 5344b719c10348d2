//! Rules to try, one at a time.

use crate::affix::{Affixes, Switches};
use crate::param::{Json, Path, choices, path};

choices! {
    /// A flag of [`Switches`], under the same name.
    enum Switch {
        OnceOnly = "once_only",
        GradeCap = "grade_cap",
        FixedFirst = "fixed_first",
        GradePools = "grade_pools",
        SetBonuses = "set_bonuses",
    }
}

impl Switches {
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::OnceOnly => self.once_only,
            Switch::GradeCap => self.grade_cap,
            Switch::FixedFirst => self.fixed_first,
            Switch::GradePools => self.grade_pools,
            Switch::SetBonuses => self.set_bonuses,
        }
    }
}

impl Affixes {
    /// The design with a switch flipped, unless the switch has nothing to work with. A cap on no grade takes the
    /// highest.
    pub fn trial(&self, switch: Switch) -> Option<Self> {
        let mut switches = self.switches.clone();
        let (flag, has_matter) = match switch {
            Switch::OnceOnly => (&mut switches.once_only, !self.pool.is_empty()),
            Switch::GradeCap => {
                if !switches.grade_cap && self.grade_index(&switches.capped_grade).is_none() {
                    switches.capped_grade.clone_from(&self.grades.iter().next_back()?.id);
                }
                (&mut switches.grade_cap, !self.grades.is_empty())
            }
            Switch::FixedFirst => (&mut switches.fixed_first, self.grades.iter().any(|grade| !grade.fixed.is_empty())),
            Switch::GradePools => {
                (&mut switches.grade_pools, self.pool.iter().any(|affix| !affix.only_grade.is_empty()))
            }
            Switch::SetBonuses => (&mut switches.set_bonuses, !self.switches.sets.is_empty()),
        };
        *flag = !*flag;
        has_matter.then(|| Self { switches, ..self.clone() })
    }

    /// The values to set, which make the [trial](Self::trial) of this design.
    pub fn flip(&self, switch: Switch) -> Vec<(Path, Json)> {
        let Some(Self { switches, .. }) = self.trial(switch) else { return Vec::new() };
        let path = path!(Affixes.switches);
        let mut values = vec![(path.field(switch.name()), switches.is_on(switch).into())];
        if switches.capped_grade != self.switches.capped_grade {
            values.push((path.field(Switches::capped_grade), switches.capped_grade.into()));
        }
        values
    }
}
