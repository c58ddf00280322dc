//! Examples pasted whole from a problem's page. Only what follows an "Input" label is a problem.

use super::field::{Field, is_filler};
use super::line::{Line, Passage};
use super::token::tokens;

/// The words of a label, in each of the page's languages, once `EXAMPLE` and `IDLE` are taken out.
const INPUT: [&str; 8] = [
    "input",
    "entrada",
    "intrare",
    "vào",
    "dữ liệu",
    "dữ liệu vào",
    "đầu vào",
    "nhập",
];
const OUTPUT: [&str; 11] = [
    "output",
    "saída",
    "saida",
    "ieșire",
    "ieşire",
    "iesire",
    "ra",
    "đầu ra",
    "dữ liệu ra",
    "kết quả",
    "xuất",
];
const OTHER: [&str; 12] = [
    "explanation",
    "explicação",
    "explicacao",
    "explicație",
    "explicaţie",
    "explicatie",
    "explicații",
    "giải thích",
    "constraints",
    "restrições",
    "restricții",
    "ràng buộc",
];
const EXAMPLE: [&str; 11] = [
    "example", "examples", "sample", "samples", "exemplo", "exemplos", "exemplu", "exemple", "ví",
    "dụ", "mẫu",
];
const IDLE: [&str; 4] = ["de", "date", "expected", "copy"];
/// In bytes, with its number and its Markdown.
const LONGEST_LABEL: usize = 48;

#[derive(Clone, Copy)]
struct Label<'a> {
    line: Line<'a>,
    is_input: bool,
    is_output: bool,
    /// As in "Example 2" or "Sample Input".
    says_example: bool,
    /// As in "Example 2", which names no part.
    is_bare: bool,
    /// Where the text after it starts, within its line.
    end: usize,
}

impl<'a> Label<'a> {
    /// A line of its own, or the start of one up to a colon: `Input:`, `### Sample Output 2`.
    fn read(line: Line<'a>) -> Option<Self> {
        let could_be = |c: char| c.is_alphabetic() || "#*_>-`".contains(c);
        if !line.text.starts_with(could_be) {
            return None;
        }
        let colon = line
            .raw
            .bytes()
            .take(LONGEST_LABEL)
            .position(|byte| byte == b':');
        let head = &line.raw[..colon.unwrap_or(line.raw.len())];
        if head.len() > LONGEST_LABEL {
            return None;
        }
        let head = head.to_lowercase();
        let is_decoration =
            |c: char| c.is_whitespace() || c.is_ascii_digit() || "#*_>-`".contains(c);
        let words = head.split(is_decoration).filter(|word| !word.is_empty());
        let says_example = words.clone().any(|word| EXAMPLE.contains(&word));
        let name: Vec<&str> = words
            .filter(|word| !EXAMPLE.contains(word) && !IDLE.contains(word))
            .collect();
        let name = name.join(" ");
        let is_input = INPUT.contains(&name.as_str());
        let is_output = OUTPUT.contains(&name.as_str());
        let is_bare = says_example && name.is_empty();
        let is_label = is_input || is_output || is_bare || OTHER.contains(&name.as_str());

        // Bold may close after the colon, and `*` alone is a free square.
        let after = colon.map_or("", |colon| &line.raw[colon + 1..]);
        let open_bold = ["**", "__", "*", "_"]
            .into_iter()
            .find(|bold| head.matches(bold).count() == 1);
        let after = open_bold
            .and_then(|bold| after.strip_prefix(bold))
            .unwrap_or(after);
        let end = line.raw.len() - after.trim_start().len();
        is_label.then_some(Self {
            line,
            is_input,
            is_output,
            says_example,
            is_bare,
            end,
        })
    }

    /// `# example 2` with no input after it is a comment between problems, and ends nothing.
    fn is_comment(&self) -> bool {
        let next = || self.line.after().lines().find_map(Self::read);
        self.is_bare && !next().is_some_and(|next| next.is_input)
    }

    /// What follows, up to the next label.
    fn passage(self, next: Option<Self>) -> Passage<'a> {
        let onward = self.line.onward;
        let rest = next.map_or(0, |next| next.line.onward.text.len());
        Passage {
            text: &onward.text[self.end..onward.text.len() - rest],
            is_quoted: self.line.text.starts_with('>'),
            ..onward
        }
    }
}

/// The inputs of the examples in `whole`, or none if it is not made of examples.
pub(super) fn inputs(whole: Passage<'_>) -> Vec<Passage<'_>> {
    let labels = whole.lines().filter_map(Label::read);
    let mut inputs = Vec::new();
    let (mut has_other_parts, mut has_example) = (false, false);
    let mut labels = labels.peekable();
    while let Some(label) = labels.next() {
        // Above its examples, a page describes the input in sentences under the same label.
        if label.says_example && !std::mem::replace(&mut has_example, true) {
            inputs.retain(|&input| !is_description(input));
        }
        if label.is_input {
            while labels.next_if(Label::is_comment).is_some() {}
            let input = label.passage(labels.peek().copied());
            // An input with nothing in it is read with its label, which is then refused by name.
            let labelled = Label { end: 0, ..label }.passage(labels.peek().copied());
            let is_heading = labels.peek().is_some_and(|next| next.is_input);
            match input.lines().next() {
                Some(_) => inputs.push(input),
                None if is_heading => {}
                None => inputs.push(labelled),
            }
        }
        has_other_parts |= !label.is_input;
    }
    // "Input:" before only some of a file's lines is no reason to pass over the others.
    let starts_with_label = whole.lines().next().and_then(Label::read).is_some();
    if has_other_parts || has_example || starts_with_label {
        inputs
    } else {
        Vec::new()
    }
}

/// What follows each "Output" label.
pub(super) fn outputs(whole: Passage<'_>) -> Vec<Passage<'_>> {
    let labels: Vec<Label> = whole.lines().filter_map(Label::read).collect();
    let outputs = labels
        .iter()
        .enumerate()
        .filter(|(_, label)| label.is_output);
    outputs
        .map(|(at, label)| label.passage(labels.get(at + 1).copied()))
        .collect()
}

fn is_description(input: Passage) -> bool {
    let is_plain_word = |word: &str| {
        word.chars().count() > 1
            && word.chars().all(char::is_alphabetic)
            && !is_filler(word)
            && Field::named(word).is_none()
    };
    let first = input.lines().next();
    first.is_some_and(|line| {
        tokens(line.text)
            .filter(|token| is_plain_word(token.text))
            .count()
            >= 3
    })
}
