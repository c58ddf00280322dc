//! The textbook method for independent walkers: move each one forward. A state is empty when every
//! walker is somewhere else.
//!
//! The walkers go in teams, so that one pass over the rows moves several. No chance near 1 is ever
//! subtracted from 1, so a state that is nearly sure to be empty, or occupied, keeps its digits.

use std::iter::successors;
use std::rc::Rc;

use wide::f64x2;

use super::kernel::{Kernel, Lanes, Occupancy, Orbit, TeamStep};
use super::model::Label;
use super::step::{Compiled, Values};
use super::transitions::Transitions;
use crate::number::{FLOOR, Scaled, rescale};
use crate::work::{Budget, Cached, Progress};

const LANES: usize = 8;
/// A walker is in at most one state with more than this chance.
const LIKELY: f64 = 0.75;

#[inline]
fn in_pairs(lanes: Lanes) -> [f64x2; LANES / 2] {
    bytemuck::cast(lanes)
}

/// Adds whole vectors first, where the lanes' own `reduce_add` would take every one apart.
#[inline]
fn sum(lanes: Lanes) -> f64 {
    let [a, b, c, d] = in_pairs(lanes);
    ((a + c) + (b + d)).reduce_add()
}

/// [`Vacancy::and`] over the lanes, in plain floats: this is where the time goes. The chance of being
/// occupied stays in the lanes' `unit`.
#[inline]
fn of_single_walkers(lanes: Lanes, unit: f64) -> (f64, f64) {
    let and = |a: (f64x2, f64x2), b: (f64x2, f64x2)| (a.0 * b.0, a.1 + a.0 * b.1);
    let [a, b, c, d] = in_pairs(lanes).map(|here| (1.0 - here * unit, here));
    let (empty, occupied) = and(and(a, c), and(b, d));
    let (empty, occupied) = (empty.to_array(), occupied.to_array());
    (empty[0] * empty[1], occupied[0] + empty[0] * occupied[1])
}

/// A state's two chances, as far as some walkers go.
#[derive(Clone, Copy)]
struct Vacancy {
    empty: Scaled,
    occupied: Scaled,
}

impl Vacancy {
    const NO_WALKERS: Self = Self {
        empty: Scaled::ONE,
        occupied: Scaled::ZERO,
    };

    /// The state is occupied by these walkers, or else left empty by them and occupied by the others.
    #[inline(always)]
    fn and(self, others: Self) -> Self {
        Self {
            empty: self.empty * others.empty,
            occupied: self.occupied + self.empty * others.occupied,
        }
    }

    fn repeated(self, count: usize) -> Self {
        match count {
            0 => Self::NO_WALKERS,
            1 => self,
            _ => self
                .and(self)
                .repeated(count / 2)
                .and(self.repeated(count % 2)),
        }
    }

    /// Either chance is 1 only if the other is 0.
    #[inline]
    fn exactly(self) -> Self {
        Self {
            empty: self.empty.beside(self.occupied),
            occupied: self.occupied.beside(self.empty),
        }
    }
}

impl TeamStep for Rc<Transitions> {
    fn forward(&self, now: &[Lanes], next: &mut [Lanes]) {
        next.fill(Lanes::ZERO);
        // Read through the `Rc` once, and not for each row.
        let transitions: &Transitions = self;
        for (from, &here) in now.iter().enumerate() {
            if sum(here) > 0.0 {
                for (to, chance) in transitions.row(from) {
                    next[to] += here * chance;
                }
            }
        }
    }

    fn cost(&self) -> u64 {
        Transitions::cost(self)
    }
}

struct Team {
    /// How many walkers each lane stands for.
    counts: [usize; LANES],
    /// For each state, in units of 2^`exponent`. What is possible is at least [`FLOOR`].
    chances: Vec<Lanes>,
    exponent: i32,
    gone: Lanes,
}

impl Team {
    // Browsers optimise a wasm function only between calls, so a hot one must be called often.
    #[inline(never)]
    fn take_step(&mut self, step: &dyn TeamStep, holds: &[bool], next: &mut Vec<Lanes>) {
        step.forward(&self.chances, next);
        std::mem::swap(&mut self.chances, next);
        let (unit, mut totals) = (Scaled::new(1.0, self.exponent).to_f64(), Lanes::ZERO);
        for (here, &holds) in self.chances.iter_mut().zip(holds) {
            // The mask leaves a floor of zero under what is impossible.
            *here = here.fast_max(here.simd_gt(Lanes::ZERO) & Lanes::splat(FLOOR));
            if !holds {
                self.gone += *here * unit;
                *here = Lanes::ZERO;
            }
            totals += *here;
        }
        if sum(totals) < 1e-3 {
            self.exponent += rescale(bytemuck::cast_slice_mut(&mut self.chances));
        }
    }

