//! The one reader of numbers: a decimal, a percentage, or arithmetic on those. Nothing is rounded.

use num_bigint::BigInt;

/// Room for the longest exact fraction that the page gives. Together, these bound the work.
const LONGEST: usize = 4000;
const MOST_BITS: u64 = 1 << 15;
const MOST_BRACKETS: usize = 20;
const LARGEST_EXPONENT: i64 = 100_000_000;
const MARKS: [char; 2] = ['.', ','];
/// The fractions that have a character of their own, with their tops and bottoms.
const SIGNS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
const TOPS: [u8; 18] = [1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 1, 3, 5, 7, 1, 1];
const BOTTOMS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 9, 10];

/// `top` ÷ `bottom` × 10^`exponent`, not reduced. The bottom is above 0.
#[derive(Clone)]
pub(super) struct Typed {
    pub(super) top: BigInt,
    pub(super) bottom: BigInt,
    pub(super) exponent: i64,
    /// Whether it is a lone decimal, which may have been rounded. Its digits are then `top`.
    pub(super) is_decimal: bool,
    pub(super) is_percentage: bool,
}

impl Typed {
    /// What the text can mean, the likelier first. `1,024` has two meanings, and `half` has none.
    pub(super) fn readings(text: &str) -> Vec<Self> {
        let text = plain(text);
        let read = |marks_thousands| {
            let mut parser = Parser {
                rest: &text,
                marks_thousands,
            };
            parser.sum().filter(|_| parser.rest.trim().is_empty())
        };
        if text.len() > LONGEST || text.matches('(').count() > MOST_BRACKETS {
            return Vec::new();
        }
        let has_doubt = text.split(|it| !is_in_number(it)).any(is_in_doubt);
        let mut readings = Vec::from_iter(read(false));
        readings.extend(has_doubt.then(|| read(true)).flatten());
        // A fraction is usually of whole numbers, as in 51/1,024.
        if readings.first().is_some_and(|it| !it.is_decimal) {
            readings.reverse();
        }
        readings
    }

    /// The top and the bottom, with the power of ten taken into one of them.
    pub(super) fn as_fraction(&self) -> Option<(BigInt, BigInt)> {
        let ten = |exponent: i64| raised(&10.into(), exponent.max(0));
        let (up, down) = (ten(self.exponent)?, ten(-self.exponent)?);
        Some((&self.top * up, &self.bottom * down))
    }

    /// The result of some arithmetic, unless it is undefined or too long.
    fn worked(top: BigInt, bottom: BigInt, exponent: i64, parts: [&Self; 2]) -> Option<Self> {
        let is_short = top.bits() + bottom.bits() <= MOST_BITS;
        let sign = if bottom < BigInt::ZERO { -1 } else { 1 };
        (bottom != BigInt::ZERO && is_short && exponent.abs() <= LARGEST_EXPONENT).then(|| Self {
            top: top * sign,
            bottom: bottom * sign,
            exponent,
            is_decimal: false,
            is_percentage: parts.iter().any(|it| it.is_percentage),
        })
    }

    fn plus(&self, other: &Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.as_fraction()?, other.as_fraction()?);
        Self::worked(a * &d + c * &b, b * d, 0, [self, other])
    }

    fn times(&self, other: &Self) -> Option<Self> {
        let (top, bottom) = (&self.top * &other.top, &self.bottom * &other.bottom);
        Self::worked(top, bottom, self.exponent + other.exponent, [self, other])
    }

    fn to_the(&self, power: i64) -> Option<Self> {
        let [top, bottom] = [&self.top, &self.bottom].map(|it| raised(it, power.abs()));
        let (top, bottom) = if power < 0 {
            (bottom, top)
        } else {
            (top, bottom)
        };
        Self::worked(top?, bottom?, self.exponent * power, [self, self])
    }

    fn negated(self) -> Self {
        let top = -self.top;
        Self { top, ..self }
    }

    fn shifted(self, places: i64) -> Option<Self> {
        let exponent = self.exponent + places;
        (exponent.abs() <= LARGEST_EXPONENT).then_some(Self { exponent, ..self })
    }

    fn decimal(top: BigInt) -> Self {
        Self {
            top,
            bottom: 1.into(),
            exponent: 0,
            is_decimal: true,
            is_percentage: false,
        }
    }
}

