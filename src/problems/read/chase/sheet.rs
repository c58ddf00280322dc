//! A board from a spreadsheet: a cell for each square, and blank cells for free squares.

use super::row::{PartialBoard, Symbol, is_labelled, is_numbers, squares};
use crate::board::Size;
use crate::chase::Board;
use crate::error::{Cause, Error, Quantity};
use crate::input::{Line, Passage};

struct Row<'a> {
    line: Line<'a>,
    /// `None` for a blank cell.
    cells: Vec<Option<char>>,
}

impl<'a> Row<'a> {
    /// `None` unless each cell holds one symbol at most.
    fn read(line: Line<'a>) -> Option<Self> {
        let delimiter = [',', ';'].into_iter().find(|&it| line.raw.contains(it));
        let symbol = |cell: &str| {
            let mut symbols = squares(cell);
            let first = symbols.next();
            (symbols.next().is_none() && !cell.contains(['[', ']'])).then_some(first)
        };
        let cells = line.raw.split(delimiter.unwrap_or('\t')).map(symbol);
        Some(Self {
            line,
            cells: cells.collect::<Option<_>>()?,
        })
    }

    fn is_blank(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.cells.iter().filter_map(|&cell| Symbol::of(cell?))
    }
}

pub(super) struct Sheet<'a> {
    rows: Vec<Row<'a>>,
    size: Option<Size>,
    /// Whether blank rows lie between the board and something else, so that they may be only a gap.
    has_doubtful_rows: bool,
}

impl<'a> Sheet<'a> {
    /// The board that follows the line `above`, if it uses blank cells as squares.
    pub(super) fn find(
        passage: Passage<'a>,
        above: Option<Line<'a>>,
        size: Option<Size>,
    ) -> Option<Self> {
        let top = top_row(above.map_or(passage, Line::after))?;
        let (rows, touches_next) = rows_from(top)?;
        let touches_last = above.is_some_and(|above| above.number + 1 == top.number);
        let has_doubtful_rows =
            touches_last && top.is_blank() || touches_next && rows.last()?.is_blank();
        let sheet = Self {
            rows,
            size,
            has_doubtful_rows,
        };
        sheet.has_blank_squares().then_some(sheet)
    }

    /// Blank cells round a board that has dots for its free squares, or round one that fills its
    /// size line, are only a margin.
    fn has_blank_squares(&self) -> bool {
        let cells = self.rows.iter().enumerate().flat_map(|(y, row)| {
            let filled = row
                .cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| cell.is_some());
            filled.map(move |(x, _)| (x, y))
        });
        let (xs, ys): (Vec<usize>, Vec<usize>) = cells.unzip();
        let span = |all: &[usize]| {
            all.iter()
                .max()
                .zip(all.iter().min())
                .map_or(0, |(last, first)| last - first + 1)
        };
        let filled = Size::new(span(&xs), span(&ys));
        let is_margin_only =
            xs.len() == filled.area() && (self.has_dots() || self.size == Some(filled));
        let has_blank_cell = self.rows.iter().any(|row| row.cells.contains(&None));
        !xs.is_empty() && has_blank_cell && !is_margin_only
    }

    fn has_dots(&self) -> bool {
        let mut symbols = self.rows.iter().flat_map(Row::symbols);
        symbols.any(|it| it == Symbol::Free)
    }

    pub(super) fn last_row(&self) -> Line<'a> {
        self.rows[self.rows.len() - 1].line
    }

    /// `first` is where the board starts. If it `has_neighbours`, the spreadsheet may have padded its
    /// rows to the width of another board.
    pub(super) fn board(mut self, first: Line, has_neighbours: bool) -> Result<Board, Error> {
        let widest = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        let is_padded = self
            .rows
            .iter()
            .all(|row| row.cells.get(widest - 1).is_none_or(Option::is_none));
        // Among dots, a row with a blank cell more than the others may have only a stray comma.
        let is_ragged = self.has_dots() && self.rows.iter().any(|row| row.cells.len() < widest);
        let Size { width, height } = match self.size {
            Some(size) => size,
            None if self.has_doubtful_rows || is_ragged || has_neighbours && is_padded => {
                return Err(first.refuse(Cause::BlankEdge));
            }
            None => Size::new(widest, self.rows.len()),
        };
        while self.rows.len() > height && self.rows.pop_if(|row| row.is_blank()).is_some() {}
        let mut board = PartialBoard::new(self.size);
        for Row { line, mut cells } in self.rows {
            // Some programs leave out the blank cells at the end of a row.
            while cells.pop_if(|cell| cell.is_none()).is_some() {}
            cells.resize(width.max(cells.len()), None);
            let row: String = cells.iter().map(|cell| cell.unwrap_or('.')).collect();
            board.add_row(&row).map_err(|cause| line.refuse(cause))?;
        }
        board.finish().map_err(|cause| first.refuse(cause))
    }
}

/// The first row that holds something, or the first of the blank rows directly above it.
fn top_row(passage: Passage<'_>) -> Option<Line<'_>> {
    let mut rows = passage.rows();
    let mut top = rows.next()?;
    let mut last = top;
    while last.is_blank() {
        let row = rows.next()?;
        if row.number > last.number + 1 {
            top = row;
        }
        last = row;
    }
    Some(top)
}

/// The rows of the board that starts at `top`, and whether something else follows with no empty
/// line between. `None` if it is not in cells.
fn rows_from(top: Line<'_>) -> Option<(Vec<Row<'_>>, bool)> {
    let (mut rows, mut starts) = (Vec::<Row>::new(), Vec::new());
    let one_too_many = Quantity::ChaseSide.limit().max as usize + 1;
    let lines = top.onward.rows().zip(top.number..).take(one_too_many);
    for (line, _) in lines.take_while(|(line, expected)| line.number == *expected) {
        let is_other = is_numbers(line) || is_labelled(line);
        let Some(row) = Row::read(line).filter(|_| !is_other) else {
            let has_ended = is_other || rows.last()?.is_blank();
            return has_ended.then_some((rows, true));
        };
        // A second A or B below a blank row belongs to the next board.
        let is_repeated = row.symbols().any(|symbol| starts.contains(&symbol));
        if is_repeated && let Some(gap) = rows.iter().rposition(Row::is_blank) {
            rows.truncate(gap + 1);
            return Some((rows, true));
        }
        starts.extend(
            row.symbols()
                .filter(|it| matches!(it, Symbol::Start(_)))
                .take(2),
        );
        rows.push(row);
    }
    Some((rows, false))
}
