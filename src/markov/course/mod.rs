//! The values after any number of applications of a map. Where one [basis](krylov) ends, the next
//! starts. That depends on the map alone, so a value is the same whatever was asked for before it.

mod krylov;

use self::krylov::Krylov;
pub(super) use self::krylov::Map;
use crate::number::Scaled;
use crate::work::{Budget, MEGABYTE, Progress, part_of};

const BYTES_OF_STARTS: usize = 8 * MEGABYTE;

#[derive(Clone)]
pub(super) struct Point {
    pub(super) times: usize,
    pub(super) values: Vec<Scaled>,
    /// For some places, the sum of their values so far.
    pub(super) tallies: Vec<(usize, Scaled)>,
}

pub(super) struct Course {
    map: Map,
    /// Where some of the bases start, in order.
    starts: Vec<Point>,
    /// The basis in hand, and which of those it starts from.
    basis: Krylov,
    start: usize,
    /// How many times the map was really applied for the bases before it.
    earlier_work: usize,
}

impl Course {
    pub(super) fn new(map: Map, values: Vec<Scaled>, tallied: &[usize]) -> Self {
        Self {
            map,
            basis: Krylov::new(values.clone()),
            starts: vec![Point {
                times: 0,
                tallies: tallied.iter().map(|&it| (it, values[it])).collect(),
                values,
            }],
            start: 0,
            earlier_work: 0,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.basis.bytes() + self.starts.len() * size_of_val(self.basis.start.as_slice())
    }

    pub(super) fn work(&self) -> usize {
        self.earlier_work + self.basis.work()
    }

    /// The goal is at least 1.
    pub(super) fn at(&mut self, goal: usize, budget: &mut Budget) -> Progress<Point> {
        let times = self.reach(goal, budget, &mut |_, _, _| ())?;
        Ok(self.point(times))
    }

    /// Adds to `tails` the numbers from this place on, after each application up to the goal.
    pub(super) fn follow(
        &mut self,
        from: usize,
        goal: usize,
        tails: &mut Vec<Scaled>,
        budget: &mut Budget,
    ) -> Progress<()> {
        let mut read = |basis: &Krylov, before: usize, times: usize| {
            tails.truncate(before * (basis.start.len() - from));
            tails.extend(basis.tails(from, times));
        };
        self.reach(goal, budget, &mut read).map(drop)
    }

    /// Takes up the basis that holds the goal, and gives how far along it that is. `passing` is told of
    /// each basis on the way: the applications before it, and those in it.
    fn reach(
        &mut self,
        goal: usize,
        budget: &mut Budget,
        passing: &mut dyn FnMut(&Krylov, usize, usize),
    ) -> Progress<usize> {
        loop {
            let start = self.starts.partition_point(|it| it.times < goal) - 1;
            if start != self.start {
                self.earlier_work = self.work();
                (self.start, self.basis) = (start, Krylov::new(self.starts[start].values.clone()));
            }
            let (before, work) = (self.starts[start].times, self.basis.work());
            let reach = self.basis.reach(goal - before, &self.map, budget);
            let times = part_of(reach, (before + work).min(goal - 1), goal)?;
            passing(&self.basis, before, times);
            if before + times == goal {
                return Ok(times);
            }
            self.starts.insert(start + 1, self.point(times));
            self.thin_out(goal);
        }
    }

    fn point(&self, times: usize) -> Point {
        let start = &self.starts[self.start];
        let mut tallies = start.tallies.clone();
        if !tallies.is_empty() {
            let sums = self.basis.sums(times);
            tallies.iter_mut().for_each(|it| it.1 = it.1 + sums[it.0]);
        }
        Point {
            times: start.times + times,
            values: self.basis.after(times),
            tallies,
        }
    }

    /// Drops the start that leaves the smallest gap for its distance from the goal.
    fn thin_out(&mut self, goal: usize) {
        let most = (BYTES_OF_STARTS / size_of_val(self.basis.start.as_slice())).clamp(4, 64);
        let times = |at: usize| self.starts.get(at).map_or(2 * goal, |it| it.times);
        let spare = |&at: &usize| {
            1024 * times(at).abs_diff(goal) / times(at + 1).abs_diff(times(at - 1)).max(1)
        };
        let others = (1..self.starts.len()).filter(|at| !(self.start..self.start + 2).contains(at));
        if let Some(at) = others
            .max_by_key(spare)
            .filter(|_| self.starts.len() > most)
        {
            self.starts.remove(at);
            self.start -= usize::from(at < self.start);
        }
    }
}