fn raised(base: &BigInt, power: i64) -> Option<BigInt> {
    (base.bits() * power as u64 <= MOST_BITS).then(|| base.pow(power as u32))
}

/// Each method reads one level of the grammar from the start of `rest`.
struct Parser<'a> {
    rest: &'a str,
    /// How to take the mark in `1,024`.
    marks_thousands: bool,
}

impl Parser<'_> {
    fn takes(&mut self, sign: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(sign);
        after.map(|it| self.rest = it).is_some()
    }

    fn run(&mut self, is_part: fn(char) -> bool) -> &str {
        let run;
        let end = self.rest.find(|it| !is_part(it)).unwrap_or(self.rest.len());
        (run, self.rest) = self.rest.split_at(end);
        run
    }

    fn sum(&mut self) -> Option<Typed> {
        let is_negative = !self.takes("+") && self.takes("-");
        let mut sum = self.product()?;
        if is_negative {
            sum = sum.negated();
        }
        loop {
            if self.takes("+") {
                sum = sum.plus(&self.product()?)?;
            } else if self.takes("-") {
                // "30-40" is a range, and not minus ten.
                let difference = sum.plus(&self.product()?.negated());
                sum = difference.filter(|it| it.top >= BigInt::ZERO)?;
            } else {
                return Some(sum);
            }
        }
    }

    fn product(&mut self) -> Option<Typed> {
        let mut product = self.fraction()?;
        while self.takes("*") {
            product = match self.takes("10^") {
                true => product.shifted(self.exponent()?)?,
                false => product.times(&self.fraction()?)?,
            };
        }
        Some(product)
    }

    /// There is at most one bar, since people disagree about `1/2/3`. A percent sign covers it all.
    fn fraction(&mut self) -> Option<Typed> {
        let mut value = self.power()?;
        let next = self.rest.trim_start();
        let is_mixed = next.starts_with(|it| SIGNS.contains(it))
            || self.rest.starts_with(' ') && next.trim_start_matches(is_digit).starts_with('/');
        if self.takes("/") {
            value = value.times(&self.power()?.to_the(-1)?)?;
        } else if is_mixed && value.is_decimal && value.exponent == 0 {
            let mut part = self.atom()?;
            if self.takes("/") {
                part = part.times(&self.atom()?.to_the(-1)?)?;
            }
            value = value.plus(&part).filter(|_| part.top < part.bottom)?;
        }
        if self.takes("%") {
            value = value.shifted(-2)?;
            value.is_percentage = true;
        }
        Some(value)
    }

    fn power(&mut self) -> Option<Typed> {
        let base = self.atom()?;
        match self.takes("^") {
            true => base.to_the(self.exponent()?),
            false => Some(base),
        }
    }

    fn exponent(&mut self) -> Option<i64> {
        let is_bracketed = self.takes("(");
        let sign = if !self.takes("+") && self.takes("-") {
            -1
        } else {
            1
        };
        let size: i64 = self.run(is_digit).parse().ok()?;
        (size <= LARGEST_EXPONENT && (!is_bracketed || self.takes(")"))).then_some(sign * size)
    }

    fn atom(&mut self) -> Option<Typed> {
        if self.takes("(") {
            return self.sum().filter(|_| self.takes(")"));
        }
        self.rest = self.rest.trim_start();
        let Some(at) = SIGNS.chars().position(|it| self.rest.starts_with(it)) else {
            return self.decimal();
        };
        self.rest = &self.rest[self.rest.ceil_char_boundary(1)..];
        let [top, bottom] = [TOPS[at], BOTTOMS[at]].map(|it| Typed::decimal(it.into()));
        top.times(&bottom.to_the(-1)?)
    }

    /// `0.0625`, `,062 5`, `1.984,00` or `6.25e-2`.
    fn decimal(&mut self) -> Option<Typed> {
        let mut written = self.run(is_in_number).to_owned();
        while self.goes_on(&written) {
            self.rest = &self.rest[1..];
            written += self.run(is_in_number);
        }
        // In `1. 1/4` the point ends the number of a list's item.
        if written.ends_with(MARKS) && self.rest.starts_with(' ') {
            return None;
        }
        let is_whole = is_grouped(&written) && (self.marks_thousands || !is_in_doubt(&written));
        let split = written.rsplit_once(MARKS).filter(|_| !is_whole);
        let (units, decimals) = split.unwrap_or((&written, ""));
        let has_two_marks = MARKS.iter().all(|&it| written.contains(it));
        if !(is_digits(units) || is_whole || is_grouped(units) && has_two_marks) {
            return None;
        }
        let digits = units.replace(MARKS, "") + decimals;
        let mut exponent = -(decimals.len() as i64);
        if let Some(rest) = self.rest.strip_prefix(['e', 'E']) {
            self.rest = rest;
            exponent += self.exponent()?;
        }
        Typed::decimal(digits.parse().ok()?).shifted(exponent)
    }

    /// Whether a space comes next that only divides the digits into threes.
    fn goes_on(&self, written: &str) -> bool {
        let next = self.rest.strip_prefix(' ').unwrap_or_default();
        let after = next.trim_start_matches(is_digit);
        match (written.rsplit_once(MARKS), next.len() - after.len()) {
            (None, 3) => !written.is_empty() && !written.starts_with('0'),
            (Some((_, decimals)), 1..=3) => {
                !decimals.is_empty() && decimals.len() % 3 == 0 && !after.starts_with('/')
            }
            _ => false,
        }
    }
}

