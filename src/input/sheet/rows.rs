//! Divides a text into its titles, its header and its rows.

use super::row::{IsAnswer, Row};
use super::{chat, header};
use crate::error::{Cause, Error, Quantity};
use crate::input::cells::Splitter;
use crate::input::line::Line;
use crate::input::text::Text;

/// The header is among so many lines from the top.
const TOP_LINES: usize = 30;

pub(crate) struct Sheet {
    /// What stands above the answers, but for a header that is beyond doubt.
    pub(crate) titles: Vec<Row>,
    /// One for each column. They are blank where there is no header.
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<Row>,
    /// If not, each row is a name and an answer, found on a line of a chat.
    pub(super) is_table: bool,
    /// Whether a decimal comma, if it is not in quotes, cuts a number in two.
    pub(crate) has_commas: bool,
}

impl Sheet {
    pub(crate) fn read(text: &Text, is_answer: IsAnswer) -> Result<Self, Error> {
        let mut splitter = Splitter::of_table(text.whole());
        let top = Vec::from_iter(splitter.rows(text.whole()).take(TOP_LINES));
        top.first().ok_or(Cause::Empty)?;
        let header = header::find(&top, splitter, is_answer);
        let is_table = match &header {
            Some(header) => {
                splitter = header.splitter;
                header.headings.len() > 1
            }
            None => !chat::is_chat(&top, splitter, is_answer),
        };
        let above = header.as_ref().map_or(0, |it| it.at + 1);
        let titles = &top[..above - usize::from(header.as_ref().is_some_and(|it| it.is_sure))];
        let headings = match header {
            Some(header) if is_table => header.headings,
            Some(mut header) => vec![String::new(), header.headings.remove(0)],
            None if is_table => {
                let widths = top
                    .iter()
                    .map(|&it| splitter.cells_under(it, usize::MAX).len());
                vec![String::new(); widths.max().unwrap_or(0)]
            }
            None => vec![String::new(); 2],
        };
        Quantity::Columns.check(headings.len())?;

        let mut rows = Vec::new();
        for line in splitter.rows(text.whole()).skip(above) {
            if is_table {
                let cells = splitter.cells_under(line, headings.len());
                rows.extend((!cells.is_empty()).then(|| Row::new(line.number, &cells)));
            } else {
                let pairs = chat::split(line.text, top.len() == 1, is_answer);
                rows.extend(pairs.iter().map(|it| Row::new(line.number, it)));
            }
            Quantity::MarkedRows.check(rows.len())?;
        }
        let as_title = |&line: &Line| match is_table {
            true => Row::new(line.number, &splitter.cells_under(line, usize::MAX)),
            false => Row::new(line.number, &[line.text]),
        };
        Ok(Self {
            titles: titles.iter().map(as_title).collect(),
            headings,
            rows,
            is_table,
            has_commas: is_table && splitter.delimiter == ',',
        })
    }
}
