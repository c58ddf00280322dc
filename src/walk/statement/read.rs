//! From a link to its question.

use crate::board::{Jump, Size, Square, Terrain};
use crate::error::{Cause, Quantity};
use crate::input::link::{Link, choice, is_infinity, items, parts, square};
use crate::input::states::read_names;
use crate::number::{Ratio, whole};
use crate::walk::model::{BoardModel, Classic};
use crate::walk::question::{Ask, Question, Walk};
use crate::walk::rules::{Edge, Ladder, Move, Mover, Piece, Robots, Rules};

const FIRST_SIZE: usize = 8;

/// The square that is asked about is read apart.
pub(super) const ASKS: [(&str, Ask); 5] = [
    ("survive", Ask::Survive),
    ("flag", Ask::Flag),
    ("time", Ask::Time),
    ("return", Ask::Return),
    ("at", Ask::At(Square::new(0, 0))),
];

impl Question {
    /// Reads a link of the robots' tab, or else of the knight's, and refuses it unless it has an answer.
    pub(crate) fn read(link: &Link) -> Result<(Self, Walk), Cause> {
        let mut question = Self::read_unchecked(link)?;
        question.place_start(link);
        if link.get("to").is_none() && matches!(question.ask, Ask::At(_)) {
            return Err(Cause::MissingValue { name: "to".into() });
        }
        let walk = Walk::try_from(&question).map_err(|cause| match param_of(&cause, link) {
            Some(name) => cause.of_param(name),
            None => cause,
        })?;
        Ok((question, walk))
    }

    /// Checks the form of each parameter, but not that they go together.
    pub(crate) fn read_unchecked(link: &Link) -> Result<Self, Cause> {
        let own = Self::of_tab(link.path.eq_ignore_ascii_case("robots"), FIRST_SIZE);
        let mut rules = read_rules(link, own.rules)?;
        let coordinate = |name| link.read(name, |text| Ok(whole::read(text)? as usize));
        let start = Square::new(
            coordinate("x")?.unwrap_or(own.start.x.min(rules.size().width - 1)),
            coordinate("y")?.unwrap_or(own.start.y.min(rules.size().height - 1)),
        );
        let ask = if own.ask == Ask::Empty {
            rules.robots = link.read("robots", |text| items(text).map(read_robots).collect())?;
            own.ask
        } else {
            let to = link.read("to", |text| {
                parts(text, "x,y").and_then(|[x, y]| square(x, y))
            })?;
            match link.read("ask", |text| choice(text, &ASKS))? {
                Some(Ask::At(_)) => Ask::At(to.unwrap_or(start)),
                ask => ask.unwrap_or(own.ask),
            }
        };
        let names = match &rules.mover {
            Mover::Matrix(rows) => link.read("names", |text| read_names(text, rows.len()))?,
            _ => None,
        };
        let fold = link.read("fold", |text| whole::within(text, Quantity::WalkSide))?;
        let is_endless = link.get("k").is_some_and(is_infinity);
        let k = if is_endless {
            None
        } else {
            link.read("k", whole::unlimited)?
        };
        Ok(Self {
            fold: fold.filter(|_| rules.size().is_strip()),
            names: names.unwrap_or_default(),
            k: k.unwrap_or(own.k),
            is_endless,
            rules,
            ask,
            start,
        })
    }

    /// A start that the link does not name moves to where a piece can stand. A view that follows
    /// a robot takes the nearest.
    fn place_start(&mut self, link: &Link) {
        let is_named = link.get("x").or(link.get("y")).is_some();
        if !is_named || self.rules.terrain.check(self.start).is_ok() {
            self.mend_start();
        }
    }
}

