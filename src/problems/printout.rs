//! Answers that wait to be printed. Exact ones may come to 500 MB of text, so they are held packed.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use crate::work::MEGABYTE;

/// Answers are ASCII, so the bytes from here up are free to stand for two digits each.
const PAIRS: u8 = 128;

/// The places of what comes before an answer's `/`, and of the rest.
pub(super) type Held = [u32; 2];

/// Each part is here once, and many fractions have the same bottom.
#[derive(Default)]
pub(super) struct Parts(IndexSet<Box<[u8]>, FixedState>);

impl Parts {
    pub(super) fn hold(&mut self, answer: &str) -> Held {
        debug_assert!(answer.is_ascii());
        let (top, rest) = answer.split_at(answer.find('/').unwrap_or(0));
        [top, rest].map(|part| self.0.insert_full(packed(part.as_bytes())).0 as u32)
    }

    fn print(&self, answer: Held, text: &mut Vec<u8>) {
        for place in answer {
            for &byte in &self.0[place as usize] {
                match byte.checked_sub(PAIRS) {
                    Some(pair) => text.extend_from_slice(&[b'0' + pair / 10, b'0' + pair % 10]),
                    None => text.push(byte),
                }
            }
        }
        text.push(b'\n');
    }
}

fn packed(part: &[u8]) -> Box<[u8]> {
    let mut bytes = Vec::with_capacity(part.len());
    for two in part.chunks(2) {
        match *two {
            [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                bytes.push(PAIRS + 10 * (tens - b'0') + (units - b'0'));
            }
            _ => bytes.extend(two),
        }
    }
    bytes[..].into()
}

/// The answers in pieces of whole lines.
pub(crate) struct Printout {
    pub(super) parts: Parts,
    pub(super) lines: Box<dyn Iterator<Item = Held>>,
}

impl Iterator for Printout {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut piece = Vec::new();
        for line in &mut self.lines {
            self.parts.print(line, &mut piece);
            if piece.len() >= MEGABYTE / 16 {
                break;
            }
        }
        String::from_utf8(piece).ok().filter(|it| !it.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printout(answers: &[String]) -> Printout {
        let mut parts = Parts::default();
        let lines = Vec::from_iter(answers.iter().map(|it| parts.hold(it)));
        let lines = Box::new(lines.into_iter());
        Printout { parts, lines }
    }

    #[test]
    fn answers_come_back_as_they_were() {
        let odd = [
            "0",
            "00",
            "99",
            "1/16",
            "-7/8",
            "6.3e-1243",
            "inf",
            "WHITE 10",
        ];
        let fractions = (0..20_000u64).map(|it| format!("{}/{}", it.pow(4), it % 7));
        let answers = Vec::from_iter(odd.map(String::from).into_iter().chain(fractions));
        let pieces = Vec::from_iter(printout(&answers));
        assert!(pieces.len() > 1 && pieces.iter().all(|it| it.ends_with('\n')));
        assert_eq!(pieces.concat(), answers.join("\n") + "\n");
    }

    #[test]
    fn different_fractions_take_little_more_than_a_quarter_of_their_text() {
        let bottom = "8".repeat(900);
        let answers = Vec::from_iter((0..1000).map(|it| format!("{it:7>900}0{it}/{bottom}")));
        let held: usize = printout(&answers).parts.0.iter().map(|it| it.len()).sum();
        assert!(held < answers.concat().len() * 26 / 100);
    }
}
