//! An answer as a student writes it: a number, with the words and the working round it.

use num_bigint::BigInt;

use super::typed::{Typed, is_digits, narrowed};
use crate::error::{Cause, excerpt};

// Each list has the page's four languages.
const INFINITY: &str = "∞|inf|infinity|infinite|infinito|infinit|vô hạn|vô cùng|vô cực";
/// What may stand before a number, and after it.
const OPENINGS: &str = "~|about|approximately|approx.|approx|around|roughly|maybe|i think|it is|it's|\
    cerca de|aproximadamente|aproximativ|cam|khoảng|xấp xỉ";
const UNITS: &str = "chance|moves|steps|squares|empty squares|lances|passos|casas|mutări|pași|\
    pătrate|nước|bước|ô";
const LABELS: &str = "|p|x|e|answer|ans|prob|probability|chance|resposta|răspuns|đáp án";
const PERCENT: &str = "percent|per cent|por cento|la sută|phần trăm";
const OUT_OF: &str = " out of | in | over | em | de | din | trên | phần ";
const OR: &str = " or | ou | sau | hoặc | hay ";
const MONTHS: &str = "jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|fev|abr|mai|ago|set|out|dez|\
    ian|iun|iul|noi|thg";

/// One meaning of an answer: `digits` × 10^`exponent`.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) digits: f64,
    pub(super) exponent: i32,
    /// Whether it may have been rounded. Its last digit is then worth 10^`exponent`.
    pub(super) is_decimal: bool,
    pub(super) is_percentage: bool,
    /// Whether it says "more than", as the page does of what is nearly certain.
    pub(super) is_bound: bool,
}

impl Reading {
    /// The worth of 1 in its digits, in units of 10^`power`.
    pub(super) fn unit(self, power: i32) -> f64 {
        10f64.powi((self.exponent - power).min(280))
    }

    fn of(typed: &Typed, is_bound: bool) -> Self {
        let leading = |number: &BigInt| {
            let all = number.to_string();
            let (first, rest) = all.split_at(all.len().min(18));
            (first.parse().unwrap_or(0.0), rest.len() as i32)
        };
        let ((top, up), (bottom, down)) = (leading(&typed.top), leading(&typed.bottom));
        Self {
            digits: top / bottom,
            exponent: typed.exponent as i32 + up - down,
            is_decimal: typed.is_decimal,
            is_percentage: typed.is_percentage,
            is_bound,
        }
    }

    /// Whether it is `other`, or if it `may_round`, that to fewer digits.
    fn agrees_with(self, other: Self, may_round: bool) -> bool {
        let gap = (other.digits * other.unit(self.exponent) - self.digits).abs();
        gap <= 1e-9 * self.digits.abs() || may_round && self.is_decimal && gap < 1.0 - 1e-9
    }
}

pub(crate) struct Answer {
    /// For messages.
    pub(super) text: String,
    /// None for infinity, and two where a mark may be the decimals' or the thousands'.
    pub(super) readings: Vec<Reading>,
}

impl Answer {
    pub(crate) fn read(written: &str) -> Result<Self, Cause> {
        let text = excerpt(written.trim());
        // Most answers are plain numbers, and looking for words would take ten times as long.
        let is_plain = written
            .bytes()
            .all(|it| it.is_ascii_digit() || b"./,%".contains(&it));
        let readings = Vec::from_iter(
            Typed::readings(if is_plain { written } else { "" })
                .iter()
                .map(|it| Reading::of(it, false)),
        );
        if !readings.is_empty() {
            return Ok(Self { text, readings });
        }
        let mut plain = String::from_iter(written.chars().filter_map(narrowed)).to_lowercase();
        if is_date(plain.trim()) {
            return Err(Cause::DateForAnswer { text });
        }
        let may_round = !OR.split('|').any(|it| plain.contains(it));
        if plain.contains(char::is_alphabetic) {
            plain = replaced(replaced(plain, OR, "="), PERCENT, "%");
        }
        let mut parts: Vec<&str> = plain.split(['=', '≈', ':']).map(bare).collect();
        let is_label = |it: &str| LABELS.split('|').any(|own| own == it) || it.starts_with("p(");
        // A colon between numbers is a ratio or a time.
        let has_ratio = plain.matches(':').count() > usize::from(is_label(parts[0]));
        if parts.len() > 1 && is_label(parts[0]) {
            parts.remove(0);
        }
        let readings = match parts[..] {
            [only] if INFINITY.split('|').any(|it| it == only) => Some(Vec::new()),
            _ if has_ratio => None,
            _ => most_precise(parts, may_round),
        };
        match readings {
            Some(readings) => Ok(Self { text, readings }),
            None => Err(Cause::NotAGuess { text }),
        }
    }