fn read_rules(link: &Link, own: Rules) -> Result<Rules, Cause> {
    let piece = link.read("piece", |text| choice(text, &Piece::NAMED))?;
    let moves = link.read("moves", |text| items(text).map(read_move).collect())?;
    let matrix = link.read("matrix", read_matrix)?;
    let side = |name| link.read(name, whole::unlimited);
    let (n, h) = (side("n")?, side("h")?);
    let size = match &matrix {
        Some(rows) => Size::new(rows.len(), 1),
        None => Size::new(n.unwrap_or(FIRST_SIZE), h.or(n).unwrap_or(FIRST_SIZE)),
    };
    let mover = matrix.map(Mover::Matrix).or(moves.map(Mover::Jumps));
    let ladders = link.read("ladders", read_ladders)?;
    let rules = Rules {
        terrain: link
            .read("map", Terrain::from_link)?
            .unwrap_or(Terrain::open(size)),
        mover: mover
            .or(piece.map(Mover::Piece))
            .unwrap_or(own.mover.clone()),
        edge: link
            .read("edge", |text| choice(text, &Edge::NAMED))?
            .unwrap_or(own.edge),
        rest: link.read("rest", Ratio::read)?.unwrap_or(own.rest),
        ladders: ladders.unwrap_or_default(),
        robots: None,
    };
    // The puzzles' own limits are narrower than a side's, and say more.
    let Size { width, height } = rules.size();
    let on_one_square = || Rules {
        terrain: Terrain::open(Size::n_by_n(1)),
        ..rules.clone()
    };
    let is_too_wide = width == height && Quantity::WalkSide.check(width).is_err();
    let widest = match is_too_wide
        .then(|| BoardModel::try_from(&on_one_square()).ok()?.classic())
        .flatten()
    {
        Some(Classic::Knight) => Quantity::KnightSize,
        Some(Classic::Robots) => Quantity::RobotsSize,
        None => Quantity::WalkSide,
    };
    widest.check(width).map_err(|cause| cause.of_param("n"))?;
    widest.check(height).map_err(|cause| cause.of_param("h"))?;
    Ok(rules)
}

fn read_move(text: &str) -> Result<Move, Cause> {
    let [dx, dy, weight] = parts(text, "dx,dy,weight")?;
    let along = |text| whole::signed(text, Quantity::JumpReach);
    Ok(Move {
        jump: Jump::new(along(dx)?, along(dy)?),
        weight: whole::within(weight, Quantity::JumpWeight)? as u64,
    })
}

fn read_ladders(text: &str) -> Result<Vec<Ladder>, Cause> {
    // Each needs a square of its own.
    Quantity::CrowdedSquares.check(items(text).count())?;
    let ladder = |text| {
        let [x, y, x2, y2] = parts(text, "x,y,x2,y2")?;
        let (from, to) = (square(x, y)?, square(x2, y2)?);
        Ok(Ladder { from, to })
    };
    items(text).map(ladder).collect()
}

fn read_robots(text: &str) -> Result<Robots, Cause> {
    let [x, y, count] = parts(text, "x,y,count")?;
    Ok(Robots {
        square: square(x, y)?,
        count: whole::within(count, Quantity::Robots)?,
    })
}

fn read_matrix(text: &str) -> Result<Vec<Vec<Ratio>>, Cause> {
    if items(text).next().is_none() {
        return Err(Cause::NoMoves);
    }
    Quantity::States.check(items(text).count())?;
    let row = |text: &str| text.split(',').map(Ratio::read).collect();
    items(text).map(row).collect()
}

/// The parameter that a limit on the whole question points to.
fn param_of(cause: &Cause, link: &Link) -> Option<&'static str> {
    use Quantity::*;
    match cause {
        Cause::NoMoves
        | Cause::TooLarge {
            quantity: Jumps, ..
        } => Some("moves"),
        Cause::TooLarge {
            quantity: KnightMoves | RobotsSteps | OtherRobotsSteps,
            ..
        } => Some("k"),
        Cause::NoEnd => Some("k"),
        Cause::TooLarge { .. } => Some(link.get("map").map_or("n", |_| "map")),
        _ => None,
    }
}
