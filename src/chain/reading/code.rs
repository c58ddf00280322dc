//! Takes LaTeX, a program's brackets or R's indices off a table.

use super::table::is_name;

/// A table as plain text, and the names that code gave its states.
pub(super) struct Plain {
    pub(super) text: String,
    pub(super) names: Vec<String>,
    /// Whether each line is a column of what the code would print.
    pub(super) is_turned: bool,
}

pub(super) fn plain(text: &str) -> Plain {
    let as_text = |text| Plain {
        text,
        names: Vec::new(),
        is_turned: false,
    };
    if let Some(table) = from_latex(text) {
        return as_text(table);
    }
    // R prints `[,1]` above a column and `[1,]` beside a row.
    if text.contains("[1,]") || text.contains("[,1]") {
        return as_text(
            text.replace("[,", " ")
                .replace(",]", " ")
                .replace(['[', ']'], ""),
        );
    }
    from_brackets(text).unwrap_or_else(|| as_text(by_semicolons(text)))
}

/// On a single line, semicolons divide the rows if something else divides the cells.
fn by_semicolons(text: &str) -> String {
    let is_row = |row: &str| row.trim().contains([',', ' ']);
    let has_rows = text.trim().lines().count() == 1 && text.split(';').all(is_row);
    if has_rows {
        text.replace(';', "\n")
    } else {
        text.to_owned()
    }
}

fn from_latex(text: &str) -> Option<String> {
    let inside = text.split("\\end{").next()?.rsplit_once("\\begin{")?.1;
    let (kind, mut body) = inside.split_once('}')?;
    if ["array", "tabular"].contains(&kind) {
        body = body.split_once('}')?.1;
    }
    let cell = |cell: &str| {
        let bare = ["\\hline", "\\text", "\\mathrm", "\\,", "$"]
            .iter()
            .fold(cell.to_owned(), |it, mark| it.replace(mark, ""));
        let fraction =
            bare.split_once("frac")
                .map(|(_, parts)| match parts.trim().split_once('}') {
                    Some((top, bottom)) => format!("{top}/{bottom}"),
                    None => Vec::from_iter(parts.trim().chars().map(String::from)).join("/"),
                });
        fraction
            .unwrap_or(bare)
            .replace(['{', '}', '\\'], "")
            .trim()
            .to_owned()
    };
    let row = |row: &str| Vec::from_iter(row.split('&').map(cell)).join("\t");
    Some(Vec::from_iter(body.split("\\\\").map(row)).join("\n"))
}

/// Each innermost pair of brackets that holds only numbers is a row. A lone pair holds the whole table.
fn from_brackets(text: &str) -> Option<Plain> {
    let code = Vec::from_iter(text.lines().filter_map(|it| it.split('#').next())).join("\n");
    let groups = code
        .split(['(', '[', '{'])
        .skip(1)
        .filter_map(|it| Some(it.split_once([')', ']', '}'])?.0));
    let cells = |row: &str| {
        let cells = row
            .split([',', ';', ' ', '\t', '\n'])
            .filter(|it| !it.is_empty());
        Vec::from_iter(cells.map(String::from))
    };
    let (mut numbers, mut names) = (Vec::new(), Vec::new());
    for group in groups {
        let quoted = Vec::from_iter(
            group
                .split(['"', '\''])
                .skip(1)
                .step_by(2)
                .map(String::from),
        );
        if quoted.len() > names.len().max(1) {
            names = quoted;
        } else if let [first, second, ..] = &cells(group)[..]
            && !is_name(first)
            && !is_name(second)
        {
            numbers.push(group);
        }
    }
    // A name such as `(0, 1)` is in brackets too, but then there are numbers outside them.
    let digits = |text: &str| text.matches(|it: char| it.is_ascii_digit()).count();
    let is_code = code.trim_end().ends_with([')', ']', '}', ';'])
        || 2 * digits(&numbers.concat()) > digits(&code) && code.contains('=');
    if !is_code || numbers.is_empty() {
        return (is_code && !names.is_empty()).then(|| Plain {
            text: names.join("\n"),
            names: Vec::new(),
            is_turned: false,
        });
    }
    let mut is_turned = code.contains("cbind(");
    let mut rows = Vec::from_iter(numbers.iter().map(|it| cells(it)));
    if let [whole] = numbers[..] {
        let (all, compact) = (rows.remove(0), code.replace(' ', ""));
        let side = all.len().isqrt();
        is_turned = compact.contains("matrix(c(") && !compact.contains("byrow=T");
        rows = match whole.contains(';') || side * side != all.len() {
            true => whole
                .split([';', '\n'])
                .map(cells)
                .filter(|it| !it.is_empty())
                .collect(),
            false => all.chunks(side).map(<[_]>::to_vec).collect(),
        };
    }
    let text = Vec::from_iter(rows.iter().map(|it| it.join("\t"))).join("\n");
    Some(Plain {
        text,
        names,
        is_turned,
    })
}
