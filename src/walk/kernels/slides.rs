//! A sliding piece's move, by running sums. A sweep over the board keeps, for each line, what the
//! squares so far send to each square ahead. So a move costs the same however long the lines are.

use std::array::from_fn;

use crate::board::{Ground, Square};
use crate::walk::Chain;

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
    pub(in crate::walk) fn new(chain: &Chain) -> Option<Self> {
        let (mut steps, rest) = chain.plain_slides()?;
        // A piece slides both ways along a line, so the steps to earlier squares give each axis once.
        steps.retain(|step| (step.dy, step.dx) < (0, 0));
        let (size, terrain, axes) = (chain.size(), chain.terrain(), steps.len());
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

    /// One move forward, for several pieces at once.
    pub(in crate::walk) fn forward<const N: usize>(&self, now: &[[f64; N]], next: &mut [[f64; N]]) {
        for ((next, here), stay) in next.iter_mut().zip(now).zip(&self.stay) {
            *next = here.map(|it| it * stay);
        }
        let squares = 0..self.stay.len();
        self.sweep(squares.clone(), now, next);
        self.sweep(squares.rev(), now, next);
    }

    fn sweep<const N: usize>(
        &self,
        squares: impl Iterator<Item = usize>,
        now: &[[f64; N]],
        next: &mut [[f64; N]],
    ) {
        let mut coming = vec![[0.0; N]; self.line_count];
        for square in squares {
            let (sent, mut got) = (now[square].map(|it| it * self.share[square]), next[square]);
            for &line in &self.lines[square * self.axes..][..self.axes] {
                let along = &mut coming[line];
                got = from_fn(|lane| got[lane] + along[lane]);
                *along = from_fn(|lane| along[lane] + sent[lane]);
            }
            next[square] = got;
        }
    }

    /// The work of one move for one piece, in units of a budget.
    pub(in crate::walk) fn cost(&self) -> u64 {
        4 * (self.lines.len() + self.stay.len()) as u64 + 30
    }
}
