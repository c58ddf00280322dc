//! From a question to its link.

use super::read::ASKS;
use crate::board::{Size, Square};
use crate::input::states::write_names;
use crate::walk::question::{Ask, Question};
use crate::walk::rules::{Edge, Ladder, Move, Mover, Piece, Robots};

pub(super) fn name_of<T: PartialEq>(value: T, named: &[(&'static str, T)]) -> Option<&'static str> {
    named.iter().find(|it| it.1 == value).map(|it| it.0)
}

fn joined<T>(items: &[T], separator: &str, write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(separator)
}

impl Ask {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::At(_) => "at",
            _ => name_of(self, &ASKS).unwrap_or("empty"),
        }
    }
}

impl Question {
    /// All but k, which a drag changes far more often than the rest. What is as in the tab's own
    /// puzzle is left out, except for the size and the knight's start.
    pub(crate) fn problem(&self) -> String {
        let (rules, own) = (&self.rules, self.own_puzzle());
        let is_robots = self.ask == Ask::Empty;
        let Size { width, height } = rules.size();
        let place = |Square { x, y }| format!("{x},{y}");
        let mut params: Vec<String> = Vec::new();
        let mut add = |name: &str, is_needed: bool, value: &dyn Fn() -> String| {
            params.extend(is_needed.then(|| format!("{name}={}", value())));
        };

        let is_sized = rules.terrain.is_open() && !matches!(rules.mover, Mover::Matrix(_));
        add("n", is_sized, &|| width.to_string());
        add("h", is_sized && height != width, &|| height.to_string());
        add("map", !rules.terrain.is_open(), &|| rules.terrain.to_link());
        add("x", !is_robots || self.start.x > 0, &|| {
            self.start.x.to_string()
        });
        add("y", !is_robots || self.start.y > 0, &|| {
            self.start.y.to_string()
        });
        match &rules.mover {
            &Mover::Piece(piece) => add("piece", rules.mover != own.rules.mover, &|| {
                name_of(piece, &Piece::NAMED).unwrap_or_default().into()
            }),
            Mover::Jumps(moves) => add("moves", true, &|| {
                joined(moves, ";", |Move { jump, weight }| {
                    format!("{},{},{weight}", jump.dx, jump.dy)
                })
            }),
            Mover::Matrix(rows) => add("matrix", true, &|| {
                joined(rows, ";", |row| joined(row, ",", |it| it.to_string()))
            }),
        }
        if let Some(names) = write_names(&self.names) {
            add("names", true, &|| {
                form_urlencoded::byte_serialize(names.as_bytes()).collect()
            });
        }
        add("edge", rules.edge != own.rules.edge, &|| {
            name_of(rules.edge, &Edge::NAMED).unwrap_or_default().into()
        });
        add("rest", rules.rest.ways > 0, &|| rules.rest.to_string());
        add("ladders", !rules.ladders.is_empty(), &|| {
            joined(&rules.ladders, ";", |&Ladder { from, to }| {
                [from, to].map(place).join(",")
            })
        });
        if let Some(robots) = &rules.robots {
            add("robots", true, &|| {
                joined(robots, ";", |&Robots { square, count }| {
                    format!("{},{count}", place(square))
                })
            });
        }
        if let Some(fold) = self.fold {
            add("fold", true, &|| fold.to_string());
        }
        add("ask", self.ask != own.ask, &|| self.ask.name().into());
        if let Ask::At(to) = self.ask {
            add("to", true, &|| place(to));
        }
        let path = if is_robots { "robots" } else { "knight" };
        format!("#/{path}?{}", params.join("&"))
    }
}