/// Narrows a full-width character, as Asian keyboards type them, and drops an invisible one.
pub(crate) fn narrowed(c: char) -> Option<char> {
    match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => None,
        '！'..='～' => Some(char::from(b'!' + (c as u32 - '！' as u32) as u8)),
        _ => Some(c),
    }
}

/// With one spelling for each sign, and `^` before raised digits.
fn plain(text: &str) -> String {
    if text.chars().all(is_in_number) {
        return text.to_owned();
    }
    let (mut plain, mut was_raised) = (String::new(), false);
    for c in text.trim().chars().filter_map(narrowed) {
        let mut raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars());
        let lowered = raised.find(|it| it.0 == c).map(|it| it.1);
        if lowered.is_some() && !was_raised {
            plain.push('^');
        }
        if c == '(' && plain.ends_with(')') {
            plain.push('*');
        }
        was_raised = lowered.is_some();
        plain.push(match c {
            '−' | '–' => '-',
            '÷' | '⁄' | '∕' => '/',
            // "0x100" is a programmer's number, and not nothing times a hundred.
            '×' | 'x' | 'X' | '·' | '⋅' if plain != "0" => '*',
            _ if c.is_whitespace() => ' ',
            _ => lowered.unwrap_or(c),
        });
    }
    plain.replace("**", "^")
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_in_number(c: char) -> bool {
    is_digit(c) || MARKS.contains(&c)
}

pub(crate) fn is_digits(text: &str) -> bool {
    text.chars().all(is_digit)
}

/// Whether it starts as a number does, however it goes on.
pub(crate) fn starts_as_number(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-', '−', '–']);
    let unsigned = unsigned.strip_prefix('.').unwrap_or(unsigned);
    unsigned.starts_with(|it| is_digit(it) || !it.is_ascii() && SIGNS.contains(it))
}

/// Whether one kind of mark divides its digits as it would the thousands: `1,024` or `16 777 216`.
pub(super) fn is_grouped(text: &str) -> bool {
    let is_mark = |it: &char| MARKS.contains(it) || *it == '\'' || it.is_whitespace();
    let Some(mark) = text.chars().find(|&it| !is_digit(it)).filter(is_mark) else {
        return false;
    };
    let mut groups = text.split(mark);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// `10.000` is ten in London and ten thousand in Lisbon.
fn is_in_doubt(text: &str) -> bool {
    is_grouped(text) && text.matches(MARKS).count() == 1
}
