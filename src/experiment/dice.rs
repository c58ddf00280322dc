//! Random numbers that are the same on every machine. Links name seeds, so what these dice roll
//! must never change.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::number::Ratio;

#[derive(Clone)]
pub(crate) struct Dice {
    generator: Xoshiro256PlusPlus,
    bits: u64,
    bits_left: u32,
}

impl Dice {
    /// The dice of one run.
    pub(crate) fn of_run(seed: u32, repeat: u32, run: usize) -> Self {
        // A repeat has fewer than 2²⁴ runs, by the limits on experiments, so no two share dice.
        Self::new((u64::from(seed) << 32) + (u64::from(repeat) << 24) + run as u64)
    }

    /// The dice that pick the faces to show in a run's film. No repeat has a number this high.
    pub(crate) fn of_faces(seed: u32, run: usize) -> Self {
        Self::of_run(seed, 255, run % (1 << 24))
    }

    /// The dice that place a random board's walls.
    pub(crate) fn of_board(seed: u32) -> Self {
        Self::new(seed.into())
    }

    fn new(stream: u64) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(stream),
            bits: 0,
            bits_left: 0,
        }
    }

    /// A number below `end`. Its bias is under `end` in 2³², too slight for a board to show.
    pub(crate) fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.generator.next_u32()) * end as u64) >> 32) as usize
    }

    /// A fair roll of a die with so many sides, from 0. A die with one side or none is not rolled.
    pub(crate) fn roll(&mut self, sides: u64) -> u64 {
        if sides < 2 {
            return 0;
        }
        loop {
            let roll = self.generator.next_u64() >> (sides - 1).leading_zeros();
            if roll < sides {
                return roll;
            }
        }
    }

    /// The place of one of the weights, each with its share of the chance. With none, it is 0.
    pub(crate) fn pick(&mut self, weights: &[u64]) -> usize {
        let (roll, mut below) = (self.roll(weights.iter().sum()), 0);
        let is_reached = |weight: &u64| {
            below += weight;
            roll < below
        };
        weights.iter().position(is_reached).unwrap_or(0)
    }

    /// From one to six chances that add up to 1, each of which is some sixths.
    pub(crate) fn sixths(&mut self, count: usize) -> Vec<Ratio> {
        let mut parts = vec![1; count];
        for _ in count..6 {
            parts[self.below(count)] += 1;
        }
        parts
            .iter()
            .map(|&it| Ratio::new(it, 6).reduced())
            .collect()
    }

    /// A fair roll of a die with 2^`count` sides, from 0.
    pub(crate) fn roll_bits(&mut self, count: u32) -> i32 {
        if self.bits_left < count {
            (self.bits, self.bits_left) = (self.generator.next_u64(), u64::BITS);
        }
        let roll = self.bits & ((1 << count) - 1);
        self.bits >>= count;
        self.bits_left -= count;
        roll as i32
    }
}