    /// Adds this team's walkers to each state's chances.
    #[inline(never)]
    fn count_into(&self, vacancies: &mut [Vacancy]) {
        let unit = Scaled::new(1.0, self.exponent).to_f64();
        let are_single = self.counts.iter().all(|&count| count <= 1);
        for (here, vacancy) in self.chances.iter().zip(vacancies) {
            let sum = sum(*here);
            if sum == 0.0 {
                continue;
            }
            if are_single && sum * unit <= LIKELY {
                let (empty, occupied) = of_single_walkers(*here, unit);
                *vacancy = vacancy.and(self.vacancy(empty, occupied));
                continue;
            }
            for (lane, &chance) in here.as_array().iter().enumerate() {
                let elsewhere = match chance * unit {
                    here @ ..=LIKELY => 1.0 - here,
                    _ => self.chance_of_the_unlikely(lane, unit),
                };
                *vacancy = vacancy.and(self.vacancy(elsewhere, chance).repeated(self.counts[lane]));
            }
        }
    }

    #[inline(always)]
    fn vacancy(&self, empty: f64, occupied: f64) -> Vacancy {
        Vacancy {
            empty: Scaled::new(empty, 0).lifted(),
            occupied: Scaled::new(occupied, self.exponent).lifted(),
        }
    }

    /// That of a walker's being anywhere but in the state where it is likely to be.
    fn chance_of_the_unlikely(&self, lane: usize, unit: f64) -> f64 {
        let chances = self.chances.iter().map(|here| here.as_array()[lane] * unit);
        self.gone.as_array()[lane] + chances.filter(|&it| it <= LIKELY).sum::<f64>()
    }
}

/// Adds the walkers that start where an orbit's symmetry takes those counted.
fn with_images(vacancies: &[Vacancy], Orbit { image, order, .. }: &Orbit) -> Vec<Vacancy> {
    let all = |state| {
        let images = successors(Some(state), |&it| Some(image[it])).take(*order);
        images.fold(Vacancy::NO_WALKERS, |all, it| all.and(vacancies[it]))
    };
    (0..vacancies.len()).map(all).collect()
}

pub(super) struct Teams {
    step: Box<dyn TeamStep>,
    /// For each state, whether a walker there is still present.
    holds: Vec<bool>,
    teams: Vec<Team>,
    /// Each with the number of teams that are counted before its images are added.
    orbits: Vec<(usize, Orbit)>,
    spare: Vec<Lanes>,
    /// The states at each finished step, and at the step under way after the first `moved` teams.
    steps: Vec<Vec<Vacancy>>,
    next: Vec<Vacancy>,
    moved: usize,
}

impl Teams {
    pub(super) fn new(
        compiled: &Compiled,
        kernel: &dyn Kernel,
        starts: Label,
        present: Label,
    ) -> Self {
        let (model, states) = (&compiled.model, compiled.model.states());
        let spare = vec![Lanes::ZERO; states];
        let team = |own: &[usize]| {
            let (mut counts, mut chances) = ([0; LANES], spare.clone());
            for (lane, &state) in own.iter().enumerate() {
                (counts[lane], chances[state].as_mut_array()[lane]) =
                    (model.value(starts, state) as usize, 1.0);
            }
            Team {
                counts,
                chances,
                exponent: 0,
                gone: Lanes::ZERO,
            }
        };
        let every_start = || Vec::from_iter((0..states).filter(|&it| model.has(starts, it)));
        let (orbits, others) = (kernel.orbits()).unwrap_or_else(|| (Vec::new(), every_start()));
        let mut teams = Vec::new();
        let add = |orbit: Orbit| {
            teams.extend(orbit.starts.chunks(LANES).map(team));
            (teams.len(), orbit)
        };
        let orbits = orbits.into_iter().map(add).collect();
        teams.extend(others.chunks(LANES).map(team));
        Self {
            step: kernel
                .team_step()
                .unwrap_or_else(|| Box::new(compiled.transitions())),
            holds: (0..states).map(|it| model.has(present, it)).collect(),
            teams,
            orbits,
            spare,
            steps: Vec::new(),
            next: vec![Vacancy::NO_WALKERS; states],
            moved: 0,
        }
    }

    fn chances(&self, k: usize, of: fn(&Vacancy) -> Scaled) -> Vec<Scaled> {
        let states = self.steps[k].iter().zip(&self.holds);
        states
            .map(|(it, &holds)| of(it) * f64::from(holds))
            .collect()
    }
}

impl Cached for Teams {
    fn bytes(&self) -> usize {
        self.steps.len() * size_of_val(self.next.as_slice())
    }
}

impl Occupancy for Teams {
    fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<()> {
        while self.steps.len() <= k {
            let step = self.steps.len();
            for team in &mut self.teams[self.moved..] {
                budget.spend(3 * self.step.cost(), step as u64, k as u64 + 1)?;
                if step > 0 {
                    team.take_step(&*self.step, &self.holds, &mut self.spare);
                }
                team.count_into(&mut self.next);
                self.moved += 1;
                for (_, orbit) in self.orbits.iter().filter(|it| it.0 == self.moved) {
                    self.next = with_images(&self.next, orbit);
                }
            }
            self.steps
                .push(self.next.iter().map(|it| it.exactly()).collect());
            self.next.fill(Vacancy::NO_WALKERS);
            self.moved = 0;
        }
        Ok(())
    }

    fn empty(&self, k: usize) -> Box<dyn Values> {
        Box::new(self.chances(k, |it| it.empty))
    }

    fn occupied(&self, k: usize) -> Box<dyn Values> {
        Box::new(self.chances(k, |it| it.occupied))
    }

    fn expected(&self, k: usize) -> Scaled {
        self.chances(k, |it| it.empty).into_iter().sum()
    }
}
