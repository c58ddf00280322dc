//! What rules must meet in order to become a [`BoardModel`].

use std::rc::Rc;

use super::rows::{BoardModel, Classic, Moves, total_weight};
use crate::board::{Ground, Jump, Size, Square};
use crate::error::{Cause, Quantity};
use crate::input::states::row_weights;
use crate::number::Ratio;
use crate::order::sort;
use crate::walk::rules::{Ladder, Move, Mover, Robots, Rules};

impl TryFrom<&Rules> for BoardModel {
    type Error = Cause;

    fn try_from(rules: &Rules) -> Result<Self, Cause> {
        let (model, n) = (Self::checked(rules)?, rules.size().width);
        let classics = [
            (Classic::Knight, Rules::knight(n)),
            (Classic::Robots, Rules::robots(n)),
        ];
        let classic = classics
            .iter()
            .find(|it| Self::checked(&it.1).is_ok_and(|it| it == model));
        Ok(Self {
            classic: classic.map(|it| it.0),
            ..model
        })
    }
}

impl BoardModel {
    fn checked(rules: &Rules) -> Result<Self, Cause> {
        let Rules { terrain, mover, .. } = rules;
        Quantity::WalkSide.check(rules.size().width)?;
        Quantity::WalkSide.check(rules.size().height)?;
        let rest = rules.rest.reduced();
        let moves = match mover {
            Mover::Matrix(rows) => Moves::Rows(checked_rows(rows, rules.size(), rest)?),
            _ if mover.slides() => Moves::Slides(checked_moves(mover.moves(), rest)?),
            _ => Moves::Jumps(checked_moves(mover.moves(), rest)?),
        };
        check_ladders(rules).map_err(|cause| cause.of_param("ladders"))?;
        check_robots(rules).map_err(|cause| cause.of_param("robots"))?;
        Ok(Self {
            terrain: terrain.clone(),
            moves,
            edge: rules.edge,
            rest,
            ladders: rules.ladders.as_slice().into(),
            robots: rules.robots.as_deref().map(Rc::from),
            classic: None,
        })
    }
}

fn checked_moves(mut moves: Vec<Move>, rest: Ratio) -> Result<Rc<[Move]>, Cause> {
    Quantity::Jumps.check(moves.len())?;
    for Move { jump, weight } in &moves {
        Quantity::JumpReach.check(jump.reach())?;
        Quantity::JumpWeight.check(*weight)?;
    }
    moves.retain(|it| it.weight > 0);
    if moves.is_empty() {
        return Err(Cause::NoMoves);
    }
    // A sliding piece has fewer than a thousand squares to pick from.
    Ratio::sides_of_both(total_weight(&moves).max(1000), rest.out_of)?;
    sort(&mut moves, |a, b| a.jump.clockwise(b.jump));
    Ok(moves.into())
}

fn checked_rows(rows: &[Vec<Ratio>], size: Size, rest: Ratio) -> Result<Rc<[Vec<Move>]>, Cause> {
    let expected = Quantity::States.check(rows.len())?;
    if size != Size::new(expected, 1) {
        let found = size.area();
        return Err(Cause::StateCount { expected, found }.of_param("map"));
    }
    let moves = |(from, row): (usize, &Vec<Ratio>)| {
        if row.len() != expected {
            let found = row.len();
            return Err(Cause::StateCount { expected, found });
        }
        let weights = row_weights(row, from)?;
        Ratio::sides_of_both(weights.iter().sum(), rest.out_of)?;
        let moves = (0..).zip(weights).map(|(to, weight)| Move {
            jump: Jump::new(to - from as isize, 0),
            weight,
        });
        Ok(moves.filter(|it| it.weight > 0).collect())
    };
    let rows: Result<_, Cause> = rows.iter().enumerate().map(moves).collect();
    rows.map_err(|cause| cause.of_param("matrix"))
}

fn check_ladders(
    Rules {
        terrain, ladders, ..
    }: &Rules,
) -> Result<(), Cause> {
    for (place, &Ladder { from, to }) in ladders.iter().enumerate() {
        let Square { x, y } = terrain.size().check(from)?;
        if terrain.at(from) != Ground::Open || ladders[..place].iter().any(|it| it.from == from) {
            return Err(Cause::BadLadder { x, y });
        }
        let Square { x, y } = terrain.size().check(to)?;
        if terrain.at(to) == Ground::Wall {
            return Err(Cause::OnWall { x, y });
        }
    }
    Ok(())
}

fn check_robots(
    Rules {
        terrain, robots, ..
    }: &Rules,
) -> Result<(), Cause> {
    let mut total = 0;
    for &Robots { square, count } in robots.iter().flatten() {
        terrain.check(square)?;
        total = Quantity::Robots.check(total as u64 + count as u64)?;
    }
    Ok(())
}
