//! A sliding piece's move, by running sums. A sweep over the board keeps, for each line, what the
//! squares so far send to each square ahead. So a move costs the same however long the lines are.

use wide::f64x8;

use crate::board::{Ground, Square};
use crate::markov::TeamStep;
use crate::walk::model::BoardModel;

pub(in crate::walk) struct Slides {
    /// For each square, the chance of staying on it.
    stay: Vec<f64>,
    /// For each square, the chance of going to any one other square of its lines.
    share: Vec<f64>,
    /// For each square, the number of its line along each axis. A wall is a line by itself.
    lines: Vec<usize>,
    axes: usize,
    line_count: usize,
}

impl Slides {
    pub(in crate::walk) fn new(model: &BoardModel) -> Option<Self> {
        let (mut steps, rest) = model.plain_slides()?;
        // A piece slides both ways along a line, so the steps to earlier squares give each axis once.
        steps.retain(|step| (step.dy, step.dx) < (0, 0));
        let (size, terrain, axes) = (model.size(), model.terrain(), steps.len());
        let is_free = |square: Square| terrain.at(square) != Ground::Wall;
        let (mut lines, mut lengths) = (Vec::new(), Vec::<u32>::new());
        for square in size.squares() {
            for (axis, &step) in steps.iter().enumerate() {
                let line = match size.offset(square, step) {
                    Some(it) if is_free(it) && is_free(square) => {
                        lines[size.index(it) * axes + axis]
                    }
                    _ => lengths.len(),
                };
                lengths.resize(lengths.len().max(line + 1), 0);
                lengths[line] += 1;
                lines.push(line);
            }
        }
        let moving = (rest.out_of - rest.ways) as f64 / rest.out_of as f64;
        let chances = |(square, lines): (Square, &[usize])| {
            let choices: u32 = lines.iter().map(|&line| lengths[line] - 1).sum();
            match terrain.at(square) {
                Ground::Open if choices > 0 => (rest.to_f64(), moving / f64::from(choices)),
                _ => (1.0, 0.0),
            }
        };
        let (stay, share) = size.squares().zip(lines.chunks(axes)).map(chances).unzip();
        Some(Self {
            stay,
            share,
            lines,
            axes,
            line_count: lengths.len(),
        })
    }
}

impl TeamStep for Slides {
    /// One move forward, for eight pieces at once.
    fn forward(&self, now: &[f64x8], next: &mut [f64x8]) {
        let pass = |coming: &mut [f64x8], square: usize, mut got: f64x8| {
            let sent = now[square] * self.share[square];
            for &line in &self.lines[square * self.axes..][..self.axes] {
                got += coming[line];
                coming[line] += sent;
            }
            got
        };
        let mut coming = vec![f64x8::ZERO; self.line_count];
        for (square, &stay) in self.stay.iter().enumerate() {
            next[square] = pass(&mut coming, square, now[square] * stay);
        }
        coming.fill(f64x8::ZERO);
        for square in (0..self.stay.len()).rev() {
            next[square] = pass(&mut coming, square, next[square]);
        }
    }

    /// The work of one move for one piece, in units of a budget.
    fn cost(&self) -> u64 {
        4 * (self.lines.len() + self.stay.len()) as u64 + 30
    }
}
