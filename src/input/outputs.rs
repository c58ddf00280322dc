//! The answers in examples' "Output" parts.

use super::example;
use super::note::Notes;
use super::text::Text;

/// The answer to each problem, if the text has any output. `lines` are those on which the problems
/// start. An output has a line for each problem of the input above it.
pub(crate) fn outputs<'a>(text: &'a Text, lines: &[usize]) -> Option<Vec<&'a str>> {
    let (inputs, outputs) = (
        text.passages(&mut Notes::default()),
        example::outputs(text.whole()),
    );
    let mut given = vec![""; lines.len()];
    let mut has_output = false;
    for (at, input) in inputs.iter().enumerate() {
        let end = inputs
            .get(at + 1)
            .map_or(usize::MAX, |next| next.first_line);
        let [first, last] =
            [input.first_line, end].map(|it| lines.partition_point(|&line| line < it));
        let next = outputs.partition_point(|it| it.first_line <= input.first_line);
        let Some(output) = outputs.get(next).filter(|it| it.first_line < end) else {
            continue;
        };
        has_output = true;
        for (given, line) in given[first..last].iter_mut().zip(output.lines()) {
            // As in "Case #1: `B`".
            let answer = line.text.rsplit(": ").next().unwrap_or_default();
            *given = answer.trim_matches(['`', '*', '"', ' ']);
        }
    }
    has_output.then_some(given)
}
