//! Makes up small problems, with every word and operator.

use super::*;

pub(super) struct Inventor(pub(super) Dice, pub(super) Vec<&'static str>);

impl Inventor {
    pub(super) fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())].clone()
    }

    fn label(&mut self) -> &'static str {
        self.one_of(&self.1.clone())
    }

    fn quantity(&mut self, depth: u32) -> String {
        let (a, b) = (self.label(), self.label());
        let words = format!("draws|different|alike|streak|streak({a})|count({a})|count({a},{b})");
        let words = match self.1[0] {
            "a" => words,
            _ => words + "|sum|sum|product|max|min|last|draw(1)|draw(3)|matches",
        };
        match self.0.below(if depth == 0 { 1 } else { 12 }) {
            ..7 => self.one_of(&Vec::from_iter(words.split('|'))).to_owned(),
            7 => format!("{} mod {}", self.quantity(0), self.one_of(&[2, 3])),
            8 => format!(
                "{}({})",
                self.one_of(&["abs", "-", "2*", "1.5-"]),
                self.quantity(depth - 1)
            ),
            9 => format!("({})", self.event(0)),
            _ => format!(
                "({}{}{})",
                self.quantity(depth - 1),
                self.one_of(&["+", "-", "*", "/"]),
                self.quantity(0)
            ),
        }
    }

    pub(super) fn event(&mut self, depth: u32) -> String {
        let (sign, number) = (
            self.one_of(&["=", "!=", "<", "<=", ">", ">="]),
            self.one_of(&["0", "1", "2", "2.5", "3", "5", "-1"]),
        );
        match self.0.below(if depth == 0 { 7 } else { 10 }) {
            0 => format!(
                "seen({},{})",
                self.label(),
                self.one_of(&self.1.clone()[..2])
            ),
            1 => format!("{}={}", self.one_of(&["last", "draw(2)"]), self.label()),
            2 => format!("{number}{sign}{}", self.quantity(depth)),
            3 => self.one_of(&["last=draw(1)", "streak=draws"]).to_owned(),
            4..7 => format!("{}{sign}{number}", self.quantity(depth)),
            7 => format!("not ({})", self.event(depth - 1)),
            _ => format!(
                "({}) {} {}",
                self.event(depth - 1),
                self.one_of(&["and", "or"]),
                self.event(0)
            ),
        }
    }

    pub(super) fn problem(seed: u32) -> String {
        let mut own = Self(Dice::of_run(seed, 0, 0), Vec::new());
        own.1 = own.one_of(&[
            vec!["a", "b", "c"],
            vec!["1", "2", "3", "4"],
            vec!["-1", "0", "2"],
            vec!["0.5", "2"],
        ]);
        let (count, mut bags) = (own.one_of(&[1, 1, 2]), Vec::new());
        for _ in 0..count {
            let weights = own.one_of(&[&[1][..], &[2], &[1, 2, 3]]);
            let entries = own
                .1
                .clone()
                .into_iter()
                .map(|it| format!("{it}:{}", own.one_of(weights)));
            bags.push(Vec::from_iter(entries).join(","));
        }
        let back = own.one_of(&["0", "1", "2"]);
        let is_short = back == "0" && count == 1 && own.1.len() == 2;
        let params = [
            ("bag", Some(bags.join(";"))),
            ("back", Some(back.into())),
            (
                "pick",
                (count > 1 && own.one_of(&[true, false])).then(|| "1,2".into()),
            ),
            (
                "k",
                Some(if is_short {
                    "inf".into()
                } else {
                    own.0.below(6).to_string()
                }),
            ),
            (
                "until",
                own.one_of(&[true, false, false]).then(|| own.event(1)),
            ),
            (
                "given",
                own.one_of(&[true, false, false]).then(|| own.event(1)),
            ),
            (
                "ask",
                Some(if own.one_of(&[true, false]) {
                    own.event(2)
                } else {
                    own.quantity(2)
                }),
            ),
        ];
        joined("draws", &params)
    }
}