    /// Whether it is a decimal with no percent sign.
    pub(crate) fn is_bare(&self) -> bool {
        self.readings
            .iter()
            .any(|it| it.is_decimal && !it.is_percentage)
    }
}

fn replaced(text: String, words: &str, sign: &str) -> String {
    words
        .split('|')
        .fold(text, |text, it| text.replace(it, sign))
}

/// Without quotes, punctuation, hedges and units.
fn bare(text: &str) -> &str {
    let is_wrapping = |it: char| it.is_whitespace() || "\"'“”‘’`*$".contains(it);
    let text = text.trim_start_matches(is_wrapping);
    let text = text.trim_end_matches(|it| is_wrapping(it) || ".,?!".contains(it));
    let opened = OPENINGS.split('|').find_map(|it| text.strip_prefix(it));
    let text = opened.unwrap_or(text);
    let units = UNITS.split('|').filter_map(|it| text.strip_suffix(it));
    units.min_by_key(|it| it.len()).unwrap_or(text).trim()
}

/// The readings of the most precise side of `1/3 = 0.33 (33%)`, if the others agree with it.
fn most_precise(mut parts: Vec<&str>, may_round: bool) -> Option<Vec<Reading>> {
    let read = |part: &str| {
        let bound = part.strip_prefix('>');
        let typed = Typed::readings(&replaced(bound.unwrap_or(part).into(), OUT_OF, "/"));
        Vec::from_iter(typed.iter().map(|it| Reading::of(it, bound.is_some())))
    };
    if let Some((before, within)) = parts
        .last()?
        .strip_suffix(')')
        .and_then(|it| it.rsplit_once(" ("))
        && !read(before).is_empty()
    {
        parts.splice(parts.len() - 1.., [before, within]);
    }
    let sides: Vec<Vec<Reading>> = parts.into_iter().take(20).map(read).collect();
    let precision = |side: &&Vec<Reading>| side.first().map(|it| (it.is_decimal, it.exponent));
    let best = sides.iter().min_by_key(precision)?;
    let agrees = |side: &Vec<Reading>| {
        (side.iter()).any(|it| best.iter().any(|&own| it.agrees_with(own, may_round)))
    };
    sides.iter().all(agrees).then(|| best.clone())
}

/// `08-Jan`, `1/16/2026` or `2026-01-16 00:00`: what a spreadsheet makes of a typed fraction.
fn is_date(text: &str) -> bool {
    let is_day = |it: &str| it.len() <= 2 && it.parse().is_ok_and(|it: u8| (1..=31).contains(&it));
    let is_year = |it: &str| it.len() == 4 && is_digits(it) && ("1900".."2100").contains(&it);
    let is_month = |it: &str| {
        MONTHS
            .split('|')
            .any(|own| own == it.trim_end_matches(char::is_numeric))
    };
    let day = text.split_once(' ').filter(|it| it.1.contains(':'));
    let day = day.map_or(text, |it| it.0).trim_end_matches('.');
    ['-', '/', '.', ' ']
        .into_iter()
        .any(|mark| match Vec::from_iter(day.splitn(4, mark))[..] {
            [a, b] => mark == '-' && is_month(a) && is_digits(b) || is_day(a) && is_month(b),
            [a, b, c] if is_month(b) => is_day(a) && is_digits(c),
            [a, b, c] if is_day(b) && mark != ' ' => {
                is_year(a) && is_day(c) || is_day(a) && (is_year(c) || mark != '-' && c.len() == 2)
            }
            _ => false,
        })
}
