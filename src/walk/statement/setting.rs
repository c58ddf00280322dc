//! What the page needs in order to word and draw a question.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Ground, Size, Square};
use crate::error::{Cause, Quantity};
use crate::number::Ratio;
use crate::walk::model::Branch;
use crate::walk::question::{Ask, Question, Walk};
use crate::walk::rules::{Edge, Ladder, Move, Mover, Piece, Robots};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WalkSetting {
    /// The link, in its shortest form and without k.
    problem: String,
    /// Infinite in the end.
    k: f64,
    /// Whether these are the rules and the question of the tab's own puzzle.
    is_own: bool,
    size: Size,
    /// A map's symbol for each square, by rows from the bottom. Empty if all are open.
    grounds: String,
    walls: usize,
    holes: usize,
    flags: usize,
    /// Missing for jumps of one's own, and for a typed chain.
    piece: Option<Piece>,
    slides: bool,
    /// For a sliding piece, one step along each line.
    moves: Vec<Move>,
    matrix: Option<Vec<Vec<String>>>,
    names: Vec<String>,
    edge: Edge,
    /// Whether any jump from an open square would leave the board.
    meets_edge: bool,
    rest: Option<String>,
    ladders: Vec<Ladder>,
    robots: Option<Vec<Robots>>,
    fold: Option<usize>,
    start: Square,
    #[tsify(type = r#""survive" | "flag" | "time" | "at" | "return" | "empty""#)]
    ask: &'static str,
    to: Option<Square>,
    /// Those of the die, if every square has the same one.
    sides: Option<f64>,
    can_fall: bool,
    side_limit: Quantity,
    step_limit: Quantity,
}

impl WalkSetting {
    pub(crate) fn new(question: Question, walk: &Walk) -> Self {
        let problem = question.problem();
        let Question { rules, ask, .. } = question;
        let terrain = &rules.terrain;
        let squares = rules.size().squares().take_while(|_| !terrain.is_open());
        let (side_limit, _, step_limit) = walk.limits();
        let meets_edge = walk.model.meets_edge();
        // A typed 3/10 cannot be told from 0.3, so among other fractions it is taken for one.
        let written = |row: &Vec<Ratio>| {
            let has_fractions = row.iter().any(|it| !it.is_decimal());
            let cell = |it: &Ratio| match has_fractions && it.is_decimal() {
                true => it.written(false),
                false => it.to_string(),
            };
            row.iter().map(cell).collect()
        };
        Self {
            problem,
            k: if question.is_endless {
                f64::INFINITY
            } else {
                question.k as f64
            },
            is_own: walk.classic().is_some(),
            size: rules.size(),
            grounds: squares.map(|it| terrain.at(it).symbol()).collect(),
            walls: terrain.count(Ground::Wall),
            holes: terrain.count(Ground::Hole),
            flags: terrain.count(Ground::Flag),
            piece: match rules.mover {
                Mover::Piece(piece) => Some(piece),
                _ => None,
            },
            slides: rules.mover.slides(),
            moves: rules.mover.moves(),
            matrix: match &rules.mover {
                Mover::Matrix(rows) => Some(rows.iter().map(written).collect()),
                _ => None,
            },
            names: question.names,
            edge: rules.edge,
            meets_edge,
            rest: (rules.rest.ways > 0).then(|| rules.rest.to_string()),
            ladders: rules.ladders,
            robots: rules.robots,
            fold: question.fold,
            start: question.start,
            ask: ask.name(),
            to: match ask {
                Ask::At(to) => Some(to),
                _ => None,
            },
            sides: walk.model.sides().map(|it| it as f64),
            can_fall: walk.model.can_fall(),
            side_limit,
            step_limit,
        }
    }
}

/// The branches of a row that end in one place, for drawing as an arrow.
#[derive(Serialize, Tsify)]
pub(crate) struct Arrow {
    /// (x, y), which may be off the board.
    at: (isize, isize),
    falls: bool,
    /// In lowest terms.
    chance: Ratio,
    written: String,
    /// Its first and last face, on the smallest die that the square's moves can share.
    faces: (f64, f64),
    sides: f64,
}

impl Walk {
    /// The places that the tree's branches with these numbers go through, up to the first fall.
    pub(crate) fn path(&self, branches: &[usize]) -> Vec<(isize, isize)> {
        let (mut places, mut at) = (
            vec![(self.start.x as isize, self.start.y as isize)],
            Some(self.start),
        );
        for &number in branches.iter().take(self.k) {
            let Some(from) = at.filter(|&it| self.model.terrain().at(it) == Ground::Open) else {
                break;
            };
            let Some(&branch) = self.model.branches(from).get(number) else {
                break;
            };
            places.push(branch.place(from));
            at = branch.to;
        }
        places
    }

    /// A piece that has stopped has none.
    pub(crate) fn arrows(&self, from: Square) -> Result<Vec<Arrow>, Cause> {
        let is_open = self.model.terrain().at(self.model.size().check(from)?) == Ground::Open;
        let mut arrows: Vec<Arrow> = Vec::new();
        for branch in self.model.branches(from).into_iter().filter(|_| is_open) {
            let (at, Branch { to, chance, .. }) = (branch.place(from), branch);
            let falls = self.model.is_fall(to);
            match arrows.iter_mut().find(|it| it.at == at) {
                Some(same) => same.chance.ways += chance.ways,
                None => arrows.push(Arrow {
                    at,
                    falls,
                    chance,
                    written: String::new(),
                    faces: (0.0, 0.0),
                    sides: 0.0,
                }),
            }
        }
        let chances: Vec<Ratio> = arrows.iter().map(|it| it.chance).collect();
        let ((ways, sides), mut faces) = (Ratio::on_one_die(&chances)?, 0);
        let as_decimal = self.is_in_decimals(from);
        for (arrow, ways) in arrows.iter_mut().zip(ways) {
            (arrow.chance, arrow.written) =
                (arrow.chance.reduced(), arrow.chance.written(as_decimal));
            (arrow.faces, arrow.sides) =
                (((faces + 1) as f64, (faces + ways) as f64), sides as f64);
            faces += ways;
        }
        Ok(arrows)
    }
}
