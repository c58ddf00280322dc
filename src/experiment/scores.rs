//! The scores of any number of runs, in a fixed amount of memory.

/// More than the squares that robots can leave empty, so that each count of those has its own bar.
const MOST_BARS: u64 = 8192;

#[derive(Default)]
pub(super) struct Scores {
    pub(super) runs: u32,
    pub(super) total: f64,
    /// The sums of the squares and the cubes of the scores less the first. Measuring from a typical
    /// score keeps the digits of a small spread round a large mean.
    first: f64,
    squares: f64,
    cubes: f64,
    /// How many runs had each score, once that is halved so many times. It means nothing unless all are counts.
    pub(super) bars: Vec<i32>,
    pub(super) halvings: u32,
}

impl Scores {
    pub(super) fn add(&mut self, score: f64) {
        if self.runs == 0 {
            self.first = score;
        }
        let offset = score - self.first;
        self.runs += 1;
        self.total += score;
        self.squares += offset * offset;
        self.cubes += offset * offset * offset;
        let score = score as u64;
        while score >> self.halvings >= MOST_BARS {
            self.bars = self.bars.chunks(2).map(|it| it.iter().sum()).collect();
            self.halvings += 1;
        }
        count(&mut self.bars, (score >> self.halvings) as usize);
    }

    /// Takes in other runs, but for their bars.
    pub(super) fn join(&mut self, other: &Self) {
        if self.runs == 0 {
            self.first = other.first;
        }
        let (runs, shift) = (f64::from(other.runs), other.first - self.first);
        let offsets = other.total - runs * other.first;
        self.runs += other.runs;
        self.total += other.total;
        self.squares += other.squares + shift * (2.0 * offsets + runs * shift);
        self.cubes +=
            other.cubes + shift * (3.0 * other.squares + shift * (3.0 * offsets + runs * shift));
    }

    pub(super) fn mean(&self) -> f64 {
        self.total / f64::from(self.runs.max(1))
    }

    /// Needs two runs.
    pub(super) fn variance(&self) -> f64 {
        let (runs, offset) = (f64::from(self.runs), self.mean() - self.first);
        (self.squares - runs * offset * offset).max(0.0) / (runs - 1.0)
    }

    /// The third central moment over the variance, which is the skewness in the scores' own units.
    pub(super) fn skew(&self) -> f64 {
        let (runs, offset) = (f64::from(self.runs), self.mean() - self.first);
        let third = (self.cubes - 3.0 * offset * self.squares) / runs + 2.0 * offset.powi(3);
        match self.variance() {
            0.0 => 0.0,
            variance => third / variance,
        }
    }
}

pub(super) fn count(counts: &mut Vec<i32>, place: usize) {
    counts.resize(counts.len().max(place + 1), 0);
    counts[place] += 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded::assert_all_close;

    #[test]
    fn joined_scores_are_those_of_all_the_runs() {
        let of = |all: &[f64]| {
            let mut scores = Scores::default();
            all.iter().for_each(|&it| scores.add(it));
            scores
        };
        let (mut joined, whole) = (of(&[3.0, 9.0]), of(&[3.0, 9.0, -2.0, 4.0, 30.0]));
        joined.join(&of(&[]));
        joined.join(&of(&[-2.0, 4.0, 30.0]));
        let moments = |it: &Scores| [it.mean(), it.variance(), it.skew()];
        assert_all_close(&moments(&joined), &moments(&whole));
    }

    #[test]
    fn a_small_spread_keeps_its_digits_and_long_runs_share_bars() {
        let mut scores = Scores::default();
        for extra in [0, 0, 0, 4] {
            scores.add(((1u64 << 40) + extra) as f64);
        }
        assert_all_close(&[scores.variance(), scores.skew()], &[4.0, 1.5]);
        assert_eq!((scores.halvings, scores.bars[4096]), (28, 4));
    }
}
