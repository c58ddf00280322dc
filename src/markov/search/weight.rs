//! What the paths to a state add up to: a chance with its rewards, or the products that make it.

use serde::Serialize;
use tsify::Tsify;

use crate::number::{Fraction, Quotient, Ratio, Scaled};

/// A longer sum explains nothing.
const MOST_PRODUCTS: usize = 6;

pub(crate) trait Weight: Clone + 'static {
    /// Of no path.
    fn nothing() -> Self;
    /// Of a step that is certain, and has this reward.
    fn of_reward(reward: &Fraction) -> Self;
    fn add(&mut self, other: &Self);
    /// Adds the paths of `from`, each with one more step.
    fn add_step(&mut self, from: &Self, chance: Ratio, reward: Option<&Self>);
    /// The work of adding one step, in units of a budget.
    fn cost(&self) -> u64;
    /// Makes it fit for more steps.
    fn tidy(&mut self) {}
}

/// A number that is not negative: a float, or a fraction.
pub(crate) trait Number: Clone + 'static {
    /// It drops the sign.
    fn of(number: &Fraction) -> Self;
    fn is_zero(&self) -> bool;
    fn add(&mut self, other: &Self);
    fn times(&self, other: &Self) -> Self;
    fn times_chance(&self, chance: Ratio) -> Self;
    fn over(&self, other: &Self) -> Self;
    fn cost(&self) -> u64;
    fn tidy(&mut self) {}
    fn reduce(&mut self) {
        self.tidy();
    }
}

impl Number for Scaled {
    fn of(number: &Fraction) -> Self {
        number.size()
    }

    fn is_zero(&self) -> bool {
        self.mantissa == 0.0
    }

    fn add(&mut self, other: &Self) {
        *self = *self + *other;
    }

    fn times(&self, other: &Self) -> Self {
        *self * *other
    }

    fn times_chance(&self, chance: Ratio) -> Self {
        *self * chance.to_f64()
    }

    fn over(&self, other: &Self) -> Self {
        Scaled::over(*self, *other)
    }

    fn cost(&self) -> u64 {
        8
    }

    fn tidy(&mut self) {
        *self = self.lifted();
    }
}

impl Number for Quotient {
    fn of(number: &Fraction) -> Self {
        number.abs().quotient()
    }

    fn is_zero(&self) -> bool {
        self.top.bits() == 0
    }

    fn add(&mut self, other: &Self) {
        Quotient::add(self, other);
    }

    fn times(&self, other: &Self) -> Self {
        Quotient::times(self, other)
    }

    fn times_chance(&self, Ratio { ways, out_of }: Ratio) -> Self {
        Self::new(&self.top * ways, &self.bottom * out_of)
    }

    fn over(&self, other: &Self) -> Self {
        Quotient::over(self, other)
    }

    fn cost(&self) -> u64 {
        200 + self.bottom.bits() / 4
    }

    fn reduce(&mut self) {
        *self = self.reduced();
    }
}

/// The chance of some paths, and the sum over them of chance × reward. Gains and losses are kept
/// apart, so that nothing is subtracted until the end.
#[derive(Clone)]
pub(crate) struct Mass<N> {
    pub(crate) chance: N,
    pub(crate) rewards: [N; 2],
}

impl<N: Number> Mass<N> {
    /// Each of these paths, followed by each of the others.
    pub(crate) fn then(&self, other: &Self) -> Self {
        let reward = |side: usize| {
            let mut sum = self.rewards[side].times(&other.chance);
            sum.add(&self.chance.times(&other.rewards[side]));
            sum
        };
        Self {
            chance: self.chance.times(&other.chance),
            rewards: [0, 1].map(reward),
        }
    }

    /// Any number of rounds of this loop, which is left with the chance `leaves`: 1 + x + x² + ….
    pub(super) fn repeated(&self, leaves: &N) -> Self {
        let rounds = N::of(&Fraction::ONE).over(leaves);
        Self {
            rewards: [0, 1].map(|side| self.rewards[side].times(&rounds).times(&rounds)),
            chance: rounds,
        }
    }

    pub(super) fn reduced(mut self) -> Self {
        self.chance.reduce();
        self.rewards.iter_mut().for_each(N::reduce);
        self
    }
}

impl<N: Number> Weight for Mass<N> {
    fn nothing() -> Self {
        let zero = || N::of(&Fraction::ZERO);
        Self {
            chance: zero(),
            rewards: [zero(), zero()],
        }
    }

    fn of_reward(reward: &Fraction) -> Self {
        let mut mass = Self::nothing();
        mass.chance = N::of(&Fraction::ONE);
        mass.rewards[usize::from(reward.is_negative())] = N::of(reward);
        mass
    }

    fn add(&mut self, other: &Self) {
        self.chance.add(&other.chance);
        for (sum, reward) in self.rewards.iter_mut().zip(&other.rewards) {
            sum.add(reward);
        }
    }

    #[inline]
    fn add_step(&mut self, from: &Self, chance: Ratio, reward: Option<&Self>) {
        self.chance.add(&from.chance.times_chance(chance));
        let rewards = reward.map(|it| from.then(it).rewards).into_iter().flatten();
        for (sum, reward) in self.rewards.iter_mut().zip(rewards) {
            sum.add(&reward.times_chance(chance));
        }
    }

    fn cost(&self) -> u64 {
        self.chance.cost()
    }

    fn tidy(&mut self) {
        self.chance.tidy();
        self.rewards.iter_mut().for_each(N::tidy);
    }
}

/// So many paths, whose chances are all this product, in some order.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct Product {
    pub(crate) paths: f64,
    pub(crate) factors: Vec<Ratio>,
    /// The factors' tops and bottoms, each sorted.
    #[serde(skip)]
    sorted: [Vec<u64>; 2],
}

/// A chance as a student works it out: a sum of products. Nothing once there are too many.
#[derive(Clone)]
pub(crate) struct Paths(pub(crate) Option<Vec<Product>>);

impl Weight for Paths {
    fn nothing() -> Self {
        Self(Some(Vec::new()))
    }

    fn of_reward(_: &Fraction) -> Self {
        Self(Some(vec![Product {
            paths: 1.0,
            factors: Vec::new(),
            sorted: Default::default(),
        }]))
    }

    fn add(&mut self, other: &Self) {
        self.0 = self
            .0
            .take()
            .zip(other.0.as_ref())
            .and_then(|(mut all, more)| {
                for product in more {
                    match all.iter_mut().find(|it| it.sorted == product.sorted) {
                        Some(alike) => alike.paths += product.paths,
                        None => all.push(product.clone()),
                    }
                }
                (all.len() <= MOST_PRODUCTS).then_some(all)
            });
    }

    fn add_step(&mut self, from: &Self, chance: Ratio, _: Option<&Self>) {
        let mut longer = from.clone();
        // A first 365/365 shows the pattern of those that follow, but 1/1 shows nothing.
        for product in longer.0.iter_mut().flatten().filter(|_| chance.out_of > 1) {
            product.factors.push(chance);
            for (sorted, part) in product.sorted.iter_mut().zip([chance.ways, chance.out_of]) {
                sorted.insert(sorted.partition_point(|&it| it < part), part);
            }
        }
        self.add(&longer);
    }

    fn cost(&self) -> u64 {
        let factors = self
            .0
            .iter()
            .flatten()
            .map(|it| 600 + 20 * it.factors.len() as u64);
        20 + factors.sum::<u64>()
    }
}
