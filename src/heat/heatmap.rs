//! A grid in colours, with the numbers that the page shows beside them.

use serde::Serialize;
use tsify::Tsify;

use super::scale::{Scale, ScaleChoice, Span, Tick};
use crate::board::{Size, Square, SquareValues};
use crate::buffer::{Floats, Pixels};
use crate::number::Scaled;

/// The page shows its own hatching through the squares that are impossible.
const IMPOSSIBLE: [u8; 4] = [0; 4];
/// On a larger board a chessboard pattern would blur into colours that the legend does not have.
const LARGEST_CHEQUERED: usize = 128;
/// Well above a grid's floor, in whatever units the grid is shown.
pub(crate) const SMALLEST_SHOWN: f64 = 1e-280;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Heatmap {
    pub(crate) size: Size,
    /// By rows from the bottom. A square's number is its value × 10^`exponent`.
    pub(crate) values: Floats,
    /// 0 unless every number is below 0.01, or some is above a million.
    pub(crate) exponent: i32,
    pub(crate) largest: f64,
    /// A value that is not 0 but below this was too small to carry, and is known only to be below it.
    below: f64,
    /// Whether some squares are left blank, and whether those are infinite rather than impossible.
    pub(crate) has_impossible: bool,
    has_infinite: bool,
    /// Whether impossible squares have taken their neighbours' colours, being too small to draw.
    merged: bool,
    pub(crate) pixels: Pixels,
    pub(crate) legend: Legend,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Legend {
    /// CSS colours, evenly spaced from the lowest to the highest.
    colours: Vec<String>,
    ticks: Vec<Tick>,
    log: bool,
    /// Whether some square lies below the lowest tick and takes its colour.
    clipped: bool,
}

fn in_units_of_ten_to(
    power: i32,
    SquareValues {
        mut values,
        exponent,
        ..
    }: SquareValues,
) -> Vec<f64> {
    let unit = Scaled::new(1.0, exponent).in_units_of_ten_to(power);
    values
        .iter_mut()
        .filter(|it| it.is_finite())
        .for_each(|value| *value *= unit);
    values
}

/// The values and the power of ten that a heatmap of this grid has.
pub(super) fn in_decimal_units(grid: SquareValues) -> (Vec<f64>, i32) {
    let power = Span::of(&grid).exponent();
    (in_units_of_ten_to(power, grid), power)
}

impl Heatmap {
    /// `ceiling` is where a fixed scale ends: 1 for chances.
    pub(crate) fn new(grid: SquareValues, choice: ScaleChoice, ceiling: f64) -> Self {
        Self::with_plain_zeros(grid, choice, ceiling, |_| false)
    }

    /// For a grid in which the 0 of some squares does not say that anything is impossible.
    pub(crate) fn with_plain_zeros(
        grid: SquareValues,
        choice: ScaleChoice,
        ceiling: f64,
        is_plain: impl Fn(Square) -> bool,
    ) -> Self {
        let (span, width) = (Span::of(&grid), grid.size.width);
        let scale = Scale::new(span, choice, ceiling);
        let is_impossible = |square, value| value == 0.0 && !is_plain(Square::at(square, width));
        Self::paint(grid, span, &scale, &is_impossible)
    }

    /// What an experiment saw. It cannot tell that a square is impossible.
    pub(crate) fn of_sample(observed: SquareValues) -> Self {
        let span = Span::of(&observed);
        let scale = Scale::new(span.down_to_zero(), ScaleChoice::FITTED, 1.0);
        Self::paint(observed, span, &scale, &|_, _| false)
    }

    /// What an experiment saw and what was expected, on one scale. A square that merely has not
    /// come up yet is not shown as impossible.
    pub(crate) fn side_by_side(observed: SquareValues, exact: SquareValues) -> (Self, Self) {
        let (seen, expected) = (Span::of(&observed), Span::of(&exact));
        let scale = Scale::new(seen.join(expected).down_to_zero(), ScaleChoice::FITTED, 1.0);
        let impossible = |square: usize, value| value == 0.0 && exact.values[square] == 0.0;
        let observed = Self::paint(observed, seen, &scale, &impossible);
        (
            observed,
            Self::paint(exact, expected, &scale, &|_, value| value == 0.0),
        )
    }

    pub(super) fn paint(
        grid: SquareValues,
        span: Span,
        scale: &Scale,
        is_impossible: &dyn Fn(usize, f64) -> bool,
    ) -> Self {
        let (size, exponent) = (grid.size, span.exponent());
        let values = in_units_of_ten_to(exponent, grid);

        let palette: [[u8; 4]; 256] = std::array::from_fn(|shade| {
            let (r, g, b) = colorous::VIRIDIS.eval_rational(shade, 256).into_tuple();
            [r, g, b, 255]
        });
        let position = scale.position(exponent);
        let Size { width, height } = size;
        let mut rgba = Vec::with_capacity(size.area());
        for y in (0..height).rev() {
            rgba.extend(
                (y * width..(y + 1) * width).map(|square| match values[square] {
                    value if value.is_infinite() || is_impossible(square, value) => IMPOSSIBLE,
                    value => palette[usize::from((position(value) * 255.0 + 0.5) as u8)],
                }),
            );
        }
        let merged = width > LARGEST_CHEQUERED
            && is_chequered(&rgba, width)
            && merge_chequers(&mut rgba, width);
        let css = |&[r, g, b, _]: &[u8; 4]| format!("#{r:02x}{g:02x}{b:02x}");
        Self {
            size,
            exponent,
            largest: span.high.in_units_of_ten_to(exponent),
            below: SMALLEST_SHOWN,
            has_impossible: rgba.contains(&IMPOSSIBLE),
            has_infinite: values.iter().any(|it| it.is_infinite()),
            merged,
            values: Floats(values),
            pixels: Pixels { width, rgba },
            legend: Legend {
                colours: palette.iter().step_by(17).map(css).collect(),
                ticks: scale.ticks(),
                log: scale.log,
                clipped: scale.clips(span),
            },
        }
    }
}

/// Whether all the squares of one of a chessboard's colours are impossible.
fn is_chequered(rgba: &[[u8; 4]], width: usize) -> bool {
    [0, 1].into_iter().any(|colour| {
        let rows = rgba.chunks_exact(width).zip(colour..);
        let mut squares = rows.flat_map(|(row, y)| row[y % 2..].iter().step_by(2));
        squares.all(|&it| it == IMPOSSIBLE)
    })
}

/// Gives each impossible square the colour of the one beside it. Says whether that changed any.
fn merge_chequers(rgba: &mut [[u8; 4]], width: usize) -> bool {
    let mut merged = false;
    for row in rgba.chunks_exact_mut(width) {
        // The last square of an odd row has no partner, and looks to the pair before it.
        for x in (0..width - 1).step_by(2).chain([width - 2]) {
            let pair = &mut row[x..x + 2];
            if (pair[0] == IMPOSSIBLE) != (pair[1] == IMPOSSIBLE) {
                pair.fill(pair[0].max(pair[1]));
                merged = true;
            }
        }
    }
    merged
}

#[cfg(test)]
impl Heatmap {
    pub(crate) fn numbers(&self) -> Vec<f64> {
        self.values
            .0
            .iter()
            .map(|value| value * 10f64.powi(self.exponent))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(values: [f64; 4], exponent: i32) -> SquareValues {
        SquareValues {
            size: Size::n_by_n(2),
            values: values.to_vec(),
            exponent,
        }
    }

    fn tick_values(heatmap: &Heatmap) -> Vec<String> {
        heatmap
            .legend
            .ticks
            .iter()
            .map(|tick| tick.value.to_string())
            .collect()
    }

    #[test]
    fn the_top_row_of_pixels_is_the_last_row_of_the_grid() {
        let heatmap = Heatmap::new(grid([0.0, 0.5, 1.0, 1e-200], 0), ScaleChoice::FITTED, 1.0);
        let [certain, unlikely, impossible, _] = heatmap.pixels.rgba[..] else {
            panic!()
        };
        assert_eq!(certain, [253, 231, 37, 255]);
        assert_eq!(unlikely, [68, 1, 84, 255]);
        assert_eq!(impossible, IMPOSSIBLE);
    }

    #[test]
    fn a_fitted_scale_keeps_the_shape_of_numbers_that_floats_cannot_hold() {
        let heatmap = Heatmap::new(
            grid([0.25, 0.5, 0.75, 1.0], -10_000),
            ScaleChoice::FITTED,
            1.0,
        );
        assert_eq!(heatmap.exponent, -3011);
        assert!((heatmap.values.0[3] - 5.012_372_749_206_45).abs() < 1e-12);
        let mut colours = heatmap.pixels.rgba.clone();
        colours.dedup();
        assert_eq!(colours.len(), 4);
        assert_eq!(tick_values(&heatmap)[0], "1e-3011");
    }

    #[test]
    fn a_fixed_scale_ignores_the_frame() {
        let choice = ScaleChoice {
            fixed: true,
            log: false,
        };
        let heatmap = Heatmap::new(grid([1.0; 4], -10_000), choice, 1.0);
        assert_eq!(
            tick_values(&heatmap),
            ["0", "0.2", "0.4", "0.6", "0.8", "1"]
        );
        assert_eq!(heatmap.pixels.rgba, [[68, 1, 84, 255]; 4]);
    }

    #[test]
    fn a_log_scale_has_ticks_at_powers_of_ten_and_says_when_it_clips() {
        let values = [1.0, 0.1, 0.002, 0.0];
        let fitted = Heatmap::new(
            grid(values, 0),
            ScaleChoice {
                fixed: false,
                log: true,
            },
            1.0,
        );
        assert_eq!(tick_values(&fitted), ["0.001", "0.01", "0.1", "1"]);
        assert!(!fitted.legend.clipped);
        let fixed = Heatmap::new(
            grid(values, -20),
            ScaleChoice {
                fixed: true,
                log: true,
            },
            1.0,
        );
        assert!(fixed.legend.clipped);
    }

    #[test]
    fn a_chessboard_too_fine_to_draw_is_filled_in_but_keeps_its_numbers() {
        let chequered = |n| {
            SquareValues::from_fn(Size::n_by_n(n), 0, |square| {
                ((square.x + square.y) % 2) as f64
            })
        };
        assert!(Heatmap::new(chequered(128), ScaleChoice::FITTED, 1.0).has_impossible);
        let fine = Heatmap::new(chequered(129), ScaleChoice::FITTED, 1.0);
        assert!(fine.merged && !fine.has_impossible);
        assert_eq!(fine.values.0, chequered(129).values);
    }

    #[test]
    fn impossible_squares_that_form_no_chessboard_stay_as_they_are() {
        let half = SquareValues::from_fn(Size::n_by_n(130), 0, |square| f64::from(square.x < 65));
        assert!(!Heatmap::new(half, ScaleChoice::FITTED, 1.0).merged);
    }

    #[test]
    fn a_square_that_has_not_come_up_is_not_impossible() {
        let (observed, exact) =
            Heatmap::side_by_side(grid([0.0, 0.0, 0.5, 0.5], 0), grid([0.0, 0.1, 0.4, 0.5], 0));
        assert_eq!(observed.legend, exact.legend);
        assert_eq!(observed.pixels.rgba[2], IMPOSSIBLE);
        assert_ne!(observed.pixels.rgba[3], IMPOSSIBLE);
    }
}
