//! Many moves at once. Where moves are as likely as their reverses, Pᵏ is an average of the Chebyshev
//! polynomials Tⱼ(P), weighted by the chance that a fair coin's walk is j from its start after k tosses.
//! That walk stays within a few √k, and Tⱼ₊₁ = 2·P·Tⱼ − Tⱼ₋₁ costs one step.

/// The weights of T₀, T₂, T₄ and so on in an even number of `moves`, down to `least` of the first.
pub(super) fn weights(moves: usize, least: f64) -> Vec<f64> {
    let (mut weights, mut chance) = (vec![1.0], 1.0);
    for distance in (0..moves).step_by(2) {
        chance *= (moves - distance) as f64 / (moves + distance + 2) as f64;
        if chance < least {
            break;
        }
        // The walk may end on either side.
        weights.push(2.0 * chance);
    }
    shares(weights)
}

/// Only every so many of them. That gives the same sum where the terms change slowly enough.
pub(super) fn thinned(weights: Vec<f64>, every: usize) -> Vec<f64> {
    let kept = |(at, weight): (usize, f64)| if at % every == 0 { weight } else { 0.0 };
    shares(weights.into_iter().enumerate().map(kept).collect())
}

fn shares(weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter().map(|it| it / total).collect()
}
